//! A position as open data, and the checks on the way in.

use alloc::vec;
use alloc::vec::Vec;

use snake_core::{Direction, Pos};

use super::Position;
use super::cells::{Block, Cells};
use crate::config::Config;
use crate::snake::{Elimination, Snake};

/// So long that no game reaches it, and so short that a meal on every turn cannot overflow it.
const MAX_LENGTH: usize = 10_000;

/// An unchecked [`Position`].
///
/// ```
/// use snake_arena::{Config, Direction, Pos, Position, Setup, SnakeSetup};
///
/// let snake = SnakeSetup::new(vec![Pos::new(0, 0), Pos::new(1, 0), Pos::new(2, 0)]);
/// let setup = Setup { snakes: vec![snake], ..Setup::default() };
/// let position = Position::new(Config::new(7, 7, 1)?, &setup)?;
/// assert!(position.safe_moves(0).eq([Direction::Down]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The number of turns played.
    pub turn: u32,
    /// As many snakes as the configuration has.
    pub snakes: Vec<SnakeSetup>,
    /// The foods.
    pub foods: Vec<Pos>,
    /// The hazards. One that is listed twice does twice the damage; one off the field, none.
    pub hazards: Vec<Pos>,
}

/// A snake in a [`Setup`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SnakeSetup {
    /// The segments from the head on. Only the last cell may be repeated.
    pub body: Vec<Pos>,
    /// From 1 to 100.
    pub health: u8,
    /// The last move. `None` takes it from the body, and is up for a snake on one cell.
    pub heading: Option<Direction>,
    /// For a snake that is out: only its head and its length count, and it blocks nobody.
    pub elimination: Option<Elimination>,
}

impl SnakeSetup {
    /// A living snake in full health.
    #[must_use]
    pub const fn new(body: Vec<Pos>) -> Self {
        Self {
            body,
            health: Snake::MAX_HEALTH,
            heading: None,
            elimination: None,
        }
    }
}

impl Position {
    /// Checks a setup.
    ///
    /// # Errors
    /// No game could stand like this.
    pub fn new(config: Config, setup: &Setup) -> Result<Self, SetupError> {
        if setup.snakes.len() != config.snakes() {
            return Err(SetupError::Snakes(setup.snakes.len(), config.snakes()));
        }
        if setup.turn > Self::MAX_TURNS {
            return Err(SetupError::Turn(setup.turn));
        }
        let mut position = Self::empty(config.clone());
        position.turn = setup.turn as u16;
        for snake in &setup.snakes {
            position.lay(snake)?;
        }
        let field = config.field();
        for &pos in &setup.foods {
            let cell = field.open_cell(pos).ok_or(SetupError::Outside(pos))?;
            position.blocks.put_food(cell);
        }
        let mut counts = Vec::<u8>::new();
        for cell in setup.hazards.iter().filter_map(|&pos| field.open_cell(pos)) {
            counts.resize(field.cells().len(), 0);
            counts[usize::from(cell)] = counts[usize::from(cell)].saturating_add(1);
        }
        position.hazards = (!counts.is_empty()).then(|| counts.into());
        Ok(position)
    }

    /// The setup that gives this position.
    #[must_use]
    pub fn setup(&self) -> Setup {
        let snakes = (0..self.snakes.len()).map(|snake| self.snake_setup(snake));
        Setup {
            turn: self.turn(),
            snakes: snakes.collect(),
            foods: self.foods().collect(),
            hazards: self.hazards().collect(),
        }
    }

    pub(crate) fn snake_setup(&self, number: usize) -> SnakeSetup {
        let snake = &self.snakes[number];
        SnakeSetup {
            body: match snake.elimination {
                None => self.body(number),
                Some(_) => vec![self.head(number); snake.length.into()],
            },
            health: snake.health,
            heading: Some(snake.heading),
            elimination: snake.elimination,
        }
    }

    pub(crate) fn empty(config: Config) -> Self {
        Self {
            turn: 0,
            living: 0,
            snakes: Vec::with_capacity(config.snakes()),
            blocks: vec![Block::default(); config.field().open.len()],
            hazards: None,
            config,
        }
    }

    /// Adds the next snake.
    pub(crate) fn lay(&mut self, setup: &SnakeSetup) -> Result<(), SetupError> {
        let (field, body) = (self.config.field(), &setup.body);
        let cell = |pos| field.open_cell(pos).ok_or(SetupError::Outside(pos));
        let is_alive = setup.elimination.is_none();
        if !(1..=MAX_LENGTH).contains(&body.len()) {
            return Err(SetupError::Length(body.len()));
        }
        if !(u8::from(is_alive)..=Snake::MAX_HEALTH).contains(&setup.health) {
            return Err(SetupError::Health(setup.health.into()));
        }
        let by = setup.elimination.and_then(Elimination::by);
        if let Some(other) = by.filter(|&other| other >= self.config.snakes()) {
            return Err(SetupError::NoSuchSnake(other));
        }

        let coil = body
            .iter()
            .rev()
            .take_while(|&pos| Some(pos) == body.last());
        let laid = if is_alive {
            body.len() + 1 - coil.count()
        } else {
            0
        };
        let head = cell(body[0])?;
        let (mut tail, mut heading) = (head, setup.heading);
        for (index, &pos) in body[..laid].iter().enumerate() {
            let segment = cell(pos)?;
            if self.blocks.has_body(segment) {
                return Err(SetupError::Overlap(pos));
            }
            self.blocks.put_head(segment);
            if index > 0 {
                let link = field.direction(segment, tail).ok_or(SetupError::Gap(pos))?;
                self.blocks.put_link(segment, link);
                heading = heading.or(Some(link));
            }
            tail = segment;
        }
        self.living += u8::from(is_alive);
        self.snakes.push(Snake {
            head,
            tail,
            length: body.len() as u16,
            coiled: (body.len() - laid.max(1)) as u16,
            health: setup.health,
            heading: heading.unwrap_or(Direction::Up),
            elimination: setup.elimination,
        });
        Ok(())
    }
}

/// Why a [`Setup`] is no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The setup has the first number of snakes, and the configuration the second.
    #[error("there are {0} snakes in a game for {1}")]
    Snakes(usize, usize),
    /// The turn is past [`Position::MAX_TURNS`].
    #[error("turn {0} is past the limit of {max}", max = Position::MAX_TURNS)]
    Turn(u32),
    /// A snake has no segments, or more than any field holds.
    #[error("a snake's length must be from 1 to {MAX_LENGTH}, not {0}")]
    Length(usize),
    /// A snake's health is out of range.
    #[error("a snake's health must be from 1 to 100, not {0}")]
    Health(i64),
    /// An elimination names a snake that the game does not have.
    #[error("there is no snake number {0}")]
    NoSuchSnake(usize),
    /// A segment or a food is off the field, or on a wall.
    #[error("{0} is off the field or a wall")]
    Outside(Pos),
    /// Two segments share a cell, other than at the end of one snake.
    #[error("two segments lie on {0}")]
    Overlap(Pos),
    /// A segment is not next to the one before it.
    #[error("the segment on {0} is not next to the one before it")]
    Gap(Pos),
}
