//! Tells the formats apart by their content.

use alloc::{borrow::Cow, vec::Vec};
use core::str::FromStr;

use super::ParseErrorKind::{FileTooLarge, UnknownFormat};
use super::error::{Result, check_count};
use super::line::{self, Line};
use super::{MAX_FILE_BYTES, ParseError, ReadOptions, array, board, discord, link, mbf, tatham};
use crate::Layout;

impl Layout {
    /// Reads an MBF file, a game ID of Simon Tatham's Mines or a text board, told by its content.
    ///
    /// A text board has a row a line, with `*` for a mine, and `.` or its number for a safe cell. It
    /// may have a title, spaces between cells and `#` comments, of which `# start ROW,COL` names
    /// the start. Text is UTF-8, or UTF-16 with a byte-order mark.
    /// [`Display`](core::fmt::Display)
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
        // A text can pass MBF's length rule by chance, and a cut MBF file fails it.
        let layout = mbf::read(bytes).or_else(|as_mbf| match decode(bytes) {
            Ok(text) => read_board(&text, options),
            Err(error) => Err(if mbf::is_plausible(bytes) {
                as_mbf
            } else {
                error
            }),
        })?;
        check_count(options.mines, Some(layout.mine_count()), "the board has")?;
        Ok(layout)
    }
}

impl FromStr for Layout {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_board(&decode(text.as_bytes())?, ReadOptions::new())
    }
}

fn read_board(text: &str, options: ReadOptions) -> Result<Layout> {
    let lines = lines(text)?;
    let wrapped = wrapped_board(&lines).or_else(|| mbf::find_hex(&lines));
    wrapped.unwrap_or_else(|| board::read(&lines, options))
}

/// Reads UTF-8, or what a byte-order mark names. A title in another encoding does no harm.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileTooLarge.into());
    }
    let decode = |bytes| encoding_rs::UTF_8.decode(bytes).0;
    // Noise is slow to decode, and shows in its first few thousand bytes.
    let start = decode(&bytes[..bytes.len().min(4000)]);
    // The third byte of an MBF file is below a tab unless the board has thousands of mines.
    let is_text =
        start.matches('\u{fffd}').count() < 1000 && start.bytes().take(4).all(|it| it >= b'\t');
    let text = is_text
        .then(|| decode(bytes))
        .filter(|it| !it.contains('\0'));
    text.ok_or(UnknownFormat.into())
}

pub(super) fn lines(text: &str) -> Result<Vec<Line<'_>>> {
    Ok(array::lines_of(text)?.unwrap_or_else(|| discord::join_messages(line::lines(text, 1))))
}

/// The board of a save file, a game ID or a link, or `None` if the text is none of them.
pub(super) fn wrapped_board(lines: &[Line<'_>]) -> Option<Result<Layout>> {
    let id = tatham::find_save(lines).or_else(|| tatham::find(lines));
    id.or_else(|| link::find(lines))
}
