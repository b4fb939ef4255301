//! How a game for one looks in each phase, and what a match shares with it.

use player_core::snake::{Ending, Phase, Snake, Steering, View};
use ratatui::layout::Rect;
use snake_core::{Game, Pos, Status};

use super::{PlayScreen, layout, result};
use crate::app::Scene;
use crate::snake::screens::field::Wall;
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
pub const PAUSE: Shortcut = Shortcut::new("Space", Key::Char(' '), "pause");
pub const AGAIN: Shortcut = Shortcut::new("Enter", Key::Enter, "play again");
pub const RESTART: Shortcut = Shortcut::letter("r", "new game");
pub const REPLAY: Shortcut = Shortcut::letter("v", "replay");

/// The rows of the result's dialog at its tallest.
const RESULT_ROWS: u16 = 9;

pub fn countdown(view: &View) -> Option<u8> {
    match view.phase {
        Phase::Countdown(number) => Some(number),
        _ => None,
    }
}

/// The wall at which words do not hide a crash on `cell`.
pub fn wall_clear_of(cell: Pos, view: &View) -> Wall {
    match cell.y < view.setup.config.height() / 2 {
        true => Wall::Bottom,
        false => Wall::Top,
    }
}

/// The half of `body` by `wall`, for a dialog.
pub fn half_by(wall: Wall, body: Rect) -> Rect {
    let height = (body.height / 2).max(RESULT_ROWS).min(body.height);
    let y = match wall {
        Wall::Top => body.y,
        Wall::Bottom => body.bottom() - height,
    };
    Rect { y, height, ..body }
}

/// What a game that stands still waits for.
pub fn prompt(view: &View, canvas: &Canvas) -> Option<String> {
    Some(match (view.phase, view.warning, view.remark) {
        (_, Some(warning), _) => warning.request(&canvas.key_label("r")),
        (Phase::Waiting, _, remark) => remark.unwrap_or("Press an arrow key to start").to_owned(),
        (Phase::Paused, _, Some(remark)) => format!("{remark} Press any key to go on."),
        (Phase::Paused, ..) => "Paused: press any key to go on".to_owned(),
        (Phase::Countdown(number), ..) => format!("Get ready: {number}"),
        _ => return None,
    })
}

impl PlayScreen {
    pub(super) fn draw_solo(
        &self,
        canvas: &mut Canvas,
        scene: &Scene<Snake>,
        view: &View,
        game: &Game,
    ) {
        let (layout, phase) = (layout(scene), view.phase);
        let ending = result(view).filter(|_| !scene.is_under_dialog);
        let is_victory = ending.is_some() && game.status() == Status::Won;
        let wall = wall_clear_of(game.head(), view);
        let area = match is_victory {
            true => VICTORY.draw_above(canvas, RESULT_ROWS),
            false => {
                layout.draw(canvas, game, countdown(view));
                half_by(wall, canvas.body())
            }
        };
        match (ending, &view.ending, prompt(view, canvas)) {
            _ if scene.is_under_dialog => {}
            (Some(ending), ..) => self.draw_result(canvas, area, ending, game, scene),
            (_, Some(ending), _) => layout.draw_banner(canvas, wall, &ending.headline),
            (.., Some(words)) => layout.draw_banner(canvas, Wall::Top, &words),
            _ => {}
        }
        // Where the field needs the bottom row, the keys lie over its wall while the game waits.
        let shows_keys = !layout.takes_bottom_row
            || is_victory
            || matches!(phase, Phase::Waiting | Phase::Paused);
        Self::draw_status(view, game.score(), canvas, scene);
        if shows_keys {
            canvas.key_bar(&Self::shortcuts(view));
        }
    }

    /// The scores come first, and the rest only where there is room.
    fn draw_status(view: &View, score: u32, canvas: &mut Canvas, scene: &Scene<Snake>) {
        let (palette, layout, best) = (canvas.palette(), layout(scene), view.best);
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

    fn draw_result(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        ending: &Ending,
        game: &Game,
        scene: &Scene<Snake>,
    ) {
        let (view, title) = (super::view(scene), &ending.headline);
        let (score, length) = (game.score(), game.length());
        let mut paragraphs = vec![
            format!("Score {score}, length {length}"),
            ending.against_record.clone(),
        ];
        let mut answers = vec![AGAIN, REPLAY];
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
        let leading = match view.steering {
            _ if result(view).is_some() => vec![RESTART, REPLAY],
            Steering::Autopilot => {
                vec![
                    Shortcut::letter("+", "faster"),
                    Shortcut::letter("-", "slower"),
                    Shortcut::letter("o", "take over"),
                    PAUSE,
                ]
            }
            _ => vec![
                PAUSE,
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
