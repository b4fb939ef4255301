//! Playing a maze that has no lanes, by following a long cycle and repairing it on the way.
//!
//! Most mazes have no Hamiltonian cycle, so the snake follows a *tour*: a cycle through its body
//! and as many other cells as a local search can find. The part of the tour from the head on to
//! the tail is the *gap*. It is empty of snake, so following it is safe. An open cell that the
//! tour misses is a *spare* cell.
//!
//! Before each route, [`rotation`] rewrites the gap to make it longer and to take in a food that
//! lies on a spare cell. While the gap is longer than the snake, a route may also take
//! *shortcuts*, which skip forwards along the tour. The body then still lies in the tour's order.

mod graph;
mod rotation;

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use self::graph::{Graph, Vertex, index_of};
use self::rotation::{RepairGoal, RotationSearch};
use crate::game::View;
use crate::geometry::Pos;
use crate::grid::Cell;
use crate::rules::Tail;

/// The largest board that gets a tour. A move of the search takes time in proportion to the tour,
/// and a tour pays only once the snake is long, which on a larger board takes millions of steps.
const MOST_CELLS: u32 = 1 << 14;

/// The moves that the search may make for a new tour, after a meal, and on each later step while no
/// food is in the gap.
const MOVES_FOR_NEW_TOUR: u32 = 10_000;
const MOVES_PER_MEAL: u32 = 2_000;
const MOVES_PER_WAIT: u32 = 100;

/// The planner for one game in a maze.
#[derive(Clone)]
pub(super) struct TourPlanner {
    graph: Graph,
    /// The open cells.
    field: Vec<Vertex>,
    /// The tour, starting at the tail. It is empty while there is none.
    tour: Vec<Vertex>,
    search: RotationSearch,
}

#[cfg(feature = "serde")]
impl TourPlanner {
    /// The planner whose [`cells`](Self::cells) and [`draws`](Self::draws) these are.
    pub fn resume(view: View<'_>, cells: &[Pos], draws: u64) -> Option<Self> {
        let mut planner = Self::new(view)?;
        planner.tour = cells.iter().map(|&pos| planner.graph.vertex(pos)).collect();
        planner.search.random.set_word_pos(draws.into());
        Some(planner)
    }

    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.tour.iter().map(|&vertex| self.graph.pos(vertex))
    }

    /// The words that the search has read from its generator.
    pub fn draws(&self) -> u64 {
        self.search.random.get_word_pos() as u64
    }
}

impl TourPlanner {
    /// `None` if the board is too large.
    pub fn new(view: View<'_>) -> Option<Self> {
        let graph = (view.config().cells() <= MOST_CELLS).then(|| Graph::new(view))?;
        let open = view.config().positions();
        let open = open.filter(|&pos| view.cell(pos) != Some(Cell::Wall));
        Some(Self {
            field: open.map(|pos| graph.vertex(pos)).collect(),
            graph,
            tour: Vec::new(),
            search: RotationSearch::new(),
        })
    }

    /// The number of cells in the tour.
    pub fn lap(&self) -> u64 {
        self.tour.len() as u64
    }

    /// The cells to enter next: a route to a food in the gap, or else one step along the tour.
    /// `None` if there is no tour through the body. `hunger` is the steps spent on this meal.
    pub fn plan(&mut self, view: View<'_>, hunger: u64) -> Option<Vec<Pos>> {
        let (head, moves) = match self.find_body(view) {
            Some(head) if hunger == 0 => (head, MOVES_PER_MEAL),
            Some(head) => (head, MOVES_PER_WAIT),
            None => (self.start_tour(view)?, MOVES_FOR_NEW_TOUR),
        };
        if let Some(goal) = self.repair_goal(view, head, hunger, moves) {
            let tour = (&mut self.tour, head);
            self.search.improve(&self.graph, &self.field, tour, goal);
        }
        let route = match self.first_food(view, head) {
            Some(food) => self.shortest_route(head, food, view.length() as usize),
            None => vec![self.tour[(head + 1) % self.tour.len()]],
        };
        Some(route.into_iter().map(|v| self.graph.pos(v)).collect())
    }

    /// Turns the tour to start at the tail, and returns the index of the head. `None` if the body
    /// does not lie on the tour in order.
    fn find_body(&mut self, view: View<'_>) -> Option<usize> {
        let mut body = view.body().rev().map(|pos| self.graph.vertex(pos));
        let tail = index_of(&self.tour, body.next()?)?;
        self.tour.rotate_left(tail);
        let mut rest = self.tour.iter().enumerate();
        body.try_fold(0, |_, segment| Some(rest.find(|&(_, &v)| v == segment)?.0))
    }

