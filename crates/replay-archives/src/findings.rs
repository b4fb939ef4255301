//! Adds up the studies of many files.

use std::io;

use player_core::mines::coach::{Coach, Report, Row, Study};
use serde::Serialize;

use crate::item::Skipped;
use crate::reader::Outcome;

/// All that `mines stats --json` prints but the games.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Findings {
    /// The files that should be replays, and cannot be used.
    pub skipped: Vec<Skipped>,
    /// The files that are no replays.
    pub passed_over: u64,
    /// The games from before [the date](crate::Reader::since), in files.
    pub earlier: u64,
    /// The report on the other games.
    #[serde(flatten)]
    pub report: Report,
}

/// Adds up `outcomes`. Each game's row goes to `write` as it comes, so that it needs no memory.
///
/// # Errors
/// If `write` fails.
pub fn gather(
    outcomes: impl Iterator<Item = Outcome<Study>>,
    mut write: impl FnMut(&Row) -> io::Result<()>,
) -> io::Result<Findings> {
    let (mut coach, mut skipped) = (Coach::default(), Vec::new());
    let (mut passed_over, mut earlier) = (0, 0);
    for outcome in outcomes {
        match outcome {
            Outcome::Game(study) => write(study.row()).map(|()| coach.add(&study))?,
            Outcome::Bad(file) => skipped.push(file),
            Outcome::NoReplay => passed_over += 1,
            Outcome::TooOld => earlier += 1,
        }
    }
    Ok(Findings {
        skipped,
        passed_over,
        earlier,
        report: coach.report(),
    })
}
