//! The transposition table: what the search has found out about a position.

use alloc::vec::Vec;

use snake_core::Direction;

use super::score::Score;
use crate::position::Position;

/// Small enough to stay in a processor's cache, and to clear before every move.
const MAX_ENTRIES: u64 = 1 << 16;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    check: u32,
    /// The score lies between these.
    least: i16,
    most: i16,
    depth: i8,
    best: (u8, Direction),
}

impl Entry {
    /// The score, if it is known well enough for a search with this depth and window.
    #[inline]
    pub fn settles(self, depth: i32, alpha: Score, beta: Score) -> Option<Score> {
        let (least, most) = (Score::from(self.least), Score::from(self.most));
        match i32::from(self.depth) >= depth {
            true if least >= beta || least == most => Some(least),
            true if most <= alpha => Some(most),
            _ => None,
        }
    }

    pub fn reply(self) -> (u8, Direction) {
        self.best
    }

    pub fn direction(self) -> Direction {
        self.best.1
    }
}

#[derive(Clone, Default)]
pub(super) struct Table(Vec<Option<Entry>>);

impl Table {
    pub fn clear(&mut self, budget: u64) {
        self.0.clear();
        self.0
            .resize(budget.min(MAX_ENTRIES).next_power_of_two() as usize, None);
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        (key >> 48) as usize & (self.0.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        self.0[self.slot(key)].filter(|entry| entry.check == (key >> 16) as u32)
    }

    #[inline]
    pub fn put(
        &mut self,
        key: u64,
        depth: i32,
        alpha: Score,
        beta: Score,
        score: Score,
        best: (u8, Direction),
    ) {
        let slot = self.slot(key);
        self.0[slot] = Some(Entry {
            check: (key >> 16) as u32,
            least: if score > alpha {
                score as i16
            } else {
                i16::MIN
            },
            most: if score < beta { score as i16 } else { i16::MAX },
            depth: depth as i8,
            best,
        });
    }
}

#[inline]
pub(super) fn mix(key: u64, word: u64) -> u64 {
    (key.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[inline]
pub(super) fn key(position: &Position) -> u64 {
    let mut key = u64::from(position.turn);
    for block in &position.blocks {
        key = [block.bodies, block.foods, block.links[0], block.links[1]]
            .into_iter()
            .fold(key, mix);
    }
    for snake in &position.snakes {
        key = mix(
            key,
            u64::from(snake.head) << 24 | u64::from(snake.length) << 8 | u64::from(snake.health),
        );
    }
    key
}
