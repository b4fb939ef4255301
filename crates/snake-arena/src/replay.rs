//! A game laid out for a viewer.

use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;

use crate::config::Config;
use crate::position::Position;

/// Every position of a game, from a [`Recording`](crate::Recording) or from a log. To step or
/// seek is to index [`positions`](Self::positions).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    names: Vec<String>,
    positions: Vec<Position>,
    pace: Option<Duration>,
    pub(crate) in_doubt: [bool; Config::MAX_SNAKES],
    pub(crate) fault: Option<CheckError>,
}

impl Replay {
    pub(crate) fn new(
        names: Vec<String>,
        positions: Vec<Position>,
        pace: Option<Duration>,
    ) -> Self {
        Self {
            names,
            positions,
            pace,
            in_doubt: [false; Config::MAX_SNAKES],
            fault: None,
        }
    }

    /// A [`printable`](crate::printable) name for each snake.
    #[must_use]
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The positions in order. There is at least one.
    #[must_use]
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The last position, which holds the result and every elimination.
    #[must_use]
    pub fn end(&self) -> &Position {
        &self.positions[self.positions.len() - 1]
    }

    /// The time that a turn took, if that is known.
    #[must_use]
    pub const fn pace(&self) -> Option<Duration> {
        self.pace
    }

    /// Whether a snake's cause of death is only the likeliest of several. A log holds no moves,
    /// so a last move is inferred from what the turn left. That a snake could always have turned
    /// back into its own neck does not count as a doubt.
    #[must_use]
    pub fn is_cause_in_doubt(&self, snake: usize) -> bool {
        self.in_doubt.get(snake) == Some(&true)
    }

    /// Whether each position follows from the one before by the rules, and gives the stated
    /// result. A log has no seed, so any new food and hazards pass.
    ///
    /// # Errors
    /// The first thing that does not follow.
    pub fn check(&self) -> Result<(), CheckError> {
        self.fault.map_or(Ok(()), Err)
    }
}

/// How a log breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// No moves lead to this turn's position.
    #[error("turn {0} does not follow from the turn before it")]
    Turn(u32),
    /// The log stops at this turn, with the game still on.
    #[error("the log stops at turn {0}, before the game is over")]
    Unfinished(u32),
    /// The last line names another winner than the last position has.
    #[error("the log states another result than its last turn gives")]
    Result,
}
