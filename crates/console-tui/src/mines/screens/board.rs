//! Draws a game: its case, the cells in view, and the messages under them.

use std::collections::HashMap;
use std::time::Duration;

use minefield_core::{Button, Cell, Mouse, Pos, View};
use player_core::mines::{self, Debrief, Hint, Odds, Risk, Role};
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState};

use super::art::Mood;
use super::geometry::Geometry;
use super::header;
use super::skin::Skin;
use super::tile::{Mark, Tile};
use crate::text;
use crate::ui::{Canvas, Palette, Theme, centred};

/// The percentages that part the colours of the uncertain risks.
const RISK_STEPS: [u8; 4] = [10, 20, 35, 60];

/// What is drawn over the cells.
#[derive(Default)]
pub struct Overlay<'a> {
    pub cursor: Option<Pos>,
    pub mouse: Option<&'a Mouse>,
    /// The marks of a hint or a proof.
    pub roles: HashMap<Pos, Role>,
    pub odds: Option<&'a Odds>,
    /// Cells to show as safe, in reading order.
    pub safe: &'a [Pos],
}

pub struct BoardView<'a> {
    pub game: View<'a>,
    pub geometry: Geometry,
    pub clock: Duration,
    pub overlay: Overlay<'a>,
}

/// Whether `pos` is among `cells`, which are in reading order.
fn is_among(pos: Pos, cells: &[Pos]) -> bool {
    cells
        .binary_search_by_key(&(pos.y, pos.x), |cell| (cell.y, cell.x))
        .is_ok()
}

pub fn roles(hint: Option<&Hint>) -> HashMap<Pos, Role> {
    hint.into_iter().flat_map(Hint::marks).collect()
}

/// What the solver has to say: the hint, and the odds of the cell at `cursor`.
pub fn advice(board: &mines::BoardView, cursor: Pos, palette: &Palette) -> Vec<(String, Style)> {
    let words = board.message.or(board.hint.map(|hint| hint.lesson()));
    let odds = board.odds.map(|odds| {
        let here = odds.risk(cursor).map_or("-".to_owned(), Risk::label);
        let legend = odds
            .note()
            .unwrap_or("Closed cells show the chance of a mine in percent.");
        // Of fixed width, so that a move of the cursor changes only a few characters.
        (
            format!("This cell: {here:>4}    {legend}"),
            palette.page_quiet,
        )
    });
    let words = words.map(|words| (words.to_owned(), palette.page));
    words.into_iter().chain(odds).collect()
}

