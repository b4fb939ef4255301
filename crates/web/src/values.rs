//! Values and errors on their way to and from the page.

use std::fmt::Display;

use player_core::{Answer, Job, Progress, Task, text};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::browser::millis;

/// Why something was refused. The page catches it as an `Error` whose message is a sentence.
pub struct Refusal(pub String);

pub type Result<T, E = Refusal> = std::result::Result<T, E>;

impl<E: Display> From<E> for Refusal {
    fn from(cause: E) -> Self {
        Self(cause.to_string())
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal(cause): Refusal) -> Self {
        JsError::new(&text::sentence(cause)).into()
    }
}

pub fn to_page(value: impl Serialize) -> JsValue {
    value
        .serialize(&Serializer::json_compatible())
        .unwrap_or(JsValue::NULL)
}

pub fn from_page<T: DeserializeOwned>(value: JsValue) -> Result<T> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// A value that the page only passes on.
pub fn sealed(value: &impl Serialize) -> String {
    // Only a map whose keys are not text can fail, and there is none.
    serde_json::to_string(value).unwrap_or_default()
}

pub fn jobs<T: Task>(jobs: Vec<Job<T>>) -> JsValue {
    let job = |job: &Job<T>| json!({ "id": job.id(), "kind": job.kind(), "work": sealed(job) });
    to_page(Value::from_iter(jobs.iter().map(job)))
}

/// What a worker made of a job: its answer, or else why there is none.
pub fn answer<T: Task>(job: JsValue, answer: Option<String>, failure: &str) -> Result<Answer<T>> {
    Ok(match answer {
        Some(answer) => serde_json::from_str(&answer)?,
        None => Answer::failed(from_page(job)?, failure),
    })
}

pub fn progress(progress: Progress) -> Value {
    let [clock, duration] = [progress.clock, progress.duration].map(text::minutes);
    json!({
        "isPlaying": progress.is_playing,
        "needsTick": progress.due.is_some(),
        "played": progress.played,
        "share": progress.share,
        "clockMs": millis(progress.clock),
        "durationMs": millis(progress.duration),
        "time": format!("{clock} / {duration}"),
        "speed": format!("{}×", progress.speed),
    })
}
