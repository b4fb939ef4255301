//! A recorded game of several snakes.

use player_core::file::{self, Opened};
use player_core::snake::arena::Viewer;
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::field;
use crate::browser::now;
use crate::values::{self, Result, from_page, to_page};

/// A replay with its controls and its advice.
#[wasm_bindgen]
pub struct ArenaViewer(Viewer);

#[wasm_bindgen]
impl ArenaViewer {
    /// Starts to play a file that a worker has read.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8]) -> Result<Self> {
        match file::any_snake_replay(file)? {
            Opened::ArenaReplay(rounds) => Ok(Self(Viewer::new(rounds, now()))),
            _ => Err("this is a game of one snake".into()),
        }
    }

    /// Works a control.
    pub fn send(&mut self, control: JsValue) -> Result<()> {
        self.0.handle(from_page(control)?, now());
        Ok(())
    }

    /// Pauses, and gives advice for this snake.
    pub fn follow(&mut self, snake: usize) {
        self.0.follow(snake, now());
    }

    /// Goes to the last turn at which that snake could still have survived.
    #[wasm_bindgen(js_name = findLastChance)]
    pub fn find_last_chance(&mut self) {
        self.0.find_last_chance(now());
    }

    /// Everything on the screen but the ground and the bodies.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').ArenaReplayView")]
    pub fn view(&self) -> JsValue {
        let view = self.0.view();
        to_page(json!({
            "transport": values::progress(view.progress),
            "scene": field::arena_scene(&view.board, view.round),
            "share": view.progress.share_of_move,
            "title": view.title,
            "turn": view.turn,
            "result": view.result,
            "followed": view.followed,
            "advice": view.advice.map(field::step),
            "comment": view.comment,
        }))
    }

    /// The field and its walls.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').Ground")]
    pub fn ground(&self) -> JsValue {
        to_page(field::arena_ground(&self.0.view().board))
    }

    /// A snake's cells from the head on, as `x`, `y`, `x`, `y` and so on.
    pub fn body(&self, snake: usize) -> Vec<u16> {
        field::arena_body(self.0.view().board, snake)
    }

    /// The slow work that has come up since the last call.
    #[wasm_bindgen(js_name = takeJobs, unchecked_return_type = "import('./types.js').Job[]")]
    pub fn take_jobs(&mut self) -> JsValue {
        values::jobs(self.0.take_jobs())
    }

    /// Whether the answer to a job is still wanted.
    pub fn awaits(&self, job: JsValue) -> Result<bool> {
        Ok(self.0.awaits(from_page(job)?))
    }

    /// Takes a job's answer, or else why there is none.
    pub fn answer(&mut self, job: JsValue, answer: Option<String>, failure: &str) -> Result<()> {
        self.0.answer(values::answer(job, answer, failure)?);
        Ok(())
    }
}
