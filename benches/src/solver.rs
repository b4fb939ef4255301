//! Positions for the solver.

use minefield_core::solver::{Bot, Budget, Position, no_guess};
use minefield_core::{Config, Game};

/// 200 positions from the middle of expert games.
#[must_use]
pub fn expert() -> Vec<Position> {
    positions(include_str!("../data/expert-positions.txt"))
}

/// Ten expert boards with clues strewn all over them, which defeat plain backtracking.
#[must_use]
pub fn scattered() -> Vec<Position> {
    positions(include_str!("../data/scattered-positions.txt"))
}

/// Reads a position from each line: the mine total, a space, and the rows joined by `/`.
///
/// # Panics
/// If a line is anything else.
#[must_use]
pub fn positions(lines: &str) -> Vec<Position> {
    let read = |line: &str| {
        let (mines, rows) = line.split_once(' ')?;
        Position::from_bytes_with_mines(rows.replace('/', "\n").as_bytes(), mines.parse().ok()?)
            .ok()
    };
    lines
        .lines()
        .map(|line| read(line).unwrap_or_else(|| panic!("not a position: {line:?}")))
        .collect()
}

/// A square no-guess game with 20 % mines, after the bot has revealed half of its cells.
///
/// # Panics
/// If `side` is too small or too large for such a game.
#[must_use]
pub fn half_played(side: u16) -> Position {
    let config = Config::new(side, side, u32::from(side).pow(2) / 5).expect("a valid side");
    let layout = no_guess(config, 0, config.centre(), Budget::DEFAULT).expect("a layout");
    let (mut bot, mut game) = (Bot::new(), Game::from_layout(layout));
    game.reveal(config.centre()).expect("a cell on the board");
    while game.revealed_count() < config.cells() / 2 {
        let action = bot.next_move(game.view()).expect("a game in play");
        game.play(action).expect("a cell on the board");
    }
    Position::from(game.view())
}
