//! Finds a short *proof* of a move: a set of clues from which the content of one cell follows.
//!
//! The prover tries the one-clue rule, then the two-clue rule. If neither applies, it takes some
//! cells that are known to be certain (the *targets*) and finds a minimal proof of each, by the
//! deletion method for minimal unsatisfiable subsets:
//!
//! 1. Add clues in breadth-first order until they prove the target: first those that touch it, then
//!    those that share an unknown cell with them, and so on. A proof that needs the mine total
//!    starts from all the clues instead, unless the total is enough by itself.
//! 2. Try removing each clue in turn, and leave it out if the rest still prove the target.
//!
//! To test whether some clues prove a target, the prover compiles just those clues to a decision
//! diagram. It uses the mine total only if the clues alone prove no useful cell.
//!
//! The shortest of those proofs is the hint. Unless the budget ran out, none of its clues can be
//! left out, though a different and smaller set may exist.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::{Advice, Hint, Pattern, Reason};
use crate::plane::ones;
use crate::solver::board::{Board, Content, Kind, Seen};
use crate::solver::budget::Meter;
use crate::solver::count::{Counter, content};
use crate::solver::error::{GaveUp, SolveError};
use crate::solver::grid::{CENTRE, Index, patch};
use crate::solver::stop::StopFlag;
use crate::solver::{Budget, Technique};

/// The most targets whose proofs are compared.
const MAX_TARGETS: usize = 64;

/// The limit on the search for a short proof. A longer proof is still correct, and better than a
/// wait.
const MINIMISING: Budget = Budget::new(500_000_000);

struct Proof {
    cell: Index,
    content: Content,
    reason: Reason,
    clues: Vec<Index>,
}

pub struct Prover<'a> {
    seen: Seen<'a>,
    stop: StopFlag<'a>,
    /// The board with every certain cell settled.
    solved: &'a Board,
    /// The board as the player knows it: the clues, and the flags that are on certain mines.
    board: Board,
    clues: Vec<Index>,
    counter: Counter,
    /// Which conclusions are of use: safe cells and mines, or safe cells only.
    wanted: &'static [Content],
    /// The one cell to prove, if no other is of use.
    target: Option<Index>,
}

impl<'a> Prover<'a> {
    pub fn new(seen: Seen<'a>, solved: &'a Board, stop: StopFlag<'a>) -> Result<Self, GaveUp> {
        let mut board = Board::default();
        board.load_unsolved(seen, stop)?;
        solved.scan(Kind::Mine, stop, |cell| {
            if seen.is_flagged(solved.grid.pos(cell)) {
                board.settle(cell, Content::Mine);
            }
        })?;
        let mut clues = Vec::new();
        board.scan(Kind::Clue, stop, |clue| {
            if board.at(clue).unknown != 0 {
                clues.push(clue);
            }
        })?;
        Ok(Self {
            seen,
            stop,
            solved,
            board,
            clues,
            counter: Counter::default(),
            wanted: &[Content::Safe, Content::Mine],
            target: None,
        })
    }

    /// The hint with the simplest proof, or `None` if no cell is certain. `deepest` is the reason
    /// to give if the clues alone prove nothing here: `MineCount` if the analysis got as far as
    /// using the total, and `Group` if it did not.
    pub fn simplest(&mut self, deepest: Reason, meter: &mut Meter) -> Result<Option<Hint>, GaveUp> {
        let mut proof = self.one_clue()?;
        if proof.is_none() {
            proof = self.two_clues()?;
        }
        if proof.is_none() {
            proof = self.many_clues(deepest, meter)?;
        }
        proof.map(|proof| self.explain(proof)).transpose()
    }

    /// Like [`simplest`](Self::simplest), but proves only safe cells, and takes as known every mine
    /// that the one-clue rule finds.
    pub fn simplest_safe(
        &mut self,
        deepest: Reason,
        meter: &mut Meter,
    ) -> Result<Option<Hint>, GaveUp> {
        self.settle_obvious_mines()?;
        self.wanted = &[Content::Safe];
        self.simplest(deepest, meter)
    }

    /// Like [`simplest_safe`](Self::simplest_safe), but proves what `cell` holds.
    pub fn prove(
        &mut self,
        cell: Index,
        deepest: Reason,
        meter: &mut Meter,
    ) -> Result<Option<Hint>, GaveUp> {
        self.wanted = match (self.board.kind(cell), self.solved.kind(cell)) {
            (Kind::Unknown, Kind::Safe) => &[Content::Safe],
            (Kind::Unknown, Kind::Mine) => &[Content::Mine],
            _ => return Ok(None),
        };
        self.target = Some(cell);
        if self.wanted == [Content::Safe] || self.one_clue()?.is_none() {
            self.settle_obvious_mines()?;
        }
        self.simplest(deepest, meter)
    }

