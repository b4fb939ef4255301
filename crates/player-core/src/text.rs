//! Numbers and messages as a player reads them.

use core::fmt::Display;
use core::time::Duration;

use crate::prelude::*;

/// Whether a display would obey `c` instead of showing it.
#[must_use]
pub fn is_control(c: char) -> bool {
    let reorders_or_breaks = matches!(
        c,
        '\u{061c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    c.is_control() || reorders_or_breaks
}

/// Seconds to the millisecond: `12.045`.
#[must_use]
pub fn seconds(time: Duration) -> String {
    format!("{}.{:03}", time.as_secs(), time.subsec_millis())
}

/// Minutes and seconds: `2:05`.
#[must_use]
pub fn minutes(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// `1 mine`, `2 mines`.
#[must_use]
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// A chance that is not certain, so it never reads as 0% or 100%.
#[must_use]
pub fn percent(chance: f64) -> String {
    match whole_percent(chance) {
        0 => "<1%".to_owned(),
        100.. => ">99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

/// A chance to the nearest percent. Of two that are as near, it takes the even one.
pub(crate) fn whole_percent(chance: f64) -> u8 {
    libm::rint(100.0 * chance) as u8
}

/// An error's message as a sentence of its own. Only an ASCII letter is made a capital.
#[must_use]
pub fn sentence(message: impl Display) -> String {
    let message = message.to_string();
    let mut letters = message.trim_end_matches('.').chars();
    let first = letters.next().map(|first| first.to_ascii_uppercase());
    first.into_iter().chain(letters).chain(['.']).collect()
}

/// Whole milliseconds, as files hold times.
pub(crate) fn millis(time: Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_keep_their_zeros() {
        assert_eq!(seconds(Duration::from_millis(1_000_045)), "1000.045");
        assert_eq!(minutes(Duration::from_secs(125)), "2:05");
    }

    #[test]
    fn a_chance_never_reads_as_certain() {
        assert_eq!([0.005, 0.006, 0.995].map(percent), ["<1%", "1%", ">99%"]);
    }
}
