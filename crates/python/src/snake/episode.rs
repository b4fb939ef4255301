//! Snake as an environment sees it.

use std::sync::atomic::AtomicBool;

use pyo3::prelude::*;
use snake_core::{Agent, Autopilot, Direction, Game, Status};

use super::game::Snake;
use super::options::{self, ACTIONS};
use crate::batch::{Episode, Phase, Shape, one_hot};
use crate::convert::value_error;
use crate::long_call::Length;

enum Start {
    Seed(u64),
    Given(Box<Snake>),
}

pub struct SnakeEpisode {
    game: Game,
    start: Start,
    /// The moves since the start.
    moves: Vec<Direction>,
    pub autopilot: Option<Box<Autopilot>>,
}

impl Episode for SnakeEpisode {
    type Game = Snake;

    fn shape(game: &Snake) -> Shape {
        Shape {
            size: options::size(game.game().config()),
            actions: ACTIONS.table.len(),
        }
    }

    fn from_game(game: &Snake) -> Self {
        Self {
            game: game.game().clone(),
            start: Start::Given(Box::new(game.clone())),
            moves: Vec::new(),
            autopilot: None,
        }
    }

    fn restart(&mut self, model: &Snake, seed: u64) {
        if let Start::Given(_) = std::mem::replace(&mut self.start, Start::Seed(seed)) {
            self.game.clone_from(model.game());
        }
        self.game.restart(seed);
        self.moves.clear();
    }

    fn to_game(&self, _stop: &AtomicBool) -> PyResult<Snake> {
        let mut game = match &self.start {
            Start::Seed(seed) => Snake::starting(self.game.config().clone(), *seed),
            Start::Given(given) => Snake::clone(given),
        };
        for &direction in &self.moves {
            game.advance(direction);
        }
        Ok(game)
    }

    fn step_length(_model: &Snake) -> Length {
        Length::Short
    }

    #[inline]
    fn step(&mut self, action: usize, _stop: &AtomicBool) -> PyResult<()> {
        let (_, direction) = ACTIONS.table[action];
        self.game.step(direction);
        self.moves.push(direction);
        Ok(())
    }

    #[inline]
    fn phase(&self, _steps: u64) -> Phase {
        match self.game.status() {
            Status::Won => Phase::Won,
            Status::Lost => Phase::Lost,
            Status::Playing if self.game.is_stalled() => Phase::Stalled,
            Status::Playing => Phase::Playing,
        }
    }

    /// The foods eaten, of ten points each.
    #[inline]
    fn progress(&self) -> u32 {
        self.game.score() / 10
    }

    #[inline]
    fn write_mask(&self, mask: &mut [i8]) {
        // Written in place: an array of four would be packed by branches that cannot be predicted.
        let mut has_any = false;
        for (allowed, &(_, direction)) in mask[..4].iter_mut().zip(ACTIONS.table) {
            let is_safe = self.game.is_safe(direction);
            (*allowed, has_any) = (is_safe.into(), has_any | is_safe);
        }
        if !has_any {
            mask.fill(1);
        }
    }

    #[inline]
    fn observe(&self, window: Option<u16>, codes: &mut [u8], planes: &mut [f32]) -> PyResult<()> {
        let view = self.game.view();
        let written = match window {
            Some(radius) => view
                .write_window(radius, codes)
                .map(|()| one_hot(codes, planes)),
            None if planes.is_empty() => view.write_grid(codes),
            None => view.write_planes(planes),
        };
        written.map_err(value_error)
    }

    fn label(
        &mut self,
        _probabilities: &mut [f64],
        expert_action: &mut [i64],
        _stop: &AtomicBool,
    ) -> PyResult<()> {
        if let [label] = expert_action {
            let direction = self
                .autopilot
                .get_or_insert_default()
                .next_move(self.game.view());
            *label = options::action(direction) as i64;
        }
        Ok(())
    }
}
