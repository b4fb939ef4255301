//! The frame around both games: it routes input to screens and draws them.

mod help;
mod jobs;
mod keys;
mod name_prompt;
mod requests;
mod saves;
mod scores;
mod screen;
#[cfg(test)]
pub mod testing;
mod viewer;
mod zoom;

use std::sync::Arc;
use std::time::{Duration, Instant};

use player_core::Command;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

pub use help::KeyList;
pub use name_prompt::{change_name, name_record};
pub use saves::continue_item;
pub use scores::{score_heading, score_row};
pub use screen::{Context, Frontend, Request, Scene, Screen};
pub use viewer::{Replay, Viewer};
pub use zoom::CellSizes;

use self::jobs::{Asker, Jobs};
use self::screen::Shared;
use crate::shell::{Flow, Message, Program};
use crate::sound::{Effect, Music, Soundtrack};
use crate::store::Store;
use crate::text;
use crate::ui::{
    Button, Canvas, Colours, Glyphs, Hotspot, Input, Key, Keymap, Look, Mouse, Shortcut, Theme,
    Turn,
};

/// Below this no screen is usable.
pub const SMALLEST_WINDOW: Size = Size::new(30, 12);
/// A notice outlasts this much play, and then goes at the next key.
const NOTICE_TIME: Duration = Duration::from_secs(2);

/// What an app takes from the world, so that tests can supply their own.
pub struct Surroundings<G: Frontend> {
    pub store: Store<G>,
    /// A theme for this run only.
    pub theme: Option<Theme>,
    pub glyphs: Glyphs,
    pub colours: Colours,
    /// The real time that a screen may work for one frame.
    pub frame_time: Duration,
}

pub struct App<G: Frontend> {
    shared: Shared<G>,
    colours: Colours,
    jobs: Jobs<G::Task>,
    frame_time: Duration,
    /// The menu or a game, then the pages and dialogs opened over it. The last has the input.
    screens: Vec<Box<dyn Screen<G>>>,
    /// What the left button went down on.
    pressed: Option<Hotspot>,
    notice: Option<(String, Duration)>,
    effects: Vec<Effect>,
}

impl<G: Frontend> App<G> {
    /// Opens on `first`, or else on the menu.
    pub fn new(surroundings: Surroundings<G>, first: Option<Box<dyn Screen<G>>>) -> Self {
        let Surroundings {
            mut store,
            theme,
            glyphs,
            colours,
            frame_time,
        } = surroundings;
        let theme = colours.nearest(theme.unwrap_or(store.session.settings().preferences.theme));
        let saves = if first.is_none() {
            store.session.saves()
        } else {
            Vec::new()
        };
        let look = Look { theme, glyphs };
        Self {
            shared: Shared {
                store,
                saves,
                window: Size::ZERO,
                look,
                has_sound: true,
            },
            colours,
            jobs: Jobs::new(),
            frame_time,
            screens: vec![first.unwrap_or_else(G::menu)],
            pressed: None,
            notice: None,
            effects: Vec::new(),
        }
    }

    fn keymap(&self) -> &Keymap {
        &self.shared.store.session.settings().preferences.keys
    }

    fn top(&self) -> &dyn Screen<G> {
        self.screens[self.screens.len() - 1].as_ref()
    }

    /// The screens that show: a full one, and the dialogs over it.
    fn visible(&self) -> &[Box<dyn Screen<G>>] {
        let first = self.screens.iter().rposition(|screen| !screen.is_dialog());
        &self.screens[first.unwrap_or(0)..]
    }

    /// The size that the window should have, if it is smaller.
    fn lacking_window(&self) -> Option<Size> {
        let window = self.shared.window;
        let needed = self.top().window_needed(&self.shared.scene(Duration::ZERO));
        let width = needed.width.max(SMALLEST_WINDOW.width);
        let height = needed.height.max(SMALLEST_WINDOW.height);
        (window.width < width || window.height < height).then_some(Size::new(width, height))
    }

