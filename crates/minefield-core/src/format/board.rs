//! The text board.

use alloc::string::String;
use core::fmt;

use super::grid::{Grid, Misfit, Style, Subject};
use super::symbol::{Symbols, cells, emoji_name};
use super::text::{Line, lines};
use super::{ParseError, ParseErrorKind, ReadOptions, number, reader};
use crate::{Layout, Pos};

const BOARD: Subject = Subject {
    // No 9: it is no count, and some programs write it for a mine.
    alphabet: "*.012345678",
    in_words: "* for a mine, or . or 0 to 8 for none",
    zeros: Symbols::of("0."),
    ignores_numbers: true,
    is_complete: |used| used.without(Symbols::of("*")).any(),
    name,
};

/// Makes each cell `*` or `.`.
fn name(grid: &mut Grid, _: ReadOptions) -> Result<(), Misfit> {
    let used = grid.used;
    let is_binary = !used.without(Symbols::of("01")).any();
    let has_numbers = !is_binary && used.and(Symbols::NUMBERS).any();
    let marked = used.and(Symbols::of("*M"));
    let mines = match (is_binary, marked.any()) {
        (true, _) => Symbols::of("1"),
        // Only numbers that match can show that these are mines.
        (_, false) if has_numbers => used.and(Symbols::of("XN")),
        _ => marked,
    };
    // The symbols of hidden cells are safe cells only where they cannot be part of a position.
    let safe = Symbols::of(match (has_numbers || used.has(b'0'), marked.any()) {
        (true, _) => ". W",
        (false, true) => ". W-_X#",
        (false, false) => ". W-_",
    });
    let blanks = used.without(Symbols::NUMBERS.with(b'0').or(mines));
    if blanks.without(safe).any() {
        return Err(Misfit::Stray(blanks.without(safe)));
    }
    if blanks.len() > 1 {
        return Err(Misfit::Stray(blanks.without(Symbols::of("."))));
    }

    let is_wrong = |&(pos, symbol): &(Pos, u8)| match symbol {
        b'0'..=b'8' => grid.count_near(pos, mines) != symbol - b'0',
        b' ' | b'W' => grid.count_near(pos, mines) != 0,
        _ => false,
    };
    let wrong = has_numbers.then(|| grid.symbols().find(is_wrong)).flatten();
    match wrong {
        Some(_) if mines != marked => return Err(Misfit::Stray(mines)),
        // Numbers with no mine at all are those of a position, whose hidden cells look like safe ones.
        Some((pos, _)) if grid.style != Style::Bare || !mines.any() => {
            return Err(Misfit::Other(ParseErrorKind::WrongNumber { pos }));
        }
        _ => grid.fits = wrong.is_none() && used.without(mines).any(),
    }
    for cell in &mut grid.cells {
        *cell = if mines.has(*cell) { b'*' } else { b'.' };
    }
    Ok(())
}

pub(super) fn read(text: &str, options: ReadOptions) -> Result<Layout, ParseError> {
    let grid = reader::read(text, &BOARD, options)?;
    let mines = grid.symbols().filter(|&(_, cell)| cell == b'*');
    let mut layout = Layout::from_mines(grid.width, grid.height, mines.map(|(pos, _)| pos))
        .map_err(|error| ParseErrorKind::layout(error).in_file())?;
    if let Some((stated, line)) = grid.mines {
        check_mine_count(&layout, stated).map_err(|kind| kind.at(line))?;
    }

    let among_rows = |line| (grid.lines[0]..grid.lines[1]).contains(&line);
    for (line, place) in lines(text).filter_map(|line| Some((line.number, start_text(line)?))) {
        if layout.start().is_some() || among_rows(line) {
            return Err(ParseErrorKind::SeveralBoards.at(line));
        }
        let start = read_start(place).ok_or(ParseErrorKind::BadStart.at(line))?;
        layout = layout
            .with_start(start)
            .map_err(|error| ParseErrorKind::layout(error).at(line))?;
    }
    match uncovered_cell(text, &grid)
        .filter(|&pos| layout.start().is_none() && !layout.is_mine(pos))
    {
        Some(start) => (layout.with_start(start)).map_err(|e| ParseErrorKind::layout(e).in_file()),
        None => Ok(layout),
    }
}

pub(super) fn check_mine_count(layout: &Layout, stated: u32) -> Result<(), ParseErrorKind> {
    let found = layout.mine_count();
    if found != stated {
        return Err(ParseErrorKind::WrongMineCount { stated, found });
    }
    Ok(())
}

/// The one cell that is no spoiler, if all the others are.
fn uncovered_cell(text: &str, grid: &Grid) -> Option<Pos> {
    if !text.contains("||") {
        return None;
    }
    let rows = lines(text).skip(grid.lines[0] - 1).zip(0..grid.height);
    let mut uncovered = None;
    for (line, y) in rows {
        let mut x = 0;
        for (i, piece) in line.text.split("||").enumerate() {
            for _ in cells(piece) {
                if x == grid.width || i % 2 == 0 && uncovered.replace(Pos::new(x, y)).is_some() {
                    return None;
                }
                x += 1;
            }
        }
        if x != grid.width {
            return None;
        }
    }
    uncovered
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

pub(super) fn read_start(place: &str) -> Option<Pos> {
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

impl Layout {
    /// The board as a message for Discord, where it can be played: each cell is an emoji under a
    /// spoiler, except the start.
    ///
    /// ```
    /// use minefield_core::{Layout, Pos};
    ///
    /// let layout = Layout::from_mines(3, 1, [Pos::new(2, 0)])?.with_start(Pos::new(0, 0))?;
    /// assert_eq!(layout.to_discord(), ":zero:||:one:||||:bomb:||\n");
    /// assert_eq!(layout.to_discord().parse(), Ok(layout));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_discord(&self) -> String {
        let mut text = String::new();
        for pos in self.config().positions() {
            let near = self.config().neighbours(pos);
            let count = near.filter(|&near| self.is_mine(near)).count() as u8;
            let symbol = if self.is_mine(pos) {
                b'*'
            } else {
                b'0' + count
            };
            let cover = if self.start() == Some(pos) { "" } else { "||" };
            let end = if pos.x + 1 == self.width() { "\n" } else { "" };
            text.extend([cover, emoji_name(symbol), cover, end]);
        }
        text
    }
}
