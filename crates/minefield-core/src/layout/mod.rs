//! Where the mines of a board lie. [`stats`] measures a layout's 3BV, and [`narrow`] does so faster
//! on boards of the usual sizes.

mod narrow;
mod stats;
mod zini;

use core::fmt;

pub use stats::Stats;
pub(crate) use stats::solved_bbbv;

use crate::plane::Plane;
use crate::random::Random;
use crate::{Config, ConfigError, OffBoard, Pos, Rules, placement};

/// A board's size and mines, and perhaps the cell to start from. It always has a safe cell.
///
/// ```
/// use minefield_core::{Layout, Pos};
///
/// let layout = Layout::from_mines(9, 9, [Pos::new(4, 4)])?;
/// assert!(layout.is_mine(Pos::new(4, 4)));
/// assert_eq!(layout.bbbv(), 1);
/// # Ok::<(), minefield_core::LayoutError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Layout {
    /// Always has the default rules.
    config: Config,
    mines: Plane,
    start: Option<Pos>,
}

impl Layout {
    /// A board with mines at these positions, given in any order.
    ///
    /// # Errors
    /// If a mine is off the board or listed twice, or the board breaks a limit of [`Config::new`].
    pub fn from_mines(
        width: u16,
        height: u16,
        mines: impl IntoIterator<Item = Pos>,
    ) -> Result<Self, LayoutError> {
        let empty = Config::new(width, height, 0)?;
        let mut plane = Plane::new(&empty);
        for pos in mines {
            empty.check(pos).map_err(LayoutError::MineOffBoard)?;
            if !plane.insert(pos) {
                return Err(LayoutError::DuplicateMine(pos));
            }
        }
        Ok(Self::from_plane(plane)?)
    }

    /// The mines that [`Game::new`](crate::Game::new) lays for this seed when `start` is the first
    /// cell revealed. The layout names `start`.
    ///
    /// ```
    /// use minefield_core::{Config, Game, Layout, Pos};
    ///
    /// let mut game = Game::new(Config::EXPERT, 42);
    /// game.reveal(Pos::new(3, 3))?;
    /// assert_eq!(game.layout(), Some(Layout::generate(Config::EXPERT, 42, Pos::new(3, 3))?));
    /// # Ok::<(), minefield_core::OffBoard>(())
    /// ```
    ///
    /// # Errors
    /// If `start` is off the board.
    pub fn generate(config: Config, seed: u64, start: Pos) -> Result<Self, OffBoard> {
        config.check(start)?;
        let mut mines = Plane::new(&config);
        placement::lay(&mut mines, &config, &mut Random::new(seed), start);
        Ok(Self::from_parts(config, mines, Some(start)))
    }

    /// The caller ensures that `mines` has the size and count of `config`, and that `start` is
    /// safe.
    pub(crate) fn from_parts(config: Config, mines: Plane, start: Option<Pos>) -> Self {
        Self {
            config: config.with_rules(Rules::new()),
            mines,
            start,
        }
    }

    pub(crate) fn from_plane(mines: Plane) -> Result<Self, ConfigError> {
        let config = Config::new(mines.shape.width, mines.shape.height, mines.len())?;
        Ok(Self::from_parts(config, mines, None))
    }

    /// Whether the size and mine count are those of `config`.
    pub(crate) fn fits(&self, config: &Config) -> bool {
        self.config.with_rules(config.rules()) == *config
    }

    pub(crate) fn into_plane(self) -> Plane {
        self.mines
    }

    /// The same mines, naming `start` as the cell to reveal first.
    ///
    /// # Errors
    /// If `start` is off the board or a mine.
    pub fn with_start(self, start: Pos) -> Result<Self, LayoutError> {
        self.config
            .check(start)
            .map_err(LayoutError::StartOffBoard)?;
        if self.mines.contains(start) {
            return Err(LayoutError::StartOnMine(start));
        }
        Ok(Self {
            start: Some(start),
            ..self
        })
    }

    /// The same mines, naming no start.
    #[must_use]
    pub fn without_start(self) -> Self {
        Self {
            start: None,
            ..self
        }
    }

    /// The safe cell to reveal first, if the layout names one.
    #[must_use]
    pub fn start(&self) -> Option<Pos> {
        self.start
    }

    /// The size and mine count, with the default rules.
    #[must_use]
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The number of columns.
    #[must_use]
    pub fn width(&self) -> u16 {
        self.config.width()
    }

    /// The number of rows.
    #[must_use]
    pub fn height(&self) -> u16 {
        self.config.height()
    }

    /// The number of mines.
    #[must_use]
    pub fn mine_count(&self) -> u32 {
        self.config.mine_count()
    }

    /// The mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Pos> + Clone + '_ {
        self.mines.iter()
    }

    /// Whether a mine lies at `pos`. None lies off the board.
    #[must_use]
    #[inline]
    pub fn is_mine(&self, pos: Pos) -> bool {
        self.config.contains(pos) && self.mines.contains(pos)
    }

    /// The board's 3BV: the fewest reveals that clear it.
    #[must_use]
    pub fn bbbv(&self) -> u32 {
        narrow::bbbv(&self.mines).unwrap_or_else(|| stats::bbbv(&self.mines))
    }

    /// The 3BV together with the openings and islands, which take longer to count.
    #[must_use]
    pub fn stats(&self) -> Stats {
        Stats::of(&self.mines)
    }

    /// The ZiNi: the clicks that a greedy player who knows the mines needs, with flags and chords.
    /// It is never more than the 3BV, and takes far longer to count.
    ///
    /// ```
    /// let layout: minefield_core::Layout = "...\n.*.\n...".parse()?;
    /// assert_eq!((layout.bbbv(), layout.zini()), (8, 5));
    /// # Ok::<(), minefield_core::ParseError>(())
    /// ```
    #[must_use]
    pub fn zini(&self) -> u32 {
        zini::zini(self)
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layout")
            .field("width", &self.width())
            .field("height", &self.height())
            .field("mine_count", &self.mine_count())
            .field("start", &self.start)
            .finish_non_exhaustive()
    }
}

/// Why some mines or a start cell make no [`Layout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// The size or the number of mines breaks a limit.
    #[error(transparent)]
    Config(#[from] ConfigError),
    /// A mine is off the board.
    #[error("the mine at {0}")]
    MineOffBoard(OffBoard),
    /// A mine is listed twice.
    #[error("the mine at {0} is listed twice")]
    DuplicateMine(Pos),
    /// The start is off the board.
    #[error("the start at {0}")]
    StartOffBoard(OffBoard),
    /// The start is a mine.
    #[error("the start at {0} is a mine")]
    StartOnMine(Pos),
}
