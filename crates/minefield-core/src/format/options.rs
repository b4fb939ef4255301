//! What a caller can tell a reader beyond the text itself.

use core::fmt;

/// One of two ways to read a text. Those that would settle an error are its
/// [`readings`](crate::ParseError::readings), and [`ReadOptions::with_reading`] takes them.
///
/// It displays as a phrase for a person, and has a [`name`](Self::name) for flags and arguments.
///
/// ```
/// use minefield_core::Reading;
///
/// assert_eq!(Reading::from_name("dot-zero"), Some(Reading::DotIsZero));
/// assert_eq!(Reading::DotIsZero.to_string(), "a dot is a zero");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reading {
    /// In a position, `.` is a hidden cell.
    DotIsHidden,
    /// In a position, `.` is a revealed zero.
    DotIsZero,
    /// Spaces and empty fields only stand between the cells.
    SpaceIsGap,
    /// A space or an empty field is a cell: a zero in a position, a safe cell in a board. Short
    /// rows are filled with them.
    SpaceIsCell,
    /// The numbers along the top or the left are cells.
    NumbersAreCells,
    /// The numbers along the top or the left are the size, or number the columns or rows.
    NumbersAreLabels,
    /// A line such as `----`, as wide as the grid, is a row of cells.
    RuleIsRow,
    /// Such a line is decoration, as a title's underline is.
    RuleIsDecoration,
}

impl Reading {
    /// Every reading, each beside its opposite.
    pub const ALL: &'static [Self] = &[
        Self::DotIsHidden,
        Self::DotIsZero,
        Self::SpaceIsGap,
        Self::SpaceIsCell,
        Self::NumbersAreCells,
        Self::NumbersAreLabels,
        Self::RuleIsRow,
        Self::RuleIsDecoration,
    ];

    /// The fixed name, such as `dot-zero`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::DotIsHidden => "dot-hidden",
            Self::DotIsZero => "dot-zero",
            Self::SpaceIsGap => "space-gap",
            Self::SpaceIsCell => "space-cell",
            Self::NumbersAreCells => "numbers-cells",
            Self::NumbersAreLabels => "numbers-labels",
            Self::RuleIsRow => "rule-row",
            Self::RuleIsDecoration => "rule-decoration",
        }
    }

    /// The reading of this name, in either letter case.
    #[must_use]
    pub fn from_name(name: &str) -> Option<Self> {
        let mut all = Self::ALL.iter().copied();
        all.find(|reading| reading.name().eq_ignore_ascii_case(name))
    }

    pub(super) const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::DotIsHidden => "a dot is a hidden cell",
            Self::DotIsZero => "a dot is a zero",
            Self::SpaceIsGap => "a blank only separates cells",
            Self::SpaceIsCell => "a blank is an empty cell",
            Self::NumbersAreCells => "the numbers at the top or left are cells",
            Self::NumbersAreLabels => "the numbers at the top or left are labels or the size",
            Self::RuleIsRow => "a line such as ---- is a row",
            Self::RuleIsDecoration => "a line such as ---- is decoration",
        })
    }
}

/// What is known of a board or a position besides its text.
///
/// ```
/// use minefield_core::solver::Position;
/// use minefield_core::{ReadOptions, Reading};
///
/// let (text, options) = (b". . 1 ?\n. . 1 ?\n", ReadOptions::new().with_mines(1));
/// let error = Position::from_bytes_with(text, options).unwrap_err();
/// assert_eq!(error.readings(), [Reading::DotIsHidden, Reading::DotIsZero]);
///
/// let position = Position::from_bytes_with(text, options.with_reading(Reading::DotIsZero))?;
/// assert_eq!(position.to_string(), "4x2x1\n001H\n001H\n");
/// # Ok::<(), minefield_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ReadOptions {
    pub(super) mines: Option<u32>,
    /// The choice within each pair of opposite readings.
    chosen: [Option<Reading>; Reading::ALL.len() / 2],
}

impl ReadOptions {
    /// Nothing is known.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            mines: None,
            chosen: [None; Reading::ALL.len() / 2],
        }
    }

    /// Gives the number of mines. If the text has another, reading it is an error.
    #[must_use]
    pub const fn with_mines(mut self, mines: u32) -> Self {
        self.mines = Some(mines);
        self
    }

    /// Chooses a reading, in place of its opposite. Other choices stay.
    #[must_use]
    pub const fn with_reading(mut self, reading: Reading) -> Self {
        self.chosen[reading as usize / 2] = Some(reading);
        self
    }

    pub(super) fn has(self, reading: Reading) -> bool {
        self.chosen[reading as usize / 2] == Some(reading)
    }
}
