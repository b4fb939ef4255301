//! What a field of several snakes adds: their lengths, their names, and a legend.

use player_core::snake::arena::{Board, Contender};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use snake_core::{Direction, Pos};

use super::skin::{Paint, Skin};
use super::tiles::Tiles;
use super::{Layout, characters};
use crate::text;
use crate::ui::{Canvas, Look, Theme, paint};

/// A tag on the field is cut to this many columns.
const LONGEST_TAG: u16 = 16;

impl Layout {
    pub fn cells_of(board: &Board) -> Size {
        let config = board.position.config();
        Size::new(config.width(), config.height())
    }

    /// As [`Self::draw`]. Each snake has its length on its neck, where a player's eyes are.
    pub fn draw_arena(self, canvas: &mut Canvas, board: &Board, countdown: Option<u8>) {
        self.draw_tiles(canvas, Tiles::of_arena(board), countdown);
        for (seat, snake) in (0..).zip(&board.snakes).filter(|_| self.is_roomy()) {
            if let (Some(&neck), None) = (snake.body.get(1), &snake.fate) {
                let style = number_style(seat, canvas.look);
                self.write(canvas, neck, (0, 0), &format!("{:>2}", snake.length), style);
            }
        }
    }

    /// Writes each snake's name by its head, and the first `yours` so that they stand out.
    pub fn draw_names(self, canvas: &mut Canvas, board: &Board, yours: usize) {
        let cells = Self::cells_of(board);
        for (seat, snake) in board.snakes.iter().enumerate().rev() {
            let Some(&head) = snake.body.first() else {
                continue;
            };
            let palette = canvas.palette();
            let style = if seat < yours {
                palette.notice
            } else {
                palette.panel
            };
            let name = text::fit(&snake.name, text::width(&snake.name).min(LONGEST_TAG));
            // It goes beside the snake's path, on the side with more room.
            let cell = Size::new(
                self.area.width / cells.width,
                self.area.height / cells.height,
            );
            let inwards = |place: u16, side: u16, by: u16| match 2 * place < side {
                true => by as i16,
                false => -(by as i16),
            };
            let offset = match snake.facing {
                Direction::Left | Direction::Right => {
                    (0, inwards(head.y, cells.height, cell.height / 2 + 1))
                }
                _ => (
                    inwards(
                        head.x,
                        cells.width,
                        (cell.width + text::width(&name)) / 2 + 2,
                    ),
                    0,
                ),
            };
            self.write(canvas, head, offset, &format!(" {name} "), style);
        }
    }

    /// An arrow on the cell that `snake` would enter.
    pub fn draw_move(self, canvas: &mut Canvas, board: &Board, snake: usize, way: Direction) {
        let position = board.position;
        let arrows = [
            ["↑", "↑", "^"],
            ["↓", "↓", "v"],
            ["←", "←", "<"],
            ["→", "→", ">"],
        ];
        let arrow = canvas.look.glyph(arrows[way as usize]);
        if let Some(cell) = position.config().adjacent(position.head(snake), way) {
            let arrow = arrow.repeat(if self.is_roomy() { 2 } else { 1 });
            self.write(canvas, cell, (0, 0), &arrow, canvas.palette().notice);
        }
    }

    /// Centres `words` on a cell, or some columns and rows from it, within the field.
    fn write(self, canvas: &mut Canvas, cell: Pos, offset: (i16, i16), words: &str, style: Style) {
        let (at, width) = (self.scale.locate(cell), text::width(words));
        let (x, y) = (
            at.x.saturating_add_signed(offset.0)
                .saturating_sub(width / 2),
            at.y.saturating_add_signed(offset.1),
        );
        let place = Rect::new(self.area.x + x, self.area.y + y, width, 1).clamp(self.area);
        canvas.fill(place, style);
        canvas.text(place, words, style);
    }
}

fn number_style(seat: u8, look: Look) -> Style {
    Skin::of(look.theme).map_or(Style::new().reversed(), |skin| {
        let shade = usize::from(look.theme != Theme::Console);
        paint(
            skin.colour(Paint::Ground),
            skin.colour(Paint::Body(shade).of_seat(seat)),
        )
    })
}

/// A snake's length, with `^` if it is the longest, and its health where that counts.
pub fn figures(snake: &Contender, look: Look) -> String {
    let mark = if snake.is_longest { "^" } else { " " };
    match (&snake.fate, snake.health) {
        (Some(_), _) => "out".to_owned(),
        (None, Some(health)) => {
            let heart = look.glyph(["♥", "♥", "h"]);
            format!("{:>2}{mark}{heart}{health:<3}", snake.length)
        }
        (None, None) => format!("{:>2}{mark}", snake.length),
    }
}

/// Writes a piece of the snake with the number `seat`, then `words`. Returns the rest of the row.
pub fn draw_legend(canvas: &mut Canvas, row: Rect, seat: usize, words: &str, style: Style) -> Rect {
    let (pair, piece) = characters::sample(seat as u8, canvas.look);
    canvas.fill(
        Rect {
            width: row.width.min(2),
            ..row
        },
        Style::new(),
    );
    let rest = canvas.text(row, &pair.concat(), piece);
    canvas.text(rest, &format!(" {words}"), style)
}
