//! Everything that a player keeps of one game, in memory.

use alloc::collections::BTreeSet;
use alloc::sync::Arc;
use core::cmp::Reverse;

use jiff::tz::Offset;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::files::{Content, Damage, File};
use super::history::{self, History, PastGame};
use super::records::{Fate, Update};
use super::saves::{self, NO_TICKET, Save, Validity};
use super::settings::{self, Fields};
use super::writes::{Change, Pending};
use super::{Holder, Records, ReplayId, SaveLabel, Schema, Settings, Storage, Stored, Writes};
use crate::prelude::*;
use crate::{GameId, Name};

/// A save, with its bytes if it comes from the storage.
type FoundSave<G> = (Save<<G as Schema>::Progress>, Option<Vec<u8>>);

/// A player's settings, records, saves and replays for the game `G`, with a frontend's
/// preferences `P`.
///
/// A [`Session`](crate::Session) owns one. It reads a [`Storage`] when asked to, and never writes to one: see [`Self::take_writes`]. What
/// has not been written yet is still seen here, so the game plays on without any storage at all.
#[derive(Debug)]
pub struct Profile<G: Schema, P> {
    settings: Settings<G::Choices, P>,
    records: Records<G>,
    pending: Vec<Arc<Pending<G>>>,
    has_new_writes: bool,
    /// Whether the storage has yet to be told that its old replays are in the history.
    is_joining: bool,
    notices: Vec<String>,
}

impl<G: Schema, P: Default> Default for Profile<G, P> {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            records: Records::default(),
            pending: Vec::new(),
            has_new_writes: false,
            is_joining: false,
            notices: Vec::new(),
        }
    }
}

impl<G: Schema, P: Stored + Default> Profile<G, P> {
    /// Reads the settings and the records.
    pub fn open(storage: &dyn Storage) -> Self {
        let mut profile = Self::default();
        profile.reload_settings(storage);
        profile.reload_records(storage);
        profile
    }

    /// What is left to write, if anything has changed since the last call.
    pub fn take_writes(&mut self) -> Option<Writes<G>> {
        core::mem::take(&mut self.has_new_writes).then(|| Writes(self.pending.clone()))
    }

    /// Writes all that is left to write, and says whether that worked.
    pub(crate) fn write(&mut self, storage: &mut dyn Storage) -> bool {
        let writes = Writes(self.unwritten());
        self.has_new_writes = false;
        self.notices.extend(writes.run(storage));
        writes.loss().is_none()
    }

    /// What went wrong since the last call, as sentences for the player.
    pub fn take_notices(&mut self) -> Vec<String> {
        core::mem::take(&mut self.notices)
    }

    /// The settings.
    pub fn settings(&self) -> &Settings<G::Choices, P> {
        &self.settings
    }

