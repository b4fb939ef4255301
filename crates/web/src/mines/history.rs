//! The list of finished games.

use player_core::store::{History, PastGame};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::values::{Result, from_page, to_page};

/// The history, as it was when it was read.
#[wasm_bindgen]
pub struct MinesHistory(pub(super) History);

#[wasm_bindgen]
impl MinesHistory {
    /// Every board that was played, the latest first.
    pub fn boards(&self) -> Vec<String> {
        self.0.boards().into_iter().map(str::to_owned).collect()
    }

    /// The newest games that pass a filter.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').HistoryPage")]
    pub fn page(&self, filter: JsValue, count: usize) -> Result<JsValue> {
        let filter = from_page(filter)?;
        let line = |past: &PastGame| {
            json!({
                "game": past.game,
                "endedMs": past.unix_time().map(crate::browser::millis),
                "board": past.board,
                "ending": past.ending.name(),
                "figures": past.figures(),
            })
        };
        let games = Value::from_iter(self.0.games(&filter).take(count).map(line));
        let summary = self.0.summary(&filter);
        Ok(to_page(json!({ "games": games, "summary": summary })))
    }
}
