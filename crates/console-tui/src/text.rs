//! Text made safe and tidy for a terminal.

pub use player_core::text::{counted, is_control, minutes, seconds, sentence};
use ratatui::buffer::CellWidth;
use unicode_segmentation::UnicodeSegmentation;

/// `text` with every control character spelled out as an escape.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_control(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// The symbols of `text`, each with the columns that it takes.
///
/// The widths are ratatui's, except for the sound marks of half-width katakana. A terminal gives
/// each of those a column of its own, while ratatui counts one or two, by the version of its tables.
pub fn symbols(text: &str) -> impl Iterator<Item = (&str, u16)> {
    const SOUND_MARKS: [char; 2] = ['\u{ff9e}', '\u{ff9f}'];
    let graphemes = text
        .graphemes(true)
        .filter(|symbol| !symbol.contains(char::is_control));
    graphemes.map(|symbol| match symbol.contains(SOUND_MARKS) {
        true => (symbol, symbol.replace(SOUND_MARKS, "-").cell_width()),
        false => (symbol, symbol.cell_width()),
    })
}

/// The columns that `text` takes.
pub fn width(text: &str) -> u16 {
    symbols(text)
        .map(|(_, width)| width)
        .fold(0, u16::saturating_add)
}

/// `text` with spaces added to fill `columns`, which `format!` gets wrong for wide characters.
pub fn pad(text: &str, columns: u16) -> String {
    let gap = usize::from(columns.saturating_sub(width(text)));
    format!("{text}{:gap$}", "")
}

/// `text` padded or cut to exactly `columns`.
pub fn fit(text: &str, columns: u16) -> String {
    let mut room = Some(columns);
    let fits = |symbol: &&str| {
        room = room.and_then(|room| room.checked_sub(width(symbol)));
        room.is_some()
    };
    pad(
        &String::from_iter(text.graphemes(true).take_while(fits)),
        columns,
    )
}

/// `text` broken into printable lines of at most `columns`.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    let options = textwrap::Options::new(usize::from(columns.max(1)))
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let text = printable(text);
    let lines = textwrap::wrap(&text, options);
    lines.into_iter().map(String::from).collect()
}

pub fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_are_spelled_out() {
        assert_eq!(
            printable("a\x1b[2J\u{9b}\u{202e}\n名"),
            r"a\u{1b}[2J\u{9b}\u{202e}\n名"
        );
    }

    #[test]
    fn padding_counts_columns() {
        assert_eq!(pad("名前", 6), "名前  ");
        assert_eq!(pad("long", 2), "long");
        assert_eq!(fit("ｶﾞﾝﾀﾞﾑ", 8), "ｶﾞﾝﾀﾞﾑ  ");
        assert_eq!(fit("ｶﾞﾝﾀﾞﾑ", 4), "ｶﾞﾝ ");
    }
}
