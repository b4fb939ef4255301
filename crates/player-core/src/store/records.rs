//! All of a game's tables, and the changes that a round makes to them.
//!
//! Making a change twice has the effect of making it once. So a change can be retried after a
//! failed write, and laid over a fresh reading of the file whether or not it has been written.

use serde::{Deserialize, Serialize};
use snake_arena::Level;

use super::{Entry, MatchTally, PLACES, PastMatch, Schema, Table};
use crate::prelude::*;
use crate::{GameId, Name};

/// Far more than can be waiting to be written, or left over from a crash.
const REMEMBERED_GAMES: usize = 64;
/// Months of continued games, which is as long as a backup is likely to lie.
const REMEMBERED_SAVES: usize = 256;

/// What has become of a game that began ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    /// It goes on, and can still be won.
    Open,
    /// It goes on, but counts as not won.
    Unranked,
    Won,
    /// Lost or dropped.
    NotWon,
}

#[derive(Debug)]
pub enum Update<G: Schema> {
    Result {
        game: GameId,
        category: G::Category,
        fate: Fate,
        entry: Option<Entry<G>>,
    },
    /// Counts the game as not won, if it is open in any table.
    Forfeit(GameId),
    Rename(GameId, Name),
    Reset(G::Category),
    /// Takes in another device's tables and matches.
    Merge(Records<G>),
    Match(PastMatch),
    /// A game that was continued from a save has ended, ranked or not.
    End(GameId),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Closed {
    game: GameId,
    fate: Fate,
}

/// The tables of best results.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Records<G: Schema> {
    tables: Vec<Table<G>>,
    /// The latest games whose result is counted, oldest first.
    #[serde(default)]
    closed: Vec<Closed>,
    /// The latest continued games that have ended, so that a backup brings none of their saves back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ended: Vec<GameId>,
    /// Only Snake has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) matches: Vec<PastMatch>,
}

impl<G: Schema> Default for Records<G> {
    fn default() -> Self {
        Self {
            tables: Vec::new(),
            closed: Vec::new(),
            ended: Vec::new(),
            matches: Vec::new(),
        }
    }
}

impl<G: Schema> Records<G> {
    /// Every table. The one played last comes first.
    pub fn tables(&self) -> &[Table<G>] {
        &self.tables
    }

    /// The table of `category`, once a ranked game has been played in it.
    pub fn table(&self, category: &G::Category) -> Option<&Table<G>> {
        self.tables.iter().find(|table| table.category == *category)
    }

    /// The best result of any game but `game`: the record that `game` has to beat.
    pub fn best_apart_from(&self, category: &G::Category, game: GameId) -> Option<&G::Score> {
        let mut entries = self.table(category)?.entries.iter();
        entries.find(|entry| entry.game != game).map(Entry::score)
    }

    /// The wins and losses against the computer at `level`.
    pub fn match_tally(&self, level: Level) -> MatchTally {
        MatchTally::of(&self.matches, level)
    }

    pub(super) fn migrated(mut self) -> Self {
        let latest = self.closed.last().map(|closed| closed.game);
        self.tables.iter_mut().for_each(|it| it.migrate(latest));
        self
    }

    /// From 1.
    pub(crate) fn place(&self, game: GameId) -> Option<usize> {
        let place = |table: &Table<G>| table.entries.iter().position(|entry| entry.game == game);
        self.tables.iter().find_map(place).map(|index| index + 1)
    }

    pub(super) fn would_list(
        &self,
        category: &G::Category,
        game: GameId,
        score: &G::Score,
    ) -> bool {
        let has_room = |table: &Table<G>| table.ahead_of(game, score) < PLACES;
        self.table(category).is_none_or(has_room)
    }

    pub(super) fn listed_games(&self) -> impl Iterator<Item = GameId> {
        self.tables
            .iter()
            .flat_map(|table| &table.entries)
            .map(Entry::game)
    }

    pub(super) fn open_games(&self) -> impl Iterator<Item = GameId> {
        self.tables.iter().flat_map(|table| &table.open).copied()
    }

    /// How the game was counted, if that is settled.
    pub(crate) fn fate(&self, game: GameId) -> Option<Fate> {
        let closed = self.closed.iter().find(|closed| closed.game == game);
        closed.map(|closed| closed.fate)
    }

    pub(super) fn has_ended(&self, game: GameId) -> bool {
        matches!(self.fate(game), Some(Fate::Won | Fate::NotWon)) || self.ended.contains(&game)
    }

    pub(super) fn apply(&mut self, update: &Update<G>) {
        match update {
            Update::Result { game, .. } if self.fate(*game).is_some() => {}
            Update::Result {
                game,
                category,
                fate,
                entry,
            } => {
                let table = self.table_to_update(category);
                table.begin(*game);
                entry.iter().for_each(|entry| table.enter(entry.clone()));
                match fate {
                    Fate::Open => return,
                    Fate::Won => table.count_win(*game),
                    Fate::Unranked | Fate::NotWon => table.count_loss(*game),
                }
                table.remember(entry.as_ref().map(Entry::score));
                self.close(*game, *fate);
            }
            Update::Forfeit(game) => {
                if let Some(table) = self
                    .tables
                    .iter_mut()
                    .find(|table| table.open.contains(game))
                {
                    table.count_loss(*game);
                    self.close(*game, Fate::Unranked);
                }
            }
            Update::Rename(game, name) => {
                let entries = self.tables.iter_mut().flat_map(|table| &mut table.entries);
                for entry in entries.filter(|entry| entry.game == *game) {
                    entry.name = name.clone();
                }
            }
            Update::Reset(category) => self.tables.retain(|table| table.category != *category),
            Update::Merge(other) => {
                other.tables.iter().for_each(|table| self.merge(table));
                other.matches.iter().for_each(|past| self.add_match(past));
            }
            Update::Match(past) => self.add_match(past),
            Update::End(game) if self.ended.contains(game) => {}
            Update::End(game) => {
                self.ended.insert(0, *game);
                self.ended.truncate(REMEMBERED_SAVES);
            }
        }
    }

    fn merge(&mut self, other: &Table<G>) {
        if self.table(&other.category).is_none() {
            self.tables.push(Table::new(other.category.clone()));
        }
        let tables = self.tables.iter_mut();
        tables
            .filter(|table| table.category == other.category)
            .for_each(|table| table.merge(other));
    }

    fn add_match(&mut self, past: &PastMatch) {
        if self.matches.iter().all(|known| known.game != past.game) {
            self.matches.push(*past);
        }
    }

    fn close(&mut self, game: GameId, fate: Fate) {
        self.closed.push(Closed { game, fate });
        self.closed
            .drain(..self.closed.len().saturating_sub(REMEMBERED_GAMES));
    }

    /// The table for `category`, made if need be and moved to the front.
    fn table_to_update(&mut self, category: &G::Category) -> &mut Table<G> {
        let table = match self
            .tables
            .iter()
            .position(|table| table.category == *category)
        {
            Some(index) => self.tables.remove(index),
            None => Table::new(category.clone()),
        };
        self.tables.insert(0, table);
        &mut self.tables[0]
    }
}
