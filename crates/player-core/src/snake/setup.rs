//! What a game is played with, and which games rank together.

use core::fmt;
use core::str::FromStr;
use core::time::Duration;

use serde::{Deserialize, Serialize};
use snake_core::{Config, Edges, Maze, Rules, Tail};

use super::arena::Lineup;
use crate::fingerprint::fingerprint;
use crate::prelude::*;
use crate::{Dimensions, Name, SetupError, text};

/// The field that is played unless another is chosen.
pub const USUAL_SIZE: Dimensions = Dimensions::new(38, 20);
const USUAL_LENGTH: u32 = 3;

/// How fast the snake moves. As text it is the milliseconds of a step, or `rising`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[non_exhaustive]
pub enum Speed {
    /// The same throughout.
    Fixed {
        /// The milliseconds of a step, from 1 to 60,000. Any other counts as the nearer limit.
        step_ms: u16,
    },
    /// Faster with each meal.
    Rising,
}

impl Speed {
    /// The speed that is played unless another is chosen.
    pub const USUAL: Self = Self::Fixed { step_ms: 120 };
    /// The speeds that a menu offers, with their names.
    pub const NAMED: &[(Self, &str)] = &[
        (Self::Fixed { step_ms: 300 }, "slow"),
        (Self::Fixed { step_ms: 200 }, "easy"),
        (Self::USUAL, "normal"),
        (Self::Fixed { step_ms: 80 }, "fast"),
        (Self::Fixed { step_ms: 45 }, "very fast"),
        (Self::Rising, "rises with score"),
    ];

    fn in_range(self) -> Self {
        match self {
            Self::Fixed { step_ms } => Self::Fixed {
                step_ms: step_ms.clamp(1, 60_000),
            },
            Self::Rising => self,
        }
    }

    /// The time of a step, at this score.
    #[must_use]
    pub fn interval(self, score: u32) -> Duration {
        const FIRST_MS: u32 = 200;
        const LAST_MS: u32 = 50;
        const POINTS_PER_MS: u32 = 4;
        Duration::from_millis(match self.in_range() {
            Self::Fixed { step_ms } => step_ms.into(),
            Self::Rising => FIRST_MS
                .saturating_sub(score / POINTS_PER_MS)
                .max(LAST_MS)
                .into(),
        })
    }
}

impl FromStr for Speed {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(step_ms @ 1..=60_000) => Ok(Self::Fixed { step_ms }),
            _ if text.eq_ignore_ascii_case("rising") => Ok(Self::Rising),
            _ => Err(SetupError::NotASpeed),
        }
    }
}

impl TryFrom<String> for Speed {
    type Error = SetupError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Speed> for String {
    fn from(speed: Speed) -> Self {
        match speed.in_range() {
            Speed::Fixed { step_ms } => step_ms.to_string(),
            Speed::Rising => "rising".to_owned(),
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fixed { step_ms } => write!(f, "{step_ms} ms"),
            Self::Rising => f.write_str("rising speed"),
        }
    }
}

/// Whether the key of the snake's heading speeds it up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Burst {
    /// It doubles the speed while it is held.
    On,
    /// It does nothing.
    Off,
}

/// What a game is played with.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// The field and the rules.
    pub config: Config,
    /// The time of a step.
    pub speed: Speed,
    /// Whether holding a direction speeds the snake up.
    pub burst: Burst,
    /// A seed that the player chose. Restarts keep it.
    pub seed: Option<u64>,
    /// Who plays, if it is a match.
    pub lineup: Option<Lineup>,
}

impl Default for Setup {
    fn default() -> Self {
        let config = Config::new(USUAL_SIZE.width as u16, USUAL_SIZE.height as u16);
        Self::new(config.expect("the usual field is valid"), Speed::USUAL)
    }
}

impl Setup {
    /// `config` at `speed`, with bursts and with fresh food in every game.
    #[must_use]
    pub fn new(config: Config, speed: Speed) -> Self {
        Self {
            config,
            speed,
            burst: Burst::On,
            seed: None,
            lineup: None,
        }
    }

    /// The table that such games rank in, unless they are matches.
    #[must_use]
    pub fn category(&self) -> Category {
        Category {
            field: Field::of(&self.config),
            speed: self.speed.in_range(),
        }
    }
}

/// A field and its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    #[serde(flatten)]
    size: Dimensions,
    length: u32,
    foods: u32,
    rules: Rules,
    maze: Option<MazeId>,
}

/// Mazes rank together when their walls and start agree, whatever they are called.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
struct MazeId {
    name: Name,
    fingerprint: String,
}

impl PartialEq for MazeId {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
    }
}

impl MazeId {
    fn of(maze: &Maze) -> Self {
        let cells = [maze.start()].into_iter().chain(maze.walls());
        let bytes = cells
            .flat_map(|pos| [pos.x, pos.y])
            .flat_map(u16::to_le_bytes);
        let hash = fingerprint(bytes);
        Self {
            name: Name::from(maze.name().unwrap_or("Unnamed").to_owned()),
            fingerprint: format!("{hash:016x}"),
        }
    }
}

impl Field {
    /// The field of a game.
    #[must_use]
    pub fn of(config: &Config) -> Self {
        Self {
            size: Dimensions::new(config.width(), config.height()),
            length: config.length(),
            foods: config.food_count(),
            rules: config.rules(),
            maze: config.maze().map(MazeId::of),
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unusual = [
            self.maze
                .as_ref()
                .map(|maze| format!("{} maze", maze.name.as_str())),
            (self.rules.edges() == Edges::Wrap).then(|| "wrapping".to_owned()),
            (self.rules.tail() == Tail::Solid).then(|| "solid tail".to_owned()),
            (self.length != USUAL_LENGTH).then(|| format!("length {}", self.length)),
            (self.foods != 1).then(|| text::counted(self.foods, "food")),
        ];
        write!(f, "{}", self.size)?;
        unusual
            .iter()
            .flatten()
            .try_for_each(|part| write!(f, ", {part}"))
    }
}

/// Games of one category rank together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Category {
    #[serde(flatten)]
    field: Field,
    speed: Speed,
}

impl Category {
    /// The category in a player's words. `Display` gives the speed as it is typed instead.
    ///
    /// ```
    /// use player_core::snake::{Setup, Speed};
    ///
    /// let title = |speed| Setup::new(snake_core::Config::new(9, 9).unwrap(), speed).category().title();
    /// assert_eq!(title(Speed::USUAL), "9x9, normal speed");
    /// assert_eq!(title(Speed::Fixed { step_ms: 250 }), "9x9, 0.25 s a step");
    /// ```
    #[must_use]
    pub fn title(&self) -> String {
        let name = Speed::NAMED.iter().find(|(speed, _)| *speed == self.speed);
        match (self.speed, name) {
            (Speed::Rising, _) => self.to_string(),
            (_, Some((_, name))) => format!("{}, {name} speed", self.field),
            (Speed::Fixed { step_ms }, None) => {
                format!("{}, {} s a step", self.field, f64::from(step_ms) / 1000.0)
            }
        }
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.field, self.speed)
    }
}
