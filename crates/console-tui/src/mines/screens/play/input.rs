//! What each key and each button does in a player's game.

use minefield_core::{Move, NumberClick};
use player_core::mines::{self, Command, Gesture, Mines};
use ratatui::layout::Position;

use super::{Device, PlayScreen, view};
use crate::app::{Context, Frontend, Request, Scene, change_name};
use crate::mines::screens::share::Share;
use crate::store::replay_path;
use crate::ui::{Arrow, Input, Key, Mouse};

const WHEEL_CELLS: i32 = 4;

impl PlayScreen {
    pub(super) fn take_input(&mut self, input: Input, context: &mut Context<Mines>) {
        let is_paused = view(&context.scene()).is_paused;
        if matches!(input, Input::Key(_) | Input::Mouse(Mouse::Press(_), _)) {
            self.message = None;
        }
        match (input, input.command()) {
            _ if input.is_back() => context.request(Request::Quit),
            (_, Some(Key::Tab | Key::Char('m'))) => context.request(Request::Menu),
            (_, Some(Key::Char('?'))) => context.request(Request::Help),
            (_, Some(Key::Char('r') | Key::F2)) => drop(context.send(Command::Restart)),
            (_, Some(key @ Key::Char('+' | '=' | '-' | 'z'))) => {
                context.zoom(key, self.geometry(&context.scene()).sizes);
                self.corner = None;
            }
            (Input::Key(_) | Input::Mouse(Mouse::Release, _), _) if is_paused => {
                context.send(Command::Resume);
            }
            _ if is_paused => {}
            (Input::Mouse(Mouse::Wheel(arrow), _), _) => self.scroll(arrow, &context.scene()),
            (Input::Mouse(mouse, at), _) => self.point(mouse, at, context),
            (_, Some(key)) => self.key(key, context),
            _ => {}
        }
    }

    fn key(&mut self, key: Key, context: &mut Context<Mines>) {
        let before = view(&context.scene()).board;
        let (revision, is_over) = (before.revision, before.results.is_some());
        let command = match key {
            Key::Char(' ') | Key::Enter => mines::Input::Open(self.cursor).into(),
            Key::Char('f') => mines::Input::Flag(self.cursor).into(),
            Key::Char('c') => mines::Input::Play(Move::Chord(self.cursor)).into(),
            Key::Char('u') => mines::Input::Undo.into(),
            Key::Char('i') => mines::Input::Hint.into(),
            Key::Char('o') => mines::Input::Odds.into(),
            Key::Char('g') => mines::Input::Repeat.into(),
            Key::Char('p') => Command::Pause,
            _ => Command::Cancel,
        };
        context.send(command);
        let scene = context.scene();
        let after = view(&scene);
        match key {
            Key::Char('i') => self.awaits_hint = true,
            Key::Char('u') if after.board.revision != revision => {
                self.move_cursor(after.focus, &scene);
            }
            Key::Char('g') if is_over && after.board.cells.start().is_some() => {
                self.device = Device::Keyboard;
                self.message = Some("The same board. The highlighted cell is a safe start.");
            }
            Key::Char('n') if is_over => change_name(context),
            Key::Char('n') => match after.board.cells.next_unfinished(self.cursor) {
                Some(number) => self.move_cursor(number, &scene),
                None => self.message = Some("No number has a closed cell left beside it."),
            },
            Key::Char('v') if is_over => {
                let viewer = Mines::watch(scene.session.round().recording(), scene.now);
                context.request(Request::Open(viewer));
            }
            Key::Char('b') if is_over => {
                let replay = after
                    .replay
                    .and_then(|id| replay_path(scene.session.storage(), id));
                context.open(Share::new(scene.session.round(), replay));
            }
            _ => self.navigate(key, &scene),
        }
    }

    fn navigate(&mut self, key: Key, scene: &Scene<Mines>) {
        let geometry = self.geometry(scene);
        let [across, down] = [geometry.shown.width, geometry.shown.height].map(i32::from);
        let offset = match key {
            Key::Home => Some((-across, 0)),
            Key::End => Some((across, 0)),
            Key::PageUp => Some((0, -down)),
            Key::PageDown => Some((0, down)),
            _ => Input::Key(key).arrow().map(Arrow::offset),
        };
        if let Some(offset) = offset {
            self.move_cursor(geometry.shifted(self.cursor, offset), scene);
        }
    }

    fn scroll(&mut self, arrow: Arrow, scene: &Scene<Mines>) {
        let geometry = self.geometry(scene);
        let (right, down) = match arrow.offset() {
            (right, down) if geometry.shown.height == geometry.board.height => (right + down, 0),
            offset => offset,
        };
        self.corner =
            Some(geometry.shifted(geometry.corner, (right * WHEEL_CELLS, down * WHEEL_CELLS)));
        self.cursor = self.geometry(scene).nearest_shown(self.cursor);
    }

    fn point(&mut self, mouse: Mouse, at: Position, context: &mut Context<Mines>) {
        let geometry = self.geometry(&context.scene());
        self.corner = Some(geometry.corner);
        // A pointer that only passes by leaves the cursor on the cell that a hint speaks of.
        let is_passing = mouse == Mouse::Move && view(&context.scene()).board.hint.is_some();
        let over = geometry.cell_at(at);
        if let Some(pos) = over.filter(|_| !is_passing) {
            (self.cursor, self.device) = (pos, Device::Mouse);
        }
        let gesture = match mouse {
            Mouse::Press(button) => Gesture::Press(button),
            Mouse::Release => Gesture::ReleaseAll,
            Mouse::Move | Mouse::Wheel(_) => Gesture::Move,
        };
        context.send(mines::Input::Mouse(gesture, over, NumberClick::Chords));
    }
}
