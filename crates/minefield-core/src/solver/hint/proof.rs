//! Finds the fewest clues that prove a move.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::Reason;
use crate::Cell;
use crate::plane::ones;
use crate::solver::board::{Board, Kind, Verdict};
use crate::solver::budget::Meter;
use crate::solver::count::{Counter, Stop, verdict};
use crate::solver::grid::{CENTRE, Index, patch};
use crate::solver::{Budget, Position};

/// How many certain cells are tried for the shortest proof.
const MAX_TARGETS: usize = 64;

/// A shorter proof is a nicety, not worth a wait.
const SHORTENING: Budget = Budget::new(500_000_000);

pub struct Proof {
    pub cell: Index,
    pub verdict: Verdict,
    pub reason: Reason,
    pub clues: Vec<Index>,
}

pub struct Prover<'a> {
    position: &'a Position,
    /// Everything that is certain.
    solved: &'a Board,
    /// What the player has to go on: the clues, and the flags on certain mines.
    board: Board,
    clues: Vec<Index>,
    counter: Counter,
}

impl<'a> Prover<'a> {
    pub fn new(position: &'a Position, solved: &'a Board) -> Self {
        let mut board = Board::default();
        board.load_position(position);
        for cell in solved.cells(Kind::Mine) {
            if position.cell(solved.grid.pos(cell)) == Some(Cell::Flagged) {
                board.settle(cell, Verdict::Mine);
            }
        }
        let clues = board
            .cells(Kind::Clue)
            .filter(|&clue| board.at(clue).unknown != 0)
            .collect();
        Self {
            position,
            solved,
            board,
            clues,
            counter: Counter::default(),
        }
    }

    /// `deepest` is the most that any certain cell rests on.
    pub fn simplest(&mut self, deepest: Reason, meter: &mut Meter) -> Option<Proof> {
        self.one_clue()
            .or_else(|| self.two_clues())
            .or_else(|| self.many_clues(deepest, meter))
    }

    fn one_clue(&self) -> Option<Proof> {
        let proofs = self
            .clues
            .iter()
            .filter_map(|&clue| Some((self.board.one_clue_proof(clue)?, clue)));
        let (verdict, clue) = proofs.min()?;
        let cell = self.board.unknown_neighbours(clue).next()?;
        Some(Proof {
            cell,
            verdict,
            reason: Reason::OneClue,
            clues: [clue].into(),
        })
    }

    fn two_clues(&self) -> Option<Proof> {
        let pairs = self.clues.iter().flat_map(|&clue| {
            self.board
                .two_clue_proofs(clue)
                .map(move |pair| (clue, pair))
        });
        let (clue, pair) = pairs.min_by_key(|(_, pair)| pair.safe == 0)?;
        let (verdict, cells) = if pair.safe == 0 {
            (Verdict::Mine, pair.mines)
        } else {
            (Verdict::Safe, pair.safe)
        };
        let cell = self.board.grid.in_patch(clue, ones(cells).next()?);
        Some(Proof {
            cell,
            verdict,
            reason: Reason::TwoClues,
            clues: [clue, pair.other].into(),
        })
    }

    fn many_clues(&mut self, deepest: Reason, meter: &mut Meter) -> Option<Proof> {
        let news = |verdict, kind| {
            let cells = self
                .solved
                .cells(kind)
                .filter(|&cell| self.board.kind(cell) == Kind::Unknown);
            cells.take(MAX_TARGETS / 2).map(move |cell| (verdict, cell))
        };
        let certain: Vec<_> = news(Verdict::Safe, Kind::Safe)
            .chain(news(Verdict::Mine, Kind::Mine))
            .collect();
        if certain.is_empty() {
            return None;
        }

        // Whether or not every part is traced, those that are give sound proofs.
        let _ = self.counter.trace(&self.board, &self.clues, meter);
        let grid = self.board.grid;
        let proven = self
            .counter
            .proven()
            .flat_map(|(group, verdict)| group.cells(&grid).map(move |cell| (verdict, cell)));
        let is_news = |&(verdict, cell): &_| {
            verdict == Verdict::Safe || self.position.cell(grid.pos(cell)) != Some(Cell::Flagged)
        };
        let proven: Vec<_> = proven.filter(is_news).take(MAX_TARGETS).collect();
        let (reason, targets) = if proven.is_empty() {
            (deepest, certain)
        } else {
            (Reason::Group, proven)
        };

        meter.within(SHORTENING, |meter| {
            let mut proofs = Vec::new();
            for (verdict, cell) in targets {
                let mut proof = Proof {
                    cell,
                    verdict,
                    reason,
                    clues: Vec::new(),
                };
                let gathered = self.gather(&mut proof, meter);
                let finished = gathered && self.shorten(&mut proof, meter).is_some();
                proofs.push(proof);
                if !finished {
                    break;
                }
            }
            proofs
                .into_iter()
                .min_by_key(|proof| (proof.clues.len(), proof.verdict, proof.cell))
        })
    }

    /// Gives `proof` enough clues, nearest first. False if the budget ran out on the way.
    fn gather(&mut self, proof: &mut Proof, meter: &mut Meter) -> bool {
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
            if ring.is_empty() {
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

    /// Drops each clue that the proof can do without, last first. `None` if the budget ran out.
    fn shorten(&mut self, proof: &mut Proof, meter: &mut Meter) -> Option<()> {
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
        self.verdict(proof, meter)
            .ok()
            .map(|verdict| verdict == Some(proof.verdict))
    }

    fn verdict(&mut self, proof: &Proof, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
        let (counter, grid) = (&mut self.counter, &self.board.grid);
        counter.trace(&self.board, &proof.clues, meter)?;
        if proof.reason == Reason::Group {
            let found = counter
                .proven()
                .find(|(group, _)| group.cells(grid).any(|cell| cell == proof.cell));
            return Ok(found.map(|(_, verdict)| verdict));
        }
        counter.count(&self.board, meter)?;
        counter.weigh(meter)?;
        let found = counter
            .chances()
            .find(|(group, _)| group.cells(grid).any(|cell| cell == proof.cell));
        Ok(found
            .map(|(_, chance)| chance)
            .or(counter.interior_chance())
            .and_then(verdict))
    }
}
