//! The coach's report, as a page that scrolls. Its pauses open in the viewer.

use player_core::Control;
use player_core::mines::coach::{Pause, Report};
use player_core::mines::{self, Mines};
use ratatui::layout::{Margin, Rect};

use crate::app::{Context, Frontend, Request, Scene, Screen, Viewer};
use crate::mines::past_games;
use crate::mines::report::{self, Line};
use crate::text;
use crate::ui::{Arrow, Canvas, Input, Key, Shortcut, body_of, centred};

pub struct ReportScreen {
    report: Report,
    unreadable: usize,
    first_line: usize,
    /// The line of the pause that Enter opens.
    chosen: Option<usize>,
}

fn area(scene: &Scene<Mines>) -> Rect {
    let mut size = body_of(scene.window).as_size();
    size.width = size.width.min(report::WIDTH + 1);
    centred(body_of(scene.window), size).inner(Margin::new(0, 1))
}

fn watch(pause: &Pause, context: &mut Context<Mines>) {
    let id = past_games::named(&pause.source);
    if let Some(recording) = id.and_then(|id| context.session().replay(id)) {
        let mut viewer = mines::Viewer::of_own(recording, context.now);
        viewer.handle(Control::Move(pause.index), context.now);
        viewer.ask_for_hint(context.now);
        context.open(Viewer(viewer));
    }
}

impl ReportScreen {
    pub fn new(report: Report, unreadable: usize) -> Self {
        Self {
            report,
            unreadable,
            first_line: 0,
            chosen: None,
        }
    }
}

impl Screen<Mines> for ReportScreen {
    fn handle(&mut self, input: Input, context: &mut Context<Mines>) {
        let scene = context.scene();
        let lines = report::lines(&self.report, scene.look.glyphs);
        let (first, page) = (self.first_line, usize::from(area(&scene).height));
        let mut pauses = (0..lines.len()).filter(|&at| matches!(lines[at], Line::Pause(_)));
        let picked = match input {
            Input::Pick(line) => Some(line),
            _ => self.chosen.filter(|_| input.command() == Some(Key::Enter)),
        };
        if let Some(Line::Pause(pause)) = picked.and_then(|line| lines.get(line)) {
            return watch(pause, context);
        }
        let first = match (input.command(), input.arrow_or_wheel()) {
            _ if input.is_back() => return context.request(Request::Close),
            (_, Some(Arrow::Up)) => first.saturating_sub(1),
            (_, Some(Arrow::Down)) => first + 1,
            (Some(Key::PageUp), _) => first.saturating_sub(page),
            (Some(Key::PageDown | Key::Char(' ')), _) => first + page,
            (Some(Key::Home), _) => 0,
            (Some(Key::End), _) => lines.len(),
            (Some(Key::Tab), _) => {
                let next = pauses.clone().find(|&line| Some(line) > self.chosen);
                self.chosen = next.or(pauses.next());
                self.chosen.map_or(first, |it| it.saturating_sub(page / 2))
            }
            _ => first,
        };
        self.first_line = first.min(lines.len().saturating_sub(page));
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Mines>) {
        let (palette, area) = (canvas.palette(), area(scene));
        let lines = report::lines(&self.report, canvas.look.glyphs);
        let last = (self.first_line + usize::from(area.height)).min(lines.len());
        let mut status = format!("lines {} to {last} of {}", self.first_line + 1, lines.len());
        if self.unreadable > 0 {
            let games = text::counted(self.unreadable as u64, "game");
            status = format!("{games} could not be read   {status}");
        }
        canvas.top_bar(Mines::NAME, "Report", &status);
        let shown = lines.iter().enumerate().skip(self.first_line);
        for (row, (index, line)) in area.rows().zip(shown) {
            let row = Rect {
                x: row.x + 1,
                ..row
            };
            match line {
                Line::Title(words) => canvas.text(row, words, palette.page_good),
                Line::Heading(words) => canvas.text(row, words, palette.page.bold()),
                Line::Text(words) => canvas.text(row, words, palette.page),
                Line::Chart(parts) => {
                    let [label, chart, _] = parts;
                    let x = row.x + label.len() as u16 + 1;
                    canvas.text(row, &parts.join(" "), palette.page);
                    canvas.text(Rect { x, ..row }, chart, palette.page_good)
                }
                Line::Pause(_) => {
                    canvas.hotspot(row, Input::Pick(index));
                    match self.chosen == Some(index) {
                        true => canvas.text(row, "    > Enter shows it", palette.page_good),
                        false => canvas.text(row, "      [show it]", palette.page_quiet),
                    }
                }
            };
        }
        canvas.key_bar(&[
            Shortcut::keys("Up/Down", "scroll"),
            Shortcut::new("Space", Key::Char(' '), "next page"),
            Shortcut::new("Tab", Key::Tab, "choose a pause"),
            Shortcut::BACK,
        ]);
    }
}
