#![doc = include_str!("../README.md")]

mod app;
mod cli;
mod files;
mod mines;
mod shell;
mod snake;
mod sound;
mod store;
mod text;
mod ui;

use std::process::ExitCode;

/// Runs the `mines` program on this process's arguments and standard streams.
///
/// Call it once, as the whole of `main`: it installs signal handlers and a panic hook, and leaves
/// a thread reading standard input.
#[must_use]
pub fn mines() -> ExitCode {
    cli::main(mines::run)
}

/// Runs the `snake` program on this process's arguments and standard streams.
///
/// Call it once, as the whole of `main`, like [`mines()`].
#[must_use]
pub fn snake() -> ExitCode {
    cli::main(snake::run)
}
