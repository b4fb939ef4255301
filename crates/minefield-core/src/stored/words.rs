//! The words that stand for the values of the enums.

use alloc::string::String;

use super::error::Invalid;
use crate::{FirstMove, Flood, Marks, Status, Win};

pub(super) trait Word: Sized {
    fn to_word(self) -> String;
    fn from_word(word: &str) -> Result<Self, Invalid>;
}

macro_rules! words {
    ($($field:literal: $value:ident { $($variant:ident = $word:literal),* })*) => {$(
        impl Word for $value {
            fn to_word(self) -> String {
                String::from(match self { $(Self::$variant => $word),* })
            }

            fn from_word(word: &str) -> Result<Self, Invalid> {
                match word {
                    $($word => Ok(Self::$variant),)*
                    _ => Err(unknown($field, word)),
                }
            }
        }
    )*};
}

words! {
    "first_move": FirstMove { Safe = "safe", Opening = "opening" }
    "marks": Marks { Flags = "flags", FlagsAndQuestions = "flags_and_questions" }
    "flood": Flood { KeepsFlags = "keeps_flags", ClearsFlags = "clears_flags" }
    "win": Win { ByRevealing = "by_revealing", ByRevealingOrFlagging = "by_revealing_or_flagging" }
    "status": Status { Ready = "ready", Playing = "playing", Won = "won", Lost = "lost" }
}

/// Escapes the word and cuts it short, as the message may reach a terminal.
fn unknown(field: &'static str, word: &str) -> Invalid {
    let shown = word.escape_default().take(40).collect();
    Invalid::Word { field, shown }
}
