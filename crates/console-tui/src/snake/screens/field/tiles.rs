//! A game as a grid of tiles, which every scale draws from.

use std::cmp::Ordering;

use player_core::snake::arena::Board;
use ratatui::layout::Size;
use snake_core::{Direction, Edges, Game, Pos};

/// The ring around the field takes a cell on each side.
pub const RING: u16 = 2;
const NUMERALS: [[&str; 5]; 3] = [
    [" # ", "## ", " # ", " # ", "###"],
    ["###", "  #", "###", "#  ", "###"],
    ["###", "  #", " ##", "  #", "###"],
];

/// A piece of the body, and the two sides on which it is joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub to_head: Direction,
    pub to_tail: Direction,
    /// Counted from the head.
    pub index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    /// Floor that is part of the countdown's number.
    Numeral,
    Hazard,
    Wall,
    /// A piece of the ring that the snake can cross.
    OpenEdge,
    Food,
    Head {
        facing: Direction,
        to_tail: Option<Direction>,
    },
    Body(Segment),
    Tail {
        to_head: Direction,
    },
    Crash,
}

impl Tile {
    /// Whether the snake goes on from this tile through `side`.
    pub fn is_joined(self, side: Direction) -> bool {
        match self {
            Self::Head { to_tail, .. } => to_tail == Some(side),
            Self::Body(segment) => segment.to_head == side || segment.to_tail == side,
            Self::Tail { to_head } => to_head == side,
            _ => false,
        }
    }
}

/// The field and its ring, counted from the ring's corner.
pub struct Tiles {
    pub size: Size,
    /// The first snake's length.
    pub length: u32,
    pub steps: u64,
    tiles: Vec<Tile>,
    /// The number of the snake on each tile, or 0.
    seats: Vec<u8>,
}

impl Tiles {
    pub fn of(game: &Game) -> Self {
        let config = game.config();
        let wraps = config.rules().edges() == Edges::Wrap;
        let is_wall = |pos| config.maze().is_some_and(|maze| maze.is_wall(pos));
        let mut tiles = Self::ground(Size::new(config.width(), config.height()), wraps, is_wall);
        (tiles.length, tiles.steps) = (game.length(), game.steps());
        game.foods().for_each(|pos| tiles.put(pos, Tile::Food, 0));
        tiles.lay_snake(0, game.body(), game.heading());
        if let Some(collision) = game.collision() {
            let index = tiles.ahead(game.head(), collision.direction(), collision.pos());
            tiles.tiles[index] = Tile::Crash;
        }
        tiles
    }

    pub fn of_arena(board: &Board) -> Self {
        let (position, config) = (board.position, board.position.config());
        let cells = Size::new(config.width(), config.height());
        let mut tiles = Self::ground(cells, config.rules().ruleset.wraps(), |it| {
            config.is_wall(it)
        });
        (tiles.length, tiles.steps) = (board.snakes[0].length.into(), position.turn().into());
        position
            .hazards()
            .for_each(|pos| tiles.put(pos, Tile::Hazard, 0));
        position
            .foods()
            .for_each(|pos| tiles.put(pos, Tile::Food, 0));
        let (out, living): (Vec<_>, Vec<_>) =
            (0..).zip(&board.snakes).partition(|it| it.1.fate.is_some());
        for (seat, snake) in out.iter().chain(&living) {
            tiles.lay_snake(*seat, snake.body.iter().copied(), snake.facing);
        }
        for (snake, &head) in out
            .iter()
            .filter_map(|(_, it)| Some((it, it.body.first()?)))
        {
            let ahead = tiles.ahead(head, snake.facing, config.adjacent(head, snake.facing));
            // The mark must not hide the head of the snake that won.
            match snake.has_collided && !matches!(tiles.tiles[ahead], Tile::Head { .. }) {
                true => tiles.tiles[ahead] = Tile::Crash,
                false => tiles.put(head, Tile::Crash, 0),
            }
        }
        tiles
    }

