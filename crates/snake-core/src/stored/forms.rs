//! What is stored for each type, and the checks on the way back.
//!
//! The README shows a recording as JSON. Its fields hold these values:
//!
//! | field | values |
//! | --- | --- |
//! | `edges` | `walls`, `wrap` |
//! | `tail` | `yielding`, `solid` |
//! | `maze`, `name` | `null` where there is none |
//! | `start` | `[x, y]` |
//! | `rows` | `#` a wall and `.` none; the rows are joined by `/` |
//! | `status`, `score` | the stated result: `playing`, `won` or `lost`, and the points |
//! | `moves` | `U`, `D`, `L` or `R`, each with an optional count from 1 to 999, up to 250 million moves in all. `@N` puts N milliseconds before each move from there on; it starts at 0. |

use alloc::string::String;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::move_text::{self, MoveTextError};
use crate::autopilot::snapshot::BadTour;
use crate::config::{Config, ConfigError};
use crate::game::Status;
use crate::game::snapshot::SnapshotError;
use crate::geometry::{Direction, Pos, positions};
use crate::maze::{Maze, MazeError};
use crate::recording::Recording;
use crate::rules::{Edges, Rules, Tail};

pub(super) trait Form {
    type Value;

    fn of(value: &Self::Value) -> Self;
    fn validate(self, max_cells: u32) -> Result<Self::Value, Invalid>;
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Invalid {
    #[error("a board of {width}x{height} is over the limit of {limit} cells")]
    OverLimit { width: u16, height: u16, limit: u32 },
    #[error("the maze's rows must be {height} of {width} cells, each `#` or `.`, joined by `/`")]
    MazeRows { width: u16, height: u16 },
    #[error("the board's size differs from its maze's")]
    MazeSize,
    #[error("unknown word `{shown}`, expected one of {expected:?}")]
    Word {
        shown: String,
        expected: &'static [&'static str],
    },
    #[error(transparent)]
    Maze(#[from] MazeError),
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error(transparent)]
    Moves(#[from] MoveTextError),
    #[error(transparent)]
    Game(#[from] SnapshotError),
    #[error(transparent)]
    Autopilot(#[from] BadTour),
}

fn check_limit(width: u16, height: u16, limit: u32) -> Result<(), Invalid> {
    if u32::from(width) * u32::from(height) > limit {
        return Err(Invalid::OverLimit {
            width,
            height,
            limit,
        });
    }
    Ok(())
}

/// Comes first in each form, so that newer data fails here and not at a field that has changed.
pub(super) struct Version;

impl Version {
    const CURRENT: u32 = 1;
}

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::CURRENT.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            Self::CURRENT => Ok(Self),
            0 => Err(D::Error::custom("there is no version 0")),
            newer => Err(D::Error::custom(format_args!(
                "version {newer} is from a newer release; this one reads version {}",
                Self::CURRENT
            ))),
        }
    }
}

/// Stores an enum as one of the given words. They are looked up only once the whole form is read,
/// so that newer data fails at its version whatever the order of its keys.
macro_rules! word_form {
    ($form:ident($value:ident) { $($variant:ident = $word:literal),* }) => {
        #[derive(Serialize, Deserialize)]
        #[serde(transparent)]
        pub(super) struct $form(String);

        impl $form {
            pub(super) fn of(value: $value) -> Self {
                Self(String::from(match value {
                    $($value::$variant => $word),*
                }))
            }

            pub(super) fn validate(self) -> Result<$value, Invalid> {
                match self.0.as_str() {
                    $($word => Ok($value::$variant),)*
                    other => Err(Invalid::Word {
                        shown: other.escape_default().take(40).collect(),
                        expected: &[$($word),*],
                    }),
                }
            }
        }
    };
}

word_form!(EdgesForm(Edges) { Walls = "walls", Wrap = "wrap" });
word_form!(TailForm(Tail) { Yielding = "yielding", Solid = "solid" });
word_form!(DirectionForm(Direction) { Up = "up", Down = "down", Left = "left", Right = "right" });
word_form!(StatusForm(Status) { Playing = "playing", Won = "won", Lost = "lost" });

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", expecting = "the rules of a Snake game")]
pub(super) struct RulesForm {
    version: Version,
    edges: EdgesForm,
    tail: TailForm,
}

