//! What a player chooses before a game: the board and the rules.

use std::fmt;

use clap::ValueEnum;
use minefield_core::solver::{self, Budget, NoGuessError};
use minefield_core::{Config, FirstMove, Flood, Layout, Marks, Pos, Rules, Win};
use serde::{Deserialize, Serialize};

use crate::dimensions::Dimensions;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Level {
    /// 9x9 with 10 mines
    Beginner,
    /// 16x16 with 40 mines
    Intermediate,
    /// 30x16 with 99 mines
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "Beginner",
            Self::Intermediate => "Intermediate",
            Self::Expert => "Expert",
        }
    }

    pub fn board(self) -> Board {
        Board(match self {
            Self::Beginner => Config::BEGINNER,
            Self::Intermediate => Config::INTERMEDIATE,
            Self::Expert => Config::EXPERT,
        })
    }
}

/// A size and a number of mines that can be played here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredBoard", try_from = "StoredBoard")]
pub struct Board(Config);

#[derive(Serialize, Deserialize)]
struct StoredBoard {
    width: u32,
    height: u32,
    mines: u32,
}

impl Board {
    pub fn new(size: Dimensions, mines: u32) -> anyhow::Result<Self> {
        let (width, height) = size.sides(1)?;
        Ok(Self(Config::new(width, height, mines)?))
    }

    pub fn of(config: &Config) -> anyhow::Result<Self> {
        Self::new(
            Dimensions::new(config.width(), config.height()),
            config.mine_count(),
        )
    }

    pub fn size(self) -> Dimensions {
        Dimensions::new(self.0.width(), self.0.height())
    }

    pub fn mines(self) -> u32 {
        self.0.mine_count()
    }

    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.board() == self)
    }

    /// `30x16, 99 mines`.
    pub fn figures(self) -> String {
        format!("{}, {}", self.size(), text::counted(self.mines(), "mine"))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.level() {
            Some(level) => f.write_str(level.name()),
            None => f.write_str(&self.figures()),
        }
    }
}

impl From<Board> for StoredBoard {
    fn from(board: Board) -> Self {
        let Dimensions { width, height } = board.size();
        Self {
            width,
            height,
            mines: board.mines(),
        }
    }
}

impl TryFrom<StoredBoard> for Board {
    type Error = anyhow::Error;

    fn try_from(
        StoredBoard {
            width,
            height,
            mines,
        }: StoredBoard,
    ) -> anyhow::Result<Self> {
        Self::new(Dimensions { width, height }, mines)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum First {
    /// The first cell is safe
    #[default]
    Safe,
    /// Its neighbours are safe too
    Opening,
    /// From there, logic alone solves the board
    NoGuess,
}

impl First {
    pub const ALL: [Self; 3] = [Self::Safe, Self::Opening, Self::NoGuess];

    pub fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Opening => "opening",
            Self::NoGuess => "no-guess",
        }
    }
}

/// A rule that is off unless asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Extra {
    QuestionMarks,
    FloodClearsFlags,
    FlagsWin,
}

impl Extra {
    pub const ALL: [Self; 3] = [Self::QuestionMarks, Self::FloodClearsFlags, Self::FlagsWin];

    pub fn label(self) -> &'static str {
        match self {
            Self::QuestionMarks => "Question marks",
            Self::FloodClearsFlags => "Flood clears flags",
            Self::FlagsWin => "Flags win",
        }
    }

    fn added_to(self, rules: Rules) -> Rules {
        match self {
            Self::QuestionMarks => rules.with_marks(Marks::FlagsAndQuestions),
            Self::FloodClearsFlags => rules.with_flood(Flood::ClearsFlags),
            Self::FlagsWin => rules.with_win(Win::ByRevealingOrFlagging),
        }
    }
}

/// Games with the same setup rank together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    #[serde(flatten)]
    pub board: Board,
    pub first: First,
    pub extras: std::collections::BTreeSet<Extra>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            board: Level::Beginner.board(),
            first: First::Safe,
            extras: [].into(),
        }
    }
}

impl Setup {
    pub fn config(&self) -> Config {
        let first_move = match self.first {
            First::Safe => FirstMove::Safe,
            First::Opening | First::NoGuess => FirstMove::Opening,
        };
        let rules = Rules::new().with_first_move(first_move);
        self.board.0.with_rules(
            self.extras
                .iter()
                .fold(rules, |rules, extra| extra.added_to(rules)),
        )
    }

    pub fn toggle(&mut self, extra: Extra) {
        if !self.extras.remove(&extra) {
            self.extras.insert(extra);
        }
    }

    /// The search for this setup's board, where it has to be searched for.
    pub fn search(&self, seed: u64, start: Pos) -> Option<Search> {
        (self.first == First::NoGuess).then(|| Search {
            config: self.config(),
            seed,
            start,
        })
    }

    /// The options that give the same mines from the same seed and start.
    pub fn board_options(&self) -> String {
        let board = match self.board.level() {
            Some(level) => format!("--level {}", level.name().to_lowercase()),
            None => format!(
                "--size {} --mines {}",
                self.board.size(),
                self.board.mines()
            ),
        };
        match self.first {
            First::Safe => board,
            first => format!("{board} --first {}", first.name()),
        }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.board)?;
        if self.first != First::Safe {
            write!(f, ", {}", self.first.name())?;
        }
        self.extras
            .iter()
            .try_for_each(|extra| write!(f, ", {}", extra.label().to_lowercase()))
    }
}

/// A search for a no-guess board, which can be sent to another thread.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    config: Config,
    seed: u64,
    start: Pos,
}

impl Search {
    pub fn run(self) -> Result<Layout, NoGuessError> {
        solver::no_guess(self.config, self.seed, self.start, Budget::DEFAULT)
    }
}

/// What the menu remembers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub setup: Setup,
    pub custom: Board,
}

impl Choices {
    pub fn choose(&mut self, board: Board) {
        self.setup.board = board;
        if board.level().is_none() {
            self.custom = board;
        }
    }
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            setup: Setup::default(),
            custom: Level::Expert.board(),
        }
    }
}
