//! The class `MinesweeperReplay`.

use minefield_core::solver::ReviewedMove;
use minefield_core::{Move, Recorder, Recording};
use player_core::file;
use player_core::mines::{Debrief, Replay};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyTuple};

use super::board::Board;
use super::game::{Minesweeper, Origin};
use super::options::{pair, size};
use crate::convert::{Int, call, dataclass, move_count, value_error};
use crate::long_call::{self, Length, is_set};
use crate::pickle::{ReducedFile, reduce_file};

/// A recorded game of Minesweeper.
#[pyclass(module = "minesnake", frozen)]
pub struct MinesweeperReplay {
    replay: Replay,
    /// Another program's file. Pickling needs it, as ours would drop the names.
    foreign_file: Option<Vec<u8>>,
}

impl MinesweeperReplay {
    /// The replay that was read from `data`.
    pub fn read(replay: Replay, data: &[u8]) -> Self {
        Self {
            foreign_file: replay.format().map(|_| data.to_vec()),
            replay,
        }
    }

    fn recording(&self) -> &Recording {
        self.replay.recording()
    }
}

#[pymethods]
impl Minesweeper {
    /// The game so far.
    fn replay(&self) -> MinesweeperReplay {
        MinesweeperReplay {
            replay: self.recording().into(),
            foreign_file: None,
        }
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

    /// How long the game took.
    #[getter]
    fn time_ms(&self, py: Python<'_>) -> u128 {
        py.detach(|| self.replay.results().time.as_millis())
    }

    /// The player, if the file names one.
    #[getter]
    fn player(&self) -> Option<String> {
        self.replay.header()?.player().map(ToString::to_string)
    }

    /// The program that wrote the file, if it names one.
    #[getter]
    fn program(&self) -> Option<String> {
        self.replay.header()?.program().map(ToString::to_string)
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

    /// The file that `mines replay` shows.
    fn to_bytes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let file = py.detach(|| self.replay.to_stored_file());
        Ok(PyBytes::new(py, &file.map_err(value_error)?))
    }

    /// Writes the file that `mines replay` shows.
    fn save(&self, path: &Bound<'_, PyAny>) -> PyResult<()> {
        call(
            path.py(),
            "_save",
            "write",
            (path, self.to_bytes(path.py())?),
        )
        .map(drop)
    }

    fn __len__(&self) -> usize {
        self.recording().len()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.recording() == other.recording()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<ReducedFile<'py>> {
        let file = match &this.get().foreign_file {
            Some(file) => PyBytes::new(this.py(), file),
            None => this.get().to_bytes(this.py())?,
        };
        reduce_file(this, file)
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
