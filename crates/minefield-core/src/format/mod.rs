//! Boards and positions as files. `reader` lists the steps in which a typed grid is read.

mod array;
mod board;
mod discord;
mod error;
mod file;
mod frame;
mod grid;
mod line;
mod link;
mod mbf;
mod meaning;
mod options;
mod position;
mod prose;
mod reader;
mod row;
mod rule;
mod symbol;
mod tatham;

pub use error::{MAX_FILE_BYTES, ParseError, ParseErrorKind, WriteError};
#[cfg(feature = "serde")]
pub(crate) use line::number;
pub use options::{ReadOptions, Reading};
