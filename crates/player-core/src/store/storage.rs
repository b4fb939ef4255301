//! Where a frontend keeps the bytes.

use alloc::collections::BTreeMap;
use core::fmt::Display;

use crate::GameId;
use crate::prelude::*;

/// Named strings of bytes for one game: a folder, say, or a browser's local storage.
///
/// Names look like `records.json` and `saves/ID.json`. Locks and claims are for a storage that
/// several running copies share.
pub trait Storage {
    /// The bytes under `name`, or `None` if there are none.
    ///
    /// # Errors
    /// If there may be bytes, but they cannot be read.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError>;

    /// Replaces the bytes under `name`, wholly or not at all.
    ///
    /// # Errors
    /// If they cannot be written.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError>;

    /// Removes `name`, if it is there.
    ///
    /// # Errors
    /// If it stays.
    fn remove(&mut self, name: &str) -> Result<(), StorageError>;

    /// The names in `folder`, such as `saves`, each without `folder/`.
    ///
    /// # Errors
    /// If there may be names, but they cannot be listed.
    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError>;

    /// Removes all the names in `folder`.
    ///
    /// # Errors
    /// If any stays.
    fn remove_all(&mut self, folder: &str) -> Result<(), StorageError> {
        let names = self.list(folder)?;
        let mut names = names.iter().map(|name| format!("{folder}/{name}"));
        names.try_for_each(|name| self.remove(&name))
    }

    /// Where a player would look for `name`, for a notice. The empty name is the whole storage.
    fn locate(&self, name: &str) -> String;

    /// Waits until no other copy is writing, and keeps them out until [`Self::unlock`].
    ///
    /// # Errors
    /// If another copy takes too long, or the storage cannot be written at all.
    fn lock(&mut self) -> Result<(), StorageError> {
        Ok(())
    }

    /// Lets other copies write again.
    fn unlock(&mut self) {}

    /// Says that this running copy plays `game`, unless another does. A claim must end by itself
    /// when its copy dies. Returns who holds the game now.
    fn claim(&mut self, _game: GameId) -> Holder {
        Holder::ThisCopy
    }

    /// Ends this copy's claim on `game`, if it has one.
    fn release(&mut self, _game: GameId) {}

    /// Who plays `game` just now.
    fn holder(&self, _game: GameId) -> Holder {
        Holder::Nobody
    }
}

/// Which running copy plays a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Holder {
    /// None does.
    Nobody,
    /// The one that asks.
    ThisCopy,
    /// Another terminal, or another tab.
    AnotherCopy,
}

/// Why a [`Storage`] failed, in words that can follow a colon.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StorageError(String);

impl StorageError {
    /// An error that reads as `cause` does.
    pub fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }
}

/// A [`Storage`] that lasts as long as the value does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemoryStorage(BTreeMap<String, Vec<u8>>);

impl Storage for MemoryStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(self.0.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.0.insert(name.to_owned(), bytes.to_owned());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        self.0.remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        let within = |name: &String| Some(name.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
        Ok(self.0.keys().filter_map(within).collect())
    }

    fn locate(&self, name: &str) -> String {
        format!("memory/{name}")
    }
}
