//! Walls inside the board.

mod built_in;
mod error;
mod text;

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec;
use core::fmt;

pub use self::error::{MAX_FILE_BYTES, ParseError, ParseErrorKind};
use crate::geometry::{MAX_SIDE, MIN_SIDE, Pos, is_valid_size, positions};

const MAX_NAME_CHARS: usize = 64;

/// A board with walls in it, and the head's start. It is cheap to clone.
///
/// # Text form
///
/// [`from_bytes`](Self::from_bytes) and `FromStr` read the level format of nSnake, and `Display`
/// writes it.
///
/// ```
/// use snake_core::{Config, Maze, Pos};
///
/// let maze: Maze = "
/// ; A comment.
/// name = Post
/// start
/// #########
/// ##  @   #
/// ##    # #
/// #########
/// end"
///     .parse()?;
/// assert_eq!((maze.name(), maze.start()), (Some("Post"), Pos::new(2, 0)));
/// assert_eq!(maze.walls().collect::<Vec<_>>(), [Pos::new(4, 1)]);
/// let config = Config::maze_builder(maze).build()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// - A line that begins with `;` is a comment. `name = …` names the maze. Other lines outside
///   the map, such as `author = …`, are skipped.
/// - The map stands between a line `start` and a line `end`. One with a wall in each corner
///   needs neither.
/// - `#`, `X` or `█` is a wall, `@` the head, and a space or a dot is empty. With no `@`, the head
///   starts on the first cell that is no wall.
/// - The first row, less trailing spaces, sets the width. Shorter rows are filled with empty cells.
/// - The map's outer ring is not part of the board, whatever is drawn there.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Maze {
    width: u16,
    height: u16,
    start: Pos,
    /// A bit for each cell, in reading order.
    walls: Arc<[u64]>,
    name: Option<Arc<str>>,
}

impl Maze {
    /// A maze of `width` × `height` cells with no name. A wall may be listed twice.
    ///
    /// # Errors
    /// A side is out of range, a position is off the board, or `start` is a wall.
    ///
    /// ```
    /// use snake_core::{Maze, Pos};
    ///
    /// let maze = Maze::from_walls(9, 9, Pos::new(2, 0), (2..7).map(|y| Pos::new(4, y)))?;
    /// assert!(maze.is_wall(Pos::new(4, 4)));
    /// # Ok::<(), snake_core::MazeError>(())
    /// ```
    pub fn from_walls(
        width: u16,
        height: u16,
        start: Pos,
        walls: impl IntoIterator<Item = Pos>,
    ) -> Result<Self, MazeError> {
        if !is_valid_size(width.into(), height.into()) {
            return Err(MazeError::Size { width, height });
        }
        let index =
            |pos| cell_index(width, height, pos).ok_or(MazeError::OffBoard { pos, width, height });
        index(start)?;
        let mut bits = vec![0; (usize::from(width) * usize::from(height)).div_ceil(64)];
        for pos in walls {
            if pos == start {
                return Err(MazeError::StartOnWall { pos });
            }
            let index = index(pos)?;
            bits[index / 64] |= 1 << (index % 64);
        }
        Ok(Self {
            width,
            height,
            start,
            walls: bits.into(),
            name: None,
        })
    }

    /// This maze under another name. The name is made safe to print: control characters become
    /// spaces, and it is trimmed and cut to 64 characters. An empty name is no name.
    #[must_use]
    pub fn with_name(self, name: &str) -> Self {
        let printable: String = name
            .trim()
            .chars()
            .take(MAX_NAME_CHARS)
            .map(|c| if disturbs_a_terminal(c) { ' ' } else { c })
            .collect();
        let name = printable.trim();
        Self {
            name: (!name.is_empty()).then(|| name.into()),
            ..self
        }
    }

    /// The name, which holds no control characters.
    #[must_use]
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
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

    /// Where the head starts.
    #[must_use]
    pub const fn start(&self) -> Pos {
        self.start
    }

    /// Whether there is a wall at `pos`. There is none off the board.
    #[inline]
    #[must_use]
    pub fn is_wall(&self, pos: Pos) -> bool {
        cell_index(self.width, self.height, pos)
            .is_some_and(|index| self.walls[index / 64] >> (index % 64) & 1 == 1)
    }

    /// The walls, in reading order.
    pub fn walls(&self) -> impl Iterator<Item = Pos> + Clone {
        positions(self.width, self.height).filter(|&pos| self.is_wall(pos))
    }
}

#[inline]
fn cell_index(width: u16, height: u16, pos: Pos) -> Option<usize> {
    (pos.x < width && pos.y < height)
        .then(|| usize::from(pos.y) * usize::from(width) + usize::from(pos.x))
}

/// Control codes, line separators, and the marks that reorder the text after them.
fn disturbs_a_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Maze")
            .field("name", &self.name)
            .field("width", &self.width)
            .field("height", &self.height)
            .field("start", &self.start)
            .finish_non_exhaustive()
    }
}

/// Why [`Maze::from_walls`] refused a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum MazeError {
    /// A side is too short or too long.
    #[error(
        "each side of a maze must be from {min} to {max} cells, not {width}x{height}",
        min = MIN_SIDE,
        max = MAX_SIDE
    )]
    #[non_exhaustive]
    Size {
        /// The width asked for.
        width: u16,
        /// The height asked for.
        height: u16,
    },
    /// The start or a wall is off the board.
    #[error("{pos} is outside the maze of {width}x{height}")]
    #[non_exhaustive]
    OffBoard {
        /// Its place.
        pos: Pos,
        /// The maze's width.
        width: u16,
        /// The maze's height.
        height: u16,
    },
    /// The start is a wall.
    #[error("the start, {pos}, is a wall")]
    #[non_exhaustive]
    StartOnWall {
        /// The start.
        pos: Pos,
    },
}
