//! 50/50s: patterns with two layouts that no clue can ever tell apart.
//!
//! A pattern's *wall* is the cells whose number would tell its layouts apart. Two adjacent cells
//! with one mine are a 50/50 if their whole wall is mines or off the board. So is a square of four
//! with mines on one diagonal. A *gap* is a cell of the wall that is still unknown: a pattern with
//! gaps only *threatens* to become a 50/50.
//!
//! A 50/50 is lost half of the time, and its two layouts are equally likely. So the chance of losing
//! to a threat is the chance of just one of its layouts, with a mine in every gap.

use alloc::collections::BTreeMap;

use super::heuristic::Node;
use super::lookahead::Lookahead;
use crate::plane::ones;
use crate::solver::board::{Board, Content, Kind};
use crate::solver::budget::Meter;
use crate::solver::error::GaveUp;
use crate::solver::grid::{CENTRE, Index, Patch};
use crate::solver::logic::Logic;
use crate::solver::stop::StopFlag;

/// A threat with more gaps than this is too unlikely to count.
const MAX_GAPS: u32 = 2;

/// The share of a threat's loss that is credited to each cell that would end the threat.
const CREDIT: f64 = 0.6;

/// A pattern, as patches around its first cell in reading order.
struct Shape {
    /// The mines of its two layouts.
    layouts: [Patch; 2],
    wall: Patch,
}

/// The cell of a patch that lies `x` to the right of its centre and `y` below it.
const fn at(x: i32, y: i32) -> Patch {
    1 << (CENTRE as i32 + 8 * y + x)
}

const PAIRS: [Shape; 2] = [
    Shape {
        layouts: [at(0, 0), at(1, 0)],
        wall: at(-1, -1) | at(-1, 0) | at(-1, 1) | at(2, -1) | at(2, 0) | at(2, 1),
    },
    Shape {
        layouts: [at(0, 0), at(0, 1)],
        wall: at(-1, -1) | at(0, -1) | at(1, -1) | at(-1, 2) | at(0, 2) | at(1, 2),
    },
];

const SQUARE: Shape = Shape {
    layouts: [at(0, 0) | at(1, 1), at(1, 0) | at(0, 1)],
    wall: at(-1, -1) | at(2, -1) | at(-1, 2) | at(2, 2),
};

impl Shape {
    fn cells(&self) -> Patch {
        self.layouts[0] | self.layouts[1]
    }

    /// The gaps of this shape where it starts at `origin`, unless it can no longer become a 50/50.
    fn gaps(&self, board: &Board, origin: Index) -> Option<Patch> {
        let kind = |bit| board.kind(board.grid.in_patch(origin, bit));
        if !ones(self.cells()).all(|bit| kind(bit) == Kind::Unknown) {
            return None;
        }
        ones(self.wall).try_fold(0, |gaps, bit| match kind(bit) {
            Kind::Unknown => Some(gaps | 1 << bit),
            Kind::Mine | Kind::Border => Some(gaps),
            Kind::Clue | Kind::Safe => None,
        })
    }
}

/// A cell of a pair that has no gaps, and at most one mine. No number can show which cell has it. The
/// risk must be taken some time and will never shrink, so it is best taken now, when its number may
/// still help.
pub fn unavoidable(logic: &Logic, stop: StopFlag) -> Option<Index> {
    let board = &logic.board;
    // With no gaps, the two cells touch the same clues, and so are in one group.
    let groups = logic.counter.groups_of_one_mine_at_most();
    groups
        .take_while(|_| !stop.is_set())
        .flat_map(|group| group.cells(&board.grid))
        .find(|&cell| PAIRS.iter().any(|pair| pair.gaps(board, cell) == Some(0)))
}

/// The 50/50s that threaten on the frontier.
#[derive(Default)]
pub struct Threats {
    /// For a cell, the chance of losing to the threats that opening it now would end.
    losses: BTreeMap<Index, f64>,
}

