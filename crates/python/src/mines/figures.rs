//! What a `MinesweeperReplay` tells of its game: the figures, the header and the mouse's path.

use std::collections::BTreeMap;

use minefield_core::Button;
use player_core::mines::{Header, MouseEvent, ReplayName};
use pyo3::prelude::*;

use super::replay::MinesweeperReplay;

/// The fields of an event of the mouse, with NumPy's types.
const MOUSE_EVENT: [(&str, &str); 6] = [
    ("time_ms", "i8"),
    ("x", "f4"),
    ("y", "f4"),
    ("left", "?"),
    ("right", "?"),
    ("middle", "?"),
];

impl MinesweeperReplay {
    fn stated(&self, name: fn(&Header) -> Option<&ReplayName>) -> Option<String> {
        name(self.replay.header()?).map(ToString::to_string)
    }
}

#[pymethods]
impl MinesweeperReplay {
    /// How long the game took.
    #[getter]
    fn time_ms(&self, py: Python<'_>) -> u128 {
        self.results(py).time.as_millis()
    }

    /// The board's 3BV: the fewest reveals that clear it.
    #[getter]
    fn bbbv(&self, py: Python<'_>) -> u32 {
        self.results(py).bbbv
    }

    /// The part of the 3BV that was cleared.
    #[getter]
    fn solved_bbbv(&self, py: Python<'_>) -> u32 {
        self.results(py).solved_bbbv
    }

    /// The 3BV cleared each second, or `None` if the game took no time.
    #[getter]
    fn bbbv_per_second(&self, py: Python<'_>) -> Option<f64> {
        self.results(py).speed()
    }

    /// The 3BV cleared for each click, in percent.
    #[getter]
    fn efficiency(&self, py: Python<'_>) -> f64 {
        self.results(py).efficiency()
    }

    /// The numbers of "left", "right" and "double" clicks.
    #[getter]
    fn clicks(&self) -> BTreeMap<&'static str, u32> {
        let it = self.replay.clicks();
        [
            ("left", it.left),
            ("right", it.right),
            ("double", it.double),
        ]
        .into()
    }

    /// The clicks that were not wasted: reveals of safe cells, chords that opened a cell, and the
    /// first flag on each mine.
    #[getter]
    fn effective(&self, py: Python<'_>) -> usize {
        self.results(py).effective_clicks
    }

    /// The player, if the file names one.
    #[getter]
    fn player(&self) -> Option<String> {
        self.stated(Header::player)
    }

    /// The program that wrote the file, if it names one.
    #[getter]
    fn program(&self) -> Option<String> {
        self.stated(Header::program)
    }

    /// The kind of game, such as "Classic", if the file names one.
    #[getter]
    fn mode(&self) -> Option<String> {
        self.stated(Header::mode)
    }

    /// When the game was played, in the program's own form, if the file says.
    #[getter]
    fn timestamp(&self) -> Option<String> {
        self.stated(Header::timestamp)
    }

    /// The mouse's events as a structured array, or `None` for one of our own replays. `time_ms`
    /// counts from the first reveal; `x` and `y` are in cells, so 0.5 is the middle of the first;
    /// `left`, `right` and `middle` say which buttons are down after the event.
    fn mouse_path<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let Some(path) = self.replay.path() else {
            return Ok(None);
        };
        let row = |it: MouseEvent| {
            let buttons = [Button::Left, Button::Right, Button::Middle];
            let [left, right, middle] = buttons.map(|button| it.is_down(button));
            (it.time.as_millis(), it.x, it.y, left, right, middle)
        };
        let rows: Vec<_> = path.events().map(row).collect();
        let numpy = py.import("numpy")?;
        numpy.call_method1("array", (rows, MOUSE_EVENT)).map(Some)
    }
}
