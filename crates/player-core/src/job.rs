//! Slow work as values, which a frontend runs where it likes.

use alloc::sync::Arc;
use core::fmt::{Debug, Display};
use core::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use core::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::prelude::*;

/// A player who has waited this long for an answer is told so.
const NOTICEABLE: Duration = Duration::from_millis(200);

/// One game's kinds of slow work.
pub trait Task: Debug + Serialize + DeserializeOwned + Send + 'static {
    /// Of each kind, only the newest job is wanted.
    type Kind: Copy + Debug + PartialEq + Serialize + Send;
    #[doc(hidden)]
    type Output: Debug + Serialize + DeserializeOwned + Send;

    #[doc(hidden)]
    fn kind(&self) -> Self::Kind;
    /// The error is a sentence for the player.
    #[doc(hidden)]
    fn run(&self, stop: &AtomicBool) -> Result<Self::Output, String>;
}

/// Tells a job from every other in this process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JobId(u32);

/// Slow work, such as a hint. It can be sent to another thread, or serialised for a worker.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Job<T: Task> {
    id: JobId,
    task: T,
    #[serde(skip)]
    stop: Arc<AtomicBool>,
}

/// What came of a [`Job`], for whoever gave it out. Anyone else ignores it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Answer<T: Task> {
    id: JobId,
    result: Result<T::Output, String>,
}

impl<T: Task> Job<T> {
    /// Which job this is.
    pub fn id(&self) -> JobId {
        self.id
    }

    /// Its kind.
    pub fn kind(&self) -> T::Kind {
        self.task.kind()
    }

    /// Does the work. Unless it was serialised, it ends early once its answer is out of date.
    pub fn run(self) -> Answer<T> {
        let (id, result) = (self.id, self.task.run(&self.stop));
        Answer { id, result }
    }
}

impl<T: Task> Answer<T> {
    /// The answer of a job that could not be run. `cause` is a sentence for the player.
    pub fn failed(id: JobId, cause: impl Display) -> Self {
        let result = Err(cause.to_string());
        Self { id, result }
    }
}

/// A job whose answer is wanted. Dropping this stops it.
#[derive(Debug)]
struct Running<K> {
    id: JobId,
    kind: K,
    since: Duration,
    stop: Arc<AtomicBool>,
}

impl<K> Drop for Running<K> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

/// The jobs of one session or viewer.
#[derive(Debug)]
pub struct Jobs<T: Task> {
    running: Vec<Running<T::Kind>>,
    untaken: Vec<Job<T>>,
}

impl<T: Task> Default for Jobs<T> {
    fn default() -> Self {
        Self {
            running: Vec::new(),
            untaken: Vec::new(),
        }
    }
}

impl<T: Task> Jobs<T> {
    /// Starts `task` in place of any other of its kind.
    pub fn start(&mut self, task: T, now: Duration) {
        static NEXT_ID: AtomicU32 = AtomicU32::new(0);
        let id = JobId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        let (kind, stop) = (task.kind(), Arc::default());
        // The player has been waiting since the first of a run of such jobs.
        let since = self.find(kind).map_or(now, |earlier| earlier.since);
        self.stop(kind);
        self.untaken.push(Job {
            id,
            task,
            stop: Arc::clone(&stop),
        });
        self.running.push(Running {
            id,
            kind,
            since,
            stop,
        });
    }

    pub fn stop(&mut self, kind: T::Kind) {
        self.running.retain(|job| job.kind != kind);
        self.untaken.retain(|job| job.kind() != kind);
    }

    pub fn take(&mut self) -> Vec<Job<T>> {
        core::mem::take(&mut self.untaken)
    }

    /// The result in an answer, unless it is out of date.
    pub fn accept(&mut self, answer: Answer<T>) -> Option<Result<T::Output, String>> {
        let kind = self.running.iter().find(|job| job.id == answer.id)?.kind;
        self.stop(kind);
        Some(answer.result)
    }

    pub fn awaits(&self, id: JobId) -> bool {
        self.running.iter().any(|job| job.id == id)
    }

    pub fn is_running(&self, kind: T::Kind) -> bool {
        self.find(kind).is_some()
    }

    pub fn is_slow(&self, kind: T::Kind, now: Duration) -> bool {
        self.find(kind)
            .is_some_and(|job| now.saturating_sub(job.since) >= NOTICEABLE)
    }

    /// When the next job turns slow.
    pub fn due(&self, now: Duration) -> Option<Duration> {
        let slow_from = |job: &Running<_>| job.since.saturating_add(NOTICEABLE);
        let times = self.running.iter().map(slow_from);
        times.filter(|&time| time > now).min()
    }

    fn find(&self, kind: T::Kind) -> Option<&Running<T::Kind>> {
        self.running.iter().find(|job| job.kind == kind)
    }
}
