//! Turns the terminal's input into events, on a thread of its own: crossterm's reader can block on
//! half an escape sequence, or spin on a closed terminal.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self as raw, KeyCode, KeyEventKind, KeyModifiers, MouseEventKind};
use ratatui::layout::Position;

use super::Message;
use super::signals::Signal;
use crate::ui::{Arrow, Button, Input, Key, Mouse};

/// How long after Esc the rest of an arrow key may still arrive.
const ESCAPE_DELAY: Duration = Duration::from_millis(60);

/// What wakes the event loop.
#[derive(Debug)]
pub enum Event {
    Message(Message),
    Signal(Signal),
    SuspendKey,
    Repaint,
    Failed(io::Error),
}

pub fn read_input(events: Sender<Event>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let error = loop {
            match next_event() {
                Ok(event) => event.into_iter().for_each(|event| drop(events.send(event))),
                Err(error) => break error,
            }
        };
        let _ = events.send(Event::Failed(error));
    })?;
    Ok(())
}

fn next_event() -> io::Result<Option<Event>> {
    let event = translate(raw::read()?);
    if key_of(event.as_ref()) != Some(Key::Esc) {
        return Ok(event);
    }
    // Over a slow link an arrow key can arrive as Esc, `[` and a letter.
    if !matches!(key_within(ESCAPE_DELAY)?, Some(Key::Char('[' | 'O'))) {
        return Ok(event);
    }
    let key = loop {
        match key_within(ESCAPE_DELAY)? {
            Some(Key::Char('A')) => break Key::Arrow(Arrow::Up),
            Some(Key::Char('B')) => break Key::Arrow(Arrow::Down),
            Some(Key::Char('C')) => break Key::Arrow(Arrow::Right),
            Some(Key::Char('D')) => break Key::Arrow(Arrow::Left),
            Some(Key::Char('0'..='?')) => {}
            _ => return Ok(None),
        }
    };
    Ok(Some(input(Input::Key(key))))
}

fn key_within(time: Duration) -> io::Result<Option<Key>> {
    if !raw::poll(time)? {
        return Ok(None);
    }
    Ok(key_of(translate(raw::read()?).as_ref()))
}

fn key_of(event: Option<&Event>) -> Option<Key> {
    match event {
        Some(Event::Message(Message::Input(Input::Key(key)))) => Some(*key),
        _ => None,
    }
}

fn input(input: Input) -> Event {
    Event::Message(Message::Input(input))
}

fn translate(event: raw::Event) -> Option<Event> {
    match event {
        raw::Event::Key(key) if key.kind != KeyEventKind::Release => Some(translate_key(key)),
        raw::Event::Mouse(mouse) => translate_mouse(mouse).map(input),
        raw::Event::FocusLost => Some(Event::Message(Message::Away)),
        raw::Event::Resize(..) => Some(Event::Signal(Signal::Resized)),
        _ => None,
    }
}

fn translate_key(event: raw::KeyEvent) -> Event {
    // Windows reports AltGr as Ctrl and Alt together.
    let is_control = event.modifiers.contains(KeyModifiers::CONTROL)
        && !event.modifiers.contains(KeyModifiers::ALT);
    let key = match event.code {
        KeyCode::Char(letter) if is_control => match letter.to_ascii_lowercase() {
            'c' => return Event::Signal(Signal::Quit),
            'z' => return Event::SuspendKey,
            'l' => return Event::Repaint,
            'h' => Key::Backspace,
            'j' => Key::Enter,
            _ => Key::Other,
        },
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Up => Key::Arrow(Arrow::Up),
        KeyCode::Down => Key::Arrow(Arrow::Down),
        KeyCode::Left => Key::Arrow(Arrow::Left),
        KeyCode::Right => Key::Arrow(Arrow::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => Key::Other,
    };
    input(Input::Key(key))
}

fn translate_mouse(event: raw::MouseEvent) -> Option<Input> {
    let is_shifted = event.modifiers.contains(KeyModifiers::SHIFT);
    let mouse = match event.kind {
        MouseEventKind::Down(raw::MouseButton::Left) => Mouse::Press(Button::Left),
        MouseEventKind::Down(raw::MouseButton::Right) => Mouse::Press(Button::Right),
        MouseEventKind::Down(raw::MouseButton::Middle) => Mouse::Press(Button::Middle),
        MouseEventKind::Up(_) => Mouse::Release,
        MouseEventKind::Drag(_) => Mouse::Drag,
        MouseEventKind::ScrollUp if is_shifted => Mouse::Wheel(Arrow::Left),
        MouseEventKind::ScrollDown if is_shifted => Mouse::Wheel(Arrow::Right),
        MouseEventKind::ScrollUp => Mouse::Wheel(Arrow::Up),
        MouseEventKind::ScrollDown => Mouse::Wheel(Arrow::Down),
        MouseEventKind::ScrollLeft => Mouse::Wheel(Arrow::Left),
        MouseEventKind::ScrollRight => Mouse::Wheel(Arrow::Right),
        MouseEventKind::Moved => return None,
    };
    Some(Input::Mouse(mouse, Position::new(event.column, event.row)))
}
