//! Snake for the page.

mod field;
mod music;
mod session;
mod viewer;

pub use session::SnakeSession;
