//! Links to a game, such as `#mines?level=expert&seed=42`. Their parameters are its options.

use core::fmt;

use crate::options::{OptionError, Options, quoted};
use crate::prelude::*;
use crate::{SetupError, mines, snake};

/// The version of the links that are written. A link that gives none has version 1.
const VERSION: &str = "1";
const MINES: &str = "#mines?";
const SNAKE: &str = "#snake?";

/// A game as a link. It displays as the part of an address from the `#` on.
///
/// ```
/// use player_core::Link;
///
/// let link = Link::find("Try this: https://example.org/#snake?size=9x9&wrap").unwrap()?;
/// assert_eq!(link.to_string(), "#snake?size=9x9&wrap&v=1");
/// # Ok::<(), player_core::LinkError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Link {
    /// A game of Minesweeper.
    Mines(mines::Options),
    /// A game of Snake.
    Snake(snake::Options),
}

/// Why a link cannot be followed, or made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// It has a version that this release does not know.
    #[error("its v is {0}, and this program reads only version {VERSION}")]
    Version(String),
    /// The text holds different links.
    #[error("there is more than one link")]
    Several,
    /// A parameter is wrong. Even an unknown one is, since it might have changed the game.
    #[error(transparent)]
    Option(#[from] OptionError),
    /// Its game cannot be played.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl Link {
    /// The link in a text, if there is one. A line that starts with `# ` is a comment.
    #[must_use]
    pub fn find(text: &str) -> Option<Result<Self, LinkError>> {
        if !text.contains(MINES) && !text.contains(SNAKE) {
            return None;
        }
        let lines = text.lines().filter(|line| !line.starts_with("# "));
        let mut links = lines.flat_map(str::split_whitespace).filter_map(|word| {
            let start = word.find(MINES).or_else(|| word.find(SNAKE))?;
            // A chat or a mail may have put the link in brackets or quotes.
            Some(word[start..].trim_end_matches([')', '>', '"', '\'']))
        });
        let link = links.next()?;
        Some(match links.any(|other| other != link) {
            true => Err(LinkError::Several),
            false => Self::read(link),
        })
    }

    fn read(link: &str) -> Result<Self, LinkError> {
        let (game, query) = link.split_at(MINES.len());
        // Any link with more parameters than this repeats one, or has an unknown one.
        let pairs = form_urlencoded::parse(query.as_bytes())
            .into_owned()
            .take(64);
        let (versions, pairs): (Vec<_>, Vec<_>) = pairs.partition(|it| it.0 == "v");
        if let Some((_, other)) = versions.iter().find(|(_, version)| version != VERSION) {
            return Err(LinkError::Version(quoted(other)));
        }
        if game == SNAKE {
            return Ok(Self::Snake(Options::from_pairs(&pairs)?));
        }
        let options = mines::Options::from_pairs(&pairs)?;
        if options.start.is_some() && options.seed.is_none() && options.board.is_none() {
            return Err(OptionError::Alone("start", "a seed or a board").into());
        }
        Ok(Self::Mines(options))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, pairs) = match self {
            Self::Mines(options) => (MINES, options.to_pairs()),
            Self::Snake(options) => (SNAKE, options.to_pairs()),
        };
        f.write_str(game)?;
        for (name, value) in pairs {
            let value = String::from_iter(form_urlencoded::byte_serialize(value.as_bytes()));
            // Colons and commas are legal here, and keep a game ID readable.
            match value.replace("%3A", ":").replace("%2C", ",").as_str() {
                "" => write!(f, "{name}&")?,
                value => write!(f, "{name}={value}&")?,
            }
        }
        write!(f, "v={VERSION}")
    }
}
