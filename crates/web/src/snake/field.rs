//! A game of one snake or of several, as the page draws it.

use player_core::snake::arena::{Board, Contender};
use serde_json::{Value, json};
use snake_core::{Config, Direction, Edges, Game, Maze, Pos};

/// Cells as `x`, `y`, `x`, `y` and so on.
pub fn flat(cells: impl IntoIterator<Item = Pos>) -> Vec<u16> {
    cells.into_iter().flat_map(|pos| [pos.x, pos.y]).collect()
}

pub fn arena_body(board: Board, snake: usize) -> Vec<u16> {
    flat(
        board
            .snakes
            .into_iter()
            .nth(snake)
            .into_iter()
            .flat_map(|it| it.body),
    )
}

pub fn step(direction: Direction) -> [i8; 2] {
    match direction {
        Direction::Up => [0, -1],
        Direction::Down => [0, 1],
        Direction::Left => [-1, 0],
        Direction::Right => [1, 0],
    }
}

/// What stays the same throughout a game.
pub fn ground(config: &Config) -> Value {
    let wraps = config.rules().edges() == Edges::Wrap;
    ground_of(config.width(), config.height(), wraps, config.maze())
}

pub fn arena_ground(board: &Board) -> Value {
    let config = board.position.config();
    let wraps = config.rules().ruleset.wraps();
    ground_of(config.width(), config.height(), wraps, config.maze())
}

fn ground_of(width: u16, height: u16, wraps: bool, maze: Option<&Maze>) -> Value {
    let walls = flat(maze.into_iter().flat_map(Maze::walls));
    json!({ "width": width, "height": height, "wraps": wraps, "walls": walls })
}

/// What changes with a step, apart from the body.
pub fn scene(game: &Game) -> Value {
    let crash = game.collision().map(|collision| collision.direction());
    let facing = step(crash.unwrap_or(game.heading()));
    json!({
        "steps": game.steps(),
        "score": game.score(),
        "snakes": [{ "length": game.length(), "facing": facing, "isOut": crash.is_some() }],
        "foods": flat(game.foods()),
    })
}

pub fn arena_scene(board: &Board, round: usize) -> Value {
    let snake = |snake: &Contender| {
        json!({
            "length": snake.length,
            "facing": step(snake.facing),
            "isOut": snake.fate.is_some(),
            "name": snake.name,
            "isLongest": snake.is_longest,
            "health": snake.health,
            "fate": snake.fate,
        })
    };
    json!({
        "round": round,
        "steps": board.position.turn(),
        "snakes": Value::from_iter(board.snakes.iter().map(snake)),
        "foods": flat(board.position.foods()),
        "hazards": flat(board.position.hazards()),
    })
}
