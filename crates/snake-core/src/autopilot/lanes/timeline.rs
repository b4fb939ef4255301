//! When each cell and each ring becomes free, as a route is extended and taken back.
//!
//! *Time* counts steps from the present, so the route's first step is at time 1. A cell's *free
//! time* is the first time at which the head may enter it, or 0 if the snake is not on it. The head
//! never enters the cell that the tail is just leaving, so a route is safe whether or not the rules
//! allow that. Each step of the route keeps an undo record, so that a depth-first search can
//! backtrack.

use alloc::vec::Vec;

use super::network::{CROSS, Lanes, Node, STAY};
use crate::autopilot::route::full_length;
use crate::game::View;

#[derive(Clone)]
pub(super) struct Timeline {
    pub lanes: Lanes,
    /// The free time of each cell.
    cell_free_time: Vec<u32>,
    /// For each ring, the latest free time of its cells.
    ring_free_time: Vec<u32>,
    /// The steps for which a cell stays closed once entered. It is the length after the next meal.
    lifetime: u32,
    /// The cells of the body, from the tail to the head.
    body: Vec<u32>,
    head: u32,
    route: Vec<UndoRecord>,
}

/// A step of the route, with the free times that it overwrote.
#[derive(Clone, Copy)]
struct UndoRecord {
    cell: u32,
    cell_free_time: u32,
    rings: [u32; 2],
    ring_free_time: [u32; 2],
}

/// Whether a body is part of a Hamiltonian cycle of the lanes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    OnCycle,
    OffCycle,
}

impl Timeline {
    pub fn new(lanes: Lanes) -> Self {
        Self {
            cell_free_time: alloc::vec![0; lanes.board_cells()],
            ring_free_time: alloc::vec![0; lanes.ring_count as usize],
            lanes,
            lifetime: 0,
            body: Vec::new(),
            head: 0,
            route: Vec::new(),
        }
    }

    /// Starts afresh from the snake in `view`. The last route must have been taken back.
    pub fn load_body(&mut self, view: View<'_>) -> Fit {
        while let Some(cell) = self.body.pop() {
            self.occupy(cell, 0);
        }
        self.lifetime = full_length(view) + 1;
        let mut fit = Fit::OnCycle;
        for (pos, free) in view.body().rev().zip(view.pending_growth() + 2..) {
            let cell = self.lanes.cell_at(pos);
            let obeys_ring_rule = |from: u32| {
                let from = &self.lanes.node(from);
                let exit = usize::from(from.next[STAY] != cell);
                from.next[exit] == cell
                    && self.earliest_meal(from, exit) == 0
                    && self.cell_free_time(cell) == 0
            };
            if !self.body.last().copied().is_none_or(obeys_ring_rule) {
                fit = Fit::OffCycle;
            }
            self.occupy(cell, free);
            self.body.push(cell);
            self.head = cell;
        }
        fit
    }

    #[inline]
    pub fn cell_free_time(&self, cell: u32) -> u32 {
        self.cell_free_time[cell as usize]
    }

    #[inline]
    pub fn ring_free_time(&self, ring: u32) -> u32 {
        self.ring_free_time[ring as usize]
    }

    /// The earliest time at which a route that takes this step may end in a meal.
    ///
    /// It is 0 if the step obeys the ring rule. Otherwise the step closes a loop, and it is the
    /// time at which the tail leaves the entered ring and so opens the loop again.
    #[inline]
    pub fn earliest_meal(&self, from: &Node, exit: usize) -> u32 {
        let ring_free_time = self.ring_free_time(self.lanes.entered_ring(from, exit));
        // A ring's free time is that of the cell that the snake entered last. So the two times are
        // equal if the snake last left the ring at the mate. They are both 0 if it is not on the
        // ring at all.
        if ring_free_time == self.cell_free_time(from.mate) {
            0
        } else {
            ring_free_time
        }
    }

    /// Whether a route that ends in a meal at `meal_time` may go on to `cell`.
    pub fn allows(&self, cell: u32, meal_time: u32) -> bool {
        let from = &self.lanes.node(self.end());
        let exit = usize::from(from.next[STAY] != cell);
        from.next[exit] == cell
            && self.cell_free_time(cell) <= self.now() + 1
            && self.earliest_meal(from, exit) <= meal_time
    }

    #[inline]
    pub fn lifetime(&self) -> u32 {
        self.lifetime
    }

    /// The cells that will be free after the next meal.
    pub fn free_cells(&self) -> u32 {
        self.lanes.cycle_length.saturating_sub(self.lifetime)
    }

    /// The cell of the body that is `index` cells from the tail.
    pub fn body_cell(&self, index: usize) -> Option<u32> {
        self.body.get(index).copied()
    }

    /// The time at the end of the route.
    #[inline]
    pub fn now(&self) -> u32 {
        self.route.len() as u32
    }

    /// Where the head is at the end of the route.
    #[inline]
    pub fn end(&self) -> u32 {
        self.route.last().map_or(self.head, |step| step.cell)
    }

    pub fn route(&self) -> impl Iterator<Item = u32> {
        self.route.iter().map(|step| step.cell)
    }

    /// Adds a step to the route.
    #[inline(always)]
    pub fn advance(&mut self, cell: u32) {
        let rings = self.lanes.rings(cell);
        self.route.push(UndoRecord {
            cell,
            cell_free_time: self.cell_free_time(cell),
            rings,
            ring_free_time: [
                self.ring_free_time[rings[STAY] as usize],
                self.ring_free_time[rings[CROSS] as usize],
            ],
        });
        self.occupy(cell, self.now() + self.lifetime);
    }

    /// Takes back the steps after `time`.
    #[inline]
    pub fn rewind(&mut self, time: u32) {
        while self.now() > time
            && let Some(step) = self.route.pop()
        {
            self.cell_free_time[step.cell as usize] = step.cell_free_time;
            for kind in [STAY, CROSS] {
                self.ring_free_time[step.rings[kind] as usize] = step.ring_free_time[kind];
            }
        }
    }

    #[inline(always)]
    fn occupy(&mut self, cell: u32, free: u32) {
        self.cell_free_time[cell as usize] = free;
        for ring in self.lanes.rings(cell) {
            self.ring_free_time[ring as usize] = free;
        }
    }
}
