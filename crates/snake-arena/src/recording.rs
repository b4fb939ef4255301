//! A game with its moves.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::time::Duration;

use snake_core::Direction;

use crate::config::Config;
use crate::game::Game;
use crate::position::Position;
use crate::replay::Replay;
use crate::words::{MAX_NAME_CHARS, printable};

/// A game that keeps its moves: both a save and a replay. One that was stored plays on with the
/// same coming food, and reading it checks that its moves give the result that it states.
///
/// ```
/// use snake_arena::{Config, Direction, Recording};
///
/// let mut recording = Recording::new(Config::new(11, 11, 2)?, 42).with_names(["You", "Hard"]);
/// recording.step(&[Direction::Up, Direction::Left]);
/// assert_eq!(recording.replay().positions()[1], *recording.position());
/// # Ok::<(), snake_arena::ConfigError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    game: Game,
    names: Vec<String>,
    pace: Option<Duration>,
    /// Each snake's moves, up to its last.
    pub(crate) moves: Vec<Vec<Direction>>,
}

impl Recording {
    /// Starts a game, as [`Game::new`] does. The snakes are named `Snake 1` and so on.
    #[must_use]
    pub fn new(config: Config, seed: u64) -> Self {
        let numbers = 1..=config.snakes();
        Self {
            names: numbers.map(|number| format!("Snake {number}")).collect(),
            pace: None,
            moves: vec![Vec::new(); config.snakes()],
            game: Game::new(config, seed),
        }
    }

    /// Names the snakes, in order. Each name is made [`printable`] and cut to 64 characters.
    #[must_use]
    pub fn with_names(mut self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        for (kept, name) in self.names.iter_mut().zip(names) {
            *kept = printable(name.as_ref(), MAX_NAME_CHARS);
        }
        self
    }

    /// Notes the time that a turn takes on screen, in whole milliseconds up to 65 seconds.
    #[must_use]
    pub fn with_pace(self, pace: Duration) -> Self {
        let millis = u16::try_from(pace.as_millis()).unwrap_or(u16::MAX);
        let pace = Some(Duration::from_millis(millis.into()));
        Self { pace, ..self }
    }

    /// Plays a turn as [`Game::step`] does, and records it.
    pub fn step(&mut self, moves: &[Direction]) {
        let before = self.game.position();
        if !before.is_over() {
            for snake in before.living() {
                let repeated = before.snakes()[snake].heading();
                self.moves[snake].push(moves.get(snake).copied().unwrap_or(repeated));
            }
            self.game.step(moves);
        }
    }

    /// The game as it stands.
    #[must_use]
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// What the players see now.
    #[must_use]
    pub const fn position(&self) -> &Position {
        self.game.position()
    }

    /// A name for each snake.
    #[must_use]
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The time that a turn took, if it was noted.
    #[must_use]
    pub const fn pace(&self) -> Option<Duration> {
        self.pace
    }

    /// Every position so far, for a viewer.
    #[must_use]
    pub fn replay(&self) -> Replay {
        let mut game = Game::new(self.position().config().clone(), self.game.seed());
        let mut positions = vec![game.position().clone()];
        for turn in 0..self.position().turn() as usize {
            game.step(&moves_at(&self.moves, turn));
            positions.push(game.position().clone());
        }
        Replay::new(self.names.clone(), positions, self.pace)
    }
}

pub(crate) fn moves_at(moves: &[Vec<Direction>], turn: usize) -> [Direction; Config::MAX_SNAKES] {
    let played = |snake: usize| moves.get(snake)?.get(turn).copied();
    core::array::from_fn(|snake| played(snake).unwrap_or(Direction::Up))
}
