//! Keeping a route from one step to the next, and choosing the planner that makes a new one.
//!
//! A *route* is a list of cells to enter, of which only the last may hold food. *Hunger* is the
//! number of steps that the autopilot has spent on the present meal. The hungrier the snake, the
//! more risk it accepts, and in the end it takes the food whatever follows.
//!
//! With lanes, the pilot asks the lane planner first and then the tail chaser. Without lanes it
//! follows a tour, but asks the tail chaser first if the snake is short or has gone two laps
//! without a meal. If no planner has a route, the snake takes one step to stay alive, and the pilot
//! tries again.
//!
//! Some foods lie on no tour, such as one in a dead end. The risk rises by these steps:
//!
//! | hunger | the snake takes a food if |
//! | --- | --- |
//! | at first | the food is on the tour |
//! | two laps of the tour | it can follow its tail afterwards |
//! | that, and as many steps as the field has cells | it fits on some loop afterwards, such as one in the next room |
//! | 2.5 times as many steps as the field has cells | it can reach the food at all |
//!
//! A maze too large for a tour is played by the last three rows. So is a game that the autopilot takes
//! over, until the body lies on the lanes.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::chase::{Risk, TailChaser};
use super::lanes::{LanePlanner, LaneRoute};
use super::route::{ends_on_food, full_length};
use super::tour::TourPlanner;
use crate::config::Config;
use crate::game::View;
use crate::geometry::{Direction, Pos};

/// A snake is short while it covers less than one cell in this many.
const SHORT_SNAKE: u32 = 8;
/// After this many laps of a tour without a meal, the snake looks for a way to food off the tour.
const LAPS_ON_TOUR: u64 = 2;

/// The autopilot for one configuration.
#[derive(Clone)]
pub(super) struct Pilot {
    config: Config,
    /// `None` in a maze that has no lanes.
    lanes: Option<LanePlanner>,
    /// Made on first use in each game, and only where there are no lanes.
    pub tour: Option<Box<TourPlanner>>,
    chaser: TailChaser,
    /// The rest of the route, with the next cell last.
    pub route: Vec<Pos>,
    /// The game as it was when the last move was given.
    pub seen: Option<Fingerprint>,
    pub hunger: u64,
    /// The hunger at which to search for a route to food again.
    pub next_attempt: u64,
}

/// Enough of a game to recognise it a step later.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Fingerprint {
    pub steps: u64,
    pub head: Pos,
    pub full_length: u32,
    pub oldest_food: Option<Pos>,
}

impl Fingerprint {
    fn of(view: View<'_>) -> Self {
        Self {
            steps: view.steps(),
            head: view.head(),
            full_length: full_length(view),
            oldest_food: view.foods().next(),
        }
    }
}

impl Pilot {
    pub fn new(view: View<'_>) -> Self {
        Self {
            config: view.config().clone(),
            lanes: LanePlanner::new(view),
            tour: None,
            chaser: TailChaser::default(),
            route: Vec::new(),
            seen: None,
            hunger: 0,
            next_attempt: 0,
        }
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn next_move(&mut self, view: View<'_>) -> Direction {
        self.catch_up(Fingerprint::of(view));
        self.next_direction(view).unwrap_or_else(|| {
            self.route = self.plan(view);
            self.route.reverse();
            self.next_direction(view).unwrap_or(view.heading())
        })
    }

    /// Keeps the route only if the game has not moved, or has taken the planned step.
    fn catch_up(&mut self, now: Fingerprint) {
        let before = self.seen.replace(now).filter(|_| now.steps > 0);
        if before == Some(now) {
            return;
        }
        let planned = before.zip(self.route.pop());
        let planned = planned.map(|(before, head)| Fingerprint {
            steps: before.steps.saturating_add(1),
            head,
            ..before
        });
        if planned == Some(now) {
            self.hunger += 1;
            return;
        }
        // The snake has eaten, or this is another game, or someone else made the move. The route is
        // dropped in each case. The tour is dropped too, unless the snake took the planned step.
        if planned.is_none_or(|planned| (planned.steps, planned.head) != (now.steps, now.head)) {
            self.tour = None;
        }
        self.route.clear();
        (self.hunger, self.next_attempt) = (0, 0);
    }

    /// The direction of the route's next cell, if that step is safe.
    fn next_direction(&self, view: View<'_>) -> Option<Direction> {
        let (head, next) = (view.head(), *self.route.last()?);
        let leads_there = |&to: &Direction| self.config.adjacent(head, to) == Some(next);
        // On a wrapping board 2 cells wide, two directions lead there. Lanes use the direct one.
        let is_direct = |&to: &Direction| head.shifted(to) == next;
        view.safe_moves().filter(leads_there).max_by_key(is_direct)
    }

    /// A new route, in the order of its steps. It is empty only if no step is safe.
    fn plan(&mut self, view: View<'_>) -> Vec<Pos> {
        // A short snake is seldom in its own way, and a direct route is quicker than a tour.
        let is_short = view.length() < view.field_cells() / SHORT_SNAKE;
        if is_short
            && self.hunger == 0
            && let Some(route) = self.route_to_food(view)
        {
            return route;
        }
        let on_tour = self.follow_tour(view);
        let lap = self.tour.as_ref().map_or(0, |tour| tour.lap());
        let keeps_to_tour = on_tour
            .as_ref()
            .is_some_and(|route| self.hunger < LAPS_ON_TOUR * lap || ends_on_food(view, route));
        let to_food = (!keeps_to_tour).then(|| self.route_to_food(view)).flatten();
        let wait = || self.chaser.waiting_step(view).into_iter().collect();
        to_food.or(on_tour).unwrap_or_else(wait)
    }

    /// The next steps along the tour; `None` if there is no tour, or its first step is not safe.
    fn follow_tour(&mut self, view: View<'_>) -> Option<Vec<Pos>> {
        if self.lanes.is_none() && self.tour.is_none() {
            self.tour = TourPlanner::new(view).map(Box::new);
        }
        let route = self.tour.as_mut()?.plan(view, self.hunger)?;
        // Meals can use up the gap, and then the next cell of the tour is the snake's own.
        let is_first = |to| self.config.adjacent(view.head(), to) == route.first().copied();
        view.safe_moves().any(is_first).then_some(route)
    }

    /// A route along the lanes, if it is proven safe or the tail chaser accepts it. Otherwise, a
    /// route from the tail chaser.
    fn route_to_food(&mut self, view: View<'_>) -> Option<Vec<Pos>> {
        let risk = Risk::at(self.hunger, view.field_cells());
        if self.hunger < self.next_attempt && risk != Risk::Any {
            return None;
        }
        // The longer the snake has waited, the less often it searches. This keeps a long wait
        // cheap.
        self.next_attempt = self.hunger + self.hunger / 64;
        match self.lanes.as_mut().and_then(|lanes| lanes.plan(view)) {
            Some(LaneRoute::Proven(route)) => Some(route),
            // Prefer the lanes even so: following them brings the body back onto a Hamiltonian
            // cycle.
            Some(LaneRoute::Unproven(route)) if self.chaser.accepts(view, &route, risk) => {
                Some(route)
            }
            _ => self.chaser.route_to_food(view, risk),
        }
    }
}
