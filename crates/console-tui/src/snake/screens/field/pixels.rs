//! The field as a bitmap: large with sprites, or small with a pixel for each cell.

use ratatui::layout::{Rect, Size};
use snake_core::Direction;

use super::bitmap::Bitmap;
use super::scale::Grid;
use super::skin::Paint;
use super::sprites::Sprites;
use super::tiles::{RING, Segment, Tile, Tiles};

/// A pixel for each `shrink` by `shrink` cells, showing the most important of them.
///
/// No gap fits between two coils here, so bands of `shades` shades tell them apart. A cell keeps its
/// shade while the snake passes, so that a step redraws only the two ends.
pub fn small(tiles: &Tiles, shrink: u16, shades: usize) -> Bitmap {
    let Size { width, height } = tiles.size;
    let mut bitmap = Bitmap::new(Size::new(width.div_ceil(shrink), height.div_ceil(shrink)));
    for at in Rect::new(0, 0, width, height).positions() {
        let (x, y) = (at.x / shrink, at.y / shrink);
        let paint = match tiles.at(at.x, at.y) {
            Tile::Floor if (x / 2 + y / 2) % 2 == 1 => Paint::Chequer,
            Tile::OpenEdge if (x + y) % 2 == 0 => Paint::OpenEdge,
            Tile::Floor | Tile::OpenEdge => Paint::Ground,
            Tile::Numeral => Paint::Numeral,
            Tile::Hazard => Paint::Hazard,
            Tile::Wall => Paint::Wall,
            Tile::Food => Paint::Food,
            Tile::Head { .. } => Paint::Head,
            Tile::Body(segment) => Paint::Body(band(tiles, segment, shades)),
            Tile::Tail { .. } => Paint::Tail,
            Tile::Crash => Paint::Crash,
        };
        let paint = paint.of_seat(tiles.seat(at.x, at.y));
        bitmap.put(x, y, paint.max(bitmap.at(x, y)));
    }
    bitmap
}

/// A shade that runs from light to dark and back along the body.
fn band(tiles: &Tiles, segment: Segment, shades: usize) -> usize {
    const BAND_LENGTH: i64 = 3;
    let laid_at = tiles.steps as i64 - i64::from(segment.index);
    let darkest = (shades as i64 - 1).max(1);
    let phase = laid_at.div_euclid(BAND_LENGTH).rem_euclid(2 * darkest);
    phase.abs_diff(darkest) as usize
}

/// The field with a gap between all cells, which the snake bridges only along its body.
pub fn large(tiles: &Tiles, grid: Grid, shades: usize) -> Bitmap {
    let [width, height] = [tiles.size.width, tiles.size.height].map(|side| grid.span(side - RING));
    let mut picture = Picture {
        bitmap: Bitmap::new(Size::new(width, height)),
        tiles,
        grid,
        shades,
    };
    let cells = || Rect::new(0, 0, tiles.size.width, tiles.size.height).positions();
    cells().for_each(|at| picture.lay_ground(at.x, at.y));
    // Sprites reach into the gaps, so they go on top.
    cells().for_each(|at| picture.lay_sprite(at.x, at.y));
    picture.bitmap
}

struct Picture<'a> {
    bitmap: Bitmap,
    tiles: &'a Tiles,
    grid: Grid,
    shades: usize,
}

