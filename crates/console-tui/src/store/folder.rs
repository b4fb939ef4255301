//! One game's folder: whole files, replaced atomically under a lock.
//!
//! Nothing here fails loudly. A trouble becomes a notice for the player, and the game goes on.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::envelope::{self, DecodeError, Format};
use crate::files;

/// Overrides the platform's folder.
const HOME_VARIABLE: &str = "CONSOLE_TUI_HOME";
/// A stopped process may hold the lock for ever.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);

/// A file could not be read or written, and a notice says why.
#[derive(Debug)]
pub struct Unusable;

/// The right to change the folder, until dropped.
pub struct Lock {
    _file: File,
}

pub struct Folder {
    program: &'static str,
    root: Option<PathBuf>,
    notices: Vec<String>,
    notices_taken: usize,
}

impl Folder {
    /// The program's folder in the platform's usual place. It is made at the first write.
    pub fn of_user(program: &'static str) -> Self {
        let chosen = std::env::var_os(HOME_VARIABLE).filter(|path| !path.is_empty());
        let usual = || {
            let data = etcetera::base_strategy::choose_native_strategy()
                .ok()?
                .data_dir();
            data.is_absolute()
                .then(|| data.join(env!("CARGO_PKG_NAME")))
        };
        Self::new(program, chosen.map(PathBuf::from).or_else(usual).as_deref())
    }

    pub fn new(program: &'static str, home: Option<&Path>) -> Self {
        let root = home.map(|home| home.join(program));
        Self {
            program,
            root,
            notices: Vec::new(),
            notices_taken: 0,
        }
    }

    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.root.as_ref().map(|root| root.join(name))
    }

    /// Queues a notice, unless the same was given before.
    pub fn tell(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// The notices since the last call.
    pub fn take_notices(&mut self) -> Vec<String> {
        let first_new = std::mem::replace(&mut self.notices_taken, self.notices.len());
        self.notices[first_new..].to_vec()
    }

    pub fn all_notices(&self) -> &[String] {
        &self.notices
    }

    /// Runs `write` on the folder's path, and reports its failure.
    fn try_writing<T>(
        &mut self,
        write: impl FnOnce(&Path) -> io::Result<T>,
    ) -> Result<T, Unusable> {
        let result = match &self.root {
            Some(root) => {
                write(root).map_err(|error| format!("Cannot save in {}: {error}.", root.display()))
            }
            None => Err(format!(
                "Cannot save: there is no home folder. Set {HOME_VARIABLE}."
            )),
        };
        result.map_err(|notice| {
            self.tell(notice);
            Unusable
        })
    }

    pub fn lock(&mut self) -> Result<Lock, Unusable> {
        self.try_writing(|root| {
            fs::create_dir_all(root)?;
            let file = File::options()
                .create(true)
                .write(true)
                .truncate(false)
                .open(root.join("lock"))?;
            let asked = Instant::now();
            loop {
                match file.try_lock() {
                    Ok(()) => return Ok(Lock { _file: file }),
                    Err(TryLockError::Error(error)) => return Err(error),
                    Err(TryLockError::WouldBlock) if asked.elapsed() > LOCK_PATIENCE => {
                        return Err(io::Error::other("another copy keeps it locked"));
                    }
                    Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
                }
            }
        })
    }

    /// Reads a file. One that is damaged is moved aside, and then counts as missing.
    pub fn read<T: DeserializeOwned>(
        &mut self,
        format: Format,
        name: &str,
    ) -> Result<Option<T>, Unusable> {
        match self.parse(format, name)? {
            Some(Err(cause)) => {
                let notice = format!("{name} is damaged, and cannot be moved aside: {cause}.");
                let lock = self.lock().inspect_err(|_| self.tell(notice))?;
                // Another copy may have replaced it meanwhile.
                self.read_locked(&lock, format, name)
            }
            whole => Ok(whole.and_then(Result::ok)),
        }
    }

    /// [`Self::read`] for the holder of the lock.
    pub fn read_locked<T: DeserializeOwned>(
        &mut self,
        lock: &Lock,
        format: Format,
        name: &str,
    ) -> Result<Option<T>, Unusable> {
        match self.parse(format, name)? {
            Some(Err(cause)) => self.move_aside(lock, name, &cause).map(|()| None),
            whole => Ok(whole.and_then(Result::ok)),
        }
    }

    /// `None` for a missing file, and an inner error for a damaged one.
    fn parse<T: DeserializeOwned>(
        &mut self,
        format: Format,
        name: &str,
    ) -> Result<Option<Result<T, DecodeError>>, Unusable> {
        let Some(path) = self.path(name) else {
            return Ok(None);
        };
        let cause = match files::read_bytes(&path) {
            Ok(bytes) => match envelope::decode(self.program, format, &bytes) {
                Err(newer @ DecodeError::Newer(_)) => newer.to_string(),
                decoded => return Ok(Some(decoded)),
            },
            Err(error) => match error.kind() {
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => return Ok(None),
                _ => error.to_string(),
            },
        };
        self.tell(format!(
            "Cannot read or save {}, and left it untouched: {cause}.",
            path.display()
        ));
        Err(Unusable)
    }

    pub fn move_aside(
        &mut self,
        _: &Lock,
        name: &str,
        cause: &dyn std::fmt::Display,
    ) -> Result<(), Unusable> {
        let aside = self.try_writing(|root| {
            let mut places =
                (1..u32::MAX).map(|number| root.join(format!("{name}.damaged-{number}")));
            let aside = places.find(|place| fs::symlink_metadata(place).is_err());
            let aside = aside.ok_or(io::ErrorKind::AlreadyExists)?;
            fs::rename(root.join(name), &aside).map(|()| aside)
        })?;
        self.tell(format!(
            "A damaged file was moved to {}: {cause}.",
            aside.display()
        ));
        Ok(())
    }

    /// Replaces a file. A crash at any point leaves the old content or the new.
    pub fn write(
        &mut self,
        _: &Lock,
        format: Format,
        name: &str,
        data: &impl Serialize,
    ) -> Result<(), Unusable> {
        let program = self.program;
        self.try_writing(|root| {
            let bytes = envelope::encode(program, format, data)?;
            let path = root.join(name);
            fs::create_dir_all(path.parent().unwrap_or(root))?;
            // One name is enough under the lock, and crashes cannot pile drafts up.
            let draft = root.join("draft");
            let replace = || {
                let mut file = File::create(&draft)?;
                file.write_all(&bytes)?;
                file.sync_all()?;
                drop(file);
                fs::rename(&draft, &path)
            };
            replace().inspect_err(|_| drop(fs::remove_file(&draft)))
        })
    }

    pub fn remove(&mut self, _: &Lock, name: &str) {
        let _ = self.try_writing(|root| match fs::remove_file(root.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        });
    }

    /// The names, less `.json`, of the JSON files in a subfolder.
    pub fn list(&self, subfolder: &str) -> Vec<String> {
        let entries = self
            .path(subfolder)
            .and_then(|path| fs::read_dir(path).ok());
        let stem = |entry: fs::DirEntry| {
            Some(
                entry
                    .file_name()
                    .to_str()?
                    .strip_suffix(".json")?
                    .to_owned(),
            )
        };
        entries
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(stem)
            .collect()
    }
}
