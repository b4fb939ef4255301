//! Finding routes to food along the lanes.

use alloc::vec::Vec;

use super::lanes::{CROSS, Node, STAY};
use super::outlook::{Outlook, STEP};
use super::timeline::Timeline;
use crate::geometry::Pos;

/// A route may be this many steps longer than the shortest one found, for a better shape.
const SLACK: u32 = 8;
/// The most steps that one sweep tries, which bounds the time of a plan on any field.
const SWEEP_STEPS: u32 = 50_000;
/// Above this many cells a field gets two sweeps, and its routes are judged by length alone.
const LARGE_FIELD: u32 = 10_000;
const UNREACHED: u32 = u32::MAX / 2;

/// Which way a sweep tries first. Each sweep reaches a cell at a given time only once, so
/// different habits find routes that go different ways round the body.
#[derive(Clone, Copy)]
struct Habit {
    aim: Aim,
    leaning: Leaning,
}

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    /// The way nearer to food, and the leaning only in a tie.
    Food,
    /// Always the leaning.
    None,
}

#[derive(Clone, Copy)]
enum Leaning {
    Level,
    Upright,
    Stay,
    Cross,
}

/// Those that aim at food come first: they find a short route, which bounds the others.
const HABITS: [Habit; 8] = {
    const fn habit(aim: Aim, leaning: Leaning) -> Habit {
        Habit { aim, leaning }
    }
    [
        habit(Aim::Food, Leaning::Level),
        habit(Aim::Food, Leaning::Upright),
        habit(Aim::Food, Leaning::Stay),
        habit(Aim::Food, Leaning::Cross),
        habit(Aim::None, Leaning::Stay),
        habit(Aim::None, Leaning::Cross),
        habit(Aim::None, Leaning::Level),
        habit(Aim::None, Leaning::Upright),
    ]
};

/// A step that a sweep has yet to try.
#[derive(Clone, Copy)]
struct Branch {
    node: u32,
    time: u32,
    /// The latest debt of the route up to here.
    debt: u32,
}

/// The search for one meal, and its buffers.
#[derive(Clone, Default)]
pub(super) struct Search {
    foods: Vec<u32>,
    /// For each cell, a lower bound on the steps to a food; 0 just on a food.
    distance: Vec<u32>,
    queue: Vec<u32>,
    /// For each cell, a bit for each time at which this sweep was there. A cell is reached only
    /// at times of one parity, and times 128 apart share a bit.
    visits: Vec<u64>,
    branches: Vec<Branch>,
    outlook: Outlook,
    /// The length of the shortest route found.
    shortest: u32,
    best: Vec<u32>,
    best_cost: u64,
}

impl Search {
    /// Forgets the last meal.
    pub fn begin(&mut self, timeline: &Timeline, foods: impl Iterator<Item = u32>) {
        self.foods.clear();
        self.foods.extend(foods);
        self.shortest = timeline.lanes.tour.saturating_sub(timeline.lifetime()) + 1;
        self.best.clear();
        self.best_cost = u64::MAX;
    }

    /// The cheapest route found; empty if there is none.
    pub fn best(&self) -> &[u32] {
        &self.best
    }

    /// Follows a Hamiltonian cycle that holds the body, which is given from its tail, to a food.
    /// This is the route that always exists. The cycle is chosen step by step, as if the tail
    /// stood still; once the free cells run out, it goes on through the body.
    pub fn follow_cycle(&mut self, timeline: &mut Timeline, mut body: impl Iterator<Item = Pos>) {
        self.measure(timeline, 0);
        let mut in_free_cells = true;
        loop {
            let from = timeline.lanes.node(timeline.end());
            let lawful = [STAY, CROSS]
                .into_iter()
                .filter(|&way| in_free_cells && timeline.debt(from, way) == 0)
                .map(|way| from.next[way])
                .filter(|&node| timeline.cell_free(node) == 0)
                .min_by_key(|&node| self.distance[node as usize]);
            in_free_cells = lawful.is_some();
            let is_open = |&node: &u32| timeline.cell_free(node) <= timeline.now() + 1;
            let through_body = || Some(timeline.lanes.node_at(body.next()?)).filter(is_open);
            let Some(node) = lawful.or_else(through_body) else {
                break;
            };
            timeline.advance(node);
            if self.distance[node as usize] == 0 {
                self.shortest = timeline.now();
                self.offer(timeline);
                break;
            }
        }
        timeline.rewind(0);
    }

