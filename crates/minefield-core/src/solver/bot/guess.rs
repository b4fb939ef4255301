//! Chooses the cell to open when none is certain.
//!
//! The first of these that applies decides: an unavoidable [50/50](super::fifty_fifty), the exact
//! [endgame](super::endgame) search, or the [look-ahead](super::lookahead). The look-ahead uses
//! iterative deepening: it scores every candidate one move deep, and the best few again at each
//! greater depth.

use alloc::vec::Vec;

use super::candidates::{self, Candidate};
use super::endgame::Endgame;
use super::fifty_fifty::{self, Threats};
use super::heuristic::{MAX_VALUE, Node, variance};
use super::lookahead::{Lookahead, MAX_DEPTH};
use crate::solver::board::{Board, Kind};
use crate::solver::budget::{Budget, Meter};
use crate::solver::count::Wide;
use crate::solver::grid::Index;
use crate::solver::logic::{Logic, Next};
use crate::solver::stop::StopFlag;

/// The most work that goes into one guess.
const GUESS_BUDGET: Budget = Budget::new(1_000_000_000);

/// On a larger board the budget would not stretch to comparing two guesses, and the buffers for doing
/// so would take gigabytes.
const MOST_CELLS_SEARCHED: usize = 1 << 25;

/// With up to this many layouts, the rest of the game is searched exactly.
pub const ENDGAME_LAYOUTS: usize = 4000;

/// A candidate is searched deeper if it scores this share of the best, and is among this many.
const CLOSE_SCORE: f64 = 0.98;
const FINALISTS: usize = 4;

/// Scores that differ by less than this are the same but for rounding.
const TIE: f64 = 1e-9;

#[derive(Clone, Debug, Default)]
pub(in crate::solver) struct Guesser {
    endgame: Endgame,
    lookahead: Lookahead,
}

impl Guesser {
    /// The cell to open, where `logic` has led to `next`. `None` if none is left, or the work is
    /// stopped: a guess that was cut short is not the bot's best, and must not be played.
    pub fn choose(&mut self, logic: &Logic, next: Next, meter: &mut Meter) -> Option<Index> {
        let cell = match next {
            Next::Safe(cell) => Some(cell),
            Next::Guess(_) if logic.board.grid.len() > MOST_CELLS_SEARCHED => {
                safest_guess(logic, meter.stop)
            }
            Next::Guess(layouts) => meter.within(GUESS_BUDGET, |meter| {
                fifty_fifty::unavoidable(logic, meter.stop)
                    .or_else(|| self.solve(logic, layouts, meter))
                    .or_else(|| self.search(logic, layouts, meter))
            }),
            Next::GaveUp => rough_guess(&logic.board, meter.stop),
            Next::Done => None,
        };
        cell.filter(|_| !meter.stop.is_set())
    }

    /// The perfect move, if an isolated component or the whole board has few enough layouts.
    fn solve(&mut self, logic: &Logic, layouts: Wide, meter: &mut Meter) -> Option<Index> {
        let (board, counter) = (&logic.board, &logic.counter);
        let list = counter
            .isolated_layouts(board, ENDGAME_LAYOUTS, meter.stop)
            .or_else(|| {
                // Allow twice the limit, because the list also holds partial layouts that are dropped
                // later.
                (layouts.to_f64() <= ENDGAME_LAYOUTS as f64)
                    .then(|| counter.layouts(board, 2 * ENDGAME_LAYOUTS, meter.stop))?
            })?;
        self.endgame.best(board, &list, meter)
    }

    /// The candidate with the best score.
    fn search(&mut self, logic: &Logic, layouts: Wide, meter: &mut Meter) -> Option<Index> {
        let chances = logic.chances(meter.stop).ok()?;
        let node = Node {
            board: &logic.board,
            variance: variance(&logic.board, &chances),
            chances,
            layouts,
        };
        let threats = Threats::find(&node, &mut self.lookahead, meter);
        let mut guesses =
            candidates::guesses(&node, |cell| threats.bonus(cell), meter.stop).ok()?;
        for depth in 1..=MAX_DEPTH {
            if guesses.len() > 1 {
                self.keep_best(&node, &mut guesses, depth, meter);
            }
        }
        Some(guesses.first()?.cell)
    }

    /// Scores the guesses by looking `depth` moves ahead, and keeps the best few, best first. If the
    /// budget runs out, those that it did not reach are dropped.
    fn keep_best(
        &mut self,
        node: &Node,
        guesses: &mut Vec<Candidate>,
        depth: usize,
        meter: &mut Meter,
    ) {
        let margin = if depth < MAX_DEPTH { CLOSE_SCORE } else { 1.0 };
        let (mut best, mut scored) = (0.0, Vec::new());
        for &guess in guesses.iter() {
            let alpha = best * margin / guess.bonus;
            if guess.safety * MAX_VALUE > alpha {
                let Ok(score) = self.lookahead.score(node, guess.cell, depth, alpha, meter) else {
                    break;
                };
                best = f64::max(best, score * guess.bonus);
                scored.push((score * guess.bonus, guess));
            }
        }
        if scored.is_empty() {
            return;
        }
        scored.retain(|&(score, _)| score >= best * margin);
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        // Cells that score the same are usually symmetric, so no search would separate them.
        scored.dedup_by(|a, b| b.0 - a.0 < TIE);
        guesses.clear();
        guesses.extend(scored.iter().take(FINALISTS).map(|&(_, guess)| guess));
    }
}

/// The first cell with the lowest exact risk.
pub(super) fn safest_guess(logic: &Logic, stop: StopFlag) -> Option<Index> {
    let chances = logic.chances(stop).ok()?;
    lowest_risk(&logic.board, stop, |cell| chances.of(cell))
}

/// A guess for when the layouts cannot be counted. A cell's risk is taken to be the highest share
/// of mines that any of its clues needs, or the density of the remaining mines if it touches no
/// clue. The cell with the lowest risk is chosen.
fn rough_guess(board: &Board, stop: StopFlag) -> Option<Index> {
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
        shares.reduce(f64::max).unwrap_or(density)
    };
    lowest_risk(board, stop, risk)
}

fn lowest_risk(board: &Board, stop: StopFlag, risk: impl Fn(Index) -> f64) -> Option<Index> {
    let mut best: Option<(f64, Index)> = None;
    let keep_lowest = |cell| {
        let risk = risk(cell);
        if best.is_none_or(|(lowest, _)| risk.total_cmp(&lowest).is_lt()) {
            best = Some((risk, cell));
        }
    };
    board.scan(Kind::Unknown, stop, keep_lowest).ok()?;
    best.map(|(_, cell)| cell)
}
