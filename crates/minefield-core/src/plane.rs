//! Bitboards of any size: a *plane* is a set of cells, stored as one bit for each cell.
//!
//! Each row starts on a new 64-bit *word*, with its leftmost cell in the lowest bit. Bits that
//! stand for no cell are *padding*: there is at least one at the end of every row, and a whole row
//! of them above and below the board. So a cell's neighbours can be read without testing for an
//! edge. Padding is 0, except in a game's revealed plane, where it is 1 to stop floods.

use alloc::{vec, vec::Vec};

use crate::{Config, Pos, Region};

/// The size of a board, and where its cells lie in a plane's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    pub(crate) width: u16,
    pub(crate) height: u16,
    /// Words from one row to the next.
    pub(crate) stride: usize,
}

impl Shape {
    /// Extra words of padding at the very start and end of a plane.
    const MARGIN: usize = 2;

    pub(crate) fn of(config: &Config) -> Self {
        let (width, height) = (config.width(), config.height());
        Self {
            width,
            height,
            stride: usize::from(width) / 64 + 1,
        }
    }

    pub(crate) fn words(self) -> usize {
        (usize::from(self.height) + 2) * self.stride + 2 * Self::MARGIN
    }

    /// The first word of row `y`.
    #[inline]
    pub(crate) fn row(self, y: u16) -> usize {
        (usize::from(y) + 1) * self.stride + Self::MARGIN
    }

    /// The words of all the rows.
    pub(crate) fn rows(self) -> core::ops::Range<usize> {
        self.row(0)..self.row(self.height)
    }

    /// The word that holds a cell, and the cell's bit in it.
    #[inline]
    pub(crate) fn locate(self, pos: Pos) -> (usize, u64) {
        (self.row(pos.y) + usize::from(pos.x / 64), 1 << (pos.x % 64))
    }

    /// The cell at a bit of a word.
    #[inline]
    pub(crate) fn pos(self, word: usize, bit: u32) -> Pos {
        let (offset, stride) = ((word - self.row(0)) as u32, self.stride as u32);
        Pos::new(
            (offset % stride * 64 + bit) as u16,
            (offset / stride) as u16,
        )
    }

    pub(crate) fn region(self) -> Region {
        Region::new(Pos::new(0, 0), Pos::new(self.width - 1, self.height - 1))
    }

    /// How many bits of a plane are padding.
    pub(crate) fn padding_bits(self) -> u32 {
        64 * self.words() as u32 - u32::from(self.width) * u32::from(self.height)
    }

    /// The bits of a row's last word that are cells.
    pub(crate) fn last_word_mask(self) -> u64 {
        (1 << (self.width % 64)) - 1
    }
}

/// A set of cells.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Plane {
    pub(crate) shape: Shape,
    pub(crate) words: Vec<u64>,
}

impl Plane {
    pub(crate) fn new(config: &Config) -> Self {
        Self::empty(Shape::of(config))
    }

    pub(crate) fn empty(shape: Shape) -> Self {
        // For a small plane, copying zeros is faster than `calloc`, which bypasses glibc's cache of
        // small blocks.
        static ZEROS: [u64; 64] = [0; 64];
        let words = ZEROS
            .get(..shape.words())
            .map_or_else(|| vec![0; shape.words()], <[u64]>::to_vec);
        Self { shape, words }
    }

    #[inline]
    pub(crate) fn contains(&self, pos: Pos) -> bool {
        let (word, bit) = self.shape.locate(pos);
        self.words[word] & bit != 0
    }

    /// Adds a cell, and says whether it is new.
    #[inline]
    pub(crate) fn insert(&mut self, pos: Pos) -> bool {
        let (word, bit) = self.shape.locate(pos);
        let before = self.words[word];
        self.words[word] = before | bit;
        before & bit == 0
    }

    /// Takes a cell out, and says whether it was there.
    #[inline]
    pub(crate) fn remove(&mut self, pos: Pos) -> bool {
        let (word, bit) = self.shape.locate(pos);
        let before = self.words[word];
        self.words[word] = before & !bit;
        before & bit != 0
    }

    pub(crate) fn clear(&mut self) {
        self.words.fill(0);
    }

    /// The number of cells in the set, by a Harley–Seal population count.
    #[inline(always)]
    pub(crate) fn len(&self) -> u32 {
        // The default x86-64 target has no popcount instruction. So cut the words into seven
        // slices, and use carry-save adders to reduce a word from each to three words: the ones,
        // twos and fours of 64 small sums. Only those three need counting.
        let part = self.words.len() / 7;
        let [a, b, c, d, e, f, g] = core::array::from_fn(|i| &self.words[i * part..][..part]);
        let mut count: u64 = self.words[7 * part..]
            .iter()
            .map(|word| u64::from(word.count_ones()))
            .sum();
        for i in 0..part {
            let (first, second) = (
                carry_save_add([a[i], b[i], c[i]]),
                carry_save_add([d[i], e[i], f[i]]),
            );
            let (ones, carry) = carry_save_add([first.0, second.0, g[i]]);
            let (twos, fours) = carry_save_add([first.1, second.1, carry]);
            let [ones, twos, fours] = [ones, twos, fours].map(|word| u64::from(word.count_ones()));
            count += ones + 2 * twos + 4 * fours;
        }
        count as u32
    }