    /// Gives the session a command, and the player any reason why it did nothing.
    fn send(&mut self, command: Command<G>, now: Duration) -> bool {
        let result = self.shared.store.handle(command, now);
        result
            .map_err(|refusal| self.tell(&text::sentence(refusal), now))
            .is_ok()
    }

    /// Hands over the answers that have come, and starts the jobs that have come up.
    fn run_jobs(&mut self, now: Duration) {
        while let Some((asker, answer)) = self.jobs.take_answer() {
            match asker {
                Asker::Session => drop(self.send(Command::Answer(answer), now)),
                Asker::Screen(index) if index >= self.screens.len() => {}
                Asker::Screen(index) => self.screens[index].answer(answer),
            }
        }
        self.jobs
            .start(Asker::Session, self.shared.store.session.take_jobs());
        for (index, screen) in self.screens.iter_mut().enumerate() {
            self.jobs.start(Asker::Screen(index), screen.take_jobs());
        }
    }

    fn pause(&mut self, now: Duration) {
        self.send(Command::Pause, now);
        self.screens.iter_mut().for_each(|screen| screen.pause(now));
    }

    /// Lets the top screen act, then does what it asked for.
    fn act(
        &mut self,
        now: Duration,
        act: impl FnOnce(&mut dyn Screen<G>, &mut Context<G>),
    ) -> Flow {
        let mut context = Context {
            now,
            shared: &mut self.shared,
            requests: Vec::new(),
            deadline: Instant::now().checked_add(self.frame_time),
        };
        if let Some(screen) = self.screens.last_mut() {
            act(screen.as_mut(), &mut context);
        }
        let mut flow = Flow::Continue;
        for request in context.requests {
            if self.carry_out(request, now) == Flow::Quit {
                flow = Flow::Quit;
            }
        }
        flow
    }

    fn input(&mut self, input: Input, now: Duration) -> Flow {
        if matches!(input, Input::Key(_) | Input::Mouse(Mouse::Press(_), _)) {
            self.notice
                .take_if(|(_, since)| now >= *since + NOTICE_TIME);
        }
        let is_cramped = self.lacking_window().is_some();
        let is_typing = self.top().is_typing() && !is_cramped;
        let input = match input {
            Input::Key(key) if !is_typing => Input::Key(self.keymap().translate(key, G::ACTIONS)),
            Input::Paste(_) if !is_typing => return Flow::Continue,
            _ => input,
        };
        let Some(input) = self.resolve_click(input, now) else {
            return Flow::Continue;
        };
        let request = match input.command() {
            _ if is_typing => None,
            Some(Key::Char('t')) => Some(Request::Theme(Turn::Forward)),
            Some(Key::Tab) if is_cramped => Some(Request::Menu),
            _ if is_cramped && input.is_back() => Some(Request::Close),
            _ if is_cramped => return Flow::Continue,
            _ => None,
        };
        match request {
            Some(request) => self.carry_out(request, now),
            None => self.act(now, |screen, context| screen.handle(input, context)),
        }
    }

    /// Turns a click on a hotspot into what it stands for, on release.
    fn resolve_click(&mut self, input: Input, now: Duration) -> Option<Input> {
        match input {
            Input::Mouse(Mouse::Press(button), at) => {
                self.pressed = match button {
                    Button::Left => self.hotspot_at(at, now),
                    _ => None,
                };
                self.pressed.is_none().then_some(input)
            }
            Input::Mouse(Mouse::Release, at) if self.pressed.is_some() => {
                let pressed = self.pressed.take()?;
                (self.hotspot_at(at, now) == Some(pressed)).then_some(pressed.input)
            }
            _ => Some(input),
        }
    }

