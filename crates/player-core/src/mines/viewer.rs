//! A game of Minesweeper that is being watched, with its review, and hints and odds at any move.

use core::time::Duration;

use minefield_core::solver::{ReviewedMove, Verdict};
use minefield_core::{Playback, Pos, Recording};

use super::assistant::Assistant;
use super::{BoardView, Replay, Results, Setup, Start, Task};
use crate::job::Jobs;
use crate::prelude::*;
use crate::{Answer, Bookmark, Control, Job, JobId, Progress, Transport};

/// A replay with its controls.
#[derive(Debug)]
pub struct Viewer {
    replay: Replay,
    results: Results,
    headline: String,
    transport: Transport<Playback>,
    assistant: Assistant,
    jobs: Jobs<Task>,
}

/// All that is on the screen in a replay of Minesweeper.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ReplayView<'a> {
    /// The board. It has the results only at the end.
    pub board: BoardView<'a>,
    /// Where the replay stands.
    pub progress: Progress<'a>,
    /// The figures of the whole game.
    pub results: Results,
    /// How it ended, as a sentence.
    pub headline: &'a str,
    /// The cell of the last move played.
    pub last: Option<Pos>,
    /// The cell of the next.
    pub next: Option<Pos>,
    /// The review of the next move.
    pub coming: Option<&'a ReviewedMove>,
}

impl Viewer {
    /// Starts to play a game that may be anybody's.
    #[must_use]
    pub fn new(replay: Replay, now: Duration) -> Self {
        let (recording, results) = (replay.recording(), replay.results());
        let mut jobs = Jobs::default();
        jobs.start(Task::Review(recording.clone()), now);
        Self {
            transport: Transport::new(Playback::new(recording.clone()), now),
            replay,
            results,
            headline: format!("{}.", results.outcome()),
            assistant: Assistant::default(),
            jobs,
        }
    }

    /// Starts to play one of the player's own games.
    #[must_use]
    pub fn of_own(recording: Recording, now: Duration) -> Self {
        let mut viewer = Self::new(recording.into(), now);
        viewer.results.headline().clone_into(&mut viewer.headline);
        viewer
    }

    /// The file.
    #[must_use]
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Works a control.
    pub fn handle(&mut self, control: Control, now: Duration) {
        let before = self.transport.tape().played();
        self.transport.handle(control, now);
        let playback = self.transport.tape();
        if playback.played() != before {
            self.assistant
                .board_changed(playback.game(), &mut self.jobs, now);
        }
    }

    /// Pauses, and asks for a hint.
    pub fn ask_for_hint(&mut self, now: Duration) {
        self.handle(Control::Pause, now);
        self.assistant
            .ask_for_hint(self.transport.tape().game(), &mut self.jobs, now);
    }

    /// Turns the odds on or off.
    pub fn toggle_odds(&mut self, now: Duration) {
        self.assistant
            .toggle_odds(self.transport.tape().game(), &mut self.jobs, now);
    }

    /// The game as it stands, to play on from. At the end it stands before the last move. `None` if
    /// it has no mines, or is too large to play.
    #[must_use]
    pub fn play_on(&self) -> Option<Start> {
        let (playback, recording) = (self.transport.tape(), self.replay.recording());
        let played = playback.played() - usize::from(playback.game().status().is_over());
        Some(Start {
            layout: Some(recording.layout()?.clone()),
            moves: Some(recording.moves().take(played).collect()),
            ..Start::fresh(Setup::of(recording.config()).ok()?)
        })
    }

    /// The slow work that has come up since the last call.
    pub fn take_jobs(&mut self) -> Vec<Job<Task>> {
        self.jobs.take()
    }

    /// Whether the answer to a job is still wanted.
    #[must_use]
    pub fn awaits(&self, job: JobId) -> bool {
        self.jobs.awaits(job)
    }

    /// Takes what a job found.
    pub fn answer(&mut self, answer: Answer<Task>) {
        let Some(result) = self.jobs.accept(answer) else {
            return;
        };
        self.assistant.accept(result);
        let bookmark = |judged: &ReviewedMove| Bookmark {
            played: judged.index(),
            time: judged.time(),
            is_mistake: judged.verdict() != Verdict::ForcedGuess,
        };
        let is_risky =
            |it: &&ReviewedMove| !matches!(it.verdict(), Verdict::Safe | Verdict::Unknown);
        self.transport.bookmarks = self
            .judged()
            .iter()
            .filter(is_risky)
            .map(bookmark)
            .collect();
    }

    /// All that is on the screen.
    #[must_use]
    pub fn view(&self, now: Duration) -> ReplayView<'_> {
        let (mut progress, playback) = (self.transport.progress(), self.transport.tape());
        progress.due = progress.due.into_iter().chain(self.jobs.due(now)).min();
        let mut board = self.assistant.view(playback.game(), &self.jobs, now);
        board.clock = progress.clock;
        board.results = (progress.played == progress.moves).then_some(self.results);
        let cell = |index| Some(playback.recording().moves().nth(index)?.1.pos());
        let coming = self
            .judged()
            .binary_search_by_key(&progress.played, ReviewedMove::index);
        ReplayView {
            board,
            progress,
            results: self.results,
            headline: &self.headline,
            last: progress.played.checked_sub(1).and_then(cell),
            next: cell(progress.played),
            coming: coming.ok().map(|index| &self.judged()[index]),
        }
    }

    fn judged(&self) -> &[ReviewedMove] {
        let debrief = self.assistant.debrief.as_ref();
        debrief.map_or(&[], |debrief| debrief.review().moves())
    }
}
