#![doc = include_str!("../README.md")]

mod item;
mod reader;
mod shared_file;
mod walk;

pub use item::{Item, Skipped};
pub use reader::{Outcome, Reader};
pub use walk::{total_bytes, walk};
