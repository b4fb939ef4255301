//! Runs the solver's three kinds of deduction, cheapest first.
//!
//! 1. Constraint propagation, by the one-clue and two-clue rules of [`board`](super::board).
//! 2. Compiling the frontier to a decision diagram, which proves whatever the clues prove together.
//! 3. Counting the diagram's layouts against the mine total, which gives every cell's chance and
//!    proves the rest. [`count`](super::count) describes these two.
//!
//! [`Logic::advance`] stops at the first safe cell, which suits playing a game. [`Logic::solve`]
//! finds every certain cell and every chance, which suits analysing a position.

use alloc::vec::Vec;

use super::Impossible;
use super::board::{Board, Content, Kind};
use super::budget::Meter;
use super::count::{Counter, Wide, content};
use super::error::{GaveUp, SolveError};
use super::grid::Index;
use super::stop::StopFlag;

/// The result of [`Logic::advance`].
#[derive(Clone, Copy, Debug)]
pub(super) enum Next {
    /// This cell is safe, and not yet open.
    Safe(Index),
    /// No cell is certainly safe. This many layouts fit, and the counter holds the chances.
    Guess(Wide),
    GaveUp,
    /// Every hidden cell is a mine.
    Done,
}

/// The chance of a mine in each unknown cell.
#[derive(Clone, Debug, Default)]
pub(super) struct Chances {
    /// The unknown cells that touch a clue, in reading order, each with its chance.
    pub frontier: Vec<(Index, f64)>,
    /// The chance in every other unknown cell. It is 1 if there is no such cell, so that it is
    /// never taken for the lowest chance.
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

/// A board, and the working memory for deducing from it.
#[derive(Clone, Debug, Default)]
pub(super) struct Logic {
    pub board: Board,
    pub counter: Counter,
    /// The clues that the counter was last given.
    clues: Vec<Index>,
}

impl Logic {
    /// Deduces until there is a safe cell to open, or nothing more is certain.
    pub fn advance(&mut self, meter: &mut Meter) -> Result<Next, Impossible> {
        match self.try_advance(meter) {
            Ok(next) => Ok(next),
            Err(SolveError::GaveUp) => Ok(Next::GaveUp),
            Err(SolveError::Impossible(cause)) => Err(cause),
        }
    }

    fn try_advance(&mut self, meter: &mut Meter) -> Result<Next, SolveError> {
        loop {
            if let Some(cell) = self.board.deduce_safe(meter.stop)? {
                return Ok(Next::Safe(cell));
            }
            let unknown = self.board.unknown_count();
            if self.board.mines_left() == unknown.into() {
                return Ok(Next::Done);
            }
            let compiled = self.settle_changed(meter)?;
            if self.board.unknown_count() < unknown {
                continue;
            }
            // The changed components proved nothing. Counting needs the whole frontier, so compile
            // it, unless those components were all of it.
            let changed = self.clues.len();
            self.board.frontier(&mut self.clues, meter.stop)?;
            if !compiled {
                return Err(SolveError::GaveUp);
            }
            if self.clues.len() > changed {
                self.counter.compile(&self.board, &self.clues, meter)?;
            }
            let layouts = self.count_with_chances(meter)?;
            self.settle_by_chances(meter.stop)?;
            if self.board.unknown_count() == unknown {
                return Ok(Next::Guess(layouts));
            }
        }
    }

    /// Compiles only the components of the frontier that have changed, and settles what they prove.
    /// Returns whether the budget was enough for them all. Compiling the whole frontier after each
    /// move would make a game on a huge board take quadratic time.
    pub fn settle_changed(&mut self, meter: &mut Meter) -> Result<bool, SolveError> {
        self.board.changed_frontier(&mut self.clues, meter.stop)?;
        let compiled = SolveError::finished(self.counter.compile(&self.board, &self.clues, meter))?;
        self.settle_proven(meter.stop)?;
        Ok(compiled)
    }

    /// Settles every certain cell and computes the chances. Returns false if the budget ran out, in
    /// which case only some of the certain cells are settled.
    pub fn solve(&mut self, meter: &mut Meter) -> Result<bool, Impossible> {
        // Clear the previous board's diagram, or its proofs would be used if the work stopped
        // before a new one was built.
        self.counter.forget();
        let complete = if SolveError::finished(
            self.compile(meter)
                .and_then(|()| self.count_with_chances(meter)),
        )? {
            self.settle_by_chances(meter.stop).is_ok()
        } else {
            _ = self.settle_proven(meter.stop);
            false
        };
        if !(0..=self.board.unknown_count().into()).contains(&self.board.mines_left()) {
            return Err(Impossible::Total);
        }
        Ok(complete)
    }

    /// Propagates, and then compiles the whole frontier that is left.
    pub fn compile(&mut self, meter: &mut Meter) -> Result<(), SolveError> {
        self.board.deduce_all(meter.stop)?;
        self.board.frontier(&mut self.clues, meter.stop)?;
        self.counter.compile(&self.board, &self.clues, meter)
    }

    /// The chances that the counter last computed, for each cell.
    pub fn chances(&self, stop: StopFlag) -> Result<Chances, GaveUp> {
        let mut frontier = Vec::with_capacity(2 * self.clues.len());
        for (group, chance) in self.counter.chances() {
            stop.check()?;
            frontier.extend(group.cells(&self.board.grid).map(|cell| (cell, chance)));
        }
        frontier.sort_unstable_by_key(|&(cell, _)| cell);
        Ok(Chances {
            frontier,
            interior: self.counter.interior_chance().unwrap_or(1.0),
        })
    }

    fn count_with_chances(&mut self, meter: &mut Meter) -> Result<Wide, SolveError> {
        let layouts = self.counter.count(&self.board, meter)?;
        self.counter.find_chances(meter)?;
        Ok(layouts)
    }

    /// Settles the cells that the compiled clues prove without the mine total.
    fn settle_proven(&mut self, stop: StopFlag) -> Result<(), GaveUp> {
        for (group, content) in self.counter.proven() {
            stop.check()?;
            group
                .cells(&self.board.grid)
                .for_each(|cell| self.board.settle(cell, content));
        }
        Ok(())
    }

    /// Settles the cells whose chance is 0 or 1.
    pub fn settle_by_chances(&mut self, stop: StopFlag) -> Result<(), GaveUp> {
        for (group, chance) in self.counter.chances() {
            stop.check()?;
            if let Some(content) = content(chance) {
                group
                    .cells(&self.board.grid)
                    .for_each(|cell| self.board.settle(cell, content));
            }
        }
        if let Some(content) = self.counter.interior_chance().and_then(content) {
            self.settle_interior(content, stop)?;
        }
        Ok(())
    }

    fn settle_interior(&mut self, content: Content, stop: StopFlag) -> Result<(), GaveUp> {
        for cell in 0..self.board.grid.len() as Index {
            stop.check()?;
            if self.board.kind(cell) == Kind::Unknown && !self.board.touches_clue(cell) {
                self.board.settle(cell, content);
            }
        }
        Ok(())
    }
}
