//! The text board.

use alloc::string::String;
use core::fmt;

use super::grid::{self, Alphabet};
use super::text::{Line, lines};
use super::{ParseError, ParseErrorKind, number};
use crate::{Layout, Pos};

struct Board;

#[derive(PartialEq)]
enum Ground {
    Mine,
    Safe,
}

impl Alphabet for Board {
    type Cell = Ground;
    const IN_WORDS: &'static str = "* for a mine, or . or 0 to 8 for none";

    // No 9: it is no count, and some programs write it for a mine.
    fn cell(symbol: char) -> Option<Ground> {
        match symbol {
            '*' => Some(Ground::Mine),
            '.' | '0'..='8' => Some(Ground::Safe),
            _ => None,
        }
    }
}

pub(super) fn read(text: &str) -> Result<Layout, ParseError> {
    let grid = grid::scan::<Board>(lines(text))?;
    let mines = grid.rows().zip(0..).flat_map(|(row, y)| {
        let cells = row.symbols().map(Board::cell).zip(0..);
        cells.filter_map(move |(cell, x)| (cell == Some(Ground::Mine)).then_some(Pos::new(x, y)))
    });
    let mut layout = Layout::from_mines(grid.width, grid.height, mines)
        .map_err(|error| ParseErrorKind::layout(error).in_file())?;

    let row_lines = grid.rows().next().zip(grid.rows().last());
    let among_rows = |line| row_lines.is_some_and(|(a, b)| (a.number..b.number).contains(&line));
    for (line, place) in lines(text).filter_map(|line| Some((line.number, start_text(line)?))) {
        if layout.start().is_some() || among_rows(line) {
            return Err(ParseErrorKind::SeveralBoards.at(line));
        }
        let start = read_start(place).ok_or(ParseErrorKind::BadStart.at(line))?;
        layout = layout
            .with_start(start)
            .map_err(|error| ParseErrorKind::layout(error).at(line))?;
    }
    Ok(layout)
}

/// What follows the word in a `# start` comment. Prose that begins with the word is no such comment.
fn start_text(line: Line<'_>) -> Option<&str> {
    let (word, rest) = line
        .comment()?
        .trim_start()
        .split_at_checked("start".len())?;
    let rest = rest
        .trim_start()
        .trim_start_matches([':', '='])
        .trim_start();
    let is_place = rest.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '(');
    (word.eq_ignore_ascii_case("start") && is_place).then_some(rest)
}

fn read_start(place: &str) -> Option<Pos> {
    let (row, column) = place
        .split_once(',')
        .or(place.split_once(char::is_whitespace))?;
    let from_one = |text: &str| number::<u16>(text.trim())?.checked_sub(1);
    Some(Pos::new(from_one(column)?, from_one(row)?))
}

/// The text board: a line for each row, below a `# start ROW,COL` comment if there is a start.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(start) = self.start() {
            writeln!(f, "# start {},{}", start.y + 1, start.x + 1)?;
        }
        let mut row = String::new();
        for y in 0..self.height() {
            row.clear();
            row.extend((0..self.width()).map(|x| {
                if self.is_mine(Pos::new(x, y)) {
                    '*'
                } else {
                    '.'
                }
            }));
            writeln!(f, "{row}")?;
        }
        Ok(())
    }
}
