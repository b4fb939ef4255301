//! Finding the moves between two positions of a log.

use alloc::vec::Vec;

use snake_core::Direction;

use crate::position::Position;
use crate::snake::{Cause, Snake};

/// Every choice of last moves is tried for this many snakes that go out together. Any further
/// ones are taken to have gone straight on.
const MOST_INFERRED: usize = 9;

/// Whether some moves lead from `before` to `after`. If so, the snakes that went out are given
/// their likeliest last moves and the eliminations that follow.
pub(super) fn explain(before: &Position, after: &mut Position, in_doubt: &mut [bool]) -> bool {
    let mut moves: Vec<Direction> = after.snakes.iter().map(Snake::heading).collect();
    let is_gone = |&snake: &usize| !after.snakes[snake].is_alive();
    let gone: Vec<usize> = before.living().filter(is_gone).collect();
    let varied = &gone[..gone.len().min(MOST_INFERRED)];

    let mut trial = before.clone();
    let mut likeliest: Option<((usize, u32), Vec<Snake>)> = None;
    let mut causes: Vec<(usize, Cause)> = Vec::new();
    for choice in 0..1 << (2 * varied.len()) {
        for (place, &snake) in varied.iter().enumerate() {
            moves[snake] = Direction::ALL[choice >> (2 * place) & 3];
        }
        trial.clone_from(before);
        trial.step(&moves);
        if !leads_to(&trial, after) {
            continue;
        }
        let oddness = gone
            .iter()
            .map(|&snake| oddness(before, snake, moves[snake]));
        // A food that is still there was hardly eaten and then put back on the same cell.
        let rank = (after.foods().count() - trial.foods().count(), oddness.sum());
        if likeliest.as_ref().is_none_or(|(best, _)| rank < *best) {
            likeliest = Some((rank, trial.snakes.clone()));
        }
        for &snake in gone
            .iter()
            .filter(|&&snake| !turns_back(before, snake, moves[snake]))
        {
            let cause = trial.snakes[snake]
                .elimination
                .map(|out| (snake, out.cause));
            causes.extend(cause.filter(|cause| !causes.contains(cause)));
        }
    }

    let Some((_, snakes)) = likeliest else {
        return false;
    };
    for snake in gone {
        in_doubt[snake] = causes.iter().filter(|(who, _)| *who == snake).count() > 1;
    }
    after.snakes = snakes;
    true
}

/// Whether `after` is `trial` with new food and hazards.
fn leads_to(trial: &Position, after: &Position) -> bool {
    let mut snakes = trial.snakes.iter().zip(&after.snakes);
    let mut blocks = trial.blocks.iter().zip(&after.blocks);
    trial.turn == after.turn
        && snakes.all(|(ours, logged)| ours == logged || !(ours.is_alive() || logged.is_alive()))
        && blocks.all(|(ours, logged)| {
            let mut fed = *ours;
            fed.foods |= logged.foods;
            fed == *logged
        })
}

fn turns_back(position: &Position, snake: usize, direction: Direction) -> bool {
    let snake = &position.snakes[snake];
    snake.head != snake.tail && direction == snake.heading.opposite()
}

/// A snake would rather take a move that looks safe. One that has none, or is late, tends to go
/// straight on.
fn oddness(position: &Position, snake: usize, direction: Direction) -> u32 {
    if position.safe_moves(snake).any(|safe| safe == direction) {
        0
    } else if direction == position.snakes[snake].heading {
        1
    } else if turns_back(position, snake, direction) {
        8
    } else {
        2
    }
}
