//! 3BV, openings and islands.

use crate::flood::{Chase, Unrecorded};
use crate::plane::Plane;

/// How much work a board is, from [`Layout::stats`](crate::Layout::stats).
///
/// ```
/// use minefield_core::{Layout, Pos};
///
/// let stats = Layout::from_mines(5, 1, [Pos::new(1, 0)])?.stats();
/// assert_eq!((stats.bbbv(), stats.openings(), stats.islands()), (2, 1, 1));
/// # Ok::<(), minefield_core::LayoutError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stats {
    bbbv: u32,
    openings: u32,
    islands: u32,
}

impl Stats {
    pub(super) fn of(mines: &Plane) -> Self {
        let (mut blanks, mut lone) = split(mines);
        let openings = drain_groups(&mut blanks);
        Self {
            bbbv: openings + lone.len(),
            openings,
            islands: drain_groups(&mut lone),
        }
    }

    /// The fewest reveals that clear the board: one for each opening and each cell of an island.
    #[must_use]
    pub const fn bbbv(&self) -> u32 {
        self.bbbv
    }

    /// The groups of touching cells that have no adjacent mine.
    #[must_use]
    pub const fn openings(&self) -> u32 {
        self.openings
    }

    /// The groups of touching numbered cells that no opening reveals.
    #[must_use]
    pub const fn islands(&self) -> u32 {
        self.islands
    }
}

pub(super) fn bbbv(mines: &Plane) -> u32 {
    let (mut blanks, lone) = split(mines);
    drain_groups(&mut blanks) + lone.len()
}

/// The revealed cells of islands, and the openings whose blank cells are all revealed.
pub(crate) fn solved_bbbv(mines: &Plane, revealed: &Plane) -> u32 {
    let (mut blanks, lone) = split(mines);
    let mut hidden = blanks.clone();
    hidden.subtract(revealed);
    let mut chase = Chase::new();
    blanks
        .shape
        .rows()
        .filter(|&at| hidden.words[at] != 0)
        .for_each(|at| chase.push(at));
    chase.run(&mut blanks, &mut hidden, &mut Unrecorded, usize::MAX);
    drain_groups(&mut blanks) + lone.common(revealed)
}

/// The cells with no adjacent mine, and the numbered cells that touch none of those.
fn split(mines: &Plane) -> (Plane, Plane) {
    let (mut blanks, mut lone) = (mines.clone(), mines.clone());
    blanks.set_clear_of(mines);
    lone.set_clear_of(&blanks);
    lone.subtract(mines);
    (blanks, lone)
}

/// Empties the plane, and returns how many groups of touching cells it held.
fn drain_groups(plane: &mut Plane) -> u32 {
    let (mut groups, mut chase, mut reached) = (0, Chase::new(), Plane::empty(plane.shape));
    for at in plane.shape.rows() {
        while plane.words[at] != 0 {
            groups += 1;
            reached.words[at] |= 1 << plane.words[at].trailing_zeros();
            chase.push(at);
            chase.run(plane, &mut reached, &mut Unrecorded, usize::MAX);
        }
    }
    groups
}
