//! The store's files as values, and each trouble with them as a notice for the player.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::envelope::{self, Cause, FileError, Format};
use super::{Schema, Storage, StorageError};
use crate::GameId;
use crate::prelude::*;

/// Which replay the store keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayId {
    /// That of the game finished last.
    Last,
    /// That of a game in a table.
    Record(GameId),
    /// That of a game in the history, by [its name there](super::PastGame::game).
    Past(GameId),
}

impl ReplayId {
    /// The replay's name in a [`Storage`].
    #[must_use]
    pub fn name(self) -> String {
        File::Replay(self).name()
    }
}

/// All of the history is under this name in a storage.
pub const HISTORY: &str = "history";

/// A sentence that tells the player what went wrong.
pub type Notice = String;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum File {
    Settings,
    Records,
    Tickets,
    Save(GameId),
    Replay(ReplayId),
    /// A part of the history's index.
    Index(u8),
    /// Says that the replays from before the history are in it.
    Joined,
}

/// A file that was read, but makes no sense.
#[derive(Debug)]
pub struct Damage {
    pub file: File,
    pub bytes: Vec<u8>,
    pub cause: String,
}

pub enum Content<T> {
    Missing,
    /// With the bytes that it came from.
    Whole(T, Vec<u8>),
    Damaged(Damage),
}

impl File {
    pub fn name(self) -> String {
        match self {
            Self::Settings => "settings.json".to_owned(),
            Self::Records => "records.json".to_owned(),
            Self::Tickets => "tickets.json".to_owned(),
            Self::Save(game) => format!("saves/{game}.json"),
            Self::Replay(ReplayId::Last) => "replays/last.json".to_owned(),
            Self::Replay(ReplayId::Record(game)) => format!("replays/{game}.json"),
            Self::Replay(ReplayId::Past(game)) => format!("{HISTORY}/games/{game}.json"),
            Self::Index(part) => format!("{HISTORY}/index/{part:02x}.json"),
            Self::Joined => "joined.json".to_owned(),
        }
    }

    fn format(self) -> Format {
        match self {
            Self::Settings => Format::Settings,
            Self::Records => Format::Records,
            Self::Tickets => Format::Tickets,
            Self::Save(_) => Format::Save,
            Self::Replay(_) => Format::Replay,
            Self::Index(_) => Format::History,
            Self::Joined => Format::Joined,
        }
    }

    /// Fails for a file that must not be written over: an unreadable one, or a newer version's.
    pub fn read<G: Schema, T: DeserializeOwned>(
        self,
        storage: &dyn Storage,
    ) -> Result<Content<T>, Notice> {
        let name = self.name();
        let cause = match storage.read(&name) {
            Ok(None) => return Ok(Content::Missing),
            Ok(Some(bytes)) => match envelope::decode(G::PROGRAM, self.format(), &bytes) {
                Ok(data) => return Ok(Content::Whole(data, bytes)),
                Err(newer @ FileError(Cause::Newer { .. })) => newer.to_string(),
                Err(error) => {
                    let cause = error.to_string();
                    return Ok(Content::Damaged(Damage {
                        file: self,
                        bytes,
                        cause,
                    }));
                }
            },
            Err(error) => error.to_string(),
        };
        let place = storage.locate(&name);
        Err(format!(
            "Cannot read or save {place}, and left it untouched: {cause}."
        ))
    }
}

/// A storage while this copy alone may change it.
pub struct Editor<'a> {
    pub storage: &'a mut dyn Storage,
    pub notices: Vec<Notice>,
}

impl Editor<'_> {
    pub fn cannot_save(&self, error: &StorageError) -> Notice {
        format!("Cannot save in {}: {error}.", self.storage.locate(""))
    }

    /// Reads a file that is about to be replaced. A damaged one is set aside, and counts as missing.
    pub fn read<G: Schema, T: DeserializeOwned>(
        &mut self,
        file: File,
    ) -> Result<Option<T>, Notice> {
        match file.read::<G, T>(self.storage)? {
            Content::Missing => Ok(None),
            Content::Whole(data, _) => Ok(Some(data)),
            Content::Damaged(damage) => self.set_aside(&damage).map(|()| None),
        }
    }

    pub fn write<G: Schema>(&mut self, file: File, data: &impl Serialize) -> Result<(), Notice> {
        let name = file.name();
        let bytes = envelope::encode(G::PROGRAM, file.format(), data)
            .map_err(|error| format!("Cannot save {}: {error}.", self.storage.locate(&name)))?;
        let written = self.storage.write(&name, &bytes);
        written.map_err(|error| self.cannot_save(&error))
    }

    pub fn remove(&mut self, file: File) -> Result<(), Notice> {
        let removed = self.storage.remove(&file.name());
        removed.map_err(|error| self.cannot_save(&error))
    }

    /// Moves a damaged file to a name of its own, unless another copy has replaced it meanwhile.
    pub fn set_aside(&mut self, Damage { file, bytes, cause }: &Damage) -> Result<(), Notice> {
        let (name, storage) = (file.name(), &mut *self.storage);
        let mut relocate = || {
            if storage.read(&name)?.as_ref() != Some(bytes) {
                return Ok(None);
            }
            let mut number = 1;
            while storage.read(&format!("{name}.damaged-{number}"))?.is_some() {
                number += 1;
            }
            let aside = format!("{name}.damaged-{number}");
            storage.write(&aside, bytes)?;
            storage.remove(&name).map(|()| Some(storage.locate(&aside)))
        };
        match relocate() {
            Ok(None) => {}
            Ok(Some(place)) => self
                .notices
                .push(format!("A damaged file was moved to {place}: {cause}.")),
            Err(error) => {
                let why = self.cannot_save(&error);
                return Err(format!(
                    "{name} is damaged, and cannot be moved aside: {cause}. {why}"
                ));
            }
        }
        Ok(())
    }
}
