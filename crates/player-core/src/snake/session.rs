//! What a player's input does to a game of Snake, and what the player then sees.

use core::cmp::Ordering;
use core::sync::atomic::AtomicBool;
use core::time::Duration;

use serde::{Deserialize, Serialize};
use snake_core::{Cause, Collision, Direction, Game, Outcome, Status};

use super::music::Effect;
use super::{Phase, Round, Setup, Snake, Steering};
use crate::prelude::*;
use crate::session::Played;
use crate::store::{NoPreferences, Storage, Stored};
use crate::{CommandError, Commands, GameId, Moment, Playable, Standing, Warning};

/// How long the last frame stays bare. A key or a tap this soon was meant for the old game.
const LAST_LOOK: Duration = Duration::from_secs(1);
/// It also stays until the steering keys have been still for this long.
const KEYS_STILL: Duration = Duration::from_millis(100);

/// One player's Snake.
pub type Session<S, P = NoPreferences> = crate::Session<Snake, S, P>;
/// What such a session can be told.
pub type Command = crate::Command<Snake>;

/// What a player does in a game of Snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Input {
    /// A turn, a burst of speed, or the signal to start or go on.
    Steer(Direction),
    /// Pauses, goes on or plays again, whichever comes next.
    Proceed,
    /// Hands over to the autopilot, which unranks the game, or takes over in a pause.
    ToggleAutopilot,
    /// Doubles the autopilot's speed, up to a limit.
    Faster,
    /// Halves it.
    Slower,
    /// Turns the music on or off.
    ToggleMusic,
}

impl From<Input> for Command {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

/// All that is on the screen in a game of Snake.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View<'a> {
    /// Which game this is.
    pub game: GameId,
    /// What it is played with.
    pub setup: &'a Setup,
    /// That in a player's words.
    pub title: String,
    /// Whether it counts for the records.
    pub standing: Standing,
    /// The field, the snake and the food.
    pub field: &'a Game,
    /// What the game is doing.
    pub phase: Phase,
    /// Who steers.
    pub steering: Steering,
    /// The steps that the snake takes in a second, outside a burst.
    pub steps_a_second: u64,
    /// How far the snake is from its last step to the next, from 0 to 1, while it moves.
    pub share_of_step: Option<f64>,
    /// The record, or what this game has earned beyond it.
    pub best: u32,
    /// The command that waits to be sent again.
    pub warning: Option<Warning>,
    /// How the game ended.
    pub ending: Option<Ending>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Ending {
    /// Why: `Game over: you hit a wall`.
    pub headline: &'static str,
    /// How the score compares with the record, as a sentence.
    pub against_record: String,
    /// What its place in the high scores is called.
    pub place: Option<String>,
    /// Whether the last frame should still be shown bare.
    pub is_last_look: bool,
}

/// Snake has no slow work.
#[derive(Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Task {}

impl crate::Task for Task {
    type Kind = ();
    type Output = ();

    fn kind(&self) {}

    fn run(&self, _: &AtomicBool) -> Result<(), String> {
        match *self {}
    }
}

#[derive(Debug, Default)]
pub struct State {
    /// When the last look ends.
    last_look: Option<Duration>,
}

impl Commands for Snake {
    type Start = Setup;
    type Input = Input;
    type Task = Task;
}

impl Playable for Snake {
    type Round = Round;
    type State = State;

