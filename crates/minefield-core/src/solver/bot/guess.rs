//! Which cell to try when none is certain.

use alloc::vec::Vec;

use super::coin_flips::{self, Flips};
use super::endgame::Endgame;
use super::lookahead::{self, Lookahead};
use crate::solver::Budget;
use crate::solver::board::{Board, Kind};
use crate::solver::budget::Meter;
use crate::solver::count::Wide;
use crate::solver::grid::Index;
use crate::solver::logic::{Chances, Logic, Next};

/// Up to this many layouts, the rest of the game is searched exactly.
const ENDGAME_LAYOUTS: usize = 1000;

/// Cells are compared in full if they are at least this safe, as a share of the safest.
const NEAR_SAFEST: f64 = 0.88;

/// How many of the cells that touch no clue are compared.
const INTERIOR_CANDIDATES: usize = 8;

/// The work on one guess. Only a large board reaches it.
const THINKING: Budget = Budget::steps(1_000_000_000);

#[derive(Clone, Copy, Debug)]
struct Candidate {
    cell: Index,
    safety: f64,
    /// How much it is worth that opening it heads off a coin flip; 1 or more.
    relief: f64,
}

impl Candidate {
    fn promise(&self) -> f64 {
        self.safety * self.relief
    }
}

#[derive(Clone, Debug, Default)]
pub(in crate::solver) struct Guesser {
    endgame: Endgame,
    lookahead: Lookahead,
}

impl Guesser {
    /// The cell to open, where `logic` has led to `next`.
    pub fn choose(&mut self, logic: &Logic, next: Next, meter: &mut Meter) -> Option<Index> {
        match next {
            Next::Safe(cell) => Some(cell),
            Next::Guess(layouts) => {
                meter.within(THINKING, |meter| self.guess(logic, layouts, meter))
            }
            Next::OutOfSteps => rough_guess(&logic.board),
            Next::Done => None,
        }
    }

    fn guess(&mut self, logic: &Logic, layouts: Wide, meter: &mut Meter) -> Option<Index> {
        let (board, counter) = (&logic.board, &logic.counter);
        let few = counter
            .isolated_layouts(board, ENDGAME_LAYOUTS)
            .or_else(|| {
                // Listing holds some partial layouts that come to nothing.
                (layouts.to_f64() <= ENDGAME_LAYOUTS as f64)
                    .then(|| counter.layouts(board, 2 * ENDGAME_LAYOUTS))?
            });
        let chances = logic.chances();
        if let Some(cell) = coin_flips::unavoidable(board, &chances) {
            return Some(cell);
        }
        if let Some(cell) = few.and_then(|few| self.endgame.best(board, &few, meter)) {
            return Some(cell);
        }

        let flips = Flips::find(board, &chances, layouts, &mut self.lookahead, meter);
        let candidates = candidates(board, &chances, &flips);
        let mut best = (candidates.first()?.cell, 0.0);
        if candidates.len() == 1 {
            return Some(best.0);
        }
        for Candidate {
            cell,
            safety,
            relief,
        } in candidates
        {
            if safety * relief * lookahead::best_outcome() <= best.1 {
                break;
            }
            let to_beat = best.1 / relief;
            match self
                .lookahead
                .score(board, cell, safety, layouts, to_beat, meter)
            {
                Ok(score) if score > to_beat * (1.0 + 1e-9) => best = (cell, score * relief),
                Ok(_) => {}
                Err(_) => break,
            }
        }
        Some(best.0)
    }
}

/// The cells worth comparing, most promising first.
fn candidates(board: &Board, chances: &Chances, flips: &Flips) -> Vec<Candidate> {
    let candidate = |(cell, chance): (Index, f64)| Candidate {
        cell,
        safety: 1.0 - chance,
        relief: flips.relief(cell),
    };
    let mut cells: Vec<_> = chances.frontier.iter().copied().map(candidate).collect();
    let interior = promising_interior(board, chances, flips);
    cells.extend(
        interior
            .into_iter()
            .map(|cell| candidate((cell, chances.interior))),
    );

    // A dead cell can wait: opening it later is no riskier, and it tells nothing now.
    if cells.iter().any(|candidate| !board.is_dead(candidate.cell)) {
        cells.retain(|candidate| !board.is_dead(candidate.cell));
    }
    let most = cells.iter().map(Candidate::promise).fold(0.0, f64::max);
    cells.retain(|candidate| candidate.promise() >= most * NEAR_SAFEST);
    cells.sort_by(|a, b| b.promise().total_cmp(&a.promise()));
    cells
}

/// The cells off the frontier whose number is likeliest to settle something: those with the fewest
/// neighbours of which nothing is known.
fn promising_interior(board: &Board, chances: &Chances, flips: &Flips) -> Vec<Index> {
    let sheltered = board
        .cells(Kind::Unknown)
        .filter(|&cell| board.at(cell).unknown != u8::MAX);
    let beside_frontier = chances
        .frontier
        .iter()
        .flat_map(|&(cell, _)| board.unknown_neighbours(cell));
    let mut cells: Vec<_> = sheltered
        .chain(beside_frontier)
        .filter(|&cell| !board.touches_clue(cell))
        .collect();
    cells.sort_unstable();
    cells.dedup();
    let rank = |cell: Index| {
        let clear =
            board
                .unknown_neighbours(cell)
                .map(|neighbour| match chances.on_frontier(neighbour) {
                    Some(chance) => 1.0 - FRONTIER_DOUBT * chance,
                    None => 1.0 - INTERIOR_DOUBT,
                });
        (clear.product::<f64>() * flips.relief(cell), cell)
    };
    let mut ranked: Vec<_> = cells.into_iter().map(rank).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked
        .into_iter()
        .take(INTERIOR_CANDIDATES)
        .map(|(_, cell)| cell)
        .collect()
}
const FRONTIER_DOUBT: f64 = 0.2;
const INTERIOR_DOUBT: f64 = 0.2;

/// With no chances to go by: the cell whose most demanding clue asks least of it.
fn rough_guess(board: &Board) -> Option<Index> {
    let density = board.mines_left() as f64 / f64::from(board.unknown_count());
    let risk = |cell: Index| {
        let clues = board
            .grid
            .neighbours(cell)
            .map(|neighbour| board.at(neighbour))
            .into_iter();
        let shares = clues
            .filter(|clue| clue.kind == Kind::Clue)
            .map(|clue| f64::from(clue.need) / f64::from(clue.unknown_count()));
        (shares.reduce(f64::max).unwrap_or(density), cell)
    };
    board
        .cells(Kind::Unknown)
        .map(risk)
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, cell)| cell)
}
