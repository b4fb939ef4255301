//! The class `Minesweeper`.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use minefield_core::{Config, Game, Layout, Move, Pos, ReadOptions, Recorder, Recording, Rules};
use numpy::PyArray2;
use player_core::mines::{Difficulty, First, Start};
use player_core::{Dimensions, file};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::options::{self, DIFFICULTY, FIRST_MOVE, FLOOD, MARKS, WIN, pair, pos_on, size};
use super::origin::Origin;
use super::solver;
use crate::convert::{Int, call, new_grid, seed_or_random, value_error};
use crate::long_call::{self, Length};
use crate::pickle::{Reduced, check_version, reduce, unlimited};

/// The time between two moves of a replay.
const PACE: Duration = Duration::from_millis(250);

/// A game of Minesweeper. Its mines are laid at the first reveal, from the seed and that cell.
///
/// With `first_move="no_guess"` it takes a `difficulty`, as `no_guess` does.
#[pyclass(module = "minesnake")]
#[derive(Clone)]
pub struct Minesweeper {
    recorder: Recorder,
    pub(super) origin: Origin,
    /// The time of the last move.
    clock: Duration,
}

#[derive(Serialize, Deserialize)]
struct Pickle {
    origin: Origin,
    #[serde(deserialize_with = "unlimited")]
    recording: Recording,
}

impl Minesweeper {
    fn seeded(
        config: Config,
        first: First,
        difficulty: Option<Difficulty>,
        seed: u64,
    ) -> PyResult<Self> {
        let origin = Origin::seeded(seed, first, difficulty)?;
        Ok(Self::starting(Recorder::new(config, seed), origin))
    }

    pub(super) fn on_board(layout: Layout, rules: Rules) -> Self {
        Self::starting(
            Recorder::from_layout_with_rules(layout, rules),
            Origin::Board,
        )
    }

    pub(super) fn starting(recorder: Recorder, origin: Origin) -> Self {
        Self {
            recorder,
            origin,
            clock: Duration::ZERO,
        }
    }

    pub(super) fn resume(recording: Recording, origin: Origin) -> PyResult<Self> {
        Ok(Self {
            clock: recording.duration(),
            recorder: Recorder::resume(recording).map_err(value_error)?,
            origin,
        })
    }

    /// This game after some timed moves.
    pub(super) fn after(mut self, moves: impl Iterator<Item = (Duration, Move)>) -> PyResult<Self> {
        for (time, action) in moves {
            self.recorder.play(action, time).map_err(value_error)?;
            self.clock = time;
        }
        Ok(self)
    }

    pub(super) fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub(super) fn recording(&self) -> Recording {
        self.recorder.recording()
    }

    pub(super) fn config(&self) -> &Config {
        self.game().config()
    }

    /// Whether its no-guess mines are still to be laid.
    pub(super) fn will_search(&self) -> bool {
        self.origin.is_no_guess() && self.game().start().is_none()
    }

    /// Makes a move, and says whether it changed anything.
    pub(super) fn apply(&mut self, action: Move, stop: &AtomicBool) -> PyResult<bool> {
        if let Some(layout) = self.origin.layout_for(self.game(), action, stop)? {
            self.recorder.set_layout(layout).map_err(value_error)?;
        }
        if !self.recorder.is_empty() {
            self.clock = self.clock.saturating_add(PACE);
        }
        let outcome = self
            .recorder
            .play(action, self.clock)
            .map_err(value_error)?;
        Ok(outcome.changed().is_some())
    }

    fn play(&mut self, py: Python<'_>, action: fn(Pos) -> Move, x: Int, y: Int) -> PyResult<bool> {
        let action = action(pos_on(self.config(), x, y)?);
        let length = if self.will_search() {
            options::searching(self.config(), self.origin.difficulty())
        } else {
            Length::Short
        };
        long_call::run(py, length, |stop| self.apply(action, stop))
    }
}

