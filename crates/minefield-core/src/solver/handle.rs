//! The solver's calls, with a budget and a way to stop them.

use core::sync::atomic::AtomicBool;

use super::board::Seen;
use super::budget::Limits;
use super::stop::StopFlag;
use super::{
    Analysis, Budget, Difficulty, Hint, Impossible, NoGuessError, Position, Review, analysis, hint,
    no_guess, review,
};
use crate::{Config, Layout, Pos, Recording, View};

/// The solver's calls, each with a [`Budget`] of its own and perhaps a flag that stops it.
///
/// The calls that take a [`View`] know two things that a [`Position`] cannot tell: the game's
/// [start](View::start) is safe, and any reveal is safe while the mines are still to be laid.
///
/// ```
/// use minefield_core::solver::{Reason, Solver};
/// use minefield_core::{Config, Game, Pos};
///
/// let (solver, start) = (Solver::new(), Pos::new(14, 7));
/// let game = Game::from_layout(solver.no_guess(Config::EXPERT, 5, start)?);
/// let hint = solver.game_hint(game.view())?.expect("the game is not over");
/// assert_eq!((hint.pos(), hint.reason()), (start, Some(Reason::Start)));
/// assert_eq!(solver.odds(game.view())?.probability(start), Some(0.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Solver<'a> {
    limits: Limits<'a>,
}

