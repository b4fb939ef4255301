//! A recorded game in the viewer, with its review, and hints and odds at any move.

use std::time::Duration;

use minefield_core::solver::{ReviewedMove, Verdict};
use minefield_core::{Button, Playback, Pos, Recording};
use player_core::mines::{self, Debrief, MousePath, Question, Results, describe_move};
use ratatui::layout::Size;
use ratatui::style::Style;

use super::assistant::Assistant;
use super::board::{BoardView, Overlay};
use super::geometry::Geometry;
use super::skin::Skin;
use crate::app::{self, Bookmark, CellSizes, Preferences, Progress, Seek, Showing};
use crate::job::Awaited;
use crate::ui::{Canvas, Key, Shortcut};

pub struct Replay {
    playback: Playback,
    /// Where each move was made.
    places: Vec<Pos>,
    /// Known once the end has been reached.
    results: Option<Results>,
    /// Where the pointer went, in a replay of another program.
    path: Option<MousePath>,
    /// `None` until the viewer opens.
    debrief: Option<Awaited<Debrief>>,
    assistant: Assistant,
    /// The number of moves played when the assistant last saw the board.
    seen: usize,
}

impl Replay {
    pub fn of(file: &mines::Replay) -> Self {
        Self {
            results: Some(file.results()),
            path: file.path().cloned(),
            ..app::Replay::new(file.recording().clone())
        }
    }

    fn debrief(&self) -> Option<&Debrief> {
        self.debrief.as_ref()?.get()
    }

    fn is_at_end(&self) -> bool {
        self.playback.next_time().is_none()
    }

    fn question(&self) -> Option<Question> {
        let game = self.playback.game();
        (!game.status().is_over()).then(|| Question::about(game.clone()))
    }

    /// The review of the move that comes next.
    fn coming(&self) -> Option<&ReviewedMove> {
        let moves = self.debrief()?.review().moves();
        moves.get(
            moves
                .binary_search_by_key(&self.playback.played(), ReviewedMove::index)
                .ok()?,
        )
    }

    fn geometry(&self, window: Size, preferences: &Preferences, focus: Pos) -> Geometry {
        Geometry::new(window, preferences, self.playback.game().config(), focus).around(focus)
    }

    fn messages(&self, canvas: &Canvas, showing: Showing, cursor: Pos) -> Vec<(String, Style)> {
        let palette = canvas.palette();
        if let Some(results) = self.results.filter(|_| self.is_at_end()) {
            let lesson = self.debrief().map_or(" ".to_owned(), Debrief::lesson);
            let headline = (results.headline().to_owned(), palette.page_good);
            return vec![
                headline,
                (lesson, palette.page),
                (results.to_string(), palette.page),
            ];
        }
        let coming = self
            .coming()
            .filter(|_| showing.is_paused && self.assistant.hint().is_none());
        let mut messages = Vec::from_iter(coming.map(|coming| {
            let style = if coming.verdict() == Verdict::Safe {
                palette.page
            } else {
                palette.page_bad
            };
            (
                format!("Next move, highlighted. {}", describe_move(coming)),
                style,
            )
        }));
        messages.extend(self.assistant.messages(cursor, palette, showing.now));
        messages
    }
}

impl app::Replay for Replay {
    type Recording = Recording;

    const SHORTCUTS: &[Shortcut] = &[Shortcut::letter("o", "odds"), Shortcut::letter("i", "hint")];

    fn new(recording: Recording) -> Self {
        Self {
            places: recording.moves().map(|(_, action)| action.pos()).collect(),
            playback: Playback::new(recording),
            results: None,
            path: None,
            debrief: None,
            assistant: Assistant::default(),
            seen: 0,
        }
    }

    fn progress(&self) -> Progress {
        let playback = &self.playback;
        Progress {
            played: playback.played(),
            time: playback.time(),
            next_time: playback.next_time(),
            duration: playback.recording().duration(),
        }
    }

