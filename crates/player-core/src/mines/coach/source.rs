//! Where a game came from, and when it was played.

use core::fmt;
use core::str::FromStr;
use core::time::Duration;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use crate::mines::Replay;
use crate::prelude::*;
use crate::text;

/// A date and a time of day on the player's own clock. It displays as `2024-03-09`, and is parsed
/// from that or from `2024-03-09T18:30`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Date(DateTime);

/// A text is no [`Date`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a year, a month and a day, such as 2024-03-09")]
#[non_exhaustive]
pub struct NotADate;

impl Date {
    /// `unix_time` counts from 1970 in UTC, and the player's clock is `utc_offset` seconds ahead.
    #[must_use]
    pub fn from_unix(unix_time: Duration, utc_offset: i32) -> Option<Self> {
        let timestamp = Timestamp::from_second(unix_time.as_secs().try_into().ok()?).ok()?;
        Some(Self(
            Offset::from_seconds(utc_offset)
                .ok()?
                .to_datetime(timestamp),
        ))
    }
}

impl FromStr for Date {
    type Err = NotADate;

    fn from_str(text: &str) -> Result<Self, NotADate> {
        text.trim().parse().map(Self).map_err(|_| NotADate)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.date().fmt(f)
    }
}

impl Replay {
    /// When another program's file says that it was played. Seconds from 1970 are read as UTC.
    #[must_use]
    pub fn date(&self) -> Option<Date> {
        let stated = self.header()?.timestamp()?.to_string();
        if let Ok(seconds) = stated.parse() {
            return Date::from_unix(Duration::from_secs(seconds), 0).filter(|_| seconds > 0);
        }
        // Arbiter writes `17.4.2018.19:45:57:5503`.
        match Vec::from_iter(stated.split(['.', ':']))[..] {
            [day, month, year, hour, minute, second, _] => {
                format!("{year}-{month:0>2}-{day:0>2}T{hour:0>2}:{minute}:{second}")
                    .parse()
                    .ok()
            }
            _ => stated.parse().ok(),
        }
    }
}

/// What a game is called, such as its file's path, and when it was played. Games are ordered by it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Source {
    /// When it was played, if that is known.
    pub date: Option<Date>,
    /// Its name, with no control characters.
    #[serde(rename = "source")]
    pub name: String,
}

impl Source {
    /// Any control character in `name` becomes U+FFFD.
    #[must_use]
    pub fn new(name: &str, date: Option<Date>) -> Self {
        let name = name.replace(text::is_control, "\u{fffd}");
        Self { date, name }
    }

    /// Whether the game is known to have been played at or after `since`, if that is given.
    #[must_use]
    pub fn is_since(&self, since: Option<Date>) -> bool {
        self.date >= since
    }
}
