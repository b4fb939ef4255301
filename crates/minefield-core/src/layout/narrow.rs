//! A short cut to the 3BV of the usual boards, whose rows fit a word: no allocation, no flood.

use crate::flood::fill_runs;
use crate::plane::{Plane, spread};

const MAX_HEIGHT: usize = 32;

/// The 3BV, or `None` if the board is too large or an opening surrounds something.
pub(super) fn bbbv(mines: &Plane) -> Option<u32> {
    let shape = mines.shape;
    let height = usize::from(shape.height);
    if shape.stride > 1 || height > MAX_HEIGHT {
        return None;
    }
    // Both have an empty row above and below.
    let mines = &mines.words[shape.row(0) - 1..][..height + 2];
    let blanks = &mut [0; MAX_HEIGHT + 2][..height + 2];
    let clear_of = |rows: &[u64], y: usize| {
        !spread(0, rows[y] | rows[y + 1] | rows[y + 2], 0) & shape.last_word_mask()
    };
    for y in 0..height {
        blanks[y + 1] = clear_of(mines, y);
    }
    if may_surround(blanks) {
        return None;
    }

    // With nothing surrounded, the runs of blank cells and their contacts form a forest. It has
    // one tree, or opening, for each run more than contacts.
    let starts = |cells: u64| cells & !(cells << 1);
    // Runs lie three cells apart, so lengthening them by one joins none, but catches diagonals.
    let lengthened = |cells: u64| cells | cells << 1;
    let (mut lone_or_runs, mut contacts) = (0, 0);
    for y in 0..height {
        let lone = clear_of(blanks, y) & !mines[y + 1];
        lone_or_runs += (lone | starts(blanks[y + 1])).count_ones();
        contacts += starts(lengthened(blanks[y]) & lengthened(blanks[y + 1])).count_ones();
    }
    Some(lone_or_runs - contacts)
}

/// Whether a pass down and a pass up fail to join every other cell to the outside of the board.
fn may_surround(blanks: &[u64]) -> bool {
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
