//! Which game this is, and whether it counts for the records.

use core::fmt::{self, Display};
use core::num::ParseIntError;

use serde::{Deserialize, Serialize};

use crate::prelude::*;

/// Follows a game through saves and resumes, so that it ranks once. As text it is 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub(crate) u64);

/// A seed short enough to type again, from random bits.
#[must_use]
pub fn fresh_seed(entropy: u64) -> u64 {
    entropy >> 32
}

impl Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&digits, 16).map(Self)
    }
}

/// Whether a game counts for the records, or the first reason why not.
///
/// Only a round changes its standing, as it is given a hint, an undo or the autopilot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Standing {
    /// It counts.
    Ranked,
    /// The player chose the seed.
    ChosenSeed,
    /// The player has seen this board before.
    RepeatedBoard,
    /// The board came from a file or a link.
    LoadedBoard,
    /// The player asked for a hint or the odds.
    Hinted,
    /// The player took a move back.
    Undone,
    /// The autopilot steered.
    Bot,
    /// Play went on after this save was written, so the player may know what comes next.
    Reopened,
    /// The player took over a replay. Such a game stays out of the history too.
    Practice,
}

impl Standing {
    /// Whether the game counts for the records.
    #[must_use]
    pub fn is_ranked(self) -> bool {
        self == Self::Ranked
    }

    /// Takes the game out of the records. The first reason is the one that is kept.
    pub(crate) fn forfeit(&mut self, reason: Self) {
        if self.is_ranked() {
            *self = reason;
        }
    }
}

impl Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = match self {
            Self::Ranked => return f.write_str("ranked"),
            Self::ChosenSeed => "chosen seed",
            Self::RepeatedBoard => "repeated board",
            Self::LoadedBoard => "loaded board",
            Self::Hinted => "hint",
            Self::Undone => "undo",
            Self::Bot => "autopilot",
            Self::Reopened => "save reopened",
            Self::Practice => "practice",
        };
        write!(f, "unranked: {reason}")
    }
}
