//! Where the board sits in the window, how large its cells are, and which part of it shows.

use minefield_core::{Config, Pos};
use ratatui::layout::{Position, Rect, Size};

use crate::app::CellSizes;
use crate::store::Preferences;
use crate::ui::{body_of, centred};

/// The columns and rows of a cell, smallest first. Two columns for each row make it look square.
const TILES: [Size; 4] = [
    Size::new(2, 1),
    Size::new(4, 2),
    Size::new(6, 3),
    Size::new(10, 5),
];
/// The case's edges, left and right together.
const CASE_COLUMNS: u16 = 4;
const SHORT_HEADER: Size = Size::new(18, 1);
pub const TALL_HEADER: Size = Size::new(36, 3);
/// In a window this wide, messages share their lines.
const WIDE_WINDOW: u16 = 150;

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    /// The frame around the header and the cells.
    pub case: Rect,
    pub header: Rect,
    pub cells: Rect,
    pub messages: Rect,
    /// The columns and rows of one cell.
    pub tile: Size,
    pub sizes: CellSizes,
    /// The columns left of the cells and the rows above them that hold their numbers.
    pub labels: Size,
    /// The first cell that shows.
    pub corner: Pos,
    /// How many cells show, and how many there are.
    pub shown: Size,
    pub board: Size,
}

impl Geometry {
    /// `corner` is moved if need be, so that the view stays on the board.
    pub fn new(window: Size, preferences: &Preferences, config: &Config, corner: Pos) -> Self {
        let (body, board) = (body_of(window), Size::new(config.width(), config.height()));
        let labels = match preferences.coordinates {
            true => Size::new(board.height.ilog10() as u16 + 2, 1),
            false => Size::ZERO,
        };
        let fewest_messages = if window.width >= WIDE_WINDOW { 2 } else { 3 };
        // What is left for cells, a header and the case's bottom edge.
        let room = Size::new(
            body.width.saturating_sub(CASE_COLUMNS + labels.width),
            body.height.saturating_sub(fewest_messages + labels.height),
        );
        let sizes = cell_sizes(board, room);
        let tile = TILES[sizes.zoomed(preferences.zoom)];
        let width = (room.width / tile.width).clamp(1, board.width);
        // A board that scrolls sideways needs the bottom edge for its scroll bar.
        let fixed_rows = SHORT_HEADER.height + u16::from(width < board.width);
        let height = (room.height.saturating_sub(fixed_rows) / tile.height).clamp(1, board.height);
        let shown = Size::new(width, height);
        let cells = Size::new(width * tile.width, height * tile.height);

        // The spare rows go where they do most good first.
        let mut spare = room
            .height
            .saturating_sub(cells.height + SHORT_HEADER.height);
        let mut take = |rows: u16| {
            spare
                .checked_sub(rows)
                .map_or(0, |left| std::mem::replace(&mut spare, left) - left)
        };
        let scroll_bar = take(u16::from(width < board.width));
        let may_be_tall = tile.height > 1 && room.width >= TALL_HEADER.width;
        let header = match may_be_tall && take(TALL_HEADER.height - SHORT_HEADER.height) > 0 {
            true => TALL_HEADER,
            false => SHORT_HEADER,
        };
        let bottom_edge = scroll_bar + take(1 - scroll_bar);
        let [gap, top_edge, last_message, message_gap] = [1; 4].map(take);

        let inner_width = (labels.width + cells.width).max(header.width);
        let case_height =
            top_edge + header.height + gap + labels.height + cells.height + bottom_edge;
        let message_rows = fewest_messages + last_message;
        let whole = centred(
            body,
            Size::new(
                inner_width + CASE_COLUMNS,
                case_height + message_gap + message_rows,
            ),
        );
        let case = Rect {
            height: case_height,
            ..whole
        };
        let header = Rect::new(
            case.x + CASE_COLUMNS / 2,
            case.y + top_edge,
            inner_width,
            header.height,
        );
        let left = header.x + (inner_width + labels.width - cells.width) / 2;
        Self {
            case,
            header,
            cells: Rect::new(
                left,
                header.bottom() + gap + labels.height,
                cells.width,
                cells.height,
            ),
            messages: Rect::new(0, case.bottom() + message_gap, body.width, body.height)
                .intersection(body),
            tile,
            sizes,
            labels,
            corner: Pos::new(
                corner.x.min(board.width - width),
                corner.y.min(board.height - height),
            ),
            shown,
            board,
        }
    }

