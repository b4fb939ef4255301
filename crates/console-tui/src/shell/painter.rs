//! Sends a frame's changes to the terminal.
//!
//! ratatui's backend sends both colours whenever one changes, and resets them after each frame.
//! A snake's step has only 120 bytes to spend, so this keeps the pen's state instead.

use std::io::{self, Write};

use crossterm::cursor::{MoveRight, MoveTo};
use crossterm::queue;
use crossterm::style::{Attribute, Colors, Print, SetAttribute, SetColors};
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::backend::IntoCrossterm;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::text;

const ATTRIBUTES: [(Modifier, Attribute); 3] = [
    (Modifier::BOLD, Attribute::Bold),
    (Modifier::UNDERLINED, Attribute::Underlined),
    (Modifier::REVERSED, Attribute::Reverse),
];

/// Remembers what the terminal shows. A new one repaints everything.
#[derive(Default)]
pub struct Painter {
    shown: Option<Buffer>,
    pen: Pen,
}

impl Painter {
    /// Writes nothing when nothing changed, and otherwise one synchronized update.
    pub fn paint(&mut self, frame: Buffer, out: &mut impl Write) -> io::Result<()> {
        if self.shown.as_ref() == Some(&frame) {
            return Ok(());
        }
        let mut bytes = Vec::new();
        queue!(bytes, BeginSynchronizedUpdate)?;
        let shown = match self.shown.take() {
            Some(shown) if shown.area == frame.area => shown,
            _ => {
                self.pen = Pen::default();
                queue!(bytes, SetAttribute(Attribute::Reset), Clear(ClearType::All))?;
                Buffer::empty(frame.area)
            }
        };
        let mut cursor = None;
        for (x, y, cell) in shown.diff(&frame) {
            match cursor {
                Some(at) if at == (x, y) => {}
                Some((column, row)) if row == y && column < x => {
                    queue!(bytes, MoveRight(x - column))?;
                }
                _ => queue!(bytes, MoveTo(x, y))?,
            }
            self.pen.prepare(cell, &mut bytes)?;
            queue!(bytes, Print(cell.symbol()))?;
            cursor = Some((x.saturating_add(text::width(cell.symbol())), y));
        }
        queue!(bytes, EndSynchronizedUpdate)?;
        self.shown = Some(frame);
        out.write_all(&bytes)?;
        out.flush()
    }
}

#[derive(Default)]
struct Pen {
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

impl Pen {
    fn prepare(&mut self, cell: &Cell, out: &mut Vec<u8>) -> io::Result<()> {
        // A plain space looks the same in any ink, bold or not.
        let unseen = Modifier::BOLD;
        let is_blank =
            cell.symbol() == " " && (cell.modifier | self.modifier) - unseen == Modifier::empty();
        if !is_blank {
            self.set_modifier(cell.modifier, out)?;
        }
        let foreground = (!is_blank && cell.fg != self.foreground).then_some(cell.fg);
        let background = (cell.bg != self.background).then_some(cell.bg);
        self.foreground = foreground.unwrap_or(self.foreground);
        self.background = cell.bg;
        let colors = Colors {
            foreground: foreground.map(IntoCrossterm::into_crossterm),
            background: background.map(IntoCrossterm::into_crossterm),
        };
        queue!(out, SetColors(colors))
    }

    fn set_modifier(&mut self, wanted: Modifier, out: &mut Vec<u8>) -> io::Result<()> {
        if !wanted.contains(self.modifier) {
            *self = Self::default();
            queue!(out, SetAttribute(Attribute::Reset))?;
        }
        for (modifier, attribute) in ATTRIBUTES {
            if (wanted - self.modifier).contains(modifier) {
                queue!(out, SetAttribute(attribute))?;
            }
        }
        self.modifier = wanted;
        Ok(())
    }
}
