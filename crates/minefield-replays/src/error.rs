//! What can go wrong.

use core::fmt;
use core::time::Duration;

use minefield_core::{LayoutError, MAX_FILE_BYTES, Status};

use crate::Format;

/// Twenty minutes of play make about 60,000 events.
pub(crate) const MAX_EVENTS: usize = 4_000_000;

/// Why a file could not be read. It displays as one line that names the format and the cause.
///
/// ```
/// use minefield_replays::{Format, Replay};
///
/// let error = Replay::from_bytes(b"*rmv\0\x02").unwrap_err();
/// assert_eq!(error.format(), Some(Format::Rmv));
/// assert_eq!(error.to_string(), "cannot read this RMV replay: it is cut short");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) format: Option<Format>,
    pub(crate) kind: ReadErrorKind,
}

impl ReadError {
    /// The file's format, or `None` if it is in none of them.
    #[must_use]
    pub const fn format(&self) -> Option<Format> {
        self.format
    }

    /// The cause.
    #[must_use]
    pub const fn kind(&self) -> &ReadErrorKind {
        &self.kind
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.format {
            Some(format) => write!(f, "cannot read this {format} replay: {}", self.kind),
            None => self.kind.fmt(f),
        }
    }
}

impl core::error::Error for ReadError {}

/// The cause of a [`ReadError`]. The wording of its texts may change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The file is in none of the formats.
    #[error(
        "this is no AVF, RMV, EVF, MVF or RAWVF replay (text must be UTF-8, or UTF-16 with a byte-order mark)"
    )]
    UnknownFormat,
    /// The file is over [`MAX_FILE_BYTES`], or has more mouse events than any real game.
    #[error("it is over the limit of {} MiB or {MAX_EVENTS} mouse events", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// The file ends too soon.
    #[error("it is cut short")]
    CutShort,
    /// The file is of a version that this release does not know.
    #[error("its version is unknown")]
    UnknownVersion,
    /// The game was played with this feature, which the engine does not have.
    #[error("it was played with {0}, which the classic rules do not have")]
    OtherRules(&'static str),
    /// The board is impossible.
    #[error(transparent)]
    Board(#[from] LayoutError),
    /// This part of the file is missing or makes no sense.
    #[error("its {0} is missing or damaged")]
    Damaged(&'static str),
    /// An event of a binary format makes no sense.
    #[error("the event at byte {offset} is damaged")]
    #[non_exhaustive]
    Event {
        /// Where the event begins, from 0.
        offset: usize,
    },
    /// A line of a text format makes no sense.
    #[error("line {line} should be {expected}")]
    #[non_exhaustive]
    Line {
        /// The line's number, from 1.
        line: usize,
        /// What belongs there.
        expected: &'static str,
    },
}

/// Why a game could not be written as RAWVF.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The mines were never laid.
    #[error("the game has no mines yet, as no cell was revealed")]
    NoMines,
    /// The file would be too large to read back.
    #[error("the game is too large for a RAWVF file of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
}

/// How a file's [`Header`](crate::Header) differs from the game that its mouse input gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// One is a win and the other is not.
    #[error("the file states {}, but its clicks give {}", stated_result(*found), result(*found))]
    #[non_exhaustive]
    Result {
        /// What the input gives.
        found: Status,
    },
    /// The times are more than 10 ms apart.
    #[error("the file states a time of {} s, but its clicks give {} s", Seconds::of(*stated), Seconds::of(*found))]
    #[non_exhaustive]
    Time {
        /// What the file states.
        stated: Duration,
        /// What its input gives.
        found: Duration,
    },
    /// The board's 3BV differs.
    #[error("the file states a 3BV of {stated}, but its board has {found}")]
    #[non_exhaustive]
    Bbbv {
        /// What the file states.
        stated: u32,
        /// What its board has.
        found: u32,
    },
    /// The solved 3BV differs.
    #[error("the file states a solved 3BV of {stated}, but its clicks give {found}")]
    #[non_exhaustive]
    SolvedBbbv {
        /// What the file states.
        stated: u32,
        /// What its input gives.
        found: u32,
    },
}

fn stated_result(found: Status) -> &'static str {
    match found {
        Status::Won => "that the game was not won",
        _ => "a win",
    }
}

fn result(status: Status) -> &'static str {
    match status {
        Status::Won => "a win",
        Status::Lost => "a loss",
        Status::Ready | Status::Playing => "an unfinished game",
    }
}

/// Milliseconds, shown as seconds with three decimals.
pub(crate) struct Seconds(pub(crate) i64);

impl Seconds {
    pub(crate) fn of(time: Duration) -> Self {
        Self(i64::try_from(time.as_millis()).unwrap_or(i64::MAX))
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, millis) = (if self.0 < 0 { "-" } else { "" }, self.0.unsigned_abs());
        write!(f, "{sign}{}.{:03}", millis / 1000, millis % 1000)
    }
}
