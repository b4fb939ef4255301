//! The class `Autopilot`.

use pyo3::prelude::*;
use snake_core::Agent;

use super::game::Snake;
use super::options;
use crate::convert::value_error;
use crate::long_call::{self, Length, is_set};
use crate::pickle::{Reduced, check_version, reduce};

/// Plays Snake from what a player sees. It fills any open field that has an even number of cells.
#[pyclass(module = "minesnake")]
pub struct Autopilot(pub snake_core::Autopilot);

#[pymethods]
impl Autopilot {
    #[new]
    fn new() -> Self {
        Self(snake_core::Autopilot::new())
    }

    /// The action to take next.
    fn next_move(&mut self, py: Python<'_>, game: &Snake) -> usize {
        options::action(py.detach(|| self.0.next_move(game.game().view())))
    }

    /// Plays until the game is over or stalled, and gives "won", "lost" or "stalled".
    fn play(&mut self, py: Python<'_>, game: &mut Snake) -> PyResult<String> {
        long_call::run(py, Length::Long, |stop| {
            while !game.game().status().is_over() {
                if game.game().is_stalled() || is_set(stop) {
                    return Ok("stalled".to_owned());
                }
                game.advance(self.0.next_move(game.game().view()));
            }
            Ok(game.game().status().to_string())
        })
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py>> {
        reduce(this, &this.try_borrow()?.0)
    }

    #[staticmethod]
    fn _restore(version: u32, json: &str) -> PyResult<Self> {
        check_version(version)?;
        serde_json::from_str(json).map(Self).map_err(value_error)
    }

    fn __repr__(&self) -> &'static str {
        "Autopilot()"
    }
}
