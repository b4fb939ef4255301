//! A Minesweeper player that sees only what a person would.
//!
//! It opens every cell that is certainly safe, and guesses only when there is none. Start reading
//! at [`guess`], which chooses between an exact [`endgame`] search and an expectimax [`lookahead`].
//! The look-ahead searches a few [`candidates`], and judges where they lead by a [`heuristic`].
//!
//! | term | meaning |
//! |---|---|
//! | layout | one way to place the mines that fits all that has been seen |
//! | frontier | here, the unknown cells that touch a clue, and not the clues themselves |
//! | interior | the other unknown cells, which all have the same risk |

//! | risk, safety | the chance that a cell is a mine, and the chance that it is not |
//! | dead, live | a dead cell can show only one number, so opening it tells nothing |
//! | exposure | the number of a cell's neighbours that are in the interior |
//! | opening | here, a cell none of whose unknown neighbours is a mine |
//! | stall | the chance that opening all the known safe cells proves no further cell safe |
//! | value | the estimated chance of winning from a position |
//! | score | the estimated chance of winning by making a move |

mod candidates;
mod endgame;
mod fifty_fifty;
mod guess;
mod heuristic;
mod lookahead;
#[cfg(test)]
mod tests;

use core::sync::atomic::AtomicBool;

pub(super) use self::guess::Guesser;
use super::board::Seen;
use super::budget::Meter;
use super::grid::Index;
use super::logic::{Logic, Next};
use super::stop::StopFlag;
use super::{Budget, Impossible, Position};
use crate::{Cell, Config, FirstMove, Game, Move, Pos, Status, View};

/// Above this many cells, reading the whole board for each move would be slow.
const SMALL_BOARD: u32 = 4096;

/// A safe cell that was deduced from the remembered board is played only if the view still
/// matches that board within this distance of it.
const CHECKED_RADIUS: u16 = 8;

/// Plays Minesweeper: every certain move first, then the guess most likely to win the game.
///
/// A bot has no randomness and learns nothing. It holds only buffers, so use one for many games.
///
/// ```
/// use minefield_core::solver::Bot;
/// use minefield_core::{Config, Game, Status};
///
/// let mut bot = Bot::new();
/// let wins = (0..100).filter(|&seed| bot.play(&mut Game::new(Config::BEGINNER, seed)) == Status::Won);
/// assert!(wins.count() > 80);
/// ```
#[derive(Clone, Default)]
pub struct Bot {
    budget: Budget,
    logic: Logic,
    guesser: Guesser,
    /// Set while `logic` holds the game that `next_move` last saw.
    last: Option<LastMove>,
}

#[derive(Clone, Copy)]
struct LastMove {
    config: Config,
    revealed_before: u32,
    cell: Index,
}

impl core::fmt::Debug for Bot {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Bot").finish_non_exhaustive()
    }
}

impl Bot {
    /// A bot with empty buffers.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// A bot that may spend `budget` on deducing each move, and as much again on a guess. Past
    /// that it guesses roughly. [`new`](Self::new) allows [`Budget::DEFAULT`].
    ///
    /// ```
    /// use minefield_core::solver::{Bot, Budget};
    /// use minefield_core::{Config, Game};
    ///
    /// let mut hasty = Bot::with_budget(Budget::new(0));
    /// assert!(hasty.play(&mut Game::new(Config::EXPERT, 1)).is_over());
    /// ```
    #[must_use]
    pub fn with_budget(budget: Budget) -> Self {
        Self {
            budget,
            ..Self::default()
        }
    }

    /// The cell that the bot reveals first, unless the game names a [start](Game::start): a corner,
    /// where an opening is likeliest. If the rules promise an opening anyway, it is a few cells in
    /// from the corner.
    #[must_use]
    pub fn first_reveal(config: &Config) -> Pos {
        let inset = match config.rules().first_move() {
            FirstMove::Safe => 0,
            FirstMove::Opening if config.cells() > Config::INTERMEDIATE.cells() => 3,
            FirstMove::Opening => 2,
        };
        Pos::new(config.centre().x.min(inset), config.centre().y.min(inset))
    }

    /// The move to make next, or `None` if the game is over.
    ///
    /// The bot plants no flags and believes none. If the cell that it wants to reveal has one, the
    /// move takes it off. So every move changes the game, and the loop below always ends.
    ///
    /// On a board of over 4,096 cells it carries on from its last move where it can, and checks only
    /// the count of revealed cells and the numbers near its move. So give each unfinished game on
    /// such a board a bot of its own.
    ///
    /// ```
    /// use minefield_core::solver::Bot;
    /// use minefield_core::{Config, Game};
    ///
    /// let (mut bot, mut game) = (Bot::new(), Game::new(Config::BEGINNER, 42));
    /// while let Some(action) = bot.next_move(game.view()) {
    ///     game.play(action)?;
    /// }
    /// assert!(game.status().is_over());
    /// # Ok::<(), minefield_core::OffBoard>(())
    /// ```
    pub fn next_move(&mut self, view: View<'_>) -> Option<Move> {
        self.next_move_until(view, StopFlag::never().0)
    }

