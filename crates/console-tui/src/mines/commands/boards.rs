//! Boards in and out: loading one, `info` and `generate`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, ensure};
use indicatif::ProgressDrawTarget;
use minefield_core::Layout;
use player_core::mines::{First, Replay};
use player_core::{Dimensions, file, fresh_seed};
use serde::Serialize;

use super::args::{BoardFormat, GenerateArgs, InfoArgs, ReadArgs};
use super::replays::{self, Facts};
use crate::{cli, files, text};

/// Reads what an argument names: a file with a board or a replay, or else a link or a game ID.
pub fn open(argument: &Path, read: &ReadArgs) -> anyhow::Result<(Layout, Option<Replay>)> {
    files::read(argument, |bytes| Ok(file::board(bytes, read.options())?))
}

#[derive(Serialize)]
struct Info {
    width: u16,
    height: u16,
    mines: u32,
    bbbv: u32,
    openings: u32,
    islands: u32,
    zini: u32,
    #[serde(flatten)]
    game: Option<Facts>,
}

pub fn info(args: &InfoArgs) -> anyhow::Result<()> {
    let (layout, replay) = open(&args.board, &args.read)?;
    let (width, height, mines) = (layout.width(), layout.height(), layout.mine_count());
    let stats = layout.stats();
    let (bbbv, openings, islands) = (stats.bbbv(), stats.openings(), stats.islands());
    if args.json {
        return cli::print_json(&Info {
            width,
            height,
            mines,
            bbbv,
            openings,
            islands,
            zini: layout.zini(),
            game: replay.as_ref().map(Facts::of),
        });
    }
    let mut out = io::stdout().lock();
    writeln!(out, "{width}x{height}, {}", text::counted(mines, "mine"))?;
    writeln!(
        out,
        "3BV {bbbv}, {}, {}, ZiNi {}",
        text::counted(openings, "opening"),
        text::counted(islands, "island"),
        layout.zini()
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
