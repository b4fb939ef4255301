//! Why a file cannot be read or written.

use alloc::{format, string::String, string::ToString};
use core::fmt;

use super::Reading;
use super::symbol::Subject;
use crate::Config;

pub(super) type Result<T, E = ParseError> = core::result::Result<T, E>;

/// The largest file that a parser accepts: 64 MiB. Read no more than one byte beyond it.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// Why a board or a position cannot be read. It displays as "line N: cause".
///
/// ```
/// use minefield_core::Layout;
///
/// let error = "..*\n..\n".parse::<Layout>().unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// assert_eq!(error.to_string(), "line 2: the row is 2 wide, but the first is 3; make them equal");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    line: Option<usize>,
    kind: ParseErrorKind,
}

impl ParseError {
    /// The line at fault, from 1, if the cause lies in one.
    #[must_use]
    pub const fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cause.
    #[must_use]
    pub const fn kind(&self) -> &ParseErrorKind {
        &self.kind
    }

    /// The readings of which any one would settle this error, for
    /// [`ReadOptions::with_reading`](crate::ReadOptions::with_reading). Most errors have none.
    #[must_use]
    pub const fn readings(&self) -> &[Reading] {
        match &self.kind {
            ParseErrorKind::Ambiguous { readings } => readings,
            ParseErrorKind::UnclearEdges => &[Reading::SpaceIsCell],
            _ => &[],
        }
    }

    /// This error in a line. Line 0 is none.
    pub(super) fn at(self, line: usize) -> Self {
        let line = Some(line).filter(|&line| line > 0);
        Self { line, ..self }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.kind.fmt(f)
    }
}

impl core::error::Error for ParseError {}

/// The cause of a [`ParseError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// There are more than [`MAX_FILE_BYTES`] bytes.
    #[error("the file is larger than {} MiB", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    /// A position was asked for, and the file is an MBF board.
    #[error("this is a board in MBF, and a position is text")]
    NotText,
    /// The bytes are in none of the formats, as a picture, an archive or prose is.
    #[error("this is no board or position (text must be UTF-8, or UTF-16 with a byte-order mark)")]
    UnknownFormat,
    /// There is no row of cells.
    #[error("there is no row of cells")]
    NoRows,
    /// More follows a whole board, position or game ID.
    #[error("a second board seems to start here; a file holds one, with nothing between its rows")]
    SeveralBoards,
    /// A position has no first line, and the caller gave no number of mines.
    #[error("the number of mines is missing; a first line WIDTHxHEIGHTxMINES gives it")]
    MissingMineCount,
    /// The text can be read in two ways.
    #[error(
        "this can be read in two ways: {} ({}), or {} ({})",
        readings[0], readings[0].name(), readings[1], readings[1].name()
    )]
    #[non_exhaustive]
    Ambiguous {
        /// The two ways.
        readings: [Reading; 2],
    },
    /// Blanks seem to be cells, but the size is in doubt, as when an editor has trimmed the rows.
    #[error("blanks seem to be empty cells (space-cell), but it is unclear where the rows end")]
    UnclearEdges,
    /// The file is in a known format, and has this fault. The wording may change.
    #[error("{0}")]
    Invalid(String),
}

impl ParseErrorKind {
    pub(super) fn at(self, line: usize) -> ParseError {
        ParseError::from(self).at(line)
    }

    pub(super) const fn ambiguous(reading: Reading) -> Self {
        let readings = [reading, reading.opposite()];
        Self::Ambiguous { readings }
    }
}

impl From<ParseErrorKind> for ParseError {
    fn from(kind: ParseErrorKind) -> Self {
        Self { line: None, kind }
    }
}

pub(super) fn invalid(cause: impl fmt::Display) -> ParseError {
    ParseErrorKind::Invalid(cause.to_string()).into()
}

pub(super) fn no_cell(found: String, subject: Subject) -> ParseError {
    let cells = match subject {
        Subject::Board => "* for a mine, or . or 0 to 8 for none",
        Subject::Position => "0 to 8, H or . if hidden, F for a flag, or ?",
    };
    let found = found.escape_debug().to_string();
    invalid(format!(
        "'{found:.20}' is no cell here; a cell is {cells}, and a note needs a line of its own, after #"
    ))
}

pub(super) fn side_too_long() -> ParseError {
    let max = Config::MAX_SIDE;
    invalid(format!(
        "a board has at most {max} rows and as many columns"
    ))
}

/// Compares the number of mines that a file states with another, which `source` introduces.
pub(super) fn check_count(stated: Option<u32>, other: Option<u32>, source: &str) -> Result<()> {
    let Some((stated, other)) = stated.zip(other).filter(|(a, b)| a != b) else {
        return Ok(());
    };
    let cause = format!("the number of mines is stated as {stated}, but {source} {other}");
    Err(invalid(cause))
}

/// A board that a format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The board is too wide or too high.
    #[error("the format holds sides of at most {max}, and the board is {width}x{height}")]
    #[non_exhaustive]
    SideTooLong {
        /// The board's width.
        width: u16,
        /// The board's height.
        height: u16,
        /// The longest side that the format holds.
        max: u16,
    },
    /// The board is too small.
    #[error("the format needs at least {min} cells, and the board has {cells}")]
    #[non_exhaustive]
    TooFewCells {
        /// The board's cells.
        cells: u32,
        /// The fewest cells that the format holds.
        min: u32,
    },
}

impl WriteError {
    pub(super) const fn check_sides(config: &Config, max: u16) -> Result<(), Self> {
        let (width, height) = (config.width(), config.height());
        if width > max || height > max {
            return Err(Self::SideTooLong { width, height, max });
        }
        Ok(())
    }
}
