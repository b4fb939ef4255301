//! A recorded game of several snakes in the viewer.

use std::time::Duration;

use player_core::snake::Snake;
use player_core::snake::arena::{Contender, ReplayView, Task, Viewer};
use player_core::{Answer, Control, Job, Progress};
use ratatui::layout::{Margin, Rect, Size};

use super::field::{self, Layout, Wall, draw_legend, figures};
use crate::app::{CellSizes, Context, KeyList, Replay, Scene};
use crate::text;
use crate::ui::{Canvas, Key, Shortcut};

const PANEL_WIDTH: u16 = 34;

/// The field, and the panel beside it unless that would make the field hard to read.
fn layout(view: &ReplayView, scene: &Scene<Snake>, zoom: i8) -> (Layout, Option<Rect>) {
    let (cells, window) = (Layout::cells_of(&view.board), scene.window);
    let narrow = Size::new(window.width.saturating_sub(PANEL_WIDTH), window.height);
    let within = |window, zoom| Layout::new(cells, window, scene.look, zoom);
    let fits = field::window_needed(cells, scene.look).width <= narrow.width;
    if !fits || (within(window, 0).is_roomy() && !within(narrow, 0).is_roomy()) {
        return (within(window, zoom), None);
    }
    let panel = Rect::new(
        narrow.width,
        1,
        PANEL_WIDTH,
        window.height.saturating_sub(1),
    );
    (within(narrow, zoom), Some(panel))
}

/// The advice comes first, since sixteen snakes can fill the rest.
fn draw_panel(canvas: &mut Canvas, panel: Rect, view: &ReplayView) {
    const COMMENT_ROWS: usize = 3;
    let (palette, inner) = (canvas.palette(), panel.inner(Margin::new(1, 0)));
    canvas.fill(panel, palette.panel);
    let mut rows = inner.rows();
    let mut comment = text::wrap(view.comment.as_deref().unwrap_or_default(), inner.width);
    comment.resize(comment.len().max(COMMENT_ROWS), String::new());
    let comment = comment.iter().map(|line| (line, palette.panel_key));
    for ((line, style), row) in [(&view.title, palette.panel_quiet)]
        .into_iter()
        .chain(comment)
        .zip(&mut rows)
    {
        canvas.text(row, line, style);
    }
    let has_room = 2 * view.board.snakes.len() + COMMENT_ROWS + 2 <= inner.height.into();
    for (seat, snake) in view.board.snakes.iter().enumerate() {
        let row = rows.next().unwrap_or_default();
        let (marker, style) = match seat == view.followed {
            true => ("> ", palette.selected),
            false => ("  ", palette.panel),
        };
        canvas.fill(row, style);
        let mut rest = canvas.text(row, marker, style);
        if has_room {
            let row = rows.next().unwrap_or_default();
            canvas.text(row, &format!("  {}", state(snake)), palette.panel_quiet);
        } else {
            let brief = snake
                .fate
                .clone()
                .unwrap_or_else(|| figures(snake, canvas.look));
            let columns = text::width(&brief).min(inner.width * 2 / 3);
            rest = canvas.text_right(rest, &format!(" {}", text::fit(&brief, columns)), style);
        }
        draw_legend(canvas, rest, seat, &snake.name, style);
    }
    rows.next();
    for (line, row) in text::wrap(&view.result, inner.width).iter().zip(rows) {
        canvas.text(row, line, palette.panel);
    }
}

fn state(snake: &Contender) -> String {
    let health = snake.health.map(|health| format!(", health {health}"));
    let alive = || format!("length {}{}", snake.length, health.unwrap_or_default());
    snake.fate.clone().unwrap_or_else(alive)
}

/// With no room for a panel, the snakes are listed on the top wall.
fn draw_on_walls(canvas: &mut Canvas, layout: Layout, view: &ReplayView) {
    let (palette, snakes) = (canvas.palette(), &view.board.snakes);
    let row = Rect {
        y: layout.area.y,
        height: 1,
        ..canvas.area()
    };
    let share = row.width / snakes.len() as u16;
    snakes.iter().enumerate().fold(row, |rest, (seat, snake)| {
        let figures = figures(snake, canvas.look);
        let room = share.saturating_sub(text::width(&figures) + 5);
        let name = text::fit(&snake.name, text::width(&snake.name).min(room));
        let style = if seat == view.followed {
            palette.selected
        } else {
            palette.bar
        };
        draw_legend(canvas, rest, seat, &format!("{name} {figures} "), style)
    });
    let keys = || format!("{} last chance  ? help", canvas.key_label("c"));
    if let Some(words) = view
        .comment
        .clone()
        .or_else(|| layout.takes_bottom_row.then(keys))
    {
        layout.draw_banner(canvas, Wall::Bottom, &words);
    }
}

impl Replay<Snake> for Viewer {
    const SHORTCUTS: &[Shortcut] = &[
        Shortcut::letter("c", "last chance"),
        Shortcut::letter("o", "other snake"),
    ];
    const KEYS: &KeyList = &[
        (
            "o",
            "choose a snake; in a pause, an arrow shows its best move",
        ),
        ("c", "go to the last turn at which it could have survived"),
    ];

    fn control(&mut self, control: Control, now: Duration) {
        self.handle(control, now);
    }

    fn key(&mut self, key: Key, context: &mut Context<Snake>) {
        match key {
            Key::Char('c') => self.find_last_chance(context.now),
            Key::Char('o') => self.follow(self.view().followed + 1, context.now),
            _ => {}
        }
    }

    fn progress(&self, _: Duration) -> Progress<'_> {
        self.view().progress
    }

    fn status(&self, _: Duration) -> String {
        self.view().turn
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Snake>) {
        let view = self.view();
        let (layout, panel) = layout(&view, scene, scene.preferences.zoom);
        layout.draw_arena(canvas, &view.board, None);
        if let Some(way) = view.advice {
            layout.draw_move(canvas, &view.board, view.followed, way);
        }
        match panel {
            Some(panel) => draw_panel(canvas, panel, &view),
            None => draw_on_walls(canvas, layout, &view),
        }
    }

    fn takes_bottom_row(&self, scene: &Scene<Snake>) -> bool {
        layout(&self.view(), scene, 0).0.takes_bottom_row
    }

    fn cell_sizes(&self, scene: &Scene<Snake>) -> CellSizes {
        layout(&self.view(), scene, 0).0.sizes
    }

    fn take_jobs(&mut self) -> Vec<Job<Task>> {
        self.take_jobs()
    }

    fn answer(&mut self, answer: Answer<Task>) {
        self.answer(answer);
    }

    fn window_needed(&self, scene: &Scene<Snake>) -> Size {
        field::window_needed(Layout::cells_of(&self.view().board), scene.look)
    }
}
