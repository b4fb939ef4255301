//! Every kind of deduction, cheapest first.

use alloc::vec::Vec;

use super::Impossible;
use super::board::{Board, Kind, Verdict};
use super::budget::Meter;
use super::count::{Counter, Stop, Wide, verdict};
use super::grid::Index;

/// Where logic has led.
#[derive(Clone, Copy, Debug)]
pub(super) enum Next {
    Safe(Index),
    /// Nothing is certain. The counter holds the chances, over this many layouts.
    Guess(Wide),
    OutOfSteps,
    /// Every hidden cell is a mine.
    Done,
}

/// The chance of a mine in each unknown cell.
#[derive(Clone, Debug, Default)]
pub(super) struct Chances {
    /// In reading order.
    pub frontier: Vec<(Index, f64)>,
    pub interior: f64,
}

impl Chances {
    pub fn on_frontier(&self, cell: Index) -> Option<f64> {
        let place = self
            .frontier
            .binary_search_by_key(&cell, |&(cell, _)| cell)
            .ok()?;
        Some(self.frontier[place].1)
    }

    pub fn of(&self, cell: Index) -> f64 {
        self.on_frontier(cell).unwrap_or(self.interior)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Logic {
    pub board: Board,
    pub counter: Counter,
    clues: Vec<Index>,
}

impl Logic {
    /// Deduces until a safe cell waits to be opened, or nothing more is certain.
    pub fn advance(&mut self, meter: &mut Meter) -> Result<Next, Impossible> {
        loop {
            if let Some(cell) = self.board.deduce_safe()? {
                return Ok(Next::Safe(cell));
            }
            let unknown = self.board.unknown_count();
            if self.board.mines_left() == unknown.into() {
                return Ok(Next::Done);
            }
            // Looking only at what has changed keeps a huge board from going quadratic.
            self.board.changed_frontier(&mut self.clues);
            let traced = Stop::finished(self.counter.trace(&self.board, &self.clues, meter))?;
            self.settle_proven();
            if self.board.unknown_count() < unknown {
                continue;
            }
            let changed = self.clues.len();
            self.board.frontier(&mut self.clues);
            if !traced
                || (self.clues.len() > changed
                    && !Stop::finished(self.counter.trace(&self.board, &self.clues, meter))?)
            {
                return Ok(Next::OutOfSteps);
            }
            let layouts = match self.count_and_weigh(meter) {
                Ok(layouts) => layouts,
                Err(Stop::OutOfSteps) => return Ok(Next::OutOfSteps),
                Err(Stop::Impossible(cause)) => return Err(cause),
            };
            self.settle_weighed();
            if self.board.unknown_count() == unknown {
                return Ok(Next::Guess(layouts));
            }
        }
    }

    /// Settles every certain cell, and says whether the budget reached to the chances.
    pub fn exhaust(&mut self, meter: &mut Meter) -> Result<bool, Impossible> {
        let complete =
            Stop::finished(self.trace(meter).and_then(|()| self.count_and_weigh(meter)))?;
        if complete {
            self.settle_weighed();
        } else {
            self.settle_proven();
        }
        if !(0..=self.board.unknown_count().into()).contains(&self.board.mines_left()) {
            return Err(Impossible::Total);
        }
        Ok(complete)
    }

    /// Applies the rules of one and two clues, and traces all that they leave.
    pub fn trace(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        self.board.deduce_all()?;
        self.board.frontier(&mut self.clues);
        self.counter.trace(&self.board, &self.clues, meter)
    }

    /// What the counter last weighed.
    pub fn chances(&self) -> Chances {
        let mut frontier = Vec::with_capacity(2 * self.clues.len());
        for (group, chance) in self.counter.chances() {
            frontier.extend(group.cells(&self.board.grid).map(|cell| (cell, chance)));
        }
        frontier.sort_unstable_by_key(|&(cell, _)| cell);
        Chances {
            frontier,
            interior: self.counter.interior_chance().unwrap_or(1.0),
        }
    }

    fn count_and_weigh(&mut self, meter: &mut Meter) -> Result<Wide, Stop> {
        let layouts = self.counter.count(&self.board, meter)?;
        self.counter.weigh(meter)?;
        Ok(layouts)
    }

    fn settle_proven(&mut self) {
        for (group, verdict) in self.counter.proven() {
            group
                .cells(&self.board.grid)
                .for_each(|cell| self.board.settle(cell, verdict));
        }
    }

    pub fn settle_weighed(&mut self) {
        for (group, chance) in self.counter.chances() {
            if let Some(verdict) = verdict(chance) {
                group
                    .cells(&self.board.grid)
                    .for_each(|cell| self.board.settle(cell, verdict));
            }
        }
        if let Some(verdict) = self.counter.interior_chance().and_then(verdict) {
            self.settle_interior(verdict);
        }
    }

    fn settle_interior(&mut self, verdict: Verdict) {
        for cell in 0..self.board.grid.len() as Index {
            if self.board.kind(cell) == Kind::Unknown && !self.board.touches_clue(cell) {
                self.board.settle(cell, verdict);
            }
        }
    }
}
