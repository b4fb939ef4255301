//! The thread that writes the store, so that no screen waits for a disk or a lock.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use player_core::store::{Folder, Schema, Writes};

/// The seconds before each retry. After the last, only a new change or the exit tries again, so
/// that a store which can never be written does not keep an idle program awake.
const RETRY_SECONDS: [u64; 6] = [1, 2, 4, 8, 15, 30];

type Wake = Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>;

enum Order<G: Schema> {
    Write(Writes<G>),
    /// Try at once, and answer when that is done.
    Flush(Sender<()>),
}

pub struct Writer<G: Schema> {
    orders: Sender<Order<G>>,
    notices: Receiver<String>,
    wake: Wake,
    latest: Option<Writes<G>>,
}

impl<G: Schema> Writer<G> {
    pub fn new(folder: Folder) -> Self {
        let ((orders, inbox), (outbox, notices)) = (mpsc::channel(), mpsc::channel());
        let wake = Wake::default();
        let waker = Arc::clone(&wake);
        let tell = move |notice| {
            let _ = outbox.send(notice);
            waker.get().into_iter().for_each(|wake| wake());
        };
        // If no thread can be had, nothing is written, and a flush says so.
        let _ = thread::Builder::new().spawn(move || serve(folder, &inbox, tell));
        Self {
            orders,
            notices,
            wake,
            latest: None,
        }
    }

    pub fn on_notice(&mut self, wake: Box<dyn Fn() + Send + Sync>) {
        let _ = self.wake.set(wake);
    }

    pub fn notices(&self) -> impl Iterator<Item = String> {
        self.notices.try_iter()
    }

    pub fn send(&mut self, writes: Writes<G>) {
        self.latest = Some(writes.clone());
        let _ = self.orders.send(Order::Write(writes));
    }

    /// The error says what is still not saved.
    pub fn flush(&mut self) -> Result<(), String> {
        let Some(writes) = &self.latest else {
            return Ok(());
        };
        let (answer, done) = mpsc::channel();
        let _ = self.orders.send(Order::Flush(answer));
        let _ = done.recv();
        writes.loss().map_or(Ok(()), Err)
    }
}

fn serve<G: Schema>(mut folder: Folder, orders: &Receiver<Order<G>>, tell: impl Fn(String)) {
    let mut writes: Option<Writes<G>> = None;
    let mut retries = RETRY_SECONDS.iter();
    loop {
        let first = match writes.as_ref().and_then(|_| retries.next()) {
            Some(&seconds) => orders.recv_timeout(Duration::from_secs(seconds)),
            None => orders.recv().map_err(RecvTimeoutError::from),
        };
        if matches!(first, Err(RecvTimeoutError::Disconnected)) {
            return;
        }
        let mut waiting = Vec::new();
        for order in first.into_iter().chain(orders.try_iter()) {
            match order {
                Order::Write(newer) => (writes, retries) = (Some(newer), RETRY_SECONDS.iter()),
                Order::Flush(answer) => waiting.push(answer),
            }
        }
        let notices = writes.iter().flat_map(|writes| writes.run(&mut folder));
        notices.for_each(&tell);
        writes.take_if(|writes| writes.is_done());
        for answer in waiting {
            let _ = answer.send(());
        }
    }
}
