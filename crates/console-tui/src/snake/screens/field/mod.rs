//! Draws the field, as large as the window allows.

mod arena;
mod bitmap;
mod characters;
mod pixels;
mod scale;
mod skin;
mod sprites;
mod tiles;

use player_core::Dimensions;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use snake_core::{Config, Game};

pub use self::arena::{draw_legend, figures};
use self::scale::Scale;
use self::skin::{Paint, Skin};
use self::tiles::{RING, Tiles};
use crate::app::CellSizes;
use crate::ui::{Canvas, Look, body_of, centred, paint};

pub fn cells_of(config: &Config) -> Size {
    Size::new(config.width(), config.height())
}

/// The smallest window that shows a field of `cells` whole, under the top bar.
pub fn window_needed(cells: Size, look: Look) -> Size {
    let field = Scale::all(look)[0].size(cells);
    Size::new(field.width, field.height.saturating_add(1))
}

/// The field that fills a window at two columns a cell.
pub fn fitting(window: Size) -> Dimensions {
    let body = body_of(window);
    Dimensions::new(
        (body.width / 2).saturating_sub(RING),
        body.height.saturating_sub(RING),
    )
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wall {
    Top,
    Bottom,
}

/// How large a field is drawn, and where.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    scale: Scale,
    pub area: Rect,
    /// Whether the field needs the row of the key bar.
    pub takes_bottom_row: bool,
    pub sizes: CellSizes,
}

impl Layout {
    /// A negative `zoom` is that many scales below the largest that fits. There is none above it,
    /// since a player has to see the whole field.
    pub fn new(cells: Size, window: Size, look: Look, zoom: i8) -> Self {
        let body = body_of(window);
        let tall = Rect {
            height: window.height.saturating_sub(1),
            ..body
        };
        let scales = Scale::all(look);
        // The key bar gives way to a field that is hard to read, but not to make a large one larger.
        let largest = scales.iter().rposition(|scale| match scale {
            Scale::Sprites(_) => scale.fits(cells, body.as_size()),
            _ => scale.fits(cells, tall.as_size()),
        });
        let largest = largest.unwrap_or(0);
        let sizes = CellSizes {
            fitting: largest,
            largest,
        };
        let scale = scales[sizes.zoomed(zoom)];
        let takes_bottom_row = !scale.fits(cells, body.as_size());
        let room = if takes_bottom_row { tall } else { body };
        Self {
            scale,
            area: centred(room, scale.size(cells)),
            takes_bottom_row,
            sizes,
        }
    }

    /// A few words on the top wall or the bottom one, so that the whole field stays in view.
    pub fn draw_banner(self, canvas: &mut Canvas, wall: Wall, words: &str) {
        let y = match wall {
            Wall::Top => self.area.y,
            Wall::Bottom => self.area.bottom().saturating_sub(1),
        };
        let row = Rect {
            y,
            height: 1,
            ..canvas.area()
        };
        canvas.text_centred(row, &format!(" {words} "), canvas.palette().notice);
    }

    /// The style of the score. It shares a colour with the cells, which a meal then need not send.
    pub fn score_style(self, look: Look) -> Style {
        let Some(skin) = Skin::of(look.theme) else {
            return Style::new().bold();
        };
        let ground = skin.colour(Paint::Ground);
        match self.scale {
            _ if !characters::is_carved(look) => paint(skin.colour(Paint::Head), ground),
            Scale::HalfBlocks => paint(ground, skin.brief(Paint::Head)),
            _ => paint(ground, skin.colour(Paint::Head)),
        }
    }

    /// Fills the window below the top bar. A `countdown` is written on the floor.
    pub fn draw(self, canvas: &mut Canvas, game: &Game, countdown: Option<u8>) {
        self.draw_tiles(canvas, Tiles::of(game), countdown);
    }

    /// Whether each cell has characters of its own, which a number can be written in.
    pub fn is_roomy(self) -> bool {
        !matches!(self.scale, Scale::HalfBlocks | Scale::OneColumn)
    }

    fn draw_tiles(self, canvas: &mut Canvas, mut tiles: Tiles, countdown: Option<u8>) {
        if let Some(number) = countdown {
            tiles.lay_numeral(number);
        }
        let below_bar = Rect {
            y: 1,
            ..canvas.area()
        };
        canvas.fill(below_bar, ground(canvas.look));
        draw_at(self.scale, canvas, self.area, &tiles);
    }
}

/// Fills `room` with a picture of a game, shrunk as far as it must be.
pub fn draw_preview(canvas: &mut Canvas, room: Rect, game: &Game) {
    let (cells, tiles) = (cells_of(game.config()), Tiles::of(game));
    canvas.fill(room, ground(canvas.look));
    let mut scales = Scale::all(canvas.look).into_iter();
    if let Some(scale) = scales.rfind(|scale| scale.fits(cells, room.as_size())) {
        return draw_at(scale, canvas, centred(room, scale.size(cells)), &tiles);
    }
    let Size { width, height } = tiles.size;
    let shrink = width
        .div_ceil(room.width.max(1))
        .max(height.div_ceil(2 * room.height.max(1)));
    let size = Size::new(width.div_ceil(shrink), height.div_ceil(2 * shrink));
    pixels::small(&tiles, shrink, 1).draw(canvas, centred(room, size), 1, Skin::colour);
}

fn draw_at(scale: Scale, canvas: &mut Canvas, area: Rect, tiles: &Tiles) {
    let shades = Skin::of(canvas.look.theme).map_or(1, Skin::shades);
    match scale {
        Scale::HalfBlocks => pixels::small(tiles, 1, shades).draw(canvas, area, 1, Skin::brief),
        Scale::OneColumn => characters::draw_one_column(canvas, area, tiles),
        Scale::TwoColumns => characters::draw_two_columns(canvas, area, tiles),
        Scale::Sprites(grid) => {
            pixels::large(tiles, grid, shades).draw(canvas, area, grid.dot, Skin::colour)
        }
    }
}

fn ground(look: Look) -> Style {
    Skin::of(look.theme).map_or_else(Style::new, |skin| {
        paint(skin.colour(Paint::Tail), skin.colour(Paint::Ground))
    })
}
