//! Best-first search over the board from the end of a route, allowing for the moving tail.
//!
//! A cell of the body may be entered once the tail has had time to leave it. The order of the
//! search depends on its [`Goal`]: weighted A* for a food, breadth first for the tail, and depth
//! first for a loop. Each cell is visited once, so a path that needs a later visit is missed.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::autopilot::route::{ends_on_food, full_length};
use crate::game::View;
use crate::geometry::Direction::{Down, Left, Right, Up};
use crate::geometry::Pos;
use crate::grid::Cell;
use crate::rules::{Edges, Tail};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    /// Any food. The search aims at the nearest.
    Food,
    /// The nearest cell that the snake has left by the time the head gets there. From there the
    /// head can follow the tail.
    Tail,
    /// A loop that the whole snake fits on. The search also succeeds if it comes to a cell that the
    /// snake has left.
    Loop,
}

/// The searches' buffers. Each search clears just the cells that it used, so a short search is
/// quick even on a large board.
#[derive(Clone, Default)]
pub(super) struct BoardSearch {
    /// For each cell of the snake, how far the tail must move before the cell may be entered.
    blocked_for: Vec<u32>,
    /// For each cell reached, the steps to it.
    reached_in: Vec<u32>,
    /// The last search's start, and its cells in the order reached.
    visits: Vec<Visit>,
    /// The visits still to make, with the lowest priority number first.
    open_set: BinaryHeap<Reverse<(u32, Visit)>>,
}

/// The head's arrival at a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    pos: Pos,
    /// The cell before, to which the snake cannot turn back.
    neck: Option<Pos>,
    /// The entry of `visits` that it was reached from.
    parent: u32,
    steps: u32,
    /// The foods eaten since the start. Each of them holds the tail back for a step.
    meals: u32,
}

impl Visit {
    /// The neighbours, clockwise from the neck. In this order a depth-first search follows the
    /// walls of a room, and so finds a long loop.
    fn around(&self, view: View<'_>) -> impl Iterator<Item = Pos> {
        let mut around =
            [Up, Right, Down, Left].map(|direction| view.config().adjacent(self.pos, direction));
        let back = around.iter().position(|&pos| pos == self.neck);
        around.rotate_left(back.unwrap_or(0));
        around.into_iter().flatten()
    }
}

impl BoardSearch {
    /// Whether `goal` can be reached after `route`, of which only the last cell may hold food.
    pub fn reaches(&mut self, view: View<'_>, route: &[Pos], goal: Goal) -> bool {
        if self.blocked_for.is_empty() {
            // Memory that is allocated as zeros costs nothing until it is used.
            self.blocked_for = alloc::vec![0; view.config().cells() as usize];
            self.reached_in = alloc::vec![0; view.config().cells() as usize];
        }
        let length = full_length(view) + u32::from(ends_on_food(view, route));
        let shortest_loop = length + u32::from(view.config().rules().tail() == Tail::Solid);
        let snake = route.iter().rev().copied().chain(view.body());
        let snake = snake.take(length as usize);
        for (pos, behind_head) in snake.clone().zip(0..) {
            self.blocked_for[index(view, pos)] = shortest_loop - behind_head;
        }
        let start = Visit {
            pos: route.last().copied().unwrap_or(view.head()),
            neck: snake.clone().nth(1),
            ..Visit::default()
        };
        let arrived = self.search(view, start, goal, shortest_loop);
        snake.for_each(|pos| self.blocked_for[index(view, pos)] = 0);
        for visit in &self.visits {
            self.reached_in[index(view, visit.pos)] = 0;
        }
        arrived
    }

    /// `shortest_loop` is the fewest cells that the snake can go round without hitting itself.
    fn search(&mut self, view: View<'_>, start: Visit, goal: Goal, shortest_loop: u32) -> bool {
        self.visits.clear();
        self.open_set.clear();
        self.open_set.push(Reverse((0, start)));
        let foods = view.foods().filter(|_| goal == Goal::Food);
        let food = foods.min_by_key(|&food| distance(view, start.pos, food));
        let mut pushed = 0;
        while let Some(Reverse((_, from))) = self.open_set.pop() {
            let here = index(view, from.pos);
            if self.reached_in[here] > 0 {
                continue;
            }
            self.reached_in[here] = from.steps;
            self.visits.push(from);
            let arrived = match goal {
                Goal::Food => from.meals > 0,
                Goal::Tail | Goal::Loop => from.steps > 0 && self.blocked_for[here] > 0,
            };
            if arrived {
                return true;
            }
            for pos in from.around(view) {
                let (cell, there) = (view.cell(pos), index(view, pos));
                let is_blocked = self.blocked_for[there] > from.steps - from.meals + 1;
                if cell == Some(Cell::Wall) || Some(pos) == from.neck || is_blocked {
                    continue;
                }
                match self.reached_in[there] {
                    0 => {
                        let eats = cell == Some(Cell::Food) && self.blocked_for[there] == 0;
                        let visit = Visit {
                            pos,
                            neck: Some(from.pos),
                            parent: self.visits.len() as u32 - 1,
                            steps: from.steps + 1,
                            meals: from.meals + u32::from(eats),
                        };
                        pushed += 1;
                        let to_go = food.map_or(0, |food| distance(view, pos, food));
                        let priority = match goal {
                            // Weighting the estimate by 1.5 keeps the search narrow.
                            Goal::Food => 2 * visit.steps + 3 * to_go,
                            Goal::Tail => pushed,
                            Goal::Loop => u32::MAX - pushed,
                        };
                        self.open_set.push(Reverse((priority, visit)));
                    }
                    // In a depth-first search, a neighbour that was reached before lies on the path
                    // to here, so stepping on to it closes a loop.
                    earlier
                        if goal == Goal::Loop
                            && from.steps + 1 >= earlier + shortest_loop + from.meals =>
                    {
                        return true;
                    }
                    _ => {}
                }
            }
        }
        false
    }

    /// The cells that the last search reached.
    pub fn cells_reached(&self) -> usize {
        self.visits.len()
    }

    /// The cells from the last search's start, which is left out, to its goal.
    pub fn path_found(&self) -> Vec<Pos> {
        let mut path = Vec::new();
        let mut entry = self.visits.len().saturating_sub(1);
        while entry > 0 {
            path.push(self.visits[entry].pos);
            entry = self.visits[entry].parent as usize;
        }
        path.reverse();
        path
    }
}

/// The Manhattan distance, across the edges where they wrap.
fn distance(view: View<'_>, a: Pos, b: Pos) -> u32 {
    let config = view.config();
    let along = |apart: u16, side: u16| match config.rules().edges() {
        Edges::Wrap => u32::from(apart.min(side - apart)),
        Edges::Walls => u32::from(apart),
    };
    along(a.x.abs_diff(b.x), config.width()) + along(a.y.abs_diff(b.y), config.height())
}

fn index(view: View<'_>, pos: Pos) -> usize {
    usize::from(pos.y) * usize::from(view.config().width()) + usize::from(pos.x)
}
