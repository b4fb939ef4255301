//! What every reader gives: a board, its rules, a header, and plain presses and releases.

use alloc::vec::Vec;

use minefield_core::{Button, Layout, Marks, NumberClick, Rules};

use crate::cursor::Result;
use crate::error::MAX_EVENTS;
use crate::path::{Buttons, Event, Sample};
use crate::{Header, MouseAction, ReadErrorKind};

/// The side of a cell, wherever a file does not give another.
pub(crate) const CLASSIC_CELL_PIXELS: u8 = 16;

/// A file that has been read but not yet played.
#[derive(Clone)]
pub(crate) struct Contents {
    pub(crate) layout: Layout,
    pub(crate) rules: Rules,
    pub(crate) number_click: NumberClick,
    pub(crate) cell_pixels: u8,
    pub(crate) header: Header,
    pub(crate) input: Input,
}

impl Contents {
    /// A game of the desktop classic.
    pub(crate) fn new(layout: Layout, marks: Marks, header: Header, input: Input) -> Self {
        Self {
            layout,
            rules: Rules::new().with_marks(marks),
            number_click: NumberClick::DoesNothing,
            cell_pixels: CLASSIC_CELL_PIXELS,
            header,
            input,
        }
    }
}

/// The marks for a byte that is 0 where question marks are off.
pub(crate) const fn marks_of(byte: u8) -> Marks {
    match byte {
        0 => Marks::Flags,
        _ => Marks::FlagsAndQuestions,
    }
}

/// The action for a code from 1 to 7, which RMV and EVF share.
pub(crate) const fn action_of(code: u8) -> Option<MouseAction> {
    Some(match code {
        1 => MouseAction::Move,
        2 => MouseAction::Press(Button::Left),
        3 => MouseAction::Release(Button::Left),
        4 => MouseAction::Press(Button::Right),
        5 => MouseAction::Release(Button::Right),
        6 => MouseAction::Press(Button::Middle),
        7 => MouseAction::Release(Button::Middle),
        _ => return None,
    })
}

/// Collects events, and spells out the formats' shorthands as presses and releases.
#[derive(Clone, Default)]
pub(crate) struct Input {
    pub(crate) events: Vec<Event>,
    /// The time of the last event.
    millis: Option<i64>,
    down: Buttons,
    /// The left button went down with Shift, and stands for the middle one until it comes up.
    is_shifted: bool,
}

impl Input {
    pub(crate) fn with_capacity(events: usize) -> Self {
        Self {
            events: Vec::with_capacity(events.min(MAX_EVENTS)),
            ..Self::default()
        }
    }

    pub(crate) const fn is_down(&self, button: Button) -> bool {
        self.down.contains(button)
    }

    /// A time that runs backwards is taken as the one before.
    #[inline]
    pub(crate) fn push(&mut self, mut action: MouseAction, mut at: Sample) -> Result<()> {
        if self.events.len() == MAX_EVENTS {
            return Err(ReadErrorKind::TooLarge);
        }
        if self.is_shifted && action == MouseAction::Release(Button::Left) {
            self.is_shifted = false;
            action = MouseAction::Release(Button::Middle);
        }
        at.millis = at.millis.max(self.millis.unwrap_or(i64::MIN));
        self.millis = Some(at.millis);
        self.down = self.down.after(action);
        self.events.push(Event {
            at,
            action,
            down: self.down,
        });
        Ok(())
    }

    pub(crate) fn click(&mut self, button: Button, at: Sample) -> Result<()> {
        self.push(MouseAction::Press(button), at)?;
        self.push(MouseAction::Release(button), at)
    }

    pub(crate) fn toggle(&mut self, button: Button, at: Sample) -> Result<()> {
        if self.is_down(button) {
            self.push(MouseAction::Release(button), at)
        } else {
            self.push(MouseAction::Press(button), at)
        }
    }

    /// Presses whichever of left and right is up. The left goes first, so that no flag is placed.
    pub(crate) fn press_both(&mut self, at: Sample) -> Result<()> {
        for button in [Button::Left, Button::Right] {
            if !self.is_down(button) {
                self.push(MouseAction::Press(button), at)?;
            }
        }
        Ok(())
    }

    /// A left press with Shift held, which chords.
    pub(crate) fn press_with_shift(&mut self, at: Sample) -> Result<()> {
        self.is_shifted = true;
        self.push(MouseAction::Press(Button::Middle), at)
    }
}
