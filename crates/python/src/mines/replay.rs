//! The class `MinesweeperReplay`.

use std::path::PathBuf;
use std::sync::OnceLock;

use minefield_core::solver::ReviewedMove;
use minefield_core::{Move, Recorder, Recording};
use player_core::file;
use player_core::mines::{Debrief, Replay, Results};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyTuple};

use super::board::Board;
use super::game::Minesweeper;
use super::options::{pair, size};
use super::origin::Origin;
use crate::convert::{Int, dataclass, move_count, value_error};
use crate::long_call::{self, Length, is_set};
use crate::pickle::{ReducedFile, reduce_file};
use crate::save::save;

/// A recorded game of Minesweeper.
#[pyclass(module = "minesnake", frozen)]
pub struct MinesweeperReplay {
    pub(super) replay: Replay,
    /// Another program's file. Pickling needs it, as ours would drop the names.
    foreign_file: Option<Vec<u8>>,
    results: OnceLock<Results>,
}

impl MinesweeperReplay {
    /// The replay that was read from `data`.
    pub fn read(replay: Replay, data: &[u8]) -> Self {
        Self {
            foreign_file: replay.format().map(|_| data.to_vec()),
            replay,
            results: OnceLock::new(),
        }
    }

    /// The figures, which take playing the whole game through.
    pub(super) fn results(&self, py: Python<'_>) -> &Results {
        py.detach(|| self.results.get_or_init(|| self.replay.results()))
    }

    fn recording(&self) -> &Recording {
        self.replay.recording()
    }
}

#[pymethods]
impl Minesweeper {
    /// The game so far.
    fn replay(&self) -> MinesweeperReplay {
        MinesweeperReplay::read(self.recording().into(), &[])
    }
}

#[pymethods]
impl MinesweeperReplay {
    /// Where the mines are, or `None` if the game ends before they are laid.
    fn board(&self) -> Option<Board> {
        self.recording().layout().cloned().map(Board)
    }

    /// "ready", "playing", "won" or "lost", at the end.
    #[getter]
    fn status(&self) -> String {
        self.recording().status().to_string()
    }

    /// The format that it was read from: "json", "avf", "evf", "mvf", "rawvf" or "rmv".
    #[getter]
    fn format(&self) -> String {
        let foreign = self.replay.format();
        foreign.map_or("json".to_owned(), |it| it.to_string().to_lowercase())
    }

    /// Each move's time in milliseconds, its kind ("reveal", "toggle_flag" or "chord") and its cell.
    fn moves(&self) -> Vec<(u128, &'static str, (u16, u16))> {
        let kind = |action| match action {
            Move::Reveal(_) => "reveal",
            Move::ToggleFlag(_) => "toggle_flag",
            Move::Chord(_) => "chord",
            _ => "other",
        };
        self.recording()
            .moves()
            .map(|(time, action)| (time.as_millis(), kind(action), pair(action.pos())))
            .collect()
    }

    /// The game after this many moves, or after all of them.
    #[pyo3(signature = (moves=None))]
    fn game(&self, py: Python<'_>, moves: Option<Int>) -> PyResult<Minesweeper> {
        let count = move_count(moves, self.recording().len())?;
        let config = *self.recording().config();
        let (recorder, origin) = match (self.recording().layout(), self.recording().seed()) {
            (Some(layout), _) => (
                Recorder::from_layout_with_rules(layout.clone(), config.rules()),
                Origin::Board,
            ),
            (None, seed) => {
                let seed = seed.unwrap_or_default();
                (Recorder::new(config, seed), Origin::Seed(seed))
            }
        };
        long_call::run(py, Length::Long, |stop| {
            let moves = self
                .recording()
                .moves()
                .take(count)
                .take_while(|_| !is_set(stop));
            Minesweeper::starting(recorder, origin).after(moves)
        })
    }

    /// Judges each move by what the player could see before it.
    fn review<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let debrief = long_call::run(py, Length::Long, |stop| {
            Ok(Debrief::of(self.recording(), stop))
        })?;
        let review = debrief.review();
        let judged = |it: &ReviewedMove| {
            dataclass!(py, "ReviewedMove", {
                cell: pair(it.pos()),
                time_ms: it.time().as_millis(),
                risk: it.risk(),
                lowest_risk: it.lowest_risk(),
                verdict: it.verdict().name(),
                unavoidable: it.is_unavoidable(),
            })
        };
        let moves: PyResult<Vec<_>> = review.moves().iter().map(judged).collect();
        dataclass!(py, "Review", {
            moves: PyTuple::new(py, moves?)?,
            survival: review.survival(),
            text: debrief.sentence(),
        })
    }

    /// Raises `ValueError` if the moves do not give the result that the file states.
    fn check(&self, py: Python<'_>) -> PyResult<()> {
        py.detach(|| self.replay.check()).map_err(value_error)
    }

    /// The replay as a file: "json", which is ours and has only the game; "rawvf", which also keeps
    /// the player and the mouse's path; or the format that it was read from.
    #[pyo3(signature = (format="json"))]
    fn to_bytes<'py>(&self, py: Python<'py>, format: &str) -> PyResult<Bound<'py, PyBytes>> {
        let file = match &self.foreign_file {
            Some(file) if self.format() == format => return Ok(PyBytes::new(py, file)),
            _ if format == "json" => py.detach(|| self.replay.to_stored_file()),
            _ if format == "rawvf" => py.detach(|| self.replay.to_rawvf().map(Vec::from)),
            _ => {
                return Err(value_error(format!(
                    "a replay can be written as json, as rawvf or as it was read, not {format:?}"
                )));
            }
        };
        Ok(PyBytes::new(py, &file.map_err(value_error)?))
    }

    /// Writes the file in the format that its suffix names, or else as JSON; see `to_bytes`. A save
    /// that fails leaves any old file as it was.
    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        save(py, path, |format| self.to_bytes(py, format))
    }

    fn __len__(&self) -> usize {
        self.recording().len()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.recording() == other.recording()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<ReducedFile<'py>> {
        let replay = this.get();
        reduce_file(this, replay.to_bytes(this.py(), &replay.format())?)
    }

    #[staticmethod]
    fn _restore(py: Python<'_>, data: &[u8]) -> PyResult<Self> {
        let replay = py.detach(|| file::mines_replay(data));
        Ok(Self::read(replay.map_err(value_error)?, data))
    }

    fn __repr__(&self) -> String {
        let (width, height) = size(self.recording().config());
        format!(
            "<MinesweeperReplay {width}x{height}, {}, moves={}>",
            self.status(),
            self.__len__()
        )
    }
}
