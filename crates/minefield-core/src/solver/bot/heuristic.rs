//! The evaluation function: how good a position is, beside the others that one guess could lead to.
//!
//! A value is near 1, and stands for the chance of going on to win, up to a factor that those
//! positions share. The weights were fitted by playing rival guesses out on the same expert boards,
//! with seeds under 1,000,000.

use crate::solver::board::{Board, Kind};
use crate::solver::count::Wide;
use crate::solver::grid::Index;
use crate::solver::logic::Chances;

/// No position has a higher value, which lets a search stop early.
pub const MAX_VALUE: f64 = 1.1;

/// With no safe cell, the weights of the three lowest risks. All three count, because the safest
/// guess is not always a useful one.
const RISK_WEIGHTS: [f64; 3] = [0.47, 0.2, 0.33];

/// For having a safe cell to open.
const SAFE_BONUS: f64 = 0.035;

/// For the chance that no safe cell is an opening.
const NO_OPENING_COST: f64 = 0.052;

/// For the risk of the guess that follows a stall.
const STALL_COST: f64 = 0.68;

/// For each unit of variance that a move removes.
const VARIANCE_BONUS: f64 = 0.018;

/// For each of the first few mines that a move finds, since that removes variance but opens nothing.
const MINE_COST: f64 = 0.008;
const MINES_COUNTED: i64 = 4;

/// For a guess that turns out to be an opening.
const OPENING_BONUS: f64 = 0.015;

/// The chance that opening a safe cell proves another one safe, by the cell's exposure.
const PROGRESS: [f64; 9] = [0.9, 0.75, 0.6, 0.5, 0.4, 0.33, 0.27, 0.2, 0.17];

/// The sum of risk × (1 − risk) over the unknown cells: how much is still uncertain. `board` must be
/// as it was when the chances were counted.
pub fn variance(board: &Board, chances: &Chances) -> f64 {
    let of = |risk: f64| risk * (1.0 - risk);
    let interior = board.unknown_count() as usize - chances.frontier.len();
    let frontier: f64 = chances.frontier.iter().map(|&(_, risk)| of(risk)).sum();
    frontier + interior as f64 * of(chances.interior)
}

/// A position in the search: a board whose layouts are counted and whose certain cells are settled.
pub struct Node<'a> {
    pub board: &'a Board,
    pub chances: Chances,
    pub layouts: Wide,
    pub variance: f64,
}

impl Node<'_> {
    /// The chance that an unknown or safe cell holds no mine.
    pub fn safety(&self, cell: Index) -> f64 {
        if self.board.kind(cell) == Kind::Safe {
            1.0
        } else {
            1.0 - self.chances.of(cell)
        }
    }

    pub fn live_safe_cells(&self) -> impl Iterator<Item = Index> {
        let board = self.board;
        board.safe_cells().filter(|&cell| !board.is_dead(cell))
    }

    pub fn exposure(&self, cell: Index) -> usize {
        self.board
            .unknown_neighbours(cell)
            .filter(|&cell| self.chances.on_frontier(cell).is_none())
            .count()
    }

    /// The value of this position, judged by the next move or two.
    pub fn value(&self) -> f64 {
        let risks = self.lowest_risks();
        if self.live_safe_cells().next().is_none() {
            let costs = (0..risks.len()).map(|rank| risks[rank] * RISK_WEIGHTS[rank]);
            return 1.0 - costs.sum::<f64>();
        }
        let (mut stall, mut no_opening) = (1.0, 1.0);
        for cell in self.live_safe_cells() {
            let neighbours = self.board.unknown_neighbours(cell);
            stall *= 1.0 - PROGRESS[self.exposure(cell)];
            no_opening *= 1.0 - neighbours.map(|cell| self.safety(cell)).product::<f64>();
        }
        1.0 + SAFE_BONUS - NO_OPENING_COST * no_opening - STALL_COST * stall * risks[0]
    }

    /// What it adds to the value, in the long run, to have reached `next` by opening `cell`.
    pub fn gain(&self, cell: Index, next: &Node) -> f64 {
        let mines_found = (self.board.mines_left() - next.board.mines_left()).min(MINES_COUNTED);
        let mut neighbours = self.board.unknown_neighbours(cell);
        let is_opening = self.board.kind(cell) == Kind::Unknown
            && neighbours.all(|neighbour| next.board.kind(neighbour) == Kind::Safe);
        VARIANCE_BONUS * (self.variance - next.variance) - MINE_COST * mines_found as f64
            + OPENING_BONUS * f64::from(is_opening)
    }

    /// The three lowest risks among the live guesses, lowest first.
    fn lowest_risks(&self) -> [f64; 3] {
        let mut lowest = [self.chances.interior.min(0.5); 3];
        for &(cell, risk) in &self.chances.frontier {
            if risk > 0.0 && risk < lowest[2] && !self.board.is_dead(cell) {
                lowest[2] = risk;
                lowest.sort_unstable_by(f64::total_cmp);
            }
        }
        lowest
    }
}
