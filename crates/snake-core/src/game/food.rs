//! From a seed to the food. The results are frozen.
//!
//! The generator is ChaCha8, with a key of the seed's 8 little-endian bytes and then 24 zeros, and
//! with counter and stream 0. It is read as 32-bit words.
//!
//! `below(n)` multiplies the next word by `n`. If the product's low 32 bits are less than 2³² mod `n`
//! it tries again; otherwise its result is the high 32 bits.
//!
//! At the start and after each meal, foods are added one by one until there are as many as configured
//! or no cell is empty. A cell is *empty* if it is in the field and holds neither the snake nor food.
//! With `cells` = width × height, numbered in reading order, each food goes to:
//!
//! 1. the first empty cell among up to 32 + ⌊`cells` / 256⌋ draws of `below(cells)`; failing that,
//! 2. the empty cell of rank `below(number of empty cells)`, in reading order from 0.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::board::Board;
use crate::geometry::Pos;
use crate::grid::{EMPTY, FOOD};

#[derive(Clone, PartialEq, Eq)]
pub(super) struct FoodSource(ChaCha8Rng);

impl FoodSource {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// The source of `seed` after it has given `draws` words.
    #[cfg(feature = "serde")]
    pub fn resume(seed: u64, draws: u64) -> Self {
        let mut source = Self::new(seed);
        source.0.set_word_pos(draws.into());
        source
    }

    /// What [`resume`](Self::resume) needs.
    #[cfg(feature = "serde")]
    pub fn seed_and_draws(&self) -> (u64, u64) {
        let key = self.0.get_seed();
        let seed = u64::from_le_bytes(core::array::from_fn(|byte| key[byte]));
        (seed, self.0.get_word_pos() as u64)
    }

    /// Adds foods until there are as many as configured, or no cell is empty.
    pub fn replenish(&mut self, board: &mut Board) {
        while board.foods.len() < board.config.food_count() as usize && board.empty_cells() > 0 {
            let pos = self.pick_empty(board);
            board.grid.set(pos, FOOD);
            board.foods.push(pos);
        }
    }

    /// Guessing needs no index of the empty cells, which every step would have to keep up. It
    /// stops once it has cost about as much as counting them off does.
    fn pick_empty(&mut self, board: &Board) -> Pos {
        let (cells, width) = (board.config.cells(), u32::from(board.config.width()));
        for _ in 0..32 + cells / 256 {
            let cell = self.below(cells);
            let pos = Pos::new((cell % width) as u16, (cell / width) as u16);
            if board.grid.get(pos) == EMPTY {
                return pos;
            }
        }
        nth_empty(board, self.below(board.empty_cells()))
    }

    /// Uniform in `0..bound`, by Lemire's multiply-and-reject.
    fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }
}

fn nth_empty(board: &Board, mut rank: u32) -> Pos {
    for y in 0..board.config.height() {
        let row = board.grid.row(y);
        let empty: u16 = row.iter().map(|&code| u16::from(code == EMPTY)).sum();
        if rank < u32::from(empty) {
            let mut columns = (0..).zip(row).filter(|&(_, &code)| code == EMPTY);
            if let Some((x, _)) = columns.nth(rank as usize) {
                return Pos::new(x, y);
            }
        }
        rank -= u32::from(empty);
    }
    unreachable!("the rank is below the number of empty cells")
}
