//! The command line of `snake`.

mod args;
mod bot;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{bail, ensure};
use player_core::SetupError;
use player_core::file::{self, Opened};
use player_core::snake::{self, Burst, Input, Snake, arena};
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
    let is_match = setup.as_ref().is_some_and(|setup| setup.lineup.is_some());
    ensure!(
        !(is_match && args.autopilot),
        SetupError::OnlyAlone("the autopilot")
    );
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
    let (summaries, opened) = files::read(&args.file, |bytes| {
        let opened = file::any_snake_replay(bytes)?;
        let summaries = match &opened {
            Opened::SnakeReplay(recording) => vec![snake::summary(recording)?],
            // A log that breaks the rules can still be watched, and the viewer says so.
            Opened::ArenaReplay(rounds) if args.check => rounds
                .iter()
                .map(arena::summary)
                .collect::<Result<_, _>>()?,
            _ => Vec::new(),
        };
        Ok((summaries, opened))
    })?;
    match opened {
        _ if args.check => summaries
            .iter()
            .try_for_each(|summary| Ok(writeln!(io::stdout(), "{}", text::printable(summary))?)),
        Opened::SnakeReplay(recording) => {
            let viewer = snake::Viewer::new(Playback::new(recording), Duration::ZERO);
            cli::watch::<Snake>(&args.look, Viewer(viewer))
        }
        Opened::ArenaReplay(rounds) => cli::watch::<Snake>(
            &args.look,
            Viewer(arena::Viewer::new(rounds, Duration::ZERO)),
        ),
        _ => bail!("this is no replay of Snake"),
    }
}
