//! Reshaping the tour by Pósa's rotation and extension, a randomised search for long cycles.
//!
//! A *trial* cuts the tour open beside a spare cell, which leaves a path, and then moves the ends
//! of that path. An end picks one of its neighbours:
//!
//! - If the neighbour is a spare cell, the path grows into it. This is an *extension*.
//! - If the neighbour is on the path, it is called the *pivot*, and the part of the path after it
//!   is reversed. This is a *rotation*: the path keeps its cells, but has a new end.
//!
//! ```text
//! a b c d e f    f is next to the pivot c
//! a b c f e d    after the rotation, the end is d
//! ```
//!
//! The cells from a pivot to the end also form a cycle (`c d e f` above). The trial's result is the
//! longest such cycle that passes through the snake, and through the food if that was in the gap.
//! There are two kinds of trial:
//!
//! - One starts near a spare food, and its result must include that food. The result may be shorter
//!   than the tour, as far as the [`RepairGoal`] allows.
//! - The other starts at any spare cell. Its result replaces the tour if the total `value` of its
//!   cells is at least as high. Accepting a tie moves the spare cells about, until two are side by
//!   side and can join the tour together.
//!
//! Only the gap may change. The search therefore works on a shorter *cycle*, in which one edge from
//! the tail to the head stands for the whole body. It never cuts that edge. A *move* is one
//! extension or rotation.

use alloc::vec::Vec;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::graph::{Graph, Vertex, index_of};

/// The moves of the shortest trial. Half of the trials are twice as long, a quarter four times as
/// long, and so on: most gains are local, but some need an end to cross the maze.
const SHORTEST_TRIAL: u32 = 8;
const MOST_DOUBLINGS: u32 = 7;
/// The mean number of rotations at one end of the path before the other end has its turn.
const MOVES_PER_END: usize = 4;
/// An end moves to the neighbour with the lowest penalty, after a random byte is added to each.
/// These are the penalties for a rotation, and for each step from the neighbour to the target. The
/// target is the food while the trial still needs it, and otherwise the path's other end.
const ROTATION_PENALTY: u32 = 128;
const DISTANCE_PENALTY: u32 = 48;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// A wall, or a cell of the tour between the tail and the head.
    Fixed,
    /// A cell of the cycle, or of the path during a trial.
    Used,
    Spare,
}

/// The search, and its buffers.
#[derive(Clone)]
pub(super) struct RotationSearch {
    pub random: ChaCha8Rng,
    roles: Vec<Role>,
    spares: Vec<Vertex>,
    /// The head, the gap and the tail, in that order.
    cycle: Vec<Vertex>,
    path: Vec<Vertex>,
    /// The cells that this trial added to the path.
    added: Vec<Vertex>,
    /// The longest cycle of this trial, starting anywhere. It is empty until one is found.
    longest: Vec<Vertex>,
}

/// What [`RotationSearch::improve`] should achieve.
#[derive(Clone, Copy)]
pub(super) struct RepairGoal {
    /// A food in the gap, which must stay there, or on a spare cell, which should join it.
    pub food: Vertex,
    /// The shortest gap that is acceptable as the price of taking the food in.
    pub shortest_gap: usize,
    /// How many moves to spend on all the trials together.
    pub moves: u32,
}

impl RotationSearch {
    /// The generator has a fixed seed, so that the same game is always played the same way.
    pub fn new() -> Self {
        Self {
            random: ChaCha8Rng::seed_from_u64(0),
            roles: Vec::new(),
            spares: Vec::new(),
            cycle: Vec::new(),
            path: Vec::new(),
            added: Vec::new(),
            longest: Vec::new(),
        }
    }

