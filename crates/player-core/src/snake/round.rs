//! A game for one or a match, as it is played: keys become turns, and time becomes steps.

use core::time::Duration;

use snake_core::{Autopilot, Direction, Queued, Recorder};

use super::arena::{Match, Task};
use super::music::Effect;
use super::pace::{Boost, Pace};
use super::solo::Solo;
use super::{Burst, Category, Recording, Setup};
use crate::prelude::*;
use crate::{GameId, SetupError, Standing, fresh_seed};

/// A pause ends with a count from this number, so that the player can find the snake again.
const COUNT_FROM: u8 = 3;
const COUNT_TIME: Duration = Duration::from_millis(400);
/// In a match the snake has to be found among others.
const MATCH_COUNT_TIME: Duration = Duration::from_millis(600);
const POINTS_A_FOOD: u32 = 10;

/// Who steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Steering {
    /// The player.
    Player,
    /// The autopilot, which makes the game unranked.
    Autopilot,
}

/// What a game is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// It waits for the first direction.
    Waiting,
    /// It is about to go on, and shows this number: 3, 2, then 1.
    Countdown(u8),
    /// The snake moves.
    Running,
    /// It waits to be resumed, or for a direction.
    Paused,
    /// So does a match between two of its rounds.
    Interlude,
    /// The snake has died or filled the field, the autopilot has stalled, or the match is decided.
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

#[derive(Debug)]
pub(super) enum Mode {
    Solo(Box<Solo>),
    Match(Box<Match>),
}

/// A game for one, or a whole match, which a [`Session`](super::Session) plays, saves and enters in
/// the records.
#[derive(Debug)]
pub struct Round {
    pub(super) id: GameId,
    pub(super) standing: Standing,
    pub(super) setup: Setup,
    pub(super) category: Category,
    pub(super) mode: Mode,
    /// The sum of the steps' nominal times, which keeps a recording small.
    pub(super) clock: Duration,
    pub(super) motion: Motion,
    /// A game that was only watched is not saved.
    pub(super) has_player_steered: bool,
    pub(super) boost: Boost,
}

impl Round {
    pub(super) fn with(id: GameId, standing: Standing, setup: Setup, mode: Mode) -> Self {
        Self {
            id,
            standing,
            category: setup.category(),
            setup,
            mode,
            clock: Duration::ZERO,
            motion: Motion::Waiting,
            has_player_steered: false,
            boost: Boost::default(),
        }
    }

    /// A game that waits for its first direction. It is ranked unless the setup has a seed.
    pub(super) fn new(setup: Setup, mut entropy: impl FnMut() -> u64) -> Result<Self, SetupError> {
        let seed = setup.seed.unwrap_or_else(|| fresh_seed(entropy()));
        let standing = setup
            .seed
            .map_or(Standing::Ranked, |_| Standing::ChosenSeed);
        let mode = match setup.lineup {
            None => Mode::Solo(Solo::new(Recorder::new(setup.config.clone(), seed)).into()),
            Some(lineup) => {
                let (config, pace) = (lineup.arena(&setup.config)?, setup.speed.interval(0));
                Mode::Match(Match::new(lineup, config, seed, pace).into())
            }
        };
        Ok(Self::with(GameId(entropy()), standing, setup, mode))
    }

    /// What it is played with.
    #[must_use]
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// A copy of the moves so far.
    #[must_use]
    pub fn recording(&self) -> Recording {
        match &self.mode {
            Mode::Solo(solo) => Recording::Solo(solo.recorder.recording()),
            Mode::Match(contest) => Recording::Match(contest.rounds().cloned().collect()),
        }
    }

    /// What it is doing.
    #[must_use]
    pub fn phase(&self) -> Phase {
        match (&self.motion, &self.mode) {
            (Motion::Waiting, _) => Phase::Waiting,
            (&Motion::Countdown { number, .. }, _) => Phase::Countdown(number),
            (Motion::Running(_), _) => Phase::Running,
            (Motion::Paused, Mode::Match(it)) if it.has_round_ended() => Phase::Interlude,
            (Motion::Paused, _) => Phase::Paused,
            (Motion::Over, _) => Phase::Over,
        }
    }

