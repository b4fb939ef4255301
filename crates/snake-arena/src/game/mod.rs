//! A game in progress: a position, and the food and hazards to come.

mod start;

use alloc::vec::Vec;

use snake_core::{Direction, Pos};

use crate::config::Config;
use crate::field::{NOWHERE, bit};
use crate::position::Position;
use crate::position::cells::{Cells, members};
use crate::random::Random;
use crate::rules::{Map, Ruleset};

/// One game. A clone plays on exactly as its original would, so give a bot only the
/// [`position`](Self::position).
///
/// ```
/// use snake_arena::{Cause, Config, Direction, Game};
///
/// let mut game = Game::new(Config::new(11, 11, 2)?, 42);
/// game.step(&[Direction::Up, Direction::Up]);
/// game.step(&[Direction::Down, Direction::Left]);
/// let loser = game.position().snakes()[0];
/// assert_eq!(loser.elimination().unwrap().cause(), Cause::SelfCollision);
/// assert_eq!(game.position().winner(), Some(1));
/// # Ok::<(), snake_arena::ConfigError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    seed: u64,
}

impl Game {
    /// Starts a game.
    #[must_use]
    pub fn new(config: Config, seed: u64) -> Self {
        Self::from_position(start::start(config, &mut Random::new(seed, 0)), seed)
    }

    /// Plays on from `position`, with the food and hazards that `seed` gives.
    #[must_use]
    pub const fn from_position(position: Position, seed: u64) -> Self {
        Self { position, seed }
    }

    /// What the players see.
    #[inline]
    #[must_use]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The seed, which gives the coming food away.
    #[must_use]
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// Plays a turn as [`Position::step`] does, and then adds food and hazards.
    pub fn step(&mut self, moves: &[Direction]) {
        if self.position.is_over() {
            return;
        }
        self.position.step(moves);
        let (turn, rules) = (self.position.turn(), *self.position.config().rules());
        let mut random = Random::new(self.seed, turn);

        let is_royale = rules.ruleset == Ruleset::Royale || rules.map == Map::Royale;
        if is_royale && turn.is_multiple_of(rules.shrink_every) {
            self.shrink(Direction::ALL[random.below(4)]);
        }
        if !rules.ruleset.constricts() {
            let lacking =
                usize::from(rules.minimum_food).saturating_sub(self.position.foods().count());
            let is_lucky = random.below(100) + 1 < rules.food_spawn_chance.into();
            self.add_food(lacking.max(is_lucky.into()), &mut random);
        }
    }

    /// Adds foods on random cells that hold nothing and are beside no head.
    fn add_food(&mut self, count: usize, random: &mut Random) {
        if count == 0 {
            return;
        }
        let position = &mut self.position;
        let field = position.config.field();
        let mut empty = [0; Config::MAX_SIDE as usize];
        let empty = &mut empty[..field.open.len()];
        for ((word, open), block) in empty.iter_mut().zip(&field.open).zip(&position.blocks) {
            *word = open & !block.bodies & !block.foods;
        }
        for snake in position.snakes.iter().filter(|snake| snake.is_alive()) {
            let beside = Direction::ALL.map(|direction| field.next(snake.head, direction));
            for cell in beside.into_iter().filter(|&cell| cell != NOWHERE) {
                empty[bit(cell).0] &= !bit(cell).1;
            }
        }
        for _ in 0..count {
            let choices = empty.iter().map(|word| word.count_ones() as usize).sum();
            let Some(cell) = members(empty.iter().copied()).nth(random.below(choices)) else {
                return;
            };
            empty[bit(cell).0] &= !bit(cell).1;
            position.blocks.put_food(cell);
        }
    }

    /// Makes hazards of the outermost row or column on `side` that has a safe cell.
    fn shrink(&mut self, side: Direction) {
        let field = self.position.config.field();
        let mut counts: Vec<u8> = self.position.hazards.as_deref().unwrap_or_default().into();
        counts.resize(field.cells().len(), 0);
        let outwards = |cell| {
            let Pos { x, y } = field.pos(cell);
            [field.height - y, y, field.width - x, x][side as usize]
        };
        let open = || members(field.open.iter().copied());
        let safe = open().filter(|&cell| counts[usize::from(cell)] == 0);
        let Some(line) = safe.map(outwards).max() else {
            return;
        };
        for cell in open().filter(|&cell| outwards(cell) == line) {
            counts[usize::from(cell)] = counts[usize::from(cell)].max(1);
        }
        self.position.hazards = Some(counts.into());
    }
}
