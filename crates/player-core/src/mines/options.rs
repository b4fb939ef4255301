//! The options of a game of Minesweeper, as a command line or a link gives them.

use alloc::collections::BTreeSet;
use core::sync::atomic::AtomicBool;

use minefield_core::solver::Difficulty;
use minefield_core::{Layout, Pos};

use super::{Board, Extra, First, Level, Round, Setup, Start};
use crate::options::{Row, Scope, Value, choice, number, parse, set, shown};
use crate::prelude::*;
use crate::{Dimensions, SetupError};

/// Up to here the mines themselves take about 2,000 characters.
const MOST_CELLS_SPELLED_OUT: u32 = 8000;
/// Browsers take links of 65,536 characters or more, and a character holds four cells.
const MOST_CELLS_IN_A_LINK: u32 = 250_000;

/// The options that were given. [The table](crate::options::Options::table) explains each.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the table has their help")]
pub struct Options {
    pub level: Option<Level>,
    pub size: Option<Dimensions>,
    pub mines: Option<u32>,
    pub first: Option<First>,
    pub difficulty: Option<Difficulty>,
    pub seed: Option<u64>,
    pub extras: BTreeSet<Extra>,
    pub board: Option<Layout>,
    pub start: Option<Pos>,
}

/// A row and a column from 1, with a comma or spaces between them.
///
/// # Errors
/// With what was expected instead.
pub fn parse_cell(text: &str) -> Result<Pos, &'static str> {
    const EXPECTED: &str = "expected a row and a column, each a number from 1";
    let index = |word: &str| match word.parse::<u64>() {
        Ok(number @ 1..) => u16::try_from(number - 1).map_err(|_| "that cell is off the board"),
        _ => Err(EXPECTED),
    };
    let words = text.split(|c: char| c == ',' || c.is_whitespace());
    match Vec::from_iter(words.filter(|word| !word.is_empty()))[..] {
        [row, column] => Ok(Pos::new(index(column)?, index(row)?)),
        _ => Err(EXPECTED),
    }
}

/// The row of the flag for the `N`th of [`Extra::ALL`].
fn extra<const N: usize>() -> Row<Options> {
    Row::new(
        Extra::ALL[N].option(),
        Value::Nothing,
        Extra::ALL[N].explanation().trim_end_matches('.'),
        |options: &mut Options, _| {
            options.extras.insert(Extra::ALL[N]);
            Ok(())
        },
        |options| options.extras.contains(&Extra::ALL[N]).then(String::new),
    )
}

impl crate::options::Options for Options {
    fn table() -> Vec<Row<Self>> {
        let level = |it: &Level| (it.name().to_ascii_lowercase(), it.board().figures());
        let first = |it: &First| (it.name().into(), it.explanation().replace('.', ""));
        let difficulty = |it: &Difficulty| (it.name().into(), it.explanation().replace('.', ""));
        Vec::from([
            Row::new(
                "level",
                Value::OneOf("LEVEL", Level::ALL.iter().map(level).collect()),
                "A standard board [default: beginner]",
                |it: &mut Self, text| set(&mut it.level, choice(Level::ALL, Level::name, text)),
                |it| Some(it.level?.name().to_ascii_lowercase()),
            )
            .excluding(&["size", "mines"]),
            Row::new(
                "size",
                Value::Text("WxH"),
                format!("A custom board, up to {} a side", Dimensions::MAX_SIDE),
                |it: &mut Self, text| parse(&mut it.size, text),
                |it| shown(it.size),
            )
            .needing("mines"),
            Row::new(
                "mines",
                Value::Text("N"),
                "The mines on a custom board",
                |it: &mut Self, text| number(&mut it.mines, text),
                |it| shown(it.mines),
            )
            .needing("size"),
            Row::new(
                "first",
                Value::OneOf("RULE", First::ALL.iter().map(first).collect()),
                "What the first move is sure of [default: safe]",
                |it, text| set(&mut it.first, choice(First::ALL, First::name, text)),
                |it| shown(it.first.map(First::name)),
            ),
            Row::new(
                "difficulty",
                Value::OneOf("HOW", Difficulty::ALL.iter().map(difficulty).collect()),
                "How hard a board is, with --first no-guess [default: any]",
                |it: &mut Self, text| {
                    set(
                        &mut it.difficulty,
                        choice(Difficulty::ALL, Difficulty::name, text),
                    )
                },
                |it| shown(it.difficulty),
            )
            .needing("first"),
            Row::new(
                "seed",
                Value::Text("N"),
                "The same seed and start give the same board [default: a fresh one]",
                |it, text| number(&mut it.seed, text),
                |it| shown(it.seed),
            ),
            Row::new(
                "board",
                Value::Document("BOARD"),
                "Play this board: a text board, an MBF file, a replay, a game ID or a link",
                |it: &mut Self, text| parse(&mut it.board, text),
                |it| {
                    it.board
                        .as_ref()
                        .map(|it| it.to_tatham_id().unwrap_or_else(|_| it.to_string()))
                },
            )
            .excluding(&["level", "size", "mines", "seed", "first", "difficulty"])
            .scoped(Scope::Player),
            Row::new(
                "start",
                Value::Text("ROW,COL"),
                "Reveal this cell first, counting from 1",
                |it: &mut Self, text| set(&mut it.start, parse_cell(text)),
                |it| it.start.map(|pos| format!("{},{}", pos.y + 1, pos.x + 1)),
            )
            .scoped(Scope::Player),
            extra::<0>(),
            extra::<1>(),
            extra::<2>(),
        ])
    }
}

