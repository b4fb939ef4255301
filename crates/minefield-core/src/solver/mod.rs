//! Exact probabilities, hints, no-guess boards and a bot, all from what a player sees.

mod position;

pub use position::{Position, PositionError};
