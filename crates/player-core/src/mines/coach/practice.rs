//! Puzzles, one after another.

use minefield_core::{Cell, Game, Move, Pos, View};
use serde::Deserialize;

use super::Puzzle;
use crate::mines::Hint;
use crate::prelude::*;

/// What a player does in a [`Practice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Attempt {
    /// Reveals a cell, or chords on a number.
    Open(Pos),
    /// Flags a cell.
    Flag(Pos),
    /// Asks for the proof; or, once the puzzle is answered, goes on to the next.
    Proceed,
}

#[derive(Clone, Debug)]
enum Answer {
    /// With the game after the move.
    Right(Box<Game>),
    Unproved,
    Skipped,
}

/// A run of puzzles. Any move that can be proved is right, and any other gets a proof.
///
/// ```
/// use player_core::mines::coach::{Attempt, Practice, Puzzle};
///
/// let puzzle = Puzzle::of_course(42, 0);
/// let safe = puzzle.safe()[0];
/// let mut practice = Practice::new(vec![puzzle]).unwrap();
/// practice.handle(Attempt::Open(safe));
/// assert_eq!(practice.view().is_right, Some(true));
/// ```
#[derive(Clone, Debug)]
pub struct Practice {
    puzzles: Vec<Puzzle>,
    index: usize,
    answer: Option<Answer>,
    right: usize,
}

/// All that is on the screen.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PracticeView<'a> {
    /// The position.
    pub cells: View<'a>,
    /// Which puzzle this is, from 0.
    pub index: usize,
    /// `Puzzle 3 of 10, 2 right`.
    pub title: String,
    /// The task; or the verdict, and after the last puzzle the score.
    pub words: String,
    /// `None` until the puzzle is answered.
    pub is_right: Option<bool>,
    /// After a wrong answer, the proof of a safe cell.
    pub proof: Option<&'a Hint>,
    /// A cell in the right part of a large board, which does not give the answer away.
    pub focus: Pos,
    /// Whether the last puzzle has been answered.
    pub is_finished: bool,
}

impl Practice {
    /// `None` if there are no puzzles.
    #[must_use]
    pub fn new(puzzles: Vec<Puzzle>) -> Option<Self> {
        (!puzzles.is_empty()).then_some(Self {
            puzzles,
            index: 0,
            answer: None,
            right: 0,
        })
    }

    /// Takes an answer. A move that would open and flag nothing is none.
    pub fn handle(&mut self, attempt: Attempt) {
        let puzzle = &self.puzzles[self.index];
        let action = match attempt {
            Attempt::Proceed if self.answer.is_none() => {
                return self.answer = Some(Answer::Skipped);
            }
            Attempt::Proceed if self.index + 1 < self.puzzles.len() => {
                return (self.index, self.answer) = (self.index + 1, None);
            }
            Attempt::Open(pos) if self.answer.is_none() => match puzzle.game().cell(pos) {
                Some(Cell::Revealed(_)) => Move::Chord(pos),
                _ => Move::Reveal(pos),
            },
            Attempt::Flag(pos) if self.answer.is_none() => Move::ToggleFlag(pos),
            _ => return,
        };
        let mut game = Box::new(puzzle.game().clone());
        self.answer = puzzle.is_right(action).map(|is_right| {
            self.right += usize::from(is_right);
            match is_right && game.play(action).is_ok() {
                true => Answer::Right(game),
                false => Answer::Unproved,
            }
        });
    }

    /// All that is on the screen.
    #[must_use]
    pub fn view(&self) -> PracticeView<'_> {
        let (puzzle, count) = (&self.puzzles[self.index], self.puzzles.len());
        let (mut game, mut proof) = (puzzle.game(), None);
        let mut words = match &self.answer {
            None => puzzle.prompt(),
            Some(Answer::Right(after)) => {
                game = after;
                "Right: that move was certain.".to_owned()
            }
            Some(wrong) => {
                proof = Some(puzzle.hint());
                match wrong {
                    Answer::Unproved => "The numbers do not prove that move.".to_owned(),
                    _ => "Here is one answer.".to_owned(),
                }
            }
        };
        let is_finished = self.answer.is_some() && self.index + 1 == count;
        if is_finished {
            words += &format!(" That was the last: {} of {count} right.", self.right);
        }
        let (safe, config) = (puzzle.hint().found().map(|it| it.pos()), game.config());
        let roughly = |at: u16, side: u16| (at / 6 * 6 + 3).min(side - 1);
        let safe = safe.unwrap_or(config.centre());
        PracticeView {
            cells: game.view(),
            index: self.index,
            title: format!("Puzzle {} of {count}, {} right", self.index + 1, self.right),
            words,
            is_right: self.answer.as_ref().map(|_| proof.is_none()),
            proof,
            focus: Pos::new(
                roughly(safe.x, config.width()),
                roughly(safe.y, config.height()),
            ),
            is_finished,
        }
    }
}
