//! Probabilities, hints and no-guess boards.

use std::cell::RefCell;
use std::sync::atomic::AtomicBool;

use minefield_core::solver::{
    Advice, Analyzer, Budget, Hint, NoGuessError, Position, Reason, Solver,
};
use minefield_core::{Config, Game, Pos, View};
use numpy::{
    PyReadonlyArray1, PyReadonlyArray2, PyReadonlyArray3, PyReadwriteArray3, PyUntypedArrayMethods,
};
use player_core::mines::Question;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::board::Board;
use super::options::{self, pair, pos_on};
use crate::convert::{Int, Pair, Words, dataclass, seed_or_random, size_of_grid, value_error};
use crate::long_call::{self, Length, is_set};

pyo3::import_exception!(minesnake._solver, BudgetError);

/// What a position of unknown difficulty is first tried with: some tens of milliseconds.
const QUICK: Budget = Budget::new(20_000_000);
const QUICK_CELLS: usize = 1 << 14;

const REASON: Words<Reason> = Words {
    name: "reason",
    table: &[
        ("one_clue", Reason::OneClue),
        ("two_clues", Reason::TwoClues),
        ("group", Reason::Group),
        ("mine_count", Reason::MineCount),
        ("start", Reason::Start),
        ("first_move", Reason::FirstMove),
    ],
};

fn budget_or_default(steps: Option<Int>) -> PyResult<Budget> {
    steps.map_or(Ok(Budget::DEFAULT), |steps| {
        steps.to("budget").map(Budget::new)
    })
}

fn over_budget(place: &str, budget: Budget) -> PyErr {
    let steps = budget.steps();
    BudgetError::new_err(format!(
        "{place}the probabilities need more than the budget of {steps} steps"
    ))
}

pub fn no_guess_error(error: NoGuessError) -> PyErr {
    match error {
        NoGuessError::NotFound { .. } | NoGuessError::NoSuchDifficulty { .. } => {
            BudgetError::new_err(error.to_string())
        }
        _ => value_error(error),
    }
}

/// What the solver is to look at.
#[derive(Clone, Copy)]
pub enum Seen<'a> {
    Position(&'a Position),
    View(View<'a>),
}

impl Seen<'_> {
    /// Writes the probabilities, if that takes little work. It cannot be stopped, and needs not be.
    fn try_quickly(self, budget: Budget, out: &mut [f64]) -> Result<bool, String> {
        thread_local! {
            static ANALYZER: RefCell<Analyzer> = RefCell::new(Analyzer::with_budget(QUICK));
        }
        if budget < QUICK || out.len() > QUICK_CELLS {
            return Ok(false);
        }
        let written = ANALYZER.with_borrow_mut(|analyzer| match self {
            Self::Position(position) => analyzer.write_probabilities(position, out),
            Self::View(view) => analyzer.write_odds(view, out),
        });
        written.map_err(|error| error.to_string())
    }

    /// Writes the probabilities, with NaN for those past the budget, and says whether it found all.
    pub fn solve(self, budget: Budget, out: &mut [f64], stop: &AtomicBool) -> Result<bool, String> {
        if self.try_quickly(budget, out)? {
            return Ok(true);
        }
        let solver = Solver::with_budget(budget).with_stop(stop);
        let (analysis, width) = match self {
            Self::Position(position) => (solver.analyze(position), position.width()),
            Self::View(view) => (solver.odds(view), view.config().width()),
        };
        let analysis = analysis.map_err(|error| error.to_string())?;
        for (row, y) in out
            .chunks_exact_mut(width.into())
            .zip(0..)
            .take_while(|_| !is_set(stop))
        {
            for (chance, x) in row.iter_mut().zip(0..) {
                *chance = analysis.probability(Pos::new(x, y)).unwrap_or(f64::NAN);
            }
        }
        Ok(analysis.is_complete())
    }
}

pub fn write_odds(
    py: Python<'_>,
    game: &Game,
    budget: Option<Int>,
    out: &mut [f64],
) -> PyResult<()> {
    let (seen, budget) = (Seen::View(game.view()), budget_or_default(budget)?);
    let is_complete = py
        .detach(|| seen.try_quickly(budget, out))
        .map_err(value_error)?
        || long_call::run(py, Length::Long, |stop| {
            seen.solve(budget, out, stop).map_err(value_error)
        })?;
    if is_complete {
        Ok(())
    } else {
        Err(over_budget("", budget))
    }
}

/// Some of a batch of grids, with their mine totals.
#[derive(Clone, Copy)]
struct Grids<'a> {
    size: (u16, u16),
    codes: &'a [u8],
    mines: &'a [u32],
    /// The index of the first of these in the whole batch, unless that is a single grid.
    first: Option<usize>,
}

impl Grids<'_> {
    fn place(&self, index: usize) -> String {
        self.first
            .map_or_else(String::new, |first| format!("grid {}: ", first + index))
    }

    /// Gives the index of the first grid that `solve` does not finish, if there is one.
    fn each(
        &self,
        out: &mut [f64],
        solve: impl Fn(Seen<'_>, &mut [f64]) -> Result<bool, String>,
    ) -> PyResult<Option<usize>> {
        let (width, height) = self.size;
        let cells = usize::from(width) * usize::from(height);
        let grids = self.codes.chunks_exact(cells).zip(self.mines);
        for (index, ((codes, &mines), out)) in grids.zip(out.chunks_exact_mut(cells)).enumerate() {
            let position = Position::from_codes(width, height, mines, codes)
                .map_err(|error| error.to_string());
            match position.and_then(|position| solve(Seen::Position(&position), out)) {
                Ok(true) => {}
                Ok(false) => return Ok(Some(index)),
                Err(cause) => return Err(value_error(self.place(index) + &cause)),
            }
        }
        Ok(None)
    }
}

