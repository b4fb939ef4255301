//! Generates layouts that logic alone can solve, by rejection sampling with a fallback.
//!
//! The generator draws a random layout, plays it with the solver, and draws again if the solver has
//! to guess. That makes every solvable layout equally likely. On a large or dense board almost no
//! draw is solvable, so there [`repair`] adjusts each draw before it is checked. Repaired layouts
//! are not equally likely. The three standard levels are not repaired, and other boards that have
//! a fair chance get some unrepaired draws first. If a [`Difficulty`] is wanted, a layout of any
//! other is rejected too, and an easy expert board may be repaired.

mod difficulty;
mod generator;
mod repair;

pub use self::difficulty::Difficulty;
use self::generator::{Generator, STEPS_PER_CELL};
use self::repair::Repair;
use super::budget::{Budget, Limits};
use super::error::GaveUp;
use crate::plane::Plane;
use crate::{Config, FirstMove, Layout, OffBoard, Pos, Rules};

/// How many unrepaired draws a small or sparse board gets before repairs begin.
const UNREPAIRED_DRAWS: u32 = 200;

/// A layout that can be solved from `start` with no guess. No mine is on `start` or next to it, and
/// the layout records it as the cell to reveal first. The rules in `config` play no part.
///
/// At the three standard levels every solvable layout is equally likely: boards are drawn until one
/// is solvable. Other boards may be repaired instead, by moving mines wherever the solver gets
/// stuck.
///
/// ```
/// use minefield_core::solver::{Bot, Budget, no_guess};
/// use minefield_core::{Config, Game, Pos, Status};
///
/// let start = Pos::new(15, 8);
/// let layout = no_guess(Config::new(30, 16, 170)?, 42, start, Budget::DEFAULT)?;
/// let mut game = Game::from_layout(layout);
/// game.reveal(start)?;
/// assert_eq!(Bot::new().play(&mut game), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `start` is off the board, if the mines leave no room for an opening there, or if no layout
/// is found within `budget`. It never falls back on a board that needs a guess.
pub fn no_guess(
    config: Config,
    seed: u64,
    start: Pos,
    budget: Budget,
) -> Result<Layout, NoGuessError> {
    search(config, seed, start, None, Limits::new(budget))
}

pub(super) fn search(
    config: Config,
    seed: u64,
    start: Pos,
    wanted: Option<Difficulty>,
    limits: Limits,
) -> Result<Layout, NoGuessError> {
    let budget = limits.budget;
    config.check(start)?;
    let max = config.cells() - config.around(start).positions().count() as u32;
    if config.mine_count() > max {
        return Err(NoGuessError::NoRoom {
            mines: config.mine_count(),
            max,
        });
    }
    let config = config.with_rules(Rules::new());
    let not_found = match wanted {
        Some(difficulty) => NoGuessError::NoSuchDifficulty { difficulty },
        None => NoGuessError::NotFound { budget },
    };
    // If the budget cannot pay for even one play-through, fail before allocating the board.
    if budget < Budget::new(u64::from(config.cells()) * STEPS_PER_CELL) {
        return Err(not_found);
    }
    let opening = config.with_rules(Rules::new().with_first_move(FirstMove::Opening));
    let mut generator = Generator::new(opening, start, Plane::new(&config), seed, limits);
    generator.wanted = wanted;
    draw_until_solvable(&mut generator, unrepaired_draws(config, wanted)).map_err(|_| not_found)?;
    Ok(Layout::from_parts(config, generator.mines, Some(start)))
}

pub(super) fn grade(layout: &Layout, limits: Limits) -> Option<Difficulty> {
    let (config, start, mines) = (
        *layout.config(),
        layout.start()?,
        layout.clone().into_plane(),
    );
    let mut generator = Generator::new(config, start, mines, 0, limits);
    generator.play(Difficulty::Easy, Difficulty::Hard).ok()?
}

fn draw_until_solvable(generator: &mut Generator, unrepaired_draws: u32) -> Result<(), GaveUp> {
    let mut repair = Repair::default();
    for draw in 0_u64.. {
        generator.draw()?;
        let is_unrepaired = draw < unrepaired_draws.into();
        if (is_unrepaired || repair.run(generator)?) && generator.is_wanted()? {
            break;
        }
    }
    Ok(())
}

/// How many draws to check without repairing them. The chance that a random layout is solvable
/// falls steeply with its size and density.
fn unrepaired_draws(config: Config, wanted: Option<Difficulty>) -> u32 {
    let (cells, percent) = (
        config.cells(),
        u64::from(config.mine_count()) * 100 / u64::from(config.cells()),
    );
    let is_level = [Config::BEGINNER, Config::INTERMEDIATE, Config::EXPERT].contains(&config);
    // An expert board is easy far too seldom to wait for one.
    if is_level && (config, wanted) != (Config::EXPERT, Some(Difficulty::Easy)) {
        u32::MAX
    } else if cells <= 100 || (cells <= 1000 && percent <= 21) {
        UNREPAIRED_DRAWS
    } else {
        0
    }
}

/// Why there is no no-guess layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum NoGuessError {
    /// The start is not on the board.
    #[error(transparent)]
    OffBoard(#[from] OffBoard),
    /// The mines do not fit outside the start and its neighbours.
    #[error(
        "a no-guess board starts with an opening, which leaves room for {max} mines, not {mines}"
    )]
    #[non_exhaustive]
    NoRoom {
        /// The count that was given.
        mines: u32,
        /// The cells outside the opening.
        max: u32,
    },
    /// The budget ran out. There may be no such layout at all.
    #[error("no board that needs no guess was found within the budget; try fewer mines")]
    #[non_exhaustive]
    NotFound {
        /// The budget that was given.
        budget: Budget,
    },
    /// The budget ran out before a layout of this difficulty was found. There may be none at all.
    #[error(
        "no {difficulty} no-guess board of this size was found; try another difficulty or number of mines"
    )]
    #[non_exhaustive]
    NoSuchDifficulty {
        /// The difficulty that was wanted.
        difficulty: Difficulty,
    },
}
