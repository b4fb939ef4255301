//! The same analysis as [`analyze`](super::analyze), written to the caller's buffer, for loops that
//! must not allocate.

use core::fmt;

use super::board::{Kind, Seen};
use super::budget::Limits;
use super::logic::Logic;
use super::{Budget, Impossible, Position};
use crate::{Pos, View};

/// Writes every cell's chance of a mine into a buffer, in reading order.
///
/// It keeps its working memory from call to call, so it allocates only for a position larger or
/// harder than any before. The chances are those of [`Analysis::probability`](super::Analysis),
/// with NaN in place of `None`: for a revealed cell, and for a cell that is still undecided when
/// the budget runs out.
///
/// ```
/// use minefield_core::solver::{Analyzer, Position};
///
/// let (mut analyzer, mut chances) = (Analyzer::new(), [0.0; 4]);
/// let position = Position::from_codes(4, 1, 1, &[9, 1, 9, 9])?;
/// let is_complete = analyzer.write_probabilities(&position, &mut chances)?;
/// assert!(is_complete && chances[1].is_nan());
/// assert_eq!([chances[0], chances[2], chances[3]], [0.5, 0.5, 0.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Analyzer {
    budget: Budget,
    logic: Logic,
}

impl fmt::Debug for Analyzer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Analyzer")
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}

impl Analyzer {
    /// An analyzer that allows each call [`Budget::DEFAULT`].
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// An analyzer that allows each call `budget`.
    #[must_use]
    pub fn with_budget(budget: Budget) -> Self {
        Self {
            budget,
            ..Self::default()
        }
    }

    /// Writes what [`analyze`](super::analyze) finds, and says whether that is complete.
    ///
    /// # Errors
    /// If the length of `chances` is not the number of cells, or if no layout fits the position.
    /// The buffer is then unchanged.
    pub fn write_probabilities(
        &mut self,
        position: &Position,
        chances: &mut [f64],
    ) -> Result<bool, AnalyzerError> {
        self.write(Seen::Position(position), chances)
    }

    /// Writes what [`Solver::odds`](super::Solver::odds) finds, and says whether that is complete.
    ///
    /// # Errors
    /// If the length of `chances` is not the number of cells. The buffer is then unchanged.
    pub fn write_odds(
        &mut self,
        view: View<'_>,
        chances: &mut [f64],
    ) -> Result<bool, AnalyzerError> {
        self.write(Seen::View(view), chances)
    }

    fn write(&mut self, seen: Seen, chances: &mut [f64]) -> Result<bool, AnalyzerError> {
        let config = seen.config();
        let (expected, found) = (config.cells() as usize, chances.len());
        if found != expected {
            return Err(AnalyzerError::Buffer { expected, found });
        }
        if seen.is_any_cell_safe() {
            chances.fill(0.0);
            return Ok(true);
        }
        let meter = &mut Limits::new(self.budget).meter();
        let is_complete =
            self.logic.board.load_seen(seen, meter.stop).is_ok() && self.logic.solve(meter)?;

        let (board, counter) = (&self.logic.board, &self.logic.counter);
        let interior = counter.interior_chance().filter(|_| is_complete);
        for (y, row) in (0..).zip(chances.chunks_exact_mut(config.width().into())) {
            for (cell, chance) in (board.grid.index(Pos::new(0, y))..).zip(row) {
                *chance = match board.kind(cell) {
                    Kind::Safe => 0.0,
                    Kind::Mine => 1.0,
                    Kind::Unknown => interior.unwrap_or(f64::NAN),
                    Kind::Clue | Kind::Border => f64::NAN,
                };
            }
        }
        if is_complete {
            for (group, chance) in counter.chances() {
                for cell in group.cells(&board.grid) {
                    chances[config.index_of(board.grid.pos(cell)) as usize] = chance;
                }
            }
        }
        Ok(is_complete)
    }
}

/// Why an [`Analyzer`] wrote nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum AnalyzerError {
    /// The buffer has the wrong length.
    #[error("the buffer must hold {expected} numbers, not {found}")]
    #[non_exhaustive]
    Buffer {
        /// The number of cells.
        expected: usize,
        /// The buffer's length.
        found: usize,
    },
    /// No layout fits the position.
    #[error(transparent)]
    Impossible(#[from] Impossible),
}
