//! The game IDs of Simon Tatham's Mines.

#[cfg(feature = "tatham")]
mod masked;

use alloc::vec::Vec;

use super::text::{Line, lines};
use super::{ParseError, ParseErrorKind, is_number, number};
use crate::plane::ones;
use crate::{Config, Layout, Pos};

/// The board of the game ID in `text`, or `None` if no line is meant as one.
pub(super) fn find(text: &str) -> Option<Result<Layout, ParseError>> {
    let mut content = lines(text).filter(Line::has_content).peekable();
    let mut board_above = false;
    while let Some(line) = content.next() {
        let Some(id) = GameId::split(line.text.trim_start()) else {
            board_above |= line.symbols().all(|c| matches!(c, '.' | '*' | '0'..='8'));
            continue;
        };
        return Some(match content.peek() {
            // A title such as "9x9: an easy one".
            Some(_) if id.description.contains(char::is_whitespace) => continue,
            _ if board_above => Err(ParseErrorKind::SeveralBoards.at(line.number)),
            next => id
                .read()
                .map_err(|kind| kind.at(line.number))
                .and_then(|layout| match next {
                    Some(next) => Err(ParseErrorKind::SeveralBoards.at(next.number)),
                    None => Ok(layout),
                }),
        });
    }
    None
}

struct GameId<'a> {
    width: &'a str,
    height: &'a str,
    /// From the `:` or `#` on.
    description: &'a str,
}

impl<'a> GameId<'a> {
    /// Splits a line that starts `WxH[nN][a]` and goes on with `:` or `#`.
    fn split(line: &'a str) -> Option<Self> {
        let (size, description) = line.split_at(line.find([':', '#'])?);
        let size = size.strip_suffix(['a', 'A']).unwrap_or(size);
        let (size, mines) = size.split_once(['n', 'N']).unwrap_or((size, "0"));
        let (width, height) = size.split_once(['x', 'X'])?;
        [width, height, mines]
            .into_iter()
            .all(is_number)
            .then_some(Self {
                width,
                height,
                description,
            })
    }

    fn read(&self) -> Result<Layout, ParseErrorKind> {
        let description = self.description.strip_prefix(':').map(str::trim_start);
        let description = description.filter(|text| !text.starts_with(['r', 'R']));
        let description = description.ok_or(ParseErrorKind::GameIdWithoutMines)?;
        let side = |digits| number(digits).ok_or(ParseErrorKind::SideTooLong);
        let board = Config::new(side(self.width)?, side(self.height)?, 0)
            .map_err(ParseErrorKind::layout)?;

        let (start, bitmap) = match description.rsplit_once(',') {
            Some((start, bitmap)) => (
                Some(read_start(start).ok_or(ParseErrorKind::BadGameId)?),
                bitmap,
            ),
            None => (None, description),
        };
        let bytes = read_bitmap(bitmap.trim_start(), board.cells())?;
        let mines = bytes
            .iter()
            .zip(0..)
            .flat_map(|(&byte, i)| ones(byte.into()).map(move |bit| 8 * i + 7 - bit));
        let mines = mines
            .filter(|&index| index < board.cells())
            .map(|index| board.pos_at(index));
        let layout = Layout::from_mines(board.width(), board.height(), mines);
        match start {
            Some(start) => layout.and_then(|layout| layout.with_start(start)),
            None => layout,
        }
        .map_err(ParseErrorKind::layout)
    }
}

fn read_start(text: &str) -> Option<Pos> {
    let (x, y) = text.split_once(',')?;
    Some(Pos::new(number(x.trim())?, number(y.trim())?))
}

/// One bit a cell, the first in the top bit of the first byte.
fn read_bitmap(text: &str, cells: u32) -> Result<Vec<u8>, ParseErrorKind> {
    let Some(hex) = text.strip_prefix(['m', 'M']) else {
        return read_hex(text.strip_prefix(['u', 'U']).unwrap_or(text), cells);
    };
    let bytes = read_hex(hex, cells);
    #[cfg(feature = "tatham")]
    return bytes.map(|bytes| masked::unmask(bytes, cells));
    #[cfg(not(feature = "tatham"))]
    bytes.and(Err(ParseErrorKind::GameIdUnsupported))
}

fn read_hex(hex: &str, cells: u32) -> Result<Vec<u8>, ParseErrorKind> {
    if !hex.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Err(ParseErrorKind::BadGameId);
    }
    let (expected, found) = (cells.div_ceil(4) as usize, hex.len());
    if found != expected {
        return Err(ParseErrorKind::GameIdLength { expected, found });
    }
    let value = |digit: Option<&u8>| {
        digit
            .and_then(|&digit| char::from(digit).to_digit(16))
            .unwrap_or(0) as u8
    };
    Ok(hex
        .as_bytes()
        .chunks(2)
        .map(|pair| value(pair.first()) << 4 | value(pair.get(1)))
        .collect())
}
