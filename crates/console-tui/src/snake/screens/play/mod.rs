//! A game: keys become turns, and ticks become steps.

mod draw;

use std::time::Duration;

use ratatui::layout::Size;
use snake_core::{Agent, Autopilot, Direction, Outcome, Queued, TurnQueue};

use super::field;
use crate::app::{Context, Leaving, NamePrompt, Play, Request, Scene, Screen, Viewer};
use crate::snake::Snake;
use crate::snake::pace::{Boost, Pace};
use crate::snake::round::Round;
use crate::snake::setup::Burst;
use crate::sound::Effect;
use crate::store::{Ending, GameId, Placing, Standing};
use crate::ui::{Arrow, Canvas, Input, Key, Look};

/// How long the last frame stays.
const LAST_LOOK: Duration = Duration::from_secs(1);
/// It stays until the steering keys have been still for this long.
const KEYS_STILL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steering {
    Player,
    Autopilot,
}

enum Phase {
    /// For the first direction key.
    Waiting,
    /// An autopilot's game, for the first tick.
    Starting,
    Running(Pace),
    Paused,
    LastLook {
        until: Duration,
    },
    Over,
}

pub struct PlayScreen {
    round: Round,
    phase: Phase,
    turns: TurnQueue,
    autopilot: Option<Box<Autopilot>>,
    boost: Boost,
    /// A game that was only watched is not saved.
    has_player_steered: bool,
    /// The place in the high scores, once the game is over.
    place: Option<usize>,
}

impl PlayScreen {
    pub fn new(round: Round, steering: Steering) -> Self {
        let mut screen = Self {
            round,
            phase: Phase::Waiting,
            turns: TurnQueue::new(),
            autopilot: None,
            boost: Boost::default(),
            has_player_steered: false,
            place: None,
        };
        if steering == Steering::Autopilot {
            screen.toggle_autopilot();
        }
        screen
    }

    pub fn paused(round: Round) -> Self {
        Self {
            phase: Phase::Paused,
            has_player_steered: true,
            ..Self::new(round, Steering::Player)
        }
    }

    fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::LastLook { .. } | Phase::Over)
    }

    fn toggle_autopilot(&mut self) {
        self.turns.clear();
        if self.autopilot.take().is_some() {
            // The player gets a moment to see where the snake is.
            self.phase = Phase::Paused;
        } else {
            self.autopilot = Some(Box::new(Autopilot::new()));
            self.round.standing.forfeit(Standing::Bot);
            self.phase = Phase::Starting;
        }
    }

    fn restart(&self, context: &mut Context<Snake>) {
        if !self.has_ended() {
            context.request(Request::Report(self.round.report(Ending::Abandoned)));
        }
        let steering = if self.autopilot.is_some() {
            Steering::Autopilot
        } else {
            Steering::Player
        };
        let round = Round::new(self.round.setup.clone(), || context.entropy());
        context.play(Self {
            boost: self.boost,
            ..Self::new(round, steering)
        });
    }

    fn steer(&mut self, arrow: Arrow, now: Duration) {
        let direction = match arrow {
            Arrow::Up => Direction::Up,
            Arrow::Down => Direction::Down,
            Arrow::Left => Direction::Left,
            Arrow::Right => Direction::Right,
        };
        let queued = self
            .autopilot
            .is_none()
            .then(|| self.turns.push(direction, self.round.game().view()));
        match (&mut self.phase, queued) {
            (Phase::Running(pace), Some(Queued::Straight))
                if self.round.setup.burst == Burst::On =>
            {
                pace.burst(self.round.interval(), now);
            }
            (Phase::Running(pace), Some(Queued::Turn)) => pace.end_burst(),
            (Phase::Running(_), _) => {}
            _ => self.phase = Phase::Running(Pace::starting(now)),
        }
    }

    fn key_in_game(&mut self, input: Input, key: Key, context: &mut Context<Snake>) {
        let now = context.scene.now;
        let is_watching = self.autopilot.is_some();
        match (key, input.arrow(), &self.phase) {
            (_, Some(arrow), _) => self.steer(arrow, now),
            (Key::Char('o'), ..) => {
                // What the player scored unaided stands.
                self.round
                    .interim_report()
                    .into_iter()
                    .for_each(|report| context.request(Request::Report(report)));
                self.toggle_autopilot();
            }
            (Key::Char('+' | '='), ..) if is_watching => {
                self.boost = self.boost.faster(self.round.interval())
            }
            (Key::Char('-'), ..) if is_watching => {
                self.boost = self.boost.slower(self.round.interval())
            }
            (_, _, Phase::Paused) => self.phase = Phase::Running(Pace::starting(now)),
            (Key::Char(' ' | 'p'), ..) => self.pause(now),
            _ => {}
        }
    }

    /// The time between frames, and the steps in each.
    fn frame(&self) -> (Duration, u32) {
        match self.autopilot {
            Some(_) => self.boost.frame(self.round.interval()),
            None => (self.round.interval(), 1),
        }
    }

    fn advance(&mut self, context: &mut Context<Snake>) {
        let (interval, steps) = self.frame();
        let Phase::Running(pace) = &mut self.phase else {
            return;
        };
        let Some(took) = pace.take(interval, context.scene.now) else {
            return;
        };
        let mut effect = None;
        for _ in 0..steps {
            let view = self.round.game().view();
            let outcome = match &mut self.autopilot {
                Some(autopilot) => {
                    let direction = autopilot.next_move(view);
                    self.round.step(direction, self.round.interval())
                }
                None => {
                    self.has_player_steered = true;
                    let direction = self.turns.pop(view);
                    self.round.step(direction, took)
                }
            };
            effect = match outcome {
                Outcome::Ate => Some(Effect::Eat),
                Outcome::Died(_) => Some(Effect::Die),
                Outcome::Won => Some(Effect::Win),
                _ => effect,
            };
            let game = self.round.game();
            if game.status().is_over() || (self.autopilot.is_some() && game.is_stalled()) {
                self.phase = Phase::LastLook {
                    until: context.scene.now + LAST_LOOK,
                };
                context.request(Request::Report(self.round.report(Ending::Abandoned)));
                break;
            }
        }
        if let Some(effect) = effect {
            context.request(Request::Sound(effect));
        }
    }

    fn show_result(&mut self, context: &mut Context<Snake>) {
        self.phase = Phase::Over;
        if let Some(place) = self.place {
            let title = format!("Number {place} in the high scores");
            context.open(NamePrompt::new(
                self.round.id,
                title,
                self.verdict(&context.scene),
                context.scene.name,
            ));
        }
    }
}

