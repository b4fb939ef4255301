//! A player that sees only what a person would.

mod coin_flips;
mod endgame;
mod guess;
mod lookahead;
mod worth;

use alloc::vec::Vec;

pub(super) use self::guess::Guesser;
use super::board::Kind;
use super::budget::Meter;
use super::grid::Index;
use super::logic::{Logic, Next};
use super::{Budget, Impossible, Position};
use crate::{Cell, Config, FirstMove, Game, Move, Pos, Status, View};

/// Above this many cells, reading the whole board for each move would be slow.
const SMALL_BOARD: u32 = 4096;

/// How far around a remembered safe cell the view must still match.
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

    /// The cell that the bot reveals first, unless the game names a [start](Game::start): a corner,
    /// where an opening is likeliest, or a few cells in from it if the rules promise one.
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
    /// The bot plants no flags and believes none; it takes one off a cell that it wants to reveal.
    /// On a large board it carries on from its last move where it can, instead of reading every
    /// cell again.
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
        if view.status().is_over() {
            return None;
        }
        let config = *view.config();
        let pos = if view.revealed_count() == 0 {
            self.last = None;
            view.start().unwrap_or(Self::first_reveal(&config))
        } else {
            let cell = self.carry_on(view).or_else(|| {
                self.load(&Position::from(view));
                self.choose().ok()?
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
        if game.revealed_count() == 0 {
            reveal(
                game,
                game.start().unwrap_or(Self::first_reveal(game.config())),
            );
        }
        self.load(&Position::from(game.view()));
        while !game.status().is_over() {
            // A real game is never impossible, and has a safe cell until it is over.
            let Ok(Some(cell)) = self.choose() else { break };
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
        // Choosing stops at the first safe cell, and so could miss a contradiction.
        self.load(position);
        let meter = &mut Meter::new(Budget::DEFAULT);
        let cell = if self.logic.exhaust(meter)? {
            self.load(position);
            self.choose()?
        } else {
            self.logic
                .board
                .peek_safe()
                .or_else(|| self.guesser.choose(&self.logic, Next::OutOfSteps, meter))
        };
        Ok(cell.map(|cell| position.grid().pos(cell)))
    }

    fn load(&mut self, position: &Position) {
        self.last = None;
        self.logic.board.load_position(position);
    }

    fn choose(&mut self) -> Result<Option<Index>, Impossible> {
        Ok(
            match self.logic.advance(&mut Meter::new(Budget::DEFAULT))? {
                Next::Safe(cell) => Some(cell),
                next => self
                    .guesser
                    .choose(&self.logic, next, &mut Meter::new(Budget::DEFAULT)),
            },
        )
    }

    /// A safe cell, if `view` shows the remembered game with no change but the last move.
    fn carry_on(&mut self, view: View<'_>) -> Option<Index> {
        let last = self
            .last
            .take()
            .filter(|last| last.config == *view.config() && last.config.cells() > SMALL_BOARD)?;
        if last.revealed_before + self.read_flood(view, last.cell)? != view.revealed_count() {
            return None;
        }
        match self.logic.advance(&mut Meter::new(Budget::DEFAULT)) {
            Ok(Next::Safe(cell)) if self.matches_around(view, cell) => Some(cell),
            _ => None,
        }
    }

    /// Opens what revealing `start` revealed, and counts it. `None` if that was a known mine.
    fn read_flood(&mut self, view: View<'_>, start: Index) -> Option<u32> {
        let board = &mut self.logic.board;
        let mut opened = 0;
        let mut pending = Vec::from([start]);
        while let Some(cell) = pending.pop() {
            let kind = board.kind(cell);
            if matches!(kind, Kind::Clue | Kind::Border) {
                continue;
            }
            let Some(number) = number_at(view, board.grid.pos(cell)) else {
                continue;
            };
            if kind == Kind::Mine {
                return None;
            }
            board.open(cell, number);
            opened += 1;
            if number == 0 {
                let neighbours = board.grid.neighbours(cell).into_iter();
                pending.extend(neighbours.filter(|&neighbour| board.kind(neighbour) != Kind::Clue));
            }
        }
        Some(opened)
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
                .all(|pos| number_at(view, pos) == board.number(grid.index(pos)))
        })
    }
}

fn number_at(view: View<'_>, pos: Pos) -> Option<u8> {
    match view.cell(pos)? {
        Cell::Revealed(number) => Some(number),
        _ => None,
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
    number_at(game.view(), pos)
}
