//! Drawing into a frame: clipped, free of control codes, and noting what can be clicked.

use std::num::NonZeroU16;

use ratatui::buffer::{Buffer, CellDiffOption, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{StatefulWidget, Widget};

use super::theme::Palette;
use super::{Action, Glyphs, Input, Key, Keymap, Look};
use crate::text;

/// A place where a click stands for another input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hotspot {
    pub area: Rect,
    pub input: Input,
}

/// A key and what it does, shown in a bar or a dialog. A click on it presses the key.
#[derive(Clone, Copy, Debug)]
pub struct Shortcut {
    label: &'static str,
    key: Option<Key>,
    action: &'static str,
}

impl Shortcut {
    pub const BACK: Self = Self::new("Esc", Key::Esc, "back");
    pub const HELP: Self = Self::letter("?", "help");
    pub const MENU: Self = Self::new("Tab", Key::Tab, "menu");
    pub const QUIT: Self = Self::letter("q", "quit");
    pub const THEME: Self = Self::letter("t", "theme");
    const GAP: u16 = 2;

    pub const fn new(label: &'static str, key: Key, action: &'static str) -> Self {
        Self {
            label,
            key: Some(key),
            action,
        }
    }

    /// A shortcut whose label is the character to type.
    pub const fn letter(label: &'static str, action: &'static str) -> Self {
        Self::new(label, Key::Char(label.as_bytes()[0] as char), action)
    }

    /// A reminder of several keys, which cannot be clicked.
    pub const fn keys(label: &'static str, action: &'static str) -> Self {
        Self {
            label,
            key: None,
            action,
        }
    }
}

/// The part of a window between its top and bottom bars.
pub fn body_of(window: Size) -> Rect {
    Rect::new(0, 1, window.width, window.height.saturating_sub(2))
}

/// A rectangle of `size` in the middle of `area`, cut to fit.
pub fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    let (x, y) = (
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
    );
    Rect::new(x, y, width, height)
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub look: Look,
    keymap: Keymap,
    actions: &'static [Action],
    hotspots: Vec<Hotspot>,
}

impl<'a> Canvas<'a> {
    pub fn new(
        buffer: &'a mut Buffer,
        look: Look,
        keymap: Keymap,
        actions: &'static [Action],
    ) -> Self {
        let mut canvas = Self {
            buffer,
            look,
            keymap,
            actions,
            hotspots: Vec::new(),
        };
        canvas.fill(canvas.area(), canvas.palette().page);
        canvas
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn body(&self) -> Rect {
        body_of(self.area().as_size())
    }

    pub fn palette(&self) -> &'static Palette {
        self.look.theme.palette()
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        for position in area.intersection(self.area()).positions() {
            self.buffer[position].reset();
            self.buffer[position].set_style(style);
        }
    }

