//! Why a game cannot be played as asked.

use crate::prelude::*;

/// Why a board, a field or a speed cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The text is no size.
    #[error("expected a width and a height, such as 30x16")]
    NotASize,
    /// The text is no speed.
    #[error("expected the milliseconds of a step, from 1 to 60000, or 'rising'")]
    NotASpeed,
    /// A side is too short or too long.
    #[error("the {side} must be from {shortest} to {longest}, not {length}")]
    #[non_exhaustive]
    Side {
        /// `width` or `height`.
        side: &'static str,
        /// The shortest side that the game allows.
        shortest: u16,
        /// The longest side that the frontend takes.
        longest: u16,
        /// The side that was given.
        length: u32,
    },
    /// The mines leave no room for the opening that the first move promises.
    #[error("starting with an opening leaves room for at most {most} mines")]
    #[non_exhaustive]
    NoRoomForOpening {
        /// The most mines that would do.
        most: u32,
    },
    /// A difficulty was given for a board that may need a guess.
    #[error("only a no-guess board has a difficulty, so the first move must be no-guess")]
    DifficultyNeedsNoGuess,
    /// No built-in maze has this name.
    #[error("there is no maze '{:.30}'; the built-in mazes are {}", .0.escape_debug().to_string(), maze_names())]
    UnknownMaze(String),
    /// The first cell is off the board, or holds a mine.
    #[error("the start is no good: {0}")]
    Start(String),
    /// No no-guess board was found.
    #[error(transparent)]
    NoGuess(#[from] minefield_core::solver::NoGuessError),
    /// Minesweeper's rules refuse the board.
    #[error(transparent)]
    Mines(#[from] minefield_core::ConfigError),
    /// Snake's rules refuse the field.
    #[error(transparent)]
    Snake(#[from] snake_core::ConfigError),
    /// The rules for several snakes refuse the field.
    #[error("in a match, {0}")]
    Arena(snake_arena::ConfigError),
    /// A match has too many snakes, or too few.
    #[error("a match has 1 or 2 players and up to 3 rivals, and at least 2 snakes")]
    Lineup,
    /// This option is given for a match.
    #[error("{0} is only for a game for one, not for a match")]
    OnlyAlone(&'static str),
}

pub(crate) fn maze_names() -> String {
    Vec::from_iter(snake_core::Maze::built_in_names()).join(", ")
}
