//! A round as a session and the store see it.

use core::time::Duration;

use serde::{Deserialize, Serialize};
use snake_core::{Config, Recorder, Status};

use super::arena::{Lineup, Match};
use super::round::{Mode, Motion};
use super::solo::Solo;
use super::{
    Burst, Category, Choices, HighScore, Options, Phase, Recording, Round, Setup, Speed, USUAL_SIZE,
};
use crate::prelude::*;
use crate::session::{Entropy, Played, Stage};
use crate::store::{PastMatch, Schema};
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

    fn check(recording: &Recording) -> Result<(), String> {
        match recording {
            Recording::Solo(game) => game.check().map(drop).map_err(|it| it.to_string()),
            // Reading a round has played it through.
            Recording::Match(_) => Ok(()),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Progress {
    speed: Speed,
    burst: Burst,
    chosen_seed: Option<u64>,
    recording: Recording,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lineup: Option<Lineup>,
}

impl Progress {
    /// What the game was played with, the game, and its time so far.
    fn restore(self) -> Result<(Setup, Mode, Duration), String> {
        let mut options = Options::linking(&self.recording, Some(self.speed));
        options.seed = self.chosen_seed;
        match (self.recording, self.lineup) {
            (Recording::Solo(recording), None) => {
                let mut setup = Setup::new(recording.config().clone(), self.speed);
                (setup.burst, setup.seed) = (self.burst, self.chosen_seed);
                let clock = recording.duration();
                let recorder = Recorder::resume(recording).map_err(|error| error.to_string())?;
                Ok((setup, Mode::Solo(Solo::new(recorder).into()), clock))
            }
            (Recording::Match(mut rounds), Some(lineup)) => {
                let setup = options.with_lineup(lineup).setup(Dimensions::MAX_SIDE);
                let setup = setup.map_err(|error| error.to_string())?;
                let is_whole = rounds.iter().all(|it| it.names().len() == lineup.snakes());
                let current = rounds.pop().filter(|_| is_whole && lineup.snakes() > 1);
                let current = current.ok_or("its rounds have other snakes than its match")?;
                let contest = Match::resume(lineup, rounds, current);
                Ok((setup, Mode::Match(contest.into()), Duration::ZERO))
            }
            _ => Err("it is neither a game for one nor a match".to_owned()),
        }
    }
}

/// The usual game stands in for one that cannot be played.
fn or_usual(round: Result<Round, SetupError>, entropy: Entropy) -> Round {
    let round = round.or_else(|_| Round::new(Setup::default(), entropy));
    round.expect("the usual field is valid")
}

impl Played<Snake> for Round {
    type Start = Setup;
    const IS_REAL_TIME: bool = true;

    fn usual(choices: &Choices, longest_side: u16, entropy: Entropy) -> Self {
        let chosen = choices.setup(USUAL_SIZE);
        let round = chosen.and_then(|setup| Self::begin(setup, longest_side, entropy));
        or_usual(round, entropy)
    }

    fn begin(setup: Setup, longest_side: u16, entropy: Entropy) -> Result<Self, SetupError> {
        let size = Dimensions::new(setup.config.width(), setup.config.height());
        size.sides(Config::MIN_SIDE..=longest_side)?;
        Self::new(setup, entropy)
    }

    fn next(&self, now: Duration, entropy: Entropy) -> Self {
        let mut next = or_usual(Self::new(self.setup.clone(), &mut *entropy), entropy);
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
        let (setup, mode, clock) = saved.restore()?;
        let is_over = match &mode {
            Mode::Solo(solo) => solo.is_over(),
            Mode::Match(contest) => contest.winner().is_some(),
        };
        if is_over {
            return Err("its game is over".to_owned());
        }
        let mut round = Self::with(game, standing, setup, mode);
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
        self.id
    }

    fn standing(&self) -> Standing {
        self.standing
    }

    fn stage(&self) -> Stage {
        match (self.phase(), &self.mode) {
            (Phase::Over, Mode::Match(contest)) if contest.winner() == Some(0) => Stage::Won,
            (Phase::Over, Mode::Match(_)) => Stage::Lost,
            (Phase::Over, Mode::Solo(solo)) => match solo.game().status() {
                Status::Won => Stage::Won,
                Status::Lost => Stage::Lost,
                Status::Playing => Stage::Dropped,
            },
            _ if !self.has_player_steered => Stage::Untouched,
            (Phase::Running, _) => Stage::Running,
            _ => Stage::Paused,
        }
    }

    /// The tables of high scores know nothing of matches.
    fn has_begun(&self) -> bool {
        self.has_player_steered && self.setup.lineup.is_none()
    }

    fn moves(&self) -> u64 {
        match &self.mode {
            Mode::Solo(solo) => solo.game().steps(),
            Mode::Match(contest) => {
                let turns = contest.rounds().map(|round| round.position().turn());
                turns.map(u64::from).sum()
            }
        }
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
        let Mode::Solo(solo) = &self.mode else {
            return None;
        };
        match &solo.unaided {
            Some((score, _)) => Some(*score),
            None => solo
                .high_score(self.clock)
                .filter(|_| self.standing.is_ranked()),
        }
    }

    fn earning_recording(&self) -> Recording {
        match &self.mode {
            Mode::Solo(solo) => solo.unaided.clone().map(|it| Recording::Solo(it.1)),
            Mode::Match(_) => None,
        }
        .unwrap_or_else(|| self.recording())
    }

    fn past_match(&self, ended_ms: i64) -> Option<PastMatch> {
        let (Mode::Match(contest), Standing::Ranked) = (&self.mode, self.standing) else {
            return None;
        };
        Some(PastMatch {
            game: self.id,
            ended_ms,
            level: contest.lineup.counted_level()?,
            rivals: contest.lineup.rivals,
            won: contest.winner()? == 0,
        })
    }

    fn progress(&self, _: Duration) -> (String, Progress) {
        let (width, height) = (self.setup.config.width(), self.setup.config.height());
        let summary = match &self.mode {
            Mode::Solo(solo) => format!("{width}x{height}, score {}", solo.game().score()),
            Mode::Match(contest) => format!("Match, {}", contest.score()),
        };
        let progress = Progress {
            speed: self.setup.speed,
            burst: self.setup.burst,
            chosen_seed: self.setup.seed,
            recording: self.recording(),
            lineup: self.setup.lineup,
        };
        (summary, progress)
    }
}
