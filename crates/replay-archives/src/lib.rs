#![doc = include_str!("../README.md")]

mod findings;
mod item;
mod reader;
mod shared_file;
mod walk;

pub use findings::{Findings, gather};
pub use item::{Item, Skipped};
pub use reader::{Outcome, Reader};
pub use walk::{total_bytes, walk};
