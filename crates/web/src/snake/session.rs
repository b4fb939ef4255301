//! The game of Snake that this tab plays.

use player_core::snake::arena::{Level, MatchView};
use player_core::snake::{
    Choices, Command, FieldSize, HighScore, Options, Phase, Play, Session, Setup, Snake, Speed,
    Steering, USUAL_SIZE,
};
use player_core::{Dimensions, Link, SetupError, text};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use snake_core::Maze;
use wasm_bindgen::prelude::*;

use super::field;
use crate::browser::{entropy, frame_budget, moment, now};
use crate::session::{self, Listed, session_methods};
use crate::storage::LocalStorage;
use crate::values::{self, Result, from_page, to_page};

const SIZES: [Dimensions; 4] = [
    Dimensions::new(12, 12),
    Dimensions::new(20, 20),
    USUAL_SIZE,
    Dimensions::new(100, 50),
];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Preferences {
    /// Until then, a screen too narrow for the usual field gets one that fits it.
    has_chosen: bool,
    /// Whether a match was chosen last, rather than a game for one.
    is_match: bool,
}

impl Listed for Snake {
    const COLUMNS: [&str; 2] = ["Score", "Time"];

    fn figures(high: &HighScore) -> [String; 2] {
        let [score, _, time] = high.figures();
        [score, time]
    }
}

/// The session, on the browser's storage.
#[wasm_bindgen]
pub struct SnakeSession {
    session: Session<LocalStorage, Preferences>,
    /// The field that fills the window.
    fitting: Dimensions,
    /// The field came from the menu, so it follows the window if the menu says so.
    is_from_menu: bool,
}

session_methods!(SnakeSession, Snake);

#[wasm_bindgen]
impl SnakeSession {
    /// A new game of the kind that was played last.
    #[wasm_bindgen(constructor)]
    pub fn new(storage: LocalStorage, longest_side: u16) -> Self {
        Self {
            session: Session::open(storage, entropy).with_longest_side(longest_side),
            fitting: USUAL_SIZE,
            is_from_menu: true,
        }
    }

    /// Begins the game of a link.
    pub fn start(&mut self, start: &str) -> Result<()> {
        self.begin(serde_json::from_str(start)?)?;
        self.is_from_menu = false;
        Ok(())
    }

    /// Begins a maze from a file, at the player's own speed.
    pub fn load(&mut self, start: &str) -> Result<()> {
        let mut setup: Setup = serde_json::from_str(start)?;
        setup.speed = self.choices().speed;
        self.begin(setup)?;
        self.is_from_menu = false;
        Ok(())
    }

    /// Begins a game for one or a match with the menu's choices, and remembers them.
    pub fn choose(&mut self, choices: JsValue, is_match: bool) -> Result<()> {
        let choices: Choices = from_page(choices)?;
        let setup = self.setup(&choices, is_match)?;
        self.session.handle(Command::Start(setup), moment())?;
        self.is_from_menu = true;
        self.session.change_settings(|settings| {
            settings.choices = choices;
            settings.preferences = Preferences {
                has_chosen: true,
                is_match,
            };
        });
        Ok(())
    }

    /// Takes the field that fills the window, for a game from the menu that has not begun.
    pub fn fit(&mut self, fitting: JsValue) -> Result<()> {
        self.fitting = from_page(fitting)?;
        let (lineup, is_match) = (
            self.session.round().setup().lineup,
            self.session.settings().preferences.is_match,
        );
        if self.is_from_menu
            && self.session.round().phase() == Phase::Waiting
            && let Ok(setup) = self.setup(&self.choices(), is_match)
            && (setup.category(), setup.lineup) != (self.session.category(), lineup)
        {
            // A field that is too large for the page leaves the one that is there.
            let _ = self.begin(setup);
        }
        Ok(())
    }

    /// Takes the steps that are due, and returns the sound that goes with them.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').Effect | null")]
    pub fn advance(&mut self) -> JsValue {
        to_page(self.session.advance(moment(), frame_budget()))
    }

