//! The raster-scan flood fill, for large floods.
//!
//! A *sweep* visits the rows in order and grows all the seeds of each, so one sweep can carry the
//! flood from the top of the board to the bottom. Sweeps go down and up in turn until few seeds are
//! left, and the worklist finishes those. The [parent module](super) defines seeds and growing.

use alloc::{vec, vec::Vec};

use super::Worklist;
use crate::plane::{Plane, Shape, dilate, fill_runs};

/// Another sweep is faster than the worklist as long as at least one word in this many holds seeds.
const WORDS_PER_SEEDED_WORD: usize = 24;

/// Takes the seeds from the worklist, sweeps down and up once and then for as long as sweeping is
/// faster, and puts the remaining seeds back on the worklist.
pub(super) fn run(floodable: &mut Plane, revealed: &mut Plane, worklist: &mut Worklist) {
    let shape = floodable.shape;
    let mut sweeper = Sweeper {
        shape,
        floodable: &mut floodable.words,
        revealed: &mut revealed.words,
        grown: vec![0; shape.stride + 2],
        seeded: vec![0; shape.height.into()],
    };
    while let Some(at) = worklist.pop() {
        sweeper.seeded[usize::from(shape.pos(at, 0).y)] = 1;
    }
    let rows = 0..shape.height;
    sweeper.sweep(rows.clone());
    sweeper.sweep(rows.clone().rev());
    while sweeper.should_sweep() {
        sweeper.sweep(rows.clone());
        if sweeper.should_sweep() {
            sweeper.sweep(rows.clone().rev());
        }
    }
    for y in rows.filter(|&y| sweeper.seeded[usize::from(y)] > 0) {
        for (seeds, at) in sweeper.seeds(y).zip(shape.row(y)..) {
            if seeds != 0 {
                worklist.push(at);
            }
        }
    }
}

struct Sweeper<'a> {
    shape: Shape,
    floodable: &'a mut [u64],
    revealed: &'a mut [u64],
    /// The cells that were just grown in one row, with an empty word at each end.
    grown: Vec<u64>,
    /// For each row, an estimate of how many words hold seeds. It is 0 only if none does.
    seeded: Vec<u16>,
}

impl Sweeper<'_> {
    fn should_sweep(&self) -> bool {
        let seeded: usize = self.seeded.iter().map(|&words| usize::from(words)).sum();
        seeded * WORDS_PER_SEEDED_WORD >= self.shape.words()
    }

    fn seeds(&self, y: u16) -> impl Iterator<Item = u64> {
        let row = self.shape.row(y)..self.shape.row(y + 1);
        self.floodable[row.clone()]
            .iter()
            .zip(&self.revealed[row])
            .map(|(floodable, shown)| floodable & shown)
    }

    fn sweep(&mut self, rows: impl Iterator<Item = u16>) {
        let (mut behind, mut behind_grew) = (None, false);
        for y in rows {
            let may_grow = behind_grew || self.seeded[usize::from(y)] > 0;
            let grows = may_grow && self.seeds(y).any(|seeds| seeds != 0);
            if grows {
                self.grow_row(y);
            }
            self.seeded[usize::from(y)] = grows.into();
            // Count the seeds of the previous row now: this sweep has finished changing it, and it
            // is still in the cache.
            if let Some(behind) = behind
                && (grows || behind_grew)
            {
                // The top bit of `x | -x` is set if `x` is not 0. Unlike a 64-bit comparison, this
                // can be vectorised with SSE2.
                let seeded: u64 = self
                    .seeds(behind)
                    .map(|x| (x | x.wrapping_neg()) >> 63)
                    .sum();
                self.seeded[usize::from(behind)] = seeded as u16;
            }
            (behind, behind_grew) = (Some(y), grows);
        }
    }

    fn grow_row(&mut self, y: u16) {
        let (start, stride) = (self.shape.row(y), self.shape.stride);
        let (above, rest) = self.revealed[start - stride..].split_at_mut(stride);
        let (level, below) = rest.split_at_mut(stride);
        grow(
            &mut self.floodable[start..][..stride],
            level,
            &mut self.grown[1..],
        );
        reveal_around(&self.grown, above, level, below);
    }
}

/// Grows the seeds of one row into `grown`. It follows a run only seven cells to the left. That is
/// enough, because seeds usually arrive along most of a run at once. If the fill stops early, the
/// next cell of the run becomes a seed.
fn grow(floodable: &mut [u64], revealed: &[u64], grown: &mut [u64]) {
    for ((unfilled, shown), grown) in floodable.iter_mut().zip(revealed).zip(grown) {
        *grown = fill_runs::<3>(*unfilled & shown, *unfilled);
        *unfilled ^= *grown;
    }
}

/// Reveals the cells of `grown` and their neighbours, in their own row and those above and below.
fn reveal_around(grown: &[u64], above: &mut [u64], level: &mut [u64], below: &mut [u64]) {
    let len = level.len();
    let (grown, above, below) = (&grown[..len + 2], &mut above[..len], &mut below[..len]);
    for i in 0..len {
        let around = dilate(grown[i], grown[i + 1], grown[i + 2]);
        above[i] |= around;
        level[i] |= around;
        below[i] |= around;
    }
}
