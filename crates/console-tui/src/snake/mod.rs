//! Snake.

mod choices;
mod commands;
mod pace;
mod round;
mod screens;
mod setup;
#[cfg(test)]
mod tests;

use snake_core::Recording;

pub use commands::run;

use crate::app::{Frontend, Screen};
use crate::store::{Save, Schema, Tally};
use crate::text;

#[derive(Clone, Copy, Debug)]
pub struct Snake;

impl Schema for Snake {
    const PROGRAM: &'static str = "snake";
    type Choices = choices::Choices;
    type Category = setup::Category;
    type Score = round::HighScore;
    type Progress = round::Progress;
    type Recording = Recording;

    fn describe_tally(tally: Tally) -> String {
        format!(
            "{} played, {}",
            text::counted(tally.played, "game"),
            text::counted(tally.won, "full board")
        )
    }
}

impl Frontend for Snake {
    const NAME: &'static str = "Snake";
    const SCORES: &'static str = "High scores";
    const GOAL: &'static str = "Eat to grow, and keep clear of the walls and of yourself. \
        Each food is worth 10 points. Fill the whole field to win.";
    const KEYS: &'static [(&'static str, &'static str)] = &[
        (
            "Arrows",
            "steer; so do WASD and hjkl. Quick turns are queued",
        ),
        (
            "Same way",
            "the key of your heading gives a burst of speed; hold it",
        ),
        ("Space p", "pause; any key resumes"),
        ("r", "restart"),
        ("m", "music on or off"),
        ("o", "autopilot on or off, which makes the game unranked"),
        ("+ -", "the autopilot's speed"),
        ("v", "after a game: watch its replay"),
        ("t", "next theme"),
        ("Tab", "save and go to the menu"),
        ("q Esc", "save and quit"),
    ];
    type Replay = screens::Replay;

    fn menu() -> Box<dyn Screen<Self>> {
        Box::new(screens::Welcome::default())
    }

    fn resume(save: Save<Self>) -> anyhow::Result<Box<dyn Screen<Self>>> {
        Ok(Box::new(screens::PlayScreen::paused(round::Round::resume(
            save,
        )?)))
    }

    fn wants_music(choices: &Self::Choices) -> bool {
        choices.music
    }
}