    /// Everything on the screen but the ground and the body.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').SnakeView")]
    pub fn view(&self) -> JsValue {
        let view = self.session.view(now());
        let (phase, count) = match view.phase {
            Phase::Waiting => ("waiting", None),
            Phase::Countdown(count) => ("countdown", Some(count)),
            Phase::Running => ("running", None),
            Phase::Interlude => ("interlude", None),
            Phase::Over => ("over", None),
            _ => ("paused", None),
        };
        let (scene, contest) = match &view.play {
            Play::Solo(game) => (field::scene(game), None),
            Play::Match(it) => (field::arena_scene(&it.board, it.round), Some(contest(it))),
        };
        let mut round = session::round(&self.session, view.standing, view.warning);
        round["title"] = view.title.into();
        to_page(json!({
            "round": round,
            "phase": phase,
            "count": count,
            "scene": scene,
            "match": contest,
            "remark": view.remark,
            "isLastLook": view.is_last_look,
            "isUnderWay": self.session.is_under_way(),
            "share": view.share_of_step,
            "speed": view.setup.speed,
            "best": view.best,
            "isAutopilot": view.steering == Steering::Autopilot,
            "pace": format!("{} a second", text::counted(view.steps_a_second, "step")),
            "ending": view.ending,
            "hasMusic": self.session.settings().choices.music,
        }))
    }

    /// The field and its walls.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').Ground")]
    pub fn ground(&self) -> JsValue {
        to_page(field::ground(&self.session.round().setup().config))
    }

    /// A snake's cells from the head on, as `x`, `y`, `x`, `y` and so on.
    pub fn body(&self, snake: usize) -> Vec<u16> {
        match self.session.view(now()).play {
            Play::Solo(game) => field::flat(game.body()),
            Play::Match(contest) => field::arena_body(contest.board, snake),
        }
    }

    /// What is chosen, and what can be.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').SnakeMenu")]
    pub fn menu(&self) -> JsValue {
        let option = |value: Value, label: &str| json!({ "value": value, "label": text::sentence(label).trim_end_matches('.') });
        let speeds = Speed::NAMED.iter();
        let sizes = SIZES.map(|size| option(json!(FieldSize::Fixed(size)), &size.to_string()));
        let free_sizes = [
            option(json!(FieldSize::FitWindow), "fit the window"),
            option(json!(FieldSize::Custom), "custom"),
        ];
        let mazes = Maze::built_in_names().map(|name| option(json!(name), name));
        let levels = Level::ALL.iter();
        let tallies = levels
            .clone()
            .map(|&it| self.session.records().match_tally(it));
        to_page(json!({
            "levels": Value::from_iter(levels.map(|level| option(json!(level), level.name()))),
            "tallies": Vec::from_iter(tallies),
            "choices": self.choices(),
            "speeds": Value::from_iter(speeds.map(|(speed, name)| option(json!(speed), name))),
            "sizes": Value::from_iter(sizes.into_iter().chain(free_sizes)),
            "mazes": Value::from_iter([option(Value::Null, "none")].into_iter().chain(mazes)),
        }))
    }

    /// A link to the field and food of a game that has ended.
    pub fn link(&self) -> Option<String> {
        let setup = self.session.round().setup();
        let options = Options::linking(&self.session.recording()?, Some(setup.speed));
        Some(Link::Snake(setup.lineup.into_iter().fold(options, Options::with_lineup)).to_string())
    }

    /// The slow work that has come up since the last call.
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

fn contest(view: &MatchView) -> Value {
    json!({
        "lineup": view.lineup,
        "sides": view.sides,
        "winsNeeded": MatchView::WINS_NEEDED,
        "news": view.news,
        "verdict": view.verdict,
        "nextLevel": view.next_level,
    })
}

impl SnakeSession {
    fn setup(&self, choices: &Choices, is_match: bool) -> Result<Setup, SetupError> {
        match is_match {
            true => choices.match_setup(self.fitting),
            false => choices.setup(self.fitting),
        }
    }

    fn choices(&self) -> Choices {
        let settings = self.session.settings();
        let mut choices = settings.choices.clone();
        if !settings.preferences.has_chosen && self.fitting.width < USUAL_SIZE.width / 2 {
            choices.size = FieldSize::FitWindow;
        }
        choices
    }

    fn begin(&mut self, mut setup: Setup) -> Result<()> {
        setup.burst = self.choices().burst;
        Ok(self.session.handle(Command::Start(setup), moment())?)
    }
}
