//! Fits the Minesweeper bot's weights, and compares rival strategies on the same boards.
//!
//! `docs/solver.md` describes the method. Run it with
//! `cargo run --release --package benches --bin tune -- --help`.

mod compare;
mod file;
mod fit;
mod games;
mod gradient;
mod judge;
mod review;
mod rival;

use clap::Parser;

/// Fits the Minesweeper bot's weights, and compares rival strategies on the same boards.
#[derive(Parser)]
enum Command {
    Fit(fit::Fit),
    Compare(compare::Compare),
    Judge(judge::Judge),
    Review(review::Review),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Fit(fit) => fit.run(),
        Command::Compare(compare) => compare.run(),
        Command::Judge(judge) => judge.run(),
        Command::Review(review) => review.run(),
    }
}
