//! Where the board sits in the window, and which part of a large one shows.

use minefield_core::{Config, Pos};
use ratatui::layout::{Position, Rect, Size};

use crate::ui::{body_of, centred};

/// Two columns make a cell look square.
pub const CELL_COLUMNS: u16 = 2;
const MESSAGE_ROWS: u16 = 3;
/// The header, the gap below it and the bottom edge.
const CASE_ROWS: u16 = 3;
const CASE_COLUMNS: u16 = 4;
const NARROWEST_HEADER: u16 = 18;

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    /// The frame around the header and the cells.
    pub case: Rect,
    pub header: Rect,
    pub cells: Rect,
    pub messages: Rect,
    /// The first cell that shows.
    pub corner: Pos,
    /// How many cells show, and how many there are.
    pub shown: Size,
    pub board: Size,
}

impl Geometry {
    /// `corner` is moved if need be, so that the view stays on the board.
    pub fn new(window: Size, config: &Config, corner: Pos) -> Self {
        let body = body_of(window);
        let board = Size::new(config.width(), config.height());
        let shown = Size::new(
            (body.width.saturating_sub(CASE_COLUMNS) / CELL_COLUMNS).clamp(1, board.width),
            body.height
                .saturating_sub(CASE_ROWS + MESSAGE_ROWS)
                .clamp(1, board.height),
        );
        let rows = shown.height + CASE_ROWS + MESSAGE_ROWS;
        let top_edge = u16::from(body.height > rows);
        let inner_width = (shown.width * CELL_COLUMNS).max(NARROWEST_HEADER);
        let whole = centred(body, Size::new(inner_width + CASE_COLUMNS, rows + top_edge));
        let case = Rect {
            height: shown.height + CASE_ROWS + top_edge,
            ..whole
        };
        let header = Rect::new(case.x + CASE_COLUMNS / 2, case.y + top_edge, inner_width, 1);
        let width = shown.width * CELL_COLUMNS;
        let cells = Rect::new(
            header.x + (inner_width - width) / 2,
            header.y + 2,
            width,
            shown.height,
        );
        let message_top = case.bottom() + u16::from(body.bottom() > whole.bottom());
        Self {
            case,
            header,
            cells,
            messages: Rect::new(0, message_top, body.width, MESSAGE_ROWS),
            corner: Pos::new(
                corner.x.min(board.width - shown.width),
                corner.y.min(board.height - shown.height),
            ),
            shown,
            board,
        }
    }

    /// The view with `pos` in its middle.
    pub fn around(window: Size, config: &Config, pos: Pos) -> Self {
        let shown = Self::new(window, config, pos).shown;
        let corner = Pos::new(
            pos.x.saturating_sub(shown.width / 2),
            pos.y.saturating_sub(shown.height / 2),
        );
        Self::new(window, config, corner)
    }

    pub fn scrolls(&self) -> bool {
        self.shown != self.board
    }

    pub fn cell_at(&self, at: Position) -> Option<Pos> {
        let Rect { x, y, .. } = self.cells;
        self.cells.contains(at).then(|| {
            Pos::new(
                self.corner.x + (at.x - x) / CELL_COLUMNS,
                self.corner.y + (at.y - y),
            )
        })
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
