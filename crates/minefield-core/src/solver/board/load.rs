//! Builds a [`Board`] from what a player sees.
//!
//! A sliding window of three rows moves down the board, so every cell's neighbours are at hand when
//! its row is added. Each row is processed in *lanes* of 16 cells, which the compiler vectorises.

use alloc::vec::Vec;

use super::{Board, CellInfo, Content, Kind, Stage};
use crate::pos::DIRECTIONS;
use crate::solver::Position;
use crate::solver::error::GaveUp;
use crate::solver::grid::{Grid, Index};
use crate::solver::stop::StopFlag;
use crate::{Cell, Config, Pos, View};

const HIDDEN: u8 = Cell::Hidden.code();

/// Cells are loaded this many at a time, which the compiler turns into vector instructions.
const LANES: usize = 16;

const BORDER: CellInfo = CellInfo {
    kind: Kind::Border,
    unknown: 0,
    need: 0,
    queued: 0,
};

impl Board {
    /// Replaces the board with the [codes](Cell::code) that `write_row` gives for each row. Every
    /// cell that shows no number becomes unknown, even if it has a flag. If loading is stopped, the
    /// board must not be used.
    pub fn load(
        &mut self,
        config: &Config,
        stop: StopFlag,
        write_row: impl Fn(u16, &mut [u8]),
    ) -> Result<(), GaveUp> {
        let grid = Grid::new(config.width(), config.height());
        let stride = grid.stride() as usize;
        self.grid = grid;
        self.mines_left = config.mine_count().into();
        self.unknown = 0;
        self.worklists.iter_mut().for_each(Vec::clear);
        self.safe.clear();
        self.cells.clear();
        self.cells.reserve(grid.len() + LANES);
        self.cells.resize(stride, BORDER);
        // Fill the border with the code of a revealed 0, so that it never counts as an unknown
        // neighbour.
        self.rows.clear();
        let width = usize::from(grid.width);
        let pitch = width.next_multiple_of(LANES) + 2;
        self.rows.resize(3 * pitch, 0);
        let inside = 2 * pitch + 1..2 * pitch + 1 + width;
        write_row(0, &mut self.rows[inside.clone()]);
        for next in 1..=grid.height {
            stop.check()?;
            self.rows.copy_within(pitch.., 0);
            if next < grid.height {
                write_row(next, &mut self.rows[inside.clone()]);
            } else {
                self.rows[inside.clone()].fill(0);
            }
            self.push_row(pitch);
        }
        self.cells.resize(grid.len(), BORDER);
        Ok(())
    }

    pub fn load_hidden(&mut self, config: &Config, stop: StopFlag) -> Result<(), GaveUp> {
        self.load(config, stop, |_, row| row.fill(HIDDEN))
    }

    pub fn load_seen(&mut self, seen: Seen, stop: StopFlag) -> Result<(), GaveUp> {
        match seen {
            Seen::Position(position) => self.load(position.config(), stop, |y, row| {
                row.copy_from_slice(position.row(y));
            }),
            Seen::View(view) => {
                self.load(view.config(), stop, |y, row| view.write_row(y, row))?;
                if let Some(start) = view.hidden_start() {
                    self.settle(self.grid.index(start), Content::Safe);
                }
                Ok(())
            }
        }
    }

    /// Catches up with a reveal at `start`: opens that cell and any opening that it flooded in
    /// `view`. Returns how many cells that was, or `None` if one is a known mine or the work is
    /// stopped.
    pub fn read_flood(&mut self, view: View<'_>, start: Index, stop: StopFlag) -> Option<u32> {
        let mut opened = 0;
        let mut pending = Vec::from([start]);
        while let Some(cell) = pending.pop() {
            stop.check().ok()?;
            let kind = self.kind(cell);
            if matches!(kind, Kind::Clue | Kind::Border) {
                continue;
            }
            let Some(number) = view.number(self.grid.pos(cell)) else {
                continue;
            };
            if kind == Kind::Mine {
                return None;
            }
            self.open(cell, number);
            opened += 1;
            if number == 0 {
                let neighbours = self.grid.neighbours(cell).into_iter();
                pending.extend(neighbours.filter(|&neighbour| self.kind(neighbour) != Kind::Clue));
            }
        }
        Some(opened)
    }

    /// Appends the middle row of the window to the board. The window's rows are `pitch` bytes
    /// apart.
    fn push_row(&mut self, pitch: usize) {
        let width = usize::from(self.grid.width);
        self.cells.push(BORDER);
        let first = self.cells.len();
        for left in (0..width).step_by(LANES) {
            let lanes = |(dx, dy): (i16, i16)| -> [u8; LANES] {
                let at = (1 + dy) as usize * pitch + (1 + dx) as usize + left;
                *self.rows[at..].first_chunk().expect("the rows are padded")
            };
            let mut unknown = [0; LANES];
            for (direction, step) in DIRECTIONS.into_iter().enumerate() {
                let codes = lanes(step);
                for lane in 0..LANES {
                    unknown[lane] |= u8::from(codes[lane] >= HIDDEN) << direction;
                }
            }
            let codes = lanes((0, 0));
            self.unknown += u32::from(
                codes
                    .iter()
                    .map(|&code| u8::from(code >= HIDDEN))
                    .sum::<u8>(),
            );
            self.cells.extend((0..LANES).map(|lane| {
                let is_clue = codes[lane] < HIDDEN;
                CellInfo {
                    kind: if is_clue { Kind::Clue } else { Kind::Unknown },
                    unknown: unknown[lane],
                    need: if is_clue { codes[lane] as i8 } else { 0 },
                    // Queue every clue, except a 0 with no unknown neighbour.
                    queued: u8::from(is_clue & (codes[lane] | unknown[lane] != 0))
                        << Stage::OneClue as u8,
                }
            }));
        }
        self.cells.truncate(first + width);
        for (cell, info) in (first as Index..).zip(&self.cells[first..]) {
            if info.queued != 0 {
                self.worklists[Stage::OneClue as usize].push(cell);
            }
        }
        self.cells.push(BORDER);
    }
}

/// The solver's input: a bare position, or a view of a game, which also knows the game's start.
#[derive(Clone, Copy)]
pub(in crate::solver) enum Seen<'a> {
    Position(&'a Position),
    View(View<'a>),
}

impl Seen<'_> {
    pub fn config(&self) -> &Config {
        match self {
            Self::Position(position) => position.config(),
            Self::View(view) => view.config(),
        }
    }

    pub fn is_flagged(self, pos: Pos) -> bool {
        let cell = match self {
            Self::Position(position) => position.cell(pos),
            Self::View(view) => view.cell(pos),
        };
        cell == Some(Cell::Flagged)
    }

    /// Whether the mines are still to be laid, so that any cell is safe to reveal.
    pub fn is_any_cell_safe(self) -> bool {
        matches!(self, Self::View(view) if view.is_first_reveal_safe())
    }
}
