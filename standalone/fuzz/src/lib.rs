//! What several targets check.

use minefield_replays::{Format, MouseEvent, Replay};

/// A file in `format` gives a printable error, or a sound game that RAWVF keeps whole.
pub fn replay(bytes: &[u8], format: Format) {
    if Format::detect(bytes) != Some(format) {
        return;
    }
    let replay = match Replay::from_bytes(bytes) {
        Ok(replay) => replay,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    assert!(replay.recording().check().is_ok());
    if let Ok(text) = replay.to_rawvf() {
        let copy = Replay::from_bytes(text.as_bytes()).unwrap();
        assert_eq!(copy.recording(), replay.recording());
        assert_eq!(copy.check(), replay.check());
        // The pixels are scaled, so it is each event's cell that stays.
        let in_cells = |event: MouseEvent| (event.time, event.action, event.cell);
        assert!((copy.path().events().map(in_cells)).eq(replay.path().events().map(in_cells)));
    }
}
