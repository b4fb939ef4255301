//! Tail chasing: take a short route to a food only if the head can follow the tail afterwards.
//!
//! This works on any board and from any position, but guarantees nothing. The autopilot uses it
//! when the lanes or the tour give no route to food, and for a short snake in a maze without lanes.
//!
//! - An *escape* is a path that keeps the snake alive. It leads to a cell that the tail has left,
//!   or round a loop that the whole snake fits on.
//! - A *room* is a part of a maze behind a narrow entrance. From inside one, the head may have no
//!   way back to the tail.

mod search;

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use self::search::{BoardSearch, Goal};
use super::route::ends_on_food;
use crate::game::View;
use crate::geometry::{Direction, Pos};
use crate::grid::Cell;

/// The most steps by which a route into a room may stop short of the food.
const MOST_STEPS_SHORT_OF_FOOD: usize = 16;

/// How much risk the snake accepts for a meal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Risk {
    /// The head must be able to follow the tail.
    Low,
    /// A loop that the whole snake fits on is enough, such as one in another room.
    Medium,
    /// The snake eats even if that ends the game.
    Any,
}

impl Risk {
    /// The risk to accept after `hunger` steps without a meal. `Medium` starts after one step for
    /// each cell of the field, and `Any` after two and a half. A game counts as stalled after four,
    /// so that leaves time to reach any food.
    pub fn at(hunger: u64, field_cells: u32) -> Self {
        match 2 * hunger / u64::from(field_cells) {
            0..2 => Self::Low,
            2..5 => Self::Medium,
            _ => Self::Any,
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct TailChaser {
    search: BoardSearch,
}

impl TailChaser {
    /// Finds a route to food for each first step, and returns the shortest that `risk` accepts.
    /// Even at the highest risk, a route with an escape is preferred. At medium risk, the route
    /// may stop short of the food.
    pub fn route_to_food(&mut self, view: View<'_>, risk: Risk) -> Option<Vec<Pos>> {
        let route_from = |first| {
            let mut route = vec![first];
            if !ends_on_food(view, &route) {
                self.search
                    .reaches(view, &route, Goal::Food)
                    .then_some(())?;
                route.extend(self.search.path_found());
            }
            Some(route)
        };
        let mut routes: Vec<Vec<Pos>> = first_steps(view).filter_map(route_from).collect();
        routes.sort_by_key(Vec::len);
        let cautious = risk.min(Risk::Medium);
        if let Some(route) = routes
            .iter()
            .find(|route| self.accepts(view, route, cautious))
        {
            return Some(route.clone());
        }
        let shortest = routes.into_iter().next()?;
        match risk {
            Risk::Low => None,
            Risk::Medium => self.enter_room(view, shortest),
            Risk::Any => Some(shortest),
        }
    }

    /// Shortens a route that has no escape, until the snake could circle on a loop from its end.
    /// The snake moves into the food's room this way, and then looks for a safe route from there.
    /// `None` if the head could reach the tail first, because the route then ends outside the room.
    fn enter_room(&mut self, view: View<'_>, mut route: Vec<Pos>) -> Option<Vec<Pos>> {
        for _ in 0..MOST_STEPS_SHORT_OF_FOOD.min(route.len() - 1) {
            route.pop();
            if self.search.reaches(view, &route, Goal::Tail) {
                break;
            }
            if self.search.reaches(view, &route, Goal::Loop) {
                return Some(route);
            }
        }
        None
    }

    /// Whether `route`, which ends on a food, wins the game or leaves the escape that `risk` needs.
    pub fn accepts(&mut self, view: View<'_>, route: &[Pos], risk: Risk) -> bool {
        risk == Risk::Any
            || view.length() + 1 == view.field_cells()
            || self.search.reaches(view, route, Goal::Tail)
            || risk == Risk::Medium && self.search.reaches(view, route, Goal::Loop)
    }

    /// A step that keeps the snake alive while it has no acceptable route to food.
    pub fn waiting_step(&mut self, view: View<'_>) -> Option<Pos> {
        let empty_neighbours = |pos| {
            let around = Direction::ALL.map(|direction| view.config().adjacent(pos, direction));
            let is_empty = |&pos: &Pos| view.cell(pos) == Some(Cell::Empty);
            around.into_iter().flatten().filter(is_empty).count()
        };
        // On one step in eight, picked by Fibonacci hashing, the shortest escape is preferred to
        // the longest. Otherwise the snake could repeat the same loop for ever.
        let prefers_shortest = view.steps().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 61 == 0;
        first_steps(view).max_by_key(|&first| {
            let mut goals = [Goal::Tail, Goal::Loop].into_iter();
            let escape = goals.position(|goal| self.search.reaches(view, &[first], goal));
            // The longest escape packs the body tightly, which tends to uncover the food. If there
            // is no escape, the largest area gives the tail the most time to move away.
            let score = match escape.is_some() {
                true if prefers_shortest => usize::MAX - self.search.path_found().len(),
                true => self.search.path_found().len(),
                false => self.search.cells_reached(),
            };
            (escape.map(Reverse), score, Reverse(empty_neighbours(first)))
        })
    }
}

fn first_steps(view: View<'_>) -> impl Iterator<Item = Pos> {
    view.safe_moves()
        .filter_map(move |direction| view.config().adjacent(view.head(), direction))
}
