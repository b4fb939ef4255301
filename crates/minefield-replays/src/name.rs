//! Text in an unmarked encoding.

use alloc::boxed::Box;
use core::fmt;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// A name or other short text from a file, which seldom says how it is encoded.
///
/// It displays decoded, with U+FFFD in place of any control character, so it is safe to print.
///
/// ```
/// let file = b"Player: J\xfcrgen\nWidth: 2\nHeight: 1\nBoard:\n*0\nEvents:\n";
/// let replay = minefield_replays::Replay::from_bytes(file)?;
/// let name = replay.header().player().unwrap();
/// assert_eq!((name.to_string().as_str(), name.encoding()), ("Jürgen", "windows-1252"));
/// # Ok::<(), minefield_replays::ReadError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Name(Box<[u8]>);

/// No format but RAWVF and EVF can hold a longer one, and no real name comes near it.
const MAX_BYTES: usize = 255;

impl Name {
    /// `None` for a blank name.
    pub(crate) fn new(bytes: &[u8]) -> Option<Self> {
        let bytes = bytes.split(|&byte| byte == 0).next()?.trim_ascii();
        let mut len = bytes.len().min(MAX_BYTES);
        if let Ok(text) = str::from_utf8(bytes) {
            len = (0..=len).rfind(|&end| text.is_char_boundary(end))?;
        }
        (len > 0).then(|| Self(bytes[..len].trim_ascii().into()))
    }

    /// The bytes as the file has them, less any padding.
    #[must_use]
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// The name of the likeliest encoding, such as `UTF-8`, `GBK` or `windows-1252`. The guess
    /// can be wrong for a name of a few letters.
    #[must_use]
    pub fn encoding(&self) -> &'static str {
        self.guess().name()
    }

    fn guess(&self) -> &'static Encoding {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&self.0, true);
        detector.guess(None, Utf8Detection::Allow)
    }
}

/// Control codes, line separators, and the marks that reorder the text round them.
fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{061c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, ..) = self.guess().decode(&self.0);
        f.pad(&text.replace(is_unsafe, "�"))
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}
