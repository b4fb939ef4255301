//! Perfect play once the layouts are few enough to list: a branch-and-bound search with a
//! transposition table.
//!
//! A position is the *set* of layouts that fit what has been seen. Opening a cell loses the layouts
//! in which it is a mine, and splits the rest by the number that it shows. A cell is *live* if it
//! can show more than one number.
//!
//! `wins(set)` is the number of the set's layouts in which perfect play wins. With no live cell,
//! nothing more can be learnt: the player must bet on one layout, so `wins(set)` is 1. Otherwise
//!
//! ```text
//! wins(set) = max over live cells of Σₙ wins(the layouts of the set in which the cell shows n)
//! ```
//!
//! As in alpha-beta search, `alpha` is the number of wins that the caller already has in hand. A
//! result above `alpha` is exact. Any other result is only an upper bound.

use alloc::vec::Vec;
use core::ops::Range;

use crate::solver::Budget;
use crate::solver::board::Board;
use crate::solver::budget::Meter;
use crate::solver::count::Layouts;
use crate::solver::error::GaveUp;
use crate::solver::grid::Index;

/// A search that needs more than this is given up, because the look-ahead is nearly as good.
const SEARCH_BUDGET: Budget = Budget::new(40_000_000);

/// Cells are examined this many at a time, which the compiler turns into vector instructions.
const LANES: usize = 16;

/// A cell's *outcome* in a layout is this for a mine, and otherwise one more than the number of
/// mines among those of its neighbours that the layouts cover.
const MINE: u8 = 0;
const OUTCOMES: usize = 10;

/// A live cell, and the number of layouts that opening it loses at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct LiveCell {
    losses: u16,
    cell: u8,
}

/// An entry in the transposition table: the wins of a set, or an upper bound on them.
#[derive(Clone, Copy, Debug, Default)]
struct TableEntry {
    key: u64,
    wins: u16,
    is_exact: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Endgame {
    /// For each layout, a row with the outcome of each cell.
    outcomes: Vec<[u8; LANES]>,
    row_len: usize,
    /// For each layout, a bit for each cell that is a mine.
    mines: Vec<u64>,
    /// A stack of sets of layouts.
    sets: Vec<u16>,
    /// A stack of the live cells of each set that is being searched.
    live_cells: Vec<LiveCell>,
    /// The transposition table, indexed by a hash of the set.
    table: Vec<TableEntry>,
}

impl Endgame {
    /// The best cell to open, unless the search is too long.
    pub fn best(&mut self, board: &Board, layouts: &Layouts, meter: &mut Meter) -> Option<Index> {
        self.load(board, layouts);
        let (_, cell) = meter
            .within(SEARCH_BUDGET, |meter| {
                self.search(0..layouts.mines.len(), 0, meter)
            })
            .ok()?;
        // If no cell is live, any cell that can be safe wins exactly one layout.
        let safest = || {
            (0..layouts.cells.len()).min_by_key(|cell| {
                layouts
                    .mines
                    .iter()
                    .filter(|&mines| mines >> cell & 1 == 1)
                    .count()
            })
        };
        Some(layouts.cells[cell.or_else(safest)?])
    }

    /// How many layouts perfect play wins if it begins with the cell at `place` in the list.
    #[cfg(test)]
    pub fn wins_by_opening(
        &mut self,
        board: &Board,
        layouts: &Layouts,
        place: usize,
        meter: &mut Meter,
    ) -> Result<usize, GaveUp> {
        self.load(board, layouts);
        self.wins_after(0..layouts.mines.len(), place as u8, 0, meter)
    }

    fn load(&mut self, board: &Board, layouts: &Layouts) {
        self.row_len = layouts.cells.len().div_ceil(LANES);
        self.outcomes.clear();
        self.outcomes
            .resize(layouts.mines.len() * self.row_len, [MINE; LANES]);
        for (place, &cell) in layouts.cells.iter().enumerate() {
            let neighbours = board
                .unknown_neighbours(cell)
                .filter_map(|neighbour| layouts.cells.iter().position(|&other| other == neighbour));
            let around: u64 = neighbours.map(|place| 1 << place).sum();
            for (row, mines) in self
                .outcomes
                .chunks_exact_mut(self.row_len)
                .zip(&layouts.mines)
            {
                if mines >> place & 1 == 0 {
                    row.as_flattened_mut()[place] = 1 + (mines & around).count_ones() as u8;
                }
            }
        }
        self.mines.clone_from(&layouts.mines);
        self.sets.clear();
        self.sets.extend(0..layouts.mines.len() as u16);
        self.live_cells.clear();
        self.table.clear();
        self.table.resize(
            (8 * layouts.mines.len()).next_power_of_two(),
            TableEntry::default(),
        );
    }

    fn outcome(&self, layout: u16, cell: u8) -> usize {
        self.outcomes.as_flattened()[usize::from(layout) * self.row_len * LANES + usize::from(cell)]
            .into()
    }

