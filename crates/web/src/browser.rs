//! The browser's clocks and random numbers.

use std::time::Duration;

use js_sys::{Date, Math};
use player_core::Moment;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn steady_millis() -> f64;
}

fn duration(millis: f64) -> Duration {
    Duration::try_from_secs_f64(millis / 1000.0).unwrap_or_default()
}

pub fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

pub fn now() -> Duration {
    duration(steady_millis())
}

pub fn moment() -> Moment {
    let date = Date::new_0();
    Moment::new(now(), duration(date.get_time()))
        .with_utc_offset(-60 * date.get_timezone_offset() as i32)
}

pub fn entropy() -> u64 {
    let half = || (Math::random() * f64::from(u32::MAX)) as u64;
    (half() << 32) | half()
}

/// Says whether there is still time for more work in this frame.
pub fn frame_budget() -> impl Fn() -> bool {
    const BUDGET: Duration = Duration::from_millis(8);
    let deadline = now() + BUDGET;
    move || now() < deadline
}
