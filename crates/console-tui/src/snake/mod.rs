//! Snake.

mod commands;
mod screens;
#[cfg(test)]
mod tests;

use std::time::Duration;

use player_core::snake::{self, HighScore, Recording, Snake, arena};
use snake_core::Playback;

pub use commands::run;

use crate::app::{Frontend, Screen, Viewer};
use crate::ui::Action;

impl Frontend for Snake {
    const NAME: &'static str = "Snake";
    const SCORES: &'static str = "High scores";
    const SCORE_HEADING: &'static str = " Score  Length    Time";
    const GOAL: &'static str = "Eat to grow, and keep clear of the walls and of yourself. \
        Each food is worth 10 points. Fill the whole field to win. \
        A dotted edge is open: go out there, and you come back on the other side.\n\
        In a match the last snake left takes the round, and three rounds win. Head-on, the longer \
        snake survives: each has its length on its neck, and ^ marks the longest.";
    const ACTIONS: &'static [Action] = &[
        Action::UP,
        Action::LEFT,
        Action::DOWN,
        Action::RIGHT,
        Action::new("pause", ' ', "Pause"),
        Action::new("restart", 'r', "New game"),
        Action::new("music", 'm', "Music on or off"),
        Action::new("autopilot", 'o', "Autopilot on or off"),
        Action::new("replay", 'v', "Watch the replay"),
        Action::new("name", 'n', "Change your name"),
        Action::ZOOM,
        Action::THEME,
        Action::QUIT,
        // These come last, so that a key which a player once gave to another action stays with it.
        Action::new("second-up", 'k', "Second player up"),
        Action::new("second-left", 'h', "Second player left"),
        Action::new("second-down", 'j', "Second player down"),
        Action::new("second-right", 'l', "Second player right"),
    ];
    const KEYS: &'static [(&'static str, &'static str)] = &[
        (
            "Arrows",
            "steer; so do WASD and hjkl. Hold one down to go twice as fast",
        ),
        ("", "of two players, one has WASD and the other the arrows"),
        ("Space p", "pause; any key goes on, after a count of three"),
        ("r", "start a new game"),
        ("m", "music on or off"),
        (
            "o",
            "let the autopilot play, or take over. Its points do not count",
        ),
        (
            "+ -",
            "larger or smaller cells; under the autopilot, faster or slower",
        ),
        ("z", "next cell size"),
        ("t", "next theme"),
        ("v", "after a game: watch it again"),
        (
            "n",
            "after a game: change your name; after a won match: next level",
        ),
        ("Tab", "save and go to the menu"),
        ("q Esc", "save and quit"),
    ];

    fn menu() -> Box<dyn Screen<Self>> {
        Box::new(screens::Welcome::default())
    }

    fn play() -> Box<dyn Screen<Self>> {
        Box::new(screens::PlayScreen::default())
    }

    fn watch(recording: Recording, now: Duration) -> Box<dyn Screen<Self>> {
        match recording {
            Recording::Solo(game) => Box::new(Viewer(snake::Viewer::new(Playback::new(game), now))),
            Recording::Match(rounds) => {
                let rounds = rounds.iter().map(|round| round.replay()).collect();
                Box::new(Viewer(arena::Viewer::new(rounds, now)))
            }
        }
    }

    fn score_columns(score: &HighScore) -> String {
        let [points, length, time] = score.figures();
        format!("{points:>6}  {length:>6}  {time:>6}")
    }

    fn wants_music(choices: &Self::Choices) -> bool {
        choices.music
    }
}
