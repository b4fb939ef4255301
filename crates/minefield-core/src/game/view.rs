//! What a player sees.

use core::fmt;

use super::{Game, Mines, Status};
use crate::{Config, Pos};

/// What a player sees in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// Not revealed, and not marked.
    Hidden,
    /// A flag. After a loss it is a right one, and after a win every mine has one.
    Flagged,
    /// A question mark.
    Questioned,
    /// A safe cell, with the number of mines that touch it: 0 to 8.
    Revealed(u8),
    /// After a loss: a mine that was neither flagged nor hit.
    Mine,
    /// After a loss: a mine that was hit. A chord can hit several.
    Exploded,
    /// After a loss: a flag on a safe cell.
    WrongFlag,
}

impl Cell {
    /// The cell's byte in [`View::write_grid`]. The codes never change.
    ///
    /// | code | cell |
    /// |---|---|
    /// | 0 to 8 | [`Revealed`](Self::Revealed), with that number |
    /// | 9 | [`Hidden`](Self::Hidden) |
    /// | 10 | [`Flagged`](Self::Flagged) |
    /// | 11 | [`Questioned`](Self::Questioned) |
    /// | 12 | [`Mine`](Self::Mine) |
    /// | 13 | [`Exploded`](Self::Exploded) |
    /// | 14 | [`WrongFlag`](Self::WrongFlag) |
    #[must_use]
    pub const fn code(self) -> u8 {
        match self {
            Self::Revealed(mines) => mines,
            Self::Hidden => 9,
            Self::Flagged => 10,
            Self::Questioned => 11,
            Self::Mine => 12,
            Self::Exploded => 13,
            Self::WrongFlag => 14,
        }
    }

    /// The cell with this [code](Self::code), if there is one.
    ///
    /// ```
    /// use minefield_core::Cell;
    ///
    /// assert!((0..15).all(|code| Cell::from_code(code).map(Cell::code) == Some(code)));
    /// assert_eq!(Cell::from_code(15), None);
    /// ```
    #[must_use]
    pub const fn from_code(code: u8) -> Option<Self> {
        Some(match code {
            0..=8 => Self::Revealed(code),
            9 => Self::Hidden,
            10 => Self::Flagged,
            11 => Self::Questioned,
            12 => Self::Mine,
            13 => Self::Exploded,
            14 => Self::WrongFlag,
            _ => return None,
        })
    }
}

/// A game as its player sees it: no mines until the end, and no seed.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) game: &'a Game,
}

impl<'a> View<'a> {
    #[inline]
    pub(super) fn of(game: &'a Game) -> Self {
        Self { game }
    }

    /// See [`Game::config`].
    #[must_use]
    #[inline]
    pub fn config(&self) -> &'a Config {
        self.game.config()
    }

    /// See [`Game::status`].
    #[must_use]
    #[inline]
    pub fn status(&self) -> Status {
        self.game.status()
    }

    /// See [`Game::start`].
    #[must_use]
    pub fn start(&self) -> Option<Pos> {
        self.game.start()
    }

    /// See [`Game::revealed_count`].
    #[must_use]
    #[inline]
    pub fn revealed_count(&self) -> u32 {
        self.game.revealed_count()
    }

    /// See [`Game::flag_count`].
    #[must_use]
    #[inline]
    pub fn flag_count(&self) -> u32 {
        self.game.flag_count()
    }

    /// See [`Game::mines_left`].
    #[must_use]
    #[inline]
    pub fn mines_left(&self) -> i64 {
        self.game.mines_left()
    }

    /// What the player sees at `pos`, or `None` off the board.
    #[must_use]
    #[inline]
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        self.config().contains(pos).then(|| self.cell_on_board(pos))
    }

    #[inline]
    fn cell_on_board(&self, pos: Pos) -> Cell {
        let game = self.game;
        let mine = game.mines.contains(pos);
        if game.revealed.contains(pos) {
            return if mine {
                Cell::Exploded
            } else {
                Cell::Revealed(game.mines.count_around(pos))
            };
        }
        match (game.status(), game.flags.contains(pos)) {
            (Status::Lost, true) if !mine => Cell::WrongFlag,
            (_, true) => Cell::Flagged,
            (Status::Won, false) if mine => Cell::Flagged,
            (Status::Lost, false) if mine => Cell::Mine,
            (_, false) if game.questions.contains(&pos) => Cell::Questioned,
            (_, false) => Cell::Hidden,
        }
    }

    /// Writes the [code](Cell::code) of every cell, in reading order, without allocating.
    ///
    /// ```
    /// use minefield_core::{Cell, Game, Layout, Pos};
    ///
    /// let mut game = Game::from_layout(Layout::from_mines(4, 1, [Pos::new(2, 0)])?);
    /// game.reveal(Pos::new(0, 0))?;
    /// let mut grid = [0; 4];
    /// game.view().write_grid(&mut grid)?;
    /// assert_eq!(grid, [0, 1, Cell::Hidden.code(), Cell::Hidden.code()]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Unless `grid` has exactly one byte for each cell.
    pub fn write_grid(&self, grid: &mut [u8]) -> Result<(), BufferError> {
        let expected = self.config().cells() as usize;
        if grid.len() != expected {
            return Err(BufferError {
                expected,
                found: grid.len(),
            });
        }
        super::grid::write(self.game, grid);
        Ok(())
    }

    /// Writes the codes of row `y`, with question marks as hidden cells.
    pub(crate) fn write_row(&self, y: u16, row: &mut [u8]) {
        super::grid::write_row(self.game, y, row);
    }

    /// The number at `pos`, if it shows one.
    #[inline]
    pub(crate) fn number(&self, pos: Pos) -> Option<u8> {
        match self.cell(pos)? {
            Cell::Revealed(number) => Some(number),
            _ => None,
        }
    }

    /// The start, until it is revealed.
    pub(crate) fn hidden_start(&self) -> Option<Pos> {
        self.start()
            .filter(|&start| !self.game.revealed.contains(start))
    }

    /// Whether the next reveal lays the mines, and so cannot hit one.
    pub(crate) fn is_first_reveal_safe(&self) -> bool {
        matches!(self.game.origin, Mines::Coming { .. })
    }

    pub(super) fn summarise(&self, name: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct(name)
            .field("config", self.config())
            .field("status", &self.status())
            .field("revealed_count", &self.revealed_count())
            .field("flag_count", &self.flag_count())
            .finish_non_exhaustive()
    }
}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.summarise("View", f)
    }
}

/// A buffer of the wrong length for an observation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the buffer must be {expected} bytes long, not {found}")]
pub struct BufferError {
    expected: usize,
    found: usize,
}

impl BufferError {
    /// The length that the buffer must have.
    #[must_use]
    pub const fn expected(&self) -> usize {
        self.expected
    }
}
