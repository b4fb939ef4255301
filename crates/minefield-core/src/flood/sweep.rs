//! The raster-scan flood fill, for large floods.
//!
//! A *sweep* goes over the board and grows all the seeds that it meets, so one sweep can carry the
//! flood from the top to the bottom. Sweeps go down and up in turn until few seeds are left, and the
//! worklist finishes those. The [parent module](super) defines seeds and growing.
//!
//! A sweep takes a *band* of two rows at a time. Any two cells of a band that lie in the same or
//! adjacent columns touch, so one fill of the two rows' union finds what is connected in both.
//!
//! All of a sweep is inlined into one call, so that it is [`vectorised`].

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::Worklist;
use crate::plane::{Plane, Shape, dilate, fill_runs};
use crate::simd::vectorised;

/// Another sweep is faster than the worklist as long as a column of a band holds seeds for every this
/// many words.
const WORDS_PER_SEEDED_WORD: usize = 64;

/// Takes the seeds from the worklist, sweeps down and up once and then for as long as sweeping is
/// faster, and puts the remaining seeds back on the worklist. The board must have two rows or more.
pub(super) fn run(floodable: &mut Plane, revealed: &mut Plane, worklist: &mut Worklist) {
    let shape = floodable.shape;
    let bands = usize::from(shape.height).div_ceil(2);
    let mut sweeper = Sweeper {
        shape,
        floodable: &mut floodable.words,
        revealed: &mut revealed.words,
        grown: [(); 2].map(|()| vec![0; shape.stride + 2]),
        seeded: vec![0; bands],
    };
    while let Some(at) = worklist.pop() {
        sweeper.seeded[usize::from(shape.pos(at, 0).y / 2)] = 1;
    }
    let mut sweeps = 0;
    while sweeps < 2 || sweeper.should_sweep() {
        let order = (0..bands).map(|n| if sweeps % 2 == 0 { n } else { bands - 1 - n });
        vectorised(
            #[inline(always)]
            || sweeper.sweep(order),
        );
        sweeps += 1;
    }
    for band in (0..bands).filter(|&band| sweeper.seeded[band] > 0) {
        let words = sweeper.words(band);
        let planes = sweeper.floodable[words.clone()]
            .iter()
            .zip(&sweeper.revealed[words.clone()]);
        for ((floodable, revealed), at) in planes.zip(words) {
            if floodable & revealed != 0 {
                worklist.push(at);
            }
        }
    }
}

struct Sweeper<'a> {
    shape: Shape,
    floodable: &'a mut [u64],
    revealed: &'a mut [u64],
    /// The cells that were just grown in the two rows of a band. Each row has an empty word at each
    /// end.
    grown: [Vec<u64>; 2],
    /// For each band, an estimate of how many columns of words hold seeds. It is 0 only if none does.
    seeded: Vec<u16>,
}

