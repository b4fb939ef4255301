//! Recording a game as it is played.

use core::time::Duration;

use super::moves::Moves;
use super::{CheckError, Recording};
use crate::config::Config;
use crate::game::{Game, Outcome};
use crate::geometry::Direction;

/// A game and its growing [`Recording`], which cannot get out of step.
///
/// ```
/// use core::time::Duration;
/// use snake_core::{Config, Direction, Recorder};
///
/// let mut recorder = Recorder::new(Config::new(10, 10)?, 42);
/// recorder.step(Direction::Up, Duration::from_millis(150));
/// let resumed = Recorder::resume(recorder.recording())?;
/// assert_eq!((resumed.len(), resumed.game().head()), (1, recorder.game().head()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recorder {
    game: Game,
    seed: u64,
    moves: Moves,
}

impl Recorder {
    /// Starts a game, as [`Game::new`] does.
    #[must_use]
    pub fn new(config: Config, seed: u64) -> Self {
        Self {
            game: Game::new(config, seed),
            seed,
            moves: Moves::default(),
        }
    }

    /// Goes on from the end of a recording, with the same coming food.
    ///
    /// # Errors
    /// The recording fails its [`check`](Recording::check).
    pub fn resume(recording: Recording) -> Result<Self, CheckError> {
        Ok(Self {
            game: recording.check()?,
            seed: recording.seed,
            moves: recording.moves,
        })
    }

    /// Takes a [step](Game::step) and records it, unless the game is over.
    ///
    /// `at` is the time since the game began, and is kept in whole milliseconds. A time that runs
    /// backwards is taken as the one before. Evenly spaced times take the least room.
    pub fn step(&mut self, direction: Direction, at: Duration) -> Outcome {
        let outcome = self.game.step(direction);
        if outcome != Outcome::Ignored {
            self.moves.push(direction, at);
        }
        outcome
    }

    /// The game as it stands.
    #[must_use]
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The number of moves recorded.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.moves.len()
    }

    /// Whether no move is recorded.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// A copy of the recording so far.
    #[must_use]
    pub fn recording(&self) -> Recording {
        Recording {
            config: self.game.config().clone(),
            seed: self.seed,
            moves: self.moves.clone(),
            status: self.game.status(),
            score: self.game.score(),
        }
    }
}
