//! The field at a row for each cell, in one column or two.

use ratatui::layout::Rect;
use ratatui::style::Style;
use snake_core::Direction::{self, Down, Left, Right, Up};

use super::skin::{Paint, Skin, marking};
use super::tiles::{Segment, Tile, Tiles};
use crate::ui::{Canvas, Glyphs, Look, Theme, paint};

type Pair = [&'static str; 2];

/// The shade of the whole body. One that changed along it would have to be redrawn at each step.
const BODY: Paint = Paint::Body(1);

/// Whether a cell is a square of colour with its shape carved out of it in the ground's ink.
///
/// The ink then stays the same, so that a step sends one colour for each cell that it changes.
pub fn is_carved(look: Look) -> bool {
    look.glyphs == Glyphs::Unicode && !matches!(look.theme, Theme::Mono | Theme::Console)
}

pub fn draw_two_columns(canvas: &mut Canvas, area: Rect, tiles: &Tiles) {
    let look = canvas.look;
    for at in area.positions() {
        let (column, y) = (at.x - area.x, at.y - area.y);
        let spot = Spot::new(tiles, column / 2, y);
        let (pair, style) = spot.two_columns(look);
        canvas.symbol(at, pair[usize::from(column % 2)], style);
    }
}

pub fn draw_one_column(canvas: &mut Canvas, area: Rect, tiles: &Tiles) {
    for at in area.positions() {
        let spot = Spot::new(tiles, at.x - area.x, at.y - area.y);
        let symbol = spot.marking(canvas.look).unwrap_or(spot.letter());
        canvas.symbol(at, symbol, spot.on_ground(canvas.look));
    }
}

/// A piece of the body of the snake with the number `seat`, for a legend.
pub fn sample(seat: u8, look: Look) -> (Pair, Style) {
    let segment = Segment {
        to_head: Right,
        to_tail: Left,
        index: 1,
    };
    let (tile, is_odd, is_level) = (Tile::Body(segment), false, false);
    Spot {
        tile,
        seat,
        is_odd,
        is_level,
    }
    .two_columns(look)
}

struct Spot {
    tile: Tile,
    seat: u8,
    /// Whether it is on one of the darker squares of a chessboard.
    is_odd: bool,
    /// Whether it is in the top or the bottom of the ring.
    is_level: bool,
}

impl Spot {
    fn new(tiles: &Tiles, x: u16, y: u16) -> Self {
        Self {
            tile: tiles.at(x, y),
            seat: tiles.seat(x, y),
            is_odd: (x + y) % 2 == 1,
            is_level: y == 0 || y + 1 == tiles.size.height,
        }
    }

    fn two_columns(&self, look: Look) -> (Pair, Style) {
        let (pair, style) = match Skin::of(look.theme) {
            Some(skin) if is_carved(look) => self.carved(skin),
            _ if look.glyphs == Glyphs::Ascii => (self.letters(), self.on_ground(look)),
            _ => (self.blocks(look), self.on_ground(look)),
        };
        (self.marking(look).map_or(pair, |it| [it; 2]), style)
    }

    /// Only the first snake has a plain body.
    fn marking(&self, look: Look) -> Option<&'static str> {
        matches!(self.paint(), Paint::Other(_)).then(|| marking(self.seat, look))
    }

    fn joins(&self, sides: [Direction; 2]) -> [bool; 2] {
        sides.map(|side| self.tile.is_joined(side))
    }

    fn paint(&self) -> Paint {
        let paint = match self.tile {
            Tile::Floor | Tile::Numeral => Paint::Numeral,
            Tile::Hazard => Paint::Hazard,
            Tile::Wall => Paint::Wall,
            Tile::OpenEdge => Paint::OpenEdge,
            Tile::Food => Paint::Food,
            Tile::Head { .. } => Paint::Head,
            Tile::Body(_) => BODY,
            Tile::Tail { .. } => Paint::Tail,
            Tile::Crash => Paint::Crash,
        };
        paint.of_seat(self.seat)
    }

    /// Each cell has a gap carved along its bottom and its left, unless the body goes on there.
    fn carved(&self, skin: &Skin) -> (Pair, Style) {
        let (ground, colour) = (skin.colour(Paint::Ground), skin.colour(self.paint()));
        let pair = match self.tile {
            Tile::Floor if self.is_odd => {
                return ([" "; 2], paint(ground, skin.colour(Paint::Chequer)));
            }
            Tile::Floor => return ([" "; 2], paint(ground, ground)),
            Tile::OpenEdge => return (self.dashes(), paint(colour, ground)),
            Tile::Food => return ([" ", "▘"], paint(skin.brief(Paint::Leaf), colour)),
            Tile::Wall | Tile::Numeral | Tile::Hazard => [" "; 2],
            Tile::Head { facing, .. } => eyes(facing),
            Tile::Body(_) => match self.joins([Left, Down]) {
                [true, true] => [" ", " "],
                [true, false] => ["▂", "▂"],
                [false, true] => ["▌", " "],
                [false, false] => ["▙", "▂"],
            },
            Tile::Tail { to_head } => match to_head {
                Up => ["▙", " "],
                Down => ["▛", " "],
                Left => ["▂", "▄"],
                Right => ["▄", "▂"],
            },
            Tile::Crash => [">", "<"],
        };
        (pair, paint(ground, colour))
    }

    fn dashes(&self) -> Pair {
        if self.is_level {
            ["-", " "]
        } else {
            [":", " "]
        }
    }

    /// A body half a cell thick, in the characters that the Linux console has too.
    fn blocks(&self, look: Look) -> Pair {
        match self.tile {
            Tile::Floor if self.is_odd => ["·", " "],
            Tile::Wall if look.theme == Theme::Mono => ["░"; 2],
            Tile::Wall => [" "; 2],
            Tile::Numeral => ["▒"; 2],
            Tile::Food => ["♥"; 2],
            Tile::Head { facing, .. } => eyes(facing),
            Tile::Tail { .. } if look.theme == Theme::Mono => ["▒"; 2],
            Tile::Body(_) | Tile::Tail { .. } => match self.joins([Up, Right]) {
                [true, true] => ["█", "▄"],
                [true, false] => ["█", " "],
                [false, true] => ["▄", "▄"],
                [false, false] => ["▄", " "],
            },
            _ => self.letters(),
        }
    }

    fn letters(&self) -> Pair {
        match self.tile {
            Tile::Floor if self.is_odd => [".", " "],
            Tile::OpenEdge => self.dashes(),
            Tile::Food => ["(", ")"],
            Tile::Body(_) if self.joins([Left, Right]) == [true; 2] => ["="; 2],
            Tile::Tail { to_head } => match to_head {
                Up => ["\\", "/"],
                Down => ["/", "\\"],
                Left => ["=", ">"],
                Right => ["<", "="],
            },
            _ => [self.letter(); 2],
        }
    }

    fn letter(&self) -> &'static str {
        match self.tile {
            Tile::Floor => " ",
            Tile::Numeral => "%",
            Tile::Hazard => ";",
            Tile::Wall => "#",
            Tile::OpenEdge => self.dashes()[0],
            Tile::Food => "*",
            Tile::Head { .. } if self.seat > 0 => "&",
            Tile::Head { .. } => "@",
            Tile::Body(_) => match (self.joins([Up, Down]), self.tile.is_joined(Left)) {
                ([true, true], _) => "|",
                ([false, false], _) => "-",
                ([true, false], true) | ([false, true], false) => "/",
                _ => "\\",
            },
            Tile::Tail { .. } => "o",
            Tile::Crash => "X",
        }
    }

    fn on_ground(&self, look: Look) -> Style {
        let style = Skin::of(look.theme).map_or_else(Style::new, |skin| {
            let ground = skin.colour(Paint::Ground);
            match self.tile {
                Tile::Wall => paint(ground, skin.colour(Paint::Wall)),
                Tile::Body(_) if self.seat == 0 => paint(skin.colour(Paint::Body(0)), ground),
                _ => paint(skin.colour(self.paint()), ground),
            }
        });
        match (self.tile, look.theme, look.glyphs) {
            (Tile::Crash, ..) | (Tile::Head { .. }, Theme::Mono, _) => style.reversed(),
            (Tile::Head { .. }, _, Glyphs::Ascii) => style,
            (Tile::Head { .. }, ..) => style.reversed(),
            (Tile::Tail { .. } | Tile::Food, Theme::Mono, Glyphs::Ascii) => style.bold(),
            _ => style,
        }
    }
}

fn eyes(facing: Direction) -> Pair {
    match facing {
        Up => ["'", "'"],
        Down => [".", "."],
        Left => [":", " "],
        Right => [" ", ":"],
    }
}
