//! Asks who set a record.

use player_core::{Command, Name};
use ratatui::layout::Size;
use unicode_segmentation::UnicodeSegmentation;

use super::{Context, Frontend, Request, Scene, Screen};
use crate::text;
use crate::ui::{Canvas, Input, Key, Shortcut, centred};

/// Asks who set a record, unless a name has been asked for before. `title` and `result` tell of it.
pub fn name_record<G: Frontend>(title: String, result: String, context: &mut Context<G>) {
    if !context.session().settings().has_name() {
        context.open(NamePrompt::new(title, result, context.scene().name()));
    }
}

/// Lets the player change the name for later records, and for this game's.
pub fn change_name<G: Frontend>(context: &mut Context<G>) {
    let purpose = "Records are entered under this name.".to_owned();
    let prompt = NamePrompt::new("Your name".to_owned(), purpose, context.scene().name());
    context.open(prompt);
}

/// A record is already stored under the name offered, so any way out keeps it.
struct NamePrompt {
    title: String,
    result: String,
    typed: String,
    /// The first letter typed replaces the name offered.
    is_untouched: bool,
}

impl NamePrompt {
    fn new(title: String, result: String, offered: &Name) -> Self {
        Self {
            title,
            result,
            typed: offered.as_str().to_owned(),
            is_untouched: true,
        }
    }

    /// Whether all that was typed is the key for a new game, pressed out of habit.
    fn is_habit<G: Frontend>(&self, scene: &Scene<G>) -> bool {
        let means_restart =
            |key| scene.preferences.keys.translate(Key::Char(key), G::ACTIONS) == Key::Char('r');
        let typed = self.typed.trim();
        !typed.is_empty()
            && typed
                .chars()
                .all(|key| key == ' ' || (!key.is_uppercase() && means_restart(key)))
    }

    fn type_letter(&mut self, letter: char) {
        // A space is more likely one reveal too many than the start of a name.
        if text::is_control(letter) || (letter == ' ' && self.is_untouched) {
            return;
        }
        if std::mem::take(&mut self.is_untouched) {
            self.typed.clear();
        }
        self.typed.push(letter);
        if !Name::fits(&self.typed) || text::width(&self.typed) > Name::COLUMNS {
            self.typed.pop();
        }
    }
}

impl<G: Frontend> Screen<G> for NamePrompt {
    fn handle(&mut self, input: Input, context: &mut Context<G>) {
        match input {
            Input::Key(Key::Enter) if self.is_habit(&context.scene()) => {
                self.typed.clear();
                self.result = "Type your name, or press Esc to skip.".to_owned();
            }
            Input::Key(key @ (Key::Enter | Key::Esc)) => {
                let name = match key {
                    Key::Enter => Name::from(self.typed.clone()),
                    _ => context.scene().name().clone(),
                };
                context.send(Command::Name(name));
                context.request(Request::Close);
            }
            Input::Key(Key::Char(letter)) | Input::Paste(letter) => self.type_letter(letter),
            Input::Key(Key::Backspace | Key::Delete) => {
                self.is_untouched = false;
                let last = self.typed.grapheme_indices(true).next_back();
                self.typed.truncate(last.map_or(0, |(start, _)| start));
            }
            // Not the right arrow, which may be left over from the game.
            Input::Key(Key::End) => self.is_untouched = false,
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Scene<G>) {
        let palette = canvas.palette();
        let label = "Name ";
        let field_width = text::width(label) + Name::COLUMNS + 2;
        let width = field_width.max(text::width(&self.result)) + 4;
        let inner = canvas.panel(canvas.body(), &self.title, Size::new(width, 3));
        let mut rows = inner.rows();
        if let (Some(first), Some(last)) = (rows.next(), rows.next_back()) {
            canvas.text_centred(first, &self.result, palette.panel);
            let rest = canvas.text(
                centred(last, Size::new(field_width, 1)),
                label,
                palette.panel,
            );
            canvas.fill(rest, palette.selected);
            canvas.text(rest, &format!(" {}_", self.typed), palette.selected);
        }
        canvas.key_bar(&[
            Shortcut::new("Enter", Key::Enter, "save name"),
            Shortcut::new("Esc", Key::Esc, "skip"),
        ]);
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn is_typing(&self) -> bool {
        true
    }
}
