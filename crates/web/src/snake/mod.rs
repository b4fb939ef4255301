//! Snake for the page.

mod arena_viewer;
mod field;
mod music;
mod session;
mod viewer;

pub use session::SnakeSession;
