//! Boards and positions as files.

mod blanks;
mod board;
mod error;
mod frame;
mod grid;
mod link;
mod mbf;
mod options;
mod page;
mod position;
mod reader;
mod symbol;
mod tatham;
mod text;

use core::str::FromStr;

pub use error::{ParseError, ParseErrorKind, WriteError};
pub use options::{ReadOptions, Reading};

use crate::Layout;

/// The largest file that a parser accepts: 64 MiB. Read no more than one byte beyond it.
pub const MAX_FILE_BYTES: usize = 64 << 20;

impl Layout {
    /// Reads an MBF file, a game ID of Simon Tatham's Mines or a text board, told by its content.
    ///
    /// A text board has a row a line, with `*` for a mine and `.` or a digit for a safe cell. It
    /// may have a title, spaces between cells and `#` comments, of which `# start ROW,COL` names
    /// the start. Text is UTF-8 or UTF-16, with any line ends. [`Display`](core::fmt::Display)
    /// writes a text board, and [`FromStr`] reads every kind of text.
    ///
    /// Other notations are read too: other symbols, ones and zeros, CSV, JSON, Discord's spoilers,
    /// MBF in hexadecimal, Tatham's save files, and links that hold a board.
    ///
    /// ```
    /// use minefield_core::{Layout, Pos};
    ///
    /// let layout = Layout::from_bytes(b"My board\r\n# start 2,1\r\n0 1 *\r\n0 1 1\r\n")?;
    /// assert_eq!(layout.start(), Some(Pos::new(0, 1)));
    /// assert_eq!(layout.to_string(), "# start 2,1\n..*\n...\n");
    /// # Ok::<(), minefield_core::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// If there are more than [`MAX_FILE_BYTES`] bytes, or they are not exactly one valid board.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ParseError> {
        Self::from_bytes_with(bytes, ReadOptions::new())
    }

    /// As [`from_bytes`](Self::from_bytes), with a choice of readings.
    ///
    /// ```
    /// use minefield_core::{Layout, ReadOptions, Reading};
    ///
    /// let options = ReadOptions::new().with_reading(Reading::SpaceIsCell);
    /// assert_eq!(Layout::from_bytes_with(b"  *\n*\n", options)?.to_string(), "..*\n*..\n");
    /// # Ok::<(), minefield_core::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// As `from_bytes`, and if the options give another number of mines than the board has.
    pub fn from_bytes_with(bytes: &[u8], options: ReadOptions) -> Result<Self, ParseError> {
        check_size(bytes)?;
        let layout = mbf::read(bytes).or_else(|as_mbf| {
            // A text can pass MBF's length rule by chance, and a cut MBF file fails it.
            let as_text = text::decode(bytes).and_then(|text| read_text(&text, options));
            match as_text {
                Err(error) if *error.kind() == ParseErrorKind::NotText => {
                    match mbf::is_plausible(bytes) {
                        true => Err(as_mbf),
                        false => Err(ParseErrorKind::UnknownFormat.in_file()),
                    }
                }
                other => other,
            }
        })?;
        if let Some(given) = options.mines {
            board::check_mine_count(&layout, given).map_err(ParseErrorKind::in_file)?;
        }
        Ok(layout)
    }
}

impl FromStr for Layout {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        check_size(text.as_bytes())?;
        read_text(text, ReadOptions::new())
    }
}

fn read_text(text: &str, options: ReadOptions) -> Result<Layout, ParseError> {
    text::check_line_count(text)?;
    let wrapped = (tatham::find_save(text))
        .or_else(|| tatham::find(text))
        .or_else(|| mbf::find_hex(text));
    wrapped.unwrap_or_else(|| board::read(text, options).or_else(|error| or_link(text, error)))
}

/// The board of a link, in a text where reading a grid failed. Above a grid, a link is a title.
fn or_link(text: &str, error: ParseError) -> Result<Layout, ParseError> {
    match link::find(text) {
        Some((line, layout)) if error.is_without_grid() || error.line() == Some(line) => layout,
        _ => Err(error),
    }
}

fn check_size(bytes: &[u8]) -> Result<(), ParseError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ParseErrorKind::FileTooLarge.in_file());
    }
    Ok(())
}

/// Reads decimal digits and nothing else, where `parse` would also take a sign.
pub(crate) fn number<T: FromStr>(digits: &str) -> Option<T> {
    is_number(digits).then(|| digits.parse().ok())?
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
