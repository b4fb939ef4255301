//! Counts a layout's 3BV, openings and islands, by finding connected components with a flood fill.
//!
//! - A *blank* cell is safe and has no adjacent mine. An *opening* is a connected set of them.
//! - A *lone* cell is a number that touches no blank cell, so no opening reveals it. An *island* is
//!   a connected set of them.
//! - The *3BV* is the number of openings plus the number of lone cells.
//!
//! Cells that touch at a corner are connected.

use crate::flood::{RevealAll, Worklist};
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
        let (mut blanks, mut lone) = blank_and_lone(mines);
        let openings = count_components(&mut blanks);
        Self {
            bbbv: openings + lone.len(),
            openings,
            islands: count_components(&mut lone),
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
    let (mut blanks, lone) = blank_and_lone(mines);
    count_components(&mut blanks) + lone.len()
}

/// The 3BV solved so far: the revealed lone cells, plus the openings whose blank cells are all
/// revealed.
pub(crate) fn solved_bbbv(mines: &Plane, revealed: &Plane) -> u32 {
    let (mut blanks, lone) = blank_and_lone(mines);
    let mut hidden = blanks.clone();
    hidden.subtract(revealed);
    // Flooding from the hidden blank cells removes every unfinished opening from `blanks`.
    let mut worklist = Worklist::new();
    blanks
        .shape
        .rows()
        .filter(|&at| hidden.words[at] != 0)
        .for_each(|at| worklist.push(at));
    worklist.run(&mut blanks, &mut hidden, &mut RevealAll, usize::MAX);
    count_components(&mut blanks) + lone.common(revealed)
}

/// The blank cells and the lone cells.
pub(super) fn blank_and_lone(mines: &Plane) -> (Plane, Plane) {
    let (mut blanks, mut lone) = (mines.clone(), mines.clone());
    blanks.set_clear_of(mines);
    lone.set_clear_of(&blanks);
    lone.subtract(mines);
    (blanks, lone)
}

/// Counts the plane's connected components, by flooding each one away. The plane is left empty.
fn count_components(plane: &mut Plane) -> u32 {
    let (mut components, mut worklist, mut reached) =
        (0, Worklist::new(), Plane::empty(plane.shape));
    for at in plane.shape.rows() {
        while plane.words[at] != 0 {
            components += 1;
            reached.words[at] |= 1 << plane.words[at].trailing_zeros();
            worklist.push(at);
            worklist.run(plane, &mut reached, &mut RevealAll, usize::MAX);
        }
    }
    components
}
