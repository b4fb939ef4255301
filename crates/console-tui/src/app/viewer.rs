//! Plays a recording back.

use std::time::Duration;

use player_core::{Answer, Control, Job, Progress};
use ratatui::layout::{Position, Rect, Size};

use super::help::{Help, KeyList};
use super::{CellSizes, Context, Frontend, Request, Scene, Screen};
use crate::text;
use crate::ui::{Arrow, Button, Canvas, Input, Key, Mouse, Shortcut};

/// The columns left of the seek bar, for the game's status, and right of it, for the time.
const TRACK_MARGINS: (u16, u16) = (27, 23);

const KEYS: &KeyList = &[
    ("Space", "play or pause"),
    ("Left Right", "step back or forward"),
    (
        "0-9",
        "go to a tenth of the game; so do PgUp, PgDn and a click on the bar",
    ),
    ("Home End", "go to the start or the end"),
    ("+ -", "faster or slower"),
    ("z t", "next cell size, next theme"),
];

/// One game's side of the viewer.
pub trait Replay<G: Frontend> {
    /// The keys that [`Self::key`] takes.
    const SHORTCUTS: &[Shortcut] = &[];
    /// What its help page adds to the keys of every replay.
    const KEYS: &KeyList = &[];

    fn control(&mut self, control: Control, now: Duration);
    fn progress(&self, now: Duration) -> Progress<'_>;
    /// A few words for the top bar.
    fn status(&self, now: Duration) -> String;
    /// Draws between the bars.
    fn draw(&self, canvas: &mut Canvas, scene: &Scene<G>);
    /// The sizes that `z` goes through.
    fn cell_sizes(&self, scene: &Scene<G>) -> CellSizes;

    /// Whether it needs the row of the key bar too.
    fn takes_bottom_row(&self, _: &Scene<G>) -> bool {
        false
    }

    fn key(&mut self, _: Key, _: &mut Context<G>) {}

    fn take_jobs(&mut self) -> Vec<Job<G::Task>> {
        Vec::new()
    }

    fn answer(&mut self, _: Answer<G::Task>) {}

    fn window_needed(&self, _: &Scene<G>) -> Size {
        Size::ZERO
    }
}

pub struct Viewer<R>(pub R);

fn track(window: Size) -> Rect {
    let (left, right) = TRACK_MARGINS;
    Rect::new(left, 0, window.width.saturating_sub(left + right), 1)
}

fn draw_track(canvas: &mut Canvas, progress: Progress) {
    let (track, palette) = (track(canvas.area().as_size()), canvas.palette());
    let column = |share: f64| (share * f64::from(track.width)) as u16;
    let done = "=".repeat(column(progress.share).into());
    let rest = canvas.text(track, &done, palette.bar_key);
    canvas.text(rest, &"-".repeat(rest.width.into()), palette.bar);
    for bookmark in progress.bookmarks.iter().filter(|_| !track.is_empty()) {
        let x = column(bookmark.time.div_duration_f64(progress.duration)).min(track.width - 1);
        let symbol = if bookmark.is_mistake { "!" } else { "?" };
        canvas.symbol(Position::new(track.x + x, track.y), symbol, palette.notice);
    }
}

impl<G: Frontend, R: Replay<G>> Screen<G> for Viewer<R> {
    fn handle(&mut self, input: Input, context: &mut Context<G>) {
        let (track, now) = (track(context.scene().window), context.now);
        let share = self.0.progress(now).share;
        let control = match (input, input.command(), input.arrow_or_wheel()) {
            _ if input.is_back() => return context.request(Request::Close),
            _ if input.is_confirm() => Control::Toggle,
            (.., Some(Arrow::Left)) => Control::Step(-1),
            (.., Some(Arrow::Right)) => Control::Step(1),
            (_, Some(Key::Char('+' | '=')), _) | (.., Some(Arrow::Up)) => Control::Faster,
            (_, Some(Key::Char('-')), _) | (.., Some(Arrow::Down)) => Control::Slower,
            (Input::Mouse(Mouse::Press(Button::Left) | Mouse::Move, at), ..)
                if track.contains(at) =>
            {
                Control::Seek(f64::from(at.x - track.x + 1) / f64::from(track.width))
            }
            (_, Some(key), _) => match key {
                Key::Char('p') => Control::Toggle,
                Key::Home => Control::Move(0),
                Key::End => Control::Move(usize::MAX),
                Key::PageUp => Control::Seek(share - 0.1),
                Key::PageDown => Control::Seek(share + 0.1),
                Key::Char(digit @ '0'..='9') => Control::Seek(f64::from(digit as u8 - b'0') / 10.0),
                Key::Char('n' | ']') | Key::Tab => Control::NextBookmark,
                Key::Char('b' | '[') => Control::PreviousBookmark,
                Key::Char('?') => return context.open(Help::new("", &[KEYS, R::KEYS].concat())),
                Key::Char('z') => return context.zoom(key, self.0.cell_sizes(&context.scene())),
                _ => return self.0.key(key, context),
            },
            _ => return,
        };
        self.0.control(control, now);
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<G>) {
        self.0.draw(canvas, scene);
        let progress = self.0.progress(scene.now);
        let [clock, duration] = [progress.clock, progress.duration].map(text::minutes);
        let (state, action) = match progress.is_playing {
            false => ("paused".to_owned(), "play"),
            true => (format!("x{}", progress.speed), "pause"),
        };
        let has_key_bar = !self.0.takes_bottom_row(scene);
        canvas.top_bar(
            if has_key_bar { "Replay" } else { "Esc: back" },
            &self.0.status(scene.now),
            &format!("{clock}/{duration} {state:>6}"),
        );
        draw_track(canvas, progress);
        if !has_key_bar {
            return;
        }
        let next_guess = Shortcut::letter("n", "next guess");
        let mut shortcuts = Vec::from_iter(progress.bookmarks.first().map(|_| next_guess));
        shortcuts.extend(R::SHORTCUTS);
        shortcuts.extend([
            Shortcut::keys("Left/Right", "step"),
            Shortcut::keys("0-9", "seek"),
            Shortcut::keys("+/-", "speed"),
            Shortcut::new("Space", Key::Char(' '), action),
            Shortcut::HELP,
            Shortcut::BACK,
        ]);
        canvas.key_bar(&shortcuts);
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.0.progress(now).due
    }

    fn tick(&mut self, context: &mut Context<G>) {
        self.0.control(Control::Tick, context.now);
    }

    fn take_jobs(&mut self) -> Vec<Job<G::Task>> {
        self.0.take_jobs()
    }

    fn answer(&mut self, answer: Answer<G::Task>) {
        self.0.answer(answer);
    }

    fn pause(&mut self, now: Duration) {
        self.0.control(Control::Pause, now);
    }

    fn window_needed(&self, scene: &Scene<G>) -> Size {
        self.0.window_needed(scene)
    }
}
