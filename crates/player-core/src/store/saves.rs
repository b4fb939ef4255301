//! Games in progress, a file each, so that no game replaces another's save.
//!
//! A save can be resumed as a ranked game only once. It carries a ticket number, which is also
//! written in a list, and is struck off that list as soon as play goes on. A restored copy of the
//! file, or a checkpoint that a crash left in mid-play, has no valid ticket and resumes unranked.

use core::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{Content, Editor, File, Notice};
use super::records::Update;
use super::{Holder, Records, Schema, Storage, StorageError};
use crate::prelude::*;
use crate::{GameId, Standing};

/// The ticket number of a save that cannot be resumed ranked.
pub const NO_TICKET: u32 = 0;

/// Whether a save holds the last that was played of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Validity {
    Latest,
    /// Play may have gone on since, so the player may know what comes next.
    Outdated,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save<P> {
    pub summary: String,
    pub saved: Timestamp,
    pub played_ms: u64,
    /// Whether the time since `saved` counts as played too.
    #[serde(default)]
    pub clock_runs: bool,
    pub standing: Standing,
    pub ticket: u32,
    pub progress: P,
}

impl<P> Save<P> {
    pub fn label(&self, game: GameId) -> SaveLabel {
        SaveLabel {
            game,
            summary: self.summary.clone(),
            saved: self.saved,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Ticket {
    game: GameId,
    number: u32,
}

/// What a list of saves shows.
#[derive(Clone, Debug)]
pub struct SaveLabel {
    game: GameId,
    summary: String,
    saved: Timestamp,
}

impl SaveLabel {
    /// The game, for resuming or discarding it.
    #[must_use]
    pub fn game(&self) -> GameId {
        self.game
    }

    /// The board and how far the game is: `Expert, 1:05`.
    #[must_use]
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// When it was saved, counted from 1970 in UTC.
    #[must_use]
    pub fn unix_time(&self) -> Duration {
        self.saved.as_duration().try_into().unwrap_or_default()
    }
}

/// The games that have a save file.
pub fn games(storage: &dyn Storage) -> Result<Vec<GameId>, StorageError> {
    let game = |name: String| GameId::try_from(name.strip_suffix(".json")?.to_owned()).ok();
    Ok(storage
        .list("saves")?
        .into_iter()
        .filter_map(game)
        .collect())
}

/// Counts as not won each open game that has no save and that nobody is playing.
pub fn forfeit_vanished<G: Schema>(
    records: &mut Records<G>,
    storage: &dyn Storage,
    unwritten: &[GameId],
) {
    let Ok(saved) = games(storage) else {
        return;
    };
    let has_vanished = |game: &GameId| {
        !saved.contains(game)
            && !unwritten.contains(game)
            && storage.holder(*game) == Holder::Nobody
    };
    for game in Vec::from_iter(records.open_games().filter(has_vanished)) {
        records.apply(&Update::Forfeit(game));
    }
}

pub fn is_ticket_valid<G: Schema>(storage: &dyn Storage, game: GameId, number: u32) -> bool {
    let tickets = File::Tickets.read::<G, Vec<Ticket>>(storage);
    matches!(tickets, Ok(Content::Whole(tickets, _)) if tickets.contains(&Ticket { game, number }))
}

pub fn write<G: Schema>(
    editor: &mut Editor,
    game: GameId,
    save: &Save<G::Progress>,
) -> Result<(), Notice> {
    let written = editor.write::<G>(File::Save(game), save);
    // The old ticket goes even if the old save stays, since play has gone on since that save.
    let number = if written.is_ok() {
        save.ticket
    } else {
        NO_TICKET
    };
    written.and(set_ticket::<G>(editor, game, number))
}

pub fn remove<G: Schema>(editor: &mut Editor, game: GameId) -> Result<(), Notice> {
    editor.remove(File::Save(game))?;
    set_ticket::<G>(editor, game, NO_TICKET)
}

pub fn set_ticket<G: Schema>(editor: &mut Editor, game: GameId, number: u32) -> Result<(), Notice> {
    let mut tickets: Vec<Ticket> = match editor.read::<G, _>(File::Tickets) {
        Ok(tickets) => tickets.unwrap_or_default(),
        // The list must be left alone. Without its ticket a game is still saved, only unranked.
        Err(notice) => {
            editor.notices.push(notice);
            return Ok(());
        }
    };
    let new = (number != NO_TICKET).then_some(Ticket { game, number });
    if tickets.iter().find(|ticket| ticket.game == game) == new.as_ref() {
        return Ok(());
    }
    tickets.retain(|ticket| ticket.game != game);
    tickets.extend(new);
    editor.write::<G>(File::Tickets, &tickets)
}