/// Fills `out`, which has the shape of `grids`. `mines` has a total for each grid.
#[pyfunction]
pub fn write_probabilities(
    py: Python<'_>,
    grids: PyReadonlyArray3<'_, u8>,
    mines: PyReadonlyArray1<'_, u32>,
    mut out: PyReadwriteArray3<'_, f64>,
    budget: Option<Int>,
    threads: std::num::NonZeroUsize,
) -> PyResult<()> {
    let (size, budget) = (size_of_grid(grids.shape())?, budget_or_default(budget)?);
    let cells = Config::new(size.0, size.1, 0).map_err(value_error)?.cells() as usize;
    let (codes, mines, out) = (grids.as_slice()?, mines.as_slice()?, out.as_slice_mut()?);
    let all = Grids {
        size,
        codes,
        mines,
        first: (mines.len() > 1).then_some(0),
    };
    if codes.len() <= QUICK_CELLS
        && py
            .detach(|| all.each(out, |seen, out| seen.try_quickly(budget, out)))?
            .is_none()
    {
        return Ok(());
    }
    let share = mines.len().div_ceil(threads.get()).max(1);
    let parts = codes
        .chunks(share * cells)
        .zip(mines.chunks(share))
        .zip(out.chunks_mut(share * cells));
    let jobs = parts.enumerate().map(|(part, ((codes, mines), out))| {
        let grids = Grids {
            size,
            codes,
            mines,
            first: all.first.map(|_| part * share),
        };
        move |stop: &AtomicBool| match grids.each(out, |seen, out| {
            Ok(!is_set(stop) && seen.solve(budget, out, stop)?)
        })? {
            Some(index) => Err(over_budget(&grids.place(index), budget)),
            None => Ok(()),
        }
    });
    long_call::run_all(py, Length::Long, jobs.collect())
}

/// The simplest certain move in a grid, or else the best guess.
#[pyfunction]
pub fn hint<'py>(
    py: Python<'py>,
    grid: PyReadonlyArray2<'_, u8>,
    mines: Int,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    let (width, height) = size_of_grid(grid.shape())?;
    let position = Position::from_codes(width, height, mines.to("mines")?, grid.as_slice()?)
        .map_err(value_error)?;
    let hint = long_call::run(py, Length::Long, |stop| {
        Solver::new()
            .with_stop(stop)
            .hint(&position)
            .map_err(value_error)
    })?;
    hint.map(|hint| hint_to_python(py, &hint, None)).transpose()
}

pub fn hint_for_game<'py>(py: Python<'py>, game: &Game) -> PyResult<Option<Bound<'py, PyAny>>> {
    let hint = long_call::run(py, options::solving(game.config()), |stop| {
        Ok(Question::about(game.clone()).hint(stop))
    })?;
    hint.found()
        .map(|found| hint_to_python(py, found, Some(hint.sentence())))
        .transpose()
}

fn hint_to_python<'py>(
    py: Python<'py>,
    hint: &Hint,
    text: Option<&str>,
) -> PyResult<Bound<'py, PyAny>> {
    let (advice, risk) = match hint.advice() {
        Advice::Safe => ("safe", Some(0.0)),
        Advice::Mine => ("mine", Some(1.0)),
        Advice::Guess { risk, .. } => ("guess", risk),
        _ => ("guess", None),
    };
    let reason = hint.reason().map(|reason| REASON.word(reason));
    let cells = |cells: &[Pos]| PyTuple::new(py, cells.iter().copied().map(pair));
    dataclass!(py, "Hint", {
        cell: pair(hint.pos()),
        advice: advice,
        risk: risk,
        reason: reason,
        clues: cells(hint.clues())?,
        mines: cells(hint.mines())?,
        text: text,
    })
}

/// A board that logic alone can solve from `start`, which is the centre unless it is given.
///
/// `difficulty` is "easy" (one number at a time is enough), "medium" (two together are needed, and
/// are enough) or "hard" (more numbers, or the count of mines, are needed).
#[pyfunction]
#[pyo3(signature = (width, height, mines, start=None, *, seed=None, difficulty=None, budget=None))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn no_guess(
    py: Python<'_>,
    width: Int,
    height: Int,
    mines: Int,
    start: Option<Pair>,
    seed: Option<Int>,
    difficulty: Option<&str>,
    budget: Option<Int>,
) -> PyResult<Board> {
    let config = options::config(width, height, mines)?;
    let start = start.map_or(Ok(config.centre()), |[x, y]| pos_on(&config, x, y))?;
    let (seed, budget) = (seed_or_random(py, seed)?, budget_or_default(budget)?);
    let difficulty = options::difficulty(difficulty)?;
    long_call::run(py, options::searching(&config, difficulty), |stop| {
        let solver = Solver::with_budget(budget).with_stop(stop);
        let found = match difficulty {
            Some(wanted) => solver.graded_no_guess(config, seed, start, wanted),
            None => solver.no_guess(config, seed, start),
        };
        found.map(Board).map_err(no_guess_error)
    })
}
