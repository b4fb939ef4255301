//! One snake's state, and how it went out.

use snake_core::Direction;

use crate::field::Cell;
use crate::words::words;

/// One snake of a [`Position`](crate::Position), which knows where it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snake {
    pub(crate) head: Cell,
    pub(crate) tail: Cell,
    pub(crate) length: u16,
    /// The segments that lie on the tail's cell beyond the first. The tail waits that many turns.
    pub(crate) coiled: u16,
    pub(crate) health: u8,
    pub(crate) heading: Direction,
    pub(crate) elimination: Option<Elimination>,
}

impl Snake {
    /// The health at the start and after a meal.
    pub const MAX_HEALTH: u8 = 100;

    /// The number of segments, which decides a meeting of heads.
    #[inline]
    #[must_use]
    pub const fn length(&self) -> u16 {
        self.length
    }

    /// The health, up to [`MAX_HEALTH`](Self::MAX_HEALTH).
    #[inline]
    #[must_use]
    pub const fn health(&self) -> u8 {
        self.health
    }

    /// The last move, the fatal one included; before the first, the way that it faces.
    #[inline]
    #[must_use]
    pub const fn heading(&self) -> Direction {
        self.heading
    }

    /// Whether it is still in the game.
    #[inline]
    #[must_use]
    pub const fn is_alive(&self) -> bool {
        self.elimination.is_none()
    }

    /// How it went out, if it has.
    #[inline]
    #[must_use]
    pub const fn elimination(&self) -> Option<Elimination> {
        self.elimination
    }
}

words! {
    /// What put a snake out, under Battlesnake's names.
    Cause {
        /// A hazard took the last of its health.
        Hazard = "hazard",
        /// It starved.
        OutOfHealth = "out-of-health",
        /// It hit an edge or a maze's wall.
        WallCollision = "wall-collision",
        /// It hit its own body.
        SelfCollision = "snake-self-collision",
        /// It hit another snake's body.
        SnakeCollision = "snake-collision",
        /// It met the head of a snake at least as long.
        HeadCollision = "head-collision",
        /// It is gone from a log, and the rules do not say why.
        Unknown = "unknown",
    }
}

/// When and how a snake went out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Elimination {
    pub(crate) turn: u16,
    pub(crate) cause: Cause,
    pub(crate) by: Option<u8>,
}

impl Elimination {
    /// The first turn without the snake.
    #[must_use]
    pub const fn turn(self) -> u32 {
        self.turn as u32
    }

    /// What happened.
    #[must_use]
    pub const fn cause(self) -> Cause {
        self.cause
    }

    /// The other snake, whose body or head it hit; of several heads, the longest snake's.
    #[must_use]
    pub fn by(self) -> Option<usize> {
        self.by.map(usize::from)
    }
}
