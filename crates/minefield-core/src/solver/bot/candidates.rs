//! Move generation: the few cells that are worth searching in a position.

use alloc::vec::Vec;

use super::heuristic::Node;
use crate::solver::board::Kind;
use crate::solver::error::GaveUp;
use crate::solver::grid::Index;
use crate::solver::stop::StopFlag;

/// A guess is searched if its promise is at least this share of the highest.
const NEAR_BEST: f64 = 0.88;

/// How many cells of the interior are searched.
const INTERIOR_GUESSES: usize = 8;

/// What an interior cell's rank loses for each neighbour that is in the interior too.
const NEIGHBOUR_COST: f64 = 0.2;

/// With more safe cells than this, play is sure to go on, and a deeper search tells little.
const FEW_SAFE_CELLS: usize = 2;

/// How many frontier cells are tried as a reply.
const FRONTIER_REPLIES: usize = 3;

/// A frontier cell is tried as a reply if its risk is under this many times the interior's.
const NEAR_INTERIOR: f64 = 1.1;

/// The interior is tried as a reply if its risk is within this of the lowest.
const NEAR_FRONTIER: f64 = 0.06;

/// A guess in the position on the board.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub cell: Index,
    pub safety: f64,
    /// The factor, 1 or more, by which its score rises because it would head off a 50/50.
    pub bonus: f64,
}

impl Candidate {
    /// A first estimate of its score.
    fn promise(&self) -> f64 {
        self.safety * self.bonus
    }
}

/// The guesses to compare in the position on the board, most promising first.
pub fn guesses(
    node: &Node,
    bonus: impl Fn(Index) -> f64,
    stop: StopFlag,
) -> Result<Vec<Candidate>, GaveUp> {
    let interior = promising_interior(node, &bonus, stop)?;
    let interior = interior.iter().map(|&cell| (cell, node.chances.interior));
    let (mut live, mut dead) = (Vec::new(), Vec::new());
    for (cell, risk) in node.chances.frontier.iter().copied().chain(interior) {
        stop.check()?;
        let is_dead = node.board.is_dead(cell);
        if is_dead { &mut dead } else { &mut live }.push(Candidate {
            cell,
            safety: 1.0 - risk,
            bonus: bonus(cell),
        });
    }
    // A dead cell can wait: it tells nothing now, and is no riskier later.
    let mut guesses = if live.is_empty() { dead } else { live };
    let highest = guesses.iter().map(Candidate::promise).fold(0.0, f64::max);
    guesses.retain(|guess| guess.promise() >= highest * NEAR_BEST);
    guesses.sort_by(|a, b| b.promise().total_cmp(&a.promise()));
    Ok(guesses)
}

/// The interior cells whose number is likeliest to settle something: those with the fewest
/// neighbours of which nothing is known.
fn promising_interior(
    node: &Node,
    bonus: impl Fn(Index) -> f64,
    stop: StopFlag,
) -> Result<Vec<Index>, GaveUp> {
    let (board, chances) = (node.board, &node.chances);
    let mut cells = sheltered(node, stop)?;
    for &(cell, _) in &chances.frontier {
        stop.check()?;
        let neighbours = board.unknown_neighbours(cell);
        cells.extend(neighbours.filter(|&cell| !board.touches_clue(cell)));
    }
    cells.sort_unstable();
    cells.dedup();
    let mut best: Vec<(f64, Index)> = Vec::new();
    for cell in cells {
        stop.check()?;
        let factor =
            |neighbour| 1.0 - NEIGHBOUR_COST * chances.on_frontier(neighbour).unwrap_or(1.0);
        let rank = board.unknown_neighbours(cell).map(factor).product::<f64>() * bonus(cell);
        best.insert(
            best.partition_point(|&(other, _)| other >= rank),
            (rank, cell),
        );
        best.truncate(INTERIOR_GUESSES);
    }
    Ok(best.into_iter().map(|(_, cell)| cell).collect())
}

/// The moves to search in a position further down: the safe cell that is likeliest to prove another
/// safe, or else a few of the safest guesses.
pub fn replies(node: &Node, stop: StopFlag) -> Result<Vec<Index>, GaveUp> {
    let (board, chances) = (node.board, &node.chances);
    let safe: Vec<_> = node.live_safe_cells().take(FEW_SAFE_CELLS + 1).collect();
    if safe.len() > FEW_SAFE_CELLS {
        return Ok(Vec::new());
    }
    if let Some(cell) = safe.into_iter().min_by_key(|&cell| node.exposure(cell)) {
        return Ok([cell].into());
    }

    let mut frontier = Vec::new();
    for &(cell, risk) in &chances.frontier {
        stop.check()?;
        if risk < NEAR_INTERIOR * chances.interior
            && board.kind(cell) == Kind::Unknown
            && !board.is_dead(cell)
        {
            frontier.push((risk, node.exposure(cell), cell));
        }
    }
    frontier.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    frontier.truncate(FRONTIER_REPLIES);
    let mut cells: Vec<_> = frontier.iter().map(|&(_, _, cell)| cell).collect();
    let is_near = |&(lowest, _, _): &_| chances.interior < lowest + NEAR_FRONTIER;
    if frontier.first().is_none_or(is_near) {
        let interior = sheltered(node, stop)?.into_iter();
        cells.extend(interior.min_by_key(|&cell| board.at(cell).unknown_count()));
    }
    Ok(cells)
}

/// The interior cells with fewer than eight unknown neighbours, such as a corner, in reading order.
fn sheltered(node: &Node, stop: StopFlag) -> Result<Vec<Index>, GaveUp> {
    let (board, mut cells) = (node.board, Vec::new());
    board.scan(Kind::Unknown, stop, |cell| {
        if board.at(cell).unknown != u8::MAX && !board.touches_clue(cell) {
            cells.push(cell);
        }
    })?;
    Ok(cells)
}
