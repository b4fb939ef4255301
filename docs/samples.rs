//! Runs the manual's Rust samples as doctests.

#[cfg(doctest)]
#[doc = include_str!("bots.md")]
mod bots {}

#[cfg(doctest)]
#[doc = include_str!("solver.md")]
mod solver {}
