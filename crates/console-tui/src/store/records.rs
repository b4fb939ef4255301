//! The tables of best results.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{GameId, Name, Schema};
use crate::text;

pub const PLACES: usize = 10;

/// A result that can be ranked.
pub trait Score {
    /// The heading above [`Self::columns`].
    const HEADING: &'static str;
    fn beats(&self, other: &Self) -> bool;
    fn columns(&self) -> String;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub best_streak: u32,
}

impl Tally {
    pub fn count_win(&mut self) {
        self.played = self.played.saturating_add(1);
        self.won = self.won.saturating_add(1);
        self.streak = self.streak.saturating_add(1);
        self.best_streak = self.best_streak.max(self.streak);
    }

    pub fn count_loss(&mut self) {
        self.played = self.played.saturating_add(1);
        self.streak = 0;
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Entry<G: Schema> {
    pub game: GameId,
    pub name: Name,
    pub date: Date,
    #[serde(flatten)]
    pub score: G::Score,
}

impl<G: Schema> Entry<G> {
    pub fn heading() -> String {
        format!(
            "    {}  {}  Date      ",
            text::pad("Name", Name::COLUMNS),
            G::Score::HEADING
        )
    }

    /// The entry as a line under [`Self::heading`].
    pub fn row(&self, place: usize) -> String {
        let name = text::pad(self.name.as_str(), Name::COLUMNS);
        format!(
            "{place:>2}  {name}  {}  {}",
            self.score.columns(),
            self.date
        )
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Table<G: Schema> {
    pub category: G::Category,
    #[serde(flatten)]
    pub tally: Tally,
    /// Best first. Of two equal results the earlier is ahead.
    pub entries: Vec<Entry<G>>,
}

impl<G: Schema> Table<G> {
    /// Enters a result in place of any earlier one of its game. Returns its place, from 1, and
    /// the games that now have none.
    pub fn enter(&mut self, entry: Entry<G>) -> (Option<usize>, Vec<GameId>) {
        self.entries.retain(|other| other.game != entry.game);
        let game = entry.game;
        let ahead = self
            .entries
            .iter()
            .take_while(|other| !entry.score.beats(&other.score))
            .count();
        self.entries.insert(ahead, entry);
        let dropped = self.entries.split_off(self.entries.len().min(PLACES));
        let place = self.entries.iter().position(|entry| entry.game == game);
        (
            place.map(|index| index + 1),
            dropped.iter().map(|entry| entry.game).collect(),
        )
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Records<G: Schema> {
    /// The table played last comes first.
    pub tables: Vec<Table<G>>,
}

impl<G: Schema> Default for Records<G> {
    fn default() -> Self {
        Self { tables: Vec::new() }
    }
}

impl<G: Schema> Records<G> {
    /// The best result of any game but `game`.
    pub fn best_apart_from(&self, category: &G::Category, game: GameId) -> Option<&G::Score> {
        let table = self
            .tables
            .iter()
            .find(|table| table.category == *category)?;
        table
            .entries
            .iter()
            .find(|entry| entry.game != game)
            .map(|entry| &entry.score)
    }

    /// The table for `category`, made if need be and moved to the front.
    pub fn table_to_update(&mut self, category: &G::Category) -> &mut Table<G> {
        let table = match self
            .tables
            .iter()
            .position(|table| table.category == *category)
        {
            Some(index) => self.tables.remove(index),
            None => Table {
                category: category.clone(),
                tally: Tally::default(),
                entries: Vec::new(),
            },
        };
        self.tables.insert(0, table);
        &mut self.tables[0]
    }
}

/// Where a finished game came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Placing {
    /// From 1; `None` outside the table.
    pub place: Option<usize>,
    /// The replay's file, if it was written.
    pub replay: Option<std::path::PathBuf>,
}
