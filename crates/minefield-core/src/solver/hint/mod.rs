//! The simplest move to make next, and why.

mod proof;

use alloc::vec::Vec;

use self::proof::Prover;
use super::board::{Kind, Verdict};
use super::bot::Guesser;
use super::budget::Meter;
use super::logic::{Logic, Next};
use super::{Budget, Impossible, Position};
use crate::Pos;

/// The simplest certain move, or else the bot's guess; `None` if every safe cell is revealed.
///
/// A hint can be followed from its [clues](Hint::clues) and the flags on certain mines. Any other
/// flag counts as a hidden cell, so it cannot mislead, and a hint may say to reveal it. A certain
/// mine with no flag is not taken for granted: where the next step rests on one, the hint is to
/// flag it. Among moves that are as simple, a safe cell comes before a mine.
///
/// A position does not know that its game is lost, so check the game's status first.
///
/// `budget` limits the analysis, and as much again may go on finding the reason or the guess.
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
    let mut logic = Logic::default();
    logic.board.load_position(position);
    let complete = logic.exhaust(&mut Meter::new(budget))?;
    let (board, grid) = (&logic.board, logic.board.grid);
    if board.mines_left() == board.unknown_count().into()
        && board.cells(Kind::Safe).next().is_none()
    {
        return Ok(None);
    }

    let meter = &mut Meter::new(budget);
    let deepest = if complete {
        Reason::MineCount
    } else {
        Reason::Group
    };
    if let Some(mut proof) = Prover::new(position, board).simplest(deepest, meter) {
        proof.clues.sort_unstable();
        return Ok(Some(Hint {
            pos: grid.pos(proof.cell),
            advice: match proof.verdict {
                Verdict::Safe => Advice::Safe,
                Verdict::Mine => Advice::Mine,
            },
            reason: Some(proof.reason),
            clues: proof.clues.into_iter().map(|clue| grid.pos(clue)).collect(),
        }));
    }

    let chances = complete.then(|| logic.chances());
    let next = if complete {
        logic.advance(meter)?
    } else {
        Next::OutOfSteps
    };
    Ok(Guesser::default()
        .choose(&logic, next, meter)
        .map(|cell| Hint {
            pos: grid.pos(cell),
            advice: Advice::Guess {
                risk: chances.map(|chances| chances.of(cell)),
            },
            reason: None,
            clues: Vec::new(),
        }))
}

/// A move and its grounds, from [`hint()`].
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pos: Pos,
    advice: Advice,
    reason: Option<Reason>,
    clues: Vec<Pos>,
}

impl Hint {
    /// The hidden cell that the hint is about.
    #[must_use]
    pub fn pos(&self) -> Pos {
        self.pos
    }

    /// What is known of the cell.
    #[must_use]
    pub fn advice(&self) -> Advice {
        self.advice
    }

    /// The kind of reasoning behind a certain move; `None` for a guess.
    #[must_use]
    pub fn reason(&self) -> Option<Reason> {
        self.reason
    }

    /// The revealed cells that the reasoning uses, in reading order. There are none for a guess,
    /// nor where the mine count is enough alone.
    #[must_use]
    pub fn clues(&self) -> &[Pos] {
        &self.clues
    }
}

/// What a [`Hint`] says of its cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Advice {
    /// It is safe: reveal it, after taking off any flag.
    Safe,
    /// It is a mine, and has no flag yet: flag it.
    Mine,
    /// Nothing was found certain, and this is the cell to try. It is chosen to win the game, so it
    /// may not be the safest.
    #[non_exhaustive]
    Guess {
        /// The exact chance of a mine there; `None` if the budget ran out.
        risk: Option<f64>,
    },
}

/// The reasoning behind a certain [`Hint`], simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// One number already has all its mines, or needs all its hidden neighbours.
    OneClue,
    /// Two numbers that share hidden neighbours.
    TwoClues,
    /// Three or more numbers together.
    Group,
    /// The number of mines left, with the hint's clues if it has any.
    MineCount,
}
