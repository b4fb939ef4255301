//! One game's folder: whole files, replaced atomically under a lock.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::{Holder, MAX_FILE_BYTES, Storage, StorageError};
use crate::GameId;
use crate::prelude::*;

/// How long to wait for another copy's lock. A stopped process may hold it for ever.
const PATIENCE: Duration = Duration::from_secs(2);

/// A [`Storage`] on the disk, which several running copies can share. Clones count as one copy.
#[derive(Clone, Debug)]
pub struct Folder {
    root: PathBuf,
    /// The name that a file has until it is whole.
    draft: String,
    lock: Option<Arc<File>>,
    /// For each game in play, a locked file, which the system lets go of if the process dies.
    claims: Arc<Mutex<HashMap<GameId, File>>>,
}

impl Folder {
    /// A folder for one game. It is made at the first write.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self {
            root: root.into(),
            // One name is enough under the lock, and crashes cannot pile drafts up.
            draft: "draft".to_owned(),
            lock: None,
            claims: Arc::default(),
        }
    }

    /// Where the file of this name is, or would be.
    #[must_use]
    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    fn lock_by(&mut self, try_lock: fn(&File) -> Result<(), TryLockError>) -> io::Result<()> {
        let (file, asked) = (open_to_lock(&self.path("lock"))?, Instant::now());
        while let Err(refusal) = try_lock(&file) {
            match refusal {
                TryLockError::WouldBlock if asked.elapsed() > PATIENCE => {
                    return Err(io::Error::other("another copy keeps it locked"));
                }
                TryLockError::WouldBlock => thread::sleep(Duration::from_millis(5)),
                // This file system has no locks. Saving without one is better than not saving, but
                // two copies must then not share a draft.
                TryLockError::Error(_) => {
                    self.draft = format!("draft-{}", std::process::id());
                    break;
                }
            }
        }
        self.lock = Some(Arc::new(file));
        Ok(())
    }

    /// A crash or a power cut at any point leaves the old content or the new.
    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let (path, draft) = (self.path(name), self.path(&self.draft));
        make_parent(&path)?;
        let write = || {
            let mut file = File::create(&draft)?;
            file.write_all(bytes)?;
            file.sync_all()?;
            drop(file);
            fs::rename(&draft, &path)
        };
        write().inspect_err(|_| drop(fs::remove_file(&draft)))?;
        sync_parent(&path);
        Ok(())
    }

    fn claims(&self) -> MutexGuard<'_, HashMap<GameId, File>> {
        self.claims.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn claim_path(&self, game: GameId) -> PathBuf {
        self.path(&format!("playing/{game}"))
    }
}

/// Reads to the end, but refuses a huge or endless source before it fills memory.
///
/// # Errors
/// If reading fails, or there are more than [`MAX_FILE_BYTES`].
pub fn read_whole(source: impl Read) -> io::Result<Vec<u8>> {
    read_at_most(source, MAX_FILE_BYTES)
}

/// As [`read_whole`], with another limit in bytes.
///
/// # Errors
/// If reading fails, or there are more.
pub fn read_at_most(source: impl Read, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(most as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > most {
        let cause = format!("the file is larger than {} MiB", most >> 20);
        return Err(io::Error::new(ErrorKind::FileTooLarge, cause));
    }
    Ok(bytes)
}

fn open_to_lock(path: &Path) -> io::Result<File> {
    make_parent(path)?;
    File::options()
        .create(true)
        .write(true)
        .truncate(false)
        .open(path)
}

fn make_parent(path: &Path) -> io::Result<()> {
    if let Some(parent) = path.parent().filter(|parent| !parent.is_dir()) {
        fs::create_dir_all(parent)?;
        sync_parent(parent);
    }
    Ok(())
}

/// Makes a new, renamed or removed entry outlast a power cut, where the system can sync a folder.
fn sync_parent(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
}

/// Turns the error for a file that is not there into `None`.
fn if_present<T>(result: io::Result<T>) -> Result<Option<T>, StorageError> {
    match result {
        Ok(found) => Ok(Some(found)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(StorageError::new(error)),
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        if_present(File::open(self.path(name)).and_then(read_whole))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.replace(name, bytes).map_err(StorageError::new)
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        let path = self.path(name);
        if_present(fs::remove_file(&path).map(|()| sync_parent(&path))).map(drop)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        let entries = if_present(fs::read_dir(self.path(folder)))?;
        let name = |entry: fs::DirEntry| entry.file_name().into_string().ok();
        Ok(entries
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(name)
            .collect())
    }

    fn remove_all(&mut self, folder: &str) -> Result<(), StorageError> {
        let path = self.path(folder);
        if_present(fs::remove_dir_all(&path).map(|()| sync_parent(&path))).map(drop)
    }

    fn locate(&self, name: &str) -> String {
        let path = self.path(name);
        // Without the separator that joining an empty name leaves.
        path.components().as_path().display().to_string()
    }

    fn lock(&mut self) -> Result<(), StorageError> {
        self.lock_by(File::try_lock).map_err(StorageError::new)
    }

    fn unlock(&mut self) {
        self.lock = None;
    }

    fn claim(&mut self, game: GameId) -> Holder {
        if self.claims().contains_key(&game) {
            return Holder::ThisCopy;
        }
        // A folder that cannot be written holds no claims, and its saves can still be played.
        if let Ok(file) = open_to_lock(&self.claim_path(game)) {
            if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                return self.holder(game);
            }
            self.claims().insert(game, file);
        }
        Holder::ThisCopy
    }

    fn release(&mut self, game: GameId) {
        let held = self.claims().remove(&game);
        if held.is_some() {
            let _ = fs::remove_file(self.claim_path(game));
        }
    }

    fn holder(&self, game: GameId) -> Holder {
        if self.claims().contains_key(&game) {
            return Holder::ThisCopy;
        }
        match File::open(self.claim_path(game)).map(|file| file.try_lock_shared()) {
            Ok(Err(TryLockError::WouldBlock)) => Holder::AnotherCopy,
            _ => Holder::Nobody,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_system_without_locks_is_still_written() {
        let home = tempfile::tempdir().unwrap();
        let mut folder = Folder::new(home.path());
        let unsupported = |_: &File| Err(TryLockError::Error(ErrorKind::Unsupported.into()));
        folder.lock_by(unsupported).unwrap();
        // Another copy's draft is left alone.
        fs::create_dir(home.path().join("draft")).unwrap();
        folder.write("saves/one.json", b"whole").unwrap();
        assert_eq!(folder.read("saves/one.json"), Ok(Some(b"whole".to_vec())));
    }
}
