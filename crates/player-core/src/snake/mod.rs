//! Snake, alone or in a match: the setup, and the session with its pace, its autopilot and its result.

pub mod arena;
mod choices;
pub mod music;
mod options;
mod pace;
mod played;
mod recording;
mod results;
mod round;
mod session;
mod setup;
mod solo;

pub use choices::{Choices, FieldSize};
pub use options::Options;
pub use played::Snake;
pub use recording::Recording;
pub use results::{HighScore, summary};
pub use round::{Phase, Round, Steering};
pub use session::{Command, Ending, Input, Play, Session, View};
pub use setup::{Burst, Category, Field, Setup, Speed, USUAL_SIZE};

/// A replay of Snake with its controls.
pub type Viewer = crate::Transport<snake_core::Playback>;
