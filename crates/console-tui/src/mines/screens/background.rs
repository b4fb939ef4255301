//! The watched bot's turns and the coach's reviews, kept off the thread that draws.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

const LONGEST_GAP_MS: u64 = 32;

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

    /// When to look again: soon at first, as most jobs take under a millisecond. The moments count
    /// from the start, so that a stream of keys cannot put them off.
    pub fn next_poll(&self, now: Duration) -> Duration {
        let soonest = now.saturating_sub(self.started).as_millis() as u64 + 1;
        let gap = soonest.next_power_of_two().min(LONGEST_GAP_MS);
        self.started + Duration::from_millis(soonest.next_multiple_of(gap))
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
    fn asking_again_does_not_put_off_the_next_poll() {
        let job = Job::start(Duration::from_millis(100), |_| ());
        let polls = [100, 101, 102, 103, 200, 210, 227, 228]
            .map(|now| job.next_poll(Duration::from_millis(now)).as_millis());
        assert_eq!(polls, [101, 102, 104, 104, 228, 228, 228, 260]);
    }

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
