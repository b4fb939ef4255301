//! Writing requests, and the lines of a log.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::time::Duration;

use serde::Serialize;
use snake_core::Pos;

use super::wire::{self, Customizations, Point};
use crate::config::Config;
use crate::position::Position;
use crate::words::{MAX_NAME_CHARS, printable};

/// What a request says of a snake, apart from its place and health.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// What tells it from the others. It is kept as it came, so make it
    /// [`printable`] to show it.
    pub id: String,
    /// What people call it.
    pub name: String,
    /// How long its last answer took.
    pub latency: Duration,
    /// What it said with its last move.
    pub shout: String,
    /// How it looks.
    pub customizations: Customizations,
}

impl Player {
    /// The name is made [`printable`] and cut to 64 characters.
    #[must_use]
    pub fn new(id: &str, name: &str) -> Self {
        Self {
            id: id.into(),
            name: printable(name, MAX_NAME_CHARS),
            ..Self::default()
        }
    }
}

/// What a request holds beyond a [`Position`].
///
/// A log is a line each of [`log_header`](Self::log_header), a [`request`](Self::request) for
/// every position, and [`log_result`](Self::log_result). These panic unless there is a player
/// for each snake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameInfo {
    pub(super) game: wire::Game,
    /// The players, by the numbers of their snakes.
    pub players: Vec<Player>,
}

impl GameInfo {
    /// A game with the timeout of 500 ms. Its `id` goes to the snakes, so keep the seed out of it.
    #[must_use]
    pub fn new(id: &str, config: &Config, players: Vec<Player>) -> Self {
        let game = wire::Game {
            id: id.into(),
            ruleset: wire::Ruleset {
                name: config.rules().ruleset.to_string(),
                version: "cli".into(),
                settings: wire::Settings::new(config.rules(), config.maze()),
            },
            map: config.rules().map.to_string(),
            ..wire::Game::default()
        };
        Self { game, players }
    }

    /// This game with another time for an answer.
    #[must_use]
    pub fn with_timeout(mut self, timeout: Duration) -> Self {
        self.game.timeout = timeout.as_millis().try_into().unwrap_or(u32::MAX);
        self
    }

    /// The time that a snake has for an answer, the network included.
    #[must_use]
    pub fn timeout(&self) -> Duration {
        Duration::from_millis(self.game.timeout.into())
    }

    /// The body of `POST /start`, `/move` and `/end` for snake number `you`, on one line. If that
    /// snake is out, it is given as coiled where its head last was.
    #[must_use]
    pub fn request(&self, position: &Position, you: usize) -> String {
        let config = position.config();
        let point = |pos: Pos| Point {
            x: pos.x.into(),
            y: (config.height() - 1 - pos.y).into(),
        };
        let snake = |number: usize| {
            let (player, snake) = (&self.players[number], position.snake_setup(number));
            wire::Snake {
                id: player.id.clone(),
                name: player.name.clone(),
                latency: player.latency.as_millis().to_string().into(),
                health: snake.health.into(),
                head: point(position.head(number)),
                length: snake.body.len(),
                body: snake.body.into_iter().map(point).collect(),
                shout: Some(player.shout.clone()),
                squad: String::new(),
                customizations: player.customizations.clone(),
            }
        };
        json(&wire::Request {
            game: self.game.clone(),
            turn: position.turn(),
            board: wire::Board {
                height: config.height(),
                width: config.width(),
                snakes: position.living().map(snake).collect(),
                food: position.foods().map(point).collect(),
                hazards: position.hazards().map(point).collect(),
            },
            you: snake(you),
        })
    }

    /// The first line of a log.
    #[must_use]
    pub fn log_header(&self) -> String {
        json(&self.game)
    }

    /// The last line of a log, for the game that ended in `end`.
    #[must_use]
    pub fn log_result(&self, end: &Position) -> String {
        let winner = end.winner().map(|snake| self.players[snake].clone());
        let Player { id, name, .. } = winner.unwrap_or_default();
        json(&wire::Outcome {
            winner_id: id,
            winner_name: name,
            is_draw: end.is_draw(),
        })
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("these types have only text for keys")
}
