//! What the solver knows about each cell, as a constraint satisfaction problem.
//!
//! - An *unknown* cell is hidden, and not yet proved safe or a mine. These are the variables.
//! - A *clue* is a revealed cell. Its *need* is its number minus the known mines around it, and its
//!   constraint is that exactly so many of its unknown neighbours are mines.
//! - To *settle* an unknown cell is to record that it is safe or a mine.
//! - To *open* a cell is to record its number, which makes it a clue.
//! - The *frontier* is the clues that still have unknown neighbours. Those neighbours are the
//!   *frontier cells*.
//!
//! Settling a cell updates the clues around it and puts them on a worklist, from which [`rules`]
//! propagates the change. So the work after a move depends on what the move changed, and not on the
//! size of the board.

mod load;
mod rules;

use alloc::vec::Vec;

pub(super) use self::load::Seen;
use super::error::GaveUp;
use super::grid::{CENTRE, Grid, Index, Patch, patch, widen};
use super::stop::StopFlag;
use crate::plane::ones;

/// A pass over the board checks the stop flag once for every this many cells.
const SCANNED_AT_ONCE: usize = 1 << 12;

/// What is known about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Unknown,
    /// Known to be safe, but its number has not been seen.
    Safe,
    Mine,
    Clue,
    /// Outside the board. See [`Grid`].
    Border,
}

/// What a hidden cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Content {
    Safe,
    Mine,
}

/// What is known about a cell and its neighbours.
#[derive(Clone, Copy, Debug)]
pub(super) struct CellInfo {
    pub kind: Kind,
    /// One bit for each of the eight directions, set if that neighbour is unknown.
    pub unknown: u8,
    /// For a clue, its need. For any other cell, 0 minus the known mines around it, so that adding
    /// its number gives its need when it is opened.
    pub need: i8,
    /// One bit for each [`Stage`] whose worklist holds this clue, so that it is never added twice.
    queued: u8,
}

impl CellInfo {
    /// For a cell that is not a clue.
    pub fn known_mines_around(self) -> i8 {
        -self.need
    }

    pub fn unknown_count(self) -> i8 {
        const COUNTS: [i8; 256] = {
            let mut counts = [0; 256];
            let mut directions = 0;
            while directions < 256 {
                counts[directions] = directions.count_ones() as i8;
                directions += 1;
            }
            counts
        };
        // A lookup table is faster here, because the default x86-64 target has no popcount
        // instruction.
        COUNTS[usize::from(self.unknown)]
    }
}

/// Names the board's four worklists. A clue joins `OneClue` when it is opened, or when a neighbour
/// is settled. If that rule proves nothing, it moves to `TwoClues`. If that rule fails too, the
/// clue is *stuck*, and joins both `Changed` and `Frontier`.
#[derive(Clone, Copy)]
enum Stage {
    /// Waiting for the one-clue rule.
    OneClue,
    /// Waiting for the two-clue rule.
    TwoClues,
    /// It has become stuck since the frontier was last read, so its component must be compiled
    /// again.
    Changed,
    /// It has been stuck at some time. It stays here until it has no unknown neighbour.
    Frontier,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Board {
    pub grid: Grid,
    cells: Vec<CellInfo>,
    unknown: u32,
    mines_left: i64,
    worklists: [Vec<Index>; 4],
    /// The cells that have been proved safe. Those that were opened since are removed lazily.
    safe: Vec<Index>,
    /// Scratch space for loading: two bytes for each cell.
    codes: Vec<u8>,
    marks: Vec<u8>,
}

impl Board {
    /// Copies `other` into this board, reusing its allocations.
    pub fn copy_from(&mut self, other: &Self, stop: StopFlag) -> Result<(), GaveUp> {
        self.grid = other.grid;
        self.unknown = other.unknown;
        self.mines_left = other.mines_left;
        self.cells.clear();
        self.cells.reserve(other.cells.len());
        for cells in other.cells.chunks(SCANNED_AT_ONCE) {
            stop.check()?;
            self.cells.extend_from_slice(cells);
        }
        self.worklists.clone_from(&other.worklists);
        self.safe.clone_from(&other.safe);
        Ok(())
    }

