//! Every finished match against the computer. Each has its game's name, so two lists can be merged
//! without counting a match twice.

use serde::{Deserialize, Serialize};
use snake_arena::Level;

use crate::GameId;
use crate::prelude::*;

/// A match that one person played to its end against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PastMatch {
    /// Which match it was.
    pub game: GameId,
    /// When it ended, in milliseconds from 1970.
    pub ended_ms: i64,
    /// The rivals' level.
    pub level: Level,
    /// Their number.
    pub rivals: u8,
    /// Whether the person won.
    pub won: bool,
}

/// The matches against one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MatchTally {
    /// The level.
    pub level: Level,
    /// Those that the person won.
    pub won: usize,
    /// The others.
    pub lost: usize,
}

impl MatchTally {
    pub(super) fn of(matches: &[PastMatch], level: Level) -> Self {
        let played = matches.iter().filter(|past| past.level == level);
        let won = played.clone().filter(|past| past.won).count();
        let lost = played.count() - won;
        Self { level, won, lost }
    }

    /// `Against easy: 2 won, 1 lost`.
    #[must_use]
    pub fn summary(self) -> String {
        format!(
            "Against {}: {} won, {} lost",
            self.level, self.won, self.lost
        )
    }
}
