//! Telling the formats apart by content.

use crate::{Format, avf, evf, mvf, rawvf, rmv};

impl Format {
    /// The format that `bytes` seem to be in, judged by how they begin. They may still be damaged.
    ///
    /// A text board, an MBF file or JSON gives `None`, so a caller can go on to try those.
    ///
    /// ```
    /// use minefield_replays::Format;
    ///
    /// assert_eq!(Format::detect(b"*rmv\0\x02"), Some(Format::Rmv));
    /// assert_eq!(Format::detect(b"*...\n..*.\n"), None);
    /// ```
    #[must_use]
    pub fn detect(bytes: &[u8]) -> Option<Self> {
        // The formats with a sure mark come first. The rest are told by plausible values alone.
        if bytes.starts_with(rmv::MAGIC) {
            Some(Self::Rmv)
        } else if avf::has_summary(bytes) {
            Some(Self::Avf)
        } else if is_mbf(bytes) {
            None
        } else if mvf::is_plausible(bytes) {
            Some(Self::Mvf)
        } else if evf::is_plausible(bytes) {
            Some(Self::Evf)
        } else if avf::is_plausible(bytes) {
            Some(Self::Avf)
        } else {
            rawvf::is_plausible(bytes).then_some(Self::Rawvf)
        }
    }
}

/// An MBF board has no magic number, and can begin like any of the binary replays.
fn is_mbf(bytes: &[u8]) -> bool {
    let [width, height, high, low, pairs @ ..] = bytes else {
        return false;
    };
    let mines = usize::from(u16::from_be_bytes([*high, *low]));
    pairs.len() == 2 * mines && mines <= usize::from(*width) * usize::from(*height)
}
