//! Puzzles, one after another.

use std::time::Duration;

use minefield_core::Pos;
use player_core::mines::Mines;
use player_core::mines::coach::{Attempt, Practice};

use crate::app::{Context, Frontend, Request, Scene, Screen};
use crate::mines::screens::board::{BoardView, Overlay, roles};
use crate::mines::screens::geometry::Geometry;
use crate::ui::{Button, Canvas, Input, Key, Mouse, Shortcut};

pub struct PracticeScreen {
    practice: Practice,
    cursor: Pos,
    /// The cell that a board too large for the window is shown around.
    middle: Pos,
}

impl PracticeScreen {
    pub fn new(practice: Practice) -> Self {
        let focus = practice.view().focus;
        Self {
            practice,
            cursor: focus,
            middle: focus,
        }
    }

    fn geometry(&self, scene: &Scene<Mines>) -> Geometry {
        let config = self.practice.view().cells.config();
        Geometry::new(scene.window, scene.preferences, config, self.middle).around(self.middle)
    }

    fn attempt(&mut self, attempt: Attempt) {
        let before = self.practice.view().index;
        self.practice.handle(attempt);
        let view = self.practice.view();
        let proved = view.proof.and_then(|proof| Some(proof.found()?.pos()));
        if let Some(focus) = proved.or((view.index != before).then_some(view.focus)) {
            (self.cursor, self.middle) = (focus, focus);
        }
    }
}

impl Screen<Mines> for PracticeScreen {
    fn handle(&mut self, input: Input, context: &mut Context<Mines>) {
        let (geometry, view) = (self.geometry(&context.scene()), self.practice.view());
        let is_answered = view.is_right.is_some();
        let goes_on = input.is_confirm() || matches!(input, Input::Mouse(Mouse::Press(_), _));
        match (input, input.command()) {
            _ if input.is_back() || (view.is_finished && goes_on) => {
                context.request(Request::Close);
            }
            (_, Some(Key::Char('?'))) => context.request(Request::Help),
            (_, Some(key @ Key::Char('+' | '=' | '-' | 'z'))) => context.zoom(key, geometry.sizes),
            _ if is_answered && goes_on => self.attempt(Attempt::Proceed),
            _ if is_answered => {}
            (Input::Mouse(Mouse::Press(button), at), _) => {
                if let Some(pos) = geometry.cell_at(at) {
                    self.cursor = pos;
                    self.attempt(match button {
                        Button::Right => Attempt::Flag(pos),
                        _ => Attempt::Open(pos),
                    });
                }
            }
            _ if goes_on => self.attempt(Attempt::Open(self.cursor)),
            (_, Some(Key::Char('f'))) => self.attempt(Attempt::Flag(self.cursor)),
            (_, Some(Key::Char('i'))) => self.attempt(Attempt::Proceed),
            _ => {
                if let Some(arrow) = input.arrow_or_wheel() {
                    self.cursor = geometry.shifted(self.cursor, arrow.offset());
                    self.middle = self.cursor;
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Mines>) {
        let (view, palette) = (self.practice.view(), canvas.palette());
        let drawing = BoardView {
            game: view.cells,
            geometry: self.geometry(scene),
            clock: Duration::ZERO,
            overlay: Overlay {
                cursor: Some(self.cursor),
                roles: roles(view.proof),
                ..Overlay::default()
            },
        };
        drawing.draw(canvas);
        let style = match view.is_right {
            Some(true) => palette.page_good,
            Some(false) => palette.page_bad,
            None => palette.page,
        };
        let mut messages = vec![(view.words, style)];
        messages.extend(view.proof.map(|it| (it.lesson().to_owned(), palette.page)));
        drawing.draw_messages(canvas, &messages);
        canvas.top_bar(Mines::NAME, "Practice", &view.title);
        let space = |action| Shortcut::new("Space", Key::Char(' '), action);
        let (flag, answer) = (
            Shortcut::letter("f", "flag"),
            Shortcut::letter("i", "show me"),
        );
        match view.is_right {
            None => canvas.key_bar(&[space("open"), flag, answer, Shortcut::BACK]),
            Some(_) if view.is_finished => canvas.key_bar(&[space("done")]),
            Some(_) => canvas.key_bar(&[space("next puzzle"), Shortcut::BACK]),
        }
    }
}
