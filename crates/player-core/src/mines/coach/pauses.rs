//! The times when a player waited, though a safe move was there.

use core::cmp::Reverse;
use core::time::Duration;

use minefield_core::solver::{Advice, Review, Solver};
use minefield_core::{Playback, Pos, Recording};
use serde::{Deserialize, Serialize};

use super::{Source, words};
use crate::mines::results::play_through;
use crate::prelude::*;
use crate::text;

/// A shorter wait is no pause.
const SHORTEST: Duration = Duration::from_secs(1);
/// A pause is a stall if it is this many times the game's median wait, within the bounds below.
const STALL_FACTOR: u32 = 5;
const STALL_BOUNDS: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(8)];

/// A time between two moves that changed the board, during which a cell was provably safe.
#[derive(Clone, Copy, Debug)]
pub struct Wait {
    /// The move that ended it.
    pub index: usize,
    pub began: Duration,
    pub length: Duration,
    pub is_stall: bool,
}

/// A game's pauses, longest first.
pub fn waits(recording: &Recording, review: &Review) -> Vec<Wait> {
    let times = Vec::from_iter(recording.moves().map(|(time, _)| time));
    let (mut waits, mut last) = (Vec::new(), None);
    play_through(recording, |index, _, game| {
        waits.extend(last.map(|began| Wait {
            index,
            began,
            length: times[index].saturating_sub(began),
            is_stall: false,
        }));
        last = (game.revealed_count() > 0).then_some(times[index]);
    });
    waits.sort_unstable_by_key(|wait| (Reverse(wait.length), wait.index));
    let median = waits.get(waits.len() / 2).map(|wait| wait.length);
    let [least, most] = STALL_BOUNDS;
    let stall = median
        .unwrap_or_default()
        .saturating_mul(STALL_FACTOR)
        .clamp(least, most);
    waits.retain_mut(|wait| {
        // Flags change nothing that a review looks at, so the next cell to be opened tells.
        let next = || review.moves().partition_point(|it| it.index() < wait.index);
        wait.is_stall = wait.length >= stall;
        wait.length >= SHORTEST
            && review
                .moves()
                .get(next())
                .is_some_and(|it| it.lowest_risk() == Some(0.0))
    });
    waits
}

/// A long wait, and the simplest move that was there all along.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pause {
    /// Its length.
    pub millis: u64,
    /// The game's name.
    pub source: String,
    /// The move that ended it. [`Playback::seek`] with this number shows what the player saw.
    pub index: usize,
    /// The cell that was safe.
    pub safe: Pos,
    /// The name of the reasoning that proves it.
    pub pattern: String,
    /// All but the source, for a player.
    pub sentence: String,
}

impl Pause {
    pub(super) fn of(
        wait: Wait,
        playback: &mut Playback,
        source: &Source,
        solver: Solver<'_>,
    ) -> Option<Self> {
        playback.seek(wait.index);
        let hint = solver.game_hint(playback.game().view()).ok()??;
        let technique = hint.technique().filter(|_| hint.advice() == Advice::Safe)?;
        let millis = text::millis(wait.length);
        Some(Self {
            millis,
            source: source.name.clone(),
            index: wait.index,
            safe: hint.pos(),
            pattern: technique.name().to_owned(),
            sentence: format!(
                "{} at {}, while {} proved {} safe.",
                words::seconds(millis as f64),
                text::minutes(wait.began),
                words::proof(technique),
                hint.pos()
            ),
        })
    }
}
