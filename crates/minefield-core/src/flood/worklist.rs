//! The worklist flood fill: a depth-first search whose nodes are words of 64 cells.
//!
//! One *step* grows the seeds of one word, and reveals their neighbours in that word and the eight
//! around it. A word that gains its first seed is pushed on the stack. The [parent module](super)
//! defines seeds, runs and growing.

use alloc::vec::Vec;

use crate::plane::{Plane, dilate, fill_runs};

/// The first and last cell of a word.
const ENDS: u64 = 1 << 63 | 1;

/// Callbacks that let the caller watch a flood, and keep some cells hidden.
pub(crate) trait Visitor {
    /// Whether the callbacks do nothing, and so may be left out.
    const IS_PASSIVE: bool = false;

    /// Called when `cells`, which is not empty, are grown in word `at`.
    fn grown(&mut self, at: usize, cells: u64);
    /// Called before the hidden `cells` of word `at` are revealed. Returns those that should be.
    fn admit(&mut self, at: usize, cells: u64) -> u64;
}

/// A visitor that lets every cell be revealed, and records nothing.
pub(crate) struct RevealAll;

impl Visitor for RevealAll {
    const IS_PASSIVE: bool = true;

    #[inline]
    fn grown(&mut self, _: usize, _: u64) {}

    #[inline]
    fn admit(&mut self, _: usize, cells: u64) -> u64 {
        cells
    }
}

/// A stack of the words that hold seeds. The first entries are stored inline and the rest spill to
/// the heap, so a flood on a board of the usual sizes does not allocate.
pub(crate) struct Worklist {
    inline: [u32; Self::INLINE],
    inline_len: usize,
    spilled: Vec<u32>,
}

impl Worklist {
    const INLINE: usize = 32;

    pub(crate) fn new() -> Self {
        Self {
            inline: [0; Self::INLINE],
            inline_len: 0,
            spilled: Vec::new(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.inline_len + self.spilled.len()
    }

    #[inline]
    pub(crate) fn push(&mut self, at: usize) {
        if self.inline_len < Self::INLINE {
            self.inline[self.inline_len] = at as u32;
            self.inline_len += 1;
        } else {
            self.spilled.push(at as u32);
        }
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<usize> {
        if self.inline_len == 0 {
            return self.spilled.pop().map(|at| at as usize);
        }
        self.inline_len -= 1;
        Some(self.inline[self.inline_len] as usize)
    }

    /// Grows the seeds of at most `steps` words. Returns whether the flood is over; if it is not,
    /// the stack holds the remaining work.
    pub(crate) fn run<V: Visitor>(
        &mut self,
        floodable: &mut Plane,
        revealed: &mut Plane,
        visitor: &mut V,
        mut steps: usize,
    ) -> bool {
        let stride = floodable.shape.stride;
        let revealed = &mut revealed.words[..floodable.words.len()];
        let mut fill = Fill {
            floodable: &mut floodable.words,
            revealed,
            visitor,
        };
        while let Some(mut at) = self.pop() {
            let mut seeds = fill.floodable[at] & fill.revealed[at];
            // Keep going in one vertical direction without pushing: in a corridor this avoids stack
            // traffic and branch misses. Go down unless no cell below is floodable.
            let is_blocked_below = dilate(0, seeds, 0) & fill.floodable[at + stride] == 0;
            let ahead = if is_blocked_below {
                stride.wrapping_neg()
            } else {
                stride
            };
            let mut grown_before = 0;
            while seeds != 0 {
                if steps == 0 {
                    self.push(at);
                    return false;
                }
                steps -= 1;
                let grown = fill.grow(at, seeds);
                if grown & ENDS != 0 {
                    self.reveal_adjacent_words(&mut fill, at, stride, grown);
                }
                let around = dilate(0, grown, 0);
                fill.reveal(at, around);
                let behind = at.wrapping_sub(ahead);
                if fill.reveal(behind, around) != 0 {
                    self.push(behind);
                }
                if V::IS_PASSIVE && grown == grown_before && grown & ENDS == 0 {
                    at = fill.go_straight(at, ahead, grown, &mut steps);
                }
                grown_before = grown;
                at = at.wrapping_add(ahead);
                seeds = fill.reveal(at, around);
            }
        }
        true
    }

    /// Reveals the neighbours that lie in the words to the left and right, when `grown` includes
    /// the first or last bit of its word.
    #[inline(always)]
    fn reveal_adjacent_words(
        &mut self,
        fill: &mut Fill<'_, impl Visitor>,
        at: usize,
        stride: usize,
        grown: u64,
    ) {
        for (beside, cell) in [(at - 1, grown << 63), (at + 1, grown >> 63)] {
            if cell != 0 {
                for word in [beside - stride, beside + stride, beside] {
                    if fill.reveal(word, cell) != 0 {
                        self.push(word);
                    }
                }
            }
        }
    }
}

/// The planes that a run of the worklist changes, and its visitor.
struct Fill<'a, V> {
    floodable: &'a mut [u64],
    revealed: &'a mut [u64],
    visitor: &'a mut V,
}

impl<V: Visitor> Fill<'_, V> {
    /// Removes the runs that contain `seeds` from the floodable plane, and returns them.
    #[inline(always)]
    fn grow(&mut self, at: usize, seeds: u64) -> u64 {
        let floodable = self.floodable[at];
        let is_whole = dilate(0, seeds, 0) & floodable == seeds;
        let cells = if is_whole {
            seeds
        } else {
            fill_runs::<6>(seeds, floodable)
        };
        self.floodable[at] = floodable ^ cells;
        self.visitor.grown(at, cells);
        cells
    }

    /// Follows a straight corridor: grows `cells` again in each word `ahead` of `at`, for as long as
    /// they are all that is floodable around them. Returns the last such word.
    ///
    /// The cells must be clear of the word's ends. A step then reveals nothing beside or behind it,
    /// and does not depend on the step before, so the processor can overlap many of them.
    #[inline(always)]
    fn go_straight(&mut self, mut at: usize, ahead: usize, cells: u64, steps: &mut usize) -> usize {
        let around = dilate(0, cells, 0);
        while *steps > 0 && self.floodable[at.wrapping_add(ahead)] & around == cells {
            *steps -= 1;
            at = at.wrapping_add(ahead);
            self.floodable[at] ^= cells;
            self.revealed[at] |= around;
        }
        at
    }

    /// Reveals `cells` in word `at`, and returns the seeds that this creates. Returns 0 if the word
    /// already had seeds, because it is then on the stack already.
    #[inline(always)]
    fn reveal(&mut self, at: usize, cells: u64) -> u64 {
        let before = self.revealed[at];
        if cells & !before == 0 {
            return 0;
        }
        let new = self.visitor.admit(at, cells & !before);
        self.revealed[at] = before | new;
        let floodable = self.floodable[at];
        if before & floodable == 0 {
            new & floodable
        } else {
            0
        }
    }
}
