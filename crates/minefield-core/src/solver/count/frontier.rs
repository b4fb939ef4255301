//! Splits the frontier into groups and connected components.
//!
//! The input is a list of clues. Their unknown neighbours are merged into *groups*: two cells are
//! in one group if they touch exactly the same clues. Clues and groups form a bipartite graph, and
//! a breadth-first search finds its *components*, each of which can be solved by itself.

use alloc::vec::Vec;
use core::mem::replace;
use core::ops::{Deref, Range};

use crate::plane::ones;
use crate::solver::board::Board;
use crate::solver::budget::Meter;
use crate::solver::error::GaveUp;
use crate::solver::grid::{Grid, Index};
use crate::solver::stop::StopFlag;

/// Up to eight indices, stored inline. A cell touches at most eight clues, and a clue at most eight
/// groups.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct IndexList {
    len: u8,
    items: [u32; 8],
}

impl IndexList {
    fn push(&mut self, item: usize) {
        self.items[usize::from(self.len)] = item as u32;
        self.len += 1;
    }
}

impl Deref for IndexList {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.items[..usize::from(self.len)]
    }
}

/// A constraint: `need` of the `unknown` cells around `cell` are mines.
#[derive(Clone, Debug)]
pub struct Clue {
    pub cell: Index,
    pub need: u8,
    pub unknown: u8,
    pub groups: IndexList,
    in_component: bool,
}

/// Unknown cells that touch the same clues, and so have the same chance of a mine.
#[derive(Clone, Debug)]
pub struct Group {
    /// The group's first clue. Its cells are the neighbours of this clue in `directions`.
    anchor: Index,
    directions: u8,
    pub size: u8,
    pub clues: IndexList,
    in_component: bool,
}

impl Group {
    pub fn cells(&self, grid: &Grid) -> impl Iterator<Item = Index> + use<> {
        grid.towards(self.anchor, self.directions)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Frontier {
    pub clues: Vec<Clue>,
    pub groups: Vec<Group>,
    /// Indices into `clues`, one component after another, each in breadth-first order. A spare entry
    /// follows them.
    pub by_component: Vec<u32>,
    /// Each component's range in `by_component`. The smallest come first, so that the easy ones are
    /// solved before a hard one can use up the budget.
    pub components: Vec<Range<usize>>,
    /// Each unknown cell as a group of one, before merging.
    cells: Vec<Group>,
    /// For each cell of the board, its index in `cells` plus one, or 0 if it is not there. It is
    /// all 0 between calls.
    places: Vec<u32>,
}

impl Frontier {
    /// Finds the groups and components of `clues`. Any other clue on the board is ignored.
    pub fn load(
        &mut self,
        board: &Board,
        clues: &[Index],
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        self.clues.clear();
        self.groups.clear();
        self.by_component.clear();
        self.components.clear();
        meter.spend_on_memory::<(Clue, [Group; 3])>(clues.len())?;
        self.find_cells(board, clues, meter.stop)
            .and_then(|()| self.merge_cells(&board.grid, meter.stop))
            // If the work was stopped, `places` may not be all 0, so discard it.
            .inspect_err(|_| self.places.clear())?;
        self.find_components(meter.stop)
    }

    pub fn cell_count(&self) -> u32 {
        self.cells.len() as u32
    }

    fn find_cells(&mut self, board: &Board, clues: &[Index], stop: StopFlag) -> Result<(), GaveUp> {
        if self.places.len() < board.grid.len() {
            self.places = alloc::vec![0; board.grid.len()];
        }
        self.cells.clear();
        self.cells.reserve(2 * clues.len());
        self.clues.reserve(clues.len());
        for (id, &clue) in clues.iter().enumerate() {
            stop.check()?;
            let info = board.at(clue);
            self.clues.push(Clue {
                cell: clue,
                need: info.need as u8,
                unknown: info.unknown_count() as u8,
                groups: IndexList::default(),
                in_component: false,
            });
            for (direction, cell) in ones(info.unknown.into()).zip(board.unknown_neighbours(clue)) {
                let place = &mut self.places[cell as usize];
                if *place == 0 {
                    self.cells.push(Group {
                        anchor: clue,
                        directions: 1 << direction,
                        size: 1,
                        clues: IndexList::default(),
                        in_component: false,
                    });
                    *place = self.cells.len() as u32;
                }
                self.cells[*place as usize - 1].clues.push(id);
            }
        }
        Ok(())
    }

    fn merge_cells(&mut self, grid: &Grid, stop: StopFlag) -> Result<(), GaveUp> {
        self.groups.reserve(self.cells.len());
        for cell in &self.cells {
            stop.check()?;
            cell.cells(grid)
                .for_each(|index| self.places[index as usize] = 0);
            // Cells with the same clues were all found from the same first clue, so only the latest
            // groups can match.
            let mut recent = self
                .groups
                .iter_mut()
                .rev()
                .take_while(|group| group.anchor == cell.anchor);
            if let Some(group) = recent.find(|group| group.clues == cell.clues) {
                group.directions |= cell.directions;
                group.size += 1;
            } else {
                for &clue in cell.clues.iter() {
                    self.clues[clue as usize].groups.push(self.groups.len());
                }
                self.groups.push(cell.clone());
            }
        }
        Ok(())
    }

    fn find_components(&mut self, stop: StopFlag) -> Result<(), GaveUp> {
        // Each clue is written to the end of the queue, but the end moves on only if the clue is new.
        // That spares a branch which the processor cannot predict.
        let (queue, mut end) = (&mut self.by_component, 0);
        queue.resize(self.clues.len() + 1, 0);
        for first in 0..self.clues.len() {
            if replace(&mut self.clues[first].in_component, true) {
                continue;
            }
            let (start, mut next) = (end, end);
            queue[end] = first as u32;
            end += 1;
            while next < end {
                stop.check()?;
                let groups = self.clues[queue[next] as usize].groups;
                next += 1;
                for &group in groups.iter() {
                    let group = &mut self.groups[group as usize];
                    if replace(&mut group.in_component, true) {
                        continue;
                    }
                    for &other in group.clues.iter() {
                        queue[end] = other;
                        end += usize::from(!replace(
                            &mut self.clues[other as usize].in_component,
                            true,
                        ));
                    }
                }
            }
            self.components.push(start..end);
        }
        self.components
            .sort_unstable_by_key(|component| (component.len(), component.start));
        Ok(())
    }
}
