//! Limits a call's work by counting steps, as an interpreter meters fuel. A [`Budget`] is the
//! allowance, and a [`Meter`] holds what is left of it during a call.

use super::error::GaveUp;
use super::stop::StopFlag;

/// How much work a call may do, in steps.
///
/// A step is about one arithmetic operation, and memory is charged at eight steps a byte, so a
/// budget bounds both. Steps are counted, not timed: a call gives the same answer on every machine.
/// Reading a position is free, and so is finding what follows from one number or from two. Those
/// take time and memory in proportion to the board.
///
/// ```
/// use minefield_core::solver::Budget;
///
/// assert!(Budget::new(1_000_000) < Budget::DEFAULT);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Budget(u64);

impl Budget {
    /// Enough for ordinary play on boards of a million cells. Using it all takes a few seconds.
    pub const DEFAULT: Self = Self(2_000_000_000);

    /// A budget of `steps` steps.
    #[must_use]
    pub const fn new(steps: u64) -> Self {
        Self(steps)
    }

    /// The number of steps.
    #[must_use]
    pub const fn steps(self) -> u64 {
        self.0
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::DEFAULT
    }
}

const STEPS_PER_BYTE: u64 = 8;

/// The limits on one call of the solver.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limits<'a> {
    pub budget: Budget,
    pub stop: StopFlag<'a>,
}

impl<'a> Limits<'a> {
    /// Limits with no stop flag.
    pub fn new(budget: Budget) -> Self {
        Self {
            budget,
            stop: StopFlag::never(),
        }
    }

    /// A meter that holds the whole budget.
    pub fn meter(self) -> Meter<'a> {
        Meter::new(self.budget, self.stop)
    }
}

/// The steps that are left of a budget, and the flag that can stop the work sooner.
#[derive(Debug)]
pub(super) struct Meter<'a> {
    left: u64,
    pub stop: StopFlag<'a>,
}

impl<'a> Meter<'a> {
    pub fn new(budget: Budget, stop: StopFlag<'a>) -> Self {
        Self {
            left: budget.0,
            stop,
        }
    }

    /// Whether at least `budget` is left, and the work has not been stopped.
    pub fn has(&self, budget: Budget) -> bool {
        self.left >= budget.0 && !self.stop.is_set()
    }

    /// Charges `steps`. If fewer are left, it charges nothing and fails.
    pub fn spend(&mut self, steps: u64) -> Result<(), GaveUp> {
        self.stop.check()?;
        self.left = self.left.checked_sub(steps).ok_or(GaveUp)?;
        Ok(())
    }

    /// Charges for the memory of `count` values of `T`.
    pub fn spend_on_memory<T>(&mut self, count: usize) -> Result<(), GaveUp> {
        self.spend(count as u64 * size_of::<T>() as u64 * STEPS_PER_BYTE)
    }

    /// Runs `work` with at most `limit` of the remaining steps, and charges what it used.
    pub fn within<T>(&mut self, limit: Budget, work: impl FnOnce(&mut Self) -> T) -> T {
        let lent = self.left.min(limit.0);
        let mut inner = Self {
            left: lent,
            ..*self
        };
        let result = work(&mut inner);
        self.left -= lent - inner.left;
        result
    }
}
