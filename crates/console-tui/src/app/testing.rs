//! Runs an app on ratatui's test backend, with a clock that only the test moves.

use std::path::Path;
use std::time::{Duration, Instant};

use player_core::Command;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::{Position, Size};

use super::{App, Frontend, Screen, Surroundings};
use crate::shell::{Flow, Message, Painter, Program};
use crate::store::{Session, Store};
use crate::text;
use crate::ui::{Arrow, Button, Colours, Glyphs, Input, Key, Look, Mouse, Theme};

/// The look in which a screen reads best as text.
pub const PLAIN_LOOK: Look = Look {
    theme: Theme::Mono,
    glyphs: Glyphs::Ascii,
};

pub struct Harness<G: Frontend> {
    pub app: App<G>,
    pub now: Duration,
    pub has_quit: bool,
    painter: Painter,
}

impl<G: Frontend> Harness<G> {
    /// An 80x24 window on `first`, or on the menu.
    pub fn new(home: &Path, look: Look, first: Option<Box<dyn Screen<G>>>) -> Self {
        Self::on(store(home), look, first)
    }

    /// The game that `commands` set up, with random numbers that follow from `entropy`.
    pub fn playing(home: &Path, look: Look, entropy: u64, commands: Vec<Command<G>>) -> Self {
        let mut store = Store::open(home, counting(entropy));
        for command in commands {
            store.handle(command, Duration::ZERO).unwrap();
        }
        Self::on(store, look, Some(G::play()))
    }

    fn on(store: Store<G>, look: Look, first: Option<Box<dyn Screen<G>>>) -> Self {
        let surroundings = Surroundings {
            store,
            frame_time: Duration::MAX,
            theme: Some(look.theme),
            glyphs: look.glyphs,
            colours: if look.theme == Theme::Console {
                Colours::Sixteen
            } else {
                Colours::Full
            },
        };
        let app = App::new(surroundings, first);
        let mut harness = Self {
            app,
            now: Duration::ZERO,
            has_quit: false,
            painter: Painter::default(),
        };
        harness.resize(80, 24);
        harness
    }

    pub fn send(&mut self, message: Message) {
        self.has_quit |= self.app.handle(message, self.now) == Flow::Quit;
    }

    /// Waits for the jobs and the store's thread, and takes any notice that it has.
    pub fn settle(&mut self) {
        while self.app.jobs.running > 0 {
            std::thread::yield_now();
            self.send(Message::Woken);
        }
        self.app.settle();
        self.send(Message::Woken);
    }

    pub fn session(&self) -> &Session<G> {
        &self.app.shared.store.session
    }

    /// Leaves no real time for a frame's work.
    pub fn hurry(&mut self) {
        self.app.frame_time = Duration::ZERO;
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.send(Message::Resized(Size::new(width, height)));
    }

