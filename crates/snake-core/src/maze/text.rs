//! Reading and writing nSnake's level format, and the bare grids that people draw.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use super::Maze;
use super::error::{MAX_FILE_BYTES, ParseError, ParseErrorKind as Kind};
use crate::geometry::{Pos, is_valid_size};

const WALL: char = '#';
const HEAD: char = '@';
/// The cells that the outer ring adds to each side.
const RING: usize = 2;
/// Far more than any map and its comments, and few enough to hold in memory.
const MAX_LINES: usize = 1 << 18;

/// A line's number from 1, and its text.
type Line<'a> = (usize, &'a str);

fn is_wall(c: char) -> bool {
    matches!(c, WALL | 'X' | 'x' | '█' | '▓' | '■')
}

fn is_cell(c: char) -> bool {
    is_wall(c) || matches!(c, HEAD | ' ' | '.' | '·' | '\u{a0}')
}

impl Maze {
    /// Reads a file in the [text form](Self#text-form): UTF-8, or UTF-16 with a byte-order mark,
    /// with any line ends.
    ///
    /// # Errors
    /// The file is larger than [`MAX_FILE_BYTES`], or is no valid maze.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ParseError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Kind::FileTooLarge.in_file());
        }
        let decode = |bytes| encoding_rs::UTF_8.decode(bytes).0;
        // Noise is slow to decode, and shows in its first few thousand bytes.
        let start = decode(&bytes[..bytes.len().min(4000)]);
        let is_noise = start.matches('\u{fffd}').count() >= 1000;
        let text = decode(if is_noise { &[] } else { bytes });
        let lines = lines(&text).ok_or(Kind::NoMap.in_file())?;
        let (map, outside) = match lines.iter().position(|line| is_word(line.1, "start")) {
            Some(start) => marked_map(&lines, start)?,
            None => bare_map(&lines)?,
        };
        let maze = read_map(&map)?;
        let width = usize::from(maze.width) + RING;
        let is_row = |text: &str| text.chars().all(is_cell) && text.chars().count() == width;
        let is_second = |line: &&Line<'_>| is_word(line.1, "start") || is_row(line.1.trim());
        if let Some(&(second, _)) = outside.iter().find(is_second) {
            return Err(Kind::SecondMap.at(second));
        }
        let mut fields = outside.iter().filter_map(|line| line.1.split_once('='));
        let name = fields.rfind(|(key, _)| is_word(key, "name"));
        Ok(maze.with_name(name.unwrap_or_default().1))
    }
}

impl FromStr for Maze {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::from_bytes(text.as_bytes())
    }
}

/// The lines, if this is a text of a sane length. One ends at LF, with any CRs before it, or at a
/// CR alone.
fn lines(text: &str) -> Option<Vec<Line<'_>>> {
    // DOS programs end a file with Ctrl-Z.
    let lines = text.trim_end_matches('\u{1a}').split('\n');
    let lines = lines.flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let lines = Vec::from_iter((1..=MAX_LINES).zip(lines));
    (lines.len() < MAX_LINES && !text.contains('\0')).then_some(lines)
}

fn is_word(text: &str, word: &str) -> bool {
    text.trim().eq_ignore_ascii_case(word)
}

fn is_comment(line: &Line<'_>) -> bool {
    line.1.trim_start().starts_with(';')
}

/// The rows of a map, and the lines outside it.
type Parts<'a> = (Vec<Line<'a>>, Vec<Line<'a>>);

/// The map between a line `start` and a line `end`.
fn marked_map<'a>(lines: &[Line<'a>], start: usize) -> Result<Parts<'a>, ParseError> {
    let (number, rest) = (lines[start].0, &lines[start + 1..]);
    let is_mark = |line: &Line<'_>| is_word(line.1, "end") || is_word(line.1, "start");
    let end = rest
        .iter()
        .position(is_mark)
        .ok_or(Kind::NoEnd.at(number))?;
    if is_word(rest[end].1, "start") {
        return Err(Kind::SecondMap.at(rest[end].0));
    }
    let drawn = Vec::from_iter(rest[..end].iter().copied().filter(|line| !is_comment(line)));
    let rows = Some(rows_of(&drawn)).filter(|rows| !rows.is_empty());
    let rows = rows.ok_or(Kind::NoFirstRow.at(number))?;
    Ok((rows, [&lines[..start], &rest[end + 1..]].concat()))
}

/// The map from the first line that could be a row to the last.
fn bare_map<'a>(lines: &[Line<'a>]) -> Result<Parts<'a>, ParseError> {
    let could_be_row = |line: &Line<'_>| {
        let visible = line.1.chars().take(1 << 13).filter(|&c| c != ' ');
        let is_mostly_cells =
            || 2 * visible.clone().filter(|&c| is_cell(c)).count() > visible.clone().count();
        let has_wall_first = line
            .1
            .trim_start()
            .chars()
            .take(4)
            .filter(|&c| is_wall(c))
            .count()
            == 4;
        !is_comment(line) && (has_wall_first || is_mostly_cells())
    };
    let no_map = Kind::NoMap.in_file();
    let first = lines.iter().position(could_be_row).ok_or(no_map.clone())?;
    let last = lines.iter().rposition(could_be_row).unwrap_or(first);
    let rows = rows_of(&lines[first..=last]);

    // A Minesweeper grid has `#` and `x` too, and some lines of any document look like walls.
    let is_ringed =
        |&(_, row): &Line<'_>| row.starts_with(is_wall) && row.trim_end().ends_with(is_wall);
    let open_end = [rows[0], rows[rows.len() - 1]]
        .into_iter()
        .find(|row| !is_ringed(row));
    let has = |test: fn(char) -> bool| rows.iter().any(|row| row.1.trim().contains(test));
    let is_other = |c: char| c.is_ascii_digit() || "*?!,FfMm".contains(c);
    let is_maze =
        has(|c| c == HEAD) || open_end.is_none() && has(|c| c == ' ' || c == '.') && !has(is_other);
    if !is_maze || 2 * rows.iter().filter(|row| could_be_row(row)).count() <= rows.len() {
        return Err(no_map);
    }
    if let Some(pair) = rows.windows(2).find(|pair| pair[1].0 != pair[0].0 + 1) {
        return Err(Kind::SecondMap.at(pair[1].0));
    }
    rows.iter()
        .try_for_each(|&(number, row)| check_cells(number, row.trim_end().chars()))?;
    match open_end {
        Some((number, _)) => Err(Kind::NoRing.at(number)),
        None => Ok((rows, [&lines[..first], &lines[last + 1..]].concat())),
    }
}

