//! A game as its start and its timed moves.

mod playback;
mod recorder;

use alloc::vec::Vec;
use core::time::Duration;

pub use playback::Playback;
pub use recorder::Recorder;

use crate::game::Source;
use crate::{Config, Game, Layout, Move, Status};

/// A game's start, its timed moves and its stated result: both a save and a replay.
///
/// A [`Recorder`] makes one and a [`Playback`] shows it. One that was read from a file may state
/// a result that its moves do not give; [`check`](Self::check) finds that out.
///
/// ```
/// use core::time::Duration;
/// use minefield_core::{Config, Move, Pos, Recorder};
///
/// let mut recorder = Recorder::new(Config::EXPERT, 42);
/// recorder.play(Move::Reveal(Pos::new(3, 3)), Duration::ZERO)?;
/// let recording = recorder.recording();
/// assert_eq!(recording.check()?.revealed_count(), recorder.game().revealed_count());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Recording {
    pub(crate) config: Config,
    pub(crate) source: Source,
    /// All on the board, in order of time.
    pub(crate) moves: Vec<TimedMove>,
    pub(crate) status: Status,
    pub(crate) revealed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TimedMove {
    pub(crate) millis: u64,
    pub(crate) action: Move,
}

impl TimedMove {
    fn time(&self) -> Duration {
        Duration::from_millis(self.millis)
    }

    /// Makes the move, and says whether it changed the game.
    fn replay(&self, game: &mut Game) -> bool {
        game.play(self.action)
            .is_ok_and(|outcome| outcome.changed().is_some())
    }
}

impl Recording {
    /// The game's size, mine count and rules.
    #[must_use]
    pub const fn config(&self) -> &Config {
        &self.config
    }

    /// The mines, or `None` if they were not laid yet. The recording then holds the seed.
    #[must_use]
    pub const fn layout(&self) -> Option<&Layout> {
        match &self.source {
            Source::Seed(_) => None,
            Source::Layout(layout) => Some(layout),
        }
    }

    /// The seed, if the mines were not laid yet.
    ///
    /// ```
    /// # use minefield_core::{Config, Recorder};
    /// assert_eq!(Recorder::new(Config::EXPERT, 42).recording().seed(), Some(42));
    /// ```
    #[must_use]
    pub const fn seed(&self) -> Option<u64> {
        match self.source {
            Source::Seed(seed) => Some(seed),
            Source::Layout(_) => None,
        }
    }

    /// The number of moves, counting those that did nothing.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.moves.len()
    }

    /// Whether there are no moves.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// The time of the last move.
    #[must_use]
    pub fn duration(&self) -> Duration {
        self.moves.last().map_or(Duration::ZERO, TimedMove::time)
    }

    /// The moves, each with its time since the game began.
    pub fn moves(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Duration, Move)> + ExactSizeIterator + Clone {
        self.moves.iter().map(|timed| (timed.time(), timed.action))
    }

    /// The status that the recording states.
    #[must_use]
    pub const fn status(&self) -> Status {
        self.status
    }

    /// The number of revealed safe cells that the recording states.
    #[must_use]
    pub const fn revealed_count(&self) -> u32 {
        self.revealed
    }

    /// Plays every move, and returns the game at its end.
    ///
    /// # Errors
    /// If the moves go on after the game is over, or do not give the stated result.
    pub fn check(&self) -> Result<Game, CheckError> {
        self.check_noting_changes(|_| {})
    }

    /// As `check`, and passes on the index of each move that changed the game.
    fn check_noting_changes(&self, mut note: impl FnMut(usize)) -> Result<Game, CheckError> {
        let mut game = self.start();
        for (played, timed) in self.moves.iter().enumerate() {
            if game.status().is_over() {
                return Err(CheckError::MovesAfterEnd {
                    played,
                    moves: self.len(),
                });
            }
            if timed.replay(&mut game) {
                note(played);
            }
        }
        if game.status() != self.status {
            return Err(CheckError::Status {
                stated: self.status,
                found: game.status(),
            });
        }
        if game.revealed_count() != self.revealed {
            return Err(CheckError::RevealedCount {
                stated: self.revealed,
                found: game.revealed_count(),
            });
        }
        Ok(game)
    }

    pub(crate) fn start(&self) -> Game {
        self.source.clone().into_game(self.config)
    }
}

/// How a [`Recording`]'s moves differ from what it states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// The game ends before the moves do.
    #[error("the game ends at move {played}, but the recording has {moves} moves")]
    #[non_exhaustive]
    MovesAfterEnd {
        /// The moves up to the end of the game.
        played: usize,
        /// The moves in the recording.
        moves: usize,
    },
    /// The status differs.
    #[error("the recording states the result \"{stated}\", but its moves give \"{found}\"")]
    #[non_exhaustive]
    Status {
        /// What the recording states.
        stated: Status,
        /// What its moves give.
        found: Status,
    },
    /// The number of revealed cells differs.
    #[error("the recording states {stated} revealed cells, but its moves give {found}")]
    #[non_exhaustive]
    RevealedCount {
        /// What the recording states.
        stated: u32,
        /// What its moves give.
        found: u32,
    },
}
