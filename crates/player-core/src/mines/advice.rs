//! A position to ask the solver about, and its hint.

use core::sync::atomic::AtomicBool;

use minefield_core::solver::{self, Impossible, Solver};
use minefield_core::{Game, Pos, View};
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
            Ok(Some(hint)) => Hint::explain(hint, view, "this cell"),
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

/// The part that a cell plays in a [`Hint`].
///
/// A [lesson](Hint::lesson) calls each by the word given here, so a frontend draws it that way, and
/// not by colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// The cell that the hint is about: *this* cell, or after a lost guess, the *circled* one.
    Target,
    /// Of a pattern's two numbers, the one that the shared cells complete. It is *underlined*.
    FirstNumber,
    /// The number that puts its mines in the shared cells. It is *boxed*.
    SecondNumber,
    /// A number of any other proof. It is *highlighted*.
    Clue,
    /// A hidden cell that touches both numbers of a pattern. It is *dotted*.
    Shared,
    /// A certain mine with no flag, which the proof takes as known. It is *marked*.
    Mine,
}

/// A hint, and the words that explain it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hint {
    found: Option<solver::Hint>,
    sentence: String,
    lesson: String,
}

impl Hint {
    /// `target` is what the lesson calls the hint's cell.
    pub(super) fn explain(hint: solver::Hint, view: View<'_>, target: &str) -> Self {
        Self {
            sentence: lesson::by_row_and_column(&hint, view),
            lesson: lesson::by_marks(&hint, view, target),
            found: Some(hint),
        }
    }

    /// The cells to mark on the board, each once, and the target first.
    #[must_use]
    pub fn marks(&self) -> Vec<(Pos, Role)> {
        let Some(hint) = &self.found else {
            return Vec::new();
        };
        let mut marks = Vec::from([(hint.pos(), Role::Target)]);
        if let Some(pattern) = hint.pattern() {
            let roles = [Role::FirstNumber, Role::SecondNumber];
            marks.extend(pattern.numbers().into_iter().zip(roles));
            marks.extend(pattern.shared().iter().map(|&pos| (pos, Role::Shared)));
        } else {
            marks.extend(hint.clues().iter().map(|&pos| (pos, Role::Clue)));
        }
        marks.extend(hint.mines().iter().map(|&pos| (pos, Role::Mine)));
        marks
    }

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

    /// The hint and its pattern, for a board that shows its [marks](Self::marks).
    #[must_use]
    pub fn lesson(&self) -> &str {
        &self.lesson
    }
}
