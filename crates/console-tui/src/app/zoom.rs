//! The keys that change the size of a board's cells.

use super::{Context, Frontend};
use crate::ui::Key;

/// The sizes that a board can be drawn in, numbered from the smallest, which is 0.
#[derive(Clone, Copy, Debug)]
pub struct CellSizes {
    /// The size that suits the window.
    pub fitting: usize,
    pub largest: usize,
}

impl CellSizes {
    /// The size to draw, given the player's zoom.
    pub fn zoomed(self, zoom: i8) -> usize {
        self.fitting
            .saturating_add_signed(zoom.into())
            .min(self.largest)
    }
}

impl<G: Frontend> Context<'_, G> {
    /// Obeys `+`, `-` or `z`, which goes round all the sizes. Other keys do nothing.
    pub fn zoom(&mut self, key: Key, sizes: CellSizes) {
        let size = sizes.zoomed(self.scene().preferences.zoom);
        let size = match key {
            Key::Char('+' | '=') => (size + 1).min(sizes.largest),
            Key::Char('-') => size.saturating_sub(1),
            Key::Char('z') => (size + 1) % (sizes.largest + 1),
            _ => return,
        };
        self.prefer(|preferences| preferences.zoom = size as i8 - sizes.fitting as i8);
    }
}
