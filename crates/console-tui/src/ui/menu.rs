//! A list to choose from, by keys or by mouse.

use ratatui::layout::{Rect, Size};

use super::{Arrow, Canvas, Input, Key, Shortcut};
use crate::text;

/// Which way a setting is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Forward,
    Back,
}

impl Turn {
    /// The value beside `current` in the ring of `values`, or the first if it is not one of them.
    pub fn apply<T: Clone + PartialEq>(self, values: &[T], current: &T) -> T {
        let step = match self {
            Self::Forward => 1,
            Self::Back => values.len() - 1,
        };
        let index = values.iter().position(|value| value == current);
        values[index.map_or(0, |index| (index + step) % values.len())].clone()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Action,
    Setting,
}

pub struct Item<T> {
    id: T,
    kind: Kind,
    label: String,
    detail: String,
}

impl<T> Item<T> {
    pub fn action(id: T, label: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            id,
            kind: Kind::Action,
            label: label.into(),
            detail: detail.into(),
        }
    }

    /// An item whose value Left and Right turn.
    pub fn setting(id: T, label: &str, value: impl std::fmt::Display) -> Self {
        Self {
            kind: Kind::Setting,
            ..Self::action(id, label, format!("< {value} >"))
        }
    }
}

/// The selection in a list. The owner passes the items to each call, as they may change.
#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    selected: usize,
}

impl Menu {
    pub const CHOOSE: Shortcut = Shortcut::keys("Up/Down", "choose");
    pub const CHANGE: Shortcut = Shortcut::keys("Left/Right", "change");
    pub const CONFIRM: Shortcut = Shortcut::new("Enter", Key::Enter, "select");

    pub fn at(selected: usize) -> Self {
        Self { selected }
    }

    pub fn selected<T: Copy>(self, items: &[Item<T>]) -> Option<T> {
        items.get(self.index(items)).map(|item| item.id)
    }

    fn index<T>(self, items: &[Item<T>]) -> usize {
        self.selected.min(items.len().saturating_sub(1))
    }

    /// Returns the item that was chosen or turned, if any.
    pub fn handle<T: Copy>(&mut self, input: Input, items: &[Item<T>]) -> Option<(T, Turn)> {
        let last = items.len().checked_sub(1)?;
        let index = self.index(items);
        let item = &items[index];
        match (input, input.arrow_or_wheel()) {
            (Input::Pick(picked), _) => {
                self.selected = picked;
                return items.get(picked).map(|item| (item.id, Turn::Forward));
            }
            _ if input.is_confirm() => return Some((item.id, Turn::Forward)),
            (_, Some(Arrow::Right)) if item.kind == Kind::Setting => {
                return Some((item.id, Turn::Forward));
            }
            (_, Some(Arrow::Left)) if item.kind == Kind::Setting => {
                return Some((item.id, Turn::Back));
            }
            (_, Some(Arrow::Up)) => self.selected = index.checked_sub(1).unwrap_or(last),
            (_, Some(Arrow::Down)) => self.selected = (index + 1) % items.len(),
            (Input::Key(Key::Home | Key::PageUp), _) => self.selected = 0,
            (Input::Key(Key::End | Key::PageDown), _) => self.selected = last,
            _ => {}
        }
        None
    }

    /// Draws the items on a panel of their own, `width` columns wide inside.
    pub fn draw_panel<T>(
        self,
        canvas: &mut Canvas,
        area: Rect,
        title: &str,
        width: u16,
        items: &[Item<T>],
    ) {
        let inner = canvas.panel(area, title, Size::new(width, items.len() as u16));
        self.draw(canvas, inner, items);
    }

    /// Draws the items in `area`, scrolled so that the selection shows.
    pub fn draw<T>(self, canvas: &mut Canvas, area: Rect, items: &[Item<T>]) {
        let palette = canvas.palette();
        let selected = self.index(items);
        let first = (selected + 1).saturating_sub(area.height.into());
        for (row, (index, item)) in area.rows().zip(items.iter().enumerate().skip(first)) {
            let (marker, label_style, detail_style) = match item.kind {
                _ if index == selected => ("> ", palette.selected, palette.selected),
                Kind::Action => ("  ", palette.panel, palette.panel_quiet),
                Kind::Setting => ("  ", palette.panel, palette.panel_key),
            };
            canvas.fill(row, label_style);
            let rest = canvas.text(row, &format!("{marker}{} ", item.label), label_style);
            let detail = format!("{} ", item.detail);
            if item.kind == Kind::Setting || text::width(&detail) <= rest.width {
                canvas.text_right(rest, &detail, detail_style);
            }
            canvas.hotspot(row, Input::Pick(index));
        }
        // Arrows in the margin tell of the items that do not fit.
        let has_more = first + usize::from(area.height) < items.len();
        let arrows = [
            (first > 0, area.top(), ["↑", "↑", "^"]),
            (has_more, area.bottom().saturating_sub(1), ["↓", "↓", "v"]),
        ];
        for (_, y, arrow) in arrows
            .into_iter()
            .filter(|arrow| arrow.0 && !area.is_empty())
        {
            canvas.text(
                Rect::new(area.right(), y, 1, 1),
                canvas.look.glyph(arrow),
                palette.panel_key,
            );
        }
    }
}
