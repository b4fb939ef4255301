//! A board and the solver's answers, as the page draws them and as a screen reader says them.

use minefield_core::solver::{Loss, ReviewedMove, Verdict};
use minefield_core::{Cell, Pos, Status};
use player_core::mines::{BoardView, Debrief, Hint, Results, Risk, describe_move, spoken};
use player_core::text;
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::browser::millis;
use crate::values::{Result, from_page, to_page};

/// The page goes through the marks at every frame.
const MOST_MARKS: usize = 5000;

/// The part of a board that is on the screen.
#[derive(Deserialize)]
struct Area {
    left: u16,
    top: u16,
    right: u16,
    bottom: u16,
}

/// A tile for each cell of an area, row by row. The right column and the bottom row are left out.
pub fn tiles(area: JsValue, tile: impl Fn(Pos) -> Option<u8>) -> Result<Vec<u8>> {
    let area: Area = from_page(area)?;
    let row = |y| (area.left..area.right).map(move |x| Pos::new(x, y));
    let cells = (area.top..area.bottom).flat_map(row);
    Ok(Vec::from_iter(
        cells.map(|pos| tile(pos).unwrap_or(Cell::Hidden.code())),
    ))
}

/// A cell in words.
#[wasm_bindgen(js_name = describeTile)]
pub fn describe_tile(at: JsValue, code: u8) -> Result<String> {
    let (pos, content): (Pos, _) = (from_page(at)?, spoken(Cell::from_code(code)));
    Ok(text::sentence(format!("{pos}: {content}")))
}

/// What each code of the odds stands for.
#[wasm_bindgen(unchecked_return_type = "import('./types.js').Shade[]")]
pub fn shades() -> JsValue {
    let shade = |risk: Risk| {
        let chance = match risk {
            Risk::Safe => 0.0,
            Risk::Percent(percent) => f64::from(percent).clamp(0.5, 99.5) / 100.0,
            Risk::Mine => 1.0,
        };
        let label = risk.label().replace('%', "");
        json!({ "chance": chance, "label": label, "words": text::sentence(risk) })
    };
    to_page(Value::from_iter(
        (0..).map_while(Risk::from_code).map(shade),
    ))
}

/// What the frame round a board shows, which may change at any moment.
pub fn panel(board: &BoardView) -> Value {
    let cells = board.cells;
    json!({
        "width": cells.config().width(),
        "height": cells.config().height(),
        "status": cells.status().to_string(),
        "minesLeft": cells.mines_left(),
        "start": cells.start().filter(|_| cells.status() == Status::Ready),
        "seconds": board.clock.as_secs(),
        "revision": board.revision,
        "wantsOdds": board.wants_odds,
        "hasOdds": board.odds.is_some(),
        "message": board.message.or(board.odds.and_then(|odds| odds.note())),
    })
}

/// What changes only with the revision.
pub fn advice(board: &BoardView, results: Option<Results>, headline: &str) -> JsValue {
    to_page(json!({
        "hint": board.hint.map(hint),
        "results": results.map(|it| json!({ "headline": headline, "figures": it.figures(), "note": Results::EFFICIENCY })),
        "review": board.debrief.map(review),
    }))
}

pub fn odds(board: &BoardView) -> Option<Vec<u8>> {
    board.odds.map(|odds| odds.codes().to_vec())
}

fn marks<'a>(cells: &'a [Pos], kind: &'a str) -> impl Iterator<Item = Value> {
    let mark = move |pos| json!({ "at": pos, "kind": kind });
    cells.iter().take(MOST_MARKS).map(mark)
}

fn roles(hint: &Hint) -> impl Iterator<Item = Value> {
    let mark = |(pos, role)| json!({ "at": pos, "kind": role });
    hint.marks().into_iter().take(MOST_MARKS).map(mark)
}

pub fn hint(hint: &Hint) -> Value {
    let marks = Value::from_iter(roles(hint));
    json!({ "lesson": hint.lesson(), "sentence": hint.sentence(), "marks": marks })
}

fn review(debrief: &Debrief) -> Value {
    let guess = |judged: &ReviewedMove| {
        let is_forced = judged.verdict() == Verdict::ForcedGuess;
        json!({
            "at": judged.risked().unwrap_or(judged.pos()),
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
    let marks = marks.chain(debrief.proof().into_iter().flat_map(roles));
    json!({
        "lesson": debrief.lesson(),
        "sentence": debrief.sentence(),
        "guesses": Value::from_iter(review.guesses().skip(earlier).map(guess)),
        "marks": Value::from_iter(marks),
    })
}
