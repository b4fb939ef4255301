//! A set of cells as one string: a base64 digit for six cells, with `(N)` for N empty digits.

use alloc::{string::String, vec};
use core::fmt::Write as _;

use super::error::Invalid;
use crate::format::number;
use crate::plane::{Plane, ones};
use crate::{Config, Pos};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const CELLS_A_DIGIT: u32 = 6;
/// A shorter run is no longer than its count in brackets.
const SHORTEST_COUNTED_RUN: usize = 4;

pub(super) fn write(cells: impl Iterator<Item = Pos>, config: &Config) -> String {
    let mut values = vec![0_u8; config.cells().div_ceil(CELLS_A_DIGIT) as usize];
    for index in cells.map(|pos| config.index_of(pos)) {
        values[(index / CELLS_A_DIGIT) as usize] |= 0b10_0000 >> (index % CELLS_A_DIGIT);
    }
    let mut text = String::new();
    for run in values.chunk_by(|&a, &b| a | b == 0) {
        if run.len() >= SHORTEST_COUNTED_RUN {
            // Writing to a string cannot fail.
            let _ = write!(text, "({})", run.len());
        } else {
            text.extend(
                run.iter()
                    .map(|&value| char::from(DIGITS[usize::from(value)])),
            );
        }
    }
    text
}

/// `what` names the cells in an error.
pub(super) fn read(text: &str, board: &Config, what: &'static str) -> Result<Plane, Invalid> {
    let cells = board.cells();
    let digits = cells.div_ceil(CELLS_A_DIGIT);
    let mut plane = Plane::new(board);
    let (mut rest, mut seen) = (text, 0_u32);
    while !rest.is_empty() {
        let place = text.len() - rest.len() + 1;
        let (value, count, after) = read_run(rest).ok_or(Invalid::CellSyntax(what, place))?;
        rest = after;
        seen = seen.saturating_add(count);
        if seen > digits {
            return Err(Invalid::CellCount(what, cells));
        }
        for index in ones(value.into()).map(|bit| seen * CELLS_A_DIGIT - 1 - bit) {
            if index >= cells {
                return Err(Invalid::CellCount(what, cells));
            }
            plane.insert(board.pos_at(index));
        }
    }
    if seen < digits {
        return Err(Invalid::CellCount(what, cells));
    }
    Ok(plane)
}

/// The first digit's value, how often it stands, and the text after that.
fn read_run(text: &str) -> Option<(u8, u32, &str)> {
    let value = match *text.as_bytes().first()? {
        b'(' => {
            let (count, rest) = text[1..].split_once(')')?;
            return Some((0, number(count)?, rest));
        }
        digit @ b'A'..=b'Z' => digit - b'A',
        digit @ b'a'..=b'z' => digit - b'a' + 26,
        digit @ b'0'..=b'9' => digit - b'0' + 52,
        b'+' => 62,
        b'/' => 63,
        _ => return None,
    };
    Some((value, 1, &text[1..]))
}
