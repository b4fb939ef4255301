//! The search for a no-guess board, as a value that a frontend runs where it likes.

use core::sync::atomic::AtomicBool;

use minefield_core::solver::{Bot, NoGuessError, Solver};
use minefield_core::{Config, Game, Layout, Pos};
use serde::{Deserialize, Serialize};

use super::{First, Setup};

/// A search for a no-guess board. It can be sent to another thread, or serialised for a worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    config: Config,
    seed: u64,
    /// As `x` and `y`, since a `Pos` has no stored form.
    start: [u16; 2],
}

/// The board that a [`Search`] found, for [`Round::start`](super::Round::start).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Found {
    pub(super) search: Search,
    pub(super) layout: Layout,
}

impl Search {
    pub(super) fn start(self) -> Pos {
        Pos::new(self.start[0], self.start[1])
    }

    /// Searches until a board is found, the budget is spent or `stop` is set.
    ///
    /// # Errors
    /// If there is no room for an opening, or no board was found.
    pub fn run(self, stop: &AtomicBool) -> Result<Found, NoGuessError> {
        let solver = Solver::new().with_stop(stop);
        let layout = solver.no_guess(self.config, self.seed, self.start())?;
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
    #[must_use]
    pub fn search(&self, seed: u64, start: Pos) -> Option<Search> {
        let config = self.config();
        (self.first == First::NoGuess).then_some(Search {
            config,
            seed,
            start: [start.x, start.y],
        })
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
