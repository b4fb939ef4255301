//! The score, for the page to play.

use player_core::snake::music::{BASS, Effect, MELODY, Note, Part};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::values::to_page;

fn part(part: &Part) -> Value {
    let note = |note: Note| json!([note.pitch, note.start, note.samples]);
    json!({
        "samples": part.samples(),
        "harmonics": part.harmonics(),
        "notes": Value::from_iter(part.notes().map(note)),
    })
}

/// The tune and the effects, each as the parts that sound together.
#[wasm_bindgen(unchecked_return_type = "import('./types.js').Score")]
pub fn score() -> JsValue {
    to_page(json!({
        "sampleRate": Part::SAMPLE_RATE,
        "tune": [part(&MELODY), part(&BASS)],
        "eat": [part(Effect::Eat.part())],
        "die": [part(Effect::Die.part())],
        "win": [part(Effect::Win.part())],
    }))
}
