//! Reading a request.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;
use core::time::Duration;

use snake_core::Pos;

use super::wire::{self, Point};
use super::write::{GameInfo, Player};
use crate::config::Config;
use crate::position::{Position, Setup, SetupError, SnakeSetup};
use crate::rules::{Hunger, Map, Rules, Ruleset};
use crate::words::printable;

/// Why a request, a log or a recording cannot be read. The message is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

impl ReadError {
    pub(super) fn new(message: impl Display) -> Self {
        Self(printable(&message.to_string(), 300))
    }
}

/// What a snake was sent.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The players and the timeout.
    pub info: GameInfo,
    /// The living snakes, numbered in the order of `board.snakes`.
    pub position: Position,
    /// The number of the snake that is asked.
    pub you: usize,
}

impl Request {
    /// Reads the body of `POST /move`. A map other than `royale` keeps the hazards that it lists.
    ///
    /// # Errors
    /// It is no request, its position is impossible, or `you` is not on the board.
    pub fn from_json(json: &[u8]) -> Result<Self, ReadError> {
        let request: wire::Request = serde_json::from_slice(json).map_err(ReadError::new)?;
        let (board, players) = (&request.board, request.board.players()?);
        let snakes = board.snakes.iter().map(|snake| board.snake(snake));
        let snakes = snakes.collect::<Result<_, _>>()?;
        let position = board.position(request.config()?, request.turn, snakes)?;
        let you = players
            .iter()
            .position(|player| player.id == request.you.id);
        let game = request.game;
        Ok(Self {
            info: GameInfo { game, players },
            position,
            you: you.ok_or_else(|| ReadError::new("`you` is not among the board's snakes"))?,
        })
    }

    /// Checks only the form of a request, since in `POST /end` there may be no snake left.
    ///
    /// # Errors
    /// It is not JSON, or lacks a field.
    pub fn check_form(json: &[u8]) -> Result<(), ReadError> {
        let request = serde_json::from_slice::<wire::Request>(json);
        request.map(drop).map_err(ReadError::new)
    }
}

impl wire::Request {
    pub(super) fn config(&self) -> Result<Config, ReadError> {
        let wire::Ruleset { name, settings, .. } = &self.game.ruleset;
        let ruleset = match name.replace('-', "_").as_str() {
            "" => Ruleset::Standard,
            name => (name.parse()).map_err(|why| ReadError::new(format!("the ruleset {why}")))?,
        };
        let rules = Rules {
            map: self.game.map.parse().unwrap_or(Map::Standard),
            hunger: settings.hunger.unwrap_or(Hunger::On),
            minimum_food: settings.minimum_food,
            food_spawn_chance: settings.food_spawn_chance,
            hazard_damage: settings.hazard_damage_per_turn,
            shrink_every: settings.royale.shrink_every_n_turns,
            ..Rules::new(ruleset)
        };
        let (board, maze) = (&self.board, settings.maze.clone());
        Config::build(board.width, board.height, board.snakes.len(), rules, maze)
            .map_err(ReadError::new)
    }
}

impl wire::Board {
    pub(super) fn players(&self) -> Result<Vec<Player>, ReadError> {
        let mut players = Vec::<Player>::new();
        // More snakes are refused with the configuration.
        for snake in self.snakes.iter().take(Config::MAX_SNAKES) {
            if players.iter().any(|player| player.id == snake.id) {
                return Err(ReadError::new(format!(
                    "two snakes have the id `{}`",
                    snake.id
                )));
            }
            let latency = snake.latency.as_str().and_then(|text| text.parse().ok());
            let name = if snake.name.is_empty() {
                &snake.id
            } else {
                &snake.name
            };
            players.push(Player {
                latency: Duration::from_millis(latency.unwrap_or(0)),
                shout: printable(snake.shout.as_deref().unwrap_or_default(), 256),
                customizations: snake.customizations.clone(),
                ..Player::new(&snake.id, name)
            });
        }
        Ok(players)
    }

    fn pos(&self, Point { x, y }: Point) -> Option<Pos> {
        let column = u16::try_from(x).ok().filter(|&x| x < self.width)?;
        let row = u16::try_from(y).ok().filter(|&y| y < self.height)?;
        Some(Pos::new(column, self.height - 1 - row))
    }

    fn cells(&self, points: &[Point]) -> Result<Vec<Pos>, ReadError> {
        let off = |Point { x, y }| ReadError::new(format!("x {x}, y {y} is off the board"));
        let cells = points
            .iter()
            .map(|&point| self.pos(point).ok_or_else(|| off(point)));
        cells.collect()
    }

    pub(super) fn snake(&self, snake: &wire::Snake) -> Result<SnakeSetup, ReadError> {
        let unhealthy = |_| ReadError::new(SetupError::Health(snake.health));
        Ok(SnakeSetup {
            health: snake.health.try_into().map_err(unhealthy)?,
            ..SnakeSetup::new(self.cells(&snake.body)?)
        })
    }

    pub(super) fn position(
        &self,
        config: Config,
        turn: u32,
        snakes: Vec<SnakeSetup>,
    ) -> Result<Position, ReadError> {
        let setup = Setup {
            turn,
            snakes,
            foods: self.cells(&self.food)?,
            hazards: self
                .hazards
                .iter()
                .filter_map(|&point| self.pos(point))
                .collect(),
        };
        // The message names a cell as the request does.
        let at = |pos: Pos, fault| format!("x {}, y {} {fault}", pos.x, self.height - 1 - pos.y);
        Position::new(config, &setup).map_err(|error| match error {
            SetupError::Overlap(pos) => ReadError::new(at(pos, "holds two segments")),
            SetupError::Gap(pos) => ReadError::new(at(pos, "is not next to the segment before it")),
            other => ReadError::new(other),
        })
    }
}
