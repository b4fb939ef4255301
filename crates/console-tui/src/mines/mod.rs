//! Minesweeper.

mod advice;
mod commands;
mod plain;
mod results;
mod round;
mod screens;
mod setup;
#[cfg(test)]
mod tests;

use minefield_core::Recording;

pub use commands::run;

use crate::app::{Frontend, Screen};
use crate::store::{Save, Schema, Tally};

#[derive(Clone, Copy, Debug)]
pub struct Mines;

impl Schema for Mines {
    const PROGRAM: &'static str = "mines";
    type Choices = setup::Choices;
    type Category = setup::Setup;
    type Score = results::BestTime;
    type Progress = round::Progress;
    type Recording = Recording;

    fn describe_tally(
        Tally {
            played,
            won,
            streak,
            best_streak,
        }: Tally,
    ) -> String {
        let percent = u64::from(won) * 100 / u64::from(played.max(1));
        format!(
            "Played {played}, won {won} ({percent}%), streak {streak}, best streak {best_streak}"
        )
    }
}

impl Frontend for Mines {
    const NAME: &'static str = "Minesweeper";
    const SCORES: &'static str = "Best times";
    const GOAL: &'static str = "Reveal every cell that holds no mine. A number counts the mines around it. \
        Once that many are flagged, a chord reveals the other neighbours.";
    const KEYS: &'static [(&'static str, &'static str)] = &[
        ("Arrows", "move; so do WASD, hjkl, Home, End, PgUp and PgDn"),
        ("Space Enter", "reveal, or chord on a number"),
        ("f", "flag"),
        (
            "Left click",
            "reveal, or chord on a number; on the face, a new board",
        ),
        ("Right click", "flag"),
        ("Middle", "chord; so do both buttons together"),
        ("Wheel", "scroll a large board; with Shift, sideways"),
        (
            "i  o  u",
            "hint, odds of a mine, undo: each makes the game unranked",
        ),
        ("r", "give up for a new board"),
        (
            "g  v  b",
            "after a game: the same board again, its replay, share it",
        ),
        ("p  t", "pause, next theme"),
        ("Tab m", "save and go to the menu"),
        ("q Esc", "save and quit"),
    ];
    type Replay = screens::Replay;

    fn menu() -> Box<dyn Screen<Self>> {
        Box::new(screens::MainMenu::default())
    }

    fn resume(save: Save<Self>) -> anyhow::Result<Box<dyn Screen<Self>>> {
        Ok(Box::new(screens::PlayScreen::paused(round::Round::resume(
            save,
        )?)))
    }
}
