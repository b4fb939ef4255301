//! One file with all that a player keeps of both games.

use serde::{Deserialize, Serialize};

use crate::Session;
use crate::mines::Mines;
use crate::prelude::*;
use crate::snake::Snake;
use crate::store::{self, Amounts, Contents, FileError, Storage, Stored};

/// The settings, records, saves, replays and history of both games, from any frontend.
///
/// ```
/// use player_core::store::MemoryStorage;
/// use player_core::{Backup, mines, snake};
///
/// let mut mines: mines::Session<_> = mines::Session::open(MemoryStorage::default(), || 1);
/// let mut snake: snake::Session<_> = snake::Session::open(MemoryStorage::default(), || 2);
/// let file = Backup::of(&mut mines, &mut snake).to_bytes()?;
/// let added = Backup::from_bytes(&file)?.merge_into(&mut mines, &mut snake);
/// assert!(added.is_empty());
/// # Ok::<(), player_core::store::FileError>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Backup {
    mines: Contents<Mines>,
    snake: Contents<Snake>,
}

impl Backup {
    /// The largest file that is read or written.
    pub const MAX_BYTES: usize = store::MAX_BACKUP_BYTES;

    /// What the sessions keep. Their notices tell of any file that could not be read.
    pub fn of(
        mines: &mut Session<Mines, impl Storage, impl Stored + Default>,
        snake: &mut Session<Snake, impl Storage, impl Stored + Default>,
    ) -> Self {
        Self {
            mines: Contents::of(&mut mines.profile, &mines.storage),
            snake: Contents::of(&mut snake.profile, &snake.storage),
        }
    }

    /// Reads a whole file.
    ///
    /// # Errors
    /// If it is damaged anywhere, of another kind, or from a newer version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let backup: Self = store::decode_backup(bytes)?;
        backup.mines.check()?;
        backup.snake.check()?;
        Ok(backup)
    }

    /// The file.
    ///
    /// # Errors
    /// If it would be larger than [`Self::MAX_BYTES`].
    pub fn to_bytes(&self) -> Result<Vec<u8>, FileError> {
        store::encode_backup(self)
    }

    /// How much it holds.
    #[must_use]
    pub fn amounts(&self) -> Amounts {
        self.mines.amounts().plus(self.snake.amounts())
    }

    /// Adds what the sessions lack, to be written like any other change, and says what that was.
    ///
    /// No game is counted twice, however often and by whatever way it arrives. A saved game arrives
    /// unranked, since the device that it comes from can still finish it.
    pub fn merge_into(
        self,
        mines: &mut Session<Mines, impl Storage, impl Stored + Default>,
        snake: &mut Session<Snake, impl Storage, impl Stored + Default>,
    ) -> Amounts {
        let added = self.mines.merge_into(&mut mines.profile, &mines.storage);
        added.plus(self.snake.merge_into(&mut snake.profile, &snake.storage))
    }
}
