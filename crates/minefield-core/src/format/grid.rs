//! The rows of cells that text boards and positions have in common.

use super::text::Line;
use super::{ParseError, ParseErrorKind};
use crate::Config;

/// The characters that are cells in one format.
pub(super) trait Alphabet {
    type Cell;
    /// The characters, for an error message.
    const IN_WORDS: &'static str;

    fn cell(symbol: char) -> Option<Self::Cell>;

    /// Whether a line above the grid is mostly other characters than cells.
    ///
    /// Dropping a damaged first row would change the board unnoticed. So a single stray character
    /// makes no title, and neither do the other format's cells.
    fn is_title(line: Line<'_>) -> bool {
        let strays = line.symbols().filter(|&c| Self::cell(c).is_none()).count();
        let is_other_row = line
            .symbols()
            .all(|c| c.is_ascii_digit() || ".*?hHfF".contains(c));
        strays > 1 && 2 * strays > line.symbols().count() && !is_other_row
    }
}

/// A rectangle of valid cells, measured before anything is allocated for it.
pub(super) struct Grid<L> {
    pub(super) width: u16,
    pub(super) height: u16,
    /// From the first row on.
    lines: L,
}

/// Finds the one grid in `lines`, below any titles.
pub(super) fn scan<'a, A: Alphabet>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
) -> Result<Grid<impl Iterator<Item = Line<'a>> + Clone>, ParseError> {
    let lines = lines.skip_while(|&line| !line.has_content() || A::is_title(line));
    let (mut width, mut height, mut ended) = (0, 0, false);
    for line in lines.clone() {
        ended |= line.text.is_empty();
        if !line.has_content() {
            continue;
        }
        let fail = |kind: ParseErrorKind| Err(kind.at(line.number));
        if ended {
            return fail(ParseErrorKind::SeveralBoards);
        }
        let found = count_cells::<A>(line)?;
        if height > 0 && found != width {
            return fail(ParseErrorKind::RaggedRow {
                expected: width,
                found,
            });
        }
        (width, height) = (found, height + 1);
        if width.max(height) > Config::MAX_SIDE.into() {
            return fail(ParseErrorKind::SideTooLong);
        }
    }
    if height == 0 {
        return Err(ParseErrorKind::NoRows.in_file());
    }
    Ok(Grid {
        width: width as u16,
        height: height as u16,
        lines,
    })
}

fn count_cells<A: Alphabet>(line: Line<'_>) -> Result<usize, ParseError> {
    let mut cells = 0;
    for (found, place) in line.text.chars().zip(1..) {
        if A::cell(found).is_some() {
            cells += 1;
        } else if !found.is_whitespace() {
            let expected = A::IN_WORDS;
            return Err(ParseErrorKind::StrayCharacter {
                found,
                place,
                expected,
            }
            .at(line.number));
        }
    }
    Ok(cells)
}

impl<'a, L: Iterator<Item = Line<'a>> + Clone> Grid<L> {
    pub(super) fn rows(&self) -> impl Iterator<Item = Line<'a>> + use<'a, L> {
        self.lines.clone().filter(Line::has_content)
    }
}
