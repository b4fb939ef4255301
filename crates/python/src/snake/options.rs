//! Fields, rules and actions as Python gives them.

use player_core::Dimensions;
use player_core::snake::Options;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use snake_core::{Cause, Config, Direction, Edges, Maze, Pos, Rules, Tail};

use crate::convert::{Int, Pair, Words, coordinates, value_error};

/// In the order of the actions' numbers, which is that of other Snake environments.
pub const ACTIONS: Words<Direction> = Words {
    name: "a direction",
    table: &[
        ("up", Direction::Up),
        ("right", Direction::Right),
        ("down", Direction::Down),
        ("left", Direction::Left),
    ],
};
pub const EDGES: Words<Edges> = Words {
    name: "edges",
    table: &[("walls", Edges::Walls), ("wrap", Edges::Wrap)],
};
pub const TAIL: Words<Tail> = Words {
    name: "tail",
    table: &[("yielding", Tail::Yielding), ("solid", Tail::Solid)],
};
pub const CAUSE: Words<Cause> = Words {
    name: "cause",
    table: &[
        ("edge", Cause::Edge),
        ("wall", Cause::Wall),
        ("body", Cause::Body),
    ],
};

pub fn action(direction: Direction) -> usize {
    ACTIONS
        .table
        .iter()
        .position(|&(_, known)| known == direction)
        .unwrap_or_default()
}

/// A direction from its number or its word.
pub fn direction(action: &Bound<'_, PyAny>) -> PyResult<Direction> {
    if let Ok(word) = action.cast::<PyString>() {
        return ACTIONS.parse(word.to_str()?);
    }
    let Int(number) = action.extract()?;
    let found = usize::try_from(number)
        .ok()
        .and_then(|index| ACTIONS.table.get(index));
    found
        .map(|&(_, direction)| direction)
        .ok_or_else(|| value_error(format!("an action must be from 0 to 3, not {number}")))
}

pub fn size(config: &Config) -> (u16, u16) {
    (config.width(), config.height())
}

pub fn pair(pos: Pos) -> (u16, u16) {
    (pos.x, pos.y)
}

pub fn pos(cell: Pair) -> PyResult<Pos> {
    coordinates(cell).map(|(x, y)| Pos::new(x, y))
}

/// The options of an open field of a size, or of a maze.
pub fn field(width: Option<Int>, height: Option<Int>, maze: Option<Maze>) -> PyResult<Options> {
    let side = |side: Option<Int>, name| side.map(|side| side.to::<u16>(name)).transpose();
    let (width, height) = (side(width, "width")?, side(height, "height")?);
    let Some(maze) = maze else {
        let (width, height) = width
            .zip(height)
            .ok_or_else(|| PyTypeError::new_err("give a width and a height, or a maze"))?;
        let mut options = Options::default();
        options.size = Some(Dimensions::new(width, height));
        return Ok(options);
    };
    if width.is_some_and(|width| width != maze.width())
        || height.is_some_and(|height| height != maze.height())
    {
        let (width, height) = (maze.width(), maze.height());
        return Err(value_error(format!(
            "the maze is {width}x{height}, so give that size or none"
        )));
    }
    Ok(Options::playing(maze))
}

pub fn rules(edges: &str, tail: &str) -> PyResult<Rules> {
    Ok(Rules::new()
        .with_edges(EDGES.parse(edges)?)
        .with_tail(TAIL.parse(tail)?))
}
