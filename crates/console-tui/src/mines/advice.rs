//! The solver's answers in a player's words.

use minefield_core::solver::{self, Advice, Analysis, Budget, Hint, Impossible, Position, Reason};
use minefield_core::{Cell, Pos};

use crate::text;

/// Said instead of a hint while there are no mines to reason about.
pub const BEFORE_MINES: &str = "Start anywhere: the first cell that you reveal is safe.";

/// A hint, and the sentence that explains it.
pub struct Explained {
    pub hint: Option<Hint>,
    pub sentence: String,
}

pub fn explain_hint(position: &Position) -> Explained {
    match solver::hint(position, Budget::DEFAULT) {
        Ok(Some(hint)) => Explained {
            sentence: sentence(&hint, position),
            hint: Some(hint),
        },
        Ok(None) => Explained {
            hint: None,
            sentence: "Nothing is left to do.".to_owned(),
        },
        Err(impossible) => Explained {
            hint: None,
            sentence: text::sentence(impossible),
        },
    }
}

fn sentence(hint: &Hint, position: &Position) -> String {
    let cell = hint.pos();
    let is_flagged = position.cell(cell) == Some(Cell::Flagged);
    let conclusion = match hint.advice() {
        Advice::Safe if is_flagged => "is safe, so its flag is wrong",
        Advice::Safe => "is safe",
        Advice::Mine => "is a mine",
        Advice::Guess {
            risk: Some(risk), ..
        } => {
            return format!(
                "Nothing is certain. The best guess is {cell}, with a risk of {}.",
                percent(risk)
            );
        }
        _ => {
            return format!("This position is too hard to settle. Try {cell}, at an unknown risk.");
        }
    };
    let clue = |pos: &Pos| match position.cell(*pos) {
        Some(Cell::Revealed(count)) => format!("the {count} at {pos}"),
        _ => pos.to_string(),
    };
    let why = match (hint.reason(), hint.clues()) {
        (Some(Reason::OneClue), [only]) if hint.advice() == Advice::Mine => {
            format!("{} has no other way to get its mines", clue(only))
        }
        (Some(Reason::OneClue), [only]) => format!("{} has all its mines", clue(only)),
        (Some(Reason::TwoClues), [one, other]) => {
            format!(
                "{} and {} cannot both be met otherwise",
                clue(one),
                clue(other)
            )
        }
        (Some(Reason::MineCount), _) => {
            "the number of mines left would not add up otherwise".to_owned()
        }
        (_, clues) => format!(
            "a group of {} clues cannot all be met otherwise",
            clues.len()
        ),
    };
    text::sentence(format!("{cell} {conclusion}: {why}"))
}

/// A chance that is not certain, so it never reads as 0% or 100%.
pub fn percent(chance: f64) -> String {
    match 100.0 * chance {
        ..0.5 => "<1%".to_owned(),
        99.5.. => ">99%".to_owned(),
        percent => format!("{percent:.0}%"),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Risk {
    Safe,
    Chance(f64),
    Mine,
}

/// The risk of every cell.
pub struct Odds {
    pub analysis: Analysis,
}

impl Odds {
    pub fn of(position: &Position) -> Result<Self, Impossible> {
        Ok(Self {
            analysis: solver::analyze(position, Budget::DEFAULT)?,
        })
    }

    /// `None` for a revealed cell, or where the analysis is incomplete.
    pub fn risk(&self, pos: Pos) -> Option<Risk> {
        // The solver gives exactly 0 or 1 only for what is certain.
        self.analysis.probability(pos).map(|chance| match chance {
            0.0 => Risk::Safe,
            1.0 => Risk::Mine,
            _ => Risk::Chance(chance),
        })
    }

    /// The position as numbered rows of text, and their legend.
    pub fn map(&self, position: &Position) -> impl Iterator<Item = String> {
        let label = |pos| match (position.cell(pos), self.risk(pos)) {
            (Some(Cell::Revealed(count)), _) => count.to_string(),
            (_, Some(Risk::Safe)) => "S".to_owned(),
            (_, Some(Risk::Mine)) => "*".to_owned(),
            (_, Some(Risk::Chance(chance))) => percent(chance),
            (_, None) => "?".to_owned(),
        };
        let legend = match self.analysis.is_complete() {
            true => "S is safe, * a mine, and a percentage the chance of one.",
            false => "Incomplete: the position is too hard. S is safe, * a mine, and ? not known.",
        };
        let rows =
            super::plain::numbered_rows(position.width(), position.height(), ">99%".len(), label);
        rows.chain([legend.to_owned()])
    }
}