    /// Changes the settings.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings<G::Choices, P>)) {
        let before = settings::fields(&self.settings);
        change(&mut self.settings);
        let all = settings::fields(&self.settings);
        if all.is_empty() {
            let notice = "The settings cannot be saved: the preferences are not a JSON object.";
            self.notices.push(notice.to_owned());
        }
        let mut changed = all.clone();
        changed.retain(|key, value| before.get(key) != Some(value));
        if !changed.is_empty() {
            self.queue(Change::Settings { changed, all });
        }
    }

    /// Takes in the settings of other running copies. A value that makes no sense gets its default.
    pub fn reload_settings(&mut self, storage: &dyn Storage) {
        let unwritten = self.unwritten();
        let Some((mut found, bytes)) = self.read::<Fields>(storage, File::Settings) else {
            return;
        };
        for pending in &unwritten {
            if let Change::Settings { changed, .. } = &pending.change {
                found.extend(changed.clone());
            }
        }
        let refused;
        (self.settings, refused) = settings::salvage(&found);
        if !refused.is_empty() {
            let cause = format!(
                "it had a bad value for {}. The other settings are kept",
                refused.join(", ")
            );
            let (file, all) = (File::Settings, settings::fields(&self.settings));
            self.queue(Change::SetAside(Damage { file, bytes, cause }));
            self.queue(Change::Settings {
                changed: Fields::new(),
                all,
            });
        }
    }

    /// The tables.
    pub fn records(&self) -> &Records<G> {
        &self.records
    }

    /// Takes in what other running copies have recorded.
    pub fn reload_records(&mut self, storage: &dyn Storage) {
        let unwritten = self.unwritten();
        let Some((records, _)) = self.read::<Records<G>>(storage, File::Records) else {
            return;
        };
        self.records = records.migrated();
        let mut saved = Vec::new();
        for pending in &unwritten {
            match &pending.change {
                Change::Records(update) => self.records.apply(update),
                Change::Save(game, ..) => saved.push(*game),
                _ => {}
            }
        }
        saves::forfeit_vanished(&mut self.records, storage, &saved);
    }

    /// Enters all later records under `name`, and that of `game` too if it has one.
    pub fn set_name(&mut self, name: Name, game: Option<GameId>) {
        if let Some(game) = game {
            self.update_records(Update::Rename(game, name.clone()));
        }
        self.change_settings(|settings| (settings.name, settings.was_name_asked) = (name, true));
    }

    /// Forgets one table: its results, their replays and its statistics.
    pub fn reset(&mut self, category: &G::Category) {
        self.update_records(Update::Reset(category.clone()));
    }

    /// A replay, if it is kept.
    pub fn replay(&mut self, storage: &dyn Storage, id: ReplayId) -> Option<G::Recording> {
        for pending in self.unwritten() {
            if let Change::History(history::Update::Add(added)) = &pending.change
                && let Some((_, recording)) = added.iter().find(|(past, _)| past.replay() == id)
            {
                return Some(recording.clone());
            }
        }
        match self
            .unwritten_file(File::Replay(id))
            .as_ref()
            .map(|it| &it.change)
        {
            Some(Change::LastReplay(recording) | Change::RecordReplay(.., recording)) => {
                Some(recording.clone())
            }
            _ => Some(self.read(storage, File::Replay(id))?.0),
        }
    }

    /// The games that were finished.
    pub fn history(&mut self, storage: &dyn Storage) -> History {
        let (unwritten, mut games) = (self.unwritten(), Vec::new());
        for part in 0..=u8::MAX {
            let found = self.read::<Vec<PastGame>>(storage, File::Index(part));
            games.extend(found.into_iter().flat_map(|(games, _)| games));
        }
        for pending in &unwritten {
            if let Change::History(update) = &pending.change {
                update.apply(&mut games);
            }
        }
        History::new(games)
    }

    /// Adds the replays from before there was a history to it, once.
    pub(crate) fn join_history(
        &mut self,
        storage: &dyn Storage,
        describe: impl Fn(&G::Recording, Option<&G::Category>) -> Option<PastGame>,
    ) {
        if !matches!(storage.read(&File::Joined.name()), Ok(None)) {
            return;
        }
        self.is_joining = true;
        let mut replays = Vec::new();
        for table in self.records.tables() {
            for entry in table.entries() {
                // Only the day is known, and noon is on that day in most time zones.
                let noon = Offset::UTC.to_timestamp(entry.date.at(12, 0, 0, 0)).ok();
                let ended_ms = noon.and_then(|it| it.as_millisecond().try_into().ok());
                let category = Some(table.category().clone());
                replays.push((ReplayId::Record(entry.game()), category, ended_ms));
            }
        }
        let mut added = Vec::new();
        for (id, category, ended_ms) in replays.into_iter().chain([(ReplayId::Last, None, None)]) {
            if let Some(recording) = self.replay(storage, id)
                && let Some(past) = describe(&recording, category.as_ref())
            {
                added.push((PastGame { ended_ms, ..past }, recording));
            }
        }
        if !added.is_empty() {
            self.is_joining = false;
            self.queue(Change::History(history::Update::Add(added)));
            self.queue(Change::History(history::Update::MarkJoined));
        }
    }

    pub(crate) fn update_history(&mut self, update: history::Update<G>) {
        // A player with nothing to join has nothing written until the first game ends.
        if core::mem::take(&mut self.is_joining) {
            self.queue(Change::History(history::Update::MarkJoined));
        }
        self.queue(Change::History(update));
    }

    /// The saves that no other running copy is playing, newest first.
    pub fn saves(&mut self, storage: &dyn Storage) -> Vec<SaveLabel> {
        let (unwritten, mut labels) = (self.unwritten(), Vec::new());
        for pending in &unwritten {
            if let Change::Save(game, save) = &pending.change {
                labels.push(save.label(*game));
            }
        }
        for game in saves::games(storage).unwrap_or_default() {
            let file = File::Save(game);
            let is_outdated = unwritten
                .iter()
                .any(|it| it.change.replaces() == Some(file));
            if is_outdated || storage.holder(game) == Holder::AnotherCopy {
                continue;
            }
            match self.read::<Save<IgnoredAny>>(storage, file) {
                Some((save, _)) if self.is_left_over(game, &save) => {
                    self.queue(Change::RemoveSave(game))
                }
                Some((save, _)) => labels.push(save.label(game)),
                None => {}
            }
        }
        labels.sort_by_key(|label| Reverse(label.unix_time()));
        labels
    }

    /// The games that have a save, or are about to, whoever plays them.
    pub(super) fn saved_games(&mut self, storage: &dyn Storage) -> BTreeSet<GameId> {
        let mut games = BTreeSet::from_iter(saves::games(storage).unwrap_or_default());
        for pending in self.unwritten() {
            match pending.change {
                Change::Save(game, _) => games.insert(game),
                Change::RemoveSave(game) => games.remove(&game),
                _ => continue,
            };
        }
        games
    }

    pub(super) fn save(&mut self, storage: &dyn Storage, game: GameId) -> Option<FoundSave<G>> {
        let file = File::Save(game);
        match self.unwritten_file(file).as_ref().map(|it| &it.change) {
            Some(Change::Save(_, save)) => Some((save.clone(), None)),
            Some(_) => None,
            None => self
                .read(storage, file)
                .map(|(save, bytes)| (save, Some(bytes))),
        }
    }

    /// Reads a save, which `restore` turns into a round or finds damaged. It is told whether the
    /// save may still rank.
    pub(crate) fn load<R>(
        &mut self,
        storage: &dyn Storage,
        game: GameId,
        restore: impl FnOnce(Save<G::Progress>, Validity) -> Result<R, String>,
    ) -> Option<R> {
        let file = File::Save(game);
        let (save, bytes) = self.save(storage, game)?;
        let has_ticket = match bytes {
            Some(_) => saves::is_ticket_valid::<G>(storage, game, save.ticket),
            None => save.ticket != NO_TICKET,
        };
        let validity = match has_ticket && self.records.fate(game).is_none() {
            true => Validity::Latest,
            false => Validity::Outdated,
        };
        self.keep_claim(game);
        if !save.standing.is_ranked() && self.records.open_games().any(|open| open == game) {
            self.update_records(Update::Forfeit(game));
        }
        match restore(save, validity) {
            Ok(round) => Some(round),
            Err(cause) => {
                let bytes = bytes?;
                self.queue(Change::SetAside(Damage { file, bytes, cause }));
                None
            }
        }
    }

    /// Whether a crash came between counting a finished game and removing its checkpoint.
    fn is_left_over(&self, game: GameId, save: &Save<IgnoredAny>) -> bool {
        let is_finished = matches!(self.records.fate(game), Some(Fate::Won | Fate::NotWon));
        is_finished && save.standing.is_ranked() && save.ticket == NO_TICKET
    }

    pub(crate) fn update_records(&mut self, update: Update<G>) {
        self.records.apply(&update);
        self.queue(Change::Records(update));
    }

    pub(crate) fn queue(&mut self, change: Change<G>) {
        let replaced = change.replaces();
        let is_needed = |earlier: &Change<G>| replaced.is_none() || earlier.replaces() != replaced;
        if let Change::Save(game, _) = change {
            self.keep_claim(game);
        }
        self.pending
            .retain(|it| !it.is_done() && is_needed(&it.change));
        self.pending.push(Pending::new(change));
        self.has_new_writes = true;
    }

    /// The game is in play again, so a claim that was about to end goes on.
    fn keep_claim(&mut self, game: GameId) {
        let is_release = |change: &_| matches!(change, Change::Release(left) if *left == game);
        self.pending.retain(|it| !is_release(&it.change));
        self.has_new_writes = true;
    }

    /// Take this before reading a file: a change that is written meanwhile is then seen twice,
    /// which is harmless, rather than not at all.
    fn unwritten(&mut self) -> Vec<Arc<Pending<G>>> {
        self.pending.retain(|it| !it.is_done());
        self.pending.clone()
    }

    fn unwritten_file(&mut self, file: File) -> Option<Arc<Pending<G>>> {
        self.unwritten()
            .into_iter()
            .find(|it| it.change.replaces() == Some(file))
    }

    /// A file's content and its bytes. A damaged file is due to be set aside.
    fn read<T: DeserializeOwned>(
        &mut self,
        storage: &dyn Storage,
        file: File,
    ) -> Option<(T, Vec<u8>)> {
        match file.read::<G, T>(storage) {
            Ok(Content::Whole(data, bytes)) => return Some((data, bytes)),
            Ok(Content::Missing) => {}
            Ok(Content::Damaged(damage)) => self.queue(Change::SetAside(damage)),
            Err(notice) => self.notices.push(notice),
        }
        None
    }
}
