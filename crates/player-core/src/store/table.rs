//! One category's best results and statistics.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::counts::{Counts, Sources};
use super::{Ranking, Schema, Tally};
use crate::fingerprint::fingerprint;
use crate::prelude::*;
use crate::{GameId, Name};

/// How many results a table lists.
pub const PLACES: usize = 10;
const RECENT_RESULTS: usize = 30;

/// A line of a table.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Entry<G: Schema> {
    pub(crate) game: GameId,
    pub(crate) name: Name,
    pub(crate) date: Date,
    #[serde(flatten)]
    pub(crate) score: G::Score,
}

impl<G: Schema> Entry<G> {
    /// The game, which also names its replay.
    pub fn game(&self) -> GameId {
        self.game
    }

    /// Who played it.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The player's local date, as `2026-12-25`.
    pub fn date(&self) -> String {
        self.date.to_string()
    }

    /// The result.
    pub fn score(&self) -> &G::Score {
        &self.score
    }
}

/// What is remembered of all results, not only the best.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct History {
    count: u64,
    sum: u64,
    best_speed: Option<f64>,
    /// Oldest first.
    recent: Vec<u64>,
}

impl History {
    fn add<S: Ranking>(&mut self, score: Option<&S>) {
        let Some(figure) = score.map(S::figure).or(S::UNSCORED) else {
            return;
        };
        self.count = self.count.saturating_add(1);
        self.sum = self.sum.saturating_add(figure);
        self.best_speed = self
            .best_speed
            .into_iter()
            .chain(score.and_then(S::speed))
            .reduce(f64::max);
        self.note_recent(&[figure]);
    }

    fn note_recent(&mut self, figures: &[u64]) {
        self.recent.extend(figures);
        self.recent
            .drain(..self.recent.len().saturating_sub(RECENT_RESULTS));
    }
}

/// The best results and the statistics of one category.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Table<G: Schema> {
    pub(super) category: G::Category,
    #[serde(flatten)]
    tally: Tally,
    /// Best first. Of two equal results the earlier is ahead.
    pub(super) entries: Vec<Entry<G>>,
    #[serde(default)]
    history: History,
    /// The games that count as played, and can still be won.
    #[serde(default)]
    pub(super) open: Vec<GameId>,
    #[serde(default)]
    sources: Sources,
}

impl<G: Schema> Table<G> {
    pub(super) fn new(category: G::Category) -> Self {
        Self {
            category,
            tally: Tally::default(),
            entries: Vec::new(),
            history: History::default(),
            open: Vec::new(),
            sources: Sources::default(),
        }
    }

    /// The board and the rules.
    pub fn category(&self) -> &G::Category {
        &self.category
    }

    /// The category in a player's words.
    pub fn title(&self) -> String {
        G::title(&self.category)
    }

    /// The counts of games.
    pub fn tally(&self) -> Tally {
        // Version 1 listed a saved game's score before it counted the game.
        let played = self.tally.played.max(self.entries.len() as u32);
        Tally {
            played,
            ..self.tally
        }
    }

    /// The tally as a line: `Played 2, won 1 (50%), streak 0, best streak 1`.
    pub fn summary(&self) -> String {
        G::Score::describe(self.tally())
    }

    /// The mean and the best speed as a line: `Average 3.250 s, best 3BV/s 2.00`.
    pub fn statistics(&self) -> Option<String> {
        let mean = format!("Average {}", G::Score::spell(self.mean()?));
        Some(match self.best_speed() {
            Some(speed) => format!("{mean}, best 3BV/s {speed:.2}"),
            None => mean,
        })
    }

    /// The latest result, with its unit.
    pub fn latest(&self) -> Option<String> {
        self.recent().last().copied().map(G::Score::spell)
    }

    /// The best results, best first.
    pub fn entries(&self) -> &[Entry<G>] {
        &self.entries
    }

    /// The latest results, oldest first: milliseconds of a win in Minesweeper, and points in Snake.
    pub fn recent(&self) -> &[u64] {
        &self.history.recent
    }

    /// The mean of all results, in the unit of [`Self::recent`].
    pub fn mean(&self) -> Option<u64> {
        self.history.sum.checked_div(self.history.count)
    }

