//! The README's rules and the definition of the food, written the slow and obvious way.

use std::collections::BTreeSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use snake_core::{Cause, Cell, Config, Direction, Edges, Pos, Status, Tail};

use crate::support::all_cells;

pub struct Model {
    config: Config,
    words: ChaCha8Rng,
    pub field: BTreeSet<Pos>,
    pub body: Vec<Pos>,
    pub foods: Vec<Pos>,
    pub heading: Direction,
    pub to_grow: u32,
    pub score: u32,
    pub steps: u64,
    pub status: Status,
    pub hit: Option<(Cause, Option<Pos>, Direction)>,
}

impl Model {
    pub fn new(config: &Config, seed: u64) -> Self {
        let key = [&seed.to_le_bytes()[..], &[0; 24]].concat();
        let centre = Pos::new(config.width() / 2, config.height() / 2);
        let start = config.maze().map_or(centre, |maze| maze.start());
        let mut model = Self {
            config: config.clone(),
            words: ChaCha8Rng::from_seed(key.try_into().unwrap()),
            field: BTreeSet::new(),
            body: vec![start],
            foods: Vec::new(),
            heading: Direction::Right,
            to_grow: config.length() - 1,
            score: 0,
            steps: 0,
            status: Status::Playing,
            hit: None,
        };
        model.flood(start);
        for pos in (0..start.x).rev().map(|x| Pos::new(x, start.y)) {
            if model.to_grow == 0 || model.is_wall(pos) {
                break;
            }
            model.body.push(pos);
            model.to_grow -= 1;
        }
        model.add_foods();
        model
    }

    fn is_wall(&self, pos: Pos) -> bool {
        self.config.maze().is_some_and(|maze| maze.is_wall(pos))
    }

    fn flood(&mut self, pos: Pos) {
        if !self.is_wall(pos) && self.field.insert(pos) {
            for direction in Direction::ALL {
                if let Some(next) = self.beside(pos, direction) {
                    self.flood(next);
                }
            }
        }
    }

    pub fn offset(&self, from: Pos, dx: i32, dy: i32) -> Option<Pos> {
        let (x, y) = (i32::from(from.x) + dx, i32::from(from.y) + dy);
        let wrapped_x = x.rem_euclid(self.config.width().into());
        let wrapped_y = y.rem_euclid(self.config.height().into());
        ((x, y) == (wrapped_x, wrapped_y) || self.config.rules().edges() == Edges::Wrap)
            .then_some(Pos::new(wrapped_x as u16, wrapped_y as u16))
    }

    fn beside(&self, pos: Pos, direction: Direction) -> Option<Pos> {
        match direction {
            Direction::Up => self.offset(pos, 0, -1),
            Direction::Down => self.offset(pos, 0, 1),
            Direction::Left => self.offset(pos, -1, 0),
            Direction::Right => self.offset(pos, 1, 0),
        }
    }

    pub fn cell(&self, pos: Pos) -> Cell {
        match self.body.iter().position(|&segment| segment == pos) {
            Some(0) => Cell::Head,
            Some(_) => Cell::Body,
            None if self.foods.contains(&pos) => Cell::Food,
            None if self.field.contains(&pos) => Cell::Empty,
            None => Cell::Wall,
        }
    }

    fn below(&mut self, n: usize) -> usize {
        loop {
            let product = u64::from(self.words.next_u32()) * n as u64;
            if product % (1 << 32) >= (1 << 32) % n as u64 {
                return (product >> 32) as usize;
            }
        }
    }

    fn add_foods(&mut self) {
        let cells: Vec<Pos> = all_cells(self.config.width(), self.config.height()).collect();
        let mut empty = cells.clone();
        empty.retain(|&pos| self.cell(pos) == Cell::Empty);
        while self.foods.len() < self.config.food_count() as usize && !empty.is_empty() {
            let mut draws = (0..32 + cells.len() / 256).map(|_| cells[self.below(cells.len())]);
            let drawn = draws.find(|pos| empty.contains(pos));
            let food = drawn.unwrap_or_else(|| empty[self.below(empty.len())]);
            empty.retain(|&pos| pos != food);
            self.foods.push(food);
        }
    }

    fn is_reversal(&self, direction: Direction) -> bool {
        self.body.len() > 1 && direction == self.heading.opposite()
    }

    fn obstacle(&self, direction: Direction) -> Option<Cause> {
        let Some(next) = self.beside(self.body[0], direction) else {
            return Some(Cause::Edge);
        };
        let tail_leaves = self.to_grow == 0 && self.config.rules().tail() == Tail::Yielding;
        let in_the_way = &self.body[..self.body.len() - usize::from(tail_leaves)];
        if self.is_wall(next) {
            Some(Cause::Wall)
        } else {
            in_the_way.contains(&next).then_some(Cause::Body)
        }
    }

    pub fn safe_moves(&self) -> Vec<Direction> {
        let mut safe = Direction::ALL.to_vec();
        safe.retain(|&direction| {
            !self.is_reversal(direction) && self.obstacle(direction).is_none()
        });
        safe.retain(|_| self.status == Status::Playing);
        safe
    }

    pub fn step(&mut self, mut direction: Direction) {
        if self.status != Status::Playing {
            return;
        }
        self.steps += 1;
        if self.is_reversal(direction) {
            direction = self.heading;
        }
        let next = self.beside(self.body[0], direction);
        if let Some(cause) = self.obstacle(direction) {
            self.hit = Some((cause, next, direction));
            self.status = Status::Lost;
            return;
        }
        let next = next.unwrap();
        self.heading = direction;
        self.body.insert(0, next);
        if self.foods.contains(&next) {
            self.foods.retain(|&food| food != next);
            self.score += 10;
            self.add_foods();
        } else if self.to_grow > 0 {
            self.to_grow -= 1;
        } else {
            self.body.pop();
        }
        if self.body.len() == self.field.len() {
            self.status = Status::Won;
        }
    }
}
