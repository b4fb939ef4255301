//! What a game gives the app, and what its screens may ask of it.

use std::cmp::Ordering;
use std::time::{Duration, Instant};

use player_core::store::{Records, ReplayId, SaveLabel};
use player_core::{Answer, Command, GameId, Job, Name, Playable};
use ratatui::layout::Size;

use crate::sound::Effect;
use crate::store::{Preferences, Session, Store};
use crate::text;
use crate::ui::{Action, Canvas, Input, Look, Turn};

/// One game's screens and words.
pub trait Frontend: Playable {
    const NAME: &'static str;
    /// What the game calls its records.
    const SCORES: &'static str;
    /// The heading above [`Self::score_columns`].
    const SCORE_HEADING: &'static str;
    /// The rules in a sentence or two.
    const GOAL: &'static str;
    /// What can be bound to another key.
    const ACTIONS: &'static [Action];
    /// The help page's keys, and what they do. Standard keys and `WASD` are shown as they are bound.
    const KEYS: &'static [(&'static str, &'static str)];

    fn menu() -> Box<dyn Screen<Self>>;
    /// The screen on which the session's game is played.
    fn play() -> Box<dyn Screen<Self>>;
    /// The screen on which one of the player's own games is watched.
    fn watch(recording: Self::Recording, now: Duration) -> Box<dyn Screen<Self>>;
    fn score_columns(score: &Self::Score) -> String;

    /// A word or two after a result's row.
    fn score_mark(_: &Self::Score) -> &'static str {
        ""
    }

    /// Among equals, the table played last comes first.
    fn table_order(_: &Self::Category, _: &Self::Category) -> Ordering {
        Ordering::Equal
    }

    fn wants_music(_: &Self::Choices) -> bool {
        false
    }
}

/// State that turns input into moves and requests, and draws itself. It does no I/O.
pub trait Screen<G: Frontend> {
    fn handle(&mut self, input: Input, context: &mut Context<G>);
    fn draw(&self, canvas: &mut Canvas, scene: &Scene<G>);

    /// Called once, when the screen first has a window, and before any input.
    fn opened(&mut self, _: &mut Context<G>) {}

    /// Called after every input, tick and answer, to keep up with the session.
    fn follow(&mut self, _: &mut Context<G>) {}

    /// When it wants a tick, apart from when the session does.
    fn next_tick(&self, _now: Duration) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _: &mut Context<G>) {}

    /// Slow work of its own, apart from the session's.
    fn take_jobs(&mut self) -> Vec<Job<G::Task>> {
        Vec::new()
    }

    fn answer(&mut self, _: Answer<G::Task>) {}

    /// The player cannot see the screen, or is not looking.
    fn pause(&mut self, _now: Duration) {}

    fn resized(&mut self, _old: Size, _: &mut Context<G>) {}

    /// Anything that it needs beyond the smallest window.
    fn window_needed(&self, _: &Scene<G>) -> Size {
        Size::ZERO
    }

    /// Whether the screen below shows around it.
    fn is_dialog(&self) -> bool {
        false
    }

    /// Whether every letter is text, and none a command.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether it wants to know where the pointer is while no button is down.
    fn follows_pointer(&self, _: &Scene<G>) -> bool {
        false
    }

    /// Whether music goes with it just now.
    fn is_in_motion(&self, _: &Scene<G>) -> bool {
        false
    }

    /// A line to print after the program has left the screen.
    fn farewell(&self, _: &Scene<G>) -> Option<String> {
        None
    }
}

/// What a screen may read.
pub struct Scene<'a, G: Frontend> {
    pub now: Duration,
    pub window: Size,
    pub look: Look,
    pub choices: &'a G::Choices,
    pub preferences: &'a Preferences,
    pub records: &'a Records<G>,
    pub saves: &'a [SaveLabel],
    pub has_sound: bool,
    pub is_under_dialog: bool,
    pub session: &'a Session<G>,
}

pub enum Request<G: Frontend> {
    Quit,
    /// Saves the game and shows the menu.
    Menu,
    /// Shows the session's game in place of every screen.
    Play,
    /// Shows a screen over the others, until it asks to close.
    Open(Box<dyn Screen<G>>),
    Close,
    Help,
    Keys,
    Scores,
    Watch(ReplayId),
    /// Resumes the one save, or lists them.
    Continue,
    Resume(GameId),
    Theme(Turn),
    Sound(Effect),
    Tell(String),
}

/// What all screens share.
pub struct Shared<G: Frontend> {
    pub store: Store<G>,
    pub saves: Vec<SaveLabel>,
    pub window: Size,
    pub look: Look,
    pub has_sound: bool,
}

impl<G: Frontend> Shared<G> {
    pub fn scene(&self, now: Duration) -> Scene<'_, G> {
        let session = &self.store.session;
        Scene {
            now,
            window: self.window,
            look: self.look,
            choices: &session.settings().choices,
            preferences: &session.settings().preferences,
            records: session.records(),
            saves: &self.saves,
            has_sound: self.has_sound,
            is_under_dialog: false,
            session,
        }
    }

    pub fn list_saves(&mut self) {
        self.saves = self.store.session.saves();
    }
}

impl<G: Frontend> Scene<'_, G> {
    /// The name that records are entered under.
    pub fn name(&self) -> &Name {
        self.session.settings().name()
    }
}

/// What a screen acts on.
pub struct Context<'a, G: Frontend> {
    pub now: Duration,
    pub(super) shared: &'a mut Shared<G>,
    pub(super) requests: Vec<Request<G>>,
    /// When the work for this frame must end, if ever.
    pub deadline: Option<Instant>,
}

impl<G: Frontend> Context<'_, G> {
    pub fn scene(&self) -> Scene<'_, G> {
        self.shared.scene(self.now)
    }

    pub fn session(&mut self) -> &mut Session<G> {
        &mut self.shared.store.session
    }

    /// Gives the session a command, and the player any reason why it did nothing.
    pub fn send(&mut self, command: impl Into<Command<G>>) -> bool {
        let refusal = self.shared.store.handle(command, self.now).err();
        let notice = refusal.as_ref().map(text::sentence);
        self.requests.extend(notice.map(Request::Tell));
        refusal.is_none()
    }

    pub fn request(&mut self, request: Request<G>) {
        self.requests.push(request);
    }

    pub fn open(&mut self, screen: impl Screen<G> + 'static) {
        self.request(Request::Open(Box::new(screen)));
    }

    /// Changes what the menu remembers.
    pub fn remember(&mut self, change: impl FnOnce(&mut G::Choices)) {
        self.session().change_settings(|it| change(&mut it.choices));
    }

    pub fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) {
        self.session()
            .change_settings(|it| change(&mut it.preferences));
    }
}
