//! An expectimax search, which scores a guess by the positions that its numbers would lead to.
//!
//! ```text
//! score(cell) = Σₙ P(cell is safe and shows n) · value(the position after it shows n)
//! ```
//!
//! The probabilities are exact: each is a ratio of two counts of layouts. A value is the
//! [heuristic](super::heuristic), blended with the best score among the
//! [replies](super::candidates::replies) where the search goes deeper.

use super::candidates;
use super::heuristic::{MAX_VALUE, Node, variance};
use crate::solver::board::{Board, Content};
use crate::solver::budget::Meter;
use crate::solver::count::Wide;
use crate::solver::error::{GaveUp, SolveError};
use crate::solver::grid::Index;
use crate::solver::logic::Logic;

/// How many moves ahead the bot looks.
pub const MAX_DEPTH: usize = 3;

/// A searched position is worth (1 − this) × its heuristic + this × its best reply's score.
const SEARCH_WEIGHT: f64 = 0.75;

/// Numbers less likely than this are not searched deeper.
const UNLIKELY: f64 = 0.004;

/// Once the numbers not yet tried are this unlikely, they are left out.
const NEGLIGIBLE: f64 = 1e-4;

#[derive(Clone, Debug, Default)]
pub struct Lookahead {
    /// A copy of the board for each move that is looked ahead.
    copies: [Logic; MAX_DEPTH],
}

impl Lookahead {
    /// The chance that each of `cells` holds what is given for it.
    pub fn chance_of(
        &mut self,
        node: &Node,
        cells: impl Iterator<Item = (Index, Content)>,
        meter: &mut Meter,
    ) -> Result<f64, GaveUp> {
        let suppose =
            |board: &mut Board| cells.for_each(|(cell, content)| board.settle(cell, content));
        Ok((count(&mut self.copies[0], node, suppose, meter)? / node.layouts).to_f64())
    }

    /// The score of opening `cell`, looking `depth` moves ahead. Once it cannot pass `alpha`, the
    /// search ends with a lower score.
    pub fn score(
        &mut self,
        node: &Node,
        cell: Index,
        depth: usize,
        alpha: f64,
        meter: &mut Meter,
    ) -> Result<f64, GaveUp> {
        score(&mut self.copies[..depth], node, cell, alpha, meter)
    }
}

/// The layouts that are left after `suppose` has changed a copy of the board.
fn count(
    copy: &mut Logic,
    node: &Node,
    suppose: impl FnOnce(&mut Board),
    meter: &mut Meter,
) -> Result<Wide, GaveUp> {
    meter.spend(4 * node.board.grid.len() as u64)?;
    copy.board.copy_from(node.board, meter.stop)?;
    suppose(&mut copy.board);
    let compiled = copy.compile(meter);
    match compiled.and_then(|()| copy.counter.count(&copy.board, meter)) {
        Ok(layouts) => Ok(layouts),
        Err(SolveError::Impossible(_)) => Ok(Wide::default()),
        Err(SolveError::GaveUp) => Err(GaveUp),
    }
}

fn score(
    copies: &mut [Logic],
    node: &Node,
    cell: Index,
    alpha: f64,
    meter: &mut Meter,
) -> Result<f64, GaveUp> {
    let (copy, deeper) = copies.split_first_mut().expect("the depth is at least 1");
    let info = node.board.at(cell);
    let (mut score, mut untried) = (0.0, node.safety(cell));
    for mines in 0..=info.unknown_count() {
        let number = (info.known_mines_around() + mines) as u8;
        let layouts = count(copy, node, |board| board.open(cell, number), meter)?;
        let chance = (layouts / node.layouts).to_f64();
        if chance == 0.0 {
            continue;
        }
        copy.counter.find_chances(meter).map_err(|_| GaveUp)?;
        let chances = copy.chances(meter.stop)?;
        let variance = variance(&copy.board, &chances);
        copy.settle_by_chances(meter.stop)?;
        let next = Node {
            board: &copy.board,
            chances,
            layouts,
            variance,
        };
        let mut value = next.value();
        if !deeper.is_empty()
            && chance > UNLIKELY
            && let Some(searched) = best_reply(deeper, &next, meter)?
        {
            value += SEARCH_WEIGHT * (searched - value);
        }
        score += chance * (value + node.gain(cell, &next)).min(MAX_VALUE);
        untried -= chance;
        if untried < NEGLIGIBLE || score + untried * MAX_VALUE < alpha {
            break;
        }
    }
    Ok(score)
}

/// The best score among the replies, if any is worth searching.
fn best_reply(copies: &mut [Logic], node: &Node, meter: &mut Meter) -> Result<Option<f64>, GaveUp> {
    let mut best = None;
    for cell in candidates::replies(node, meter.stop)? {
        let alpha = best.unwrap_or(0.0);
        if node.safety(cell) * MAX_VALUE > alpha {
            best = Some(score(copies, node, cell, alpha, meter)?.max(alpha));
        }
    }
    Ok(best)
}
