//! One game of one player, with its standing.

use std::time::Duration;

use anyhow::ensure;
use serde::{Deserialize, Serialize};
use snake_core::{Direction, Game, Outcome, Recorder, Recording, Status};

use super::Snake;
use super::setup::{Burst, Category, Field, Setup, Speed};
use crate::store::{Ending, GameId, Report, Save, Score, Standing, fresh_seed};
use crate::text;

/// A line of the high scores.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct HighScore {
    pub score: u32,
    pub length: u32,
    pub time_ms: u64,
}

impl Score for HighScore {
    const HEADING: &'static str = " Score  Length    Time";

    fn beats(&self, other: &Self) -> bool {
        self.score > other.score
    }

    fn columns(&self) -> String {
        let time = text::minutes(Duration::from_millis(self.time_ms));
        format!("{:>6}  {:>6}  {time:>6}", self.score, self.length)
    }
}

/// A round as it is saved.
#[derive(Clone, Serialize, Deserialize)]
pub struct Progress {
    speed: Speed,
    burst: Burst,
    chosen_seed: Option<u64>,
    recording: Recording,
}

pub struct Round {
    pub id: GameId,
    pub standing: Standing,
    pub setup: Setup,
    pub category: Category,
    recorder: Recorder,
    /// The sum of the steps' nominal times, which keeps a recording small.
    clock: Duration,
}

impl Round {
    pub fn new(setup: Setup, mut entropy: impl FnMut() -> u64) -> Self {
        let seed = setup.seed.unwrap_or_else(|| fresh_seed(entropy()));
        Self {
            id: GameId(entropy()),
            standing: setup
                .seed
                .map_or(Standing::Ranked, |_| Standing::ChosenSeed),
            category: Category {
                field: Field::of(&setup.config),
                speed: setup.speed,
            },
            recorder: Recorder::new(setup.config.clone(), seed),
            setup,
            clock: Duration::ZERO,
        }
    }

    pub fn resume(save: Save<Snake>) -> anyhow::Result<Self> {
        let Progress {
            speed,
            burst,
            chosen_seed,
            recording,
        } = save.progress;
        ensure!(!recording.status().is_over(), "its game is over");
        let config = recording.config().clone();
        Ok(Self {
            id: save.game,
            standing: save.standing,
            category: Category {
                field: Field::of(&config),
                speed,
            },
            setup: Setup {
                config,
                speed,
                burst,
                seed: chosen_seed,
            },
            clock: recording.duration(),
            recorder: Recorder::resume(recording)?,
        })
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn recording(&self) -> Recording {
        self.recorder.recording()
    }

    /// The time of the next step at the game's own speed.
    pub fn interval(&self) -> Duration {
        self.setup.speed.interval(self.game().score())
    }

    pub fn step(&mut self, direction: Direction, took: Duration) -> Outcome {
        self.clock += took;
        self.recorder.step(direction, self.clock)
    }

    /// The result so far. `if_unfinished` is what becomes of a game that is still on.
    pub fn report(&self, if_unfinished: Ending) -> Report<Snake> {
        let game = self.game();
        let score = HighScore {
            score: game.score(),
            length: game.length(),
            time_ms: text::millis(self.clock),
        };
        Report {
            game: self.id,
            standing: self.standing,
            category: self.category.clone(),
            ending: match game.status() {
                Status::Won => Ending::Won,
                Status::Lost => Ending::Lost,
                Status::Playing if self.recorder.is_empty() => Ending::Unplayed,
                Status::Playing => if_unfinished,
            },
            score: (score.score > 0).then_some(score),
            recording: self.recording(),
        }
    }

    /// The score so far of a game that goes on, if it has one.
    pub fn interim_report(&self) -> Option<Report<Snake>> {
        (self.game().score() > 0).then(|| self.report(Ending::Suspended))
    }

    /// The round to resume later, if it has begun and not ended.
    pub fn save(&self) -> Option<Save<Snake>> {
        let Setup {
            ref config,
            speed,
            burst,
            seed,
        } = self.setup;
        let is_under_way = !self.recorder.is_empty() && !self.game().status().is_over();
        is_under_way.then(|| Save {
            game: self.id,
            standing: self.standing,
            summary: format!(
                "{}x{}, score {}",
                config.width(),
                config.height(),
                self.game().score()
            ),
            played_ms: text::millis(self.clock),
            progress: Progress {
                speed,
                burst,
                chosen_seed: seed,
                recording: self.recording(),
            },
        })
    }
}
