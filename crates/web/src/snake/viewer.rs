//! A recorded game of Snake.

use player_core::snake::{Options, Recording, Viewer};
use player_core::{Link, file};
use serde_json::json;
use snake_core::Playback;
use wasm_bindgen::prelude::*;

use super::field;
use crate::browser::now;
use crate::values::{self, Result, from_page, to_page};

/// A replay with its controls.
#[wasm_bindgen]
pub struct SnakeViewer(Viewer);

#[wasm_bindgen]
impl SnakeViewer {
    /// Starts to play a file that a worker has checked.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8]) -> Result<Self> {
        let playback = Playback::new(file::snake_replay(file)?);
        Ok(Self(Viewer::new(playback, now())))
    }

    /// Works a control, and returns what to show.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').SnakeReplayView")]
    pub fn send(&mut self, control: JsValue) -> Result<JsValue> {
        self.0.handle(from_page(control)?, now());
        Ok(to_page(json!({
            "transport": values::progress(self.0.progress()),
            "scene": field::scene(self.0.tape().game()),
            "share": self.0.progress().share_of_move,
        })))
    }

    /// A link to this field and food.
    pub fn link(&self) -> String {
        let recording = Recording::Solo(self.0.tape().recording().clone());
        Link::Snake(Options::linking(&recording, None)).to_string()
    }

    /// The field and its walls.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').Ground")]
    pub fn ground(&self) -> JsValue {
        to_page(field::ground(self.0.tape().game().config()))
    }

    /// The snake's cells from the head on, as `x`, `y`, `x`, `y` and so on.
    pub fn body(&self) -> Vec<u16> {
        field::flat(self.0.tape().game().body())
    }
}