    /// Looks for better routes, knowing that the tail moves.
    pub fn improve(&mut self, timeline: &mut Timeline) {
        let habits = if is_large(timeline) { 2 } else { HABITS.len() };
        let mut measured_for = None;
        for &habit in &HABITS[..habits] {
            if measured_for.replace(self.shortest) != Some(self.shortest) {
                self.measure(timeline, self.shortest + SLACK);
            }
            self.sweep(timeline, habit);
        }
    }

    /// Measures back from the foods, through the cells that a route ending by `deadline` can use.
    fn measure(&mut self, timeline: &Timeline, deadline: u32) {
        self.distance.clear();
        self.distance.resize(timeline.lanes.nodes.len(), UNREACHED);
        self.queue.clone_from(&self.foods);
        for &food in &self.foods {
            self.distance[food as usize] = 0;
        }
        let mut done = 0;
        while let Some(&node) = self.queue.get(done) {
            done += 1;
            let distance = self.distance[node as usize] + 1;
            for from in timeline.lanes.node(node).previous {
                if self.distance[from as usize] == UNREACHED
                    && timeline.cell_free(from) <= deadline.saturating_sub(distance)
                {
                    self.distance[from as usize] = distance;
                    self.queue.push(from);
                }
            }
        }
    }

    /// A depth-first search over cells and times, which offers each route that it finds.
    fn sweep(&mut self, timeline: &mut Timeline, habit: Habit) {
        self.visits.clear();
        self.visits.resize(timeline.lanes.nodes.len(), 0);
        self.branches.clear();
        self.branch_out(timeline, habit, 0);
        for _ in 0..SWEEP_STEPS {
            let Some(Branch { node, time, debt }) = self.branches.pop() else {
                break;
            };
            let is_food = self.distance[node as usize] == 0;
            if is_food && debt > time {
                continue;
            }
            timeline.rewind(time - 1);
            timeline.advance(node);
            if is_food {
                self.shortest = self.shortest.min(time);
                self.offer(timeline);
            } else {
                self.visits[node as usize] |= visit_bit(time);
                self.branch_out(timeline, habit, debt);
            }
        }
        timeline.rewind(0);
    }

    /// Stacks the ways on from the route's end, so that the habit's choice comes off first.
    #[inline]
    fn branch_out(&mut self, timeline: &Timeline, habit: Habit, debt: u32) {
        let (end, time) = (timeline.end(), timeline.now() + 1);
        let from = timeline.lanes.node(end);
        let first = self.first_way(habit, end, from);
        let ways = [1 - first, first];
        for &way in &ways[usize::from(from.mate == end)..] {
            let node = from.next[way];
            if time + self.distance[node as usize] > self.shortest + SLACK
                || self.visits[node as usize] & visit_bit(time) != 0
                || timeline.cell_free(node) > time
            {
                continue;
            }
            let debt = debt.max(timeline.debt(from, way));
            if debt <= self.shortest {
                self.branches.push(Branch { node, time, debt });
            }
        }
    }

    #[inline]
    fn first_way(&self, habit: Habit, here: u32, from: &Node) -> usize {
        let [stay, cross] = from.next.map(|node| self.distance[node as usize]);
        let staying_is_level = from.next[STAY].abs_diff(here) == 1;
        let crosses = match habit.leaning {
            _ if habit.aim == Aim::Food && stay != cross => cross < stay,
            Leaning::Level => !staying_is_level,
            Leaning::Upright => staying_is_level,
            Leaning::Stay => false,
            Leaning::Cross => true,
        };
        if crosses { CROSS } else { STAY }
    }

    fn offer(&mut self, timeline: &Timeline) {
        let cost = if is_large(timeline) {
            Some(u64::from(timeline.now()) * STEP).filter(|&cost| cost < self.best_cost)
        } else {
            self.outlook.cost(timeline, self.best_cost)
        };
        if let Some(cost) = cost {
            self.best_cost = cost;
            self.best.clear();
            self.best.extend(timeline.route());
        }
    }
}

fn is_large(timeline: &Timeline) -> bool {
    timeline.lanes.tour > LARGE_FIELD
}

#[inline]
fn visit_bit(time: u32) -> u64 {
    1 << (time / 2 % 64)
}
