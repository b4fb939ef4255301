//! Snake's slow work: every search of the rival's.

use core::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use snake_arena::{Direction, Escape, LastChance, Level, Position, Rival};

use crate::prelude::*;

/// Snake's slow work.
#[derive(Debug, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "only this crate makes or reads a task")]
pub enum Task {
    /// A move for each of `snakes`, from a search of at most `budget` positions.
    Moves {
        position: Position,
        snakes: Vec<usize>,
        level: Level,
        budget: u64,
    },
    /// Where in `positions` a snake that went out last had a better move.
    LastChance {
        positions: Vec<Position>,
        snake: usize,
    },
}

/// The kinds of [`Task`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub enum TaskKind {
    /// [`Task::Moves`].
    Moves,
    /// [`Task::LastChance`].
    LastChance,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Output {
    Moves(Vec<(usize, Direction)>),
    LastChance(Option<Chance>),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Chance {
    pub turn: u32,
    pub direction: Direction,
    pub is_proven: bool,
}

impl crate::Task for Task {
    type Kind = TaskKind;
    type Output = Output;

    fn kind(&self) -> TaskKind {
        match self {
            Self::Moves { .. } => TaskKind::Moves,
            Self::LastChance { .. } => TaskKind::LastChance,
        }
    }

    fn run(&self, stop: &AtomicBool) -> Result<Output, String> {
        let stop = || stop.load(Ordering::Relaxed);
        Ok(match self {
            Self::Moves {
                position,
                snakes,
                level,
                budget,
            } => {
                let mut rival = Rival::new(*level).with_budget(*budget);
                let search = |&snake: &usize| (snake, rival.search(position, snake, stop));
                Output::Moves(snakes.iter().map(search).collect())
            }
            Self::LastChance { positions, snake } => Output::LastChance(
                LastChance::find(positions, *snake, stop).map(|found| Chance {
                    turn: positions[found.index].turn(),
                    direction: found.direction,
                    is_proven: found.escape == Escape::Proven,
                }),
            ),
        })
    }
}
