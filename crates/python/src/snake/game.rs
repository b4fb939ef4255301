//! The class `Snake`.

use std::time::Duration;

use numpy::{PyArray1, PyArray2};
use player_core::snake::Options;
use player_core::{Dimensions, file};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde::{Deserialize, Serialize};
use snake_core::{Config, Direction, Game, Outcome, Recorder, Recording, View};

use super::maze::Maze;
use super::options::{self, ACTIONS, CAUSE, EDGES, TAIL, pair, size};
use crate::convert::{Int, Pair, call, new_grid, seed_or_random, value_error};
use crate::pickle::{Reduced, check_version, reduce};

/// The time between two moves of a replay: the game's usual speed.
const PACE: Duration = Duration::from_millis(120);

/// A replay is a seed and moves, so only a game that came from those has one.
#[derive(Clone)]
enum Play {
    Recorded {
        recorder: Recorder,
        seed: u64,
        clock: Duration,
    },
    Arranged(Game),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Pickle {
    Recorded(Recording),
    Arranged(Box<Game>),
}

/// A game of Snake. The seed and the moves decide where each food appears.
#[pyclass(module = "minesnake")]
#[derive(Clone)]
pub struct Snake(Play);

impl Snake {
    pub(super) fn starting(config: Config, seed: u64) -> Self {
        Self(Play::Recorded {
            recorder: Recorder::new(config, seed),
            seed,
            clock: Duration::ZERO,
        })
    }

    fn from_options(py: Python<'_>, options: &Options) -> PyResult<Self> {
        let setup = options.setup(Dimensions::MAX_SIDE).map_err(value_error)?;
        if setup.lineup.is_some() {
            return Err(value_error("this link is to a match of several snakes"));
        }
        let seed = setup.seed.map_or_else(|| seed_or_random(py, None), Ok)?;
        Ok(Self::starting(setup.config, seed))
    }

    pub(super) fn resume(recording: Recording) -> PyResult<Self> {
        Ok(Self(Play::Recorded {
            seed: recording.seed(),
            clock: recording.duration(),
            recorder: Recorder::resume(recording).map_err(value_error)?,
        }))
    }

    pub(super) fn game(&self) -> &Game {
        match &self.0 {
            Play::Recorded { recorder, .. } => recorder.game(),
            Play::Arranged(game) => game,
        }
    }

    pub(super) fn recording(&self) -> Option<Recording> {
        match &self.0 {
            Play::Recorded { recorder, .. } => Some(recorder.recording()),
            Play::Arranged(_) => None,
        }
    }

    pub(super) fn advance(&mut self, direction: Direction) -> Outcome {
        self.advance_at(direction, |clock| clock.saturating_add(PACE))
    }

