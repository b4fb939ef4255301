//! The command line of `mines`.

mod analyze;
mod args;
mod boards;
mod bot;
mod convert;
mod games;
mod practice;
mod replays;
mod review;
mod stats;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::bail;
use player_core::mines::{self, Input, Mines};
use player_core::{Dimensions, file};

use self::args::{Args, Command, PlayArgs};
use super::plain::{self, Opening, Report};
use crate::app::Frontend;
use crate::cli::{self, Given};
use crate::store::{Store, moment};
use crate::{files, shell};

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.command {
        None => play(&args.play),
        Some(Command::Generate(args)) => boards::generate(&args),
        Some(Command::Info(args)) => boards::info(&args),
        Some(Command::Analyze(args)) => analyze::run(&args),
        Some(Command::Bot(args)) => bot::run(&args),
        Some(Command::Replay(args)) => replays::run(&args),
        Some(Command::Review(args)) => review::run(&args),
        Some(Command::Stats(args)) => stats::run(&args),
        Some(Command::Practice(args)) => practice::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Scores(args)) => cli::print_scores::<Mines>(&args),
        Some(Command::Backup(command)) => command.run(),
        Some(Command::Completions { shell }) => cli::print_completions::<Args>(shell),
    }
}

fn play(args: &PlayArgs) -> anyhow::Result<()> {
    let mut store = Store::of_user();
    let opening = match args.game.0 == Given::default() {
        true => Opening::Menu,
        false => start(args, &mut store).map(|()| Opening::Game)?,
    };
    if args.screen_reader {
        return plain::run(store, opening, Report::Changes);
    }
    if args.plain || !shell::is_available() {
        return plain::run(store, opening, Report::WholeBoard);
    }
    let first = (opening == Opening::Game).then(Mines::play);
    cli::run_screens(store, &args.look, first)
}

/// Begins the game that the options ask for, with its start cell revealed if it has one.
fn start(args: &PlayArgs, store: &mut Store<Mines>) -> anyhow::Result<()> {
    let given = &args.game.0;
    let options = match &given.document {
        Some(board) => given.over(files::read(board, |bytes| {
            Ok(file::mines_game(bytes, args.read.options())?)
        })?)?,
        None => given.options.clone(),
    };
    let start = options.start(Dimensions::MAX_SIDE, &AtomicBool::new(false))?;
    let first = options
        .start
        .or(start.layout.as_ref().and_then(|layout| layout.start()));
    store.handle(mines::Command::Start(start), Duration::ZERO)?;
    if let Some(first) = first {
        store.handle(Input::Open(first), Duration::ZERO)?;
        store.session.run_jobs(|| moment(Duration::ZERO));
    }
    match store.session.view(Duration::ZERO).board.message {
        Some(failure) => bail!("{failure}"),
        None => Ok(()),
    }
}
