//! The `practice` command: puzzles from a player's own games, or else a course.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use anyhow::ensure;
use minefield_core::Pos;
use player_core::fresh_seed;
use player_core::mines::coach::{Drill, Origin, Practice, Puzzle};
use replay_archives::{Outcome, Reader};
use serde::Serialize;

use super::args::PracticeArgs;
use super::{games, stats};
use crate::mines::printed;
use crate::mines::screens::PracticeScreen;
use crate::store::Store;
use crate::{cli, shell, text};

#[derive(Serialize)]
struct Sheet<'a> {
    puzzles: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    rows: Vec<String>,
    mines: u32,
    safe: &'a [Pos],
    pattern: &'static str,
    origin: &'a Origin,
}

impl<'a> Entry<'a> {
    fn of(puzzle: &'a Puzzle) -> Self {
        Self {
            rows: puzzle.rows(),
            mines: puzzle.mines(),
            safe: puzzle.safe(),
            pattern: puzzle.technique().name(),
            origin: puzzle.origin(),
        }
    }
}

pub fn run(args: &PracticeArgs) -> anyhow::Result<()> {
    let puzzles = puzzles(args)?;
    if args.json {
        let puzzles = puzzles.iter().map(Entry::of).collect();
        return cli::print_json(&Sheet { puzzles });
    }
    match Practice::new(puzzles.clone()).filter(|_| shell::is_available()) {
        Some(practice) => {
            let screen = Box::new(PracticeScreen::new(practice));
            cli::run_screens(Store::of_user(), &args.look, Some(screen))
        }
        None => print(&puzzles),
    }
}

/// The puzzles that the arguments ask for. There are none only if the paths' games have no mistake.
fn puzzles(args: &PracticeArgs) -> anyhow::Result<Vec<Puzzle>> {
    let items = match &args.paths[..] {
        [] => games::of_history(None, Drill::RECENT_GAMES),
        paths => games::under(paths)?,
    };
    let seed = args.seed.unwrap_or_else(|| fresh_seed(rand::random()));
    let (mut drill, never) = (Drill::new(args.count.into(), seed), AtomicBool::new(false));
    let (mut has_games, mut skipped) = (false, Vec::new());
    let find = |replay: &_, source| Ok(Puzzle::of_replay(replay, &source, &never));
    for outcome in Reader::new(None)?.read(items, find) {
        match outcome {
            Outcome::Game(puzzles) => {
                has_games = true;
                drill.extend(puzzles);
            }
            Outcome::Bad(file) => skipped.push(file),
            Outcome::NoReplay | Outcome::TooOld => {}
        }
    }
    skipped
        .iter()
        .try_for_each(|file| stats::write_skipped(file, &mut io::stderr()))?;
    if args.paths.is_empty() {
        return Ok(drill.puzzles_or_course());
    }
    ensure!(has_games, "no replay could be read");
    Ok(drill.puzzles())
}

/// The puzzles to read, with their answers at the end.
fn print(puzzles: &[Puzzle]) -> anyhow::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    if puzzles.is_empty() {
        writeln!(
            out,
            "These games have no needless guess and no long pause to practise."
        )?;
    }
    for (puzzle, number) in puzzles.iter().zip(1..) {
        let (config, rows) = (puzzle.game().config(), puzzle.rows());
        let left = puzzle.game().mines_left();
        let words = format!("{number}. {} Mines left: {left}.", puzzle.prompt());
        let symbol = |pos: Pos| rows[usize::from(pos.y)][usize::from(pos.x)..][..1].to_owned();
        let board = printed::numbered_rows(config.width(), config.height(), 1, symbol);
        for line in text::wrap(&words, 79).into_iter().chain(board) {
            writeln!(out, "{line}")?;
        }
        writeln!(out)?;
    }
    for (puzzle, number) in puzzles.iter().zip(1..) {
        writeln!(out, "Answer {number}. {}", puzzle.hint().sentence())?;
    }
    Ok(out.flush()?)
}
