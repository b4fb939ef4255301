//! The figures that players compare after a game.

use alloc::collections::BTreeSet;
use core::fmt;
use core::time::Duration;

use minefield_core::{Cell, Game, Move, Recording, Status};
use serde::{Deserialize, Serialize};

use crate::prelude::*;
use crate::store::{Ranking, Tally};
use crate::text;

const ESTIMATE: &str = "Estimated time";

/// A game's figures. They display as one line: `Time 5.000 s   3BV 3   3BV/s 0.60   Efficiency 100%`.
///
/// 3BV is the fewest clicks that clear the board without flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Results {
    /// How the game ended.
    pub status: Status,
    /// The time of its last move.
    pub time: Duration,
    /// The board's 3BV.
    pub bbbv: u32,
    /// The part of it that was cleared.
    pub solved_bbbv: u32,
    /// Every move, useful or not.
    pub clicks: usize,
    /// The reveals and chords that opened a cell, and the first flag on each mine. As in other
    /// programs, the reveal of a mine is not one.
    pub effective_clicks: usize,
    /// Whether no flag was ever placed.
    pub no_flags: bool,
}

impl Results {
    /// What [efficiency](Self::efficiency) means, for a player.
    pub const EFFICIENCY: &str =
        "Efficiency is 3BV, the fewest clicks without flags, over the clicks you made.";

    /// The figures of `recording`, whose moves lead to `game`.
    #[must_use]
    pub fn of(game: &Game, recording: &Recording) -> Self {
        let (mut opening_moves, mut flagged) = (0, BTreeSet::new());
        play_through(recording, |_, action, game| {
            match (action, game.cell(action.pos())) {
                (Move::ToggleFlag(pos), Some(Cell::Flagged)) => _ = flagged.insert(pos),
                (Move::ToggleFlag(_), _) | (_, Some(Cell::Exploded)) => {}
                _ => opening_moves += 1,
            }
        });
        let is_mine = |&&pos: &&_| recording.layout().is_some_and(|it| it.is_mine(pos));
        Self {
            status: game.status(),
            time: recording.duration(),
            bbbv: recording.layout().map_or(0, |layout| layout.bbbv()),
            solved_bbbv: game.solved_bbbv(),
            clicks: recording.len(),
            effective_clicks: opening_moves + flagged.iter().filter(is_mine).count(),
            no_flags: flagged.is_empty(),
        }
    }

    /// `You win!`, `You lose.` or `Unfinished.`
    #[must_use]
    pub fn headline(&self) -> &'static str {
        match self.status {
            Status::Won => "You win!",
            Status::Lost => "You lose.",
            Status::Ready | Status::Playing => "Unfinished.",
        }
    }

    /// `Won`, `Lost` or `Unfinished`, for a game that may be another player's.
    #[must_use]
    pub fn outcome(&self) -> &'static str {
        match self.status {
            Status::Won => "Won",
            Status::Lost => "Lost",
            Status::Ready | Status::Playing => "Unfinished",
        }
    }

    /// The figures as they are shown, each after its label.
    #[must_use]
    pub fn figures(&self) -> Vec<(&'static str, String)> {
        // Short of the whole board, the rates are of the part that was cleared.
        let bbbv = match (self.solved_bbbv, self.bbbv) {
            (solved, all) if solved == all => all.to_string(),
            (solved, all) => format!("{solved}/{all}"),
        };
        let mut figures = Vec::from([
            ("Time", format!("{} s", text::seconds(self.time))),
            ("3BV", bbbv),
            ("3BV/s", spell_speed(self.speed())),
            ("Efficiency", format!("{:.0}%", self.efficiency())),
        ]);
        let estimate = |time: Duration| (ESTIMATE, format!("{:.1} s", time.as_secs_f64()));
        figures.extend(self.estimated_time().map(estimate));
        figures
    }

    /// The time that a lost game would have taken, at its pace so far.
    #[must_use]
    pub fn estimated_time(&self) -> Option<Duration> {
        let speed = self.speed().filter(|_| self.status == Status::Lost)?;
        Duration::try_from_secs_f64(f64::from(self.bbbv) / speed).ok()
    }

    /// The 3BV cleared each second; `None` for a game that took no time.
    #[must_use]
    pub fn speed(&self) -> Option<f64> {
        speed(self.solved_bbbv, self.time)
    }

    /// The 3BV cleared for each click, in percent. Chords can take it over 100.
    #[must_use]
    pub fn efficiency(&self) -> f64 {
        100.0 * f64::from(self.solved_bbbv) / self.clicks.max(1) as f64
    }
}

