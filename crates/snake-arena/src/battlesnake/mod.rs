//! Battlesnake's JSON: the requests that a snake is sent, and the official program's log.
//!
//! There, `y` counts up from the bottom row. It is turned over here, so that `up` is
//! [`Direction::Up`] on both sides.
//!
//! ```
//! use snake_arena::battlesnake::{GameInfo, Player, Request};
//! use snake_arena::{Config, Game};
//!
//! let game = Game::new(Config::new(11, 11, 2)?, 42);
//! let players = vec![Player::new("a", "Alpha"), Player::new("b", "Beta")];
//! let info = GameInfo::new("first", game.position().config(), players);
//!
//! let request = Request::from_json(info.request(game.position(), 1).as_bytes())?;
//! assert_eq!((&request.position, request.you), (game.position(), 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod infer;
mod log;
mod read;
mod wire;
mod write;

pub use self::read::{ReadError, Request};
pub use self::wire::Customizations;
pub use self::write::{GameInfo, Player};
use snake_core::Direction;

use crate::words::UnknownWord;

const MOVES: &[&str] = &["up", "down", "left", "right"];

/// `up`, `down`, `left` or `right`.
#[must_use]
pub const fn move_name(direction: Direction) -> &'static str {
    MOVES[direction as usize]
}

/// The move of this name.
///
/// # Errors
/// It is none of the four. As in Battlesnake, capitals are wrong.
pub fn parse_move(name: &str) -> Result<Direction, UnknownWord> {
    let mut directions = Direction::ALL.into_iter();
    (directions.find(|&way| move_name(way) == name)).ok_or_else(|| UnknownWord::new(name, MOVES))
}
