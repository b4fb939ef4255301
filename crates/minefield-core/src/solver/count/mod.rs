//! Exact model counting: counts the layouts that fit a board, and from that each cell's chance of a
//! mine. The method is dynamic programming over a decision diagram.
//!
//! [`board`](super::board) defines clues, needs and unknown cells. In addition:
//!
//! - A *group* is a set of unknown cells that touch exactly the same clues. Only the number of
//!   mines in a group matters to the clues.
//! - A *component* is a set of groups that are linked by shared clues. Components affect each other
//!   only through the mine total.
//! - The *interior* is the unknown cells that touch no clue.
//!
//! | module | step |
//! | --- | --- |
//! | [`frontier`] | finds the groups and the components |
//! | [`order`] | orders each component's groups, to keep its diagram narrow |
//! | [`graph`] | compiles each component to a diagram whose paths are its solutions |
//! | [`forward_backward`] | counts the paths that meet the total, and each group's share of mines |
//! | [`tilt`] | rescales the counts on a large board, where they would overflow |
//! | [`layouts`] | lists the layouts one by one, for the bot's endgame |

mod forward_backward;
mod frontier;
mod graph;
mod layouts;
mod order;
mod tilt;
mod wide;

use alloc::vec::Vec;

use self::forward_backward::{ForwardBackward, Marginal};
use self::frontier::{Frontier, Group};
use self::graph::{Edge, Graph};
pub(super) use self::layouts::Layouts;
use self::order::VariableOrder;
use self::tilt::Tilt;
pub(super) use self::wide::Wide;
use super::Impossible;
use super::board::{Board, Content};
use super::budget::Meter;
use super::error::SolveError;
use super::grid::Index;

/// With up to this many unknown cells, every count is a whole number of at most 2^1000, which is
/// within the range of an `f64`. With more, the counts are tilted.
const MAX_UNTILTED_CELLS: u32 = 1000;

/// Tilting gives each possible number of mines a probability. If that of the true total is below
/// this, the terms that were dropped as negligible could affect the answer. The count then fails as
/// if the budget had run out.
const MIN_TOTAL_CHANCE: f64 = 1e-30;

/// The chance of a mine, from its weight as a mine and as safe. Rounding never makes it 0 or 1: it
/// has those values only if `possible` rules the other case out.
fn chance(marginal: Marginal<f64>, possible: Marginal<bool>) -> f64 {
    match (possible.mine, possible.safe) {
        (false, _) => 0.0,
        (_, false) => 1.0,
        _ => (marginal.mine / (marginal.mine + marginal.safe))
            .clamp(f64::MIN_POSITIVE, 1.0_f64.next_down()),
    }
}

/// What a cell holds, if its chance from a [`Counter`] is 0 or 1.
pub(super) fn content(chance: f64) -> Option<Content> {
    if chance == 0.0 {
        Some(Content::Safe)
    } else {
        (chance == 1.0).then_some(Content::Mine)
    }
}

fn nonzero(marginal: Marginal<f64>) -> Marginal<bool> {
    Marginal {
        mine: marginal.mine > 0.0,
        safe: marginal.safe > 0.0,
    }
}

/// Counts layouts in three stages, each of which needs the one before: [`compile`](Self::compile),
/// [`count`](Self::count) and [`find_chances`](Self::find_chances). A caller may stop after any of
/// them. Its buffers are reused from board to board.
#[derive(Clone, Debug, Default)]
pub(super) struct Counter {
    frontier: Frontier,
    order: VariableOrder,
    graph: Graph,
    counts: ForwardBackward<f64>,
    tilt: Tilt,
    existence: ForwardBackward<bool>,
    /// The number of interior cells.
    interior: u32,
    /// The number of mines in all the unknown cells.
    total: u32,
    /// For each layer of the diagram, the chance of a mine in each cell of its group.
    chances: Vec<f64>,
    interior_chance: f64,
}

