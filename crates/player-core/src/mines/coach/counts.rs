//! What is added up over games. Every sum is a whole number, so the order of the games cannot
//! change it.

use alloc::collections::BTreeMap;

use minefield_core::solver::Technique;
use serde::{Deserialize, Serialize};

use crate::prelude::*;

/// Chances are counted in millionths.
const CERTAIN: f64 = 1e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Cause {
    ForcedGuess,
    NeedlessGuess,
    CertainMine,
    WrongFlag,
    /// A first reveal on a given board, or a move that was too hard to judge.
    Other,
}

/// A kind of move that opens cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Step {
    Proved(Technique),
    Guess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Count {
    Played,
    Won,
    Lost,
    LostTo(Cause),
    /// Losses to a needless guess, by the simplest safe move that there was.
    Overlooked(Technique),
    /// Losses to a wrong flag, apart from those where the flag was a forced guess.
    CarelessFlags,
    /// Losses to a move whose risk is known.
    JudgedLosses,
    /// The sum of the risks of all moves, and its variance.
    Risk,
    Variance,
    NeedlessGuesses,
    NeedlessRisk,
    ForcedGuesses,
    /// The forced guesses in which the player had a choice, their risks, and the lowest there were.
    Choices,
    ChosenRisk,
    LowestRisk,
    Moves(Step),
    Millis(Step),
    StalledMillis,
    Clicks,
    EffectiveClicks,
    InWins(OfWin),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum OfWin {
    Millis,
    Bbbv,
    Zini,
    Clicks,
    EffectiveClicks,
    RightClicks,
}

/// It is serialised as a list, since JSON's keys must be strings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(Count, u64)>", into = "Vec<(Count, u64)>")]
pub struct Counts(BTreeMap<Count, u64>);

impl Counts {
    pub fn add(&mut self, count: Count, amount: u64) {
        let sum = self.0.entry(count).or_default();
        *sum = sum.saturating_add(amount);
    }

    pub fn add_chance(&mut self, count: Count, chance: f64) {
        self.add(count, libm::round(chance * CERTAIN) as u64);
    }

    pub fn add_all(&mut self, other: &Self) {
        for (&count, &amount) in &other.0 {
            self.add(count, amount);
        }
    }

    pub fn get(&self, count: Count) -> u64 {
        self.0.get(&count).copied().unwrap_or(0)
    }

    pub fn chance(&self, count: Count) -> f64 {
        self.get(count) as f64 / CERTAIN
    }

    /// `part` for each `whole`; 0 if there is none of that.
    pub fn ratio(&self, part: Count, whole: Count) -> f64 {
        match self.get(whole) {
            0 => 0.0,
            whole => self.get(part) as f64 / whole as f64,
        }
    }

    /// Each kind of move that was made, easiest first.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.0.keys().filter_map(|count| match count {
            Count::Moves(step) => Some(*step),
            _ => None,
        })
    }

    /// The part of the time of all moves that `millis` is.
    pub fn share_of_time(&self, millis: f64) -> f64 {
        let times = self.steps().map(|step| self.get(Count::Millis(step)));
        millis / times.sum::<u64>().max(1) as f64
    }

    pub fn most_overlooked(&self) -> Option<Technique> {
        let overlooked = self
            .0
            .iter()
            .rev()
            .filter_map(|(count, times)| match count {
                Count::Overlooked(technique) => Some((*technique, times)),
                _ => None,
            });
        Some(overlooked.max_by_key(|&(_, times)| times)?.0)
    }
}

impl From<Vec<(Count, u64)>> for Counts {
    fn from(counts: Vec<(Count, u64)>) -> Self {
        Self(counts.into_iter().collect())
    }
}

impl From<Counts> for Vec<(Count, u64)> {
    fn from(counts: Counts) -> Self {
        counts.0.into_iter().collect()
    }
}
