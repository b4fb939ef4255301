//! The class `Minesweeper`.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use minefield_core::{Config, FirstMove, Game, Layout, Move, Pos, Recorder, Recording};
use numpy::PyArray2;
use player_core::mines::{Found, Search};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::options::{self, FIRST_MOVE, FLOOD, First, MARKS, WIN, pair, pos_on, size};
use super::replay::MinesweeperReplay;
use super::solver;
use crate::convert::{Int, call, new_grid, seed_or_random, value_error};
use crate::long_call::{self, Length};
use crate::pickle::{Reduced, check_version, reduce, unlimited};

/// The time between two moves of a replay.
const PACE: Duration = Duration::from_millis(250);

/// Where a game's mines come from.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Seed(u64),
    NoGuess(u64),
    Board,
}

impl Origin {
    /// The layout to search for before `action` is played, if that action lays no-guess mines.
    pub fn layout_for(
        self,
        game: &Game,
        action: Move,
        stop: &AtomicBool,
    ) -> PyResult<Option<Layout>> {
        let Self::NoGuess(seed) = self else {
            return Ok(None);
        };
        let found = Search::before(action, game, seed).map(|search| search.run(stop));
        Ok(found
            .transpose()
            .map_err(solver::no_guess_error)?
            .map(Found::into_layout))
    }

    pub fn with_seed(self, seed: u64) -> Self {
        match self {
            Self::Seed(_) => Self::Seed(seed),
            Self::NoGuess(_) => Self::NoGuess(seed),
            Self::Board => Self::Board,
        }
    }
}

/// A game of Minesweeper. Its mines are laid at the first reveal, from the seed and that cell.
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

    pub(super) fn config(&self) -> &Config {
        self.game().config()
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
        let length = match self.origin {
            Origin::NoGuess(_) if self.game().start().is_none() => {
                options::searching(self.config())
            }
            _ => Length::Short,
        };
        long_call::run(py, length, |stop| self.apply(action, stop))
    }
}

#[pymethods]
impl Minesweeper {
    #[new]
    #[pyo3(signature = (width, height, mines, seed=None, *, first_move="safe", marks="flags", flood="keeps_flags", win="by_revealing"))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        py: Python<'_>,
        width: Int,
        height: Int,
        mines: Int,
        seed: Option<Int>,
        first_move: &str,
        marks: &str,
        flood: &str,
        win: &str,
    ) -> PyResult<Self> {
        let seed = seed_or_random(py, seed)?;
        let (first_move, origin) = match FIRST_MOVE.parse(first_move)? {
            First::Plain(first_move) => (first_move, Origin::Seed(seed)),
            First::NoGuess => (FirstMove::Opening, Origin::NoGuess(seed)),
        };
        let rules = options::rules(marks, flood, win)?.with_first_move(first_move);
        let config = options::config(width, height, mines)?.with_rules(rules);
        Ok(Self::starting(Recorder::new(config, seed), origin))
    }

    /// A game on these very mines. None is ever moved, so the first reveal can lose.
    #[staticmethod]
    #[pyo3(signature = (board, *, marks="flags", flood="keeps_flags", win="by_revealing"))]
    fn from_board(board: &Board, marks: &str, flood: &str, win: &str) -> PyResult<Self> {
        let rules = options::rules(marks, flood, win)?;
        Ok(Self::starting(
            Recorder::from_layout_with_rules(board.0.clone(), rules),
            Origin::Board,
        ))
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
        match self.origin {
            Origin::Seed(seed) | Origin::NoGuess(seed) => Some(seed),
            Origin::Board => None,
        }
    }

    /// The rules, as the constructor's keywords.
    #[getter]
    fn rules(&self) -> std::collections::BTreeMap<&'static str, &'static str> {
        let rules = self.config().rules();
        let first = match self.origin {
            Origin::NoGuess(_) => First::NoGuess,
            _ => First::Plain(rules.first_move()),
        };
        [
            (FIRST_MOVE.name, FIRST_MOVE.word(first)),
            (MARKS.name, MARKS.word(rules.marks())),
            (FLOOD.name, FLOOD.word(rules.flood())),
            (WIN.name, WIN.word(rules.win())),
        ]
        .into()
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

    /// The game so far.
    fn replay(&self) -> MinesweeperReplay {
        MinesweeperReplay::of(self.recorder.recording())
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
        // Until the mines are laid, a no-guess game differs from a plain one of the same seed.
        let will_search =
            |it: &Self| matches!(it.origin, Origin::NoGuess(_)) && it.game().start().is_none();
        self.game() == other.game() && will_search(self) == will_search(other)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py>> {
        let game = this.try_borrow()?;
        reduce(
            this,
            &Pickle {
                origin: game.origin,
                recording: game.recorder.recording(),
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
        call(this.py(), "_pictures", "text", (this,))
    }

    fn _repr_png_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        call(this.py(), "_pictures", "png", (this,))
    }
}
