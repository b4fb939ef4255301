//! How a player's game looks in each phase.

use minefield_core::Status;
use player_core::mines::{Debrief, Mines, place_title};
use ratatui::layout::Size;
use ratatui::style::Style;

use super::{Device, End, Help, Phase, PlayScreen};
use crate::app::{Frontend, Scene};
use crate::mines::screens::board::{BoardView, Overlay};
use crate::mines::screens::header;
use crate::text;
use crate::ui::{Canvas, Input, Key, Shortcut, centred};

const NEW_BOARD: Shortcut = Shortcut::letter("r", "new");
const UNDO: Shortcut = Shortcut::letter("u", "undo");

impl PlayScreen {
    pub(super) fn draw_all(&self, canvas: &mut Canvas, scene: &Scene<Mines>) {
        let (geometry, now) = (self.geometry(scene), scene.now);
        let overlay = match &self.phase {
            Phase::Over(end) => Overlay {
                safe: end.debrief.get().map_or(&[], Debrief::safe_cells),
                ..Overlay::default()
            },
            _ => Overlay {
                cursor: Some(self.cursor).filter(|_| self.device == Device::Keyboard),
                mouse: Some(&self.mouse),
                ..self.assistant.overlay(now)
            },
        };
        let (game, clock) = (self.round.game(), self.round.stopwatch().elapsed(now));
        let view = BoardView {
            game,
            geometry,
            clock,
            overlay,
        };
        if self.round.is_paused() {
            view.draw_case(canvas);
            let middle = centred(geometry.cells, Size::new(geometry.cells.width, 1));
            let row = ratatui::layout::Rect {
                y: middle.y,
                height: 1,
                ..geometry.header
            };
            canvas.text_centred(row, "Paused", Style::new());
        } else {
            view.draw(canvas);
        }
        canvas.hotspot(
            header::face_area(geometry.header),
            Input::Key(Key::Char('r')),
        );
        view.draw_messages(canvas, &self.messages(canvas, scene));

        let best = scene
            .records
            .best_apart_from(self.round.setup(), self.round.id());
        let mut status = Vec::from_iter(match self.round.standing() {
            standing if !standing.is_ranked() => Some(standing.to_string()),
            _ => best.map(|best| format!("best {} s", text::seconds(best.time()))),
        });
        if geometry.scrolls() || scene.preferences.coordinates {
            // Of fixed width, so that a move changes only its digits.
            status.push(format!(
                "row {:<4} col {:<4}",
                self.cursor.y + 1,
                self.cursor.x + 1
            ));
        }
        canvas.top_bar(Mines::NAME, &self.round.setup().title(), &status.join("  "));
        canvas.key_bar(&self.shortcuts());
    }

    fn messages(&self, canvas: &Canvas, scene: &Scene<Mines>) -> Vec<(String, Style)> {
        let palette = canvas.palette();
        let plain = |words: &str| vec![(words.to_owned(), palette.page)];
        match (&self.phase, self.offered) {
            (Phase::Over(end), _) => self.end_messages(end, canvas, scene),
            _ if self.round.is_paused() => plain("Press Space or click to go on."),
            (Phase::Searching(job), _) if job.is_slow(scene.now) => {
                plain("Looking for a board that needs no guess...")
            }
            (_, Some(help)) => {
                let (key, what) = match help {
                    Help::Hint => ("i", "for a hint"),
                    Help::Odds => ("o", "for the odds"),
                    Help::Undo => ("u", "to undo"),
                };
                vec![
                    (
                        format!("Press {} again {what}.", canvas.key_label(key)),
                        palette.page_bad,
                    ),
                    (
                        "The game will then set no record, and count as not won.".to_owned(),
                        palette.page,
                    ),
                ]
            }
            _ if self.round.can_undo_restart() => plain(&format!(
                "A new board. Press {} to get the last game back.",
                canvas.key_label("u")
            )),
            _ => {
                let mut messages = self.message.as_deref().map(plain).unwrap_or_default();
                messages.extend(self.assistant.messages(self.cursor, palette, scene.now));
                messages
            }
        }
    }

    fn end_messages(
        &self,
        end: &End,
        canvas: &Canvas,
        scene: &Scene<Mines>,
    ) -> Vec<(String, Style)> {
        let (palette, headline) = (canvas.palette(), end.results.headline());
        let headline = match self.round.place() {
            Some(place) => (
                format!("{headline} {}", place_title(place)),
                palette.page_good,
            ),
            None if end.results.status == Status::Won => (headline.to_owned(), palette.page_good),
            None => (headline.to_owned(), palette.page_bad),
        };
        let name = self.round.place().filter(|_| !scene.is_under_dialog);
        let name = name.map(|_| {
            format!(
                "Name: {} ({} to change)",
                scene.name().as_str(),
                canvas.key_label("n")
            )
        });
        let lesson = end.debrief.get().map_or(" ".to_owned(), Debrief::lesson);
        let spellings = end
            .command
            .iter()
            .flat_map(|command| [format!("This board: {command}"), command.clone()]);
        let again = spellings
            .into_iter()
            .find(|line| text::width(line) + 2 <= canvas.area().width);
        let headline = match name {
            Some(name) => (format!("{}   {name}", headline.0), headline.1),
            None => headline,
        };
        let mut messages = vec![
            headline,
            (lesson, palette.page),
            (end.results.to_string(), palette.page),
        ];
        // The command is for when there is a row to spare. It is also printed on leaving.
        let has_room = self.geometry(scene).messages.height > 3;
        messages.extend(
            again
                .filter(|_| has_room)
                .map(|again| (again, palette.page_quiet)),
        );
        messages
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        let ending = [
            NEW_BOARD,
            Shortcut::letter("v", "review"),
            Shortcut::letter("g", "same again"),
        ];
        let share = Shortcut::letter("b", "share");
        let leading = match self.round.game().status() {
            Status::Won => [&ending[..], &[share]].concat(),
            Status::Lost => [&ending[..], &[UNDO, share]].concat(),
            _ if self.round.is_paused() => vec![Shortcut::letter("p", "go on"), NEW_BOARD],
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