/// Plays a recording, and calls `visit` after each move that changes the board, with its index.
pub(super) fn play_through(recording: &Recording, mut visit: impl FnMut(usize, Move, &Game)) {
    let config = *recording.config();
    let mut game = match recording.layout() {
        Some(layout) => Game::from_layout_with_rules(layout.clone(), config.rules()),
        None => Game::new(config, recording.seed().unwrap_or_default()),
    };
    for (index, (_, action)) in recording.moves().enumerate() {
        if game.play(action).is_ok_and(|it| it.changed().is_some()) {
            visit(index, action, &game);
        }
    }
}

fn speed(bbbv: u32, time: Duration) -> Option<f64> {
    (!time.is_zero()).then(|| f64::from(bbbv) / time.as_secs_f64())
}

/// 3BV/s to two places, or a dash.
fn spell_speed(speed: Option<f64>) -> String {
    speed.map_or("-".to_owned(), |speed| format!("{speed:.2}"))
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let figures = self.figures().into_iter();
        let figures = figures.map(|(label, figure)| format!("{label} {figure}"));
        // In full, the last label would make the line too long for 80 columns.
        f.write_str(
            &Vec::from_iter(figures)
                .join("   ")
                .replace(ESTIMATE, "Est."),
        )
    }
}

/// A win, as the best times list it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BestTime {
    /// The time, in milliseconds.
    pub time_ms: u64,
    /// The 3BV that was cleared: all of the board's, unless the game was won by flagging.
    pub bbbv: u32,
    /// Every move, useful or not.
    pub clicks: u64,
    /// Whether it is known that no flag was placed.
    #[serde(default)]
    pub no_flags: bool,
}

impl BestTime {
    /// The time.
    #[must_use]
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.time_ms)
    }

    /// Its 3BV/s; `None` for a game that took no time.
    #[must_use]
    pub fn speed(&self) -> Option<f64> {
        speed(self.bbbv, self.time())
    }

    /// Its seconds, its 3BV and its 3BV/s, as a table shows them.
    #[must_use]
    pub fn figures(&self) -> [String; 3] {
        let (time, speed) = (text::seconds(self.time()), spell_speed(self.speed()));
        [time, self.bbbv.to_string(), speed]
    }

    pub(super) fn of(results: &Results) -> Self {
        Self {
            time_ms: text::millis(results.time),
            bbbv: results.solved_bbbv,
            clicks: results.clicks as u64,
            no_flags: results.no_flags,
        }
    }
}

impl Ranking for BestTime {
    const UNSCORED: Option<u64> = None;

    fn beats(&self, other: &Self) -> bool {
        self.time_ms < other.time_ms
    }

    fn figure(&self) -> u64 {
        self.time_ms
    }

    fn speed(&self) -> Option<f64> {
        Self::speed(self)
    }

    fn spell(time_ms: u64) -> String {
        format!("{} s", text::seconds(Duration::from_millis(time_ms)))
    }

    fn describe(
        Tally {
            played,
            won,
            streak,
            best_streak,
        }: Tally,
    ) -> String {
        let percent = u64::from(won) * 100 / u64::from(played.max(1));
        format!(
            "Played {played}, won {won} ({percent}%), streak {streak}, best streak {best_streak}"
        )
    }
}

/// What a place in the best times is called.
pub(super) fn place_title(place: usize) -> String {
    match place {
        1 => "New best time!".to_owned(),
        _ => format!("Number {place} in the best times"),
    }
}
