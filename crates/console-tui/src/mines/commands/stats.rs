//! The `stats` command: a report on many games.

use std::io::{self, BufWriter, Write};
use std::sync::atomic::AtomicBool;

use anyhow::ensure;
use player_core::mines::coach::Study;
use replay_archives::{Findings, Outcome, Reader, Skipped, gather};
use serde_json::Value;

use super::args::StatsArgs;
use super::games;
use crate::mines::report;
use crate::text;

const COLUMNS: [&str; 21] = [
    "source",
    "date",
    "player",
    "program",
    "width",
    "height",
    "mines",
    "won",
    "time_ms",
    "bbbv",
    "solved_bbbv",
    "openings",
    "islands",
    "zini",
    "left",
    "right",
    "double",
    "effective",
    "needless_guesses",
    "forced_guesses",
    "survival",
];

pub fn run(args: &StatsArgs) -> anyhow::Result<()> {
    let items = match &args.paths[..] {
        [] => games::of_history(args.since, usize::MAX),
        paths => games::under(paths)?,
    };
    let never = AtomicBool::new(false);
    let reader = Reader::new(args.threads.map(usize::from))?.since(args.since);
    let outcomes = reader.read(items, |replay, source| Study::of(replay, source, &never));
    let mut out = BufWriter::new(io::stdout().lock());
    let findings = match (args.json, args.csv) {
        (true, _) => write_json(outcomes, &mut out)?,
        (_, true) => write_csv(outcomes, &mut out)?,
        _ => write_text(outcomes, &mut out)?,
    };
    out.flush()?;
    let has_games = !findings.report.boards.is_empty() || findings.earlier > 0;
    ensure!(
        has_games || findings.skipped.is_empty(),
        "no replay could be read"
    );
    Ok(())
}

fn write_json(
    outcomes: impl Iterator<Item = Outcome<Study>>,
    out: &mut impl Write,
) -> io::Result<Findings> {
    write!(out, r#"{{"games":["#)?;
    let mut comma = "";
    let findings = gather(outcomes, |row| {
        write!(out, "{}", std::mem::replace(&mut comma, ","))?;
        Ok(serde_json::to_writer(&mut *out, row)?)
    })?;
    // The other fields go on in the same object, so they lose their opening brace.
    writeln!(out, "],{}", &serde_json::to_string(&findings)?[1..])?;
    Ok(findings)
}

fn write_csv(
    outcomes: impl Iterator<Item = Outcome<Study>>,
    out: &mut impl Write,
) -> io::Result<Findings> {
    // Only writing can fail, and a closed pipe has to stay recognisable.
    let as_io = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    };
    let mut table = csv::Writer::from_writer(out);
    table.write_record(COLUMNS).map_err(as_io)?;
    let findings = gather(outcomes, |row| {
        let row = serde_json::to_value(row)?;
        table
            .write_record(COLUMNS.map(|column| csv_cell(&row[column])))
            .map_err(as_io)
    })?;
    table.flush()?;
    write_left_out(&findings, &mut io::stderr())?;
    Ok(findings)
}

/// A spreadsheet runs a text that begins as a formula does, unless an apostrophe comes first. Where
/// it splits lines at semicolons, a cell begins after each of those too.
fn csv_cell(value: &Value) -> String {
    const FORMULAS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let defuse = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(FORMULAS);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.split_inclusive(';').map(defuse).collect(),
        other => other.to_string(),
    }
}

fn write_text(
    outcomes: impl Iterator<Item = Outcome<Study>>,
    out: &mut impl Write,
) -> io::Result<Findings> {
    let findings = gather(outcomes, |_| Ok(()))?;
    report::write(&findings.report, out)?;
    let mut left_out = Vec::new();
    write_left_out(&findings, &mut left_out)?;
    if !left_out.is_empty() {
        writeln!(out)?;
    }
    out.write_all(&left_out)?;
    Ok(findings)
}

fn write_left_out(findings: &Findings, out: &mut impl Write) -> io::Result<()> {
    findings
        .skipped
        .iter()
        .try_for_each(|file| write_skipped(file, out))?;
    match findings.passed_over {
        0 => {}
        1 => writeln!(out, "Passed over 1 file that is no replay.")?,
        files => writeln!(out, "Passed over {files} files that are no replays.")?,
    }
    match findings.earlier {
        0 => Ok(()),
        games => writeln!(out, "Left out {}.", text::counted(games, "earlier game")),
    }
}

pub fn write_skipped(file: &Skipped, out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "Skipped {}: {}",
        file.source,
        text::printable(&file.error)
    )
}
