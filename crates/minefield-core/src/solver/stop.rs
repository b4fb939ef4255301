//! Cooperative cancellation: a flag that the caller sets to end the work early.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, Ordering};

use super::error::GaveUp;

/// The loops whose length grows with the board check this flag. Once it is set, a loop ends as
/// if the budget had run out.
#[derive(Clone, Copy, Debug)]
pub(super) struct StopFlag<'a>(pub &'a AtomicBool);

const FILLED_AT_ONCE: usize = 1 << 15;

impl StopFlag<'_> {
    pub fn never() -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self(&NEVER)
    }

    #[inline]
    pub fn is_set(self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    #[inline]
    pub fn check(self) -> Result<(), GaveUp> {
        if self.is_set() { Err(GaveUp) } else { Ok(()) }
    }

    /// Replaces `items` with `len` copies of `value`. Writing to fresh memory is slow, so this
    /// checks the flag as it goes.
    #[inline]
    pub fn fill<T: Clone>(self, items: &mut Vec<T>, len: usize, value: T) -> Result<(), GaveUp> {
        items.clear();
        items.reserve(len);
        while items.len() < len {
            self.check()?;
            items.resize(len.min(items.len() + FILLED_AT_ONCE), value.clone());
        }
        Ok(())
    }
}
