//! The flood fill.
//!
//! A cell that is both *floodable* and *revealed* is a seed. Growing a seed takes it out of the
//! floodable plane and reveals its neighbours, which makes new seeds; the flood is over when none
//! is left. As the planes hold all that state, two methods can take turns on it:
//!
//! - [`chase`] follows seeds from word to word, and costs only what it reveals;
//! - [`sweep`] grows whole rows in loops that the compiler vectorises, and scans the board.
//!
//! The spare bits of the revealed plane are set, so neither has to test for an edge.

mod chase;
mod sweep;

pub(crate) use chase::{Chase, Unrecorded};

use crate::plane::{Plane, Shape};
use crate::{Flood, Pos, Region};
use chase::Ledger;

/// A flood is chased for one step for each this many words of the board before it is swept,
/// so that the scans stay in proportion to its size.
const WORDS_A_STEP: usize = 256;
/// Boards of the usual sizes are never swept.
const FEWEST_STEPS: usize = 256;
/// A chase that leaves fewer words with seeds is in a corridor, where a sweep gains nothing.
const NARROWEST_FRONT: usize = 16;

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

/// Grows the seeds in `from`, which is at most 3×3, and returns the new counts and a region round
/// what changed.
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
    let mut chase = Chase::new();
    for y in from.top_left().y..=from.bottom_right().y {
        let word = |x| shape.locate(Pos::new(x, y)).0;
        (word(from.top_left().x)..=word(from.bottom_right().x)).for_each(|at| chase.push(at));
    }

    let mut steps = (shape.words() / WORDS_A_STEP).max(FEWEST_STEPS);
    let mut ledger = Exact {
        flags,
        rule,
        counts: before,
        shape,
        region: from,
    };
    if chase.run(floodable, revealed, &mut ledger, steps) {
        return (ledger.counts, ledger.region.grown_within(shape.region()));
    }

    // From here on, it is cheaper to keep no accounts and to count the board at the end.
    loop {
        if chase.len() >= NARROWEST_FRONT {
            sweep::run(floodable, revealed, &mut chase);
        }
        steps = steps.saturating_mul(2).max(4 * chase.len());
        if chase.run(floodable, revealed, &mut Unrecorded, steps) {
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
    let counts = Counts {
        revealed: revealed.len() - shape.spare_bits(),
        flags: flag_count,
    };
    (counts, shape.region())
}

/// Keeps the counts and the flags right at every step.
struct Exact<'a> {
    flags: &'a mut Plane,
    rule: Flood,
    counts: Counts,
    shape: Shape,
    /// Round the seeds that were grown.
    region: Region,
}

impl Ledger for Exact<'_> {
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

/// Extends `seeds` along their runs of `open` cells: all the way up, and `2^DOUBLINGS - 1` cells
/// down, so 6 doublings fill the runs. The seeds must be open.
#[inline]
pub(crate) fn fill_runs<const DOUBLINGS: u32>(seeds: u64, open: u64) -> u64 {
    // Adding a seed to its run carries to the run's top.
    let upward = open & !open.wrapping_add(seeds);
    let (mut downward, mut passable) = (seeds, open);
    for doubling in 0..DOUBLINGS {
        downward |= passable & downward >> (1 << doubling);
        passable &= passable >> (1 << doubling);
    }
    upward | downward
}
