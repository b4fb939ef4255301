//! Places on a board.

use core::{cmp::Ordering, fmt};

/// The steps to a cell's neighbours, in reading order; direction `7 - d` is the opposite of `d`.
pub(crate) const DIRECTIONS: [(i16, i16); 8] = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (-1, 0),
    (1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
];

/// A cell's place, counted from 0 at the top left.
///
/// Positions sort in reading order, and display as a person counts them.
///
/// ```
/// use minefield_core::Pos;
///
/// assert_eq!(Pos::new(4, 0).to_string(), "row 1, column 5");
/// assert!(Pos::new(4, 0) < Pos::new(0, 1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "[u16; 2]", into = "[u16; 2]"))]
pub struct Pos {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

impl Pos {
    /// The cell in column `x` and row `y`.
    #[must_use]
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }
}

impl Ord for Pos {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Pos {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<[u16; 2]> for Pos {
    fn from([x, y]: [u16; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for [u16; 2] {
    fn from(pos: Pos) -> Self {
        [pos.x, pos.y]
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = (u32::from(self.y) + 1, u32::from(self.x) + 1);
        write!(f, "row {row}, column {column}")
    }
}

/// A rectangle of at least one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    top_left: Pos,
    bottom_right: Pos,
}

impl Region {
    pub(crate) const fn new(top_left: Pos, bottom_right: Pos) -> Self {
        Self {
            top_left,
            bottom_right,
        }
    }

    pub(crate) const fn at(pos: Pos) -> Self {
        Self::new(pos, pos)
    }

    /// The smallest region that holds both.
    pub(crate) fn union(self, other: Self) -> Self {
        let (a, b) = (self.top_left, other.top_left);
        let (c, d) = (self.bottom_right, other.bottom_right);
        Self::new(
            Pos::new(a.x.min(b.x), a.y.min(b.y)),
            Pos::new(c.x.max(d.x), c.y.max(d.y)),
        )
    }

    /// This region and the cells that touch it, as far as `bounds` reach right and down.
    #[inline]
    pub(crate) fn grown_within(self, bounds: Self) -> Self {
        let (first, last, limit) = (self.top_left, self.bottom_right, bounds.bottom_right);
        Self::new(
            Pos::new(first.x.saturating_sub(1), first.y.saturating_sub(1)),
            Pos::new((last.x + 1).min(limit.x), (last.y + 1).min(limit.y)),
        )
    }

    /// The first cell in reading order.
    #[must_use]
    pub const fn top_left(self) -> Pos {
        self.top_left
    }

    /// The last cell in reading order. It is part of the region.
    #[must_use]
    pub const fn bottom_right(self) -> Pos {
        self.bottom_right
    }

    /// Whether `pos` is one of the cells.
    #[must_use]
    pub fn contains(self, pos: Pos) -> bool {
        (self.top_left.x..=self.bottom_right.x).contains(&pos.x)
            && (self.top_left.y..=self.bottom_right.y).contains(&pos.y)
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        let (first, last) = (self.top_left, self.bottom_right);
        (first.y..last.y + 1).flat_map(move |y| (first.x..last.x + 1).map(move |x| Pos::new(x, y)))
    }
}

/// A position that the board does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{pos} is off the board, whose last cell is {last}")]
pub struct OffBoard {
    pos: Pos,
    last: Pos,
}

impl OffBoard {
    /// Checks `pos` against a board whose sides are at least 1.
    #[inline]
    pub(crate) const fn check(pos: Pos, width: u16, height: u16) -> Result<(), Self> {
        if pos.x < width && pos.y < height {
            return Ok(());
        }
        let last = Pos::new(width - 1, height - 1);
        Err(Self { pos, last })
    }

    /// The position that was given.
    #[must_use]
    pub const fn pos(&self) -> Pos {
        self.pos
    }
}
