//! The names of the formats.

use core::fmt;

/// A replay format. It displays as its name in capitals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Minesweeper Arbiter's.
    Avf,
    /// Metasweeper's, versions 0 to 4.
    Evf,
    /// Minesweeper Clone's, in every variant.
    Mvf,
    /// The community's text format.
    Rawvf,
    /// Viennasweeper's, versions 1 and 2.
    Rmv,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Avf => "AVF",
            Self::Evf => "EVF",
            Self::Mvf => "MVF",
            Self::Rawvf => "RAWVF",
            Self::Rmv => "RMV",
        })
    }
}
