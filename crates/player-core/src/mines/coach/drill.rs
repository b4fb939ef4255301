//! Chooses a few puzzles from many games.

use alloc::collections::BTreeMap;

use super::Puzzle;
use crate::fingerprint::fingerprint;
use crate::prelude::*;

/// A random choice among the puzzles that it is given. It depends on the seed, and not on their
/// order, and it never holds more than it will give.
#[derive(Clone, Debug)]
pub struct Drill {
    count: usize,
    seed: u64,
    /// By a lot that comes from the position, so that none is there twice.
    chosen: BTreeMap<u64, Puzzle>,
}

impl Drill {
    /// A drill's usual length, which is also that of the course's lessons.
    pub const USUAL_COUNT: u16 = 10;
    /// A player's own puzzles come from this many of their latest games.
    pub const RECENT_GAMES: usize = 200;

    /// A drill of at most `count` puzzles.
    #[must_use]
    pub fn new(count: usize, seed: u64) -> Self {
        let chosen = BTreeMap::new();
        Self {
            count,
            seed,
            chosen,
        }
    }

    /// The puzzles that were chosen, easiest first.
    #[must_use]
    pub fn puzzles(self) -> Vec<Puzzle> {
        let mut puzzles = Vec::from_iter(self.chosen.into_values());
        puzzles.sort_by_key(Puzzle::technique);
        puzzles
    }

    /// Those, or the [course](Puzzle::of_course) if there are none.
    #[must_use]
    pub fn puzzles_or_course(self) -> Vec<Puzzle> {
        if self.chosen.is_empty() {
            return Vec::from_iter((0..self.count).map(|it| Puzzle::of_course(self.seed, it)));
        }
        self.puzzles()
    }
}

impl Extend<Puzzle> for Drill {
    fn extend<T: IntoIterator<Item = Puzzle>>(&mut self, puzzles: T) {
        for puzzle in puzzles {
            let position = fingerprint(puzzle.rows().join("/").bytes());
            let lot = fingerprint([self.seed, position].into_iter().flat_map(u64::to_le_bytes));
            if self
                .chosen
                .get(&lot)
                .is_none_or(|twin| puzzle.origin() < twin.origin())
            {
                self.chosen.insert(lot, puzzle);
            }
            if self.chosen.len() > self.count {
                self.chosen.pop_last();
            }
        }
    }
}
