//! One game of one player, with its clock and its standing. The screen and plain mode share it.

use std::time::Duration;

use anyhow::ensure;
use minefield_core::{
    Cell, Game, Layout, Move, OffBoard, Outcome, Pos, Recorder, Recording, Status,
};
use serde::{Deserialize, Serialize};

use super::Mines;
use super::results::{BestTime, Results};
use super::setup::{Board, Search, Setup};
use crate::store::{Ending, GameId, Report, Save, Standing, fresh_seed};
use crate::text;
use crate::ui::Stopwatch;

/// A round as it is saved.
#[derive(Clone, Serialize, Deserialize)]
pub struct Progress {
    setup: Setup,
    seed: Option<u64>,
    recording: Recording,
}

pub struct Round {
    id: GameId,
    pub standing: Standing,
    setup: Setup,
    /// What gives the mines, with the start cell. `None` for a loaded board.
    seed: Option<u64>,
    recorder: Recorder,
    stopwatch: Stopwatch,
}

impl Round {
    /// A ranked round on a board that nobody has seen.
    pub fn fresh(setup: Setup, mut entropy: impl FnMut() -> u64) -> Self {
        let seeded = Self::seeded(GameId(entropy()), setup, fresh_seed(entropy()));
        Self {
            standing: Standing::Ranked,
            ..seeded
        }
    }

    pub fn seeded(id: GameId, setup: Setup, seed: u64) -> Self {
        let recorder = Recorder::new(setup.config(), seed);
        Self {
            id,
            standing: Standing::ChosenSeed,
            setup,
            seed: Some(seed),
            recorder,
            stopwatch: Stopwatch::default(),
        }
    }

    /// A round on these mines, under the rules of `setup`.
    pub fn loaded(id: GameId, setup: Setup, layout: Layout) -> anyhow::Result<Self> {
        let setup = Setup {
            board: Board::of(layout.config())?,
            ..setup
        };
        let recorder = Recorder::from_layout_with_rules(layout, setup.config().rules());
        Ok(Self {
            id,
            standing: Standing::LoadedBoard,
            setup,
            seed: None,
            recorder,
            stopwatch: Stopwatch::default(),
        })
    }

    /// The same board again, once there is one.
    pub fn repeated(&self, id: GameId) -> Option<Self> {
        let again = Self::loaded(id, self.setup.clone(), self.game().layout()?).ok()?;
        Some(Self {
            standing: Standing::RepeatedBoard,
            seed: self.seed,
            ..again
        })
    }

