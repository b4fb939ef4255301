//! Makes a layout solvable by moving mines where logic sticks.
//!
//! The game is played by the rules of one and two clues. Moving mines among cells that are still
//! unknown spoils nothing that those rules have found: a lone clue has settled all its cells, and
//! two clues rest on the difference of their numbers, which a shared cell changes alike. So a
//! stuck clue's cells are emptied or filled, and play goes on. Only a dead end, such as a pocket
//! sealed by mines, needs known mines moved and a fresh start.

use alloc::vec::Vec;

use super::{Draft, open};
use crate::solver::board::{Kind, Verdict};
use crate::solver::budget::OutOfSteps;
use crate::solver::grid::Index;

/// After this many dead ends a new draw is the better bet.
const MAX_PASSES: u32 = 40;

/// What picking one cell at random is charged.
const STEPS_PER_PICK: u64 = 8;

#[derive(Default)]
pub struct Repair {
    /// Every unknown cell, and some that no longer are.
    pool: Vec<Index>,
}

impl Repair {
    /// Whether the draft could be made solvable.
    pub fn run(&mut self, draft: &mut Draft) -> Result<bool, OutOfSteps> {
        for _ in 0..MAX_PASSES {
            if self.play(draft)? {
                return Ok(true);
            }
            breach(draft);
        }
        Ok(false)
    }

    /// Plays from the start, unsticking clues. False at a dead end.
    fn play(&mut self, draft: &mut Draft) -> Result<bool, OutOfSteps> {
        draft.restart()?;
        self.pool.clear();
        loop {
            while let Ok(Some(cell)) = draft.logic.board.deduce_safe() {
                open(&mut draft.logic.board, &draft.mines, cell);
            }
            let board = &mut draft.logic.board;
            if board.mines_left() == 0 || board.mines_left() == board.unknown_count().into() {
                return Ok(true);
            }
            match board.take_stuck() {
                Some(clue) => self.unstick(draft, clue)?,
                None => return Ok(false),
            }
        }
    }

    /// Empties or fills a clue's unknown cells, if the other unknown cells can make up for it.
    fn unstick(&mut self, draft: &mut Draft, clue: Index) -> Result<(), OutOfSteps> {
        let board = &draft.logic.board;
        let square = board.at(clue);
        let (mines, cells) = (i64::from(square.need), i64::from(square.unknown_count()));
        let (mines_left, cells_left) = (board.mines_left(), i64::from(board.unknown_count()));
        let (can_empty, can_fill) = (cells_left - mines_left >= cells, mines_left >= cells);
        if cells == 0 || !(can_empty || can_fill) {
            return Ok(());
        }
        // Move few mines, and keep the rest of the board near the density of the whole.
        let is_crowded = mines_left * i64::from(draft.config.cells())
            > cells_left * i64::from(draft.config.mines());
        let prefers_fill = is_crowded && cells - mines <= mines + 1;
        let goal = if can_fill && (prefers_fill || !can_empty) {
            Verdict::Mine
        } else {
            Verdict::Safe
        };

        if self.pool.is_empty() {
            self.pool.extend(board.cells(Kind::Unknown));
        }
        for cell in board.unknown_neighbours(clue) {
            if draft.holds(cell) != goal {
                let partner = self.pick(draft, goal, clue)?;
                draft.flip(cell);
                draft.flip(partner);
            }
        }
        Ok(())
    }

    /// A random unknown cell that holds `wanted` and does not touch `clue`. There must be one.
    fn pick(
        &mut self,
        draft: &mut Draft,
        wanted: Verdict,
        clue: Index,
    ) -> Result<Index, OutOfSteps> {
        let beside_clue = draft.logic.board.grid.neighbours(clue);
        loop {
            let place = draft.random.below(self.pool.len() as u32) as usize;
            let cell = self.pool[place];
            if draft.logic.board.kind(cell) != Kind::Unknown {
                self.pool.swap_remove(place);
            } else if draft.holds(cell) == wanted && !beside_clue.contains(&cell) {
                return Ok(cell);
            } else {
                draft.meter.spend(STEPS_PER_PICK)?;
            }
        }
    }
}

/// Swaps each safe cell that play did not reach with a known mine beside it. That fills a small
/// pocket, and opens the wall of a large one.
fn breach(draft: &mut Draft) {
    let grid = draft.logic.board.grid;
    let unreached: Vec<_> = draft.logic.board.cells(Kind::Unknown).collect();
    for cell in unreached {
        if draft.holds(cell) == Verdict::Safe {
            let mut neighbours = grid.neighbours(cell);
            neighbours.rotate_left(draft.random.below(8) as usize);
            let is_wall = |&wall: &Index| {
                draft.logic.board.kind(wall) == Kind::Mine && draft.holds(wall) == Verdict::Mine
            };
            if let Some(wall) = neighbours.into_iter().find(is_wall) {
                draft.mines.remove(grid.pos(wall));
                draft.mines.insert(grid.pos(cell));
            }
        }
    }
}

impl Draft {
    fn holds(&self, cell: Index) -> Verdict {
        if self.mines.contains(self.logic.board.grid.pos(cell)) {
            Verdict::Mine
        } else {
            Verdict::Safe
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
            }
        }
    }
}
