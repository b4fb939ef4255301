//! Hints, odds and the review as jobs, and what a board shows of them.

use core::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use core::time::Duration;

use minefield_core::{Cell, Game, Recording};
use serde::{Deserialize, Serialize};

use super::{Debrief, Found, Hint, Odds, Question, Results, Search};
use crate::job::Jobs;
use crate::prelude::*;
use crate::text;

/// Minesweeper's slow work.
#[derive(Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Task {
    /// Finding a no-guess board.
    Search(Search),
    /// Finding a hint.
    Hint(Question),
    /// Counting the odds.
    Odds(Question),
    /// Reviewing a game.
    Review(Recording),
}

/// The kind of a [`Task`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are the tasks' names")]
pub enum TaskKind {
    Search,
    Hint,
    Odds,
    Review,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Output {
    Found(Found),
    Hint(Hint),
    Odds(Odds),
    Debrief(Debrief),
}

impl crate::Task for Task {
    type Kind = TaskKind;
    type Output = Output;

    fn kind(&self) -> TaskKind {
        match self {
            Self::Search(_) => TaskKind::Search,
            Self::Hint(_) => TaskKind::Hint,
            Self::Odds(_) => TaskKind::Odds,
            Self::Review(_) => TaskKind::Review,
        }
    }

    fn run(&self, stop: &AtomicBool) -> Result<Output, String> {
        Ok(match self {
            Self::Search(search) => Output::Found(search.run(stop).map_err(text::sentence)?),
            Self::Hint(question) => match question.hint(stop) {
                hint if hint.found().is_some() => Output::Hint(hint),
                no_move => return Err(no_move.sentence().to_owned()),
            },
            Self::Odds(question) => Output::Odds(question.odds(stop).map_err(text::sentence)?),
            Self::Review(recording) => Output::Debrief(Debrief::of(recording, stop)),
        })
    }
}

/// A board, and all that is drawn on it or said of it, in a game or in a replay.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BoardView<'a> {
    /// What a player sees.
    pub cells: minefield_core::View<'a>,
    /// The time in the game.
    pub clock: Duration,
    /// The hint for this position.
    pub hint: Option<&'a Hint>,
    /// Whether the odds are turned on, even if they have yet to come.
    pub wants_odds: bool,
    /// The odds. Those of the last position stay for a moment, so that the board does not flicker.
    pub odds: Option<&'a Odds>,
    /// The figures, at the end of the game.
    pub results: Option<Results>,
    /// The review, once it has come.
    pub debrief: Option<&'a Debrief>,
    /// A sentence for the player, such as that the solver is thinking, or why it failed.
    pub message: Option<&'a str>,
    /// Changes whenever the cells, the hint, the odds or the review do.
    pub revision: u32,
}

/// A cell in a word, as a screen reader says it.
#[must_use]
pub fn spoken(cell: Option<Cell>) -> String {
    match cell {
        Some(Cell::Revealed(0)) => "empty",
        Some(Cell::Revealed(count)) => return count.to_string(),
        Some(Cell::Flagged) => "flag",
        Some(Cell::Questioned) => "question mark",
        Some(Cell::Mine) => "mine",
        Some(Cell::Exploded) => "exploded mine",
        Some(Cell::WrongFlag) => "wrong flag",
        _ => "hidden",
    }
    .to_owned()
}

#[derive(Debug, Default)]
pub struct Assistant {
    hint: Option<Hint>,
    pub wants_odds: bool,
    odds: Option<Odds>,
    pub debrief: Option<Debrief>,
    pub message: Option<String>,
    revision: Revision,
}

/// A number that no earlier state of any board has had.
#[derive(Debug)]
struct Revision(u32);

impl Default for Revision {
    fn default() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl Assistant {
    pub fn ask_for_hint(&mut self, game: &Game, jobs: &mut Jobs<Task>, now: Duration) {
        if !jobs.is_running(TaskKind::Hint) && !game.status().is_over() {
            jobs.start(Task::Hint(Question::about(game.clone())), now);
        }
    }

    pub fn toggle_odds(&mut self, game: &Game, jobs: &mut Jobs<Task>, now: Duration) {
        self.wants_odds = !self.wants_odds;
        self.ask_for_odds(game, jobs, now);
    }

    /// Drops what the change outdates, and asks for the new odds if they are on.
    pub fn board_changed(&mut self, game: &Game, jobs: &mut Jobs<Task>, now: Duration) {
        (self.hint, self.message) = (None, None);
        jobs.stop(TaskKind::Hint);
        self.ask_for_odds(game, jobs, now);
    }

    fn ask_for_odds(&mut self, game: &Game, jobs: &mut Jobs<Task>, now: Duration) {
        self.revision = Revision::default();
        if self.wants_odds && !game.status().is_over() {
            jobs.start(Task::Odds(Question::about(game.clone())), now);
        } else {
            jobs.stop(TaskKind::Odds);
            self.odds = None;
        }
    }

    pub fn accept(&mut self, result: Result<Output, String>) {
        self.revision = Revision::default();
        match result {
            Ok(Output::Hint(hint)) => self.hint = Some(hint),
            Ok(Output::Odds(odds)) => self.odds = Some(odds),
            Ok(Output::Debrief(debrief)) => self.debrief = Some(debrief),
            Ok(Output::Found(_)) => {}
            // Odds of an earlier position must not stay in place of those that failed.
            Err(cause) => (self.message, self.odds, self.wants_odds) = (Some(cause), None, false),
        }
    }

    pub fn view<'a>(&'a self, game: &'a Game, jobs: &Jobs<Task>, now: Duration) -> BoardView<'a> {
        let is_slow = |kind| jobs.is_slow(kind, now);
        let waiting = match () {
            () if is_slow(TaskKind::Search) => Some("Looking for a board that needs no guess..."),
            () if is_slow(TaskKind::Hint) || is_slow(TaskKind::Odds) => Some("Thinking..."),
            () => None,
        };
        BoardView {
            cells: game.view(),
            clock: Duration::ZERO,
            hint: self.hint.as_ref(),
            wants_odds: self.wants_odds,
            odds: self.odds.as_ref().filter(|_| !is_slow(TaskKind::Odds)),
            results: None,
            debrief: self.debrief.as_ref(),
            message: waiting.or(self.message.as_deref()),
            revision: self.revision.0,
        }
    }
}
