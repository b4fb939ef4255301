//! The lines of a text file, as bytes, because a name in it may be in any encoding.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::str::FromStr;

use encoding_rs::Encoding;

use crate::ReadErrorKind;
use crate::cursor::{Result, number};

const DOS_END_OF_FILE: &[u8] = b"\x1a";

/// Follows a byte-order mark. Text with none stays as it is, so that its names keep their bytes.
pub(super) fn to_bytewise(bytes: &[u8]) -> Cow<'_, [u8]> {
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding.decode(bytes).0.into_owned().into_bytes().into(),
        None => bytes.into(),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    number: usize,
    /// Trimmed, and not empty.
    pub(super) text: &'a [u8],
}

/// The lines that are not blank. They may end in LF, CRLF or CR.
pub(super) fn lines(text: &[u8]) -> impl Iterator<Item = Line<'_>> + Clone {
    let text = text.strip_suffix(DOS_END_OF_FILE).unwrap_or(text);
    text.split(|&byte| byte == b'\n')
        .map(|line| line.strip_suffix(b"\r").unwrap_or(line))
        .flat_map(|line| line.split(|&byte| byte == b'\r'))
        .zip(1..)
        .map(|(text, number)| Line {
            number,
            text: text.trim_ascii(),
        })
        .filter(|line| !line.text.is_empty())
}

impl<'a> Line<'a> {
    /// The key, in lower case, and the value of a line `Key: value`.
    pub(super) fn field(self) -> Option<(Vec<u8>, &'a [u8])> {
        let colon = self.text.iter().position(|&byte| byte == b':')?;
        let key = self.text[..colon].trim_ascii().to_ascii_lowercase();
        Some((key, self.text[colon + 1..].trim_ascii()))
    }

    pub(super) fn whole<T: FromStr>(self, text: &[u8]) -> Result<T> {
        number(text).ok_or(self.should_be("a key with a whole number in its range"))
    }

    pub(super) const fn should_be(self, expected: &'static str) -> ReadErrorKind {
        ReadErrorKind::Line {
            line: self.number,
            expected,
        }
    }
}
