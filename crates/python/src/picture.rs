//! The function `picture`. The Python half does the drawing.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::arena::Arena;
use crate::convert::call;
use crate::mines::Minesweeper;
use crate::snake::Snake;

/// The game as RGB pixels, 16 to a cell: an array of shape (16 * height, 16 * width, 3).
#[pyfunction]
pub fn picture<'py>(game: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let draw = if game.is_instance_of::<Minesweeper>() {
        "mines_picture"
    } else if game.is_instance_of::<Snake>() {
        "snake_picture"
    } else if game.is_instance_of::<Arena>() {
        "arena_picture"
    } else {
        let found = game.get_type().name()?;
        let cause = format!("game must be a Minesweeper, a Snake or an Arena, not {found}");
        return Err(PyTypeError::new_err(cause));
    };
    call(game.py(), "_pictures", draw, (game,))
}
