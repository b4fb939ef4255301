//! What a player chooses before a game: the board and the rules.

use alloc::collections::BTreeSet;
use core::fmt;

use minefield_core::solver::Difficulty;
use minefield_core::{Config, FirstMove, Flood, Marks, Rules, Win};
use serde::{Deserialize, Serialize};

use crate::prelude::*;
use crate::{Dimensions, SetupError, text};

/// A standard board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// 9x9 with 10 mines.
    Beginner,
    /// 16x16 with 40 mines.
    Intermediate,
    /// 30x16 with 99 mines.
    Expert,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Intermediate, Self::Expert];

    /// `Beginner`, `Intermediate` or `Expert`.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "Beginner",
            Self::Intermediate => "Intermediate",
            Self::Expert => "Expert",
        }
    }

    /// Its size and mines.
    #[must_use]
    pub fn board(self) -> Board {
        Board(match self {
            Self::Beginner => Config::BEGINNER,
            Self::Intermediate => Config::INTERMEDIATE,
            Self::Expert => Config::EXPERT,
        })
    }
}

/// A size and a number of mines that can be played. It displays as its level, or its figures.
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
    /// A custom board.
    ///
    /// # Errors
    /// If a side is out of range, or the mines leave no safe cell.
    pub fn new(size: Dimensions, mines: u32) -> Result<Self, SetupError> {
        let (width, height) = size.sides(1..=Dimensions::MAX_SIDE)?;
        Ok(Self(Config::new(width, height, mines)?))
    }

    /// The board of a game.
    ///
    /// # Errors
    /// If a side is over [`Dimensions::MAX_SIDE`].
    pub fn of(config: &Config) -> Result<Self, SetupError> {
        Self::new(
            Dimensions::new(config.width(), config.height()),
            config.mine_count(),
        )
    }

    /// Its width and height.
    #[must_use]
    pub fn size(self) -> Dimensions {
        Dimensions::new(self.0.width(), self.0.height())
    }

    /// Its number of mines.
    #[must_use]
    pub fn mines(self) -> u32 {
        self.0.mine_count()
    }

    /// The level that it is, if any.
    #[must_use]
    pub fn level(self) -> Option<Level> {
        Level::ALL
            .iter()
            .copied()
            .find(|level| level.board() == self)
    }

    /// `30x16, 99 mines`.
    #[must_use]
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
        let (Dimensions { width, height }, mines) = (board.size(), board.mines());
        Self {
            width,
            height,
            mines,
        }
    }
}

impl TryFrom<StoredBoard> for Board {
    type Error = SetupError;

    fn try_from(stored: StoredBoard) -> Result<Self, SetupError> {
        let StoredBoard {
            width,
            height,
            mines,
        } = stored;
        Self::new(Dimensions { width, height }, mines)
    }
}

/// What the first move is sure of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum First {
    /// The first cell is safe.
    #[default]
    Safe,
    /// Its neighbours are safe too.
    Opening,
    /// From there, logic alone solves the board.
    NoGuess,
}

impl First {
    /// Every choice, from the least help to the most.
    pub const ALL: &[Self] = &[Self::Safe, Self::Opening, Self::NoGuess];

    /// `safe`, `opening` or `no-guess`.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Opening => "opening",
            Self::NoGuess => "no-guess",
        }
    }

    /// What it means, in a short sentence.
    #[must_use]
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Safe => "The first cell is never a mine.",
            Self::Opening => "The first cell always opens an area.",
            Self::NoGuess => "Every board can be solved without luck.",
        }
    }
}

/// A rule that is off unless asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Extra {
    /// Flagging a flag leaves a question mark.
    QuestionMarks,
    /// An opening removes the wrong flags in it.
    FloodClearsFlags,
    /// Flagging exactly the mines also wins.
    FlagsWin,
}

impl Extra {
    /// Every such rule.
    pub const ALL: &[Self] = &[Self::QuestionMarks, Self::FloodClearsFlags, Self::FlagsWin];

