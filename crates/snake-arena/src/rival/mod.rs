//! The built-in opponent.

mod bits;
mod last_chance;
mod score;
mod search;
mod table;

use core::fmt;

use snake_core::Direction;

pub use self::last_chance::{Escape, LastChance};
use self::score::Aim;
use self::search::Search;
use self::table::Table;
use crate::agent::Agent;
use crate::position::Position;
use crate::random::Random;
use crate::words::words;

words! {
    /// How well a [`Rival`] plays.
    Level {
        /// Only goes for food, looks one turn ahead, and is often late to turn.
        Easy = "easy",
        /// Looks a few turns ahead, and is now and then late to turn.
        Normal = "normal",
        /// Searches for a few milliseconds.
        Hard = "hard",
        /// Searches until it is told to stop.
        Best = "best",
    }
}

/// A snake's player. Its move depends only on the position, the level and the budget, unless it is
/// stopped; so one rival can steer several snakes, and a new one can take over at any turn.
///
/// ```
/// use snake_arena::{Config, Game, Level, Rival};
/// use std::time::{Duration, Instant};
///
/// let game = Game::new(Config::new(11, 11, 2)?, 42);
/// let deadline = Instant::now() + Duration::from_millis(5);
/// let way = Rival::new(Level::Best).search(game.position(), 0, || Instant::now() > deadline);
/// assert!(game.position().safe_moves(0).any(|safe| safe == way));
/// # Ok::<(), snake_arena::ConfigError>(())
/// ```
#[derive(Clone)]
pub struct Rival {
    level: Level,
    budget: u64,
    table: Table,
}

impl Rival {
    /// A rival with its level's own budget.
    #[must_use]
    pub fn new(level: Level) -> Self {
        let budget = match level {
            Level::Easy => 0,
            Level::Normal => 200,
            Level::Hard => 8_000,
            Level::Best => u64::MAX,
        };
        let table = Table::default();
        Self {
            level,
            budget,
            table,
        }
    }

    /// This rival with another budget for each move, which makes `best` repeatable too. Playing a
    /// turn counts 1, and scoring a position 1 or, on a larger field, more; a few million take a
    /// second.
    #[must_use]
    pub fn with_budget(self, positions: u64) -> Self {
        Self {
            budget: positions,
            ..self
        }
    }

    /// The most positions that it searches for a move.
    #[must_use]
    pub const fn budget(&self) -> u64 {
        self.budget
    }

    /// The level.
    #[must_use]
    pub const fn level(&self) -> Level {
        self.level
    }

    /// The move of snake number `me`. The search always looks one turn ahead; after that it asks
    /// `stop` many times a millisecond, and ends as soon as that says `true`.
    pub fn search(
        &mut self,
        position: &Position,
        me: usize,
        mut stop: impl FnMut() -> bool,
    ) -> Direction {
        let heading = position.snakes[me].heading;
        let mut safe = position.safe_moves(me);
        if !position.snakes[me].is_alive() || position.is_over() || self.is_late(position, me) {
            heading
        } else if safe.clone().count() < 2 {
            safe.next().unwrap_or(heading)
        } else {
            self.think(position, me, &mut stop)
        }
    }

    fn think(
        &mut self,
        position: &Position,
        me: usize,
        stop: &mut dyn FnMut() -> bool,
    ) -> Direction {
        let mut search = Search::new(position, me, self.budget, &mut self.table, stop);
        if self.level == Level::Easy {
            search.aim = Aim::Eat;
        }
        search.deepen().direction
    }

    /// The lower levels err as people do: ever more often as a game goes on, they go straight on
    /// when they meant to turn. That is harmless in the open, and fatal when they are cut off.
    fn is_late(&self, position: &Position, me: usize) -> bool {
        const WARM_UP: u32 = 50;
        let turns_to_tire = match self.level {
            Level::Easy => 1_000,
            Level::Normal => 40_000,
            Level::Hard | Level::Best => return false,
        };
        let mut random = Random::new(table::key(position), me as u32);
        random.below(turns_to_tire) < position.turn().saturating_sub(WARM_UP) as usize
    }
}

/// Nothing can stop a search here, so `best` with no budget takes that of a million positions.
impl Agent for Rival {
    fn next_move(&mut self, position: &Position, me: usize) -> Direction {
        let budget = self.budget;
        if budget == u64::MAX {
            self.budget = 1_000_000;
        }
        let direction = self.search(position, me, || false);
        self.budget = budget;
        direction
    }
}

impl fmt::Debug for Rival {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Rival");
        fields
            .field("level", &self.level)
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}
