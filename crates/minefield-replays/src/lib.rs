#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod avf;
mod cursor;
mod detect;
mod error;
mod evf;
pub mod evfs;
mod format;
mod header;
mod input;
mod mvf;
mod name;
mod path;
mod rawvf;
mod replay;
mod rmv;

pub use error::{CheckError, ReadError, ReadErrorKind, WriteError};
pub use format::Format;
pub use header::Header;
pub use name::Name;
pub use path::{MouseAction, MouseEvent, MousePath};
pub use replay::Replay;
