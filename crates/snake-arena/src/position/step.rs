//! One turn, by Battlesnake's rules.

use snake_core::Direction;

use super::Position;
use super::cells::Cells;
use crate::config::Config;
use crate::field::{Cell, NOWHERE};
use crate::rules::Hunger;
use crate::snake::{Cause, Elimination, Snake};

impl Position {
    /// Plays a turn, with no new food or hazards; [`Game::step`](crate::Game::step) adds those.
    ///
    /// `moves[n]` is the move of snake `n`. A snake past the end of `moves` repeats its last.
    /// Once the game is over, nothing changes.
    pub fn step(&mut self, moves: &[Direction]) {
        if self.is_over() {
            return;
        }
        self.turn += 1;
        let count = self.snakes.len();

        // 1. Move, hunger and eat. A snake that goes out here blocks nobody.
        let mut targets = [NOWHERE; Config::MAX_SNAKES];
        let targets = &mut targets[..count];
        for (snake, target) in targets.iter_mut().enumerate() {
            if self.snakes[snake].is_alive() {
                match self.advance(snake, moves.get(snake).copied()) {
                    Ok(cell) => *target = cell,
                    Err(cause) => self.eliminate(snake, cause, None),
                }
            }
        }

        // 2. Judge the collisions, all before any loser is taken off the field.
        let mut crashes = [None; Config::MAX_SNAKES];
        for (snake, &target) in targets.iter().enumerate() {
            if target != NOWHERE {
                self.blocks.take_food(target);
                crashes[snake] = self.collision(snake, targets);
            }
        }

        // 3. Take the losers off, and put the others' heads down.
        let constricts = self.config.rules().ruleset.constricts();
        for (snake, &target) in targets.iter().enumerate() {
            if let Some((cause, by)) = crashes[snake] {
                self.eliminate(snake, cause, by);
            } else if target != NOWHERE {
                self.blocks.put_head(target);
                let snake = &mut self.snakes[snake];
                snake.head = target;
                if constricts {
                    snake.health = Snake::MAX_HEALTH;
                    snake.length += u16::from(snake.coiled == 0);
                    snake.coiled = snake.coiled.max(1);
                }
            }
        }
        if constricts {
            self.blocks.iter_mut().for_each(|block| block.foods = 0);
        }
    }

    /// Moves all of a snake but its head, and returns the cell that the head is entering.
    #[inline]
    fn advance(&mut self, snake: usize, direction: Option<Direction>) -> Result<Cell, Cause> {
        let (field, rules) = (self.config.field(), self.config.rules());
        let snake = &mut self.snakes[snake];
        snake.heading = direction.unwrap_or(snake.heading);
        self.blocks.put_link(snake.head, snake.heading);
        match snake.coiled {
            0 => snake.tail = field.next(snake.tail, self.blocks.vacate(snake.tail)),
            _ => snake.coiled -= 1,
        }
        snake.health -= u8::from(rules.hunger == Hunger::On);

        let target = field.next(snake.head, snake.heading);
        if target != NOWHERE && self.blocks.has_food(target) {
            snake.health = Snake::MAX_HEALTH;
            snake.length += 1;
            snake.coiled += 1;
        } else if let Some(hazards) = &self.hazards
            && let Some(&count @ 1..) = hazards.get(usize::from(target))
        {
            let left = i32::from(snake.health) - i32::from(count) * i32::from(rules.hazard_damage);
            snake.health = left.clamp(0, Snake::MAX_HEALTH.into()) as u8;
            if snake.health == 0 {
                return Err(Cause::Hazard);
            }
        }
        match (snake.health, target) {
            (0, _) => Err(Cause::OutOfHealth),
            (_, NOWHERE) => Err(Cause::WallCollision),
            _ => Ok(target),
        }
    }

    /// What a snake hits on entering its target, and the other snake if there is one.
    #[inline]
    fn collision(&self, snake: usize, targets: &[Cell]) -> Option<(Cause, Option<u8>)> {
        let target = targets[snake];
        if self.blocks.has_body(target) {
            return Some(match self.owner(target).filter(|&owner| owner != snake) {
                Some(owner) => (Cause::SnakeCollision, Some(owner as u8)),
                None => (Cause::SelfCollision, None),
            });
        }
        let met = (0..targets.len()).filter(|&other| targets[other] == target && other != snake);
        let longest = met.rev().max_by_key(|&other| self.snakes[other].length)?;
        (self.snakes[longest].length >= self.snakes[snake].length)
            .then_some((Cause::HeadCollision, Some(longest as u8)))
    }

    /// Whose body is on `cell`, in the middle of a turn. Collisions are too rare to keep a map.
    #[cold]
    fn owner(&self, cell: Cell) -> Option<usize> {
        self.living().find(|&snake| {
            let snake = &self.snakes[snake];
            let mut behind_head = self.trail(snake).take(cells_behind_head(snake));
            behind_head.any(|segment| segment == cell)
        })
    }

    /// Takes a snake that has advanced off the field, and coils it up where its head was.
    fn eliminate(&mut self, snake: usize, cause: Cause, by: Option<u8>) {
        let (field, snake) = (self.config.field(), &mut self.snakes[snake]);
        for _ in 0..cells_behind_head(snake) {
            snake.tail = field.next(snake.tail, self.blocks.vacate(snake.tail));
        }
        (snake.tail, snake.coiled) = (snake.head, snake.length - 1);
        let turn = self.turn;
        snake.elimination = Some(Elimination { turn, cause, by });
        self.living -= 1;
    }
}

fn cells_behind_head(snake: &Snake) -> usize {
    usize::from(snake.length - snake.coiled - 1)
}
