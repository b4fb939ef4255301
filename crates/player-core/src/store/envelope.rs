//! The JSON wrapper that gives every stored file a name and a version.

use alloc::borrow::Cow;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Schema;
use crate::prelude::*;

/// The largest file that is read, and therefore the largest that is written.
pub const MAX_FILE_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Settings,
    Records,
    Tickets,
    Save,
    Replay,
}

impl Format {
    fn name(self, program: &str) -> String {
        let kind = match self {
            Self::Settings => "settings",
            Self::Records => "records",
            Self::Tickets => "tickets",
            Self::Save => "save",
            Self::Replay => "replay",
        };
        format!("{program}-{kind}")
    }

    /// Raise a version when its form changes, so that an older program leaves the file alone.
    /// Version 2 only adds fields to version 1, and their defaults are the migration.
    fn version(self) -> u64 {
        match self {
            Self::Settings | Self::Records => 2,
            Self::Tickets | Self::Save | Self::Replay => 1,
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
    #[error("it is larger than {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("{0}")]
    Invalid(String),
}

impl FileError {
    /// Whether the file is not the kind that was asked for, rather than a damaged or newer one.
    #[must_use]
    pub fn is_of_another_kind(&self) -> bool {
        matches!(self.0, Cause::Foreign { .. })
    }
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

/// Whether `bytes` start as a JSON object does, and so as no board does.
#[must_use]
pub fn is_stored_file(bytes: &[u8]) -> bool {
    // Skipping zeros and the bytes of byte-order marks serves UTF-8 and UTF-16 alike.
    let is_lead_in =
        |byte: &&u8| byte.is_ascii_whitespace() || b"\0\xef\xbb\xbf\xfe\xff".contains(byte);
    bytes.iter().take(64).find(|byte| !is_lead_in(byte)) == Some(&b'{')
}

fn wrap<T>(program: &str, format: Format, data: T) -> Envelope<T> {
    Envelope {
        format: format.name(program),
        version: format.version(),
        data,
    }
}

pub(super) fn encode(
    program: &str,
    format: Format,
    data: &impl Serialize,
) -> Result<Vec<u8>, FileError> {
    finish(serde_json::to_vec(&wrap(program, format, data)))
}

/// For a file that a person may read. It is a function of its own so that no type's code is
/// compiled for both layouts.
pub(super) fn encode_indented(
    program: &str,
    format: Format,
    data: &impl Serialize,
) -> Result<Vec<u8>, FileError> {
    finish(serde_json::to_vec_pretty(&wrap(program, format, data)))
}

fn finish(json: serde_json::Result<Vec<u8>>) -> Result<Vec<u8>, FileError> {
    let mut bytes = json.map_err(invalid)?;
    bytes.push(b'\n');
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError(Cause::TooLarge));
    }
    Ok(bytes)
}

pub(super) fn decode<T: DeserializeOwned>(
    program: &str,
    format: Format,
    bytes: &[u8],
) -> Result<T, FileError> {
    let text = checked_text(program, format, bytes)?;
    let envelope: Envelope<T> = serde_json::from_str(&text).map_err(invalid)?;
    Ok(envelope.data)
}

/// The text of a file whose format and version can be read.
fn checked_text<'a>(
    program: &str,
    format: Format,
    bytes: &'a [u8],
) -> Result<Cow<'a, str>, FileError> {
    let expected = format.name(program);
    let foreign = |cause: String| {
        FileError(Cause::Foreign {
            expected: expected.clone(),
            cause,
        })
    };
    let text = text_of(bytes).ok_or_else(|| foreign("it is not text".to_owned()))?;
    if text.trim().is_empty() {
        return Err(foreign("it is empty".to_owned()));
    }
    let header: Header = serde_json::from_str(&text).map_err(|error| foreign(error.to_string()))?;
    let known = format.version();
    match header.version {
        _ if header.format != expected => {
            Err(foreign(format!("its format is {:.40}", header.format)))
        }
        0 => Err(foreign("there is no version 0".to_owned())),
        found if found > known => Err(FileError(Cause::Newer { found, known })),
        _ => Ok(text),
    }
}

/// An editor may have added a byte-order mark, or saved the file as UTF-16.
fn text_of(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, []) = rest.as_chunks() else {
            return None;
        };
        let letters = char::decode_utf16(pairs.iter().copied().map(unit));
        letters.collect::<Result<String, _>>().ok().map(Cow::Owned)
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest).ok().map(Cow::Borrowed),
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
            Err(FileError(Cause::TooLarge))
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
            assert!(is_stored_file(&bytes));
            assert_eq!(decode("toy", Format::Replay, &bytes), Ok(7));
            let error = decode::<u8>("toy", Format::Save, &bytes).unwrap_err();
            assert!(error.is_of_another_kind());
        }
    }
}
