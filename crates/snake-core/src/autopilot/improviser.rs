//! Play with no guarantee, for where the lanes give none: eat only if the tail stays in reach.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::full_length;
use crate::game::View;
use crate::geometry::{Direction, Pos};
use crate::grid::Cell;
use crate::rules::Tail;

/// Buffers for searches over the board. Both grids are blank between calls, so that a short
/// search costs only its own size.
#[derive(Clone, Default)]
pub(super) struct Improviser {
    /// For each cell of the snake, how far the tail must move before the cell may be entered.
    blocked_for: Vec<u32>,
    reached: Vec<bool>,
    /// The last search's cells, in the order reached.
    found: Vec<Found>,
}

#[derive(Clone, Copy)]
struct Found {
    pos: Pos,
    /// The entry of `found` that it was reached from.
    parent: u32,
    /// The steps to here that moved the tail: those that did not eat.
    tail_moves: u32,
}

#[derive(Clone, Copy)]
enum Goal {
    Food,
    /// A cell that the snake has left by the time the head gets there. From there the head can
    /// follow the tail.
    Trail,
}

impl Improviser {
    /// The shortest safe route to a nearest food, among those with different first steps.
    pub fn route_to_food(&mut self, view: View<'_>) -> Option<Vec<Pos>> {
        let mut routes: Vec<Vec<Pos>> = first_steps(view)
            .filter_map(|first| {
                let mut route = alloc::vec![first];
                if view.cell(first) != Some(Cell::Food) {
                    self.explore(view, &route, Goal::Food)?;
                    route.extend(self.way_found());
                }
                Some(route)
            })
            .collect();
        routes.sort_by_key(Vec::len);
        routes.into_iter().find(|route| self.survives(view, route))
    }

    /// Whether the snake has won, or can reach its tail, at the end of `route`.
    pub fn survives(&mut self, view: View<'_>, route: &[Pos]) -> bool {
        let wins = view.length() + 1 == view.field_cells() && ends_on_food(view, route);
        wins || self.explore(view, route, Goal::Trail).is_some()
    }

    /// One step that waits for a better moment.
    pub fn bide_time(&mut self, view: View<'_>) -> Option<Pos> {
        let room = |pos| {
            let around = Direction::ALL.map(|way| view.config().adjacent(pos, way));
            let is_empty = |&pos: &Pos| view.cell(pos) == Some(Cell::Empty);
            around.into_iter().flatten().filter(is_empty).count()
        };
        // Now and then the preference turns round, or the snake would go round one loop for ever.
        let is_contrary = view.steps().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 61 == 0;
        first_steps(view).max_by_key(|&first| {
            let escapes = self.survives(view, &[first]);
            // With the tail in reach, the long way to it packs the body and frees the food.
            // Without, the most room gives the tail the most time.
            let reach = if escapes {
                self.way_found().len()
            } else {
                self.found.len()
            };
            let reach = if escapes && is_contrary {
                !reach
            } else {
                reach
            };
            (escapes, reach, Reverse(room(first)))
        })
    }

    /// Searches breadth first from the end of `route`, of which only the last cell may hold food.
    /// On success the goal is the last of `found`.
    fn explore(&mut self, view: View<'_>, route: &[Pos], goal: Goal) -> Option<()> {
        let config = view.config();
        let index =
            |pos: Pos| usize::from(pos.y) * usize::from(config.width()) + usize::from(pos.x);
        self.blocked_for.resize(config.cells() as usize, 0);
        self.reached.resize(config.cells() as usize, false);

        let length = full_length(view) + u32::from(ends_on_food(view, route));
        let snake = route.iter().rev().copied().chain(view.body());
        let snake = snake.take(length as usize);
        let solid = u32::from(config.rules().tail() == Tail::Solid);
        for (pos, behind_head) in snake.clone().zip(0..) {
            self.blocked_for[index(pos)] = length - behind_head + solid;
        }
        let (head, neck) = (snake.clone().next()?, snake.clone().nth(1));
        self.found.clear();
        self.found.push(Found {
            pos: head,
            parent: 0,
            tail_moves: 0,
        });

        let mut parent = 0;
        let result = 'search: loop {
            let Some(&from) = self.found.get(parent as usize) else {
                break None;
            };
            let around = Direction::ALL.map(|way| config.adjacent(from.pos, way));
            for pos in around.into_iter().flatten() {
                let (cell, blocked_for) = (view.cell(pos), self.blocked_for[index(pos)]);
                let turns_back = match parent {
                    0 => Some(pos) == neck,
                    _ => length > 1 && pos == self.found[from.parent as usize].pos,
                };
                if cell == Some(Cell::Wall)
                    || self.reached[index(pos)]
                    || blocked_for > from.tail_moves + 1
                    || turns_back
                {
                    continue;
                }
                let eats = cell == Some(Cell::Food) && blocked_for == 0;
                let tail_moves = from.tail_moves + u32::from(!eats);
                self.reached[index(pos)] = true;
                self.found.push(Found {
                    pos,
                    parent,
                    tail_moves,
                });
                let arrived = match goal {
                    Goal::Food => eats,
                    Goal::Trail => blocked_for > 0,
                };
                if arrived {
                    break 'search Some(());
                }
            }
            parent += 1;
        };
        snake.for_each(|pos| self.blocked_for[index(pos)] = 0);
        for found in &self.found {
            self.reached[index(found.pos)] = false;
        }
        result
    }

    /// The cells from the last search's start, which is left out, to its goal.
    fn way_found(&self) -> Vec<Pos> {
        let mut way = Vec::new();
        let mut entry = self.found.len().saturating_sub(1);
        while entry > 0 {
            way.push(self.found[entry].pos);
            entry = self.found[entry].parent as usize;
        }
        way.reverse();
        way
    }
}

fn first_steps(view: View<'_>) -> impl Iterator<Item = Pos> {
    view.safe_moves()
        .filter_map(move |way| view.config().adjacent(view.head(), way))
}

fn ends_on_food(view: View<'_>, route: &[Pos]) -> bool {
    route.last().and_then(|&pos| view.cell(pos)) == Some(Cell::Food)
}
