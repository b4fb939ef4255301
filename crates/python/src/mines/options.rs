//! Sizes, cells and rules as Python gives them.

use minefield_core::{Config, Flood, Marks, Pos, Rules, Win};
use player_core::mines::{Difficulty, First, Setup};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

use crate::convert::{Int, Words, value_error};
use crate::long_call::Length;

pub const FIRST_MOVE: Words<First> = Words {
    name: "first_move",
    table: &[
        ("safe", First::Safe),
        ("opening", First::Opening),
        ("no_guess", First::NoGuess),
    ],
};
pub const DIFFICULTY: Words<Difficulty> = Words {
    name: "difficulty",
    table: &[
        ("easy", Difficulty::Easy),
        ("medium", Difficulty::Medium),
        ("hard", Difficulty::Hard),
    ],
};
pub const MARKS: Words<Marks> = Words {
    name: "marks",
    table: &[
        ("flags", Marks::Flags),
        ("flags_and_questions", Marks::FlagsAndQuestions),
    ],
};
pub const FLOOD: Words<Flood> = Words {
    name: "flood",
    table: &[
        ("keeps_flags", Flood::KeepsFlags),
        ("clears_flags", Flood::ClearsFlags),
    ],
};
pub const WIN: Words<Win> = Words {
    name: "win",
    table: &[
        ("by_revealing", Win::ByRevealing),
        ("by_revealing_or_flagging", Win::ByRevealingOrFlagging),
    ],
};

/// The rules alone, as a [`Setup`] would limit the board to what a player is offered.
pub fn rules(first: First, marks: &str, flood: &str, win: &str) -> PyResult<Rules> {
    let rules = Setup::default().with_first(first).config().rules();
    Ok(rules
        .with_marks(MARKS.parse(marks)?)
        .with_flood(FLOOD.parse(flood)?)
        .with_win(WIN.parse(win)?))
}

/// What the rules promise of the first move. They do not tell a no-guess game from an opening.
pub fn first(rules: Rules) -> First {
    Setup::of(&Config::BEGINNER.with_rules(rules)).map_or(First::Safe, |setup| setup.first)
}

pub fn difficulty(word: Option<&str>) -> PyResult<Option<Difficulty>> {
    word.map(|word| DIFFICULTY.parse(word)).transpose()
}

pub fn config(width: Int, height: Int, mines: Int) -> PyResult<Config> {
    Config::new(width.to("width")?, height.to("height")?, mines.to("mines")?).map_err(value_error)
}

pub fn size(config: &Config) -> (u16, u16) {
    (config.width(), config.height())
}

pub fn pos_on(config: &Config, Int(x): Int, Int(y): Int) -> PyResult<Pos> {
    let pos = u16::try_from(x)
        .ok()
        .zip(u16::try_from(y).ok())
        .map(|(x, y)| Pos::new(x, y));
    pos.filter(|&pos| config.contains(pos)).ok_or_else(|| {
        let (width, height) = size(config);
        PyIndexError::new_err(format!("x={x}, y={y} is off the board of {width}x{height}"))
    })
}

pub fn pair(pos: Pos) -> (u16, u16) {
    (pos.x, pos.y)
}

/// How long the solver may take over a game in play. The standard levels take milliseconds.
pub fn solving(config: &Config) -> Length {
    Length::short_if(config.cells() <= 512)
}

/// How long the search for a no-guess board may take. A dense or narrow board may have none, and
/// any board may have none of some difficulty.
pub fn searching(config: &Config, difficulty: Option<Difficulty>) -> Length {
    let is_roomy =
        config.width().min(config.height()) >= 5 && config.mine_count() <= config.cells() / 4;
    Length::short_if(is_roomy && difficulty.is_none() && solving(config) == Length::Short)
}
