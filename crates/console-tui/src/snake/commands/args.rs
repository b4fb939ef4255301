//! The options and subcommands.

use std::path::Path;

use clap::{Parser, Subcommand};
use player_core::snake::{Options, Setup};
use player_core::{Dimensions, SetupError, file};
use snake_core::Maze;

use crate::cli::{
    BackupCommand, BatchArgs, Given, LookArgs, PlayerArgs, ReplayArgs, RuleArgs, ScoresArgs,
};
use crate::files;

/// Snake in the terminal. With no game option it opens on its menu.
#[derive(Debug, Parser)]
#[command(
    name = "snake",
    version,
    args_conflicts_with_subcommands = true,
    after_help = "Keys: arrows, WASD or hjkl steer; Space pauses; r restarts; m is music; o is the autopilot;\n\
                  ? is help; q or Esc saves and quits."
)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Let the autopilot play, and print how it did
    Bot(BotArgs),
    /// Watch or check a replay, a recording of an arena, or a Battlesnake log
    Replay(ReplayArgs),
    /// Print the high scores
    Scores(ScoresArgs),
    #[command(flatten)]
    Backup(BackupCommand),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// The game that the options ask for.
pub fn setup(given: &Given<Options>) -> anyhow::Result<Setup> {
    let found = given.document.as_deref().map(load).transpose()?;
    Ok(given
        .over(found.unwrap_or_default())?
        .setup(Dimensions::MAX_SIDE)?)
}

/// A built-in maze, a maze file or a link.
fn load(argument: &Path) -> anyhow::Result<Options> {
    let name = argument
        .to_str()
        .filter(|name| name.chars().all(char::is_alphanumeric));
    match name.map(|name| (name, Maze::built_in(name))) {
        Some((_, Some(maze))) => Ok(Options::playing(maze)),
        Some((name, None)) if !argument.exists() => {
            Err(SetupError::UnknownMaze(name.into()).into())
        }
        _ => files::read(argument, |bytes| Ok(file::snake_game(bytes)?)),
    }
}

#[derive(Debug, clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub game: PlayerArgs<Options>,
    /// The key of the snake's heading gives no burst of speed
    #[arg(long)]
    pub no_burst: bool,
    /// Watch the autopilot play
    #[arg(long)]
    pub autopilot: bool,
    /// Turn the music on, until you turn it off with m
    #[arg(long)]
    pub music: bool,
    #[command(flatten)]
    pub look: LookArgs,
}

impl PlayArgs {
    pub fn asks_for_game(&self) -> bool {
        self.game.0 != Given::default() || self.no_burst || self.autopilot
    }
}

#[derive(Debug, clap::Args)]
#[command(after_help = "Without --games it plays 100 games.")]
pub struct BotArgs {
    #[command(flatten)]
    pub rules: RuleArgs<Options>,
    #[command(flatten)]
    pub batch: BatchArgs,
    /// Print each game's start, foods and moves instead, as a line of JSON
    #[arg(long)]
    pub trace: bool,
}
