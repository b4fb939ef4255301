//! The JSON wrapper that gives every stored file a name and a version.

use encoding_rs::UTF_8;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Schema;
use crate::prelude::*;

/// The largest file that is read, and therefore the largest that is written.
pub const MAX_FILE_BYTES: usize = 64 << 20;
pub const MAX_BACKUP_BYTES: usize = 512 << 20;
/// The start of the name of a format that is for both games.
const BOTH_GAMES: &str = "minesnake";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Settings,
    Records,
    Tickets,
    Save,
    Replay,
    History,
    Joined,
    Backup,
}

impl Format {
    fn name(self, program: &str) -> String {
        let kind = match self {
            Self::Settings => "settings",
            Self::Records => "records",
            Self::Tickets => "tickets",
            Self::Save => "save",
            Self::Replay => "replay",
            Self::History => "history",
            Self::Joined => "joined",
            Self::Backup => "backup",
        };
        format!("{program}-{kind}")
    }

    /// Raise a version when its form changes, so that an older program leaves the file alone.
    /// A version only adds fields to the one before, and their defaults are the migration. A backup
    /// holds the other forms, so its version rises with any of theirs.
    fn version(self) -> u64 {
        match self {
            Self::Settings | Self::Records => 3,
            Self::Save => 2,
            Self::Tickets | Self::Replay | Self::History | Self::Joined | Self::Backup => 1,
        }
    }

    fn check_size(self, bytes: &[u8]) -> Result<(), FileError> {
        let most = match self {
            Self::Backup => MAX_BACKUP_BYTES,
            _ => MAX_FILE_BYTES,
        };
        match bytes.len() > most {
            true => Err(FileError(Cause::TooLarge(most))),
            false => Ok(()),
        }
    }
}

/// Why a stored file cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct FileError(pub(super) Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("it is from a newer version (format {found}; this program reads up to {known})")]
    Newer { found: u64, known: u64 },
    #[error("it is not a {expected} file: {cause}")]
    Foreign { expected: String, cause: String },
    #[error("it is larger than {} MiB", .0 >> 20)]
    TooLarge(usize),
    #[error("it is damaged: {0}")]
    Invalid(String),
}

fn invalid(error: serde_json::Error) -> FileError {
    FileError(Cause::Invalid(error.to_string()))
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u64,
    data: T,
}

/// A recording as the file that `mines replay` or `snake replay` shows.
///
/// ```
/// use minefield_core::{Config, Recorder};
/// use player_core::mines::Mines;
/// use player_core::store::{decode_replay, encode_replay};
///
/// let recording = Recorder::new(Config::BEGINNER, 42).recording();
/// let file = encode_replay::<Mines>(&recording)?;
/// assert_eq!(decode_replay::<Mines>(&file)?, recording);
/// # Ok::<(), player_core::store::FileError>(())
/// ```
///
/// # Errors
/// If the file or its board would be too large to read back.
pub fn encode_replay<G: Schema>(recording: &G::Recording) -> Result<Vec<u8>, FileError> {
    let file = encode(G::PROGRAM, Format::Replay, recording)?;
    // A core plays larger boards than a stored file may hold.
    decode_replay::<G>(&file)?;
    Ok(file)
}

/// The recording in a replay file. Its moves are not yet checked against its result.
///
/// # Errors
/// If the file is damaged, of another kind, or from a newer version.
pub fn decode_replay<G: Schema>(bytes: &[u8]) -> Result<G::Recording, FileError> {
    decode(G::PROGRAM, Format::Replay, bytes)
}

pub fn encode_backup(backup: &impl Serialize) -> Result<Vec<u8>, FileError> {
    encode(BOTH_GAMES, Format::Backup, backup)
}

pub fn decode_backup<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, FileError> {
    decode(BOTH_GAMES, Format::Backup, bytes)
}

/// The `format` that a stored file states, such as `snake-replay`, even if the rest is cut off.
pub(crate) fn stated_format(text: &str) -> Option<&str> {
    let object = text.trim_start().strip_prefix('{')?;
    let value = object.split_once("\"format\"")?.1;
    value.trim_start().strip_prefix(':')?.split('"').nth(1)
}

pub(super) fn encode(
    program: &str,
    format: Format,
    data: &impl Serialize,
) -> Result<Vec<u8>, FileError> {
    let envelope = Envelope {
        format: format.name(program),
        version: format.version(),
        data,
    };
    let json = match format {
        // A person may read or edit these.
        Format::Settings | Format::Records => serde_json::to_vec_pretty(&envelope),
        _ => serde_json::to_vec(&envelope),
    };
    let mut bytes = json.map_err(invalid)?;
    bytes.push(b'\n');
    format.check_size(&bytes).map(|()| bytes)
}

pub(super) fn decode<T: DeserializeOwned>(
    program: &str,
    format: Format,
    bytes: &[u8],
) -> Result<T, FileError> {
    let (expected, known) = (format.name(program), format.version());
    let foreign = |cause: String| {
        let expected = expected.clone();
        FileError(Cause::Foreign { expected, cause })
    };
    format.check_size(bytes)?;
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    if is_malformed {
        return Err(foreign("it is not text".to_owned()));
    }
    if text.trim().is_empty() {
        return Err(foreign("it is empty".to_owned()));
    }
    let header: Header =
        serde_json::from_str(&text).map_err(|error| match stated_format(&text) {
            Some(stated) if stated == expected => invalid(error),
            _ => foreign(error.to_string()),
        })?;
    match header.version {
        _ if header.format != expected => {
            Err(foreign(format!("its format is {:.40}", header.format)))
        }
        0 => Err(foreign("there is no version 0".to_owned())),
        found if found > known => Err(FileError(Cause::Newer { found, known })),
        _ => Ok((serde_json::from_str::<Envelope<T>>(&text).map_err(invalid)?).data),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_too_large_to_read_back_is_not_written() {
        let room = MAX_FILE_BYTES - encode("toy", Format::Save, &"").unwrap().len();
        let mut data = "x".repeat(room);
        assert_eq!(
            encode("toy", Format::Save, &data).unwrap().len(),
            MAX_FILE_BYTES
        );
        data.push('x');
        assert_eq!(
            encode("toy", Format::Save, &data),
            Err(FileError(Cause::TooLarge(MAX_FILE_BYTES)))
        );
    }

    #[test]
    fn a_file_opens_however_an_editor_saved_it() {
        let text = "\u{feff}\r\n{\"format\": \"toy-replay\",\r\n\"version\": 1, \"data\": 7}  ";
        let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        for bytes in [
            Vec::from(text),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ] {
            assert_eq!(decode("toy", Format::Replay, &bytes), Ok(7));
            let error = decode::<u8>("toy", Format::Save, &bytes).unwrap_err();
            assert!(error.to_string().ends_with("its format is toy-replay"));
        }
    }
}
