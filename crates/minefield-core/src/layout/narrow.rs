//! The 3BV of a small board whose rows each fit in a word, by the Euler number of its blank cells.
//!
//! A *run* is a horizontal line of blank cells, and a *contact* is a pair of runs in adjacent rows
//! that touch. Take runs as the vertices of a graph and contacts as its edges: each opening is then
//! a connected component. If no opening surrounds a hole, the graph is a forest, and
//!
//! ```text
//! openings = runs − contacts
//! ```
//!
//! Both can be counted with a few bit operations for each row, with no flood and no allocation.
//! [`stats`](super::stats) defines the other terms, and handles every other board.

use crate::plane::{Plane, dilate, fill_runs};

const MAX_HEIGHT: usize = 32;

/// The 3BV, or `None` if the board is too large or an opening may have a hole.
pub(super) fn bbbv(mines: &Plane) -> Option<u32> {
    let shape = mines.shape;
    let height = usize::from(shape.height);
    if shape.stride > 1 || height > MAX_HEIGHT {
        return None;
    }
    // `mines` and `blanks` each have an empty row above and below the board.
    let mines = &mines.words[shape.row(0) - 1..][..height + 2];
    let blanks = &mut [0; MAX_HEIGHT + 2][..height + 2];
    let clear_of = |rows: &[u64], y: usize| {
        !dilate(0, rows[y] | rows[y + 1] | rows[y + 2], 0) & shape.last_word_mask()
    };
    for y in 0..height {
        blanks[y + 1] = clear_of(mines, y);
    }
    if may_have_hole(blanks) {
        return None;
    }

    // The first cell of each run, so that counting bits counts runs.
    let starts = |cells: u64| cells & !(cells << 1);
    // Lengthening every run by one cell makes runs that touch diagonally overlap. It cannot join
    // two runs of one row, because a mine keeps them at least three cells apart.
    let lengthened = |cells: u64| cells | cells << 1;
    let (mut lone_or_runs, mut contacts) = (0, 0);
    for y in 0..height {
        let lone = clear_of(blanks, y) & !mines[y + 1];
        lone_or_runs += (lone | starts(blanks[y + 1])).count_ones();
        contacts += starts(lengthened(blanks[y]) & lengthened(blanks[y + 1])).count_ones();
    }
    Some(lone_or_runs - contacts)
}

/// Whether an opening may have a hole. This floods the cells that are not blank from outside the
/// board, with one pass down and one up, and returns true if any was not reached.
fn may_have_hole(blanks: &[u64]) -> bool {
    const EDGES: u64 = 1 << 63 | 1;
    let mut from_above = [0; MAX_HEIGHT + 2];
    let mut outside = !0;
    for (&blank, joined) in blanks.iter().zip(&mut from_above) {
        outside = fill_runs::<3>((outside | EDGES) & !blank, !blank);
        *joined = outside;
    }
    let mut unjoined = 0;
    outside = !0;
    for (&blank, joined) in blanks.iter().zip(&from_above).rev() {
        outside = fill_runs::<3>((outside | joined) & !blank, !blank);
        unjoined |= !(outside | blank);
    }
    unjoined != 0
}
