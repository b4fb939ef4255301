//! The watched bot's turns, kept off the thread that draws.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// Dropping a job sets the flag that its work was given, so that work nobody waits for stops.
pub struct Job<T> {
    result: Receiver<T>,
    stop: Arc<AtomicBool>,
    started: Duration,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(now: Duration, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let stop = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&stop);
        thread::spawn(move || sender.send(work(&flag)));
        Self {
            result,
            stop,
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
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_job_is_told_to_stop() {
        let (sender, stopped) = mpsc::channel();
        let job = Job::start(Duration::ZERO, move |stop| {
            while !stop.load(Ordering::Relaxed) {
                thread::yield_now();
            }
            sender.send(())
        });
        assert!(stopped.try_recv().is_err());
        drop(job);
        assert_eq!(stopped.recv_timeout(Duration::from_secs(60)), Ok(()));
    }
}
