//! Boards inside links. A link is only parsed, never fetched.

use alloc::{string::String, vec::Vec};

use super::text::{Line, lines};
use super::{ParseError, ParseErrorKind, ReadOptions, board, number, tatham};
use crate::{Config, Layout};

/// The line of the link in `text` and its board, or `None` if there is no link.
pub(super) fn find(text: &str) -> Option<(usize, Result<Layout, ParseError>)> {
    let mut links = lines(text).filter(Line::has_content).flat_map(|line| {
        let words = line
            .text
            .split(|c: char| c.is_whitespace() || "<>()[]\"'".contains(c));
        words
            .filter(|word| is_link(word))
            .map(move |link| (line.number, link))
    });
    let (line, link) = links.next()?;
    let layout = match links.find(|&(_, other)| other != link) {
        Some((second, _)) => Err(ParseErrorKind::SeveralBoards.at(second)),
        None => read(link).map_err(|kind| kind.at(line)),
    };
    Some((line, layout))
}

fn is_link(word: &str) -> bool {
    word.contains("://") || word.contains(".html#") || parameter(word, "b=").is_some()
}

fn parameter<'a>(link: &'a str, key: &str) -> Option<&'a str> {
    link.split(['?', '&', '#', ';']).find_map(|pair| {
        let (start, value) = pair.split_at_checked(key.len())?;
        start.eq_ignore_ascii_case(key).then_some(value)
    })
}

fn read(link: &str) -> Result<Layout, ParseErrorKind> {
    if let Some(board) = parameter(link, "board=") {
        return read_shared(board, parameter(link, "start="));
    }
    // A link at the end of a sentence.
    let link = percent_decoded(link);
    let link = link.trim_end_matches(['.', ',', '!']);
    if let Some((size, mines)) = parameter(link, "b=").zip(parameter(link, "m=")) {
        return read_base32(size, mines);
    }
    let id = link.split_once('#').and_then(|(_, id)| tatham::read(id));
    id.unwrap_or(Err(ParseErrorKind::LinkWithoutBoard))
}

/// The `board` and `start` of a link to our own page. The board is a game ID or a text board.
fn read_shared(board: &str, start: Option<&str>) -> Result<Layout, ParseErrorKind> {
    let decoded = |value: &str| percent_decoded(&value.replace('+', " "));
    let text = decoded(board);
    let as_text = || board::read(&text, ReadOptions::new()).map_err(|error| error.kind().clone());
    let layout = tatham::read(&text).unwrap_or_else(as_text)?;
    let Some(start) = start else {
        return Ok(layout);
    };
    let start = board::read_start(&decoded(start)).ok_or(ParseErrorKind::BadStart)?;
    layout.with_start(start).map_err(ParseErrorKind::layout)
}

/// The `b` and `m` of PTTACG's calculator and LlamaSweeper.
fn read_base32(size: &str, mines: &str) -> Result<Layout, ParseErrorKind> {
    let sides = match size {
        "1" => Some((9, 9)),
        "2" => Some((16, 16)),
        "3" => Some((30, 16)),
        _ => (size.split_at_checked(size.len() / 2))
            .and_then(|(width, height)| number(width).zip(number(height))),
    };
    let (width, height) = sides.ok_or(ParseErrorKind::BadLink)?;
    let board = Config::new(width, height, 0).map_err(ParseErrorKind::layout)?;
    let digits: Option<Vec<_>> = mines.chars().map(|c| Some(c.to_digit(32)? as u8)).collect();
    let digits = digits.filter(|digits| digits.len() == board.cells().div_ceil(5) as usize);
    let digits = digits.ok_or(ParseErrorKind::BadLink)?;
    let mines = (0..board.cells()).filter(|&i| digits[i as usize / 5] & 16 >> (i % 5) != 0);
    Layout::from_mines(width, height, mines.map(|index| board.pos_at(index)))
        .map_err(ParseErrorKind::layout)
}

fn percent_decoded(text: &str) -> String {
    percent_encoding::percent_decode_str(text)
        .decode_utf8_lossy()
        .into()
}
