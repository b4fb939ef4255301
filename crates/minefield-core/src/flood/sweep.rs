//! Growing a large flood a row at a time, down and up the board in turn.

use alloc::{vec, vec::Vec};

use super::{Chase, fill_runs};
use crate::plane::{Plane, Shape, spread};

/// One more sweep beats a chase while at least one word in this many holds seeds.
const WORDS_A_SEEDED_WORD: usize = 24;

/// Sweeps from the words on the chase's stack while that pays, and leaves the rest of the flood there.
pub(super) fn run(floodable: &mut Plane, revealed: &mut Plane, chase: &mut Chase) {
    let shape = floodable.shape;
    let mut sweeper = Sweeper {
        shape,
        floodable: &mut floodable.words,
        revealed: &mut revealed.words,
        grown: vec![0; shape.stride + 2],
        seeded: vec![0; shape.height.into()],
    };
    while let Some(at) = chase.pop() {
        sweeper.seeded[usize::from(shape.pos(at, 0).y)] = 1;
    }
    let rows = 0..shape.height;
    sweeper.sweep(rows.clone());
    sweeper.sweep(rows.clone().rev());
    while sweeper.is_worth_a_sweep() {
        sweeper.sweep(rows.clone());
        if sweeper.is_worth_a_sweep() {
            sweeper.sweep(rows.clone().rev());
        }
    }
    for y in rows.filter(|&y| sweeper.seeded[usize::from(y)] > 0) {
        for (seeds, at) in sweeper.seeds(y).zip(shape.row(y)..) {
            if seeds != 0 {
                chase.push(at);
            }
        }
    }
}

struct Sweeper<'a> {
    shape: Shape,
    floodable: &'a mut [u64],
    revealed: &'a mut [u64],
    /// The cells just grown in one row, between two empty words.
    grown: Vec<u64>,
    /// About how many words of each row hold seeds; 0 only if none does.
    seeded: Vec<u16>,
}

impl Sweeper<'_> {
    fn is_worth_a_sweep(&self) -> bool {
        let seeded: usize = self.seeded.iter().map(|&words| usize::from(words)).sum();
        seeded * WORDS_A_SEEDED_WORD >= self.shape.words()
    }

    fn seeds(&self, y: u16) -> impl Iterator<Item = u64> {
        let row = self.shape.row(y)..self.shape.row(y + 1);
        self.floodable[row.clone()]
            .iter()
            .zip(&self.revealed[row])
            .map(|(open, shown)| open & shown)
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
            // This sweep will not touch the row behind again, and it is still in the cache.
            if let Some(behind) = behind
                && (grows || behind_grew)
            {
                // The top bit of `x | -x` says whether `x` is not 0, in a way that SSE2 can follow.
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

/// Seeds mostly come from a whole row above or below, so runs are rarely far from full. What a
/// short fill leaves stays a seed.
fn grow(floodable: &mut [u64], revealed: &[u64], grown: &mut [u64]) {
    for ((open, shown), grown) in floodable.iter_mut().zip(revealed).zip(grown) {
        *grown = fill_runs::<3>(*open & shown, *open);
        *open ^= *grown;
    }
}

fn reveal_around(grown: &[u64], above: &mut [u64], level: &mut [u64], below: &mut [u64]) {
    let len = level.len();
    let (grown, above, below) = (&grown[..len + 2], &mut above[..len], &mut below[..len]);
    for i in 0..len {
        let around = spread(grown[i], grown[i + 1], grown[i + 2]);
        above[i] |= around;
        level[i] |= around;
        below[i] |= around;
    }
}
