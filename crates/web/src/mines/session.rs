//! The game of Minesweeper that this tab plays.

use minefield_core::Button;
use minefield_core::solver::Difficulty;
use player_core::mines::{
    BestTime, Command, Extra, First, Input, Level, Mines, Options, Session, Start,
};
use player_core::options::Options as _;
use player_core::store::{ReplayId, encode_replay};
use player_core::{Link, text};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::board;
use super::history::MinesHistory;
use crate::browser::{entropy, moment, now};
use crate::session::{self, Listed, session_methods};
use crate::storage::LocalStorage;
use crate::values::{self, Result, from_page, to_page};

/// The page's tiles are the core's cell codes, and this one for a hidden cell that is held down.
const PUSHED: u8 = 15;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Theme {
    Classic,
    Dark,
    Mono,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Preferences {
    /// For both games. `None` follows the system.
    theme: Option<Theme>,
    /// A left click on a number does nothing, as in tournaments.
    has_strict_chords: bool,
    /// The player has been told that help costs a game its rank.
    was_warned: bool,
    /// How long a finger rests on a cell before that is a hold. `None` is the usual time.
    hold_ms: Option<u16>,
}

impl Listed for Mines {
    const COLUMNS: [&str; 2] = ["Time", "3BV/s"];

    fn figures(best: &BestTime) -> [String; 2] {
        let [time, _, speed] = best.figures();
        [time, speed]
    }
}

/// The session, on the browser's storage.
#[wasm_bindgen]
pub struct MinesSession {
    session: Session<LocalStorage, Preferences>,
    longest_side: u16,
}

session_methods!(MinesSession, Mines);

#[wasm_bindgen]
impl MinesSession {
    /// A new game of the kind that was played last.
    #[wasm_bindgen(constructor)]
    pub fn new(storage: LocalStorage, longest_side: u16) -> Self {
        Self {
            session: Session::open(storage, entropy).with_longest_side(longest_side),
            longest_side,
        }
    }

    /// Begins the game of a link.
    pub fn start(&mut self, start: &str) -> Result<()> {
        let start: Start = serde_json::from_str(start)?;
        let command = match (start.seed, &start.layout) {
            (None, None) => Input::Choose(start.setup).into(),
            _ => Command::Start(start),
        };
        Ok(self.session.handle(command, moment())?)
    }

    /// Begins a board from a file, under the rules of the game before.
    pub fn load(&mut self, start: &str) -> Result<()> {
        let mut start: Start = serde_json::from_str(start)?;
        start.setup.extras = self.session.category().extras;
        Ok(self.session.handle(Command::Start(start), moment())?)
    }

    /// Begins a ranked game with these options, each a name and a value.
    pub fn choose(&mut self, options: JsValue) -> Result<()> {
        let options = Options::from_pairs(&from_page::<Vec<_>>(options)?)?;
        let input = Input::Choose(options.setup(self.longest_side)?);
        Ok(self.session.handle(input, moment())?)
    }

    /// Changes the page's own settings.
    pub fn prefer(&mut self, preferences: JsValue) -> Result<()> {
        let preferences = from_page(preferences)?;
        self.session
            .change_settings(|settings| settings.preferences = preferences);
        Ok(())
    }

    /// Everything on the screen but the cells and the advice.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').MinesView")]
    pub fn view(&self) -> JsValue {
        let view = self.session.view(now());
        to_page(json!({
            "round": session::round(&self.session, view.standing, view.warning),
            "panel": board::panel(&view.board),
            "isHeld": view.mouse.is_down(Button::Left) || view.mouse.is_down(Button::Middle),
            "isPaused": view.is_paused,
            "canUndoRestart": view.can_undo_restart,
            "ignored": view.ignored.map(|why| why.to_string()),
            "focus": view.focus,
            "place": view.place,
            "setup": view.setup,
            "preferences": self.session.settings().preferences,
        }))
    }

    /// The hint, and after the game its figures and its review.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').Advice")]
    pub fn advice(&self) -> JsValue {
        let board = self.session.view(now()).board;
        board::advice(
            &board,
            board.results,
            board.results.map_or("", |it| it.headline()),
        )
    }

    /// The odds, as a code for each cell.
    pub fn odds(&self) -> Option<Vec<u8>> {
        board::odds(&self.session.view(now()).board)
    }

    /// The tiles of an area. A pause hides them.
    pub fn tiles(&self, area: JsValue) -> Result<Vec<u8>> {
        let view = self.session.view(now());
        board::tiles(area, |pos| match view.board.cells.cell(pos)? {
            _ if view.is_paused => None,
            _ if view.mouse.is_pushed(pos, view.board.cells) => Some(PUSHED),
            cell => Some(cell.code()),
        })
    }

    /// What can be chosen, in words.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').MinesMenu")]
    pub fn menu(&self) -> JsValue {
        let level = |it: &Level| json!({ "label": it.name(), "board": it.board() });
        let first = |it: &First| {
            let label = text::sentence(it.name()).replace('.', "");
            json!({ "value": it, "label": label, "explanation": it.explanation() })
        };
        let extra = |it: &Extra| json!({ "value": it, "label": it.label(), "explanation": it.explanation() });
        let difficulty = |it: &Difficulty| {
            let label = format!("{} {}", text::sentence(it.name()), it.explanation());
            json!({ "value": it, "label": label })
        };
        to_page(json!({
            "difficulties": Value::from_iter(Difficulty::ALL.iter().map(difficulty)),
            "levels": Value::from_iter(Level::ALL.iter().map(level)),
            "firsts": Value::from_iter(First::ALL.iter().map(first)),
            "extras": Value::from_iter(Extra::ALL.iter().map(extra)),
            "custom": self.session.settings().choices.custom,
        }))
    }

    /// The finished games. The page must have loaded the index.
    pub fn history(&mut self) -> MinesHistory {
        MinesHistory(self.session.history())
    }

    /// The replay file of a game in the history, which the page must have loaded.
    #[wasm_bindgen(js_name = pastReplay)]
    pub fn past_replay(&mut self, game: String) -> Result<Vec<u8>> {
        let replay = self.session.replay(ReplayId::Past(game.try_into()?));
        let replay = replay.ok_or("no replay of that game is kept")?;
        Ok(encode_replay::<Mines>(&replay)?)
    }

    /// A link to the board of a game that has ended.
    pub fn link(&self) -> Option<String> {
        Some(Link::Mines(Options::linking_round(self.session.round())?).to_string())
    }

    /// The jobs that have come up since the last call.
    #[wasm_bindgen(js_name = takeJobs, unchecked_return_type = "import('./types.js').Job[]")]
    pub fn take_jobs(&mut self) -> JsValue {
        values::jobs(self.session.take_jobs())
    }

    /// Whether the answer to a job is still wanted.
    pub fn awaits(&self, job: JsValue) -> Result<bool> {
        Ok(self.session.awaits(from_page(job)?))
    }

    /// Takes a job's answer, or else why there is none.
    pub fn answer(&mut self, job: JsValue, answer: Option<String>, failure: &str) -> Result<()> {
        let command = Command::Answer(values::answer(job, answer, failure)?);
        Ok(self.session.handle(command, moment())?)
    }
}