    /// Draws a widget whose text is all the program's own.
    pub fn widget(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.area()), self.buffer);
    }

    pub fn stateful_widget<W: StatefulWidget<State: Sized>>(
        &mut self,
        widget: W,
        area: Rect,
        mut state: W::State,
    ) {
        let area = area.intersection(self.area());
        if !area.is_empty() {
            widget.render(area, self.buffer, &mut state);
        }
    }

    /// Draws one of the program's own symbols: the quick way for the cells of a board.
    pub fn symbol(&mut self, at: Position, symbol: &'static str, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.reset();
            cell.set_symbol(symbol).set_style(style);
        }
    }

    /// Writes at the start of `row`, over its background. Returns the rest of the row.
    pub fn text(&mut self, row: Rect, words: &str, style: Style) -> Rect {
        let row = Rect {
            height: row.height.min(1),
            ..row
        }
        .intersection(self.area());
        if row.is_empty() {
            return row;
        }
        let words = self.drawable(words);
        let mut end = row.x;
        for (symbol, width) in text::symbols(&words) {
            let Some(columns) = NonZeroU16::new(width) else {
                continue;
            };
            if width > row.right() - end {
                break;
            }
            let cell = self.buffer[(end, row.y)]
                .set_symbol(symbol)
                .set_style(style);
            cell.set_diff_option(match symbol.cell_width() == width {
                true => CellDiffOption::None,
                false => CellDiffOption::ForcedWidth(columns),
            });
            (end + 1..end + width).for_each(|covered| self.buffer[(covered, row.y)].reset());
            end += width;
        }
        Rect::new(end, row.y, row.right() - end, 1)
    }

    pub fn text_centred(&mut self, row: Rect, words: &str, style: Style) {
        let width = text::width(&self.drawable(words));
        self.text(centred(row, Size::new(width, row.height)), words, style);
    }

    /// Writes at the end of `row`. Returns the part of the row before it.
    pub fn text_right(&mut self, row: Rect, words: &str, style: Style) -> Rect {
        let width = text::width(&self.drawable(words)).min(row.width);
        self.text(
            Rect {
                x: row.right() - width,
                width,
                ..row
            },
            words,
            style,
        );
        Rect {
            width: row.width - width,
            ..row
        }
    }

    fn drawable(&self, words: &str) -> String {
        let words = text::printable(words);
        let plain = |c: char| match c {
            '×' => 'x',
            _ if c.is_ascii() => c,
            _ => '?',
        };
        match self.look.glyphs {
            Glyphs::Unicode | Glyphs::Cp437 => words,
            Glyphs::Ascii => words.chars().map(plain).collect(),
        }
    }

    /// The top row: a heading and its detail on the left, and a status, which is cut last.
    pub fn top_bar(&mut self, heading: &str, detail: &str, status: &str) {
        let palette = self.palette();
        let row = self.bar(0);
        let rest = self.text_right(row, &format!(" {status}"), palette.bar);
        let rest = self.text(rest, heading, palette.bar_key);
        self.text(rest, &format!("  {detail}"), palette.bar);
    }

    /// The bottom row. Where it is narrow, shortcuts are left out from the right, but the
    /// last three go last.
    pub fn key_bar(&mut self, shortcuts: &[Shortcut]) {
        let row = self.bar(self.area().height.saturating_sub(1));
        let mut shown = shortcuts.to_vec();
        while self.shortcuts_width(&shown) > row.width && !shown.is_empty() {
            shown.remove(shown.len().saturating_sub(4));
        }
        self.shortcuts(row, &shown, self.palette().bar_key);
    }

    /// Clears row `y` as a bar, and returns it less its margins.
    pub fn bar(&mut self, y: u16) -> Rect {
        let width = self.area().width;
        self.fill(Rect::new(0, y, width, 1), self.palette().bar);
        Rect::new(1, y, width.saturating_sub(2), 1)
    }

    /// `keys`, a list of standard keys between spaces, as the player has bound them.
    pub fn key_label(&self, keys: &str) -> String {
        self.keymap.relabel(keys, self.actions)
    }

    /// The columns that `shortcuts` take side by side.
    pub fn shortcuts_width(&self, shortcuts: &[Shortcut]) -> u16 {
        let each = |it: &Shortcut| {
            text::width(&self.key_label(it.label)) + 1 + text::width(it.action) + Shortcut::GAP
        };
        shortcuts
            .iter()
            .map(each)
            .sum::<u16>()
            .saturating_sub(Shortcut::GAP)
    }

    pub fn shortcuts(&mut self, row: Rect, shortcuts: &[Shortcut], key_style: Style) {
        let mut rest = centred(row, Size::new(self.shortcuts_width(shortcuts), 1));
        for shortcut in shortcuts {
            let area = Rect {
                width: self.shortcuts_width(&[*shortcut]),
                ..rest
            }
            .intersection(rest);
            if let Some(key) = shortcut.key {
                self.hotspot(area, Input::Key(key));
            }
            rest = self.text(rest, &self.key_label(shortcut.label), key_style);
            rest = self.text(rest, &format!(" {}  ", shortcut.action), Style::new());
        }
    }

    pub fn hotspot(&mut self, area: Rect, input: Input) {
        self.hotspots.push(Hotspot { area, input });
    }

    /// Makes all that is drawn so far unclickable, as behind a dialog.
    pub fn cover_hotspots(&mut self) {
        self.hotspots.clear();
    }

    pub fn hotspot_at(&self, position: Position) -> Option<Hotspot> {
        self.hotspots
            .iter()
            .rev()
            .find(|spot| spot.area.contains(position))
            .copied()
    }
}
