//! Step 6: the lines that are left must be prose that could not be a row.

use alloc::{string::String, vec::Vec};

use super::ParseErrorKind::UnknownFormat;
use super::error::{Result, no_cell};
use super::frame::read_size;
use super::line::{Kind, Line, MAX_SYMBOLS, after_word};
use super::row::{Row, used_by};
use super::symbol::{self, LETTER, STRAY, Subject, all, any, is_separator, only, spell, words};

/// Checks the nearest text below the rows and above them, up to line `top`, and any comments before it.
pub(super) fn check(
    rows: &[Row<'_>],
    top: usize,
    lines: &[Line<'_>],
    subject: Subject,
) -> Result<()> {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
        return Ok(());
    };
    let used = used_by(rows);
    // A row may start with `#` as a cell, or with a spreadsheet's `#VALUE!`.
    let has_hashes = subject.has_room_for('#', &used) || last.text.contains(',');
    let above = Vec::from_iter(lines[top.min(first.index)..first.index].iter().rev());
    for side in [above, Vec::from_iter(&lines[last.index..])] {
        for line in side.into_iter().filter(|it| it.stray.is_some()).take(8) {
            match line.kind {
                Kind::Text => check_line(line, last, &used, subject)?,
                Kind::Comment if has_hashes => check_line(line, last, &used, subject)?,
                _ => {}
            }
            if matches!(line.kind, Kind::Text | Kind::Prose) {
                break;
            }
        }
    }
    Ok(())
}

/// Refuses a text that is nearly all prose. Some lines of any document are cells by chance.
pub(super) fn check_is_ours(lines: &[Line<'_>], subject: Subject) -> Result<()> {
    let texts = Vec::from_iter(lines.iter().filter(|line| line.kind == Kind::Text));
    let rows = lines.iter().filter(|line| line.is_row()).count();
    if texts.len() <= if rows == 0 { 0 } else { 8 + 2 * rows } {
        return Ok(());
    }
    // A grid with a symbol that we lack has no whole row either.
    let is_drawn = |line: &&Line<'_>| line.text.contains('*') || line.symbols.len() > 1;
    for line in texts.into_iter().take(4).filter(is_drawn) {
        let cells = "@".repeat(line.text.trim().chars().take(MAX_SYMBOLS).count());
        check_line(line, &Row::new(0, line, &cells), "", subject)?;
    }
    Err(UnknownFormat.into())
}

/// Refuses a line that could be a row like `model`, in a grid of the `used` symbols.
fn check_line(line: &Line<'_>, model: &Row<'_>, used: &str, subject: Subject) -> Result<()> {
    let spelled = Vec::from_iter(spell(&line.text).take(MAX_SYMBOLS));
    let has_dashes = subject.has_room_for('-', used) || used.contains('N');
    let symbols = String::from_iter(spelled.iter().map(|&it| match it {
        (STRAY, ':') if line.symbols.contains(':') => ':',
        ('E', _) if !used.contains('E') => LETTER,
        ('-', _) if !has_dashes => STRAY,
        (symbol, _) => symbol,
    }));
    let could_be_row = has_note(&symbols, model, used)
        || is_mistyped(&symbols, &[subject.alphabet(), used].concat())
        || has_unknown_cells(&spelled, model);
    match line
        .stray
        .filter(|_| could_be_row && !is_wording(&line.text))
    {
        Some(stray) => Err(no_cell(stray.into(), subject).at(line.number)),
        None => Ok(()),
    }
}

/// Whether this is one word with a capital, or a comment that starts with a word.
fn is_wording(text: &str) -> bool {
    let (mut letters, comment) = (
        text.trim().chars(),
        after_word(text, "# ").unwrap_or_default(),
    );
    letters.next().is_some_and(char::is_uppercase) && letters.all(char::is_lowercase)
        || comment.chars().take_while(|c| c.is_alphabetic()).count() > 1
}

/// Whether a row's worth of cells stands beside a note, as in `HHHH  <- safe?`.
fn has_note(symbols: &str, model: &Row<'_>, used: &str) -> bool {
    let is_size =
        |word: &str| word.contains('X') && !used.contains('X') && read_size(word).is_some();
    let pieces = symbols.split_inclusive(|it| is_separator(it) || it == STRAY);
    let is_word = |it: &str| it.contains(LETTER) || is_size(it.trim_end_matches(STRAY));
    let symbols = String::from_iter(pieces.map(|it| if is_word(it) { "@" } else { it }));
    let cells = |run| match model.is_list {
        true => Row::new(0, model.line, run).cells,
        false => words(run).collect(),
    };
    let (before, _) = symbols.split_once(STRAY).unwrap_or_default();
    let (_, after) = symbols.rsplit_once(STRAY).unwrap_or_default();
    let (first, last, width) = (cells(before).len(), cells(after), model.cells.len());
    let has_digits = width > 2 && (any(used, symbol::NUMBERS) || any(used, symbol::HIDDEN));
    let follows_note = match all(&last, "0123456789") {
        true => has_digits && last.len() == width,
        // The row may have a label.
        false => last.len() == width || last.len() == width + 1,
    };
    let has_blanks = used.contains(' ') && (first > 0 || before.len().max(after.len()) >= width);
    first >= width || first > 2 && first + 1 == width || follows_note || has_blanks
}

/// Whether the line is cells but for one character, or is at least half cells of this grid.
fn is_mistyped(symbols: &str, alphabet: &str) -> bool {
    let visible: usize = words(symbols).map(str::len).sum();
    let rest = words(symbols).filter(|word| word.matches(LETTER).count() < 2);
    let cells = only(&rest.collect::<String>(), alphabet).len();
    symbols.trim().len() > 1 && symbols.matches([LETTER, STRAY]).count() == 1 || 2 * cells > visible
}

/// Whether the line is as wide as the grid, with few unknown cells or the same ones again and
/// again, as in `oo1o` or `None,None`. The headings of columns all differ.
fn has_unknown_cells(spelled: &[(char, char)], model: &Row<'_>) -> bool {
    let words = spelled.split(|it| is_separator(it.0));
    let cells = words.flat_map(|it| it.chunks(if model.is_list { it.len().max(1) } else { 1 }));
    let is_unknown = |cell: &&[(char, char)]| {
        cell.len() > 2 || cell.iter().any(|it| [LETTER, STRAY].contains(&it.0))
    };
    let mut kinds = Vec::from_iter(cells.clone().filter(is_unknown));
    let (count, width) = (kinds.len(), model.cells.len());
    kinds.sort_unstable();
    kinds.dedup();
    let is_repeated = kinds.len() == 1 || kinds.len() == 2 && count > 3;
    cells.count() == width && (is_repeated || model.is_list && 2 * count < width)
}
