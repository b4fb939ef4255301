//! Builds a [`Board`] from what a player sees.
//!
//! Loading makes three passes over a byte for each cell. They have no branches, so the compiler
//! vectorises them.
//!
//! 1. Find the *full* clues, which need all their hidden neighbours.
//! 2. Mark those neighbours as mines. In a game that is most of the mines that can be known, and
//!    propagation would take far longer to settle them one by one.
//! 3. Work out each cell's [`CellInfo`] from its neighbours.

use alloc::vec::Vec;
use core::ops::Range;

use super::{Board, CellInfo, Content, Kind, SCANNED_AT_ONCE, Stage};
use crate::plane::ones;
use crate::solver::Position;
use crate::solver::error::GaveUp;
use crate::solver::grid::{Grid, Index};
use crate::solver::stop::StopFlag;
use crate::{Cell, Config, Pos, View};

/// A cell's byte is its [code](Cell::code), or one of the two negative values. So a clue's byte is
/// its number, and every byte from `HIDDEN` up is an unknown cell.
const HIDDEN: i8 = Cell::Hidden.code() as i8;
const BORDER: i8 = -1;
const MINE: i8 = -2;

/// The passes run on into the border to a multiple of this many cells, so that they end on a whole
/// vector.
const LANES: usize = 32;

/// Lists start with room for this many clues, so that an expert board seldom makes them grow.
const USUAL_CLUES: usize = 128;

impl Board {
    /// Replaces the board with one on which every cell is unknown.
    pub fn load_hidden(&mut self, config: &Config, stop: StopFlag) -> Result<(), GaveUp> {
        self.read(config, stop, |_, row| row.fill(HIDDEN as u8))?;
        self.build(stop)
    }

    /// Replaces the board with what is seen, and settles the mines that one clue shows. Flags are
    /// ignored. If loading is stopped, the board must not be used.
    pub fn load_seen(&mut self, seen: Seen, stop: StopFlag) -> Result<(), GaveUp> {
        self.read(seen.config(), stop, |y, row| seen.write_row(y, row))?;
        self.mark_mines(stop)?;
        self.build(stop)?;
        self.settle_start(seen);
        Ok(())
    }

