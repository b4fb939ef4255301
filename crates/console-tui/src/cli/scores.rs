//! The `scores` command.

use std::io::{self, Write};

use anyhow::bail;
use serde::Serialize;

use super::ScoresArgs;
use crate::store::{Entry, Profile, ReplayId, Schema, Tally};
use crate::text;

#[derive(Serialize)]
#[serde(bound = "")]
struct Scores<'a, G: Schema> {
    tables: Vec<Table<'a, G>>,
    last_replay: Option<String>,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct Table<'a, G: Schema> {
    title: String,
    category: &'a G::Category,
    #[serde(flatten)]
    tally: Tally,
    entries: Vec<Row<'a, G>>,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct Row<'a, G: Schema> {
    #[serde(flatten)]
    entry: &'a Entry<G>,
    replay: Option<String>,
}

/// Prints the user's tables, and fails where the store had trouble.
pub fn print_scores<G: Schema>(args: &ScoresArgs) -> anyhow::Result<()> {
    let mut profile = Profile::<G>::of_user();
    if args.json {
        super::print_json(&scores(&profile))?;
    } else {
        write_scores(&profile, &mut io::stdout().lock())?;
    }
    match &profile.take_notices()[..] {
        [] => Ok(()),
        troubles => bail!(troubles.join(" ")),
    }
}

fn scores<G: Schema>(profile: &Profile<G>) -> Scores<'_, G> {
    let path = |id| {
        profile
            .replay_path(id)
            .map(|path| text::printable(&path.display().to_string()))
    };
    let tables = profile.records().tables.iter().map(|table| Table {
        title: text::printable(&table.category.to_string()),
        category: &table.category,
        tally: table.tally,
        entries: table
            .entries
            .iter()
            .map(|entry| Row {
                entry,
                replay: path(ReplayId::Record(entry.game)),
            })
            .collect(),
    });
    Scores {
        tables: tables.collect(),
        last_replay: path(ReplayId::Last),
    }
}

pub fn write_scores<G: Schema>(profile: &Profile<G>, out: &mut impl Write) -> io::Result<()> {
    let Scores {
        tables,
        last_replay,
    } = scores(profile);
    if tables.is_empty() {
        writeln!(out, "No ranked game has been played yet.")?;
    }
    for table in tables {
        writeln!(out, "{}\n{}", table.title, G::describe_tally(table.tally))?;
        if !table.entries.is_empty() {
            writeln!(out, "{}  Replay", Entry::<G>::heading())?;
        }
        for (Row { entry, .. }, place) in table.entries.iter().zip(1..) {
            writeln!(out, "{}  {}", entry.row(place), entry.game)?;
        }
        writeln!(out)?;
    }
    match last_replay {
        Some(path) => writeln!(
            out,
            "The last game's replay is {path}\nA record's is beside it, named as in the last column."
        ),
        None => Ok(()),
    }
}
