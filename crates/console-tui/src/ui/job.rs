//! Work that may take a while, kept off the thread that draws.

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// Dropping a job discards its result. Its thread runs to the end, which a budget must bound.
pub struct Job<T> {
    result: Receiver<T>,
    started: Duration,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(now: Duration, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        thread::spawn(move || sender.send(work()));
        Self {
            result,
            started: now,
        }
    }

    pub fn poll(&self) -> Option<T> {
        self.result.try_recv().ok()
    }

    /// When to look again: soon at first, as most jobs take under a millisecond.
    pub fn next_poll(&self, now: Duration) -> Duration {
        let waited = now.saturating_sub(self.started);
        now + waited.clamp(Duration::from_millis(1), Duration::from_millis(40))
    }

    /// Whether the player has waited long enough to be told.
    pub fn is_slow(&self, now: Duration) -> bool {
        now.saturating_sub(self.started) >= Duration::from_millis(100)
    }
}