    /// Types `keys`, where `↑↓←→`, `\n`, `\t`, `⌫` and `⎋` stand for their keys.
    pub fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            self.send(Message::Input(Input::Key(match key {
                '↑' => Key::Arrow(Arrow::Up),
                '↓' => Key::Arrow(Arrow::Down),
                '←' => Key::Arrow(Arrow::Left),
                '→' => Key::Arrow(Arrow::Right),
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                '⌫' => Key::Backspace,
                '⎋' => Key::Esc,
                letter => Key::Char(letter),
            })));
        }
        self.settle();
    }

    pub fn mouse(&mut self, mouse: Mouse, at: Position) {
        self.send(Message::Input(Input::Mouse(mouse, at)));
    }

    pub fn click(&mut self, button: Button, at: Position) {
        self.mouse(Mouse::Press(button), at);
        self.mouse(Mouse::Release, at);
        self.settle();
    }

    #[track_caller]
    pub fn click_on(&mut self, words: &str) {
        let at = self
            .find(words)
            .unwrap_or_else(|| panic!("no {words:?} in\n{}", self.rows().join("\n")));
        self.click(Button::Left, at);
    }

    /// Lets time pass, with each tick at the moment that it was asked for.
    pub fn wait(&mut self, ms: u64) {
        let end = self.now + Duration::from_millis(ms);
        while let Some(tick) = self.next_tick().filter(|&tick| tick <= end) {
            self.now = self.now.max(tick);
            self.send(Message::Tick);
        }
        self.now = end;
        self.settle();
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.app.next_tick(self.now)
    }

    /// Waits in real time for the watched bot to bring `words` up.
    #[track_caller]
    pub fn await_text(&mut self, words: &str) {
        let asked = Instant::now();
        while self.find(words).is_none() && asked.elapsed() < Duration::from_secs(60) {
            std::thread::sleep(Duration::from_millis(1));
            self.wait(10);
        }
        self.assert_shows(words);
    }

    /// Leaves as a signal would, and returns the parting lines.
    pub fn leave(mut self) -> Vec<String> {
        self.app.leave(self.now)
    }

    pub fn frame(&self) -> Buffer {
        let Size { width, height } = self.app.shared.window;
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal
            .draw(|frame| self.app.draw(frame.buffer_mut(), self.now))
            .unwrap();
        terminal.backend().buffer().clone()
    }

    pub fn rows(&self) -> Vec<String> {
        let frame = self.frame();
        let row = |y| {
            let (mut row, mut x) = (String::new(), 0);
            while x < frame.area.width {
                row.push_str(frame[(x, y)].symbol());
                x += frame[(x, y)].cell_width().max(1);
            }
            row.trim_end().to_owned()
        };
        (0..frame.area.height).map(row).collect()
    }

    pub fn find(&self, words: &str) -> Option<Position> {
        let in_row = |(y, row): (u16, &String)| {
            Some(Position::new(text::width(&row[..row.find(words)?]), y))
        };
        (0..).zip(&self.rows()).find_map(in_row)
    }

    #[track_caller]
    pub fn assert_shows(&self, words: &str) {
        assert!(
            self.find(words).is_some(),
            "no {words:?} in\n{}",
            self.rows().join("\n")
        );
    }

    #[track_caller]
    pub fn assert_hides(&self, words: &str) {
        assert!(
            self.find(words).is_none(),
            "{words:?} in\n{}",
            self.rows().join("\n")
        );
    }

    /// Checks that `picture` is somewhere on the screen, its rows one under the other.
    #[track_caller]
    pub fn assert_picture(&self, picture: &[&str]) {
        let rows: Vec<_> = self
            .rows()
            .iter()
            .map(|row| format!("{row:<200}"))
            .collect();
        let is_at = |rows: &[String], x| {
            rows.iter()
                .zip(picture)
                .all(|(row, line)| row[x..].starts_with(line))
        };
        let is_there = rows
            .windows(picture.len())
            .any(|rows| (0..100).any(|x| is_at(rows, x)));
        assert!(
            is_there,
            "no\n{}\nin\n{}",
            picture.join("\n"),
            self.rows().join("\n")
        );
    }

    /// What a terminal would be sent for the changes since the last call.
    pub fn paint(&mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.painter.paint(self.frame(), &mut bytes).unwrap();
        bytes
    }

    /// Plays `actions`, and checks each frame against what a terminal emulator makes of its bytes.
    pub fn endure(&mut self, actions: &[Action]) {
        let mut terminal = vt100::Parser::default();
        for action in actions {
            match *action {
                Action::Send(message) => self.send(message),
                Action::Click(at) => self.click(Button::Left, at),
                Action::Wait(ms) => self.wait(ms),
            }
            if std::mem::take(&mut self.has_quit) {
                continue;
            }
            let frame = self.frame();
            let [rows, columns] =
                [frame.area.height, frame.area.width].map(|side| side.try_into().unwrap());
            if terminal.screen().size() != (rows, columns) {
                terminal = vt100::Parser::new(rows, columns, 0);
            }
            let bytes = self.paint();
            assert!(bytes.is_ascii() || self.app.shared.look.glyphs != Glyphs::Ascii);
            terminal.process(&bytes);
            assert_painted(terminal.screen(), &frame);
        }
        self.app.leave(self.now);
    }
}