    /// The best 3BV/s of any Minesweeper win.
    pub fn best_speed(&self) -> Option<f64> {
        let listed = self.entries.iter().filter_map(|entry| entry.score.speed());
        listed.chain(self.history.best_speed).reduce(f64::max)
    }

    /// Version 1 kept no history. Where its table lists every win, those wins are the history;
    /// otherwise they are only the best, and would flatter the mean.
    ///
    /// Before version 3 a table had no origin. It gets one from its content and the `latest` game of
    /// any table, which comes out the same at each reading until it is written down.
    pub(super) fn migrate(&mut self, latest: Option<GameId>) {
        if self.sources.origin.is_none() && self.sources.own(self.counts()).played > 0 {
            let games = self.entries.iter().map(Entry::game).chain(latest);
            let games = games.chain(self.open.iter().copied()).map(|game| game.0);
            let content = games.chain([self.tally.played.into(), self.history.sum]);
            self.sources.origin = Some(GameId(fingerprint(content.flat_map(u64::to_le_bytes))));
        }
        if self.history.count == 0 && self.entries.len() == self.tally.won as usize {
            let mut wins = Vec::from_iter(&self.entries);
            wins.sort_by_key(|entry| entry.date);
            wins.into_iter()
                .for_each(|entry| self.history.add(Some(&entry.score)));
        }
    }

    fn counts(&self) -> Counts {
        Counts {
            played: self.tally.played,
            won: self.tally.won,
            results: self.history.count,
            sum: self.history.sum,
        }
    }

    /// Takes in the same table of another device. A streak belongs to the device that it is on.
    pub(super) fn merge(&mut self, other: &Self) {
        let before = self.counts();
        let gain = self.sources.merge(before, &other.sources, other.counts());
        let (after, tally, history) = (before.plus(gain), &mut self.tally, &mut self.history);
        (tally.played, tally.won) = (after.played, after.won);
        (history.count, history.sum) = (after.results, after.sum);
        tally.best_streak = tally.best_streak.max(other.tally.best_streak);
        if before.played == 0 {
            tally.streak = other.tally.streak;
        }
        let speeds = [history.best_speed, other.history.best_speed];
        history.best_speed = speeds.into_iter().flatten().reduce(f64::max);
        let known = (other.recent().len() as u64).saturating_sub(gain.results);
        history.note_recent(&other.recent()[known as usize..]);
        for entry in &other.entries {
            if !self.has_matched(entry) {
                self.enter(entry.clone());
            }
        }
    }

    /// Whether the entry's game is listed here, with a result that is at least as good.
    pub(super) fn has_matched(&self, entry: &Entry<G>) -> bool {
        let mut own = self.entries.iter().filter(|own| own.game == entry.game);
        own.any(|own| !entry.score.beats(&own.score))
    }

    pub(super) fn begin(&mut self, game: GameId) {
        self.sources.origin.get_or_insert(game);
        if !self.open.contains(&game) {
            self.open.push(game);
            self.tally.played = self.tally.played.saturating_add(1);
        }
    }

    pub(super) fn count_win(&mut self, game: GameId) {
        self.open.retain(|&open| open != game);
        let tally = &mut self.tally;
        tally.won = tally.won.saturating_add(1);
        tally.streak = tally.streak.saturating_add(1);
        tally.best_streak = tally.best_streak.max(tally.streak);
    }

    pub(super) fn count_loss(&mut self, game: GameId) {
        self.open.retain(|&open| open != game);
        self.tally.streak = 0;
    }

    pub(super) fn remember(&mut self, score: Option<&G::Score>) {
        self.history.add(score);
    }

    /// The number of other games' results that `score` does not beat.
    pub(super) fn ahead_of(&self, game: GameId, score: &G::Score) -> usize {
        let others = self.entries.iter().filter(|other| other.game != game);
        others
            .take_while(|other| !score.beats(&other.score))
            .count()
    }

    /// Enters a result in place of its game's earlier one, unless that was better.
    pub(super) fn enter(&mut self, entry: Entry<G>) {
        let is_better = |own: &Entry<G>| own.game == entry.game && own.score.beats(&entry.score);
        if !self.entries.iter().any(is_better) {
            self.entries.retain(|other| other.game != entry.game);
            self.entries
                .insert(self.ahead_of(entry.game, &entry.score), entry);
            self.entries.truncate(PLACES);
        }
    }
}
