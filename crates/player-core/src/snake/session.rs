//! What a player's input does to a game of Snake, and what the player then sees.

use core::cmp::Ordering;
use core::time::Duration;

use serde::{Deserialize, Serialize};
use snake_core::{Cause, Collision, Direction, Game, Status};

use super::arena::{MatchView, Output, Task, TaskKind};
use super::music::Effect;
use super::round::Mode;
use super::{Phase, Round, Setup, Snake, Steering};
use crate::prelude::*;
use crate::session::Played;
use crate::store::{NoPreferences, Storage, Stored};
use crate::{CommandError, Commands, GameId, Moment, Playable, Standing, Warning, text};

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
    /// The same from the second player, or from the only one.
    SteerSecond(Direction),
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
    /// After a won match, begins one against the next level.
    NextLevel,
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
    /// The field and what is on it.
    pub play: Play<'a>,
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
    /// Why the game has not started, or that the player has taken over, as a sentence.
    pub remark: Option<&'static str>,
    /// Whether the last frame of a game or a round should still be shown bare.
    pub is_last_look: bool,
    /// How the game ended.
    pub ending: Option<Ending>,
}

/// What is being played.
#[derive(Clone, Debug)]
pub enum Play<'a> {
    /// A game for one.
    Solo(&'a Game),
    /// A match.
    Match(MatchView<'a>),
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Ending {
    /// Why: `Game over: you hit a wall`.
    pub headline: String,
    /// How the score compares with the record, or the tally of such matches, as a sentence.
    pub against_record: String,
    /// What its place in the high scores is called.
    pub place: Option<String>,
}

#[derive(Debug, Default)]
pub struct State {
    /// When the last look ends.
    last_look: Option<Duration>,
    remark: Option<&'static str>,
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
        let (state, interval) = (&mut session.state, round.interval());
        (session.warning, state.remark) = (None, None);
        match (input, round.phase(), &mut state.last_look) {
            (Input::Steer(_) | Input::SteerSecond(_), _, Some(until)) => {
                *until = (*until).max(now + KEYS_STILL);
            }
            (Input::Steer(way) | Input::SteerSecond(way), ..) => {
                round.steer(usize::from(input != Input::Steer(way)), way, now);
                if round.phase() == Phase::Waiting {
                    state.remark = Some("The snake cannot turn back. Choose another direction.");
                }
            }
            (Input::Proceed | Input::NextLevel, _, Some(_)) => {}
            (Input::Proceed, Phase::Over, _) => session.restart(None, moment),
            (Input::Proceed, Phase::Running | Phase::Countdown(_), _) => round.pause(),
            (Input::Proceed, ..) => round.proceed(now),
            (Input::ToggleAutopilot, ..) if round.steering() == Steering::Player => {
                round.hand_over(Steering::Autopilot, now);
            }
            (Input::ToggleAutopilot, ..) => {
                round.hand_over(Steering::Player, now);
                state.remark = Some("Your turn to steer.");
            }
            (Input::Faster, ..) => round.boost = round.boost.faster(interval),
            (Input::Slower, ..) => round.boost = round.boost.slower(interval),
            (Input::ToggleMusic, ..) => session.change_settings(|it| it.choices.music ^= true),
            (Input::NextLevel, ..) => session.begin_next_level(moment)?,
        }
        Ok(())
    }

    fn answer<S, P>(session: &mut Session<S, P>, result: Result<Output, String>, now: Duration) {
        let (interval, round) = (session.current.round.interval(), &mut session.current.round);
        // A search that failed is as one that is late.
        if let (Ok(Output::Moves(moves)), Mode::Match(contest)) = (result, &mut round.mode) {
            contest.rivals.answer(moves, interval, now);
        }
    }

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
        let round = &mut self.current.round;
        let moves = round.moves();
        let effect = round.advance(moment.now, has_time);
        if round.moves() != moves {
            // A late answer is about a position that has gone.
            self.jobs.stop(TaskKind::Moves);
            if round.phase() != Phase::Running {
                self.state.last_look = Some(moment.now.saturating_add(LAST_LOOK));
            }
        }
        if let Some(task) = round.ask_rivals(moment.now) {
            self.jobs.start(task, moment.now);
        }
        if round.due().is_some() {
            self.state.remark = None;
        }
        self.update(moment);
        effect
    }

    /// All that is on the screen.
    pub fn view(&self, now: Duration) -> View<'_> {
        let round = self.round();
        let table = self.records().table(&round.category);
        let first = table.and_then(|table| Some(*table.entries().first()?.score()));
        let best = first.into_iter().chain(round.earned()).map(|it| it.score);
        let play = match &round.mode {
            Mode::Solo(solo) => Play::Solo(solo.game()),
            Mode::Match(contest) => Play::Match(contest.view()),
        };
        View {
            game: round.id,
            setup: round.setup(),
            title: match round.setup.lineup {
                Some(lineup) => format!("{lineup}, {}", round.category.title()),
                None => round.category.title(),
            },
            standing: round.standing,
            phase: round.phase(),
            steering: round.steering(),
            steps_a_second: (round.step_time().as_secs_f64().recip() + 0.5) as u64,
            share_of_step: round.share_of_step(now),
            best: best.max().unwrap_or(0),
            warning: self.warning,
            remark: self.state.remark.filter(|_| round.due().is_none()),
            is_last_look: self.state.last_look.is_some(),
            ending: (round.phase() == Phase::Over).then(|| match &play {
                Play::Solo(game) => self.ending(game),
                Play::Match(contest) => self.match_ending(contest),
            }),
            play,
        }
    }

    fn begin_next_level(&mut self, moment: Moment) -> Result<(), CommandError> {
        let mut setup = self.round().setup.clone();
        if let (Mode::Match(contest), Some(lineup)) = (&self.round().mode, &mut setup.lineup)
            && let Some(level) = contest.next_level()
        {
            lineup.level = level;
            self.start(setup, moment)?;
            self.change_settings(|it| it.choices.lineup.level = level);
        }
        Ok(())
    }

    fn ending(&self, game: &Game) -> Ending {
        let round = self.round();
        let record = self.records().best_apart_from(&round.category, round.id);
        let (score, record) = (game.score(), record.map(|best| best.score));
        let cause = game.collision().map(Collision::cause);
        let headline = match (game.status(), round.steering(), cause) {
            (Status::Won, Steering::Player, _) => "You win: the field is full!",
            (Status::Won, ..) => "The autopilot has filled the field",
            (Status::Playing, ..) => "The autopilot has stalled",
            (Status::Lost, Steering::Autopilot, _) => "Game over: the autopilot crashed",
            (Status::Lost, _, Some(Cause::Body)) => "Game over: you bit yourself",
            (Status::Lost, ..) => "Game over: you hit a wall",
        };
        let against_record = match (round.standing, round.earned()) {
            (Standing::Bot, Some(own)) => {
                format!(
                    "Only your {} points from before the autopilot count.",
                    own.score
                )
            }
            (Standing::Reopened, Some(own)) => {
                format!("Only your first {} points count.", own.score)
            }
            (Standing::Bot, None) => "After the autopilot has steered, no points count.".to_owned(),
            (standing, _) => compared(score, record, standing),
        };
        Ending {
            headline: headline.to_owned(),
            against_record,
            place: self
                .current
                .place
                .map(|place| format!("Number {place} in the high scores")),
        }
    }

    fn match_ending(&self, contest: &MatchView) -> Ending {
        let level = contest.lineup.counted_level();
        let tally = level.map(|level| self.records().match_tally(level).summary());
        let suggestion = contest
            .next_level
            .map(|level| format!("Ready for {level}?"));
        let sentences = tally.map(text::sentence).into_iter().chain(suggestion);
        Ending {
            headline: format!(
                "{}, {}",
                contest.verdict.as_deref().unwrap_or_default(),
                contest.score
            ),
            against_record: Vec::from_iter(sentences).join(" "),
            place: None,
        }
    }
}

fn compared(score: u32, record: Option<u32>, standing: Standing) -> String {
    match (score.cmp(&record.unwrap_or(0)), record) {
        (Ordering::Greater, _) if standing.is_ranked() => format!("A new record: {score} points!"),
        (Ordering::Greater, _) => format!("{score} points would be a new record."),
        (_, None) => "No points, and no record yet.".to_owned(),
        (Ordering::Equal, _) => format!("Level with the record: {score} points."),
        (Ordering::Less, Some(record)) => format!("{} points short of the record.", record - score),
    }
}
