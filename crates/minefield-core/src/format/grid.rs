//! The rows as one rectangle of symbols that agrees with its frame.

use alloc::{format, string::String, vec::Vec};

use super::ParseErrorKind::{NoRows, SeveralBoards};
use super::error::{Result, invalid, no_cell, side_too_long};
use super::frame::Frame;
use super::line::{Kind, Line};
use super::row::{Row, used_by};
use super::symbol::{STRAY, Subject, code, only, shown, words};
use crate::{Config, Pos};

pub(super) struct Grid<'a> {
    pub(super) rows: Vec<Row<'a>>,
    pub(super) used: String,
    /// The size.
    pub(super) config: Config,
    /// The number of mines that the text states.
    pub(super) mines: Option<u32>,
    /// The index of the first line below the frame's top.
    pub(super) top: usize,
    /// What each symbol means, from step 5.
    pub(super) meanings: [char; 128],
    /// Whether a game could look like this, from step 5.
    pub(super) fits: bool,
}

impl<'a> Grid<'a> {
    pub(super) fn new(
        frame: &Frame<'_>,
        rows: Vec<Row<'a>>,
        lines: &[Line<'_>],
        subject: Subject,
    ) -> Result<Self> {
        let first = rows.first().ok_or(NoRows)?;
        let (used, width, mut next) = (used_by(&rows), first.cells.len(), first.index);
        let indent = first.empty_fields();
        for (row, height) in rows.iter().zip(1..) {
            check_row(&lines[next..row.index], row, frame, subject)?;
            next = row.index + 1;
            let is_whole = used.contains(' ') || indent.is_some() && row.empty_fields() == indent;
            let error = match row.cells.len() {
                _ if row.text.contains(':') => {
                    invalid("the rows' labels must count up from 0 or 1")
                }
                found if found == 0 || !is_whole => {
                    invalid("the row has an empty field; write a cell in it")
                }
                found if found != width => invalid(format!(
                    "the row is {found} wide, but the first is {width}; make them equal"
                )),
                _ if width.max(height) > Config::MAX_SIDE.into() => side_too_long(),
                _ => continue,
            };
            return Err(error.at(row.line.number));
        }
        if frame.columns.is_some_and(|(_, count)| count != width) {
            let cause = "the row does not have a cell for each column number above it";
            return Err(invalid(cause).at(first.line.number));
        }
        let config = check_size(frame, width as u16, rows.len() as u16);
        Ok(Self {
            config: config.map_err(|error| error.at(frame.line))?,
            rows,
            used,
            mines: frame.mines,
            top: frame.top,
            meanings: [STRAY; 128],
            fits: true,
        })
    }

    pub(super) fn symbols(&self) -> impl Iterator<Item = (Pos, char)> + Clone {
        self.rows.iter().zip(0..).flat_map(|(row, y)| {
            (row.cells.bytes().zip(0..)).map(move |(it, x)| (Pos::new(x, y), it.into()))
        })
    }

    /// The cells in our own format, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Pos, char)> + Clone {
        (self.symbols()).map(|(pos, it)| (pos, self.meanings[it as usize]))
    }

    pub(super) fn count(&self, cell: char) -> u32 {
        self.cells().filter(|it| it.1 == cell).count() as u32
    }

    /// A function that counts these symbols round a cell, and in it.
    pub(super) fn counter(&self, symbols: &str) -> impl Fn(Pos) -> u8 + use<'_, 'a> {
        let counts: [u8; 256] =
            core::array::from_fn(|it| symbols.contains(it as u8 as char).into());
        let span = |at: u16, side: u16| at.saturating_sub(1).into()..usize::from(side.min(at + 2));
        move |pos| {
            let rows = self.rows[span(pos.y, self.config.height())].iter();
            let near = rows.flat_map(|row| &row.cells.as_bytes()[span(pos.x, self.config.width())]);
            near.map(|&it| counts[usize::from(it)]).sum()
        }
    }

    /// An error for one of these symbols, if the grid has any.
    pub(super) fn refuse(&self, symbols: &str, subject: Subject) -> Result<()> {
        for symbol in only(&self.used, symbols).chars() {
            if let Some(row) = self.rows.iter().find(|row| row.cells.contains(symbol)) {
                return Err(no_cell(shown(symbol), subject).at(row.line.number));
            }
        }
        Ok(())
    }
}

/// Refuses a row with a stray, or with lines `above` it that part it from the row before.
fn check_row(above: &[Line<'_>], row: &Row<'_>, frame: &Frame<'_>, subject: Subject) -> Result<()> {
    // A size or labels show that the rows on both sides of a comment are one grid.
    let is_counted = frame.sides.is_some() || frame.has_row_labels;
    let parts =
        |it: &&Line<'_>| !is_counted || matches!(it.kind, Kind::Blank | Kind::Text | Kind::Prose);
    let between = above.iter().find(parts);
    let line = between
        .filter(|it| it.kind == Kind::Text)
        .unwrap_or(row.line);
    let word = || {
        words(row.text)
            .find(|it| code(it).is_none())
            .unwrap_or(row.text)
    };
    match (line.stray, between) {
        (Some(stray), _) => Err(no_cell(stray.into(), subject).at(line.number)),
        (_, Some(_)) => Err(SeveralBoards.at(line.number)),
        _ if row.cells.contains(STRAY) => Err(no_cell(word().into(), subject).at(line.number)),
        _ => Ok(()),
    }
}

fn check_size(frame: &Frame<'_>, width: u16, height: u16) -> Result<Config> {
    let [x, y] = [width, height].map(u32::from);
    if let Some([a, b]) = frame.sides.filter(|it| ![[x, y], [y, x]].contains(it)) {
        let cause = format!("the size is stated as {a}x{b}, but the rows make {x}x{y}");
        return Err(invalid(cause));
    } else if frame.mines == Some(u32::MAX) {
        return Err(invalid("the number of mines is larger than any board"));
    }
    Config::new(width, height, frame.mines.unwrap_or(0)).map_err(invalid)
}
