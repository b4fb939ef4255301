//! Minesweeper.

mod board;
mod bot;
mod episode;
mod figures;
mod game;
mod options;
mod origin;
mod replay;
mod solver;
mod stats;

pub use self::board::Board;
pub use self::bot::Bot;
pub use self::episode::MinesEpisode;
pub use self::game::Minesweeper;
pub use self::replay::MinesweeperReplay;
pub use self::solver::{hint, no_guess, write_probabilities};
pub use self::stats::stats_json;
