//! Why a text is no maze.

use core::fmt;

use crate::geometry::{MAX_SIDE, MIN_SIDE};

/// The largest file that a parser accepts: 64 MiB. Read no more than one byte beyond it.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// Why a text is not a maze. It displays as "line N: cause".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseError {
    line: Option<usize>,
    kind: ParseErrorKind,
}

impl ParseError {
    /// The line at fault, from 1; `None` if it is the file as a whole.
    #[must_use]
    pub const fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cause.
    #[must_use]
    pub const fn kind(&self) -> &ParseErrorKind {
        &self.kind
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

/// The cause of a [`ParseError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The file is larger than [`MAX_FILE_BYTES`].
    #[error("the file is larger than {} MiB", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    /// There is no line `start` and no grid of walls: the file is no maze at all.
    #[error(
        "there is no map: draw one in a ring of `#`, as UTF-8 or as UTF-16 with a byte-order mark"
    )]
    NoMap,
    /// The map has no line `end`.
    #[error("the map that starts here has no line `end`; is the file cut short?")]
    NoEnd,
    /// There is a second line `start`, or a row apart from the map.
    #[error("a second map seems to start here; a file holds one, with nothing between its rows")]
    SecondMap,
    /// The map has no rows.
    #[error("the map's first row sets its width, so it cannot be blank")]
    NoFirstRow,
    /// A map with no line `start` lacks a wall in a corner.
    #[error(
        "a map with no line `start` needs a ring of `#` round it, which is no part of the field"
    )]
    NoRing,
    /// A row holds something that is no cell.
    #[error("'{}' is no cell; a cell is `#` for a wall, `@` for the head, or a space or a dot", found.escape_debug())]
    #[non_exhaustive]
    StrayCharacter {
        /// The character.
        found: char,
    },
    /// A row is longer than the first, or the first is unlike the rest.
    #[error("the row is {found} wide, but the map is {expected}; make them equal")]
    #[non_exhaustive]
    RaggedRow {
        /// The width of the other rows.
        expected: usize,
        /// The width of this row.
        found: usize,
    },
    /// A side is too short or too long.
    #[error(
        "inside its outer ring the map is {width}x{height}; each side must be from {min} to {max}",
        min = MIN_SIDE,
        max = MAX_SIDE
    )]
    #[non_exhaustive]
    Size {
        /// The columns inside the ring.
        width: usize,
        /// The rows inside the ring.
        height: usize,
    },
    /// The `@` is on or beyond the outer ring.
    #[error("the head `@` must be inside the map's outer ring")]
    HeadOutside,
    /// There is more than one `@`.
    #[error("a second head `@`: a map has one")]
    SecondHead,
    /// Every cell is a wall.
    #[error("the map that starts here has only walls")]
    OnlyWalls,
}

impl ParseErrorKind {
    pub(super) const fn at(self, line: usize) -> ParseError {
        ParseError {
            line: Some(line),
            kind: self,
        }
    }

    pub(super) const fn in_file(self) -> ParseError {
        ParseError {
            line: None,
            kind: self,
        }
    }
}
