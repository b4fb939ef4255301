//! Text boards, MBF files and game IDs: whatever is read can be written and read again.

#![no_main]

use minefield_core::Layout;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let layout = match Layout::from_bytes(bytes) {
        Ok(layout) => layout,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    assert_eq!(
        Layout::from_bytes(layout.to_string().as_bytes()).as_ref(),
        Ok(&layout)
    );
    if let Ok(id) = layout.to_tatham_id() {
        assert_eq!(id.parse().as_ref(), Ok(&layout));
    }
    assert_eq!(layout.stats().bbbv(), layout.bbbv());
    if let Ok(mbf) = layout.to_mbf() {
        assert_eq!(Layout::from_bytes(&mbf), Ok(layout.without_start()));
    }
});
