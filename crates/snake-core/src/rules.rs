//! The options that change how the snake moves.

/// What the edges of the board do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edges {
    /// Leaving the board ends the game.
    #[default]
    Walls,
    /// The snake comes back in on the other side.
    Wrap,
}

/// Whether the head may enter the cell that the tail is leaving.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tail {
    /// It may.
    #[default]
    Yielding,
    /// It may not: that is a collision.
    Solid,
}

/// The options of a game, apart from its size, maze, start length and number of foods.
///
/// ```
/// use snake_core::{Edges, Rules, Tail};
///
/// let rules = Rules::default().with_edges(Edges::Wrap);
/// assert_eq!((rules.edges(), rules.tail()), (Edges::Wrap, Tail::Yielding));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    edges: Edges,
    tail: Tail,
}

impl Rules {
    /// The default rules: walls at the edges, and a yielding tail.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            edges: Edges::Walls,
            tail: Tail::Yielding,
        }
    }

    /// What the edges do.
    #[inline]
    #[must_use]
    pub const fn edges(self) -> Edges {
        self.edges
    }

    /// These rules with other edges.
    #[must_use]
    pub const fn with_edges(self, edges: Edges) -> Self {
        Self { edges, ..self }
    }

    /// Whether the tail gives way.
    #[inline]
    #[must_use]
    pub const fn tail(self) -> Tail {
        self.tail
    }

    /// These rules with another tail.
    #[must_use]
    pub const fn with_tail(self, tail: Tail) -> Self {
        Self { tail, ..self }
    }
}
