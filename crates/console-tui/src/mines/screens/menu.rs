//! The main menu, and the page for a custom board.

use player_core::Dimensions;
use player_core::mines::{self, Board, First, Level, Mines};

use super::coach::Coach;
use super::options::Options;
use crate::app::{Context, Frontend, Request, Scene, Screen, continue_item};
use crate::text;
use crate::ui::{Canvas, Form, FormAction, Input, Item, Key, Logo, Menu, Shortcut};

const WIDTH: u16 = 44;
const LOGO: Logo = Logo {
    rows: [
        "0   0 111 2   2 3333 4444",
        "00 00  1  22  2 3    4   ",
        "0 0 0  1  2 2 2 333  4444",
        "0   0  1  2  22 3       4",
        "0   0 111 2   2 3333 4444",
    ],
    bright: [117, 120, 210, 183, 222],
    deep: [26, 28, 160, 55, 130],
};

/// Remembers `board`, and plays on it.
fn start(board: Board, context: &mut Context<Mines>) {
    let setup = context.scene().choices.setup.clone().with_board(board);
    if context.send(mines::Input::Choose(setup)) {
        context.request(Request::Play);
    }
}

#[derive(Clone, Copy)]
enum Entry {
    Continue,
    Board(Board),
    Custom,
    NoGuess,
    Options,
    BestTimes,
    Coach,
    Help,
    Exit,
}

#[derive(Default)]
pub struct MainMenu(Menu);

fn entries(scene: &Scene<Mines>) -> Vec<Item<Entry>> {
    let setup = &scene.choices.setup;
    let mut items = Vec::from_iter(continue_item(Entry::Continue, scene.saves));
    items.push(Item::action(
        Entry::Board(setup.board),
        "Play",
        setup.board.to_string(),
    ));
    items.extend(Level::ALL.iter().map(|level| {
        Item::action(
            Entry::Board(level.board()),
            level.name(),
            level.board().figures(),
        )
    }));
    items.extend([
        Item::action(Entry::Custom, "Custom", ""),
        Item::setting(
            Entry::NoGuess,
            "No guessing needed",
            match setup.difficulty() {
                Some(difficulty) => difficulty.name(),
                None => text::on_or_off(setup.first == First::NoGuess),
            },
        ),
        Item::action(Entry::Options, "Options", ""),
        Item::action(Entry::BestTimes, Mines::SCORES, ""),
        Item::action(Entry::Coach, "Coach", "history, report, practice"),
        Item::action(Entry::Help, "Help", ""),
        Item::action(Entry::Exit, "Exit", ""),
    ]);
    items
}

impl Screen<Mines> for MainMenu {
    fn handle(&mut self, input: Input, context: &mut Context<Mines>) {
        let entry = match input.command() {
            _ if input.is_back() => Some(Entry::Exit),
            Some(Key::Char('?')) => Some(Entry::Help),
            _ => self
                .0
                .handle(input, &entries(&context.scene()))
                .map(|(entry, _)| entry),
        };
        match entry {
            Some(Entry::Continue) => context.request(Request::Continue),
            Some(Entry::Board(board)) => start(board, context),
            Some(Entry::Custom) => context.open(Custom::new(context.scene().choices.custom)),
            Some(Entry::NoGuess) => context.remember(|choices| {
                choices.setup.first = match choices.setup.first {
                    First::NoGuess => First::Safe,
                    _ => First::NoGuess,
                };
            }),
            Some(Entry::Options) => context.open(Options::default()),
            Some(Entry::BestTimes) => context.request(Request::Scores),
            Some(Entry::Coach) => context.open(Coach::default()),
            Some(Entry::Help) => context.request(Request::Help),
            Some(Entry::Exit) => context.request(Request::Quit),
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Mines>) {
        let items = entries(scene);
        let area = LOGO.draw_above(canvas, items.len() as u16 + Canvas::PANEL_PADDING.height);
        self.0.draw_panel(canvas, area, Mines::NAME, WIDTH, &items);
        canvas.key_bar(&[
            Menu::CHOOSE,
            Menu::CONFIRM,
            Shortcut::THEME,
            Shortcut::HELP,
            Shortcut::QUIT,
        ]);
    }
}

struct Custom(Form<3>);

impl Custom {
    fn new(board: Board) -> Self {
        let Dimensions { width, height } = board.size();
        Self(Form::new(
            "Custom board",
            [
                ("Width", width),
                ("Height", height),
                ("Mines", board.mines()),
            ],
        ))
    }

    fn board(&self, scene: &Scene<Mines>) -> Result<Board, String> {
        let [width, height, mines] = self.0.values()?;
        let playable = |board| {
            scene
                .choices
                .setup
                .clone()
                .with_board(board)
                .check()
                .map(|()| board)
        };
        Board::new(Dimensions { width, height }, mines)
            .and_then(playable)
            .map_err(|error| error.to_string())
    }
}

impl Screen<Mines> for Custom {
    fn handle(&mut self, input: Input, context: &mut Context<Mines>) {
        match (self.0.handle(input), self.board(&context.scene())) {
            (Some(FormAction::Submit), Ok(board)) => start(board, context),
            (Some(FormAction::Cancel), _) => context.request(Request::Close),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Mines>) {
        canvas.top_bar(Mines::NAME, "Custom", "");
        self.0.draw(canvas, self.board(scene).err().as_deref());
    }

    fn is_typing(&self) -> bool {
        true
    }
}
