//! A player's games, with no screen.

mod backup;
mod coach;
mod crashes;
mod fair_review;
mod files;
mod folder;
mod history;
mod matches;
mod mines;
mod mines_session;
mod records;
mod saves;
mod settings;
mod snake;
mod support;
mod transport;
mod words;
