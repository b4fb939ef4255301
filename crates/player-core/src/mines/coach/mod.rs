//! A coach: a report on many games, and puzzles to practise on.
//!
//! Each game becomes a [`Study`], on any thread or in a worker. A [`Coach`] takes the studies in any
//! order, and gives a [`Report`]. In the same way, a [`Drill`] chooses among the games' [`Puzzle`]s.
//!
//! ```
//! use player_core::mines::Replay;
//! use player_core::mines::coach::{Coach, Puzzle, Source, Study};
//!
//! let file = "Width: 4\nHeight: 1\nBoard:\n*000\nEvents:\n0 lc 2 1\n0 lr 2 1\n1 lc 1 1\n1 lr 1 1\n";
//! let (replay, never) = (Replay::from_bytes(file.as_bytes())?, Default::default());
//! let source = Source::new("lost.rawvf", replay.date());
//!
//! let mut coach = Coach::default();
//! coach.add(&Study::of(&replay, source.clone(), &never)?);
//! assert!(coach.report().advice[0].starts_with("Look for a safe cell before you guess."));
//! assert_eq!(Puzzle::of_replay(&replay, &source, &never)[0].rows(), [".1.."]);
//! # Ok::<(), player_core::mines::ReplayError>(())
//! ```

mod counts;
mod course;
mod drill;
mod info;
mod pauses;
mod practice;
mod puzzle;
mod report;
mod source;
mod study;
mod tally;
mod tips;
mod trend;
mod words;

pub use drill::Drill;
pub use info::{Info, Play};
pub use pauses::Pause;
pub use practice::{Attempt, Practice, PracticeView};
pub use puzzle::{Origin, Puzzle};
pub use report::{BoardReport, Coach, Losses, Pace, Report};
pub use source::{Date, NotADate, Source};
pub use study::{Row, Study};
pub use trend::Trend;
