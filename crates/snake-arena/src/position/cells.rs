//! What lies on each cell, packed so that a position is quick to copy.

use snake_core::Direction;

use crate::field::{Cell, bit};

/// Sixty-four cells in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Block {
    pub bodies: u64,
    pub foods: u64,
    /// Two bits a cell: on a body, the way towards its head. They are 0 everywhere else, so that
    /// equal positions have equal blocks.
    pub links: [u64; 2],
}

pub(crate) trait Cells {
    fn has_body(&self, cell: Cell) -> bool;
    fn has_food(&self, cell: Cell) -> bool;
    fn link(&self, cell: Cell) -> Direction;
    fn put_head(&mut self, cell: Cell);
    /// Makes a head's cell part of the body, from which the snake has gone on in `direction`.
    fn put_link(&mut self, cell: Cell, direction: Direction);
    fn put_food(&mut self, cell: Cell);
    fn take_food(&mut self, cell: Cell);
    /// Takes a body off a cell, and returns the way towards its head.
    fn vacate(&mut self, cell: Cell) -> Direction;
}

#[inline]
const fn link_bits(cell: Cell) -> (usize, Cell) {
    (cell as usize / 32 % 2, cell % 32 * 2)
}

impl Cells for [Block] {
    #[inline]
    fn has_body(&self, cell: Cell) -> bool {
        self[bit(cell).0].bodies & bit(cell).1 != 0
    }

    #[inline]
    fn has_food(&self, cell: Cell) -> bool {
        self[bit(cell).0].foods & bit(cell).1 != 0
    }

    #[inline]
    fn link(&self, cell: Cell) -> Direction {
        let (half, shift) = link_bits(cell);
        Direction::ALL[(self[bit(cell).0].links[half] >> shift & 3) as usize]
    }

    #[inline]
    fn put_head(&mut self, cell: Cell) {
        self[bit(cell).0].bodies |= bit(cell).1;
    }

    #[inline]
    fn put_link(&mut self, cell: Cell, direction: Direction) {
        let (half, shift) = link_bits(cell);
        self[bit(cell).0].links[half] |= (direction as u64) << shift;
    }

    #[inline]
    fn put_food(&mut self, cell: Cell) {
        self[bit(cell).0].foods |= bit(cell).1;
    }

    #[inline]
    fn take_food(&mut self, cell: Cell) {
        self[bit(cell).0].foods &= !bit(cell).1;
    }

    #[inline]
    fn vacate(&mut self, cell: Cell) -> Direction {
        let link = self.link(cell);
        let (block, (half, shift)) = (&mut self[bit(cell).0], link_bits(cell));
        block.bodies &= !bit(cell).1;
        block.links[half] &= !(3 << shift);
        link
    }
}

/// The cells whose bits are set in `words`, in reading order.
pub(crate) fn members(words: impl Iterator<Item = u64>) -> impl Iterator<Item = Cell> {
    (0..).zip(words).flat_map(|(index, mut word): (Cell, _)| {
        core::iter::from_fn(move || {
            let lowest = (word != 0).then(|| word.trailing_zeros() as Cell)?;
            word &= word - 1;
            Some(index * 64 + lowest)
        })
    })
}
