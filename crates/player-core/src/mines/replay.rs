//! A replay file of any program.

use core::time::Duration;

use minefield_core::{Clicks, Layout, Move, Playback, Recording};
use minefield_replays::{Format, Header, MousePath};

use super::{Mines, Results};
use crate::prelude::*;
use crate::store::{FileError, decode_replay, encode_replay};

/// A recorded game: one of our replay files, or an AVF, RMV, EVF, MVF or RAWVF file.
///
/// Its figures come from playing it, whatever the file states.
///
/// ```
/// use minefield_core::Status;
/// use player_core::mines::Replay;
///
/// let file = "Width: 2\nHeight: 1\nBoard:\n0*\nEvents:\n0.0 lc (8 8)\n0.1 lr (8 8)\n";
/// let theirs = Replay::from_bytes(file.as_bytes())?;
/// assert_eq!((theirs.results().status, theirs.clicks().left), (Status::Won, 1));
///
/// let ours = Replay::from_bytes(&theirs.to_stored_file()?)?;
/// assert_eq!(ours.recording(), theirs.recording());
/// assert!(theirs.path().is_some() && ours.path().is_none());
/// # Ok::<(), player_core::mines::ReplayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay(Origin);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Origin {
    Ours(Box<Recording>),
    Tournament(Box<minefield_replays::Replay>),
}

impl From<Recording> for Replay {
    fn from(recording: Recording) -> Self {
        Self(Origin::Ours(Box::new(recording)))
    }
}

impl Replay {
    /// Reads a replay in any format, which is told by its content.
    ///
    /// # Errors
    /// If the file is no replay, or is damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        if Format::detect(bytes).is_some() {
            let replay = minefield_replays::Replay::from_bytes(bytes).map_err(Cause::Read)?;
            return Ok(Self(Origin::Tournament(Box::new(replay))));
        }
        Ok(decode_replay::<Mines>(bytes).map_err(Cause::Stored)?.into())
    }

    fn tournament(&self) -> Option<&minefield_replays::Replay> {
        match &self.0 {
            Origin::Ours(_) => None,
            Origin::Tournament(replay) => Some(replay),
        }
    }

    /// The moves, to watch or review.
    #[must_use]
    pub fn recording(&self) -> &Recording {
        match &self.0 {
            Origin::Ours(recording) => recording,
            Origin::Tournament(replay) => replay.recording(),
        }
    }

    /// The board, which starts where the player did.
    ///
    /// # Errors
    /// If the game was one of ours that ended before its first reveal.
    pub fn layout(&self) -> Result<&Layout, ReplayError> {
        Ok(self.recording().layout().ok_or(Cause::NoMines)?)
    }

    /// Where the pointer went. Our own replays do not keep that.
    #[must_use]
    pub fn path(&self) -> Option<&MousePath> {
        self.tournament().map(|replay| replay.path())
    }

    /// What another program's file says of itself, such as who played.
    #[must_use]
    pub fn header(&self) -> Option<&Header> {
        self.tournament().map(|replay| replay.header())
    }

    /// The format of another program's file.
    #[must_use]
    pub fn format(&self) -> Option<Format> {
        self.tournament().map(|replay| replay.format())
    }

    /// The clicks. In one of our replays they are its reveals, flags and chords.
    #[must_use]
    pub fn clicks(&self) -> Clicks {
        if let Some(replay) = self.tournament() {
            return replay.clicks();
        }
        let mut clicks = Clicks::default();
        for (_, action) in self.recording().moves() {
            match action {
                Move::ToggleFlag(_) => clicks.right += 1,
                Move::Chord(_) => clicks.double += 1,
                _ => clicks.left += 1,
            }
        }
        clicks
    }

    /// Plays the game through, and gives its figures.
    #[must_use]
    pub fn results(&self) -> Results {
        let mut playback = Playback::new(self.recording().clone());
        playback.seek_time(Duration::MAX);
        let mut results = Results::of(playback.game(), self.recording());
        if let Some(replay) = self.tournament() {
            let clicks = replay.clicks();
            results.time = replay.time();
            results.clicks = (clicks.left + clicks.right + clicks.double) as usize;
        }
        results
    }

    /// Compares what the file states with the game that its moves give.
    ///
    /// # Errors
    /// With the first difference.
    pub fn check(&self) -> Result<(), ReplayError> {
        Ok(match &self.0 {
            Origin::Ours(recording) => recording.check().map(drop).map_err(Cause::Moves),
            Origin::Tournament(replay) => replay.check().map_err(Cause::Header),
        }?)
    }

    /// The game as one of our replay files, which keeps neither the path nor the header.
    ///
    /// # Errors
    /// If the file would be too large to read back.
    pub fn to_stored_file(&self) -> Result<Vec<u8>, ReplayError> {
        Ok(encode_replay::<Mines>(self.recording()).map_err(Cause::Stored)?)
    }

    /// The game as RAWVF, which other programs can show.
    ///
    /// # Errors
    /// If no mine was laid, or the file would be too large to read back.
    pub fn to_rawvf(&self) -> Result<String, ReplayError> {
        let text = match &self.0 {
            Origin::Ours(recording) => {
                minefield_replays::Replay::from_recording(recording).and_then(|it| it.to_rawvf())
            }
            Origin::Tournament(replay) => replay.to_rawvf(),
        };
        Ok(text.map_err(Cause::Write)?)
    }
}

/// Why a replay cannot be read or written, or fails its check.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ReplayError(#[from] Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("this replay ends before any mine was laid")]
    NoMines,
    #[error(transparent)]
    Stored(FileError),
    #[error(transparent)]
    Read(minefield_replays::ReadError),
    #[error(transparent)]
    Write(minefield_replays::WriteError),
    #[error(transparent)]
    Moves(minefield_core::CheckError),
    #[error(transparent)]
    Header(minefield_replays::CheckError),
}