    /// A saved round, with its clock stopped.
    pub fn resume(save: Save<Mines>) -> anyhow::Result<Self> {
        let Progress {
            setup,
            seed,
            recording,
        } = save.progress;
        ensure!(
            *recording.config() == setup.config(),
            "its board is not the one that it names"
        );
        ensure!(!recording.status().is_over(), "its game is over");
        let stopwatch = Stopwatch::stopped_at(Duration::from_millis(save.played_ms));
        Ok(Self {
            id: save.game,
            standing: save.standing,
            setup,
            seed,
            recorder: Recorder::resume(recording)?,
            stopwatch,
        })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn recording(&self) -> Recording {
        self.recorder.recording()
    }

    pub fn stopwatch(&self) -> Stopwatch {
        self.stopwatch
    }

    pub fn has_mines(&self) -> bool {
        self.game().status() != Status::Ready || self.game().layout().is_some()
    }

    /// Where the player was last, or should begin.
    pub fn focus(&self) -> Pos {
        let recording = self.recording();
        let last_move = recording.moves().last().map(|(_, action)| action.pos());
        last_move
            .or(self.game().start())
            .unwrap_or(self.game().config().centre())
    }

    /// What a click or Space does: a chord on a number, and a reveal elsewhere.
    pub fn primary_move(&self, pos: Pos) -> Move {
        match self.game().cell(pos) {
            Some(Cell::Revealed(_)) => Move::Chord(pos),
            _ => Move::Reveal(pos),
        }
    }

    /// The search that has to succeed, and go to [`Self::set_layout`], before `action` is played.
    pub fn search_before(&self, action: Move) -> Option<Search> {
        let Move::Reveal(start) = action else {
            return None;
        };
        let would_reveal = self
            .game()
            .cell(start)
            .is_some_and(|cell| cell != Cell::Flagged);
        self.setup
            .search(self.seed?, start)
            .filter(|_| would_reveal && !self.has_mines())
    }

    pub fn set_layout(&mut self, layout: Layout) -> anyhow::Result<()> {
        Ok(self.recorder.set_layout(layout)?)
    }

    pub fn play(&mut self, action: Move, now: Duration) -> Result<Outcome, OffBoard> {
        let outcome = self.recorder.play(action, self.stopwatch.elapsed(now))?;
        self.run_clock(now);
        Ok(outcome)
    }

    /// Searches and plays in one call, for those who can wait.
    pub fn search_and_play(
        &mut self,
        action: Move,
        now: impl Fn() -> Duration,
    ) -> anyhow::Result<Outcome> {
        if let Some(search) = self.search_before(action) {
            self.set_layout(search.run()?)?;
        }
        Ok(self.play(action, now())?)
    }

    /// Takes the last move back. A win stands.
    pub fn undo(&mut self, now: Duration) -> Option<Move> {
        if self.game().status() == Status::Won {
            return None;
        }
        let undone = self.recorder.undo()?;
        self.standing.forfeit(Standing::Undone);
        self.run_clock(now);
        Some(undone)
    }

    /// Starts the clock if the game is under way, and stops it if not.
    pub fn run_clock(&mut self, now: Duration) {
        match self.game().status() {
            Status::Playing => self.stopwatch.start(now),
            _ => self.stopwatch.stop(now),
        }
    }

    pub fn stop_clock(&mut self, now: Duration) {
        self.stopwatch.stop(now);
    }

    /// The figures of a game that has ended.
    pub fn results(&self) -> Option<Results> {
        self.game()
            .status()
            .is_over()
            .then(|| Results::of(self.game(), &self.recording()))
    }

    /// What to tell the store of a game that has ended or is being given up.
    pub fn report(&self, results: Option<&Results>) -> Report<Mines> {
        let ending = match self.game().status() {
            Status::Ready => Ending::Unplayed,
            Status::Playing => Ending::Abandoned,
            Status::Won => Ending::Won,
            Status::Lost => Ending::Lost,
        };
        Report {
            game: self.id,
            standing: self.standing,
            category: self.setup.clone(),
            ending,
            score: results
                .filter(|_| ending == Ending::Won)
                .map(BestTime::from),
            recording: self.recording(),
        }
    }

    /// The round to resume later, if it has begun and not ended.
    pub fn save(&self, now: Duration) -> Option<Save<Mines>> {
        if self.recorder.is_empty() || self.game().status().is_over() {
            return None;
        }
        let elapsed = self.stopwatch.elapsed(now);
        Some(Save {
            game: self.id,
            standing: self.standing,
            summary: format!("{}, {}", self.setup.board, text::minutes(elapsed)),
            played_ms: text::millis(elapsed),
            progress: Progress {
                setup: self.setup.clone(),
                seed: self.seed,
                recording: self.recording(),
            },
        })
    }

    /// A command that plays this board again.
    pub fn command(&self) -> Option<String> {
        self.seed_command().or_else(|| self.id_command())
    }

    /// The command that plays this board from its seed.
    pub fn seed_command(&self) -> Option<String> {
        let (seed, start) = (self.seed?, self.game().start()?);
        let options = self.setup.board_options();
        Some(format!(
            "mines {options} --seed {seed} --start {},{}",
            start.y + 1,
            start.x + 1
        ))
    }

    /// The command that plays this board from a game ID, where that is short enough to copy.
    pub fn id_command(&self) -> Option<String> {
        const MOST_CELLS: u32 = 2_000;
        if self.game().config().cells() > MOST_CELLS {
            return None;
        }
        let id = self.game().layout()?.to_tatham_id().ok()?;
        Some(format!("mines --board {id}"))
    }
}