    /// As [`load_seen`](Self::load_seen), but deduces nothing.
    pub fn load_unsolved(&mut self, seen: Seen, stop: StopFlag) -> Result<(), GaveUp> {
        self.read(seen.config(), stop, |y, row| seen.write_row(y, row))?;
        self.build(stop)?;
        self.settle_start(seen);
        Ok(())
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

    fn settle_start(&mut self, seen: Seen) {
        if let Seen::View(view) = seen
            && let Some(start) = view.hidden_start()
        {
            self.settle(self.grid.index(start), Content::Safe);
        }
    }

    /// Fills `codes` with what `write_row` gives for each row.
    fn read(
        &mut self,
        config: &Config,
        stop: StopFlag,
        write_row: impl Fn(u16, &mut [u8]),
    ) -> Result<(), GaveUp> {
        self.grid = Grid::new(config.width(), config.height());
        self.mines_left = config.mine_count().into();
        stop.fill(&mut self.codes, self.grid.len() + LANES, BORDER as u8)?;
        stop.fill(&mut self.marks, self.grid.len() + LANES, 0)?;
        for y in 0..config.height() {
            stop.check()?;
            let first = self.grid.index(Pos::new(0, y)) as usize;
            write_row(y, &mut self.codes[first..][..config.width().into()]);
        }
        Ok(())
    }

    fn mark_mines(&mut self, stop: StopFlag) -> Result<(), GaveUp> {
        for span in spans(self.grid) {
            stop.check()?;
            let around = neighbours(&self.codes, self.grid, &span);
            let (codes, is_full) = (&self.codes[span.clone()], &mut self.marks[span]);
            for i in 0..codes.len() {
                let mut hidden = 0;
                for row in around {
                    hidden += i8::from(row[i] as i8 >= HIDDEN);
                }
                is_full[i] = u8::from(codes[i] as i8 == hidden);
            }
        }
        for span in spans(self.grid) {
            stop.check()?;
            let around = neighbours(&self.marks, self.grid, &span);
            let codes = &mut self.codes[span];
            for i in 0..codes.len() {
                let mut full = 0;
                for row in around {
                    full |= row[i];
                }
                let is_mine = (full != 0) & (codes[i] as i8 >= HIDDEN);
                codes[i] = if is_mine { MINE as u8 } else { codes[i] };
            }
        }
        Ok(())
    }

    /// Makes the cells from `codes`, and queues every clue that is not already met.
    fn build(&mut self, stop: StopFlag) -> Result<(), GaveUp> {
        const OUTSIDE: CellInfo = CellInfo {
            kind: Kind::Border,
            unknown: 0,
            need: 0,
            queued: 0,
        };
        self.unknown = 0;
        for worklist in &mut self.worklists {
            worklist.clear();
            worklist.reserve(USUAL_CLUES);
        }
        self.safe.clear();
        stop.fill(&mut self.cells, self.codes.len(), OUTSIDE)?;
        for span in spans(self.grid) {
            stop.check()?;
            let around = neighbours(&self.codes, self.grid, &span);
            let (codes, queued) = (&self.codes[span.clone()], &mut self.marks[span.clone()]);
            describe(codes, around, &mut self.cells[span.clone()], queued);
            self.unknown += count(codes, |code| code >= HIDDEN);
            self.mines_left -= i64::from(count(codes, |code| code == MINE));
            for (first, &eight) in (span.start as Index..).step_by(8).zip(queued.as_chunks().0) {
                let clues = ones(u64::from_le_bytes(eight)).map(|bit| first + bit / 8);
                self.worklists[Stage::OneClue as usize].extend(clues);
            }
        }
        self.cells.truncate(self.grid.len());
        Ok(())
    }
}

/// Writes the info of the cells that have `codes`, and a copy of each one's `queued`.
fn describe(codes: &[u8], around: [&[u8]; 8], cells: &mut [CellInfo], queued: &mut [u8]) {
    let len = codes.len();
    let (around, cells, queued) = (
        around.map(|row| &row[..len]),
        &mut cells[..len],
        &mut queued[..len],
    );
    for i in 0..len {
        let (mut unknown, mut mines) = (0, 0);
        for (direction, row) in around.iter().enumerate() {
            unknown |= u8::from(row[i] as i8 >= HIDDEN) << direction;
            mines += i8::from(row[i] as i8 == MINE);
        }
        let code = codes[i] as i8;
        let is_clue = (0..HIDDEN).contains(&code);
        let need = if is_clue { code - mines } else { -mines };
        queued[i] = u8::from(is_clue & (need as u8 | unknown != 0)) << Stage::OneClue as u8;
        let kind = match code {
            BORDER => Kind::Border,
            MINE => Kind::Mine,
            HIDDEN.. => Kind::Unknown,
            _ => Kind::Clue,
        };
        cells[i] = CellInfo {
            kind,
            unknown,
            need,
            queued: queued[i],
        };
    }
}

fn count(codes: &[u8], is_counted: impl Fn(i8) -> bool) -> u32 {
    // A sum of bytes takes the fewest instructions, and this many cannot overflow one.
    let sum = |codes: &[u8]| {
        codes
            .iter()
            .map(|&code| u8::from(is_counted(code as i8)))
            .sum::<u8>()
    };
    codes.chunks(128).map(|codes| u32::from(sum(codes))).sum()
}

/// The indices from the board's first cell to its last, in pieces that take a moment each.
fn spans(grid: Grid) -> impl Iterator<Item = Range<usize>> {
    let first = grid.stride() as usize + 1;
    let end = first + (grid.len() - 2 * first).next_multiple_of(LANES);
    (first..end)
        .step_by(SCANNED_AT_ONCE)
        .map(move |start| start..end.min(start + SCANNED_AT_ONCE))
}

/// For each direction, the bytes of the neighbours of the cells in `span`.
#[inline]
fn neighbours<'a>(bytes: &'a [u8], grid: Grid, span: &Range<usize>) -> [&'a [u8]; 8] {
    grid.neighbours(span.start as Index)
        .map(|first| &bytes[first as usize..][..span.len()])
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

    fn write_row(self, y: u16, row: &mut [u8]) {
        match self {
            Self::Position(position) => row.copy_from_slice(position.row(y)),
            Self::View(view) => view.write_row(y, row),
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
