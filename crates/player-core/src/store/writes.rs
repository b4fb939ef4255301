//! Bringing a storage up to date with a profile, in an order that a crash cannot spoil.

use alloc::sync::Arc;
use core::sync::atomic::{AtomicBool, Ordering};

use serde::de::IgnoredAny;

use super::files::{Damage, Editor, File, Notice};
use super::history;
use super::records::Update;
use super::saves::{self, Save};
use super::settings::Fields;
use super::{Records, ReplayId, Schema, Storage};
use crate::GameId;
use crate::prelude::*;

#[derive(Debug)]
pub enum Change<G: Schema> {
    SetAside(Damage),
    /// The fields that changed, over all the fields for a file that has yet to be made.
    Settings {
        changed: Fields,
        all: Fields,
    },
    History(history::Update<G>),
    LastReplay(G::Recording),
    /// Written only if the score earns a place.
    RecordReplay(GameId, G::Category, G::Score, G::Recording),
    Save(GameId, Save<G::Progress>),
    /// The game is no longer on the screen, so other copies may take its save.
    Release(GameId),
    Records(Update<G>),
    RemoveSave(GameId),
}

impl<G: Schema> Change<G> {
    /// The file that this change replaces whole, which makes any earlier change to it needless.
    pub fn replaces(&self) -> Option<File> {
        match *self {
            Self::LastReplay(_) => Some(File::Replay(ReplayId::Last)),
            Self::RecordReplay(game, ..) => Some(File::Replay(ReplayId::Record(game))),
            Self::Save(game, ..) | Self::RemoveSave(game) => Some(File::Save(game)),
            _ => None,
        }
    }

    /// What a player would call the thing that is lost if this change is never made.
    fn stake(&self) -> Option<&'static str> {
        match self {
            Self::SetAside(_) | Self::RemoveSave(_) | Self::Release(_) => None,
            Self::Settings { .. } => Some("your settings"),
            Self::History(_) => Some("your history"),
            Self::LastReplay(_) | Self::RecordReplay(..) => Some("replays"),
            Self::Save(..) => Some("the game in progress"),
            Self::Records(_) => Some("your latest results"),
        }
    }
}

/// A change, shared between the profile that made it and whoever writes it.
#[derive(Debug)]
pub struct Pending<G: Schema> {
    pub change: Change<G>,
    is_done: AtomicBool,
}

impl<G: Schema> Pending<G> {
    pub fn new(change: Change<G>) -> Arc<Self> {
        let is_done = AtomicBool::new(false);
        Arc::new(Self { change, is_done })
    }

    pub fn is_done(&self) -> bool {
        self.is_done.load(Ordering::Acquire)
    }
}

/// All that a [`Profile`](super::Profile) has changed and no storage has yet.
///
/// It can be sent to another thread. A newer value from the same profile includes whatever is still
/// to do of this one, and so replaces it.
#[derive(Clone, Debug)]
pub struct Writes<G: Schema>(pub(super) Vec<Arc<Pending<G>>>);

impl<G: Schema> Writes<G> {
    /// Whether nothing is left to write.
    #[must_use]
    pub fn is_done(&self) -> bool {
        self.waiting().next().is_none()
    }

    /// What would be lost if the program ended now, as a sentence.
    #[must_use]
    pub fn loss(&self) -> Option<String> {
        let mut stakes = Vec::from_iter(self.waiting().filter_map(|it| it.change.stake()));
        stakes.sort_unstable();
        stakes.dedup();
        (!stakes.is_empty()).then(|| format!("Could not be saved: {}.", stakes.join(", ")))
    }

    /// Writes what it can, and returns notices for the player. Run it again to retry the rest.
    ///
    /// A game's history and a record's replay are written before its result, and that before its
    /// save is removed. So after a crash at any point, each record has its replay and each game is either
    /// counted or can be resumed.
    pub fn run(&self, storage: &mut dyn Storage) -> Vec<String> {
        let editor = &mut Editor {
            storage,
            notices: Vec::new(),
        };
        if self.is_done() {
            return Vec::new();
        }
        if let Err(error) = editor.storage.lock() {
            return [editor.cannot_save(&error)].into();
        }
        self.each(editor, |editor, change| match change {
            Change::SetAside(damage) => Some(editor.set_aside(damage)),
            _ => None,
        });
        self.together(
            editor,
            |it| matches!(it, Change::Settings { .. }),
            write_settings,
        );
        // These go in their order, since a later one may undo an earlier.
        for pending in self.waiting() {
            if let Change::History(update) = &pending.change {
                let result = update.write(editor);
                settle(editor, &[pending], result);
                if !pending.is_done() {
                    break;
                }
            }
        }
        self.each(editor, |editor, change| match change {
            Change::Save(game, save) => {
                editor.storage.claim(*game);
                Some(saves::write::<G>(editor, *game, save))
            }
            Change::LastReplay(recording) => {
                Some(write_replay::<G>(editor, ReplayId::Last, recording))
            }
            Change::RecordReplay(game, category, score, recording) => {
                Some(read_records::<G>(editor).and_then(|records| {
                    if !self.would_list(records, category, *game, score) {
                        return Ok(());
                    }
                    write_replay::<G>(editor, ReplayId::Record(*game), recording)
                }))
            }
            _ => None,
        });
        self.together(editor, |it| matches!(it, Change::Records(_)), write_records);
        self.each(editor, |editor, change| match *change {
            Change::Release(game)
                if !self.is_waiting(|it| it.replaces() == Some(File::Save(game))) =>
            {
                editor.storage.release(game);
                Some(Ok(()))
            }
            Change::RemoveSave(game) if self.is_result_overdue(editor, game) => {
                // The game has gone on since that save, so it must not rank again.
                let _ = saves::set_ticket::<G>(editor, game, saves::NO_TICKET);
                None
            }
            Change::RemoveSave(game) => Some(saves::remove::<G>(editor, game)),
            _ => None,
        });
        editor.storage.unlock();
        core::mem::take(&mut editor.notices)
    }

