//! A recorded game of Minesweeper.

use minefield_core::{Button, Cell, Move};
use player_core::mines::{MouseEvent, Options, Replay, Setup, Start, Viewer};
use player_core::{Link, text};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::board;
use crate::browser::{millis, now};
use crate::values::{self, Result, from_page, sealed, to_page};

/// Who played a game.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Player {
    Me,
    Anyone,
}

/// A replay with its controls.
#[wasm_bindgen]
pub struct MinesViewer(Viewer);

#[wasm_bindgen]
impl MinesViewer {
    /// Starts to play a file that a worker has checked.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8], player: JsValue) -> Result<Self> {
        let replay = Replay::from_bytes(file)?;
        Ok(Self(match from_page(player)? {
            Player::Me => Viewer::of_own(replay.recording().clone(), now()),
            Player::Anyone => Viewer::new(replay, now()),
        }))
    }

    /// What stays the same throughout.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').MinesReplay")]
    pub fn about(&self) -> Result<JsValue> {
        let replay = self.0.replay();
        let header = replay.header().into_iter();
        let credits = header.flat_map(|it| [it.player(), it.program()]).flatten();
        let warning = |error| text::sentence(format!("the file fails its check: {error}"));
        let path = match replay.path() {
            Some(path) => Value::from_iter(path.events().map(mouse_event)),
            None => replay.recording().moves().map(move_event).collect(),
        };
        Ok(to_page(json!({
            "title": self.setup()?.title(),
            "credits": Value::from_iter(credits.map(ToString::to_string)),
            "warning": replay.check().err().map(warning),
            "path": path,
        })))
    }

    /// Works a control, and returns what to show.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').MinesReplayView")]
    pub fn send(&mut self, control: JsValue) -> Result<JsValue> {
        self.0.handle(from_page(control)?, now());
        let view = self.0.view(now());
        let (transport, panel) = (values::progress(view.progress), board::panel(&view.board));
        Ok(to_page(json!({ "transport": transport, "panel": panel })))
    }

    /// Turns the odds on or off.
    #[wasm_bindgen(js_name = toggleOdds)]
    pub fn toggle_odds(&mut self) {
        self.0.toggle_odds(now());
    }

    /// The game's figures and its review.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').Advice")]
    pub fn advice(&self) -> JsValue {
        let view = self.0.view(now());
        board::advice(&view.board, Some(view.results), view.headline)
    }

    /// The odds, as a code for each cell.
    pub fn odds(&self) -> Option<Vec<u8>> {
        board::odds(&self.0.view(now()).board)
    }

    /// The tiles of an area.
    pub fn tiles(&self, area: JsValue) -> Result<Vec<u8>> {
        let cells = self.0.view(now()).board.cells;
        board::tiles(area, |pos| cells.cell(pos).map(Cell::code))
    }

    /// This board under its rules, for a session to start.
    pub fn board(&self) -> Result<String> {
        let mut start = Start::fresh(self.setup()?);
        start.layout = Some(self.0.replay().layout()?.clone());
        Ok(sealed(&start))
    }

    /// The game as it stands, for a session to go on with.
    #[wasm_bindgen(js_name = playOn)]
    pub fn play_on(&self) -> Result<String> {
        Ok(sealed(
            &self.0.play_on().ok_or("this game cannot be played")?,
        ))
    }

    /// The game as one of our replay files.
    #[wasm_bindgen(js_name = replayFile)]
    pub fn replay_file(&self) -> Result<Vec<u8>> {
        Ok(self.0.replay().to_stored_file()?)
    }

    /// A link to this board.
    pub fn link(&self) -> Result<Option<String>> {
        let options = Options::linking(self.0.replay().layout()?.clone(), &self.setup()?);
        Ok(options.map(|options| Link::Mines(options).to_string()))
    }

    /// The jobs that have come up since the last call.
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

impl MinesViewer {
    fn setup(&self) -> Result<Setup> {
        Ok(Setup::of(self.0.replay().recording().config())?)
    }
}

fn mouse_event(event: MouseEvent) -> Value {
    let is_down = |button| u8::from(event.is_down(button) || event.is_down(Button::Middle));
    let buttons = is_down(Button::Left) + 2 * is_down(Button::Right);
    json!([millis(event.time), event.x, event.y, buttons])
}

/// Our own replays keep no path, so the pointer goes from the middle of one move's cell to the next.
fn move_event((time, action): (std::time::Duration, Move)) -> Value {
    let [x, y] = [action.pos().x, action.pos().y].map(|index| f32::from(index) + 0.5);
    json!([millis(time), x, y, 0])
}
