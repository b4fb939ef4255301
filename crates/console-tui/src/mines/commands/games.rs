//! The games that `stats` and `practice` work on: those under some paths, or the player's own.

use std::io::{self, Write};
use std::path::PathBuf;

use player_core::mines::coach::Date;
use replay_archives::{Item, total_bytes, walk};

use crate::mines::past_games;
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

pub fn of_history(since: Option<Date>, most: usize) -> Items<'static> {
    let mut session = Store::of_user().session;
    let games = past_games::items(&mut session, since, most);
    for notice in session.take_notices() {
        _ = writeln!(io::stderr(), "{}", text::printable(&notice));
    }
    let bar = cli::percent_bar(games.len() as u64);
    Box::new(games.inspect(move |_| bar.inc(1)))
}
