//! The command line of `mines`.

mod analyze;
mod args;
mod boards;
mod bot;

use std::time::Duration;

use anyhow::Context;
use minefield_core::{Move, Recording, Status};

use self::args::{Args, Command, PlayArgs};
pub use self::bot::bot_game;
use super::results::Results;
use super::round::Round;
use super::screens::PlayScreen;
use super::{Mines, plain};
use crate::app::Screen;
use crate::store::{GameId, Profile};
use crate::{cli, shell};

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.command {
        None => play(&args.play),
        Some(Command::Generate(args)) => boards::generate(&args),
        Some(Command::Info(args)) => boards::info(&args),
        Some(Command::Analyze(args)) => analyze::run(&args),
        Some(Command::Bot(args)) => bot::run(&args),
        Some(Command::Replay(args)) => cli::replay::<Mines>(&args, check),
        Some(Command::Scores(args)) => cli::print_scores::<Mines>(&args),
        Some(Command::Completions { shell }) => cli::print_completions::<Args>(shell),
    }
}

fn play(args: &PlayArgs) -> anyhow::Result<()> {
    let round = args
        .asks_for_game()
        .then(|| first_round(args))
        .transpose()?;
    let profile = Profile::of_user();
    if args.plain || !shell::is_available() {
        return plain::run(profile, round);
    }
    let screen = round.map(|round| Box::new(PlayScreen::new(round)) as Box<dyn Screen<Mines>>);
    cli::run_screens(profile, &args.look, screen)
}

/// The round that the options ask for, with its start cell revealed if it has one.
fn first_round(args: &PlayArgs) -> anyhow::Result<Round> {
    let (id, setup) = (GameId(rand::random()), args.board_options.setup()?);
    let mut start = args.start;
    let mut round = match (&args.board, args.board_options.seed) {
        (Some(board), _) => {
            let mut layout = boards::load(board)?;
            if let Some(start) = start {
                layout = layout.with_start(start).context("--start")?;
            }
            start = layout.start();
            Round::loaded(id, setup, layout).context("this board is too large to play")?
        }
        (None, Some(seed)) => Round::seeded(id, setup, seed),
        (None, None) => Round::fresh(setup, rand::random),
    };
    if let Some(start) = start {
        round.search_and_play(Move::Reveal(start), || Duration::ZERO)?;
    }
    Ok(round)
}

fn check(recording: &Recording) -> anyhow::Result<String> {
    let game = recording.check()?;
    let ending = match game.status() {
        Status::Won => "Won",
        Status::Lost => "Lost",
        Status::Ready | Status::Playing => "Unfinished",
    };
    let board = super::setup::Board::of(game.config())?;
    Ok(format!(
        "{ending}: {board}. {}",
        Results::of(&game, recording)
    ))
}
