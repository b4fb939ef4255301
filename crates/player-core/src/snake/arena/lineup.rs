//! Who plays a match.

use core::fmt;

use serde::{Deserialize, Serialize};
use snake_arena::{Config, Hunger, Level, Position, Rules, Ruleset, Start};
use snake_core::Edges;

use crate::prelude::*;
use crate::{SetupError, text};

const RIVAL_NAMES: [&str; Lineup::MAX_RIVALS as usize] = ["Adder", "Boa", "Cobra"];

/// Who plays a match. The people's snakes come first, and the rivals score as one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lineup {
    /// The people: 1 or 2.
    pub players: u8,
    /// The computer's snakes. One person needs at least one.
    pub rivals: u8,
    /// How well they play.
    pub level: Level,
    /// Whether a snake starves after 100 steps with no food.
    pub hunger: Hunger,
}

impl Default for Lineup {
    fn default() -> Self {
        Self {
            players: 1,
            rivals: 1,
            level: Level::Easy,
            hunger: Hunger::Off,
        }
    }
}

impl Lineup {
    /// The most people.
    pub const MAX_PLAYERS: u8 = 2;
    /// The most rivals.
    pub const MAX_RIVALS: u8 = 3;

    /// The number of snakes.
    #[must_use]
    pub fn snakes(self) -> usize {
        usize::from(self.players) + usize::from(self.rivals)
    }

    /// The level, if the records count such a match: that of one person against the computer.
    #[must_use]
    pub fn counted_level(self) -> Option<Level> {
        (self.players == 1).then_some(self.level)
    }

    /// The arena with the size, the walls, the edges and the foods of `field`.
    pub(crate) fn arena(self, field: &snake_core::Config) -> Result<Config, SetupError> {
        let has_players = (1..=Self::MAX_PLAYERS).contains(&self.players);
        if !has_players || self.rivals > Self::MAX_RIVALS || self.snakes() < 2 {
            return Err(SetupError::Lineup);
        }
        let mut rules = Rules::new(match field.rules().edges() {
            Edges::Wrap => Ruleset::Wrapped,
            _ => Ruleset::Standard,
        });
        (rules.hunger, rules.start, rules.food_spawn_chance) = (self.hunger, Start::Lanes, 0);
        rules.minimum_food = field.food_count().try_into().unwrap_or(u16::MAX);
        let config = match field.maze() {
            Some(maze) => Config::with_maze(maze.clone(), self.snakes(), rules),
            None => Config::with_rules(field.width(), field.height(), self.snakes(), rules),
        };
        config.map_err(SetupError::Arena)
    }

    /// The snakes' names, where a person who plays alone is called `lone_player`.
    pub(super) fn names(self, lone_player: &str) -> Vec<String> {
        let people = match self.players {
            1 => &[lone_player][..],
            _ => &["Player 1", "Player 2"],
        };
        let names = people.iter().chain(&RIVAL_NAMES).take(self.snakes());
        names.map(|&name| name.to_owned()).collect()
    }

    /// The side that a snake scores for: each person's own, and after those the computer's.
    pub(super) fn side_of(self, snake: usize) -> usize {
        snake.min(self.players.into())
    }

    pub(super) fn is_person(self, snake: usize) -> bool {
        snake < self.players.into()
    }

    /// A round ends with the last person, so that nobody has to watch the rivals play it out.
    pub(super) fn has_ended(self, position: &Position) -> bool {
        position.is_over() || !position.living().any(|snake| self.is_person(snake))
    }

    /// The side that has taken a round.
    pub(super) fn winner(self, position: &Position) -> Option<usize> {
        let mut sides = position.living().map(|snake| self.side_of(snake));
        let first = sides.next()?;
        sides.all(|side| side == first).then_some(first)
    }
}

impl fmt::Display for Lineup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rivals = text::counted(self.rivals, &format!("{} rival", self.level));
        let parts = [
            (self.players > 1, "2 players"),
            (self.rivals > 0, &rivals),
            (self.hunger == Hunger::On, "hunger"),
        ];
        let parts = parts.iter().filter(|part| part.0).map(|part| part.1);
        f.write_str(&Vec::from_iter(parts).join(", "))
    }
}