    /// How many layouts of a set perfect play wins, from the transposition table if it is there.
    fn wins(
        &mut self,
        set: Range<usize>,
        alpha: usize,
        meter: &mut Meter,
    ) -> Result<usize, GaveUp> {
        if let [a, b] = self.sets[set.clone()] {
            return Ok(1 + usize::from(self.can_tell_apart(a, b)));
        }
        let key = self.sets[set.clone()].iter().fold(0, |key: u64, &layout| {
            (key.rotate_left(23) ^ (u64::from(layout) + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        let slot = (key >> 32) as usize & (self.table.len() - 1);
        let entry = self.table[slot];
        if entry.key == key && (entry.is_exact || usize::from(entry.wins) <= alpha) {
            return Ok(entry.wins.into());
        }
        let (wins, _) = self.search(set, alpha, meter)?;
        self.table[slot] = TableEntry {
            key,
            wins: wins as u16,
            is_exact: wins > alpha,
        };
        Ok(wins)
    }

    /// The wins of a set, and the cell to open first if any wins more than one layout.
    fn search(
        &mut self,
        set: Range<usize>,
        alpha: usize,
        meter: &mut Meter,
    ) -> Result<(usize, Option<usize>), GaveUp> {
        meter.spend(((set.len() + LANES) * self.row_len * 4) as u64)?;
        let first = self.live_cells.len();
        self.push_live_cells(set.clone());
        let mut best = (1, None);
        let mut dominated = 0_u64;
        for place in first..self.live_cells.len() {
            let LiveCell { losses, cell } = self.live_cells[place];
            let (survivors, alpha) = (set.len() - usize::from(losses), alpha.max(best.0));
            if survivors <= alpha {
                best.0 = best.0.max(survivors);
                break;
            }
            if dominated >> cell & 1 == 1 {
                continue;
            }
            let wins = self.wins_after(set.clone(), cell, alpha, meter)?;
            if wins > best.0 {
                best = (wins, Some(cell.into()));
            }
            // A safe cell costs nothing to open, so no other move can be better.
            if losses == 0 {
                break;
            }
            dominated |= self.dominated_by(set.clone(), cell);
        }
        self.live_cells.truncate(first);
        Ok(best)
    }

    /// The cells that are mines in every layout in which `cell` is one. Whenever such a cell is
    /// safe, `cell` is safe too. So opening `cell` first adds no risk, and starting with the other
    /// cell cannot be better.
    fn dominated_by(&self, set: Range<usize>, cell: u8) -> u64 {
        let layouts = self.sets[set].iter();
        layouts
            .map(|&layout| self.mines[usize::from(layout)])
            .map(|mines| if mines >> cell & 1 == 1 { mines } else { !0 })
            .fold(!0, |common, mines| common & mines)
    }

    /// Whether some cell is safe in two layouts and shows a different number in each.
    fn can_tell_apart(&self, a: u16, b: u16) -> bool {
        let row = |layout| &self.outcomes[usize::from(layout) * self.row_len..][..self.row_len];
        let outcomes = row(a).as_flattened().iter().zip(row(b).as_flattened());
        outcomes.fold(false, |found, (&a, &b)| {
            found | (a != b) & (a != MINE) & (b != MINE)
        })
    }

    /// Pushes the live cells of a set, safest first.
    fn push_live_cells(&mut self, set: Range<usize>) {
        let first = self.live_cells.len();
        for block in 0..self.row_len {
            let (mut highest, mut lowest, mut losses) =
                ([0; LANES], [u8::MAX; LANES], [0_u16; LANES]);
            for &layout in &self.sets[set.clone()] {
                let outcomes = self.outcomes[usize::from(layout) * self.row_len + block];
                for lane in 0..LANES {
                    // A mine must affect neither bound. Its outcome, 0, never raises `highest`. For
                    // `lowest`, subtracting 1 wraps it round to 255. So `highest - lowest` is 1 if
                    // the cell shows only one number, and more if it is live.
                    highest[lane] = highest[lane].max(outcomes[lane]);
                    lowest[lane] = lowest[lane].min(outcomes[lane].wrapping_sub(1));
                    losses[lane] += u16::from(outcomes[lane] == MINE);
                }
            }
            let live = (0..LANES).filter(|&lane| highest[lane].saturating_sub(lowest[lane]) > 1);
            self.live_cells.extend(live.map(|lane| LiveCell {
                losses: losses[lane],
                cell: (block * LANES + lane) as u8,
            }));
        }
        self.live_cells[first..].sort_unstable();
    }

    /// The wins of a set if `cell` is opened first.
    fn wins_after(
        &mut self,
        set: Range<usize>,
        cell: u8,
        alpha: usize,
        meter: &mut Meter,
    ) -> Result<usize, GaveUp> {
        meter.spend(((set.len() + OUTCOMES) * 4) as u64)?;
        // A counting sort by outcome puts the subsets side by side on top of the stack.
        let mut sizes = [0; OUTCOMES];
        for &layout in &self.sets[set.clone()] {
            sizes[self.outcome(layout, cell)] += 1;
        }
        let top = self.sets.len();
        let mut ends = [top; OUTCOMES];
        for outcome in 1..OUTCOMES {
            ends[outcome] = ends[outcome - 1] + sizes[outcome - 1];
        }
        self.sets.resize(top + set.len(), 0);
        for place in set.clone() {
            let layout = self.sets[place];
            let end = &mut ends[self.outcome(layout, cell)];
            self.sets[*end] = layout;
            *end += 1;
        }

        // Start by supposing that every surviving layout is won, and correct that a subset at a time.
        let mut upper_bound = set.len() - sizes[usize::from(MINE)];
        for outcome in (1..OUTCOMES).filter(|&outcome| sizes[outcome] > 1) {
            let others = upper_bound - sizes[outcome];
            upper_bound = others
                + self.wins(
                    ends[outcome - 1]..ends[outcome],
                    alpha.saturating_sub(others),
                    meter,
                )?;
            if upper_bound <= alpha {
                break;
            }
        }
        self.sets.truncate(top);
        Ok(upper_bound)
    }
}
