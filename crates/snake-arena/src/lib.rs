#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod agent;
#[cfg(feature = "serde")]
pub mod battlesnake;
mod config;
mod field;
mod game;
mod position;
mod random;
mod recording;
mod replay;
mod rival;
mod rules;
mod snake;
#[cfg(feature = "serde")]
mod stored;
mod words;

pub use agent::{Agent, play};
pub use config::{Config, ConfigError};
pub use game::Game;
pub use position::{Position, Setup, SetupError, SnakeSetup};
pub use recording::Recording;
pub use replay::{CheckError, Replay};
pub use rival::{Escape, LastChance, Level, Rival};
pub use rules::{Hunger, Map, Rules, Ruleset, Start};
pub use snake::{Cause, Elimination, Snake};
pub use snake_core::{Direction, Maze, Pos};
pub use words::{UnknownWord, printable};
