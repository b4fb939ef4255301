//! A table's running totals, in a form that two devices can add up without counting a game twice.

use serde::{Deserialize, Serialize};

use crate::GameId;
use crate::prelude::*;

/// Totals that only ever grow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub played: u32,
    pub won: u32,
    /// How many results the mean is made of, and their sum.
    pub results: u64,
    pub sum: u64,
}

impl Counts {
    pub fn plus(self, other: Self) -> Self {
        Self {
            played: self.played.saturating_add(other.played),
            won: self.won.saturating_add(other.won),
            results: self.results.saturating_add(other.results),
            sum: self.sum.saturating_add(other.sum),
        }
    }

    pub fn minus(self, other: Self) -> Self {
        Self {
            played: self.played.saturating_sub(other.played),
            won: self.won.saturating_sub(other.won),
            results: self.results.saturating_sub(other.results),
            sum: self.sum.saturating_sub(other.sum),
        }
    }
}

/// The part of the totals that was played on one device.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Share {
    origin: GameId,
    #[serde(flatten)]
    counts: Counts,
}

/// Where a table's totals come from. Whatever was not imported was played here.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Sources {
    /// Tells this device's table from the others'. It is the name of its first game.
    pub origin: Option<GameId>,
    imported: Vec<Share>,
}

impl Sources {
    /// The part of `totals` that was played here.
    pub fn own(&self, totals: Counts) -> Counts {
        let imported = self.imported.iter().map(|share| share.counts);
        imported.fold(totals, Counts::minus)
    }

    fn shares(&self, totals: Counts) -> impl Iterator<Item = Share> {
        let counts = self.own(totals);
        let own = self.origin.map(|origin| Share { origin, counts });
        own.into_iter().chain(self.imported.iter().copied())
    }

    /// Takes in another table's sources, and returns the part of its totals that is new here.
    pub fn merge(&mut self, totals: Counts, other: &Self, other_totals: Counts) -> Counts {
        let mut gain = Counts::default();
        for share in other.shares(other_totals) {
            let mut shares = self.shares(totals.plus(gain));
            let known = shares.find(|it| it.origin == share.origin);
            drop(shares);
            let known = known.map(|it| it.counts).unwrap_or_default();
            let new = share.counts.minus(known);
            gain = gain.plus(new);
            if self.origin != Some(share.origin) {
                let counts = known.plus(new);
                self.imported.retain(|it| it.origin != share.origin);
                self.imported.push(Share { counts, ..share });
            }
        }
        gain
    }
}
