//! Text made safe and tidy for a terminal.

use std::time::Duration;

use unicode_width::UnicodeWidthStr;

/// Whether a terminal would obey `c` instead of showing it.
pub fn is_control(c: char) -> bool {
    let reorders_or_breaks = matches!(
        c,
        '\u{061c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    c.is_control() || reorders_or_breaks
}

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

/// The columns that `text` takes.
pub fn width(text: &str) -> u16 {
    u16::try_from(text.width()).unwrap_or(u16::MAX)
}

/// `text` with spaces added to fill `columns`, which `format!` gets wrong for wide characters.
pub fn pad(text: &str, columns: u16) -> String {
    let gap = usize::from(columns.saturating_sub(width(text)));
    format!("{text}{:gap$}", "")
}

/// `text` broken into printable lines of at most `columns`.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    let options = textwrap::Options::new(usize::from(columns.max(1)))
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let text = printable(text);
    let lines = textwrap::wrap(&text, options);
    lines.into_iter().map(String::from).collect()
}

/// Seconds to the millisecond: `12.045`.
pub fn seconds(time: Duration) -> String {
    format!("{}.{:03}", time.as_secs(), time.subsec_millis())
}

/// Minutes and seconds: `2:05`.
pub fn minutes(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// `1 mine`, `2 mines`.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

pub fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

/// An error's message as a sentence of its own.
pub fn sentence(message: impl std::fmt::Display) -> String {
    let message = message.to_string();
    let mut letters = message.trim_end_matches('.').chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain(['.']).collect()
}

/// Whole milliseconds, as files hold times.
pub fn millis(time: Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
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
    }

    #[test]
    fn times_keep_their_zeros() {
        assert_eq!(seconds(Duration::from_millis(1_000_045)), "1000.045");
        assert_eq!(minutes(Duration::from_secs(125)), "2:05");
    }
}
