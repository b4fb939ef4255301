//! The player's own games, for the coach to work on.

use std::path::Path;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use player_core::mines::coach::{Date, Source};
use player_core::mines::{Mines, Replay};
use player_core::store::{Filter, NoPreferences, PastGame, Profile, ReplayId};
use replay_archives::Item;

use crate::store::Session;

/// The `most` latest games of the history that were played `since`, oldest first. Each is named by
/// its replay's file, and read when it is taken, on any thread.
pub fn items(
    session: &mut Session<Mines>,
    since: Option<Date>,
    most: usize,
) -> impl ExactSizeIterator<Item = Item> + Send + use<> {
    let (history, folder) = (session.history(), session.storage().clone());
    let (all, zone) = (Filter::default(), TimeZone::system());
    let source = |past: &PastGame| {
        let date = past.unix_time().and_then(|time| {
            let offset = zone.to_offset(Timestamp::UNIX_EPOCH.checked_add(time).ok()?);
            Date::from_unix(time, offset.seconds())
        });
        let path = folder.path(&past.replay().name());
        (
            past.replay(),
            Source::new(&path.display().to_string(), date),
        )
    };
    let games = history.games(&all).map(source);
    let games = Vec::from_iter(games.filter(|game| game.1.is_since(since)).take(most));
    // Only the session has the games that are not on the disk yet, such as an old store's.
    let unwritten = games
        .iter()
        .filter(|(id, _)| !folder.path(&id.name()).exists());
    let unwritten =
        Vec::from_iter(unwritten.filter_map(|&(id, _)| Some((id, session.replay(id)?))));
    games.into_iter().rev().map(move |(id, source)| {
        let held = unwritten.iter().find(|game| game.0 == id);
        let read = || Profile::<Mines, NoPreferences>::default().replay(&folder, id);
        let replay = held.map(|game| game.1.clone()).or_else(read);
        let replay = replay.map(Replay::from);
        Item::game(source, replay.ok_or("its replay is missing or damaged"))
    })
}

/// The game that [`items`] gave this name.
pub fn named(source: &str) -> Option<ReplayId> {
    let game = Path::new(source).file_stem()?.to_str()?;
    Some(ReplayId::Past(game.to_owned().try_into().ok()?))
}
