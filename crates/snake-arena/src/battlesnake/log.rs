//! Reading a log, or a recording, for a viewer.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::infer::explain;
use super::read::ReadError;
use super::wire;
use super::write::Player;
use crate::config::Config;
use crate::position::Position;
use crate::recording::Recording;
use crate::replay::{CheckError, Replay};
use crate::snake::{Cause, Elimination};

/// The keys that tell the kinds of JSON object apart.
#[derive(Deserialize)]
#[serde(expecting = "a Battlesnake log or a recording of an arena")]
struct Keys {
    arena: Option<IgnoredAny>,
    ruleset: Option<IgnoredAny>,
    board: Option<IgnoredAny>,
    #[serde(rename = "isDraw")]
    is_draw: Option<IgnoredAny>,
}

fn objects(text: &str) -> serde_json::StreamDeserializer<'_, serde_json::de::StrRead<'_>, Keys> {
    serde_json::Deserializer::from_str(text).into_iter()
}

impl Replay {
    /// Whether `text` begins like something that [`from_json`](Self::from_json) reads.
    #[must_use]
    pub fn is_json(text: &str) -> bool {
        let text = text.trim_start_matches('\u{feff}').trim_start();
        match objects(text).next() {
            Some(Ok(keys)) => keys.arena.or(keys.ruleset).or(keys.board).is_some(),
            // It may be one that is cut short, and reading it will say so.
            _ => text.starts_with('{') && text.contains(r#""ruleset""#),
        }
    }

    /// Reads a stored [`Recording`], or a log of `arena play` or of the official program. The
    /// requests that a snake was sent, one after another, are a log too.
    ///
    /// A log that breaks the rules can still be watched: [`check`](Self::check) tells.
    ///
    /// # Errors
    /// The text is neither, or holds an impossible position.
    pub fn from_json(text: &str) -> Result<Self, ReadError> {
        let text = text.trim_start_matches('\u{feff}');
        let (mut stream, mut start, mut log) = (objects(text), 0, Log::default());
        while let Some(keys) = stream.next() {
            let keys = keys.map_err(ReadError::new)?;
            if keys.arena.is_some() {
                let recording: Recording = serde_json::from_str(text).map_err(ReadError::new)?;
                return Ok(recording.replay());
            }
            let object = text[start..stream.byte_offset()].trim_start();
            start = stream.byte_offset();
            log.add(&keys, object).map_err(|why| {
                let line = text[..start - object.len()].matches('\n').count() + 1;
                ReadError::new(format!("line {line}: {why}"))
            })?;
        }
        log.finish()
    }
}

#[derive(Default)]
struct Log {
    game_id: String,
    players: Vec<Player>,
    positions: Vec<Position>,
    outcome: Option<wire::Outcome>,
    in_doubt: [bool; Config::MAX_SNAKES],
    fault: Option<CheckError>,
}

impl Log {
    fn add(&mut self, keys: &Keys, object: &str) -> Result<(), ReadError> {
        if keys.board.is_some() {
            self.add_turn(serde_json::from_str(object).map_err(ReadError::new)?)?;
        } else if keys.is_draw.is_some() {
            self.outcome = serde_json::from_str(object).map_err(ReadError::new)?;
        } else if keys.ruleset.is_none() {
            return Err(ReadError::new("this is not part of a Battlesnake log"));
        }
        Ok(())
    }

    fn add_turn(&mut self, request: wire::Request) -> Result<(), ReadError> {
        let board = &request.board;
        let Some(before) = self.positions.last() else {
            let snakes = board.snakes.iter().map(|snake| board.snake(snake));
            let snakes = snakes.collect::<Result<_, _>>()?;
            self.positions = vec![board.position(request.config()?, request.turn, snakes)?];
            (self.players, self.game_id) = (board.players()?, request.game.id);
            return Ok(());
        };
        let config = before.config();
        let size = (config.width(), config.height());
        if request.game.id != self.game_id || (board.width, board.height) != size {
            return Err(ReadError::new("another game begins here; a log holds one"));
        }
        // A snake is sent turn 0 twice: to start, and to move.
        if (request.turn, self.positions.len()) == (before.turn(), 1) {
            return Ok(());
        }
        if request.turn <= before.turn() {
            let (turn, last) = (request.turn, before.turn());
            return Err(ReadError::new(format!(
                "turn {turn} comes after turn {last}"
            )));
        }

        let (mut snakes, mut listed) = (Vec::new(), 0);
        for (number, player) in self.players.iter().enumerate() {
            let mut snake = before.snake_setup(number);
            match board.snakes.iter().find(|snake| snake.id == player.id) {
                Some(found) if snake.elimination.is_none() => {
                    (snake, listed) = (board.snake(found)?, listed + 1);
                }
                _ => {
                    _ = snake.elimination.get_or_insert(Elimination {
                        turn: request.turn as u16,
                        cause: Cause::Unknown,
                        by: None,
                    })
                }
            }
            snakes.push(snake);
        }
        if listed != board.snakes.len() {
            return Err(ReadError::new(
                "a snake is here that was not in the turn before",
            ));
        }
        let mut after = board.position(config.clone(), request.turn, snakes)?;
        if after.hazards == before.hazards {
            after.hazards.clone_from(&before.hazards);
        }
        if !explain(before, &mut after, &mut self.in_doubt) {
            self.fault.get_or_insert(CheckError::Turn(request.turn));
        }
        self.positions.push(after);
        Ok(())
    }

    fn finish(self) -> Result<Replay, ReadError> {
        let end = (self.positions.last()).ok_or_else(|| ReadError::new("the log has no turns"))?;
        let winner = end.winner().map_or("", |snake| &self.players[snake].id);
        let fault = if !end.is_over() {
            Some(CheckError::Unfinished(end.turn()))
        } else {
            let differs = self
                .outcome
                .is_some_and(|it| it.winner_id != winner || (it.is_draw && !winner.is_empty()));
            differs.then_some(CheckError::Result)
        };
        let names = self.players.into_iter().map(|player| player.name);
        let mut replay = Replay::new(names.collect(), self.positions, None);
        (replay.in_doubt, replay.fault) = (self.in_doubt, self.fault.or(fault));
        Ok(replay)
    }
}