    /// As [`next_move`](Self::next_move), but gives `None` as soon as `stop` is set.
    pub fn next_move_until(&mut self, view: View<'_>, stop: &AtomicBool) -> Option<Move> {
        let stop = StopFlag(stop);
        if view.status().is_over() || stop.is_set() {
            return None;
        }
        let config = *view.config();
        let pos = if view.revealed_count() == 0 {
            self.last = None;
            view.start().unwrap_or(Self::first_reveal(&config))
        } else {
            let cell = self.choose_incrementally(view, stop).or_else(|| {
                self.load(Seen::View(view), stop)?;
                self.choose(stop).ok()?
            })?;
            self.last = Some(LastMove {
                config,
                revealed_before: view.revealed_count(),
                cell,
            });
            self.logic.board.grid.pos(cell)
        };
        Some(if view.cell(pos) == Some(Cell::Flagged) {
            Move::ToggleFlag(pos)
        } else {
            Move::Reveal(pos)
        })
    }

    /// Plays `game` to its end. It guesses as [`next_move`](Self::next_move) does, and is faster.
    pub fn play(&mut self, game: &mut Game) -> Status {
        self.play_until(game, StopFlag::never().0)
    }

    /// As [`play`](Self::play), but leaves the game where it is as soon as `stop` is
    /// set. Playing it again goes on from there.
    ///
    /// ```
    /// use core::sync::atomic::AtomicBool;
    /// use minefield_core::solver::Bot;
    /// use minefield_core::{Config, Game, Status};
    ///
    /// let mut game = Game::new(Config::EXPERT, 1);
    /// assert_eq!(Bot::new().play_until(&mut game, &AtomicBool::new(true)), Status::Ready);
    /// ```
    pub fn play_until(&mut self, game: &mut Game, stop: &AtomicBool) -> Status {
        let stop = StopFlag(stop);
        if game.revealed_count() == 0 && !stop.is_set() {
            reveal(
                game,
                game.start().unwrap_or(Self::first_reveal(game.config())),
            );
        }
        if self.load(Seen::View(game.view()), stop).is_none() {
            return game.status();
        }
        while !game.status().is_over() {
            // A real game is never impossible, and has a safe cell until it is over.
            let Ok(Some(cell)) = self.choose(stop) else {
                break;
            };
            if let Some(number) = reveal(game, self.logic.board.grid.pos(cell)) {
                self.logic.board.open(cell, number);
            }
        }
        game.status()
    }

    /// The cell that the bot would reveal next; `None` if every safe cell is revealed.
    ///
    /// # Errors
    /// If no layout fits the position, as for [`analyze`](super::analyze).
    pub fn best_cell(&mut self, position: &Position) -> Result<Option<Pos>, Impossible> {
        // Solve the whole position first. `choose` stops at the first safe cell, and so could miss
        // a contradiction.
        let (seen, stop) = (Seen::Position(position), StopFlag::never());
        self.load(seen, stop);
        let meter = &mut Meter::new(self.budget, stop);
        let cell = if self.logic.solve(meter)? {
            self.load(seen, stop);
            self.choose(stop)?
        } else {
            self.logic
                .board
                .peek_safe()
                .or_else(|| self.guesser.choose(&self.logic, Next::GaveUp, meter))
        };
        Ok(cell.map(|cell| position.grid().pos(cell)))
    }

    /// Reads the whole board afresh. `None` if the work is stopped.
    fn load(&mut self, seen: Seen, stop: StopFlag) -> Option<()> {
        self.last = None;
        self.logic.board.load_seen(seen, stop).ok()
    }

    /// The next cell to open. `None` if no safe cell is left, or the work is stopped.
    fn choose(&mut self, stop: StopFlag) -> Result<Option<Index>, Impossible> {
        let meter = || Meter::new(self.budget, stop);
        let next = self.logic.advance(&mut meter())?;
        Ok(self.guesser.choose(&self.logic, next, &mut meter()))
    }

    /// Updates the remembered board with the last move alone, and finds a safe cell on it. `None`
    /// if there is no such cell, or if `view` has changed in any other way.
    fn choose_incrementally(&mut self, view: View<'_>, stop: StopFlag) -> Option<Index> {
        let last = self
            .last
            .take()
            .filter(|last| last.config == *view.config() && last.config.cells() > SMALL_BOARD)?;
        let opened = self.logic.board.read_flood(view, last.cell, stop)?;
        if last.revealed_before + opened != view.revealed_count() {
            return None;
        }
        match self.logic.advance(&mut Meter::new(self.budget, stop)) {
            Ok(Next::Safe(cell)) if self.matches_around(view, cell) => Some(cell),
            _ => None,
        }
    }

    fn matches_around(&self, view: View<'_>, cell: Index) -> bool {
        let board = &self.logic.board;
        let grid = board.grid;
        let centre = grid.pos(cell);
        let span = |at: u16, side: u16| {
            at.saturating_sub(CHECKED_RADIUS)..side.min(at + CHECKED_RADIUS + 1)
        };
        span(centre.y, grid.height).all(|y| {
            span(centre.x, grid.width)
                .map(|x| Pos::new(x, y))
                .all(|pos| view.number(pos) == board.number(grid.index(pos)))
        })
    }
}

/// Makes sure that a cell is revealed, and reads its number; `None` for a mine.
fn reveal(game: &mut Game, pos: Pos) -> Option<u8> {
    match game.view().cell(pos)? {
        Cell::Revealed(number) => return Some(number),
        Cell::Flagged => _ = game.toggle_flag(pos).ok()?,
        _ => {}
    }
    game.reveal(pos).ok()?;
    game.view().number(pos)
}
