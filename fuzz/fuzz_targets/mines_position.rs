//! Positions: whatever is read can be written and read again.

#![no_main]

use minefield_core::solver::Position;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for read in [
        Position::from_bytes(bytes),
        Position::from_bytes_with_mines(bytes, 3),
    ] {
        match read {
            Ok(position) => assert_eq!(position.to_string().parse(), Ok(position)),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
