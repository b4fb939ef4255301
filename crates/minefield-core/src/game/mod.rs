//! A game in progress.

mod grid;
mod journal;
mod moves;
mod numbers;
mod play;
#[cfg(feature = "serde")]
mod snapshot;
mod view;

use alloc::collections::BTreeSet;
use core::fmt;

pub(crate) use journal::Journal;
pub use moves::{Ignored, Move, Outcome, Status};
#[cfg(feature = "serde")]
pub(crate) use snapshot::{Progress, Unreachable};
pub use view::{BufferError, Cell, View};

use crate::plane::Plane;
use crate::{Config, Flood, Layout, Pos, Rules, layout};

/// A game of Minesweeper.
///
/// ```
/// use minefield_core::{Cell, Config, Game, Pos, Status};
///
/// let mut game = Game::new(Config::EXPERT, 42);
/// game.reveal(Pos::new(3, 3))?;
/// assert_eq!(game.status(), Status::Playing);
/// assert!(matches!(game.cell(Pos::new(3, 3)), Some(Cell::Revealed(_))));
/// # Ok::<(), minefield_core::OffBoard>(())
/// ```
pub struct Game {
    config: Config,
    origin: Mines,
    tally: Tally,
    mines: Plane,
    /// Includes the mines that were hit. Its padding bits are set once the mines are laid.
    revealed: Plane,
    flags: Plane,
    /// The hidden cells that a flood passes through. Meaningless until the mines are laid.
    floodable: Plane,
    /// Too few to deserve a plane. An entry means nothing once its cell is revealed.
    questions: BTreeSet<Pos>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mines {
    Coming { seed: u64 },
    Laid { start: Option<Pos> },
}

/// Where a game's mines come from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Source {
    Seed(u64),
    Layout(Layout),
}

impl Source {
    pub(crate) fn into_game(self, config: Config) -> Game {
        match self {
            Self::Seed(seed) => Game::new(config, seed),
            Self::Layout(layout) => Game::from_layout_with_rules(layout, config.rules()),
        }
    }
}

/// The running totals that make the test for a win O(1).
#[derive(Clone, Copy)]
struct Tally {
    status: Status,
    revealed: u32,
    flags: u32,
    right_flags: u32,
}

impl Tally {
    const FRESH: Self = Self {
        status: Status::Ready,
        revealed: 0,
        flags: 0,
        right_flags: 0,
    };
}

impl Game {
    /// A game whose mines are laid at the first reveal, from the seed and the cell revealed.
    #[must_use]
    pub fn new(config: Config, seed: u64) -> Self {
        Self::with_mines(config, Plane::new(&config), Mines::Coming { seed })
    }

    /// A game on these very mines, with the default rules.
    ///
    /// No mine is ever moved, so the first reveal can lose. The layout's start is not revealed.
    #[must_use]
    pub fn from_layout(layout: Layout) -> Self {
        Self::from_layout_with_rules(layout, Rules::new())
    }

    /// As [`from_layout`](Self::from_layout), with other rules. Their first move has no effect.
    #[must_use]
    pub fn from_layout_with_rules(layout: Layout, rules: Rules) -> Self {
        let (config, start) = (layout.config().with_rules(rules), layout.start());
        let mut game = Self::with_mines(config, layout.into_plane(), Mines::Laid { start });
        game.survey_mines();
        game
    }

    fn with_mines(config: Config, mines: Plane, origin: Mines) -> Self {
        Self {
            config,
            origin,
            tally: Tally::FRESH,
            mines,
            revealed: Plane::new(&config),
            flags: Plane::new(&config),
            floodable: Plane::new(&config),
            questions: BTreeSet::new(),
        }
    }

    /// Gives a game that is still [`Ready`](Status::Ready) these mines. It keeps its marks.
    ///
    /// # Errors
    /// If a cell has been revealed, or the layout's size or mine count is not the game's.
    pub fn set_layout(&mut self, layout: Layout) -> Result<(), SetLayoutError> {
        if self.tally.status != Status::Ready {
            return Err(SetLayoutError::AlreadyStarted);
        }
        if !layout.fits(&self.config) {
            return Err(SetLayoutError::DifferentBoard {
                expected: self.config,
                found: *layout.config(),
            });
        }
        self.origin = Mines::Laid {
            start: layout.start(),
        };
        self.mines = layout.into_plane();
        self.survey_mines();
        Ok(())
    }

    /// Becomes `Game::new(*self.config(), seed)` without allocating.
    ///
    /// ```
    /// use minefield_core::{Config, Game, Pos, Status};
    ///
    /// let mut game = Game::new(Config::EXPERT, 1);
    /// game.reveal(Pos::new(3, 3))?;
    /// game.restart(2);
    /// assert_eq!((game.status(), game.revealed_count()), (Status::Ready, 0));
    /// # Ok::<(), minefield_core::OffBoard>(())
    /// ```
    pub fn restart(&mut self, seed: u64) {
        self.origin = Mines::Coming { seed };
        self.cover();
    }