    /// Who steers.
    #[must_use]
    pub fn steering(&self) -> Steering {
        match &self.mode {
            Mode::Solo(solo) if solo.autopilot.is_some() => Steering::Autopilot,
            _ => Steering::Player,
        }
    }

    /// Changes who steers in a game for one. The autopilot sets off at once; a player takes over in
    /// a pause.
    pub(super) fn hand_over(&mut self, to: Steering, now: Duration) {
        let can_change = to != self.steering() && self.phase() != Phase::Over;
        let (Mode::Solo(solo), true) = (&mut self.mode, can_change) else {
            return;
        };
        solo.turns.clear();
        if to == Steering::Player {
            (solo.autopilot, self.motion) = (None, Motion::Paused);
        } else {
            solo.autopilot = Some(Box::new(Autopilot::new()));
            self.motion = Motion::Running(Pace::starting(now));
            self.forfeit(Standing::Bot);
        }
    }

    /// Takes a player's direction key: a turn, a burst of speed, or the signal to start or go on.
    /// A game for one is not started by a direction that its snake cannot take.
    pub(super) fn steer(&mut self, player: usize, direction: Direction, now: Duration) {
        let (interval, phase) = (self.interval(), self.phase());
        let queued = match &mut self.mode {
            Mode::Solo(solo) if solo.autopilot.is_none() => {
                Some(solo.turns.push(direction, solo.recorder.game().view()))
            }
            // The key that calls up a round was pressed before its field was seen.
            Mode::Match(contest) if phase != Phase::Interlude => {
                contest.steer(player, direction);
                None
            }
            _ => None,
        };
        match (&mut self.motion, queued) {
            (Motion::Running(pace), Some(Queued::Straight)) if self.setup.burst == Burst::On => {
                pace.burst(interval, now);
            }
            (Motion::Running(pace), Some(Queued::Turn)) => pace.end_burst(),
            (Motion::Waiting, Some(Queued::Turn | Queued::Straight)) => {
                self.motion = Motion::Running(Pace::starting(now));
            }
            _ => self.proceed(now),
        }
    }

    /// Stops a snake that moves or is about to, and forgets the turns that wait.
    pub(super) fn pause(&mut self) {
        if matches!(self.motion, Motion::Running(_) | Motion::Countdown { .. }) {
            match &mut self.mode {
                Mode::Solo(solo) => solo.turns.clear(),
                Mode::Match(contest) => contest.forget_turns(),
            }
            self.motion = Motion::Paused;
        }
    }

    /// Ends a pause: with a countdown for a player, and at once for the autopilot.
    pub(super) fn resume(&mut self, now: Duration) {
        match (self.phase(), self.steering(), &mut self.mode) {
            (Phase::Paused, Steering::Autopilot, _) => {
                self.motion = Motion::Running(Pace::starting(now));
            }
            (Phase::Paused, ..) => self.count(COUNT_FROM, now),
            (Phase::Interlude, _, Mode::Match(contest)) => {
                contest.begin_next_round();
                self.count(COUNT_FROM, now);
            }
            _ => {}
        }
    }

    /// Ends a pause, or counts a match in.
    pub(super) fn proceed(&mut self, now: Duration) {
        match (&self.motion, &self.mode) {
            (Motion::Waiting, Mode::Match(_)) => self.count(COUNT_FROM, now),
            _ => self.resume(now),
        }
    }

    /// The time of a step outside a burst, for whoever steers.
    pub(super) fn step_time(&self) -> Duration {
        match self.steering() {
            Steering::Player => self.interval(),
            Steering::Autopilot => self.boost.step_time(self.interval()),
        }
    }

    /// When [`Self::advance`] next has something to do.
    pub(super) fn due(&self) -> Option<Duration> {
        match &self.motion {
            Motion::Countdown { until, .. } => Some(*until),
            Motion::Running(pace) => Some(pace.due(self.frame().0)),
            Motion::Waiting | Motion::Paused | Motion::Over => None,
        }
    }

