//! The game of Snake that this tab plays.

use player_core::snake::{
    Category, Choices, FieldSize, Phase, Round, Setup, Snake, Speed, Steering, USUAL_SIZE,
};
use player_core::store::encode_replay;
use player_core::{Dimensions, GameId, text};
use serde::{Deserialize, Serialize};
use snake_core::{Config, Direction, Maze, Outcome};
use wasm_bindgen::prelude::*;

use super::field;
use crate::browser::{entropy, frame_budget, millis, moment, now};
use crate::json::{Json, Result, from_page, json, to_page};
use crate::keeper::{Keeper, Keeping};
use crate::link;
use crate::shelf::Shelf;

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
}

/// What the page can show.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Screen {
    /// The field that fills the window.
    fitting: Dimensions,
    longest_side: u16,
}

#[derive(Deserialize)]
#[serde(remote = "Direction", rename_all = "camelCase")]
enum DirectionName {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Command {
    Steer(#[serde(with = "DirectionName")] Direction),
    /// Takes the steps that are due.
    Tick,
    Pause,
    Resume,
    Restart,
    ToggleAutopilot,
    Faster,
    Slower,
    ToggleMusic,
    Continue(GameId),
    Choose(Choices),
    /// Plays a field from a file or a link. The seed is text, since JavaScript's numbers cannot
    /// hold it.
    Load(Config, Option<Speed>, Option<String>),
    Resize(Screen),
    Keep(Keeping),
}

/// The round and the profile.
#[wasm_bindgen]
pub struct SnakeSession {
    keeper: Keeper<Snake, Preferences>,
    round: Round,
    screen: Screen,
    /// The field came from the menu, so it follows the window if the menu says so.
    is_from_menu: bool,
}

#[wasm_bindgen]
impl SnakeSession {
    /// A new game of the kind that was played last, or else of the usual kind.
    #[wasm_bindgen(constructor)]
    pub fn new(
        shelf: Shelf,
        #[wasm_bindgen(unchecked_param_type = "import('./types.js').Screen")] screen: &JsValue,
    ) -> Result<Self> {
        let mut session = Self {
            keeper: Keeper::open(shelf),
            round: Round::new(Choices::default().setup(USUAL_SIZE)?, entropy),
            screen: from_page(screen)?,
            is_from_menu: true,
        };
        session.refit();
        Ok(session)
    }

    /// Carries a command out, and keeps whatever is due. Returns the sound that goes with it.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').Effect | null")]
    pub fn send(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "import('./types.js').SnakeCommand")]
        command: &JsValue,
    ) -> Result<JsValue> {
        let command = from_page(command)?;
        let effect = match self.obey(command)? {
            Some(Outcome::Ate) => Some("eat"),
            Some(Outcome::Won) => Some("win"),
            Some(Outcome::Died(_)) => Some("die"),
            _ => None,
        };
        self.keeper.profile.keep(&mut self.round, moment());
        Ok(to_page(json!(effect)))
    }

    /// Everything on the screen but the ground and the body.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').SnakeView")]
    pub fn view(&self) -> JsValue {
        let (round, records) = (&self.round, self.keeper.profile.records());
        let (phase, count) = match round.phase() {
            Phase::Waiting => ("waiting", None),
            Phase::Countdown(count) => ("countdown", Some(count)),
            Phase::Running => ("running", None),
            Phase::Over => ("over", None),
            _ => ("paused", None),
        };
        let ending = |cause| json!({ "cause": cause, "verdict": round.against_record(records) });
        to_page(json!({
            "game": round.id(),
            "phase": phase,
            "count": count,
            "scene": field::scene(round.game()),
            "share": round.share_of_step(now()),
            "dueInMs": round.due().map(|due| millis(due.saturating_sub(now()))),
            "speed": round.setup().speed,
            "best": round.best(records),
            "isAutopilot": round.steering() == Steering::Autopilot,
            "stepsPerSecond": (1.0 / round.step_time().as_secs_f64()).round(),
            "isRanked": round.standing().is_ranked(),
            "standing": round.standing().to_string(),
            "title": round.category().title(),
            "ending": Json::from(round.headline().map(ending)),
            "place": round.place().map(|place| format!("Number {place} in the high scores")),
            "name": self.keeper.name(),
            "hasMusic": self.keeper.profile.settings().choices.music,
        }))
    }

    /// The field and its walls.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').Ground")]
    pub fn ground(&self) -> JsValue {
        to_page(field::ground(self.round.game().config()))
    }

    /// The snake's cells from the head on, as `x`, `y`, `x`, `y` and so on.
    pub fn body(&self) -> Vec<u16> {
        field::body(self.round.game())
    }

    /// What is chosen, and what can be.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').SnakeMenu")]
    pub fn menu(&self) -> JsValue {
        let option = |value: Json, label: &str| json!({ "value": value, "label": text::sentence(label).trim_end_matches('.') });
        let speeds = Speed::NAMED.iter();
        let sizes = SIZES.map(|size| option(json!(FieldSize::Fixed(size)), &size.to_string()));
        let free_sizes = [
            option(json!(FieldSize::FitWindow), "fit the window"),
            option(json!(FieldSize::Custom), "custom"),
        ];
        let mazes = Maze::built_in_names().map(|name| option(json!(name), name));
        to_page(json!({
            "choices": self.choices(),
            "speeds": Json::from_iter(speeds.map(|(speed, name)| option(json!(speed), name))),
            "sizes": Json::from_iter(sizes.into_iter().chain(free_sizes)),
            "mazes": Json::from_iter([option(json!(()), "none")].into_iter().chain(mazes)),
        }))
    }

