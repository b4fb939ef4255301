//! A game as sets of cells, and the checks on the way back.

use super::{Game, Mines, Status};
use crate::plane::Plane;
use crate::{Flood, Marks};

/// What the player has done to a board. No plane has a padding bit set.
pub(crate) struct Progress {
    /// Includes the mines that were hit.
    pub(crate) revealed: Plane,
    pub(crate) flags: Plane,
    pub(crate) questions: Plane,
}

/// Why no play leads to some [`Progress`].
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unreachable {
    #[error("cells are revealed, but the mines are not laid")]
    NoMines,
    #[error("a cell is more than one of revealed, flagged and questioned")]
    Overlap,
    #[error("there are question marks, but the rules have none")]
    Questions,
    #[error("more mines are revealed than one move can hit")]
    Exploded,
    #[error("a hidden cell touches an empty one, but the rules let nothing stop a flood")]
    Flood,
}

impl Game {
    pub(crate) fn progress(&self) -> Progress {
        let mut progress = Progress {
            revealed: Plane::new(&self.config),
            flags: self.flags.clone(),
            questions: Plane::new(&self.config),
        };
        let rows = self.revealed.shape.rows();
        progress.revealed.words[rows.clone()].copy_from_slice(&self.revealed.words[rows]);
        progress.revealed.clear_padding();
        for pos in self.shown_questions() {
            progress.questions.insert(pos);
        }
        progress
    }

    /// Brings a game in which no move was made to `progress`.
    pub(crate) fn with_progress(mut self, progress: Progress) -> Result<Self, Unreachable> {
        self.check(&progress)?;
        let Progress {
            revealed,
            flags,
            questions,
        } = progress;
        self.questions = questions.iter().collect();
        self.tally.flags = flags.len();
        self.flags = flags;
        if matches!(self.origin, Mines::Coming { .. }) {
            return Ok(self);
        }
        self.survey_mines();
        let exploded = revealed.common(&self.mines);
        self.tally.revealed = revealed.len() - exploded;
        self.floodable.subtract(&revealed);
        self.revealed = revealed;
        self.revealed.set_padding();
        self.tally.status = match (exploded, self.tally.revealed) {
            (1.., _) => Status::Lost,
            (0, 0) => Status::Ready,
            _ if self.is_cleared() => Status::Won,
            _ => Status::Playing,
        };
        Ok(self)
    }

    fn check(&self, progress: &Progress) -> Result<(), Unreachable> {
        let Progress {
            revealed,
            flags,
            questions,
        } = progress;
        let rules = self.config.rules();
        if matches!(self.origin, Mines::Coming { .. }) && revealed.len() > 0 {
            return Err(Unreachable::NoMines);
        }
        if revealed.common(flags) | revealed.common(questions) | flags.common(questions) != 0 {
            return Err(Unreachable::Overlap);
        }
        if rules.marks() == Marks::Flags && questions.len() > 0 {
            return Err(Unreachable::Questions);
        }
        let exploded = revealed.iter().filter(|&pos| self.mines.contains(pos));
        if let Some(first) = exploded.clone().next()
            && revealed.common(&self.mines) > 1
        {
            let is_chorded = |number| {
                let around = self.config.around(number);
                revealed.contains(number)
                    && !self.mines.contains(number)
                    && exploded.clone().all(|mine| around.contains(mine))
            };
            if !self.config.neighbours(first).any(is_chorded) {
                return Err(Unreachable::Exploded);
            }
        }
        if rules.flood() == Flood::ClearsFlags {
            let mut hidden = revealed.clone();
            hidden.invert();
            // Nothing is revealed yet, so the floodable cells are all those that touch no mine.
            let mut empty = self.floodable.clone();
            empty.subtract(&hidden);
            let mut away = Plane::new(&self.config);
            away.set_clear_of(&empty);
            if away.common(&hidden) != hidden.len() {
                return Err(Unreachable::Flood);
            }
        }
        Ok(())
    }
}
