//! The text form of a position.

use alloc::string::String;
use core::{fmt, str::FromStr};

use super::grid::{self, Alphabet};
use super::text::{Line, decode, lines};
use super::{ParseError, ParseErrorKind, check_size, is_number, number};
use crate::solver::Position;
use crate::{Cell, Config, Pos};

struct Seen;

impl Alphabet for Seen {
    type Cell = Cell;
    const IN_WORDS: &'static str = "0 to 8, H or . if hidden, F for a flag, or ?";

    fn cell(symbol: char) -> Option<Cell> {
        match symbol {
            '0'..='8' => Some(Cell::Revealed(symbol as u8 - b'0')),
            'H' | 'h' | '.' => Some(Cell::Hidden),
            'F' | 'f' => Some(Cell::Flagged),
            '?' => Some(Cell::Questioned),
            _ => None,
        }
    }
}

impl Position {
    /// Reads a line `WIDTHxHEIGHTxMINES`, then a row a line: `0` to `8` for a revealed cell, `H`
    /// or `.` for a hidden one, `F` for a flag and `?` for a question mark.
    ///
    /// The file may have a title, spaces between cells and `#` comments. It is UTF-8 or UTF-16,
    /// with any line ends. [`Display`](fmt::Display) writes this form, and [`FromStr`] reads it.
    ///
    /// ```
    /// use minefield_core::solver::Position;
    ///
    /// let position = Position::from_bytes(b"3x2x1\r\n0 1 f\r\n0 1 .\r\n")?;
    /// assert_eq!(position.to_string(), "3x2x1\n01F\n01H\n");
    /// # Ok::<(), minefield_core::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// If there are more than [`MAX_FILE_BYTES`](crate::MAX_FILE_BYTES) bytes, or they are not
    /// exactly one position. Without the first line, the cause is
    /// [`MissingMineCount`](ParseErrorKind::MissingMineCount).
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ParseError> {
        check_size(bytes)?;
        read(&decode(bytes)?, None)
    }

    /// As [`from_bytes`](Self::from_bytes), for a file that may lack its first line.
    ///
    /// # Errors
    /// As `from_bytes`, and if the file states another number of mines.
    pub fn from_bytes_with_mines(bytes: &[u8], mines: u32) -> Result<Self, ParseError> {
        check_size(bytes)?;
        read(&decode(bytes)?, Some(mines))
    }
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        check_size(text.as_bytes())?;
        read(text, None)
    }
}

fn read(text: &str, given: Option<u32>) -> Result<Position, ParseError> {
    let above = |line: &Line<'_>| {
        !line.has_content() || (header_fields(*line).is_none() && Seen::is_title(*line))
    };
    let mut lines = lines(text).skip_while(above).peekable();
    let header = lines
        .peek()
        .and_then(|&line| Some((line.number, header_fields(line)?)));
    let header = match header {
        Some((line, fields)) => {
            lines.next();
            Some((line, read_header(fields).map_err(|kind| kind.at(line))?))
        }
        None => None,
    };
    let grid = grid::scan::<Seen>(lines)?;
    let (width, height) = (grid.width, grid.height);
    let mines = match (header, given) {
        (Some((line, stated)), _) if (stated.width(), stated.height()) != (width, height) => {
            let (stated_width, stated_height) = (stated.width(), stated.height());
            return Err(ParseErrorKind::SizeMismatch {
                stated_width,
                stated_height,
                width,
                height,
            }
            .at(line));
        }
        (Some((line, stated)), Some(given)) if stated.mine_count() != given => {
            return Err(ParseErrorKind::MineCountMismatch {
                stated: stated.mine_count(),
                given,
            }
            .at(line));
        }
        (Some((_, stated)), _) => stated.mine_count(),
        (None, given) => given.ok_or(ParseErrorKind::MissingMineCount.in_file())?,
    };
    let cells = grid.rows().flat_map(Line::symbols).filter_map(Seen::cell);
    Position::new(width, height, mines, cells)
        .map_err(|error| ParseErrorKind::Position(error).in_file())
}

/// The three numbers of a line `WIDTHxHEIGHTxMINES`.
fn header_fields(line: Line<'_>) -> Option<[&str; 3]> {
    let mut fields = line.text.splitn(3, ['x', 'X', '×']).map(str::trim);
    let fields = [fields.next()?, fields.next()?, fields.next()?];
    fields.into_iter().all(is_number).then_some(fields)
}

fn read_header([width, height, mines]: [&str; 3]) -> Result<Config, ParseErrorKind> {
    let side = |digits| number(digits).ok_or(ParseErrorKind::SideTooLong);
    let (width, height) = (side(width)?, side(height)?);
    let mines = number(mines).ok_or(ParseErrorKind::MineCountTooLarge)?;
    Config::new(width, height, mines).map_err(|error| ParseErrorKind::Position(error.into()))
}

/// The line `WIDTHxHEIGHTxMINES` and a line for each row, as in JSMinesweeper's `.mine` files.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{}x{}x{}",
            self.width(),
            self.height(),
            self.mine_count()
        )?;
        let mut row = String::new();
        for y in 0..self.height() {
            row.clear();
            row.extend((0..self.width()).map(|x| match self.cell(Pos::new(x, y)) {
                Some(Cell::Revealed(number)) => char::from(b'0' + number),
                Some(Cell::Flagged) => 'F',
                Some(Cell::Questioned) => '?',
                _ => 'H',
            }));
            writeln!(f, "{row}")?;
        }
        Ok(())
    }
}
