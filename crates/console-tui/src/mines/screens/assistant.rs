//! Hints and odds, worked out in the background.

use std::time::Duration;

use minefield_core::solver::Position;
use minefield_core::{Game, Pos};

use crate::mines::advice::{self, Explained, Odds};
use crate::ui::Job;

enum Answer {
    Hint(Explained),
    Odds(Option<Odds>),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Shading {
    #[default]
    Off,
    Outdated,
    Current,
}

/// Runs one job at a time, however fast the board changes.
#[derive(Default)]
pub struct Assistant {
    job: Option<Job<Answer>>,
    /// The board has changed since the job began.
    is_job_outdated: bool,
    wants_hint: bool,
    hint: Option<String>,
    clues: Vec<Pos>,
    shading: Shading,
    odds: Option<Odds>,
}

impl Assistant {
    pub fn ask_for_hint(&mut self) {
        self.wants_hint = true;
    }

    pub fn toggle_odds(&mut self) {
        self.odds = None;
        self.shading = match self.shading {
            Shading::Off => Shading::Outdated,
            _ => Shading::Off,
        };
    }

    pub fn board_changed(&mut self) {
        self.is_job_outdated = true;
        self.wants_hint = false;
        self.hint = None;
        self.clues.clear();
        if self.shading == Shading::Current {
            self.shading = Shading::Outdated;
        }
    }

    /// Takes a finished answer and starts what is still wanted. Returns the cell of a new hint.
    pub fn work(&mut self, game: &Game, now: Duration) -> Option<Pos> {
        let mut hinted = None;
        if let Some(job) = &self.job {
            let answer = job.poll()?;
            self.job = None;
            match answer {
                _ if self.is_job_outdated => {}
                Answer::Hint(Explained { hint, sentence }) => {
                    (self.wants_hint, self.hint) = (false, Some(sentence));
                    self.clues = hint.iter().flat_map(|hint| hint.clues()).copied().collect();
                    self.clues.sort();
                    hinted = hint.map(|hint| hint.pos());
                }
                Answer::Odds(_) if self.shading == Shading::Off => {}
                Answer::Odds(odds) => (self.shading, self.odds) = (Shading::Current, odds),
            }
        }
        let question: fn(&Position) -> Answer = match self.shading {
            _ if game.status().is_over() => return hinted,
            _ if self.wants_hint => |position| Answer::Hint(advice::explain_hint(position)),
            Shading::Outdated => |position| Answer::Odds(Odds::of(position).ok()),
            _ => return hinted,
        };
        // The copy is quick. Reading a huge board into a position is not.
        let game = game.clone();
        self.job = Some(Job::start(now, move || {
            question(&Position::from(game.view()))
        }));
        self.is_job_outdated = false;
        hinted
    }

    pub fn next_poll(&self, now: Duration) -> Option<Duration> {
        self.job.as_ref().map(|job| job.next_poll(now))
    }

    pub fn is_thinking(&self, now: Duration) -> bool {
        let is_awaited = self.wants_hint || self.shading == Shading::Outdated;
        is_awaited && self.job.as_ref().is_some_and(|job| job.is_slow(now))
    }

    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    pub fn clues(&self) -> &[Pos] {
        &self.clues
    }

    /// The last odds stay for the moment that new ones usually take, so the board does not flicker.
    pub fn odds(&self, now: Duration) -> Option<&Odds> {
        self.odds
            .as_ref()
            .filter(|_| self.shading == Shading::Current || !self.is_thinking(now))
    }
}
