//! The class `SnakeReplay`.

use std::path::PathBuf;

use numpy::PyArray1;
use player_core::file;
use player_core::store::encode_replay;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use snake_core::Recording;

use super::game::Snake;
use super::options::{action, size};
use crate::convert::{Int, move_count, value_error};
use crate::long_call::{self, Length, is_set};
use crate::pickle::{ReducedFile, reduce_file};
use crate::save::save;

/// A recorded game of Snake.
#[pyclass(module = "minesnake", frozen)]
pub struct SnakeReplay(pub Recording);

#[pymethods]
impl Snake {
    /// The game so far. One from `with_position` or `reseeded` has no replay.
    fn replay(&self) -> PyResult<SnakeReplay> {
        let cause = "a game from with_position or reseeded has no replay";
        let recording = self.recording().ok_or_else(|| value_error(cause));
        recording.map(SnakeReplay)
    }
}

#[pymethods]
impl SnakeReplay {
    /// "playing", "won" or "lost", at the end.
    #[getter]
    fn status(&self) -> String {
        self.0.status().to_string()
    }

    /// The score at the end.
    #[getter]
    fn score(&self) -> u32 {
        self.0.score()
    }

    /// How long the game took.
    #[getter]
    fn time_ms(&self) -> u128 {
        self.0.duration().as_millis()
    }

    /// The action of each step.
    fn actions<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        let actions = py.detach(|| {
            self.0
                .moves()
                .map(|(_, direction)| action(direction) as u8)
                .collect()
        });
        PyArray1::from_vec(py, actions)
    }

    /// The game after this many moves, or after all of them.
    #[pyo3(signature = (moves=None))]
    fn game(&self, py: Python<'_>, moves: Option<Int>) -> PyResult<Snake> {
        let count = move_count(moves, self.0.len())?;
        long_call::run(py, Length::short_if(count < 100_000), |stop| {
            let mut game = Snake::starting(self.0.config().clone(), self.0.seed());
            for (time, direction) in self.0.moves().take(count).take_while(|_| !is_set(stop)) {
                game.advance_at(direction, |_| time);
            }
            Ok(game)
        })
    }

    /// Raises `ValueError` if the moves do not give the result that the file states.
    fn check(&self, py: Python<'_>) -> PyResult<()> {
        py.detach(|| self.0.check()).map(drop).map_err(value_error)
    }

    /// The file that `snake replay` shows.
    fn to_bytes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let recording = player_core::snake::Recording::Solo(self.0.clone());
        let file = py.detach(|| encode_replay::<player_core::snake::Snake>(&recording));
        Ok(PyBytes::new(py, &file.map_err(value_error)?))
    }

    /// Writes the file that `snake replay` shows. A save that fails leaves any old file as it was.
    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        save(py, path, |format| match format {
            "json" => self.to_bytes(py),
            _ => Err(value_error(format!(
                "a replay of Snake can be written only as json, not {format:?}"
            ))),
        })
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<ReducedFile<'py>> {
        reduce_file(this, this.get().to_bytes(this.py())?)
    }

    #[staticmethod]
    fn _restore(py: Python<'_>, data: &[u8]) -> PyResult<Self> {
        let recording = py.detach(|| file::snake_replay(data));
        recording.map(Self).map_err(value_error)
    }

    fn __repr__(&self) -> String {
        let (width, height) = size(self.0.config());
        format!(
            "<SnakeReplay {width}x{height}, {}, moves={}>",
            self.status(),
            self.0.len()
        )
    }
}
