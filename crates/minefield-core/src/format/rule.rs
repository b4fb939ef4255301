//! Step 3: whether a line such as `----` or `#1#` is a row, or a rule or comment.

use alloc::vec::Vec;

use super::line::{Kind, Line};
use super::row::{Row, used_by};
use super::symbol::{STRAY, Subject, is_separator};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Verdict {
    NoRow,
    /// As likely a rule as a row.
    Either,
    /// A row, unless the grid then breaks the rules of the game.
    LikelyRow,
    Row,
}

pub(super) fn verdicts(rows: &[Row<'_>], lines: &[Line<'_>], subject: Subject) -> Vec<Verdict> {
    let sure = used_by(rows.iter().filter(|row| row.line.is_row()));
    let mark = |row: &Row<'_>| row.text.chars().find(|&it| !is_separator(it));
    let has_room = |row: &Row<'_>| subject.has_room_for(mark(row).unwrap_or(STRAY), &sure);
    let is_mixed = |it: &&Row<'_>| it.line.is_row() || it.line.kind != Kind::Rule && has_room(it);
    let used = used_by(rows.iter().filter(is_mixed));
    let width = rows.iter().filter(is_mixed).map(|it| it.cells.len()).max();
    let verdict = |row: &Row<'_>| {
        let is_rule = row.line.kind == Kind::Rule && !row.is_list;
        let title = lines[..row.index]
            .last()
            .filter(|it| is_rule && it.kind == Kind::Text);
        let underlines = title.is_some_and(|it| it.text.trim().chars().count() == row.cells.len());
        let is_cell = mark(row).is_some_and(|it| used.contains(it)) || used.is_empty();
        // How much wider or narrower than the grid it is.
        match width.map_or(0, |width| width.abs_diff(row.cells.len())) {
            _ if row.line.is_row() => Verdict::Row,
            _ if !has_room(row) || underlines && rows.len() == 1 => Verdict::NoRow,
            0 if underlines => Verdict::Either,
            0 if !is_cell && (title.is_some() || used.contains('?')) => Verdict::Either,
            0 if !is_cell => Verdict::LikelyRow,
            1 if underlines => Verdict::NoRow,
            2.. if title.is_some() || !is_cell => Verdict::NoRow,
            // One that is a cell short or long gets its error as a row.
            _ => Verdict::Row,
        }
    };
    rows.iter().map(verdict).collect()
}
