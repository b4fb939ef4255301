//! Draws layouts, and plays them through to see whether they need a guess.

use crate::plane::Plane;
use crate::random::Random;
use crate::solver::board::Board;
use crate::solver::budget::{Budget, Meter};
use crate::solver::error::GaveUp;
use crate::solver::grid::Index;
use crate::solver::logic::{Logic, Next};
use crate::{Config, Pos, placement};

/// The steps charged for each cell when a layout is played through.
pub const STEPS_PER_CELL: u64 = 12;
/// A fixed charge for each play-through, so that the search also gives up promptly on a tiny board.
const STEPS_PER_GAME: u64 = 40_000;

/// The most that finding one safe cell may cost. A layout that needs more is rejected. This is well
/// under the bot's own limit, so that the bot can solve any layout that is accepted.
const DEDUCTION: Budget = Budget::new(200_000_000);

/// The candidate layout, and the solver that plays it.
pub struct Generator<'a> {
    pub config: Config,
    pub start: Pos,
    pub mines: Plane,
    pub random: Random,
    pub logic: Logic,
    pub meter: Meter<'a>,
}

impl Generator<'_> {
    /// Replaces the layout with a fresh random one.
    pub fn draw(&mut self) -> Result<(), GaveUp> {
        self.meter.stop.check()?;
        placement::lay(&mut self.mines, &self.config, &mut self.random, self.start);
        Ok(())
    }

    /// Starts a new play-through of the current layout, with only the start open.
    pub fn restart(&mut self) -> Result<(), GaveUp> {
        self.meter
            .spend(STEPS_PER_GAME + u64::from(self.config.cells()) * STEPS_PER_CELL)?;
        let board = &mut self.logic.board;
        board.load_hidden(&self.config, self.meter.stop)?;
        open(board, &self.mines, board.grid.index(self.start));
        Ok(())
    }

    pub fn is_solvable(&mut self) -> Result<bool, GaveUp> {
        self.restart()?;
        loop {
            match self
                .meter
                .within(DEDUCTION, |meter| self.logic.advance(meter))
            {
                Ok(Next::Safe(cell)) => open(&mut self.logic.board, &self.mines, cell),
                Ok(Next::Done) => return Ok(true),
                // Less than one deduction's allowance is left of the whole budget. Rejecting this
                // layout and drawing another would favour layouts that are cheap to check, so give
                // up instead.
                Ok(Next::GaveUp) if !self.meter.has(DEDUCTION) => return Err(GaveUp),
                _ => return Ok(false),
            }
        }
    }
}

pub fn open(board: &mut Board, mines: &Plane, cell: Index) {
    board.open(cell, mines.count_around(board.grid.pos(cell)));
}