    /// How many cells are in both planes.
    pub(crate) fn common(&self, other: &Self) -> u32 {
        self.words
            .iter()
            .zip(&other.words)
            .map(|(a, b)| (a & b).count_ones())
            .sum()
    }

    /// How many of the nine cells at and around `pos` are in the set.
    #[inline]
    pub(crate) fn count_around(&self, pos: Pos) -> u8 {
        /// A lookup table: hexadecimal digit `n` is the number of ones in `n`, for `n` up to 7.
        const ONES: u32 = 0x3221_2110;
        let stride = self.shape.stride;
        let left = usize::from(pos.x) + 63;
        let first = self.shape.row(pos.y) - stride + left / 64 - 1;
        let three = |word: usize| {
            let pair = u128::from(self.words[word + 1]) << 64 | u128::from(self.words[word]);
            ONES >> (4 * ((pair >> (left % 64)) as u32 & 7))
        };
        ((three(first) & 3) + (three(first + stride) & 3) + (three(first + 2 * stride) & 3)) as u8
    }

    /// The cells, in reading order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Pos> + Clone + '_ {
        let words = self.shape.rows();
        words.flat_map(move |word| ones(self.words[word]).map(move |bit| self.shape.pos(word, bit)))
    }

    /// Replaces the set with its complement.
    pub(crate) fn invert(&mut self) {
        for word in &mut self.words[self.shape.rows()] {
            *word = !*word;
        }
        self.clear_padding();
    }

    /// Replaces the set with the cells that are neither in `other` nor next to a cell of `other`.
    pub(crate) fn set_clear_of(&mut self, other: &Self) {
        let (rows, stride) = (self.shape.rows(), self.shape.stride);
        let len = rows.len();
        let row = |start: usize| &other.words[start - 1..][..len + 2];
        let (above, level, below) = (
            row(rows.start - stride),
            row(rows.start),
            row(rows.start + stride),
        );
        let column = |i: usize| above[i] | level[i] | below[i];
        let words = &mut self.words[rows][..len];
        for (i, word) in words.iter_mut().enumerate() {
            *word = !dilate(column(i), column(i + 1), column(i + 2));
        }
        self.clear_padding();
    }

    pub(crate) fn subtract(&mut self, other: &Self) {
        for (word, other) in self.words.iter_mut().zip(&other.words) {
            *word &= !other;
        }
    }

    /// Sets every padding bit. A flood takes them for revealed cells, and so stops at the edge.
    pub(crate) fn set_padding(&mut self) {
        let (rows, stride) = (self.shape.rows(), self.shape.stride);
        self.words[..rows.start].fill(!0);
        self.words[rows.end..].fill(!0);
        for y in 0..self.shape.height {
            self.words[self.shape.row(y) + stride - 1] |= !self.shape.last_word_mask();
        }
    }

    pub(crate) fn clear_padding(&mut self) {
        let (mask, stride) = (self.shape.last_word_mask(), self.shape.stride);
        for y in 0..self.shape.height {
            self.words[self.shape.row(y) + stride - 1] &= mask;
        }
    }
}

impl Clone for Plane {
    fn clone(&self) -> Self {
        Self {
            shape: self.shape,
            words: self.words.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.shape = source.shape;
        self.words.clone_from(&source.words);
    }
}

/// Horizontal dilation: the cells of `word`, plus the cell to the left and right of each. `before`
/// and `after` are the words on either side, whose end cells spill into this one.
#[inline]
pub(crate) fn dilate(before: u64, word: u64, after: u64) -> u64 {
    word | word << 1 | word >> 1 | before >> 63 | after << 63
}

/// Extends each seed both ways along its run of set bits in `floodable`. Every seed must be in `floodable`.
///
/// Towards the high bits, the carry of an addition fills the whole run. Towards the low bits, a
/// Kogge–Stone fill covers `2^DOUBLINGS - 1` cells, so 6 doublings fill any run.
#[inline]
pub(crate) fn fill_runs<const DOUBLINGS: u32>(seeds: u64, floodable: u64) -> u64 {
    // Adding a seed to a run of ones clears the run from that seed up, which picks out those bits.
    let upward = floodable & !floodable.wrapping_add(seeds);
    let (mut downward, mut passable) = (seeds, floodable);
    for doubling in 0..DOUBLINGS {
        downward |= passable & downward >> (1 << doubling);
        passable &= passable >> (1 << doubling);
    }
    upward | downward
}

/// A carry-save adder: adds three words as 64 separate sums, and returns the sum and carry bits.
#[inline]
pub(crate) fn carry_save_add([a, b, c]: [u64; 3]) -> (u64, u64) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}

/// The indices of a word's set bits, lowest first.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = u32> + Clone {
    core::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        bit
    })
}
