//! The full-screen game.

mod custom_size;
mod field;
mod offers;
mod options;
mod play;
mod replay;
mod welcome;

pub use play::PlayScreen;
pub use welcome::Welcome;
