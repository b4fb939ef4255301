//! What a player keeps: settings, records, saved games and replays.

mod document;
mod envelope;
mod folder;
mod name;
mod profile;
mod records;
mod saves;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use envelope::{Format, decode, is_stored_file};
#[cfg(test)]
pub use folder::Folder;
pub use name::Name;
pub use profile::{Ending, Profile, ReplayId, Report};
pub use records::{Entry, PLACES, Placing, Records, Score, Table, Tally};
pub use saves::{Save, SaveLabel};

/// The types that one game stores.
pub trait Schema: Clone + 'static {
    /// The program's name, which is also its folder's and the start of its formats' names.
    const PROGRAM: &'static str;
    /// What the menu remembers.
    type Choices: Stored + Default + PartialEq;
    /// What makes games comparable.
    type Category: Stored + PartialEq + Display;
    type Score: Stored + Score;
    /// A game in progress.
    type Progress: Stored;
    type Recording: Stored;

    fn describe_tally(tally: Tally) -> String;
}

pub trait Stored: Clone + Serialize + DeserializeOwned + 'static {}

impl<T: Clone + Serialize + DeserializeOwned + 'static> Stored for T {}

/// Follows a game through saves and resumes, so that it ranks once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub u64);

/// A seed short enough to type again, from random bits.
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
    type Error = std::num::ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&digits, 16).map(Self)
    }
}

/// Whether a game counts for the records, or why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Ranked,
    ChosenSeed,
    RepeatedBoard,
    LoadedBoard,
    Hinted,
    Undone,
    Bot,
    /// The same save was resumed before, so its future may be known.
    Reopened,
}

impl Standing {
    pub fn is_ranked(self) -> bool {
        self == Self::Ranked
    }

    /// Takes the game out of the records. The first reason is the one that is kept.
    pub fn forfeit(&mut self, reason: Self) {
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
            Self::Bot => "bot",
            Self::Reopened => "save reopened",
        };
        write!(f, "unranked: {reason}")
    }
}
