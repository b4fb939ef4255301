//! The setting for how hard a no-guess board is, as both kinds of menu have it.

use minefield_core::solver::Difficulty;
use player_core::mines::{First, Setup};

use crate::ui::Turn;

pub fn difficulty_name(setup: &Setup) -> &'static str {
    setup.difficulty().map_or("any", Difficulty::name)
}

/// Only a no-guess board has a difficulty, so choosing one asks for such boards.
pub fn turn_difficulty(setup: &mut Setup, turn: Turn) {
    let graded = Difficulty::ALL.iter().copied().map(Some);
    let all = Vec::from_iter([None].into_iter().chain(graded));
    let next = turn.apply(&all, &setup.difficulty());
    *setup = setup
        .clone()
        .with_first(First::NoGuess)
        .with_difficulty(next);
}
