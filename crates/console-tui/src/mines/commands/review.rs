//! The `review` command: the risk of every move of a replay.

use std::io::{self, BufWriter, Write};
use std::sync::atomic::AtomicBool;

use minefield_core::solver::{Review, ReviewedMove, Verdict};
use player_core::mines::{Debrief, Replay, describe_move};
use serde::Serialize;

use super::args::ReviewArgs;
use super::replays;
use crate::{cli, text};

#[derive(Serialize)]
struct Report {
    moves: Vec<Entry>,
    survival: Option<f64>,
    complete: bool,
}

#[derive(Serialize)]
struct Entry {
    cell: [u16; 2],
    time_ms: u128,
    risk: Option<f64>,
    lowest_risk: Option<f64>,
    verdict: &'static str,
    unavoidable: bool,
}

impl Report {
    fn of(review: &Review) -> Self {
        let entry = |judged: &ReviewedMove| Entry {
            cell: judged.pos().into(),
            time_ms: judged.time().as_millis(),
            risk: judged.risk(),
            lowest_risk: judged.lowest_risk(),
            verdict: judged.verdict().name(),
            unavoidable: judged.is_unavoidable(),
        };
        Self {
            moves: review.moves().iter().map(entry).collect(),
            survival: review.survival(),
            complete: review.is_complete(),
        }
    }
}

pub fn run(args: &ReviewArgs) -> anyhow::Result<()> {
    let replay = replays::load(&args.replay)?;
    let debrief = Debrief::of(replay.recording(), &AtomicBool::new(false));
    if args.json {
        return cli::print_json(&Report::of(debrief.review()));
    }
    print(args, &replay, &debrief)
}

fn print(args: &ReviewArgs, replay: &Replay, debrief: &Debrief) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let moves = debrief.review().moves();
    let count = |verdict| moves.iter().filter(|it| it.verdict() == verdict).count();
    writeln!(out, "{}", replays::summary(replay)?)?;
    let judged = text::counted(moves.len() as u64, "move");
    write!(
        out,
        "{judged} after the first, {} safe",
        count(Verdict::Safe)
    )?;
    match count(Verdict::Unknown) {
        0 => writeln!(out, ".")?,
        unknown => writeln!(out, ", {unknown} too hard to judge.")?,
    }

    let is_listed = |judged: &&ReviewedMove| args.all || judged.verdict() != Verdict::Safe;
    let listed: Vec<_> = moves.iter().filter(is_listed).collect();
    let place = |judged: &ReviewedMove| judged.risked().unwrap_or(judged.pos()).to_string();
    let place_width = listed.iter().map(|it| place(it).len()).max().unwrap_or(0);
    let time_width = text::seconds(replay.recording().duration()).len();
    for judged in listed {
        let (time, place) = (text::seconds(judged.time()), place(judged));
        let what = describe_move(judged);
        writeln!(out, "  {time:>time_width$} s  {place:place_width$}  {what}")?;
    }
    writeln!(out, "{}", debrief.sentence())?;
    Ok(out.flush()?)
}
