//! The screens, driven as a player would drive them.

mod assistance;
mod board;
mod keeping;
mod menus;

use std::path::Path;

use minefield_core::{Config, Layout, Pos};
use proptest::prelude::*;
use ratatui::layout::{Position, Size};
use tempfile::tempdir;

use super::Mines;
use super::round::Round;
use super::screens::{Geometry, PlayScreen};
use super::setup::{Board, Level, Setup};
use crate::app::testing::{self, Harness, PLAIN_LOOK};
use crate::dimensions::Dimensions;
use crate::store::{GameId, Standing};
use crate::ui::{Button, Look};

/// Revealing its centre leaves two safe cells hidden: the top corners.
const BOARD: &str = "\
.*...*.
.......
.......
.......
.......";

struct Table {
    screen: Harness<Mines>,
    config: Config,
}

impl std::ops::Deref for Table {
    type Target = Harness<Mines>;

    fn deref(&self) -> &Self::Target {
        &self.screen
    }
}

impl std::ops::DerefMut for Table {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.screen
    }
}

impl Table {
    fn with(home: &Path, look: Look, round: Round) -> Self {
        let config = *round.game().config();
        Self {
            screen: Harness::new(home, look, Some(Box::new(PlayScreen::new(round)))),
            config,
        }
    }

    /// A ranked game on [`BOARD`].
    fn new(home: &Path, id: u64) -> Self {
        let layout: Layout = BOARD.parse().unwrap();
        let mut round = Round::loaded(GameId(id), Setup::default(), layout).unwrap();
        round.standing = Standing::Ranked;
        Self::with(home, PLAIN_LOOK, round)
    }

    fn at(&self, x: u16, y: u16) -> Position {
        let cells = Geometry::new(Size::new(80, 24), &self.config, Pos::new(0, 0)).cells;
        Position::new(cells.x + 2 * x, cells.y + y)
    }

    fn reveal(&mut self, x: u16, y: u16) {
        let at = self.at(x, y);
        self.click(Button::Left, at);
    }

    fn flag(&mut self, x: u16, y: u16) {
        let at = self.at(x, y);
        self.click(Button::Right, at);
    }

    /// Wins in `ms`.
    fn win(&mut self, ms: u64) {
        self.reveal(3, 2);
        self.wait(ms);
        self.reveal(0, 0);
        self.reveal(6, 0);
    }
}

fn seeded(board: Board) -> Round {
    Round::seeded(
        GameId(1),
        Setup {
            board,
            ..Setup::default()
        },
        7,
    )
}

fn custom(width: u16, height: u16, mines: u32) -> Board {
    Board::new(Dimensions::new(width, height), mines).unwrap()
}

proptest! {
    #![proptest_config(testing::seeded(24))]

    #[test]
    fn nothing_a_player_does_panics_or_garbles(look in testing::any_look(), start in 0..4, actions in testing::any_actions()) {
        let home = tempdir().unwrap();
        let mut screen = match start {
            0 => Harness::new(home.path(), look, None),
            1 => Table::with(home.path(), look, Round::fresh(Setup { board: custom(3, 2, 1), ..Setup::default() }, || 5)).screen,
            2 => Table::with(home.path(), look, seeded(Level::Expert.board())).screen,
            _ => Table::with(home.path(), look, seeded(custom(90, 60, 700))).screen,
        };
        screen.endure(&actions);
    }
}
