//! A game's score, and how it compares with the record.

use core::cmp::Ordering;
use core::time::Duration;

use serde::{Deserialize, Serialize};
use snake_core::{Cause, Collision, Status};

use super::{Phase, Round, Snake};
use crate::prelude::*;
use crate::store::{Played, Ranking, Records, Tally};
use crate::text;

/// A game, as the high scores list it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HighScore {
    /// The points.
    pub score: u32,
    /// The snake's length.
    pub length: u32,
    /// The sum of the steps' nominal times, in milliseconds.
    pub time_ms: u64,
}

impl HighScore {
    /// The time played.
    #[must_use]
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.time_ms)
    }
}

impl Ranking for HighScore {
    const UNSCORED: Option<u64> = Some(0);

    fn beats(&self, other: &Self) -> bool {
        self.score > other.score
    }

    fn figure(&self) -> u64 {
        self.score.into()
    }

    fn speed(&self) -> Option<f64> {
        None
    }

    fn describe(tally: Tally) -> String {
        let (played, won) = (
            text::counted(tally.played, "game"),
            text::counted(tally.won, "full board"),
        );
        format!("{played} played, {won}")
    }
}

impl Round {
    /// The score so far, once there is one.
    pub(super) fn high_score(&self) -> Option<HighScore> {
        let (score, length) = (self.game().score(), self.game().length());
        (score > 0).then_some(HighScore {
            score,
            length,
            time_ms: text::millis(self.clock),
        })
    }

    pub(super) fn note_unaided_score(&mut self) {
        self.unaided = self.high_score().map(|score| (score, self.recording()));
    }

    /// The best score to show while playing: the record, or what this game has earned beyond it.
    #[must_use]
    pub fn best(&self, records: &Records<Snake>) -> u32 {
        let first = records
            .table(&self.category)
            .and_then(|table| table.entries().first());
        let scores = first
            .map(|entry| *entry.score())
            .into_iter()
            .chain(self.earned());
        scores.map(|best| best.score).max().unwrap_or(0)
    }

    /// Why the game ended, once it has: `Game over: you hit a wall`.
    #[must_use]
    pub fn headline(&self) -> Option<&'static str> {
        let game = self.game();
        let headline = match (game.status(), game.collision().map(Collision::cause)) {
            (Status::Won, _) => "You win: the field is full!",
            (Status::Playing, _) => "The autopilot has stalled",
            (Status::Lost, Some(Cause::Body)) => "Game over: you bit yourself",
            (Status::Lost, _) => "Game over: you hit a wall",
        };
        (self.phase() == Phase::Over).then_some(headline)
    }

    /// How the score compares with the record, as a sentence.
    #[must_use]
    pub fn against_record(&self, records: &Records<Snake>) -> String {
        let record = records.best_apart_from(&self.category, self.id());
        let (score, record) = (self.game().score(), record.map(|best| best.score));
        match (score.cmp(&record.unwrap_or(0)), record) {
            (Ordering::Greater, _) if self.standing().is_ranked() => {
                format!("A new record: {score} points!")
            }
            (Ordering::Greater, _) => format!("{score} points would be a new record."),
            (_, None) => "No points, and no record yet.".to_owned(),
            (Ordering::Equal, _) => format!("Level with the record: {score} points."),
            (Ordering::Less, Some(record)) => {
                format!("{} points short of the record.", record - score)
            }
        }
    }
}
