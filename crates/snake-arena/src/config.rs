//! A checked description of a game.

use alloc::sync::Arc;
use core::fmt;

use snake_core::{Direction, Maze, Pos};

use crate::field::{Field, NOWHERE};
use crate::rules::Rules;

/// Everything that defines a game except its seed. It is always valid, and cheap to clone.
///
/// ```
/// use snake_arena::{Config, Maze, Rules};
///
/// assert_eq!(Config::new(11, 11, 4)?.snakes(), 4);
/// let maze = Maze::built_in("rooms").unwrap();
/// assert_eq!(Config::with_maze(maze, 2, Rules::default())?.width(), 38);
/// assert!(Config::new(65, 11, 4).is_err());
/// # Ok::<(), snake_arena::ConfigError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Config(pub(crate) Arc<Shared>);

#[derive(PartialEq, Eq)]
pub(crate) struct Shared {
    pub field: Field,
    pub rules: Rules,
    snakes: usize,
    maze: Option<Maze>,
}

impl Config {
    /// The shortest side.
    pub const MIN_SIDE: u16 = 3;
    /// The longest side.
    pub const MAX_SIDE: u16 = 64;
    /// The most snakes.
    pub const MAX_SNAKES: usize = 16;

    /// An open field under the standard rules.
    ///
    /// # Errors
    /// A side or the number of snakes is out of range, or there are under two cells a snake.
    pub fn new(width: u16, height: u16, snakes: usize) -> Result<Self, ConfigError> {
        Self::with_rules(width, height, snakes, Rules::default())
    }

    /// An open field under `rules`.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn with_rules(
        width: u16,
        height: u16,
        snakes: usize,
        rules: Rules,
    ) -> Result<Self, ConfigError> {
        Self::build(width, height, snakes, rules, None)
    }

    /// A game in a maze. Cells that cannot be reached from the maze's start count as walls.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn with_maze(maze: Maze, snakes: usize, rules: Rules) -> Result<Self, ConfigError> {
        Self::build(maze.width(), maze.height(), snakes, rules, Some(maze))
    }

    pub(crate) fn build(
        width: u16,
        height: u16,
        snakes: usize,
        rules: Rules,
        maze: Option<Maze>,
    ) -> Result<Self, ConfigError> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        if !sides.contains(&width) || !sides.contains(&height) {
            return Err(ConfigError::Size { width, height });
        }
        if (maze.iter()).any(|maze| (maze.width(), maze.height()) != (width, height)) {
            return Err(ConfigError::MazeSize);
        }
        if !(1..=Self::MAX_SNAKES).contains(&snakes) {
            return Err(ConfigError::Snakes { snakes });
        }
        let field = Field::new(width, height, rules.ruleset.wraps(), maze.as_ref());
        let cells = field.open_cells();
        if cells < 2 * snakes {
            return Err(ConfigError::Crowded { snakes, cells });
        }
        Ok(Self(Arc::new(Shared {
            field,
            rules,
            snakes,
            maze,
        })))
    }

    /// The number of columns.
    #[must_use]
    pub fn width(&self) -> u16 {
        self.field().width
    }

    /// The number of rows.
    #[must_use]
    pub fn height(&self) -> u16 {
        self.field().height
    }

    /// The number of snakes at the start.
    #[must_use]
    pub fn snakes(&self) -> usize {
        self.0.snakes
    }

    /// The rules.
    #[inline]
    #[must_use]
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// The maze, if there is one.
    #[must_use]
    pub fn maze(&self) -> Option<&Maze> {
        self.0.maze.as_ref()
    }

    /// Whether `pos` is a wall or off the field.
    #[must_use]
    pub fn is_wall(&self, pos: Pos) -> bool {
        self.field().open_cell(pos).is_none()
    }

    /// The cell that a step from `pos` leads to. `None` if it meets a wall, or an edge that does
    /// not wrap.
    #[must_use]
    pub fn adjacent(&self, pos: Pos, direction: Direction) -> Option<Pos> {
        let field = self.field();
        let next = field.next(field.open_cell(pos)?, direction);
        (next != NOWHERE).then(|| field.pos(next))
    }

    /// The steps between two cells of the field if nothing is in the way, wrapping included.
    #[must_use]
    pub fn distance(&self, from: Pos, to: Pos) -> u16 {
        let along = |from: u16, to: u16, side: u16| match from.abs_diff(to) {
            gap if self.rules().ruleset.wraps() => gap.min(side.abs_diff(gap)),
            gap => gap,
        };
        along(from.x, to.x, self.width()).saturating_add(along(from.y, to.y, self.height()))
    }

    #[inline]
    pub(crate) fn field(&self) -> &Field {
        &self.0.field
    }
}

impl fmt::Debug for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Config")
            .field("width", &self.width())
            .field("height", &self.height())
            .field("snakes", &self.snakes())
            .field("rules", self.rules())
            .field("maze", &self.maze())
            .finish()
    }
}

/// Why a [`Config`] cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// A side is too short or too long.
    #[error(
        "each side must be from {} to {} cells, not {width}x{height}",
        Config::MIN_SIDE,
        Config::MAX_SIDE
    )]
    Size {
        /// The width asked for.
        width: u16,
        /// The height asked for.
        height: u16,
    },
    /// A stored field and its maze differ in size.
    #[error("the field's size differs from its maze's")]
    MazeSize,
    /// There are no snakes, or too many.
    #[error("there must be from 1 to {max} snakes, not {snakes}", max = Config::MAX_SNAKES)]
    Snakes {
        /// The number asked for.
        snakes: usize,
    },
    /// The field has under two cells for each snake.
    #[error("a field of {cells} cells is too small for {snakes} snakes")]
    Crowded {
        /// The number asked for.
        snakes: usize,
        /// The cells that are no walls.
        cells: usize,
    },
}