impl Screen<Snake> for PlayScreen {
    fn handle(&mut self, input: Input, context: &mut Context<Snake>) {
        let (Some(key), now) = (input.command(), context.scene.now) else {
            return;
        };
        match (key, &mut self.phase) {
            _ if input.is_back() => context.request(Request::Quit),
            (Key::Char('r'), _) | (Key::Char('y') | Key::Enter, Phase::Over) => {
                self.restart(context)
            }
            (_, Phase::LastLook { until }) if input.arrow().is_some() => {
                *until = (*until).max(now + KEYS_STILL)
            }
            (_, Phase::LastLook { .. }) => {}
            (Key::Tab, _) => context.request(Request::Menu),
            (Key::Char('?'), _) => context.request(Request::Help),
            (Key::Char('m'), _) => context.remember(|choices| choices.music = !choices.music),
            (Key::Char('n'), Phase::Over) => context.request(Request::Quit),
            (Key::Char('v'), Phase::Over) => {
                context.open(Viewer::<Snake>::new(self.round.recording()))
            }
            (_, Phase::Over) => {}
            _ => self.key_in_game(input, key, context),
        }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Snake>) {
        self.draw_all(canvas, scene);
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        match &self.phase {
            Phase::Starting => Some(now),
            Phase::Running(pace) => Some(pace.due(self.frame().0)),
            Phase::LastLook { until } => Some(*until),
            Phase::Waiting | Phase::Paused | Phase::Over => None,
        }
    }

    fn tick(&mut self, context: &mut Context<Snake>) {
        let now = context.scene.now;
        match self.phase {
            Phase::Starting => self.phase = Phase::Running(Pace::starting(now)),
            Phase::LastLook { until } if until <= now => self.show_result(context),
            _ => self.advance(context),
        }
    }

    fn pause(&mut self, _: Duration) {
        if matches!(self.phase, Phase::Running(_)) {
            self.turns.clear();
            self.phase = Phase::Paused;
        }
    }

    fn resized(&mut self, old: Size, context: &mut Context<Snake>) {
        let window = context.scene.window;
        if window.width < old.width || window.height < old.height {
            self.pause(context.scene.now);
        }
    }

    fn window_needed(&self, look: Look) -> Size {
        field::window_needed(self.round.game().config(), look)
    }

    fn is_in_motion(&self) -> bool {
        matches!(
            self.phase,
            Phase::Waiting | Phase::Starting | Phase::Running(_)
        )
    }

    fn as_play(&mut self) -> Option<&mut dyn Play<Snake>> {
        Some(self)
    }
}

impl Play<Snake> for PlayScreen {
    fn placed(&mut self, _: GameId, placing: Placing, _: &mut Context<Snake>) {
        self.place = placing.place;
    }

    fn leave(&mut self, _: Duration) -> Leaving<Snake> {
        match self
            .round
            .save()
            .filter(|_| self.has_player_steered && !self.has_ended())
        {
            Some(save) => Leaving::Unfinished {
                save,
                report: self.round.interim_report(),
            },
            None => Leaving::Done { farewell: None },
        }
    }
}
