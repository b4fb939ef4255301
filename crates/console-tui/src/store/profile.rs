//! Everything that one game keeps, behind the few calls that its frontends need.

use std::path::PathBuf;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::folder::{Folder, Lock, Unusable};
use super::saves::{self, Claim};
use super::{Entry, Format, GameId, Name, Placing, Records, Save, SaveLabel, Schema, Standing};
use crate::ui::Theme;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Settings<C> {
    pub theme: Theme,
    /// The name offered for the next record.
    pub name: Name,
    pub choices: C,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
    /// Given up for another game, which counts as a loss.
    Abandoned,
    /// Given up before it began. Only its save, if it has one, is affected.
    Unplayed,
    /// Left to be resumed. Its score so far is entered, but it is not yet counted.
    Suspended,
}

/// A game's result.
pub struct Report<G: Schema> {
    pub game: GameId,
    pub standing: Standing,
    pub category: G::Category,
    pub ending: Ending,
    /// `None` where the game earned nothing that a table lists.
    pub score: Option<G::Score>,
    pub recording: G::Recording,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayId {
    Last,
    Record(GameId),
}

impl ReplayId {
    fn file_name(self) -> String {
        match self {
            Self::Last => "replays/last.json".to_owned(),
            Self::Record(game) => format!("replays/{game}.json"),
        }
    }
}

pub struct Profile<G: Schema> {
    folder: Folder,
    settings: Document<Settings<G::Choices>>,
    are_settings_due: bool,
    records: Document<Records<G>>,
    /// The save of the game being played.
    claim: Option<Claim>,
    /// Saves that could not be written. They can be resumed until the program ends.
    unwritten: Vec<Save<G>>,
}

impl<G: Schema> Profile<G> {
    pub fn of_user() -> Self {
        Self::open(Folder::of_user(G::PROGRAM))
    }

    pub fn open(mut folder: Folder) -> Self {
        let settings = Document::open(&mut folder, Format::Settings, "settings.json");
        let records = Document::open(&mut folder, Format::Records, "records.json");
        Self {
            folder,
            settings,
            are_settings_due: false,
            records,
            claim: None,
            unwritten: Vec::new(),
        }
    }

    /// What went wrong since the last call.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.folder.take_notices()
    }

    pub fn all_notices(&self) -> &[String] {
        self.folder.all_notices()
    }

