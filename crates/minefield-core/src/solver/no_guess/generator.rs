//! Draws layouts, and plays them through to see whether they need a guess.

use super::difficulty::{Difficulty, OneClue};
use crate::plane::Plane;
use crate::random::Random;
use crate::solver::budget::{Budget, Limits, Meter};
use crate::solver::error::{GaveUp, SolveError};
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
    /// `None` if any difficulty will do.
    pub wanted: Option<Difficulty>,
    pub logic: Logic,
    pub one_clue: OneClue,
    pub meter: Meter<'a>,
}

impl<'a> Generator<'a> {
    pub fn new(config: Config, start: Pos, mines: Plane, seed: u64, limits: Limits<'a>) -> Self {
        Self {
            config,
            start,
            mines,
            random: Random::new(seed),
            wanted: None,
            logic: Logic::default(),
            one_clue: OneClue::default(),
            meter: limits.meter(),
        }
    }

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
        self.logic
            .board
            .load_hidden(&self.config, self.meter.stop)?;
        self.one_clue.clear();
        self.open(self.logic.board.grid.index(self.start));
        Ok(())
    }

    pub fn is_wanted(&mut self) -> Result<bool, GaveUp> {
        Ok(match self.wanted {
            Some(wanted) => self.play(Difficulty::Easy, wanted)? == Some(wanted),
            None => self.play(Difficulty::Hard, Difficulty::Hard)?.is_some(),
        })
    }

    /// Plays the layout by the reasoning of `level`, and goes a level deeper whenever that is stuck.
    /// Returns the level that won, or `None` if `deepest` is stuck too.
    pub fn play(
        &mut self,
        mut level: Difficulty,
        deepest: Difficulty,
    ) -> Result<Option<Difficulty>, GaveUp> {
        self.restart()?;
        loop {
            while let Some(cell) = self.deduce_safe(level)? {
                self.open(cell);
            }
            if self.is_won() {
                return Ok(Some(level));
            }
            level = match level {
                _ if level == deepest => return Ok(None),
                Difficulty::Easy => Difficulty::Medium,
                _ => Difficulty::Hard,
            };
        }
    }

    /// A safe cell that the reasoning of `level` finds.
    pub fn deduce_safe(&mut self, level: Difficulty) -> Result<Option<Index>, GaveUp> {
        let (logic, stop) = (&mut self.logic, self.meter.stop);
        match level {
            Difficulty::Easy => stop
                .check()
                .map(|()| self.one_clue.deduce_safe(&mut logic.board)),
            Difficulty::Medium => match logic.board.deduce_safe(stop) {
                Err(SolveError::GaveUp) => Err(GaveUp),
                found => Ok(found.unwrap_or_default()),
            },
            Difficulty::Hard => match self.meter.within(DEDUCTION, |meter| logic.advance(meter)) {
                Ok(Next::Safe(cell)) => Ok(Some(cell)),
                // Less than one deduction's allowance is left of the whole budget. Rejecting this
                // layout and drawing another would favour layouts that are cheap to check, so give
                // up instead.
                Ok(Next::GaveUp) if !self.meter.has(DEDUCTION) => Err(GaveUp),
                _ => Ok(None),
            },
        }
    }

    /// Whether only mines are hidden, once no cell that is known to be safe is left to open.
    pub fn is_won(&self) -> bool {
        self.logic.board.mines_left() == self.logic.board.unknown_count().into()
    }

    pub fn open(&mut self, cell: Index) {
        let board = &mut self.logic.board;
        board.open(cell, self.mines.count_around(board.grid.pos(cell)));
        self.one_clue.push(cell);
    }
}
