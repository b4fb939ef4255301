#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "folder")]
extern crate std;

mod backup;
mod dimensions;
mod error;
pub mod file;
mod fingerprint;
mod job;
mod link;
pub mod mines;
mod moment;
mod name;
pub mod options;
mod session;
pub mod snake;
mod standing;
mod stopwatch;
pub mod store;
pub mod text;
mod transport;

pub use backup::Backup;
pub use dimensions::Dimensions;
pub use error::SetupError;
pub use job::{Answer, Job, JobId, Task};
pub use link::{Link, LinkError};
pub use moment::Moment;
pub use name::Name;
pub use session::{Clock, Command, CommandError, Commands, Playable, Session, Warning};
pub use standing::{GameId, Standing, fresh_seed};
pub use stopwatch::Stopwatch;
pub use transport::{Bookmark, Control, Progress, Tape, Transport};

/// The parts of `alloc` that `std` would have put in scope.
mod prelude {
    pub use alloc::borrow::ToOwned;
    pub use alloc::boxed::Box;
    pub use alloc::format;
    pub use alloc::string::{String, ToString};
    pub use alloc::vec::Vec;
}
