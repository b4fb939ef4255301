//! What a player keeps: settings, records, saved games, replays and the history.
//!
//! A [`Profile`] holds all of it in memory, and never waits. What it has changed comes out as
//! [`Writes`], which a frontend runs against its [`Storage`] when and where it likes. Running them
//! again retries whatever failed.

mod contents;
mod counts;
mod envelope;
mod files;
#[cfg(feature = "folder")]
mod folder;
mod history;
mod matches;
mod profile;
mod records;
mod saves;
mod schema;
mod settings;
mod storage;
mod table;
mod writes;

pub use contents::Amounts;
pub(crate) use contents::Contents;
pub use envelope::{FileError, MAX_FILE_BYTES, decode_replay, encode_replay};
pub(crate) use envelope::{MAX_BACKUP_BYTES, decode_backup, encode_backup, stated_format};
pub use files::ReplayId;
#[cfg(feature = "folder")]
pub use folder::{Folder, read_at_most, read_whole};
pub(crate) use history::Update as HistoryUpdate;
pub use history::{Ending, Filter, History, PastGame};
pub use matches::{MatchTally, PastMatch};
pub use profile::Profile;
pub use records::Records;
pub(crate) use records::{Fate, Update};
pub use saves::SaveLabel;
pub(crate) use saves::{NO_TICKET, Save, Validity};
pub(crate) use schema::Ranking;
pub use schema::{Schema, Stored, Tally};
pub use settings::{NoPreferences, Settings};
pub use storage::{Holder, MemoryStorage, Storage, StorageError};
pub use table::{Entry, PLACES, Table};
pub(crate) use writes::Change;
pub use writes::Writes;