impl Default for Solver<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Solver<'a> {
    /// A solver that allows each call [`Budget::DEFAULT`], and has no stop flag.
    #[must_use]
    pub fn new() -> Self {
        Self::with_budget(Budget::DEFAULT)
    }

    /// A solver that allows each call `budget`.
    #[must_use]
    pub fn with_budget(budget: Budget) -> Self {
        Self {
            limits: Limits::new(budget),
        }
    }

    /// Once `stop` is set, from any thread, a call frees its memory and returns as if its budget
    /// had run out. Its result is still correct, but may hold very little, and a hint may be `None`.
    ///
    /// ```
    /// use core::sync::atomic::AtomicBool;
    /// use minefield_core::solver::Solver;
    /// use minefield_core::{Config, Pos};
    ///
    /// let stop = AtomicBool::new(true);
    /// let solver = Solver::new().with_stop(&stop);
    /// assert!(solver.no_guess(Config::EXPERT, 1, Pos::new(3, 3)).is_err());
    /// ```
    #[must_use]
    pub fn with_stop(mut self, stop: &'a AtomicBool) -> Self {
        self.limits.stop = StopFlag(stop);
        self
    }

    /// See [`analyze`](super::analyze).
    ///
    /// # Errors
    /// If no layout fits the position.
    pub fn analyze(&self, position: &Position) -> Result<Analysis, Impossible> {
        analysis::of(Seen::Position(position), &mut self.limits.meter())
    }

    /// The chance that revealing each hidden cell of a game hits a mine.
    ///
    /// It is 0 on the game's start, and everywhere while the mines are still to be laid. For a lost
    /// game the chances come from the numbers alone, as if the mines were still hidden.
    ///
    /// # Errors
    /// If no layout fits the numbers, which cannot happen in a game of this crate's.
    pub fn odds(&self, view: View<'_>) -> Result<Analysis, Impossible> {
        analysis::of(Seen::View(view), &mut self.limits.meter())
    }

    /// A safe cell whenever one is known, else a certain mine with no flag, else the bot's guess.
    /// `None` if the game is over, or the work is stopped.
    ///
    /// A safe cell may depend on mines that have no flag yet. [`hint()`](super::hint()) asks for
    /// those flags first; this call gives the safe cell at once, and lists the mines in
    /// [`Hint::mines`].
    ///
    /// ```
    /// use minefield_core::solver::{Advice, Solver};
    /// use minefield_core::{Game, Layout, Pos};
    ///
    /// let mut game = Game::from_layout(Layout::from_mines(5, 1, [Pos::new(1, 0), Pos::new(4, 0)])?);
    /// game.reveal(Pos::new(0, 0))?;
    /// game.reveal(Pos::new(2, 0))?;
    /// let hint = Solver::new().game_hint(game.view())?.unwrap();
    /// assert_eq!((hint.pos(), hint.advice()), (Pos::new(3, 0), Advice::Safe));
    /// assert_eq!((hint.clues(), hint.mines()), (&[Pos::new(2, 0)][..], &[Pos::new(1, 0)][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`odds`](Self::odds).
    pub fn game_hint(&self, view: View<'_>) -> Result<Option<Hint>, Impossible> {
        hint::for_view(view, self.limits)
    }

    /// Why the hidden cell at `pos` is safe, or a mine, with [`Hint::mines`] as in
    /// [`game_hint`](Self::game_hint). `None` if it is not found certain, or is a flagged mine.
    ///
    /// ```
    /// use minefield_core::solver::{Advice, Solver};
    /// use minefield_core::{Game, Layout, Pos};
    ///
    /// let mut game = Game::from_layout(Layout::from_mines(4, 1, [Pos::new(2, 0)])?);
    /// game.reveal(Pos::new(0, 0))?;
    /// let proof = Solver::new().proof(game.view(), Pos::new(2, 0)).unwrap();
    /// assert_eq!((proof.advice(), proof.clues()), (Advice::Mine, &[Pos::new(1, 0)][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn proof(&self, view: View<'_>, pos: Pos) -> Option<Hint> {
        hint::for_cell(view, pos, self.limits)
    }

    /// See [`hint()`](super::hint()). Work that was stopped may give `None`.
    ///
    /// ```
    /// use minefield_core::Pos;
    /// use minefield_core::solver::Solver;
    ///
    /// let hint = Solver::new().hint(&"4x1x1\n1F1H".parse()?)?;
    /// assert_eq!(hint.map(|hint| hint.pos()), Some(Pos::new(3, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If no layout fits the position.
    pub fn hint(&self, position: &Position) -> Result<Option<Hint>, Impossible> {
        hint::for_position(position, self.limits)
    }

    /// See [`no_guess()`](super::no_guess()).
    ///
    /// # Errors
    /// As that function. A search that was stopped gives [`NoGuessError::NotFound`].
    pub fn no_guess(&self, config: Config, seed: u64, start: Pos) -> Result<Layout, NoGuessError> {
        no_guess::search(config, seed, start, None, self.limits)
    }

    /// A [no-guess](super::no_guess()) layout that has exactly this difficulty.
    ///
    /// ```
    /// use minefield_core::solver::{Difficulty, Solver};
    /// use minefield_core::{Config, Pos};
    ///
    /// let solver = Solver::new();
    /// let layout = solver.graded_no_guess(Config::EXPERT, 42, Pos::new(3, 3), Difficulty::Easy)?;
    /// assert_eq!(solver.difficulty(&layout), Some(Difficulty::Easy));
    /// # Ok::<(), minefield_core::solver::NoGuessError>(())
    /// ```
    ///
    /// # Errors
    /// As that function, but a search that finds nothing gives [`NoGuessError::NoSuchDifficulty`].
    pub fn graded_no_guess(
        &self,
        config: Config,
        seed: u64,
        start: Pos,
        difficulty: Difficulty,
    ) -> Result<Layout, NoGuessError> {
        no_guess::search(config, seed, start, Some(difficulty), self.limits)
    }

    /// How hard it is to solve a layout from its start. `None` if it has no start, if it needs a
    /// guess, or if the budget runs out.
    #[must_use]
    pub fn difficulty(&self, layout: &Layout) -> Option<Difficulty> {
        no_guess::grade(layout, self.limits)
    }

    /// See [`review()`](super::review()).
    #[must_use]
    pub fn review(&self, recording: &Recording) -> Review {
        review::of(recording, self.limits)
    }
}
