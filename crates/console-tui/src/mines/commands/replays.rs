//! Replays of any program: the `replay` command, and what `info` adds for one.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use player_core::file;
use player_core::mines::{self, Board, Mines, Replay};

use crate::app::Viewer;
use crate::cli::{self, ReplayArgs};
use crate::{files, text};

/// Reads a replay that can be played through. Another program's header may still be wrong.
pub fn load(file: &Path) -> anyhow::Result<Replay> {
    files::read(file, |bytes| {
        let replay = file::mines_replay(bytes)?;
        replay.recording().check()?;
        Board::of(replay.recording().config())?;
        Ok(replay)
    })
}

pub fn run(args: &ReplayArgs) -> anyhow::Result<()> {
    if args.check {
        let line = files::read(&args.file, |bytes| {
            let replay = file::mines_replay(bytes)?;
            replay.check()?;
            summary(&replay)
        })?;
        return Ok(writeln!(io::stdout(), "{line}")?);
    }
    let viewer = mines::Viewer::new(load(&args.file)?, Duration::ZERO);
    cli::watch::<Mines>(&args.look, Viewer(viewer))
}

/// The result, the board and the figures on one line.
pub fn summary(replay: &Replay) -> anyhow::Result<String> {
    let (board, results) = (Board::of(replay.recording().config())?, replay.results());
    Ok(format!("{}: {board}. {results}", results.outcome()))
}

/// What `info` adds to a replay's board, for a person.
pub fn write_facts(out: &mut impl Write, replay: &Replay) -> io::Result<()> {
    let (results, clicks) = (replay.results(), replay.clicks());
    writeln!(out, "{}. {results}", results.outcome())?;
    let (left, right, double) = (clicks.left, clicks.right, clicks.double);
    writeln!(
        out,
        "Clicks: {left} left, {right} right, {double} double; {} effective",
        results.effective_clicks
    )?;
    if let Some(header) = replay.header() {
        let names = [
            ("Player", header.player()),
            ("Program", header.program()),
            ("Mode", header.mode()),
        ];
        for (label, name) in names {
            name.map_or(Ok(()), |name| writeln!(out, "{label}: {name}"))?;
        }
    }
    match replay.check() {
        Ok(()) => Ok(()),
        Err(difference) => writeln!(out, "{}", text::sentence(difference)),
    }
}
