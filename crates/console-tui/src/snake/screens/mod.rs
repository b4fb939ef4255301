//! The full-screen game.

mod arena_replay;
mod custom_size;
mod field;
mod lineup;
mod offers;
mod options;
mod play;
mod replay;
mod welcome;

pub use play::PlayScreen;
pub use welcome::Welcome;
