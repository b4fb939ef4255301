//! The counter of mines, the face and the clock, above the board.

use std::time::Duration;

use minefield_core::View;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::art::{self, Mood};
use super::geometry::TALL_HEADER;
use super::skin::Skin;
use crate::text;
use crate::ui::{Canvas, Glyphs, Theme, centred};

const SMALL_FACE: u16 = 4;
const LARGE_FACE: u16 = 7;

pub fn face_area(header: Rect) -> Rect {
    let width = if header.height == TALL_HEADER.height {
        LARGE_FACE
    } else {
        SMALL_FACE
    };
    centred(header, Size::new(width, header.height))
}

pub fn draw(canvas: &mut Canvas, header: Rect, game: View, mood: Mood, clock: Duration) {
    let face = face_area(header);
    draw_face(canvas, face, mood);
    let left = Rect {
        width: (face.x - header.x).saturating_sub(1),
        ..header
    };
    let right = Rect {
        x: header.right() - left.width,
        ..left
    };
    let mines = Counter::new(canvas, left, &format!("{:03}", game.mines_left()));
    mines.draw(canvas, left.x);

    let whole = format!("{:03}", clock.as_secs());
    let exact = Some(text::seconds(clock)).filter(|exact| {
        game.status().is_over()
            && header.height < TALL_HEADER.height
            && text::width(exact) <= right.width
    });
    let clock = Counter::new(canvas, right, &exact.unwrap_or(whole));
    clock.draw(canvas, right.right().saturating_sub(clock.width()));
}

/// A number as rows of text, in the largest form that fits.
struct Counter {
    rows: Vec<String>,
    top: u16,
}

impl Counter {
    fn new(canvas: &Canvas, room: Rect, digits: &str) -> Self {
        let glyph = |digit: char| {
            digit
                .to_digit(10)
                .map_or(art::MINUS, |digit| art::DIGITS[digit as usize])
        };
        let large = |row: usize| {
            format!(
                " {} ",
                String::from_iter(digits.chars().map(|digit| glyph(digit)[row]))
            )
        };
        let small = match text::width(digits) + 2 <= room.width {
            true => format!(" {digits} "),
            false => digits.to_owned(),
        };
        let rows = match room.height == TALL_HEADER.height {
            true if canvas.look.glyphs == Glyphs::Unicode
                && text::width(&large(0)) <= room.width =>
            {
                (0..3).map(large).collect()
            }
            true => vec![
                " ".repeat(small.len()),
                small.clone(),
                " ".repeat(small.len()),
            ],
            false => vec![small],
        };
        Self { rows, top: room.y }
    }

    fn width(&self) -> u16 {
        text::width(&self.rows[0])
    }

    fn draw(&self, canvas: &mut Canvas, x: u16) {
        for (row, y) in self.rows.iter().zip(self.top..) {
            canvas.text(
                Rect::new(x, y, self.width(), 1),
                row,
                Skin::of(canvas.look.theme).counter,
            );
        }
    }
}

fn draw_face(canvas: &mut Canvas, area: Rect, mood: Mood) {
    let (look, skin) = (canvas.look, Skin::of(canvas.look.theme));
    canvas.fill(area, skin.face);
    let is_drawable =
        look.glyphs == Glyphs::Unicode && !matches!(look.theme, Theme::Mono | Theme::Console);
    if area.height < TALL_HEADER.height || !is_drawable {
        canvas.text(
            centred(area, Size::new(SMALL_FACE, 1)),
            mood.small(),
            skin.face,
        );
        return;
    }
    for (row, features) in area.rows().skip(1).zip(mood.features()) {
        canvas.text_centred(row, features, skin.face);
    }
    // Half blocks in the corners make it round.
    let corner = Style {
        fg: skin.face.bg,
        ..skin.case
    };
    for x in [area.left(), area.right() - 1] {
        canvas.symbol(Position::new(x, area.top()), "▄", corner);
        canvas.symbol(Position::new(x, area.bottom() - 1), "▀", corner);
    }
}