impl Counter {
    /// Builds the diagram of all the ways to satisfy `clues`, ignoring the mine total. Each clue
    /// must have an unknown neighbour.
    pub fn compile(
        &mut self,
        board: &Board,
        clues: &[Index],
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        self.forget();
        self.frontier.load(board, clues, meter)?;
        self.graph
            .build(&board.grid, &self.frontier, &mut self.order, meter)
    }

    /// Discards the diagram.
    pub fn forget(&mut self) {
        self.graph.components.clear();
        self.graph.layers.clear();
    }

    /// The groups that the clues prove to be all safe or all mines, without using the total. It
    /// covers the components that were compiled within the budget.
    pub fn proven(&self) -> impl Iterator<Item = (&Group, Content)> {
        self.groups()
            .zip(&self.graph.layers)
            .filter_map(|(group, layer)| Some((group, layer.content?)))
    }

    /// The forward pass. Returns the number of layouts that fit the clues and the total. Only the
    /// compiled clues count: an unknown cell that touches none of them is treated as interior.
    pub fn count(&mut self, board: &Board, meter: &mut Meter) -> Result<Wide, SolveError> {
        let graph = &self.graph;
        let interior = board.unknown_count() - self.frontier.cell_count();
        let ends = graph
            .components
            .iter()
            .map(|component| graph.end(component));
        let (fewest, most) = ends.fold((0, interior), |sum, end| {
            (sum.0 + end.fewest, sum.1 + end.most)
        });
        let total = u32::try_from(board.mines_left())
            .ok()
            .filter(|total| (fewest..=most).contains(total));
        let total = total.ok_or(Impossible::Total)?;
        (self.interior, self.total) = (interior, total);

        if !self.is_tilted() {
            self.counts
                .forward(graph, |_, edge| edge.ways.into(), meter)?;
            let ways = binomials(interior, self.counts.interior_mines(interior, total).start);
            let layouts = self.counts.join(interior, total, ways, meter.stop)?;
            return if layouts > 0.0 {
                Ok(Wide::new(layouts))
            } else {
                Err(Impossible::Total.into())
            };
        }
        let density = f64::from(total) / f64::from(board.unknown_count());
        self.tilt.fit(graph, interior, total, density, meter)?;
        self.counts
            .forward(graph, |place, _| self.tilt.edges[place], meter)?;
        let chances = self
            .tilt
            .interior(interior, self.counts.interior_mines(interior, total));
        let chance = self.counts.join(interior, total, chances, meter.stop)?;
        if chance < MIN_TOTAL_CHANCE {
            self.find_what_exists(meter)?;
            return Err(SolveError::GaveUp);
        }
        Ok(self.tilt.layouts(graph, interior, total, chance))
    }

    /// The backward pass, which computes the chances.
    pub fn find_chances(&mut self, meter: &mut Meter) -> Result<(), SolveError> {
        if self.is_tilted() {
            self.counts
                .backward(&self.graph, |place, _| self.tilt.edges[place], meter.stop)?;
        } else {
            self.counts
                .backward(&self.graph, |_, edge| edge.ways.into(), meter.stop)?;
        }
        self.chances.clear();
        if self.is_tilted() && self.has_unexplained_zero() {
            self.find_what_exists(meter)?;
            let layers = self.counts.layers.iter().zip(&self.existence.layers);
            self.chances
                .extend(layers.map(|(&marginal, &possible)| chance(marginal, possible)));
            self.interior_chance = chance(self.counts.interior, self.existence.interior);
        } else {
            self.chances.extend(
                self.counts
                    .layers
                    .iter()
                    .map(|&marginal| chance(marginal, nonzero(marginal))),
            );
            self.interior_chance = chance(self.counts.interior, nonzero(self.counts.interior));
        }
        Ok(())
    }

    /// Each group of the frontier, with the chance of a mine in each of its cells.
    pub fn chances(&self) -> impl Iterator<Item = (&Group, f64)> {
        self.groups().zip(self.chances.iter().copied())
    }