    /// Draws afresh, since the screen may have changed within a burst of input.
    fn hotspot_at(&self, at: Position, now: Duration) -> Option<Hotspot> {
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, self.shared.window)));
        self.render(&mut buffer, now).hotspot_at(at)
    }

    fn render<'a>(&self, buffer: &'a mut Buffer, now: Duration) -> Canvas<'a> {
        let mut canvas = Canvas::new(buffer, self.shared.look, self.keymap().clone(), G::ACTIONS);
        if let Some(needed) = self.lacking_window() {
            canvas.too_small(needed);
            if canvas.area().height >= SMALLEST_WINDOW.height {
                canvas.key_bar(&[Shortcut::THEME, Shortcut::MENU, Shortcut::QUIT]);
            }
            return canvas;
        }
        let visible = self.visible();
        for (index, screen) in visible.iter().enumerate() {
            let is_under_dialog = index + 1 < visible.len();
            canvas.cover_hotspots();
            screen.draw(
                &mut canvas,
                &Scene {
                    is_under_dialog,
                    ..self.shared.scene(now)
                },
            );
        }
        if let Some((notice, _)) = &self.notice {
            canvas.notice(notice);
        }
        canvas
    }

    fn tell(&mut self, notice: &str, now: Duration) {
        self.notice = Some((notice.to_owned(), now));
    }
}

impl<G: Frontend> Program for App<G> {
    fn window_title(&self) -> &'static str {
        G::NAME
    }

    fn start(&mut self, wake: Box<dyn Fn() + Send + Sync>) {
        self.jobs.wake = wake.into();
        let wake = Arc::clone(&self.jobs.wake);
        self.shared.store.on_notice(move || wake());
    }

    fn handle(&mut self, message: Message, now: Duration) -> Flow {
        let mut flow = Flow::Continue;
        match message {
            Message::Input(input) => flow = self.input(input, now),
            Message::Tick => flow = self.act(now, |screen, context| screen.tick(context)),
            Message::Away => self.pause(now),
            Message::Resized(window) => {
                let old = std::mem::replace(&mut self.shared.window, window);
                flow = self.act(now, |screen, context| match old {
                    Size::ZERO => screen.opened(context),
                    _ => screen.resized(old, context),
                });
            }
            Message::NoSound if self.shared.has_sound => {
                self.shared.has_sound = false;
                self.tell(crate::sound::NO_PLAYER, now);
            }
            Message::NoSound | Message::Woken => {}
        }
        if self.lacking_window().is_some() {
            self.pause(now);
        }
        self.run_jobs(now);
        self.act(now, |screen, context| screen.follow(context));
        let troubles = self.shared.store.write();
        if !troubles.is_empty() {
            self.tell(&troubles.join(" "), now);
        }
        flow
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        let session = self
            .shared
            .store
            .session
            .due(now)
            .filter(|_| self.screens.len() == 1);
        let ticks = self.top().next_tick(now).into_iter().chain(session);
        ticks.min().filter(|_| self.lacking_window().is_none())
    }

    fn draw(&self, buffer: &mut Buffer, now: Duration) {
        self.render(buffer, now);
    }

    fn follows_pointer(&self) -> bool {
        self.top()
            .follows_pointer(&self.shared.scene(Duration::ZERO))
    }

    fn take_soundtrack(&mut self) -> Soundtrack {
        let effects = std::mem::take(&mut self.effects);
        let scene = self.shared.scene(Duration::ZERO);
        let is_on = scene.has_sound && G::wants_music(scene.choices);
        let music = match self.top().is_in_motion(&scene) && self.lacking_window().is_none() {
            _ if !is_on => Music::Off,
            true => Music::Playing,
            false => Music::Resting,
        };
        Soundtrack { music, effects }
    }

    fn settle(&mut self) {
        // A process stopped in mid-write would hold the lock against every other copy.
        let _ = self.shared.store.flush();
    }

    fn leave(&mut self, now: Duration) -> Vec<String> {
        let farewell = self.screens[0].farewell(&self.shared.scene(now));
        let is_saved = self.shared.store.session.is_under_way();
        self.send(Command::Leave, now);
        let last_word = match self.shared.store.flush() {
            Err(loss) => Some(loss),
            Ok(()) if is_saved => Some(format!(
                "Game saved. Run {} and choose Continue.",
                G::PROGRAM
            )),
            Ok(()) => None,
        };
        let notices = self.shared.store.all_notices().into_iter();
        notices.chain(last_word).chain(farewell).collect()
    }
}
