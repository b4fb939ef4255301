//! The figures that players compare after a game.

use std::fmt;
use std::time::Duration;

use minefield_core::{Game, Recording, Status};
use serde::{Deserialize, Serialize};

use crate::store::Score;
use crate::text;

#[derive(Clone, Copy, Debug)]
pub struct Results {
    pub status: Status,
    pub time: Duration,
    bbbv: u32,
    solved_bbbv: u32,
    clicks: usize,
}

impl Results {
    /// `game` is where `recording` ends.
    pub fn of(game: &Game, recording: &Recording) -> Self {
        Self {
            status: game.status(),
            time: recording.duration(),
            bbbv: recording.layout().map_or(0, |layout| layout.bbbv()),
            solved_bbbv: game.solved_bbbv(),
            clicks: recording.len(),
        }
    }

    pub fn verdict(&self) -> &'static str {
        match self.status {
            Status::Won => "You win!",
            Status::Lost => "You lose.",
            Status::Ready | Status::Playing => "Unfinished.",
        }
    }
}

fn rate(bbbv: u32, time: Duration) -> String {
    match time {
        Duration::ZERO => "-".to_owned(),
        _ => format!("{:.2}", f64::from(bbbv) / time.as_secs_f64()),
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Time {} s   3BV ", text::seconds(self.time))?;
        // Short of the whole board, the rates are of the part that was cleared.
        if self.solved_bbbv != self.bbbv {
            write!(f, "{}/", self.solved_bbbv)?;
        }
        let efficiency = 100.0 * f64::from(self.solved_bbbv) / self.clicks.max(1) as f64;
        write!(
            f,
            "{}   3BV/s {}   Efficiency {efficiency:.0}%",
            self.bbbv,
            rate(self.solved_bbbv, self.time)
        )
    }
}

/// A line of the best times.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct BestTime {
    pub time_ms: u64,
    pub bbbv: u32,
    pub clicks: u64,
}

impl From<&Results> for BestTime {
    fn from(results: &Results) -> Self {
        Self {
            time_ms: text::millis(results.time),
            bbbv: results.solved_bbbv,
            clicks: results.clicks as u64,
        }
    }
}

impl Score for BestTime {
    const HEADING: &'static str = "  Seconds   3BV  3BV/s";

    fn beats(&self, other: &Self) -> bool {
        self.time_ms < other.time_ms
    }

    fn columns(&self) -> String {
        let time = Duration::from_millis(self.time_ms);
        format!(
            "{:>9} {:>5} {:>6}",
            text::seconds(time),
            self.bbbv,
            rate(self.bbbv, time)
        )
    }
}

/// What a place in the best times is called.
pub fn place_title(place: usize) -> String {
    match place {
        1 => "New best time!".to_owned(),
        _ => format!("Number {place} in the best times"),
    }
}
