//! A picture in square pixels, two to a character.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::skin::{Paint, Skin, marking};
use crate::ui::{Canvas, Glyphs, Look, Theme, paint};

/// The console's backgrounds are the colours below this.
const FIRST_BRIGHT: u8 = 8;

/// [`Skin::colour`] or [`Skin::brief`].
type Colouring = fn(&Skin, Paint) -> u8;

pub struct Bitmap {
    size: Size,
    dots: Vec<Paint>,
}

impl Bitmap {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            dots: vec![Paint::Ground; usize::from(size.width) * usize::from(size.height)],
        }
    }

    fn index(&self, x: u16, y: u16) -> Option<usize> {
        (x < self.size.width && y < self.size.height)
            .then(|| usize::from(y) * usize::from(self.size.width) + usize::from(x))
    }

    pub fn at(&self, x: u16, y: u16) -> Paint {
        self.index(x, y)
            .map_or(Paint::Ground, |index| self.dots[index])
    }

    pub fn put(&mut self, x: u16, y: u16, paint: Paint) {
        if let Some(index) = self.index(x, y) {
            self.dots[index] = paint;
        }
    }

    pub fn fill(&mut self, area: Rect, paint: Paint) {
        area.positions().for_each(|at| self.put(at.x, at.y, paint));
    }

    /// Fills `area`, with each dot `dot` pixels across.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, dot: u16, colours: Colouring) {
        for at in area.positions() {
            let Position { x, y } = Position::new(at.x - area.x, at.y - area.y);
            let [upper, lower] = [0, 1].map(|half| self.at(x / dot, (2 * y + half) / dot));
            let (symbol, style) = character(upper, lower, canvas.look, colours);
            canvas.symbol(at, symbol, style);
        }
    }
}

fn character(upper: Paint, lower: Paint, look: Look, colours: Colouring) -> (&'static str, Style) {
    let (minor, major) = (upper.min(lower), upper.max(lower));
    let half_of = |paint| if paint == upper { "▀" } else { "▄" };
    let is_ascii = look.glyphs == Glyphs::Ascii;
    let Some(skin) = Skin::of(look.theme) else {
        let symbol = match major {
            Paint::Other(seat) => marking(seat, look),
            _ if is_ascii => letter(major),
            _ => shape(upper, lower),
        };
        return (symbol, Style::new());
    };
    let [back, front] = [minor, major].map(|paint| colours(skin, paint));
    let is_bright = |colour| look.theme == Theme::Console && colour >= FIRST_BRIGHT;
    match (is_ascii || back == front, is_bright(front)) {
        (true, false) if is_ascii && major >= Paint::Tail => {
            (letter(major), paint(skin.colour(Paint::Ground), front))
        }
        (true, false) => (" ", paint(front, front)),
        (true, true) if is_ascii => (letter(major), paint(front, front - FIRST_BRIGHT)),
        (true, true) => ("█", paint(front, skin.colour(Paint::Ground))),
        (false, true) => (half_of(major), paint(front, back % FIRST_BRIGHT)),
        // The ink is mostly the ground's, so a step seldom has to send it.
        (false, false) => (half_of(minor), paint(back, front)),
    }
}

fn letter(paint: Paint) -> &'static str {
    match paint {
        Paint::Ground | Paint::Chequer | Paint::Eye => " ",
        Paint::Guide => ".",
        Paint::Numeral => "%",
        Paint::OpenEdge => ":",
        Paint::Wall => "#",
        Paint::Hazard => ";",
        Paint::Body(_) | Paint::Other(_) => "O",
        Paint::OtherHead(_) => "&",
        Paint::Leaf | Paint::Glint => ",",
        Paint::Tail => "~",
        Paint::Food => "*",
        Paint::Head => "@",
        Paint::Crash => "X",
    }
}

/// Without colour, what moves is solid and what stands still is shaded.
fn shape(upper: Paint, lower: Paint) -> &'static str {
    let is_solid = |paint| paint > Paint::Wall && paint != Paint::Eye;
    match (is_solid(upper), is_solid(lower), upper.max(lower)) {
        (.., Paint::Tail) => "▒",
        (true, true, _) => "█",
        (true, false, _) => "▀",
        (false, true, _) => "▄",
        (.., Paint::Wall | Paint::Numeral) => "░",
        (.., Paint::OpenEdge) => ":",
        (.., Paint::Hazard) => ";",
        (.., Paint::Guide) => "·",
        _ => " ",
    }
}
