//! Every finished game of Minesweeper: a replay file each, and an index to list them by.
//!
//! The index is in 256 files, by the first two digits of a game's name. So entering a game reads
//! and writes one small file, however long the history is.

use alloc::collections::{BTreeMap, BTreeSet};
use core::cmp::Reverse;
use core::time::Duration;

use minefield_core::Status;
use serde::{Deserialize, Serialize};

use super::files::{Editor, File, HISTORY, Notice};
use super::{ReplayId, Schema};
use crate::prelude::*;
use crate::{GameId, text};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// It was won.
    Won,
    /// It was lost.
    Lost,
    /// The player gave it up.
    GivenUp,
}

impl Ending {
    /// Every ending.
    pub const ALL: &[Self] = &[Self::Won, Self::Lost, Self::GivenUp];

    pub(crate) fn of(status: Status) -> Self {
        match status {
            Status::Won => Self::Won,
            Status::Lost => Self::Lost,
            Status::Ready | Status::Playing => Self::GivenUp,
        }
    }

    /// `Won`, `Lost` or `Given up`.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "Won",
            Self::Lost => "Lost",
            Self::GivenUp => "Given up",
        }
    }
}

/// A line of the history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PastGame {
    /// Its name, which is the same on every device. So no game is entered twice.
    pub game: GameId,
    /// When it ended, in milliseconds from 1970. A replay from before the history may have no date.
    pub ended_ms: Option<u64>,
    /// Its board and rules, in a player's words.
    pub board: String,
    /// How it ended.
    pub ending: Ending,
    /// The time of its last move, in milliseconds.
    pub time_ms: u64,
    /// The 3BV that was cleared.
    pub solved_bbbv: u32,
    /// The board's 3BV.
    pub bbbv: u32,
}

impl PastGame {
    /// When it ended, counted from 1970 in UTC.
    #[must_use]
    pub fn unix_time(&self) -> Option<Duration> {
        self.ended_ms.map(Duration::from_millis)
    }

    /// Its replay.
    #[must_use]
    pub fn replay(&self) -> ReplayId {
        ReplayId::Past(self.game)
    }

    /// Its time and how much of it was cleared, as a list shows them.
    #[must_use]
    pub fn figures(&self) -> [String; 2] {
        let time = text::seconds(Duration::from_millis(self.time_ms));
        let share = u64::from(self.solved_bbbv) * 100 / u64::from(self.bbbv.max(1));
        [format!("{time} s"), format!("{share}%")]
    }
}

/// Which games a list shows. What is `None` lets all through.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Filter {
    /// One of [`History::boards`].
    pub board: Option<String>,
    /// How they ended.
    pub ending: Option<Ending>,
}

/// The games that a player has finished, newest first.
#[derive(Clone, Debug, Default)]
pub struct History(Vec<PastGame>);

impl History {
    pub(super) fn new(mut games: Vec<PastGame>) -> Self {
        games.sort_unstable_by_key(|past| Reverse((past.ended_ms, past.game)));
        Self(games)
    }

    /// The games that pass `filter`.
    pub fn games<'a>(&'a self, filter: &'a Filter) -> impl Iterator<Item = &'a PastGame> + Clone {
        self.0.iter().filter(|past| {
            filter.board.as_ref().is_none_or(|it| *it == past.board)
                && filter.ending.is_none_or(|it| it == past.ending)
        })
    }

    /// Every board that was played, the latest first.
    #[must_use]
    pub fn boards(&self) -> Vec<&str> {
        let mut seen = BTreeSet::new();
        let boards = self.0.iter().map(|past| past.board.as_str());
        boards.filter(|&board| seen.insert(board)).collect()
    }

    /// `12 games, 5 won`, of those that pass `filter`.
    #[must_use]
    pub fn summary(&self, filter: &Filter) -> String {
        let games = self.games(filter);
        let won = games.clone().filter(|past| past.ending == Ending::Won);
        let played = text::counted(games.count() as u64, "game");
        format!("{played}, {} won", won.count())
    }
}

/// A change to the history. Making one twice has the effect of making it once.
#[derive(Debug)]
pub enum Update<G: Schema> {
    Add(Vec<(PastGame, G::Recording)>),
    Remove(GameId),
    Clear,
    /// Notes that the replays from before the history have been added, and must not come back.
    MarkJoined,
}

impl<G: Schema> Update<G> {
    pub fn apply(&self, games: &mut Vec<PastGame>) {
        match self {
            Self::Add(added) => enter(games, added.iter().map(|(past, _)| past)),
            Self::Remove(game) => games.retain(|past| past.game != *game),
            Self::Clear => games.clear(),
            Self::MarkJoined => {}
        }
    }

    /// A listed game always has its replay, wherever a crash comes.
    pub fn write(&self, editor: &mut Editor) -> Result<(), Notice> {
        match *self {
            Self::Add(ref added) => {
                let mut parts = BTreeMap::<_, Vec<_>>::new();
                for (past, recording) in added {
                    editor.write::<G>(File::Replay(past.replay()), recording)?;
                    parts.entry(part_of(past.game)).or_default().push(past);
                }
                parts.into_iter().try_for_each(|(part, added)| {
                    edit_index::<G>(editor, part, |games| enter(games, added))
                })
            }
            Self::Remove(game) => {
                edit_index::<G>(editor, part_of(game), |games| self.apply(games))?;
                editor.remove(File::Replay(ReplayId::Past(game)))
            }
            Self::Clear => ["index", "games"].iter().try_for_each(|part| {
                let removed = editor.storage.remove_all(&format!("{HISTORY}/{part}"));
                removed.map_err(|error| editor.cannot_save(&error))
            }),
            Self::MarkJoined => editor.write::<G>(File::Joined, &()),
        }
    }
}

fn part_of(game: GameId) -> u8 {
    game.0.to_be_bytes()[0]
}

fn enter<'a>(games: &mut Vec<PastGame>, added: impl IntoIterator<Item = &'a PastGame>) {
    let mut known = BTreeSet::from_iter(games.iter().map(|past| past.game));
    let new = added.into_iter().filter(|past| known.insert(past.game));
    games.extend(new.cloned());
}

fn edit_index<G: Schema>(
    editor: &mut Editor,
    part: u8,
    edit: impl FnOnce(&mut Vec<PastGame>),
) -> Result<(), Notice> {
    let mut games = editor.read::<G, _>(File::Index(part))?.unwrap_or_default();
    edit(&mut games);
    editor.write::<G>(File::Index(part), &games)
}