impl Picture<'_> {
    /// A tile's dots, without the gaps around it.
    fn area(&self, x: u16, y: u16) -> Rect {
        let (ring, pitch) = (self.grid.ring(), self.grid.pitch);
        let extent = |place: u16, tiles: u16| match place {
            0 => (0, ring),
            _ if place + 1 == tiles => (ring + 1 + (place - 1) * pitch, ring),
            _ => (ring + 1 + (place - 1) * pitch, pitch - 1),
        };
        let ((left, width), (top, height)) = (
            extent(x, self.tiles.size.width),
            extent(y, self.tiles.size.height),
        );
        Rect::new(left, top, width, height)
    }

    fn lay_ground(&mut self, x: u16, y: u16) {
        let area = self.area(x, y);
        match self.tiles.at(x, y) {
            Tile::Floor if (x + y) % 2 == 1 => {
                self.bitmap.fill(area, Paint::Chequer);
                self.dot(area, Paint::Guide);
            }
            Tile::Numeral => self.bitmap.fill(area, Paint::Numeral),
            Tile::Hazard => self.bitmap.fill(area, Paint::Hazard),
            Tile::Wall => self.lay_wall(x, y),
            Tile::Crash if self.tiles.is_in_ring(x, y) => self.lay_wall(x, y),
            Tile::OpenEdge => self.dot(area, Paint::OpenEdge),
            Tile::Body(segment) => self.lay_segment(area, segment, self.tiles.seat(x, y)),
            _ => {}
        }
    }

    fn dot(&mut self, area: Rect, paint: Paint) {
        self.bitmap
            .put(area.x + area.width / 2, area.y + area.height / 2, paint);
    }

    /// Closes the gaps to the walls on the right and below.
    fn lay_wall(&mut self, x: u16, y: u16) {
        let area = self.area(x, y);
        let is_wall = |right, down| {
            let (x, y) = (x + right, y + down);
            match self.tiles.at(x, y) {
                Tile::Crash => self.tiles.is_in_ring(x, y),
                tile => tile == Tile::Wall,
            }
        };
        let (right, down) = (is_wall(1, 0), is_wall(0, 1));
        let corner = right && down && is_wall(1, 1);
        let pieces = [
            (true, area),
            (right, gap(area, Direction::Right)),
            (down, gap(area, Direction::Down)),
            (corner, Rect::new(area.right(), area.bottom(), 1, 1)),
        ];
        for (_, piece) in pieces.into_iter().filter(|(is_there, _)| *is_there) {
            self.bitmap.fill(piece, Paint::Wall);
        }
    }

    /// The body darkens from the head to the tail, and its bends are rounded. The other snakes
    /// are spotted, each in its own way.
    fn lay_segment(&mut self, area: Rect, segment: Segment, seat: u8) {
        let shade = segment.index as usize * self.shades / self.tiles.length as usize;
        for piece in [area, gap(area, segment.to_head), gap(area, segment.to_tail)] {
            self.bitmap.fill(piece, Paint::Body(shade).of_seat(seat));
        }
        for at in area.positions().filter(|_| seat > 0 && area.width > 2) {
            // Twice the distance from the middle of the cell.
            let across = (2 * (at.x - area.x) + 1).abs_diff(area.width);
            let down = (2 * (at.y - area.y) + 1).abs_diff(area.height);
            let is_spot = match seat % 4 {
                1 => across <= 1 && down <= 1,
                2 => across + down >= 2 * area.width - 2,
                3 => at.x - area.x == at.y - area.y,
                _ => (at.x + at.y) % 2 == 0,
            };
            if is_spot {
                self.bitmap.put(at.x, at.y, Paint::Ground);
            }
        }
        if segment.to_head != segment.to_tail.opposite() && area.width > 2 {
            let is_joined = |side| Tile::Body(segment).is_joined(side);
            let x = if is_joined(Direction::Left) {
                area.right() - 1
            } else {
                area.x
            };
            let y = if is_joined(Direction::Up) {
                area.bottom() - 1
            } else {
                area.y
            };
            self.bitmap.put(x, y, Paint::Ground);
        }
    }

    fn lay_sprite(&mut self, x: u16, y: u16) {
        let (area, sprites) = (self.area(x, y), Sprites::of(self.grid.pitch));
        let (sprite, facing) = match self.tiles.at(x, y) {
            Tile::Crash if self.tiles.is_in_ring(x, y) => {
                return self.bitmap.fill(area, Paint::Crash);
            }
            Tile::Crash => (sprites.crash, Direction::Right),
            Tile::Food => (sprites.food, Direction::Right),
            Tile::Head { facing, .. } => (sprites.head, facing),
            Tile::Tail { to_head } => (sprites.tail, to_head),
            _ => return,
        };
        for (right, down, paint) in sprite.dots(facing) {
            self.bitmap.put(
                area.x - 1 + right,
                area.y - 1 + down,
                paint.of_seat(self.tiles.seat(x, y)),
            );
        }
    }
}

/// The gap along one side of a cell.
fn gap(area: Rect, side: Direction) -> Rect {
    match side {
        Direction::Up => Rect::new(area.x, area.y - 1, area.width, 1),
        Direction::Down => Rect::new(area.x, area.bottom(), area.width, 1),
        Direction::Left => Rect::new(area.x - 1, area.y, 1, area.height),
        Direction::Right => Rect::new(area.right(), area.y, 1, area.height),
    }
}
