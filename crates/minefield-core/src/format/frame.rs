//! Step 2: the numbers round a grid, which are its size and the labels of its columns and rows.

use alloc::vec::Vec;

use super::line::{Kind, Line, is_number, mines_left, number};
use super::row::Row;
use super::symbol::{is_separator, words};

/// The numbers of a size line: the mines, the two sides in either order, or the sides and the mines.
pub(super) fn read_size(symbols: &str) -> Option<Vec<u32>> {
    let parts = symbols.split('X').take(4);
    let numbers = parts.clone().flat_map(words).take(4);
    let value = |word| is_number(word).then(|| number(word).unwrap_or(u32::MAX));
    let size: Vec<_> = numbers.map(value).collect::<Option<_>>()?;
    let is_whole = parts.clone().all(|part| words(part).next().is_some());
    let is_row = size.len() > 3 || size.len() == 1 && symbols.trim().starts_with('0');
    (is_whole && !is_row).then_some(size)
}

/// How far the look of a frame shows that its numbers are no cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    /// They could as well be cells.
    #[default]
    Weak,
    /// If neither reading fits, this one has the better error.
    Likely,
    /// They are as we write them, or count to four, as no edge of a grid can.
    Sure,
    /// They label the rows, and stand apart from the cells.
    SetApart,
}

/// One way to take numbers off the edges of a grid, with the rows that it leaves.
#[derive(Clone, Default)]
pub(super) struct Frame<'a> {
    pub(super) sides: Option<[u32; 2]>,
    pub(super) mines: Option<u32>,
    /// The line that gives those two.
    pub(super) line: usize,
    /// The number that plain mode prints below its board.
    pub(super) mines_left: Option<i32>,
    /// The labels of the columns: the first, and how many.
    pub(super) columns: Option<(usize, usize)>,
    pub(super) has_row_labels: bool,
    pub(super) evidence: Evidence,
    /// The index of the first line below the frame's top.
    pub(super) top: usize,
    pub(super) rows: Vec<Row<'a>>,
}

