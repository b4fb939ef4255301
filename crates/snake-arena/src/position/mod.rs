//! A game as the players see it.

pub(crate) mod cells;
mod setup;
mod step;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::{fmt, iter};

use snake_core::{Direction, Pos};

use self::cells::{Block, Cells, members};
pub use self::setup::{Setup, SetupError, SnakeSetup};
use crate::config::Config;
use crate::field::{Cell, NOWHERE};
use crate::rules::Ruleset;
use crate::snake::Snake;

/// Everything on the field at one turn, and nothing of the coming food.
///
/// Snakes are numbered from 0, and keep their numbers when others go out. A method that takes a
/// number panics if there is no such snake. To search, keep a position for each depth:
/// `clone_from` and [`step`](Self::step) do not allocate.
///
/// ```
/// use snake_arena::{Config, Direction, Game};
///
/// let game = Game::new(Config::new(11, 11, 2)?, 42);
/// let mut copy = game.position().clone();
/// for direction in Direction::ALL {
///     copy.clone_from(game.position());
///     copy.step(&[direction, Direction::Up]);
///     assert_eq!((copy.turn(), copy.snakes()[0].health()), (1, 99));
/// }
/// # Ok::<(), snake_arena::ConfigError>(())
/// ```
#[derive(PartialEq, Eq)]
pub struct Position {
    pub(crate) config: Config,
    pub(crate) turn: u16,
    pub(crate) living: u8,
    pub(crate) snakes: Vec<Snake>,
    pub(crate) blocks: Vec<Block>,
    /// How often each cell is listed as a hazard. They seldom change, so copies share them.
    pub(crate) hazards: Option<Arc<[u8]>>,
}

impl Position {
    /// A game that reaches this turn is over, with no winner.
    pub const MAX_TURNS: u32 = 50_000;

    /// The game's configuration.
    #[inline]
    #[must_use]
    pub const fn config(&self) -> &Config {
        &self.config
    }

    /// The number of turns played.
    #[inline]
    #[must_use]
    pub const fn turn(&self) -> u32 {
        self.turn as u32
    }

    /// Every snake, those that are out included.
    #[inline]
    #[must_use]
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// The numbers of the snakes that are still in the game.
    #[inline]
    pub fn living(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.snakes.len()).filter(|&snake| self.snakes[snake].is_alive())
    }

    /// Whether one snake or none is left; under `solo`, or in a game of one snake, none.
    #[inline]
    #[must_use]
    pub fn is_over(&self) -> bool {
        self.living <= u8::from(self.has_winner()) || self.turn() >= Self::MAX_TURNS
    }

    /// The snake that has outlived all others, in a game that can be won.
    #[must_use]
    pub fn winner(&self) -> Option<usize> {
        let is_won = self.living == 1 && self.has_winner();
        self.living().next().filter(|_| is_won)
    }

    /// Whether the game is over with no winner, though it could have had one.
    #[must_use]
    pub fn is_draw(&self) -> bool {
        self.is_over() && self.has_winner() && self.living != 1
    }

    #[inline]
    fn has_winner(&self) -> bool {
        self.snakes.len() > 1 && self.config.rules().ruleset != Ruleset::Solo
    }

    /// Where a snake's head is; for one that is out, where it was before its last move.
    #[must_use]
    pub fn head(&self, snake: usize) -> Pos {
        self.config.field().pos(self.snakes[snake].head)
    }

    /// A snake's segments from the head on, or none if it is out. Those that have yet to
    /// uncoil repeat the last cell.
    #[must_use]
    pub fn body(&self, snake: usize) -> Vec<Pos> {
        let (field, snake) = (self.config.field(), &self.snakes[snake]);
        if !snake.is_alive() {
            return Vec::new();
        }
        let coil = iter::repeat_n(snake.tail, snake.coiled.into());
        let laid = self.trail(snake).take((snake.length - snake.coiled).into());
        let mut body: Vec<Pos> = coil.chain(laid).map(|cell| field.pos(cell)).collect();
        body.reverse();
        body
    }

    /// The cells from a snake's tail towards its head. The caller stops there.
    #[inline]
    pub(crate) fn trail(&self, snake: &Snake) -> impl Iterator<Item = Cell> {
        let field = self.config.field();
        let onward =
            |&cell: &Cell| (cell != NOWHERE).then(|| field.next(cell, self.blocks.link(cell)));
        iter::successors(Some(snake.tail), onward)
    }

    /// The foods, in reading order.
    pub fn foods(&self) -> impl Iterator<Item = Pos> {
        let cells = members(self.blocks.iter().map(|block| block.foods));
        cells.map(|cell| self.config.field().pos(cell))
    }

    /// The hazards in reading order, each as many times as it does damage.
    pub fn hazards(&self) -> impl Iterator<Item = Pos> {
        let counts = (0..).zip(self.hazards.as_deref().unwrap_or_default());
        counts
            .flat_map(|(cell, &count)| iter::repeat_n(self.config.field().pos(cell), count.into()))
    }

    /// Whether `pos` is on the field, and holds neither a wall nor a snake.
    #[must_use]
    pub fn is_free(&self, pos: Pos) -> bool {
        let cell = self.config.field().open_cell(pos);
        cell.is_some_and(|cell| !self.blocks.has_body(cell))
    }

    /// A snake's moves that hit no wall and no body. A tail that is about to leave is not in the
    /// way; other heads, hunger and hazards are not considered.
    #[inline]
    pub fn safe_moves(&self, snake: usize) -> impl Iterator<Item = Direction> + Clone + use<> {
        let (field, head) = (self.config.field(), self.snakes[snake].head);
        let leaves =
            |cell| (self.snakes.iter()).any(|s| s.tail == cell && s.coiled == 0 && s.is_alive());
        let is_safe = Direction::ALL.map(|direction| match field.next(head, direction) {
            NOWHERE => false,
            cell => !self.blocks.has_body(cell) || leaves(cell),
        });
        Direction::ALL
            .into_iter()
            .filter(move |&direction| is_safe[direction as usize])
    }
}

impl Clone for Position {
    fn clone(&self) -> Self {
        Self {
            config: self.config.clone(),
            snakes: self.snakes.clone(),
            blocks: self.blocks.clone(),
            hazards: self.hazards.clone(),
            ..*self
        }
    }

    /// What is shared already is left alone: counting a reference costs as much as the copy.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.config.0, &source.config.0) {
            self.config = source.config.clone();
        }
        if self.hazards.as_ref().map(Arc::as_ptr) != source.hazards.as_ref().map(Arc::as_ptr) {
            self.hazards.clone_from(&source.hazards);
        }
        (self.turn, self.living) = (source.turn, source.living);
        self.snakes.clone_from(&source.snakes);
        self.blocks.clone_from(&source.blocks);
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_tuple("Position");
        fields.field(&self.config).field(&self.setup()).finish()
    }
}
