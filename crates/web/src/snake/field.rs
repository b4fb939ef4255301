//! A game of Snake as the page draws it.

use serde_json::{Value, json};
use snake_core::{Config, Direction, Edges, Game, Maze, Pos};

/// Cells as `x`, `y`, `x`, `y` and so on.
fn flat(cells: impl Iterator<Item = Pos>) -> Vec<u16> {
    cells.flat_map(|pos| [pos.x, pos.y]).collect()
}

pub fn body(game: &Game) -> Vec<u16> {
    flat(game.body())
}

/// What stays the same throughout a game.
pub fn ground(config: &Config) -> Value {
    json!({
        "width": config.width(),
        "height": config.height(),
        "wraps": config.rules().edges() == Edges::Wrap,
        "walls": flat(config.maze().into_iter().flat_map(Maze::walls)),
    })
}

/// What changes with a step, apart from the body.
pub fn scene(game: &Game) -> Value {
    let crash = game.collision().map(|collision| collision.direction());
    let facing = match crash.unwrap_or(game.heading()) {
        Direction::Up => [0, -1],
        Direction::Down => [0, 1],
        Direction::Left => [-1, 0],
        Direction::Right => [1, 0],
    };
    json!({
        "steps": game.steps(),
        "score": game.score(),
        "length": game.length(),
        "facing": facing,
        "hasCrashed": crash.is_some(),
        "foods": flat(game.foods()),
    })
}
