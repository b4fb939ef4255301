//! Runs each job on a thread of its own, so that none delays a frame or a key.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use player_core::{Answer, Job, Task};

/// Who gave a job out.
#[derive(Clone, Copy)]
pub enum Asker {
    Session,
    /// The screen at this place in the stack.
    Screen(usize),
}

pub struct Jobs<T: Task> {
    sender: Sender<(Asker, Answer<T>)>,
    answers: Receiver<(Asker, Answer<T>)>,
    /// Called from a job's thread once its answer can be taken.
    pub wake: Arc<dyn Fn() + Send + Sync>,
    /// How many answers have yet to be taken.
    pub running: usize,
}

impl<T: Task> Jobs<T> {
    pub fn new() -> Self {
        let (sender, answers) = mpsc::channel();
        Self {
            sender,
            answers,
            wake: Arc::new(|| {}),
            running: 0,
        }
    }

    pub fn start(&mut self, asker: Asker, jobs: Vec<Job<T>>) {
        for job in jobs {
            let (id, sender, wake) = (job.id(), self.sender.clone(), Arc::clone(&self.wake));
            let work = move || sender.send((asker, job.run())).map(|()| wake()).is_ok();
            if let Err(error) = thread::Builder::new().spawn(work) {
                let failure = Answer::failed(id, format!("Cannot start a thread: {error}."));
                let _ = self.sender.send((asker, failure));
            }
            self.running += 1;
        }
    }

    pub fn take_answer(&mut self) -> Option<(Asker, Answer<T>)> {
        self.answers.try_recv().ok().inspect(|_| self.running -= 1)
    }
}