    /// The groups in which the clues allow no more than one mine.
    pub fn groups_of_one_mine_at_most(&self) -> impl Iterator<Item = &Group> {
        self.groups()
            .zip(&self.graph.layers)
            .filter_map(|(group, layer)| (layer.counts < 1 << 2).then_some(group))
    }

    /// The chance of a mine in a cell that touches no clue, if there is such a cell.
    pub fn interior_chance(&self) -> Option<f64> {
        (self.interior > 0).then_some(self.interior_chance)
    }

    fn groups(&self) -> impl Iterator<Item = &Group> {
        self.graph
            .layers
            .iter()
            .map(|layer| &self.frontier.groups[layer.group as usize])
    }

    fn is_tilted(&self) -> bool {
        self.interior + self.frontier.cell_count() > MAX_UNTILTED_CELLS
    }

    /// Whether some weight is 0 although the clues alone do not prove that. Either the mine total
    /// proves it or the weight underflowed, and only [`find_what_exists`](Self::find_what_exists)
    /// can tell which.
    fn has_unexplained_zero(&self) -> bool {
        let has_zero = |marginal: &Marginal<f64>| marginal.mine == 0.0 || marginal.safe == 0.0;
        let mut layers = self.graph.layers.iter().zip(&self.counts.layers);
        layers.any(|(layer, marginal)| layer.content.is_none() && has_zero(marginal))
            || (self.interior > 0 && has_zero(&self.counts.interior))
    }

    /// Repeats both passes with Booleans in place of numbers, which cannot underflow. Fails if no
    /// layout has the right total.
    fn find_what_exists(&mut self, meter: &mut Meter) -> Result<(), SolveError> {
        let exists = |_, _: Edge| true;
        self.existence.forward(&self.graph, exists, meter)?;
        if !self.existence.join(
            self.interior,
            self.total,
            core::iter::repeat(true),
            meter.stop,
        )? {
            return Err(Impossible::Total.into());
        }
        self.existence.backward(&self.graph, exists, meter.stop)?;
        Ok(())
    }
}

/// The binomial coefficients `C(cells, first)`, `C(cells, first + 1)`, and so on.
fn binomials(cells: u32, first: u32) -> impl Iterator<Item = f64> {
    let rise = move |chosen: u32| f64::from(cells.saturating_sub(chosen)) / f64::from(chosen + 1);
    let start: f64 = (0..first.min(cells.saturating_sub(first)))
        .map(rise)
        .product();
    (first..).scan(start, move |ways, chosen| {
        Some(core::mem::replace(ways, *ways * rise(chosen)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::Budget;
    use crate::solver::logic::Logic;
    use crate::solver::stop::StopFlag;
    use crate::{Config, Pos};

    fn count(board: &Board) -> Wide {
        let (mut logic, meter) = (
            Logic::default(),
            &mut Meter::new(Budget::DEFAULT, StopFlag::never()),
        );
        logic.board.copy_from(board, meter.stop).unwrap();
        logic.compile(meter).unwrap();
        logic.counter.count(&logic.board, meter).unwrap()
    }

    /// The bot compares counts of layouts, but no public call returns one, so they are tested here.
    /// At a width of 335, settling one cell takes the board from tilted counts to untilted ones.
    #[test]
    fn a_cell_splits_the_layouts_in_two() {
        for (width, mines) in [(10, 8), (335, 200), (3000, 2000)] {
            let mut board = Board::default();
            let config = Config::new(width, 3, mines).unwrap();
            board.load_hidden(&config, StopFlag::never()).unwrap();
            for x in [0, 2, 4, 6] {
                board.open(board.grid.index(Pos::new(x, 1)), 2);
            }
            let halves = [Content::Safe, Content::Mine].map(|content| {
                let mut half = board.clone();
                half.settle(board.grid.index(Pos::new(1, 0)), content);
                count(&half)
            });
            let share = ((halves[0] + halves[1]) / count(&board)).to_f64();
            assert!((share - 1.0).abs() < 1e-9, "{share} at a width of {width}");
        }
    }
}
