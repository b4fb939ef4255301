//! What a session needs to know of a round.

use core::fmt::Debug;
use core::time::Duration;

use crate::prelude::*;
use crate::store::{PastGame, PastMatch, Schema};
use crate::{GameId, SetupError, Standing};

/// Random bits.
pub type Entropy<'a> = &'a mut dyn FnMut() -> u64;

/// How far a round has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The player has done nothing worth saving.
    Untouched,
    Running,
    Paused,
    Won,
    Lost,
    /// Ended with neither result.
    Dropped,
}

/// A round of the game `G`.
pub trait Played<G: Schema>: Debug + Sized {
    /// A game to begin.
    type Start;
    /// Whether the game goes on by itself. It is then saved at intervals rather than at each move,
    /// pauses for a warning, and cannot be taken back once it is given up.
    const IS_REAL_TIME: bool;

    /// What the menu would start.
    fn usual(choices: &G::Choices, longest_side: u16, entropy: Entropy) -> Self;
    fn begin(start: Self::Start, longest_side: u16, entropy: Entropy) -> Result<Self, SetupError>;
    /// A new game of the same kind.
    fn next(&self, now: Duration, entropy: Entropy) -> Self;
    /// A saved round, paused, or why the save is no good.
    fn restore(
        game: GameId,
        standing: Standing,
        progress: G::Progress,
        played: Duration,
    ) -> Result<Self, String>;

    /// Stops a game that is running.
    fn halt(&mut self, now: Duration);
    fn go_on(&mut self, now: Duration);
    fn forfeit(&mut self, reason: Standing);

    fn id(&self) -> GameId;
    fn standing(&self) -> Standing;
    fn stage(&self) -> Stage;
    /// Whether the statistics count the game as played.
    fn has_begun(&self) -> bool;
    /// How many moves its recording has.
    fn moves(&self) -> u64;
    fn elapsed(&self, now: Duration) -> Duration;
    fn category(&self) -> G::Category;
    fn recording(&self) -> G::Recording;
    /// What the player has earned for the table so far, if anything.
    fn earned(&self) -> Option<G::Score>;
    /// The play that gave [`Self::earned`].
    fn earning_recording(&self) -> G::Recording {
        self.recording()
    }
    /// Its line in the history, with no date, if this game keeps a history.
    fn past(&self) -> Option<PastGame> {
        None
    }
    /// The same for a replay from before the history, with its table if it is a record's.
    fn past_of(_: &G::Recording, _: Option<&G::Category>) -> Option<PastGame> {
        None
    }
    /// Its line in the list of matches, if it is one that has ended and counts.
    fn past_match(&self, _ended_ms: i64) -> Option<PastMatch> {
        None
    }
    /// A line for the list of saves, and the rest of a save.
    fn progress(&self, now: Duration) -> (String, G::Progress);
}
