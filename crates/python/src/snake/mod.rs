//! Snake.

mod autopilot;
mod episode;
mod game;
mod maze;
mod options;
mod replay;

pub use self::autopilot::Autopilot;
pub use self::episode::SnakeEpisode;
pub use self::game::Snake;
pub use self::maze::Maze;
pub use self::options::{ACTIONS, action, direction, pair};
pub use self::replay::SnakeReplay;