    /// Its fixed name, which a [`Setup`] displays and programs may rely on.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self {
            Self::QuestionMarks => "Question marks",
            Self::FloodClearsFlags => "Flood clears flags",
            Self::FlagsWin => "Flags win",
        }
    }

    /// Its name as an option, such as `flags-win`.
    #[must_use]
    pub fn option(self) -> &'static str {
        match self {
            Self::QuestionMarks => "question-marks",
            Self::FloodClearsFlags => "flood-clears-flags",
            Self::FlagsWin => "flags-win",
        }
    }

    /// Its name in a player's words.
    #[must_use]
    pub fn label(self) -> &'static str {
        match self {
            Self::QuestionMarks => "Question marks",
            Self::FloodClearsFlags => "Openings remove wrong flags",
            Self::FlagsWin => "Win by flagging",
        }
    }

    /// What it means, in a short sentence.
    #[must_use]
    pub fn explanation(self) -> &'static str {
        match self {
            Self::QuestionMarks => "Flagging twice leaves a question mark.",
            Self::FloodClearsFlags => "An area that opens takes its flags away.",
            Self::FlagsWin => "Flagging exactly the mines also wins.",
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

/// A board and its rules. Games with the same setup rank together.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
#[serde(into = "StoredSetup")]
#[non_exhaustive]
pub struct Setup {
    /// The size and the mines.
    #[serde(flatten)]
    pub board: Board,
    /// What the first move is sure of.
    pub first: First,
    /// The rules that are turned on.
    pub extras: BTreeSet<Extra>,
    /// It has no meaning unless `first` is no-guess, so it is read through [`Self::difficulty`].
    difficulty: Option<Difficulty>,
}

/// A setup with no difficulty is stored as it was before there were any.
#[derive(Serialize)]
struct StoredSetup {
    #[serde(flatten)]
    board: Board,
    first: First,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,
    extras: BTreeSet<Extra>,
}

impl From<Setup> for StoredSetup {
    fn from(setup: Setup) -> Self {
        Self {
            board: setup.board,
            first: setup.first,
            difficulty: setup.difficulty(),
            extras: setup.extras,
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(Level::Beginner.board())
    }
}

impl Setup {
    /// `board` under the classic rules.
    #[must_use]
    pub fn new(board: Board) -> Self {
        Self {
            board,
            first: First::Safe,
            extras: BTreeSet::new(),
            difficulty: None,
        }
    }

    /// The setup of a game. A no-guess game cannot be told from one that starts with an opening.
    ///
    /// ```
    /// use player_core::mines::{Extra, First, Setup};
    ///
    /// let mut setup = Setup::default().with_first(First::Opening);
    /// setup.toggle(Extra::FlagsWin);
    /// assert_eq!(Setup::of(&setup.config()), Ok(setup));
    /// ```
    ///
    /// # Errors
    /// As [`Board::of`].
    pub fn of(config: &Config) -> Result<Self, SetupError> {
        let rules = config.rules();
        let is_on = |extra: &Extra| extra.added_to(rules) == rules;
        Ok(Self {
            board: Board::of(config)?,
            first: match rules.first_move() {
                FirstMove::Opening => First::Opening,
                _ => First::Safe,
            },
            extras: Extra::ALL.iter().copied().filter(is_on).collect(),
            difficulty: None,
        })
    }

    /// These rules on another board.
    #[must_use]
    pub fn with_board(self, board: Board) -> Self {
        Self { board, ..self }
    }

    /// This setup with another first move.
    #[must_use]
    pub fn with_first(self, first: First) -> Self {
        Self { first, ..self }
    }

    /// This setup with another difficulty, which counts only while its boards are no-guess.
    #[must_use]
    pub fn with_difficulty(self, difficulty: Option<Difficulty>) -> Self {
        Self { difficulty, ..self }
    }

    /// How hard its no-guess boards are. `None` if they come as they fall, or are not no-guess.
    #[must_use]
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty.filter(|_| self.first == First::NoGuess)
    }

    /// The setup as the engine takes it.
    #[must_use]
    pub fn config(&self) -> Config {
        let first_move = match self.first {
            First::Safe => FirstMove::Safe,
            First::Opening | First::NoGuess => FirstMove::Opening,
        };
        let rules = Rules::new().with_first_move(first_move);
        let add = |rules, extra: &Extra| extra.added_to(rules);
        self.board.0.with_rules(self.extras.iter().fold(rules, add))
    }

    /// Checks that the first move can keep its promise wherever it is made.
    ///
    /// # Errors
    /// If it promises an opening, and the mines leave no room for one.
    pub fn check(&self) -> Result<(), SetupError> {
        let config = self.board.0;
        let most = config.cells() - 1 - config.neighbours(config.centre()).count() as u32;
        if self.first != First::Safe && config.mine_count() > most {
            return Err(SetupError::NoRoomForOpening { most });
        }
        Ok(())
    }

    /// Turns a rule on if it is off, and off if it is on.
    pub fn toggle(&mut self, extra: Extra) {
        if !self.extras.remove(&extra) {
            self.extras.insert(extra);
        }
    }

    /// The setup in a player's words. It differs from what it displays as only in the rules' names.
    #[must_use]
    pub fn title(&self) -> String {
        self.describe(Extra::label)
    }

    fn describe(&self, name: fn(Extra) -> &'static str) -> String {
        let first = (self.first != First::Safe).then(|| self.first.name());
        let rules = first
            .into_iter()
            .chain(self.difficulty().map(Difficulty::name))
            .chain(self.extras.iter().copied().map(name));
        rules.fold(self.board.to_string(), |words, rule| {
            format!("{words}, {}", rule.to_ascii_lowercase())
        })
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Extra::name))
    }
}

/// The levels come first, in their order, and then custom boards by size.
impl Ord for Setup {
    fn cmp(&self, other: &Self) -> core::cmp::Ordering {
        let key = |Self { board, first, .. }: &Self| {
            let (level, config) = (board.level(), board.0);
            (
                level.is_none(),
                level,
                config.cells(),
                config.width(),
                config.mine_count(),
                *first,
            )
        };
        let rest = (self.difficulty(), &self.extras).cmp(&(other.difficulty(), &other.extras));
        key(self).cmp(&key(other)).then(rest)
    }
}

impl PartialEq for Setup {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl PartialOrd for Setup {
    fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

/// What the menu remembers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choices {
    /// The game to play next.
    pub setup: Setup,
    /// The custom board played last.
    pub custom: Board,
}

impl Choices {
    /// Makes `board` the next to play.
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
