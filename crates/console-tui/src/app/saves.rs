//! The list of saved games.

use player_core::store::SaveLabel;
use player_core::{Command, GameId};

use super::{Context, Frontend, Request, Scene, Screen};
use crate::store;
use crate::ui::{Canvas, Dialog, Input, Item, Key, Menu, Shortcut};

/// A menu's Continue, if there is a game to continue.
pub fn continue_item<T>(id: T, saves: &[SaveLabel]) -> Option<Item<T>> {
    let detail = match saves {
        [] => return None,
        [only] => only.summary().to_owned(),
        _ => format!("{} saved games", saves.len()),
    };
    Some(Item::action(id, "Continue", detail))
}

#[derive(Default)]
pub struct Saves {
    menu: Menu,
    to_delete: Option<GameId>,
}

fn items(saves: &[SaveLabel]) -> Vec<Item<GameId>> {
    saves
        .iter()
        .map(|save| Item::action(save.game(), save.summary(), store::when(save.unix_time())))
        .collect()
}

impl<G: Frontend> Screen<G> for Saves {
    fn handle(&mut self, input: Input, context: &mut Context<G>) {
        let items = items(context.scene().saves);
        match (self.to_delete, input.command()) {
            (Some(game), Some(answer)) => {
                self.to_delete = None;
                if answer == Key::Char('y') {
                    context.send(Command::Discard(game));
                    context.shared.list_saves();
                }
            }
            (Some(_), None) => {}
            _ if input.is_back() => context.request(Request::Close),
            (_, Some(Key::Delete | Key::Char('x'))) => self.to_delete = self.menu.selected(&items),
            _ => {
                if let Some((game, _)) = self.menu.handle(input, &items) {
                    context.request(Request::Resume(game));
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<G>) {
        canvas.top_bar(G::NAME, "Continue", "");
        let title = if scene.saves.is_empty() {
            "No saved games"
        } else {
            "Saved games"
        };
        self.menu
            .draw_panel(canvas, canvas.body(), title, 60, &items(scene.saves));
        canvas.key_bar(&[
            Shortcut::letter("x", "delete"),
            Shortcut::new("Enter", Key::Enter, "continue"),
            Shortcut::BACK,
        ]);
        if let Some(save) = scene
            .saves
            .iter()
            .find(|save| Some(save.game()) == self.to_delete)
        {
            canvas.cover_hotspots();
            let answers = [
                Shortcut::letter("y", "delete"),
                Shortcut::new("Esc", Key::Esc, "keep"),
            ];
            let paragraphs = &[save.summary().to_owned()];
            Dialog {
                title: "Delete this game?",
                paragraphs,
                answers: &answers,
            }
            .draw(canvas);
        }
    }
}
