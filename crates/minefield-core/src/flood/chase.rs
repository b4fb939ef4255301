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
    pub(crate) fn run(
        &mut self,
        floodable: &mut Plane,
        revealed: &mut Plane,
        ledger: &mut impl Ledger,
        mut steps: usize,
    ) -> bool {
        let stride = floodable.shape.stride;
        let revealed = &mut revealed.words[..floodable.words.len()];
        let mut front = Front {
            floodable: &mut floodable.words,
            revealed,
            ledger,
        };
        while let Some(mut at) = self.pop() {
            let mut seeds = front.floodable[at] & front.revealed[at];
            // Heading straight on, up or down, spares a corridor the stack and any turn to predict.
            let is_shut_below = spread(0, seeds, 0) & front.floodable[at + stride] == 0;
            let ahead = if is_shut_below {
                stride.wrapping_neg()
            } else {
                stride
            };
            while seeds != 0 {
                if steps == 0 {
                    self.push(at);
                    return false;
                }
                steps -= 1;
                let grown = front.grow(at, seeds);
                if grown & (1 << 63 | 1) != 0 {
                    self.cross_ends(&mut front, at, stride, grown);
                }
                let around = spread(0, grown, 0);
                front.reveal(at, around);
                let behind = at.wrapping_sub(ahead);
                if front.reveal(behind, around) != 0 {
                    self.push(behind);
                }
                at = at.wrapping_add(ahead);
                seeds = front.reveal(at, around);
            }
        }
        true
    }

    /// Reveals the neighbours that `grown` has in the words to its left and right.
    #[inline(always)]
    fn cross_ends(
        &mut self,
        front: &mut Front<'_, impl Ledger>,
        at: usize,
        stride: usize,
        grown: u64,
    ) {
        for (beside, cell) in [(at - 1, grown << 63), (at + 1, grown >> 63)] {
            if cell != 0 {
                for word in [beside - stride, beside + stride, beside] {
                    if front.reveal(word, cell) != 0 {
                        self.push(word);
                    }
                }
            }
        }
    }
}

struct Front<'a, L> {
    floodable: &'a mut [u64],
    revealed: &'a mut [u64],
    ledger: &'a mut L,
}

impl<L: Ledger> Front<'_, L> {
    /// Takes the runs that hold a word's seeds out of the floodable plane, and returns them.
    #[inline(always)]
    fn grow(&mut self, at: usize, seeds: u64) -> u64 {
        let open = self.floodable[at];
        let is_whole = spread(0, seeds, 0) & open == seeds;
        let cells = if is_whole {
            seeds
        } else {
            fill_runs::<6>(seeds, open)
        };
        self.floodable[at] = open ^ cells;
        self.ledger.grown(at, cells);
        cells
    }

    /// Returns the word's new seeds, unless it had some before and so is on the stack already.
    #[inline(always)]
    fn reveal(&mut self, at: usize, cells: u64) -> u64 {
        let before = self.revealed[at];
        if cells & !before == 0 {
            return 0;
        }
        let new = self.ledger.admit(at, cells & !before);
        self.revealed[at] = before | new;
        let open = self.floodable[at];
        if before & open == 0 { new & open } else { 0 }
    }
}
