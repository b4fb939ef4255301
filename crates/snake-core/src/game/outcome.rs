//! What a step did, and how a game stands.

use core::fmt;

use crate::geometry::{Direction, Pos};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The snake is alive, and has room to grow.
    Playing,
    /// The snake fills the field.
    Won,
    /// The snake hit something.
    Lost,
}

impl Status {
    /// Whether the game is won or lost.
    #[inline]
    #[must_use]
    pub const fn is_over(self) -> bool {
        !matches!(self, Self::Playing)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        })
    }
}

/// What a step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The snake moved, and ate nothing.
    Moved,
    /// The snake ate a food and grew.
    Ate,
    /// The snake ate the last food, and fills the field.
    Won,
    /// The snake hit something, and stands as it stood.
    Died(Collision),
    /// The game was already over; nothing changed.
    Ignored,
}

/// What the snake hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// The edge of the board.
    Edge,
    /// A maze's wall.
    Wall,
    /// Itself.
    Body,
}

/// The step that lost a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Collision {
    pub(super) cause: Cause,
    pub(super) pos: Option<Pos>,
    pub(super) direction: Direction,
}

impl Collision {
    /// What was hit.
    #[must_use]
    pub const fn cause(self) -> Cause {
        self.cause
    }

    /// The cell that was hit; `None` for an edge.
    #[must_use]
    pub const fn pos(self) -> Option<Pos> {
        self.pos
    }

    /// The way that the head tried to go.
    #[must_use]
    pub const fn direction(self) -> Direction {
        self.direction
    }
}
