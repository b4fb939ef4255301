#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod config;
mod flood;
mod game;
mod layout;
mod placement;
mod plane;
mod pos;
mod random;
mod rules;
pub mod solver;

pub use config::{Config, ConfigBuilder, ConfigError};
pub use game::{BufferError, Cell, Game, Ignored, Move, Outcome, SetLayoutError, Status, View};
pub use layout::{Layout, LayoutError, Stats};
pub use pos::{OffBoard, Pos, Region};
pub use rules::{FirstMove, Flood, Marks, Rules, Win};
