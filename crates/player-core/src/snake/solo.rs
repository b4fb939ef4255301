//! A game for one: its moves, the turns that wait, and the autopilot.

use core::time::Duration;

use snake_core::{Agent, Autopilot, Game, Outcome, Recorder, Recording, TurnQueue};

use super::HighScore;
use super::music::Effect;
use crate::prelude::*;
use crate::text;

#[derive(Debug)]
pub struct Solo {
    pub recorder: Recorder,
    pub turns: TurnQueue,
    pub autopilot: Option<Box<Autopilot>>,
    /// What the player had earned when the game was unranked, which stands.
    pub unaided: Option<(HighScore, Recording)>,
}

impl Solo {
    pub fn new(recorder: Recorder) -> Self {
        Self {
            recorder,
            turns: TurnQueue::new(),
            autopilot: None,
            unaided: None,
        }
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn is_over(&self) -> bool {
        let game = self.game();
        game.status().is_over() || (self.autopilot.is_some() && game.is_stalled())
    }

    /// The score after `clock` of play, once there is one.
    pub fn high_score(&self, clock: Duration) -> Option<HighScore> {
        let (score, length) = (self.game().score(), self.game().length());
        (score > 0).then_some(HighScore {
            score,
            length,
            time_ms: text::millis(clock),
        })
    }

    /// Takes the step that ends at `clock`, and returns its sound.
    pub fn step(&mut self, clock: Duration) -> Option<Effect> {
        let view = self.recorder.game().view();
        let direction = match &mut self.autopilot {
            Some(autopilot) => autopilot.next_move(view),
            None => self.turns.pop(view),
        };
        match self.recorder.step(direction, clock) {
            Outcome::Ate => Some(Effect::Eat),
            Outcome::Died(_) => Some(Effect::Die),
            Outcome::Won => Some(Effect::Win),
            _ => None,
        }
    }
}
