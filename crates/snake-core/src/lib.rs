#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod agent;
mod autopilot;
mod config;
mod game;
mod geometry;
mod grid;
mod maze;
mod recording;
mod rules;
#[cfg(feature = "serde")]
mod stored;
mod turn_queue;

pub use agent::{Agent, Ending, Report, play};
pub use autopilot::Autopilot;
pub use config::{Config, ConfigBuilder, ConfigError};
pub use game::{BufferError, Cause, Collision, Game, Outcome, PositionError, Status, View};
pub use geometry::{Direction, Pos};
pub use grid::Cell;
pub use maze::{MAX_FILE_BYTES, Maze, MazeError, ParseError, ParseErrorKind};
pub use recording::{CheckError, Playback, Recorder, Recording};
pub use rules::{Edges, Rules, Tail};
#[cfg(feature = "serde")]
pub use stored::{CellLimit, Stored};
pub use turn_queue::{Queued, TurnQueue};
