//! The risk of every cell, to the percent that a player sees.

use core::fmt;

use minefield_core::Pos;
use minefield_core::solver::Analysis;
use serde::{Deserialize, Serialize};

use crate::prelude::*;
use crate::{Dimensions, text};

/// What is known of one hidden cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Risk {
    /// It is certainly safe.
    Safe,
    /// It has this chance of a mine, in whole percent. Neither 0 nor 100 is certain.
    Percent(u8),
    /// It is certainly a mine.
    Mine,
}

impl Risk {
    /// The risk that one of [`Odds::codes`] stands for.
    #[must_use]
    pub fn from_code(code: u8) -> Option<Self> {
        match code {
            0 => Some(Self::Safe),
            1..=101 => Some(Self::Percent(code - 1)),
            102 => Some(Self::Mine),
            _ => None,
        }
    }

    fn code(chance: Option<f64>) -> u8 {
        // The solver gives exactly 0 or 1 only for what is certain.
        match chance {
            Some(0.0) => 0,
            Some(1.0) => 102,
            Some(chance) => 1 + text::whole_percent(chance),
            None => u8::MAX,
        }
    }

    /// In a word or a figure: `safe`, `33%` or `mine`.
    #[must_use]
    pub fn label(self) -> String {
        match self {
            Self::Safe => "safe".to_owned(),
            Self::Percent(percent) => text::percent(f64::from(percent) / 100.0),
            Self::Mine => "mine".to_owned(),
        }
    }
}

impl fmt::Display for Risk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Safe => f.write_str("safe"),
            Self::Percent(_) => write!(f, "{} chance of a mine", self.label()),
            Self::Mine => f.write_str("a mine"),
        }
    }
}

/// The risk of every cell.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Odds {
    width: u32,
    codes: Vec<u8>,
    is_complete: bool,
}

impl Odds {
    /// The odds in the analysis of a board of this size.
    #[must_use]
    pub fn of(analysis: &Analysis, size: Dimensions) -> Self {
        let row = |y| (0..size.width as u16).map(move |x| Pos::new(x, y));
        let cells = (0..size.height as u16).flat_map(row);
        Self {
            width: size.width,
            codes: Vec::from_iter(cells.map(|pos| Risk::code(analysis.probability(pos)))),
            is_complete: analysis.is_complete(),
        }
    }

    /// `None` for a revealed cell, or where the analysis is incomplete.
    #[must_use]
    pub fn risk(&self, pos: Pos) -> Option<Risk> {
        let index = usize::from(pos.y) * self.width as usize + usize::from(pos.x);
        let code = self.codes.get(index);
        Risk::from_code(*code.filter(|_| u32::from(pos.x) < self.width)?)
    }

    /// A [code](Risk::from_code) for each cell, in reading order. A safer cell has a lower one.
    #[must_use]
    pub fn codes(&self) -> &[u8] {
        &self.codes
    }

    /// What to say if some hidden cells have no risk.
    #[must_use]
    pub fn note(&self) -> Option<&'static str> {
        (!self.is_complete).then_some("Too hard for exact odds: only certain cells show.")
    }

    /// `Certain: 2 safe cells, 1 mine.`, and the lowest risk if no cell is safe.
    #[must_use]
    pub fn summary(&self) -> String {
        let count = |risk, noun| {
            let is_it = |&&code: &&u8| Risk::from_code(code) == Some(risk);
            text::counted(self.codes.iter().filter(is_it).count() as u64, noun)
        };
        let (safe, mines) = (count(Risk::Safe, "safe cell"), count(Risk::Mine, "mine"));
        match self.codes.iter().min().copied().and_then(Risk::from_code) {
            Some(risk @ Risk::Percent(_)) => {
                format!(
                    "Certain: {safe}, {mines}. The lowest risk is {}.",
                    risk.label()
                )
            }
            _ => format!("Certain: {safe}, {mines}."),
        }
    }
}
