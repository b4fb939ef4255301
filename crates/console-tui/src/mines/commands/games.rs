//! The games that `stats` and `practice` work on: those under some paths, or the player's own.

use std::io::{self, Write};
use std::path::PathBuf;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use player_core::mines::coach::{Date, Source};
use player_core::mines::{Mines, Replay};
use player_core::store::{Filter, PastGame};
use replay_archives::{Item, total_bytes, walk};

use crate::store::Store;
use crate::{cli, text};

/// They move a bar on standard error as they are taken, and it goes when they are dropped.
pub type Items<'a> = Box<dyn Iterator<Item = Item> + 'a>;

pub fn under(paths: &[PathBuf]) -> anyhow::Result<Items<'_>> {
    let bar = cli::percent_bar(total_bytes(paths)?);
    Ok(Box::new(
        walk(paths).inspect(move |item| bar.inc(item.bytes())),
    ))
}

/// The `most` latest games of the history that were played `since`, oldest first. Each is named by
/// its replay's file.
pub fn of_history(since: Option<Date>, most: usize) -> Items<'static> {
    let (mut store, zone) = (Store::<Mines>::of_user(), TimeZone::system());
    let (history, all) = (store.session.history(), Filter::default());
    for notice in store.session.take_notices() {
        _ = writeln!(io::stderr(), "{}", text::printable(&notice));
    }
    let source = |past: &PastGame| {
        let date = past.unix_time().and_then(|time| {
            let offset = zone.to_offset(Timestamp::UNIX_EPOCH.checked_add(time).ok()?);
            Date::from_unix(time, offset.seconds())
        });
        let path = store.session.storage().path(&past.replay().name());
        (
            past.replay(),
            Source::new(&path.display().to_string(), date),
        )
    };
    let games = history.games(&all).map(source);
    let games = Vec::from_iter(games.filter(|game| game.1.is_since(since)).take(most));
    let bar = cli::percent_bar(games.len() as u64);
    Box::new(games.into_iter().rev().map(move |(id, source)| {
        bar.inc(1);
        let replay = store.session.replay(id).map(Replay::from);
        Item::game(source, replay.ok_or("its replay is missing or damaged"))
    }))
}
