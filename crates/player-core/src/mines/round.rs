//! One game of one player, with its clock and its standing.

use core::time::Duration;

use minefield_core::{
    Cell, Game, Layout, Move, OffBoard, Outcome, Pos, Recorder, Recording, Status,
};

use super::{Board, First, Found, NoMinesYet, Question, Results, Search, Setup};
use crate::prelude::*;
use crate::{GameId, SetupError, Standing, Stopwatch, fresh_seed};

/// A game of Minesweeper as one player plays it.
///
/// Each `now` is read from one steady clock, and each `entropy` gives random bits. A round by itself
/// keeps nothing: a [`Session`](super::Session) saves it and enters it in the records.
#[derive(Debug)]
pub struct Round {
    pub(super) id: GameId,
    pub(super) standing: Standing,
    pub(super) setup: Setup,
    /// What gives the mines, with the start cell. `None` for a loaded board.
    pub(super) seed: Option<u64>,
    pub(super) recorder: Recorder,
    pub(super) stopwatch: Stopwatch,
    pub(super) is_paused: bool,
    /// The cell of the last move in the save that this round came from.
    pub(super) resumed_at: Option<Pos>,
}

/// What came of [`Round::play`].
#[derive(Clone, Copy, Debug)]
pub enum Turn {
    /// The move was made.
    Made(Outcome),
    /// The first reveal of a no-guess game needs a board. Run the search, and give what it finds
    /// to [`Round::start`], which makes the move.
    Search(Search),
}

impl Round {
    pub(super) fn with(
        id: GameId,
        standing: Standing,
        setup: Setup,
        seed: Option<u64>,
        recorder: Recorder,
    ) -> Self {
        Self {
            id,
            standing,
            setup,
            seed,
            recorder,
            stopwatch: Stopwatch::default(),
            is_paused: false,
            resumed_at: None,
        }
    }

    /// A ranked round on a board that nobody has seen.
    pub fn fresh(setup: Setup, mut entropy: impl FnMut() -> u64) -> Self {
        let (id, seed) = (GameId(entropy()), fresh_seed(entropy()));
        let recorder = Recorder::new(setup.config(), seed);
        Self::with(id, Standing::Ranked, setup, Some(seed), recorder)
    }

    /// An unranked round from a seed that the player chose.
    pub fn seeded(setup: Setup, seed: u64, entropy: impl FnOnce() -> u64) -> Self {
        let (id, recorder) = (GameId(entropy()), Recorder::new(setup.config(), seed));
        Self::with(id, Standing::ChosenSeed, setup, Some(seed), recorder)
    }

    /// An unranked round on these mines, under the rules of `setup`.
    ///
    /// # Errors
    /// If the board is too large to play.
    pub fn loaded(
        setup: Setup,
        layout: Layout,
        entropy: impl FnOnce() -> u64,
    ) -> Result<Self, SetupError> {
        let (id, setup) = (
            GameId(entropy()),
            setup.with_board(Board::of(layout.config())?),
        );
        let recorder = Recorder::from_layout_with_rules(layout, setup.config().rules());
        Ok(Self::with(id, Standing::LoadedBoard, setup, None, recorder))
    }

    /// The same board again, unranked, once its mines are laid.
    pub(super) fn repeated(&self, entropy: impl FnOnce() -> u64) -> Option<Self> {
        Some(Self {
            standing: Standing::RepeatedBoard,
            seed: self.seed,
            ..Self::loaded(self.setup.clone(), self.game().layout()?, entropy).ok()?
        })
    }

    /// Which game this is.
    #[must_use]
    pub fn id(&self) -> GameId {
        self.id
    }

    /// Whether it counts for the records.
    #[must_use]
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Its board and rules.
    #[must_use]
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The seed that gives this board from its start cell; `None` for a loaded board.
    #[must_use]
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The game as it stands.
    #[must_use]
    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    /// A copy of the moves so far.
    #[must_use]
    pub fn recording(&self) -> Recording {
        self.recorder.recording()
    }

    /// The clock. It runs from the first reveal to the end, except in a pause.
    #[must_use]
    pub fn stopwatch(&self) -> Stopwatch {
        self.stopwatch
    }

    /// What a tap or the main key does: a chord on a number, and a reveal elsewhere.
    #[must_use]
    pub fn primary_move(&self, pos: Pos) -> Move {
        match self.game().cell(pos) {
            Some(Cell::Revealed(_)) => Move::Chord(pos),
            _ => Move::Reveal(pos),
        }
    }

