//! The class `Rival`.

use std::time::{Duration, Instant};

use pyo3::prelude::*;
use pyo3::types::PyType;
use snake_arena::{Agent, Level};

use super::game::{Arena, word};
use crate::convert::Int;
use crate::long_call::{self, Length, is_set};
use crate::snake::ACTIONS;

/// Plays a snake of an `Arena` at the level "easy", "normal", "hard" or "best", and never sees the
/// coming food. `budget` is the positions that it may search for a move, in place of its level's.
/// Unless it is given a time, the same position always gets the same move.
#[pyclass(module = "minesnake")]
pub struct Rival {
    rival: snake_arena::Rival,
    budget: Option<u64>,
}

#[pymethods]
impl Rival {
    #[new]
    #[pyo3(signature = (level, budget=None))]
    fn new(level: &str, budget: Option<Int>) -> PyResult<Self> {
        let budget = budget.map(|budget| budget.to("budget")).transpose()?;
        let mut rival = snake_arena::Rival::new(word("level", level)?);
        if let Some(budget) = budget {
            rival = rival.with_budget(budget);
        }
        Ok(Self { rival, budget })
    }

    /// The level.
    #[getter]
    fn level(&self) -> &'static str {
        self.rival.level().name()
    }

    /// This snake's move: "up", "right", "down" or "left". `time_ms` limits the search; "best" uses
    /// all of it, and with neither a time nor a budget searches a million positions.
    #[pyo3(signature = (arena, snake, *, time_ms=None))]
    fn next_move(
        &mut self,
        py: Python<'_>,
        arena: &Arena,
        snake: &str,
        time_ms: Option<Int>,
    ) -> PyResult<&'static str> {
        let (position, me, began) = (arena.position(), arena.number(snake)?, Instant::now());
        let time = time_ms.map(|time| time.to("time_ms")).transpose()?;
        let time = time.map(Duration::from_millis);
        let is_quick = self.budget.is_none() && self.rival.level() != Level::Best;
        long_call::run(py, Length::short_if(is_quick), |stop| {
            let is_due = || is_set(stop) || time.is_some_and(|time| began.elapsed() >= time);
            Ok(ACTIONS.word(match (time, self.budget) {
                (None, None) => self.rival.next_move(position, me),
                _ => self.rival.search(position, me, is_due),
            }))
        })
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> (Bound<'py, PyType>, (&'static str, Option<u64>)) {
        (py.get_type::<Self>(), (self.level(), self.budget))
    }

    fn __repr__(&self) -> String {
        let budget = self.budget.map(|budget| format!(", budget={budget}"));
        format!("Rival('{}'{})", self.level(), budget.unwrap_or_default())
    }
}
