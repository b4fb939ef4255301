//! The solver's answers as the page shows them.

use minefield_core::Pos;
use minefield_core::solver::{Loss, ReviewedMove, Verdict};
use player_core::mines::{Debrief, Hint, Odds, Results, Risk, describe_move};
use player_core::{Dimensions, text};

use super::{point, speed};
use crate::browser::millis;
use crate::json::{Json, json};

/// Stands for a cell that has no odds.
const NO_SHADE: u8 = u8::MAX;
/// The page goes through the marks at every frame.
const MOST_MARKS: usize = 5000;

/// What a job found. A byte for each cell travels beside the JSON, which would be slow for them.
pub struct Answer {
    pub value: Json,
    pub cells: Vec<u8>,
}

impl From<Json> for Answer {
    fn from(value: Json) -> Self {
        let cells = Vec::new();
        Self { value, cells }
    }
}

fn marks<'a>(cells: &'a [Pos], kind: &'a str) -> impl Iterator<Item = Json> {
    let mark = move |&pos| json!({ "at": point(pos), "kind": kind });
    cells.iter().take(MOST_MARKS).map(mark)
}

pub fn hint(hint: &Hint) -> Json {
    let mut all = Vec::new();
    if let Some(found) = hint.found() {
        all.extend(marks(found.clues(), "clue"));
        all.extend(marks(found.mines(), "mine"));
        all.extend(marks(&[found.pos()], "target"));
    }
    json!({
        "lesson": hint.lesson(),
        "sentence": hint.sentence(),
        "at": hint.found().map(|found| point(found.pos())),
        "marks": Json::from_iter(all),
    })
}

/// Cells whose risks read the same share a shade, so there are at most 103 shades.
pub fn odds(odds: &Odds, size: Dimensions) -> Answer {
    let mut shades: Vec<(String, f64)> = Vec::new();
    // Most cells are in the interior, and have the risk of the cell before.
    let mut last = (None, NO_SHADE);
    let mut shade_of = |risk: Option<Risk>| {
        let Some(known) = risk else {
            return NO_SHADE;
        };
        if risk != last.0 {
            let words = text::sentence(known);
            let index = shades.iter().position(|shade| shade.0 == words);
            last = (risk, index.unwrap_or(shades.len()) as u8);
            shades.extend(index.is_none().then(|| (words, chance(known))));
        }
        last.1
    };
    let cells = positions(size)
        .map(|pos| shade_of(odds.risk(pos)))
        .collect();
    let shades = shades.iter().map(|&(ref words, chance)| {
        let label = text::percent(chance).replace('%', "");
        json!({ "chance": chance, "label": label, "words": words })
    });
    let note = "This position is too hard to settle, so some cells show no odds.";
    let value = json!({
        "shades": Json::from_iter(shades),
        "note": (!odds.analysis().is_complete()).then_some(note),
    });
    Answer { value, cells }
}

fn chance(risk: Risk) -> f64 {
    match risk {
        Risk::Safe => 0.0,
        Risk::Chance(chance) => chance,
        Risk::Mine => 1.0,
    }
}

/// Every cell, in reading order.
pub fn positions(size: Dimensions) -> impl Iterator<Item = Pos> {
    let row = move |y| (0..size.width as u16).map(move |x| Pos::new(x, y));
    (0..size.height as u16).flat_map(row)
}

pub fn results(results: &Results) -> Json {
    let bbbv = match (results.solved_bbbv, results.bbbv) {
        (solved, all) if solved == all => all.to_string(),
        (solved, all) => format!("{solved}/{all}"),
    };
    json!({
        "verdict": results.headline(),
        "figures": [
            ("Time", format!("{} s", text::seconds(results.time))),
            ("3BV", bbbv),
            ("3BV/s", speed(results.speed())),
            ("Efficiency", format!("{:.0}%", results.efficiency())),
        ],
    })
}

pub fn review(debrief: &Debrief) -> Json {
    let guess = |judged: &ReviewedMove| {
        let is_forced = judged.verdict() == Verdict::ForcedGuess;
        json!({
            "at": point(judged.pos()),
            "kind": if is_forced { "forced" } else { "needless" },
            "index": judged.index(),
            "timeMs": millis(judged.time()),
            "time": text::minutes(judged.time()),
            "words": describe_move(judged),
        })
    };
    let review = debrief.review();
    let earlier = review.guesses().count().saturating_sub(MOST_MARKS);
    let wrong_flags = match review.loss() {
        Some(Loss::WrongFlag { flags, .. }) => flags.as_slice(),
        _ => &[],
    };
    let marks = marks(debrief.safe_cells(), "safe").chain(marks(wrong_flags, "wrong"));
    json!({
        "lesson": debrief.lesson(),
        "sentence": debrief.sentence(),
        "guesses": Json::from_iter(review.guesses().skip(earlier).map(guess)),
        "marks": Json::from_iter(marks),
    })
}
