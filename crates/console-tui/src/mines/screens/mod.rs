//! The full-screen game.

mod art;
mod background;
mod board;
mod coach;
mod geometry;
mod header;
mod menu;
mod options;
mod play;
mod replay;
mod share;
mod skin;
mod tile;
mod watch;

pub use coach::PracticeScreen;
#[cfg(test)]
pub use geometry::Geometry;
pub use menu::MainMenu;
pub use play::PlayScreen;
pub use watch::WatchScreen;