    /// The replay file of a game that has ended. Before that it would give the food away.
    #[wasm_bindgen(js_name = replayFile)]
    pub fn replay_file(&self) -> Result<Vec<u8>> {
        Ok(encode_replay::<Snake>(&self.ended()?.recording())?)
    }

    /// The parameters of a link to the field and food of a game that has ended.
    #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
    pub fn link(&self) -> Result<JsValue> {
        let round = self.ended()?;
        let pairs = link::to_snake(&round.recording(), round.setup().speed);
        Ok(to_page(json!(pairs)))
    }

    /// The high scores and the statistics.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').Records")]
    pub fn records(&self) -> JsValue {
        let category = self.round.category();
        to_page(self.keeper.records(category, Category::title))
    }

    /// The games that can be continued, newest first.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').Save[]")]
    pub fn saves(&mut self) -> JsValue {
        to_page(self.keeper.saves(self.round.id()))
    }

    /// The replay file of a record, or else of the last game.
    #[wasm_bindgen(js_name = storedReplay)]
    pub fn stored_replay(&mut self, record: Option<String>) -> Result<Vec<u8>> {
        self.keeper.stored_replay(record)
    }

    /// Whether anything to store has changed since the last call.
    #[wasm_bindgen(js_name = hasNewWrites)]
    pub fn has_new_writes(&mut self) -> bool {
        self.keeper.has_new_writes()
    }

    /// Stores what has changed, and returns what went wrong. One tab at a time may call this.
    pub fn write(&mut self) -> Vec<String> {
        self.keeper.write()
    }

    /// What went wrong in reading since the last call.
    #[wasm_bindgen(js_name = takeNotices)]
    pub fn take_notices(&mut self) -> Vec<String> {
        self.keeper.profile.take_notices()
    }
}

impl SnakeSession {
    fn ended(&self) -> Result<&Round> {
        let is_over = self.round.phase() == Phase::Over;
        Ok(is_over.then_some(&self.round).ok_or("the game goes on")?)
    }

    fn choices(&self) -> Choices {
        let settings = self.keeper.profile.settings();
        let mut choices = settings.choices.clone();
        if !settings.preferences.has_chosen && self.screen.fitting.width < USUAL_SIZE.width / 2 {
            choices.size = FieldSize::FitWindow;
        }
        choices
    }

    fn playable(&self, setup: Setup) -> Result<Setup> {
        let (config, most) = (&setup.config, self.screen.longest_side);
        if config.width().max(config.height()) > most {
            let size = Dimensions::new(config.width(), config.height());
            let limit = format!("a field in the browser has at most {most} cells a side");
            return Err(format!("{limit}, and this one is {size}").into());
        }
        Ok(setup)
    }

    fn setup_of(&self, choices: &Choices) -> Result<Setup> {
        self.playable(choices.setup(self.screen.fitting)?)
    }

    /// Gives a game that has not begun the field that the menu now makes.
    fn refit(&mut self) {
        if self.is_from_menu
            && self.round.phase() == Phase::Waiting
            && let Ok(setup) = self.setup_of(&self.choices())
            && (setup.category(), setup.burst)
                != (self.round.category().clone(), self.round.setup().burst)
        {
            self.begin(setup);
        }
    }

    fn begin(&mut self, setup: Setup) {
        let round = Round::new(setup, entropy);
        self.keeper.replace(&mut self.round, round);
    }

    fn obey(&mut self, command: Command) -> Result<Option<Outcome>> {
        let (round, profile) = (&mut self.round, &mut self.keeper.profile);
        match command {
            Command::Steer(direction) => round.steer(direction, now()),
            Command::Tick => return Ok(round.advance(now(), frame_budget())),
            Command::Pause => round.pause(),
            Command::Resume => round.resume(now()),
            Command::Restart => {
                round.restart(now(), entropy);
                self.refit();
            }
            Command::ToggleAutopilot => match round.steering() {
                Steering::Player => round.hand_over(Steering::Autopilot, now()),
                _ => round.hand_over(Steering::Player, now()),
            },
            Command::Faster => round.speed_up(),
            Command::Slower => round.slow_down(),
            Command::ToggleMusic => profile.change_settings(|it| it.choices.music ^= true),
            Command::Continue(game) => self.keeper.swap_in(game, round)?,
            Command::Choose(choices) => {
                self.begin(self.setup_of(&choices)?);
                self.is_from_menu = true;
                self.keeper.profile.change_settings(|settings| {
                    (settings.choices, settings.preferences.has_chosen) = (choices, true);
                });
            }
            Command::Load(config, speed, seed) => {
                let choices = self.choices();
                let mut setup = Setup::new(config, speed.unwrap_or(choices.speed));
                setup.burst = choices.burst;
                setup.seed = seed.map(|seed| seed.parse()).transpose()?;
                self.begin(self.playable(setup)?);
                self.is_from_menu = false;
            }
            Command::Resize(screen) => {
                self.screen = screen;
                self.refit();
            }
            Command::Keep(keeping) => self.keeper.obey(keeping),
        }
        Ok(None)
    }
}
