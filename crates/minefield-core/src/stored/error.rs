//! What can be wrong with stored data.

use alloc::string::String;

use crate::game::Unreachable;
use crate::{ConfigError, LayoutError, OffBoard};

/// Why well-formed data is no possible value.
#[derive(Debug, thiserror::Error)]
pub(super) enum Invalid {
    #[error("a board of {width}x{height} is over the limit of {limit} cells")]
    OverLimit { width: u16, height: u16, limit: u32 },
    #[error("unknown {field} \"{shown}\"")]
    Word { field: &'static str, shown: String },
    #[error("the {0} are wrong at character {1}: expected a base64 digit or a count in brackets")]
    CellSyntax(&'static str, usize),
    #[error("the {0} are not one bit for each of the board's {1} cells")]
    CellCount(&'static str, u32),
    #[error("move {0} is wrong: expected a delay, r, f or c, and X,Y, as in 250r3,4")]
    MoveSyntax(usize),
    #[error("move {0} is wrong: {1}")]
    MoveOffBoard(usize, OffBoard),
    #[error("move {0} is wrong: its time is too large")]
    MoveTime(usize),
    #[error("a {0} must have either a seed or a layout")]
    Source(&'static str),
    #[error("the layout's size or number of mines is not the configuration's")]
    DifferentBoard,
    #[error(transparent)]
    Unreachable(#[from] Unreachable),
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error(transparent)]
    Layout(#[from] LayoutError),
}
