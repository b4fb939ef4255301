//! The options on which versions of the game differ.

/// What the first reveal is promised, when the mines are laid from a seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FirstMove {
    /// The cell is no mine.
    #[default]
    Safe,
    /// Nor are its neighbours, unless the board is too dense to spare them all.
    Opening,
}

/// What [`Game::toggle_flag`](crate::Game::toggle_flag) cycles through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Marks {
    /// A flag, then nothing.
    #[default]
    Flags,
    /// A flag, a question mark, then nothing. A question mark protects nothing.
    FlagsAndQuestions,
}

/// What a flood does at a flag, which can only be a wrong one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flood {
    /// It leaves the cell shut and does not pass through it.
    #[default]
    KeepsFlags,
    /// It lifts the flag and reveals the cell.
    ClearsFlags,
}

/// How a game is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Win {
    /// By revealing every safe cell.
    #[default]
    ByRevealing,
    /// Also by having flags on exactly the mines, from the first reveal on.
    ByRevealingOrFlagging,
}

/// The options of a game, apart from its size and mine count.
///
/// ```
/// use minefield_core::{Config, FirstMove, Rules};
///
/// let config = Config::EXPERT.with_rules(Rules::new().with_first_move(FirstMove::Opening));
/// assert_eq!(config.rules().first_move(), FirstMove::Opening);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    first_move: FirstMove,
    marks: Marks,
    flood: Flood,
    win: Win,
}

impl Rules {
    /// The default of every option.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            first_move: FirstMove::Safe,
            marks: Marks::Flags,
            flood: Flood::KeepsFlags,
            win: Win::ByRevealing,
        }
    }

    /// What the first reveal is promised.
    #[must_use]
    pub const fn first_move(self) -> FirstMove {
        self.first_move
    }

    /// Which marks a hidden cell can carry.
    #[must_use]
    pub const fn marks(self) -> Marks {
        self.marks
    }

    /// What a flood does at a flag.
    #[must_use]
    pub const fn flood(self) -> Flood {
        self.flood
    }

    /// How the game is won.
    #[must_use]
    pub const fn win(self) -> Win {
        self.win
    }

    /// These rules with another promise for the first reveal.
    #[must_use]
    pub const fn with_first_move(self, first_move: FirstMove) -> Self {
        Self { first_move, ..self }
    }

    /// These rules with other marks.
    #[must_use]
    pub const fn with_marks(self, marks: Marks) -> Self {
        Self { marks, ..self }
    }

    /// These rules with another kind of flood.
    #[must_use]
    pub const fn with_flood(self, flood: Flood) -> Self {
        Self { flood, ..self }
    }

    /// These rules with another way to win.
    #[must_use]
    pub const fn with_win(self, win: Win) -> Self {
        Self { win, ..self }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new()
    }
}
