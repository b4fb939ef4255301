//! A recorded game in the viewer.

use std::time::Duration;

use player_core::snake::{Snake, Viewer};
use player_core::{Control, Progress};
use ratatui::layout::Size;

use super::field;
use crate::app::{CellSizes, Replay, Scene};
use crate::ui::Canvas;

fn layout(viewer: &Viewer, scene: &Scene<Snake>, zoom: i8) -> field::Layout {
    let cells = field::cells_of(viewer.tape().game().config());
    field::Layout::new(cells, scene.window, scene.look, zoom)
}

impl Replay<Snake> for Viewer {
    fn control(&mut self, control: Control, now: Duration) {
        self.handle(control, now);
    }

    fn progress(&self, _: Duration) -> Progress<'_> {
        self.progress()
    }

    fn status(&self, _: Duration) -> String {
        format!("Score {}", self.tape().game().score())
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Snake>) {
        layout(self, scene, scene.preferences.zoom).draw(canvas, self.tape().game(), None);
    }

    fn takes_bottom_row(&self, scene: &Scene<Snake>) -> bool {
        layout(self, scene, 0).takes_bottom_row
    }

    fn cell_sizes(&self, scene: &Scene<Snake>) -> CellSizes {
        layout(self, scene, 0).sizes
    }

    fn window_needed(&self, scene: &Scene<Snake>) -> Size {
        field::window_needed(field::cells_of(self.tape().game().config()), scene.look)
    }
}