    /// How far `now` is from the last step to the next, from 0 to 1, while the snake moves.
    pub(super) fn share_of_step(&self, now: Duration) -> Option<f64> {
        match &self.motion {
            Motion::Running(pace) => Some(pace.share_done(self.frame().0, now)),
            _ => None,
        }
    }

    /// Does what is due, and returns the sound of the last step that had one. A hurried autopilot
    /// takes many steps, and asks `has_time` after each.
    pub(super) fn advance(
        &mut self,
        now: Duration,
        mut has_time: impl FnMut() -> bool,
    ) -> Option<Effect> {
        let (interval, steps) = self.frame();
        let took = match &mut self.motion {
            Motion::Running(pace) => pace.take(interval, now)?,
            &mut Motion::Countdown { number, until } if until <= now => {
                self.count(number - 1, now);
                return None;
            }
            _ => return None,
        };
        let mut effect = None;
        for _ in 0..steps {
            effect = self.step(took).or(effect);
            if self.phase() != Phase::Running || !has_time() {
                break;
            }
        }
        effect
    }

    /// The rivals' search for their next moves, once a step is coming.
    pub(super) fn ask_rivals(&mut self, now: Duration) -> Option<Task> {
        let (interval, is_moving) = (self.interval(), self.due().is_some());
        match &mut self.mode {
            Mode::Match(contest) if is_moving => contest.ask_rivals(interval, now),
            _ => None,
        }
    }

    /// Unranks the game from here on. The score until now was earned fairly, and stands.
    pub(super) fn forfeit(&mut self, reason: Standing) {
        if let (Standing::Ranked, Mode::Solo(solo)) = (self.standing, &mut self.mode) {
            let score = solo.high_score(self.clock);
            solo.unaided = score.map(|score| (score, solo.recorder.recording()));
        }
        self.standing.forfeit(reason);
    }

    /// The time of the next step at the game's own speed. In a match the longest snake sets it.
    pub(super) fn interval(&self) -> Duration {
        self.setup.speed.interval(match &self.mode {
            Mode::Solo(solo) => solo.game().score(),
            Mode::Match(contest) => {
                let lengths = contest.position().snakes().iter().map(|it| it.length());
                let longest = u32::from(lengths.max().unwrap_or(0));
                POINTS_A_FOOD * longest.saturating_sub(self.setup.config.length())
            }
        })
    }

    /// Shows `number`, or at 0 sets off.
    fn count(&mut self, number: u8, now: Duration) {
        let until = now.saturating_add(match self.mode {
            Mode::Solo(_) => COUNT_TIME,
            Mode::Match(_) => MATCH_COUNT_TIME,
        });
        self.motion = match number {
            0 => Motion::Running(Pace::starting(now)),
            _ => Motion::Countdown { number, until },
        };
    }

    fn step(&mut self, took: Duration) -> Option<Effect> {
        let is_player = self.steering() == Steering::Player;
        self.has_player_steered |= is_player;
        // A replay of the autopilot runs at the game's own speed.
        let took = if is_player { took } else { self.interval() };
        self.clock = self.clock.saturating_add(took);
        let effect = match &mut self.mode {
            Mode::Solo(solo) => solo.step(self.clock),
            Mode::Match(contest) => contest.step(),
        };
        match &self.mode {
            Mode::Solo(solo) if solo.is_over() => self.motion = Motion::Over,
            Mode::Match(contest) if contest.winner().is_some() => self.motion = Motion::Over,
            Mode::Match(contest) if contest.has_round_ended() => self.motion = Motion::Paused,
            _ => {}
        }
        effect
    }

    /// The time between frames, and the steps in each.
    fn frame(&self) -> (Duration, u32) {
        match self.steering() {
            Steering::Player => (self.interval(), 1),
            Steering::Autopilot => self.boost.frame(self.interval()),
        }
    }
}
