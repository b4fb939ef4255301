//! Sets of cells as bitboards, and the step from a set to its neighbours.

use core::array;
use core::ops::{BitAnd, BitOr, Not};

use crate::config::Config;
use crate::field::{Cell, bit};

/// A bit for each of up to 64 × `N` cells, in reading order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Bits<const N: usize>([u64; N]);

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Self([0; N]);

    #[inline]
    pub fn from_words(words: impl Iterator<Item = u64>) -> Self {
        let mut bits = Self::EMPTY;
        (bits.0.iter_mut().zip(words)).for_each(|(ours, word)| *ours = word);
        bits
    }

    pub fn from_cells(cells: impl Iterator<Item = Cell>) -> Self {
        cells.fold(Self::EMPTY, Self::with)
    }

    #[inline]
    pub fn with(mut self, cell: Cell) -> Self {
        let (word, bit) = bit(cell);
        if N == 2 {
            // Indexing by a variable would move the set from registers to memory.
            return self | Self(array::from_fn(|index| if index == word { bit } else { 0 }));
        }
        self.0[word] |= bit;
        self
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn count(self) -> i32 {
        self.0.iter().map(|word| word.count_ones() as i32).sum()
    }

    /// Two words side by side, the one at `high` first. Past either end there are zeros.
    #[inline]
    fn pair(&self, high: usize) -> u128 {
        let word = |index| u128::from(*self.0.get(index).unwrap_or(&0u64));
        word(high) << 64 | word(high.wrapping_sub(1))
    }

    /// Each cell moved 1 to 64 places on in reading order.
    #[inline]
    fn later(self, by: u32) -> Self {
        Self(array::from_fn(|word| {
            (self.pair(word) >> ((64 - by) % 64)) as u64
        }))
    }

    /// Each cell moved 1 to 64 places back.
    #[inline]
    fn earlier(self, by: u32) -> Self {
        Self(array::from_fn(|word| {
            (self.pair(word + 1) << ((64 - by) % 64) >> 64) as u64
        }))
    }
}

impl<const N: usize> BitAnd for Bits<N> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const N: usize> BitOr for Bits<N> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const N: usize> Not for Bits<N> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

/// The shape of a field, as far as stepping needs it.
pub(super) struct Shape<const N: usize> {
    width: u32,
    first_column: Bits<N>,
    last_column: Bits<N>,
    /// Where the last row begins, if the edges wrap.
    wrapping_row: Option<usize>,
}

impl<const N: usize> Shape<N> {
    pub fn new(config: &Config) -> Self {
        let (width, cells) = (config.width(), config.field().cells());
        let column = |x| Bits::from_cells(cells.clone().skip(x).step_by(width.into()));
        Self {
            width: width.into(),
            first_column: column(0),
            last_column: column(usize::from(width) - 1),
            wrapping_row: (config.rules().ruleset.wraps()).then_some((cells.end - width).into()),
        }
    }

    /// The cells one step from any of `cells`, and perhaps some past the end of the field.
    #[inline(always)]
    pub fn around(&self, cells: Bits<N>) -> Bits<N> {
        let sideways =
            (cells & !self.last_column).later(1) | (cells & !self.first_column).earlier(1);
        let inside = sideways | cells.later(self.width) | cells.earlier(self.width);
        match self.wrapping_row {
            None => inside,
            Some(last_row) => inside | self.over_the_edges(cells, last_row),
        }
    }

    #[inline(never)]
    fn over_the_edges(&self, cells: Bits<N>, last_row: usize) -> Bits<N> {
        let mut over = (cells & self.first_column).later(self.width - 1)
            | (cells & self.last_column).earlier(self.width - 1);
        let (word, shift, row) = (last_row / 64, last_row % 64, u64::MAX >> (64 - self.width));
        over.0[0] |= (cells.pair(word + 1) >> shift) as u64 & row;
        let from_the_top = u128::from(cells.0[0] & row) << shift;
        over.0[word] |= from_the_top as u64;
        over.0[(word + 1).min(N - 1)] |= (from_the_top >> 64) as u64;
        over
    }
}

#[cfg(test)]
mod tests {
    use snake_core::Direction;

    use super::*;
    use crate::field::NOWHERE;
    use crate::rules::{Rules, Ruleset};

    fn check<const N: usize>(width: u16, height: u16) {
        for ruleset in [Ruleset::Standard, Ruleset::Wrapped] {
            let config = Config::with_rules(width, height, 1, Rules::new(ruleset)).unwrap();
            let (field, shape) = (config.field(), Shape::<N>::new(&config));
            let all = Bits::from_cells(field.cells());
            for cell in field.cells() {
                let next = Direction::ALL.map(|direction| field.next(cell, direction));
                let expected = Bits::from_cells(next.into_iter().filter(|&next| next != NOWHERE));
                let found = shape.around(Bits::EMPTY.with(cell)) & all;
                assert!(found == expected, "{cell} of {config:?}");
            }
        }
    }

    #[test]
    fn the_cells_around_are_the_fields_neighbours() {
        check::<2>(3, 3);
        check::<2>(11, 11);
        check::<2>(16, 8);
        check::<6>(64, 3);
        check::<12>(38, 20);
        check::<64>(64, 64);
    }
}
