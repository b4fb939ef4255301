//! The program `arena`: matches between snakes that speak Battlesnake's HTTP, and a rival to serve.

mod args;
mod map;
mod play;
mod referee;
mod remote;
mod serve;
mod tally;
mod thinking;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use crate::args::Command;

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Play(args) => play::run(&args),
        Command::Serve(args) => serve::run(&args),
    };
    let is_unread = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match result {
        Err(error) if !error.downcast_ref().is_some_and(is_unread) => {
            eprintln!(
                "arena: {}",
                snake_arena::printable(&format!("{error:#}"), 1000)
            );
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
