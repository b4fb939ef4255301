//! All that is kept of the games on one board.

use minefield_core::Config;

use super::counts::Counts;
use super::trend::Trends;
use super::{Pause, Study};
use crate::mines::{Board, Level};
use crate::prelude::*;
use crate::text;

const LISTED_PAUSES: usize = 5;

/// A board's width, height and mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size(pub u16, pub u16, pub u32);

impl Size {
    fn level(self) -> Option<&'static str> {
        let config = Config::new(self.0, self.1, self.2).ok()?;
        Board::of(&config).ok()?.level().map(Level::name)
    }

    /// `Expert`, or `8x8, 10 mines`.
    pub fn title(self) -> String {
        let figures = || format!("{}x{}, {}", self.0, self.1, text::counted(self.2, "mine"));
        self.level().map_or_else(figures, str::to_owned)
    }

    /// `Expert`, or `8x8/10`, for the middle of a sentence.
    pub fn short_name(self) -> String {
        let figures = || format!("{}x{}/{}", self.0, self.1, self.2);
        self.level().map_or_else(figures, str::to_owned)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub counts: Counts,
    pub best_ms: Option<u64>,
    /// Longest first.
    pub pauses: Vec<Pause>,
    pub trends: Trends,
}

impl Tally {
    pub fn add(&mut self, study: &Study) {
        self.counts.add_all(&study.counts);
        let win = study.row.play.won.then_some(study.row.play.time_ms);
        self.best_ms = self.best_ms.into_iter().chain(win).min();
        self.pauses.extend_from_slice(&study.pauses);
        self.pauses.sort_unstable_by(|one, other| other.cmp(one));
        self.pauses.truncate(LISTED_PAUSES);
        self.trends.add(&study.row);
    }
}
