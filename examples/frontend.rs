//! A whole Minesweeper, line by line, with hints, saves and records.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::time::{Instant, UNIX_EPOCH};

use minefield_core::{Cell, Pos};
use player_core::Moment;
use player_core::mines::{Command, Input, Session, View, parse_cell};
use player_core::store::Folder;

const HELP: &str = "Type ROW COL, f ROW COL, hint, undo, new, best or quit.";

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1).unwrap_or("target/frontend".into());
    let entropy = || RandomState::new().hash_one(0);
    let mut session: Session<_> = Session::open(Folder::new(folder), entropy);
    let started = Instant::now();
    let clock = || Moment::new(started.elapsed(), UNIX_EPOCH.elapsed().unwrap_or_default());

    if let Some(save) = session.saves().first() {
        session.handle_and_wait(Command::Continue(save.game()), clock)?;
        session.handle_and_wait(Command::Resume, clock)?;
    }
    draw(&session.view(started.elapsed()), "");
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let command = match (line.trim(), parse_cell(line.trim_start_matches('f'))) {
            (_, Ok(pos)) if line.starts_with('f') => Input::Flag(pos).into(),
            (_, Ok(pos)) => Input::Open(pos).into(),
            ("hint", _) => Input::Hint.into(),
            ("undo", _) => Input::Undo.into(),
            ("new", _) => Command::Restart,
            ("best", _) => {
                for table in session.records().tables() {
                    println!("{}. {}", table.title(), table.summary());
                    for entry in table.entries() {
                        println!("{} s on {}", entry.score().figures()[0], entry.date());
                    }
                }
                continue;
            }
            ("quit", _) => break,
            _ => Command::Cancel,
        };
        match session.handle_and_wait(command, clock) {
            Ok(()) => draw(&session.view(started.elapsed()), line.trim()),
            Err(error) => println!("{error}"),
        }
    }
    session.handle_and_wait(Command::Leave, clock)?;
    for notice in session.take_notices() {
        eprintln!("{notice}");
    }
    Ok(())
}

fn draw(view: &View, typed: &str) {
    let (board, config) = (view.board, view.board.cells.config());
    for y in 0..config.height() {
        let symbol = |x| match board.cells.cell(Pos::new(x, y)) {
            Some(Cell::Revealed(count)) => format!(" {count}"),
            Some(Cell::Flagged) => " F".into(),
            Some(Cell::Mine | Cell::Exploded) => " *".into(),
            _ => " .".into(),
        };
        println!("{}", String::from_iter((0..config.width()).map(symbol)));
    }
    let lines = [
        board
            .results
            .map(|results| format!("{} {results}", results.headline())),
        board.debrief.map(|debrief| debrief.sentence()),
        board.hint.map(|hint| hint.sentence().into()),
        board.message.map(String::from),
        view.warning
            .map(|it| format!("{} Type {typed} again to go on.", it.cost())),
        view.place.clone(),
    ];
    for line in lines.into_iter().flatten() {
        println!("{line}");
    }
    println!("{} s, {}. {HELP}", board.clock.as_secs(), view.standing);
}