    fn is_wanted(&self, content: Content, cell: Index) -> bool {
        self.wanted.contains(&content) && self.target.is_none_or(|target| target == cell)
    }

    /// Settles every mine that the one-clue rule finds.
    fn settle_obvious_mines(&mut self) -> Result<(), GaveUp> {
        // One pass finds them all. The rule finds mines when a clue's need equals its count of
        // unknown cells. Settling a mine lowers both by one, so it never makes the rule apply to a
        // new clue.
        for &clue in &self.clues {
            self.stop.check()?;
            if self.board.one_clue_proof(clue) == Some(Content::Mine) {
                let cells = self.board.unknown_neighbours(clue);
                cells.for_each(|cell| self.board.settle(cell, Content::Mine));
            }
        }
        self.clues.retain(|&clue| self.board.at(clue).unknown != 0);
        Ok(())
    }

    fn explain(&self, mut proof: Proof) -> Result<Hint, GaveUp> {
        let grid = self.board.grid;
        let mut mines = Vec::new();
        if proof.reason == Reason::MineCount {
            // The count of mines left depends on every known mine, so list them all.
            self.board.scan(Kind::Mine, self.stop, |cell| {
                mines.extend(self.is_unflagged_mine(cell).then_some(cell));
            })?;
        } else {
            for &clue in &proof.clues {
                self.stop.check()?;
                mines.extend(self.unflagged_mines(clue));
            }
            mines.sort_unstable();
            mines.dedup();
        }
        proof.clues.sort_unstable();
        let deep = match proof.reason {
            Reason::MineCount => Technique::MineCount,
            _ => Technique::Group,
        };
        Ok(Hint {
            pos: grid.pos(proof.cell),
            advice: match proof.content {
                Content::Safe => Advice::Safe,
                Content::Mine => Advice::Mine,
            },
            reason: Some(proof.reason),
            technique: Technique::near(&self.board, proof.cell, proof.content).or(Some(deep)),
            pattern: (proof.reason == Reason::TwoClues)
                .then(|| Pattern::of(&self.board, [proof.clues[0], proof.clues[1]])),
            clues: proof.clues.into_iter().map(|clue| grid.pos(clue)).collect(),
            mines: mines.into_iter().map(|mine| grid.pos(mine)).collect(),
        })
    }

    fn is_unflagged_mine(&self, cell: Index) -> bool {
        self.board.kind(cell) == Kind::Mine && !self.seen.is_flagged(self.board.grid.pos(cell))
    }

    fn unflagged_mines(&self, clue: Index) -> impl Iterator<Item = Index> {
        let neighbours = self.board.grid.neighbours(clue).into_iter();
        neighbours.filter(|&cell| self.is_unflagged_mine(cell))
    }

    /// The best proof by one clue. It prefers a safe cell to a mine, and then the proof that relies
    /// on the fewest unflagged mines.
    fn one_clue(&self) -> Result<Option<Proof>, GaveUp> {
        let mut best = None;
        for &clue in &self.clues {
            self.stop.check()?;
            if let Some(content) = self.board.one_clue_proof(clue)
                && let mut cells = self.board.unknown_neighbours(clue)
                && let Some(cell) = cells.find(|&cell| self.is_wanted(content, cell))
            {
                let rank = (content, self.unflagged_mines(clue).count(), clue, cell);
                best = Some(best.map_or(rank, |best| rank.min(best)));
            }
        }
        Ok(best.map(|(content, _, clue, cell)| Proof {
            cell,
            content,
            reason: Reason::OneClue,
            clues: [clue].into(),
        }))
    }

    /// The best proof by two clues, with the same preferences as [`one_clue`](Self::one_clue).
    fn two_clues(&self) -> Result<Option<Proof>, GaveUp> {
        let mut best = None;
        for &clue in &self.clues {
            self.stop.check()?;
            for pair in self.board.two_clue_proofs(clue) {
                let cells = |content, patch| {
                    ones(patch).map(move |bit| (content, self.board.grid.in_patch(clue, bit)))
                };
                let Some((content, cell)) = cells(Content::Safe, pair.safe)
                    .chain(cells(Content::Mine, pair.mines))
                    .find(|&(content, cell)| self.is_wanted(content, cell))
                else {
                    continue;
                };
                let clues = [clue, pair.other];
                let known = clues.iter().flat_map(|&clue| self.unflagged_mines(clue));
                let rank = (content, known.count());
                if best.is_none_or(|(best, _, _)| rank < best) {
                    best = Some((rank, clues, cell));
                }
            }
        }
        Ok(best.map(|((content, _), clues, cell)| Proof {
            cell,
            content,
            reason: Reason::TwoClues,
            clues: clues.into(),
        }))
    }

