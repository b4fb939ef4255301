//! Watching a recording.

use core::time::Duration;

use super::{Recording, TimedMove};
use crate::game::{Journal, Source};
use crate::{Game, Status};

/// A [`Recording`] and its game at any one of its moves.
///
/// Seeking costs the moves passed, forwards or backwards.
///
/// ```
/// use core::time::Duration;
/// use minefield_core::{Config, Move, Playback, Pos, Recorder};
///
/// let mut recorder = Recorder::new(Config::BEGINNER, 42);
/// recorder.play(Move::ToggleFlag(Pos::new(0, 0)), Duration::from_millis(100))?;
/// recorder.play(Move::ToggleFlag(Pos::new(1, 0)), Duration::from_millis(200))?;
///
/// let mut playback = Playback::new(recorder.recording());
/// playback.seek_time(Duration::from_millis(150));
/// assert_eq!((playback.played(), playback.game().flag_count()), (1, 1));
/// # Ok::<(), minefield_core::OffBoard>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback {
    recording: Recording,
    game: Game,
    journal: Journal,
    played: usize,
}

impl Playback {
    /// Stands before the first move.
    #[must_use]
    pub fn new(recording: Recording) -> Self {
        let game = recording.start();
        Self {
            journal: Journal::new(&game),
            game,
            recording,
            played: 0,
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
        self.played
    }

    /// The time of the last move played; zero before the first.
    #[must_use]
    pub fn time(&self) -> Duration {
        self.recording.moves[..self.played]
            .last()
            .map_or(Duration::ZERO, TimedMove::time)
    }

    /// The time of the next move; `None` at the end.
    #[must_use]
    pub fn next_time(&self) -> Option<Duration> {
        self.recording.moves.get(self.played).map(TimedMove::time)
    }

    /// Goes to where `moves` moves are played, or to the end if there are fewer.
    pub fn seek(&mut self, moves: usize) {
        let goal = moves.min(self.recording.len());
        let (game, timed) = (&mut self.game, &self.recording.moves);
        for index in (goal..self.played).rev() {
            self.journal.undo(game, index, timed[index].action);
        }
        if let (Source::Seed(seed), Status::Ready) = (&self.recording.source, game.status()) {
            game.lift_mines(*seed);
        }
        for (index, timed) in (self.played..goal).zip(&timed[self.played..]) {
            // A recording has no move off the board.
            _ = self.journal.play(game, index, timed.action);
        }
        self.played = goal;
    }

    /// Goes to where every move up to and at `time` is played.
    pub fn seek_time(&mut self, time: Duration) {
        self.seek(
            self.recording
                .moves
                .partition_point(|timed| timed.time() <= time),
        );
    }
}
