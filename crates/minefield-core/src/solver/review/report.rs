//! What a review finds.

use alloc::vec::Vec;
use core::fmt;
use core::time::Duration;

use crate::solver::Technique;
use crate::{Move, Pos};

/// A game's moves, each judged by what the player could know. From [`review()`](super::review()).
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    pub(super) moves: Vec<ReviewedMove>,
    pub(super) loss: Option<Loss>,
    pub(super) is_complete: bool,
}

impl Review {
    /// Each reveal or chord that opened a cell, except the game's first, in order.
    #[must_use]
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The moves that were a [guess](Verdict::is_guess), in order.
    pub fn guesses(&self) -> impl DoubleEndedIterator<Item = &ReviewedMove> + Clone {
        self.moves
            .iter()
            .filter(|judged| judged.verdict().is_guess())
    }

    /// The chance of surviving all the moves: the product of 1 − risk. `None` if the review is
    /// incomplete.
    #[must_use]
    pub fn survival(&self) -> Option<f64> {
        let chances = self.moves.iter().map(|judged| Some(1.0 - judged.risk()?));
        self.is_complete.then(|| chances.product())?
    }

    /// Whether every move is judged. If the budget ran out, some moves are [`Verdict::Unknown`]. If
    /// the review was stopped, the later moves are missing.
    #[must_use]
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Why the game was lost, if it was and the review was not stopped before its last move.
    #[must_use]
    pub fn loss(&self) -> Option<&Loss> {
        self.loss.as_ref()
    }
}

/// A move's chance of a mine, and the lowest on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Risks {
    pub taken: f64,
    pub lowest: f64,
    /// The cell that has the chance `taken`.
    pub riskiest: Pos,
    pub is_unavoidable: bool,
}

/// One move of a [`Review`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ReviewedMove {
    pub(super) index: usize,
    pub(super) time: Duration,
    pub(super) action: Move,
    pub(super) risks: Option<Risks>,
    pub(super) technique: Option<Technique>,
}

impl ReviewedMove {
    /// Its place among the recording's moves, from 0. [`Playback::seek`](crate::Playback::seek)
    /// with this number shows the board just before it.
    #[must_use]
    pub fn index(&self) -> usize {
        self.index
    }

    /// Its time since the game began.
    #[must_use]
    pub fn time(&self) -> Duration {
        self.time
    }

    /// The reveal or the chord.
    #[must_use]
    pub fn action(&self) -> Move {
        self.action
    }

    /// The cell that was revealed, or the number that was chorded.
    #[must_use]
    pub fn pos(&self) -> Pos {
        self.action.pos()
    }

    /// The exact chance of a mine there, before the move. For a chord, the highest among the
    /// neighbours that it opens. `None` if the budget ran out.
    #[must_use]
    pub fn risk(&self) -> Option<f64> {
        self.risks.map(|risks| risks.taken)
    }

    /// The lowest chance of a mine in any hidden cell, before the move. `None` if the budget ran
    /// out.
    #[must_use]
    pub fn lowest_risk(&self) -> Option<f64> {
        self.risks.map(|risks| risks.lowest)
    }

    /// The cell whose chance of a mine is the [risk](Self::risk): the one revealed, or the riskiest
    /// that a chord opened. `None` if the move was safe, or could not be judged.
    #[must_use]
    pub fn risked(&self) -> Option<Pos> {
        let risks = self.risks.filter(|risks| risks.taken > 0.0)?;
        Some(risks.riskiest)
    }

    /// Whether it was a guess whose risk no number elsewhere, nor the count of mines, could ever
    /// have changed, such as a 50/50 between two cells that are walled in. "Elsewhere" leaves out the
    /// cells that share the guess, which the numbers link to its cell.
    #[must_use]
    pub fn is_unavoidable(&self) -> bool {
        self.risks.is_some_and(|risks| risks.is_unavoidable)
    }

    /// The reasoning that a safe move needed. A mine counts as known if one number shows it, or if
    /// it is certain and had its flag before the last cell was opened.
    #[must_use]
    pub fn technique(&self) -> Option<Technique> {
        self.technique
    }

    /// How the move is judged, from its [risk](Self::risk), the [lowest risk](Self::lowest_risk),
    /// and whether it was [unavoidable](Self::is_unavoidable).
    #[must_use]
    pub fn verdict(&self) -> Verdict {
        match self.risks {
            None => Verdict::Unknown,
            Some(Risks { taken: 0.0, .. }) => Verdict::Safe,
            Some(Risks { taken: 1.0, .. }) => Verdict::CertainMine,
            Some(Risks { lowest: 0.0, .. }) if !self.is_unavoidable() => Verdict::NeedlessGuess,
            Some(_) => Verdict::ForcedGuess,
        }
    }
}

/// How a review judges a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It had no risk.
    Safe,
    /// It was certain to hit a mine.
    CertainMine,
    /// It was a guess that could have waited, while some cell was certainly safe.
    NeedlessGuess,
    /// It was a guess, and either no cell was certainly safe or it was
    /// [unavoidable](ReviewedMove::is_unavoidable).
    ForcedGuess,
    /// The budget ran out before the move could be judged.
    Unknown,
}

impl Verdict {
    /// Whether the move was a guess, needless or forced.
    #[must_use]
    pub const fn is_guess(self) -> bool {
        matches!(self, Self::NeedlessGuess | Self::ForcedGuess)
    }

    /// Its name in JSON, which never changes: `safe`, `certain_mine`, `needless_guess`,
    /// `forced_guess` or `unknown`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::CertainMine => "certain_mine",
            Self::NeedlessGuess => "needless_guess",
            Self::ForcedGuess => "forced_guess",
            Self::Unknown => "unknown",
        }
    }
}

/// In lower case, such as "needless guess".
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name().replace('_', " "))
    }
}

/// Why a game was lost. In each case `pos` is the cell of the move that lost.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Loss {
    /// The game's first reveal hit a mine, as it can on a fixed layout.
    #[non_exhaustive]
    FirstReveal {
        /// The mine.
        pos: Pos,
    },
    /// The numbers showed that the cell was a mine.
    #[non_exhaustive]
    CertainMine {
        /// The mine.
        pos: Pos,
    },
    /// A guess that could have waited, while other cells were certainly safe.
    #[non_exhaustive]
    NeedlessGuess {
        /// The mine.
        pos: Pos,
        /// The chance of a mine there.
        risk: f64,
        /// Every cell that was certainly safe, in reading order.
        safe: Vec<Pos>,
    },
    /// A guess, when no cell was certainly safe or it was unavoidable.
    #[non_exhaustive]
    ForcedGuess {
        /// The mine.
        pos: Pos,
        /// The chance of a mine there.
        risk: f64,
        /// The lowest chance on the board. It equals `risk` if no cell was safer.
        lowest_risk: f64,
        /// See [`ReviewedMove::is_unavoidable`].
        is_unavoidable: bool,
    },
    /// A chord relied on a flag that was on a safe cell.
    #[non_exhaustive]
    WrongFlag {
        /// The number that was chorded.
        pos: Pos,
        /// The wrong flags beside it, in reading order.
        flags: Vec<Pos>,
    },
    /// The budget ran out before the reveal could be judged.
    #[non_exhaustive]
    Unknown {
        /// The mine.
        pos: Pos,
    },
}
