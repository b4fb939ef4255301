//! From a file's bytes to lines of text.

use alloc::borrow::Cow;

use super::{ParseError, ParseErrorKind};

/// What DOS programs leave at the end of a file.
const END_OF_FILE: char = '\u{1a}';
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Far more than any grid and its comments, and few enough to hold in memory.
pub(super) const MAX_LINES: usize = 1 << 20;

/// Reads UTF-8, or what a byte-order mark names. A title in another encoding does no harm.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ParseError> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // The third byte of an MBF file is this low unless the board has thousands of mines.
    if text.contains('\0') || text.chars().take(4).any(|c| c < '\t') {
        return Err(ParseErrorKind::NotText.in_file());
    }
    Ok(text)
}

/// A line without its end and its trailing spaces.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// From 1.
    pub(super) number: usize,
    pub(super) text: &'a str,
    /// With its trailing spaces.
    pub(super) untrimmed: &'a str,
}

impl<'a> Line<'a> {
    /// What follows the `#`, if this is a comment.
    pub(super) fn comment(self) -> Option<&'a str> {
        self.text.trim_start().strip_prefix('#')
    }

    /// Whether this is neither empty nor a comment.
    pub(super) fn has_content(&self) -> bool {
        !self.text.is_empty() && self.comment().is_none()
    }

    /// The characters other than spaces.
    pub(super) fn symbols(self) -> impl Iterator<Item = char> + Clone + use<'a> {
        self.text.chars().filter(|c| !c.is_whitespace())
    }
}

/// A line ends at LF, with any CRs before it, or at a CR alone.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let text = text
        .trim_start_matches(BYTE_ORDER_MARK)
        .trim_end_matches([END_OF_FILE, '\n', '\r']);
    let lines = text
        .split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'));
    lines.zip(1..).map(|(text, number)| Line {
        number,
        text: text.trim_end(),
        untrimmed: text,
    })
}

/// The line and the place in it, both from 1, at which `part` starts. It is a slice of `text`.
pub(super) fn locate(text: &str, part: &str) -> (usize, usize) {
    let start = part.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
    let end = start.wrapping_add(part.chars().next().map_or(0, char::len_utf8));
    let last = lines(text.get(..end).unwrap_or(text)).last();
    last.map_or((1, 1), |line| (line.number, line.untrimmed.chars().count()))
}

/// Refuses a text of too many lines at once, before each reader has gone through them.
pub(super) fn check_line_count(text: &str) -> Result<(), ParseError> {
    match lines(text).nth(MAX_LINES) {
        Some(_) => Err(ParseErrorKind::SideTooLong.in_file()),
        None => Ok(()),
    }
}
