//! Boards in every notation: whatever is read can be written and read again.

#![no_main]

use minefield_core::{Layout, ParseError, ReadOptions, Reading};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(Layout::from_bytes(bytes));
    let options = ReadOptions::new().with_reading(Reading::ALL[bytes.len() % Reading::ALL.len()]);
    check(Layout::from_bytes_with(bytes, options));
});

fn check(read: Result<Layout, ParseError>) {
    let layout = match read {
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
    if (2..100_000).contains(&layout.config().cells()) {
        assert_eq!(layout.to_discord().parse().as_ref(), Ok(&layout));
    }
    assert_eq!(layout.stats().bbbv(), layout.bbbv());
    if let Ok(mbf) = layout.to_mbf() {
        assert_eq!(Layout::from_bytes(&mbf), Ok(layout.without_start()));
    }
}