    pub fn settings(&self) -> &Settings<G::Choices> {
        self.settings.content()
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings<G::Choices>) + 'static) {
        self.change_settings_in_memory(change);
        self.write_settings();
    }

    /// For when the disk must not hold a game up. [`Self::write_settings`] catches up.
    pub fn change_settings_in_memory(
        &mut self,
        change: impl Fn(&mut Settings<G::Choices>) + 'static,
    ) {
        self.settings.change(change);
        self.are_settings_due = true;
    }

    pub fn write_settings(&mut self) {
        if std::mem::take(&mut self.are_settings_due) {
            let _ = self.settings.update(&mut self.folder, |_| ());
        }
    }

    pub fn records(&self) -> &Records<G> {
        self.records.content()
    }

    /// Takes in what other running copies have recorded.
    pub fn reload_records(&mut self) {
        self.records.reload(&mut self.folder);
    }

    /// Keeps a result at once, under the last name used, so that no way out can lose it.
    pub fn report(&mut self, report: &Report<G>) -> Placing {
        let mut placing = Placing::default();
        if report.standing.is_ranked() && report.ending != Ending::Unplayed {
            placing = self.rank(report);
        }
        let is_final = report.ending != Ending::Suspended;
        if self
            .claim
            .take_if(|claim| is_final && claim.game == report.game)
            .is_some()
        {
            saves::remove(&mut self.folder, report.game);
        }
        if !matches!(report.ending, Ending::Won | Ending::Lost) {
            return placing;
        }
        if let Ok(lock) = self.folder.lock() {
            let last = self.keep_replay(&lock, ReplayId::Last, &report.recording);
            placing.replay = placing.replay.or(last);
        }
        placing
    }

    fn rank(&mut self, report: &Report<G>) -> Placing {
        let entry = report.score.clone().map(|score| Entry {
            game: report.game,
            name: self.settings().name.clone(),
            date: jiff::ZonedDateTime::now().date(),
            score,
        });
        let (category, ending) = (report.category.clone(), report.ending);
        let ((place, dropped), lock) = self.records.update(&mut self.folder, move |records| {
            let table = records.table_to_update(&category);
            match ending {
                Ending::Won => table.tally.count_win(),
                Ending::Lost | Ending::Abandoned => table.tally.count_loss(),
                Ending::Unplayed | Ending::Suspended => {}
            }
            entry
                .clone()
                .map(|entry| table.enter(entry))
                .unwrap_or_default()
        });
        let mut replay = None;
        if let Ok(lock) = lock {
            if place.is_some() {
                replay = self.keep_replay(&lock, ReplayId::Record(report.game), &report.recording);
            }
            for game in dropped {
                self.folder
                    .remove(&lock, &ReplayId::Record(game).file_name());
            }
        }
        Placing { place, replay }
    }

    fn keep_replay(
        &mut self,
        lock: &Lock,
        id: ReplayId,
        recording: &G::Recording,
    ) -> Option<PathBuf> {
        let name = id.file_name();
        // Reading first spares a file that is damaged, or from a newer version.
        self.folder
            .read_locked::<IgnoredAny>(lock, Format::Replay, &name)
            .ok()?;
        self.folder
            .write(lock, Format::Replay, &name, recording)
            .ok()?;
        self.folder.path(&name)
    }

    pub fn name_record(&mut self, game: GameId, name: Name) {
        let last_used = name.clone();
        self.change_settings(move |settings| settings.name = last_used.clone());
        let _ = self.records.update(&mut self.folder, move |records| {
            let entries = records
                .tables
                .iter_mut()
                .flat_map(|table| &mut table.entries);
            for entry in entries.filter(|entry| entry.game == game) {
                entry.name = name.clone();
            }
        });
    }

    pub fn replay(&mut self, id: ReplayId) -> Option<G::Recording> {
        self.folder.read(Format::Replay, &id.file_name()).ok()?
    }

    /// The replay's file, if there is one.
    pub fn replay_path(&self, id: ReplayId) -> Option<PathBuf> {
        self.folder
            .path(&id.file_name())
            .filter(|path| path.is_file())
    }

    pub fn saves(&mut self) -> Vec<SaveLabel> {
        let mut labels = saves::list(&mut self.folder);
        for save in &self.unwritten {
            labels.retain(|label| label.game != save.game);
            labels.insert(0, save.label());
        }
        labels
    }

    pub fn save(&mut self, save: Save<G>) -> Result<(), Unusable> {
        self.claim = None;
        saves::write(&mut self.folder, &save).inspect_err(|_| self.unwritten.push(save))
    }

    /// Opens a save for play. `None` if it is damaged or gone, or another copy was first.
    pub fn resume<P>(
        &mut self,
        game: GameId,
        open: impl FnOnce(Save<G>) -> anyhow::Result<P>,
    ) -> Option<P> {
        if let Some(index) = self.unwritten.iter().position(|save| save.game == game) {
            return open(self.unwritten.remove(index)).ok();
        }
        let (save, claim) = saves::claim(&mut self.folder, game)?;
        match open(save) {
            Ok(resumed) => {
                self.claim = Some(claim);
                Some(resumed)
            }
            Err(cause) => {
                drop(claim);
                saves::reject(&mut self.folder, game, &cause);
                None
            }
        }
    }

    pub fn discard(&mut self, game: GameId) {
        self.unwritten.retain(|save| save.game != game);
        saves::remove(&mut self.folder, game);
    }
}
