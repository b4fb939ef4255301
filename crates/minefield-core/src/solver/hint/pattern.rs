//! Describes a use of the two-clue rule as a pattern that players know by name, such as 1-2.

use alloc::vec::Vec;
use core::fmt;

use crate::Pos;
use crate::solver::board::Board;
use crate::solver::grid::Index;

/// How two numbers prove a [`Hint`](super::Hint). It displays as its name, such as "1-1" or "1-2".
///
/// The two numbers [share](Self::shared) some hidden cells. The second number has so few other
/// hidden neighbours that the shared cells must hold as many mines as the first number needs. So
/// the first's other hidden neighbours are safe, and the second's other hidden neighbours, if it
/// has any, are mines.
///
/// ```
/// use minefield_core::Pos;
/// use minefield_core::solver::{Budget, Position, hint};
///
/// let position: Position = "4x2x2\nHHHH\n112H".parse()?;
/// let hint = hint(&position, Budget::DEFAULT)?.unwrap();
/// let pattern = hint.pattern().unwrap();
/// assert_eq!((hint.pos(), pattern.to_string()), (Pos::new(2, 0), "1-1".to_string()));
/// assert_eq!(pattern.numbers(), [Pos::new(1, 1), Pos::new(0, 1)]);
/// assert_eq!(pattern.shared(), [Pos::new(0, 0), Pos::new(1, 0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pattern {
    numbers: [Pos; 2],
    needs: [u8; 2],
    shared: Vec<Pos>,
}

impl Pattern {
    /// The pattern of two clues that prove something together.
    pub(super) fn of(board: &Board, mut clues: [Index; 2]) -> Self {
        // The clue with the smaller need comes first. If the needs are equal, the first is the one
        // with more unknown neighbours, since it is those that are proved safe.
        clues.sort_by_key(|&clue| (board.at(clue).need, -board.at(clue).unknown_count()));
        let is_shared = |cell: &Index| {
            board
                .unknown_neighbours(clues[1])
                .any(|other| other == *cell)
        };
        let shared = board.unknown_neighbours(clues[0]).filter(is_shared);
        Self {
            numbers: clues.map(|clue| board.grid.pos(clue)),
            needs: clues.map(|clue| board.at(clue).need as u8),
            shared: shared.map(|cell| board.grid.pos(cell)).collect(),
        }
    }

    /// Where the first and the second number are.
    #[must_use]
    pub fn numbers(&self) -> [Pos; 2] {
        self.numbers
    }

    /// How many more mines each number needs: the number, less the certain mines beside it that
    /// are flagged or in [`Hint::mines`](super::Hint::mines). The first needs no more than the second.
    #[must_use]
    pub fn needs(&self) -> [u8; 2] {
        self.needs
    }

    /// The hidden cells that touch both numbers, apart from those mines, in reading order.
    #[must_use]
    pub fn shared(&self) -> &[Pos] {
        &self.shared
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.needs[0], self.needs[1])
    }
}
