//! The `analyze` command.

use std::io::{self, BufWriter, Write};

use minefield_core::Pos;
use minefield_core::solver::{Bot, Budget, analyze};
use player_core::mines::{Odds, Risk};
use player_core::{Dimensions, file};
use serde::Serialize;

use super::args::AnalyzeArgs;
use crate::mines::printed;
use crate::{cli, files};

#[derive(Serialize)]
struct Analysis {
    probabilities: Vec<Vec<Option<f64>>>,
    safe: Vec<Pos>,
    mines: Vec<Pos>,
    best: Option<Pos>,
    complete: bool,
}

pub fn run(args: &AnalyzeArgs) -> anyhow::Result<()> {
    let (analysis, position) = files::read(&args.position, |bytes| {
        let options = args.read.options();
        let options = args
            .mines
            .map_or(options, |mines| options.with_mines(mines));
        let position = file::position(bytes, options)?;
        Ok((analyze(&position, Budget::DEFAULT)?, position))
    })?;
    let (width, height) = (position.width(), position.height());
    let best = Bot::new().best_cell(&position)?;
    if args.json {
        let row = |y| Vec::from_iter((0..width).map(|x| analysis.probability(Pos::new(x, y))));
        return cli::print_json(&Analysis {
            probabilities: (0..height).map(row).collect(),
            safe: analysis.safe().collect(),
            mines: analysis.mines().collect(),
            best,
            complete: analysis.is_complete(),
        });
    }
    let odds = Odds::of(&analysis, Dimensions::new(width, height));
    let mut out = BufWriter::new(io::stdout().lock());
    printed::odds_rows(&odds, (width, height), |pos| position.cell(pos))
        .try_for_each(|line| writeln!(out, "{line}"))?;
    writeln!(out, "{}", odds.summary())?;
    if let Some(best) = best {
        let risk = match odds.risk(best) {
            Some(Risk::Safe) => "safe".to_owned(),
            Some(risk @ Risk::Percent(_)) => format!("a risk of {}", risk.label()),
            _ => "an unknown risk".to_owned(),
        };
        writeln!(out, "Best move: {best} ({risk}).")?;
    }
    Ok(out.flush()?)
}
