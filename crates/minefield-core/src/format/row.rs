//! Step 4: splits rows into cells, with blanks as gaps or as cells.

use alloc::{borrow::Cow, string::String, vec::Vec};

use super::line::{Kind, Line};
use super::symbol::{NUMBERS, STRAY, any, code, is_separator, words};

/// The most cells that filling short rows may make, so that a small file cannot ask for gigabytes.
const MAX_FILLED_CELLS: usize = 1 << 20;

#[derive(Clone)]
pub(super) struct Row<'a> {
    /// The place of its line among all lines.
    pub(super) index: usize,
    pub(super) line: &'a Line<'a>,
    /// The symbols and separators of its line, less any labels.
    pub(super) text: &'a str,
    /// Whether each word is a cell, and not each symbol.
    pub(super) is_list: bool,
    pub(super) cells: Cow<'a, str>,
}

impl<'a> Row<'a> {
    /// A row in which blanks only separate cells.
    pub(super) fn new(index: usize, line: &'a Line<'a>, text: &'a str) -> Self {
        let has_several =
            (text.trim_matches(is_separator).bytes()).any(|it| is_separator(it.into()));
        let are_codes = || words(text).all(|word| code(word).is_some());
        let is_list = has_several && text.contains(',')
            || (has_several || text.ends_with(')')) && are_codes();
        let cells = match is_list {
            true => words(text).map(|it| code(it).unwrap_or(STRAY)).collect(),
            false if has_several => words(text).collect(),
            false => text.trim_matches(is_separator).into(),
        };
        Self {
            index,
            line,
            text,
            is_list,
            cells,
        }
    }

    /// The cells where a space or an empty field is one, whose symbol is ` `.
    fn cells_with_blanks(&self, delimiter: Option<char>) -> Cow<'a, str> {
        let field = |field: &str| match field.trim_matches(is_separator) {
            "" => ' ',
            word => code(word).unwrap_or(STRAY),
        };
        let word = |word: &'a str| match word {
            "10" | "-1" if self.is_list => field(word).into(),
            _ => word.replace(')', ""),
        };
        let is_boxed = self.line.symbols.starts_with('|');
        let inside = self.text.strip_suffix('|').filter(|_| is_boxed);
        let text = inside.map_or(self.text, |it| it.strip_prefix('|').unwrap_or(it));
        match (self.text.strip_prefix("||"), delimiter) {
            (Some(spoilers), _) => spoilers.split("||").step_by(2).map(field).collect(),
            (_, Some(delimiter)) => text.split(delimiter).map(field).collect(),
            _ if !text.contains("10") && !text.contains("-1") && !text.contains(')') => text.into(),
            _ => Vec::from_iter(text.split(' ').map(word)).join(" ").into(),
        }
    }

    /// How many empty fields come before the first cell, unless one comes between two cells.
    pub(super) fn empty_fields(&self) -> Option<usize> {
        let body = self.text.trim_matches(is_separator);
        let before = self.text.split(|it| !is_separator(it)).next()?;
        let is_whole = !body.contains(',') || body.split(',').count() == self.cells.len();
        is_whole.then(|| before.matches(',').count())
    }
}

/// Each different symbol in these rows.
pub(super) fn used_by<'a>(rows: impl IntoIterator<Item = &'a Row<'a>>) -> String {
    let mut is_seen = [false; 256];
    for row in rows {
        (row.cells.bytes()).for_each(|it| is_seen[usize::from(it)] = true);
    }
    (' '..='_').filter(|&it| is_seen[it as usize]).collect()
}

/// The rows with their blanks as cells, with the lines of blanks among and next to them, and
/// whether their width is in doubt. `None` if that makes no grid.
pub(super) fn with_blanks<'a>(
    rows: &[Row<'a>],
    lines: &'a [Line<'a>],
) -> Option<(Vec<Row<'a>>, bool)> {
    let (first, last) = (rows.first()?, rows.last()?);
    let delimiter = ",\t|".chars().find(|&it| first.text.contains(it));
    let delimiter = delimiter.or(first.text.ends_with(')').then_some(','));
    let length = first.cells_with_blanks(delimiter).len();
    let blank = |index: usize| {
        let line = lines.get(index).filter(|line| line.kind == Kind::Blank)?;
        Some(Row::new(index, line, &line.symbols))
    };
    let is_as_long = |row: &Row<'_>| {
        !row.line.text.is_empty() && row.cells_with_blanks(delimiter).len() == length
    };
    let above = (0..first.index).rev().map_while(blank);
    let above = above.take_while(is_as_long);
    let below = (last.index + 1..).map_while(blank).take_while(is_as_long);
    let among = (first.index..last.index).filter_map(blank);
    let mut rows = Vec::from_iter(rows.iter().cloned().chain(above).chain(below).chain(among));
    rows.sort_by_key(|row| row.index);
    rows.dedup_by_key(|row| row.index);
    for row in &mut rows {
        row.cells = row.cells_with_blanks(delimiter);
    }

    // Numbers that all stand in every other column have a space between them as well.
    let is_gap = |&from: &usize| {
        rows.iter()
            .all(|row| every_other(row, from).all(|it| it == ' '))
    };
    let gaps = (0..2).filter(|_| delimiter.is_none()).find(is_gap);
    let has_numbers = any(&used_by(&rows), NUMBERS);
    if let Some(gaps) = gaps.filter(|_| has_numbers) {
        (rows.iter_mut()).for_each(|row| row.cells = every_other(row, 1 - gaps).collect());
    }

    let width = rows.iter().map(|row| row.cells.len()).max()?;
    let is_filled = rows.iter().any(|row| row.cells.len() < width);
    if is_filled && width.saturating_mul(rows.len()) > MAX_FILLED_CELLS {
        return None;
    }
    for row in &mut rows {
        row.cells += Cow::from(" ".repeat(width - row.cells.len()));
    }
    let may_be_spaced = gaps == Some(1) && !has_numbers && width > 1;
    Some((rows, is_filled || may_be_spaced))
}

fn every_other(row: &Row<'_>, from: usize) -> impl Iterator<Item = char> {
    row.cells.bytes().skip(from).step_by(2).map(char::from)
}
