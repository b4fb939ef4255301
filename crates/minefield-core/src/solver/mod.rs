//! Exact probabilities, hints, no-guess boards and a bot, all from what a player sees.
//!
//! | call | answer |
//! |---|---|
//! | [`analyze`] | the chance of a mine in each hidden cell, and the cells that are certain |
//! | [`hint()`] | the simplest certain move and its reason, or else the best guess |
//! | [`no_guess()`] | a layout that logic alone can solve |
//! | [`review()`] | the risk of each move of a recording, and why it was lost |
//! | [`Solver`] | the same for a game in progress, and with a flag that stops the work |
//! | [`Analyzer`] | the chances in a buffer, with no allocation |
//! | [`Bot`] | a move, or a whole game |
//!
//! ```
//! use minefield_core::solver::{Advice, Bot, Budget, Position, analyze, hint, no_guess};
//! use minefield_core::{Config, Game, Pos, Status};
//!
//! let start = Pos::new(3, 3);
//! let mut game = Game::from_layout(no_guess(Config::EXPERT, 42, start, Budget::DEFAULT)?);
//! game.reveal(start)?;
//!
//! let position = Position::from(game.view());
//! let analysis = analyze(&position, Budget::DEFAULT)?;
//! let safe = analysis.safe().next().expect("a no-guess board always has a safe cell");
//! assert_eq!(analysis.probability(safe), Some(0.0));
//!
//! let hint = hint(&position, Budget::DEFAULT)?.expect("the game has just begun");
//! assert!(matches!(hint.advice(), Advice::Safe | Advice::Mine));
//!
//! assert_eq!(Bot::new().play(&mut game), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The problem is NP-hard, so a [`Budget`] bounds the work. An answer is either exact or marked as
//! incomplete; it is never an estimate. Which hint is given and which cell the bot guesses may
//! change between releases.

// To read the code, start with `board` (what is known, and constraint propagation), then `count`
// (exact model counting) and `logic` (which runs the two in turn). The rest is built on those.
mod analysis;
mod analyzer;
mod board;
mod bot;
mod budget;
mod count;
mod error;
mod grid;
mod handle;
mod hint;
mod logic;
mod no_guess;
mod position;
mod review;
mod stop;
mod technique;

pub use analysis::{Analysis, analyze};
pub use analyzer::{Analyzer, AnalyzerError};
pub use bot::Bot;
pub use budget::Budget;
pub use error::Impossible;
pub use handle::Solver;
pub use hint::{Advice, Hint, Pattern, Reason, hint};
pub use no_guess::{Difficulty, NoGuessError, no_guess};
pub use position::{Position, PositionError};
pub use review::{Loss, Review, ReviewedMove, Verdict, review};
pub use technique::Technique;
