//! The page of rules and keys.

use ratatui::layout::Size;

use super::{Context, Frontend, Request, Scene, Screen};
use crate::text;
use crate::ui::{Arrow, Canvas, Input, Mouse, Shortcut, body_of};

const WIDTH: u16 = 72;

/// Keys, and what they do.
pub type KeyList = [(&'static str, &'static str)];

pub struct Help {
    goal: &'static str,
    keys: Vec<(&'static str, &'static str)>,
    first_line: usize,
}

impl Help {
    pub fn new(goal: &'static str, keys: &KeyList) -> Self {
        Self {
            goal,
            keys: keys.to_vec(),
            first_line: 0,
        }
    }
}

/// The page's lines, each as a key and a text, and the room that shows them.
fn layout<G: Frontend>(help: &Help, scene: &Scene<G>) -> (Vec<(String, String)>, Size) {
    let (body, keymap) = (body_of(scene.window), &scene.preferences.keys);
    let width = WIDTH.min(body.width.saturating_sub(Canvas::PANEL_PADDING.width));
    let key_width = help
        .keys
        .iter()
        .map(|(key, _)| text::width(key) + 2)
        .max()
        .unwrap_or(0);
    let paragraph = |words| text::wrap(words, width).into_iter().chain([String::new()]);
    let goal = help.goal.lines().flat_map(paragraph);
    let mut lines: Vec<_> = goal.map(|line| (String::new(), line)).collect();
    for (key, action) in &help.keys {
        let mut key = keymap.relabel(key, G::ACTIONS);
        for line in text::wrap(
            &action.replace("WASD", &keymap.movement()),
            width.saturating_sub(key_width),
        ) {
            lines.push((text::pad(&std::mem::take(&mut key), key_width), line));
        }
    }
    let rows = body.height.saturating_sub(Canvas::PANEL_PADDING.height);
    let size = Size::new(width, rows.min(lines.len() as u16));
    (lines, size)
}

impl<G: Frontend> Screen<G> for Help {
    fn handle(&mut self, input: Input, context: &mut Context<G>) {
        let (lines, size) = layout(self, &context.scene());
        let hidden = lines.len() - usize::from(size.height);
        match (input, input.arrow_or_wheel()) {
            (_, Some(Arrow::Up)) => self.first_line = self.first_line.min(hidden).saturating_sub(1),
            (_, Some(Arrow::Down)) => self.first_line = (self.first_line + 1).min(hidden),
            (Input::Key(_) | Input::Mouse(Mouse::Release, _), _) => context.request(Request::Close),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<G>) {
        let palette = canvas.palette();
        let (lines, size) = layout(self, scene);
        let hidden = lines.len() - usize::from(size.height);
        canvas.top_bar(G::NAME, "Help", "");
        let inner = canvas.panel(canvas.body(), "How to play", size);
        for (row, (key, words)) in inner.rows().zip(&lines[self.first_line.min(hidden)..]) {
            let rest = canvas.text(row, key, palette.panel_key);
            canvas.text(rest, words, palette.panel);
        }
        match hidden {
            0 => canvas.key_bar(&[Shortcut::BACK]),
            _ => canvas.key_bar(&[Shortcut::keys("Up/Down", "scroll"), Shortcut::BACK]),
        }
    }
}
