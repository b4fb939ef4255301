//! How the solver addresses cells.
//!
//! A [`Grid`] surrounds the board with a sentinel border one cell wide, so that every cell has
//! eight neighbours at fixed offsets. A [`Patch`] is a small bitboard of the cells around one cell,
//! on which comparing the neighbourhoods of two clues takes a few bit operations.
//!
//! A set of *directions* is a byte with one bit for each neighbour, in reading order: bit 0 is up
//! and left, and bit 7 is down and right.

use crate::Pos;
use crate::plane::ones;
use crate::pos::DIRECTIONS;

/// A cell of a [`Grid`]. Indices rise in reading order.
pub(super) type Index = u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Grid {
    pub width: u16,
    pub height: u16,
    offsets: [i32; 8],
}

impl Grid {
    pub fn new(width: u16, height: u16) -> Self {
        let stride = i32::from(width) + 2;
        Self {
            width,
            height,
            offsets: DIRECTIONS.map(|(dx, dy)| i32::from(dy) * stride + i32::from(dx)),
        }
    }

    pub fn stride(&self) -> u32 {
        u32::from(self.width) + 2
    }

    /// The number of indices, the border's included.
    pub fn len(&self) -> usize {
        self.stride() as usize * (usize::from(self.height) + 2)
    }

    pub fn contains(&self, pos: Pos) -> bool {
        pos.x < self.width && pos.y < self.height
    }

    pub fn index(&self, pos: Pos) -> Index {
        (u32::from(pos.y) + 1) * self.stride() + u32::from(pos.x) + 1
    }

    /// The position of a cell that is not on the border.
    pub fn pos(&self, cell: Index) -> Pos {
        Pos::new(
            (cell % self.stride() - 1) as u16,
            (cell / self.stride() - 1) as u16,
        )
    }

    pub fn neighbours(&self, cell: Index) -> [Index; 8] {
        self.offsets.map(|offset| cell.wrapping_add_signed(offset))
    }

    /// The neighbours of `cell` in the directions whose bits are set.
    pub fn towards(&self, cell: Index, directions: u8) -> impl Iterator<Item = Index> + use<> {
        let offsets = self.offsets;
        ones(directions.into()).map(move |d| cell.wrapping_add_signed(offsets[d as usize & 7]))
    }

    /// The cell that `bit` stands for in a [`Patch`] around `centre`.
    pub fn in_patch(&self, centre: Index, bit: u32) -> Index {
        let stride = self.stride();
        (centre + bit / 8 * stride + bit % 8).wrapping_sub(3 * stride + 3)
    }
}

/// A set of cells in the 7×7 square around a centre cell. The cell in row `y` and column `x` of the
/// square is bit `8 * y + x`.
pub(super) type Patch = u64;

/// The bit of a [`Patch`] that stands for its centre.
pub(super) const CENTRE: u32 = 3 * 8 + 3;

/// A patch of the neighbours in `directions` of the cell at `bit`. That cell must be at most two
/// rows and columns from the centre.
pub(super) fn patch(bit: u32, directions: u8) -> Patch {
    // The eight direction bits, spread over the top left 3×3 cells of a patch. The middle of those
    // cells is bit 9, which the shift below moves to `bit`.
    const RINGS: [u32; 256] = {
        let mut rings = [0; 256];
        let mut d = 0;
        while d < 256 {
            rings[d as usize] = (d & 7) | (d & 8) << 5 | (d & 16) << 6 | (d & 0xe0) << 11;
            d += 1;
        }
        rings
    };
    Patch::from(RINGS[usize::from(directions)]) << (bit - 9)
}

/// Dilation: `cells` and every cell next to one of them.
pub(super) fn widen(cells: Patch) -> Patch {
    let row = cells | cells << 1 | cells >> 1;
    row | row << 8 | row >> 8
}
