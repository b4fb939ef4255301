//! The rules once more, a cell at a time and with no thought for speed.

use minefield_core::{Cell, Config, Flood, Ignored, Layout, Marks, Move, Pos, Status, Win};

#[derive(Clone, Copy, PartialEq)]
enum Cover {
    Plain,
    Flag,
    Question,
    Off,
}

pub struct Model {
    config: Config,
    mines: Vec<bool>,
    covers: Vec<Cover>,
    pub status: Status,
}

impl Model {
    /// A game with no mines yet.
    pub fn new(config: Config) -> Self {
        let cells = config.cells() as usize;
        Self {
            config,
            mines: vec![false; cells],
            covers: vec![Cover::Plain; cells],
            status: Status::Ready,
        }
    }

    pub fn lay(&mut self, layout: &Layout) {
        self.mines = self
            .config
            .positions()
            .map(|pos| layout.is_mine(pos))
            .collect();
    }

    fn index(&self, pos: Pos) -> usize {
        usize::from(pos.y) * usize::from(self.config.width()) + usize::from(pos.x)
    }

    fn cells(&self) -> std::ops::Range<usize> {
        0..self.mines.len()
    }

    fn neighbours(&self, cell: usize) -> Vec<usize> {
        let (width, height) = (
            usize::from(self.config.width()),
            usize::from(self.config.height()),
        );
        let (x, y) = (cell % width, cell / width);
        let mut found = Vec::with_capacity(8);
        for row in y.max(1) - 1..height.min(y + 2) {
            for column in x.max(1) - 1..width.min(x + 2) {
                if (column, row) != (x, y) {
                    found.push(row * width + column);
                }
            }
        }
        found
    }

    fn number(&self, cell: usize) -> usize {
        self.neighbours(cell)
            .iter()
            .filter(|&&near| self.mines[near])
            .count()
    }

    fn is_blank(&self, cell: usize) -> bool {
        !self.mines[cell] && self.number(cell) == 0
    }

    pub fn play(&mut self, action: Move) -> Result<(), Ignored> {
        if self.status.is_over() {
            return Err(Ignored::GameOver);
        }
        let cell = self.index(action.pos());
        let questions = self.config.rules().marks() == Marks::FlagsAndQuestions;
        match (action, self.covers[cell]) {
            (Move::Chord(_), Cover::Off) => self.chord(cell)?,
            (Move::Chord(_), _) => return Err(Ignored::NotRevealed),
            (_, Cover::Off) => return Err(Ignored::AlreadyRevealed),
            (Move::Reveal(_), Cover::Flag) => return Err(Ignored::Flagged),
            (Move::Reveal(_), _) => self.reveal(vec![cell]),
            (_, Cover::Plain) => self.covers[cell] = Cover::Flag,
            (_, Cover::Flag) if questions => self.covers[cell] = Cover::Question,
            _ => self.covers[cell] = Cover::Plain,
        }
        let all_revealed = self
            .cells()
            .all(|cell| self.mines[cell] || self.covers[cell] == Cover::Off);
        let all_flagged = self
            .cells()
            .all(|cell| self.mines[cell] == (self.covers[cell] == Cover::Flag));
        let flags_win = self.config.rules().win() == Win::ByRevealingOrFlagging;
        if self.status == Status::Playing && (all_revealed || flags_win && all_flagged) {
            self.status = Status::Won;
        }
        Ok(())
    }

    fn chord(&mut self, cell: usize) -> Result<(), Ignored> {
        let mut near = self.neighbours(cell);
        let flags = near
            .iter()
            .filter(|&&near| self.covers[near] == Cover::Flag)
            .count();
        near.retain(|&near| matches!(self.covers[near], Cover::Plain | Cover::Question));
        if flags < self.number(cell) {
            Err(Ignored::TooFewFlags)
        } else if flags > self.number(cell) {
            Err(Ignored::TooManyFlags)
        } else if near.is_empty() {
            Err(Ignored::NothingToReveal)
        } else {
            self.reveal(near);
            Ok(())
        }
    }

    fn reveal(&mut self, mut cells: Vec<usize>) {
        let hit = cells.iter().any(|&cell| self.mines[cell]);
        self.status = if hit { Status::Lost } else { Status::Playing };
        let keeps_flags = self.config.rules().flood() == Flood::KeepsFlags;
        while let Some(cell) = cells.pop() {
            if self.covers[cell] == Cover::Off || keeps_flags && self.covers[cell] == Cover::Flag {
                continue;
            }
            self.covers[cell] = Cover::Off;
            if self.is_blank(cell) {
                cells.extend(self.neighbours(cell));
            }
        }
    }

    /// What the player sees, in reading order.
    pub fn seen(&self) -> Vec<Cell> {
        let see = |cell: usize| match (self.covers[cell], self.mines[cell], self.status) {
            (Cover::Off, true, _) => Cell::Exploded,
            (Cover::Off, false, _) => Cell::Revealed(self.number(cell) as u8),
            (Cover::Flag, false, Status::Lost) => Cell::WrongFlag,
            (Cover::Flag, _, _) | (_, true, Status::Won) => Cell::Flagged,
            (_, true, Status::Lost) => Cell::Mine,
            (Cover::Question, _, _) => Cell::Questioned,
            (Cover::Plain, _, _) => Cell::Hidden,
        };
        self.cells().map(see).collect()
    }

    /// The groups of touching cells among `members`.
    fn groups(&self, mut members: Vec<bool>) -> Vec<Vec<usize>> {
        let mut groups = Vec::new();
        for first in self.cells() {
            let (mut group, mut stack) = (Vec::new(), vec![first]);
            while let Some(cell) = stack.pop() {
                if std::mem::take(&mut members[cell]) {
                    group.push(cell);
                    stack.extend(self.neighbours(cell));
                }
            }
            groups.extend((!group.is_empty()).then_some(group));
        }
        groups
    }

    /// The 3BV, the openings, the islands and the solved 3BV.
    pub fn stats(&self) -> [u32; 4] {
        let blanks: Vec<_> = self.cells().map(|cell| self.is_blank(cell)).collect();
        let is_lone = |cell: usize| {
            !self.mines[cell]
                && !blanks[cell]
                && !self.neighbours(cell).iter().any(|&near| blanks[near])
        };
        let islands = self.groups(self.cells().map(is_lone).collect());
        let openings = self.groups(blanks);
        let lone = islands.concat();
        let is_revealed = |cell: &usize| self.covers[*cell] == Cover::Off;
        let solved = openings
            .iter()
            .filter(|opening| opening.iter().all(is_revealed))
            .count()
            + lone.iter().filter(|cell| is_revealed(cell)).count();
        [
            openings.len() + lone.len(),
            openings.len(),
            islands.len(),
            solved,
        ]
        .map(|count| count as u32)
    }
}
