//! A hint in words: by rows and columns, or by the marks on a board.

use minefield_core::solver::{Advice, Hint, Pattern, Reason};
use minefield_core::{Cell, Pos, View};

use crate::prelude::*;
use crate::text;

/// What a certain hint says of its cell, or the risk of a guess, if that is known.
fn conclusion(hint: &Hint, view: View<'_>) -> Result<&'static str, Option<f64>> {
    match hint.advice() {
        Advice::Safe if view.cell(hint.pos()) == Some(Cell::Flagged) => {
            Ok("is safe, so its flag is wrong")
        }
        Advice::Safe => Ok("is safe"),
        Advice::Mine => Ok("is a mine"),
        Advice::Guess { risk, .. } => Err(risk),
        _ => Err(None),
    }
}

fn guess(cell: &str, risk: Option<f64>) -> String {
    match risk.map(text::percent) {
        Some(risk) => {
            format!("Nothing is certain. The best guess is {cell}, with a risk of {risk}.")
        }
        None => format!("This position is too hard to settle. Try {cell}, at an unknown risk."),
    }
}

fn number(view: View<'_>, pos: Pos) -> u8 {
    view.cell(pos).map_or(0, Cell::code)
}

pub fn by_row_and_column(hint: &Hint, view: View<'_>) -> String {
    let cell = hint.pos();
    let conclusion = match conclusion(hint, view) {
        Ok(conclusion) => conclusion,
        Err(risk) => return guess(&cell.to_string(), risk),
    };
    let clue = |pos: &Pos| format!("the {} at {pos}", number(view, *pos));
    let why = match (hint.reason(), hint.clues(), hint.pattern()) {
        (.., Some(pattern)) => {
            let shared = Vec::from_iter(pattern.shared().iter().map(Pos::to_string)).join("; ");
            let numbers = pattern.numbers().map(|pos| clue(&pos));
            let shared = format!("the cells that both touch ({shared})");
            two_numbers(pattern, hint.advice(), numbers, &shared)
        }
        (Some(Reason::Start), ..) => "it is where this board starts".to_owned(),
        (Some(Reason::FirstMove), ..) => "the first cell never is a mine".to_owned(),
        (Some(Reason::OneClue), [only], _) if hint.advice() == Advice::Mine => {
            format!("{} has no other way to get its mines", clue(only))
        }
        (Some(Reason::OneClue), [only], _) => format!("{} has all its mines", clue(only)),
        (Some(Reason::MineCount), ..) => {
            "the number of mines left would not add up otherwise".to_owned()
        }
        (_, clues, _) => format!(
            "a group of {} clues cannot all be met otherwise",
            clues.len()
        ),
    };
    let given = match hint.mines() {
        [] => String::new(),
        [mine] => format!(", since {mine} must be a mine"),
        mines @ [_, _] | mines @ [_, _, _] => {
            let places = Vec::from_iter(mines.iter().map(Pos::to_string));
            format!(", since {} must be mines", places.join(" and "))
        }
        mines => format!(
            ", counting {} certain mines that have no flag yet",
            mines.len()
        ),
    };
    text::sentence(format!("{cell} {conclusion}: {why}{given}"))
}

/// The words for the marks are those of [`Role`](super::Role). `target` names the hint's cell.
pub fn by_marks(hint: &Hint, view: View<'_>, target: &str) -> String {
    let conclusion = match conclusion(hint, view) {
        Ok(conclusion) => conclusion.replace(", so its flag", ", and its flag"),
        Err(risk) => return guess(target, risk),
    };
    let is_mine = hint.advice() == Advice::Mine;
    let why = match (hint.reason(), hint.clues(), hint.pattern()) {
        (Some(Reason::Start), ..) => "The board starts here".to_owned(),
        (Some(Reason::FirstMove), ..) => "The first cell is never a mine".to_owned(),
        (Some(Reason::OneClue), &[only], _) => one_number(number(view, only), hint.advice()),
        (.., Some(pattern)) => {
            let [first, second] = pattern.numbers().map(|pos| number(view, pos));
            let numbers = [
                format!("the underlined {first}"),
                format!("the boxed {second}"),
            ];
            let shared = match pattern.shared() {
                [_] => "the dotted cell",
                _ => "the dotted cells",
            };
            let why = two_numbers(pattern, hint.advice(), numbers, shared);
            match pattern.needs() {
                [0, _] => format!("Two numbers together: {why}"),
                _ => format!("A {pattern} pattern: {why}"),
            }
        }
        (Some(Reason::MineCount), [], _) => {
            "Count the mines: only one answer fits the number left".to_owned()
        }
        (Some(Reason::MineCount), ..) => {
            "Count the mines: any other way to fill the highlighted numbers gives the wrong total"
                .to_owned()
        }
        (_, clues, _) => {
            let trial = if is_mine {
                "Without a mine here"
            } else {
                "With a mine here"
            };
            format!(
                "{trial}, the {} highlighted numbers could not all be right",
                clues.len()
            )
        }
    };
    let given = match hint.mines().len() {
        0 => "",
        1 => "The marked cell must be a mine. ",
        _ => "The marked cells must be mines. ",
    };
    format!("{given}{why}, so {target} {conclusion}.")
}

fn two_numbers(
    pattern: &Pattern,
    advice: Advice,
    [first, second]: [String; 2],
    shared: &str,
) -> String {
    let [fewer, more] = pattern.needs();
    let needs = format!("{second} needs {}", text::counted(more, "more mine"));
    if advice == Advice::Mine {
        return match fewer {
            0 => format!("{needs}, but {first} allows none in {shared}"),
            _ => format!("{needs}, but {first} allows only {fewer} in {shared}"),
        };
    }
    let how_many = match (fewer, more) {
        (_, 1) => "it".to_owned(),
        _ if fewer == more => "all".to_owned(),
        _ => fewer.to_string(),
    };
    format!("{needs}, and {how_many} must lie in {shared}, which completes {first}")
}

fn one_number(count: u8, advice: Advice) -> String {
    match (advice, count) {
        (Advice::Mine, _) => format!(
            "The highlighted {count} touches only {}",
            text::counted(count, "closed cell")
        ),
        (_, 0) => "The highlighted cell touches no mine".to_owned(),
        (_, 1) => "The highlighted 1 already touches its mine".to_owned(),
        _ => format!("The highlighted {count} already touches {count} mines"),
    }
}
