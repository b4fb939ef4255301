//! Timed moves, kept as runs of one direction at one pace.

use alloc::vec::Vec;
use core::time::Duration;

use crate::geometry::Direction;

/// The longest run. It keeps the time to check a stored recording in step with its size.
pub(crate) const MAX_RUN: u16 = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Run {
    pub direction: Direction,
    /// Milliseconds from the move before to each move of the run.
    pub interval: u64,
    /// From 1 to [`MAX_RUN`].
    pub count: u16,
}

/// Each run is as long as it can be, so equal moves are stored equally.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Moves {
    runs: Vec<Run>,
    len: usize,
    millis: u64,
}

impl Moves {
    pub const fn len(&self) -> usize {
        self.len
    }

    pub const fn duration(&self) -> Duration {
        Duration::from_millis(self.millis)
    }

    #[cfg(feature = "serde")]
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// Adds a move. A time that runs backwards is taken as the one before.
    pub fn push(&mut self, direction: Direction, at: Duration) {
        let millis = u64::try_from(at.as_millis()).unwrap_or(u64::MAX);
        let added = self.push_run(Run {
            direction,
            interval: millis.saturating_sub(self.millis),
            count: 1,
        });
        debug_assert!(added.is_some(), "the time is clamped above");
    }

    /// Adds a run; `None` if the moves or their time can no longer be counted.
    pub fn push_run(&mut self, mut run: Run) -> Option<()> {
        let len = self.len.checked_add(run.count.into())?;
        let elapsed = run.interval.checked_mul(run.count.into())?;
        (self.len, self.millis) = (len, self.millis.checked_add(elapsed)?);
        if let Some(last) = self.runs.last_mut()
            && (last.direction, last.interval) == (run.direction, run.interval)
        {
            let joined = run.count.min(MAX_RUN - last.count);
            last.count += joined;
            run.count -= joined;
        }
        if run.count > 0 {
            self.runs.push(run);
        }
        Some(())
    }

    pub fn iter(&self) -> impl Iterator<Item = (Duration, Direction)> + Clone {
        let mut cursor = Cursor::default();
        core::iter::from_fn(move || {
            let direction = cursor.advance(self)?;
            Some((cursor.time(), direction))
        })
    }
}

/// A place between two moves.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cursor {
    run: usize,
    within_run: u16,
    passed: usize,
    millis: u64,
}

impl Cursor {
    pub const fn passed(&self) -> usize {
        self.passed
    }

    /// The time of the last move passed.
    pub const fn time(&self) -> Duration {
        Duration::from_millis(self.millis)
    }

    /// Passes the next move, and returns it.
    #[inline]
    pub fn advance(&mut self, moves: &Moves) -> Option<Direction> {
        let run = moves.runs.get(self.run)?;
        self.passed += 1;
        self.millis += run.interval;
        self.within_run += 1;
        if self.within_run == run.count {
            (self.run, self.within_run) = (self.run + 1, 0);
        }
        Some(run.direction)
    }
}