    fn ground(cells: Size, wraps: bool, is_wall: impl Fn(Pos) -> bool) -> Self {
        let size = Size::new(cells.width + RING, cells.height + RING);
        let count = usize::from(size.width) * usize::from(size.height);
        let mut tiles = Self {
            size,
            length: 1,
            steps: 0,
            tiles: vec![if wraps { Tile::OpenEdge } else { Tile::Wall }; count],
            seats: vec![0; count],
        };
        for pos in (0..cells.height).flat_map(|y| (0..cells.width).map(move |x| Pos::new(x, y))) {
            tiles.put(
                pos,
                if is_wall(pos) {
                    Tile::Wall
                } else {
                    Tile::Floor
                },
                0,
            );
        }
        tiles
    }

    pub fn seat(&self, x: u16, y: u16) -> u8 {
        self.seats[self.index(x, y)]
    }

    /// Open floor beyond the ring.
    pub fn at(&self, x: u16, y: u16) -> Tile {
        match x < self.size.width && y < self.size.height {
            true => self.tiles[self.index(x, y)],
            false => Tile::Floor,
        }
    }

    pub fn is_in_ring(&self, x: u16, y: u16) -> bool {
        x == 0 || y == 0 || x + 1 >= self.size.width || y + 1 >= self.size.height
    }

    /// Writes 1, 2 or 3 large on the floor, where it hides nothing.
    pub fn lay_numeral(&mut self, number: u8) {
        let Some(rows) = NUMERALS.get(usize::from(number).wrapping_sub(1)) else {
            return;
        };
        let Size { width, height } = self.size;
        if width < 3 + RING || height < 5 + RING {
            return;
        }
        let stroke = (width.min(height) / 10).max(1);
        let (left, top) = ((width - 3 * stroke) / 2, (height - 5 * stroke) / 2);
        for (x, y) in (0..5 * stroke).flat_map(|y| (0..3 * stroke).map(move |x| (x, y))) {
            let index = self.index(left + x, top + y);
            let mark = rows[usize::from(y / stroke)].as_bytes()[usize::from(x / stroke)];
            if mark == b'#' && self.tiles[index] == Tile::Floor {
                self.tiles[index] = Tile::Numeral;
            }
        }
    }

    fn index(&self, x: u16, y: u16) -> usize {
        usize::from(y) * usize::from(self.size.width) + usize::from(x)
    }

    fn put(&mut self, pos: Pos, tile: Tile, seat: u8) {
        let index = self.index(pos.x + 1, pos.y + 1);
        (self.tiles[index], self.seats[index]) = (tile, seat);
    }

    fn lay_snake(&mut self, seat: u8, body: impl Iterator<Item = Pos>, facing: Direction) {
        let mut body = body.peekable();
        let (mut index, mut to_head) = (0, None);
        while let Some(pos) = body.next() {
            let to_tail = body.peek().map(|&next| side_towards(pos, next));
            let tile = match (to_head, to_tail) {
                (None, _) => Tile::Head { facing, to_tail },
                (Some(to_head), None) => Tile::Tail { to_head },
                (Some(to_head), Some(to_tail)) => Tile::Body(Segment {
                    to_head,
                    to_tail,
                    index,
                }),
            };
            self.put(pos, tile, seat);
            (index, to_head) = (index + 1, to_tail.map(Direction::opposite));
        }
    }

    /// The index of the tile that a step from `head` meets: `cell`, or else a wall beside `head`.
    fn ahead(&self, Pos { x, y }: Pos, direction: Direction, cell: Option<Pos>) -> usize {
        match (cell, direction) {
            (Some(Pos { x, y }), _) => self.index(x + 1, y + 1),
            (None, Direction::Up) => self.index(x + 1, y),
            (None, Direction::Down) => self.index(x + 1, y + 2),
            (None, Direction::Left) => self.index(x, y + 1),
            (None, Direction::Right) => self.index(x + 2, y + 1),
        }
    }
}

/// The side of `from` that leads to its neighbour `to`, which may lie across a wrapping edge.
fn side_towards(from: Pos, to: Pos) -> Direction {
    let direct = match (to.x.cmp(&from.x), to.y < from.y) {
        (Ordering::Less, _) => Direction::Left,
        (Ordering::Greater, _) => Direction::Right,
        (_, true) => Direction::Up,
        (_, false) => Direction::Down,
    };
    match from.x.abs_diff(to.x) + from.y.abs_diff(to.y) {
        1 => direct,
        _ => direct.opposite(),
    }
}
