//! Reading a game.

use core::fmt;

use super::Game;
use super::board::Board;
use super::food::FoodSource;
use super::outcome::{Collision, Status};
use crate::config::Config;
use crate::geometry::{Direction, Pos};
use crate::grid::{BODY, Cell, EMPTY, FOOD};
use crate::rules::{Edges, Tail};

pub(super) const POINTS_PER_FOOD: u32 = 10;
/// A tour of the whole field finds any food, so a bot that takes this many is going in circles.
const STALL_TOURS: u64 = 4;

/// What a player sees of a [`Game`]: no seed and no generator, so not the coming food.
///
/// ```
/// use snake_core::{Cell, Config, Direction, Game, Pos};
///
/// let game = Game::new(Config::new(8, 2)?, 42);
/// let view = game.view();
/// assert_eq!(view.cell(Pos::new(4, 1)), Some(Cell::Head));
/// assert!(view.safe_moves().eq([Direction::Up, Direction::Right]));
/// # Ok::<(), snake_core::ConfigError>(())
/// ```
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) board: &'a Board,
}

/// The getters that [`Game`] and [`View`] share. What they lend lives for `$life`.
macro_rules! getters {
    ($life:lifetime) => {
        /// The configuration.
        #[inline]
        #[must_use]
        pub fn config(&self) -> &$life Config {
            &self.board.config
        }

        /// Whether the game goes on, is won or is lost.
        #[inline]
        #[must_use]
        pub fn status(&self) -> Status {
            self.board.state.status
        }

        /// What the snake hit, if the game is lost.
        #[must_use]
        pub fn collision(&self) -> Option<Collision> {
            self.board.state.collision
        }

        /// Where the head is.
        #[inline]
        #[must_use]
        pub fn head(&self) -> Pos {
            self.board.state.head
        }

        /// The way that the snake last moved; right, at the start.
        #[inline]
        #[must_use]
        pub fn heading(&self) -> Direction {
            self.board.state.heading
        }

        /// The snake's cells, from its head to its tail.
        #[inline]
        pub fn body(
            &self,
        ) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator + Clone + use<$life> {
            self.board.body.iter().copied()
        }

        /// The number of cells that the snake covers.
        #[inline]
        #[must_use]
        pub fn length(&self) -> u32 {
            self.board.length()
        }

        /// How much of the start length is still to grow. Until it is 0, the tail stays put.
        #[inline]
        #[must_use]
        pub fn pending_growth(&self) -> u32 {
            self.board.state.pending_growth
        }

        /// The foods on the field, oldest first.
        #[inline]
        pub fn foods(
            &self,
        ) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator + Clone + use<$life> {
            self.board.foods.iter().copied()
        }

        /// Ten points for each food eaten.
        #[inline]
        #[must_use]
        pub fn score(&self) -> u32 {
            self.board.state.meals * POINTS_PER_FOOD
        }

        /// The steps taken, a fatal one included.
        #[inline]
        #[must_use]
        pub fn steps(&self) -> u64 {
            self.board.state.steps
        }

        /// The steps taken since the last food was eaten, or since the start.
        ///
        /// ```
        /// # use snake_core::{Config, Direction, Game};
        /// let mut game = Game::new(Config::new(10, 10)?, 42);
        /// game.step(Direction::Up);
        /// assert_eq!((game.score(), game.steps_since_meal()), (0, 1));
        /// # Ok::<(), snake_core::ConfigError>(())
        /// ```
        #[inline]
        #[must_use]
        pub fn steps_since_meal(&self) -> u64 {
            self.board.state.steps - self.board.state.last_meal_step
        }

        /// The number of cells connected to the start: the length that wins.
        #[inline]
        #[must_use]
        pub fn field_cells(&self) -> u32 {
            self.board.config.field_cells()
        }

        /// Whether the game goes on although the snake has not eaten for four times as many
        /// steps as the field has cells. [`play`](crate::play) stops there; the game does not.
        #[inline]
        #[must_use]
        pub fn is_stalled(&self) -> bool {
            let limit = STALL_TOURS * u64::from(self.field_cells());
            self.steps_since_meal() >= limit && !self.status().is_over()
        }

        /// What the cell at `pos` holds, in O(1); `None` off the board.
        #[inline]
        #[must_use]
        pub fn cell(&self, pos: Pos) -> Option<Cell> {
            self.board.cell(pos)
        }

        /// Whether `direction` is among the [safe moves](Self::safe_moves).
        ///
        /// ```
        /// # use snake_core::{Config, Direction, Game};
        /// let game = Game::new(Config::new(8, 2)?, 42);
        /// assert_eq!(Direction::ALL.map(|way| game.is_safe(way)), [true, false, false, true]);
        /// # Ok::<(), snake_core::ConfigError>(())
        /// ```
        #[inline(always)]
        #[must_use]
        pub fn is_safe(&self, direction: Direction) -> bool {
            self.board.is_safe(direction)
        }

        /// The directions in which a step does not die at once, in the order of
        /// [`Direction::ALL`]. Straight back is among them only for a snake that can go that way,
        /// and a finished game has none.
        #[inline]
        pub fn safe_moves(&self) -> impl Iterator<Item = Direction> + Clone + use<> {
            let safe = Direction::ALL.map(|direction| self.board.is_safe(direction));
            Direction::ALL.into_iter().filter(move |&direction| safe[direction as usize])
        }
    };
}

