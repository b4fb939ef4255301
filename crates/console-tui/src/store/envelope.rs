//! The JSON wrapper that gives every stored file a name and a version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Raise this when any stored form changes, a core's included, and migrate the old in `decode`.
const VERSION: u64 = 1;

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
}

#[derive(Debug, thiserror::Error)]
pub enum DecodeError {
    #[error("it is from a newer version (format {0}; this program reads up to {VERSION})")]
    Newer(u64),
    #[error("it is not a {expected} file: {cause}")]
    Foreign { expected: String, cause: String },
    #[error("{0}")]
    Invalid(serde_json::Error),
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

pub fn encode(program: &str, format: Format, data: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    let envelope = Envelope {
        format: format.name(program),
        version: VERSION,
        data,
    };
    let mut bytes = match format {
        Format::Settings | Format::Records => serde_json::to_vec_pretty(&envelope),
        Format::Tickets | Format::Save | Format::Replay => serde_json::to_vec(&envelope),
    }?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// Whether `bytes` start as JSON does, and so as no board does.
pub fn is_stored_file(bytes: &[u8]) -> bool {
    let (start, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(64)]);
    start.trim_start().starts_with('{')
}

pub fn decode<T: DeserializeOwned>(
    program: &str,
    format: Format,
    bytes: &[u8],
) -> Result<T, DecodeError> {
    let expected = format.name(program);
    let foreign = |cause: String| DecodeError::Foreign {
        expected: expected.clone(),
        cause,
    };
    // An editor may have added a byte-order mark, or saved as UTF-16.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        return Err(foreign("it is not text".to_owned()));
    }
    if text.trim().is_empty() {
        return Err(foreign("it is empty".to_owned()));
    }
    let header: Header = serde_json::from_str(&text).map_err(|error| foreign(error.to_string()))?;
    match header.version {
        _ if header.format != expected => {
            Err(foreign(format!("its format is {:.40}", header.format)))
        }
        0 => Err(foreign("there is no version 0".to_owned())),
        VERSION => match serde_json::from_str::<Envelope<T>>(&text) {
            Ok(envelope) => Ok(envelope.data),
            Err(error) => Err(DecodeError::Invalid(error)),
        },
        newer => Err(DecodeError::Newer(newer)),
    }
}
