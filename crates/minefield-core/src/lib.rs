#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod config;
mod flood;
mod format;
mod game;
mod layout;
mod mouse;
mod placement;
mod plane;
mod pos;
mod random;
mod recording;
mod rules;
mod simd;
pub mod solver;
#[cfg(feature = "serde")]
mod stored;

pub use config::{Config, ConfigBuilder, ConfigError};
pub use format::{MAX_FILE_BYTES, ParseError, ParseErrorKind, ReadOptions, Reading, WriteError};
pub use game::{BufferError, Cell, Game, Ignored, Move, Outcome, SetLayoutError, Status, View};
pub use layout::{Layout, LayoutError, Stats};
pub use mouse::{Button, Clicks, Mouse, NumberClick};
pub use pos::{OffBoard, Pos, Region};
pub use recording::{CheckError, Playback, Recorder, Recording};
pub use rules::{FirstMove, Flood, Marks, Rules, Win};
#[cfg(feature = "serde")]
pub use stored::{CellLimit, Stored};
