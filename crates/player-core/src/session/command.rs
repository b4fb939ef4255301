//! What a frontend asks of a session, and what a session may say back.

use core::fmt::Debug;

use minefield_core::OffBoard;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::job::{Answer, Task};
use crate::prelude::*;
use crate::store::Schema;
use crate::{GameId, Name, SetupError};

/// The types of one game's commands.
pub trait Commands: Schema {
    /// A game to begin.
    type Start: Debug;
    /// What only this game can be told, such as a move.
    type Input: Debug + DeserializeOwned;
    /// Its slow work.
    type Task: Task;
}

/// What a player or a frontend asks of a [`Session`](super::Session).
///
/// As JSON a command is `"pause"` or `{"continue": "ID"}`, and an input stands for itself.
#[derive(Debug, Deserialize)]
#[serde(bound = "", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command<G: Commands> {
    /// Begins this game. The one before is saved.
    #[serde(skip)]
    Start(G::Start),
    /// Goes on with a saved game. The one before is saved.
    Continue(GameId),
    /// Gives the game up for a new one of its kind. This may take a [`Warning`] first.
    Restart,
    /// Stops the clock, as when the player looks away.
    Pause,
    /// Ends a pause.
    Resume,
    /// Takes a [`Warning`] back.
    Cancel,
    /// Saves the game and lets other copies have it, before a menu or the end of the program.
    Leave,
    /// Deletes a save. A game that began ranked counts as not won.
    Discard(GameId),
    /// Names the player, in later records and in this game's.
    Name(Name),
    /// Forgets one table: its results, their replays and its statistics.
    Reset(G::Category),
    /// Deletes one game from the history, by its name there. The records stay.
    Forget(GameId),
    /// Deletes the whole history.
    ForgetAll,
    /// Takes in the settings and the records of other running copies.
    Reload,
    /// Hands back what a [`Job`](crate::Job) found.
    #[serde(skip)]
    Answer(Answer<G::Task>),
    /// A move, or whatever else only this game has.
    #[serde(untagged)]
    Input(G::Input),
}

/// Why a command did nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CommandError {
    /// The game cannot be played as asked.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The cell is not on the board.
    #[error(transparent)]
    OffBoard(#[from] OffBoard),
    /// The save is gone or damaged, or another running copy has it.
    #[error("that game cannot be continued: it is open elsewhere, or can no longer be read")]
    CannotContinue,
}

/// A command that would cost the player something. It is carried out if it is sent again next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// A restart would give up a game that was continued, or has a minute of play in it.
    GiveUp,
    /// A hint would unrank the game.
    Hint,
    /// The odds would.
    Odds,
    /// An undo would.
    Undo,
}

impl Warning {
    /// `Press r again to give up this game.`, where `control` is what the player pressed.
    #[must_use]
    pub fn request(self, control: &str) -> String {
        let purpose = match self {
            Self::GiveUp => "to give up this game",
            Self::Hint => "for a hint",
            Self::Odds => "for the odds",
            Self::Undo => "to undo",
        };
        format!("Press {control} again {purpose}.")
    }

    /// What is at stake, as a sentence.
    #[must_use]
    pub fn cost(self) -> &'static str {
        match self {
            Self::GiveUp => "It will not be saved.",
            _ => "The game will then set no record, and count as not won.",
        }
    }
}