impl Form for RulesForm {
    type Value = Rules;

    fn of(rules: &Rules) -> Self {
        Self {
            version: Version,
            edges: EdgesForm::of(rules.edges()),
            tail: TailForm::of(rules.tail()),
        }
    }

    fn validate(self, _max_cells: u32) -> Result<Rules, Invalid> {
        let rules = Rules::default().with_edges(self.edges.validate()?);
        Ok(rules.with_tail(self.tail.validate()?))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Maze", expecting = "a Snake maze")]
pub(super) struct MazeForm {
    version: Version,
    name: Option<String>,
    width: u16,
    height: u16,
    start: (u16, u16),
    rows: String,
}

impl Form for MazeForm {
    type Value = Maze;

    fn of(maze: &Maze) -> Self {
        let mut rows = String::new();
        for pos in positions(maze.width(), maze.height()) {
            if pos.x == 0 && pos.y > 0 {
                rows.push('/');
            }
            rows.push(if maze.is_wall(pos) { '#' } else { '.' });
        }
        Self {
            version: Version,
            name: maze.name().map(String::from),
            width: maze.width(),
            height: maze.height(),
            start: (maze.start().x, maze.start().y),
            rows,
        }
    }

    fn validate(self, max_cells: u32) -> Result<Maze, Invalid> {
        let Self { width, height, .. } = self;
        check_limit(width, height, max_cells)?;
        let mut rows = self.rows.split('/');
        let is_row = |row: &str| row.len() == width.into() && row.chars().all(|c| "#.".contains(c));
        if rows.clone().count() != height.into() || !rows.all(is_row) {
            return Err(Invalid::MazeRows { width, height });
        }
        let cells = positions(width, height).zip(self.rows.bytes().filter(|&byte| byte != b'/'));
        let walls = cells.filter_map(|(pos, byte)| (byte == b'#').then_some(pos));
        let maze = Maze::from_walls(width, height, Pos::new(self.start.0, self.start.1), walls)?;
        Ok(maze.with_name(&self.name.unwrap_or_default()))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Config", expecting = "the configuration of a Snake game")]
pub(super) struct ConfigForm {
    version: Version,
    width: u16,
    height: u16,
    length: u32,
    foods: u32,
    rules: RulesForm,
    maze: Option<MazeForm>,
}

impl Form for ConfigForm {
    type Value = Config;

    fn of(config: &Config) -> Self {
        Self {
            version: Version,
            width: config.width(),
            height: config.height(),
            length: config.length(),
            foods: config.food_count(),
            rules: RulesForm::of(&config.rules()),
            maze: config.maze().map(MazeForm::of),
        }
    }

    fn validate(self, max_cells: u32) -> Result<Config, Invalid> {
        let Self { width, height, .. } = self;
        check_limit(width, height, max_cells)?;
        let builder = match self.maze {
            None => Config::builder(width, height),
            Some(maze) if (maze.width, maze.height) == (width, height) => {
                Config::maze_builder(maze.validate(max_cells)?)
            }
            Some(_) => return Err(Invalid::MazeSize),
        };
        let builder = builder.length(self.length).foods(self.foods);
        Ok(builder.rules(self.rules.validate(max_cells)?).build()?)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Recording", expecting = "a recording of a Snake game")]
pub(super) struct RecordingForm {
    version: Version,
    config: ConfigForm,
    seed: u64,
    status: StatusForm,
    score: u32,
    moves: String,
}

impl Form for RecordingForm {
    type Value = Recording;

    fn of(recording: &Recording) -> Self {
        Self {
            version: Version,
            config: ConfigForm::of(&recording.config),
            seed: recording.seed,
            status: StatusForm::of(recording.status),
            score: recording.score,
            moves: move_text::write(&recording.moves),
        }
    }

    fn validate(self, max_cells: u32) -> Result<Recording, Invalid> {
        Ok(Recording {
            config: self.config.validate(max_cells)?,
            seed: self.seed,
            moves: move_text::read(&self.moves)?,
            status: self.status.validate()?,
            score: self.score,
        })
    }
}
