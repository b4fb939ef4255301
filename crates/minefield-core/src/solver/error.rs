//! Why the solver's work can end without an answer.

use crate::Pos;

/// No layout of mines fits a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Impossible {
    /// This clue cannot be met, alone or together with the clues that it is linked to.
    #[error("no layout of mines fits the number at {0} and the numbers around it")]
    Clue(Pos),
    /// The clues cannot be met with this number of mines on the board.
    #[error("no layout fits both the numbers and the total of mines")]
    Total,
}

/// The work was given up: the budget ran out, the caller set the stop flag, or the position is
/// beyond one of the counter's fixed limits.
#[derive(Clone, Copy, Debug)]
pub(super) struct GaveUp;

/// Why deducing or counting ended early.
#[derive(Clone, Copy, Debug)]
pub(super) enum SolveError {
    Impossible(Impossible),
    GaveUp,
}

impl From<Impossible> for SolveError {
    fn from(cause: Impossible) -> Self {
        Self::Impossible(cause)
    }
}

impl From<GaveUp> for SolveError {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

impl SolveError {
    /// Converts a result to `Ok(true)` if the work finished, or `Ok(false)` if it was given up.
    pub fn finished<T>(result: Result<T, Self>) -> Result<bool, Impossible> {
        match result {
            Ok(_) => Ok(true),
            Err(Self::GaveUp) => Ok(false),
            Err(Self::Impossible(cause)) => Err(cause),
        }
    }
}
