//! How good a position is, next to the others that one guess could lead to.
//!
//! A worth is near 1, and stands for the chance of going on to win, up to a common factor. The
//! weights were fitted by playing rival guesses out on the same expert boards.

use crate::solver::board::{Board, Kind};
use crate::solver::count::Wide;
use crate::solver::grid::Index;
use crate::solver::logic::Chances;

/// No position is worth more, which lets a search stop early.
pub const MAX_WORTH: f64 = 1.1;

/// With no safe cell, the weights of the three lowest risks: the safest guess is not always usable.
const RISK_WEIGHTS: [f64; 3] = [0.47, 0.2, 0.33];

/// For having a safe cell to open.
const SAFE_BONUS: f64 = 0.035;

/// For the chance that no safe cell clears all its neighbours.
const NO_OPENING_COST: f64 = 0.052;

/// For the risk of the guess that follows if the safe cells lead to no more.
const STALL_COST: f64 = 0.68;

/// For each unit of [`doubt`] removed.
const DOUBT_BONUS: f64 = 0.018;

/// For each of the first few mines found, since finding them removes doubt but opens nothing.
const MINE_COST: f64 = 0.008;
const MINES_COUNTED: i64 = 4;

/// For a guess that clears all its neighbours.
const OPENING_BONUS: f64 = 0.015;

/// The chance that opening a safe cell leads to another, by its neighbours that touch no clue.
const PROGRESS: [f64; 9] = [0.9, 0.75, 0.6, 0.5, 0.4, 0.33, 0.27, 0.2, 0.17];

/// How unsettled the board is: the sum of its cells' variances.
pub fn doubt(board: &Board, chances: &Chances) -> f64 {
    let variance = |chance: f64| chance * (1.0 - chance);
    let interior = board.unknown_count() as usize - chances.frontier.len();
    chances
        .frontier
        .iter()
        .map(|&(_, chance)| variance(chance))
        .sum::<f64>()
        + interior as f64 * variance(chances.interior)
}

/// A board whose certain cells are settled, and what was counted on it.
pub struct Outlook<'a> {
    pub board: &'a Board,
    pub chances: Chances,
    pub layouts: Wide,
    pub doubt: f64,
}

impl Outlook<'_> {
    pub fn safety(&self, cell: Index) -> f64 {
        if self.board.kind(cell) == Kind::Safe {
            1.0
        } else {
            1.0 - self.chances.of(cell)
        }
    }

    /// The safe cells that could show more than one number.
    pub fn telling_safe_cells(&self) -> impl Iterator<Item = Index> {
        self.board
            .safe_cells()
            .filter(|&cell| !self.board.is_dead(cell))
    }

    pub fn interior_neighbours(&self, cell: Index) -> usize {
        self.board
            .unknown_neighbours(cell)
            .filter(|&cell| self.chances.on_frontier(cell).is_none())
            .count()
    }

    /// What the move or two ahead are worth.
    pub fn worth(&self) -> f64 {
        let risks = self.lowest_risks();
        if self.telling_safe_cells().next().is_none() {
            return 1.0
                - risks
                    .iter()
                    .zip(RISK_WEIGHTS)
                    .map(|(risk, weight)| risk * weight)
                    .sum::<f64>();
        }
        let (mut stall, mut no_opening) = (1.0, 1.0);
        for cell in self.telling_safe_cells() {
            stall *= 1.0 - PROGRESS[self.interior_neighbours(cell)];
            no_opening *= 1.0
                - self
                    .board
                    .unknown_neighbours(cell)
                    .map(|cell| self.safety(cell))
                    .product::<f64>();
        }
        1.0 + SAFE_BONUS - NO_OPENING_COST * no_opening - STALL_COST * stall * risks[0]
    }

    /// What it is worth, in the long run, to have come to `next` by opening `cell`.
    pub fn gain(&self, cell: Index, next: &Outlook) -> f64 {
        let mines_found = (self.board.mines_left() - next.board.mines_left()).min(MINES_COUNTED);
        let is_opening = self.board.kind(cell) == Kind::Unknown
            && self
                .board
                .unknown_neighbours(cell)
                .all(|neighbour| next.board.kind(neighbour) == Kind::Safe);
        DOUBT_BONUS * (self.doubt - next.doubt) - MINE_COST * mines_found as f64
            + OPENING_BONUS * f64::from(is_opening)
    }

    /// The three lowest risks among the guesses that could tell something, lowest first.
    fn lowest_risks(&self) -> [f64; 3] {
        let mut lowest = [self.chances.interior.min(0.5); 3];
        for &(cell, chance) in &self.chances.frontier {
            if chance > 0.0 && chance < lowest[2] && !self.board.is_dead(cell) {
                lowest[2] = chance;
                lowest.sort_unstable_by(f64::total_cmp);
            }
        }
        lowest
    }
}