impl Game {
    getters!('_);
}

impl<'a> View<'a> {
    getters!('a);

    /// A game in this very position whose coming food is that of `seed`: a bot's own copy to
    /// search in.
    ///
    /// ```
    /// use snake_core::{Config, Direction, Game};
    ///
    /// let game = Game::new(Config::new(10, 10)?, 42);
    /// let mut trial = game.view().to_game(0);
    /// assert!(trial.foods().eq(game.foods()));
    /// trial.step(Direction::Up);
    /// assert_eq!((trial.steps(), game.steps()), (1, 0));
    /// # Ok::<(), snake_core::ConfigError>(())
    /// ```
    #[must_use]
    pub fn to_game(&self, seed: u64) -> Game {
        Game {
            board: self.board.clone(),
            source: FoodSource::new(seed),
        }
    }

    /// Whether a step this way goes this way, rather than straight on.
    pub(crate) fn can_turn(&self, direction: Direction) -> bool {
        self.board.steer(direction) == direction
    }
}

impl Board {
    #[inline]
    fn cell(&self, pos: Pos) -> Option<Cell> {
        self.config.contains(pos).then(|| match self.grid.get(pos) {
            EMPTY => Cell::Empty,
            FOOD => Cell::Food,
            BODY if pos == self.state.head => Cell::Head,
            BODY => Cell::Body,
            _ => Cell::Wall,
        })
    }

    /// Inlined, so that asking for all four directions does the shared work once.
    #[inline(always)]
    fn is_safe(&self, direction: Direction) -> bool {
        let is_playing = !self.state.status.is_over();
        let rules = self.config.rules();
        if rules.edges() == Edges::Wrap {
            return is_playing && self.is_safe_when_wrapping(direction);
        }
        // Without wrapping the grid tells all, and no branch need depend on it. The tail of a
        // snake of two lies straight back.
        let index = self.grid.beside(self.state.head_index, direction);
        let yields = (rules.tail() == Tail::Yielding)
            & (self.state.pending_growth == 0)
            & (self.length() > 2);
        let is_tail = self
            .body
            .back()
            .is_some_and(|&tail| self.grid.index(tail) == index);
        is_playing & (matches!(self.grid.codes()[index], EMPTY | FOOD) | (yields & is_tail))
    }

    fn is_safe_when_wrapping(&self, direction: Direction) -> bool {
        self.steer(direction) == direction && self.target(direction).is_ok()
    }
}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board.describe(f.debug_struct("View"))
    }
}
