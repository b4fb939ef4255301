//! The report and the puzzles. Workers go through the games, and the page adds up what they find.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use minefield_core::Cell;
use minefield_replays::evfs;
use player_core::file::{self, Kind, OpenError};
use player_core::mines::Replay;
use player_core::mines::coach::{Coach, Date, Drill, Practice, Puzzle, Source, Study};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::board;
use crate::browser::entropy;
use crate::values::{Result, from_page, sealed, to_page};

/// A file that may hold games.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct File {
    name: String,
    ended_ms: Option<u64>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    bytes: js_sys::Uint8Array,
}

impl File {
    /// Each of its games, or why that cannot be read. A file that is no replay has none.
    fn games(&self) -> Vec<Result<(Replay, Source), String>> {
        let ended = self.ended_ms.map(Duration::from_millis);
        let (bytes, date) = (
            self.bytes.to_vec(),
            ended.and_then(|it| Date::from_unix(it, 0)),
        );
        let read = |bytes, name: &str| match file::mines_replay(bytes) {
            Ok(replay) => {
                let source = Source::new(name, replay.date().or(date));
                Some(Ok((replay, source)))
            }
            Err(OpenError::Replay(cause)) => Some(Err(cause.to_string())),
            Err(OpenError::Other(Kind::Zip, _)) => Some(Err("unpack the zip first".to_owned())),
            Err(_) => None,
        };
        match evfs::games(&bytes) {
            Some(games) => games
                .zip(1..)
                .filter_map(|(game, number)| match game {
                    Ok((_, bytes)) => read(bytes, &format!("{}#{number}", self.name)),
                    Err(cause) => Some(Err(cause.to_string())),
                })
                .collect(),
            None => read(&bytes, &self.name).into_iter().collect(),
        }
    }
}

/// The game of an EVFS file that a report calls `NAME#number`.
#[wasm_bindgen(js_name = evfsGame)]
pub fn evfs_game(file: &[u8], number: usize) -> Result<Vec<u8>> {
    let game = evfs::games(file).and_then(|mut games| games.nth(number.checked_sub(1)?));
    Ok(game.ok_or("the file has no such game")??.1.to_vec())
}

/// Reviews the games in some files, in a worker.
#[wasm_bindgen(unchecked_return_type = "import('./types.js').Studies")]
pub fn study(files: JsValue) -> Result<JsValue> {
    let (mut studies, mut skipped, mut passed_over) = (Vec::new(), Vec::new(), 0);
    for file in from_page::<Vec<File>>(files)? {
        let games = file.games();
        passed_over += usize::from(games.is_empty());
        for game in games {
            match game.and_then(|(replay, source)| {
                Study::of(&replay, source, &AtomicBool::new(false)).map_err(|it| it.to_string())
            }) {
                Ok(study) => studies.push(study),
                Err(cause) => skipped.push(format!("{}: {cause}", file.name)),
            }
        }
    }
    let studies = sealed(&studies);
    Ok(to_page(
        json!({ "studies": studies, "skipped": skipped, "passedOver": passed_over }),
    ))
}

/// How many of the latest games [`puzzles`] wants.
#[wasm_bindgen(js_name = gamesForPuzzles)]
pub fn games_for_puzzles() -> usize {
    Drill::RECENT_GAMES
}

/// Puzzles from the games in some files, or else the course, in a worker.
#[wasm_bindgen]
pub fn puzzles(files: JsValue) -> Result<String> {
    let mut drill = Drill::new(Drill::USUAL_COUNT.into(), entropy());
    let files: Vec<File> = from_page(files)?;
    for (replay, source) in files.iter().flat_map(File::games).flatten() {
        drill.extend(Puzzle::of_replay(&replay, &source, &AtomicBool::new(false)));
    }
    Ok(sealed(&drill.puzzles_or_course()))
}

/// Adds studies up.
#[wasm_bindgen]
#[derive(Default)]
pub struct MinesCoach(Coach);

#[wasm_bindgen]
impl MinesCoach {
    /// One that knows of no game.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes what [`study`] found.
    pub fn add(&mut self, studies: &str) -> Result<()> {
        let studies: Vec<Study> = serde_json::from_str(studies)?;
        studies.iter().for_each(|study| self.0.add(study));
        Ok(())
    }

    /// The report on the games so far.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').Report")]
    pub fn report(&self) -> JsValue {
        to_page(self.0.report())
    }
}

/// Puzzles, one after another.
#[wasm_bindgen]
pub struct MinesPractice(Practice);

#[wasm_bindgen]
impl MinesPractice {
    /// Starts on what [`puzzles`] found.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzles: &str) -> Result<Self> {
        let practice = Practice::new(serde_json::from_str(puzzles)?);
        Ok(Self(practice.ok_or("there are no puzzles")?))
    }

    /// Takes an answer.
    pub fn send(&mut self, attempt: JsValue) -> Result<()> {
        self.0.handle(from_page(attempt)?);
        Ok(())
    }

    /// Everything on the screen but the cells.
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').PracticeView")]
    pub fn view(&self) -> JsValue {
        let view = self.0.view();
        to_page(json!({
            "width": view.cells.config().width(),
            "height": view.cells.config().height(),
            "minesLeft": view.cells.mines_left(),
            "index": view.index,
            "title": view.title,
            "words": view.words,
            "isRight": view.is_right,
            "proof": view.proof.map(board::hint),
            "focus": view.focus,
            "isFinished": view.is_finished,
        }))
    }

    /// The tiles of an area.
    pub fn tiles(&self, area: JsValue) -> Result<Vec<u8>> {
        let cells = self.0.view().cells;
        board::tiles(area, |pos| cells.cell(pos).map(Cell::code))
    }
}