/// The rows of a map, less the indent that they all share.
///
/// A blank line is skipped, unless its spaces span the map: that is a row with open sides.
fn rows_of<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let drawn = lines.iter().map(|line| line.1.trim_end());
    let mut drawn = drawn.filter(|text| !text.is_empty());
    let indent_of = |text: &str| text.len() - text.trim_start_matches([' ', '\t']).len();
    let indent = drawn.clone().map(indent_of).min().unwrap_or(0);
    let span = drawn.next().map_or(usize::MAX, |row| row.chars().count());
    let is_blank = |line: &&Line<'_>| line.1.trim().is_empty();
    let rows = lines.iter().skip_while(is_blank);
    let rows = rows.filter(|line| !is_blank(line) || line.1.len() >= span);
    Vec::from_iter(rows.map(|&(number, text)| (number, text.get(indent..).unwrap_or(""))))
}

fn check_cells(line: usize, mut cells: impl Iterator<Item = char>) -> Result<(), ParseError> {
    let stray = cells.find(|&c| !is_cell(c));
    stray.map_or(Ok(()), |found| Err(Kind::StrayCharacter { found }.at(line)))
}

/// The width of the first row. Others may be shorter, as an editor trims the spaces of an open side.
fn width_of(rows: &[Line<'_>]) -> Result<usize, ParseError> {
    let widths = Vec::from_iter(rows.iter().map(|row| row.1.trim_end().chars().count()));
    let (first, widest) = (
        widths[0],
        widths[1..].iter().copied().max().unwrap_or(widths[0]),
    );
    let longer = Vec::from_iter(rows.iter().zip(widths).filter(|row| row.1 > first));
    let is_spanned = rows[1..].iter().any(|row| row.1.chars().count() >= first);
    let (line, expected, found) = match longer[..] {
        [] if is_spanned || rows.len() == 1 => return Ok(first),
        [(row, found), ..] if 2 * longer.len() < rows.len() => (row.0, first, found),
        _ => (rows[0].0, widest, first),
    };
    Err(Kind::RaggedRow { expected, found }.at(line))
}

fn read_map(rows: &[Line<'_>]) -> Result<Maze, ParseError> {
    let width = width_of(rows)?.saturating_sub(RING);
    let (height, first_line) = (rows.len().saturating_sub(RING), rows[0].0);
    if !is_valid_size(width, height) {
        return Err(Kind::Size { width, height }.at(first_line));
    }
    let mut head = None;
    for (y, &(number, row)) in rows.iter().enumerate() {
        // The ring is a frame, whatever is drawn there.
        let is_inside = (1..=height).contains(&y);
        let inside = row.trim_end().chars().skip(1).take(width);
        check_cells(number, inside.filter(|_| is_inside))?;
        for (x, _) in row
            .trim_end()
            .chars()
            .enumerate()
            .filter(|&(_, c)| c == HEAD)
        {
            if !is_inside || !(1..=width).contains(&x) {
                return Err(Kind::HeadOutside.at(number));
            } else if head.replace(Pos::new(x as u16 - 1, y as u16 - 1)).is_some() {
                return Err(Kind::SecondHead.at(number));
            }
        }
    }
    let cells = (0..height as u16).zip(&rows[1..]).flat_map(|(y, row)| {
        let filled = row.1.chars().skip(1).chain(core::iter::repeat(' '));
        (0..width as u16).map(move |x| Pos::new(x, y)).zip(filled)
    });
    let no_room = Kind::OnlyWalls.at(first_line);
    let first_open = || Some(cells.clone().find(|cell| !is_wall(cell.1))?.0);
    let head = head.or_else(first_open).ok_or(no_room.clone())?;
    let walls = cells.filter(|cell| is_wall(cell.1)).map(|cell| cell.0);
    // The size and the head are checked above, where their lines are known.
    Maze::from_walls(width as u16, height as u16, head, walls).map_err(|_| no_room)
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.name() {
            writeln!(f, "name = {name}")?;
        }
        let ring = "#".repeat(usize::from(self.width) + RING);
        writeln!(f, "start\n{ring}")?;
        for y in 0..self.height {
            f.write_char(WALL)?;
            for pos in (0..self.width).map(|x| Pos::new(x, y)) {
                f.write_char(match self.is_wall(pos) {
                    true => WALL,
                    false if pos == self.start => HEAD,
                    false => ' ',
                })?;
            }
            writeln!(f, "{WALL}")?;
        }
        writeln!(f, "{ring}\nend")
    }
}
