//! The built-in bot.

mod improviser;
#[cfg(test)]
mod invariant;
mod lanes;
mod outlook;
mod planner;
mod scout;
mod search;
mod timeline;

use alloc::vec::Vec;
use core::fmt;

use self::improviser::Improviser;
use self::planner::{Planner, Route};
use crate::agent::Agent;
use crate::config::Config;
use crate::game::View;
use crate::geometry::{Direction, Pos};

/// The built-in bot, which fills the field in few steps.
///
/// From a start length of 1 to 3, with no maze and sides of at least 4, under any rules:
///
/// - if the number of cells is even, it always wins;
/// - with two odd sides, it fills at least all cells but one.
///
/// It is safe by construction. **The invariant:** the rest of its planned route hits nothing, and
/// ends on a food with the body lying along a Hamiltonian cycle of the field. Following that
/// cycle is safe wherever food appears, so there is always a next route.
///
/// In a maze, or taking over in the middle of a game, it does its best to stay alive and eat.
///
/// One autopilot can play many games in turn, and notices a new game or a move that was not its
/// own. Its choices depend only on the game, but may change between releases. It plans once a
/// meal, and keeps about 50 bytes a cell.
///
/// ```
/// use snake_core::{Agent, Autopilot, Config, Game, Status};
///
/// let mut game = Game::new(Config::new(8, 7)?, 42);
/// let mut autopilot = Autopilot::new();
/// while !game.status().is_over() {
///     game.step(autopilot.next_move(game.view()));
/// }
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), snake_core::ConfigError>(())
/// ```
#[derive(Clone, Default)]
pub struct Autopilot {
    pilot: Option<Pilot>,
}

impl Autopilot {
    /// An autopilot that has seen no game.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }
}

impl Agent for Autopilot {
    fn next_move(&mut self, view: View<'_>) -> Direction {
        if view.safe_moves().next().is_none() {
            return view.heading();
        }
        self.pilot.take_if(|pilot| pilot.config != *view.config());
        let pilot = self.pilot.get_or_insert_with(|| Pilot::new(view));
        pilot.next_move(view)
    }
}

impl fmt::Debug for Autopilot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Autopilot").finish_non_exhaustive()
    }
}

/// The autopilot for one configuration.
#[derive(Clone)]
struct Pilot {
    config: Config,
    planner: Planner,
    improviser: Improviser,
    /// The cells still to enter, the next one last.
    ahead: Vec<Pos>,
    /// The game when the move to the last of `ahead` was given.
    seen: Option<Glance>,
    /// The steps since the last meal at which to look for a way to food again.
    next_attempt: u64,
}

/// Enough of a game to know it again a step later.
#[derive(Clone, Copy, PartialEq)]
struct Glance {
    steps: u64,
    head: Pos,
    full_length: u32,
    oldest_food: Option<Pos>,
}

impl Glance {
    fn at(view: View<'_>) -> Self {
        Self {
            steps: view.steps(),
            head: view.head(),
            full_length: full_length(view),
            oldest_food: view.foods().next(),
        }
    }
}

/// The snake's length once it has grown its start length.
fn full_length(view: View<'_>) -> u32 {
    view.length() + view.pending_growth()
}

impl Pilot {
    fn new(view: View<'_>) -> Self {
        Self {
            config: view.config().clone(),
            planner: Planner::default(),
            improviser: Improviser::default(),
            ahead: Vec::new(),
            seen: None,
            next_attempt: 0,
        }
    }

    fn next_move(&mut self, view: View<'_>) -> Direction {
        self.catch_up(Glance::at(view));
        self.way_ahead(view).unwrap_or_else(|| {
            self.plan(view);
            self.way_ahead(view).unwrap_or(view.heading())
        })
    }

    /// Keeps the plan only if the game stands where it stood, or has taken the planned step.
    fn catch_up(&mut self, now: Glance) {
        let before = self.seen.replace(now).filter(|_| now.steps > 0);
        let planned = before.zip(self.ahead.last()).map(|(before, &head)| Glance {
            steps: before.steps + 1,
            head,
            ..before
        });
        if planned == Some(now) {
            self.ahead.pop();
        } else if before != Some(now) {
            self.ahead.clear();
            self.next_attempt = 0;
        }
    }

    fn way_ahead(&self, view: View<'_>) -> Option<Direction> {
        let next = *self.ahead.last()?;
        let leads_there = |&way: &Direction| self.config.adjacent(view.head(), way) == Some(next);
        // Across a side of 2, the way over the edge leads there too, but is no lane.
        let is_direct = |&way: &Direction| view.head().shifted(way) == next;
        view.safe_moves().filter(leads_there).max_by_key(is_direct)
    }

    fn plan(&mut self, view: View<'_>) {
        let hunger = view.steps_since_meal();
        let to_food = (hunger >= self.next_attempt).then(|| {
            // Ever rarer attempts keep a hopeless game cheap until it stalls.
            self.next_attempt = hunger + hunger / 64;
            self.route_to_food(view)
        });
        self.ahead = to_food
            .flatten()
            .unwrap_or_else(|| self.improviser.bide_time(view).into_iter().collect());
        self.ahead.reverse();
    }

    fn route_to_food(&mut self, view: View<'_>) -> Option<Vec<Pos>> {
        match self.planner.plan(view) {
            Some(Route::Proven(route)) => Some(route),
            // Keeping to the lanes is the way back to the invariant.
            Some(Route::Unproven(route)) if self.improviser.dares(view, &route) => Some(route),
            _ => self.improviser.route_to_food(view),
        }
    }
}
