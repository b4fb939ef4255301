//! Following a flood from word to word.

use alloc::vec::Vec;

use super::fill_runs;
use crate::plane::{Plane, spread};

/// What a chase reports to.
pub(crate) trait Ledger {
    /// These seeds, at least one, are about to reveal their neighbours.
    fn grown(&mut self, at: usize, cells: u64);
    /// Which of these hidden cells are to be revealed.
    fn admit(&mut self, at: usize, cells: u64) -> u64;
}

/// Reveals everything, and notes nothing.
pub(crate) struct Unrecorded;

impl Ledger for Unrecorded {
    #[inline]
    fn grown(&mut self, _: usize, _: u64) {}

    #[inline]
    fn admit(&mut self, _: usize, cells: u64) -> u64 {
        cells
    }
}

/// The stack of the words that hold seeds. It allocates only when it outgrows `top`, which a flood
/// on one of the usual boards never does.
pub(crate) struct Chase {
    top: [u32; Self::TOP],
    in_top: usize,
    below: Vec<u32>,
}

impl Chase {
    const TOP: usize = 32;

    pub(crate) fn new() -> Self {
        Self {
            top: [0; Self::TOP],
            in_top: 0,
            below: Vec::new(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.in_top + self.below.len()
    }

    #[inline]
    pub(crate) fn push(&mut self, at: usize) {
        if self.in_top < Self::TOP {
            self.top[self.in_top] = at as u32;
            self.in_top += 1;
        } else {
            self.below.push(at as u32);
        }
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<usize> {
        if self.in_top == 0 {
            return self.below.pop().map(|at| at as usize);
        }
        self.in_top -= 1;
        Some(self.top[self.in_top] as usize)
    }

    /// Grows the seeds of up to `steps` words, and says whether the flood is over.
    #[inline]
    pub(crate) fn run(
        &mut self,
        floodable: &mut Plane,
        revealed: &mut Plane,
        ledger: &mut impl Ledger,
        steps: usize,
    ) -> bool {
        let stride = floodable.shape.stride;
        let floodable = &mut floodable.words[..];
        let revealed = &mut revealed.words[..floodable.len()];
        for _ in 0..steps {
            let Some(at) = self.pop() else { return true };
            let (open, seeds) = (floodable[at], floodable[at] & revealed[at]);
            if seeds == 0 {
                continue;
            }
            let is_whole = spread(0, seeds, 0) & open == seeds;
            let grown = if is_whole {
                seeds
            } else {
                fill_runs::<6>(seeds, open)
            };
            floodable[at] = open ^ grown;
            ledger.grown(at, grown);

            let around = spread(0, grown, 0);
            revealed[at] |= ledger.admit(at, around & !revealed[at]);
            let mut reveal = |at: usize, cells: u64| {
                let before = revealed[at];
                let new = ledger.admit(at, cells & !before);
                revealed[at] = before | new;
                // A word that had seeds before is on the stack already.
                if new & floodable[at] != 0 && before & floodable[at] == 0 {
                    self.push(at);
                }
            };
            reveal(at - stride, around);
            reveal(at + stride, around);
            if grown << 63 != 0 {
                [at - stride, at + stride, at]
                    .into_iter()
                    .for_each(|row| reveal(row - 1, 1 << 63));
            }
            if grown >> 63 != 0 {
                [at - stride, at + stride, at]
                    .into_iter()
                    .for_each(|row| reveal(row + 1, 1));
            }
        }
        self.len() == 0
    }
}
