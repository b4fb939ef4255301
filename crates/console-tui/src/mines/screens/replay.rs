//! A recorded game in the viewer, with its review, and hints and odds at any move.

use std::time::Duration;

use minefield_core::solver::{ReviewedMove, Verdict};
use minefield_core::{Button, Pos, Status};
use player_core::mines::{Command, Debrief, Mines, ReplayView, Task, Viewer, describe_move};
use player_core::{Answer, Control, Job, Progress};
use ratatui::style::Style;

use super::board::{BoardView, advice};
use super::geometry::Geometry;
use super::skin::Skin;
use crate::app::{CellSizes, Context, KeyList, Replay, Request, Scene};
use crate::ui::{Canvas, Key, Palette, Shortcut};

/// How often a pointer that moves between the moves is drawn.
const ANIMATION_FRAME: Duration = Duration::from_millis(33);

fn geometry(viewer: &Viewer, scene: &Scene<Mines>, focus: Pos) -> Geometry {
    let config = viewer.replay().recording().config();
    Geometry::new(scene.window, scene.preferences, config, focus).around(focus)
}

fn messages(view: &ReplayView, cursor: Pos, palette: &Palette) -> Vec<(String, Style)> {
    if let Some(results) = view.board.results {
        let lesson = view.board.debrief.map_or(" ".to_owned(), Debrief::lesson);
        let style = match results.status {
            Status::Lost => palette.page_bad,
            _ => palette.page_good,
        };
        return vec![
            (view.headline.to_owned(), style),
            (lesson, palette.page),
            (results.to_string(), palette.page),
        ];
    }
    let coming = view
        .coming
        .filter(|_| !view.progress.is_playing && view.board.hint.is_none());
    let coming = coming.map(|coming| {
        let words = format!("Next move, highlighted. {}", describe_move(coming));
        match coming.verdict() {
            Verdict::Safe => (words, palette.page),
            _ => (words, palette.page_bad),
        }
    });
    coming
        .into_iter()
        .chain(advice(&view.board, cursor, palette))
        .collect()
}

impl Replay<Mines> for Viewer {
    const SHORTCUTS: &[Shortcut] = &[
        Shortcut::letter("o", "odds"),
        Shortcut::letter("i", "hint"),
        Shortcut::letter("c", "play on"),
    ];
    const KEYS: &KeyList = &[
        (
            "n b",
            "go to the next guess, or the one before. On the bar, ? is a forced guess and ! a mistake",
        ),
        ("o i", "the odds, or a hint, at this move"),
        ("c", "play on from this move, for practice"),
    ];

    fn control(&mut self, control: Control, now: Duration) {
        self.handle(control, now);
    }

    fn progress(&self, now: Duration) -> Progress<'_> {
        let mut progress = self.view(now).progress;
        if progress.is_playing && self.replay().path().is_some() {
            progress.due = progress.due.map(|due| due.min(now + ANIMATION_FRAME));
        }
        progress
    }

    fn status(&self, now: Duration) -> String {
        let progress = self.view(now).progress;
        format!("move {}/{}", progress.played, progress.moves)
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Mines>) {
        let view = self.view(scene.now);
        let (board, is_over) = (view.board, view.board.cells.status().is_over());
        let pointer = self.replay().path().and_then(|path| path.at(board.clock));
        let cursor = match board.hint.and_then(|hint| hint.found()) {
            Some(hint) => Some(hint.pos()),
            None if !view.progress.is_playing => {
                view.coming.and_then(ReviewedMove::risked).or(view.next)
            }
            None => view.last.filter(|_| pointer.is_none()),
        };
        let focus = cursor
            .or(view.last)
            .or(pointer.and_then(|pointer| pointer.cell))
            .unwrap_or(board.cells.config().centre());
        let mut drawing = BoardView::of(&board, geometry(self, scene, focus));
        drawing.overlay.cursor = cursor.filter(|_| !is_over);
        drawing.draw(canvas);
        if let Some(pointer) = pointer.filter(|_| board.results.is_none())
            && let Some(at) = drawing.geometry.point(pointer.x, pointer.y)
        {
            let (buttons, skin) = (
                [Button::Left, Button::Right, Button::Middle],
                Skin::of(canvas.look.theme),
            );
            let style = match buttons.into_iter().any(|it| pointer.is_down(it)) {
                true => skin.exploded,
                false => skin.cursor,
            };
            canvas.symbol(at, canvas.look.glyph(["↖", "↑", "^"]), style);
        }
        drawing.draw_messages(canvas, &messages(&view, focus, canvas.palette()));
    }

    fn cell_sizes(&self, scene: &Scene<Mines>) -> CellSizes {
        geometry(self, scene, Pos::new(0, 0)).sizes
    }

    fn key(&mut self, key: Key, context: &mut Context<Mines>) {
        let now = context.now;
        match key {
            Key::Char('c') => {
                let has_begun = self.play_on().map(|it| context.send(Command::Start(it)));
                if has_begun == Some(true) {
                    context.request(Request::Play);
                }
            }
            Key::Char('i') => self.ask_for_hint(now),
            Key::Char('o') => {
                self.handle(Control::Pause, now);
                self.toggle_odds(now);
            }
            _ => {}
        }
    }

    fn take_jobs(&mut self) -> Vec<Job<Task>> {
        self.take_jobs()
    }

    fn answer(&mut self, answer: Answer<Task>) {
        self.answer(answer);
    }
}
