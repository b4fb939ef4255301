//! The arena, through its public API.

mod against_model;
#[cfg(feature = "serde")]
mod logs;
mod official;
#[cfg(feature = "serde")]
mod requests;
mod rival;
mod seeds;
#[cfg(feature = "serde")]
mod stored;
mod support;
