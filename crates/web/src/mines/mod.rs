//! Minesweeper for the page.

pub mod board;
mod coach;
mod history;
mod session;
mod viewer;

use player_core::Job;
use player_core::mines::Task;
use player_core::snake::arena;
use wasm_bindgen::prelude::*;

pub use self::session::MinesSession;
use crate::values::{Result, sealed};

/// Does either game's job, in a worker. The page stops one by ending its worker.
#[wasm_bindgen]
pub fn work(job: &str) -> Result<String> {
    Ok(match serde_json::from_str::<Job<arena::Task>>(job) {
        Ok(job) => sealed(&job.run()),
        Err(_) => sealed(&serde_json::from_str::<Job<Task>>(job)?.run()),
    })
}
