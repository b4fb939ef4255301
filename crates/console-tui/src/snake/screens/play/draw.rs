//! How a game looks in each phase.

use player_core::snake::{Ending, Phase, Snake, Steering, View};
use ratatui::layout::Rect;
use snake_core::Status;

use super::{PlayScreen, layout, result, view};
use crate::app::Scene;
use crate::snake::screens::field::Layout;
use crate::text;
use crate::ui::{Canvas, Dialog, Key, Logo, Shortcut};

const VICTORY: Logo = Logo {
    rows: [
        "0   0 111 2   2 3",
        "0   0  1  22  2 3",
        "0 0 0  1  2 2 2 3",
        "00 00  1  2  22  ",
        "0   0 111 2   2 3",
    ],
    bright: [226, 220, 214, 120, 120],
    deep: [130, 166, 160, 28, 28],
};
const RESTART: Shortcut = Shortcut::letter("r", "new game");
const REPLAY: Shortcut = Shortcut::letter("v", "replay");

/// The rows of the result's dialog at its tallest.
const RESULT_ROWS: u16 = 9;

impl PlayScreen {
    pub(super) fn draw_all(&self, canvas: &mut Canvas, scene: &Scene<Snake>) {
        let (view, layout) = (view(scene), layout(scene));
        let (game, phase) = (view.field, view.phase);
        let ending = result(&view).filter(|_| !scene.is_under_dialog);
        let is_victory = ending.is_some() && game.status() == Status::Won;
        if let Some(ending) = ending.filter(|_| is_victory) {
            let area = VICTORY.draw_above(canvas, RESULT_ROWS);
            self.draw_result(canvas, area, ending, scene);
        } else {
            let countdown = match phase {
                Phase::Countdown(number) => Some(number),
                _ => None,
            };
            layout.draw(canvas, game, countdown);
            match ending {
                Some(ending) => self.draw_result(
                    canvas,
                    Self::clear_of_head(&view, canvas.body()),
                    ending,
                    scene,
                ),
                None if scene.is_under_dialog => {}
                None => Self::draw_banner(&view, canvas, layout.area),
            }
        }
        // Where the field needs the bottom row, the keys lie over its wall while the game waits.
        let shows_keys = !layout.takes_bottom_row
            || is_victory
            || matches!(phase, Phase::Waiting | Phase::Paused);
        Self::draw_status(&view, canvas, layout, scene);
        if shows_keys {
            canvas.key_bar(&Self::shortcuts(&view));
        }
    }

    fn is_head_in_upper_half(view: &View) -> bool {
        view.field.head().y < view.field.config().height() / 2
    }

    /// The half of `body` where a dialog does not hide the crash.
    fn clear_of_head(view: &View, body: Rect) -> Rect {
        let height = (body.height / 2).max(RESULT_ROWS).min(body.height);
        let y = match Self::is_head_in_upper_half(view) {
            true => body.bottom() - height,
            false => body.y,
        };
        Rect { y, height, ..body }
    }

    /// A few words on the wall, so that the whole field stays in view.
    fn draw_banner(view: &View, canvas: &mut Canvas, field: Rect) {
        let (words, y) = match (view.phase, view.ending.as_ref().map(|it| it.headline)) {
            (Phase::Waiting, _) => ("Press an arrow key to start".to_owned(), field.y),
            (Phase::Paused, _) => match view.warning {
                Some(warning) => (warning.request(&canvas.key_label("r")), field.y),
                None => ("Paused: press any key to go on".to_owned(), field.y),
            },
            (Phase::Countdown(number), _) => (format!("Get ready: {number}"), field.y),
            (_, Some(headline)) if Self::is_head_in_upper_half(view) => {
                (headline.to_owned(), field.bottom().saturating_sub(1))
            }
            (_, Some(headline)) => (headline.to_owned(), field.y),
            _ => return,
        };
        let row = Rect {
            y,
            height: 1,
            ..canvas.area()
        };
        canvas.text_centred(row, &format!(" {words} "), canvas.palette().notice);
    }

    /// The scores come first, and the rest only where there is room.
    fn draw_status(view: &View, canvas: &mut Canvas, layout: Layout, scene: &Scene<Snake>) {
        let (palette, score) = (canvas.palette(), view.field.score());
        let best = view.best;
        let row = canvas.bar(0);
        let mut rest = canvas.text(
            Rect {
                x: 0,
                width: row.right(),
                ..row
            },
            &format!(" Score {score:<4} Best {best:<4} "),
            layout.score_style(canvas.look),
        );
        let help_width = canvas.shortcuts_width(&[Shortcut::HELP]);
        if layout.takes_bottom_row && help_width + 2 <= rest.width {
            rest.width -= help_width + 2;
            let place = Rect {
                x: rest.right() + 2,
                width: help_width,
                ..rest
            };
            canvas.shortcuts(place, &[Shortcut::HELP], palette.bar_key);
        }
        let music = match (scene.choices.music, scene.has_sound) {
            (true, false) => "no sound".to_owned(),
            (is_on, _) => format!("music {}", text::on_or_off(is_on)),
        };
        let standing = match view.steering {
            Steering::Autopilot => {
                let steps = text::counted(view.steps_a_second, "step");
                Some(format!("autopilot, {steps} a second"))
            }
            _ => Some(view.standing)
                .filter(|it| !it.is_ranked())
                .map(|it| it.to_string()),
        };
        let parts = [standing, Some(music), Some(view.title.clone())];
        parts.iter().flatten().fold(rest, |rest, part| {
            let part = format!("  {part}");
            if text::width(&part) <= rest.width {
                canvas.text_right(rest, &part, palette.bar)
            } else {
                rest
            }
        });
    }

    fn draw_result(&self, canvas: &mut Canvas, area: Rect, ending: &Ending, scene: &Scene<Snake>) {
        let (view, title) = (view(scene), ending.headline);
        let (score, length) = (view.field.score(), view.field.length());
        let mut paragraphs = vec![
            format!("Score {score}, length {length}"),
            ending.against_record.clone(),
        ];
        let mut answers = vec![Shortcut::new("Enter", Key::Enter, "play again"), REPLAY];
        if let Some(place) = &ending.place {
            let name = scene.name().as_str();
            paragraphs.push(format!("{place}: {name}"));
            answers.push(Shortcut::letter("n", "change name"));
        } else if !view.standing.is_ranked() {
            paragraphs.push(format!("({})", view.standing));
        }
        if !self.has_asked_name {
            paragraphs.push("Another game?".to_owned());
        }
        answers.push(Shortcut::QUIT);
        Dialog {
            title,
            paragraphs: &paragraphs,
            answers: &answers,
        }
        .draw_in(canvas, area);
    }

    fn shortcuts(view: &View) -> Vec<Shortcut> {
        let pause = Shortcut::new("Space", Key::Char(' '), "pause");
        let leading = match view.steering {
            _ if result(view).is_some() => vec![RESTART, REPLAY],
            Steering::Autopilot => {
                vec![
                    Shortcut::letter("+", "faster"),
                    Shortcut::letter("-", "slower"),
                    Shortcut::letter("o", "take over"),
                    pause,
                ]
            }
            _ => vec![
                pause,
                RESTART,
                Shortcut::letter("m", "music"),
                Shortcut::letter("o", "autopilot"),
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