    fn input<S: Storage, P: Stored + Default>(
        session: &mut Session<S, P>,
        input: Input,
        moment: Moment,
    ) -> Result<(), CommandError> {
        let (round, now) = (&mut session.current.round, moment.now);
        session.warning = None;
        match (input, round.phase(), &mut session.state.last_look) {
            (Input::Steer(_), _, Some(until)) => *until = (*until).max(now + KEYS_STILL),
            (Input::Steer(direction), ..) => round.steer(direction, now),
            (Input::Proceed, _, Some(_)) => {}
            (Input::Proceed, Phase::Over, _) => session.restart(None, moment),
            (Input::Proceed, Phase::Paused, _) => round.resume(now),
            (Input::Proceed, ..) => round.pause(),
            (Input::ToggleAutopilot, ..) => match round.steering() {
                Steering::Player => round.hand_over(Steering::Autopilot, now),
                Steering::Autopilot => round.hand_over(Steering::Player, now),
            },
            (Input::Faster, ..) => round.speed_up(),
            (Input::Slower, ..) => round.slow_down(),
            (Input::ToggleMusic, ..) => session.change_settings(|it| it.choices.music ^= true),
        }
        Ok(())
    }

    fn answer<S, P>(_: &mut Session<S, P>, _: Result<(), String>, _: Duration) {}

    fn due(round: &Round, state: &State, _: Duration) -> Option<Duration> {
        state.last_look.or(round.due())
    }
}

impl<S: Storage, P: Stored + Default> Session<S, P> {
    /// Does what is [due](Self::due), and returns the sound that goes with it.
    ///
    /// A hurried autopilot takes many steps in one call. It asks `has_time` after each, so that a
    /// frontend can end a frame at its deadline.
    pub fn advance(&mut self, moment: Moment, has_time: impl FnMut() -> bool) -> Option<Effect> {
        self.state.last_look.take_if(|until| *until <= moment.now);
        let outcome = self.current.round.advance(moment.now, has_time);
        if outcome.is_some() && self.round().phase() == Phase::Over {
            self.state.last_look = Some(moment.now.saturating_add(LAST_LOOK));
        }
        self.update(moment);
        match outcome? {
            Outcome::Ate => Some(Effect::Eat),
            Outcome::Died(_) => Some(Effect::Die),
            Outcome::Won => Some(Effect::Win),
            _ => None,
        }
    }

    /// All that is on the screen.
    pub fn view(&self, now: Duration) -> View<'_> {
        let round = self.round();
        let table = self.records().table(round.category());
        let first = table.and_then(|table| Some(*table.entries().first()?.score()));
        let best = first.into_iter().chain(round.earned()).map(|it| it.score);
        View {
            game: round.id(),
            setup: round.setup(),
            title: round.category().title(),
            standing: round.standing(),
            field: round.game(),
            phase: round.phase(),
            steering: round.steering(),
            steps_a_second: (round.step_time().as_secs_f64().recip() + 0.5) as u64,
            share_of_step: round.share_of_step(now),
            best: best.max().unwrap_or(0),
            warning: self.warning,
            ending: (round.phase() == Phase::Over).then(|| self.ending()),
        }
    }

    fn ending(&self) -> Ending {
        let (round, game) = (self.round(), self.round().game());
        let record = self.records().best_apart_from(round.category(), round.id());
        let (score, record) = (game.score(), record.map(|best| best.score));
        Ending {
            headline: match (game.status(), game.collision().map(Collision::cause)) {
                (Status::Won, _) => "You win: the field is full!",
                (Status::Playing, _) => "The autopilot has stalled",
                (Status::Lost, Some(Cause::Body)) => "Game over: you bit yourself",
                (Status::Lost, _) => "Game over: you hit a wall",
            },
            against_record: match (score.cmp(&record.unwrap_or(0)), record) {
                (Ordering::Greater, _) if round.standing().is_ranked() => {
                    format!("A new record: {score} points!")
                }
                (Ordering::Greater, _) => format!("{score} points would be a new record."),
                (_, None) => "No points, and no record yet.".to_owned(),
                (Ordering::Equal, _) => format!("Level with the record: {score} points."),
                (Ordering::Less, Some(record)) => {
                    format!("{} points short of the record.", record - score)
                }
            },
            place: self
                .current
                .place
                .map(|place| format!("Number {place} in the high scores")),
            is_last_look: self.state.last_look.is_some(),
        }
    }
}
