//! Bots, and playing one over a seed.

use alloc::boxed::Box;

use crate::config::Config;
use crate::game::{Collision, Game, Status, View};
use crate::geometry::Direction;

/// A player that is a program. It sees a [`View`], so never the coming food.
pub trait Agent {
    /// Chooses the next step.
    fn next_move(&mut self, view: View<'_>) -> Direction;
}

impl<A: Agent + ?Sized> Agent for &mut A {
    fn next_move(&mut self, view: View<'_>) -> Direction {
        (**self).next_move(view)
    }
}

impl<A: Agent + ?Sized> Agent for Box<A> {
    fn next_move(&mut self, view: View<'_>) -> Direction {
        (**self).next_move(view)
    }
}

/// Plays one game until it is won, lost or [stalled](Game::is_stalled), so it always ends.
///
/// ```
/// use snake_core::{Autopilot, Config, Ending, play};
///
/// let report = play(&mut Autopilot::new(), Config::new(6, 6)?, 42);
/// assert_eq!((report.ending(), report.length()), (Ending::Won, 36));
/// # Ok::<(), snake_core::ConfigError>(())
/// ```
#[must_use]
pub fn play(agent: &mut (impl Agent + ?Sized), config: Config, seed: u64) -> Report {
    let mut game = Game::new(config, seed);
    while game.status() == Status::Playing && !game.is_stalled() {
        game.step(agent.next_move(game.view()));
    }
    let ending = match game.collision() {
        Some(collision) => Ending::Died(collision),
        None if game.status() == Status::Won => Ending::Won,
        None => Ending::Stalled,
    };
    Report {
        ending,
        steps: game.steps(),
        score: game.score(),
        length: game.length(),
    }
}

/// How a bot's game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The snake filled the field.
    Won,
    /// The snake hit something.
    Died(Collision),
    /// The snake stopped eating: see [`Game::is_stalled`].
    Stalled,
}

/// The result of [`play`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Report {
    ending: Ending,
    steps: u64,
    score: u32,
    length: u32,
}

impl Report {
    /// How the game ended.
    #[must_use]
    pub const fn ending(&self) -> Ending {
        self.ending
    }

    /// The steps taken.
    #[must_use]
    pub const fn steps(&self) -> u64 {
        self.steps
    }

    /// The final score.
    #[must_use]
    pub const fn score(&self) -> u32 {
        self.score
    }

    /// The snake's final length.
    #[must_use]
    pub const fn length(&self) -> u32 {
        self.length
    }
}
