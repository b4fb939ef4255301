//! Watching a recording.

use core::time::Duration;

use super::Recording;
use super::moves::Cursor;
use crate::game::Game;

/// A [`Recording`] and its game at any one of its moves.
///
/// Seeking forwards costs the moves passed; seeking backwards plays again from the start.
///
/// ```
/// use core::time::Duration;
/// use snake_core::{Config, Direction, Playback, Pos, Recorder};
///
/// let mut recorder = Recorder::new(Config::new(10, 10)?, 42);
/// recorder.step(Direction::Up, Duration::from_millis(100));
/// recorder.step(Direction::Left, Duration::from_millis(200));
///
/// let mut playback = Playback::new(recorder.recording());
/// playback.seek_time(Duration::from_millis(150));
/// assert_eq!((playback.played(), playback.game().head()), (1, Pos::new(5, 4)));
/// # Ok::<(), snake_core::ConfigError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback {
    recording: Recording,
    game: Game,
    cursor: Cursor,
}

impl Playback {
    /// Stands before the first move.
    #[must_use]
    pub fn new(recording: Recording) -> Self {
        Self {
            game: Game::new(recording.config.clone(), recording.seed),
            recording,
            cursor: Cursor::default(),
        }
    }

    /// The game after the moves played so far.
    #[must_use]
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The whole recording.
    #[must_use]
    pub const fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The number of moves played so far.
    #[must_use]
    pub const fn played(&self) -> usize {
        self.cursor.passed()
    }

    /// The time of the last move played; zero before the first.
    #[must_use]
    pub const fn time(&self) -> Duration {
        self.cursor.time()
    }

    /// The time of the next move; `None` at the end.
    #[must_use]
    pub fn next_time(&self) -> Option<Duration> {
        let mut ahead = self.cursor;
        ahead.advance(&self.recording.moves).map(|_| ahead.time())
    }

    /// Goes to where `moves` moves are played, or to the end if there are fewer.
    pub fn seek(&mut self, moves: usize) {
        self.seek_last(|cursor| cursor.passed() <= moves);
    }

    /// Goes to where every move up to and at `time` is played.
    pub fn seek_time(&mut self, time: Duration) {
        self.seek_last(|cursor| cursor.time() <= time);
    }

    /// Goes to the last place that is `within` the goal.
    fn seek_last(&mut self, within: impl Fn(&Cursor) -> bool) {
        if !within(&self.cursor) {
            self.game.restart(self.recording.seed);
            self.cursor = Cursor::default();
        }
        let mut ahead = self.cursor;
        while let Some(direction) = ahead.advance(&self.recording.moves)
            && within(&ahead)
        {
            self.game.step(direction);
            self.cursor = ahead;
        }
    }
}
