//! The cells of a field, numbered in reading order, and the ways between them.

use alloc::vec;
use alloc::vec::Vec;

use snake_core::{Direction, Maze, Pos};

pub(crate) type Cell = u16;

/// Where a step over an edge or into a wall leads.
pub(crate) const NOWHERE: Cell = Cell::MAX;

/// The word and the bit that stand for `cell` in a set of cells.
#[inline]
pub(crate) const fn bit(cell: Cell) -> (usize, u64) {
    (cell as usize / 64, 1 << (cell % 64))
}

#[derive(PartialEq, Eq)]
pub(crate) struct Field {
    pub width: u16,
    pub height: u16,
    /// A bit for each cell that a snake can be on.
    pub open: Vec<u64>,
    neighbours: Vec<[Cell; 4]>,
}

impl Field {
    /// With a maze, all that is not connected to its start is wall, so no food is out of reach.
    pub fn new(width: u16, height: u16, wraps: bool, maze: Option<&Maze>) -> Self {
        let cells = usize::from(width * height);
        let mut field = Self {
            width,
            height,
            open: vec![0; cells.div_ceil(64)],
            neighbours: vec![[NOWHERE; 4]; cells],
        };
        let mut pending = vec![maze.map_or(Pos::new(0, 0), Maze::start)];
        while let Some(pos @ Pos { x, y }) = pending.pop() {
            let cell = field.cell(pos);
            if field.is_open(cell) {
                continue;
            }
            field.open[bit(cell).0] |= bit(cell).1;
            let steps = [
                (y == 0, Pos::new(x, (y + height - 1) % height)),
                (y == height - 1, Pos::new(x, (y + 1) % height)),
                (x == 0, Pos::new((x + width - 1) % width, y)),
                (x == width - 1, Pos::new((x + 1) % width, y)),
            ];
            for (direction, (over_edge, next)) in steps.into_iter().enumerate() {
                if (wraps || !over_edge) && !maze.is_some_and(|maze| maze.is_wall(next)) {
                    field.neighbours[usize::from(cell)][direction] = field.cell(next);
                    pending.push(next);
                }
            }
        }
        field
    }

    pub fn cells(&self) -> core::ops::Range<Cell> {
        0..self.width * self.height
    }

    pub fn open_cells(&self) -> usize {
        self.open
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
    }

    /// The number of `pos`, which must be on the field.
    #[inline]
    pub const fn cell(&self, pos: Pos) -> Cell {
        pos.y * self.width + pos.x
    }

    /// The number of `pos`, unless it is off the field or a wall.
    #[inline]
    pub fn open_cell(&self, pos: Pos) -> Option<Cell> {
        let cell = (pos.x < self.width && pos.y < self.height).then(|| self.cell(pos));
        cell.filter(|&cell| self.is_open(cell))
    }

    #[inline]
    pub const fn pos(&self, cell: Cell) -> Pos {
        Pos::new(cell % self.width, cell / self.width)
    }

    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.open[bit(cell).0] & bit(cell).1 != 0
    }

    #[inline]
    pub fn next(&self, cell: Cell, direction: Direction) -> Cell {
        self.neighbours[usize::from(cell)][direction as usize]
    }

    /// The step that leads from one cell to the other, if they are neighbours.
    pub fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        let mut directions = Direction::ALL.into_iter();
        directions.find(|&direction| self.next(from, direction) == to)
    }
}
