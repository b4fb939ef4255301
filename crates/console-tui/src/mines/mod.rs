//! Minesweeper.

mod commands;
mod difficulty;
mod past_games;
mod plain;
mod printed;
mod report;
mod screens;
mod sharing;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::time::Duration;

use minefield_core::Recording;
use player_core::mines::{self, BestTime, Mines, Setup};

pub use commands::run;

use crate::app::{Frontend, Screen, Viewer};
use crate::ui::Action;

impl Frontend for Mines {
    const NAME: &'static str = "Minesweeper";
    const SCORES: &'static str = "Best times";
    const SCORE_HEADING: &'static str = "  Seconds   3BV  3BV/s";
    const GOAL: &'static str = "Open every cell that holds no mine. A number counts the mines around it. \
        Once you have flagged that many, open the number itself to clear its other neighbours: players call that a chord.\n\
        3BV is the fewest clicks that clear a board without flags, so 3BV/s is your speed, whatever the board. \
        A game with a hint, the odds or an undo is unranked: it sets no record, and counts as not won.";
    const ACTIONS: &'static [Action] = &[
        Action::UP,
        Action::LEFT,
        Action::DOWN,
        Action::RIGHT,
        Action::new("reveal", ' ', "Open a cell"),
        Action::new("flag", 'f', "Flag"),
        Action::new("chord", 'c', "Clear around a number"),
        Action::new("next", 'n', "Next unfinished number"),
        Action::new("hint", 'i', "Hint"),
        Action::new("odds", 'o', "Odds"),
        Action::new("undo", 'u', "Undo"),
        Action::new("restart", 'r', "New board"),
        Action::new("pause", 'p', "Pause"),
        Action::new("repeat", 'g', "The same board again"),
        Action::new("replay", 'v', "Watch the replay"),
        Action::new("share", 'b', "Share the board"),
        Action::ZOOM,
        Action::THEME,
        Action::QUIT,
    ];
    const KEYS: &'static [(&'static str, &'static str)] = &[
        ("Arrows", "move; so do WASD, hjkl, Home, End, PgUp and PgDn"),
        ("Space Enter", "open a cell; on a number, clear around it"),
        (
            "f",
            "flag; on a number, flag the cells that must be its mines",
        ),
        ("n", "jump to the next unfinished number"),
        ("Left click", "as Space; on the face, a new board"),
        ("Right click", "flag; so do Ctrl-click and Alt-click"),
        (
            "Both buttons",
            "clear around a number; so does the middle button",
        ),
        ("Wheel", "scroll a large board; with Shift, sideways"),
        ("+ - z", "larger or smaller cells"),
        (
            "i o u",
            "hint, odds of a mine, undo; press twice in a ranked game",
        ),
        (
            "r F2",
            "new board; until you move there, undo brings the game back",
        ),
        (
            "g v b n",
            "after a game: the same board, replay, share, your name",
        ),
        ("p t", "pause, next theme"),
        ("Tab m", "save and go to the menu"),
        ("q Esc", "save and quit"),
    ];

    fn menu() -> Box<dyn Screen<Self>> {
        Box::new(screens::MainMenu::default())
    }

    fn play() -> Box<dyn Screen<Self>> {
        Box::new(screens::PlayScreen::default())
    }

    fn watch(recording: Recording, now: Duration) -> Box<dyn Screen<Self>> {
        Box::new(Viewer(mines::Viewer::of_own(recording, now)))
    }

    fn score_mark(score: &BestTime) -> &'static str {
        if score.no_flags { "no flags" } else { "" }
    }

    fn table_order(one: &Setup, other: &Setup) -> Ordering {
        one.cmp(other)
    }

    fn score_columns(score: &BestTime) -> String {
        let [seconds, bbbv, speed] = score.figures();
        format!("{seconds:>9} {bbbv:>5} {speed:>6}")
    }
}
