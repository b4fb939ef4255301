//! MBF, the board file of Minesweeper X.

use alloc::{vec, vec::Vec};

use super::symbol::{STRAY, cells, words};
use super::text::{Line, lines};
use super::{ParseError, ParseErrorKind, WriteError};
use crate::{Layout, Pos};

const HEADER_BYTES: usize = 4;

pub(super) fn read(bytes: &[u8]) -> Result<Layout, ParseError> {
    let wrong_length = |expected| {
        ParseErrorKind::MbfLength {
            expected,
            found: bytes.len(),
        }
        .in_file()
    };
    let &[width, height, high, low, ref mines @ ..] = bytes else {
        return Err(wrong_length(HEADER_BYTES));
    };
    let expected = HEADER_BYTES + 2 * usize::from(u16::from_be_bytes([high, low]));
    if bytes.len() != expected {
        return Err(wrong_length(expected));
    }
    let mines = mines
        .as_chunks()
        .0
        .iter()
        .map(|&[x, y]| Pos::new(x.into(), y.into()));
    Layout::from_mines(width.into(), height.into(), mines)
        .map_err(|error| ParseErrorKind::layout(error).in_file())
}

/// Whether this begins as an MBF file does, with a size and then different cells of that board.
pub(super) fn is_plausible(bytes: &[u8]) -> bool {
    let &[width, height, high, low, ref mines @ ..] = bytes else {
        return false;
    };
    let count = usize::from(u16::from_be_bytes([high, low]));
    let mines = mines.as_chunks().0.iter().take(count);
    let mines = mines.map(|&[x, y]| Pos::new(x.into(), y.into()));
    bytes.len() == HEADER_BYTES + 2 * count
        || count < usize::from(width) * usize::from(height)
            && Layout::from_mines(width.into(), height.into(), mines)
                .is_ok_and(|it| it.mine_count() > 0)
}

/// The board of an MBF file written as pairs of hexadecimal digits, or `None` if `text` is not
/// meant as one.
pub(super) fn find_hex(text: &str) -> Option<Result<Layout, ParseError>> {
    let is_prose = |text: &str| {
        let is_letter = |c: char| matches!(c.to_ascii_lowercase(), 'g'..='w');
        let is_word = |(symbol, rest): (_, &str)| symbol == STRAY && rest.starts_with(is_letter);
        text.contains(is_letter) && cells(text).any(is_word)
            || text.chars().all(|c| c == '=' || c == '`')
    };
    let content = lines(text).filter(|line| line.has_content() && !is_prose(line.text));
    let (mut bytes, mut count, mut is_paired) = (Vec::new(), 0, true);
    for word in content.clone().flat_map(|line| words(line.text)) {
        let word = word.trim_start_matches("0x").trim_start_matches("0X");
        for pair in word.as_bytes().chunks(2) {
            let digit = |i| char::from(*pair.get(i)?).to_digit(16);
            bytes.push((digit(0)? << 4 | digit(1)?) as u8);
        }
        (count, is_paired) = (count + 1, is_paired && word.len() == 2);
    }
    // Rows of digits are hexadecimal too. Spaced pairs are no rows, and neither is a single line
    // with numbers but no mines.
    let is_binary = bytes.iter().all(|byte| byte & 0xee == 0);
    let is_alone = lines(text).filter(Line::has_content).count() == 1;
    let lines = content.count();
    let is_meant = is_paired && count > lines || count == 1 && !is_binary && is_alone;
    // As cells, the digits up to 8 are numbers and `f` is a flag.
    let is_cell = |digit: u8| digit <= 8 || digit == 0xf;
    let could_be_rows = bytes
        .iter()
        .all(|byte| is_cell(byte >> 4) && is_cell(byte & 0xf));
    let is_grid = is_binary || could_be_rows && lines > 1;
    match read(&bytes) {
        Ok(layout) if is_meant || !is_grid => Some(Ok(layout)),
        Err(error) if is_meant && bytes.len() >= HEADER_BYTES => Some(Err(match *error.kind() {
            ParseErrorKind::MbfLength { expected, found } => {
                ParseErrorKind::HexLength { expected, found }.in_file()
            }
            _ => error,
        })),
        _ => None,
    }
}

impl Layout {
    /// The board as an MBF file, which has no place for the start.
    ///
    /// ```
    /// use minefield_core::{Layout, Pos};
    ///
    /// assert_eq!(Layout::from_mines(9, 8, [Pos::new(3, 4)])?.to_mbf()?, [9, 8, 0, 1, 3, 4]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a side is above 255.
    pub fn to_mbf(&self) -> Result<Vec<u8>, WriteError> {
        WriteError::check_sides(self.config(), u8::MAX.into())?;
        let [high, low] = (self.mine_count() as u16).to_be_bytes();
        let mut bytes = vec![self.width() as u8, self.height() as u8, high, low];
        bytes.extend(self.mines().flat_map(|pos| [pos.x as u8, pos.y as u8]));
        Ok(bytes)
    }
}
