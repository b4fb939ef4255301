//! Patterns whose two layouts no clue can ever tell apart.
//!
//! Two cells side by side, with one mine, are such a pattern if every cell that touches only one of
//! them is a mine. So is a square of four with mines on one diagonal, if its outer corners are.

use alloc::vec::Vec;

use super::lookahead::Lookahead;
use crate::solver::board::{Board, Kind, Verdict};
use crate::solver::budget::Meter;
use crate::solver::count::Wide;
use crate::solver::grid::Index;
use crate::solver::logic::Chances;

/// Patterns that lack more mines around them than this are too unlikely to count.
const MAX_GAPS: usize = 2;

/// How much of the loss that a pattern threatens is put to the credit of the cells that end it.
const RELIEF_WEIGHT: f64 = 0.9;
const GAP_WEIGHT: f64 = 1.0;
const SQUARE_WEIGHT: f64 = 1.0;

/// Cells in which the mines could be `halves[0]` or `halves[1]`, and the cells that could tell.
struct Pattern<const HALF: usize, const WALL: usize> {
    halves: [[Index; HALF]; 2],
    wall: [Index; WALL],
}

impl<const HALF: usize, const WALL: usize> Pattern<HALF, WALL> {
    /// The cells of the wall that are not known to be mines, if they all could be.
    fn gaps(&self, board: &Board) -> Option<impl Iterator<Item = Index> + Clone> {
        let is_open = self
            .halves
            .as_flattened()
            .iter()
            .all(|&cell| board.kind(cell) == Kind::Unknown);
        (is_open && self.wall.iter().all(|&cell| board.kind(cell) != Kind::Clue)).then(|| {
            self.wall
                .into_iter()
                .filter(|&cell| board.kind(cell) == Kind::Unknown)
        })
    }
}

/// `cell` with the cell to its right, and with the one below.
fn pairs(board: &Board, cell: Index) -> [Pattern<1, 6>; 2] {
    let stride = board.grid.stride();
    [(1, stride), (stride, 1)].map(|(along, across)| {
        let (before, after) = (cell - along, cell + 2 * along);
        Pattern {
            halves: [[cell], [cell + along]],
            wall: [
                before - across,
                before,
                before + across,
                after - across,
                after,
                after + across,
            ],
        }
    })
}

/// The square whose top left is `cell`.
fn square(board: &Board, cell: Index) -> Pattern<2, 4> {
    let stride = board.grid.stride();
    let (above, below) = (cell - stride, cell + 2 * stride);
    Pattern {
        halves: [[cell, cell + stride + 1], [cell + 1, cell + stride]],
        wall: [above - 1, above + 2, below - 1, below + 2],
    }
}

/// One of a walled pair that cannot both be mines. Its risk must be taken some time and will never
/// shrink, so taking it now gives its number for nothing.
pub fn unavoidable(board: &Board, chances: &Chances) -> Option<Index> {
    let needs_one = |&clue: &Index| board.kind(clue) == Kind::Clue && board.at(clue).need == 1;
    chances
        .frontier
        .iter()
        .map(|&(cell, _)| cell)
        .find(|&cell| {
            let is_walled = |pair: &Pattern<1, 6>| {
                pair.gaps(board)
                    .is_some_and(|mut gaps| gaps.next().is_none())
            };
            pairs(board, cell).iter().any(is_walled)
                && board.grid.neighbours(cell).iter().any(needs_one)
        })
}

/// For each cell, the chance of losing to a coin flip that opening it now would head off.
pub struct Flips {
    /// By cell; a cell may appear several times.
    losses: Vec<(Index, f64)>,
}

impl Flips {
    pub fn find(
        board: &Board,
        chances: &Chances,
        layouts: Wide,
        lookahead: &mut Lookahead,
        meter: &mut Meter,
    ) -> Self {
        let mut search = Search {
            board,
            layouts,
            lookahead,
            meter,
            losses: Vec::new(),
        };
        let stride = board.grid.stride();
        let mut corners = Vec::new();
        for &(cell, _) in &chances.frontier {
            pairs(board, cell).iter().for_each(|pair| search.add(pair));
            corners.extend([cell, cell - 1, cell - stride, cell - stride - 1]);
        }
        corners.retain(|&corner| board.kind(corner) == Kind::Unknown);
        corners.sort_unstable();
        corners.dedup();
        corners
            .into_iter()
            .for_each(|corner| search.add(&square(board, corner)));
        let mut losses = search.losses;
        losses.sort_by_key(|&(cell, _)| cell);
        Self { losses }
    }

    /// By what factor opening `cell` is better than its safety alone suggests.
    pub fn relief(&self, cell: Index) -> f64 {
        let from_cell = &self.losses[self.losses.partition_point(|&(other, _)| other < cell)..];
        let loss: f64 = from_cell
            .iter()
            .take_while(|&&(other, _)| other == cell)
            .map(|&(_, loss)| loss)
            .sum();
        1.0 / (1.0 - RELIEF_WEIGHT * loss.min(0.5))
    }
}

struct Search<'a> {
    board: &'a Board,
    layouts: Wide,
    lookahead: &'a mut Lookahead,
    meter: &'a mut Meter,
    losses: Vec<(Index, f64)>,
}

impl Search<'_> {
    fn add<const HALF: usize, const WALL: usize>(&mut self, pattern: &Pattern<HALF, WALL>) {
        let Some(gaps) = pattern
            .gaps(self.board)
            .filter(|gaps| gaps.clone().count() <= MAX_GAPS)
        else {
            return;
        };
        // Of the pattern's two layouts, one is lost.
        let [mines, safe] = pattern.halves;
        let supposed = gaps
            .clone()
            .chain(mines)
            .map(|cell| (cell, Verdict::Mine))
            .chain(safe.map(|cell| (cell, Verdict::Safe)));
        let loss = self
            .lookahead
            .chance_of(self.board, supposed, self.layouts, self.meter)
            .unwrap_or(0.0);
        let loss = if HALF == 2 {
            loss * SQUARE_WEIGHT
        } else {
            loss
        };
        if loss > 0.0 {
            self.losses
                .extend(mines.into_iter().chain(safe).map(|cell| (cell, loss)));
            self.losses
                .extend(gaps.map(|cell| (cell, loss * GAP_WEIGHT)));
        }
    }
}
