//! The class `Arena`.

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyMapping, PyString};
use serde::{Deserialize, Serialize};
use snake_arena::battlesnake::{GameInfo, Player, Request};
use snake_arena::{Config, Direction, Game, Hunger, Position, Recording, Rules, UnknownWord};

use crate::convert::{Int, seed_or_random, value_error};
use crate::pickle::{Reduced, check_version, reduce};
use crate::save::save;
use crate::snake::{Maze, direction};

/// The side of Battlesnake's usual field.
const USUAL_SIDE: u16 = 11;

/// A recording is a seed and moves, so only a game that came from those has one.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Play {
    Recorded(Recording),
    Arranged(Game),
}

#[derive(Serialize, Deserialize)]
struct Pickle {
    play: Play,
    /// The players and the rest of a [`GameInfo`], as a request in which every snake is alive.
    request: String,
    you: Option<usize>,
}

/// A game of several snakes, by Battlesnake's rules. `snakes` is their number, which gives the ids
/// "a", "b" and so on, or a list of ids. The field is 11x11 unless a size or a maze is given.
#[pyclass(module = "minesnake")]
#[derive(Clone)]
pub struct Arena {
    play: Play,
    info: Arc<GameInfo>,
    you: Option<usize>,
}

/// Reads a ruleset, a map or a level.
pub fn word<T: FromStr<Err = UnknownWord>>(name: &str, word: &str) -> PyResult<T> {
    let refuse = |cause| value_error(format!("the {name} {cause}"));
    word.parse().map_err(refuse)
}

fn ids(snakes: Option<&Bound<'_, PyAny>>) -> PyResult<Vec<String>> {
    let letters = |count| ('a'..='z').take(count).map(String::from).collect();
    let Some(snakes) = snakes else {
        return Ok(letters(4));
    };
    if let Ok(Int(count)) = snakes.extract() {
        let most = Config::MAX_SNAKES;
        let fitting = usize::try_from(count).ok().filter(|&count| count <= most);
        let cause = || {
            value_error(format!(
                "there must be from 1 to {most} snakes, not {count}"
            ))
        };
        return fitting.map(letters).ok_or_else(cause);
    }
    let cause = |_| PyTypeError::new_err("snakes must be a number, or a list of ids as strings");
    let ids: Vec<String> = snakes.extract().map_err(cause)?;
    // More snakes are refused with the configuration.
    let mut checked = ids.iter().enumerate().take(Config::MAX_SNAKES);
    match checked.find(|&(index, id)| ids[..index].contains(id)) {
        Some((_, id)) => Err(value_error(format!("two snakes have the id {id:?}"))),
        None => Ok(ids),
    }
}

fn config(
    [width, height]: [Option<Int>; 2],
    maze: Option<&Bound<'_, PyAny>>,
    snakes: usize,
    rules: Rules,
) -> PyResult<Config> {
    let side = |side: Option<Int>, name| side.map(|side| side.to::<u16>(name)).transpose();
    let config = match (side(width, "width")?, side(height, "height")?, maze) {
        (None, None, Some(maze)) => Config::with_maze(Maze::named_or_given(maze)?, snakes, rules),
        (_, _, Some(_)) => return Err(PyTypeError::new_err("give a size or a maze, not both")),
        (width, height, None) => {
            let [width, height] = [width, height].map(|side| side.unwrap_or(USUAL_SIDE));
            Config::with_rules(width, height, snakes, rules)
        }
    };
    config.map_err(value_error)
}

impl Arena {
    fn game(&self) -> &Game {
        match &self.play {
            Play::Recorded(recording) => recording.game(),
            Play::Arranged(game) => game,
        }
    }

    pub(super) fn position(&self) -> &Position {
        self.game().position()
    }

    pub(super) fn id(&self, snake: usize) -> &str {
        &self.info.players[snake].id
    }

