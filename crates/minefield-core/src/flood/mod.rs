//! Reveals an opening, by a bit-parallel seed fill that works on 64 cells at a time.
//!
//! A *plane* is a set of cells with one bit for each, and a *word* is 64 cells of one of its rows.
//! The flood works on two planes: the floodable cells and the revealed cells.
//!
//! - A cell is *floodable* if it has no adjacent mine and has not been grown yet. If the rules say
//!   that floods keep flags, a flagged cell is not floodable.
//! - A *seed* is a cell that is both floodable and revealed.
//! - A *run* is a horizontal line of floodable cells within one word.
//! - To *grow* a seed is to remove it from the floodable plane and reveal its neighbours. Any of
//!   those that are floodable become seeds, and the flood is over when no seed is left.
//!
//! The two planes hold the whole state of a flood, so two methods can take turns at it:
//!
//! - [`worklist`] keeps a stack of the words that hold seeds. Its cost is in proportion to what it
//!   reveals, and it is all that a small flood needs.
//! - [`sweep`] passes over the board two rows at a time, in loops that the compiler vectorises. It is
//!   faster when the flood's edge is long.
//!
//! A plane has spare bits all around the board. They count as already revealed and are never
//! floodable, so neither method tests for the board's edge.

mod sweep;
mod worklist;

pub(crate) use worklist::{RevealAll, Worklist};

use crate::plane::{Plane, Shape};
use crate::simd::vectorised;
use crate::{Flood, Pos, Region};
use worklist::Visitor;

/// The worklist gets one step for every this many words of the board before the first sweep. A
/// sweep visits every row, so only a flood that has proved large should pay for one.
const WORDS_PER_STEP: usize = 256;
/// The worklist always gets at least this many steps, so boards of the usual sizes are never swept.
const FEWEST_STEPS: usize = 256;
/// With fewer words than this on the worklist, the flood is in a corridor and a sweep would not
/// help.
const FEWEST_WORDS_TO_SWEEP: usize = 16;

/// The planes of a game that a flood changes.
pub(crate) struct Planes<'a> {
    pub(crate) floodable: &'a mut Plane,
    pub(crate) revealed: &'a mut Plane,
    pub(crate) flags: &'a mut Plane,
}

/// How many cells the revealed plane and the flag plane hold.
#[derive(Clone, Copy)]
pub(crate) struct Counts {
    pub(crate) revealed: u32,
    pub(crate) flags: u32,
}

/// Floods from the seeds in `from`, which is at most 3×3. Returns the new counts, and a region that
/// contains every cell that changed.
pub(crate) fn flood(
    planes: Planes<'_>,
    rule: Flood,
    before: Counts,
    from: Region,
) -> (Counts, Region) {
    let Planes {
        floodable,
        revealed,
        flags,
    } = planes;
    let shape = floodable.shape;
    let mut worklist = Worklist::new();
    for y in from.top_left().y..=from.bottom_right().y {
        let word = |x| shape.locate(Pos::new(x, y)).0;
        (word(from.top_left().x)..=word(from.bottom_right().x)).for_each(|at| worklist.push(at));
    }

    let mut steps = (shape.words() / WORDS_PER_STEP).max(FEWEST_STEPS);
    let mut visitor = ChangeTracker {
        flags,
        rule,
        counts: before,
        shape,
        region: from,
    };
    if worklist.run(floodable, revealed, &mut visitor, steps) {
        return (visitor.counts, visitor.region.grown_within(shape.region()));
    }

    // The flood is large. It is now cheaper to ignore the flags and the counts while it spreads,
    // and to put both right in one pass at the end. This is safe because a flag that must be kept
    // is not floodable: its cell may be revealed for now, but the flood cannot pass through it.
    loop {
        if worklist.len() >= FEWEST_WORDS_TO_SWEEP && shape.height > 1 {
            sweep::run(floodable, revealed, &mut worklist);
        }
        // Give the worklist at least twice as long each time, so that sweeps stay few even if they
        // do not help.
        steps = steps.saturating_mul(2).max(4 * worklist.len());
        if worklist.run(floodable, revealed, &mut RevealAll, steps) {
            break;
        }
    }
    let mut flag_count = before.flags;
    if flag_count > 0 {
        match rule {
            Flood::KeepsFlags => revealed.subtract(flags),
            Flood::ClearsFlags => flags.subtract(revealed),
        }
        flag_count = flags.len();
    }
    let revealed_bits = vectorised(
        #[inline(always)]
        || revealed.len(),
    );
    let counts = Counts {
        revealed: revealed_bits - shape.padding_bits(),
        flags: flag_count,
    };
    (counts, shape.region())
}

/// A visitor that skips flagged cells or removes their flags, as `rule` says. It also updates the
/// counts and the changed region.
struct ChangeTracker<'a> {
    flags: &'a mut Plane,
    rule: Flood,
    counts: Counts,
    shape: Shape,
    /// The bounding box of the seeds that have been grown.
    region: Region,
}

impl Visitor for ChangeTracker<'_> {
    #[inline]
    fn grown(&mut self, at: usize, cells: u64) {
        let first = self.shape.pos(at, cells.trailing_zeros());
        let last = Pos::new((first.x & !63) + cells.ilog2() as u16, first.y);
        self.region = self.region.union(Region::new(first, last));
    }

    #[inline]
    fn admit(&mut self, at: usize, mut cells: u64) -> u64 {
        if self.counts.flags > 0 {
            let flags = &mut self.flags.words[at];
            match self.rule {
                Flood::KeepsFlags => cells &= !*flags,
                Flood::ClearsFlags => {
                    self.counts.flags -= (*flags & cells).count_ones();
                    *flags &= !cells;
                }
            }
        }
        self.counts.revealed += cells.count_ones();
        cells
    }
}
