//! One game of one player: keys become turns, and time becomes steps.

use core::time::Duration;

use snake_core::{
    Agent, Autopilot, Direction, Game, Outcome, Queued, Recorder, Recording, TurnQueue,
};

use super::pace::{Boost, Pace};
use super::{Burst, Category, HighScore, Setup};
use crate::prelude::*;
use crate::{GameId, Standing, fresh_seed, text};

/// A pause ends with a count from this number, so that the player can find the snake again.
const COUNT_FROM: u8 = 3;
const COUNT_TIME: Duration = Duration::from_millis(400);

/// Who steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Steering {
    /// The player, through [`Round::steer`].
    Player,
    /// The autopilot, which makes the game unranked.
    Autopilot,
}

/// What a round is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// It waits for the first direction.
    Waiting,
    /// It is about to go on after a pause, and shows this number: 3, 2, then 1.
    Countdown(u8),
    /// The snake moves.
    Running,
    /// It waits for [`Round::resume`] or a direction.
    Paused,
    /// The snake has died or filled the field, or the autopilot has stalled.
    Over,
}

#[derive(Debug)]
pub(super) enum Motion {
    Waiting,
    Countdown { number: u8, until: Duration },
    Running(Pace),
    Paused,
    Over,
}

/// A game of Snake as one player plays it.
///
/// Each `now` is read from one steady clock, and each `entropy` gives random bits. Call
/// [`Self::advance`] when it is [due](Self::due), or at every frame. A round by itself keeps nothing:
/// a [`Session`](super::Session) saves it and enters it in the records.
#[derive(Debug)]
pub struct Round {
    id: GameId,
    standing: Standing,
    pub(super) setup: Setup,
    pub(super) category: Category,
    pub(super) recorder: Recorder,
    /// The sum of the steps' nominal times, which keeps a recording small.
    pub(super) clock: Duration,
    pub(super) motion: Motion,
    /// A game that was only watched is not saved.
    pub(super) has_player_steered: bool,
    /// What the player had earned when the game was unranked, which stands.
    pub(super) unaided: Option<(HighScore, Recording)>,
    turns: TurnQueue,
    autopilot: Option<Box<Autopilot>>,
    pub(super) boost: Boost,
}

impl Round {
    pub(super) fn with(id: GameId, standing: Standing, setup: Setup, recorder: Recorder) -> Self {
        Self {
            id,
            standing,
            category: setup.category(),
            setup,
            recorder,
            clock: Duration::ZERO,
            motion: Motion::Waiting,
            has_player_steered: false,
            unaided: None,
            turns: TurnQueue::new(),
            autopilot: None,
            boost: Boost::default(),
        }
    }

    /// A round that waits for its first direction. It is ranked unless the setup has a seed.
    pub fn new(setup: Setup, mut entropy: impl FnMut() -> u64) -> Self {
        let seed = setup.seed.unwrap_or_else(|| fresh_seed(entropy()));
        let standing = setup
            .seed
            .map_or(Standing::Ranked, |_| Standing::ChosenSeed);
        let recorder = Recorder::new(setup.config.clone(), seed);
        Self::with(GameId(entropy()), standing, setup, recorder)
    }

    /// Which game this is.
    #[must_use]
    pub fn id(&self) -> GameId {
        self.id
    }

    /// Whether it counts for the records.
    #[must_use]
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// What it is played with.
    #[must_use]
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The table that it ranks in.
    #[must_use]
    pub fn category(&self) -> &Category {
        &self.category
    }

    /// The game as it stands.
    #[must_use]
    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    /// A copy of the moves so far.
    #[must_use]
    pub fn recording(&self) -> Recording {
        self.recorder.recording()
    }

    /// What it is doing.
    #[must_use]
    pub fn phase(&self) -> Phase {
        match self.motion {
            Motion::Waiting => Phase::Waiting,
            Motion::Countdown { number, .. } => Phase::Countdown(number),
            Motion::Running(_) => Phase::Running,
            Motion::Paused => Phase::Paused,
            Motion::Over => Phase::Over,
        }
    }

    /// Who steers.
    #[must_use]
    pub fn steering(&self) -> Steering {
        match self.autopilot {
            Some(_) => Steering::Autopilot,
            None => Steering::Player,
        }
    }

    /// Changes who steers. The autopilot sets off at once; a player takes over in a pause.
    pub fn hand_over(&mut self, to: Steering, now: Duration) {
        if to == self.steering() || self.phase() == Phase::Over {
            return;
        }
        self.turns.clear();
        (self.autopilot, self.motion) = match to {
            Steering::Player => (None, Motion::Paused),
            Steering::Autopilot => {
                self.forfeit(Standing::Bot);
                (
                    Some(Box::new(Autopilot::new())),
                    Motion::Running(Pace::starting(now)),
                )
            }
        };
    }

