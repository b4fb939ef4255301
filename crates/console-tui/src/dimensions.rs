//! A board's size as a player gives it.

use std::fmt;
use std::str::FromStr;

use anyhow::ensure;
use serde::{Deserialize, Serialize};

/// A width and a height, not yet checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dimensions {
    pub width: u32,
    pub height: u32,
}

impl Dimensions {
    /// The longest side that either game offers.
    pub const MAX_SIDE: u16 = 4096;

    pub const fn new(width: u16, height: u16) -> Self {
        Self {
            width: width as u32,
            height: height as u32,
        }
    }

    /// The two sides, if each is from `shortest` to [`Self::MAX_SIDE`].
    pub fn sides(self, shortest: u16) -> anyhow::Result<(u16, u16)> {
        let side = |name, length: u32| {
            let allowed = u32::from(shortest)..=u32::from(Self::MAX_SIDE);
            ensure!(
                allowed.contains(&length),
                "the {name} must be from {shortest} to {}, not {length}",
                Self::MAX_SIDE
            );
            Ok(length as u16)
        };
        Ok((side("width", self.width)?, side("height", self.height)?))
    }
}

impl FromStr for Dimensions {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (width, height) = text.split_once(['x', 'X', '×'])?;
            Some(Self {
                width: width.trim().parse().ok()?,
                height: height.trim().parse().ok()?,
            })
        };
        parse().ok_or("expected a width and a height, such as 30x16")
    }
}

impl fmt::Display for Dimensions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
