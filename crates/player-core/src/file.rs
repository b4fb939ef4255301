//! Tells what a file or a pasted text is, by its content, and reads it.
//!
//! Each function reads what its caller has a use for, and names anything else.
//!
//! ```
//! use minefield_core::ReadOptions;
//! use player_core::file;
//!
//! assert_eq!(file::board(b"*..\n..*\n", ReadOptions::new())?.0.mine_count(), 2);
//! let error = file::maze(b"#mines?level=expert").unwrap_err();
//! assert_eq!(error.to_string(), "this is a link to Minesweeper, not a maze");
//! # Ok::<(), file::OpenError>(())
//! ```

use core::fmt;
use core::sync::atomic::AtomicBool;

use encoding_rs::UTF_8;
use minefield_core::solver::Position;
use minefield_core::{Layout, ParseError, ParseErrorKind, ReadOptions, Reading};
use serde::{Deserialize, Serialize};
use snake_core::Maze;

use crate::mines::{self, Format, Replay, ReplayError};
use crate::prelude::*;
use crate::snake::{self, Snake, arena};
use crate::store::{FileError, decode_replay, stated_format};
use crate::{Dimensions, Link, LinkError, text};

/// What a file can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// Where the mines are.
    Board,
    /// What a player sees of a board.
    Position,
    /// A game of Minesweeper, ours or another program's.
    MinesReplay,
    /// A link to a game of Minesweeper.
    MinesLink,
    /// Walls for Snake.
    Maze,
    /// A game of Snake.
    SnakeReplay,
    /// A game of several snakes: a match, a recording of an arena, or a log of Battlesnake.
    ArenaReplay,
    /// A link to a game of Snake.
    SnakeLink,
    /// A file of the store that is no replay, such as the settings.
    Stored,
    /// A [`Backup`](crate::Backup).
    Backup,
    /// A zip archive.
    Zip,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Board => "a board",
            Self::Position => "a position",
            Self::MinesReplay => "a replay of Minesweeper",
            Self::MinesLink => "a link to Minesweeper",
            Self::Maze => "a maze",
            Self::SnakeReplay => "a replay of Snake",
            Self::ArenaReplay => "a replay of several snakes",
            Self::SnakeLink => "a link to Snake",
            Self::Stored => "a file of settings, records or saves",
            Self::Backup => "a backup",
            Self::Zip => "a zip archive",
        })
    }
}

/// A file that has been read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Opened {
    /// A board.
    Board(Layout),
    /// A position.
    Position(Position),
    /// A game of Minesweeper.
    MinesReplay(Replay),
    /// A maze.
    Maze(Maze),
    /// A game of Snake. Its moves are not yet checked against its result.
    SnakeReplay(snake_core::Recording),
    /// One or more rounds of several snakes. A log is not yet checked against the rules.
    ArenaReplay(Vec<arena::Replay>),
    /// A link to either game.
    Link(Link),
}

impl From<snake::Recording> for Opened {
    fn from(recording: snake::Recording) -> Self {
        match recording {
            snake::Recording::Solo(recording) => Self::SnakeReplay(recording),
            snake::Recording::Match(rounds) => {
                Self::ArenaReplay(rounds.iter().map(|round| round.replay()).collect())
            }
        }
    }
}

