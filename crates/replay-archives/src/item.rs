//! A file that has been found, and not yet read.

use std::fmt::Display;
use std::fs::File;
use std::io;
use std::path::PathBuf;

use player_core::mines::Replay;
use player_core::mines::coach::Source;
use player_core::store::{MAX_FILE_BYTES, read_whole};
use serde::Serialize;
use zip::ZipArchive;

use crate::shared_file::SharedFile;

/// A file, an entry of a zip, or a game, for a [`Reader`](crate::Reader).
#[derive(Debug)]
pub struct Item {
    /// Its date is the file's, which stands in for a game that states none.
    pub(crate) source: Source,
    pub(crate) bytes: u64,
    pub(crate) content: Content,
}

#[derive(Debug)]
pub enum Content {
    Stored(Place),
    Game(Replay),
    Unreadable(String),
    NoReplay,
}

#[derive(Debug)]
pub enum Place {
    File(PathBuf),
    Entry(ZipArchive<SharedFile>, usize),
    StandardInput,
}

/// A file that should be a replay, and cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Skipped {
    /// Its path, which may go on into an archive.
    pub source: String,
    /// The cause.
    pub error: String,
}

impl Item {
    /// A game that needs no reading, such as one from a history; or why it could not be had.
    #[must_use]
    pub fn game(source: Source, replay: Result<Replay, impl Display>) -> Self {
        let moves = replay.as_ref().map_or(0, |it| it.recording().len());
        Self {
            source,
            bytes: 16 * moves as u64,
            content: replay.map_or_else(Content::unreadable, Content::Game),
        }
    }

    /// The room that it takes on the disk, which is its part of [`total_bytes`](crate::total_bytes).
    #[must_use]
    pub fn bytes(&self) -> u64 {
        self.bytes
    }
}

impl Content {
    pub fn unreadable(cause: impl Display) -> Self {
        Self::Unreadable(cause.to_string())
    }
}

impl Place {
    pub fn read(self) -> io::Result<Vec<u8>> {
        match self {
            Self::File(path) => read_whole(File::open(path)?),
            Self::Entry(mut archive, index) => {
                let entry = archive.by_index(index)?;
                // The stated size may be false, so reading has the limit too.
                if entry.size() > MAX_FILE_BYTES as u64 {
                    let cause = format!("it unpacks to more than {} MiB", MAX_FILE_BYTES >> 20);
                    return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
                }
                read_whole(entry)
            }
            Self::StandardInput => read_whole(io::stdin()),
        }
    }
}

/// The extension of a file's name, in lower case. `None` for the `._NAME` that macOS puts beside a
/// file in a zip.
pub fn extension(name: &str) -> Option<String> {
    let file = name.rsplit(['/', '\\']).next()?;
    let (stem, extension) = file.rsplit_once('.')?;
    (!stem.starts_with("._")).then(|| extension.to_ascii_lowercase())
}

/// Whether a file that cannot be read is a loss to the player, and not some other kind of file.
pub fn is_named_as_replay(name: &str) -> bool {
    const EXTENSIONS: [&str; 7] = ["avf", "evf", "evfs", "mvf", "rawvf", "rmv", "zip"];
    extension(name).is_some_and(|it| EXTENSIONS.contains(&it.as_str()))
}