    /// The number of the snake that has this id.
    pub(super) fn number(&self, id: &str) -> PyResult<usize> {
        let found = self.info.players.iter().position(|player| player.id == id);
        let cause = || format!("a snake must be one of {:?}, not {id:?}", self.ids());
        found.ok_or_else(|| value_error(cause()))
    }
}

#[pymethods]
impl Arena {
    #[new]
    #[pyo3(signature = (width=None, height=None, snakes=None, seed=None, *, maze=None, ruleset="standard", map="standard", hunger=true, minimum_food=Int(1), food_spawn_chance=Int(15), hazard_damage=Int(14), shrink_every=Int(25)))]
    #[pyo3(
        text_signature = "(width=None, height=None, snakes=4, seed=None, *, maze=None, ruleset='standard', map='standard', hunger=True, minimum_food=1, food_spawn_chance=15, hazard_damage=14, shrink_every=25)"
    )]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        py: Python<'_>,
        width: Option<Int>,
        height: Option<Int>,
        snakes: Option<&Bound<'_, PyAny>>,
        seed: Option<Int>,
        maze: Option<&Bound<'_, PyAny>>,
        ruleset: &str,
        map: &str,
        hunger: bool,
        minimum_food: Int,
        food_spawn_chance: Int,
        hazard_damage: Int,
        shrink_every: Int,
    ) -> PyResult<Self> {
        let mut rules = Rules::new(word("ruleset", ruleset)?);
        rules.map = word("map", map)?;
        rules.hunger = if hunger { Hunger::On } else { Hunger::Off };
        rules.minimum_food = minimum_food.to("minimum_food")?;
        rules.food_spawn_chance = food_spawn_chance.within("food_spawn_chance", 0..=100)?;
        rules.hazard_damage = hazard_damage.within("hazard_damage", i16::MIN..=i16::MAX)?;
        rules.shrink_every = shrink_every.to("shrink_every")?;
        let ids = ids(snakes)?;
        let config = config([width, height], maze, ids.len(), rules)?;
        let players = ids.iter().map(|id| Player::new(id, id)).collect();
        let info = Arc::new(GameInfo::new("minesnake", &config, players));
        let recording = Recording::new(config, seed_or_random(py, seed)?).with_names(ids);
        Ok(Self {
            play: Play::Recorded(recording),
            info,
            you: None,
        })
    }

    /// The position that a Battlesnake is sent, from the dict or its JSON. The seed gives the food
    /// and the hazards to come.
    #[staticmethod]
    #[pyo3(signature = (body, seed=None))]
    fn from_request(body: &Bound<'_, PyAny>, seed: Option<Int>) -> PyResult<Self> {
        let request = if let Ok(bytes) = body.cast::<PyBytes>() {
            Request::from_json(bytes.as_bytes())
        } else if let Ok(text) = body.cast::<PyString>() {
            Request::from_json(text.to_str()?.as_bytes())
        } else {
            let json = body.py().import("json")?;
            return Self::from_request(&json.call_method1("dumps", (body,))?, seed);
        };
        let request = request.map_err(value_error)?;
        let game = Game::from_position(request.position, seed_or_random(body.py(), seed)?);
        Ok(Self {
            play: Play::Arranged(game),
            info: Arc::new(request.info),
            you: Some(request.you),
        })
    }

    /// The dict that this snake would be sent now. In it, `y` counts up from the bottom row.
    fn request<'py>(&self, py: Python<'py>, snake: &str) -> PyResult<Bound<'py, PyAny>> {
        let json = self.info.request(self.position(), self.number(snake)?);
        py.import("json")?.call_method1("loads", (json,))
    }

    /// Plays a turn, with a move for each living snake by its id: "up", "right", "down" or "left",
    /// or 0 to 3. Straight back is fatal. Once the game is over, nothing changes.
    fn step(&mut self, moves: &Bound<'_, PyMapping>) -> PyResult<()> {
        let mut given = [None; Config::MAX_SNAKES];
        for item in moves.items()? {
            let (id, action): (Bound<'_, PyString>, Bound<'_, PyAny>) = item.extract()?;
            given[self.number(id.to_str()?)?] = Some(direction(&action)?);
        }
        let idle = self.position().living().find(|&it| given[it].is_none());
        if let Some(snake) = idle.filter(|_| !self.is_over()) {
            let id = self.id(snake);
            return Err(value_error(format!("the snake {id:?} has no move")));
        }
        let moves = given.map(|direction| direction.unwrap_or(Direction::Up));
        match &mut self.play {
            Play::Recorded(recording) => recording.step(&moves),
            Play::Arranged(game) => game.step(&moves),
        }
        Ok(())
    }

    /// A copy whose coming food and hazards are those of another seed: the fair thing for a bot to
    /// search in.
    #[pyo3(signature = (seed=None))]
    fn reseeded(&self, py: Python<'_>, seed: Option<Int>) -> PyResult<Self> {
        let game = Game::from_position(self.position().clone(), seed_or_random(py, seed)?);
        Ok(Self {
            play: Play::Arranged(game),
            info: Arc::clone(&self.info),
            you: self.you,
        })
    }

    /// Every snake's id, those that are out included.
    #[getter]
    fn ids(&self) -> Vec<&str> {
        self.info.players.iter().map(|it| it.id.as_str()).collect()
    }

    /// The id of the snake that a request was sent to, or `None` if the game came from no request.
    #[getter]
    fn you(&self) -> Option<&str> {
        self.you.map(|snake| self.id(snake))
    }

    /// Whether one snake or none is left (playing alone, none), or it is turn 50,000.
    #[getter]
    fn is_over(&self) -> bool {
        self.position().is_over()
    }

    /// The seed, which gives the coming food away. Keep it from a bot.
    #[getter]
    fn seed(&self) -> u64 {
        self.game().seed()
    }

    /// The rules, as the constructor's keywords.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (rules, words) = (self.position().config().rules(), PyDict::new(py));
        words.set_item("ruleset", rules.ruleset.name())?;
        words.set_item("map", rules.map.name())?;
        words.set_item("hunger", rules.hunger == Hunger::On)?;
        words.set_item("minimum_food", rules.minimum_food)?;
        words.set_item("food_spawn_chance", rules.food_spawn_chance)?;
        words.set_item("hazard_damage", rules.hazard_damage)?;
        words.set_item("shrink_every", rules.shrink_every)?;
        Ok(words)
    }

    /// Writes the game so far as a replay. One from `from_request` or `reseeded` has none.
    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        save(py, path, |format| match (&self.play, format) {
            (Play::Recorded(recording), "json") => {
                let file = serde_json::to_vec(recording).map_err(value_error)?;
                Ok(PyBytes::new(py, &file))
            }
            (Play::Recorded(_), _) => Err(value_error(format!(
                "a replay of an arena can be written only as json, not {format:?}"
            ))),
            (Play::Arranged(_), _) => Err(value_error(
                "a game from from_request or reseeded has no replay",
            )),
        })
    }

    /// A copy that plays on as this game would, with the same coming food.
    fn copy(&self) -> Self {
        self.clone()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.game() == other.game() && self.ids() == other.ids()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py>> {
        let arena = this.try_borrow()?;
        let start = Game::new(arena.position().config().clone(), 0);
        let pickle = Pickle {
            play: arena.play.clone(),
            request: arena.info.request(start.position(), 0),
            you: arena.you,
        };
        reduce(this, &pickle)
    }

    #[staticmethod]
    fn _restore(version: u32, json: &str) -> PyResult<Self> {
        check_version(version)?;
        let Pickle { play, request, you } = serde_json::from_str(json).map_err(value_error)?;
        let request = Request::from_json(request.as_bytes()).map_err(value_error)?;
        let info = Arc::new(request.info);
        Ok(Self { play, info, you })
    }
}
