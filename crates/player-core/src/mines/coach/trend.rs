//! Figures over time, from a bounded sample of the games.

use alloc::collections::BinaryHeap;

use serde::{Deserialize, Serialize};

use super::{Row, Source, words};
use crate::fingerprint::fingerprint;
use crate::prelude::*;

/// A trend is exact up to this many games, and comes from a fair sample of any more.
const SAMPLED: usize = 2000;
const MOST_POINTS: usize = 30;
/// A win rate over fewer games is only noise.
const GAMES_FOR_A_RATE: usize = 10;

/// A figure from the oldest games to the newest, ready to chart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trend {
    /// `Win rate`; or, of the wins, `Time`, `3BV/s` or `Efficiency`.
    pub label: String,
    /// From 3 to 30 means, each of about as many games. Times are in seconds, and shares in percent.
    pub points: Vec<f64>,
    /// The first third of the games against the last: `95.2 s at first, 80.1 s lately`.
    pub summary: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Game {
    /// The games with the lowest of these stay in the sample, whatever order they come in.
    lot: u64,
    source: Source,
    won: bool,
    millis: u64,
    bbbv: u32,
    clicks: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Trends {
    games: BinaryHeap<Game>,
    /// Wins have a sample of their own, since they may be rare.
    wins: BinaryHeap<Game>,
}

impl Trends {
    pub fn add(&mut self, Row { source, play, .. }: &Row) {
        let name = fingerprint(source.name.bytes().chain(play.time_ms.to_le_bytes()));
        let game = Game {
            lot: fingerprint(name.to_le_bytes().into_iter()),
            source: source.clone(),
            won: play.won,
            millis: play.time_ms,
            bbbv: play.solved_bbbv,
            clicks: play.clicks(),
        };
        let wins = (game.won && game.millis > 0).then_some(&mut self.wins);
        for sample in wins.into_iter().chain([&mut self.games]) {
            sample.push(game.clone());
            if sample.len() > SAMPLED {
                sample.pop();
            }
        }
    }

    pub fn charts(&self) -> Vec<Trend> {
        let [games, wins] = [&self.games, &self.wins].map(|sample| {
            let mut games = Vec::from_iter(sample);
            games.sort_unstable_by_key(|&game| (&game.source, game));
            games
        });
        let of = |games: &[&Game], figure: fn(&Game) -> f64| {
            Vec::from_iter(games.iter().map(|game| figure(game)))
        };
        let won = of(&games, |game| 100.0 * f64::from(game.won));
        let time = of(&wins, |win| win.millis as f64 / 1000.0);
        let speed = of(&wins, |win| {
            1000.0 * f64::from(win.bbbv) / win.millis as f64
        });
        let efficiency = of(&wins, |win| {
            100.0 * f64::from(win.bbbv) / win.clicks.max(1) as f64
        });
        let percent = |percent| words::percent(percent / 100.0);
        let is_mixed = won.contains(&0.0) && won.contains(&100.0);
        let trends = [
            trend("Win rate", &won, GAMES_FOR_A_RATE, percent).filter(|_| is_mixed),
            trend("Time", &time, 1, |time| words::seconds(1000.0 * time)),
            trend("3BV/s", &speed, 1, |speed| format!("{speed:.2}")),
            trend("Efficiency", &efficiency, 1, percent),
        ];
        trends.into_iter().flatten().collect()
    }
}

/// Each point is the mean of at least `fewest` values.
fn trend(label: &str, values: &[f64], fewest: usize, spell: fn(f64) -> String) -> Option<Trend> {
    let (len, third) = (values.len(), values.len().div_ceil(3));
    let points = Some((len / fewest).min(MOST_POINTS)).filter(|&points| points >= 3)?;
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let point = |point: usize| mean(&values[point * len / points..(point + 1) * len / points]);
    let [first, last] = [&values[..third], &values[len - third..]]
        .map(mean)
        .map(spell);
    Some(Trend {
        label: label.to_owned(),
        points: (0..points).map(point).collect(),
        summary: format!("{first} at first, {last} lately"),
    })
}
