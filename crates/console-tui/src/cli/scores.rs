//! The `scores` command.

use std::io::{self, Write};

use anyhow::bail;
use player_core::snake::arena::Level;
use player_core::store::{
    Entry, Folder, MatchTally, NoPreferences, Profile, Records, ReplayId, Tally,
};
use serde::Serialize;

use super::ScoresArgs;
use crate::app::{Frontend, score_heading, score_row};
use crate::{store, text};

#[derive(Serialize)]
#[serde(bound = "")]
struct Scores<'a, G: Frontend> {
    tables: Vec<Table<'a, G>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    matches: Vec<MatchTally>,
    last_replay: Option<String>,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct Table<'a, G: Frontend> {
    title: String,
    category: &'a G::Category,
    #[serde(flatten)]
    tally: Tally,
    #[serde(skip)]
    summary: String,
    entries: Vec<Row<'a, G>>,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct Row<'a, G: Frontend> {
    #[serde(flatten)]
    entry: &'a Entry<G>,
    replay: Option<String>,
}

/// Prints the user's tables, and fails where the store had trouble.
pub fn print_scores<G: Frontend>(args: &ScoresArgs) -> anyhow::Result<()> {
    let mut folder = Folder::new(store::home().join(G::PROGRAM));
    // The settings play no part, so they are not read.
    let mut profile = Profile::<G, NoPreferences>::default();
    profile.reload_records(&folder);
    if args.json {
        super::print_json(&scores(profile.records(), &folder))?;
    } else {
        write_scores(profile.records(), &folder, &mut io::stdout().lock())?;
    }
    // Only a damaged file can be waiting to be set aside, and a notice tells of that.
    let mut troubles = profile.take_notices();
    troubles.extend(
        profile
            .take_writes()
            .iter()
            .flat_map(|writes| writes.run(&mut folder)),
    );
    match &troubles[..] {
        [] => Ok(()),
        troubles => bail!(troubles.join(" ")),
    }
}

fn scores<'a, G: Frontend>(records: &'a Records<G>, folder: &Folder) -> Scores<'a, G> {
    let path = |id| {
        store::replay_path(folder, id).map(|path| text::printable(&path.display().to_string()))
    };
    let tables = records.tables().iter().map(|table| Table {
        title: text::printable(&table.category().to_string()),
        category: table.category(),
        tally: table.tally(),
        summary: table.summary(),
        entries: table
            .entries()
            .iter()
            .map(|entry| Row {
                entry,
                replay: path(ReplayId::Record(entry.game())),
            })
            .collect(),
    });
    let matches = Level::ALL.iter().map(|&level| records.match_tally(level));
    Scores {
        tables: tables.collect(),
        matches: matches.filter(|it| it.won + it.lost > 0).collect(),
        last_replay: path(ReplayId::Last),
    }
}

pub fn write_scores<G: Frontend>(
    records: &Records<G>,
    folder: &Folder,
    out: &mut impl Write,
) -> io::Result<()> {
    let Scores {
        tables,
        matches,
        last_replay,
    } = scores(records, folder);
    if tables.is_empty() && matches.is_empty() {
        writeln!(out, "No ranked game has been played yet.")?;
    }
    let has_records = tables.iter().any(|table| !table.entries.is_empty());
    for table in tables {
        writeln!(out, "{}\n{}", table.title, table.summary)?;
        if !table.entries.is_empty() {
            writeln!(out, "{}  Replay", score_heading::<G>())?;
        }
        for (Row { entry, .. }, place) in table.entries.iter().zip(1..) {
            writeln!(out, "{}  {}", score_row(entry, place), entry.game())?;
        }
        writeln!(out)?;
    }
    for tally in matches {
        writeln!(out, "{}", tally.summary())?;
    }
    if let Some(path) = last_replay {
        writeln!(out, "The last game's replay is {path}")?;
        if has_records {
            writeln!(out, "A record's is beside it, named as in the last column.")?;
        }
    }
    Ok(())
}
