//! How good a position looks for one snake: its space, length and hunger against the others'.

use alloc::boxed::Box;

use snake_core::Direction;

use super::bits::{Bits, Shape};
use crate::config::Config;
use crate::field::NOWHERE;
use crate::position::Position;
use crate::position::cells::{Cells, members};
use crate::rules::Hunger;
use crate::snake::Snake;

pub(super) type Score = i32;

/// No estimate goes beyond this, so a score that does is proven.
pub(super) const SURE: Score = 20_000;

/// The fixed point of the amounts that weights are multiplied by.
const ONE: Score = 1024;

/// A weight on an empty field and on a half full one. They were tuned by duels on 11 × 11.
struct Weight(Score, Score);

/// For a lead of one segment; each further one is worth less.
const LENGTH: Weight = Weight(800, 900);
/// For each cell that a snake reaches first.
const SPACE: Weight = Weight(-1, 16);
/// More for such a cell if it is beside a wall, holds a body now, or is a hazard.
const RIM: Weight = Weight(-12, -12);
const VACATED: Weight = Weight(-7, -7);
const HAZARD: Weight = Weight(-8, -12);
/// For each food that a snake reaches first, and for the first of them if it is a step away.
const FOOD: Weight = Weight(75, 5);
const NEAR_FOOD: Weight = Weight(540, 65);
/// For having no space or no health left. Both fade quickly.
const CRAMPED: Weight = Weight(-5200, -4800);
const STARVING: Weight = Weight(-3100, -3700);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// A beginner's: it neither hunts the others nor minds its own room.
    Eat,
    Win,
}

pub(super) trait Scorer {
    /// The score, and the work that it took, in positions of a small field.
    fn score(&self, position: &Position, me: usize, aim: Aim) -> (Score, u32);
}

/// Bitboards of a few sizes are enough: unused words only cost time.
pub(super) fn scorer(position: &Position) -> Box<dyn Scorer> {
    match position.blocks.len() {
        ..=2 => Box::new(Terrain::<2>::new(position)),
        3..=6 => Box::new(Terrain::<6>::new(position)),
        7..=12 => Box::new(Terrain::<12>::new(position)),
        _ => Box::new(Terrain::<64>::new(position)),
    }
}

/// What stays the same during a search.
struct Terrain<const N: usize> {
    shape: Shape<N>,
    /// Neither walls nor hazards that kill at once.
    open: Bits<N>,
    rim: Bits<N>,
    hazards: Option<Bits<N>>,
    /// A cell's and a step's share of this field, where those of 11 × 11 are 1 and a twelfth.
    cell_share: Score,
    step_share: Score,
}

/// The cells that one side reaches before the other, and the steps to its nearest food.
#[derive(Clone, Copy)]
struct Territory<const N: usize> {
    cells: Bits<N>,
    to_food: Option<u16>,
}

impl<const N: usize> Terrain<N> {
    fn new(position: &Position) -> Self {
        let (config, field) = (position.config(), position.config.field());
        let counts = position.hazards.as_deref().unwrap_or_default();
        let damage = |cell: &u16| {
            let count = counts.get(usize::from(*cell)).copied().unwrap_or(0);
            i32::from(count) * i32::from(config.rules().hazard_damage)
        };
        let open = || members(field.open.iter().copied());
        let is_rim =
            |&cell: &u16| (Direction::ALL.iter()).any(|&way| field.next(cell, way) == NOWHERE);
        let hazards = Bits::from_cells(open().filter(|cell| damage(cell) > 0));
        Self {
            shape: Shape::new(config),
            open: Bits::from_cells(open().filter(|cell| damage(cell) < 99)),
            rim: Bits::from_cells(open().filter(is_rim)),
            hazards: (!hazards.is_empty()).then_some(hazards),
            cell_share: ONE * 121 / (field.open_cells() as Score).max(121),
            step_share: ONE * 2 / Score::from(field.width + field.height + 2),
        }
    }

