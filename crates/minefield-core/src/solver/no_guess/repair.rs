//! Makes a layout solvable by perturbing it wherever the solver gets stuck, as the generator of
//! Simon Tatham's Mines does.
//!
//! The layout is played by the one-clue and two-clue rules. When they prove nothing more, a stuck
//! clue is *perturbed*: its unknown neighbours are made all safe or all mines, by swapping contents
//! with other unknown cells. The one-clue rule then applies to it, and play goes on.
//!
//! Moving mines among unknown cells keeps every earlier deduction valid:
//!
//! - After the one-clue rule, the clue has no unknown neighbours, so its number cannot change.
//! - After the two-clue rule, any unknown cell that touches one of the clues touches both. A mine
//!   that moves there changes both numbers equally, and the rule uses only their difference.
//!
//! An easy layout is played by the one-clue rule alone. A hard one has its end played by the whole
//! solver, since a hard spot that is left earlier can nearly always be reached from behind.
//!
//! Even so, the generator checks each repaired layout by playing it again from the start.
//!
//! Three more terms are used here:
//!
//! - A *pocket* is a region of unknown cells that known mines have sealed off. Play can never reach
//!   it, so it is filled with mines.
//! - A *dead end* is a state in which no clue can be perturbed, such as a final 50/50. Leaving it
//!   means moving known mines, which can spoil earlier deductions, so play starts again.
//! - A *donor* is a known mine that is moved at a dead end.

use alloc::vec::Vec;

use super::Difficulty;
use super::generator::Generator;
use crate::plane::Plane;
use crate::solver::board::{Content, Kind};
use crate::solver::error::GaveUp;
use crate::solver::grid::Index;

/// After this many dead ends, the layout is given up and a new one is drawn.
const MAX_PASSES: u32 = 40;

/// At a dead end, donors come from anywhere on the board only if there are at least this many known
/// mines for each safe cell that play did not reach.
const KNOWN_MINES_PER_UNREACHED_CELL: i64 = 8;

/// The first search for pockets comes when only one cell in this many is still unknown. It is
/// repeated each time the number of unknown cells halves.
const FIRST_POCKET_SEARCH: u32 = 16;

/// How many random known mines are compared to choose one donor.
const DONORS_COMPARED: usize = 8;

/// The end of a hard layout begins when fewer than this many cells are unknown.
const HARD_END: u32 = 100;

/// The steps charged for each random pick that is rejected.
const STEPS_PER_PICK: u64 = 8;

#[derive(Default)]
pub struct Repair {
    /// The cells to pick swaps from: every unknown cell, and some settled ones, which are removed
    /// lazily.
    pool: Vec<Index>,
}

impl Repair {
    /// Repairs the generator's layout, and returns whether that succeeded.
    pub fn run(&mut self, generator: &mut Generator) -> Result<bool, GaveUp> {
        for _ in 0..MAX_PASSES {
            if self.play(generator)? {
                return Ok(true);
            }
            leave_dead_end(generator)?;
        }
        Ok(false)
    }

    /// Plays from the start, perturbing stuck clues. Returns true if the game is won, and false at
    /// a dead end.
    fn play(&mut self, generator: &mut Generator) -> Result<bool, GaveUp> {
        generator.restart()?;
        let stop = generator.meter.stop;
        let level = generator.wanted.unwrap_or(Difficulty::Medium);
        self.pool.clear();
        let mut next_deep_try = HARD_END;
        let mut next_search = generator.config.cells() / FIRST_POCKET_SEARCH;
        loop {
            while let Some(cell) = generator.deduce_safe(level.min(Difficulty::Medium))? {
                generator.open(cell);
            }
            let board = &mut generator.logic.board;
            if level == Difficulty::Hard && board.unknown_count() < next_deep_try {
                next_deep_try = board.unknown_count();
                // The whole solver empties the board's own list of stuck clues.
                board.frontier(&mut generator.one_clue.stuck, stop)?;
                if generator.deduce_safe(level)?.is_some() {
                    continue;
                }
            }
            if generator.is_won() {
                return Ok(true);
            }
            let board = &mut generator.logic.board;
            let unknown = board.unknown_count();
            if self.pool.is_empty() {
                board.scan(Kind::Unknown, stop, |cell| self.pool.push(cell))?;
            }
            if unknown < next_search {
                next_search = unknown / 2;
                self.fill_pockets(generator)?;
            } else if let Some(clue) = board
                .take_stuck()
                .or_else(|| generator.one_clue.stuck.pop())
            {
                self.perturb(generator, clue)?;
            } else {
                return Ok(false);
            }
        }
    }

    /// Fills every pocket with mines from other unknown cells, if there are enough. The pockets are
    /// then settled as mines, which cannot help the solver unfairly because no clue touches them.
    fn fill_pockets(&mut self, generator: &mut Generator) -> Result<(), GaveUp> {
        let (board, stop) = (&generator.logic.board, generator.meter.stop);
        let (mut kept, mut pending) = (0, Vec::new());
        for place in 0..self.pool.len() {
            stop.check()?;
            let cell = self.pool[place];
            if board.kind(cell) == Kind::Unknown {
                self.pool[kept] = cell;
                kept += 1;
                pending.extend(board.touches_clue(cell).then_some(cell));
            }
        }
        self.pool.truncate(kept);
        let mut reached = Plane::new(&generator.config);
        while let Some(cell) = pending.pop() {
            stop.check()?;
            if reached.insert(board.grid.pos(cell)) {
                pending.extend(board.unknown_neighbours(cell));
            }
        }
        let mut sealed = Vec::new();
        for &cell in &self.pool {
            stop.check()?;
            if !reached.contains(board.grid.pos(cell)) {
                sealed.push(cell);
            }
        }
        if sealed.len() as i64 > board.mines_left() {
            return Ok(());
        }
        for &cell in &sealed {
            stop.check()?;
            generator.logic.board.settle(cell, Content::Mine);
        }
        for cell in sealed {
            stop.check()?;
            if generator.content_of(cell) == Content::Safe {
                let partner = self.pick(generator, Content::Mine, &[])?;
                generator.flip(cell);
                generator.flip(partner);
            }
        }
        Ok(())
    }

