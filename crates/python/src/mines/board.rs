//! The class `Board`.

use minefield_core::{Layout, Pos};
use numpy::PyArray2;
use pyo3::prelude::*;

use super::options::{pair, pos_on, size};
use crate::convert::{Mask, Pair, Words, to_mask, value_error};
use crate::pickle::{Reduced, check_version, reduce, unlimited};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Text,
    Mbf,
    Tatham,
    Discord,
}

const FORMAT: Words<Format> = Words {
    name: "format",
    table: &[
        ("text", Format::Text),
        ("mbf", Format::Mbf),
        ("tatham", Format::Tatham),
        ("discord", Format::Discord),
    ],
};

/// Where the mines of a Minesweeper board lie, and perhaps the cell to start on.
#[pyclass(module = "minesnake", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Board(pub Layout);

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (mask, start=None))]
    fn new(mask: &Bound<'_, PyAny>, start: Option<Pair>) -> PyResult<Self> {
        let Mask {
            width,
            height,
            cells,
        } = Mask::read(mask, "mask")?;
        let mines = cells.into_iter().map(|(x, y)| Pos::new(x, y));
        let mut layout = Layout::from_mines(width, height, mines).map_err(value_error)?;
        if let Some([x, y]) = start {
            let start = pos_on(layout.config(), x, y)?;
            layout = layout.with_start(start).map_err(value_error)?;
        }
        Ok(Self(layout))
    }

    /// The board as a file: "text", "mbf", "tatham" or "discord".
    #[pyo3(signature = (format="text"))]
    fn to_bytes(&self, py: Python<'_>, format: &str) -> PyResult<Vec<u8>> {
        let format = FORMAT.parse(format)?;
        let written = py.detach(|| match format {
            Format::Text => Ok(self.0.to_string().into()),
            Format::Discord => Ok(self.0.to_discord().into()),
            Format::Mbf => self.0.to_mbf(),
            Format::Tatham => self.0.to_tatham_id().map(Vec::from),
        });
        written.map_err(value_error)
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

    /// The number of mines.
    #[getter]
    fn mines(&self) -> u32 {
        self.0.mine_count()
    }

    /// The cell to begin on, which is safe.
    #[getter]
    fn start(&self) -> Option<(u16, u16)> {
        self.0.start().map(pair)
    }

    /// The 3BV: the fewest reveals that clear the board.
    #[getter]
    fn bbbv(&self, py: Python<'_>) -> u32 {
        py.detach(|| self.0.bbbv())
    }

    /// The number of groups of cells that touch no mine.
    #[getter]
    fn openings(&self, py: Python<'_>) -> u32 {
        py.detach(|| self.0.stats().openings())
    }

    /// The number of groups of numbers that touch no opening.
    #[getter]
    fn islands(&self, py: Python<'_>) -> u32 {
        py.detach(|| self.0.stats().islands())
    }

    /// The ZiNi: the clicks of a greedy player who knows the mines, with flags and chords.
    #[getter]
    fn zini(&self, py: Python<'_>) -> u32 {
        py.detach(|| self.0.zini())
    }

    /// True where there is a mine, indexed `[y, x]`.
    fn mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        to_mask(py, size(self.0.config()), self.0.mines().map(pair))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py>> {
        reduce(this, &this.get().0)
    }

    #[staticmethod]
    fn _restore(version: u32, json: &str) -> PyResult<Self> {
        check_version(version)?;
        unlimited(&mut serde_json::Deserializer::from_str(json))
            .map(Self)
            .map_err(value_error)
    }

    fn __repr__(&self) -> String {
        format!(
            "<Board {}x{}, mines={}>",
            self.width(),
            self.height(),
            self.mines()
        )
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}
