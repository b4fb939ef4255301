//! The welcome screen: the choices, a preview of the field, and the keys.

use player_core::snake::{self, Choices, Command, FieldSize, Snake, Speed, Steering};
use ratatui::layout::{Rect, Size};
use snake_core::{Edges, Game};

use super::custom_size::CustomSize;
use super::field;
use super::lineup::LineupScreen;
use super::offers::{Offers, SMALL_SIZE};
use super::options::Options;
use crate::app::{Context, Frontend, Request, Scene, Screen, continue_item};
use crate::text;
use crate::ui::{Canvas, Input, Item, Key, Logo, Menu, Shortcut, Turn, centred};

const LOGO: Logo = Logo {
    rows: [
        "0000 1   1  22  3  3 4444",
        "0    11  1 2  2 3 3  4   ",
        "0000 1 1 1 2222 33   444 ",
        "   0 1  11 2  2 3 3  4   ",
        "0000 1   1 2  2 3  3 4444",
    ],
    bright: [41, 77, 113, 149, 226],
    deep: [22, 28, 34, 64, 136],
};
const MENU_WIDTH: u16 = 32;
const GAP: u16 = 2;
/// The room for the preview, largest first. The usual field fills each.
const PREVIEWS: [Size; 2] = [Size::new(80, 22), Size::new(40, 11)];
const KEYS: [[(&str, &str); 2]; 3] = [
    [("Arrows", "steer"), ("Space", "pause")],
    [("WASD", "steer too"), ("r", "new game")],
    [("m", "music"), ("o", "autopilot")],
];
/// The rows of the keys' panel: its title, the keys and a margin.
const KEYS_ROWS: u16 = KEYS.len() as u16 + 2;

#[derive(Clone, Copy)]
enum Entry {
    Continue,
    Play(Steering),
    Match,
    Setting(Setting),
    CustomSize,
    Theme,
    Options,
    HighScores,
    Help,
    Exit,
}

#[derive(Clone, Copy)]
enum Setting {
    Speed,
    Size,
    Maze,
    Edges,
    Foods,
}

impl Setting {
    fn item(self, choices: &Choices) -> Item<Entry> {
        let (label, value) = match self {
            Self::Speed => ("Speed", speed_name(choices.speed)),
            Self::Size => ("Field", size_name(choices)),
            Self::Maze => ("Maze", choices.maze.as_deref().unwrap_or("none").to_owned()),
            Self::Edges if choices.rules.edges() == Edges::Wrap => ("Edges", "wrapping".to_owned()),
            Self::Edges => ("Edges", "walls".to_owned()),
            Self::Foods => ("Foods", choices.foods.to_string()),
        };
        Item::setting(Entry::Setting(self), label, value)
    }

    fn turn(self, turn: Turn, offers: Offers, choices: &mut Choices) {
        let shown = offers.nearest(choices);
        match self {
            Self::Speed => {
                let speeds = Vec::from_iter(Speed::NAMED.iter().map(|(speed, _)| *speed));
                choices.speed = turn.apply(&speeds, &shown.speed);
            }
            // A maze sets the size, so asking for a size gives the maze up.
            Self::Size if shown.maze.is_some() => choices.maze = None,
            Self::Size => {
                choices.size = turn.apply(&offers.sizes(&shown), &shown.size);
                choices.maze = None;
            }
            Self::Maze => choices.maze = turn.apply(&offers.mazes(), &shown.maze),
            Self::Edges => {
                let edges = turn.apply(&[Edges::Walls, Edges::Wrap], &shown.rules.edges());
                choices.rules = shown.rules.with_edges(edges);
            }
            Self::Foods => choices.foods = turn.apply(&offers.foods(&shown), &shown.foods),
        }
    }
}

fn speed_name(speed: Speed) -> String {
    match Speed::NAMED.iter().find(|(named, _)| *named == speed) {
        Some((_, name)) => (*name).to_owned(),
        None => speed.to_string(),
    }
}

fn size_name(choices: &Choices) -> String {
    match choices.size {
        _ if choices.maze.is_some() => "as the maze".to_owned(),
        FieldSize::Fixed(SMALL_SIZE) => format!("small {SMALL_SIZE}"),
        FieldSize::Fixed(size) => size.to_string(),
        FieldSize::FitWindow => "fit the window".to_owned(),
        _ => format!("custom {}", choices.custom),
    }
}

