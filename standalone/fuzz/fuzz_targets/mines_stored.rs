//! The serde forms: whatever is read can be written, read again and played.

#![no_main]

use minefield_core::solver::{Budget, Solver};
use minefield_core::{CellLimit, Config, Game, Layout, Playback, Recorder, Recording, Rules};

/// Reads `$bytes` as a `$form`, and checks that it survives being written.
macro_rules! round_trip {
    ($form:ty, $bytes:expr) => {{
        let mut json = serde_json::Deserializer::from_slice($bytes);
        let read = CellLimit::new(1 << 16).read::<$form, _>(&mut json).ok();
        if let Some(value) = &read {
            let written = serde_json::to_vec(value).unwrap();
            assert_eq!(&serde_json::from_slice::<$form>(&written).unwrap(), value);
        }
        read
    }};
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    round_trip!(Rules, bytes);
    round_trip!(Config, bytes);
    round_trip!(Layout, bytes);
    let solver = Solver::with_budget(Budget::new(1_000_000));
    if let Some(mut game) = round_trip!(Game, bytes)
        && let Some(hint) = solver.game_hint(game.view()).unwrap()
    {
        game.reveal(hint.pos()).unwrap();
    }
    let Some(recording) = round_trip!(Recording, bytes) else {
        return;
    };

    let mut playback = Playback::new(recording.clone());
    playback.seek(recording.len() / 2);
    let halfway = playback.game().clone();
    playback.seek(usize::MAX);
    playback.seek(recording.len() / 2);
    assert_eq!(playback.game(), &halfway);
    assert!(solver.review(&recording).moves().len() <= recording.len());
    if let Ok(mut recorder) = Recorder::resume(recording) {
        recorder.undo();
        recorder.undo();
        assert_eq!(&recorder.recording().check().unwrap(), recorder.game());
    }
});
