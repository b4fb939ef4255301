//! Reads a file, a pasted text or a link, in a worker, and says which screen shows it.

use std::sync::atomic::AtomicBool;

use minefield_core::solver::{Position, Solver};
use minefield_core::{Pos, ReadOptions, Reading};
use player_core::file::{self, Kind, OpenError, Opened};
use player_core::mines::{self, Odds};
use player_core::{Dimensions, Link, snake, text};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::values::{Result, from_page, sealed, to_page};

/// The most cells a side that the page takes.
#[derive(Clone, Copy, Deserialize)]
struct Limits {
    mines: u16,
    snake: u16,
}

/// The player's answers about a text that can be read in several ways.
#[derive(Deserialize)]
struct Answers {
    kind: Option<Kind>,
    mines: Option<u32>,
    readings: Vec<String>,
}

/// Reads the bytes as whatever they are.
#[wasm_bindgen(unchecked_return_type = "import('./types.js').Opened")]
pub fn open(bytes: &[u8], answers: JsValue, limits: JsValue) -> Result<JsValue> {
    let answers: Answers = from_page(answers)?;
    let readings = answers
        .readings
        .iter()
        .filter_map(|name| Reading::from_name(name));
    let options = readings.fold(ReadOptions::new(), ReadOptions::with_reading);
    let options = answers
        .mines
        .into_iter()
        .fold(options, ReadOptions::with_mines);
    Ok(to_page(match file::any(bytes, answers.kind, options) {
        Err(OpenError::Unclear(doubt)) => {
            let offer = |it: &Reading| json!({ "name": it.name(), "label": text::sentence(it) });
            let readings = Value::from_iter(doubt.readings.iter().map(offer));
            json!({ "kind": "unclear", "causes": doubt.causes, "kinds": doubt.kinds, "readings": readings })
        }
        Err(OpenError::Unplayable(Kind::Backup)) => json!({ "kind": "backup" }),
        opened => screen(opened?, from_page(limits)?)?,
    }))
}

fn screen(opened: Opened, limits: Limits) -> Result<Value> {
    let is_link = matches!(opened, Opened::Link(_));
    let mines = |options: mines::Options| {
        let start = sealed(&options.start(limits.mines, &AtomicBool::new(false))?);
        Ok(json!({ "kind": "mines", "start": start, "isLink": is_link }))
    };
    let snake = |options: snake::Options| {
        let start = sealed(&options.setup(limits.snake)?);
        Ok(json!({ "kind": "snake", "start": start, "isLink": is_link }))
    };
    match opened {
        Opened::Board(layout) => mines(mines::Options::playing(layout)),
        Opened::Link(Link::Mines(options)) => mines(options),
        Opened::Maze(maze) => snake(snake::Options::playing(maze)),
        Opened::Link(Link::Snake(options)) => snake(options),
        Opened::Position(seen) => position(&seen, limits.mines),
        Opened::MinesReplay(replay) => {
            let config = replay.recording().config();
            Dimensions::new(config.width(), config.height()).sides(1..=limits.mines)?;
            Ok(json!({ "kind": "minesReplay" }))
        }
        Opened::SnakeReplay(recording) => {
            let config = recording.config();
            Dimensions::new(config.width(), config.height()).sides(1..=limits.snake)?;
            let title = snake::Field::of(config).to_string();
            let summary = text::sentence(snake::summary(&recording)?);
            Ok(json!({ "kind": "snakeReplay", "title": title, "summary": summary }))
        }
        Opened::ArenaReplay(_) => Ok(json!({ "kind": "arenaReplay" })),
        _ => Err("this page cannot show that".into()),
    }
}

fn position(seen: &Position, longest_side: u16) -> Result<Value> {
    let (width, height) = Dimensions::new(seen.width(), seen.height()).sides(1..=longest_side)?;
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| Pos::new(x, y)));
    Ok(json!({
        "kind": "position",
        "width": width,
        "height": height,
        "mines": seen.mine_count(),
        "tiles": Vec::from_iter(cells.filter_map(|pos| Some(seen.cell(pos)?.code()))),
    }))
}

/// The odds of a position, in a worker.
#[wasm_bindgen(unchecked_return_type = "import('./types.js').Analysis")]
pub fn analyze(tiles: &[u8], width: u16, height: u16, mines: u32) -> Result<JsValue> {
    let seen = Position::from_codes(width, height, mines, tiles)?;
    let odds = Odds::of(
        &Solver::new().analyze(&seen)?,
        Dimensions::new(width, height),
    );
    let (summary, note) = (odds.summary(), odds.note());
    Ok(to_page(
        json!({ "summary": summary, "note": note, "odds": odds.codes() }),
    ))
}
