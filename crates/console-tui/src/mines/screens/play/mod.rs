//! A player's game: input becomes moves.

mod draw;

use std::path::PathBuf;
use std::time::Duration;

use minefield_core::solver::NoGuessError;
use minefield_core::{Layout, Move, Pos, Status};
use ratatui::layout::{Position, Size};

use super::assistant::Assistant;
use super::geometry::Geometry;
use super::pointer::Pointer;
use super::share::Share;
use crate::app::{Context, Leaving, NamePrompt, Play, Request, Scene, Screen, Viewer};
use crate::mines::results::{self, Results};
use crate::mines::round::Round;
use crate::mines::{Mines, advice};
use crate::store::{GameId, Placing, Standing};
use crate::text;
use crate::ui::{Arrow, Canvas, Input, Job, Key, Mouse};

const WHEEL_CELLS: i32 = 4;

enum Phase {
    Active,
    Paused,
    /// The first reveal of a no-guess game waits for its board.
    Searching(Job<Result<Layout, NoGuessError>>, Move),
    Over(End),
}

struct End {
    results: Results,
    /// A command that plays the board again.
    command: Option<String>,
    place: Option<usize>,
    replay: Option<PathBuf>,
}

/// The cursor would only be in the way of the mouse.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Device {
    Keyboard,
    Mouse,
}

pub struct PlayScreen {
    round: Round,
    phase: Phase,
    cursor: Pos,
    /// The first cell in view. `None` centres the cursor.
    corner: Option<Pos>,
    device: Device,
    pointer: Pointer,
    assistant: Assistant,
    /// Shown until the next move.
    message: Option<String>,
}

impl PlayScreen {
    pub fn new(round: Round) -> Self {
        Self {
            cursor: round.focus(),
            phase: Phase::Active,
            round,
            corner: None,
            device: Device::Keyboard,
            pointer: Pointer::default(),
            assistant: Assistant::default(),
            message: None,
        }
    }

    pub fn paused(round: Round) -> Self {
        Self {
            phase: Phase::Paused,
            ..Self::new(round)
        }
    }

    fn geometry(&self, window: Size) -> Geometry {
        let config = self.round.game().config();
        match self.corner {
            Some(corner) => Geometry::new(window, config, corner),
            None => Geometry::around(window, config, self.cursor),
        }
    }

    fn move_cursor(&mut self, to: Pos, window: Size) {
        self.corner = Some(self.geometry(window).corner_showing(to));
        (self.cursor, self.device) = (to, Device::Keyboard);
    }

    fn play(&mut self, action: Move, context: &mut Context<Mines>) {
        let now = context.scene.now;
        if !matches!(self.phase, Phase::Active) {
            return;
        }
        self.message = None;
        if let Some(search) = self.round.search_before(action) {
            self.phase = Phase::Searching(Job::start(now, move || search.run()), action);
            return;
        }
        if self
            .round
            .play(action, now)
            .is_ok_and(|outcome| outcome.changed().is_some())
        {
            self.assistant.board_changed();
        }
        self.report_if_over(context);
    }

    fn report_if_over(&mut self, context: &mut Context<Mines>) {
        if matches!(self.phase, Phase::Active)
            && let Some(end) = End::of(&self.round)
        {
            context.request(Request::Report(self.round.report(Some(&end.results))));
            self.phase = Phase::Over(end);
        }
    }

    fn undo(&mut self, context: &mut Context<Mines>) {
        if let Some(undone) = self.round.undo(context.scene.now) {
            (self.phase, self.message) = (Phase::Active, None);
            self.assistant.board_changed();
            self.move_cursor(undone.pos(), context.scene.window);
        }
    }

    fn consult(&mut self, ask: fn(&mut Assistant)) {
        if self.round.has_mines() {
            self.round.standing.forfeit(Standing::Hinted);
            ask(&mut self.assistant);
        } else {
            self.message = Some(advice::BEFORE_MINES.to_owned());
        }
    }

    fn restart(&self, context: &mut Context<Mines>) {
        if !matches!(self.phase, Phase::Over(_)) {
            context.request(Request::Report(self.round.report(None)));
        }
        let round = Round::fresh(self.round.setup().clone(), || context.entropy());
        context.play(Self {
            device: self.device,
            ..Self::new(round)
        });
    }

    fn repeat(&self, context: &mut Context<Mines>) {
        if let Some(round) = self.round.repeated(GameId(context.entropy())) {
            let start = round.game().start();
            let message = start.map(|start| format!("The same board. Its safe start is {start}."));
            context.play(Self {
                message,
                ..Self::new(round)
            });
        }
    }

    fn key(&mut self, input: Input, key: Key, context: &mut Context<Mines>) {
        let (window, cursor) = (context.scene.window, self.cursor);
        let geometry = self.geometry(window);
        let page = (
            i32::from(geometry.shown.width),
            i32::from(geometry.shown.height),
        );
        let offset = match key {
            Key::Home => Some((-page.0, 0)),
            Key::End => Some((page.0, 0)),
            Key::PageUp => Some((0, -page.1)),
            Key::PageDown => Some((0, page.1)),
            _ => input.arrow().map(Arrow::offset),
        };
        if let Some(offset) = offset {
            return self.move_cursor(geometry.shifted(cursor, offset), window);
        }
        match (key, &self.phase) {
            (Key::Char(' ') | Key::Enter, _) => self.play(self.round.primary_move(cursor), context),
            (Key::Char('f'), _) => self.play(Move::ToggleFlag(cursor), context),
            (Key::Char('c'), _) => self.play(Move::Chord(cursor), context),
            (Key::Char('g'), Phase::Over(_)) => self.repeat(context),
            (Key::Char('u'), Phase::Active | Phase::Over(_)) => self.undo(context),
            (Key::Char('i'), Phase::Active) => self.consult(Assistant::ask_for_hint),
            (Key::Char('o'), Phase::Active) => self.consult(Assistant::toggle_odds),
            (Key::Char('p'), Phase::Active) => self.hide(context.scene.now),
            (Key::Char('v'), Phase::Over(_)) => {
                context.open(Viewer::<Mines>::new(self.round.recording()))
            }
            (Key::Char('b'), Phase::Over(end)) => {
                context.open(Share::new(&self.round, end.replay.as_deref()))
            }
            _ => {}
        }
    }

