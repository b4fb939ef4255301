//! The versioned forms behind the `serde` feature, and the checks on the way back.

use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use snake_core::{Direction, Maze, Pos};

use crate::config::{Config, ConfigError};
use crate::game::Game;
use crate::position::{Position, Setup, SetupError, SnakeSetup};
use crate::recording::{Recording, moves_at};
use crate::rules::Rules;
use crate::snake::Elimination;

#[derive(Debug, thiserror::Error)]
enum Invalid {
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("a move is U, D, L or R, not {0:?}")]
    Move(char),
    #[error("the moves do not give the stated result for snake number {0}")]
    Result(usize),
}

/// Comes first in each form, so that newer data fails here and not at a field that has changed.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "u32")]
struct Version(u32);

const VERSION: Version = Version(1);

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        match number {
            1 => Ok(VERSION),
            0 => Err("there is no version 0".into()),
            _ => Err(alloc::format!(
                "version {number} is from a newer release; this one reads version 1"
            )),
        }
    }
}

fn direction(letter: char) -> Result<Direction, Invalid> {
    let mut directions = Direction::ALL.into_iter();
    (directions.find(|direction| direction.letter() == letter)).ok_or(Invalid::Move(letter))
}

type Pairs = Vec<(u16, u16)>;

fn pairs(cells: &[Pos]) -> Pairs {
    cells.iter().map(|pos| (pos.x, pos.y)).collect()
}

fn cells(pairs: &Pairs) -> Vec<Pos> {
    pairs.iter().map(|&(x, y)| Pos::new(x, y)).collect()
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "the configuration of an arena")]
struct ConfigForm {
    version: Version,
    width: u16,
    height: u16,
    snakes: usize,
    rules: Rules,
    maze: Option<Maze>,
}

impl ConfigForm {
    fn of(config: &Config) -> Self {
        Self {
            version: VERSION,
            width: config.width(),
            height: config.height(),
            snakes: config.snakes(),
            rules: *config.rules(),
            maze: config.maze().cloned(),
        }
    }

    fn validate(self) -> Result<Config, ConfigError> {
        Config::build(self.width, self.height, self.snakes, self.rules, self.maze)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a position in an arena")]
struct PositionForm {
    version: Version,
    config: Config,
    turn: u32,
    snakes: Vec<SnakeForm>,
    foods: Pairs,
    hazards: Pairs,
}

#[derive(Serialize, Deserialize)]
struct SnakeForm {
    body: Pairs,
    health: u8,
    heading: char,
    elimination: Option<Elimination>,
}

impl PositionForm {
    fn of(position: &Position) -> Self {
        let setup = position.setup();
        let snakes = setup.snakes.iter().zip(position.snakes());
        let snakes = snakes.map(|(setup, snake)| SnakeForm {
            body: pairs(&setup.body),
            health: snake.health(),
            heading: snake.heading().letter(),
            elimination: snake.elimination(),
        });
        Self {
            version: VERSION,
            config: position.config().clone(),
            turn: setup.turn,
            snakes: snakes.collect(),
            foods: pairs(&setup.foods),
            hazards: pairs(&setup.hazards),
        }
    }

    fn validate(self) -> Result<Position, Invalid> {
        let snakes = self.snakes.iter().map(|snake| {
            Ok(SnakeSetup {
                body: cells(&snake.body),
                health: snake.health,
                heading: Some(direction(snake.heading)?),
                elimination: snake.elimination,
            })
        });
        let setup = Setup {
            turn: self.turn,
            snakes: snakes.collect::<Result<_, Invalid>>()?,
            foods: cells(&self.foods),
            hazards: cells(&self.hazards),
        };
        Ok(Position::new(self.config, &setup)?)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a snapshot of a game in an arena")]
struct GameForm {
    version: Version,
    position: Position,
    seed: u64,
}

impl GameForm {
    fn of(game: &Game) -> Self {
        Self {
            version: VERSION,
            position: game.position().clone(),
            seed: game.seed(),
        }
    }

    fn validate(self) -> Result<Game, Invalid> {
        Ok(Game::from_position(self.position, self.seed))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a recording of a game in an arena")]
struct RecordingForm {
    version: Version,
    /// Not `config`, so that the first keys tell this from a recording of one snake.
    arena: Config,
    seed: u64,
    pace_ms: Option<u16>,
    snakes: Vec<RecordedSnake>,
}

#[derive(Serialize, Deserialize)]
struct RecordedSnake {
    name: String,
    length: u16,
    elimination: Option<Elimination>,
    moves: String,
}

impl RecordingForm {
    fn of(recording: &Recording) -> Self {
        let position = recording.position();
        let snakes = (position.snakes().iter().enumerate()).map(|(number, snake)| RecordedSnake {
            name: recording.names()[number].clone(),
            length: snake.length(),
            elimination: snake.elimination(),
            moves: recording.moves[number]
                .iter()
                .map(|way| way.letter())
                .collect(),
        });
        Self {
            version: VERSION,
            arena: position.config().clone(),
            seed: recording.game().seed(),
            pace_ms: recording.pace().map(|pace| pace.as_millis() as u16),
            snakes: snakes.collect(),
        }
    }

    fn validate(self) -> Result<Recording, Invalid> {
        if self.snakes.len() != self.arena.snakes() {
            return Err(SetupError::Snakes(self.snakes.len(), self.arena.snakes()).into());
        }
        let moves = (self.snakes.iter()).map(|snake| snake.moves.chars().map(direction).collect());
        let moves: Vec<Vec<Direction>> = moves.collect::<Result<_, _>>()?;
        let names = self.snakes.iter().map(|snake| &snake.name);
        let mut recording = Recording::new(self.arena, self.seed).with_names(names);
        if let Some(millis) = self.pace_ms {
            recording = recording.with_pace(Duration::from_millis(millis.into()));
        }
        for turn in 0..moves.iter().map(Vec::len).max().unwrap_or(0) {
            recording.step(&moves_at(&moves, turn));
        }
        for (number, stated) in self.snakes.iter().enumerate() {
            let found = recording.position().snakes()[number];
            if (found.length(), found.elimination()) != (stated.length, stated.elimination)
                || recording.moves[number] != moves[number]
            {
                return Err(Invalid::Result(number));
            }
        }
        Ok(recording)
    }
}

macro_rules! stored_as {
    ($($value:ty: $form:ty),*) => {$(
        impl Serialize for $value {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$form>::of(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $value {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$form>::deserialize(deserializer)?.validate().map_err(D::Error::custom)
            }
        }
    )*};
}

stored_as!(Config: ConfigForm, Position: PositionForm, Game: GameForm, Recording: RecordingForm);
