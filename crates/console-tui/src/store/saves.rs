//! Games left in progress, a file each, so that no game replaces another's save.
//!
//! A ranked save carries a ticket, which resuming uses up. A copy of the file, or the file that a
//! killed process leaves behind, still resumes, but unranked.

use std::fs::{File, TryLockError};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::folder::{Folder, Lock, Unusable};
use super::{Format, GameId, Schema, Standing};

/// Past this many, the save with the least play in it makes room.
pub const MOST_SAVES: usize = 100;
const TICKETS_FILE: &str = "tickets.json";

/// A game in progress, as its screen hands it over and gets it back.
#[derive(Clone)]
pub struct Save<G: Schema> {
    pub game: GameId,
    pub standing: Standing,
    pub summary: String,
    pub played_ms: u64,
    pub progress: G::Progress,
}

impl<G: Schema> Save<G> {
    pub fn label(&self) -> SaveLabel {
        SaveLabel {
            game: self.game,
            summary: self.summary.clone(),
            saved: Timestamp::now(),
            played_ms: self.played_ms,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct SaveFile<P> {
    summary: String,
    saved: Timestamp,
    played_ms: u64,
    standing: Standing,
    ticket: u32,
    progress: P,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Ticket {
    game: GameId,
    number: u32,
}

/// What a list of saves shows.
#[derive(Clone, Debug)]
pub struct SaveLabel {
    pub game: GameId,
    pub summary: String,
    saved: Timestamp,
    played_ms: u64,
}

impl SaveLabel {
    /// When it was saved, in local time.
    pub fn when(&self) -> String {
        self.saved
            .to_zoned_datetime(TimeZone::system())
            .strftime("%Y-%m-%d %H:%M")
            .to_string()
    }
}

/// Hides a save from other running copies, until dropped.
pub struct Claim {
    pub game: GameId,
    _file: File,
}

fn file_name(game: GameId) -> String {
    format!("saves/{game}.json")
}

/// The saves that no running copy has resumed, newest first.
pub fn list(folder: &mut Folder) -> Vec<SaveLabel> {
    list_with(folder, |folder, name| folder.read(Format::Save, name))
}

fn list_with(
    folder: &mut Folder,
    read: impl Fn(&mut Folder, &str) -> Result<Option<SaveFile<IgnoredAny>>, Unusable>,
) -> Vec<SaveLabel> {
    let mut labels = Vec::new();
    for game in folder.list("saves").into_iter().flat_map(GameId::try_from) {
        let name = file_name(game);
        let file = folder.path(&name).and_then(|path| File::open(path).ok());
        if file.is_some_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
        {
            continue;
        }
        if let Ok(Some(SaveFile {
            summary,
            saved,
            played_ms,
            ..
        })) = read(folder, &name)
        {
            labels.push(SaveLabel {
                game,
                summary,
                saved,
                played_ms,
            });
        }
    }
    labels.sort_by_key(|label| std::cmp::Reverse(label.saved));
    labels
}

pub fn write<G: Schema>(folder: &mut Folder, save: &Save<G>) -> Result<(), Unusable> {
    let lock = folder.lock()?;
    let ticket = Ticket {
        game: save.game,
        number: rand::random(),
    };
    let file = SaveFile {
        summary: save.summary.clone(),
        saved: Timestamp::now(),
        played_ms: save.played_ms,
        standing: save.standing,
        ticket: ticket.number,
        progress: &save.progress,
    };
    folder.write(&lock, Format::Save, &file_name(save.game), &file)?;
    // Without its ticket the game is still saved, only unranked.
    let _ = swap_ticket(
        folder,
        &lock,
        save.game,
        save.standing.is_ranked().then_some(ticket),
    );
    make_room(folder, &lock, save.game);
    Ok(())
}

fn make_room(folder: &mut Folder, lock: &Lock, newest: GameId) {
    if folder.list("saves").len() <= MOST_SAVES {
        return;
    }
    let labels = list_with(folder, |folder, name| {
        folder.read_locked(lock, Format::Save, name)
    });
    let is_over = labels.len() > MOST_SAVES;
    let others = labels.into_iter().filter(|label| label.game != newest);
    if let Some(least) = others
        .min_by_key(|label| label.played_ms)
        .filter(|_| is_over)
    {
        remove_locked(folder, lock, least.game);
        let summary = least.summary;
        folder.tell(format!(
            "Only {MOST_SAVES} saves are kept, so the shortest was dropped: {summary}."
        ));
    }
}

/// Replaces a game's ticket, and returns the one that it had.
fn swap_ticket(
    folder: &mut Folder,
    lock: &Lock,
    game: GameId,
    new: Option<Ticket>,
) -> Result<Option<Ticket>, Unusable> {
    let mut tickets: Vec<Ticket> = folder
        .read_locked(lock, Format::Tickets, TICKETS_FILE)?
        .unwrap_or_default();
    let old = tickets.iter().find(|ticket| ticket.game == game).copied();
    if old != new {
        tickets.retain(|ticket| ticket.game != game);
        tickets.extend(new);
        folder.write(lock, Format::Tickets, TICKETS_FILE, &tickets)?;
    }
    Ok(old)
}

/// Opens a save. Its file stays until the game ends or is saved again, in case of a crash.
pub fn claim<G: Schema>(folder: &mut Folder, game: GameId) -> Option<(Save<G>, Claim)> {
    let name = file_name(game);
    let lock = folder.lock().ok();
    let file: SaveFile<G::Progress> = match &lock {
        Some(lock) => folder.read_locked(lock, Format::Save, &name),
        None => folder.read(Format::Save, &name),
    }
    .ok()??;
    let held = File::open(folder.path(&name)?).ok()?;
    if matches!(held.try_lock(), Err(TryLockError::WouldBlock)) {
        return None;
    }
    let used = lock.and_then(|lock| swap_ticket(folder, &lock, game, None).ok()?);
    let SaveFile {
        mut standing,
        summary,
        played_ms,
        progress,
        ..
    } = file;
    if used
        != Some(Ticket {
            game,
            number: file.ticket,
        })
    {
        standing.forfeit(Standing::Reopened);
    }
    Some((
        Save {
            game,
            standing,
            summary,
            played_ms,
            progress,
        },
        Claim { game, _file: held },
    ))
}

/// Deals with a save that reads as JSON, but whose moves do not give its game.
pub fn reject(folder: &mut Folder, game: GameId, cause: &dyn std::fmt::Display) {
    if let Ok(lock) = folder.lock() {
        let _ = folder.move_aside(&lock, &file_name(game), cause);
    }
}

pub fn remove(folder: &mut Folder, game: GameId) {
    if let Ok(lock) = folder.lock() {
        remove_locked(folder, &lock, game);
    }
}

fn remove_locked(folder: &mut Folder, lock: &Lock, game: GameId) {
    let _ = swap_ticket(folder, lock, game, None);
    folder.remove(lock, &file_name(game));
}