    /// Spreads out from my head and from all the others' at once, while the tails draw back. A
    /// cell that both sides reach together goes to the longer. Also returns the steps taken.
    #[inline]
    fn divide(
        &self,
        position: &Position,
        me: usize,
        lead: Score,
        bodies: Bits<N>,
        foods: Bits<N>,
    ) -> ([Territory<N>; 2], u16) {
        let field = position.config.field();
        let mut fronts = [Bits::EMPTY; 2];
        let mut tails = [NOWHERE; Config::MAX_SNAKES];
        for snake in position.living() {
            let Snake { head, tail, .. } = position.snakes[snake];
            match snake == me {
                true => fronts[0] = fronts[0].with(head),
                false => fronts[1] = fronts[1].with(head),
            }
            tails[snake] = tail;
        }
        let mut sides = [Territory {
            cells: Bits::EMPTY,
            to_food: None,
        }; 2];
        let (mut free, mut steps) = (self.open & !bodies, 0);
        let tails_move = !position.config.rules().ruleset.constricts();

        while steps < Snake::MAX_HEALTH.into() && !(fronts[0] | fronts[1]).is_empty() {
            steps += 1;
            for (snake, tail) in position.snakes.iter().zip(&mut tails) {
                if snake.coiled < steps && steps <= snake.length && *tail != NOWHERE && tails_move {
                    free = free.with(*tail);
                    *tail = field.next(*tail, position.blocks.link(*tail));
                }
            }
            let [mine, theirs] = [
                self.shape.around(fronts[0]) & free,
                self.shape.around(fronts[1]) & free,
            ];
            free = free & !(mine | theirs);
            fronts = [
                if lead > 0 { mine } else { mine & !theirs },
                if lead < 0 { theirs } else { theirs & !mine },
            ];
            for (side, front) in sides.iter_mut().zip(fronts) {
                side.cells = side.cells | front;
                if side.to_food.is_none() && !(front & foods).is_empty() {
                    side.to_food = Some(steps);
                }
            }
        }
        (sides, steps)
    }
}

impl<const N: usize> Scorer for Terrain<N> {
    fn score(&self, position: &Position, me: usize, aim: Aim) -> (Score, u32) {
        let bodies = Bits::from_words(position.blocks.iter().map(|block| block.bodies));
        let foods = Bits::from_words(position.blocks.iter().map(|block| block.foods));
        let mine = &position.snakes[me];
        let others = position.living().filter(|&snake| snake != me);
        let longest =
            (others.map(|snake| &position.snakes[snake])).max_by_key(|snake| snake.length);
        let their_length = Score::from(longest.unwrap_or(mine).length);
        let lead = Score::from(mine.length) - their_length;
        let ([my_side, their_side], steps) = self.divide(position, me, lead, bodies, foods);

        let (mut early, mut late) = (0, 0);
        let mut add = |Weight(at_first, at_last), amount: Score| {
            early += at_first * amount;
            late += at_last * amount;
        };
        add(LENGTH, worth(lead));
        for (sign, side, snake) in [(1, my_side, Some(mine)), (-1, their_side, longest)] {
            let Some(snake) = snake else { break };
            // Squared, since on a large field holding the middle would outweigh every meal.
            let (one, cell) = (sign * ONE, sign * self.cell_share.pow(2) / ONE);

            // Food is never worth more than eating it, or a snake would only guard it.
            let appetite = worth(sign * lead + 1) - worth(sign * lead);
            let nearness = |steps| (ONE - Score::from(steps) * self.step_share).max(0);
            add(
                NEAR_FOOD,
                sign * appetite * side.to_food.map_or(0, nearness) / ONE,
            );
            add(
                FOOD,
                cell * appetite / ONE * (side.cells & foods).count().min(16),
            );
            if aim == Aim::Eat {
                break;
            }
            if position.config.rules().hunger == Hunger::On {
                add(STARVING, one * 4 / (Score::from(snake.health) + 4));
            }

            let space = side.cells.count();
            add(CRAMPED, one * 4 / (space + 4));
            add(SPACE, cell * space);
            add(RIM, cell * (side.cells & self.rim).count());
            add(VACATED, cell * (side.cells & bodies).count());
            if let Some(hazards) = self.hazards {
                add(HAZARD, cell * (side.cells & hazards).count());
            }
        }
        let fullness = ((2 * their_length + lead) * self.cell_share / ONE).min(64);
        let score = (early / 64 * (64 - fullness) + late / 64 * fullness) / ONE;
        (
            score.clamp(-SURE, SURE),
            1 + u32::from(steps) * N as u32 / 32,
        )
    }
}

/// What a lead in length is worth. The first segment counts most, since it wins a meeting of heads.
fn worth(lead: Score) -> Score {
    const FIRST: [Score; 6] = [0, 16, 25, 32, 37, 41];
    let sixteenths = FIRST[lead.abs().min(5) as usize] + 3 * (lead.abs().clamp(5, 60) - 5);
    lead.signum() * sixteenths * (ONE / 16)
}
