//! Bots, and playing them against each other.

use snake_core::Direction;

use crate::config::Config;
use crate::game::Game;
use crate::position::Position;

/// A player that is a program. It sees a [`Position`], so never the coming food.
pub trait Agent {
    /// Chooses the next move of snake number `me`.
    fn next_move(&mut self, position: &Position, me: usize) -> Direction;
}

/// Plays a game to its end, with `agents[n]` steering snake `n`, and returns the last position.
///
/// # Panics
/// There are fewer agents than snakes.
#[must_use]
pub fn play(agents: &mut [&mut dyn Agent], config: Config, seed: u64) -> Position {
    let mut game = Game::new(config, seed);
    let mut moves = [Direction::Up; Config::MAX_SNAKES];
    while !game.position().is_over() {
        for snake in game.position().living() {
            moves[snake] = agents[snake].next_move(game.position(), snake);
        }
        game.step(&moves);
    }
    game.position().clone()
}
