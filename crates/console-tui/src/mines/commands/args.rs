//! The options and subcommands.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand, ValueEnum, value_parser};
use minefield_core::{Pos, ReadOptions, Reading};
use player_core::mines::coach::{Date, Drill};
use player_core::mines::{Options, parse_cell};

use crate::cli::{
    BackupCommand, BatchArgs, LookArgs, PlayerArgs, ReplayArgs, RuleArgs, ScoresArgs, parse_count,
};

/// Minesweeper in the terminal. With no game option it opens on its menu.
#[derive(Debug, Parser)]
#[command(
    name = "mines",
    version,
    args_conflicts_with_subcommands = true,
    after_help = "Keys: arrows, WASD or hjkl move; Space or Enter reveals; f flags; p pauses; r is a new board;\n\
                  ? is help; q or Esc saves and quits. The mouse works too."
)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Print boards
    Generate(GenerateArgs),
    /// Print a board's size, 3BV, openings, islands and ZiNi, and a replay's result
    Info(InfoArgs),
    /// Print the chance of a mine in each hidden cell of a position
    Analyze(AnalyzeArgs),
    /// Let the bot play, and print its win rate
    Bot(BotArgs),
    /// Watch or check a replay: ours, or an AVF, RMV, EVF, MVF or RAWVF file
    Replay(ReplayArgs),
    /// Print the risk of each guess of a replay, and whether it was forced
    Review(ReviewArgs),
    /// Report on how you play: why you lose, where your time goes, and what would help
    Stats(StatsArgs),
    /// Practise the positions where you guessed needlessly or stalled, or learn the patterns
    Practice(PracticeArgs),
    /// Write a board or a replay in another format
    Convert(ConvertArgs),
    /// Print the best times
    Scores(ScoresArgs),
    #[command(flatten)]
    Backup(BackupCommand),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Debug, clap::Args)]
pub struct ReadArgs {
    /// Settle a text that can be read in two ways
    #[arg(long = "read", value_name = "HOW", value_delimiter = ',', ignore_case = true, value_parser = reading_parser())]
    readings: Vec<Reading>,
}

impl ReadArgs {
    pub fn options(&self) -> ReadOptions {
        let readings = self.readings.iter().copied();
        readings.fold(ReadOptions::new(), ReadOptions::with_reading)
    }
}

fn reading_parser() -> impl TypedValueParser<Value = Reading> {
    let value = |reading: &Reading| PossibleValue::new(reading.name()).help(reading.to_string());
    PossibleValuesParser::new(Reading::ALL.iter().map(value))
        .try_map(|name| Reading::from_name(&name).ok_or("no such reading"))
}

#[derive(Debug, clap::Args)]
#[command(mut_arg("readings", |read| read.requires("board")))]
pub struct PlayArgs {
    #[command(flatten)]
    pub game: PlayerArgs<Options>,
    #[command(flatten)]
    pub read: ReadArgs,
    /// Play line by line, with no escape codes
    #[arg(long)]
    pub plain: bool,
    /// Play line by line, and say what changed instead of printing the board
    #[arg(long)]
    pub screen_reader: bool,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum BoardFormat {
    /// A row a line: * a mine, . safe
    Text,
    /// Minesweeper X's binary file
    Mbf,
    /// A game ID of Simon Tatham's Mines
    Tatham,
    /// Spoilers, to play in Discord
    Discord,
}

#[derive(Debug, clap::Args)]
pub struct GenerateArgs {
    #[command(flatten)]
    pub rules: RuleArgs<Options>,
    /// The first cell revealed, counting from 1 [default: the centre]
    #[arg(long, value_name = "ROW,COL", value_parser = parse_cell)]
    pub start: Option<Pos>,
    /// How many boards; board i uses seed + i
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parse_count)]
    pub count: u64,
    /// How to write them
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: BoardFormat,
}

#[derive(Debug, clap::Args)]
pub struct InfoArgs {
    /// A text board, an MBF file, a replay, a game ID, a link, or - for standard input
    pub board: PathBuf,
    #[command(flatten)]
    pub read: ReadArgs,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub struct AnalyzeArgs {
    /// A file of rows (0-8 revealed, H or . hidden, F flagged; or another notation), a link, or - for standard input
    pub position: PathBuf,
    #[command(flatten)]
    pub read: ReadArgs,
    /// The number of mines, where the file does not give it
    #[arg(long, value_name = "N")]
    pub mines: Option<u32>,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
#[command(after_help = "Without --games it plays 1000 games, or with --watch until you quit.")]
pub struct BotArgs {
    #[command(flatten)]
    pub rules: RuleArgs<Options>,
    #[command(flatten)]
    pub batch: BatchArgs,
    /// Show the bot playing
    #[arg(long, conflicts_with_all = ["json", "threads"])]
    pub watch: bool,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Debug, clap::Args)]
pub struct ConvertArgs {
    /// A board, a replay, a game ID, a link, or - for standard input
    pub file: PathBuf,
    /// What to write
    #[arg(long, ignore_case = true)]
    pub format: Target,
    #[command(flatten)]
    pub read: ReadArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Target {
    /// The board, a row a line: * a mine, . safe
    Text,
    /// The board as Minesweeper X's binary file
    Mbf,
    /// The board as a game ID of Simon Tatham's Mines
    Tatham,
    /// The board as spoilers, to play in Discord
    Discord,
    /// The game as a replay file of this program
    Replay,
    /// The game as RAWVF, which other programs can show
    Rawvf,
}

#[derive(Debug, clap::Args)]
pub struct ReviewArgs {
    /// One of our replays, an AVF, RMV, EVF, MVF or RAWVF file, or - for standard input
    pub replay: PathBuf,
    /// List the safe moves too
    #[arg(long, conflicts_with = "json")]
    pub all: bool,
    /// Print one line of JSON, with every move
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub struct StatsArgs {
    /// Replays, folders, zips or EVFS files [default: your history]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Leave out the games before this day, such as 2024-03-09
    #[arg(long, value_name = "DATE")]
    pub since: Option<Date>,
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Print one line of JSON, with every game
    #[arg(long)]
    pub json: bool,
    /// Print a row for each game, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

#[derive(Debug, clap::Args)]
pub struct PracticeArgs {
    /// Replays, folders, zips or EVFS files [default: your latest games, or else a course]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// How many puzzles, at most
    #[arg(long, value_name = "N", default_value_t = Drill::USUAL_COUNT, value_parser = value_parser!(u16).range(1..=1000))]
    pub count: u16,
    /// The same seed and games give the same puzzles [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Print the puzzles as one line of JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub look: LookArgs,
}
