//! Files of every kind, from their bytes.

use minefield_core::{Pos, ReadOptions, Reading};
use numpy::PyArray2;
use player_core::file::{self, Kind, OpenError};
use pyo3::prelude::*;

use crate::convert::{Int, new_grid, value_error};
use crate::mines::{Board, MinesweeperReplay};
use crate::snake::{Maze, SnakeReplay};

fn read_options(readings: &[String]) -> PyResult<ReadOptions> {
    readings
        .iter()
        .try_fold(ReadOptions::new(), |options, name| {
            let reading = Reading::from_name(name).ok_or_else(|| {
                let known: Vec<_> = Reading::ALL.iter().map(|reading| reading.name()).collect();
                value_error(format!("a reading must be one of {known:?}, not {name:?}"))
            })?;
            Ok(options.with_reading(reading))
        })
}

/// The cause, and for an ambiguous text the arguments that would settle it.
fn parse_error(error: OpenError) -> PyErr {
    let OpenError::Grid(cause) = &error else {
        return value_error(error);
    };
    let choices = cause
        .readings()
        .iter()
        .map(|reading| format!("readings=[{:?}] if {reading}", reading.name()));
    match choices.collect::<Vec<_>>().join(", or ") {
        choices if choices.is_empty() => value_error(error),
        choices => value_error(format!("{error}; give {choices}")),
    }
}

#[pyfunction]
pub fn parse_board(py: Python<'_>, data: &[u8], readings: Vec<String>) -> PyResult<Board> {
    let options = read_options(&readings)?;
    let (layout, _) = py
        .detach(|| file::board(data, options))
        .map_err(parse_error)?;
    Ok(Board(layout))
}

/// Gives the grid and the mine total.
#[pyfunction]
pub fn parse_position<'py>(
    py: Python<'py>,
    data: &[u8],
    mines: Option<Int>,
    readings: Vec<String>,
) -> PyResult<(Bound<'py, PyArray2<u8>>, u32)> {
    let mut options = read_options(&readings)?;
    if let Some(mines) = mines {
        options = options.with_mines(mines.to("mines")?);
    }
    let position = py
        .detach(|| file::position(data, options))
        .map_err(parse_error)?;
    let (width, height) = (position.width(), position.height());
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| Pos::new(x, y)));
    let grid = new_grid(py, (width, height), |grid| {
        for (code, cell) in grid
            .iter_mut()
            .zip(cells.filter_map(|pos| position.cell(pos)))
        {
            *code = cell.code();
        }
        Ok(())
    })?;
    Ok((grid, position.mine_count()))
}

#[pyfunction]
pub fn parse_maze(py: Python<'_>, data: &[u8]) -> PyResult<Maze> {
    py.detach(|| file::maze(data))
        .map(Maze)
        .map_err(value_error)
}

#[derive(IntoPyObject)]
pub enum AnyReplay {
    Mines(MinesweeperReplay),
    Snake(SnakeReplay),
}

#[pyfunction]
pub fn parse_replay(py: Python<'_>, data: &[u8]) -> PyResult<AnyReplay> {
    py.detach(|| match file::mines_replay(data) {
        Err(OpenError::Other(Kind::SnakeReplay, _)) => {
            file::snake_replay(data).map(|recording| AnyReplay::Snake(SnakeReplay(recording)))
        }
        replay => replay.map(|replay| AnyReplay::Mines(MinesweeperReplay::read(replay, data))),
    })
    .map_err(value_error)
}