    pub fn at(&self, cell: Index) -> CellInfo {
        self.cells[cell as usize]
    }

    pub fn kind(&self, cell: Index) -> Kind {
        self.at(cell).kind
    }

    /// Calls `visit` with the cells of one kind, in reading order.
    pub fn scan(
        &self,
        kind: Kind,
        stop: StopFlag,
        mut visit: impl FnMut(Index),
    ) -> Result<(), GaveUp> {
        for (first, cells) in (0..)
            .step_by(SCANNED_AT_ONCE)
            .zip(self.cells.chunks(SCANNED_AT_ONCE))
        {
            stop.check()?;
            for (cell, info) in (first..).zip(cells) {
                if info.kind == kind {
                    visit(cell);
                }
            }
        }
        Ok(())
    }

    pub fn kinds(&self, stop: StopFlag) -> Result<Vec<Kind>, GaveUp> {
        let mut kinds = Vec::with_capacity(self.cells.len());
        for cells in self.cells.chunks(SCANNED_AT_ONCE) {
            stop.check()?;
            kinds.extend(cells.iter().map(|info| info.kind));
        }
        Ok(kinds)
    }

    pub fn unknown_neighbours(&self, cell: Index) -> impl Iterator<Item = Index> + use<> {
        self.grid.towards(cell, self.at(cell).unknown)
    }

    /// The number that a cell shows, if it is open.
    pub fn number(&self, cell: Index) -> Option<u8> {
        let mines = || {
            self.grid
                .neighbours(cell)
                .iter()
                .filter(|&&neighbour| self.kind(neighbour) == Kind::Mine)
                .count()
        };
        (self.kind(cell) == Kind::Clue).then(|| (self.at(cell).need + mines() as i8) as u8)
    }

    pub fn touches_clue(&self, cell: Index) -> bool {
        self.grid
            .neighbours(cell)
            .iter()
            .any(|&neighbour| self.kind(neighbour) == Kind::Clue)
    }

    pub fn unknown_count(&self) -> u32 {
        self.unknown
    }

    /// The total minus the known mines. It can be negative in an impossible position.
    pub fn mines_left(&self) -> i64 {
        self.mines_left
    }

    /// Records what an unknown cell holds, and puts the clues around it on the worklist.
    pub fn settle(&mut self, cell: Index, content: Content) {
        debug_assert_eq!(self.kind(cell), Kind::Unknown);
        let mines = i8::from(content == Content::Mine);
        self.cells[cell as usize].kind = match content {
            Content::Mine => Kind::Mine,
            Content::Safe => {
                self.safe.push(cell);
                Kind::Safe
            }
        };
        self.unknown -= 1;
        self.mines_left -= i64::from(mines);
        for (direction, neighbour) in self.grid.neighbours(cell).into_iter().enumerate() {
            let info = &mut self.cells[neighbour as usize];
            // Direction `7 - d` is the opposite of direction `d`.
            info.unknown &= !(0x80 >> direction);
            info.need -= mines;
            if info.kind == Kind::Clue {
                self.enqueue(Stage::OneClue, neighbour);
            }
        }
    }

    /// Records the number of a cell that was unknown or safe.
    pub fn open(&mut self, cell: Index, number: u8) {
        if self.kind(cell) == Kind::Unknown {
            self.settle(cell, Content::Safe);
        }
        self.cells[cell as usize].kind = Kind::Clue;
        self.change_number(cell, number as i8);
    }

    /// Adds `by` to a clue's number, and puts the clue on the worklist.
    pub fn change_number(&mut self, clue: Index, by: i8) {
        self.cells[clue as usize].need += by;
        self.enqueue(Stage::OneClue, clue);
    }

    /// A safe cell that is not open yet.
    pub fn peek_safe(&mut self) -> Option<Index> {
        while self.kind(*self.safe.last()?) != Kind::Safe {
            self.safe.pop();
        }
        self.safe.last().copied()
    }

    /// The safe cells that are not open yet.
    pub fn safe_cells(&self) -> impl Iterator<Item = Index> {
        self.safe
            .iter()
            .copied()
            .filter(|&cell| self.kind(cell) == Kind::Safe)
    }