fn assert_painted(screen: &vt100::Screen, frame: &Buffer) {
    use ratatui::style::{Color, Modifier};

    let colour = |colour| match colour {
        vt100::Color::Idx(index) => Color::Indexed(index),
        _ => Color::Reset,
    };
    for at in frame.area.positions() {
        let (seen, meant) = (screen.cell(at.y, at.x).unwrap(), &frame[at]);
        if seen.is_wide_continuation() {
            continue;
        }
        assert_eq!(seen.contents().trim(), meant.symbol().trim(), "at {at}");
        assert_eq!(colour(seen.bgcolor()), meant.bg, "at {at}");
        assert_eq!(
            seen.inverse(),
            meant.modifier.contains(Modifier::REVERSED),
            "at {at}"
        );
        if meant.symbol() != " " {
            assert_eq!(colour(seen.fgcolor()), meant.fg, "at {at}");
            assert_eq!(
                seen.bold(),
                meant.modifier.contains(Modifier::BOLD),
                "at {at}"
            );
        }
    }
}

pub fn store<G: Frontend>(home: &Path) -> Store<G> {
    Store::open(home, counting(0))
}

fn counting(mut state: u64) -> impl FnMut() -> u64 + Send {
    move || {
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        state
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Send(Message),
    Click(Position),
    Wait(u64),
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    }
}

pub fn any_look() -> impl Strategy<Value = Look> {
    let glyphs = prop::sample::select(&[Glyphs::Unicode, Glyphs::Cp437, Glyphs::Ascii][..]);
    (prop::sample::select(&Theme::ALL[..]), glyphs)
        .prop_map(|(theme, glyphs)| Look { theme, glyphs })
}

/// Whatever a player and a window manager can do.
pub fn any_actions() -> impl Strategy<Value = Vec<Action>> {
    let arrows = [Arrow::Up, Arrow::Down, Arrow::Left, Arrow::Right];
    let letters = "   abcdfghijklmnopqrstuvwxyzF019[]?+-名\u{301}\x1b\u{9b}"
        .chars()
        .map(Key::Char);
    let named = [
        Key::Enter,
        Key::Enter,
        Key::Enter,
        Key::Esc,
        Key::Tab,
        Key::Backspace,
        Key::Delete,
    ];
    let paging = [Key::Home, Key::End, Key::PageUp, Key::PageDown, Key::Other];
    let keys: Vec<_> = letters
        .chain(named)
        .chain(paging)
        .chain(arrows.repeat(3).into_iter().map(Key::Arrow))
        .collect();
    let buttons = [Button::Left, Button::Right, Button::Middle].map(Mouse::Press);
    let mice = [
        &buttons[..],
        &arrows.map(Mouse::Wheel),
        &[Mouse::Move, Mouse::Release, Mouse::Release],
    ]
    .concat();
    let place = || {
        prop_oneof![9 => (0..80_u16, 0..24_u16), 1 => any::<(u16, u16)>()].prop_map(Position::from)
    };
    let window = prop_oneof![
        (1..40_u16, 1..16_u16),
        (30..110_u16, 12..30_u16),
        Just((80, 24))
    ];
    let action = prop_oneof![
        20 => prop::sample::select(keys).prop_map(|key| Action::Send(Message::Input(Input::Key(key)))),
        4 => (prop::sample::select(mice), place()).prop_map(|(mouse, at)| Action::Send(Message::Input(Input::Mouse(mouse, at)))),
        4 => place().prop_map(Action::Click),
        4 => (0..1500_u64).prop_map(Action::Wait),
        2 => window.prop_map(|size| Action::Send(Message::Resized(size.into()))),
        1 => prop::sample::select(&[Message::Away, Message::NoSound, Message::Tick][..]).prop_map(Action::Send),
    ];
    prop::collection::vec(action, 1..100)
}
