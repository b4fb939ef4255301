//! The text board.

use alloc::string::String;
use core::fmt;

use super::ParseErrorKind::SeveralBoards;
use super::error::{Result, invalid};
use super::line::{Line, after_word, number};
use super::reader::Reader;
use super::symbol::Subject;
use super::{ReadOptions, discord};
use crate::{Layout, Pos};

pub(super) fn read(lines: &[Line<'_>], options: ReadOptions) -> Result<Layout> {
    let grid = Reader {
        lines,
        subject: Subject::Board,
        options,
    }
    .read()?;
    let mines = grid.cells().filter(|it| it.1 == '*').map(|it| it.0);
    let layout = Layout::from_mines(grid.config.width(), grid.config.height(), mines);
    let layout = layout.map_err(invalid)?;
    let mut starts = (lines.iter()).filter_map(|it| Some((start_text(&it.text)?, it.number)));
    let uncovered = discord::uncovered(&grid.rows).filter(|&pos| !layout.is_mine(pos));
    match (starts.next(), starts.next(), uncovered) {
        (_, Some((_, second)), _) => Err(SeveralBoards.at(second)),
        (Some((place, line)), ..) => with_start(layout, place).map_err(|error| error.at(line)),
        (.., Some(start)) => layout.with_start(start).map_err(invalid),
        _ => Ok(layout),
    }
}

/// What follows the word in a `# start` comment. Prose that begins with the word is no such comment.
fn start_text(line: &str) -> Option<&str> {
    let place = after_word(after_word(line, "#")?, "start")?.trim_start_matches([':', '=', ' ']);
    place
        .starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '(')
        .then_some(place)
}

/// Gives a board the start at `ROW,COL`.
pub(super) fn with_start(layout: Layout, place: &str) -> Result<Layout> {
    let parts = place.split_once(',').or(place.split_once([' ', '\t']));
    let from_one = |text: &str| number::<u16>(text.trim())?.checked_sub(1);
    let start = parts.and_then(|(row, column)| Some(Pos::new(from_one(column)?, from_one(row)?)));
    let cause = "the start must be written \"# start ROW,COL\", counting from 1";
    (layout.with_start(start.ok_or(invalid(cause))?)).map_err(invalid)
}

/// The text board: a line for each row, below a `# start ROW,COL` comment if there is a start.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(start) = self.start() {
            writeln!(f, "# start {},{}", start.y + 1, start.x + 1)?;
        }
        let cell = |pos| if self.is_mine(pos) { '*' } else { '.' };
        let row = |y| String::from_iter((0..self.width()).map(|x| cell(Pos::new(x, y))));
        (0..self.height()).try_for_each(|y| writeln!(f, "{}", row(y)))
    }
}
