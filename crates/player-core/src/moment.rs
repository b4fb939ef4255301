//! The time and the date, as a frontend reads them.

use core::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

/// One instant on two clocks: the steady one that times games, and the calendar that dates them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub(crate) now: Duration,
    pub(crate) timestamp: Timestamp,
    utc_offset: Offset,
}

impl Moment {
    /// `now` is on any clock that never runs backwards, and `unix_time` counts from 1970 in UTC.
    #[must_use]
    pub fn new(now: Duration, unix_time: Duration) -> Self {
        Self {
            now,
            timestamp: Timestamp::UNIX_EPOCH
                .checked_add(unix_time)
                .unwrap_or(Timestamp::MAX),
            utc_offset: Offset::UTC,
        }
    }

    /// The same instant for a player whose local time is this many seconds ahead of UTC.
    #[must_use]
    pub fn with_utc_offset(self, seconds: i32) -> Self {
        Self {
            utc_offset: Offset::from_seconds(seconds).unwrap_or(Offset::UTC),
            ..self
        }
    }

    pub(crate) fn local_date(self) -> Date {
        self.utc_offset.to_datetime(self.timestamp).date()
    }
}