impl Options {
    /// These mines, under the classic rules.
    #[must_use]
    pub fn playing(layout: Layout) -> Self {
        Self {
            board: Some(layout),
            ..Self::default()
        }
    }

    /// The options that give a round's board again from its seed, once its mines are laid.
    #[must_use]
    pub fn with_seed_of(round: &Round) -> Option<Self> {
        let (setup, level) = (round.setup(), round.setup().board.level());
        Some(Self {
            level,
            size: level.is_none().then(|| setup.board.size()),
            mines: level.is_none().then(|| setup.board.mines()),
            first: Some(setup.first).filter(|&first| first != First::Safe),
            difficulty: setup.difficulty(),
            seed: Some(round.seed()?),
            extras: setup.extras.clone(),
            board: None,
            start: Some(round.game().start()?),
        })
    }

    /// The options of a link to these mines and rules. `None` if they are too many for a link.
    #[must_use]
    pub fn linking(layout: Layout, setup: &Setup) -> Option<Self> {
        (layout.config().cells() <= MOST_CELLS_IN_A_LINK).then(|| Self {
            extras: setup.extras.clone(),
            ..Self::playing(layout)
        })
    }

    /// As [`Self::linking`] for a round that is over. A large board goes by its seed.
    #[must_use]
    pub fn linking_round(round: &Round) -> Option<Self> {
        let (setup, game) = (
            round.setup(),
            Some(round.game()).filter(|it| it.status().is_over())?,
        );
        // A seed may give another no-guess board in a later release.
        let by_seed =
            game.config().cells() > MOST_CELLS_SPELLED_OUT && setup.first != First::NoGuess;
        Self::with_seed_of(round)
            .filter(|_| by_seed)
            .or_else(|| Self::linking(game.layout()?, setup))
    }

    /// The board and the rules, for a frontend that takes at most `longest_side` cells a side.
    ///
    /// # Errors
    /// If the board is too large, its mines do not fit, or it has a difficulty but is not no-guess.
    pub fn setup(&self, longest_side: u16) -> Result<Setup, SetupError> {
        let laid = self
            .board
            .as_ref()
            .map(|it| (Dimensions::new(it.width(), it.height()), it.mine_count()));
        let board = match laid.or(self.size.zip(self.mines)) {
            Some((size, mines)) => size.sides(1..=longest_side).and(Board::new(size, mines))?,
            None => self.level.unwrap_or(Level::Beginner).board(),
        };
        let mut setup = Setup::new(board).with_difficulty(self.difficulty);
        (setup.first, setup.extras) = (self.first.unwrap_or_default(), self.extras.clone());
        if setup.difficulty() != self.difficulty {
            return Err(SetupError::DifficultyNeedsNoGuess);
        }
        Ok(setup)
    }

    /// The game. With a seed and a start it lays the mines, which may take a search.
    ///
    /// # Errors
    /// As [`Self::setup`], and if the start is no good or no board is found before `stop` is set.
    pub fn start(&self, longest_side: u16, stop: &AtomicBool) -> Result<Start, SetupError> {
        let setup = self.setup(longest_side)?;
        let layout = match (self.board.clone(), self.seed, self.start) {
            (Some(layout), _, Some(start)) => Some(
                layout
                    .with_start(start)
                    .map_err(|cause| SetupError::Start(cause.to_string()))?,
            ),
            (None, Some(seed), Some(start)) => Some(setup.layout(seed, start, stop)?),
            (layout, ..) => layout,
        };
        Ok(Start {
            seed: self.seed,
            layout,
            ..Start::fresh(setup)
        })
    }
}
