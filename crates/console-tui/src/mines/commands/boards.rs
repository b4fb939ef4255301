//! Boards in and out: loading one, `info` and `generate`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, ensure};
use indicatif::ProgressDrawTarget;
use minefield_core::Layout;
use player_core::mines::coach::{Info, Play};
use player_core::mines::{First, Replay};
use player_core::{Dimensions, file, fresh_seed};
use serde::Serialize;

use super::args::{BoardFormat, GenerateArgs, InfoArgs, ReadArgs};
use super::replays;
use crate::{cli, files, text};

/// Reads what an argument names: a file with a board or a replay, or else a link or a game ID.
pub fn open(argument: &Path, read: &ReadArgs) -> anyhow::Result<(Layout, Option<Replay>)> {
    files::read(argument, |bytes| Ok(file::board(bytes, read.options())?))
}

#[derive(Serialize)]
struct Figures {
    #[serde(flatten)]
    board: Info,
    #[serde(flatten)]
    game: Option<Play>,
}

pub fn info(args: &InfoArgs) -> anyhow::Result<()> {
    let (layout, replay) = open(&args.board, &args.read)?;
    let board = Info::of(&layout);
    if args.json {
        let game = replay.map(|replay| Play::of(&replay));
        return cli::print_json(&Figures { board, game });
    }
    let mut out = io::stdout().lock();
    let mines = text::counted(board.mines, "mine");
    writeln!(out, "{}x{}, {mines}", board.width, board.height)?;
    writeln!(
        out,
        "3BV {}, {}, {}, ZiNi {}",
        board.bbbv,
        text::counted(board.openings, "opening"),
        text::counted(board.islands, "island"),
        board.zini
    )?;
    if let Some(start) = layout.start() {
        writeln!(out, "Start at {start}")?;
    }
    if let Some(replay) = replay.as_ref() {
        replays::write_facts(&mut out, replay)?;
    }
    Ok(())
}

pub fn generate(args: &GenerateArgs) -> anyhow::Result<()> {
    let setup = args.rules.0.options.setup(Dimensions::MAX_SIDE)?;
    let start = args.start.unwrap_or(setup.config().centre());
    let first_seed = args
        .rules
        .0
        .options
        .seed
        .unwrap_or_else(|| fresh_seed(rand::random()));
    let is_terminal = io::stdout().is_terminal();
    if args.format == BoardFormat::Mbf {
        ensure!(
            args.count == 1,
            "an MBF file holds one board, not {}",
            args.count
        );
        ensure!(!is_terminal, "MBF is binary: redirect the output to a file");
    }
    let bar = cli::progress_bar(args.count);
    if is_terminal || args.count == 1 {
        bar.set_draw_target(ProgressDrawTarget::hidden());
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for index in 0..args.count {
        let seed = first_seed.wrapping_add(index);
        let layout = setup.layout(seed, start, &AtomicBool::new(false));
        let layout = layout.with_context(|| format!("seed {seed}"))?;
        match args.format {
            BoardFormat::Mbf => out.write_all(&layout.to_mbf()?)?,
            BoardFormat::Tatham => writeln!(out, "{}", layout.to_tatham_id()?)?,
            BoardFormat::Text | BoardFormat::Discord => {
                // Only a no-guess board depends on where it is begun.
                let layout = if setup.first == First::NoGuess {
                    layout
                } else {
                    layout.without_start()
                };
                let gap = if index == 0 { "" } else { "\n" };
                let rows = match args.format {
                    BoardFormat::Discord => layout.to_discord(),
                    _ => layout.to_string(),
                };
                writeln!(out, "{gap}{}", rows.trim_end())?;
            }
        }
        if is_terminal {
            out.flush()?;
        }
        bar.inc(1);
    }
    Ok(out.flush()?)
}