    fn seek(&mut self, to: Seek) {
        match to {
            Seek::Moves(moves) => self.playback.seek(moves),
            Seek::Time(time) => self.playback.seek_time(time),
        }
        if self.is_at_end() {
            self.results.get_or_insert_with(|| {
                Results::of(self.playback.game(), self.playback.recording())
            });
        }
    }

    fn status(&self) -> String {
        format!("move {}/{}", self.playback.played(), self.places.len())
    }

    fn draw(&self, canvas: &mut Canvas, showing: Showing) {
        let (game, played) = (self.playback.game(), self.playback.played());
        let help = self.assistant.overlay(showing.now);
        let pointer = self.path.as_ref().and_then(|path| path.at(showing.clock));
        let last = self.places[..played].last().copied();
        let cursor = match help.hint {
            Some(hint) => Some(hint.pos()),
            None if showing.is_paused => self.places.get(played).copied(),
            None => last.filter(|_| pointer.is_none()),
        };
        let pointed = pointer.and_then(|pointer| pointer.cell);
        let focus = cursor
            .or(last)
            .or(pointed)
            .unwrap_or(game.config().centre());
        let geometry = self.geometry(canvas.area().as_size(), showing.preferences, focus);
        let overlay = Overlay {
            cursor: cursor.filter(|_| !game.status().is_over()),
            safe: self
                .debrief()
                .filter(|_| self.is_at_end())
                .map_or(&[], Debrief::safe_cells),
            ..help
        };
        let view = BoardView {
            game,
            geometry,
            clock: showing.clock,
            overlay,
        };
        view.draw(canvas);
        if let Some(pointer) = pointer.filter(|_| !self.is_at_end())
            && let Some(at) = geometry.point(pointer.x, pointer.y)
        {
            let is_down = [Button::Left, Button::Right, Button::Middle]
                .into_iter()
                .any(|it| pointer.is_down(it));
            let skin = Skin::of(canvas.look.theme);
            canvas.symbol(
                at,
                canvas.look.glyph(["↖", "↑", "^"]),
                if is_down { skin.exploded } else { skin.cursor },
            );
        }
        view.draw_messages(canvas, &self.messages(canvas, showing, focus));
    }

    fn cell_sizes(
        &self,
        window: Size,
        _: crate::ui::Look,
        preferences: &Preferences,
    ) -> Option<CellSizes> {
        Some(self.geometry(window, preferences, Pos::new(0, 0)).sizes)
    }

    fn bookmarks(&self) -> Vec<Bookmark> {
        let moves = self
            .debrief()
            .map_or(&[][..], |debrief| debrief.review().moves());
        let bookmark = |reviewed: &ReviewedMove| {
            let symbol = match reviewed.verdict() {
                Verdict::ForcedGuess => "?",
                Verdict::NeedlessGuess | Verdict::CertainMine => "!",
                _ => return None,
            };
            Some(Bookmark {
                played: reviewed.index(),
                time: reviewed.time(),
                symbol,
            })
        };
        moves.iter().filter_map(bookmark).collect()
    }

    fn is_animated(&self) -> bool {
        self.path.is_some()
    }

    fn handle(&mut self, key: Key, now: Duration) {
        match (key, self.question()) {
            (Key::Char('o'), _) if self.assistant.wants_odds() => self.assistant.hide_odds(),
            (Key::Char('o'), Some(question)) => self.assistant.ask_for_odds(question, now),
            (Key::Char('i'), Some(question)) => self.assistant.ask_for_hint(question, now),
            _ => {}
        }
    }

    fn work(&mut self, now: Duration) {
        let review = || {
            let recording = self.playback.recording().clone();
            Awaited::start(now, move |stop| Debrief::of(&recording, stop))
        };
        self.debrief.get_or_insert_with(review).collect();
        if std::mem::replace(&mut self.seen, self.playback.played()) != self.seen {
            let question = self
                .assistant
                .wants_odds()
                .then(|| self.question())
                .flatten();
            self.assistant.board_changed(now, || question);
        }
        self.assistant.collect();
    }

    fn next_poll(&self, now: Duration) -> Option<Duration> {
        self.assistant
            .next_poll(now)
            .or(self.debrief.as_ref()?.next_poll(now))
    }
}
