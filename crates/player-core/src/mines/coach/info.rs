//! The figures of a board and of a game on it, under the names that JSON gives them.

use minefield_core::{Layout, Status};
use serde::{Deserialize, Serialize};

use crate::mines::Replay;
use crate::prelude::*;
use crate::text;

/// A board's figures, as `mines info` prints them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are the layout's own figures")]
pub struct Info {
    pub width: u16,
    pub height: u16,
    pub mines: u32,
    pub bbbv: u32,
    pub openings: u32,
    pub islands: u32,
    pub zini: u32,
}

impl Info {
    /// Counts them.
    #[must_use]
    pub fn of(layout: &Layout) -> Self {
        let stats = layout.stats();
        Self {
            width: layout.width(),
            height: layout.height(),
            mines: layout.mine_count(),
            bbbv: stats.bbbv(),
            openings: stats.openings(),
            islands: stats.islands(),
            zini: layout.zini(),
        }
    }
}

/// What `mines info` adds for a replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(
    missing_docs,
    reason = "they are the replay's results, clicks and header"
)]
pub struct Play {
    pub time_ms: u64,
    pub won: bool,
    pub solved_bbbv: u32,
    pub left: u32,
    pub right: u32,
    pub double: u32,
    pub effective: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub program: Option<String>,
}

impl Play {
    /// Plays the replay through.
    #[must_use]
    pub fn of(replay: &Replay) -> Self {
        let (results, clicks, header) = (replay.results(), replay.clicks(), replay.header());
        Self {
            time_ms: text::millis(results.time),
            won: results.status == Status::Won,
            solved_bbbv: results.solved_bbbv,
            left: clicks.left,
            right: clicks.right,
            double: clicks.double,
            effective: results.effective_clicks as u64,
            player: header.and_then(|header| Some(header.player()?.to_string())),
            program: header.and_then(|header| Some(header.program()?.to_string())),
        }
    }

    /// Every click, useful or not.
    #[must_use]
    pub fn clicks(&self) -> u64 {
        [self.left, self.right, self.double]
            .map(u64::from)
            .iter()
            .sum()
    }
}
