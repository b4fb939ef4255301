//! What one game adds to a report.

use core::sync::atomic::AtomicBool;
use core::time::Duration;

use minefield_core::solver::{Loss, Review, Solver, Verdict};
use minefield_core::{Playback, Status};
use serde::{Deserialize, Serialize};

use super::counts::{Cause, Count, Counts, OfWin, Step};
use super::{Info, Pause, Play, Source, pauses};
use crate::mines::{Replay, ReplayError};
use crate::prelude::*;
use crate::text;

/// Only so many of one game's pauses can be listed, as each needs a hint.
const PAUSES_OF_A_GAME: usize = 3;
/// A longer wait is a break, and counts as this long in any sum of times.
const LONGEST_THOUGHT: Duration = Duration::from_secs(30);

/// A game's line in `mines stats --json` and `--csv`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row {
    /// Its name and its date.
    #[serde(flatten)]
    pub source: Source,
    /// Its board.
    #[serde(flatten)]
    pub info: Info,
    /// Its result and its clicks.
    #[serde(flatten)]
    pub play: Play,
    /// The guesses that could have waited.
    pub needless_guesses: u64,
    /// The other guesses.
    pub forced_guesses: u64,
    /// The chance of surviving all its moves; `None` if some were too hard to judge.
    pub survival: Option<f64>,
}

/// One game, reviewed and cut down to what a [`Coach`](super::Coach) needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    pub(super) row: Row,
    pub(super) counts: Counts,
    pub(super) pauses: Vec<Pause>,
}

impl Study {
    /// Reviews a game. Once `stop` is set it returns early, with a study that lacks moves.
    ///
    /// # Errors
    /// If no mine was laid, or the moves do not give the result that our own file states.
    pub fn of(replay: &Replay, source: Source, stop: &AtomicBool) -> Result<Self, ReplayError> {
        if replay.format().is_none() {
            replay.check()?;
        }
        let (info, recording) = (Info::of(replay.layout()?), replay.recording());
        let (play, solver) = (Play::of(replay), Solver::new().with_stop(stop));
        let (review, mut playback) = (solver.review(recording), Playback::new(recording.clone()));

        let mut counts = Counts::default();
        count_clicks(&mut counts, &info, &play);
        count_moves(&mut counts, &review);
        counts.add(Count::Lost, (recording.status() == Status::Lost).into());
        count_loss(&mut counts, &review, &mut playback, solver);
        let waits = pauses::waits(recording, &review);
        for wait in waits.iter().filter(|wait| wait.is_stall) {
            counts.add(Count::StalledMillis, thinking_time(wait.length));
        }
        let longest = waits.into_iter().take(PAUSES_OF_A_GAME);
        let pauses = longest.filter_map(|wait| Pause::of(wait, &mut playback, &source, solver));
        Ok(Self {
            pauses: pauses.collect(),
            row: Row {
                source,
                info,
                play,
                needless_guesses: counts.get(Count::NeedlessGuesses),
                forced_guesses: counts.get(Count::ForcedGuesses),
                survival: review.survival(),
            },
            counts,
        })
    }

    /// The game's own figures.
    #[must_use]
    pub fn row(&self) -> &Row {
        &self.row
    }
}

fn thinking_time(wait: Duration) -> u64 {
    text::millis(wait.min(LONGEST_THOUGHT))
}

fn count_clicks(counts: &mut Counts, info: &Info, play: &Play) {
    counts.add(Count::Played, 1);
    counts.add(Count::Clicks, play.clicks());
    counts.add(Count::EffectiveClicks, play.effective);
    if play.won {
        counts.add(Count::Won, 1);
        for (figure, amount) in [
            (OfWin::Millis, play.time_ms),
            (OfWin::Bbbv, play.solved_bbbv.into()),
            (OfWin::Zini, info.zini.into()),
            (OfWin::Clicks, play.clicks()),
            (OfWin::EffectiveClicks, play.effective),
            (OfWin::RightClicks, play.right.into()),
        ] {
            counts.add(Count::InWins(figure), amount);
        }
    }
}

/// A move's time runs from the last cell that was opened, so it includes the flags that led to it.
fn count_moves(counts: &mut Counts, review: &Review) {
    let mut last = Duration::ZERO;
    for judged in review.moves() {
        let (verdict, risk) = (judged.verdict(), judged.risk().unwrap_or(0.0));
        let guess = verdict.is_guess().then_some(Step::Guess);
        if let Some(step) = judged.technique().map(Step::Proved).or(guess) {
            counts.add(Count::Moves(step), 1);
            counts.add(
                Count::Millis(step),
                thinking_time(judged.time().saturating_sub(last)),
            );
        }
        last = judged.time();
        if risk > 0.0 {
            counts.add_chance(Count::Risk, risk);
            counts.add_chance(Count::Variance, risk * (1.0 - risk));
        }
        if verdict == Verdict::NeedlessGuess {
            counts.add(Count::NeedlessGuesses, 1);
            counts.add_chance(Count::NeedlessRisk, risk);
        } else if verdict == Verdict::ForcedGuess {
            counts.add(Count::ForcedGuesses, 1);
            if let Some(lowest) = judged.lowest_risk().filter(|_| !judged.is_unavoidable()) {
                counts.add(Count::Choices, 1);
                counts.add_chance(Count::ChosenRisk, risk);
                counts.add_chance(Count::LowestRisk, lowest);
            }
        }
    }
}

fn count_loss(counts: &mut Counts, review: &Review, playback: &mut Playback, solver: Solver<'_>) {
    let cause = match review.loss() {
        None => return,
        Some(Loss::ForcedGuess { .. }) => Cause::ForcedGuess,
        Some(Loss::NeedlessGuess { .. }) => Cause::NeedlessGuess,
        Some(Loss::CertainMine { .. }) => Cause::CertainMine,
        Some(Loss::WrongFlag { .. }) => Cause::WrongFlag,
        Some(_) => Cause::Other,
    };
    counts.add(Count::LostTo(cause), 1);
    let Some(last) = review.moves().last().filter(|last| last.risk().is_some()) else {
        return;
    };
    counts.add(Count::JudgedLosses, 1);
    if cause == Cause::WrongFlag && last.verdict() != Verdict::ForcedGuess {
        counts.add(Count::CarelessFlags, 1);
    }
    if cause == Cause::NeedlessGuess {
        playback.seek(last.index());
        let hint = solver.game_hint(playback.game().view()).ok().flatten();
        if let Some(technique) = hint.and_then(|hint| hint.technique()) {
            counts.add(Count::Overlooked(technique), 1);
        }
    }
}
