//! The coach's report as text, with its charts.

use std::io::{self, Write};

use player_core::mines::coach::{BoardReport, Pause, Report};

use crate::shell::Capabilities;
use crate::text;
use crate::ui::Glyphs;

pub const WIDTH: u16 = 79;
const BAR: usize = 14;
/// The level of a chart's highest point.
const TOP: usize = 5;

pub enum Line<'a> {
    Title(String),
    Heading(String),
    Text(String),
    /// A chart or a bar between its label and its summary, each padded to its column.
    Chart([String; 3]),
    /// Where the pause above is to be found.
    Pause(&'a Pause),
}

pub fn write(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let lines = lines(report, Capabilities::of_environment().glyphs);
    lines.into_iter().try_for_each(|line| match line {
        Line::Title(words) | Line::Heading(words) | Line::Text(words) => writeln!(out, "{words}"),
        Line::Chart(parts) => writeln!(out, "{}", parts.join(" ")),
        Line::Pause(Pause { index, source, .. }) => {
            writeln!(out, "      before move {} of {source}", index + 1)
        }
    })
}

pub fn lines(report: &Report, glyphs: Glyphs) -> Vec<Line<'_>> {
    // From the lowest point of a chart to the highest, which also draws a bar. That stops short
    // of the row above, so that two charts do not run together.
    let levels = match glyphs {
        Glyphs::Unicode => ['▁', '▂', '▃', '▄', '▅', '▆'],
        _ => ['_', '.', '-', '=', '*', '#'],
    };
    let mut page = Page {
        lines: Vec::new(),
        levels,
    };
    if !report.advice.is_empty() {
        page.lines
            .push(Line::Title("What would help you most".to_owned()));
        for (tip, number) in report.advice.iter().zip(1..) {
            page.paragraph(&format!("  {number}. "), tip);
        }
        page.text(String::new());
    }
    page.paragraph("", &report.summary);
    report.boards.iter().for_each(|board| page.board(board));
    page.lines
}

struct Page<'a> {
    lines: Vec<Line<'a>>,
    levels: [char; TOP + 1],
}

impl<'a> Page<'a> {
    fn text(&mut self, line: String) {
        self.lines.push(Line::Text(line));
    }

    fn paragraph(&mut self, lead: &str, words: &str) {
        let indent = lead.len();
        for (index, line) in text::wrap(words, WIDTH - indent as u16).iter().enumerate() {
            let lead = if index == 0 { lead } else { "" };
            self.text(format!("{lead:indent$}{line}"));
        }
    }

    /// A heading is left out if nothing stands under it.
    fn section(&mut self, heading: &str, write: impl FnOnce(&mut Self)) {
        let before = self.lines.len();
        write(self);
        if self.lines.len() > before {
            self.lines
                .insert(before, Line::Heading(format!("  {heading}")));
        }
    }

    fn bar(&mut self, label: &str, share: f64, summary: &str) {
        let bar = self.levels[TOP]
            .to_string()
            .repeat((share * BAR as f64).round() as usize);
        let parts = [
            format!("    {label:15}"),
            format!("{bar:BAR$}"),
            summary.to_owned(),
        ];
        self.lines.push(Line::Chart(parts));
    }

    fn chart(&self, points: &[f64]) -> String {
        let lowest = points.iter().copied().fold(f64::INFINITY, f64::min);
        let range = points
            .iter()
            .map(|point| point - lowest)
            .fold(f64::EPSILON, f64::max);
        let level =
            |point: &f64| self.levels[(TOP as f64 * (point - lowest) / range).round() as usize];
        points.iter().map(level).collect()
    }

    fn board(&mut self, board: &'a BoardReport) {
        self.text(String::new());
        self.lines.push(Line::Title(board.title.clone()));
        board
            .figures
            .iter()
            .for_each(|line| self.paragraph("  ", line));
        self.section("From the oldest games to the newest", |page| {
            let widest = board
                .trends
                .iter()
                .map(|it| it.points.len())
                .max()
                .unwrap_or(0);
            for trend in &board.trends {
                let (label, chart) = (&trend.label, page.chart(&trend.points));
                let (label, chart) = (format!("    {label:10}"), format!("{chart:widest$}"));
                page.lines
                    .push(Line::Chart([label, chart, trend.summary.clone()]));
            }
        });
        self.section("Losses and luck", |page| {
            board
                .losses
                .iter()
                .for_each(|it| page.bar(&it.cause, it.share, &it.summary));
            board
                .luck
                .iter()
                .for_each(|luck| page.paragraph("    ", luck));
        });
        self.section("Where the time goes", |page| {
            board
                .patterns
                .iter()
                .for_each(|it| page.bar(&it.pattern, it.share, &it.summary));
        });
        self.section("Longest pauses", |page| {
            for pause in &board.pauses {
                page.paragraph("    ", &pause.sentence);
                page.lines.push(Line::Pause(pause));
            }
        });
        self.section("Clicks", |page| {
            board
                .click_figures
                .iter()
                .for_each(|line| page.paragraph("    ", line));
        });
    }
}
