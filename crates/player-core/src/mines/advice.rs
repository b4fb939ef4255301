//! Hints and odds, as work that a frontend runs where it likes and can stop.

use core::sync::atomic::AtomicBool;

use minefield_core::solver::{self, Analysis, Impossible, Solver};
use minefield_core::{Game, Pos};
use serde::{Deserialize, Serialize};

use super::lesson;
use crate::prelude::*;
use crate::{Dimensions, text};

/// There is nothing to reason about yet. It displays as the advice to give instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Start anywhere: the first cell that you reveal is safe.")]
#[non_exhaustive]
pub struct NoMinesYet;

/// A position to ask the solver about. Only what the player sees of it is used.
///
/// A player's game gives one through [`Round::consult`](super::Round::consult). It can be
/// sent to another thread, or serialised for a worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question(Game);

impl Question {
    /// A question about a game that is no round, such as a replay's.
    #[must_use]
    pub fn about(game: Game) -> Self {
        Self(game)
    }

    /// The size of its board.
    #[must_use]
    pub fn size(&self) -> Dimensions {
        Dimensions::new(self.0.config().width(), self.0.config().height())
    }

    /// The simplest next move. It returns early, with no move, once `stop` is set.
    #[must_use]
    pub fn hint(&self, stop: &AtomicBool) -> Hint {
        let view = self.0.view();
        let without_move = |sentence: String| Hint {
            found: None,
            lesson: sentence.clone(),
            sentence,
        };
        match Solver::new().with_stop(stop).game_hint(view) {
            Ok(Some(hint)) => Hint {
                sentence: lesson::by_row_and_column(&hint, view),
                lesson: lesson::by_highlights(&hint, view),
                found: Some(hint),
            },
            Ok(None) if view.status().is_over() => {
                without_move("Nothing is left to do.".to_owned())
            }
            Ok(None) => without_move("The search for a hint was stopped.".to_owned()),
            Err(impossible) => without_move(text::sentence(impossible)),
        }
    }

    /// The risk of every cell. It returns early, and incomplete, once `stop` is set.
    ///
    /// # Errors
    /// If no layout fits the numbers, which cannot happen in a real game.
    pub fn odds(&self, stop: &AtomicBool) -> Result<Odds, Impossible> {
        Solver::new().with_stop(stop).odds(self.0.view()).map(Odds)
    }
}

/// A hint, and the words that explain it.
#[derive(Clone, Debug)]
pub struct Hint {
    found: Option<solver::Hint>,
    sentence: String,
    lesson: String,
}

impl Hint {
    /// The cell, and the numbers and mines to highlight. `None` if there is no move to advise.
    #[must_use]
    pub fn found(&self) -> Option<&solver::Hint> {
        self.found.as_ref()
    }

    /// The hint by rows and columns, for a frontend that shows no highlights.
    #[must_use]
    pub fn sentence(&self) -> &str {
        &self.sentence
    }

    /// The hint and its pattern, for a board that points at the hint's cell, highlights its
    /// [clues](solver::Hint::clues) and marks its [mines](solver::Hint::mines).
    #[must_use]
    pub fn lesson(&self) -> &str {
        &self.lesson
    }
}

/// What is known of one hidden cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Risk {
    /// It is certainly safe.
    Safe,
    /// It has this chance of a mine, above 0 and below 1.
    Chance(f64),
    /// It is certainly a mine.
    Mine,
}

impl core::fmt::Display for Risk {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match *self {
            Self::Safe => f.write_str("safe"),
            Self::Chance(chance) => write!(f, "{} chance of a mine", text::percent(chance)),
            Self::Mine => f.write_str("a mine"),
        }
    }
}

/// The risk of every cell.
#[derive(Clone, Debug)]
pub struct Odds(Analysis);

impl From<Analysis> for Odds {
    fn from(analysis: Analysis) -> Self {
        Self(analysis)
    }
}

impl Odds {
    /// The solver's own answer.
    #[must_use]
    pub fn analysis(&self) -> &Analysis {
        &self.0
    }

    /// `None` for a revealed cell, or where the analysis is incomplete.
    #[must_use]
    pub fn risk(&self, pos: Pos) -> Option<Risk> {
        // The solver gives exactly 0 or 1 only for what is certain.
        self.0.probability(pos).map(|chance| match chance {
            0.0 => Risk::Safe,
            1.0 => Risk::Mine,
            _ => Risk::Chance(chance),
        })
    }
}
