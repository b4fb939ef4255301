//! The options: the rules, the look and the keys.

use player_core::mines::{Extra, First, Mines, Setup};

use crate::app::{Context, Frontend, Request, Scene, Screen, change_name};
use crate::mines::difficulty::{difficulty_name, turn_difficulty};
use crate::text;
use crate::ui::{Canvas, Input, Item, Menu, Shortcut};

const WIDTH: u16 = 44;

#[derive(Clone, Copy)]
enum Setting {
    First,
    Difficulty,
    Extra(Extra),
    Coordinates,
    Theme,
    Keys,
    Name,
    Back,
}

#[derive(Default)]
pub struct Options(Menu);

fn settings(scene: &Scene<Mines>) -> Vec<Item<Setting>> {
    let setup = &scene.choices.setup;
    let extra = |extra: Extra| {
        Item::setting(
            Setting::Extra(extra),
            extra.label(),
            text::on_or_off(setup.extras.contains(&extra)),
        )
    };
    let mut items = vec![Item::setting(
        Setting::First,
        "First move",
        setup.first.name(),
    )];
    items.push(Item::setting(
        Setting::Difficulty,
        "No-guess difficulty",
        difficulty_name(setup),
    ));
    items.extend(Extra::ALL.iter().copied().map(extra));
    items.push(Item::setting(
        Setting::Coordinates,
        "Row and column numbers",
        text::on_or_off(scene.preferences.coordinates),
    ));
    items.push(Item::setting(
        Setting::Theme,
        "Theme",
        scene.look.theme.name(),
    ));
    items.push(Item::action(
        Setting::Keys,
        "Keys",
        scene.preferences.keys.movement(),
    ));
    items.push(Item::action(
        Setting::Name,
        "Your name",
        scene.name().as_str(),
    ));
    items.push(Item::action(Setting::Back, "Back", ""));
    items
}

fn explanation(setting: Setting, setup: &Setup) -> &'static str {
    match setting {
        Setting::First => setup.first.explanation(),
        Setting::Difficulty => setup
            .difficulty()
            .map_or("No-guess boards come as they fall.", |it| it.explanation()),
        Setting::Extra(extra) => extra.explanation(),
        Setting::Theme => "The colours of the board and the menus.",
        Setting::Coordinates => "Numbers along the board's edges.",
        Setting::Keys => "Choose your own, AZERTY or the number pad.",
        Setting::Name => "Records are entered under this name.",
        Setting::Back => "Each set of rules has best times of its own.",
    }
}

impl Screen<Mines> for Options {
    fn handle(&mut self, input: Input, context: &mut Context<Mines>) {
        if input.is_back() {
            return context.request(Request::Close);
        }
        match self.0.handle(input, &settings(&context.scene())) {
            Some((Setting::First, turn)) => {
                context.remember(|choices| {
                    choices.setup.first = turn.apply(First::ALL, &choices.setup.first)
                });
            }
            Some((Setting::Difficulty, turn)) => {
                context.remember(|choices| turn_difficulty(&mut choices.setup, turn))
            }
            Some((Setting::Extra(extra), _)) => {
                context.remember(|choices| choices.setup.toggle(extra))
            }
            Some((Setting::Theme, turn)) => context.request(Request::Theme(turn)),
            Some((Setting::Coordinates, _)) => {
                context.prefer(|preferences| preferences.coordinates ^= true)
            }
            Some((Setting::Keys, _)) => context.request(Request::Keys),
            Some((Setting::Name, _)) => change_name(context),
            Some((Setting::Back, _)) => context.request(Request::Close),
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Mines>) {
        let items = settings(scene);
        canvas.top_bar(Mines::NAME, "Options", "");
        let size = ratatui::layout::Size::new(WIDTH, items.len() as u16 + 2);
        let inner = canvas.panel(canvas.body(), "Options", size);
        self.0.draw(canvas, inner, &items);
        if let (Some(setting), Some(row)) =
            (self.0.selected(&items), inner.rows().nth(items.len() + 1))
        {
            canvas.text_centred(
                row,
                explanation(setting, &scene.choices.setup),
                canvas.palette().panel_quiet,
            );
        }
        canvas.key_bar(&[Menu::CHOOSE, Menu::CHANGE, Shortcut::BACK]);
    }
}
