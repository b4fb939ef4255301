//! Several snakes on one field: a match against a friend or the computer, and the viewer of any
//! such game.

mod board;
mod contest;
mod lineup;
mod rivals;
mod task;
mod viewer;

pub use board::{Board, Contender, summary};
pub(super) use contest::Match;
pub use contest::{MatchView, Side};
pub use lineup::Lineup;
pub use snake_arena::{Hunger, Level, Position, Replay};
pub(super) use task::Output;
pub use task::{Task, TaskKind};
pub use viewer::{ReplayView, Viewer};
