//! The list of finished games, from which their reviews open.

use player_core::mines::{Command, Mines};
use player_core::store::{self, Ending, Filter, PastGame};
use ratatui::layout::{Constraint, Layout, Size};

use crate::app::{Context, Frontend, Request, Scene, Screen};
use crate::store::when;
use crate::text;
use crate::ui::{Arrow, Canvas, Dialog, Input, Item, Key, Menu, Shortcut, Turn, body_of};

const WIDTH: u16 = 74;
/// The filter, a gap and the headings.
const HEADER_ROWS: u16 = 3;

/// What waits for a `y`.
#[derive(Clone, Copy)]
enum Deletion {
    One,
    All,
}

#[derive(Default)]
pub struct History {
    history: store::History,
    filter: Filter,
    /// The place of the chosen game among those that pass the filter.
    selected: usize,
    deletion: Option<Deletion>,
}

fn list_rows(window: Size) -> usize {
    let used = Canvas::PANEL_PADDING.height + HEADER_ROWS;
    body_of(window).height.saturating_sub(used).max(1).into()
}

fn row(date: &str, board: &str, ending: &str, [time, cleared]: [&str; 2]) -> String {
    let board = text::fit(&text::printable(board), 22);
    format!("{date:<16}  {board}  {ending:<8} {time:>11} {cleared:>7}")
}

impl History {
    fn games(&self) -> impl Iterator<Item = &PastGame> {
        self.history.games(&self.filter)
    }

    fn chosen(&self) -> Option<&PastGame> {
        self.games().nth(self.selected)
    }

    fn select(&mut self, place: usize) {
        self.selected = place.min(self.games().count().saturating_sub(1));
    }

    fn turn_board(&mut self, turn: Turn) {
        let boards = self.history.boards().into_iter().map(|it| Some(it.into()));
        let boards = Vec::from_iter([None].into_iter().chain(boards));
        (self.filter.board, self.selected) = (turn.apply(&boards, &self.filter.board), 0);
    }

    fn turn_ending(&mut self) {
        let endings = Vec::from_iter(
            [None]
                .into_iter()
                .chain(Ending::ALL.iter().copied().map(Some)),
        );
        (self.filter.ending, self.selected) =
            (Turn::Forward.apply(&endings, &self.filter.ending), 0);
    }

    fn delete(&mut self, deletion: Deletion, context: &mut Context<Mines>) {
        context.send(match (deletion, self.chosen()) {
            (Deletion::One, Some(past)) => Command::Forget(past.game),
            (Deletion::One, None) => return,
            (Deletion::All, _) => Command::ForgetAll,
        });
        self.opened(context);
    }
}

impl Screen<Mines> for History {
    fn opened(&mut self, context: &mut Context<Mines>) {
        self.history = context.session().history();
        self.select(self.selected);
    }

    fn handle(&mut self, input: Input, context: &mut Context<Mines>) {
        if let Some(deletion) = self.deletion {
            self.deletion.take_if(|_| input.command().is_some());
            if input.command() == Some(Key::Char('y')) {
                self.delete(deletion, context);
            }
            return;
        }
        let (page, selected) = (list_rows(context.scene().window), self.selected);
        if let Input::Pick(row) = input {
            self.select(selected / page * page + row);
        }
        match (input.command(), input.arrow_or_wheel()) {
            _ if input.is_back() => context.request(Request::Close),
            _ if input.is_confirm() || matches!(input, Input::Pick(_)) => {
                if let Some(past) = self.chosen() {
                    context.request(Request::Watch(past.replay()));
                }
            }
            (_, Some(Arrow::Up)) => self.select(selected.saturating_sub(1)),
            (_, Some(Arrow::Down)) => self.select(selected + 1),
            (_, Some(Arrow::Left)) => self.turn_board(Turn::Back),
            (_, Some(Arrow::Right)) => self.turn_board(Turn::Forward),
            (Some(Key::PageUp), _) => self.select(selected.saturating_sub(page)),
            (Some(Key::PageDown), _) => self.select(selected + page),
            (Some(Key::Home), _) => self.select(0),
            (Some(Key::End), _) => self.select(usize::MAX),
            (Some(Key::Tab), _) => self.turn_ending(),
            (Some(Key::Char('x') | Key::Delete), _) => {
                self.deletion = self.chosen().map(|_| Deletion::One);
            }
            (Some(Key::Char('e')), _) => self.deletion = Some(Deletion::All),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Mines>) {
        let (palette, page) = (canvas.palette(), list_rows(scene.window));
        canvas.top_bar(Mines::NAME, "History", &self.history.summary(&self.filter));
        let size = Size::new(WIDTH, HEADER_ROWS + page as u16);
        let inner = canvas.panel(canvas.body(), "Your games", size);
        let rows = [1, 1, 1, page as u16].map(Constraint::Length);
        let [filter, _, headings, list] = inner.layout(&Layout::vertical(rows));
        let board = self.filter.board.as_deref().unwrap_or("All boards");
        let ending = self.filter.ending.map_or("All results", Ending::name);
        canvas.text_centred(
            filter,
            &format!("< {board} >    {ending}"),
            palette.panel_key,
        );
        let heading = row("Date", "Board", "Result", ["Time", "Cleared"]);
        canvas.text(headings, &format!("  {heading}"), palette.panel_quiet);

        let item = |past: &PastGame| {
            let (date, [time, cleared]) = (past.unix_time().map(when), past.figures());
            let date = date.as_deref().unwrap_or("earlier");
            Item::action(
                (),
                row(date, &past.board, past.ending.name(), [&time, &cleared]),
                "",
            )
        };
        let shown = self.games().skip(self.selected / page * page).take(page);
        match Vec::from_iter(shown.map(item)) {
            none if none.is_empty() => {
                let words = "Each game that you win, lose or give up is listed here.";
                canvas.text_centred(list, words, palette.panel);
            }
            items => Menu::at(self.selected % page).draw(canvas, list, &items),
        }
        canvas.key_bar(&[
            Shortcut::new("Enter", Key::Enter, "review"),
            Shortcut::new("Left/Right", Key::Arrow(Arrow::Right), "board"),
            Shortcut::new("Tab", Key::Tab, "result"),
            Shortcut::letter("x", "delete"),
            Shortcut::letter("e", "erase all"),
            Shortcut::BACK,
        ]);
        if let Some(deletion) = self.deletion {
            canvas.cover_hotspots();
            Dialog {
                title: match deletion {
                    Deletion::One => "Delete this game?",
                    Deletion::All => "Delete every game in the history?",
                },
                paragraphs: &["Your best times and their replays stay.".to_owned()],
                answers: &[
                    Shortcut::letter("y", "delete"),
                    Shortcut::new("Esc", Key::Esc, "keep"),
                ],
            }
            .draw(canvas);
        }
    }
}
