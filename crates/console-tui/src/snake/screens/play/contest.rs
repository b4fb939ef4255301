//! How a match looks in each phase.

use player_core::snake::arena::{MatchView, Side};
use player_core::snake::{Phase, Snake, View};
use ratatui::layout::Rect;

use super::draw::{AGAIN, PAUSE, REPLAY, RESTART, countdown, half_by, prompt, wall_clear_of};
use super::layout;
use crate::app::Scene;
use crate::snake::screens::field::{Wall, draw_legend, figures};
use crate::text;
use crate::ui::{Canvas, Dialog, Key, Shortcut};

pub fn draw(canvas: &mut Canvas, scene: &Scene<Snake>, view: &View, contest: &MatchView) {
    let (layout, board) = (layout(scene), &contest.board);
    layout.draw_arena(canvas, board, countdown(view));
    draw_status(canvas, contest);
    let is_still = matches!(view.phase, Phase::Waiting | Phase::Paused);
    if !layout.takes_bottom_row || is_still {
        let (music, zoom) = (
            Shortcut::letter("m", "music"),
            Shortcut::letter("z", "zoom"),
        );
        canvas.key_bar(&[
            PAUSE,
            RESTART,
            music,
            zoom,
            Shortcut::MENU,
            Shortcut::HELP,
            Shortcut::QUIT,
        ]);
    }
    if is_still || countdown(view).is_some() {
        let mut named = board.clone();
        let keys = [scene.preferences.keys.movement(), "arrows".to_owned()];
        for (snake, keys) in named
            .snakes
            .iter_mut()
            .zip(keys)
            .filter(|_| contest.lineup.players > 1)
        {
            snake.name = format!("{}: {keys}", snake.name);
        }
        layout.draw_names(canvas, &named, contest.lineup.players.into());
    }
    let crashed = board.snakes.iter().filter(|snake| snake.fate.is_some());
    let crash = crashed.filter_map(|snake| snake.body.first()).next();
    let wall = crash.filter(|_| contest.verdict.is_some());
    let wall = wall.map_or(Wall::Top, |&head| wall_clear_of(head, view));
    match (&contest.verdict, view.warning, view.phase) {
        _ if scene.is_under_dialog => {}
        (Some(verdict), None, _) if !view.is_last_look => {
            draw_result(canvas, half_by(wall, canvas.body()), verdict, view, contest);
        }
        (.., Phase::Waiting) => {
            let words = format!(
                "First to three rounds, {}: press an arrow key",
                contest.lineup
            );
            layout.draw_banner(canvas, wall, &words);
        }
        _ => {
            if let Some(words) = prompt(view, canvas).or(contest.news.clone()) {
                layout.draw_banner(canvas, wall, &words);
            }
        }
    }
}

/// The rounds on the left and the lengths on the right. Names give way in a narrow window.
fn draw_status(canvas: &mut Canvas, contest: &MatchView) {
    let (palette, look, row) = (canvas.palette(), canvas.look, canvas.bar(0));
    let side = |side: &Side| {
        let (taken, open) = (look.glyph(["◉", "■", "*"]), look.glyph(["·", "·", "."]));
        let open = open.repeat(MatchView::WINS_NEEDED.saturating_sub(side.wins));
        format!("{} {}{open}", side.name, taken.repeat(side.wins))
    };
    let sides = Vec::from_iter(contest.sides.iter().map(side)).join("  ");
    let snakes = contest.board.snakes.iter();
    let named = Vec::from_iter(
        snakes
            .clone()
            .map(|it| format!("{} {} ", it.name, figures(it, look))),
    );
    let bare = Vec::from_iter(snakes.map(|it| format!("{} ", figures(it, look))));
    let width = |legend: &[String]| legend.iter().map(|it| text::width(it) + 3).sum::<u16>();
    let (score, legend) = [(&sides, &named), (&sides, &bare)]
        .into_iter()
        .find(|(score, legend)| text::width(score) + 1 + width(legend) <= row.width)
        .unwrap_or((&contest.score, &bare));
    let rest = canvas.text(row, &format!("{score} "), palette.bar_key);
    let x = rest.right().saturating_sub(width(legend)).max(rest.x);
    (0..)
        .zip(legend)
        .fold(Rect { x, ..rest }, |rest, (seat, words)| {
            draw_legend(canvas, rest, seat, words, palette.bar)
        });
}

fn draw_result(canvas: &mut Canvas, area: Rect, verdict: &str, view: &View, contest: &MatchView) {
    let mut paragraphs = Vec::from_iter(contest.news.clone());
    let (title, answers) = match &view.ending {
        None => (
            verdict,
            vec![
                Shortcut::new("Space", Key::Char(' '), "next round"),
                Shortcut::QUIT,
            ],
        ),
        Some(ending) => {
            paragraphs.extend(Some(ending.against_record.clone()).filter(|it| !it.is_empty()));
            paragraphs.extend((!view.standing.is_ranked()).then(|| format!("({})", view.standing)));
            let next_level = contest
                .next_level
                .map(|_| Shortcut::letter("n", "next level"));
            let answers = next_level
                .into_iter()
                .chain([AGAIN, REPLAY, Shortcut::QUIT]);
            (ending.headline.as_str(), answers.collect())
        }
    };
    Dialog {
        title,
        paragraphs: &paragraphs,
        answers: &answers,
    }
    .draw_in(canvas, area);
}
