//! The computer's side of a match. It thinks between two steps, and a step never waits for it.

use core::time::Duration;

use snake_arena::{Direction, Position, Rival};

use super::{Lineup, Task};
use crate::prelude::*;
use crate::text;

/// What a fast machine searches in a third of a millisecond.
const POSITIONS_FOR_A_MILLISECOND: u64 = 1000;
/// However long a step is, a search ends within a fraction of a second.
const LARGEST_BUDGET: u64 = 300_000;
const SMALLEST_BUDGET: u64 = 200;

#[derive(Debug)]
enum Plan {
    None,
    AskedAt(Duration),
    Made(Vec<(usize, Direction)>),
}

#[derive(Debug)]
pub struct Rivals {
    lineup: Lineup,
    plan: Plan,
    /// The positions that this machine has time to search in a step. A job cannot read a clock,
    /// so this follows how long its answers take.
    affordable: u64,
}

impl Rivals {
    pub fn new(lineup: Lineup) -> Self {
        Self {
            lineup,
            plan: Plan::None,
            affordable: LARGEST_BUDGET,
        }
    }

    /// The search for the next step, unless it has been asked for already.
    pub fn ask(&mut self, position: &Position, step: Duration, now: Duration) -> Option<Task> {
        let snakes = Vec::from_iter(self.living(position));
        if !matches!(self.plan, Plan::None) || snakes.is_empty() {
            return None;
        }
        let most = POSITIONS_FOR_A_MILLISECOND * text::millis(step);
        self.affordable = self
            .affordable
            .min(most)
            .clamp(SMALLEST_BUDGET, LARGEST_BUDGET);
        self.plan = Plan::AskedAt(now);
        let level = self.lineup.level;
        Some(Task::Moves {
            position: position.clone(),
            level,
            budget: Rival::new(level)
                .budget()
                .min(self.affordable / snakes.len() as u64),
            snakes,
        })
    }

    pub fn answer(&mut self, moves: Vec<(usize, Direction)>, step: Duration, now: Duration) {
        if let Plan::AskedAt(asked) = self.plan {
            self.affordable = match now.saturating_sub(asked) > step / 2 {
                true => self.affordable * 3 / 4,
                false => self.affordable + self.affordable / 8,
            };
            self.plan = Plan::Made(moves);
        }
    }

    /// The moves for the step that is due. With no answer yet, each rival looks one turn ahead.
    pub fn take_moves(&mut self, position: &Position) -> Vec<(usize, Direction)> {
        if let Plan::Made(moves) = core::mem::replace(&mut self.plan, Plan::None) {
            return moves;
        }
        self.affordable /= 2;
        let mut hasty = Rival::new(self.lineup.level).with_budget(0);
        let glance = |snake| (snake, hasty.search(position, snake, || true));
        self.living(position).map(glance).collect()
    }

    fn living(&self, position: &Position) -> impl Iterator<Item = usize> {
        position
            .living()
            .filter(|&snake| !self.lineup.is_person(snake))
    }
}
