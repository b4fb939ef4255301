//! What an autopilot remembers from one move to the next, as plain data. The planners' buffers are
//! no part of it, as they change no choice.

use alloc::boxed::Box;
use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::pilot::{Fingerprint, Pilot};
use super::tour::TourPlanner;
use crate::config::Config;
use crate::game::{Game, View};
use crate::geometry::{Direction, Pos};
use crate::grid::Cell;

type Pair = (u16, u16);

/// The fields of a [`Pilot`] that outlast a move.
#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) struct Snapshot {
    route: Vec<Pair>,
    /// The steps, the head, the full length and the oldest food.
    seen: Option<(u64, Pair, u32, Option<Pair>)>,
    hunger: u32,
    next_attempt: u32,
    /// The tour's cells, and the words that its search has read from its generator.
    tour: Option<(Vec<Pair>, u64)>,
}

#[derive(Debug, thiserror::Error)]
#[error("the autopilot's tour is no cycle of the field")]
pub(crate) struct BadTour;

fn pair(pos: Pos) -> Pair {
    (pos.x, pos.y)
}

fn pos((x, y): Pair) -> Pos {
    Pos::new(x, y)
}

impl Pilot {
    pub(super) fn snapshot(&self) -> Snapshot {
        let seen = |it: Fingerprint| {
            let food = it.oldest_food.map(pair);
            (it.steps, pair(it.head), it.full_length, food)
        };
        let tour = |it: &TourPlanner| (it.cells().map(pair).collect(), it.draws());
        Snapshot {
            route: self.route.iter().copied().map(pair).collect(),
            seen: self.seen.map(seen),
            hunger: self.hunger.try_into().unwrap_or(u32::MAX),
            next_attempt: self.next_attempt.try_into().unwrap_or(u32::MAX),
            tour: self.tour.as_deref().map(tour),
        }
    }

    /// The route needs no check, as the pilot follows it only while each step is safe.
    pub(super) fn resume(config: Config, snapshot: Snapshot) -> Result<Self, BadTour> {
        // The planners take only the field from a game, so any game will do.
        let game = Game::new(config, 0);
        let mut pilot = Self::new(game.view());
        pilot.route = snapshot.route.into_iter().map(pos).collect();
        pilot.seen = snapshot
            .seen
            .map(|(steps, head, full_length, food)| Fingerprint {
                steps,
                head: pos(head),
                full_length,
                oldest_food: food.map(pos),
            });
        (pilot.hunger, pilot.next_attempt) = (snapshot.hunger.into(), snapshot.next_attempt.into());
        if let Some((cells, draws)) = snapshot.tour {
            let cells: Vec<Pos> = cells.into_iter().map(pos).collect();
            if !is_tour(game.view(), &cells) {
                return Err(BadTour);
            }
            pilot.tour = TourPlanner::resume(game.view(), &cells, draws).map(Box::new);
        }
        Ok(pilot)
    }
}

/// Whether the cells are a cycle of open cells, or none at all.
fn is_tour(view: View<'_>, cells: &[Pos]) -> bool {
    let is_open = |&pos: &Pos| view.cell(pos).is_some_and(|cell| cell != Cell::Wall);
    let touch = |(&from, &to): (&Pos, &Pos)| {
        let leads_there = |&way: &Direction| view.config().adjacent(from, way) == Some(to);
        Direction::ALL.iter().any(leads_there)
    };
    let distinct: BTreeSet<Pair> = cells.iter().copied().map(pair).collect();
    cells.len() != 2
        && distinct.len() == cells.len()
        && cells.iter().all(is_open)
        && cells.iter().zip(cells.iter().cycle().skip(1)).all(touch)
}
