//! The score tables with their statistics, from which replays open.

use player_core::store::{Entry, PLACES, ReplayId, Table};
use player_core::{Command, GameId, Name};
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::symbols::bar;
use ratatui::widgets::Sparkline;

use super::{Context, Frontend, Request, Scene, Screen};
use crate::text;
use crate::ui::{Arrow, Canvas, Dialog, Glyphs, Input, Item, Key, Menu, Shortcut};

const LAST_GAME: Shortcut = Shortcut::letter("v", "last game");
const CHART_ROWS: u16 = 2;
/// The tally, the statistics, the chart, a gap and the column headings.
const HEADER_ROWS: u16 = 4 + CHART_ROWS;
const NARROWEST: u16 = 64;

#[derive(Default)]
pub struct Scores {
    table: usize,
    menu: Menu,
    is_asking_to_reset: bool,
}

pub fn score_heading<G: Frontend>() -> String {
    let name = text::pad("Name", Name::COLUMNS);
    format!("    {name}  {}  Date      ", G::SCORE_HEADING)
}

/// An entry as a line under [`score_heading`].
pub fn score_row<G: Frontend>(entry: &Entry<G>, place: usize) -> String {
    let name = text::fit(entry.name().as_str(), Name::COLUMNS);
    format!(
        "{place:>2}  {name}  {}  {}",
        G::score_columns(entry.score()),
        entry.date()
    )
}

fn items<G: Frontend>(table: &Table<G>) -> Vec<Item<GameId>> {
    let item = |(entry, place): (&Entry<G>, _)| {
        Item::action(
            entry.game(),
            score_row(entry, place),
            G::score_mark(entry.score()),
        )
    };
    table.entries().iter().zip(1..).map(item).collect()
}

fn tables<'a, G: Frontend>(scene: &Scene<'a, G>) -> Vec<&'a Table<G>> {
    let mut tables = Vec::from_iter(scene.records.tables());
    tables.sort_by(|one, other| G::table_order(one.category(), other.category()));
    tables
}

/// The latest results as bars, oldest first, between the first and the last of their figures.
fn draw_chart<G: Frontend>(canvas: &mut Canvas, area: Rect, table: &Table<G>) {
    let (palette, recent) = (canvas.palette(), table.recent());
    let (Some(&highest), Some(last)) = (recent.iter().max(), table.latest()) else {
        return;
    };
    let [label, chart, latest] = area.layout(&Layout::horizontal([14, 30, 18]).spacing(1));
    let bottom = |area: Rect| area.rows().next_back().unwrap_or_default();
    canvas.text_right(
        bottom(label),
        &format!("Last {}", recent.len()),
        palette.panel_quiet,
    );
    canvas.text(
        bottom(latest),
        &format!("latest {last}"),
        palette.panel_quiet,
    );
    let bars = match canvas.look.glyphs {
        Glyphs::Unicode => bar::NINE_LEVELS,
        Glyphs::Cp437 => bar::THREE_LEVELS,
        Glyphs::Ascii => bar::Set {
            full: "#",
            seven_eighths: "#",
            three_quarters: "#",
            five_eighths: "o",
            half: "o",
            three_eighths: "o",
            one_quarter: ".",
            one_eighth: ".",
            empty: " ",
        },
    };
    let copies = (usize::from(chart.width) / recent.len()).clamp(1, 3);
    // Even the smallest result gets a bar that can be seen.
    let heights = recent
        .iter()
        .flat_map(|&figure| vec![figure.max(highest.div_ceil(8)); copies]);
    canvas.widget(
        Sparkline::default()
            .data(heights)
            .bar_set(bars)
            .style(palette.panel_key),
        chart,
    );
}

impl<G: Frontend> Screen<G> for Scores {
    fn opened(&mut self, context: &mut Context<G>) {
        let last_played = context
            .scene()
            .records
            .tables()
            .first()
            .map(Table::category);
        let is_it = |table: &&Table<G>| Some(table.category()) == last_played;
        self.table = tables(&context.scene()).iter().position(is_it).unwrap_or(0);
    }