impl<'a> Frame<'a> {
    /// No frame: every line of symbols is a row.
    pub(super) fn none(lines: &'a [Line<'a>]) -> Self {
        let is_cells = |line: &Line<'_>| matches!(line.kind, Kind::Cells | Kind::Rule | Kind::Item);
        let rows = (0..).zip(lines).filter(|it| is_cells(it.1));
        let mut rows = Vec::from_iter(rows.map(|(at, line)| Row::new(at, line, &line.symbols)));
        // `# 12` above a wider row is a comment.
        let top = rows.iter().find(|row| row.line.is_row());
        let is_wide = rows.iter().any(|it| it.line.is_row() && it.text.len() > 3);
        let top = top.filter(|_| is_wide).map_or(0, |row| row.index);
        rows.retain(|row| row.index >= top || !row.text.strip_prefix("# ").is_some_and(is_number));
        let below = &lines[rows.last().map_or(0, |row| row.index)..];
        let mines_left = below.iter().find_map(|line| mines_left(&line.text));
        Self {
            rows,
            mines_left,
            ..Self::default()
        }
    }

    /// The frames that these rows could have, with those that take the most first.
    pub(super) fn candidates(&self) -> Vec<Self> {
        let sized = self.strip_size();
        let closed = sized.as_ref().and_then(Self::strip_closing_zeros);
        // A number alone is likelier the label of a single column than a total.
        let (sides, total) = match &sized {
            Some(frame) if frame.sides.is_some() => (Some(frame), None),
            frame => (None, frame.as_ref()),
        };
        let mut frames = Vec::new();
        for top in [sides, Some(self), total, closed.as_ref()]
            .into_iter()
            .flatten()
        {
            let headed = top.strip_columns();
            frames.extend(headed.as_ref().and_then(Self::strip_row_labels));
            // Fewer labels than these are an ordinary row.
            let is_list = top.rows.iter().any(|row| row.is_list);
            let are_enough = |(first, count)| count > 3 || is_list && first + count > 2;
            frames.extend(headed.filter(|it| it.columns.is_some_and(are_enough)));
            frames.extend(top.strip_row_labels());
            frames.extend((top.top > 0).then(|| top.clone()));
        }
        if frames.iter().any(|it| it.evidence == Evidence::SetApart) {
            frames.retain(|it| it.has_row_labels);
        }
        frames
    }

    fn note(&mut self, evidence: Evidence, is_shown: bool) {
        if is_shown {
            self.evidence = self.evidence.max(evidence);
        }
    }

    /// The frame without its first row, if `read` finds numbers there.
    fn strip_top<T>(&self, read: fn(&str) -> Option<T>) -> Option<(T, &Row<'a>, Self)> {
        let at = self.rows.iter().position(|row| row.line.is_row())?;
        let top = Some(&self.rows[at]).filter(|it| is_typed(it) && !it.text.contains(')'))?;
        let (found, rows) = (read(top.text)?, self.rows[at + 1..].to_vec());
        let mut frame = Self { rows, ..*self };
        frame.top = top.index + 1;
        Some((found, top, frame))
    }

    fn strip_size(&self) -> Option<Self> {
        let (size, top, mut frame) = self.strip_top(read_size)?;
        frame.sides = size.first_chunk().copied();
        frame.mines = size.last().copied().filter(|_| size.len() != 2);
        frame.line = top.line.number;
        // One number below a line such as `####` is a row, if it is about as wide as the rest.
        let width = frame.rows.first().unwrap_or(top).cells.len();
        let is_unlike = width.abs_diff(top.cells.len()) > usize::from(size.len() == 1);
        frame.note(Evidence::Likely, is_unlike);
        frame.note(Evidence::Sure, top.text.matches('X').count() == 2);
        let is_row = size.len() == 1 && !is_unlike && top.index > self.rows[0].index;
        (!is_row).then_some(frame)
    }

    /// Programming contests end their input with a size of zero.
    fn strip_closing_zeros(&self) -> Option<Self> {
        let (last, rows) = self.sides.and(self.rows.split_last())?;
        let is_closing = read_size(last.text)?.starts_with(&[0, 0]);
        let rows = is_closing.then(|| rows.to_vec())?;
        Some(Self { rows, ..*self })
    }

    fn strip_columns(&self) -> Option<Self> {
        let ((first, count), top, mut frame) = self.strip_top(read_columns)?;
        let is_repeated = |last: &mut Row<'_>| count > 2 && last.text.trim() == top.text.trim();
        frame.rows.pop_if(is_repeated);
        frame.columns = Some((first, count));
        let is_edge = top.index == self.rows[0].index;
        frame.note(Evidence::Sure, count > 3 && is_edge);
        Some(frame)
    }

    fn strip_row_labels(&self) -> Option<Self> {
        let (labelled, others): (Vec<_>, Vec<_>) =
            self.rows.iter().partition(|it| it.line.is_row());
        let top = labelled.first().filter(|it| is_typed(it))?;
        let first = split_label(top.text).filter(|it| it.0 < 2)?.0;
        let bodies = labelled.iter().zip(first..).map(|(row, label)| {
            split_label(row.text).and_then(|(found, body)| (found == label).then_some(body))
        });
        let bodies: Vec<_> = bodies.collect::<Option<_>>()?;
        let (count, width) = (bodies.len(), top.cells.len());
        let is_long = first + count > 2;
        let is_apart = labelled.iter().take(9).all(|row| is_label_apart(row));
        // A line such as `####` has no label. It is a row unless it could underline a title.
        let is_title = |it: &Row<'_>| it.index < top.index && (is_apart || count > 3);
        let has_other_row = others
            .iter()
            .any(|it| it.cells.len() == width && !is_title(it));
        let is_counted = self.sides.is_some() || self.columns.is_some();
        if has_other_row || !(is_long || is_apart || is_counted) {
            return None;
        }
        // The labels may stand at the right too.
        let trimmed = bodies.iter().zip(first..).map(|(body, label)| {
            let (body, last) = body.trim_end().rsplit_once(is_separator)?;
            (is_long && number(last) == Some(label)).then_some(body)
        });
        let bodies = trimmed.collect::<Option<_>>().unwrap_or(bodies);
        let rows = labelled.iter().zip(bodies);
        let rows = Vec::from_iter(rows.map(|(row, body)| Row::new(row.index, row.line, body)));
        let mut frame = Self { rows, ..*self };
        // A 0 may stand in the corner, above the rows' labels.
        if first == 1 && count > 1 && self.columns == Some((0, width)) {
            frame.columns = Some((1, width - 1));
        }
        frame.has_row_labels = true;
        frame.note(Evidence::Sure, count > 3 || self.mines_left.is_some());
        frame.note(Evidence::SetApart, is_apart && is_long);
        Some(frame)
    }
}

/// An array and spoilers hold nothing but cells.
fn is_typed(row: &Row<'_>) -> bool {
    row.line.kind == Kind::Cells && !row.text.contains("||")
}

/// The first of the numbers that count the columns, and how many there are. Where they are packed,
/// each has only its last digit.
fn read_columns(symbols: &str) -> Option<(usize, usize)> {
    let is_packed = words(symbols).nth(1).is_none();
    let labels = words(symbols).flat_map(|word| word.split_inclusive(move |_| is_packed));
    let labels: Vec<usize> = labels.take(1 << 16).map(number).collect::<Option<_>>()?;
    let first = *labels.first().filter(|&&first| first < 2)?;
    let counts_up = (first..)
        .zip(&labels)
        .all(|(n, it)| [n, n % 10].contains(it));
    // This is the label and cells of a row, where the labels of columns would be padded alike.
    let is_row = symbols.trim_start().starts_with("0 0");
    (counts_up && !is_row).then_some((first, labels.len()))
}

/// The number that starts a row, and what follows the separator after it.
fn split_label(row: &str) -> Option<(usize, &str)> {
    let row = row.trim_start_matches(is_separator);
    let (label, rest) = row.split_at(row.find(|it: char| !it.is_ascii_digit())?);
    let mut marks = [": ", ") ", ". ", "| ", " | "].into_iter();
    let marked = marks.find_map(|mark| rest.strip_prefix(mark));
    Some((number(label)?, marked.or(rest.strip_prefix(is_separator))?))
}

/// Whether more stands between a row's label and its cells than between its first two cells.
fn is_label_apart(row: &Row<'_>) -> bool {
    let gaps = row
        .text
        .trim_matches(is_separator)
        .split(|it| !is_separator(it));
    let mut gaps = gaps.map(str::len).filter(|&length| length > 0);
    !row.is_list || gaps.next() > gaps.next().or(Some(1))
}
