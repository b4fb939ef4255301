//! The page where keys are rebound.

use ratatui::layout::{Constraint, Layout, Size};

use super::{Context, Frontend, Request, Scene, Screen};
use crate::text;
use crate::ui::{
    Action, Canvas, Input, Item, Key, Keymap, Menu, Preset, Shortcut, by_place, key_name,
};

const WIDTH: u16 = 48;

#[derive(Clone, Copy)]
enum Row {
    Preset,
    Action(Action),
}

#[derive(Default)]
pub struct Keys {
    menu: Menu,
    /// The action whose new key is awaited.
    asking: Option<Action>,
}

fn preset<G: Frontend>(keymap: &Keymap) -> Option<Preset> {
    Preset::ALL
        .into_iter()
        .find(|preset| preset.keymap(G::ACTIONS) == *keymap)
}

impl Keys {
    fn rows<G: Frontend>(&self, keymap: &Keymap) -> Vec<Item<Row>> {
        let action = |action: &Action| {
            let key = match self.asking == Some(*action) {
                true => "press a key".to_owned(),
                false => key_name(keymap.key_of(action)),
            };
            Item::action(Row::Action(*action), action.label, key)
        };
        let layout = Item::setting(
            Row::Preset,
            "Layout",
            preset::<G>(keymap).map_or("your own", Preset::name),
        );
        [layout]
            .into_iter()
            .chain(G::ACTIONS.iter().map(action))
            .collect()
    }

    fn bind<G: Frontend>(action: Action, key: Key, context: &mut Context<G>) {
        match key {
            Key::Char(key)
                if !Keymap::RESERVED.contains(by_place(key)) && !text::is_control(key) =>
            {
                context.prefer(|preferences| {
                    preferences.keys.bind(&action, by_place(key), G::ACTIONS)
                });
            }
            Key::Esc => {}
            _ => context.request(Request::Tell(
                "That key has a fixed meaning. Choose another letter or digit.".to_owned(),
            )),
        }
    }
}

impl<G: Frontend> Screen<G> for Keys {
    fn handle(&mut self, input: Input, context: &mut Context<G>) {
        if let Some(action) = self.asking {
            if let Input::Key(key) = input {
                self.asking = None;
                Self::bind(action, key, context);
            }
            return;
        }
        let keymap = &context.scene().preferences.keys;
        match self.menu.handle(input, &self.rows::<G>(keymap)) {
            _ if input.is_back() => context.request(Request::Close),
            Some((Row::Preset, turn)) => {
                let next = turn.apply(&Preset::ALL.map(Some), &preset::<G>(keymap));
                let keys = next.unwrap_or(Preset::Standard).keymap(G::ACTIONS);
                context.prefer(|preferences| preferences.keys = keys);
            }
            Some((Row::Action(action), _)) => self.asking = Some(action),
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<G>) {
        let rows = self.rows::<G>(&scene.preferences.keys);
        canvas.top_bar(G::NAME, "Keys", "");
        let inner = canvas.panel(
            canvas.body(),
            "Keys",
            Size::new(WIDTH, rows.len() as u16 + 2),
        );
        let [list, note] = inner
            .layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).spacing(1));
        self.menu.draw(canvas, list, &rows);
        canvas.text_centred(
            note,
            "The arrows, Enter, Tab and Esc always work.",
            canvas.palette().panel_quiet,
        );
        canvas.key_bar(&[
            Menu::CHOOSE,
            Shortcut::new("Enter", Key::Enter, "change"),
            Shortcut::BACK,
        ]);
    }

    fn is_typing(&self) -> bool {
        self.asking.is_some()
    }
}