    fn mouse(&mut self, mouse: Mouse, at: Position, context: &mut Context<Mines>) {
        let geometry = self.geometry(context.scene.window);
        self.corner = Some(geometry.corner);
        if let Mouse::Wheel(arrow) = mouse {
            let (right, down) = arrow.offset();
            let only_sideways = geometry.shown.height == geometry.board.height;
            let (right, down) = if only_sideways {
                (right + down, 0)
            } else {
                (right, down)
            };
            self.corner =
                Some(geometry.shifted(geometry.corner, (right * WHEEL_CELLS, down * WHEEL_CELLS)));
            self.cursor = self
                .geometry(context.scene.window)
                .nearest_shown(self.cursor);
            return;
        }
        let over = geometry.cell_at(at);
        if let Some(pos) = over {
            (self.cursor, self.device) = (pos, Device::Mouse);
        }
        if let Some(action) = self.pointer.handle(mouse, over, &self.round) {
            self.play(action, context);
        }
    }

    fn hide(&mut self, now: Duration) {
        self.round.stop_clock(now);
        self.phase = Phase::Paused;
    }

    /// Collects what the background has finished.
    fn poll(&mut self, context: &mut Context<Mines>) {
        if let Phase::Searching(job, action) = &self.phase
            && let Some(found) = job.poll()
        {
            let action = *action;
            self.phase = Phase::Active;
            match found
                .map_err(anyhow::Error::from)
                .and_then(|layout| self.round.set_layout(layout))
            {
                Ok(()) => self.play(action, context),
                Err(error) => self.message = Some(text::sentence(error)),
            }
        }
        if let Some(hinted) = self.assistant.work(self.round.game(), context.scene.now) {
            self.move_cursor(hinted, context.scene.window);
        }
    }
}

impl End {
    fn of(round: &Round) -> Option<Self> {
        Some(Self {
            results: round.results()?,
            command: round.command(),
            place: None,
            replay: None,
        })
    }
}

impl Screen<Mines> for PlayScreen {
    fn handle(&mut self, input: Input, context: &mut Context<Mines>) {
        match (input, input.command()) {
            _ if input.is_back() => return context.request(Request::Quit),
            (_, Some(Key::Tab | Key::Char('m'))) => return context.request(Request::Menu),
            (_, Some(Key::Char('?'))) => return context.request(Request::Help),
            (_, Some(Key::Char('r'))) => return self.restart(context),
            (Input::Key(_) | Input::Mouse(Mouse::Release, _), _)
                if matches!(self.phase, Phase::Paused) =>
            {
                self.phase = Phase::Active;
                self.round.run_clock(context.scene.now);
            }
            _ if matches!(self.phase, Phase::Paused) => {}
            (Input::Mouse(mouse, at), _) => self.mouse(mouse, at, context),
            (_, Some(key)) => self.key(input, key, context),
            _ => {}
        }
        self.poll(context);
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Mines>) {
        self.draw_all(canvas, scene.now);
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        match &self.phase {
            Phase::Searching(job, _) => Some(job.next_poll(now)),
            Phase::Active => self
                .assistant
                .next_poll(now)
                .or(self.round.stopwatch().next_second(now)),
            Phase::Paused | Phase::Over(_) => None,
        }
    }

    fn tick(&mut self, context: &mut Context<Mines>) {
        self.poll(context);
    }

    fn pause(&mut self, now: Duration) {
        self.pointer = Pointer::default();
        match self.phase {
            Phase::Active if self.round.game().status() == Status::Playing => self.hide(now),
            // The clock must not start while nobody looks. The same reveal finds the same board.
            Phase::Searching(..) => self.phase = Phase::Active,
            _ => {}
        }
    }

    fn resized(&mut self, old: Size, context: &mut Context<Mines>) {
        if old != context.scene.window {
            self.corner = None;
        }
        // The first message of all: a start cell alone can win a board.
        self.report_if_over(context);
    }

    fn as_play(&mut self) -> Option<&mut dyn Play<Mines>> {
        Some(self)
    }
}

impl Play<Mines> for PlayScreen {
    fn placed(&mut self, game: GameId, placing: Placing, context: &mut Context<Mines>) {
        let Phase::Over(end) = &mut self.phase else {
            return;
        };
        (end.place, end.replay) = (placing.place, placing.replay);
        if let Some(place) = end.place {
            let result = format!(
                "{} in {} s",
                self.round.setup().board,
                text::seconds(end.results.time)
            );
            context.open(NamePrompt::new(
                game,
                results::place_title(place),
                result,
                context.scene.name,
            ));
        }
    }

    fn leave(&mut self, now: Duration) -> Leaving<Mines> {
        match (self.round.save(now), &self.phase) {
            (Some(save), _) => Leaving::Unfinished { save, report: None },
            // Printed on one line, a long command is easier to copy than from the screen.
            (
                None,
                Phase::Over(End {
                    command: Some(command),
                    ..
                }),
            ) => Leaving::Done {
                farewell: Some(format!("This board again: {command}")),
            },
            (None, _) => Leaving::Done { farewell: None },
        }
    }
}
