//! The versioned forms behind the `serde` feature.

mod cell_text;
mod error;
mod forms;
mod move_text;
mod words;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Config, Game, Layout, Recording, Rules};
use forms::{ConfigForm, GameForm, LayoutForm, RecordingForm, RulesForm};

/// The largest board that reading may build. Plain `Deserialize` uses [`DEFAULT`](Self::DEFAULT).
///
/// ```
/// use minefield_core::{CellLimit, Config};
///
/// let json = serde_json::to_string(&Config::EXPERT)?;
/// let read = |cells| {
///     CellLimit::new(cells).read::<Config, _>(&mut serde_json::Deserializer::from_str(&json))
/// };
/// assert_eq!(read(480)?, Config::EXPERT);
/// assert!(read(479).is_err());
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CellLimit(u32);

impl CellLimit {
    /// 4,096² cells, on which a game takes about 8 MiB.
    pub const DEFAULT: Self = Self(4096 * 4096);

    /// Allows boards of up to `cells` cells.
    #[must_use]
    pub const fn new(cells: u32) -> Self {
        Self(cells)
    }

    /// Deserializes a `T`, checking its size before its board is allocated.
    ///
    /// # Errors
    /// If the data is malformed, of a newer version, no possible game, or over the limit.
    pub fn read<'de, T: Stored, D: Deserializer<'de>>(
        self,
        deserializer: D,
    ) -> Result<T, D::Error> {
        T::read(deserializer, sealed::Limit(self.0))
    }
}

impl Default for CellLimit {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// What [`CellLimit::read`] can read. Only this crate implements it.
pub trait Stored: sealed::Read {}

mod sealed {
    use super::Deserializer;

    /// No other crate can make one, and so none can call `read` through a bound.
    #[derive(Debug)]
    pub struct Limit(pub(super) u32);

    pub trait Read: Sized {
        fn read<'de, D: Deserializer<'de>>(from: D, limit: Limit) -> Result<Self, D::Error>;
    }
}

macro_rules! stored_as {
    ($($value:ty: $form:ty),*) => {$(
        impl Stored for $value {}

        impl sealed::Read for $value {
            fn read<'de, D: Deserializer<'de>>(from: D, limit: sealed::Limit) -> Result<Self, D::Error> {
                <$form>::deserialize(from)?.validate(limit.0).map_err(D::Error::custom)
            }
        }

        impl Serialize for $value {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$form>::of(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $value {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                CellLimit::DEFAULT.read(deserializer)
            }
        }
    )*};
}

stored_as!(Rules: RulesForm, Config: ConfigForm, Layout: LayoutForm, Recording: RecordingForm, Game: GameForm);
