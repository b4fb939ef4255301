//! The table of symbols. A symbol is one ASCII character that stands for all spellings of a cell.

use alloc::string::String;
use core::iter;

/// Every symbol that is not just typed as itself, with its spellings. The first is Discord's.
const SPELLINGS: [(char, &[&str]); 13] = [
    ('W', &[":white_large_square:", "⬜"]),
    ('*', &[":bomb:", "💣", ":boom:", "💥"]),
    ('F', &[":triangular_flag_on_post:", "🚩"]),
    ('X', &["×"]),
    ('0', &[":zero:"]),
    ('1', &[":one:"]),
    ('2', &[":two:"]),
    ('3', &[":three:"]),
    ('4', &[":four:"]),
    ('5', &[":five:"]),
    ('6', &[":six:"]),
    ('7', &[":seven:"]),
    ('8', &[":eight:"]),
];
/// The numbers that only a list can hold, from ms_toollib, Jumanji and [`crate::Cell::code`].
const CODES: [(char, &str); 6] = [
    ('T', "10"),
    ('N', "-1"),
    ('L', "11"),
    ('S', "12"),
    ('S', "13"),
    ('F', "14"),
];

// What each symbol can mean. The rest of the grid decides which meaning it has.
pub(super) const NUMBERS: &str = "012345678";
pub(super) const HIDDEN: &str = "H#-_W9TN";
/// These, and a dot, are hidden only where no other symbol is.
pub(super) const MAYBE_HIDDEN: &str = "X?";
pub(super) const FLAGS: &str = "F*M!L";
pub(super) const MINES: &str = "*M!";
pub(super) const SAFE: &str = ". EWX#-_";

/// A letter that is no cell.
pub(super) const LETTER: char = 'A';
/// Anything else that is no cell.
pub(super) const STRAY: char = '@';

/// What is being read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Subject {
    Board,
    Position,
}

impl Subject {
    /// The cells of our own format.
    pub(super) const fn alphabet(self) -> &'static str {
        match self {
            Self::Board => "012345678*.",
            Self::Position => "012345678H.F?",
        }
    }

    /// Whether rows of the `used` symbols leave a meaning for a blank, `#`, `-` or `_`.
    pub(super) fn has_room_for(self, symbol: char, used: &str) -> bool {
        match (self, symbol) {
            _ if used.contains(symbol) => true,
            (Self::Board, ' ') => !any(used, "0."),
            (Self::Position, ' ') => !used.contains('0'),
            (Self::Board, _) => all(used, MINES),
            (Self::Position, _) => !(any(used, HIDDEN) || used.contains('X') || all(".0", used)),
        }
    }
}

/// The symbol, separator or stray that each character of a line is, with that character.
pub(super) fn spell(mut rest: &str) -> impl Iterator<Item = (char, char)> {
    let all = iter::from_fn(move || {
        let c = rest.chars().next()?;
        let emoji = (c == ':' || !c.is_ascii()).then(|| emoji(rest)).flatten();
        rest = &rest[emoji.map_or(c.len_utf8(), |(_, length)| length)..];
        Some((emoji.map_or_else(|| plain(c), |it| Some(it.0)), c))
    });
    all.filter_map(|(symbol, c)| Some((symbol?, c)))
}

/// `None` for quotes, opening brackets and the invisible parts of an emoji.
#[inline]
fn plain(c: char) -> Option<char> {
    Some(match c.to_ascii_uppercase() {
        c @ ('0'..='9' | 'H' | 'F' | 'M' | 'E' | 'X' | '.' | '*' | '?' | '!' | '#' | '-' | '_') => {
            c
        }
        '\t' => '\t',
        '|' | '│' => '|',
        ',' | ';' => ',',
        ')' | ']' | '}' => ')',
        '(' | '[' | '{' | '"' | '\'' | '\u{fe0f}' | '\u{20e3}' | '\u{200b}' => return None,
        c if c.is_whitespace() => ' ',
        c if c.is_alphabetic() => LETTER,
        _ => STRAY,
    })
}

/// Whether a character is the symbol or separator that it spells.
pub(super) fn is_itself(byte: u8) -> bool {
    matches!(
        byte,
        b'0'..=b'9' | b'H' | b'F' | b'.' | b'*' | b'?' | b'#' | b'-' | b' ' | b','
    )
}

fn emoji(text: &str) -> Option<(char, usize)> {
    let start = |length| text.get(..length).unwrap_or_default();
    let starts = |it: &&&str| start(it.len()).eq_ignore_ascii_case(it);
    let mut table = SPELLINGS.iter();
    table.find_map(|(symbol, all)| Some((*symbol, all.iter().find(starts)?.len())))
}

/// The cell that a word of a list stands for. A list of floats has `1.0` or `1.` for 1.
#[inline]
pub(super) fn code(word: &str) -> Option<char> {
    if let &[symbol] = word.as_bytes() {
        return Some(symbol.into());
    }
    let whole = word.strip_suffix(".0").or(word.strip_suffix('.'));
    match whole.unwrap_or(word).as_bytes() {
        &[digit @ b'0'..=b'9'] => Some(digit.into()),
        whole => Some(CODES.iter().find(|it| it.1.as_bytes() == whole)?.0),
    }
}

/// Discord's name for a symbol.
pub(super) fn emoji_name(symbol: char) -> Option<&'static str> {
    Some(SPELLINGS.iter().find(|it| it.0 == symbol)?.1[0])
}

/// A symbol as its reader would know it.
pub(super) fn shown(symbol: char) -> String {
    match CODES.iter().find(|it| it.0 == symbol) {
        _ if symbol == 'W' => "⬜".into(),
        Some(&(_, number)) if symbol != 'F' => number.into(),
        _ => symbol.into(),
    }
}

pub(super) fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | '|' | ')' | ':')
}

pub(super) fn words(symbols: &str) -> impl Iterator<Item = &str> + Clone {
    symbols.split(is_separator).filter(|word| !word.is_empty())
}

pub(super) fn any(symbols: &str, set: &str) -> bool {
    symbols.chars().any(|it| set.contains(it))
}

pub(super) fn all(symbols: &str, set: &str) -> bool {
    symbols.chars().all(|it| set.contains(it))
}

pub(super) fn only(symbols: &str, set: &str) -> String {
    symbols.replace(|it| !set.contains(it), "")
}

pub(super) fn without(symbols: &str, set: &str) -> String {
    symbols.replace(|it| set.contains(it), "")
}
