//! Scores a guess by what each of its numbers would lead to.

use alloc::vec::Vec;

use crate::solver::board::{Board, Verdict};
use crate::solver::budget::{Meter, OutOfSteps};
use crate::solver::count::{Stop, Wide};
use crate::solver::grid::Index;
use crate::solver::logic::Logic;

/// What a position is worth, beyond surviving one more move, if it has one safe cell to open.
const ONE_SAFE_BONUS: f64 = 0.05;
/// The same, with two.
const TWO_SAFE_BONUS: f64 = 0.05;
/// The same, with more.
const MANY_SAFE_BONUS: f64 = 0.05;
const DEAD_SAFE: f64 = 1.0;

/// How much the second safest cell counts, against the safest, where another guess must follow.
const RUNNER_UP_WEIGHT: f64 = 0.2;

/// The most that a position can be worth.
pub fn best_outcome() -> f64 {
    1.0 + MANY_SAFE_BONUS
}

/// A copy of the board, on which to suppose things.
#[derive(Clone, Debug, Default)]
pub struct Lookahead {
    logic: Logic,
    by_risk: Vec<(f64, Index)>,
}

impl Lookahead {
    /// The chance that every cell in `supposed` is as it says, among `layouts` layouts.
    pub fn chance_of(
        &mut self,
        board: &Board,
        supposed: impl Iterator<Item = (Index, Verdict)>,
        layouts: Wide,
        meter: &mut Meter,
    ) -> Result<f64, OutOfSteps> {
        self.copy(board, meter)?;
        supposed.for_each(|(cell, verdict)| self.logic.board.settle(cell, verdict));
        self.share_of(layouts, meter)
    }

    /// The chance of surviving `cell` and the move after it, with a bonus for progress. Gives up,
    /// with a lower score, once it cannot pass `to_beat`.
    pub fn score(
        &mut self,
        board: &Board,
        cell: Index,
        safety: f64,
        layouts: Wide,
        to_beat: f64,
        meter: &mut Meter,
    ) -> Result<f64, OutOfSteps> {
        let square = board.at(cell);
        let (mut score, mut unseen) = (0.0, safety);
        for mines in 0..=square.unknown_count() {
            self.copy(board, meter)?;
            self.logic.board.open(cell, (mines - square.need) as u8);
            let chance = self.share_of(layouts, meter)?;
            if chance > 0.0 {
                score += chance * self.worth(meter)?;
                unseen -= chance;
                if unseen < 1e-4 || score + unseen * best_outcome() < to_beat {
                    break;
                }
            }
        }
        Ok(score)
    }

    fn copy(&mut self, board: &Board, meter: &mut Meter) -> Result<(), OutOfSteps> {
        meter.spend(4 * board.grid.len() as u64)?;
        self.logic.board.copy_from(board);
        Ok(())
    }

    fn share_of(&mut self, layouts: Wide, meter: &mut Meter) -> Result<f64, OutOfSteps> {
        let logic = &mut self.logic;
        match logic
            .trace(meter)
            .and_then(|()| logic.counter.count(&logic.board, meter))
        {
            Ok(count) => Ok((count / layouts).to_f64()),
            Err(Stop::Impossible(_)) => Ok(0.0),
            Err(Stop::OutOfSteps) => Err(OutOfSteps),
        }
    }

    /// What the position just counted is worth.
    fn worth(&mut self, meter: &mut Meter) -> Result<f64, OutOfSteps> {
        let Logic { board, counter, .. } = &mut self.logic;
        let proven = counter
            .proven()
            .filter(|&(_, verdict)| verdict == Verdict::Safe);
        let safe = board
            .safe_cells()
            .chain(proven.flat_map(|(group, _)| group.cells(&board.grid)));
        match safe
            .filter(|&cell| DEAD_SAFE > 0.5 || !board.is_dead(cell))
            .take(3)
            .count()
        {
            0 => {}
            1 => return Ok(1.0 + ONE_SAFE_BONUS),
            2 => return Ok(1.0 + TWO_SAFE_BONUS),
            _ => return Ok(best_outcome()),
        }

        counter.weigh(meter).map_err(|_| OutOfSteps)?;
        let interior = counter.interior_chance().unwrap_or(1.0);
        self.by_risk.clear();
        for (group, chance) in counter.chances().filter(|&(_, chance)| chance < interior) {
            self.by_risk
                .extend(group.cells(&board.grid).map(|cell| (chance, cell)));
        }
        self.by_risk.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let mut living = self
            .by_risk
            .iter()
            .filter(|&&(_, cell)| !board.is_dead(cell))
            .map(|&(chance, _)| chance);
        let lowest = living.next().unwrap_or(interior);
        Ok(if lowest == 0.0 {
            1.0 + ONE_SAFE_BONUS
        } else if lowest == 1.0 {
            // Only dead cells are left, or none.
            self.by_risk
                .first()
                .map_or(best_outcome(), |&(chance, _)| 1.0 - chance)
        } else {
            let second = living
                .next()
                .unwrap_or(if interior < 1.0 { interior } else { lowest });
            1.0 - lowest - RUNNER_UP_WEIGHT * (second - lowest)
        })
    }
}