impl Sweeper<'_> {
    fn should_sweep(&self) -> bool {
        let seeded: usize = self.seeded.iter().map(|&words| usize::from(words)).sum();
        seeded * WORDS_PER_SEEDED_WORD >= self.shape.words()
    }

    /// The words of a band. With an odd height, the last band shares a row with the one before.
    #[inline(always)]
    fn words(&self, band: usize) -> Range<usize> {
        let top = (2 * band as u16).min(self.shape.height - 2);
        self.shape.row(top)..self.shape.row(top + 2)
    }

    /// For each column of words, the seeds in either row of a band.
    #[inline(always)]
    fn seeds(&self, band: usize) -> impl Iterator<Item = u64> {
        let (top, stride) = (self.words(band).start, self.shape.stride);
        let (upper, lower) = self.floodable[top..][..2 * stride].split_at(stride);
        let (upper_shown, lower_shown) = self.revealed[top..][..2 * stride].split_at(stride);
        (0..stride).map(move |i| upper[i] & upper_shown[i] | lower[i] & lower_shown[i])
    }

    #[inline(always)]
    fn sweep(&mut self, bands: impl Iterator<Item = usize>) {
        let (mut behind, mut behind_grew) = (None, false);
        for band in bands {
            let may_grow = behind_grew || self.seeded[band] > 0;
            let grows = may_grow && self.seeds(band).any(|seeds| seeds != 0);
            if grows {
                self.grow_band(band);
            }
            self.seeded[band] = grows.into();
            // Count the seeds of the previous band now: this sweep has finished changing it, and it
            // is still in the cache.
            if let Some(behind) = behind
                && (grows || behind_grew)
            {
                let mut seeded = 0;
                for seeds in self.seeds(behind) {
                    // The top bit of `x | -x` is set if `x` is not 0. Unlike a 64-bit comparison,
                    // this can be vectorised with SSE2.
                    seeded += (seeds | seeds.wrapping_neg()) >> 63;
                }
                self.seeded[behind] = seeded as u16;
            }
            (behind, behind_grew) = (Some(band), grows);
        }
    }

    #[inline(always)]
    fn grow_band(&mut self, band: usize) {
        let (words, stride) = (self.words(band), self.shape.stride);
        let (above, rest) = self.revealed[words.start - stride..].split_at_mut(stride);
        let (upper_shown, rest) = rest.split_at_mut(stride);
        let (lower_shown, below) = rest.split_at_mut(stride);
        let (upper, lower) = self.floodable[words].split_at_mut(stride);
        let [upper_grown, lower_grown] = &mut self.grown;
        grow(
            upper,
            lower,
            upper_shown,
            lower_shown,
            &mut upper_grown[1..],
            &mut lower_grown[1..],
        );
        reveal_around(
            upper_grown,
            lower_grown,
            above,
            upper_shown,
            lower_shown,
            below,
        );
    }
}

// The two functions below take each row as an argument of its own. That tells the compiler that no
// two overlap, which it must know to vectorise.

/// Grows the seeds of a band. It follows a run only 15 cells to the left. That is enough, because
/// seeds usually arrive along most of a run at once. If the fill stops early, the next cell of the
/// run becomes a seed.
#[inline(always)]
fn grow(
    upper: &mut [u64],
    lower: &mut [u64],
    upper_shown: &[u64],
    lower_shown: &[u64],
    upper_grown: &mut [u64],
    lower_grown: &mut [u64],
) {
    let len = upper.len();
    let (lower, upper_shown, lower_shown) =
        (&mut lower[..len], &upper_shown[..len], &lower_shown[..len]);
    let (upper_grown, lower_grown) = (&mut upper_grown[..len], &mut lower_grown[..len]);
    for i in 0..len {
        let seeds = upper[i] & upper_shown[i] | lower[i] & lower_shown[i];
        let columns = fill_runs::<4>(seeds, upper[i] | lower[i]);
        (upper_grown[i], lower_grown[i]) = (upper[i] & columns, lower[i] & columns);
        (upper[i], lower[i]) = (upper[i] & !columns, lower[i] & !columns);
    }
}

/// Reveals the grown cells and their neighbours, in their band and the rows above and below it.
#[inline(always)]
fn reveal_around(
    upper_grown: &[u64],
    lower_grown: &[u64],
    above: &mut [u64],
    upper: &mut [u64],
    lower: &mut [u64],
    below: &mut [u64],
) {
    let len = above.len();
    let (upper_grown, lower_grown) = (&upper_grown[..len + 2], &lower_grown[..len + 2]);
    let (upper, lower, below) = (&mut upper[..len], &mut lower[..len], &mut below[..len]);
    for i in 0..len {
        let high = dilate(upper_grown[i], upper_grown[i + 1], upper_grown[i + 2]);
        let low = dilate(lower_grown[i], lower_grown[i + 1], lower_grown[i + 2]);
        above[i] |= high;
        upper[i] |= high | low;
        lower[i] |= high | low;
        below[i] |= low;
    }
}