    /// Rewrites the gap of `tour`, which starts at the tail and has the head at index `head`.
    /// `field` lists the open cells. While the food is spare, half of the trials start from it.
    pub fn improve(
        &mut self,
        graph: &Graph,
        field: &[Vertex],
        (tour, head): (&mut Vec<Vertex>, usize),
        goal: RepairGoal,
    ) {
        self.cycle.clear();
        self.cycle.extend(&tour[head..]);
        self.cycle.push(tour[0]);
        self.roles.resize(graph.vertex_count(), Role::Fixed);
        set_roles(&mut self.roles, field, Role::Spare);
        set_roles(&mut self.roles, tour, Role::Fixed);
        set_roles(&mut self.roles, &self.cycle, Role::Used);
        self.spares.clear();
        let is_spare = |&&v: &&Vertex| self.roles[usize::from(v)] == Role::Spare;
        self.spares.extend(field.iter().filter(is_spare));

        let mut spent = 0;
        while spent < goal.moves && !self.spares.is_empty() {
            spent += 1;
            let for_food = self.role(goal.food) == Role::Spare && self.below(2) == 0;
            let (start, least) = if for_food {
                (self.spare_near(graph, goal.food), goal.shortest_gap + 2)
            } else {
                let index = self.below(self.spares.len());
                let spare = self.spares[index];
                (spare, self.cycle.len() + 1 - value(graph, spare))
            };
            let food = (for_food || self.role(goal.food) == Role::Used).then_some(goal.food);
            if self.cut_open(graph, start) {
                // Ask for at least three cells. With only the head and the tail, the two ways round
                // the cycle could not be told apart.
                spent += self.trial(graph, food, least.max(3));
                let total =
                    |cycle: &[Vertex]| cycle.iter().map(|&v| value(graph, v)).sum::<usize>();
                if !for_food
                    && !self.longest.is_empty()
                    && total(&self.longest) < total(&self.cycle)
                {
                    self.longest.clear();
                }
                self.adopt_result();
            }
        }
        tour.truncate(head);
        tour.extend(&self.cycle[..self.cycle.len() - 1]);
    }

    /// Walks at random over spare cells from `food`, until the next step would leave them.
    fn spare_near(&mut self, graph: &Graph, food: Vertex) -> Vertex {
        let (mut previous, mut here) = (food, food);
        for _ in 0..64 {
            let next = self.random_neighbour(graph, here, previous);
            match next.filter(|&next| self.role(next) == Role::Spare) {
                Some(next) => (previous, here) = (here, next),
                None => break,
            }
        }
        here
    }

    /// Makes the path: the whole cycle, cut at a neighbour of `spare`, and then `spare`.
    fn cut_open(&mut self, graph: &Graph, spare: Vertex) -> bool {
        let neighbour = self.random_neighbour(graph, spare, spare);
        let used = neighbour.filter(|&v| self.role(v) == Role::Used);
        let Some(index) = used.and_then(|v| index_of(&self.cycle, v)) else {
            return false;
        };
        // Either edge of that neighbour may be cut, unless it is the one that stands for the body.
        let cut_before = index + 1 == self.cycle.len() || index > 0 && self.below(2) == 0;
        let (front, back) = self.cycle.split_at(index + usize::from(!cut_before));
        self.path.clear();
        self.path.extend(back);
        self.path.extend(front);
        if cut_before {
            self.path.reverse();
        }
        self.added.clear();
        self.extend(spare);
        true
    }

