//! The class `Maze`.

use numpy::PyArray2;
use player_core::SetupError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use snake_core::Pos;

use super::options::{self, pair};
use crate::convert::{Mask, Pair, to_mask, value_error};
use crate::pickle::{Reduced, check_version, reduce};

/// A Snake field with walls in it, and the head's start.
#[pyclass(module = "minesnake", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Maze(pub snake_core::Maze);

impl Maze {
    /// The maze of a `maze=` argument, which may be a built-in name.
    pub fn named_or_given(maze: &Bound<'_, PyAny>) -> PyResult<snake_core::Maze> {
        Ok(match maze.cast::<PyString>() {
            Ok(name) => Self::built_in(name.to_str()?)?.0,
            Err(_) => maze.cast::<Self>()?.get().0.clone(),
        })
    }
}

#[pymethods]
impl Maze {
    #[new]
    #[pyo3(signature = (walls, start, name=None))]
    fn new(walls: &Bound<'_, PyAny>, start: Pair, name: Option<&str>) -> PyResult<Self> {
        let Mask {
            width,
            height,
            cells,
        } = Mask::read(walls, "walls")?;
        let walls = cells.into_iter().map(|(x, y)| Pos::new(x, y));
        let maze = snake_core::Maze::from_walls(width, height, options::pos(start)?, walls);
        Ok(Self(
            maze.map_err(value_error)?
                .with_name(name.unwrap_or_default()),
        ))
    }

    /// The built-in maze of this name.
    #[staticmethod]
    fn built_in(name: &str) -> PyResult<Self> {
        let unknown = || value_error(SetupError::UnknownMaze(name.to_owned()));
        snake_core::Maze::built_in(name)
            .map(Self)
            .ok_or_else(unknown)
    }

    /// The names of the built-in mazes.
    #[staticmethod]
    fn built_in_names() -> Vec<&'static str> {
        snake_core::Maze::built_in_names().collect()
    }

    /// The name, if it has one.
    #[getter]
    fn name(&self) -> Option<&str> {
        self.0.name()
    }

    /// The number of columns.
    #[getter]
    fn width(&self) -> u16 {
        self.0.width()
    }

    /// The number of rows.
    #[getter]
    fn height(&self) -> u16 {
        self.0.height()
    }

    /// Where the head starts.
    #[getter]
    fn start(&self) -> (u16, u16) {
        pair(self.0.start())
    }

    /// True where there is a wall, indexed `[y, x]`.
    fn walls<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        to_mask(py, (self.width(), self.height()), self.0.walls().map(pair))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py>> {
        reduce(this, &this.get().0)
    }

    #[staticmethod]
    fn _restore(version: u32, json: &str) -> PyResult<Self> {
        check_version(version)?;
        serde_json::from_str(json).map(Self).map_err(value_error)
    }

    fn __repr__(&self) -> String {
        let name = self
            .name()
            .map_or_else(String::new, |name| format!(" {name:?}"));
        format!("<Maze{name} {}x{}>", self.width(), self.height())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}