    /// The shortest proof found that needs three or more clues, or the mine total.
    fn many_clues(&mut self, deepest: Reason, meter: &mut Meter) -> Result<Option<Proof>, GaveUp> {
        let mut certain = Vec::new();
        for &content in self.wanted {
            let kind = match content {
                Content::Safe => Kind::Safe,
                Content::Mine => Kind::Mine,
            };
            let enough = certain.len() + MAX_TARGETS / 2;
            self.solved.scan(kind, self.stop, |cell| {
                let is_new = self.board.kind(cell) == Kind::Unknown;
                if certain.len() < enough && is_new && self.is_wanted(content, cell) {
                    certain.push((content, cell));
                }
            })?;
        }
        if certain.is_empty() {
            return Ok(None);
        }

        // Running out of budget does no harm here: the components that were compiled still give
        // correct proofs.
        let _ = self.counter.compile(&self.board, &self.clues, meter);
        self.stop.check()?;
        let grid = self.board.grid;
        let proven = self
            .counter
            .proven()
            .flat_map(|(group, content)| group.cells(&grid).map(move |cell| (content, cell)));
        let is_wanted = |&(content, cell): &_| {
            self.is_wanted(content, cell)
                && (content == Content::Safe || !self.seen.is_flagged(grid.pos(cell)))
        };
        let proven: Vec<_> = proven.filter(is_wanted).take(MAX_TARGETS).collect();
        let (reason, targets) = if proven.is_empty() {
            (deepest, certain)
        } else {
            (Reason::Group, proven)
        };

        let shortest = meter.within(MINIMISING, |meter| {
            let mut proofs = Vec::new();
            for (content, cell) in targets {
                let mut proof = Proof {
                    cell,
                    content,
                    reason,
                    clues: Vec::new(),
                };
                let gathered = self.add_clues(&mut proof, meter);
                let finished = gathered && self.minimise(&mut proof, meter).is_some();
                proofs.push(proof);
                if !finished {
                    break;
                }
            }
            proofs
                .into_iter()
                .min_by_key(|proof| (proof.clues.len(), proof.content, proof.cell))
        });
        // If the work was stopped, a proof may be missing clues, so it must not be returned.
        self.stop.check()?;
        Ok(shortest)
    }

    /// Adds clues to `proof`, nearest first, until they are enough. If the budget runs out, it adds
    /// every clue that could matter and returns false.
    fn add_clues(&mut self, proof: &mut Proof, meter: &mut Meter) -> bool {
        let mut holds = self.holds(proof, meter);
        if proof.reason == Reason::MineCount {
            if holds != Some(true) {
                proof.clues.clone_from(&self.clues);
            }
            return holds.is_some();
        }
        let mut seen = BTreeSet::new();
        let mut ring: Vec<_> = self
            .board
            .clues_touching(proof.cell, 1 << CENTRE)
            .map(|(clue, _)| clue)
            .collect();
        while holds != Some(true) {
            ring.retain(|&clue| seen.insert(clue));
            if ring.is_empty() || self.stop.is_set() {
                break;
            }
            proof.clues.extend(&ring);
            holds = holds.and_then(|_| self.holds(proof, meter));
            let linked = |&clue: &Index| {
                self.board
                    .clues_touching(clue, patch(CENTRE, self.board.at(clue).unknown))
            };
            ring = ring.iter().flat_map(linked).map(|(clue, _)| clue).collect();
        }
        holds.is_some()
    }

    /// Removes each clue that the proof does not need, starting with the last. `None` if the budget
    /// ran out.
    fn minimise(&mut self, proof: &mut Proof, meter: &mut Meter) -> Option<()> {
        for place in (0..proof.clues.len()).rev() {
            let clue = proof.clues.remove(place);
            let holds = self.holds(proof, meter);
            if holds != Some(true) {
                proof.clues.insert(place, clue);
            }
            holds?;
        }
        Some(())
    }

    /// Whether the proof's clues are enough. `None` if the budget ran out.
    fn holds(&mut self, proof: &Proof, meter: &mut Meter) -> Option<bool> {
        self.content(proof, meter)
            .ok()
            .map(|content| content == Some(proof.content))
    }

    /// What the proof's clues show its cell to hold, if they show anything.
    fn content(&mut self, proof: &Proof, meter: &mut Meter) -> Result<Option<Content>, SolveError> {
        let (counter, grid) = (&mut self.counter, &self.board.grid);
        counter.compile(&self.board, &proof.clues, meter)?;
        if proof.reason == Reason::Group {
            let found = counter
                .proven()
                .find(|(group, _)| group.cells(grid).any(|cell| cell == proof.cell));
            return Ok(found.map(|(_, content)| content));
        }
        counter.count(&self.board, meter)?;
        counter.find_chances(meter)?;
        let found = counter
            .chances()
            .find(|(group, _)| group.cells(grid).any(|cell| cell == proof.cell));
        Ok(found
            .map(|(_, chance)| chance)
            .or(counter.interior_chance())
            .and_then(content))
    }
}
