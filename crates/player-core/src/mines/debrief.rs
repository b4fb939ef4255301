//! A game's review in a player's words.

use core::sync::atomic::AtomicBool;

use minefield_core::solver::{Advice, Loss, Review, ReviewedMove, Solver, Verdict};
use minefield_core::{Move, Playback, Pos, Recording, Status};
use serde::{Deserialize, Serialize};

use super::Hint;
use crate::prelude::*;
use crate::text::{self, percent};

/// The review of a game, and what it has to teach.
///
/// ```
/// use core::time::Duration;
/// use minefield_core::{Layout, Move, Pos, Recorder};
/// use player_core::mines::Debrief;
///
/// let mut recorder = Recorder::from_layout(Layout::from_mines(4, 1, [Pos::new(2, 0)])?);
/// recorder.play(Move::Reveal(Pos::new(0, 0)), Duration::ZERO)?;
/// recorder.play(Move::Reveal(Pos::new(2, 0)), Duration::ZERO)?;
/// let debrief = Debrief::of(&recorder.recording(), &Default::default());
/// let proof = "The highlighted 1 touches only 1 closed cell, so this cell is a mine.";
/// assert_eq!(debrief.lesson(), format!("That was a certain mine. {proof}"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Debrief {
    review: Review,
    is_won: bool,
    proof: Option<Hint>,
}

impl Debrief {
    /// Reviews a game. It returns early, and incomplete, once `stop` is set.
    #[must_use]
    pub fn of(recording: &Recording, stop: &AtomicBool) -> Self {
        let solver = Solver::new().with_stop(stop);
        let review = solver.review(recording);
        Self {
            proof: prove_loss(recording, &review, solver),
            review,
            is_won: recording.status() == Status::Won,
        }
    }

    /// The solver's own answer.
    #[must_use]
    pub fn review(&self) -> &Review {
        &self.review
    }

    /// What the player could have seen before the losing move: why its cell was a certain mine, or,
    /// for a needless guess, why another was safe.
    #[must_use]
    pub fn proof(&self) -> Option<&Hint> {
        self.proof.as_ref()
    }

    /// The cells that were certainly safe when a needless guess lost the game.
    #[must_use]
    pub fn safe_cells(&self) -> &[Pos] {
        match self.review.loss() {
            Some(Loss::NeedlessGuess { safe, .. }) => safe,
            _ => &[],
        }
    }

    /// Why the game was lost, or else how much luck it took, for a board that highlights the
    /// [safe cells](Self::safe_cells) and shows the marks of the [proof](Self::proof).
    #[must_use]
    pub fn lesson(&self) -> String {
        let cause = self.say(
            |cells| match cells {
                [_] => "the highlighted cell".to_owned(),
                _ => format!("the {} highlighted cells", cells.len()),
            },
            |_| "a wrong flag".to_owned(),
        );
        self.with_proof(cause, Hint::lesson)
    }

    /// As [`Self::lesson`], but naming cells by row and column.
    #[must_use]
    pub fn sentence(&self) -> String {
        let cause = self.say(list, |flags| {
            format!("a wrong flag at {}", list(&flags[..flags.len().min(1)]))
        });
        self.with_proof(cause, Hint::sentence)
    }

    fn with_proof(&self, cause: String, words: fn(&Hint) -> &str) -> String {
        match &self.proof {
            Some(proof) => format!("{cause} {}", words(proof)),
            None => cause,
        }
    }

    fn say(&self, safe_cells: fn(&[Pos]) -> String, wrong_flag: fn(&[Pos]) -> String) -> String {
        let Some(loss) = self.review.loss() else {
            return self.luck();
        };
        match loss {
            Loss::FirstReveal { .. } => {
                "The first cell was a mine, and nothing could have told you.".to_owned()
            }
            Loss::CertainMine { .. } => "That was a certain mine.".to_owned(),
            Loss::NeedlessGuess { risk, safe, .. } => {
                let (cells, verb) = (
                    safe_cells(safe),
                    if safe.len() == 1 { "was" } else { "were" },
                );
                format!(
                    "You guessed at {} risk, but {cells} {verb} certainly safe.",
                    percent(*risk)
                )
            }
            Loss::ForcedGuess {
                risk,
                is_unavoidable: true,
                ..
            } => format!(
                "Bad luck: that {} guess was unavoidable. No number elsewhere could have settled it.",
                percent(*risk)
            ),
            Loss::ForcedGuess {
                risk, lowest_risk, ..
            } => match (percent(*risk), percent(*lowest_risk)) {
                (risk, lowest) if risk == lowest => {
                    format!("Bad luck: you had to guess, and {risk} was the lowest risk there was.")
                }
                (risk, lowest) => {
                    format!("You had to guess. Your risk was {risk}; the safest cell had {lowest}.")
                }
            },
            Loss::WrongFlag { flags, .. } => format!("That chord trusted {}.", wrong_flag(flags)),
            _ => "The last position was too hard to judge.".to_owned(),
        }
    }