    /// This view, moved to have `pos` in its middle.
    pub fn around(self, pos: Pos) -> Self {
        let along = |at: u16, shown: u16, side: u16| at.saturating_sub(shown / 2).min(side - shown);
        let corner = Pos::new(
            along(pos.x, self.shown.width, self.board.width),
            along(pos.y, self.shown.height, self.board.height),
        );
        Self { corner, ..self }
    }

    pub fn scrolls(&self) -> bool {
        self.shown != self.board
    }

    pub fn cell_at(&self, at: Position) -> Option<Pos> {
        let Rect { x, y, .. } = self.cells;
        self.cells.contains(at).then(|| {
            Pos::new(
                self.corner.x + (at.x - x) / self.tile.width,
                self.corner.y + (at.y - y) / self.tile.height,
            )
        })
    }

    /// The cells that show, each with its place in the window.
    pub fn tiles(&self) -> impl Iterator<Item = (Pos, Rect)> {
        let Self {
            corner,
            cells,
            tile,
            ..
        } = *self;
        Rect::from((Position::ORIGIN, self.shown))
            .positions()
            .map(move |Position { x, y }| {
                let place = Position::new(cells.x + x * tile.width, cells.y + y * tile.height);
                (
                    Pos::new(corner.x + x, corner.y + y),
                    Rect::from((place, tile)),
                )
            })
    }

    /// Where a point shows that is given in cells from the board's corner.
    pub fn point(&self, x: f32, y: f32) -> Option<Position> {
        let along = |at: f32, first: u16, tile: u16, edge: u16| {
            let offset = (at - f32::from(first)) * f32::from(tile);
            (offset >= 0.0).then(|| edge.saturating_add(offset as u16))
        };
        let at = Position::new(
            along(x, self.corner.x, self.tile.width, self.cells.x)?,
            along(y, self.corner.y, self.tile.height, self.cells.y)?,
        );
        self.cells.contains(at).then_some(at)
    }

    /// The corner that shows `pos` and its neighbours. It moves in jumps, since each move repaints.
    pub fn corner_showing(&self, pos: Pos) -> Pos {
        let along = |at: u16, first: u16, shown: u16| {
            let margin = u16::from(shown > 4);
            if at < first + margin {
                at.saturating_sub(shown / 3)
            } else if at + margin >= first + shown {
                (at + shown / 3 + 1).saturating_sub(shown)
            } else {
                first
            }
        };
        Pos::new(
            along(pos.x, self.corner.x, self.shown.width),
            along(pos.y, self.corner.y, self.shown.height),
        )
    }

    /// The cell in view that is nearest to `pos`.
    pub fn nearest_shown(&self, pos: Pos) -> Pos {
        let Pos { x, y } = self.corner;
        Pos::new(
            pos.x.clamp(x, x + self.shown.width - 1),
            pos.y.clamp(y, y + self.shown.height - 1),
        )
    }

    /// `pos` moved by an offset, but no further than the board's edge.
    pub fn shifted(&self, pos: Pos, (right, down): (i32, i32)) -> Pos {
        let along =
            |at: u16, by: i32, side: u16| (i32::from(at) + by).clamp(0, i32::from(side) - 1) as u16;
        Pos::new(
            along(pos.x, right, self.board.width),
            along(pos.y, down, self.board.height),
        )
    }
}

/// The fitting size is the largest that shows the whole board between a header and the case's edge. A tiny board
/// gets cells no larger than a beginner's would.
fn cell_sizes(board: Size, room: Size) -> CellSizes {
    let largest_for = |width: u16, height: u16| {
        let fits = |tile: &Size| {
            width <= room.width / tile.width
                && height <= room.height.saturating_sub(SHORT_HEADER.height + 1) / tile.height
        };
        TILES.iter().rposition(fits).unwrap_or(0)
    };
    let beginner = Config::BEGINNER;
    CellSizes {
        fitting: largest_for(
            board.width.max(beginner.width()),
            board.height.max(beginner.height()),
        ),
        largest: largest_for(3, 3),
    }
}