    /// Makes a first tour of the body and a shortest path from the head to the tail, by a
    /// breadth-first search. Returns the index of the head.
    fn start_tour(&mut self, view: View<'_>) -> Option<usize> {
        self.tour.clear();
        if view.length() < 2 || view.pending_growth() > 0 {
            return None;
        }
        let body = view.body().rev().map(|pos| self.graph.vertex(pos));
        let (tail, head) = (body.clone().next()?, self.graph.vertex(view.head()));
        let mut towards_tail = vec![None; self.graph.vertex_count()];
        let mut queue = VecDeque::from([tail]);
        while let Some(from) = queue.pop_front() {
            for next in self.graph.neighbours(from) {
                if next == head && from != tail {
                    let gap = core::iter::successors(Some(from), |&v| towards_tail[usize::from(v)]);
                    self.tour.extend(body.chain(gap.take_while(|&v| v != tail)));
                    return Some(view.length() as usize - 1);
                }
                let is_free = view.cell(self.graph.pos(next));
                let is_free = matches!(is_free, Some(Cell::Empty | Cell::Food));
                if is_free && towards_tail[usize::from(next)].is_none() {
                    towards_tail[usize::from(next)] = Some(from);
                    queue.push_back(next);
                }
            }
        }
        None
    }

    /// What to ask of the search. `None` if the chosen food is on the tour between the tail and the
    /// head, where a shortcut skipped it. It will be in the gap once the tail has passed.
    fn repair_goal(
        &mut self,
        view: View<'_>,
        head: usize,
        hunger: u64,
        moves: u32,
    ) -> Option<RepairGoal> {
        let gap = self.tour.len() - head - 1;
        if let Some(index) = self.first_food(view, head) {
            return Some(RepairGoal {
                food: self.tour[index],
                shortest_gap: gap,
                moves,
            });
        }
        let food = view.foods().nth(self.search.below(view.foods().len()))?;
        let food = self.graph.vertex(food);
        if index_of(&self.tour, food).is_some() {
            return None;
        }
        // A tour through the food may be shorter than the present one. During the first lap without
        // a meal, no shorter tour is accepted. During the second, the accepted loss grows
        // quadratically, until only the room to eat is left.
        let lap = self.lap();
        let loss = match hunger.checked_sub(lap) {
            None => 0,
            Some(overdue) => 2 + (gap as u64 * overdue / lap * overdue / lap) as usize,
        };
        let room_to_eat = 1 + usize::from(view.config().rules().tail() == Tail::Solid);
        Some(RepairGoal {
            food,
            shortest_gap: gap.saturating_sub(loss).max(room_to_eat),
            moves,
        })
    }

    /// The index in the tour of the first food in the gap.
    fn first_food(&self, view: View<'_>, head: usize) -> Option<usize> {
        let is_food =
            |&index: &usize| view.cell(self.graph.pos(self.tour[index])) == Some(Cell::Food);
        (head + 1..self.tour.len()).find(is_food)
    }

    /// The shortest route between two indices of the tour that only ever moves forwards along it,
    /// by dynamic programming. A shortcut must leave a gap longer than the snake's `length`.
    fn shortest_route(&self, head: usize, food: usize, length: usize) -> Vec<Vertex> {
        // For each vertex reached: the steps to it, and the vertex before it.
        let mut reached: Vec<Option<(usize, Vertex)>> = vec![None; self.graph.vertex_count()];
        reached[usize::from(self.tour[head])] = Some((0, self.tour[head]));
        for index in head + 1..=food {
            let (here, before) = (self.tour[index], self.tour[index - 1]);
            let arrivals = self.graph.neighbours(here).filter_map(|from| {
                let steps = reached[usize::from(from)]?.0 + 1;
                // The tail frees at least one cell of the tour with each step.
                let gap = self.tour.len() - index - 1 + steps;
                (from == before || gap > length + 2).then_some((steps, from))
            });
            reached[usize::from(here)] = arrivals.min();
        }
        let before = |&v: &Vertex| Some(reached[usize::from(v)]?.1);
        let back = core::iter::successors(Some(self.tour[food]), before);
        let mut route: Vec<Vertex> = back.take_while(|&v| v != self.tour[head]).collect();
        route.reverse();
        route
    }
}
