//! One player's Minesweeper: the setup, the session, its results, and the solver's answers in words.

mod advice;
mod assistant;
pub mod coach;
mod debrief;
mod lesson;
mod odds;
mod options;
mod played;
mod replay;
mod results;
mod round;
mod search;
mod session;
mod setup;
mod viewer;

pub use advice::{Hint, NoMinesYet, Question, Role};
pub use assistant::{BoardView, Task, TaskKind, spoken};
pub use debrief::{Debrief, describe_move};
pub use minefield_core::solver::Difficulty;
pub use minefield_replays::{
    Format, Header, MouseAction, MouseEvent, MousePath, Name as ReplayName,
};
pub use odds::{Odds, Risk};
pub use options::{Options, parse_cell};
pub use played::{Mines, Start};
pub use replay::{Replay, ReplayError};
pub use results::{BestTime, Results};
pub use round::{Round, Turn};
pub use search::{Found, Search};
pub use session::{Command, Gesture, Input, Session, View};
pub use setup::{Board, Choices, Extra, First, Level, Setup};
pub use viewer::{ReplayView, Viewer};
