//! What a hint says.

use alloc::vec::Vec;

use super::pattern::Pattern;
use crate::Pos;
use crate::solver::Technique;

/// A move and the reason for it, from [`hint()`](super::hint()) or [`Solver::game_hint`](crate::solver::Solver::game_hint).
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    pub(super) pos: Pos,
    pub(super) advice: Advice,
    pub(super) reason: Option<Reason>,
    pub(super) clues: Vec<Pos>,
    pub(super) mines: Vec<Pos>,
    pub(super) pattern: Option<Pattern>,
    pub(super) technique: Option<Technique>,
}

impl Hint {
    pub(super) fn bare(pos: Pos, advice: Advice, reason: Option<Reason>) -> Self {
        Self {
            pos,
            advice,
            reason,
            clues: Vec::new(),
            mines: Vec::new(),
            pattern: None,
            technique: None,
        }
    }

    /// The hidden cell that the hint is about.
    #[must_use]
    pub fn pos(&self) -> Pos {
        self.pos
    }

    /// What is known of the cell.
    #[must_use]
    pub fn advice(&self) -> Advice {
        self.advice
    }

    /// The kind of reasoning behind a certain move; `None` for a guess.
    #[must_use]
    pub fn reason(&self) -> Option<Reason> {
        self.reason
    }

    /// The revealed cells that the reasoning uses, in reading order. The list is empty for a guess,
    /// a start or a first move, and when the mine count alone is enough.
    #[must_use]
    pub fn clues(&self) -> &[Pos] {
        &self.clues
    }

    /// The mines with no flag that the reasoning takes as known, in reading order.
    ///
    /// Each one touches a number that needs all its hidden neighbours, so a player can see it at a
    /// glance. The list is empty except for a safe cell from [`Solver::game_hint`](crate::solver::Solver::game_hint).
    #[must_use]
    pub fn mines(&self) -> &[Pos] {
        &self.mines
    }

    /// How the two numbers work together, where the reason is [`Reason::TwoClues`].
    #[must_use]
    pub fn pattern(&self) -> Option<&Pattern> {
        self.pattern.as_ref()
    }

    /// What a player would call the reasoning. `None` for a guess, a start or a first move.
    #[must_use]
    pub fn technique(&self) -> Option<Technique> {
        self.technique
    }
}

/// What a [`Hint`] says of its cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Advice {
    /// It is safe: reveal it, after taking off any flag.
    Safe,
    /// It is a mine, and has no flag yet: flag it.
    Mine,
    /// Nothing was found certain, and this is the cell to try. It is chosen to win the game, so it
    /// may not be the safest.
    #[non_exhaustive]
    Guess {
        /// The exact chance of a mine there; `None` if the budget ran out.
        risk: Option<f64>,
    },
}

/// The reasoning behind a certain [`Hint`]. The first four are ordered from simplest to hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    /// One number already has all its mines, or needs all its hidden neighbours.
    OneClue,
    /// Two numbers that share hidden neighbours.
    TwoClues,
    /// Three or more numbers together.
    Group,
    /// The number of mines left, with the hint's clues if it has any.
    MineCount,
    /// The cell is the game's [start](crate::Game::start), which is always safe.
    Start,
    /// The first reveal lays the mines, and never hits one.
    FirstMove,
}
