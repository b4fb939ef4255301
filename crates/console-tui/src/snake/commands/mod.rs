//! The command line of `snake`.

mod args;
mod bot;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::ensure;
use player_core::file;
use player_core::snake::{self, Burst, Input, Snake};
use snake_core::Playback;

use self::args::{Args, Command, PlayArgs};
use crate::app::{Frontend, Viewer};
use crate::cli::{self, ReplayArgs};
use crate::store::Store;
use crate::{files, shell, text};

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.command {
        None => play(&args.play),
        Some(Command::Bot(args)) => bot::run(&args),
        Some(Command::Replay(args)) => replay(&args),
        Some(Command::Scores(args)) => cli::print_scores::<Snake>(&args),
        Some(Command::Backup(command)) => command.run(),
        Some(Command::Completions { shell }) => cli::print_completions::<Args>(shell),
    }
}

fn play(args: &PlayArgs) -> anyhow::Result<()> {
    let setup = args.asks_for_game().then(|| args::setup(&args.game.0));
    let setup = setup.transpose()?;
    ensure!(
        shell::is_available(),
        "playing needs a terminal for input and output; 'snake bot' does not"
    );
    let mut store = Store::<Snake>::of_user();
    if args.music {
        store
            .session
            .change_settings(|settings| settings.choices.music = true);
    }
    let Some(mut setup) = setup else {
        return cli::run_screens(store, &args.look, None);
    };
    setup.burst = match args.no_burst {
        true => Burst::Off,
        false => store.session.settings().choices.burst,
    };
    store.handle(snake::Command::Start(setup), Duration::ZERO)?;
    if args.autopilot {
        store.handle(Input::ToggleAutopilot, Duration::ZERO)?;
    }
    cli::run_screens(store, &args.look, Some(Snake::play()))
}

fn replay(args: &ReplayArgs) -> anyhow::Result<()> {
    let (summary, recording) = files::read(&args.file, |bytes| {
        let recording = file::snake_replay(bytes)?;
        Ok((snake::summary(&recording)?, recording))
    })?;
    if args.check {
        return Ok(writeln!(io::stdout(), "{}", text::printable(&summary))?);
    }
    let viewer = snake::Viewer::new(Playback::new(recording), Duration::ZERO);
    cli::watch::<Snake>(&args.look, Viewer(viewer))
}
