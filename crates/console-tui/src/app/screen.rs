//! What a game gives the app, and what its screens may ask of it.

use std::time::Duration;

use ratatui::layout::Size;

use super::Replay;
use crate::sound::Effect;
use crate::store::{GameId, Name, Placing, Records, ReplayId, Report, Save, SaveLabel, Schema};
use crate::ui::{Canvas, Input, Look, Turn};

/// One game's screens and words.
pub trait Frontend: Schema {
    const NAME: &'static str;
    /// What the game calls its records.
    const SCORES: &'static str;
    /// The rules in a sentence or two.
    const GOAL: &'static str;
    /// Keys, and what they do.
    const KEYS: &'static [(&'static str, &'static str)];
    type Replay: Replay<Recording = Self::Recording>;

    fn menu() -> Box<dyn Screen<Self>>;
    /// A saved game, paused.
    fn resume(save: Save<Self>) -> anyhow::Result<Box<dyn Screen<Self>>>;

    fn wants_music(_: &Self::Choices) -> bool {
        false
    }
}

/// State that turns input into moves and requests, and draws itself. It does no I/O.
pub trait Screen<G: Frontend> {
    fn handle(&mut self, input: Input, context: &mut Context<G>);
    fn draw(&self, canvas: &mut Canvas, scene: &Scene<G>);

    fn next_tick(&self, _now: Duration) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _: &mut Context<G>) {}

    /// The player cannot see the screen, or is not looking.
    fn pause(&mut self, _now: Duration) {}

    fn resized(&mut self, _old: Size, _: &mut Context<G>) {}

    /// Anything that it needs beyond the smallest window.
    fn window_needed(&self, _: Look) -> Size {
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

    /// Whether music goes with it just now, and no write may hold it up.
    fn is_in_motion(&self) -> bool {
        false
    }

    fn as_play(&mut self) -> Option<&mut dyn Play<G>> {
        None
    }
}

/// A screen that holds a player's game.
pub trait Play<G: Frontend> {
    /// The answer to a [`Request::Report`].
    fn placed(&mut self, game: GameId, placing: Placing, context: &mut Context<G>);
    fn leave(&mut self, now: Duration) -> Leaving<G>;
}

pub enum Leaving<G: Frontend> {
    /// The game has ended or not begun, so there is nothing to save.
    Done { farewell: Option<String> },
    Unfinished {
        save: Save<G>,
        report: Option<Report<G>>,
    },
}

/// What a screen may read.
pub struct Scene<'a, G: Frontend> {
    pub now: Duration,
    pub window: Size,
    pub look: Look,
    pub choices: &'a G::Choices,
    /// The name used last.
    pub name: &'a Name,
    pub records: &'a Records<G>,
    pub saves: &'a [SaveLabel],
    pub has_sound: bool,
    pub is_under_dialog: bool,
}

pub enum Request<G: Frontend> {
    Quit,
    /// Saves the game and shows the menu.
    Menu,
    /// Replaces every screen.
    Play(Box<dyn Screen<G>>),
    /// Shows a screen over the others, until it asks to close.
    Open(Box<dyn Screen<G>>),
    Close,
    Help,
    Scores,
    Watch(ReplayId),
    /// Resumes the one save, or lists them.
    Continue,
    Resume(GameId),
    Discard(GameId),
    Report(Report<G>),
    Name(GameId, Name),
    Remember(G::Choices),
    Theme(Turn),
    Sound(Effect),
    Tell(String),
}

/// A [`Scene`] for a screen that acts.
pub struct Context<'a, G: Frontend> {
    pub scene: Scene<'a, G>,
    entropy: &'a mut dyn FnMut() -> u64,
    requests: Vec<Request<G>>,
}

impl<'a, G: Frontend> Context<'a, G> {
    pub(super) fn new(scene: Scene<'a, G>, entropy: &'a mut dyn FnMut() -> u64) -> Self {
        Self {
            scene,
            entropy,
            requests: Vec::new(),
        }
    }

    pub(super) fn into_requests(self) -> Vec<Request<G>> {
        self.requests
    }

    pub fn request(&mut self, request: Request<G>) {
        self.requests.push(request);
    }

    pub fn open(&mut self, screen: impl Screen<G> + 'static) {
        self.request(Request::Open(Box::new(screen)));
    }

    pub fn play(&mut self, screen: impl Screen<G> + 'static) {
        self.request(Request::Play(Box::new(screen)));
    }

    /// Changes what the menu remembers.
    pub fn remember(&mut self, change: impl FnOnce(&mut G::Choices)) {
        let mut choices = self.scene.choices.clone();
        change(&mut choices);
        if choices != *self.scene.choices {
            self.request(Request::Remember(choices));
        }
    }

    pub fn entropy(&mut self) -> u64 {
        (self.entropy)()
    }
}
