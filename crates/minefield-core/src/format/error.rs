//! Why a file cannot be read or written.

use core::fmt;

use super::{MAX_FILE_BYTES, Reading};
use crate::solver::PositionError;
use crate::{Config, LayoutError, Pos};

/// Why a board or a position cannot be read. It displays as "line N: cause".
///
/// ```
/// use minefield_core::Layout;
///
/// let error = "..*\n..\n".parse::<Layout>().unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// assert_eq!(error.to_string(), "line 2: the row is 2 wide, but the first is 3");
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

    pub(super) fn is_without_grid(&self) -> bool {
        self.kind == ParseErrorKind::NoRows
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
    /// The bytes are neither UTF-8 nor UTF-16 text.
    #[error("the file is not text in UTF-8, or in UTF-16 with a byte-order mark")]
    NotText,
    /// The bytes are in none of the formats, as a picture, an archive or prose is.
    #[error("this is no board or position (text must be UTF-8, or UTF-16 with a byte-order mark)")]
    UnknownFormat,
    /// There is no row of cells.
    #[error("there is no row of cells")]
    NoRows,
    /// A row holds something that is no cell.
    #[error("'{}' at character {place} is no cell; a cell is {expected}", found.escape_debug())]
    #[non_exhaustive]
    StrayCharacter {
        /// The character.
        found: char,
        /// Its place in the line, from 1.
        place: usize,
        /// The characters that the format allows, in words.
        expected: &'static str,
    },
    /// A row is not as long as the first.
    #[error("the row is {found} wide, but the first is {expected}")]
    #[non_exhaustive]
    RaggedRow {
        /// The cells of the first row.
        expected: usize,
        /// The cells of this row.
        found: usize,
    },
    /// More follows a whole board, position or game ID.
    #[error(
        "a second board seems to start here; a file holds one, with no empty line between its rows"
    )]
    SeveralBoards,
    /// A side is above [`Config::MAX_SIDE`].
    #[error("a board has at most {} rows and as many columns", Config::MAX_SIDE)]
    SideTooLong,
    /// A `# start` comment names no cell.
    #[error("the start must be written \"# start ROW,COL\", counting from 1")]
    BadStart,
    /// The size, the mines or the start make no board.
    #[error(transparent)]
    Layout(LayoutError),
    /// The size or the number of mines makes no position.
    #[error(transparent)]
    Position(PositionError),
    /// A position has no first line, and the caller gave no number of mines.
    #[error("the number of mines is missing; a first line WIDTHxHEIGHTxMINES gives it")]
    MissingMineCount,
    /// A position's first line has more mines than any board can hold.
    #[error("the number of mines is larger than any board")]
    MineCountTooLarge,
    /// The text and the caller give different numbers of mines.
    #[error("the number of mines is stated as {stated}, but was given as {given}")]
    #[non_exhaustive]
    MineCountMismatch {
        /// The number in the file.
        stated: u32,
        /// The caller's number.
        given: u32,
    },
    /// The rows do not have the size that the first line states.
    #[error(
        "the size is stated as {stated_width}x{stated_height}, but the rows make {width}x{height}"
    )]
    #[non_exhaustive]
    SizeMismatch {
        /// The width in the first line.
        stated_width: u16,
        /// The height in the first line.
        stated_height: u16,
        /// The cells of each row.
        width: u16,
        /// The number of rows.
        height: u16,
    },
    /// The bytes are no text, and do not have the length that an MBF header asks for.
    #[error("the file is no text, and as MBF it would have {expected} bytes, not {found}")]
    #[non_exhaustive]
    MbfLength {
        /// The length that the header gives, or the header's own if it is cut.
        expected: usize,
        /// The file's length.
        found: usize,
    },
    /// A game ID is malformed.
    #[error("a game ID must be WIDTHxHEIGHT:X,Y,m followed by hexadecimal digits")]
    BadGameId,
    /// A game ID has too few or too many digits for its size.
    #[error("the game ID has {found} hexadecimal digits, but its size needs {expected}")]
    #[non_exhaustive]
    GameIdLength {
        /// One for every four cells.
        expected: usize,
        /// The digits in the ID.
        found: usize,
    },
    /// A game ID holds only a seed of Tatham's generator.
    #[error(
        "this game ID holds a seed and no mines; reveal a cell in Tatham's Mines, then copy the ID under Game, Specific"
    )]
    GameIdWithoutMines,
    /// A game ID is masked, and the `tatham` feature is off.
    #[error("reading a masked game ID needs the feature `tatham` of minefield-core")]
    GameIdUnsupported,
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
    /// A row of comma-separated cells lacks one.
    #[error("the row has an empty field where a cell should be")]
    EmptyField,
    /// The columns are numbered, and the rows have another width.
    #[error("the row does not have a cell for each column number above it")]
    ColumnLabels,
    /// A JSON array of rows is cut short, or holds something else.
    #[error("the array needs another row or its closing bracket here; is the file cut short?")]
    BadArray,
    /// A board in another notation than ours has a number that its mines do not give.
    #[error("the cell at {pos} does not match the mines round it; a board shows every mine")]
    #[non_exhaustive]
    WrongNumber {
        /// The cell.
        pos: Pos,
    },
    /// A board does not have the number of mines that its text or the caller states.
    #[error("the number of mines is stated as {stated}, but the board has {found}")]
    #[non_exhaustive]
    WrongMineCount {
        /// The stated number.
        stated: u32,
        /// The mines on the board.
        found: u32,
    },
    /// A link holds no game ID, no parameter `board`, and not both `b` and `m`.
    #[error("the link holds no board; it needs #GAME-ID, board=BOARD or b=SIZE&m=MINES")]
    LinkWithoutBoard,
    /// A link's parameters `b` and `m` are malformed.
    #[error("the link needs a size after b=, and a digit 0-9 or a-v for every five cells after m=")]
    BadLink,
    /// A save file of Tatham's puzzles is cut short, or is of another puzzle.
    #[error("the save file holds no game of Mines")]
    BadSaveFile,
    /// Pairs of hexadecimal digits do not have the length that their MBF header asks for.
    #[error("as MBF in hexadecimal this would have {expected} bytes, not {found}")]
    #[non_exhaustive]
    HexLength {
        /// The length that the header gives.
        expected: usize,
        /// The number of pairs.
        found: usize,
    },
    /// A position was asked for, and the text is a game ID or a link with no start.
    #[error("this is a board with no start, so there is no position to see")]
    BoardWithoutStart,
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

    pub(super) const fn ambiguous(first: Reading, second: Reading) -> Self {
        Self::Ambiguous {
            readings: [first, second],
        }
    }

    pub(super) fn layout(error: impl Into<LayoutError>) -> Self {
        Self::Layout(error.into())
    }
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
