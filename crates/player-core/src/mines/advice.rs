//! A position to ask the solver about, and its hint.

use core::sync::atomic::AtomicBool;

use minefield_core::Game;
use minefield_core::solver::{self, Impossible, Solver};
use serde::{Deserialize, Serialize};

use super::{Odds, lesson};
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
        let (config, solver) = (self.0.config(), Solver::new().with_stop(stop));
        let size = Dimensions::new(config.width(), config.height());
        Ok(Odds::of(&solver.odds(self.0.view())?, size))
    }
}

/// A hint, and the words that explain it.
#[derive(Clone, Debug, Serialize, Deserialize)]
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