    fn waiting(&self) -> impl Iterator<Item = &Pending<G>> {
        self.0.iter().map(Arc::as_ref).filter(|it| !it.is_done())
    }

    fn is_waiting(&self, is_it: impl Fn(&Change<G>) -> bool) -> bool {
        self.waiting().any(|pending| is_it(&pending.change))
    }

    /// Whether the game's result failed to be written, and a retry may yet write it.
    fn is_result_overdue(&self, editor: &mut Editor, game: GameId) -> bool {
        self.is_waiting(
            |it| matches!(it, Change::Records(Update::Result { game: own, .. }) if *own == game),
        ) && read_records::<G>(editor).is_ok()
    }

    /// Whether a score earns a place in the records as they are about to be.
    fn would_list(
        &self,
        mut records: Records<G>,
        category: &G::Category,
        game: GameId,
        score: &G::Score,
    ) -> bool {
        for pending in self.waiting() {
            if let Change::Records(update) = &pending.change {
                records.apply(update);
            }
        }
        records.would_list(category, game, score)
    }

    /// Tries, one by one, the changes that `write` has an answer for.
    fn each(
        &self,
        editor: &mut Editor,
        write: impl Fn(&mut Editor, &Change<G>) -> Option<Result<(), Notice>>,
    ) {
        for pending in self.waiting() {
            if let Some(result) = write(editor, &pending.change) {
                settle(editor, &[pending], result);
            }
        }
    }

    /// Tries in one go the changes that edit the same file.
    fn together(
        &self,
        editor: &mut Editor,
        belongs: fn(&Change<G>) -> bool,
        write: fn(&mut Editor, &[&Pending<G>]) -> Result<(), Notice>,
    ) {
        let group = Vec::from_iter(self.waiting().filter(|it| belongs(&it.change)));
        if !group.is_empty() {
            let result = write(editor, &group);
            settle(editor, &group, result);
        }
    }
}

fn settle<G: Schema>(editor: &mut Editor, group: &[&Pending<G>], result: Result<(), Notice>) {
    match result {
        Ok(()) => group
            .iter()
            .for_each(|it| it.is_done.store(true, Ordering::Release)),
        Err(notice) => editor.notices.push(notice),
    }
}

/// Only changed fields are written over the file's, so another running copy's changes stay.
fn write_settings<G: Schema>(editor: &mut Editor, group: &[&Pending<G>]) -> Result<(), Notice> {
    let mut file: Option<Fields> = editor.read::<G, _>(File::Settings)?;
    for pending in group {
        if let Change::Settings { changed, all } = &pending.change {
            file.get_or_insert_with(|| all.clone())
                .extend(changed.clone());
        }
    }
    editor.write::<G>(File::Settings, &file)
}

fn write_replay<G: Schema>(
    editor: &mut Editor,
    id: ReplayId,
    recording: &G::Recording,
) -> Result<(), Notice> {
    // Reading first spares a file that is damaged, or from a newer version.
    editor.read::<G, IgnoredAny>(File::Replay(id))?;
    editor.write::<G>(File::Replay(id), recording)
}

fn read_records<G: Schema>(editor: &mut Editor) -> Result<Records<G>, Notice> {
    let records: Option<Records<G>> = editor.read::<G, _>(File::Records)?;
    Ok(records.unwrap_or_default().migrated())
}

fn write_records<G: Schema>(editor: &mut Editor, group: &[&Pending<G>]) -> Result<(), Notice> {
    let mut records = read_records::<G>(editor)?;
    let mut with_replays = Vec::from_iter(records.listed_games());
    let mut reported = Vec::new();
    for pending in group {
        if let Change::Records(update) = &pending.change {
            records.apply(update);
            if let Update::Result { game, entry, .. } = update {
                reported.push(*game);
                with_replays.extend(entry.as_ref().map(|_| *game));
            } else if let Update::Merge(other) = update {
                with_replays.extend(other.listed_games());
            }
        }
    }
    saves::forfeit_vanished(&mut records, editor.storage, &reported);
    editor.write::<G>(File::Records, &records)?;
    for game in with_replays
        .into_iter()
        .filter(|&game| records.place(game).is_none())
    {
        // A replay that stays behind only takes room.
        let _ = editor.remove(File::Replay(ReplayId::Record(game)));
    }
    Ok(())
}
