//! What a replay file of Snake holds.

use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use snake_arena::Position;

use crate::prelude::*;

/// A viewer lays out every position, so this bounds its memory.
const MAX_MATCH_TURNS: u64 = 2 * Position::MAX_TURNS as u64;

/// The moves of a game. In a file, a game for one is an object and a match is a list.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Recording {
    /// A game for one.
    Solo(snake_core::Recording),
    /// The rounds of a match. There is at least one.
    Match(Vec<snake_arena::Recording>),
}

/// By hand, since an untagged enum would not say what is wrong with a file.
impl<'de> Deserialize<'de> for Recording {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ByShape)
    }
}

struct ByShape;

impl<'de> Visitor<'de> for ByShape {
    type Value = Recording;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a recording of Snake")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Recording, A::Error> {
        Deserialize::deserialize(MapAccessDeserializer::new(map)).map(Recording::Solo)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Recording, A::Error> {
        let (mut rounds, mut turns) = (Vec::new(), 0);
        while let Some(round) = list.next_element::<snake_arena::Recording>()? {
            turns += u64::from(round.position().turn()) + 1;
            if turns > MAX_MATCH_TURNS {
                return Err(Error::custom(format!(
                    "a match has at most {MAX_MATCH_TURNS} turns"
                )));
            }
            rounds.push(round);
        }
        match rounds.is_empty() {
            true => Err(Error::custom("a match has at least one round")),
            false => Ok(Recording::Match(rounds)),
        }
    }
}