    /// What the flag key does: it marks a hidden cell, and on a number it flags the hidden
    /// neighbours if they must all be mines.
    #[must_use]
    pub fn flag_moves(&self, pos: Pos) -> Vec<Move> {
        let game = self.game();
        let Some(Cell::Revealed(_)) = game.cell(pos) else {
            return [Move::ToggleFlag(pos)].into();
        };
        let toggles = |mine| match game.cell(mine) {
            Some(Cell::Hidden) => 1,
            // A question mark is cleared by one toggle, and flagged by the next.
            Some(Cell::Questioned) => 2,
            _ => 0,
        };
        let mines = game.view().forced_mines(pos);
        let flag = |mine| core::iter::repeat_n(Move::ToggleFlag(mine), toggles(mine));
        match Vec::from_iter(mines.flat_map(flag)) {
            // The click is wasted, and a move that does nothing keeps it in the recording.
            none if none.is_empty() => [Move::ToggleFlag(pos)].into(),
            flags => flags,
        }
    }

    /// Makes a move, which ends any pause.
    ///
    /// # Errors
    /// If the cell is not on the board.
    pub fn play(&mut self, action: Move, now: Duration) -> Result<Turn, OffBoard> {
        match self.search_before(action) {
            Some(search) => Ok(Turn::Search(search)),
            None => self.make(action, now).map(Turn::Made),
        }
    }

    /// Lays the board that a [`Turn::Search`] found, and makes the reveal that waited for it.
    /// `None` if this round no longer needs that board.
    pub fn start(&mut self, Found { search, layout }: Found, now: Duration) -> Option<Outcome> {
        let action = Move::Reveal(search.start());
        self.search_before(action)
            .filter(|needed| *needed == search)?;
        self.recorder.set_layout(layout).ok()?;
        self.make(action, now).ok()
    }

    pub(super) fn has_mines(&self) -> bool {
        self.game().status() != Status::Ready || self.game().layout().is_some()
    }

    fn search_before(&self, action: Move) -> Option<Search> {
        let seed = self.seed.filter(|_| self.setup.first == First::NoGuess)?;
        Some(Search::before(action, self.game(), seed)?.with_difficulty(self.setup.difficulty()))
    }

    fn make(&mut self, action: Move, now: Duration) -> Result<Outcome, OffBoard> {
        let outcome = self.recorder.play(action, self.stopwatch.elapsed(now))?;
        self.resume(now);
        Ok(outcome)
    }

    /// Whether a hint, the odds or undoing a move would now cost a rank that can still be used.
    #[must_use]
    pub fn has_rank_to_lose(&self) -> bool {
        self.standing.is_ranked() && self.game().status() == Status::Playing
    }

    /// Takes back the last move, even a losing one, at the price of the rank. A win stands.
    pub fn undo(&mut self, now: Duration) -> Option<Move> {
        if self.game().status() == Status::Won {
            return None;
        }
        let action = self.recorder.undo()?;
        // Until the mines are laid, only a flag can be undone, and that tells nothing.
        if self.has_mines() {
            self.standing.forfeit(Standing::Undone);
        }
        self.resume(now);
        Some(action)
    }

    /// The position, for a hint or the odds. Asking unranks a game that is not over.
    ///
    /// # Errors
    /// Until the mines are laid. That costs nothing.
    pub fn consult(&mut self) -> Result<Question, NoMinesYet> {
        if !self.has_mines() {
            return Err(NoMinesYet);
        }
        if !self.game().status().is_over() {
            self.standing.forfeit(Standing::Hinted);
        }
        Ok(Question::about(self.game().clone()))
    }

    /// Whether the clock is stopped for a pause. A frontend hides the board meanwhile.
    #[must_use]
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Pauses a game that is not over.
    pub fn pause(&mut self, now: Duration) {
        self.stopwatch.stop(now);
        self.is_paused = !self.game().status().is_over();
    }

    /// Ends a pause.
    pub fn resume(&mut self, now: Duration) {
        self.is_paused = false;
        match self.game().status() {
            Status::Playing => self.stopwatch.start(now),
            _ => self.stopwatch.stop(now),
        }
    }

    /// The figures of a game that has ended.
    #[must_use]
    pub fn results(&self) -> Option<Results> {
        let is_over = self.game().status().is_over();
        is_over.then(|| Results::of(self.game(), &self.recording()))
    }
}
