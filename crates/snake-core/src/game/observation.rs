//! Observations for bots, written into the caller's buffer.

use super::view::View;
use crate::geometry::Pos;
use crate::grid::{Cell, MARGIN, WALL};
use crate::rules::Edges;

impl View<'_> {
    /// Writes the whole board in reading order, a [`Cell::code`] for each cell.
    ///
    /// # Errors
    /// `buffer` is not exactly [`Config::cells`](crate::Config::cells) long.
    ///
    /// ```
    /// use snake_core::{Cell, Config, Game};
    ///
    /// let game = Game::new(Config::new(4, 2)?, 42);
    /// let mut grid = [0; 8];
    /// game.view().write_grid(&mut grid)?;
    /// assert_eq!(grid[4..7], [Cell::Body, Cell::Body, Cell::Head].map(Cell::code));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_grid(&self, buffer: &mut [u8]) -> Result<(), BufferError> {
        BufferError::check(buffer, self.config().cells() as usize)?;
        let width = usize::from(self.config().width());
        let grid = &self.board.grid;
        let mut codes = &grid.codes()[grid.index(Pos::new(0, 0))..];
        let mut rest = &mut *buffer;
        // A narrow row is copied as 16 bytes, in one move and with no call of memcpy. The next row
        // overwrites the excess.
        while width <= 16 && rest.len() >= 16 {
            rest[..16].copy_from_slice(&codes[..16]);
            (codes, rest) = (&codes[grid.stride()..], &mut rest[width..]);
        }
        while !rest.is_empty() {
            rest[..width].copy_from_slice(&codes[..width]);
            (codes, rest) = (&codes[grid.stride()..], &mut rest[width..]);
        }
        let head = self.head();
        buffer[usize::from(head.y) * width + usize::from(head.x)] = Cell::Head.code();
        Ok(())
    }

    /// Writes the square that reaches `radius` cells from the head each way, in reading order,
    /// a [`Cell::code`] for each cell. Up is up, whatever the heading. Beyond an edge lie walls,
    /// or with wrapping the board again.
    ///
    /// # Errors
    /// `buffer` is not exactly (2 × `radius` + 1)² long.
    ///
    /// ```
    /// use snake_core::{Cell, Config, Game};
    ///
    /// let game = Game::new(Config::new(30, 30)?, 42);
    /// let mut window = [0; 11 * 11];
    /// game.view().write_window(5, &mut window)?;
    /// assert_eq!(window[5 * 11 + 5], Cell::Head.code());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn write_window(&self, radius: u16, buffer: &mut [u8]) -> Result<(), BufferError> {
        let side = 2 * usize::from(radius) + 1;
        BufferError::check(buffer, side.saturating_mul(side))?;
        // A row of a length known at compile time is a move or two, not a call of memcpy.
        match radius {
            1 => self.small_window::<3>(buffer),
            2 => self.small_window::<5>(buffer),
            3 => self.small_window::<7>(buffer),
            4 => self.small_window::<9>(buffer),
            5 => self.small_window::<11>(buffer),
            6 => self.small_window::<13>(buffer),
            7 => self.small_window::<15>(buffer),
            _ => self.any_window(radius.into(), buffer),
        }
        Ok(())
    }

    #[inline]
    fn small_window<const SIDE: usize>(&self, buffer: &mut [u8]) {
        const { assert!(SIDE / 2 <= MARGIN) };
        let radius = SIDE / 2;
        if self.wraps() && !self.is_clear_of_edges(radius) {
            return self.small_wrapped_window::<SIDE>(buffer);
        }
        let grid = &self.board.grid;
        let corner = self.board.state.head_index - radius * grid.stride() - radius;
        let rows = buffer[..SIDE * SIDE].as_chunks_mut::<SIDE>().0;
        for (y, out) in rows.iter_mut().enumerate() {
            out.copy_from_slice(&grid.codes()[corner + y * grid.stride()..][..SIDE]);
        }
        rows[radius][radius] = Cell::Head.code();
    }

    /// Each row is a blend of two copies: from before the seam, and from a board's width earlier.
    fn small_wrapped_window<const SIDE: usize>(&self, buffer: &mut [u8]) {
        let (width, height, x, y) = self.size_and_head();
        let radius = SIDE / 2;
        if width < SIDE || height < SIDE {
            return self.any_window(radius, buffer);
        }
        let wrapped = |place, side| if place >= side { place - side } else { place };
        let left = wrapped(x + width - radius, width);
        let top = wrapped(y + height - radius, height);
        let past_seam = u128::MAX << (8 * SIDE.min(width - left));
        let grid = &self.board.grid;
        let first = grid.index(Pos::new(left as u16, 0));
        let rows = buffer[..SIDE * SIDE].as_chunks_mut::<SIDE>().0;
        for (y, out) in (top..).zip(rows.iter_mut()) {
            let start = first + wrapped(y, height) * grid.stride();
            let (before, after) = (grid.sixteen_at(start), grid.sixteen_at(start - width));
            let row = before & !past_seam | after & past_seam;
            out.copy_from_slice(&row.to_le_bytes()[..SIDE]);
        }
        rows[radius][radius] = Cell::Head.code();
    }

    fn any_window(&self, radius: usize, buffer: &mut [u8]) {
        let (width, height, x, y) = self.size_and_head();
        let side = 2 * radius + 1;
        let grid = &self.board.grid;
        if self.wraps() {
            let left = (x + width - radius % width) % width;
            let top = (y + height - radius % height) % height;
            let rows = (top..height).chain((0..height).cycle());
            for (out, y) in buffer.chunks_exact_mut(side).zip(rows) {
                let row = grid.row(y as u16);
                let (first, rest) = out.split_at_mut(side.min(width - left));
                first.copy_from_slice(&row[left..][..first.len()]);
                for lap in rest.chunks_mut(width) {
                    lap.copy_from_slice(&row[..lap.len()]);
                }
            }
            for y in (radius % height..side).step_by(height) {
                for x in (radius % width..side).step_by(width) {
                    buffer[y * side + x] = Cell::Head.code();
                }
            }
        } else {
            buffer.fill(WALL);
            let columns = x.saturating_sub(radius)..width.min(x + radius + 1);
            for row in y.saturating_sub(radius)..height.min(y + radius + 1) {
                let start = (row + radius - y) * side + columns.start + radius - x;
                let cells = &grid.row(row as u16)[columns.clone()];
                buffer[start..][..cells.len()].copy_from_slice(cells);
            }
            buffer[radius * side + radius] = Cell::Head.code();
        }
    }

    #[inline]
    fn wraps(&self) -> bool {
        self.config().rules().edges() == Edges::Wrap
    }

    #[inline]
    fn is_clear_of_edges(&self, radius: usize) -> bool {
        let (width, height, x, y) = self.size_and_head();
        x >= radius && y >= radius && x + radius < width && y + radius < height
    }

    #[inline]
    fn size_and_head(&self) -> (usize, usize, usize, usize) {
        let (config, head) = (self.config(), self.head());
        let [width, height, x, y] =
            [config.width(), config.height(), head.x, head.y].map(usize::from);
        (width, height, x, y)
    }
}

/// A buffer for an observation has the wrong length. Nothing was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the buffer must be {expected} {unit} long, not {found}")]
pub struct BufferError {
    expected: usize,
    found: usize,
    unit: &'static str,
}

impl BufferError {
    /// The length that the buffer must have.
    #[must_use]
    pub const fn expected(&self) -> usize {
        self.expected
    }

    #[inline]
    pub(super) fn check<T>(buffer: &[T], expected: usize) -> Result<(), Self> {
        let found = buffer.len();
        if found == expected {
            Ok(())
        } else {
            let unit = if size_of::<T>() == 1 {
                "bytes"
            } else {
                "numbers"
            };
            Err(Self {
                expected,
                found,
                unit,
            })
        }
    }
}
