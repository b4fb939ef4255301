//! Time that can be stopped, on a clock that the caller reads.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default)]
pub struct Stopwatch {
    banked: Duration,
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub fn stopped_at(elapsed: Duration) -> Self {
        Self {
            banked: elapsed,
            running_since: None,
        }
    }

    pub fn start(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Duration) {
        *self = Self::stopped_at(self.elapsed(now));
    }

    pub fn elapsed(self, now: Duration) -> Duration {
        let running = self.running_since.map(|since| now.saturating_sub(since));
        self.banked.saturating_add(running.unwrap_or_default())
    }

    /// When the whole seconds next change, if it runs.
    pub fn next_second(self, now: Duration) -> Option<Duration> {
        let fraction = Duration::new(0, self.elapsed(now).subsec_nanos());
        self.running_since
            .map(|_| now + Duration::from_secs(1) - fraction)
    }
}
