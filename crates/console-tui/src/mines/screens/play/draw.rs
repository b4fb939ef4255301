//! How a player's game looks in each phase.

use minefield_core::Status;
use player_core::Warning;
use player_core::mines::{Debrief, Mines, Results, View};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::{Device, PlayScreen, view};
use crate::app::{Frontend, Scene};
use crate::mines::screens::board::{BoardView, advice};
use crate::mines::screens::header;
use crate::mines::sharing;
use crate::text;
use crate::ui::{Canvas, Input, Key, Shortcut, centred};

const NEW_BOARD: Shortcut = Shortcut::letter("r", "new");
const UNDO: Shortcut = Shortcut::letter("u", "undo");

impl PlayScreen {
    pub(super) fn draw_all(&self, canvas: &mut Canvas, scene: &Scene<Mines>) {
        let (geometry, view) = (self.geometry(scene), view(scene));
        let mut drawing = BoardView::of(&view.board, geometry);
        if view.board.results.is_none() {
            drawing.overlay.cursor = Some(self.cursor).filter(|_| self.device == Device::Keyboard);
            drawing.overlay.mouse = Some(view.mouse);
        }
        if view.is_paused {
            drawing.draw_case(canvas);
            let y = centred(geometry.cells, Size::new(geometry.cells.width, 1)).y;
            let row = Rect::new(geometry.header.x, y, geometry.header.width, 1);
            canvas.text_centred(row, "Paused", Style::new());
        } else {
            drawing.draw(canvas);
        }
        let face = header::face_area(geometry.header);
        canvas.hotspot(face, Input::Key(Key::Char('r')));
        drawing.draw_messages(canvas, &self.messages(&view, canvas, scene));

        let mut status = Vec::from_iter(match view.standing {
            standing if !standing.is_ranked() => Some(standing.to_string()),
            _ => view
                .best
                .map(|best| format!("best {} s", text::seconds(best))),
        });
        if geometry.scrolls() || scene.preferences.coordinates {
            // Of fixed width, so that a move changes only its digits.
            status.push(format!(
                "row {:<4} col {:<4}",
                self.cursor.y + 1,
                self.cursor.x + 1
            ));
        }
        canvas.top_bar(Mines::NAME, &view.setup.title(), &status.join("  "));
        canvas.key_bar(&Self::shortcuts(&view));
    }

    fn messages(&self, view: &View, canvas: &Canvas, scene: &Scene<Mines>) -> Vec<(String, Style)> {
        let palette = canvas.palette();
        let plain = |words: &str| vec![(words.to_owned(), palette.page)];
        match (view.board.results, view.warning, self.message) {
            (Some(results), ..) => self.end_messages(view, results, canvas, scene),
            (_, Some(warning), _) => {
                let key = canvas.key_label(match warning {
                    Warning::Hint => "i",
                    Warning::Odds => "o",
                    Warning::Undo => "u",
                    _ => "r",
                });
                let request = (warning.request(&key), palette.page_bad);
                [vec![request], plain(warning.cost())].concat()
            }
            _ if view.is_paused => plain("Press Space or click to go on."),
            _ if view.can_undo_restart && view.board.message.is_none() => plain(&format!(
                "A new board. Press {} to get the last game back.",
                canvas.key_label("u")
            )),
            (.., Some(message)) => plain(message),
            _ => advice(&view.board, self.cursor, palette),
        }
    }

    fn end_messages(
        &self,
        view: &View,
        results: Results,
        canvas: &Canvas,
        scene: &Scene<Mines>,
    ) -> Vec<(String, Style)> {
        let (palette, mut headline) = (canvas.palette(), results.headline().to_owned());
        if let Some(place) = &view.place {
            headline += &format!(" {place}");
            if !scene.is_under_dialog {
                let (name, key) = (scene.name().as_str(), canvas.key_label("n"));
                headline += &format!("   Name: {name} ({key} to change)");
            }
        }
        let style = match results.status {
            Status::Won => palette.page_good,
            _ => palette.page_bad,
        };
        let lesson = view.board.debrief.map_or(" ".to_owned(), Debrief::lesson);
        let mut messages = vec![
            (headline, style),
            (lesson, palette.page),
            (results.to_string(), palette.page),
        ];
        // These are for when there are rows to spare. The command is also printed on leaving.
        let area = self.geometry(scene).messages;
        let rows = |words: &str| text::wrap(words, area.width.saturating_sub(2)).len();
        let taken: usize = messages.iter().map(|(words, _)| rows(words)).sum();
        let command = sharing::command(scene.session.round()).into_iter();
        let mut spellings = command.flat_map(|it| [format!("This board: {it}"), it]);
        let again = spellings.find(|line| rows(line) == 1);
        let extras = again.into_iter().chain([Results::EFFICIENCY.to_owned()]);
        let extras = extras.filter(|line| rows(line) == 1);
        let spare = usize::from(area.height).saturating_sub(taken);
        messages.extend(extras.take(spare).map(|line| (line, palette.page_quiet)));
        messages
    }

    fn shortcuts(view: &View) -> Vec<Shortcut> {
        let ending = [
            NEW_BOARD,
            Shortcut::letter("v", "review"),
            Shortcut::letter("g", "same again"),
        ];
        let share = Shortcut::letter("b", "share");
        let leading = match view.board.cells.status() {
            Status::Won => [&ending[..], &[share]].concat(),
            Status::Lost => [&ending[..], &[UNDO, share]].concat(),
            _ if view.is_paused => vec![Shortcut::letter("p", "go on"), NEW_BOARD],
            _ => vec![
                Shortcut::new("Space", Key::Char(' '), "open"),
                Shortcut::letter("f", "flag"),
                Shortcut::letter("i", "hint"),
                Shortcut::letter("o", "odds"),
                UNDO,
                NEW_BOARD,
                Shortcut::letter("p", "pause"),
                Shortcut::letter("n", "next number"),
                Shortcut::letter("z", "zoom"),
            ],
        };
        [
            leading,
            vec![Shortcut::MENU, Shortcut::HELP, Shortcut::QUIT],
        ]
        .concat()
    }
}