impl<'a> BoardView<'a> {
    /// A board with its hint and its odds, or at the end with the cells that its review speaks of.
    pub fn of(board: &mines::BoardView<'a>, geometry: Geometry) -> Self {
        let debrief = board.results.and(board.debrief);
        Self {
            game: board.cells,
            geometry,
            clock: board.clock,
            overlay: Overlay {
                roles: roles(board.hint.or(debrief.and_then(Debrief::proof))),
                odds: board.odds,
                safe: debrief.map_or(&[], Debrief::safe_cells),
                ..Overlay::default()
            },
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_case(canvas);
        let skin = Skin::of(canvas.look.theme);
        for (pos, area) in self.geometry.tiles() {
            self.tile(pos, skin).draw(canvas, area);
        }
    }

    /// Everything but the cells.
    pub fn draw_case(&self, canvas: &mut Canvas) {
        let skin = Skin::of(canvas.look.theme);
        let Geometry {
            case,
            header,
            cells,
            labels,
            ..
        } = self.geometry;
        canvas.fill(case, skin.case);
        if canvas.look.theme == Theme::Mono && case.bottom() > cells.bottom() {
            // Where there is no row to spare, the header is drawn over the top line.
            let top = cells.y - labels.height - 1;
            canvas.outline(Rect {
                y: top,
                height: case.bottom() - top,
                ..case
            });
        }
        let is_held = |mouse: &Mouse| mouse.is_down(Button::Left) || mouse.is_down(Button::Middle);
        let mood = match self.overlay.mouse.is_some_and(is_held) {
            true => Mood::Anxious,
            false => Mood::of(self.game.status()),
        };
        header::draw(canvas, header, self.game, mood, self.clock);
        self.draw_scroll_bars(canvas, skin);
        if labels != Size::ZERO {
            self.draw_labels(canvas, skin);
        }
    }

    fn draw_labels(&self, canvas: &mut Canvas, skin: &Skin) {
        let Geometry {
            cells,
            labels,
            tile,
            corner,
            board,
            ..
        } = self.geometry;
        // Where numbers would run together, only every fifth column has one.
        let is_crowded = board.width.ilog10() as u16 + 1 >= tile.width;
        for (pos, area) in self.geometry.tiles() {
            if pos.x == corner.x {
                let row = Rect {
                    x: cells.x - labels.width,
                    width: labels.width - 1,
                    ..centred(area, Size::new(1, 1))
                };
                canvas.text_right(row, &(pos.y + 1).to_string(), skin.label);
            }
            if pos.y == corner.y && (!is_crowded || pos.x == 0 || (pos.x + 1) % 5 == 0) {
                let number = (pos.x + 1).to_string();
                let x = centred(area, Size::new(text::width(&number), 1)).x;
                canvas.text(
                    Rect::new(x, cells.y - 1, cells.right() - x, 1),
                    &number,
                    skin.label,
                );
            }
        }
    }

    fn draw_scroll_bars(&self, canvas: &mut Canvas, skin: &Skin) {
        let Geometry {
            case,
            cells,
            corner,
            shown,
            board,
            ..
        } = self.geometry;
        let below = Rect {
            y: cells.bottom(),
            height: 1,
            ..cells
        };
        let beside = Rect {
            x: case.right().saturating_sub(1),
            width: 1,
            ..cells
        };
        let bars = [
            (
                ScrollbarOrientation::HorizontalBottom,
                below,
                corner.x,
                shown.width,
                board.width,
            ),
            (
                ScrollbarOrientation::VerticalRight,
                beside,
                corner.y,
                shown.height,
                board.height,
            ),
        ];
        for (orientation, track, first, shown, side) in bars.into_iter().filter(|bar| bar.3 < bar.4)
        {
            let bar = Scrollbar::new(orientation)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(None);
            let places = ScrollbarState::new(usize::from(side - shown) + 1);
            let state = places
                .position(first.into())
                .viewport_content_length(shown.into());
            canvas.stateful_widget(
                bar.thumb_symbol(" ").thumb_style(skin.scroll_bar),
                track,
                state,
            );
        }
    }

    fn tile(&self, pos: Pos, skin: &Skin) -> Tile {
        let (mark, style) = self.content(pos, skin);
        let is_closed = !matches!(mark, Mark::Number(_) | Mark::Exploded);
        let (mark, style) = match self.overlay.roles.get(&pos) {
            Some(Role::Clue) => (mark, skin.clue),
            Some(Role::FirstNumber) => (mark, skin.clue.underlined()),
            Some(Role::SecondNumber) => (mark, skin.boxed),
            Some(Role::Shared) if is_closed => (Mark::Dotted, skin.clue.not_underlined()),
            Some(Role::Mine) if is_closed => (Mark::Risk(Risk::Mine), skin.clue),
            Some(Role::Target) if self.game.status().is_over() && is_closed => {
                (Mark::Circled, skin.cursor)
            }
            _ => (mark, style),
        };
        match self.overlay.cursor == Some(pos) {
            true => Tile {
                mark,
                style: skin.cursor,
            },
            false => Tile { mark, style },
        }
    }

    fn content(&self, pos: Pos, skin: &Skin) -> (Mark, Style) {
        let Overlay { mouse, safe, .. } = self.overlay;
        let (is_small, shade) = (
            self.geometry.tile.height == 1,
            usize::from((pos.x ^ pos.y) & 1),
        );
        // Small cells are told apart by their shade while hidden, and large ones once revealed.
        let (hidden, revealed) = match is_small {
            true => (skin.hidden[shade], skin.revealed[0]),
            false => (skin.hidden[1], skin.revealed[shade]),
        };
        let at_risk = |risk| skin.risks[band(risk)][if is_small { shade } else { 0 }];
        let risk = match is_among(pos, safe) {
            true => Some(Risk::Safe),
            false => self.notable_risk(pos),
        };
        match (self.game.cell(pos), risk) {
            (Some(Cell::Revealed(0)), _) => (Mark::Number(0), revealed),
            (Some(Cell::Revealed(count)), _) => (
                Mark::Number(count),
                revealed.patch(skin.digits[usize::from(count - 1)]),
            ),
            (Some(Cell::Flagged), None | Some(Risk::Mine)) if is_small => {
                (Mark::Flag, hidden.patch(skin.flag))
            }
            (Some(Cell::Flagged), None | Some(Risk::Mine)) => (
                Mark::Flag,
                Style {
                    bg: hidden.bg,
                    ..skin.flag
                },
            ),
            (Some(Cell::Flagged), Some(risk)) => (Mark::Flag, at_risk(risk)),
            // A mine in pixels shows well enough on a raised tile.
            (Some(Cell::Mine), _) if self.geometry.tile.height > 2 => (
                Mark::Mine,
                Style {
                    bg: hidden.bg,
                    ..skin.flag
                },
            ),
            (Some(Cell::Mine), _) => (Mark::Mine, skin.mine),
            (Some(Cell::Exploded), _) => (Mark::Exploded, skin.exploded),
            (Some(Cell::WrongFlag), _) => (Mark::WrongFlag, skin.wrong_flag),
            _ if mouse.is_some_and(|mouse| mouse.is_pushed(pos, self.game)) => {
                (Mark::Number(0), revealed)
            }
            (_, Some(risk)) => (Mark::Risk(risk), at_risk(risk)),
            (Some(Cell::Questioned), _) => (Mark::Question, hidden.patch(skin.question)),
            _ => (Mark::Plain, hidden),
        }
    }

    /// The risk of a cell next to a number, or of one that is certain. The interior all has one
    /// chance, and stays quiet.
    fn notable_risk(&self, pos: Pos) -> Option<Risk> {
        let risk = self.overlay.odds?.risk(pos)?;
        let is_number = |near| matches!(self.game.cell(near), Some(Cell::Revealed(_)));
        let is_notable =
            !matches!(risk, Risk::Percent(_)) || self.game.config().neighbours(pos).any(is_number);
        is_notable.then_some(risk)
    }

    /// Writes paragraphs under the board. Where rows are short, neighbours that fit side by side
    /// share one, and what still does not fit covers the edge of the board that has no marks.
    pub fn draw_messages(&self, canvas: &mut Canvas, messages: &[(String, Style)]) {
        const GAP: &str = "   ";
        let area = self.geometry.messages.inner(Margin::new(1, 0));
        let wrapped = messages.iter().flat_map(|(words, style)| {
            text::wrap(words, area.width)
                .into_iter()
                .map(move |line| vec![(line, *style)])
        });
        let mut lines = Vec::from_iter(wrapped);
        let width = |line: &[(String, Style)]| {
            line.iter()
                .map(|(words, _)| text::width(words) + text::width(GAP))
                .sum::<u16>()
                - text::width(GAP)
        };
        while lines.len() > area.height.into() {
            let Some(index) = lines
                .windows(2)
                .position(|pair| width(&pair.concat()) <= area.width)
            else {
                break;
            };
            let second = lines.remove(index + 1);
            lines[index].extend(second);
        }
        let (body, height) = (canvas.body(), lines.len() as u16);
        let y = area.y.min(body.bottom().saturating_sub(height)).max(body.y);
        let mut area = Rect { y, height, ..area }.intersection(body);
        let is_marked = |pos| self.overlay.roles.contains_key(&pos);
        let mut tiles = self.geometry.tiles();
        if tiles.any(|(pos, tile)| tile.bottom() > y && is_marked(pos)) {
            area.y = body.y;
        }
        canvas.fill(area, canvas.palette().page);
        for (row, line) in area.rows().zip(lines) {
            let start = centred(row, Size::new(width(&line), 1));
            line.iter().fold(start, |rest, (words, style)| {
                canvas.text(rest, &format!("{words}{GAP}"), *style)
            });
        }
    }
}

fn band(risk: Risk) -> usize {
    match risk {
        Risk::Safe => 0,
        Risk::Percent(percent) => 1 + RISK_STEPS.iter().filter(|&&step| percent >= step).count(),
        Risk::Mine => RISK_STEPS.len() + 2,
    }
}
