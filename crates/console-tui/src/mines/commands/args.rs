//! The options and subcommands.

use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};
use minefield_core::Pos;
use player_core::Dimensions;
use player_core::mines::{Board, Extra, First, Level, Setup};

use super::convert::ConvertArgs;
use super::input::ReadArgs;
use super::review::ReviewArgs;
use crate::cli::{BatchArgs, LookArgs, ReplayArgs, ScoresArgs, parse_count};
use crate::mines::plain;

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
    /// Print a board's size, 3BV, openings and islands, and a replay's result
    Info(InfoArgs),
    /// Print the chance of a mine in each hidden cell of a position
    Analyze(AnalyzeArgs),
    /// Let the bot play, and print its win rate
    Bot(BotArgs),
    /// Watch or check a replay: ours, or an AVF, RMV, EVF, MVF or RAWVF file
    Replay(ReplayArgs),
    /// Print the risk of each guess of a replay, and whether it was forced
    Review(ReviewArgs),
    /// Write a board or a replay in another format
    Convert(ConvertArgs),
    /// Print the best times
    Scores(ScoresArgs),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum LevelName {
    /// 9x9 with 10 mines
    Beginner,
    /// 16x16 with 40 mines
    Intermediate,
    /// 30x16 with 99 mines
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum FirstName {
    /// The first cell is safe
    Safe,
    /// Its neighbours are safe too
    Opening,
    /// From there, logic alone solves the board
    NoGuess,
}

#[derive(Debug, Default, PartialEq, Eq, clap::Args)]
pub struct BoardOptions {
    /// A standard board [default: beginner]
    #[arg(long, ignore_case = true, conflicts_with_all = ["size", "mines"])]
    level: Option<LevelName>,
    /// A custom board, up to 4096 a side
    #[arg(long, value_name = "WxH", requires = "mines")]
    size: Option<Dimensions>,
    /// The mines on a custom board
    #[arg(long, value_name = "N", requires = "size")]
    mines: Option<u32>,
    /// The same seed and start give the same board [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// What the first move is sure of [default: safe]
    #[arg(long, value_name = "RULE", ignore_case = true)]
    first: Option<FirstName>,
    /// Flagging a flag leaves a question mark
    #[arg(long)]
    question_marks: bool,
    /// An opening clears the wrong flags in it
    #[arg(long)]
    flood_clears_flags: bool,
    /// Flagging exactly the mines also wins
    #[arg(long)]
    flags_win: bool,
}

impl BoardOptions {
    pub fn setup(&self) -> anyhow::Result<Setup> {
        let board = match self.size.zip(self.mines) {
            Some((size, mines)) => Board::new(size, mines)?,
            None => match self.level {
                None | Some(LevelName::Beginner) => Level::Beginner.board(),
                Some(LevelName::Intermediate) => Level::Intermediate.board(),
                Some(LevelName::Expert) => Level::Expert.board(),
            },
        };
        let extras = [
            self.question_marks.then_some(Extra::QuestionMarks),
            self.flood_clears_flags.then_some(Extra::FloodClearsFlags),
            self.flags_win.then_some(Extra::FlagsWin),
        ];
        let mut setup = Setup::new(board).with_first(match self.first {
            None | Some(FirstName::Safe) => First::Safe,
            Some(FirstName::Opening) => First::Opening,
            Some(FirstName::NoGuess) => First::NoGuess,
        });
        setup.extras.extend(extras.into_iter().flatten());
        Ok(setup)
    }
}

#[derive(Debug, clap::Args)]
#[command(mut_arg("readings", |read| read.requires("board")))]
pub struct PlayArgs {
    #[command(flatten)]
    pub board_options: BoardOptions,
    /// Play this board: a text board, an MBF file, a replay, a game ID or a link
    #[arg(long, conflicts_with_all = ["level", "size", "mines", "seed", "first"])]
    pub board: Option<PathBuf>,
    #[command(flatten)]
    pub read: ReadArgs,
    /// Reveal this cell first, counting from 1
    #[arg(long, value_name = "ROW,COL", value_parser = plain::parse_cell)]
    pub start: Option<Pos>,
    /// Play line by line, with no escape codes
    #[arg(long)]
    pub plain: bool,
    /// Play line by line, and say what changed instead of printing the board
    #[arg(long)]
    pub screen_reader: bool,
    #[command(flatten)]
    pub look: LookArgs,
}

impl PlayArgs {
    pub fn asks_for_game(&self) -> bool {
        self.board_options != BoardOptions::default()
            || self.board.is_some()
            || self.start.is_some()
    }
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
    pub board_options: BoardOptions,
    /// The first cell revealed, counting from 1 [default: the centre]
    #[arg(long, value_name = "ROW,COL", value_parser = plain::parse_cell)]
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
    pub board_options: BoardOptions,
    #[command(flatten)]
    pub batch: BatchArgs,
    /// Show the bot playing
    #[arg(long, conflicts_with_all = ["json", "threads"])]
    pub watch: bool,
    #[command(flatten)]
    pub look: LookArgs,
}
