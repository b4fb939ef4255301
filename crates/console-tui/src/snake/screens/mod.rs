//! The full-screen game.

mod field;
mod play;
mod replay;
mod skin;
mod welcome;

pub use play::{PlayScreen, Steering};
pub use replay::Replay;
pub use welcome::Welcome;
