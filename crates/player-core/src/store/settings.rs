//! A player's settings, read so that one bad value costs only itself.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Stored;
use crate::Name;
use crate::prelude::*;

/// The preferences of a frontend that has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NoPreferences {}

/// A game's choices `C`, and a frontend's own preferences `P`, such as its theme.
///
/// `P` is a struct whose fields are stored beside `name` and `choices`. A field that the file lacks
/// gets its default, so a frontend can add fields freely. The names `name`, `was_name_asked` and
/// `choices` are taken, and those that begin with `core_` are kept for this crate's later settings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Settings<C, P> {
    pub(super) name: Name,
    pub(super) was_name_asked: bool,
    /// What the menu remembers.
    pub choices: C,
    /// What only the frontend knows of.
    #[serde(flatten)]
    pub preferences: P,
}

impl<C, P> Settings<C, P> {
    /// The name that records are entered under.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// Whether the player has given a name or declined to, and so should not be asked again.
    pub fn has_name(&self) -> bool {
        self.was_name_asked || self.name != Name::default()
    }
}

pub type Fields = Map<String, Value>;

pub fn fields(settings: &impl Serialize) -> Fields {
    convert(settings).unwrap_or_default()
}

fn convert<T: DeserializeOwned>(from: &impl Serialize) -> Option<T> {
    serde_json::from_value(serde_json::to_value(from).ok()?).ok()
}

/// Lays as much of `found` over the defaults as gives a valid `T`. Also returns the paths of the
/// values that had to be left out.
pub fn salvage<T: Stored + Default>(found: &Fields) -> (T, Vec<String>) {
    let mut kept = Value::Object(fields(&T::default()));
    loop {
        // Values depend on each other: 99 mines are valid only once the board has its size.
        let (before, mut refused) = (kept.clone(), Vec::new());
        adopt::<T>(&mut kept, "", found, &mut refused);
        if refused.is_empty() || kept == before {
            return (convert(&kept).unwrap_or_default(), refused);
        }
    }
}

/// Tries each of `found` in the object at the JSON pointer `path`: whole, or else field by field.
fn adopt<T: Stored>(kept: &mut Value, path: &str, found: &Fields, refused: &mut Vec<String>) {
    // Each trial reads all the settings again, so a file of countless unknown keys is cut short.
    const MOST_UNKNOWN: usize = 64;
    for (index, (key, value)) in found.iter().enumerate() {
        if index >= MOST_UNKNOWN
            && kept
                .pointer(path)
                .and_then(|parent| parent.get(key))
                .is_none()
        {
            continue;
        }
        let mut trial = kept.clone();
        let Some(Value::Object(parent)) = trial.pointer_mut(path) else {
            return;
        };
        let usual = parent.insert(key.clone(), value.clone());
        let path = format!("{path}/{key}");
        match (value, usual) {
            _ if convert::<T>(&trial).is_some() => *kept = trial,
            (Value::Object(inner), Some(Value::Object(_))) => {
                adopt::<T>(kept, &path, inner, refused)
            }
            _ => refused.push(path[1..].replace('/', ".")),
        }
    }
}
