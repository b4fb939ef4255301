//! The simplest move to make next, and why.
//!
//! A hint takes two stages. First the solver finds every certain cell. Then [`proof`] starts again
//! from what is on the screen, and looks for the certain cell with the shortest explanation. If no
//! cell is certain, the hint is the bot's guess.

mod advice;
mod pattern;
mod proof;

pub use self::advice::{Advice, Hint, Reason};
pub use self::pattern::Pattern;
use self::proof::Prover;
use super::board::Seen;
use super::bot::{Bot, Guesser};
use super::budget::Limits;
use super::error::SolveError;
use super::logic::{Logic, Next};
use super::{Budget, Impossible, Position};
use crate::{Pos, View};

/// The simplest certain move, or else the bot's guess; `None` if every safe cell is revealed.
///
/// A player can check a hint from its [clues](Hint::clues) and the flags on certain mines. Any
/// other flag counts as a hidden cell, so a wrong flag cannot mislead the hint, which may say to
/// reveal it. If the next step depends on a certain mine that has no flag, the hint is to flag that
/// mine. Among equally simple moves, a safe cell comes before a mine.
///
/// A position does not say where its game starts, or whether the game is lost. For a game, use
/// [`Solver::game_hint`](super::Solver::game_hint).
///
/// `budget` limits the analysis. Finding the reason or the guess gets a second budget of the same
/// size.
///
/// ```
/// use minefield_core::solver::{Advice, Budget, Position, Reason, hint};
/// use minefield_core::{Cell, Pos};
///
/// let cells = [Cell::Revealed(1), Cell::Flagged, Cell::Revealed(1), Cell::Hidden];
/// let hint = hint(&Position::new(4, 1, 1, cells)?, Budget::DEFAULT)?.unwrap();
/// assert_eq!((hint.pos(), hint.advice()), (Pos::new(3, 0), Advice::Safe));
/// assert_eq!((hint.reason(), hint.clues()), (Some(Reason::OneClue), &[Pos::new(2, 0)][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If no layout fits the position, as for [`analyze`](super::analyze).
pub fn hint(position: &Position, budget: Budget) -> Result<Option<Hint>, Impossible> {
    for_position(position, Limits::new(budget))
}

pub(super) fn for_position(
    position: &Position,
    limits: Limits,
) -> Result<Option<Hint>, Impossible> {
    unless_stopped(find(Seen::Position(position), limits))
}

pub(super) fn for_view(view: View<'_>, limits: Limits) -> Result<Option<Hint>, Impossible> {
    if view.status().is_over() {
        return Ok(None);
    }
    if view.is_first_reveal_safe() {
        let pos = Bot::first_reveal(view.config());
        return Ok(Some(Hint::bare(pos, Advice::Safe, Some(Reason::FirstMove))));
    }
    if let Some(start) = view.hidden_start() {
        return Ok(Some(Hint::bare(start, Advice::Safe, Some(Reason::Start))));
    }
    unless_stopped(find(Seen::View(view), limits))
}

pub(super) fn for_cell(view: View<'_>, pos: Pos, limits: Limits) -> Option<Hint> {
    if !view.config().contains(pos) || view.is_first_reveal_safe() {
        return None;
    }
    if view.hidden_start() == Some(pos) {
        return Some(Hint::bare(pos, Advice::Safe, Some(Reason::Start)));
    }
    let (seen, mut logic) = (Seen::View(view), Logic::default());
    logic.board.load_seen(seen, limits.stop).ok()?;
    let deepest = deepest_reason(logic.solve(&mut limits.meter()).ok()?);
    let mut prover = Prover::new(seen, &logic.board, limits.stop).ok()?;
    let cell = logic.board.grid.index(pos);
    prover.prove(cell, deepest, &mut limits.meter()).ok()?
}

/// Only an analysis that is complete has used the mine total.
fn deepest_reason(is_complete: bool) -> Reason {
    if is_complete {
        Reason::MineCount
    } else {
        Reason::Group
    }
}

/// A search that was stopped gives no hint, because any cell that it named could be a certain mine.
fn unless_stopped(found: Result<Option<Hint>, SolveError>) -> Result<Option<Hint>, Impossible> {
    match found {
        Ok(hint) => Ok(hint),
        Err(SolveError::Impossible(cause)) => Err(cause),
        Err(SolveError::GaveUp) => Ok(None),
    }
}

/// Returns [`SolveError::GaveUp`] only if the work is stopped. If the budget runs out, it still
/// returns a guess.
fn find(seen: Seen, limits: Limits) -> Result<Option<Hint>, SolveError> {
    let stop = limits.stop;
    let mut logic = Logic::default();
    logic.board.load_seen(seen, stop)?;
    let complete = logic.solve(&mut limits.meter())?;
    let (board, grid) = (&logic.board, logic.board.grid);
    let has_safe = board.safe_cells().next().is_some();
    if board.mines_left() == board.unknown_count().into() && !has_safe {
        return Ok(None);
    }

    let meter = &mut limits.meter();
    let deepest = deepest_reason(complete);
    let mut prover = Prover::new(seen, board, stop)?;
    let hint = if has_safe && matches!(seen, Seen::View(_)) {
        prover.simplest_safe(deepest, meter)?
    } else {
        prover.simplest(deepest, meter)?
    };
    if hint.is_some() {
        return Ok(hint);
    }

    let chances = complete.then(|| logic.chances(stop)).transpose()?;
    let next = if complete {
        logic.advance(meter)?
    } else {
        Next::GaveUp
    };
    let Some(cell) = Guesser::default().choose(&logic, next, meter) else {
        return Err(SolveError::GaveUp);
    };
    let risk = chances.map(|chances| chances.of(cell));
    Ok(Some(Hint::bare(
        grid.pos(cell),
        Advice::Guess { risk },
        None,
    )))
}
