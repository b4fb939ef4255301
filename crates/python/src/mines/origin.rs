//! Where a game's mines come from.

use std::sync::atomic::AtomicBool;

use minefield_core::{Game, Layout, Move};
use player_core::mines::{Difficulty, First, Found, Search};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use super::solver;
use crate::convert::value_error;

/// Pickles hold this, so a variant keeps its form for ever.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Seed(u64),
    NoGuess(u64),
    /// No-guess, and of one difficulty.
    Graded(u64, Difficulty),
    Board,
}

impl Origin {
    pub fn seeded(seed: u64, first: First, difficulty: Option<Difficulty>) -> PyResult<Self> {
        match (first, difficulty) {
            (First::NoGuess, Some(difficulty)) => Ok(Self::Graded(seed, difficulty)),
            (First::NoGuess, None) => Ok(Self::NoGuess(seed)),
            (_, Some(_)) => Err(value_error(r#"a difficulty needs first_move="no_guess""#)),
            (_, None) => Ok(Self::Seed(seed)),
        }
    }

    pub fn seed(self) -> Option<u64> {
        match self {
            Self::Seed(seed) | Self::NoGuess(seed) | Self::Graded(seed, _) => Some(seed),
            Self::Board => None,
        }
    }

    pub fn is_no_guess(self) -> bool {
        matches!(self, Self::NoGuess(_) | Self::Graded(..))
    }

    pub fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Graded(_, difficulty) => Some(difficulty),
            _ => None,
        }
    }

    pub fn with_seed(self, seed: u64) -> Self {
        match self {
            Self::Seed(_) => Self::Seed(seed),
            Self::NoGuess(_) => Self::NoGuess(seed),
            Self::Graded(_, difficulty) => Self::Graded(seed, difficulty),
            Self::Board => Self::Board,
        }
    }

    /// The layout to search for before `action` is played, if that action lays no-guess mines.
    pub fn layout_for(
        self,
        game: &Game,
        action: Move,
        stop: &AtomicBool,
    ) -> PyResult<Option<Layout>> {
        let (Self::NoGuess(seed) | Self::Graded(seed, _)) = self else {
            return Ok(None);
        };
        Search::before(action, game, seed)
            .map(|search| search.with_difficulty(self.difficulty()).run(stop))
            .transpose()
            .map(|found| found.map(Found::into_layout))
            .map_err(solver::no_guess_error)
    }
}