    /// The clues that touch any of `cells`, other than `centre` itself, each with its unknown
    /// neighbours. `cells` must be unknown, and each must be `centre` or one of its neighbours. All
    /// the patches are around `centre`.
    pub fn clues_touching(
        &self,
        centre: Index,
        cells: Patch,
    ) -> impl Iterator<Item = (Index, Patch)> {
        ones(widen(cells) & !cells & !(1 << CENTRE)).filter_map(move |bit| {
            let clue = self.grid.in_patch(centre, bit);
            let info = self.at(clue);
            (info.kind == Kind::Clue).then(|| (clue, patch(bit, info.unknown)))
        })
    }

    /// Writes the frontier to `clues` in reading order, and marks it all as unchanged. Propagation
    /// must have finished, or some clues will be missing.
    pub fn frontier(&mut self, clues: &mut Vec<Index>, stop: StopFlag) -> Result<(), GaveUp> {
        let frontier = &mut self.worklists[Stage::Frontier as usize];
        frontier.retain(|&clue| stop.is_set() || self.cells[clue as usize].unknown != 0);
        frontier.sort_unstable();
        clues.clone_from(frontier);
        while self.dequeue(Stage::Changed).is_some() {
            stop.check()?;
        }
        Ok(())
    }

    /// An upper bound on the number of clues on the frontier.
    pub fn frontier_len(&self) -> usize {
        self.worklists[Stage::Frontier as usize].len()
    }

    /// Like [`frontier`](Self::frontier), but writes only the connected components in which a clue
    /// has changed since either method was last called.
    pub fn changed_frontier(
        &mut self,
        clues: &mut Vec<Index>,
        stop: StopFlag,
    ) -> Result<(), GaveUp> {
        // A breadth-first search from the changed clues, with their worklist as its queue.
        let mut next = 0;
        clues.clear();
        while let Some(&clue) = self.worklists[Stage::Changed as usize].get(next) {
            stop.check()?;
            next += 1;
            let cells = patch(CENTRE, self.at(clue).unknown);
            clues.extend(self.clues_touching(clue, cells).map(|(other, _)| other));
            clues
                .drain(..)
                .for_each(|other| self.enqueue(Stage::Changed, other));
        }
        while let Some(clue) = self.dequeue(Stage::Changed) {
            stop.check()?;
            if self.at(clue).unknown != 0 {
                clues.push(clue);
            }
        }
        clues.sort_unstable();
        Ok(())
    }

    /// Whether an unknown cell is *dead*: the clues already fix how many mines are around it, so
    /// opening it would show nothing new.
    ///
    /// The test tries to cover the cell's unknown neighbours exactly, with clues that do not
    /// overlap and that touch no other unknown cell except this one. The needs of such clues add up
    /// to the mines among those neighbours. The cover is greedy, so it misses some dead cells.
    pub fn is_dead(&self, cell: Index) -> bool {
        let itself = 1 << CENTRE;
        let mut open = patch(CENTRE, self.at(cell).unknown);
        // A cell with so many unknown neighbours is rarely dead, so skip the test.
        if self.at(cell).unknown_count() > 6 {
            return false;
        }
        for (_, cells) in self.clues_touching(cell, open) {
            if cells & !(open | itself) == 0 {
                open &= !cells;
            }
        }
        open == 0
    }

    /// Removes and returns the clue on which the one-clue and two-clue rules most recently failed.
    pub fn take_stuck(&mut self) -> Option<Index> {
        self.dequeue(Stage::Changed)
    }

    fn enqueue(&mut self, stage: Stage, clue: Index) {
        let queued = &mut self.cells[clue as usize].queued;
        if *queued & 1 << stage as u8 == 0 {
            *queued |= 1 << stage as u8;
            self.worklists[stage as usize].push(clue);
        }
    }

    fn dequeue(&mut self, stage: Stage) -> Option<Index> {
        let clue = self.worklists[stage as usize].pop()?;
        self.cells[clue as usize].queued &= !(1 << stage as u8);
        Some(clue)
    }
}
