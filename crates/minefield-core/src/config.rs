//! A checked board size, mine count and set of rules.

use crate::pos::DIRECTIONS;
use crate::{OffBoard, Pos, Region, Rules};

/// The size, mine count and rules of a game. Every value is playable.
///
/// ```
/// use minefield_core::Config;
///
/// assert_eq!(Config::new(30, 16, 99), Ok(Config::EXPERT));
/// assert!(Config::new(9, 9, 81).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Config {
    width: u16,
    height: u16,
    mines: u32,
    rules: Rules,
}

impl Config {
    /// The greatest width and the greatest height.
    pub const MAX_SIDE: u16 = 32_768;
    /// 9×9 with 10 mines.
    pub const BEGINNER: Self = Self::builder(9, 9, 10).unchecked;
    /// 16×16 with 40 mines.
    pub const INTERMEDIATE: Self = Self::builder(16, 16, 40).unchecked;
    /// 30×16 with 99 mines.
    pub const EXPERT: Self = Self::builder(30, 16, 99).unchecked;

    /// A board with the default rules.
    ///
    /// # Errors
    /// If a side is not from 1 to [`MAX_SIDE`](Self::MAX_SIDE), or the mines leave no safe cell.
    pub const fn new(width: u16, height: u16, mines: u32) -> Result<Self, ConfigError> {
        Self::builder(width, height, mines).build()
    }

    /// Starts a configuration that [`ConfigBuilder::build`] will check.
    pub const fn builder(width: u16, height: u16, mines: u32) -> ConfigBuilder {
        let rules = Rules::new();
        ConfigBuilder {
            unchecked: Self {
                width,
                height,
                mines,
                rules,
            },
        }
    }

    /// The number of columns.
    #[must_use]
    pub const fn width(&self) -> u16 {
        self.width
    }

    /// The number of rows.
    #[must_use]
    pub const fn height(&self) -> u16 {
        self.height
    }

    /// The number of cells.
    #[must_use]
    pub const fn cells(&self) -> u32 {
        self.width as u32 * self.height as u32
    }

    /// The number of mines.
    #[must_use]
    pub const fn mine_count(&self) -> u32 {
        self.mines
    }

    /// The options.
    #[must_use]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The same board under other rules.
    #[must_use]
    pub const fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Whether the board has this cell.
    #[must_use]
    pub const fn contains(&self, pos: Pos) -> bool {
        self.check(pos).is_ok()
    }

    /// The cell at half the width and half the height, rounded down.
    #[must_use]
    #[doc(alias = "center")]
    pub const fn centre(&self) -> Pos {
        Pos::new(self.width / 2, self.height / 2)
    }

    /// Every cell of the board, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + Clone + use<> {
        self.region().positions()
    }

    /// The cells of the board that touch `pos`, in reading order; none if `pos` is off the board.
    ///
    /// ```
    /// use minefield_core::{Config, Pos};
    ///
    /// assert_eq!(Config::BEGINNER.neighbours(Pos::new(0, 0)).count(), 3);
    /// ```
    #[doc(alias = "neighbors")]
    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> + Clone + use<> {
        let board = *self;
        DIRECTIONS.into_iter().filter_map(move |(right, down)| {
            let near = Pos::new(
                pos.x.checked_add_signed(right)?,
                pos.y.checked_add_signed(down)?,
            );
            (board.contains(pos) && board.contains(near)).then_some(near)
        })
    }

    /// A cell of the board together with its neighbours.
    pub(crate) fn around(&self, pos: Pos) -> Region {
        Region::at(pos).grown_within(self.region())
    }

    /// A cell's place in reading order.
    pub(crate) const fn index_of(&self, pos: Pos) -> u32 {
        pos.y as u32 * self.width as u32 + pos.x as u32
    }

    /// The cell at a place in reading order.
    pub(crate) const fn pos_at(&self, index: u32) -> Pos {
        let width = self.width as u32;
        Pos::new((index % width) as u16, (index / width) as u16)
    }

    pub(crate) const fn region(&self) -> Region {
        Region::new(Pos::new(0, 0), Pos::new(self.width - 1, self.height - 1))
    }

    pub(crate) const fn safe_cells(&self) -> u32 {
        self.cells() - self.mines
    }

    #[inline]
    pub(crate) const fn check(&self, pos: Pos) -> Result<(), OffBoard> {
        OffBoard::check(pos, self.width, self.height)
    }
}

/// A [`Config`] that has not been checked yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct ConfigBuilder {
    unchecked: Config,
}

impl ConfigBuilder {
    /// Sets the options.
    pub const fn rules(self, rules: Rules) -> Self {
        Self {
            unchecked: self.unchecked.with_rules(rules),
        }
    }

    /// Checks the limits.
    ///
    /// # Errors
    /// As [`Config::new`].
    pub const fn build(self) -> Result<Config, ConfigError> {
        let Config {
            width,
            height,
            mines,
            ..
        } = self.unchecked;
        let cells = self.unchecked.cells();
        if width == 0 || width > Config::MAX_SIDE {
            Err(ConfigError::Width { width })
        } else if height == 0 || height > Config::MAX_SIDE {
            Err(ConfigError::Height { height })
        } else if mines >= cells {
            Err(ConfigError::TooManyMines {
                mines,
                max: cells - 1,
            })
        } else {
            Ok(self.unchecked)
        }
    }
}

/// The limit that a size or a mine count breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// The width is 0 or above [`Config::MAX_SIDE`].
    #[error("the width must be from 1 to {}, not {width}", Config::MAX_SIDE)]
    #[non_exhaustive]
    Width {
        /// The width that was given.
        width: u16,
    },
    /// The height is 0 or above [`Config::MAX_SIDE`].
    #[error("the height must be from 1 to {}, not {height}", Config::MAX_SIDE)]
    #[non_exhaustive]
    Height {
        /// The height that was given.
        height: u16,
    },
    /// The mines leave no safe cell.
    #[error("the number of mines must be at most {max} on this board, not {mines}")]
    #[non_exhaustive]
    TooManyMines {
        /// The count that was given.
        mines: u32,
        /// All cells but one.
        max: u32,
    },
}
