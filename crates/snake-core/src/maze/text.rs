//! Reading and writing nSnake's level format.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::Maze;
use crate::geometry::{MAX_SIDE, MIN_SIDE, Pos, is_valid_size};

/// The largest file that a parser accepts: 64 MiB. Read no more than one byte beyond it.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// What DOS programs leave at the end of a file.
const END_OF_FILE: char = '\u{1a}';
const WALL: char = '#';
const HEAD: char = '@';
/// The cells that the outer ring adds to each side.
const RING: usize = 2;

impl Maze {
    /// Reads a file in the [text form](Self#text-form): UTF-8, or UTF-16 with a byte-order
    /// mark, with any line ends.
    ///
    /// # Errors
    /// The file is larger than [`MAX_FILE_BYTES`], or is no valid maze.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ParseError> {
        check_size(bytes)?;
        parse(&encoding_rs::UTF_8.decode(bytes).0)
    }
}

impl FromStr for Maze {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        check_size(text.as_bytes())?;
        parse(text)
    }
}

fn check_size(bytes: &[u8]) -> Result<(), ParseError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ParseErrorKind::FileTooLarge.in_file());
    }
    Ok(())
}

/// The lines and their numbers from 1. A line ends at LF, with any CRs before it, or at a CR alone.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(END_OF_FILE)
        .split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines)
}

fn parse(text: &str) -> Result<Maze, ParseError> {
    let lines = lines(text).filter(|(_, line)| !line.trim_start().starts_with(';'));
    let mut name = "";
    let (mut start, mut end) = (None, None);
    for (number, line) in lines.clone() {
        let in_map = start.is_some() && end.is_none();
        if is_word(line, "start") {
            if start.replace(number).is_some() {
                return Err(ParseErrorKind::SecondMap.at(number));
            }
        } else if in_map {
            end = is_word(line, "end").then_some(number);
        } else if let Some((key, value)) = line.split_once('=')
            && is_word(key, "name")
        {
            name = value;
        }
    }
    let start = start.ok_or(ParseErrorKind::NoMap.in_file())?;
    let end = end.ok_or(ParseErrorKind::NoEnd.at(start))?;
    let rows = lines
        .skip_while(move |&(number, _)| number <= start)
        .take_while(move |&(number, _)| number < end);
    Ok(parse_map(map_rows(rows), start)?.with_name(name))
}

fn is_word(text: &str, word: &str) -> bool {
    text.trim().eq_ignore_ascii_case(word)
}

/// The rows of a map, less the indent that they all share and their trailing spaces.
///
/// A blank line is skipped, unless its spaces span the map: that is a row with open sides.
fn map_rows<'a>(
    lines: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> impl Iterator<Item = (usize, &'a str)> + Clone {
    let drawn = lines.clone().map(|(_, line)| line.trim_end());
    let mut drawn = drawn.filter(|line| !line.is_empty());
    let indents = drawn
        .clone()
        .map(|line| line.len() - line.trim_start_matches([' ', '\t']).len());
    let indent = indents.min().unwrap_or(0);
    let span = drawn.next().map_or(usize::MAX, |row| row.chars().count());
    lines
        .skip_while(|(_, line)| line.trim().is_empty())
        .filter(move |(_, line)| !line.trim().is_empty() || line.len() >= span)
        .map(move |(number, line)| (number, line.get(indent..).unwrap_or("").trim_end()))
}

fn parse_map<'a>(
    rows: impl Iterator<Item = (usize, &'a str)> + Clone,
    start_line: usize,
) -> Result<Maze, ParseError> {
    let (first_line, first_row) = rows.clone().next().unwrap_or((start_line, ""));
    if first_row.is_empty() {
        return Err(ParseErrorKind::NoFirstRow.at(first_line));
    }
    let width = first_row.chars().count().saturating_sub(RING);
    let height = rows.clone().count().saturating_sub(RING);
    if !is_valid_size(width, height) {
        return Err(ParseErrorKind::Size { width, height }.at(first_line));
    }

    let mut head = None;
    for (y, (number, row)) in rows.clone().enumerate() {
        for (x, _) in row.chars().enumerate().filter(|&(_, c)| c == HEAD) {
            if !(1..=width).contains(&x) || !(1..=height).contains(&y) {
                return Err(ParseErrorKind::HeadOutside.at(number));
            }
            if head.replace(Pos::new(x as u16 - 1, y as u16 - 1)).is_some() {
                return Err(ParseErrorKind::SecondHead.at(number));
            }
        }
    }

    let inner_rows = (0..height as u16).zip(rows.skip(1).map(|(_, row)| row));
    let inner_cells = |row: &'a str| (0..width as u16).zip(row.chars().skip(1));
    let first_open = || {
        inner_rows.clone().find_map(|(y, row)| {
            let x = inner_cells(row).take_while(|&(_, c)| c == WALL).count();
            (x < width).then_some(Pos::new(x as u16, y))
        })
    };
    let no_room = ParseErrorKind::OnlyWalls.at(start_line);
    let head = head.or_else(first_open).ok_or(no_room.clone())?;
    let walls = inner_rows.flat_map(|(y, row)| {
        inner_cells(row).filter_map(move |(x, c)| (c == WALL).then_some(Pos::new(x, y)))
    });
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

/// Why a text is not a maze. It displays as "line N: cause".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseError {
    line: Option<usize>,
    kind: ParseErrorKind,
}

impl ParseError {
    /// The line at fault, from 1; `None` if it is the file as a whole.
    #[must_use]
    pub const fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cause.
    #[must_use]
    pub const fn kind(&self) -> &ParseErrorKind {
        &self.kind
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.kind.fmt(f)
    }
}

/// The cause of a [`ParseError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The file is larger than [`MAX_FILE_BYTES`].
    #[error("the file is larger than {} MiB", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    /// There is no line `start`.
    #[error(
        "there is no map: it must stand between a line `start` and a line `end`, in UTF-8 or in UTF-16 with a byte-order mark"
    )]
    NoMap,
    /// The map has no line `end`.
    #[error("the map that starts here has no line `end`; is the file cut short?")]
    NoEnd,
    /// There is a second line `start`.
    #[error("a second `start`: a file holds one map")]
    SecondMap,
    /// The map has no rows.
    #[error("the map's first row sets its width, so it cannot be blank")]
    NoFirstRow,
    /// A side is too short or too long.
    #[error(
        "inside its outer ring the map is {width}x{height}; each side must be from {min} to {max}",
        min = MIN_SIDE,
        max = MAX_SIDE
    )]
    #[non_exhaustive]
    Size {
        /// The columns inside the ring.
        width: usize,
        /// The rows inside the ring.
        height: usize,
    },
    /// The `@` is on or beyond the outer ring.
    #[error("the head `@` must be inside the map's outer ring")]
    HeadOutside,
    /// There is more than one `@`.
    #[error("a second head `@`: a map has one")]
    SecondHead,
    /// Every cell is a wall.
    #[error("the map that starts here has only walls")]
    OnlyWalls,
}

impl ParseErrorKind {
    const fn at(self, line: usize) -> ParseError {
        ParseError {
            line: Some(line),
            kind: self,
        }
    }

    const fn in_file(self) -> ParseError {
        ParseError {
            line: None,
            kind: self,
        }
    }
}
