//! Positions and directions.

use core::cmp::Ordering;
use core::fmt;

pub(crate) const MIN_SIDE: u16 = 2;
pub(crate) const MAX_SIDE: u16 = 4096;

pub(crate) fn is_valid_size(width: usize, height: usize) -> bool {
    is_valid_side(width) && is_valid_side(height)
}

pub(crate) fn is_valid_side(side: usize) -> bool {
    (usize::from(MIN_SIDE)..=usize::from(MAX_SIDE)).contains(&side)
}

/// A cell's place: column and row from 0, with the origin at the top left.
///
/// Positions sort in reading order, and display as a person reads them, from 1.
///
/// ```
/// # use snake_core::Pos;
/// assert!(Pos::new(9, 0) < Pos::new(0, 1));
/// assert_eq!(Pos::new(4, 0).to_string(), "row 1, column 5");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pos {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

impl Pos {
    /// The position in column `x` and row `y`.
    #[inline]
    #[must_use]
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// One cell on. Past the top or the left, a coordinate becomes `u16::MAX`: off any board.
    #[inline]
    pub(crate) const fn shifted(self, direction: Direction) -> Self {
        const DX: [i16; 4] = [0, 0, -1, 1];
        const DY: [i16; 4] = [-1, 1, 0, 0];
        Self {
            x: self.x.wrapping_add_signed(DX[direction as usize]),
            y: self.y.wrapping_add_signed(DY[direction as usize]),
        }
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

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = (u32::from(self.y) + 1, u32::from(self.x) + 1);
        write!(f, "row {row}, column {column}")
    }
}

/// Every position of a `width` × `height` board, in reading order.
pub(crate) fn positions(width: u16, height: u16) -> impl Iterator<Item = Pos> + Clone {
    (0..height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
}

/// A way to move, as seen on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// The four directions. `ALL[direction as usize]` is `direction`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The way back.
    ///
    /// ```
    /// # use snake_core::Direction;
    /// assert_eq!(Direction::Up.opposite(), Direction::Down);
    /// ```
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// `U`, `D`, `L` or `R`.
    #[must_use]
    pub const fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }
}
