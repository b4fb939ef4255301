//! Boards and odds as lines of text, for plain mode and the commands.

use minefield_core::{Cell, Pos};
use player_core::mines::{Odds, Risk};

/// A grid under its column numbers, with each row's number before it.
pub fn numbered_rows(
    width: u16,
    height: u16,
    label_width: usize,
    label: impl Fn(Pos) -> String,
) -> impl Iterator<Item = String> {
    let margin = height.to_string().len();
    let column = width.to_string().len().max(label_width) + 1;
    let line = move |start: String, cells: &mut dyn Iterator<Item = String>| {
        cells.fold(format!("{start:>margin$} "), |line, cell| {
            line + &format!("{cell:>column$}")
        })
    };
    let heading = line(
        String::new(),
        &mut (1..=width).map(|number| number.to_string()),
    );
    let row = move |y: u16| {
        line(
            (y + 1).to_string(),
            &mut (0..width).map(|x| label(Pos::new(x, y))),
        )
    };
    [heading].into_iter().chain((0..height).map(row))
}

/// The odds of a board as numbered rows, and their legend.
pub fn odds_rows(
    odds: &Odds,
    (width, height): (u16, u16),
    cell: impl Fn(Pos) -> Option<Cell>,
) -> impl Iterator<Item = String> {
    let label = move |pos| match (cell(pos), odds.risk(pos)) {
        (Some(Cell::Revealed(count)), _) => count.to_string(),
        (_, Some(Risk::Safe)) => "S".to_owned(),
        (_, Some(Risk::Mine)) => "*".to_owned(),
        (_, Some(risk)) => risk.label(),
        (_, None) => "?".to_owned(),
    };
    let legend = match odds.note().is_none() {
        true => "S is safe, * a mine, and a percentage the chance of one.",
        false => "Incomplete: the position is too hard. S is safe, * a mine, and ? not known.",
    };
    numbered_rows(width, height, ">99%".len(), label).chain([legend.to_owned()])
}