#[pymethods]
impl Minesweeper {
    #[new]
    #[pyo3(signature = (width, height, mines, seed=None, *, first_move="safe", difficulty=None, marks="flags", flood="keeps_flags", win="by_revealing"))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        py: Python<'_>,
        width: Int,
        height: Int,
        mines: Int,
        seed: Option<Int>,
        first_move: &str,
        difficulty: Option<&str>,
        marks: &str,
        flood: &str,
        win: &str,
    ) -> PyResult<Self> {
        let first = FIRST_MOVE.parse(first_move)?;
        let rules = options::rules(first, marks, flood, win)?;
        let config = options::config(width, height, mines)?.with_rules(rules);
        let difficulty = options::difficulty(difficulty)?;
        Self::seeded(config, first, difficulty, seed_or_random(py, seed)?)
    }

    /// A game on these very mines. None is ever moved, so the first reveal can lose.
    #[staticmethod]
    #[pyo3(signature = (board, *, marks="flags", flood="keeps_flags", win="by_revealing"))]
    fn from_board(board: &Board, marks: &str, flood: &str, win: &str) -> PyResult<Self> {
        let rules = options::rules(First::Safe, marks, flood, win)?;
        Ok(Self::on_board(board.0.clone(), rules))
    }

    /// The game of a link, such as "#mines?level=expert&seed=42", with any start cell revealed.
    #[staticmethod]
    fn from_link(py: Python<'_>, link: &str) -> PyResult<Self> {
        let options = file::mines_game(link.as_bytes(), ReadOptions::new()).map_err(value_error)?;
        let seed = options.seed.map_or_else(|| seed_or_random(py, None), Ok)?;
        long_call::run(py, Length::Long, |stop| {
            let start = options.start(Dimensions::MAX_SIDE, stop);
            let Start { setup, layout, .. } = start.map_err(value_error)?;
            let first_cell = layout.as_ref().and_then(Layout::start);
            let mut game = Self::seeded(setup.config(), setup.first, setup.difficulty(), seed)?;
            match layout {
                Some(layout) if options.board.is_some() => {
                    game = Self::on_board(layout, setup.config().rules());
                }
                Some(layout) => game.recorder.set_layout(layout).map_err(value_error)?,
                None => {}
            }
            if let Some(pos) = first_cell {
                game.apply(Move::Reveal(pos), stop)?;
            }
            Ok(game)
        })
    }

    /// Reveals a cell, and says whether anything changed.
    fn reveal(&mut self, py: Python<'_>, x: Int, y: Int) -> PyResult<bool> {
        self.play(py, Move::Reveal, x, y)
    }

    /// Puts a flag on a cell or takes it off, and says whether anything changed.
    fn toggle_flag(&mut self, py: Python<'_>, x: Int, y: Int) -> PyResult<bool> {
        self.play(py, Move::ToggleFlag, x, y)
    }

    /// Reveals the neighbours of a number that has all its flags, and says whether anything changed.
    fn chord(&mut self, py: Python<'_>, x: Int, y: Int) -> PyResult<bool> {
        self.play(py, Move::Chord, x, y)
    }

    /// Takes back the last move that changed anything, and says whether there was one.
    fn undo(&mut self, py: Python<'_>) -> bool {
        py.detach(|| self.recorder.undo().is_some())
    }

    /// The number of columns.
    #[getter]
    fn width(&self) -> u16 {
        self.config().width()
    }

    /// The number of rows.
    #[getter]
    fn height(&self) -> u16 {
        self.config().height()
    }

    /// The number of mines.
    #[getter]
    fn mines(&self) -> u32 {
        self.config().mine_count()
    }

    /// The seed of the mines, or `None` on a given board.
    #[getter]
    fn seed(&self) -> Option<u64> {
        self.origin.seed()
    }

    /// The rules, as the constructor's keywords. "difficulty" is there only if it has one.
    #[getter]
    fn rules(&self) -> std::collections::BTreeMap<&'static str, &'static str> {
        let rules = self.config().rules();
        let first = if self.origin.is_no_guess() {
            First::NoGuess
        } else {
            options::first(rules)
        };
        let difficulty = self.origin.difficulty();
        [
            (FIRST_MOVE.name, FIRST_MOVE.word(first)),
            (MARKS.name, MARKS.word(rules.marks())),
            (FLOOD.name, FLOOD.word(rules.flood())),
            (WIN.name, WIN.word(rules.win())),
        ]
        .into_iter()
        .chain(difficulty.map(|it| (DIFFICULTY.name, DIFFICULTY.word(it))))
        .collect()
    }

    /// "ready", "playing", "won" or "lost".
    #[getter]
    fn status(&self) -> String {
        self.game().status().to_string()
    }

    /// Whether the game is won or lost.
    #[getter]
    fn is_over(&self) -> bool {
        self.game().status().is_over()
    }

    /// The number of safe cells revealed.
    #[getter]
    fn revealed(&self) -> u32 {
        self.game().revealed_count()
    }

    /// The mines less the flags.
    #[getter]
    fn mines_left(&self) -> i64 {
        self.game().mines_left()
    }

    /// The cell to begin on, which is safe, if the board names one.
    #[getter]
    fn start(&self) -> Option<(u16, u16)> {
        self.game().start().map(pair)
    }

    /// Where the mines are, or `None` until they are laid. Keep it from a bot.
    fn board(&self) -> Option<Board> {
        self.game().layout().map(Board)
    }

    /// What the player sees, as codes indexed `[y, x]`.
    fn grid<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<u8>>> {
        new_grid(py, size(self.config()), |grid| {
            self.game().view().write_grid(grid).map_err(value_error)
        })
    }

    /// The exact chance that revealing each cell hits a mine; NaN where it is revealed.
    #[pyo3(signature = (*, budget=None))]
    fn probabilities<'py>(
        &self,
        py: Python<'py>,
        budget: Option<Int>,
    ) -> PyResult<Bound<'py, PyArray2<f64>>> {
        new_grid(py, size(self.config()), |out| {
            solver::write_odds(py, self.game(), budget, out)
        })
    }

    /// A safe cell, else a certain mine, else the best guess; `None` once the game is over.
    fn hint<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        solver::hint_for_game(py, self.game())
    }

    /// A copy that plays on as this game would.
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
        // Until the mines are laid, games of one seed differ by how they will search for them.
        let search = |it: &Self| it.will_search().then_some(it.origin);
        self.game() == other.game() && search(self) == search(other)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py>> {
        let game = this.try_borrow()?;
        reduce(
            this,
            &Pickle {
                origin: game.origin,
                recording: game.recording(),
            },
        )
    }

    #[staticmethod]
    fn _restore(py: Python<'_>, version: u32, json: &str) -> PyResult<Self> {
        check_version(version)?;
        py.detach(|| {
            let Pickle { origin, recording } = serde_json::from_str(json).map_err(value_error)?;
            Self::resume(recording, origin)
        })
    }

    fn __repr__(&self) -> String {
        let (width, height) = size(self.config());
        let (mines, status, revealed) = (self.mines(), self.status(), self.revealed());
        format!("<Minesweeper {width}x{height}, mines={mines}, {status}, revealed={revealed}>")
    }

    fn __str__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        call(this.py(), "_pictures", "mines_text", (this,))
    }

    fn _repr_png_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        call(this.py(), "_pictures", "mines_png", (this,))
    }
}
