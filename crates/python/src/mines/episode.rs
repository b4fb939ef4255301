//! Minesweeper as an environment sees it.

use std::sync::atomic::AtomicBool;

use minefield_core::solver::{Bot, Budget};
use minefield_core::{Cell, Game, Move, Pos, Recorder, Status};
use pyo3::prelude::*;

use super::game::Minesweeper;
use super::options;
use super::origin::Origin;
use super::solver::Seen;
use crate::batch::{Episode, Phase, Shape, one_hot};
use crate::convert::value_error;
use crate::long_call::Length;

const HIDDEN: u8 = Cell::Hidden.code();
/// On a larger board the bot carries on from its last move, which a copy of the episode would lack.
const MOST_CELLS_FOR_A_KEPT_BOT: u32 = 4096;

pub struct MinesEpisode {
    game: Game,
    origin: Origin,
    /// The observation. Most moves change one cell of it, or none.
    codes: Vec<u8>,
    /// The game that the episode went on from, unless it began afresh from a seed.
    given: Option<Box<Minesweeper>>,
    /// The moves since then that changed anything.
    moves: Vec<Move>,
    bot: Option<Box<Bot>>,
}

impl MinesEpisode {
    fn play(&mut self, action: Move, stop: &AtomicBool) -> PyResult<()> {
        if let Some(layout) = self.origin.layout_for(&self.game, action, stop)? {
            self.game.set_layout(layout).map_err(value_error)?;
        }
        let Some(changed) = self.game.play(action).map_err(value_error)?.changed() else {
            return Ok(());
        };
        self.moves.push(action);
        let pos = action.pos();
        match self.game.cell(pos) {
            Some(Cell::Revealed(_)) if changed.top_left() != changed.bottom_right() => {
                self.read_all_codes()
            }
            Some(Cell::Revealed(number)) => {
                let width = usize::from(self.game.config().width());
                self.codes[usize::from(pos.y) * width + usize::from(pos.x)] = number;
            }
            _ => {}
        }
        Ok(())
    }

    fn read_all_codes(&mut self) {
        let written = self.game.view().write_grid(&mut self.codes);
        debug_assert!(written.is_ok(), "there is a code for each cell");
        // The codes above that of a hidden cell are marks, and what a finished game gives away.
        self.codes
            .iter_mut()
            .for_each(|code| *code = HIDDEN.min(*code));
    }
}

impl Episode for MinesEpisode {
    type Game = Minesweeper;

    fn shape(game: &Minesweeper) -> Shape {
        let config = game.config();
        Shape {
            size: options::size(config),
            actions: config.cells() as usize,
        }
    }

    fn from_game(game: &Minesweeper) -> Self {
        let mut episode = Self {
            game: game.game().clone(),
            origin: game.origin,
            codes: vec![HIDDEN; game.config().cells() as usize],
            given: Some(Box::new(game.clone())),
            moves: Vec::new(),
            bot: None,
        };
        episode.read_all_codes();
        episode
    }

    fn restart(&mut self, model: &Minesweeper, seed: u64) {
        if model.origin == Origin::Board {
            *self = Self::from_game(model);
            return;
        }
        if self.given.take().is_some() {
            self.game.clone_from(model.game());
        }
        self.origin = model.origin.with_seed(seed);
        self.moves.clear();
        self.game.restart(seed);
        self.codes.fill(HIDDEN);
    }

    fn to_game(&self, stop: &AtomicBool) -> PyResult<Minesweeper> {
        let mut game = match (&self.given, self.origin.seed()) {
            (Some(given), _) => Minesweeper::clone(given),
            (None, Some(seed)) => {
                Minesweeper::starting(Recorder::new(*self.game.config(), seed), self.origin)
            }
            (None, None) => unreachable!("an episode on a board is given its game"),
        };
        for &action in &self.moves {
            game.apply(action, stop)?;
        }
        Ok(game)
    }

    fn step_length(model: &Minesweeper) -> Length {
        Length::short_if(!model.origin.is_no_guess())
    }

    #[inline]
    fn step(&mut self, action: usize, stop: &AtomicBool) -> PyResult<()> {
        let width = u32::from(self.game.config().width());
        let pos = Pos::new(
            (action as u32 % width) as u16,
            (action as u32 / width) as u16,
        );
        // An agent sees no flags, so those of a given game must not stop it.
        if self.game.flag_count() > 0 && self.game.cell(pos) == Some(Cell::Flagged) {
            self.play(Move::ToggleFlag(pos), stop)?;
        }
        self.play(Move::Reveal(pos), stop)
    }

    #[inline]
    fn phase(&self, steps: u64) -> Phase {
        match self.game.status() {
            Status::Won => Phase::Won,
            Status::Lost => Phase::Lost,
            // Only an agent that keeps choosing revealed cells gets this far.
            _ if steps >= 2 * u64::from(self.game.config().cells()) => Phase::Stalled,
            _ => Phase::Playing,
        }
    }

    #[inline]
    fn progress(&self) -> u32 {
        self.game.revealed_count()
    }

    #[inline]
    fn write_mask(&self, mask: &mut [i8]) {
        for (is_legal, &code) in mask.iter_mut().zip(&self.codes) {
            *is_legal = (code == HIDDEN).into();
        }
        if self.game.revealed_count() == self.game.config().cells() {
            mask.fill(1);
        }
    }

    #[inline]
    fn observe(&self, _window: Option<u16>, codes: &mut [u8], planes: &mut [f32]) -> PyResult<()> {
        codes.copy_from_slice(&self.codes);
        one_hot(codes, planes);
        Ok(())
    }

    fn label(
        &mut self,
        probabilities: &mut [f64],
        expert_action: &mut [i64],
        stop: &AtomicBool,
    ) -> PyResult<()> {
        let (view, width) = (self.game.view(), self.game.config().width());
        if !probabilities.is_empty() {
            Seen::View(view)
                .solve(Budget::DEFAULT, probabilities, stop)
                .map_err(value_error)?;
            // A NaN would spoil a masked loss, and fail Gymnasium's checker.
            for (chance, &code) in probabilities.iter_mut().zip(&self.codes) {
                if code != HIDDEN {
                    *chance = 0.0;
                }
            }
        }
        if let [label] = expert_action {
            if self.game.config().cells() > MOST_CELLS_FOR_A_KEPT_BOT {
                self.bot = None;
            }
            let action = self.bot.get_or_insert_default().next_move_until(view, stop);
            let pos = action.map_or(Pos::new(0, 0), Move::pos);
            *label = i64::from(pos.y) * i64::from(width) + i64::from(pos.x);
        }
        Ok(())
    }
}
