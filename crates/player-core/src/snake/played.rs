//! A round as a session and the store see it.

use core::time::Duration;

use serde::{Deserialize, Serialize};
use snake_core::{Config, Recorder, Recording, Status};

use super::round::Motion;
use super::{Burst, Category, Choices, HighScore, Phase, Round, Setup, Speed, USUAL_SIZE};
use crate::prelude::*;
use crate::session::{Entropy, Played, Stage};
use crate::store::Schema;
use crate::{Dimensions, GameId, SetupError, Standing};

/// Names Snake to a [session](crate::Session) and the [store](crate::store).
#[derive(Clone, Copy, Debug)]
pub struct Snake;

impl Schema for Snake {
    const PROGRAM: &'static str = "snake";
    type Choices = Choices;
    type Category = Category;
    type Score = HighScore;
    type Recording = Recording;
    type Progress = Progress;

    fn title(category: &Category) -> String {
        category.title()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Progress {
    speed: Speed,
    burst: Burst,
    chosen_seed: Option<u64>,
    recording: Recording,
}

impl Played<Snake> for Round {
    type Start = Setup;
    const IS_REAL_TIME: bool = true;

    fn usual(choices: &Choices, longest_side: u16, entropy: Entropy) -> Self {
        let chosen = choices.setup(USUAL_SIZE);
        chosen
            .and_then(|setup| Self::begin(setup, longest_side, entropy))
            .unwrap_or_else(|_| Self::new(Setup::default(), entropy))
    }

    fn begin(setup: Setup, longest_side: u16, entropy: Entropy) -> Result<Self, SetupError> {
        let size = Dimensions::new(setup.config.width(), setup.config.height());
        size.sides(Config::MIN_SIDE..=longest_side)?;
        Ok(Self::new(setup, entropy))
    }

    fn next(&self, now: Duration, entropy: Entropy) -> Self {
        let mut next = Self::new(self.setup.clone(), entropy);
        next.boost = self.boost;
        next.hand_over(self.steering(), now);
        next
    }

    fn restore(
        game: GameId,
        standing: Standing,
        saved: Progress,
        _: Duration,
    ) -> Result<Self, String> {
        if saved.recording.status().is_over() {
            return Err("its game is over".to_owned());
        }
        let setup = Setup {
            config: saved.recording.config().clone(),
            speed: saved.speed,
            burst: saved.burst,
            seed: saved.chosen_seed,
        };
        let clock = saved.recording.duration();
        let recorder = Recorder::resume(saved.recording).map_err(|error| error.to_string())?;
        let mut round = Self::with(game, standing, setup, recorder);
        (round.clock, round.motion, round.has_player_steered) = (clock, Motion::Paused, true);
        Ok(round)
    }

    fn halt(&mut self, _: Duration) {
        self.pause();
    }

    fn go_on(&mut self, now: Duration) {
        self.resume(now);
    }

    fn forfeit(&mut self, reason: Standing) {
        self.forfeit(reason);
    }

    fn id(&self) -> GameId {
        self.id()
    }

    fn standing(&self) -> Standing {
        self.standing()
    }

    fn stage(&self) -> Stage {
        match (self.game().status(), self.phase()) {
            (Status::Won, _) => Stage::Won,
            (Status::Lost, _) => Stage::Lost,
            (_, Phase::Over) => Stage::Dropped,
            _ if !self.has_player_steered => Stage::Untouched,
            (_, Phase::Running) => Stage::Running,
            _ => Stage::Paused,
        }
    }

    fn has_begun(&self) -> bool {
        self.has_player_steered
    }

    fn moves(&self) -> u64 {
        self.game().steps()
    }

    fn elapsed(&self, _: Duration) -> Duration {
        self.clock
    }

    fn category(&self) -> Category {
        self.category.clone()
    }

    fn recording(&self) -> Recording {
        self.recording()
    }

    fn earned(&self) -> Option<HighScore> {
        match &self.unaided {
            Some((score, _)) => Some(*score),
            None => self.high_score().filter(|_| self.standing().is_ranked()),
        }
    }

    fn earning_recording(&self) -> Recording {
        match &self.unaided {
            Some((_, recording)) => recording.clone(),
            None => self.recording(),
        }
    }

    fn progress(&self, _: Duration) -> (String, Progress) {
        let (config, score) = (&self.setup.config, self.game().score());
        let summary = format!("{}x{}, score {score}", config.width(), config.height());
        let progress = Progress {
            speed: self.setup.speed,
            burst: self.setup.burst,
            chosen_seed: self.setup.seed,
            recording: self.recording(),
        };
        (summary, progress)
    }
}
