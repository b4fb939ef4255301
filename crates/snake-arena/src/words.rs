//! Enums that are written as words, and other people's text.

use alloc::string::String;

/// Declares an enum whose variants have the same names in messages, options and stored forms.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($(#[$meta:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$meta])* #[cfg_attr(feature = "serde", serde(rename = $word))] $variant,)*
        }

        impl $name {
            /// Every value, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The word that `Display` writes and `FromStr` reads.
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),*
                }
            }
        }

        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $name {
            type Err = $crate::words::UnknownWord;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                let mut all = Self::ALL.iter().copied();
                all.find(|value| value.name().eq_ignore_ascii_case(word))
                    .ok_or_else(|| Self::Err::new(word, &[$($word),*]))
            }
        }
    };
}
pub(crate) use words;

/// A word that names no ruleset, map, level or the like.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{word}` is not one of {}", expected.join(", "))]
pub struct UnknownWord {
    word: String,
    expected: &'static [&'static str],
}

impl UnknownWord {
    pub(crate) fn new(word: &str, expected: &'static [&'static str]) -> Self {
        let word = printable(word, 40);
        Self { word, expected }
    }
}

pub(crate) const MAX_NAME_CHARS: usize = 64;

/// The first `limit` characters of `text`, with a space for each that would disturb a terminal:
/// control codes, line separators, and the marks that reorder the text after them.
///
/// ```
/// assert_eq!(snake_arena::printable("red\u{1b}[31m snake", 8), "red [31m");
/// ```
#[must_use]
pub fn printable(text: &str, limit: usize) -> String {
    let disturbs =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept = text.chars().take(limit);
    kept.map(|c| if disturbs(c) { ' ' } else { c }).collect()
}
