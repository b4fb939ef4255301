//! A game's score.

use core::time::Duration;

use serde::{Deserialize, Serialize};
use snake_core::{CheckError, Recording, Status};

use super::Field;
use crate::prelude::*;
use crate::store::{Ranking, Tally};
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

    /// Its points, its length and its time, as a table shows them.
    #[must_use]
    pub fn figures(&self) -> [String; 3] {
        let time = text::minutes(self.time());
        [self.score.to_string(), self.length.to_string(), time]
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

    fn spell(points: u64) -> String {
        text::counted(points, "point")
    }

    fn describe(tally: Tally) -> String {
        let (played, won) = (
            text::counted(tally.played, "game"),
            text::counted(tally.won, "full board"),
        );
        format!("{played} played, {won}")
    }
}

/// Plays a recording through, and gives its result, its field and its figures on one line.
///
/// # Errors
/// If its moves do not give the result that it states.
pub fn summary(recording: &Recording) -> Result<String, CheckError> {
    let game = recording.check()?;
    let ending = match game.status() {
        Status::Won => "Won",
        Status::Lost => "Lost",
        Status::Playing => "Unfinished",
    };
    Ok(format!(
        "{ending}: {}. Score {}, length {}, {} in {} s",
        Field::of(game.config()),
        game.score(),
        game.length(),
        text::counted(game.steps(), "step"),
        text::seconds(recording.duration()),
    ))
}
