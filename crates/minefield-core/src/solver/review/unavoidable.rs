//! Finds the guesses whose risk nothing elsewhere can change.
//!
//! A set of unknown cells is *sealed* if all layouts agree on how many of its mines there are, and on
//! how many touch each cell outside it that could show a number. Nothing learnt outside such a set
//! says anything about the inside.
//!
//! The search grows the smallest such set around the guess. It supposes each cell of the set to be a
//! mine in turn, and sees how the other chances shift. A cell joins the set if its chance shifts, or
//! if the number that it would show does. That finds them all, because a sum of cells is the same in
//! every layout exactly if its covariance with each of them is 0. The search fails when a cell from
//! elsewhere would have to join, or when the shifts do not add up to 0.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use crate::solver::board::{Board, Content, Kind};
use crate::solver::budget::Meter;
use crate::solver::grid::{CENTRE, Index};
use crate::solver::logic::{Chances, Logic};

/// A smaller shift in a chance comes from rounding.
const ROUNDING: f64 = 1e-9;

/// Whether `cell` lies in a sealed set. It says no if the budget runs out. `board` must have every
/// certain cell settled, and `trial` is working memory.
pub fn is_unavoidable(
    board: &Board,
    chances: &Chances,
    cell: Index,
    trial: &mut Logic,
    meter: &mut Meter,
) -> bool {
    let linked = linked_cells(board, cell);
    let (mut inside, mut pending) = (BTreeSet::from([cell]), Vec::from([cell]));
    while let Some(mine) = pending.pop() {
        let Some(supposed) = chances_with_mine(board, mine, trial, meter) else {
            return false;
        };
        let (mut total, mut numbers) = (0.0, BTreeMap::<Index, f64>::new());
        for &other in &linked {
            let shift = match trial.board.kind(other) {
                Kind::Unknown => supposed.of(other),
                kind => f64::from(kind == Kind::Mine),
            } - chances.of(other);
            if shift.abs() > ROUNDING {
                pending.extend(inside.insert(other).then_some(other));
                total += shift;
                for near in board.grid.neighbours(other) {
                    *numbers.entry(near).or_default() += shift;
                }
            }
        }
        if total.abs() > ROUNDING {
            return false;
        }
        for (near, shift) in numbers {
            if shift.abs() > ROUNDING && matches!(board.kind(near), Kind::Unknown | Kind::Safe) {
                if !linked.contains(&near) {
                    return false;
                }
                pending.extend(inside.insert(near).then_some(near));
            }
        }
    }
    true
}

/// The cells that are not "elsewhere": those that a chain of clues links to `cell`, or, if it touches
/// no clue, its neighbours that touch none either.
fn linked_cells(board: &Board, cell: Index) -> BTreeSet<Index> {
    let (mut linked, mut pending) = (BTreeSet::from([cell]), Vec::from([cell]));
    if !board.touches_clue(cell) {
        let neighbours = board.unknown_neighbours(cell);
        linked.extend(neighbours.filter(|&near| !board.touches_clue(near)));
    }
    while let Some(cell) = pending.pop() {
        for (clue, _) in board.clues_touching(cell, 1 << CENTRE) {
            let cells = board.unknown_neighbours(clue);
            pending.extend(cells.filter(|&other| linked.insert(other)));
        }
    }
    linked
}

fn chances_with_mine(
    board: &Board,
    mine: Index,
    trial: &mut Logic,
    meter: &mut Meter,
) -> Option<Chances> {
    meter.spend(board.grid.len() as u64).ok()?;
    trial.board.copy_from(board, meter.stop).ok()?;
    trial.board.settle(mine, Content::Mine);
    trial.solve(meter).ok()?.then_some(())?;
    trial.chances(meter.stop).ok()
}
