//! Step 1: the lines of a text, sorted by what they hold.

use alloc::{borrow::Cow, string::String, vec::Vec};
use core::str::FromStr;

use super::symbol::{LETTER, STRAY, is_itself, is_separator, spell};

/// Far more than any grid and its comments, and few enough to hold in memory.
pub(super) const MAX_LINES: usize = 1 << 17;
/// More than the longest row has, with wide gaps.
pub(super) const MAX_SYMBOLS: usize = 1 << 18;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// Nothing but separators.
    Blank,
    /// Nothing but symbols and separators.
    Cells,
    /// The same, but all `#`, `-` or `_`, as the line under a title is.
    Rule,
    /// A row of an array, whatever it holds.
    Item,
    /// Starts with `#`, and has more than symbols.
    Comment,
    /// Drawn with `=` or the like.
    Border,
    /// A title, a trailer or a damaged row.
    Text,
    /// Text that is known to be no row.
    Prose,
}

pub(super) struct Line<'a> {
    /// From 1.
    pub(super) number: usize,
    pub(super) text: Cow<'a, str>,
    /// The symbols and separators before the first stray.
    pub(super) symbols: String,
    pub(super) stray: Option<char>,
    pub(super) kind: Kind,
}

impl<'a> Line<'a> {
    pub(super) fn new(number: usize, text: Cow<'a, str>) -> Self {
        // Most rows are spelled as their symbols, and copying them is several times as fast.
        let start = text
            .bytes()
            .take(MAX_SYMBOLS - 1)
            .take_while(|&it| is_itself(it))
            .count();
        let (mut symbols, mut stray) = (String::from(&text[..start]), None);
        for (symbol, c) in spell(&text[start..]) {
            match symbol {
                // These end a row's label, and the sides in `30x16/99`.
                STRAY if c == ':' && is_number(symbols.trim()) => symbols.push(':'),
                STRAY if c == '/' && symbols.len() < 16 && symbols.contains('X') => {
                    symbols.push(',')
                }
                STRAY | LETTER => stray = Some(c),
                _ => symbols.push(symbol),
            }
            if stray.is_some() || symbols.len() == MAX_SYMBOLS {
                break;
            }
        }
        // Among commas, a bracket before the end of the line closes a row of its own.
        let body = symbols.trim_end_matches(is_separator);
        stray = stray.or((body.contains(',') && body.contains(')')).then_some(']'));
        let is_all = |mark: &u8| {
            body.bytes()
                .all(|it| it == *mark || is_separator(it.into()))
        };
        let is_drawn = |c| " -=~+`|:".contains(c) || ('─'..='╿').contains(&c);
        let kind = match stray {
            None if body.is_empty() => Kind::Blank,
            None if b"#-_".iter().any(is_all) => Kind::Rule,
            None => Kind::Cells,
            _ if text.trim_start().starts_with('#') => Kind::Comment,
            _ if text.chars().take(MAX_SYMBOLS).all(is_drawn) => Kind::Border,
            _ if mines_left(&text).is_some() => Kind::Prose,
            _ => Kind::Text,
        };
        Self {
            number,
            text,
            symbols,
            stray,
            kind,
        }
    }

    /// Whether it can only be a row, or the numbers above one.
    pub(super) fn is_row(&self) -> bool {
        let is_comment = self.symbols.trim_start().starts_with('#');
        self.kind == Kind::Item || self.kind == Kind::Cells && !is_comment
    }
}

/// The lines, numbered from `first`. One ends at LF, with any CRs before it, or at a CR alone.
pub(super) fn lines(text: &str, first: usize) -> Vec<Line<'_>> {
    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}');
    let lines = text.trim_end_matches(['\u{1a}', '\n', '\r']).split('\n');
    let lines = lines.flat_map(|line| line.trim_end_matches('\r').split('\r'));
    // In a pipe, plain mode's board may follow its prompt.
    let lines = lines.map(|line| line.strip_prefix(">   ").unwrap_or(line));
    let lines = (first..).zip(lines).take(MAX_LINES);
    Vec::from_iter(lines.map(|(number, text)| Line::new(number, text.into())))
}

/// The number in the line that plain mode prints below its board.
pub(super) fn mines_left(line: &str) -> Option<i32> {
    let count = after_word(line, "Mines left:")?;
    count.split(['.', ',', ' ']).next()?.parse().ok()
}

/// The rest of a text that starts with `word`, in either letter case.
pub(super) fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.trim_start().split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then(|| rest.trim_start())
}

/// Reads decimal digits and nothing else, where `parse` would also take a sign.
pub(crate) fn number<T: FromStr>(digits: &str) -> Option<T> {
    is_number(digits).then(|| digits.parse().ok())?
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