    /// Makes a clue's unknown neighbours all safe or all mines. Does nothing if the other unknown
    /// cells have too few safe cells and too few mines to swap with.
    fn perturb(&mut self, generator: &mut Generator, clue: Index) -> Result<(), GaveUp> {
        let board = &generator.logic.board;
        let info = board.at(clue);
        let (mines, cells) = (i64::from(info.need), i64::from(info.unknown_count()));
        let (mines_left, cells_left) = (board.mines_left(), i64::from(board.unknown_count()));
        let (can_empty, can_fill) = (cells_left - mines_left >= cells, mines_left >= cells);
        if cells == 0 || !(can_empty || can_fill) {
            return Ok(());
        }
        // Prefer to empty the cells. Fill them instead if the unknown region is denser than the
        // whole board, and filling takes at most one more swap than emptying. Emptying pushes mines
        // into that region, and would make it denser still.
        let is_crowded = mines_left * i64::from(generator.config.cells())
            > cells_left * i64::from(generator.config.mine_count());
        let prefers_fill = is_crowded && cells - mines <= mines + 1;
        let goal = if can_fill && (prefers_fill || !can_empty) {
            Content::Mine
        } else {
            Content::Safe
        };
        let beside_clue = board.grid.neighbours(clue);
        for cell in board.unknown_neighbours(clue) {
            if generator.content_of(cell) != goal {
                let partner = self.pick(generator, goal, &beside_clue)?;
                generator.flip(cell);
                generator.flip(partner);
            }
        }
        Ok(())
    }

    /// A random unknown cell that holds `wanted` and is not in `except`. There must be one.
    fn pick(
        &mut self,
        generator: &mut Generator,
        wanted: Content,
        except: &[Index],
    ) -> Result<Index, GaveUp> {
        loop {
            let place = generator.random.below(self.pool.len() as u32) as usize;
            let cell = self.pool[place];
            if generator.logic.board.kind(cell) != Kind::Unknown {
                self.pool.swap_remove(place);
            } else if generator.content_of(cell) == wanted && !except.contains(&cell) {
                return Ok(cell);
            } else {
                generator.meter.spend(STEPS_PER_PICK)?;
            }
        }
    }
}

/// Moves donors onto the safe cells that play did not reach. If those cells are few, the donors
/// come from anywhere on the board. If they are many, a wall of mines has shut play in, so the
/// donors are taken from that wall, which breaks it open.
fn leave_dead_end(generator: &mut Generator) -> Result<(), GaveUp> {
    let board = &generator.logic.board;
    let grid = board.grid;
    let known_mines = i64::from(generator.config.mine_count()) - board.mines_left();
    let mut unreached = Vec::new();
    board.scan(Kind::Unknown, generator.meter.stop, |cell| {
        if generator.content_of(cell) == Content::Safe {
            unreached.push(cell);
        }
    })?;
    let are_few = unreached.len() as i64 * KNOWN_MINES_PER_UNREACHED_CELL <= known_mines;
    for cell in unreached {
        generator.meter.stop.check()?;
        let donor = if are_few {
            generator.best_donor()
        } else {
            generator.mine_beside(cell)
        };
        if let Some(donor) = donor {
            generator.mines.remove(grid.pos(donor));
            generator.mines.insert(grid.pos(cell));
        }
    }
    Ok(())
}

impl Generator<'_> {
    fn is_known_mine(&self, cell: Index) -> bool {
        self.logic.board.kind(cell) == Kind::Mine && self.content_of(cell) == Content::Mine
    }

    fn mine_beside(&mut self, cell: Index) -> Option<Index> {
        let mut neighbours = self.logic.board.grid.neighbours(cell);
        neighbours.rotate_left(self.random.below(8) as usize);
        neighbours
            .into_iter()
            .find(|&neighbour| self.is_known_mine(neighbour))
    }

    /// Samples a few known mines, and returns the one with the most clues around it: removing that
    /// one is the least likely to leave the solver stuck. There must be a known mine.
    fn best_donor(&mut self) -> Option<Index> {
        let grid = self.logic.board.grid;
        let mines = [(); DONORS_COMPARED].map(|()| {
            loop {
                let cell = self.random.below(grid.len() as u32);
                if self.is_known_mine(cell) {
                    break cell;
                }
            }
        });
        let is_clue = |&cell: &Index| self.logic.board.kind(cell) == Kind::Clue;
        mines
            .into_iter()
            .max_by_key(|&mine| grid.neighbours(mine).into_iter().filter(is_clue).count())
    }

    /// What the layout really has in `cell`, whether or not the solver knows.
    fn content_of(&self, cell: Index) -> Content {
        if self.mines.contains(self.logic.board.grid.pos(cell)) {
            Content::Mine
        } else {
            Content::Safe
        }
    }

    /// Adds or removes the mine in an unknown cell, and corrects the clues around.
    fn flip(&mut self, cell: Index) {
        let board = &mut self.logic.board;
        let pos = board.grid.pos(cell);
        let change = if self.mines.insert(pos) {
            1
        } else {
            -i8::from(self.mines.remove(pos))
        };
        for neighbour in board.grid.neighbours(cell) {
            if board.kind(neighbour) == Kind::Clue {
                board.change_number(neighbour, change);
                self.one_clue.push(neighbour);
            }
        }
    }
}