    fn handle(&mut self, input: Input, context: &mut Context<G>) {
        let tables = tables(&context.scene());
        let turned = |step| Self {
            table: (self.table + step) % tables.len(),
            ..Self::default()
        };
        match (input.command(), input.arrow(), tables.get(self.table)) {
            (Some(answer), _, Some(table)) if self.is_asking_to_reset => {
                self.is_asking_to_reset = false;
                if answer == Key::Char('y') {
                    self.table = self.table.saturating_sub(1);
                    let category = table.category().clone();
                    context.send(Command::Reset(category));
                }
            }
            _ if self.is_asking_to_reset => {}
            _ if input.is_back() => context.request(Request::Close),
            (Some(Key::Char('v')), ..) => context.request(Request::Watch(ReplayId::Last)),
            (.., None) => {}
            (Some(Key::Char('x') | Key::Delete), ..) => self.is_asking_to_reset = true,
            (Some(Key::Tab), ..) | (_, Some(Arrow::Right), _) => *self = turned(1),
            (_, Some(Arrow::Left), _) => *self = turned(tables.len() - 1),
            (.., Some(table)) => {
                if let Some((game, _)) = self.menu.handle(input, &items(table)) {
                    context.request(Request::Watch(ReplayId::Record(game)));
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<G>) {
        let tables = tables(scene);
        let Some(table) = tables.get(self.table) else {
            canvas.top_bar(G::NAME, G::SCORES, "");
            let paragraphs = &["Play a game without help, and its result will be here.".to_owned()];
            Dialog {
                title: G::SCORES,
                paragraphs,
                answers: &[],
            }
            .draw(canvas);
            canvas.key_bar(&[LAST_GAME, Shortcut::BACK]);
            return;
        };
        canvas.top_bar(
            G::NAME,
            G::SCORES,
            &format!("table {} of {}", self.table + 1, tables.len()),
        );
        let (palette, title) = (canvas.palette(), table.title());
        let heading = format!("  {}", score_heading::<G>());
        let marks = table
            .entries()
            .iter()
            .map(|entry| text::width(G::score_mark(entry.score())));
        let width = (text::width(&heading) + marks.max().unwrap_or(0) + 3).max(text::width(&title));
        let size = Size::new(width.max(NARROWEST), HEADER_ROWS + PLACES as u16);
        let inner = canvas.panel(canvas.body(), &title, size);
        // In a low window the list matters more than the chart.
        let (chart_rows, gap) = if inner.height < size.height {
            (0, 0)
        } else {
            (CHART_ROWS, 1)
        };
        let rows = [1, 1, chart_rows, gap, 1].map(Constraint::Length);
        let rows = Layout::vertical(rows.into_iter().chain([Constraint::Fill(1)]));
        let [tally, statistics, chart, _, headings, list] = inner.layout(&rows);
        canvas.text_centred(tally, &table.summary(), palette.panel);
        canvas.text_centred(
            statistics,
            &table.statistics().unwrap_or_default(),
            palette.panel,
        );
        draw_chart(canvas, chart, table);
        canvas.text(headings, &heading, palette.panel_quiet);
        self.menu.draw(canvas, list, &items(table));
        canvas.key_bar(&[
            Shortcut::new("Enter", Key::Enter, "replay"),
            LAST_GAME,
            Shortcut::letter("x", "reset"),
            Shortcut::new("Left/Right", Key::Arrow(Arrow::Right), "table"),
            Shortcut::BACK,
        ]);
        if self.is_asking_to_reset {
            canvas.cover_hotspots();
            let paragraphs = &[
                title,
                "Its results, their replays and its statistics will be gone.".to_owned(),
            ];
            let answers = &[
                Shortcut::letter("y", "reset"),
                Shortcut::new("Esc", Key::Esc, "keep"),
            ];
            Dialog {
                title: "Reset this table?",
                paragraphs,
                answers,
            }
            .draw(canvas);
        }
    }
}
