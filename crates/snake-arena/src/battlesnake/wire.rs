//! Battlesnake's JSON, field for field. All that a position does not need may be missing.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use snake_core::Maze;

use crate::rules::{Hunger, Rules};

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a Battlesnake request")]
pub(super) struct Request {
    #[serde(default)]
    pub game: Game,
    #[serde(default)]
    pub turn: u32,
    pub board: Board,
    pub you: Snake,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Game {
    pub id: String,
    pub ruleset: Ruleset,
    pub map: String,
    pub timeout: u32,
    pub source: String,
}

impl Default for Game {
    fn default() -> Self {
        Self {
            id: String::new(),
            ruleset: Ruleset::default(),
            map: String::new(),
            timeout: 500,
            source: String::new(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Ruleset {
    pub name: String,
    pub version: String,
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Settings {
    pub food_spawn_chance: u8,
    pub minimum_food: u16,
    pub hazard_damage_per_turn: i16,
    hazard_map: String,
    hazard_map_author: String,
    pub royale: Royale,
    squad: Squad,
    /// This and the maze are our own, and are written only for a game that has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hunger: Option<Hunger>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub maze: Option<Maze>,
}

impl Settings {
    pub fn new(rules: &Rules, maze: Option<&Maze>) -> Self {
        Self {
            food_spawn_chance: rules.food_spawn_chance,
            minimum_food: rules.minimum_food,
            hazard_damage_per_turn: rules.hazard_damage,
            hazard_map: String::new(),
            hazard_map_author: String::new(),
            royale: Royale {
                shrink_every_n_turns: rules.shrink_every,
            },
            squad: Squad::default(),
            hunger: Some(rules.hunger).filter(|&hunger| hunger != Hunger::On),
            maze: maze.cloned(),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(&Rules::default(), None)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Royale {
    pub shrink_every_n_turns: u32,
}

/// Squads are no longer played, but snakes that check their input expect these.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Squad {
    allow_body_collisions: bool,
    shared_elimination: bool,
    shared_health: bool,
    shared_length: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Board {
    pub height: u16,
    pub width: u16,
    pub snakes: Vec<Snake>,
    #[serde(default)]
    pub food: Vec<Point>,
    #[serde(default)]
    pub hazards: Vec<Point>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Snake {
    pub id: String,
    #[serde(default)]
    pub name: String,
    /// Text, but older engines sent a number or `null`.
    #[serde(default)]
    pub latency: serde_json::Value,
    pub health: i64,
    pub body: Vec<Point>,
    #[serde(skip_deserializing)]
    pub head: Point,
    #[serde(skip_deserializing)]
    pub length: usize,
    #[serde(default)]
    pub shout: Option<String>,
    #[serde(skip_deserializing)]
    pub squad: String,
    #[serde(default)]
    pub customizations: Customizations,
}

/// How a snake looks on Battlesnake's own board. Its answer to `GET /` has these fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Customizations {
    /// Such as `#ff7043`.
    pub color: String,
    /// The name of a picture.
    pub head: String,
    /// The name of a picture.
    pub tail: String,
}

/// `y` counts up from the bottom row.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Point {
    pub x: i32,
    pub y: i32,
}

/// The last line of a log.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Outcome {
    pub winner_id: String,
    #[serde(default)]
    pub winner_name: String,
    pub is_draw: bool,
}
