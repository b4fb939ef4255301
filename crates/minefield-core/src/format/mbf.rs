//! MBF, the board file of Minesweeper X.

use alloc::{vec, vec::Vec};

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