    fn luck(&self) -> String {
        let guesses = self.review.guesses().count() as u64;
        let is_needless = |guess: &&ReviewedMove| guess.verdict() == Verdict::NeedlessGuess;
        let needless = match self.review.guesses().filter(is_needless).count() {
            0 => String::new(),
            count => format!(" ({count} needless)"),
        };
        let (count, them) = match guesses {
            1 => ("1 guess".to_owned(), "it"),
            _ => (format!("{guesses} guesses"), "them all"),
        };
        match self.review.survival() {
            None => format!(
                "The review is incomplete: this game is too hard. It found {count}{needless}."
            ),
            Some(_) if guesses == 0 && self.is_won => {
                "No guesses: you won by logic alone.".to_owned()
            }
            Some(_) if guesses == 0 => "No guesses so far.".to_owned(),
            Some(survival) => format!(
                "{count}{needless}. The chance of surviving {them} was {}.",
                percent(survival)
            ),
        }
    }
}

fn prove_loss(recording: &Recording, review: &Review, solver: Solver<'_>) -> Option<Hint> {
    let mine = match review.loss()? {
        Loss::CertainMine { pos, .. } => Some(*pos),
        Loss::NeedlessGuess { .. } => None,
        _ => return None,
    };
    let mut playback = Playback::new(recording.clone());
    playback.seek(review.moves().last()?.index());
    let view = playback.game().view();
    match mine {
        Some(mine) => Some(Hint::explain(solver.proof(view, mine)?, view, "this cell")),
        None => {
            let hint = solver.game_hint(view).ok()??;
            (hint.advice() == Advice::Safe).then(|| Hint::explain(hint, view, "the circled cell"))
        }
    }
}

/// One move of a review: `A forced guess: 33% risk, and the safest cell had 20%.`
#[must_use]
pub fn describe_move(reviewed: &ReviewedMove) -> String {
    let (risk, lowest) = (
        reviewed.risk().map(percent),
        reviewed.lowest_risk().map(percent),
    );
    let what = if matches!(reviewed.action(), Move::Chord(_)) {
        "chord"
    } else {
        "move"
    };
    text::sentence(match (reviewed.verdict(), risk.zip(lowest)) {
        (Verdict::Safe, _) => format!("a safe {what}"),
        (Verdict::CertainMine, _) => format!("a {what} onto a certain mine"),
        (Verdict::NeedlessGuess, Some((risk, _))) => {
            format!("a needless guess: {risk} risk, while a safe cell was known")
        }
        (Verdict::ForcedGuess, Some((risk, _))) if reviewed.is_unavoidable() => {
            format!("an unavoidable guess: {risk} risk, which no number elsewhere could change")
        }
        (Verdict::ForcedGuess, Some((risk, lowest))) if risk == lowest => {
            format!("a forced guess: {risk} risk, the lowest there was")
        }
        (Verdict::ForcedGuess, Some((risk, lowest))) => {
            format!("a forced guess: {risk} risk, and the safest cell had {lowest}")
        }
        _ => format!("this {what} is too hard to judge"),
    })
}

/// The first few cells by row and column, and a count of the rest.
fn list(cells: &[Pos]) -> String {
    const NAMED: usize = 3;
    let mut parts = Vec::from_iter(cells.iter().take(NAMED).map(Pos::to_string));
    parts.extend((cells.len() > NAMED).then(|| format!("{} more", cells.len() - NAMED)));
    parts.join(" and ")
}
