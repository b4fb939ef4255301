//! The sizes at which a field can be drawn.

use ratatui::layout::{Position, Size};
use snake_core::Pos;

use super::tiles::RING;
use crate::ui::{Glyphs, Look, Theme};

/// How a cell is drawn in pixels. A pixel is a column wide and half a row tall, which is square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The dots from one cell to the next, of which one is the gap between them.
    pub pitch: u16,
    /// The pixels along the side of a dot. At 2 a dot is whole characters.
    pub dot: u16,
}

impl Grid {
    /// The ring's thickness in dots.
    pub fn ring(self) -> u16 {
        if self.dot == 1 { 2 } else { 1 }
    }

    /// The dots that a row or a column of `cells` takes with its gaps and its ring.
    pub fn span(self, cells: u16) -> u16 {
        cells
            .saturating_mul(self.pitch)
            .saturating_add(1 + 2 * self.ring())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Two cells a character, one above the other. It needs colour.
    HalfBlocks,
    OneColumn,
    TwoColumns,
    Sprites(Grid),
}

impl Scale {
    /// Every scale that `look` can draw, smallest first.
    pub fn all(look: Look) -> Vec<Self> {
        let (smallest, grids): (_, &[_]) = match (look.glyphs, look.theme) {
            (Glyphs::Ascii, _) => (Self::OneColumn, &[(2, 2), (3, 2), (4, 2), (5, 2), (6, 2)]),
            (_, Theme::Mono) => (Self::OneColumn, &[(4, 1), (6, 1), (4, 2), (5, 2), (6, 2)]),
            _ => (
                Self::HalfBlocks,
                &[(3, 1), (4, 1), (5, 1), (6, 1), (4, 2), (5, 2), (6, 2)],
            ),
        };
        let large = grids
            .iter()
            .map(|&(pitch, dot)| Self::Sprites(Grid { pitch, dot }));
        [smallest, Self::TwoColumns]
            .into_iter()
            .chain(large)
            .collect()
    }

    /// The columns and rows that a field of `cells` takes with its ring.
    pub fn size(self, cells: Size) -> Size {
        let [width, height] = [cells.width, cells.height].map(|side| side.saturating_add(RING));
        match self {
            Self::HalfBlocks => Size::new(width, height.div_ceil(2)),
            Self::OneColumn => Size::new(width, height),
            Self::TwoColumns => Size::new(width.saturating_mul(2), height),
            Self::Sprites(grid) => {
                let pixels = |cells| grid.span(cells).saturating_mul(grid.dot);
                Size::new(pixels(cells.width), pixels(cells.height).div_ceil(2))
            }
        }
    }

    /// The character just right of a cell's middle, from the ring's corner.
    pub fn locate(self, Pos { x, y }: Pos) -> Position {
        match self {
            Self::HalfBlocks => Position::new(x + 1, y.div_ceil(2)),
            Self::OneColumn => Position::new(x + 1, y + 1),
            Self::TwoColumns => Position::new(2 * x + 3, y + 1),
            Self::Sprites(grid) => {
                let first = |cell: u16| (grid.ring() + 1 + cell * grid.pitch) * grid.dot;
                let half = (grid.pitch - 1) * grid.dot / 2;
                Position::new(first(x) + half, (first(y) + half) / 2)
            }
        }
    }

    pub fn fits(self, cells: Size, room: Size) -> bool {
        let size = self.size(cells);
        size.width <= room.width && size.height <= room.height
    }
}
