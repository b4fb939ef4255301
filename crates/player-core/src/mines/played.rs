//! A round as a session and the store see it.

use core::time::Duration;

use minefield_core::{Game, Layout, Move, Pos, Recorder, Recording, Status};
use serde::{Deserialize, Serialize};

use super::{BestTime, Choices, Round, Setup};
use crate::fingerprint::fingerprint;
use crate::prelude::*;
use crate::session::{Entropy, Played, Stage};
use crate::store::{Ending, PastGame, Schema};
use crate::{GameId, SetupError, Standing, Stopwatch, text};

/// Names Minesweeper to a [session](crate::Session) and the [store](crate::store).
#[derive(Clone, Copy, Debug)]
pub struct Mines;

impl Schema for Mines {
    const PROGRAM: &'static str = "mines";
    type Choices = Choices;
    type Category = Setup;
    type Score = BestTime;
    type Recording = Recording;
    type Progress = Progress;

    fn title(setup: &Setup) -> String {
        setup.title()
    }

    fn check(recording: &Recording) -> Result<(), String> {
        recording.check().map(drop).map_err(|it| it.to_string())
    }
}

/// A game to begin. It is ranked if it has neither a seed nor a layout.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Start {
    /// The board and the rules.
    pub setup: Setup,
    /// The seed that the player chose.
    pub seed: Option<u64>,
    /// The mines, if they are laid already.
    pub layout: Option<Layout>,
    /// The moves of a replay on that layout, to play on from for practice.
    pub moves: Option<Vec<(Duration, Move)>>,
}

impl Start {
    /// A ranked game.
    #[must_use]
    pub fn fresh(setup: Setup) -> Self {
        Self {
            setup,
            seed: None,
            layout: None,
            moves: None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Progress {
    setup: Setup,
    seed: Option<u64>,
    recording: Recording,
}

/// The history's line for `recording`, whose moves lead to `game`. The `round`, if it is known,
/// tells apart two games that were played alike.
fn past(game: &Game, recording: &Recording, setup: &Setup, round: Option<GameId>) -> PastGame {
    let (config, bbbv) = (game.config(), recording.layout().map_or(0, Layout::bbbv));
    let board = [config.cells(), config.mine_count(), bbbv].map(u64::from);
    let moves = recording.moves().flat_map(|(time, action)| {
        let Pos { x, y } = action.pos();
        [text::millis(time), x.into(), y.into()]
    });
    let numbers = board.into_iter().chain(round.map(|id| id.0)).chain(moves);
    PastGame {
        game: GameId(fingerprint(numbers.flat_map(u64::to_le_bytes))),
        ended_ms: None,
        board: setup.title(),
        ending: Ending::of(game.status()),
        time_ms: text::millis(recording.duration()),
        solved_bbbv: game.solved_bbbv(),
        bbbv,
    }
}

impl Played<Mines> for Round {
    type Start = Start;
    const IS_REAL_TIME: bool = false;

    fn usual(choices: &Choices, longest_side: u16, entropy: Entropy) -> Self {
        Self::begin(Start::fresh(choices.setup.clone()), longest_side, entropy)
            .unwrap_or_else(|_| Self::fresh(Setup::default(), entropy))
    }

    fn begin(start: Start, longest_side: u16, entropy: Entropy) -> Result<Self, SetupError> {
        let mut round = match (start.layout, start.seed) {
            (Some(layout), None) => Self::loaded(start.setup, layout, entropy)?,
            (Some(layout), seed) => Self {
                standing: Standing::ChosenSeed,
                seed,
                ..Self::loaded(start.setup, layout, entropy)?
            },
            (None, Some(seed)) => Self::seeded(start.setup, seed, entropy),
            (None, None) => Self::fresh(start.setup, entropy),
        };
        round.setup.board.size().sides(1..=longest_side)?;
        if let Some(moves) = start.moves {
            round.standing = Standing::Practice;
            for (time, action) in moves {
                let played = round.recorder.play(action, time);
                played.map_err(|cause| SetupError::Start(cause.to_string()))?;
                (round.stopwatch, round.resumed_at) =
                    (Stopwatch::stopped_at(time), Some(action.pos()));
            }
        }
        Ok(round)
    }

    fn next(&self, _: Duration, entropy: Entropy) -> Self {
        Self::fresh(self.setup.clone(), entropy)
    }

    fn restore(
        game: GameId,
        standing: Standing,
        saved: Progress,
        played: Duration,
    ) -> Result<Self, String> {
        if *saved.recording.config() != saved.setup.config() {
            return Err("its board is not the one that it names".to_owned());
        }
        if saved.recording.status().is_over() {
            return Err("its game is over".to_owned());
        }
        let last_move = saved.recording.moves().next_back();
        let recorder = Recorder::resume(saved.recording).map_err(|error| error.to_string())?;
        Ok(Self {
            stopwatch: Stopwatch::stopped_at(played),
            is_paused: true,
            resumed_at: last_move.map(|(_, action)| action.pos()),
            ..Self::with(game, standing, saved.setup, saved.seed, recorder)
        })
    }

    fn halt(&mut self, now: Duration) {
        if self.game().status() == Status::Playing {
            self.pause(now);
        }
    }

    fn go_on(&mut self, now: Duration) {
        self.resume(now);
    }

    fn forfeit(&mut self, reason: Standing) {
        self.standing.forfeit(reason);
    }

    fn id(&self) -> GameId {
        self.id
    }

    fn standing(&self) -> Standing {
        self.standing
    }

    fn stage(&self) -> Stage {
        match self.game().status() {
            Status::Won => Stage::Won,
            Status::Lost => Stage::Lost,
            Status::Ready if self.game().flag_count() == 0 => Stage::Untouched,
            Status::Playing if !self.is_paused => Stage::Running,
            Status::Ready | Status::Playing => Stage::Paused,
        }
    }

    fn has_begun(&self) -> bool {
        self.game().status() != Status::Ready
    }

    fn moves(&self) -> u64 {
        self.recorder.len() as u64
    }

    fn elapsed(&self, now: Duration) -> Duration {
        self.stopwatch.elapsed(now)
    }

    fn category(&self) -> Setup {
        self.setup.clone()
    }

    fn recording(&self) -> Recording {
        self.recording()
    }

    fn earned(&self) -> Option<BestTime> {
        let is_ranked_win = self.standing.is_ranked() && self.game().status() == Status::Won;
        Some(BestTime::of(&is_ranked_win.then(|| self.results())??))
    }

    fn past(&self) -> Option<PastGame> {
        let is_kept = self.has_begun() && self.standing != Standing::Practice;
        is_kept.then(|| past(self.game(), &self.recording(), &self.setup, Some(self.id)))
    }

    fn past_of(recording: &Recording, setup: Option<&Setup>) -> Option<PastGame> {
        let setup = setup.cloned().or(Setup::of(recording.config()).ok())?;
        Some(past(&recording.check().ok()?, recording, &setup, None))
    }

    fn progress(&self, now: Duration) -> (String, Progress) {
        let summary = format!("{}, {}", self.setup.board, text::minutes(self.elapsed(now)));
        let progress = Progress {
            setup: self.setup.clone(),
            seed: self.seed,
            recording: self.recording(),
        };
        (summary, progress)
    }
}
