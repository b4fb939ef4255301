//! The class `Bot`.

use minefield_core::{Move, solver};
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use super::game::Minesweeper;
use super::options::{self, pair};
use crate::long_call;

/// Plays Minesweeper from what a player sees: every certain move, then the guess most likely to win.
#[pyclass(module = "minesnake")]
#[derive(Clone)]
pub struct Bot(solver::Bot);

#[pymethods]
impl Bot {
    #[new]
    fn new() -> Self {
        Self(solver::Bot::new())
    }

    /// The cell to reveal next, or `None` if the game is over. The bot believes no flag, and takes
    /// off any that is on this cell.
    fn next_move(
        &mut self,
        py: Python<'_>,
        game: &mut Minesweeper,
    ) -> PyResult<Option<(u16, u16)>> {
        long_call::run(py, options::solving(game.config()), |stop| {
            loop {
                match self.0.next_move_until(game.game().view(), stop) {
                    Some(unflag @ Move::ToggleFlag(_)) => game.apply(unflag, stop)?,
                    action => return Ok(action.map(|action| pair(action.pos()))),
                };
            }
        })
    }

    /// Plays the game to its end, and gives its status.
    fn play(&mut self, py: Python<'_>, game: &mut Minesweeper) -> PyResult<String> {
        let length = if game.will_search() {
            options::searching(game.config(), game.origin.difficulty())
        } else {
            options::solving(game.config())
        };
        long_call::run(py, length, |stop| {
            while let Some(action) = self.0.next_move_until(game.game().view(), stop) {
                game.apply(action, stop)?;
            }
            Ok(game.game().status().to_string())
        })
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> (Bound<'py, PyType>, Bound<'py, PyTuple>) {
        (this.get_type(), PyTuple::empty(this.py()))
    }

    fn __repr__(&self) -> &'static str {
        "Bot()"
    }
}
