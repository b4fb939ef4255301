//! ZiNi: the clicks of a greedy player who knows the mines, and uses flags and chords.
//!
//! A *unit* of 3BV is an opening or a lone cell (see [`stats`](super::stats)). A cell's *premium* is
//! the clicks that a chord there saves: the unsolved units that it reaches, less the chord itself,
//! the flags that it still needs, and the reveal of the cell if that is hidden. The player chords at
//! the highest premium that is not negative, and otherwise reveals a unit. Ties go to the first
//! cell, column by column, as in other programs.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::{Layout, Pos};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Outside,
    Mine,
    Blank,
    /// A number that an opening reveals.
    Shore,
    Lone,
}

#[derive(Clone, Copy)]
struct Cell {
    kind: Kind,
    premium: i8,
    /// Revealed, or for a mine, flagged.
    is_done: bool,
    /// Marks the cells that a flood has met.
    is_seen: bool,
}

/// A premium and a cell. The best chord ranks highest.
type Rank = (i8, Reverse<usize>);

/// At the start, that of a 1 among seven other lone cells.
const HIGHEST_PREMIUM: i8 = 5;

struct Player {
    /// Column by column, inside a border one cell wide.
    cells: Vec<Cell>,
    stride: usize,
    /// The cells are swept once for each premium, from the highest down. This is how far that is.
    swept: Rank,
    /// The cells that rank above `swept`. A cell's premium may have fallen since it joined.
    queue: BinaryHeap<Rank>,
    reach: Vec<usize>,
    clicks: u32,
}

pub(super) fn zini(layout: &Layout) -> u32 {
    let mut player = Player::new(layout);
    for premium in (0..=HIGHEST_PREMIUM).rev() {
        for cell in 0..player.cells.len() {
            if player.cells[cell].premium == premium {
                player.swept = (premium, Reverse(cell));
                player.enqueue(cell);
                player.chord_while_it_pays();
            }
        }
    }
    player.swept = (0, Reverse(usize::MAX));
    for cell in 0..player.cells.len() {
        let Cell { kind, is_done, .. } = player.cells[cell];
        if matches!(kind, Kind::Blank | Kind::Lone) && !is_done {
            player.clicks += 1;
            player.reveal(cell);
            player.chord_while_it_pays();
        }
    }
    player.clicks
}

impl Player {
    fn new(layout: &Layout) -> Self {
        let stride = usize::from(layout.height()) + 2;
        let outside = Cell {
            kind: Kind::Outside,
            premium: 0,
            is_done: false,
            is_seen: false,
        };
        let mut player = Self {
            cells: alloc::vec![outside; stride * (usize::from(layout.width()) + 2)],
            stride,
            swept: (i8::MAX, Reverse(0)),
            queue: BinaryHeap::new(),
            reach: Vec::new(),
            clicks: 0,
        };
        let (blanks, lone) = super::stats::blank_and_lone(&layout.mines);
        for x in 0..layout.width() {
            for y in 0..layout.height() {
                let pos = Pos::new(x, y);
                let cell = &mut player.cells[(usize::from(x) + 1) * stride + usize::from(y) + 1];
                cell.premium = -2 - layout.mines.count_around(pos) as i8;
                cell.kind = match () {
                    () if layout.mines.contains(pos) => Kind::Mine,
                    () if blanks.contains(pos) => Kind::Blank,
                    () if lone.contains(pos) => Kind::Lone,
                    () => Kind::Shore,
                };
            }
        }
        for cell in 0..player.cells.len() {
            let Cell { kind, premium, .. } = player.cells[cell];
            // A blank cell's premium rises when its opening is counted.
            if kind == Kind::Lone || (kind == Kind::Blank && premium == -2) {
                player.find_reach(cell);
                for &near in &player.reach {
                    player.cells[near].premium += 1;
                }
            }
        }
        player
    }

    /// A cell and its neighbours.
    fn around(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let columns = [cell - self.stride, cell, cell + self.stride];
        columns
            .into_iter()
            .flat_map(|middle| middle - 1..middle + 2)
    }

    /// Lists in `reach` the cells from which a chord solves the unit of `start`.
    fn find_reach(&mut self, start: usize) {
        self.reach.clear();
        if self.cells[start].kind == Kind::Lone {
            return self.reach.extend(self.around(start));
        }
        self.reach.push(start);
        self.cells[start].is_seen = true;
        let mut next = 0;
        while let Some(&cell) = self.reach.get(next) {
            next += 1;
            if self.cells[cell].kind == Kind::Blank {
                for near in self.around(cell) {
                    let info = &mut self.cells[near];
                    if info.kind != Kind::Outside && !core::mem::replace(&mut info.is_seen, true) {
                        self.reach.push(near);
                    }
                }
            }
        }
        for &cell in &self.reach {
            self.cells[cell].is_seen = false;
        }
    }

    fn enqueue(&mut self, cell: usize) {
        let Cell { kind, premium, .. } = self.cells[cell];
        if (premium, Reverse(cell)) >= self.swept && matches!(kind, Kind::Shore | Kind::Lone) {
            self.queue.push((premium, Reverse(cell)));
        }
    }

    fn chord_while_it_pays(&mut self) {
        while let Some((premium, Reverse(cell))) = self.queue.pop() {
            if self.cells[cell].premium != premium {
                self.enqueue(cell);
                continue;
            }
            self.clicks += 1 + u32::from(!self.cells[cell].is_done);
            for near in self.around(cell) {
                match self.cells[near].kind {
                    _ if self.cells[near].is_done => {}
                    Kind::Outside => {}
                    Kind::Mine => self.flag(near),
                    _ => self.reveal(near),
                }
            }
        }
    }

    fn flag(&mut self, mine: usize) {
        self.clicks += 1;
        self.cells[mine].is_done = true;
        for near in self.around(mine) {
            self.cells[near].premium += 1;
            self.enqueue(near);
        }
    }

    fn reveal(&mut self, cell: usize) {
        let kind = self.cells[cell].kind;
        self.uncover(cell);
        if kind == Kind::Shore {
            return self.enqueue(cell);
        }
        self.find_reach(cell);
        for place in 0..self.reach.len() {
            let near = self.reach[place];
            self.cells[near].premium -= 1;
            if kind == Kind::Blank {
                self.uncover(near);
            }
        }
    }

    fn uncover(&mut self, cell: usize) {
        let cell = &mut self.cells[cell];
        cell.premium += i8::from(!cell.is_done);
        cell.is_done = true;
    }
}
