//! All that a player keeps of one game as one value, and merging another device's into a profile.

use alloc::collections::{BTreeMap, BTreeSet};
use core::fmt;

use serde::{Deserialize, Serialize};

use super::envelope::{Cause, FileError};
use super::history::{self, Filter, PastGame};
use super::records::Update;
use super::saves::{NO_TICKET, Save};
use super::settings::{self, Fields};
use super::writes::Change;
use super::{Profile, Records, ReplayId, Schema, Settings, Storage, Stored};
use crate::fingerprint::fingerprint;
use crate::prelude::*;
use crate::{GameId, Standing, text};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Contents<G: Schema> {
    settings: Fields,
    records: Records<G>,
    /// Those of the games in the tables.
    replays: BTreeMap<GameId, G::Recording>,
    last_replay: Option<G::Recording>,
    saves: BTreeMap<GameId, Save<G::Progress>>,
    history: Vec<(PastGame, G::Recording)>,
    /// How many listed games have lost their replay.
    #[serde(skip)]
    unreadable: usize,
}

/// How much there is of each thing that a player counts. It displays as `3 records, 1 saved game`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Amounts {
    played: u64,
    records: usize,
    saves: usize,
    past_games: usize,
    unreadable: usize,
}

impl Amounts {
    /// Whether there is nothing.
    #[must_use]
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            played: self.played + other.played,
            records: self.records + other.records,
            saves: self.saves + other.saves,
            past_games: self.past_games + other.past_games,
            unreadable: self.unreadable + other.unreadable,
        }
    }
}

impl fmt::Display for Amounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            (self.played, "ranked game"),
            (self.records as u64, "record"),
            (self.saves as u64, "saved game"),
            (self.past_games as u64, "history replay"),
        ];
        let parts = parts.into_iter().filter(|&(count, _)| count > 0);
        match Vec::from_iter(parts.map(|(count, noun)| text::counted(count, noun))) {
            none if none.is_empty() => f.write_str("no games")?,
            parts => f.write_str(&parts.join(", "))?,
        }
        match self.unreadable as u64 {
            0 => Ok(()),
            count => write!(
                f,
                ", but not {} that could not be read",
                text::counted(count, "replay")
            ),
        }
    }
}

fn played<G: Schema>(records: &Records<G>) -> u64 {
    let tables = records.tables().iter();
    let games: u64 = tables.map(|table| u64::from(table.tally().played)).sum();
    games + records.matches.len() as u64
}

/// A replay that is there, and whose moves give its result.
fn sound_replay<G: Schema, P: Stored + Default>(
    profile: &mut Profile<G, P>,
    storage: &dyn Storage,
    id: ReplayId,
) -> Option<G::Recording> {
    profile
        .replay(storage, id)
        .filter(|it| G::check(it).is_ok())
}

impl<G: Schema> Contents<G> {
    /// What has not been written yet is included, so a storage that takes nothing loses nothing.
    pub fn of<P: Stored + Default>(profile: &mut Profile<G, P>, storage: &dyn Storage) -> Self {
        let records = profile.records().clone();
        let (saved, history) = (profile.saved_games(storage), profile.history(storage));
        let saves = saved
            .into_iter()
            .filter_map(|game| Some((game, profile.save(storage, game)?.0)))
            .collect();
        let (last_replay, mut unreadable) = (sound_replay(profile, storage, ReplayId::Last), 0);
        let mut replay = |id| {
            let replay = sound_replay(profile, storage, id);
            unreadable += usize::from(replay.is_none());
            replay
        };
        Self {
            replays: records
                .listed_games()
                .filter_map(|game| Some((game, replay(ReplayId::Record(game))?)))
                .collect(),
            last_replay,
            history: history
                .games(&Filter::default())
                .filter_map(|past| Some((past.clone(), replay(past.replay())?)))
                .collect(),
            settings: settings::fields(profile.settings()),
            records,
            saves,
            unreadable,
        }
    }

