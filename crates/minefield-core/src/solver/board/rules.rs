//! Constraint propagation: applies two local rules from worklists until neither proves anything
//! more.
//!
//! Let `A` and `B` be the unknown neighbours of two clues.
//!
//! - **The one-clue rule.** If `need(A) = 0`, all of `A` are safe. If `need(A) = |A|`, all are
//!   mines.
//! - **The two-clue rule.** If `need(A) − need(B) = |A ∖ B|`, then `A ∖ B` are mines and `B ∖ A`
//!   are safe. The 1-1 and 1-2 patterns are cases of it.
//!
//! Together they find every certain cell that follows from any two clues. They report a
//! contradiction only when a clue's need is below 0 or above its number of unknown neighbours.
//!
//! The order in which the rules are tried decides which clue a no-guess board is repaired at. It
//! must not change, since a seed gives the same board for ever.

use super::{Board, Content, Stage};
use crate::plane::ones;
use crate::solver::Impossible;
use crate::solver::error::SolveError;
use crate::solver::grid::{CENTRE, Index, Patch, patch};
use crate::solver::stop::StopFlag;

/// What a clue and one `other` prove together. The patches are around the first clue.
pub(in crate::solver) struct PairProof {
    pub other: Index,
    pub safe: Patch,
    pub mines: Patch,
}

impl Board {
    /// Propagates until there is a safe cell to open, and returns it. `None` if the rules find
    /// none.
    pub fn deduce_safe(&mut self, stop: StopFlag) -> Result<Option<Index>, SolveError> {
        loop {
            stop.check()?;
            if let Some(cell) = self.peek_safe() {
                return Ok(Some(cell));
            }
            if !self.deduce_once()? {
                return Ok(None);
            }
        }
    }

    /// Propagates until the rules prove nothing more.
    pub fn deduce_all(&mut self, stop: StopFlag) -> Result<(), SolveError> {
        while self.deduce_once()? {
            stop.check()?;
        }
        Ok(())
    }

    /// Applies a rule to one clue from the worklists. Returns false if they are empty.
    fn deduce_once(&mut self) -> Result<bool, Impossible> {
        if let Some(clue) = self.dequeue(Stage::OneClue) {
            let info = self.at(clue);
            if info.need < 0 || info.need > info.unknown_count() {
                return Err(Impossible::Clue(self.grid.pos(clue)));
            }
            match self.one_clue_proof(clue) {
                Some(content) => self
                    .unknown_neighbours(clue)
                    .for_each(|cell| self.settle(cell, content)),
                None => self.enqueue(Stage::TwoClues, clue),
            }
        } else if let Some(clue) = self.dequeue(Stage::TwoClues) {
            if self.at(clue).unknown != 0 {
                self.apply_two_clues(clue);
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn apply_two_clues(&mut self, clue: Index) {
        let Some(proof) = self.two_clue_proofs(clue).next() else {
            self.enqueue(Stage::Changed, clue);
            self.enqueue(Stage::Frontier, clue);
            return;
        };
        for (cells, content) in [(proof.safe, Content::Safe), (proof.mines, Content::Mine)] {
            ones(cells).for_each(|bit| self.settle(self.grid.in_patch(clue, bit), content));
        }
        // Try this clue again: it may prove more with another partner, even if its own neighbours
        // did not change.
        self.enqueue(Stage::TwoClues, clue);
    }

    /// The one-clue rule: what all the unknown neighbours of `clue` hold, if it proves that.
    pub fn one_clue_proof(&self, clue: Index) -> Option<Content> {
        let info = self.at(clue);
        match info.need {
            0 => Some(Content::Safe),
            need => (need == info.unknown_count()).then_some(Content::Mine),
        }
    }

    /// The two-clue rule: what `clue` proves with each clue that shares an unknown cell with it.
    pub fn two_clue_proofs(&self, clue: Index) -> impl Iterator<Item = PairProof> {
        let info = self.at(clue);
        let cells = patch(CENTRE, info.unknown);
        self.clues_touching(clue, cells)
            .filter_map(move |(other, other_cells)| {
                let other_info = self.at(other);
                let (own, others) = (cells & !other_cells, other_cells & !cells);
                let shared = (cells & other_cells).count_ones() as i8;
                let surplus = info.need - other_info.need;
                let (safe, mines) = if surplus == info.unknown_count() - shared {
                    (others, own)
                } else if -surplus == other_info.unknown_count() - shared {
                    (own, others)
                } else {
                    return None;
                };
                (safe | mines != 0).then_some(PairProof { other, safe, mines })
            })
    }
}
