//! The screens, driven as a player would drive them.

mod assistance;
mod board;
mod coach;
mod keeping;
mod menus;
mod reviews;
mod sizes;

use std::path::Path;

use minefield_core::{Config, Layout, Pos, Recorder};
use player_core::Dimensions;
use player_core::mines::{Board, Command, Level, Mines, Setup, Start};
use player_core::store::{Folder, Storage};
use proptest::prelude::*;
use ratatui::layout::{Position, Size};
use ratatui::style::Modifier;
use tempfile::tempdir;

use super::screens::Geometry;
use crate::app::testing::{self, Harness, PLAIN_LOOK};
use crate::store::Preferences;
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
    fn with(home: &Path, look: Look, start: Start) -> Self {
        Self::after(home, look, vec![Command::Start(start)])
    }

    fn after(home: &Path, look: Look, commands: Vec<Command>) -> Self {
        let screen = Harness::playing(home, look, 1, commands);
        let config = *screen.session().round().game().config();
        Self { screen, config }
    }

    /// A ranked game on [`BOARD`].
    fn new(home: &Path, id: u64) -> Self {
        Self::ranked(home, PLAIN_LOOK, BOARD, id)
    }

    /// A ranked game on a known board. Only a save can give one, so this writes that save.
    fn ranked(home: &Path, look: Look, board: &str, id: u64) -> Self {
        let layout: Layout = board.parse().unwrap();
        let setup = Setup::new(Board::of(layout.config()).unwrap());
        let recording = Recorder::from_layout(layout).recording();
        let game = format!("{id:016x}");
        let save = serde_json::json!({
            "summary": "", "saved": "2026-01-01T00:00:00Z", "played_ms": 0, "standing": "ranked", "ticket": 1,
            "progress": { "setup": setup, "seed": null, "recording": recording },
        });
        let tickets = serde_json::json!([{ "game": game, "number": 1 }]);
        for (name, format, data) in [
            (&*format!("saves/{game}.json"), "mines-save", save),
            ("tickets.json", "mines-tickets", tickets),
        ] {
            let file = serde_json::json!({ "format": format, "version": 1, "data": data });
            Folder::new(home.join("mines"))
                .write(name, file.to_string().as_bytes())
                .unwrap();
        }
        let commands = vec![Command::Continue(game.try_into().unwrap()), Command::Resume];
        Self::after(home, look, commands)
    }

    fn at(&self, x: u16, y: u16) -> Position {
        let cells = Geometry::new(
            Size::new(80, 24),
            &Preferences::default(),
            &self.config,
            Pos::new(0, 0),
        )
        .cells;
        Position::new(cells.x + 2 * x, cells.y + y)
    }

    /// How the cell at `x`, `y` stands out where there is no colour.
    fn emphasis(&self, x: u16, y: u16) -> Modifier {
        self.frame()[self.at(x, y)].modifier - Modifier::BOLD
    }

    #[track_caller]
    fn assert_cursor(&self, x: u16, y: u16) {
        assert_eq!(self.emphasis(x, y), Modifier::REVERSED);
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

/// The table played last, as the disk has it.
fn kept(home: &Path) -> player_core::store::Table<Mines> {
    testing::store::<Mines>(home).session.records().tables()[0].clone()
}

fn seeded(board: Board) -> Start {
    let mut start = Start::fresh(Setup::new(board));
    start.seed = Some(7);
    start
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
            1 => Table::with(home.path(), look, Start::fresh(Setup::new(custom(3, 2, 1)))).screen,
            2 => Table::with(home.path(), look, seeded(Level::Expert.board())).screen,
            _ => Table::with(home.path(), look, seeded(custom(90, 60, 700))).screen,
        };
        screen.endure(&actions);
    }
}