    /// Takes a direction key: a turn, a burst of speed, or the signal to start or go on.
    ///
    /// At the start, a direction that the snake cannot take starts nothing.
    pub fn steer(&mut self, direction: Direction, now: Duration) {
        let (interval, view) = (self.interval(), self.recorder.game().view());
        let queued = self
            .autopilot
            .is_none()
            .then(|| self.turns.push(direction, view));
        match (&mut self.motion, queued) {
            (Motion::Running(pace), Some(Queued::Straight)) if self.setup.burst == Burst::On => {
                pace.burst(interval, now);
            }
            (Motion::Running(pace), Some(Queued::Turn)) => pace.end_burst(),
            (Motion::Waiting, Some(Queued::Turn | Queued::Straight)) => {
                self.motion = Motion::Running(Pace::starting(now));
            }
            _ => self.resume(now),
        }
    }

    /// Stops a snake that moves or is about to, and forgets the turns that wait.
    pub fn pause(&mut self) {
        if matches!(self.motion, Motion::Running(_) | Motion::Countdown { .. }) {
            self.turns.clear();
            self.motion = Motion::Paused;
        }
    }

    /// Ends a pause: with a countdown for a player, and at once for the autopilot.
    pub fn resume(&mut self, now: Duration) {
        if self.phase() == Phase::Paused {
            self.motion = match self.steering() {
                Steering::Player => Motion::Countdown {
                    number: COUNT_FROM,
                    until: now.saturating_add(COUNT_TIME),
                },
                Steering::Autopilot => Motion::Running(Pace::starting(now)),
            };
        }
    }

    /// Doubles the autopilot's speed, up to a limit.
    pub fn speed_up(&mut self) {
        self.boost = self.boost.faster(self.interval());
    }

    /// Halves the autopilot's speed, down to about a step a second.
    pub fn slow_down(&mut self) {
        self.boost = self.boost.slower(self.interval());
    }

    /// The time of a step outside a burst, for whoever steers.
    #[must_use]
    pub fn step_time(&self) -> Duration {
        match self.steering() {
            Steering::Player => self.interval(),
            Steering::Autopilot => self.boost.step_time(self.interval()),
        }
    }

    /// When [`Self::advance`] next has something to do.
    #[must_use]
    pub fn due(&self) -> Option<Duration> {
        match &self.motion {
            Motion::Countdown { until, .. } => Some(*until),
            Motion::Running(pace) => Some(pace.due(self.frame().0)),
            Motion::Waiting | Motion::Paused | Motion::Over => None,
        }
    }

    /// How far `now` is from the last step to the next, from 0 to 1, for drawing smooth motion.
    /// `None` unless the snake moves.
    #[must_use]
    pub fn share_of_step(&self, now: Duration) -> Option<f64> {
        match &self.motion {
            Motion::Running(pace) => Some(pace.share_done(self.frame().0, now)),
            _ => None,
        }
    }

    /// Does what is due, and returns the most notable outcome of any steps that it took.
    ///
    /// A hurried autopilot takes many steps in one call. It asks `has_time` after each, so that a
    /// frontend can end a frame at its deadline.
    pub fn advance(
        &mut self,
        now: Duration,
        mut has_time: impl FnMut() -> bool,
    ) -> Option<Outcome> {
        let (interval, steps) = self.frame();
        let took = match &mut self.motion {
            Motion::Running(pace) => pace.take(interval, now)?,
            &mut Motion::Countdown { number, until } if until <= now => {
                self.motion = match number - 1 {
                    0 => Motion::Running(Pace::starting(now)),
                    number => Motion::Countdown {
                        number,
                        until: now.saturating_add(COUNT_TIME),
                    },
                };
                return None;
            }
            _ => return None,
        };
        let mut notable = None;
        for _ in 0..steps {
            let outcome = self.step(took);
            if outcome != Outcome::Moved || notable.is_none() {
                notable = Some(outcome);
            }
            let game = self.game();
            if game.status().is_over() || (self.autopilot.is_some() && game.is_stalled()) {
                self.motion = Motion::Over;
            }
            if self.phase() == Phase::Over || !has_time() {
                break;
            }
        }
        notable
    }

    /// The score so far, once there is one.
    pub(super) fn high_score(&self) -> Option<HighScore> {
        let (score, length) = (self.game().score(), self.game().length());
        (score > 0).then_some(HighScore {
            score,
            length,
            time_ms: text::millis(self.clock),
        })
    }

    /// Unranks the game from here on. The score until now was earned fairly, and stands.
    pub(super) fn forfeit(&mut self, reason: Standing) {
        if self.standing.is_ranked() {
            self.unaided = self.high_score().map(|score| (score, self.recording()));
            self.standing = reason;
        }
    }

    fn step(&mut self, took: Duration) -> Outcome {
        let (interval, view) = (self.interval(), self.recorder.game().view());
        let (direction, took) = match &mut self.autopilot {
            // A replay of the autopilot runs at the game's own speed.
            Some(autopilot) => (autopilot.next_move(view), interval),
            None => {
                self.has_player_steered = true;
                (self.turns.pop(view), took)
            }
        };
        self.clock = self.clock.saturating_add(took);
        self.recorder.step(direction, self.clock)
    }

    /// The time of the next step at the game's own speed.
    fn interval(&self) -> Duration {
        self.setup.speed.interval(self.game().score())
    }

    /// The time between frames, and the steps in each.
    fn frame(&self) -> (Duration, u32) {
        match self.steering() {
            Steering::Player => (self.interval(), 1),
            Steering::Autopilot => self.boost.frame(self.interval()),
        }
    }
}