    /// Looks for a cycle of `least` cells or more through `food`. Returns the moves made.
    fn trial(&mut self, graph: &Graph, food: Option<Vertex>, mut least: usize) -> u32 {
        let (head, tail) = (self.cycle[0], self.cycle[self.cycle.len() - 1]);
        let doublings = self.random.next_u32().trailing_zeros().min(MOST_DOUBLINGS);
        let moves = SHORTEST_TRIAL << doublings;
        self.longest.clear();
        for made in 1..=moves {
            let missing_food = food.filter(|&food| self.role(food) == Role::Spare);
            let target = missing_food.unwrap_or(self.path[0]);
            let Some(next) = self.next_cell(graph, target) else {
                self.path.reverse();
                continue;
            };
            let is_used = self.role(next) == Role::Used;
            let Some(pivot) = is_used.then(|| index_of(&self.path, next)).flatten() else {
                self.extend(next);
                continue;
            };
            let closed = &self.path[pivot..];
            let holds = |vertex| index_of(closed, vertex).is_some();
            if closed.len() >= least && holds(head) && holds(tail) && food.is_none_or(holds) {
                least = closed.len() + 1;
                self.longest.clear();
                self.longest.extend(closed);
                // A cycle that drops at most one cell of the path is good enough to stop at.
                if pivot <= 1 {
                    return made;
                }
            }
            // A rotation cuts the edge after the pivot, which must not be the body.
            if closed[..2] != [head, tail] && closed[..2] != [tail, head] {
                self.path[pivot + 1..].reverse();
            }
            if self.below(MOVES_PER_END) == 0 {
                self.path.reverse();
            }
        }
        moves
    }

    /// Picks a random neighbour of the path's end, favouring spare cells and those near `target`.
    fn next_cell(&mut self, graph: &Graph, target: Vertex) -> Option<Vertex> {
        let &[.., previous, end] = self.path.as_slice() else {
            return None;
        };
        let mut noise = self.random.next_u32().to_le_bytes().into_iter();
        let choices = graph.neighbours(end);
        let choices = choices.filter(|&v| v != previous && self.role(v) != Role::Fixed);
        choices.min_by_key(|&v| {
            let penalty = if self.role(v) == Role::Spare {
                0
            } else {
                ROTATION_PENALTY
            };
            graph.distance(v, target) * DISTANCE_PENALTY
                + penalty
                + u32::from(noise.next().unwrap_or(0))
        })
    }

    fn extend(&mut self, spare: Vertex) {
        self.roles[usize::from(spare)] = Role::Used;
        self.path.push(spare);
        self.added.push(spare);
    }

    /// Ends a trial. Its longest cycle, if it found one, becomes the cycle.
    fn adopt_result(&mut self) {
        let (head, tail) = (self.cycle[0], self.cycle[self.cycle.len() - 1]);
        let Some(index) = index_of(&self.longest, head) else {
            set_roles(&mut self.roles, &self.added, Role::Spare);
            return;
        };
        core::mem::swap(&mut self.cycle, &mut self.longest);
        self.cycle.rotate_left(index);
        if self.cycle[1] == tail {
            self.cycle[1..].reverse();
        }
        self.spares
            .retain(|&v| self.roles[usize::from(v)] == Role::Spare);
        set_roles(&mut self.roles, &self.path, Role::Spare);
        set_roles(&mut self.roles, &self.cycle, Role::Used);
        let is_dropped = |&&v: &&Vertex| self.roles[usize::from(v)] == Role::Spare;
        self.spares.extend(self.path.iter().filter(is_dropped));
    }

    fn random_neighbour(&mut self, graph: &Graph, of: Vertex, except: Vertex) -> Option<Vertex> {
        let mut noise = self.random.next_u32().to_le_bytes().into_iter();
        let choices = graph.neighbours(of);
        let choices = choices.filter(|&v| v != except && self.role(v) != Role::Fixed);
        choices.min_by_key(|_| noise.next())
    }

    fn role(&self, vertex: Vertex) -> Role {
        self.roles[usize::from(vertex)]
    }

    /// A random number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.random.next_u32()) * bound as u64) >> 32) as usize
    }
}

/// What a cell is worth to the tour. A food on a spare narrow cell is the hardest to take in, so
/// the tour keeps such cells even at the cost of two others.
fn value(graph: &Graph, vertex: Vertex) -> usize {
    if graph.is_narrow(vertex) { 3 } else { 1 }
}

fn set_roles(roles: &mut [Role], vertices: &[Vertex], role: Role) {
    for &vertex in vertices {
        roles[usize::from(vertex)] = role;
    }
}
