//! What a player does, and what comes of it.

use core::fmt;

use crate::{Pos, Region};

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Nothing has been revealed yet.
    Ready,
    /// Something has been revealed, and the game goes on.
    Playing,
    /// The board is cleared.
    Won,
    /// A mine was revealed.
    Lost,
}

impl Status {
    /// Whether the game is won or lost.
    #[must_use]
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// In lower case: "ready", "playing", "won" or "lost".
impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Ready => "ready",
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        })
    }
}

/// One action of a player, for [`Game::play`](crate::Game::play).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Move {
    /// See [`Game::reveal`](crate::Game::reveal).
    Reveal(Pos),
    /// See [`Game::toggle_flag`](crate::Game::toggle_flag).
    ToggleFlag(Pos),
    /// See [`Game::chord`](crate::Game::chord).
    Chord(Pos),
}

impl Move {
    /// The cell that the move is made on. Every kind of move has one, and always will.
    #[must_use]
    pub const fn pos(self) -> Pos {
        match self {
            Self::Reveal(pos) | Self::ToggleFlag(pos) | Self::Chord(pos) => pos,
        }
    }
}

/// What a move changed, or why it changed nothing.
///
/// ```
/// use minefield_core::{Config, Game, Ignored, Pos};
///
/// let (mut game, pos) = (Game::new(Config::BEGINNER, 1), Pos::new(2, 2));
/// assert!(game.toggle_flag(pos)?.changed().is_some_and(|region| region.contains(pos)));
/// assert_eq!(game.reveal(pos)?.ignored(), Some(Ignored::Flagged));
/// # Ok::<(), minefield_core::OffBoard>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome(pub(super) Result<Region, Ignored>);

impl Outcome {
    /// A rectangle round every cell that now looks different, or `None` if the move did nothing.
    ///
    /// It may hold other cells too. The move that ends a game gives the whole board, and so may a
    /// flood of thousands of cells.
    #[must_use]
    pub fn changed(self) -> Option<Region> {
        self.0.ok()
    }

    /// Why the move did nothing, or `None` if it did something.
    #[must_use]
    pub fn ignored(self) -> Option<Ignored> {
        self.0.err()
    }
}

/// Why a move did nothing. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ignored {
    /// Any move after the end.
    GameOver,
    /// A reveal of a flagged cell.
    Flagged,
    /// A reveal or a flag on a revealed cell.
    AlreadyRevealed,
    /// A chord on a cell that is not revealed.
    NotRevealed,
    /// A chord on a number with fewer flags round it.
    TooFewFlags,
    /// A chord on a number with more flags round it.
    TooManyFlags,
    /// A chord on a number whose neighbours are all revealed or flagged.
    NothingToReveal,
}

impl fmt::Display for Ignored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::GameOver => "The game is over.",
            Self::Flagged => "That cell is flagged.",
            Self::AlreadyRevealed => "That cell is already revealed.",
            Self::NotRevealed => "Only a revealed number can be chorded.",
            Self::TooFewFlags => "Too few flags touch that number.",
            Self::TooManyFlags => "Too many flags touch that number.",
            Self::NothingToReveal => "Nothing is left to reveal there.",
        })
    }
}
