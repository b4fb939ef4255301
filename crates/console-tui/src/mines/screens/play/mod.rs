//! A player's game: the cursor, the scrolling, and what the app asks of its screen.

mod draw;
mod input;

use minefield_core::Pos;
use player_core::GameId;
use player_core::mines::{Mines, View};
use ratatui::layout::Size;

use super::geometry::Geometry;
use crate::app::{Context, Scene, Screen, name_record};
use crate::mines::sharing;
use crate::text;
use crate::ui::{Canvas, Input};

/// The cursor would only be in the way of the mouse.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Device {
    #[default]
    Keyboard,
    Mouse,
}

#[derive(Default)]
pub struct PlayScreen {
    /// The game that all the rest is about.
    game: Option<GameId>,
    cursor: Pos,
    /// The first cell in view. `None` centres the cursor.
    corner: Option<Pos>,
    device: Device,
    /// The cursor goes to the hint when it comes.
    awaits_hint: bool,
    has_offered_name: bool,
    /// Shown until the next key.
    message: Option<&'static str>,
}

fn view<'a>(scene: &Scene<'a, Mines>) -> View<'a> {
    scene.session.view(scene.now)
}

impl PlayScreen {
    fn geometry(&self, scene: &Scene<Mines>) -> Geometry {
        let config = view(scene).board.cells.config();
        let corner = self.corner.unwrap_or(self.cursor);
        let geometry = Geometry::new(scene.window, scene.preferences, config, corner);
        match self.corner {
            Some(_) => geometry,
            None => geometry.around(self.cursor),
        }
    }

    fn move_cursor(&mut self, to: Pos, scene: &Scene<Mines>) {
        self.corner = Some(self.geometry(scene).corner_showing(to));
        (self.cursor, self.device) = (to, Device::Keyboard);
    }
}

impl Screen<Mines> for PlayScreen {
    fn handle(&mut self, input: Input, context: &mut Context<Mines>) {
        self.take_input(input, context);
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Mines>) {
        self.draw_all(canvas, scene);
    }

    fn follow(&mut self, context: &mut Context<Mines>) {
        let scene = context.scene();
        let view = view(&scene);
        if self.game.replace(view.game) != Some(view.game) {
            (self.cursor, self.corner, self.has_offered_name) = (view.focus, None, false);
        }
        if view.board.hint.is_some() && std::mem::take(&mut self.awaits_hint) {
            self.move_cursor(view.focus, &scene);
        }
        if let Some((place, results)) = view.place.zip(view.board.results)
            && !std::mem::replace(&mut self.has_offered_name, true)
        {
            let result = format!("{} in {} s", view.setup.board, text::seconds(results.time));
            name_record(place, result, context);
        }
    }

    fn resized(&mut self, old: Size, context: &mut Context<Mines>) {
        if old != context.scene().window {
            self.corner = None;
        }
    }

    fn follows_pointer(&self, scene: &Scene<Mines>) -> bool {
        let view = view(scene);
        view.board.wants_odds && view.board.results.is_none() && !view.is_paused
    }

    fn farewell(&self, scene: &Scene<Mines>) -> Option<String> {
        // Printed on one line, a long command is easier to copy than from the screen.
        let command = view(scene)
            .board
            .results
            .and_then(|_| sharing::command(scene.session.round()));
        Some(format!("This board again: {}", command?))
    }
}
