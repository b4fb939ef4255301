//! A board's size as a player gives it.

use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::SetupError;

/// A width and a height, not yet checked. As text it is `30x16`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dimensions {
    /// The columns.
    pub width: u32,
    /// The rows.
    pub height: u32,
}

impl Dimensions {
    /// The longest side that either game offers.
    pub const MAX_SIDE: u16 = 4096;

    /// `width` columns by `height` rows.
    #[must_use]
    pub const fn new(width: u16, height: u16) -> Self {
        Self {
            width: width as u32,
            height: height as u32,
        }
    }

    /// The width and the height.
    ///
    /// # Errors
    /// Unless each is `allowed`.
    pub fn sides(self, allowed: RangeInclusive<u16>) -> Result<(u16, u16), SetupError> {
        let check = |side, length: u32| {
            let fitting = u16::try_from(length).ok();
            fitting
                .filter(|length| allowed.contains(length))
                .ok_or(SetupError::Side {
                    side,
                    shortest: *allowed.start(),
                    longest: *allowed.end(),
                    length,
                })
        };
        Ok((check("width", self.width)?, check("height", self.height)?))
    }
}

impl FromStr for Dimensions {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (width, height) = text.split_once(['x', 'X', '×'])?;
            Some(Self {
                width: width.trim().parse().ok()?,
                height: height.trim().parse().ok()?,
            })
        };
        parse().ok_or(SetupError::NotASize)
    }
}

impl fmt::Display for Dimensions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
