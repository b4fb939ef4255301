//! The `analyze` command.

use std::io::{self, BufWriter, Write};

use anyhow::anyhow;
use minefield_core::solver::{Bot, Budget, Position, analyze};
use minefield_core::{ParseError, ParseErrorKind, Pos};
use player_core::mines::{BoardFile, Odds, Risk};
use serde::Serialize;

use super::args::AnalyzeArgs;
use super::input;
use crate::mines::printed;
use crate::{cli, text};

#[derive(Serialize)]
struct Analysis {
    probabilities: Vec<Vec<Option<f64>>>,
    safe: Vec<[u16; 2]>,
    mines: Vec<[u16; 2]>,
    best: Option<[u16; 2]>,
    complete: bool,
}

/// Why `bytes` are no position. A file with no rows may be meant for another command.
fn explain(error: &ParseError, bytes: &[u8]) -> anyhow::Error {
    let has_no_rows = matches!(
        error.kind(),
        ParseErrorKind::NotText | ParseErrorKind::NoRows
    );
    match BoardFile::from_bytes(bytes) {
        Ok(BoardFile::Replay(_)) => anyhow!("this is a replay, not a position; try `mines review`"),
        Ok(_) if has_no_rows => anyhow!("this is a board, not a position; try `mines info`"),
        _ => input::with_advice(error, Some(error)),
    }
}

pub fn run(args: &AnalyzeArgs) -> anyhow::Result<()> {
    let (position, odds) = input::read(&args.position, |bytes| {
        let options = args.read.options();
        let options = args
            .mines
            .map_or(options, |mines| options.with_mines(mines));
        let position =
            Position::from_bytes_with(bytes, options).map_err(|error| explain(&error, bytes))?;
        let odds = Odds::from(analyze(&position, Budget::DEFAULT)?);
        Ok((position, odds))
    })?;
    let best = Bot::new().best_cell(&position)?;
    if args.json {
        let pair = |pos: Pos| [pos.x, pos.y];
        let row = |y| {
            (0..position.width())
                .map(|x| odds.analysis().probability(Pos::new(x, y)))
                .collect()
        };
        return cli::print_json(&Analysis {
            probabilities: (0..position.height()).map(row).collect(),
            safe: odds.analysis().safe().map(pair).collect(),
            mines: odds.analysis().mines().map(pair).collect(),
            best: best.map(pair),
            complete: odds.analysis().is_complete(),
        });
    }
    let mut out = BufWriter::new(io::stdout().lock());
    printed::odds_rows(&odds, (position.width(), position.height()), |pos| {
        position.cell(pos)
    })
    .try_for_each(|line| writeln!(out, "{line}"))?;
    let (safe, mines) = (
        odds.analysis().safe().count() as u64,
        odds.analysis().mines().count() as u64,
    );
    writeln!(
        out,
        "Certain: {}, {}.",
        text::counted(safe, "safe cell"),
        text::counted(mines, "mine")
    )?;
    if let Some(best) = best {
        let risk = match odds.risk(best) {
            Some(Risk::Safe) => "safe".to_owned(),
            Some(Risk::Chance(chance)) => format!("a risk of {}", text::percent(chance)),
            _ => "an unknown risk".to_owned(),
        };
        writeln!(out, "Best move: {best} ({risk}).")?;
    }
    Ok(out.flush()?)
}
