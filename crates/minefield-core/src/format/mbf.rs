//! MBF, the board file of Minesweeper X.

use alloc::{format, vec, vec::Vec};

use super::WriteError;
use super::error::{Result, invalid};
use super::line::{Kind, Line};
use crate::{Layout, Pos};

/// More than the largest MBF file takes in hexadecimal.
const MAX_HEX_BYTES: usize = 1 << 20;

/// The length that the header asks for, and the board of those of its mines that are there.
fn parts(bytes: &[u8]) -> Option<(usize, Result<Layout>)> {
    let (&[width, height, high, low], rest) = bytes.split_first_chunk()?;
    let count = usize::from(u16::from_be_bytes([high, low]));
    let mines = rest.as_chunks().0.iter().take(count);
    let mines = mines.map(|&[x, y]| Pos::new(x.into(), y.into()));
    let layout = Layout::from_mines(width.into(), height.into(), mines);
    Some((4 + 2 * count, layout.map_err(invalid)))
}

pub(super) fn read(bytes: &[u8]) -> Result<Layout> {
    match (parts(bytes), bytes.len()) {
        (Some((expected, layout)), found) if expected == found => layout,
        (parts, found) => {
            let expected = parts.map_or(4, |it| it.0);
            let cause = format!("as MBF this would have {expected} bytes, not {found}");
            Err(invalid(cause))
        }
    }
}

/// Whether this has the length of an MBF file, or begins as one, with mines that fit its size.
pub(super) fn is_plausible(bytes: &[u8]) -> bool {
    parts(bytes).is_some_and(|(length, layout)| {
        let fits =
            |it: Layout| it.mine_count() > 0 && length < 4 + 2 * it.config().cells() as usize;
        length == bytes.len() || layout.is_ok_and(fits)
    })
}

/// The board of an MBF file written in hexadecimal, or `None` if the text is not meant as one.
pub(super) fn find_hex(lines: &[Line<'_>]) -> Option<Result<Layout>> {
    let size: usize = lines.iter().map(|line| line.text.len()).sum();
    let (mut words, mut hex_lines) = (Vec::new(), 0);
    for line in lines
        .iter()
        .filter(|it| size < MAX_HEX_BYTES && it.kind != Kind::Blank)
    {
        let found = line
            .text
            .split(|c: char| c.is_whitespace() || ",;|\"[]{}".contains(c));
        let found = found.map(|word| word.trim_start_matches("0x").trim_start_matches("0X"));
        if (found.clone())
            .all(|it| it.len() % 2 == 0 && it.bytes().all(|it| it.is_ascii_hexdigit()))
        {
            words.extend(found.filter(|word| !word.is_empty()));
            hex_lines += 1;
        } else if line.is_row() {
            return None;
        }
    }
    let digits = words.concat();
    let pairs = (0..digits.len()).step_by(2).map(|at| &digits[at..at + 2]);
    let bytes = Vec::from_iter(pairs.flat_map(|pair| u8::from_str_radix(pair, 16)));
    // Rows of cells can be hexadecimal too. Spaced pairs are no rows, and neither is a single line
    // with numbers but no mines.
    let is_binary = bytes.iter().all(|byte| byte & 0xee == 0);
    let is_paired = words.len() == bytes.len() && words.len() > hex_lines;
    let is_meant = is_paired || lines.len() == 1 && !is_binary;
    let is_grid = is_binary || hex_lines > 1 && !digits.contains(|c| "9abcdeABCDE".contains(c));
    Some(read(&bytes)).filter(|it| bytes.len() >= 4 && (is_meant || it.is_ok() && !is_grid))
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
