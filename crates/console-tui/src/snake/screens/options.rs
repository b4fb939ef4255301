//! The choices that are made once: the music, speeding up, the keys and the name.

use player_core::snake::{Burst, Snake};
use ratatui::layout::Size;

use crate::app::{Context, Frontend, Request, Scene, Screen, change_name};
use crate::text;
use crate::ui::{Canvas, Input, Item, Menu, Shortcut};

const WIDTH: u16 = 50;

#[derive(Clone, Copy)]
enum Entry {
    Music,
    Burst,
    Keys,
    Name,
    Back,
}

impl Entry {
    fn explanation(self) -> &'static str {
        match self {
            Self::Music => "A tune, and sounds when you eat or crash.",
            Self::Burst => "Holding an arrow down doubles the speed.",
            Self::Keys => "Choose your own, AZERTY or the number pad.",
            Self::Name => "High scores are entered under this name.",
            Self::Back => "",
        }
    }
}

fn entries(scene: &Scene<Snake>) -> [Item<Entry>; 5] {
    let (music, burst) = (scene.choices.music, scene.choices.burst == Burst::On);
    [
        Item::setting(Entry::Music, "Music", text::on_or_off(music)),
        Item::setting(
            Entry::Burst,
            "Hold an arrow to speed up",
            text::on_or_off(burst),
        ),
        Item::action(Entry::Keys, "Keys", scene.preferences.keys.movement()),
        Item::action(Entry::Name, "Your name", scene.name().as_str()),
        Item::action(Entry::Back, "Back", ""),
    ]
}

#[derive(Default)]
pub struct Options(Menu);

impl Screen<Snake> for Options {
    fn handle(&mut self, input: Input, context: &mut Context<Snake>) {
        if input.is_back() {
            return context.request(Request::Close);
        }
        let Some((entry, turn)) = self.0.handle(input, &entries(&context.scene())) else {
            return;
        };
        match entry {
            Entry::Music => context.remember(|choices| choices.music ^= true),
            Entry::Burst => context.remember(|choices| {
                choices.burst = turn.apply(&[Burst::On, Burst::Off], &choices.burst);
            }),
            Entry::Keys => context.request(Request::Keys),
            Entry::Name => change_name(context),
            Entry::Back => context.request(Request::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Snake>) {
        let items = entries(scene);
        canvas.top_bar(Snake::NAME, "Options", "");
        let content = Size::new(WIDTH, items.len() as u16 + 2);
        let inner = canvas.panel(canvas.body(), "Options", content);
        self.0.draw(canvas, inner, &items);
        let selected = self.0.selected(&items);
        if let Some((entry, row)) = selected.zip(inner.rows().nth(items.len() + 1)) {
            canvas.text_centred(row, entry.explanation(), canvas.palette().panel_quiet);
        }
        canvas.key_bar(&[Menu::CHOOSE, Menu::CHANGE, Menu::CONFIRM, Shortcut::BACK]);
    }
}
