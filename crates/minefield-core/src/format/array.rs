//! Step 1 for a text that holds an array of rows, which may run over several lines or share one.

use alloc::{borrow::Cow, format, string::String, string::ToString, vec::Vec};

use hifijson::value::{self, Value};
use hifijson::{Error, SliceLexer, ignore, token::Lex};

use super::ParseErrorKind::{SeveralBoards, UnknownFormat};
use super::error::{Result, invalid};
use super::line::{Kind, Line, MAX_LINES, lines};
use super::symbol::{LETTER, is_separator, spell};

/// The longest text that is worth making a [`Value`] of.
const MAX_VALUE_BYTES: usize = 1 << 19;

/// The lines above the array, an item for each of its rows, and the lines below.
pub(super) fn lines_of(text: &str) -> Result<Option<Vec<Line<'_>>>> {
    let Some((above, array)) = split(text) else {
        // The numbers of any other JSON may stand one to a line, and are no column of cells.
        let is_json = ["{\n", "{\r", "[\n", "[\r"].map(|it| text.starts_with(it));
        return if is_json.contains(&true) {
            Err(UnknownFormat.into())
        } else {
            Ok(None)
        };
    };
    let (mut number, mut passed) = (1, 0);
    let mut line_of = |part: &str| {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        number += text[passed..start].matches('\n').count();
        passed = start;
        number
    };
    let cause = "the array that starts here must hold rows and end with ]; is the file cut short?";
    let found = json_rows(array).or_else(|| python_rows(array));
    let (rows, below) = found.ok_or(invalid(cause).at(line_of(array)))?;
    // Lines such as `["H", "1"]` are a row each.
    let next = below.trim_start_matches([',', ' ', '\r', '\n']);
    if next.starts_with('[') && rows.iter().all(|row| !row.starts_with('[')) {
        return Ok(None);
    }
    let (mut all, trailer) = match object_size(above, below) {
        Some(size) => (Vec::from([Line::new(1, size.into())]), ""),
        None => (lines(above, 1), below),
    };
    // An empty line on each side keeps the rows apart from any others.
    all.push(Line::new(0, "".into()));
    for row in rows {
        let mut item = Line::new(line_of(row), unescaped(row));
        item.kind = Kind::Item;
        all.push(item);
    }
    all.push(Line::new(0, "".into()));
    all.extend(lines(trailer, line_of(below)));
    if let Some((_, second)) = split(below) {
        return Err(SeveralBoards.at(line_of(second)));
    }
    // The brackets show where the rows end.
    for line in &mut all {
        if matches!(line.kind, Kind::Text | Kind::Rule) {
            line.kind = Kind::Prose;
        }
    }
    Ok(Some(all))
}

/// The text before and from the first array that starts as a grid would.
fn split(text: &str) -> Option<(&str, &str)> {
    // Each try may scan far, so only the first few brackets get one.
    let starts = text.match_indices('[').take(8);
    starts.map(|it| text.split_at(it.0)).find(|(above, array)| {
        let line = &above[above.rfind('\n').map_or(0, |end| end + 1)..];
        let row = array[1..].trim_ascii_start();
        // A word is no cell, but a list of words or an escape still shows that a grid is meant.
        let start = spell(row).take(8).skip_while(|it| it.0 == ' ');
        let has_word = start
            .take_while(|it| !is_separator(it.0))
            .any(|it| it.0 == LETTER);
        let is_list = row
            .bytes()
            .take(16)
            .take_while(|&it| it != b']')
            .any(|it| it == b',');
        let is_cell = !has_word
            || row.starts_with('[') && is_list
            || row.bytes().take(3).any(|it| it == b'\\');
        row.starts_with(['[', '"', '\'']) && is_cell && !line.starts_with('#')
    })
}

/// The rows of the array that `text` starts with, and what follows it.
fn json_rows(text: &str) -> Option<(Vec<&str>, &str)> {
    let (mut rows, mut lexer) = (Vec::new(), SliceLexer::new(text.as_bytes()));
    let offset = |lexer: &SliceLexer<'_>| text.len() - lexer.as_slice().len();
    let cell = |next, lexer: &mut SliceLexer<'_>| match next {
        b'[' | b'{' => Err(Error::Depth),
        _ => ignore::parse(next, lexer),
    };
    let row = |next, lexer: &mut SliceLexer<'_>| {
        let start = offset(lexer);
        match next {
            b'[' if rows.len() < MAX_LINES => lexer.discarded().seq(b']', Lex::ws_peek, cell)?,
            b'"' if rows.len() < MAX_LINES => cell(next, lexer)?,
            _ => return Err(Error::Depth),
        }
        rows.push(&text[start..offset(lexer)]);
        Ok(())
    };
    lexer.discarded().seq(b']', Lex::ws_peek, row).ok()?;
    Some((rows, &text[offset(&lexer)..]))
}

/// The same for what Python and NumPy print, with single quotes or no commas.
fn python_rows(text: &str) -> Option<(Vec<&str>, &str)> {
    let (mut rows, mut rest) = (Vec::new(), text[1..].trim_ascii_start());
    while !rest.starts_with(']') && rows.len() < MAX_LINES {
        let open = rest.chars().next().filter(|c| "[\"'".contains(*c))?;
        let length = 2 + rest[1..].find(if open == '[' { ']' } else { open })?;
        rows.push(&rest[..length]);
        rest = rest[length..].trim_start_matches([',', ' ', '\t', '\n', '\r']);
    }
    Some((rows, rest.strip_prefix(']')?))
}

fn value_of(text: &str) -> Option<Value<&str, Cow<'_, str>>> {
    let mut lexer = SliceLexer::new(text.as_bytes());
    let parse = |next, lexer: &mut _| value::parse_bounded(16, next, lexer);
    (text.len() < MAX_VALUE_BYTES).then(|| lexer.exactly_one(Lex::ws_peek, parse).ok())?
}

/// Many writers of JSON escape every emoji.
fn unescaped(row: &str) -> Cow<'_, str> {
    let value = row.contains('\\').then(|| value_of(row)).flatten();
    value.map_or(row.into(), |value| value.to_string().into())
}

/// If the array is part of a JSON object, the size line that the object's other fields make.
fn object_size(above: &str, below: &str) -> Option<String> {
    let text = format!("{above}null{below}");
    let Value::Object(fields) = value_of(&text)? else {
        return None;
    };
    let field = |key| match fields.iter().find(|it| it.0 == key)? {
        (_, Value::Number((digits, _))) => Some(format!("{digits} ")),
        _ => None,
    };
    let sides = field("width").zip(field("height")).unwrap_or_default();
    Some(sides.0 + &sides.1 + &field("mines").unwrap_or_default())
}