    /// `time` gives the time of this step from that of the last.
    pub(super) fn advance_at(
        &mut self,
        direction: Direction,
        time: impl Fn(Duration) -> Duration,
    ) -> Outcome {
        match &mut self.0 {
            Play::Recorded {
                recorder, clock, ..
            } => {
                *clock = time(*clock);
                recorder.step(direction, *clock)
            }
            Play::Arranged(game) => game.step(direction),
        }
    }
}

#[pymethods]
impl Snake {
    #[new]
    #[pyo3(signature = (width=None, height=None, seed=None, *, maze=None, length=Int(3), foods=Int(1), edges="walls", tail="yielding"))]
    #[pyo3(
        text_signature = "(width=None, height=None, seed=None, *, maze=None, length=3, foods=1, edges='walls', tail='yielding')"
    )]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        py: Python<'_>,
        width: Option<Int>,
        height: Option<Int>,
        seed: Option<Int>,
        maze: Option<&Bound<'_, PyAny>>,
        length: Int,
        foods: Int,
        edges: &str,
        tail: &str,
    ) -> PyResult<Self> {
        let mut given = options::field(width, height, maze.map(Maze::named_or_given).transpose()?)?;
        given.length = Some(length.to("length")?);
        given.foods = Some(foods.to("foods")?);
        given.seed = seed.map(|seed| seed.to("seed")).transpose()?;
        given.rules = options::rules(edges, tail)?;
        Self::from_options(py, &given)
    }

    /// The game of a link, such as "#snake?size=12x12&seed=42".
    #[staticmethod]
    fn from_link(py: Python<'_>, link: &str) -> PyResult<Self> {
        Self::from_options(py, &file::snake_game(link.as_bytes()).map_err(value_error)?)
    }

    /// A game on this field and under these rules, with this body (head first) and these foods.
    /// The seed places any foods that are missing, and those to come.
    #[pyo3(signature = (body, heading, foods=None, *, seed=None))]
    fn with_position(
        &self,
        body: Vec<Pair>,
        heading: &Bound<'_, PyAny>,
        foods: Option<Vec<Pair>>,
        seed: Option<Int>,
    ) -> PyResult<Self> {
        let cells = |cells: Vec<Pair>| {
            cells
                .into_iter()
                .map(options::pos)
                .collect::<PyResult<Vec<_>>>()
        };
        let (body, foods) = (cells(body)?, cells(foods.unwrap_or_default())?);
        let (seed, heading) = (
            seed_or_random(heading.py(), seed)?,
            options::direction(heading)?,
        );
        let game = Game::from_position(self.game().config().clone(), body, heading, foods, seed);
        Ok(Self(Play::Arranged(game.map_err(value_error)?)))
    }

    /// A copy whose coming food is that of another seed: the fair thing for a bot to search in.
    #[pyo3(signature = (seed=None))]
    fn reseeded(&self, py: Python<'_>, seed: Option<Int>) -> PyResult<Self> {
        Ok(Self(Play::Arranged(
            self.game().view().to_game(seed_or_random(py, seed)?),
        )))
    }

    /// Moves the head: 0 to 3, or "up", "right", "down" or "left". Straight back means straight on.
    /// Gives "moved", "ate", "won" or "died", or "ignored" once the game is over.
    fn step(&mut self, action: &Bound<'_, PyAny>) -> PyResult<&'static str> {
        Ok(match self.advance(options::direction(action)?) {
            Outcome::Ate => "ate",
            Outcome::Won => "won",
            Outcome::Died(_) => "died",
            Outcome::Ignored => "ignored",
            _ => "moved",
        })
    }

    /// The number of columns.
    #[getter]
    fn width(&self) -> u16 {
        self.game().config().width()
    }

    /// The number of rows.
    #[getter]
    fn height(&self) -> u16 {
        self.game().config().height()
    }

    /// The seed of the food, or `None` after `with_position` or `reseeded`.
    #[getter]
    fn seed(&self) -> Option<u64> {
        match self.0 {
            Play::Recorded { seed, .. } => Some(seed),
            Play::Arranged(_) => None,
        }
    }

    /// The maze, if there is one.
    #[getter]
    fn maze(&self) -> Option<Maze> {
        self.game().config().maze().cloned().map(Maze)
    }

    /// The rules, as the constructor's keywords.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (config, rules) = (self.game().config(), PyDict::new(py));
        rules.set_item("length", config.length())?;
        rules.set_item("foods", config.food_count())?;
        rules.set_item(EDGES.name, EDGES.word(config.rules().edges()))?;
        rules.set_item(TAIL.name, TAIL.word(config.rules().tail()))?;
        Ok(rules)
    }

    /// "playing", "won" or "lost".
    #[getter]
    fn status(&self) -> String {
        self.game().status().to_string()
    }

    /// Whether the game is won or lost.
    #[getter]
    fn is_over(&self) -> bool {
        self.game().status().is_over()
    }

    /// Whether the snake has not eaten for four times as many steps as the field has cells.
    #[getter]
    fn is_stalled(&self) -> bool {
        self.game().is_stalled()
    }

    /// What the snake hit, if the game is lost: "edge", "wall" or "body".
    #[getter]
    fn collision(&self) -> Option<&'static str> {
        self.game()
            .collision()
            .map(|collision| CAUSE.word(collision.cause()))
    }

    /// The head's cell.
    #[getter]
    fn head(&self) -> (u16, u16) {
        pair(self.game().head())
    }

    /// The action that goes straight on.
    #[getter]
    fn heading(&self) -> usize {
        options::action(self.game().heading())
    }

    /// The snake's cells, head first.
    #[getter]
    fn body(&self) -> Vec<(u16, u16)> {
        self.game().body().map(pair).collect()
    }

    /// The foods' cells, oldest first.
    #[getter]
    fn foods(&self) -> Vec<(u16, u16)> {
        self.game().foods().map(pair).collect()
    }

    /// The number of cells that the snake covers.
    #[getter]
    fn length(&self) -> u32 {
        self.game().length()
    }

    /// Ten points for each food.
    #[getter]
    fn score(&self) -> u32 {
        self.game().score()
    }

    /// The steps taken, a fatal one included.
    #[getter]
    fn steps(&self) -> u64 {
        self.game().steps()
    }

    /// The steps since the last food, or since the start.
    #[getter]
    fn steps_since_meal(&self) -> u64 {
        self.game().steps_since_meal()
    }

    /// For each action, whether it goes that way and does not die at once.
    fn action_mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        let is_safe = |&(_, direction): &_| self.game().is_safe(direction);
        PyArray1::from_iter(py, ACTIONS.table.iter().map(is_safe))
    }

    /// The field as codes indexed `[y, x]`: 0 empty, 1 food, 2 head, 3 body, 4 wall.
    fn grid<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<u8>>> {
        new_grid(py, size(self.game().config()), |grid| {
            self.game().view().write_grid(grid).map_err(value_error)
        })
    }

    /// The codes of the square that reaches `radius` cells from the head each way.
    fn window<'py>(&self, py: Python<'py>, radius: Int) -> PyResult<Bound<'py, PyArray2<u8>>> {
        let radius: u16 = radius.to("radius")?;
        let side = Int(2 * i128::from(radius) + 1).to("the window's side")?;
        new_grid(py, (side, side), |window| {
            self.game()
                .view()
                .write_window(radius, window)
                .map_err(value_error)
        })
    }

    /// Each cell's place in the body: 1 for the tail, the length for the head, and otherwise 0.
    fn order<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<u32>>> {
        new_grid(py, size(self.game().config()), |order| {
            self.game().view().write_order(order).map_err(value_error)
        })
    }

    /// Five planes: the snake and the walls, the head, the tail, the foods, and order ÷ length.
    fn planes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (width, height) = size(self.game().config());
        let stacked = new_grid(py, (width, height * View::PLANES as u16), |planes| {
            self.game().view().write_planes(planes).map_err(value_error)
        })?;
        stacked.call_method1("reshape", (View::PLANES, height, width))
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
        self.game() == other.game()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py>> {
        let snake = this.try_borrow()?;
        let pickle = match &snake.0 {
            Play::Recorded { recorder, .. } if !recorder.is_full() => {
                Pickle::Recorded(recorder.recording())
            }
            _ => Pickle::Arranged(Box::new(snake.game().clone())),
        };
        reduce(this, &pickle)
    }

    #[staticmethod]
    fn _restore(py: Python<'_>, version: u32, json: &str) -> PyResult<Self> {
        check_version(version)?;
        py.detach(|| match serde_json::from_str(json).map_err(value_error)? {
            Pickle::Recorded(recording) => Self::resume(recording),
            Pickle::Arranged(game) => Ok(Self(Play::Arranged(*game))),
        })
    }

    fn __repr__(&self) -> String {
        let (width, height) = size(self.game().config());
        let (status, length, steps) = (self.status(), self.length(), self.steps());
        format!("<Snake {width}x{height}, {status}, length={length}, steps={steps}>")
    }

    fn __str__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        call(this.py(), "_pictures", "snake_text", (this,))
    }

    fn _repr_png_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        call(this.py(), "_pictures", "snake_png", (this,))
    }
}