fn entries(scene: &Scene<Snake>) -> Vec<Item<Entry>> {
    let choices = Offers::of(scene).nearest(scene.choices);
    let setting = |setting: Setting| setting.item(&choices);
    let mut items = Vec::from_iter(continue_item(Entry::Continue, scene.saves));
    items.extend([
        Item::action(Entry::Play(Steering::Player), "Play", ""),
        Item::action(Entry::Match, "Match", "computer or friend"),
        setting(Setting::Speed),
        setting(Setting::Size),
        Item::action(Entry::CustomSize, "Custom size", ""),
        setting(Setting::Maze),
        setting(Setting::Edges),
        setting(Setting::Foods),
        Item::setting(Entry::Theme, "Theme", scene.look.theme.name()),
        Item::action(Entry::Options, "Options", "music, keys, name"),
        Item::action(Entry::Play(Steering::Autopilot), "Watch the autopilot", ""),
        Item::action(Entry::HighScores, Snake::SCORES, ""),
        Item::action(Entry::Exit, "Exit", ""),
    ]);
    items
}

#[derive(Default)]
pub struct Welcome(Menu);

impl Screen<Snake> for Welcome {
    fn handle(&mut self, input: Input, context: &mut Context<Snake>) {
        let chosen = match input.command() {
            _ if input.is_back() => Some((Entry::Exit, Turn::Forward)),
            Some(Key::Char('?')) => Some((Entry::Help, Turn::Forward)),
            Some(Key::Char('m')) => return context.remember(|choices| choices.music ^= true),
            _ => self.0.handle(input, &entries(&context.scene())),
        };
        let Some((entry, turn)) = chosen else {
            return;
        };
        let offers = Offers::of(&context.scene());
        match entry {
            Entry::Continue => context.request(Request::Continue),
            Entry::Play(steering) => match offers.setup(context.scene().choices) {
                Ok(setup) => {
                    context.send(Command::Start(setup));
                    if steering == Steering::Autopilot {
                        context.send(snake::Input::ToggleAutopilot);
                    }
                    context.request(Request::Play);
                }
                Err(error) => context.request(Request::Tell(text::sentence(error))),
            },
            Entry::Match => context.open(LineupScreen::default()),
            Entry::Setting(setting) => {
                context.remember(|choices| setting.turn(turn, offers, choices));
            }
            Entry::CustomSize => context.open(CustomSize::new(context.scene().choices.custom)),
            Entry::Theme => context.request(Request::Theme(turn)),
            Entry::Options => context.open(Options::default()),
            Entry::HighScores => context.request(Request::Scores),
            Entry::Help => context.request(Request::Help),
            Entry::Exit => context.request(Request::Quit),
        }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Snake>) {
        let (items, padding, body) = (entries(scene), Canvas::PANEL_PADDING, canvas.body());
        let menu = Size::new(
            MENU_WIDTH + padding.width,
            items.len() as u16 + padding.height,
        );
        let with_preview = |preview: Size| {
            let height = menu.height.max(preview.height + KEYS_ROWS);
            Size::new(menu.width + GAP + preview.width, height)
        };
        let preview = PREVIEWS.into_iter().find(|&preview| {
            let size = with_preview(preview);
            size.width <= body.width && size.height <= body.height
        });
        let size = preview.map_or(menu, with_preview);
        let area = centred(LOGO.draw_above(canvas, size.height), size);
        if let Some(preview) = preview {
            let side = Rect {
                x: area.right() - preview.width,
                width: preview.width,
                ..area
            };
            if let Ok(setup) = Offers::of(scene).setup(scene.choices) {
                let room = Rect {
                    height: preview.height,
                    ..side
                };
                field::draw_preview(canvas, room, &Game::new(setup.config, 0));
            }
            let y = side.y + preview.height;
            draw_keys(
                canvas,
                Rect {
                    y,
                    height: KEYS_ROWS,
                    ..side
                },
                scene,
            );
        }
        let place = Rect {
            width: menu.width.min(area.width),
            ..area
        };
        let room = Size::new(MENU_WIDTH, place.height.saturating_sub(padding.height));
        let inner = canvas.panel(place, Snake::NAME, room);
        self.0.draw(canvas, inner, &items);
        let mut shortcuts = vec![Menu::CHOOSE, Menu::CHANGE, Menu::CONFIRM];
        shortcuts.extend([Shortcut::HELP, Shortcut::QUIT]);
        canvas.key_bar(&shortcuts);
    }
}

fn draw_keys(canvas: &mut Canvas, area: Rect, scene: &Scene<Snake>) {
    const COLUMN: u16 = 18;
    let palette = canvas.palette();
    let content = Size::new(area.width - Canvas::PANEL_PADDING.width, area.height);
    canvas.panel(area, "Keys", content);
    let table = centred(area, Size::new(2 * COLUMN, KEYS.len() as u16));
    for (row, keys) in table.rows().zip(KEYS) {
        for (x, (key, action)) in [row.x, row.x + COLUMN + 2].into_iter().zip(keys) {
            let label = match key {
                "WASD" => scene.preferences.keys.movement(),
                _ => canvas.key_label(key),
            };
            let place = Rect {
                x,
                width: COLUMN,
                ..row
            };
            let rest = canvas.text(place, &text::pad(&label, 7), palette.panel_key);
            canvas.text(rest, action, palette.panel);
        }
    }
}
