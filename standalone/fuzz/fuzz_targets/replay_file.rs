//! The wrapper of replays and store files: whatever is read survives being written.

#![no_main]

use player_core::snake::Snake;
use player_core::store::{decode_replay, encode_replay};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(recording) = decode_replay::<Snake>(bytes) {
        let written = encode_replay::<Snake>(&recording).unwrap();
        player_core::file::any_snake_replay(&written).unwrap();
        assert_eq!(decode_replay::<Snake>(&written).unwrap(), recording);
    }
});
