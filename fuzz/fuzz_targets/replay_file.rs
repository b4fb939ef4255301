//! The wrapper of replays and store files: whatever is read survives being written.

#![no_main]

// The module is private to the frontends, and needs nothing else of theirs.
#[allow(dead_code)]
#[path = "../../crates/console-tui/src/store/envelope.rs"]
mod envelope;

use envelope::{Format, decode, encode, is_stored_file};
use snake_core::Recording;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(recording) = decode::<Recording>("snake", Format::Replay, bytes) {
        let written = encode("snake", Format::Replay, &recording).unwrap();
        assert!(is_stored_file(&written));
        let again: Recording = decode("snake", Format::Replay, &written).unwrap();
        assert_eq!(again, recording);
    }
});
