//! The solver, checked against brute force and against known answers.

mod analysis;
mod analyzer;
mod bot;
mod difficulty;
mod game_hints;
mod hints;
mod huge;
mod model;
mod no_guess;
mod position;
mod review;
mod stopping;
