//! The versioned forms behind the `serde` feature.

mod autopilot;
mod forms;
mod game;
mod move_text;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use self::autopilot::AutopilotForm;
use self::forms::{ConfigForm, Form, MazeForm, RecordingForm, RulesForm};
use self::game::GameForm;
use crate::autopilot::Autopilot;
use crate::config::Config;
use crate::game::Game;
use crate::maze::Maze;
use crate::recording::Recording;
use crate::rules::Rules;

/// The largest board that reading may build. Plain `Deserialize` uses [`DEFAULT`](Self::DEFAULT).
///
/// ```
/// use snake_core::{CellLimit, Config};
///
/// let json = serde_json::to_string(&Config::new(100, 100)?)?;
/// let read = |cells| {
///     CellLimit::new(cells).read::<Config, _>(&mut serde_json::Deserializer::from_str(&json))
/// };
/// assert!(read(10_000).is_ok());
/// assert!(read(9_999).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CellLimit(u32);

impl CellLimit {
    /// 4,096² cells, which allows every board.
    pub const DEFAULT: Self = Self(4096 * 4096);

    /// Allows boards of up to `cells` cells.
    #[must_use]
    pub const fn new(cells: u32) -> Self {
        Self(cells)
    }

    /// Deserializes a `T`, checking its size before its board is allocated.
    ///
    /// # Errors
    /// The data is malformed, of a newer version, no possible game, or over the limit.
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

stored_as!(Rules: RulesForm, Maze: MazeForm, Config: ConfigForm);
stored_as!(Recording: RecordingForm, Game: GameForm, Autopilot: AutopilotForm);
