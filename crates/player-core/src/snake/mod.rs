//! One player's Snake: the setup, and the session with its pace, its autopilot and its result.

mod choices;
pub mod music;
mod options;
mod pace;
mod played;
mod results;
mod round;
mod session;
mod setup;

pub use choices::{Choices, FieldSize};
pub use options::Options;
pub use played::Snake;
pub use results::{HighScore, summary};
pub use round::{Phase, Round, Steering};
pub use session::{Command, Ending, Input, Session, Task, View};
pub use setup::{Burst, Category, Field, Setup, Speed, USUAL_SIZE};

/// A replay of Snake with its controls.
pub type Viewer = crate::Transport<snake_core::Playback>;
