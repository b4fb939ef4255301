//! The search for a no-guess board, as a value that a frontend runs where it likes.

use core::sync::atomic::AtomicBool;

use minefield_core::solver::{Bot, Difficulty, NoGuessError, Solver};
use minefield_core::{Cell, Config, Game, Layout, Move, Pos, Status};
use serde::{Deserialize, Serialize};

use super::{First, Setup};
use crate::SetupError;
use crate::prelude::*;

/// A search for a no-guess board. It can be sent to another thread, or serialised for a worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    config: Config,
    seed: u64,
    start: Pos,
    difficulty: Option<Difficulty>,
}

/// The board that a [`Search`] found, for [`Round::start`](super::Round::start).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Found {
    pub(super) search: Search,
    pub(super) layout: Layout,
}

impl Search {
    /// The search that a no-guess game of this seed needs before `action`, if that lays its mines.
    #[must_use]
    pub fn before(action: Move, game: &Game, seed: u64) -> Option<Self> {
        let Move::Reveal(start) = action else {
            return None;
        };
        let would_reveal = game.cell(start).is_some_and(|cell| cell != Cell::Flagged);
        let has_mines = game.status() != Status::Ready || game.layout().is_some();
        (would_reveal && !has_mines).then_some(Self {
            config: *game.config(),
            seed,
            start,
            difficulty: None,
        })
    }

    /// This search for a board of one difficulty, or of any.
    #[must_use]
    pub fn with_difficulty(self, difficulty: Option<Difficulty>) -> Self {
        Self { difficulty, ..self }
    }

    pub(super) fn start(self) -> Pos {
        self.start
    }

    /// Searches until a board is found, the budget is spent or `stop` is set.
    ///
    /// # Errors
    /// If there is no room for an opening, or no board was found.
    pub fn run(self, stop: &AtomicBool) -> Result<Found, NoGuessError> {
        let solver = Solver::new().with_stop(stop);
        let layout = match self.difficulty {
            Some(wanted) => solver.graded_no_guess(self.config, self.seed, self.start, wanted),
            None => solver.no_guess(self.config, self.seed, self.start),
        }?;
        Ok(Found {
            search: self,
            layout,
        })
    }
}

impl Found {
    /// The mines, with the start.
    #[must_use]
    pub fn into_layout(self) -> Layout {
        self.layout
    }
}

impl Setup {
    /// The search for this setup's board, where it has to be searched for.
    fn search(&self, seed: u64, start: Pos) -> Option<Search> {
        let config = self.config();
        (self.first == First::NoGuess).then_some(Search {
            config,
            seed,
            start,
            difficulty: self.difficulty(),
        })
    }

    /// The mines that `seed` gives when the first reveal is at `start`.
    ///
    /// # Errors
    /// If `start` is off the board, or no no-guess board is found before `stop` is set.
    pub fn layout(&self, seed: u64, start: Pos, stop: &AtomicBool) -> Result<Layout, SetupError> {
        match self.search(seed, start) {
            Some(search) => Ok(search.run(stop)?.layout),
            None => Layout::generate(self.config(), seed, start)
                .map_err(|cause| SetupError::Start(cause.to_string())),
        }
    }

    /// The game that the bot plays for `seed`, not yet begun.
    ///
    /// # Errors
    /// As [`Search::run`], for a no-guess setup.
    pub fn bot_game(&self, seed: u64, stop: &AtomicBool) -> Result<Game, NoGuessError> {
        let config = self.config();
        Ok(match self.search(seed, Bot::first_reveal(&config)) {
            Some(search) => Game::from_layout_with_rules(search.run(stop)?.layout, config.rules()),
            None => Game::new(config, seed),
        })
    }
}
