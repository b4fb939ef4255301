//! The exact chance of a mine in each hidden cell. This module runs [`Logic::solve`] and keeps the
//! result; [`count`](super::count) describes the algorithm.

use alloc::vec::Vec;

use super::board::{Kind, Seen};
use super::budget::{Limits, Meter};
use super::grid::Grid;
use super::logic::{Chances, Logic};
use super::{Budget, Impossible, Position};
use crate::Pos;

/// Works out the chance of a mine in each hidden cell, taking every layout that fits the numbers
/// and the total as equally likely.
///
/// ```
/// use minefield_core::solver::{Budget, Position, analyze};
/// use minefield_core::{Cell, Pos};
///
/// let cells = [Cell::Hidden, Cell::Revealed(1), Cell::Hidden, Cell::Hidden];
/// let analysis = analyze(&Position::new(4, 1, 1, cells)?, Budget::DEFAULT)?;
/// assert_eq!(analysis.probability(Pos::new(0, 0)), Some(0.5));
/// assert!(analysis.safe().eq([Pos::new(3, 0)])); // the only mine is beside the 1
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If no layout fits. An [incomplete](Analysis::is_complete) analysis may not notice.
pub fn analyze(position: &Position, budget: Budget) -> Result<Analysis, Impossible> {
    of(Seen::Position(position), &mut Limits::new(budget).meter())
}

/// Analyses a position or a view. If the work is cut short, the result is marked as incomplete.
pub(super) fn of(seen: Seen, meter: &mut Meter) -> Result<Analysis, Impossible> {
    let mut analysis = Analysis {
        grid: Grid::new(seen.config().width(), seen.config().height()),
        kinds: Vec::new(),
        chances: None,
    };
    if seen.is_any_cell_safe() {
        let (stride, kinds) = (analysis.grid.stride() as usize, &mut analysis.kinds);
        kinds.reserve(analysis.grid.len());
        kinds.resize(stride, Kind::Border);
        for _ in 0..analysis.grid.height {
            if meter.stop.is_set() {
                return Ok(analysis);
            }
            kinds.push(Kind::Border);
            kinds.resize(kinds.len() + stride - 2, Kind::Safe);
            kinds.push(Kind::Border);
        }
        analysis.chances = Some(Chances::default());
        return Ok(analysis);
    }
    let mut logic = Logic::default();
    if logic.board.load_seen(seen, meter.stop).is_ok() {
        let complete = logic.solve(meter)?;
        if let Ok(kinds) = logic.board.kinds(meter.stop) {
            analysis.kinds = kinds;
            analysis.chances = complete.then(|| logic.chances(meter.stop).ok()).flatten();
        }
    }
    Ok(analysis)
}

/// What [`analyze`] found.
#[derive(Clone, Debug)]
pub struct Analysis {
    grid: Grid,
    /// The kind of each cell, by its index in `grid`. Cells are missing if the work was stopped.
    kinds: Vec<Kind>,
    /// `None` if the analysis is incomplete.
    chances: Option<Chances>,
}

impl Analysis {
    /// Whether every chance is known. If not, the analysis knows only some of the certain cells.
    ///
    /// An analysis is incomplete if the budget runs out or the work is stopped. A few extreme
    /// positions are too hard for any budget.
    #[must_use]
    pub fn is_complete(&self) -> bool {
        self.chances.is_some()
    }

    /// The chance of a mine at `pos`, exact apart from rounding. It is 0 or 1 only if the cell is
    /// certain.
    ///
    /// `None` for a revealed cell, off the board, and where an incomplete analysis does not know.
    #[must_use]
    pub fn probability(&self, pos: Pos) -> Option<f64> {
        let cell = self.grid.contains(pos).then(|| self.grid.index(pos))?;
        match self.kinds.get(cell as usize)? {
            Kind::Safe => Some(0.0),
            Kind::Mine => Some(1.0),
            Kind::Unknown => Some(self.chances.as_ref()?.of(cell)),
            Kind::Clue | Kind::Border => None,
        }
    }

    /// The hidden cells that are certainly safe, in reading order.
    pub fn safe(&self) -> impl Iterator<Item = Pos> + Clone + '_ {
        self.cells(Kind::Safe)
    }

    /// The cells that are certainly mines, flagged or not, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Pos> + Clone + '_ {
        self.cells(Kind::Mine)
    }

    fn cells(&self, wanted: Kind) -> impl Iterator<Item = Pos> + Clone + '_ {
        (0..)
            .zip(&self.kinds)
            .filter(move |&(_, &kind)| kind == wanted)
            .map(|(cell, _)| self.grid.pos(cell))
    }
}
