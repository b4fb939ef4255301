//! Draws one cell, at any size.

use player_core::mines::Risk;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::{Color, Style};

use super::art::{self, Sprite};
use super::skin::Skin;
use crate::ui::{Canvas, Glyphs, Look, Theme, centred};

const DIGITS: [&str; 9] = [" ", "1", "2", "3", "4", "5", "6", "7", "8"];
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// What a cell shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    /// A hidden cell with nothing on it.
    Plain,
    /// A revealed cell, or with 0 one that looks pushed in.
    Number(u8),
    Flag,
    Question,
    Mine,
    Exploded,
    WrongFlag,
    Risk(Risk),
    /// A cell that two numbers of a proof share.
    Dotted,
    /// The cell that a proof is about, once the game is over.
    Circled,
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub mark: Mark,
    pub style: Style,
}

impl Tile {
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        if area.height == 1 {
            return self.draw_small(canvas, area);
        }
        canvas.fill(area, self.style.not_underlined());
        if look.theme == Theme::Mono || look.glyphs == Glyphs::Ascii {
            self.draw_outlined(canvas, area);
        } else {
            self.draw_shaded(canvas, area);
        }
    }

    fn is_raised(self) -> bool {
        !matches!(self.mark, Mark::Number(_) | Mark::Exploded)
    }

    fn symbol(self, look: Look) -> &'static str {
        look.glyph(match self.mark {
            Mark::Risk(_) => [" "; 3],
            Mark::Plain => ["▪", "■", "."],
            Mark::Number(count) => [DIGITS[usize::from(count)]; 3],
            Mark::Flag => ["⚑", "►", "F"],
            Mark::Dotted => ["∷", ":", ":"],
            Mark::Circled => ["○", "○", "O"],
            Mark::Question => ["?"; 3],
            Mark::Mine => ["✹", "☼", "*"],
            Mark::Exploded => ["◉", "☼", "X"],
            Mark::WrongFlag => ["✖", "X", "!"],
        })
    }

    /// The mark in at most `columns`.
    fn words(self, look: Look, columns: u16) -> String {
        match (self.mark, columns) {
            (Mark::Plain, _) => String::new(),
            (Mark::Risk(Risk::Safe), ..4) => look.glyph(["✓", "√", "o"]).to_owned(),
            (Mark::Risk(Risk::Mine), ..4) => "!".to_owned(),
            // Always two digits, so that 5 % is not taken for the number 5.
            (Mark::Risk(Risk::Percent(percent)), ..3) => format!("{:02}", percent.clamp(1, 99)),
            (Mark::Risk(Risk::Percent(percent)), 3) => format!("{}%", percent.clamp(1, 99)),
            (Mark::Risk(risk), _) => risk.label(),
            _ => self.symbol(look).to_owned(),
        }
    }

    fn draw_small(self, canvas: &mut Canvas, area: Rect) {
        let (look, at) = (canvas.look, area.as_position());
        canvas.symbol(at, self.symbol(look), self.style);
        canvas.symbol(Position { x: at.x + 1, ..at }, " ", self.style);
        let Mark::Risk(risk) = self.mark else { return };
        let (mut words, mut style) = (self.words(look, area.width), self.style);
        // Two digits fill a small cell, so every other column is set apart from its neighbours.
        if matches!(risk, Risk::Percent(_)) && area.x / area.width % 2 == 1 {
            let raised = |digit: char| SUPERSCRIPTS.chars().nth(digit.to_digit(10)? as usize);
            match look.glyphs {
                Glyphs::Unicode => words = words.chars().filter_map(raised).collect(),
                _ => style = style.underlined(),
            }
        }
        canvas.text(area, &words, style);
    }

    /// With lines for edges, where there are no colours or no half blocks to shade with.
    fn draw_outlined(self, canvas: &mut Canvas, area: Rect) {
        if self.is_raised() {
            canvas.outline(area);
        }
        let row = middle_row(area).inner(Margin::new(1, 0));
        canvas.text_centred(row, &self.words(canvas.look, row.width), self.style);
    }

    /// In pixels, with a bevel that is lit from the top left.
    fn draw_shaded(self, canvas: &mut Canvas, area: Rect) {
        let (look, skin) = (canvas.look, Skin::of(canvas.look.theme));
        let (ink, face) = (
            self.style.fg.unwrap_or_default(),
            self.style.bg.unwrap_or_default(),
        );
        let [cloth, pole] = skin.large_flag;
        let (sprite, ink) = match self.mark {
            Mark::Flag => (Some(art::FLAG), pole),
            Mark::Mine | Mark::Exploded => (Some(art::MINE), pole),
            Mark::WrongFlag => (Some(art::CROSS), ink),
            _ => (None, ink),
        };
        let inside = usize::from(area.width - 2);
        let sprite: Option<Sprite> =
            sprite.and_then(|sizes| sizes.into_iter().find(|rows| rows.len() == inside));
        let ([light, shadow], last) = (skin.bevel, area.width - 1);
        let pixel = |x: u16, y: u16| {
            // The smallest such tile has no room for a lit edge of a whole pixel.
            let is_lit = (x == 0 || y == 0) && area.height > 2;
            let is_dark = x == last || y == last;
            let letter = || {
                sprite?
                    .get(usize::from(y).checked_sub(1)?)?
                    .as_bytes()
                    .get(usize::from(x).checked_sub(1)?)
            };
            match (
                is_lit && self.is_raised(),
                is_dark && self.is_raised(),
                letter(),
            ) {
                (true, false, _) => light,
                (false, true, _) => shadow,
                (true, true, _) => skin.hidden[1].bg.unwrap_or_default(),
                (false, false, Some(b'#')) => ink,
                (false, false, Some(b'r')) => cloth,
                _ => face,
            }
        };
        for at in area.positions() {
            let (x, y) = (at.x - area.x, 2 * (at.y - area.y));
            let has_thin_edges =
                area.height == 2 && self.is_raised() && look.theme != Theme::Console;
            let (symbol, style) = match (has_thin_edges, x == last) {
                // One column holds both this tile's shadow and the lit edge of the next.
                (true, true) => ("▌", Style::new().fg(shadow).bg(light)),
                (true, false) if y > 0 => ("▂", Style::new().fg(shadow).bg(face)),
                _ => half_blocks(pixel(x, y), pixel(x, y + 1)),
            };
            canvas.symbol(at, symbol, style);
        }
        match self.mark {
            _ if sprite.is_some() => {}
            Mark::Number(count @ 1..) if area.height >= 3 && look.glyphs == Glyphs::Unicode => {
                let place = centred(area, Size::new(3, 3));
                for (row, lines) in place.rows().zip(art::DIGITS[usize::from(count)]) {
                    let is_last = row.bottom() == place.bottom();
                    let plain = self.style.not_underlined();
                    canvas.text(row, lines, if is_last { self.style } else { plain });
                }
            }
            _ => {
                let margin = u16::from(area.height > 2);
                let row = Rect {
                    x: area.x + margin,
                    width: area.width - 1 - margin,
                    ..middle_row(area)
                };
                let ink = if self.mark == Mark::Flag {
                    self.style.fg(cloth)
                } else {
                    self.style
                };
                canvas.text_centred(row, &self.words(look, row.width), ink);
            }
        }
    }
}

/// Of two middle rows, the upper.
fn middle_row(area: Rect) -> Rect {
    centred(area, Size::new(area.width, 1))
}

/// Two pixels as one character. The colours 8 to 15 cannot be backgrounds on the Linux console.
fn half_blocks(upper: Color, lower: Color) -> (&'static str, Style) {
    let style = |ink, paper| Style::new().fg(ink).bg(paper);
    match (upper == lower, matches!(lower, Color::Indexed(8..16))) {
        (true, false) => (" ", style(upper, lower)),
        (true, true) => ("█", style(upper, Color::Indexed(0))),
        (false, false) => ("▀", style(upper, lower)),
        (false, true) => ("▄", style(lower, upper)),
    }
}
