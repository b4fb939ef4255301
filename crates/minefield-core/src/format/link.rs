//! Boards inside links. A link is only parsed, never fetched.

use alloc::{string::String, vec::Vec};

use percent_encoding::percent_decode_str;

use super::ParseErrorKind::SeveralBoards;
use super::error::{Result, invalid};
use super::frame::read_size;
use super::line::{Kind, Line, after_word, lines, number};
use super::{ReadOptions, board, tatham};
use crate::{Config, Layout};

const SIZE_ONLY: &str =
    "the link holds no board, only a size or a seed; share one with the mines in it";
/// A text of more lines is a document that happens to have a link.
const MAX_LINES: usize = 16;

/// The board of the link in a text, or `None` if there is no link. Beside a grid, a link is prose.
pub(super) fn find(lines: &[Line<'_>]) -> Option<Result<Layout>> {
    let texts = lines.iter().filter(|line| line.kind == Kind::Text);
    if texts.clone().count() > MAX_LINES || lines.iter().any(Line::is_row) {
        return None;
    }
    let mut links = texts.flat_map(|line| {
        let words = (line.text).split(|c| {
            matches!(
                c,
                ' ' | '\t' | '<' | '>' | '(' | ')' | '[' | ']' | '"' | '\''
            )
        });
        (words.take(1000).filter(|it| is_link(it))).map(|link| (line.number, link))
    });
    let (line, link) = links.next()?;
    Some(match links.find(|&(_, other)| other != link) {
        Some((second, _)) => Err(SeveralBoards.at(second)),
        None => read(link).map_err(|error| error.at(line)),
    })
}

fn is_link(word: &str) -> bool {
    let has_board = || has_any(word, &["b=", "board="]);
    word.contains("://") || word.contains(".html#") || word.contains('=') && has_board()
}

fn parameter<'a>(link: &'a str, key: &str) -> Option<&'a str> {
    (link.split(['?', '&', '#', ';']).take(100)).find_map(|pair| after_word(pair, key))
}

fn has_any(link: &str, keys: &[&str]) -> bool {
    keys.iter().any(|key| parameter(link, key).is_some())
}

fn read(link: &str) -> Result<Layout> {
    if let Some(board) = parameter(link, "board=") {
        return read_shared(link, board);
    }
    // The link may end a sentence.
    let link = percent_decode_str(link.trim_end_matches(['.', ',', '!'])).decode_utf8_lossy();
    if let Some((size, mines)) = parameter(&link, "b=").zip(parameter(&link, "m=")) {
        let cause =
            "the link needs a size after b=, and a digit 0-9 or a-v for every five cells after m=";
        return read_base32(size, mines).ok_or(invalid(cause));
    }
    let fragment = link.split_once('#').unwrap_or_default().1;
    let has_size = is_size(fragment) || has_any(&link, &["b=", "size=", "level=", "seed="]);
    let cause = "the link holds no board; it needs #GAME-ID, board=BOARD or b=SIZE&m=MINES";
    tatham::read(fragment).unwrap_or(Err(invalid(if has_size { SIZE_ONLY } else { cause })))
}

/// Whether this is JSMinesweeper's `30x16x99`, or Tatham's `30x16n99`.
fn is_size(text: &str) -> bool {
    !text.contains(':') && read_size(&text.replace(['x', 'n'], "X")).is_some_and(|it| it.len() > 1)
}

/// A link to our own page, whose `board` is a game ID or a text board.
fn read_shared(link: &str, board: &str) -> Result<Layout> {
    let decoded =
        |it: &str| String::from(percent_decode_str(&it.replace('+', " ")).decode_utf8_lossy());
    let (text, version) = (decoded(board), parameter(link, "v=").unwrap_or("1"));
    if is_size(&text) {
        return Err(invalid(SIZE_ONLY));
    } else if version.trim_end_matches(['.', ',', '!']) != "1" {
        let cause = "the link's version, after v=, is unknown; it may need a later release";
        return Err(invalid(cause));
    }
    let as_text = || board::read(&lines(&text, 1), ReadOptions::new());
    let layout = tatham::read(&text).unwrap_or_else(as_text)?;
    match parameter(link, "start=") {
        Some(start) => board::with_start(layout, &decoded(start)),
        None => Ok(layout),
    }
}

/// The `b` and `m` of PTTACG's calculator and LlamaSweeper.
fn read_base32(size: &str, mines: &str) -> Option<Layout> {
    let (width, height) = match size {
        "1" => ("9", "9"),
        "2" => ("16", "16"),
        "3" => ("30", "16"),
        _ => size.split_at_checked(size.len() / 2)?,
    };
    let board = Config::new(number(width)?, number(height)?, 0).ok()?;
    let digits: Option<Vec<_>> = mines.chars().map(|c| Some(c.to_digit(32)? as u8)).collect();
    let digits = digits.filter(|digits| digits.len() == board.cells().div_ceil(5) as usize)?;
    let mines = (0..board.cells()).filter(|&i| digits[i as usize / 5] & 16 >> (i % 5) != 0);
    Layout::from_mines(
        board.width(),
        board.height(),
        mines.map(|i| board.pos_at(i)),
    )
    .ok()
}