/// Why a file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// It is of the first kind, and the second was wanted.
    #[error("this is {0}, not {1}")]
    Other(Kind, Kind),
    /// It has no bytes.
    #[error("the file is empty")]
    Empty,
    /// It is of a kind that cannot be played or watched.
    #[error("this is {0}, which cannot be played or watched")]
    Unplayable(Kind),
    /// It is nothing of ours.
    #[error(
        "this is no board, position, maze, link or replay (ours, AVF, RMV, EVF, MVF or RAWVF); \
        text must be UTF-8, or UTF-16 with a byte-order mark"
    )]
    Unknown,
    /// It is a link that leaves the mines to the first move.
    #[error("this link holds no board: it would need a seed and a start")]
    NoBoard,
    /// It can be read in several ways, or in none.
    #[error("{}", .0.causes.join(" "))]
    Unclear(Doubt),
    /// It is a faulty board or position.
    #[error(transparent)]
    Grid(#[from] ParseError),
    /// It is a faulty maze.
    #[error(transparent)]
    Maze(#[from] snake_core::ParseError),
    /// It is a faulty replay of Minesweeper.
    #[error(transparent)]
    Replay(#[from] ReplayError),
    /// It is a faulty replay of Snake.
    #[error(transparent)]
    Stored(#[from] FileError),
    /// It is a faulty recording or log of several snakes.
    #[error(transparent)]
    Arena(#[from] snake_arena::battlesnake::ReadError),
    /// It is a faulty link.
    #[error(transparent)]
    Link(#[from] LinkError),
}

/// What [`any`] needs to know of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// What is unclear, as sentences.
    pub causes: Vec<String>,
    /// The kinds that the text could be read as.
    pub kinds: Vec<Kind>,
    /// The readings of which any one may settle it.
    pub readings: Vec<Reading>,
}

/// The kind of a file that says what it is. Boards, positions and mazes do not.
fn stated_kind(bytes: &[u8]) -> Option<Kind> {
    if Format::detect(bytes).is_some() {
        return Some(Kind::MinesReplay);
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return Some(Kind::Zip);
    }
    let (text, ..) = UTF_8.decode(bytes);
    match stated_format(&text) {
        Some("mines-replay") => Some(Kind::MinesReplay),
        Some("snake-replay") => Some(Kind::SnakeReplay),
        Some("minesnake-backup") => Some(Kind::Backup),
        Some(format) if format.starts_with("mines-") || format.starts_with("snake-") => {
            Some(Kind::Stored)
        }
        _ if arena::Replay::is_json(&text) => Some(Kind::ArenaReplay),
        _ => Link::find(&text).map(|_| match text.contains("#mines?") {
            true => Kind::MinesLink,
            false => Kind::SnakeLink,
        }),
    }
}

fn link(bytes: &[u8]) -> Result<Option<Link>, LinkError> {
    Link::find(&UTF_8.decode(bytes).0).transpose()
}

/// Whether a reader found nothing that looks like a grid, as against a grid with a fault.
fn has_no_grid(error: &ParseError) -> bool {
    matches!(
        error.kind(),
        ParseErrorKind::NotText | ParseErrorKind::NoRows | ParseErrorKind::UnknownFormat
    )
}

/// Says what a file is instead of the `wanted` kind.
fn instead_of(wanted: Kind, bytes: &[u8]) -> OpenError {
    let unstated = || match any(bytes, None, ReadOptions::new()) {
        Ok(Opened::Board(_)) => Some(Kind::Board),
        Ok(Opened::Position(_)) => Some(Kind::Position),
        Ok(Opened::Maze(_)) => Some(Kind::Maze),
        Err(OpenError::Unclear(doubt)) => doubt.kinds.first().copied(),
        _ => None,
    };
    match stated_kind(bytes).or_else(unstated) {
        Some(found) => OpenError::Other(found, wanted),
        None if bytes.is_empty() => OpenError::Empty,
        None => OpenError::Unknown,
    }
}

/// A game of Minesweeper to play: a board, a replay's board, or a link with its rules.
///
/// # Errors
/// If the file is none of those, or is faulty.
pub fn mines_game(bytes: &[u8], options: ReadOptions) -> Result<mines::Options, OpenError> {
    match link(bytes)? {
        Some(Link::Mines(game)) => Ok(game),
        _ => Ok(mines::Options::playing(board(bytes, options)?.0)),
    }
}

/// The mines of a board, a link or a replay, with the replay if it is one.
///
/// # Errors
/// If the file is none of those, or is faulty.
pub fn board(bytes: &[u8], options: ReadOptions) -> Result<(Layout, Option<Replay>), OpenError> {
    match stated_kind(bytes) {
        Some(Kind::MinesReplay) => {
            let replay = Replay::from_bytes(bytes)?;
            Ok((replay.layout()?.clone(), Some(replay)))
        }
        Some(Kind::MinesLink) => {
            let Some(Link::Mines(game)) = link(bytes)? else {
                return Err(OpenError::NoBoard);
            };
            let start = game.start(Dimensions::MAX_SIDE, &AtomicBool::new(false));
            let layout = start.map_err(LinkError::from)?.layout;
            Ok((layout.ok_or(OpenError::NoBoard)?, None))
        }
        Some(other) => Err(OpenError::Other(other, Kind::Board)),
        None => match Layout::from_bytes_with(bytes, options) {
            Ok(layout) => Ok((layout, None)),
            Err(error) if has_no_grid(&error) => Err(instead_of(Kind::Board, bytes)),
            Err(error) => Err(error.into()),
        },
    }
}

/// A position. A link gives its board as it looks once its start is revealed.
///
/// # Errors
/// If the file is neither, or is faulty.
pub fn position(bytes: &[u8], options: ReadOptions) -> Result<Position, OpenError> {
    match stated_kind(bytes) {
        Some(Kind::MinesLink) => {
            let text = board(bytes, options)?.0.to_string();
            Ok(Position::from_bytes_with(text.as_bytes(), options)?)
        }
        Some(other) => Err(OpenError::Other(other, Kind::Position)),
        None => {
            Position::from_bytes_with(bytes, options).map_err(|error| match has_no_grid(&error) {
                true => instead_of(Kind::Position, bytes),
                false => error.into(),
            })
        }
    }
}

/// A replay of Minesweeper.
///
/// # Errors
/// If the file is none, or is faulty.
pub fn mines_replay(bytes: &[u8]) -> Result<Replay, OpenError> {
    match stated_kind(bytes) {
        Some(Kind::MinesReplay) => Ok(Replay::from_bytes(bytes)?),
        _ => Err(instead_of(Kind::MinesReplay, bytes)),
    }
}

/// A game of Snake to play: a maze, or a link with its rules.
///
/// # Errors
/// If the file is neither, or is faulty.
pub fn snake_game(bytes: &[u8]) -> Result<snake::Options, OpenError> {
    match link(bytes)? {
        Some(Link::Snake(game)) => Ok(game),
        _ => Ok(snake::Options::playing(maze(bytes)?)),
    }
}

/// A maze.
///
/// # Errors
/// If the file is none, or is faulty.
pub fn maze(bytes: &[u8]) -> Result<Maze, OpenError> {
    match stated_kind(bytes) {
        Some(other) => Err(OpenError::Other(other, Kind::Maze)),
        None => Ok(Maze::from_bytes(bytes)?),
    }
}

/// A replay of one snake. Its moves are not yet checked against its result.
///
/// # Errors
/// If the file is none, or is faulty.
pub fn snake_replay(bytes: &[u8]) -> Result<snake_core::Recording, OpenError> {
    match any_snake_replay(bytes)? {
        Opened::SnakeReplay(recording) => Ok(recording),
        _ => Err(OpenError::Other(Kind::ArenaReplay, Kind::SnakeReplay)),
    }
}

/// An [`Opened::SnakeReplay`] or an [`Opened::ArenaReplay`].
///
/// # Errors
/// If the file is neither, or is faulty.
pub fn any_snake_replay(bytes: &[u8]) -> Result<Opened, OpenError> {
    match stated_kind(bytes) {
        Some(Kind::SnakeReplay) => Ok(decode_replay::<Snake>(bytes)?.into()),
        Some(Kind::ArenaReplay) => {
            let replay = arena::Replay::from_json(&UTF_8.decode(bytes).0)?;
            Ok(Opened::ArenaReplay([replay].into()))
        }
        _ => Err(instead_of(Kind::SnakeReplay, bytes)),
    }
}

/// Whatever the file is. `chosen` and `options` are the player's answers to an earlier [`Doubt`].
///
/// # Errors
/// If the file is faulty, unclear, or nothing of ours.
pub fn any(bytes: &[u8], chosen: Option<Kind>, options: ReadOptions) -> Result<Opened, OpenError> {
    match stated_kind(bytes) {
        Some(Kind::MinesReplay) => return Ok(Opened::MinesReplay(Replay::from_bytes(bytes)?)),
        Some(Kind::SnakeReplay | Kind::ArenaReplay) => return any_snake_replay(bytes),
        Some(Kind::MinesLink | Kind::SnakeLink) => {
            return link(bytes)?.map(Opened::Link).ok_or(OpenError::Unknown);
        }
        Some(other) => return Err(OpenError::Unplayable(other)),
        None => {}
    }
    match Maze::from_bytes(bytes) {
        Ok(maze) => Ok(Opened::Maze(maze)),
        Err(error) if is_in_a_map(&error) => Err(error.into()),
        Err(_) => grid(bytes, chosen, options),
    }
}

fn is_in_a_map(error: &snake_core::ParseError) -> bool {
    use snake_core::ParseErrorKind::{FileTooLarge, NoMap};
    !matches!(error.kind(), FileTooLarge | NoMap)
}

/// A board or a position. A text that is both, or neither, goes back to the player as a doubt.
fn grid(bytes: &[u8], chosen: Option<Kind>, options: ReadOptions) -> Result<Opened, OpenError> {
    let doubt = |causes: Vec<String>, kinds: &[Kind], readings: &[Reading]| {
        Err(OpenError::Unclear(Doubt {
            causes,
            kinds: kinds.to_vec(),
            readings: readings.to_vec(),
        }))
    };
    let as_a = |kind: Kind, error: &ParseError| text::sentence(format!("as {kind}: {error}"));
    let ask_for_total = "If this is a position, give its number of mines.".to_owned();
    let board = Layout::from_bytes_with(bytes, options);
    match (chosen, board, Position::from_bytes_with(bytes, options)) {
        // A board with a start also reads as the position after it, which is no second meaning.
        (None, Ok(layout), Ok(_)) if layout.start().is_none() => {
            let cause = "This can be read as a board, and as a position.".to_owned();
            doubt([cause].into(), &[Kind::Board, Kind::Position], &[])
        }
        (None, Ok(layout), Err(_)) if layout.mine_count() == 0 => {
            let cause = "As a board this has no mines.".to_owned();
            doubt([cause, ask_for_total].into(), &[Kind::Board], &[])
        }
        (None | Some(Kind::Board), Ok(layout), _) => Ok(Opened::Board(layout)),
        (None | Some(Kind::Position), _, Ok(position)) => Ok(Opened::Position(position)),
        (_, Err(board), Err(position)) if has_no_grid(&board) && has_no_grid(&position) => {
            Err(OpenError::Unknown)
        }
        (_, Err(board), Err(position)) => {
            let causes = match position.kind() {
                ParseErrorKind::MissingMineCount => {
                    [ask_for_total, as_a(Kind::Board, &board)].into()
                }
                _ if board == position => [text::sentence(&board)].into(),
                _ => [as_a(Kind::Board, &board), as_a(Kind::Position, &position)].into(),
            };
            let is_open =
                |it: &Reading| board.readings().contains(it) || position.readings().contains(it);
            let readings = Vec::from_iter(Reading::ALL.iter().copied().filter(is_open));
            doubt(causes, &[], &readings)
        }
        (_, Err(error), _) | (.., Err(error)) => {
            doubt([text::sentence(&error)].into(), &[], error.readings())
        }
        _ => Err(OpenError::Unknown),
    }
}