    /// Plays every replay through.
    pub fn check(&self) -> Result<(), FileError> {
        let past = self.history.iter().map(|(_, replay)| replay);
        let mut replays = past.chain(self.replays.values()).chain(&self.last_replay);
        replays
            .try_for_each(G::check)
            .map_err(|cause| FileError(Cause::Invalid(cause)))
    }

    pub fn amounts(&self) -> Amounts {
        Amounts {
            played: played(&self.records),
            records: self.records.listed_games().count(),
            saves: self.saves.len(),
            past_games: self.history.len(),
            unreadable: self.unreadable,
        }
    }

    /// Adds what the profile lacks, a replay that it has lost too, and says how much that was.
    pub fn merge_into<P: Stored + Default>(
        mut self,
        profile: &mut Profile<G, P>,
        storage: &dyn Storage,
    ) -> Amounts {
        merge_settings(self.settings, profile);
        if let Some(last) = self.last_replay
            && profile.replay(storage, ReplayId::Last).is_none()
        {
            profile.queue(Change::LastReplay(last));
        }

        let mut listed = BTreeSet::from_iter(profile.records().listed_games());
        let (played_before, records) = (played(profile.records()), self.records.migrated());
        for table in records.tables() {
            for entry in table.entries() {
                let own = profile.records().table(table.category());
                let is_matched = own.is_some_and(|own| own.has_matched(entry));
                let id = ReplayId::Record(entry.game);
                let is_lost = is_matched && sound_replay(profile, storage, id).is_none();
                if (is_lost || !is_matched)
                    && let Some(replay) = self.replays.remove(&entry.game)
                {
                    listed.retain(|&game| !is_lost || game != entry.game);
                    let (category, score) = (table.category().clone(), entry.score);
                    profile.queue(Change::RecordReplay(entry.game, category, score, replay));
                }
            }
        }
        profile.update_records(Update::Merge(records));
        let now_listed = profile.records().listed_games();
        let records = now_listed.filter(|game| !listed.contains(game)).count();

        let known = profile.history(storage);
        let mut known = BTreeSet::from_iter(known.games(&Filter::default()).map(|it| it.game));
        self.history.retain(|(past, _)| {
            known.insert(past.game) || sound_replay(profile, storage, past.replay()).is_none()
        });
        let past_games = self.history.len();
        if past_games > 0 {
            profile.update_history(history::Update::Add(self.history));
        }

        let saves = self.saves.into_iter();
        let saves = saves.filter_map(|(game, save)| merge_save(game, save, profile, storage));
        Amounts {
            saves: saves.count(),
            played: played(profile.records()).saturating_sub(played_before),
            records,
            past_games,
            unreadable: 0,
        }
    }
}

/// A setting that the player has changed here stays as it is.
fn merge_settings<G: Schema, P: Stored + Default>(mut merged: Fields, profile: &mut Profile<G, P>) {
    let usual = settings::fields(&Settings::<G::Choices, P>::default());
    let own = settings::fields(profile.settings()).into_iter();
    merged.extend(own.filter(|(key, value)| usual.get(key) != Some(value)));
    profile.change_settings(|settings| *settings = settings::salvage(&merged).0);
}

/// Returns the name that the save got, if it is new.
fn merge_save<G: Schema, P: Stored + Default>(
    game: GameId,
    mut save: Save<G::Progress>,
    profile: &mut Profile<G, P>,
    storage: &dyn Storage,
) -> Option<GameId> {
    if profile.records().has_ended(game) {
        return None;
    }
    let game = match profile.save(storage, game) {
        Some((own, _)) if own.saved >= save.saved => return None,
        // It was played further on the other device, and perhaps here too, so both are kept.
        Some(_) => GameId(fingerprint(format!("{game}{}", save.saved).bytes())),
        None => game,
    };
    if profile.saved_games(storage).contains(&game) {
        return None;
    }
    // The device that it comes from has counted it, and can still finish it.
    save.standing.forfeit(Standing::Reopened);
    save.ticket = NO_TICKET;
    profile.queue(Change::Save(game, save));
    profile.queue(Change::Release(game));
    Some(game)
}