    /// The cell to begin on, which is safe: the start of the game's layout, or else the reveal that
    /// laid the mines.
    #[must_use]
    pub fn start(&self) -> Option<Pos> {
        match self.origin {
            Mines::Coming { .. } => None,
            Mines::Laid { start } => start,
        }
    }

    /// Goes back to before the first move. Mines that were laid stay.
    pub(crate) fn rewind(&mut self) {
        self.cover();
        self.survey_mines();
    }

    fn cover(&mut self) {
        self.revealed.clear();
        if self.tally.flags != 0 {
            self.flags.clear();
        }
        self.questions.clear();
        self.tally = Tally::FRESH;
    }

    /// Works out what follows from new mines, while nothing is revealed.
    fn survey_mines(&mut self) {
        self.floodable.set_clear_of(&self.mines);
        self.revealed.set_padding();
        if self.tally.flags == 0 {
            return;
        }
        self.tally.right_flags = self.flags.common(&self.mines);
        if self.config.rules().flood() == Flood::KeepsFlags {
            self.floodable.subtract(&self.flags);
        }
    }

    fn shown_questions(&self) -> impl Iterator<Item = Pos> {
        self.questions
            .iter()
            .copied()
            .filter(|&pos| !self.revealed.contains(pos))
    }

    /// The size, mine count and rules.
    #[must_use]
    #[inline]
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// How far the game has got.
    #[must_use]
    #[inline]
    pub fn status(&self) -> Status {
        self.tally.status
    }

    /// How many safe cells are revealed.
    #[must_use]
    #[inline]
    pub fn revealed_count(&self) -> u32 {
        self.tally.revealed
    }

    /// How many flags the board shows. A win puts one on every mine.
    #[must_use]
    #[inline]
    pub fn flag_count(&self) -> u32 {
        if self.tally.status == Status::Won {
            self.config.mine_count()
        } else {
            self.tally.flags
        }
    }

    /// The mines less the flags, which is negative when there are too many flags.
    #[must_use]
    #[inline]
    pub fn mines_left(&self) -> i64 {
        i64::from(self.config.mine_count()) - i64::from(self.flag_count())
    }

    /// What the player sees at `pos`, or `None` off the board.
    #[must_use]
    #[inline]
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        self.view().cell(pos)
    }

    /// All that the player sees and no more: the thing to hand to a bot.
    #[must_use]
    #[inline]
    pub fn view(&self) -> View<'_> {
        View::of(self)
    }

    /// A copy of the mines, or `None` until they are laid.
    ///
    /// Mines laid from a seed name the first cell revealed as their start.
    #[must_use]
    pub fn layout(&self) -> Option<Layout> {
        match self.source() {
            Source::Seed(_) => None,
            Source::Layout(layout) => Some(layout),
        }
    }

    pub(crate) fn source(&self) -> Source {
        match self.origin {
            Mines::Coming { seed } => Source::Seed(seed),
            Mines::Laid { start } => {
                Source::Layout(Layout::from_parts(self.config, self.mines.clone(), start))
            }
        }
    }

    /// The part of the [3BV](Layout::bbbv) that is cleared. This scans the board.
    ///
    /// An opening counts once all its cells with no adjacent mine are revealed.
    #[must_use]
    pub fn solved_bbbv(&self) -> u32 {
        match self.tally.status {
            Status::Ready => 0,
            _ => layout::solved_bbbv(&self.mines, &self.revealed),
        }
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self {
            mines: self.mines.clone(),
            revealed: self.revealed.clone(),
            flags: self.flags.clone(),
            floodable: self.floodable.clone(),
            questions: self.questions.clone(),
            ..*self
        }
    }

    /// Copies `source` into this game's buffers, where they are large enough.
    fn clone_from(&mut self, source: &Self) {
        let Self {
            config,
            origin,
            tally,
            mines,
            revealed,
            flags,
            floodable,
            questions,
        } = source;
        (self.config, self.origin, self.tally) = (*config, *origin, *tally);
        self.mines.clone_from(mines);
        self.revealed.clone_from(revealed);
        self.flags.clone_from(flags);
        self.floodable.clone_from(floodable);
        self.questions.clone_from(questions);
    }
}

/// Games are equal if they look the same and will answer every move alike, however they got there.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        // Until the mines are laid, their plane may hold those of an earlier game.
        let is_laid = matches!(self.origin, Mines::Laid { .. });
        (self.config, self.origin) == (other.config, other.origin)
            && (!is_laid || (self.mines == other.mines && self.revealed == other.revealed))
            && self.flags == other.flags
            && self.shown_questions().eq(other.shown_questions())
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.view().summarise("Game", f)
    }
}

/// Why a game refused a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SetLayoutError {
    /// The game is no longer [`Ready`](Status::Ready).
    #[error("the mines cannot change once a cell has been revealed")]
    AlreadyStarted,
    /// The layout is for another board.
    #[error(
        "the game is {}x{} with {} mines, but the layout is {}x{} with {}",
        expected.width(), expected.height(), expected.mine_count(),
        found.width(), found.height(), found.mine_count()
    )]
    #[non_exhaustive]
    DifferentBoard {
        /// The game's board.
        expected: Config,
        /// The layout's.
        found: Config,
    },
}
