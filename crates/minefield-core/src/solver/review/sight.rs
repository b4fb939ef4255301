//! Names the reasoning that each safe move of a game needed.

use alloc::vec::Vec;

use crate::plane::Plane;
use crate::solver::Technique;
use crate::solver::board::{Board, Content, Kind, Seen};
use crate::solver::error::GaveUp;
use crate::solver::grid::Index;
use crate::solver::stop::StopFlag;
use crate::{Cell, Config, Pos, Region, View};

/// What a player sees without thinking: the numbers, the mines that one number shows, and their own
/// flags where those are certain.
pub struct Sight {
    board: Board,
    /// The cells that only the count of mines proved safe.
    counted: Plane,
    /// The cells that were flagged since a cell was last opened. They are not yet taken as known,
    /// since finding them was part of the work for the next move.
    fresh_flags: Vec<Pos>,
}

impl Sight {
    pub fn new(config: &Config) -> Self {
        Self {
            board: Board::default(),
            counted: Plane::new(config),
            fresh_flags: Vec::new(),
        }
    }

    /// Looks at the board after the game's first reveal.
    pub fn load(&mut self, view: View<'_>, stop: StopFlag) -> Result<(), GaveUp> {
        self.board.load_seen(Seen::View(view), stop)
    }

    pub fn note_flag(&mut self, pos: Pos) {
        self.fresh_flags.push(pos);
    }

    pub fn note_counted(&mut self, cell: Index) {
        self.counted.insert(self.board.grid.pos(cell));
    }

    /// The hardest reasoning that any of `cells` needs. They must all be certainly safe.
    pub fn technique(&self, cells: &[Pos]) -> Option<Technique> {
        let needed = |&pos: &Pos| {
            let cell = self.board.grid.index(pos);
            if self.board.kind(cell) != Kind::Unknown {
                return None;
            }
            let deep = match self.counted.contains(pos) {
                true => Technique::MineCount,
                false => Technique::Group,
            };
            Some(Technique::near(&self.board, cell, Content::Safe).unwrap_or(deep))
        };
        cells.iter().filter_map(needed).max()
    }

    /// Catches up with a move that `opened` some cells, and so changed `region`. `solved` has the
    /// mines that are certain.
    pub fn follow(
        &mut self,
        view: View<'_>,
        (opened, region): (&[Pos], Region),
        solved: &Board,
        stop: StopFlag,
    ) -> Result<(), GaveUp> {
        let (board, grid) = (&mut self.board, solved.grid);
        for &pos in opened {
            board
                .read_flood(view, grid.index(pos), stop)
                .ok_or(GaveUp)?;
        }
        for pos in self.fresh_flags.drain(..) {
            let cell = grid.index(pos);
            let is_certain =
                view.cell(pos) == Some(Cell::Flagged) && solved.kind(cell) == Kind::Mine;
            if is_certain && board.kind(cell) == Kind::Unknown {
                board.settle(cell, Content::Mine);
            }
        }
        for pos in region.grown_within(view.config().region()).positions() {
            stop.check()?;
            let clue = grid.index(pos);
            if board.kind(clue) == Kind::Clue && board.one_clue_proof(clue) == Some(Content::Mine) {
                let mines = board.unknown_neighbours(clue);
                mines.for_each(|mine| board.settle(mine, Content::Mine));
            }
        }
        Ok(())
    }
}