impl Threats {
    /// Finds as many as the budget allows.
    pub fn find(node: &Node, lookahead: &mut Lookahead, meter: &mut Meter) -> Self {
        let (board, stride) = (node.board, node.board.grid.stride());
        let mut threats = Self::default();
        _ = node.chances.frontier.iter().try_for_each(|&(cell, _)| {
            meter.stop.check()?;
            for pair in &PAIRS {
                threats.add(pair, cell, node, lookahead, meter)?;
            }
            for origin in [cell, cell - 1, cell - stride, cell - stride - 1] {
                // Each square is counted once, from the first of its cells that is on the frontier.
                let mut cells = ones(SQUARE.cells()).map(|bit| board.grid.in_patch(origin, bit));
                if cells.find(|&cell| node.chances.on_frontier(cell).is_some()) == Some(cell) {
                    threats.add(&SQUARE, origin, node, lookahead, meter)?;
                }
            }
            Ok::<_, GaveUp>(())
        });
        threats
    }

    /// The factor by which opening `cell` is better than its score alone suggests.
    pub fn bonus(&self, cell: Index) -> f64 {
        let loss = self.losses.get(&cell).map_or(0.0, |loss| loss.min(0.5));
        1.0 / (1.0 - CREDIT * loss)
    }

    fn add(
        &mut self,
        shape: &Shape,
        origin: Index,
        node: &Node,
        lookahead: &mut Lookahead,
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        let gaps = shape.gaps(node.board, origin);
        let Some(gaps) = gaps.filter(|gaps| gaps.count_ones() <= MAX_GAPS) else {
            return Ok(());
        };
        let cells = |patch| ones(patch).map(|bit| node.board.grid.in_patch(origin, bit));
        let mines = cells(gaps | shape.layouts[0]).map(|cell| (cell, Content::Mine));
        let safe = cells(shape.layouts[1]).map(|cell| (cell, Content::Safe));
        let loss = lookahead.chance_of(node, mines.chain(safe), meter)?;
        for cell in cells(gaps | shape.cells()) {
            *self.losses.entry(cell).or_default() += loss;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Pos;
    use crate::solver::board::Seen;
    use crate::solver::logic::Next;
    use crate::solver::{Budget, Position};

    /// The unavoidable guess of a position, and the loss that opening `pos` would head off.
    fn examine(text: &str, pos: Pos) -> (Option<Pos>, f64) {
        let position: Position = text.parse().unwrap();
        let meter = &mut Meter::new(Budget::DEFAULT, StopFlag::never());
        let mut logic = Logic::default();
        let seen = Seen::Position(&position);
        logic.board.load_seen(seen, meter.stop).unwrap();
        let Ok(Next::Guess(layouts)) = logic.advance(meter) else {
            panic!("no guess is needed");
        };
        let node = Node {
            board: &logic.board,
            chances: logic.chances(meter.stop).unwrap(),
            layouts,
            variance: 0.0,
        };
        let threats = Threats::find(&node, &mut Lookahead::default(), meter);
        let grid = logic.board.grid;
        let guess = unavoidable(&logic, meter.stop).map(|cell| grid.pos(cell));
        (guess, threats.losses[&grid.index(pos)])
    }

    #[test]
    fn a_walled_in_pair_loses_half_of_the_games() {
        let left = Pos::new(0, 1);
        assert_eq!(examine("2x2x1\n11\nHH", left), (Some(left), 0.5));
    }

    /// The left column is a walled-in pair, and one of the five layouts loses to it. The pairs in the
    /// bottom row have two gaps, which the only mine cannot fill.
    #[test]
    fn a_gap_that_no_mine_is_left_for_never_closes() {
        assert_eq!(
            examine("3x2x1\nH1H\nHHH", Pos::new(0, 1)),
            (Some(Pos::new(0, 0)), 0.2)
        );
    }
}
