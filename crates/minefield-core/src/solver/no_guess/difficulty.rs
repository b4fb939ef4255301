//! The levels of difficulty, and play by the one-clue rule alone, which the easiest is defined by.

use alloc::vec::Vec;
use core::fmt;

use crate::solver::board::{Board, Kind};
use crate::solver::grid::Index;

/// The deepest reasoning that a no-guess board needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Difficulty {
    /// One number at a time is enough.
    Easy,
    /// Two numbers together are needed at least once, and are enough.
    Medium,
    /// At least once, more numbers or the count of mines are needed.
    Hard,
}

impl Difficulty {
    /// Every level, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// `easy`, `medium` or `hard`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// What it means, in a short sentence for a player.
    #[must_use]
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::Easy => "One number at a time is enough.",
            Self::Medium => "It takes patterns of two numbers.",
            Self::Hard => "It takes several numbers, or the mine count.",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A worklist for the one-clue rule. The board's own would go on to the two-clue rule.
#[derive(Default)]
pub struct OneClue {
    pending: Vec<Index>,
    /// The clues on which the rule has failed, the latest last.
    pub stuck: Vec<Index>,
}

impl OneClue {
    pub fn clear(&mut self) {
        self.pending.clear();
        self.stuck.clear();
    }

    /// Queues a clue that is new, or whose number has changed.
    pub fn push(&mut self, clue: Index) {
        self.pending.push(clue);
    }

    /// Propagates until there is a safe cell to open, and returns it.
    pub fn deduce_safe(&mut self, board: &mut Board) -> Option<Index> {
        while board.peek_safe().is_none() {
            let clue = self.pending.pop()?;
            let Some(content) = board.one_clue_proof(clue) else {
                self.stuck.push(clue);
                continue;
            };
            for cell in board.unknown_neighbours(clue) {
                board.settle(cell, content);
                let is_live = |&near: &Index| {
                    near != clue && board.kind(near) == Kind::Clue && board.at(near).unknown != 0
                };
                let neighbours = board.grid.neighbours(cell).into_iter();
                self.pending.extend(neighbours.filter(is_live));
            }
        }
        board.peek_safe()
    }
}
