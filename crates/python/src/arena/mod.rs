//! Several snakes on one field, by Battlesnake's rules.

mod game;
mod observation;
mod rival;

pub use self::game::Arena;
pub use self::observation::PLANES;
pub use self::rival::Rival;
