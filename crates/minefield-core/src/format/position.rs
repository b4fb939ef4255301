//! The text form of a position.

use alloc::string::String;
use core::{fmt, str::FromStr};

use super::error::{Result, check_count, invalid};
use super::file::{decode, lines, wrapped_board};
use super::reader::Reader;
use super::symbol::Subject;
use super::{ParseError, ParseErrorKind, ReadOptions, mbf};
use crate::solver::Position;
use crate::{Cell, Game, Layout, Pos};

impl Position {
    /// Reads a line `WIDTHxHEIGHTxMINES`, then a row a line: `0` to `8` for a revealed cell, `H`
    /// or `.` for a hidden one, `F` for a flag and `?` for a question mark.
    ///
    /// The file may have a title, spaces between cells and `#` comments. It is UTF-8, or UTF-16
    /// with a byte-order mark. [`Display`](fmt::Display) writes this form, and [`FromStr`] reads it.
    ///
    /// Other notations are read too: other symbols, CSV, JSON, emoji, and numbered rows and
    /// columns. A game ID or a link gives the position after its start is revealed.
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
        Self::from_bytes_with(bytes, ReadOptions::new())
    }

    /// As [`from_bytes`](Self::from_bytes), for a file that may lack its first line.
    ///
    /// # Errors
    /// As `from_bytes`, and if the file states another number of mines.
    pub fn from_bytes_with_mines(bytes: &[u8], mines: u32) -> Result<Self, ParseError> {
        Self::from_bytes_with(bytes, ReadOptions::new().with_mines(mines))
    }

    /// As [`from_bytes`](Self::from_bytes), with the number of mines or a choice of readings.
    ///
    /// # Errors
    /// As `from_bytes_with_mines`.
    pub fn from_bytes_with(bytes: &[u8], options: ReadOptions) -> Result<Self, ParseError> {
        let text = decode(bytes).map_err(|error| match mbf::is_plausible(bytes) {
            true => ParseErrorKind::NotText.into(),
            false => error,
        })?;
        let lines = lines(&text)?;
        if let Some(layout) = wrapped_board(&lines) {
            return after_start(layout?, options);
        }
        let grid = Reader {
            lines: &lines,
            subject: Subject::Position,
            options,
        }
        .read()?;
        let mines = (grid.mines.or(options.mines)).ok_or(ParseErrorKind::MissingMineCount)?;
        let cells = grid.cells().map(|(_, cell)| match cell {
            'H' => Cell::Hidden,
            'F' => Cell::Flagged,
            '?' => Cell::Questioned,
            digit => Cell::Revealed(digit as u8 - b'0'),
        });
        Self::new(grid.config.width(), grid.config.height(), mines, cells).map_err(invalid)
    }
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::from_bytes(text.as_bytes())
    }
}

fn after_start(layout: Layout, options: ReadOptions) -> Result<Position> {
    check_count(Some(layout.mine_count()), options.mines, "was given as")?;
    let cause = "this is a board with no start, so there is no position to see";
    let start = layout.start().ok_or(invalid(cause))?;
    let mut game = Game::from_layout(layout);
    game.reveal(start).map_err(invalid)?;
    Ok(Position::from(game.view()))
}

/// The line `WIDTHxHEIGHTxMINES` and a line for each row, as in JSMinesweeper's `.mine` files.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = (self.width(), self.height());
        writeln!(f, "{width}x{height}x{}", self.mine_count())?;
        let cell = |pos| match self.cell(pos) {
            Some(Cell::Revealed(number)) => char::from(b'0' + number),
            Some(Cell::Flagged) => 'F',
            Some(Cell::Questioned) => '?',
            _ => 'H',
        };
        let row = |y| String::from_iter((0..width).map(|x| cell(Pos::new(x, y))));
        (0..height).try_for_each(|y| writeln!(f, "{}", row(y)))
    }
}
