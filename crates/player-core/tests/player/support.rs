//! A frontend in miniature: a clock that the test moves, and a storage that can be made to fail.

use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use minefield_core::{Cell, Move, Pos, Status};
use player_core::mines::{self, Mines, Setup, Start};
use player_core::snake::{self, Snake, Speed};
use player_core::store::{MemoryStorage, Storage, StorageError, Table};
use player_core::{Command, CommandError, GameId, Moment, Playable, Session, Standing};
use serde::{Deserialize, Serialize};
use snake_core::{Agent, Autopilot, Config};

pub const STEP: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    pub zoom: u8,
    pub theme: String,
}

#[derive(Clone, Default)]
pub struct Content {
    pub files: MemoryStorage,
    /// How many more changes the disk takes.
    pub changes_left: Option<usize>,
    /// A name that cannot be written.
    pub refused: &'static str,
}

/// Clones are the same disk.
#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<Content>>);

impl Disk {
    pub fn content(&self) -> MutexGuard<'_, Content> {
        self.0.lock().unwrap()
    }

    pub fn text(&self, name: &str) -> Option<String> {
        Some(String::from_utf8(self.read(name).unwrap()?).unwrap())
    }

    fn spend(&self, name: &str) -> Result<MutexGuard<'_, Content>, StorageError> {
        let mut content = self.content();
        if let Some(left) = &mut content.changes_left {
            *left = left
                .checked_sub(1)
                .ok_or(StorageError::new("the disk is full"))?;
        }
        if name == content.refused {
            return Err(StorageError::new("the file is too large"));
        }
        Ok(content)
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.content().files.read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.spend(name)?.files.write(name, bytes)
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        self.spend(name)?.files.remove(name)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        self.content().files.list(folder)
    }

    fn locate(&self, name: &str) -> String {
        format!("disk/{name}")
    }
}

pub struct Player<G: Playable> {
    pub session: Session<G, Disk, Preferences>,
    pub disk: Disk,
    pub now: Duration,
    /// How many times the program was started before.
    runs: u64,
}

impl<G: Playable> Deref for Player<G> {
    type Target = Session<G, Disk, Preferences>;

    fn deref(&self) -> &Self::Target {
        &self.session
    }
}

impl<G: Playable> DerefMut for Player<G> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.session
    }
}

pub fn moment(now: Duration) -> Moment {
    Moment::new(now, Duration::from_secs(1_800_000_000).saturating_add(now))
}

/// Random bits that differ from run to run.
pub fn entropy(run: u64) -> impl FnMut() -> u64 + Send {
    let mut state = run << 44;
    move || {
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        state
    }
}

impl<G: Playable> Player<G> {
    pub fn new() -> Self {
        Self::on(Disk::default(), Duration::ZERO, 0)
    }

    fn on(disk: Disk, now: Duration, runs: u64) -> Self {
        Self {
            session: Session::open(disk.clone(), entropy(runs)),
            disk,
            now,
            runs,
        }
    }

    /// The same player after a crash: only what reached the disk is left.
    pub fn reopened(&self) -> Self {
        let content = Content {
            changes_left: None,
            ..self.disk.content().clone()
        };
        Self::on(
            Disk(Arc::new(content.into())),
            self.now + STEP,
            self.runs + 1,
        )
    }

    /// A second copy on the same disk.
    pub fn twin(&self) -> Self {
        Self::on(self.disk.clone(), self.now, self.runs + 1)
    }

    /// Sends a command, and leaves its jobs for later.
    pub fn ask(&mut self, command: impl Into<Command<G>>) {
        self.session.handle(command, moment(self.now)).unwrap();
        self.write();
    }

    pub fn try_to(&mut self, command: impl Into<Command<G>>) -> Result<(), CommandError> {
        self.session.handle_and_wait(command, || moment(self.now))
    }

    pub fn send(&mut self, command: impl Into<Command<G>>) {
        self.try_to(command).unwrap();
    }

    pub fn only_save(&mut self) -> GameId {
        let [save] = &self.saves()[..] else {
            panic!("expected one save");
        };
        save.game()
    }

    /// This player, going on with the only save.
    pub fn continued(mut self) -> Self {
        let game = self.only_save();
        self.send(Command::Continue(game));
        self
    }

    pub fn save_count(&self) -> usize {
        self.disk.list("saves").unwrap().len()
    }

    /// The table played last, as the disk has it.
    pub fn table(&self) -> Table<G> {
        self.reopened().records().tables()[0].clone()
    }

    /// Played, won and the streak.
    pub fn tally(&self) -> [u32; 3] {
        let tally = self.table().tally();
        [tally.played, tally.won, tally.streak]
    }
}

/// The hidden cells of a game that hold a mine, and those that do not.
pub fn hidden(round: &mines::Round) -> (Vec<Pos>, Vec<Pos>) {
    let game = round.game();
    let mines = Vec::from_iter(game.layout().unwrap().mines());
    let cells = game.config().positions();
    let hidden = cells.filter(|&pos| game.cell(pos) == Some(Cell::Hidden));
    hidden.partition(|pos| mines.contains(pos))
}

impl Player<Mines> {
    pub fn seen(&self) -> mines::View<'_> {
        self.view(self.now)
    }

    pub fn standing(&self) -> Standing {
        self.seen().standing
    }

    pub fn play(&mut self, action: Move) {
        self.send(mines::Input::Play(action));
    }

    pub fn mine(&self) -> Pos {
        hidden(self.round()).0[0]
    }

    /// A ranked game, after a first reveal that did not win it.
    pub fn begin(&mut self) -> GameId {
        self.send(Command::Start(Start::fresh(Setup::default())));
        self.play(Move::Reveal(Pos::new(4, 4)));
        assert_eq!(self.seen().board.cells.status(), Status::Playing);
        self.game()
    }

    /// Wins after `ms` more.
    pub fn finish(&mut self, ms: u64) {
        self.session
            .handle(Command::Resume, moment(self.now))
            .unwrap();
        self.now += Duration::from_millis(ms);
        for pos in hidden(self.round()).1 {
            let reveal = mines::Input::Play(Move::Reveal(pos));
            self.session.handle(reveal, moment(self.now)).unwrap();
        }
        self.write();
        assert_eq!(self.seen().board.cells.status(), Status::Won);
    }

    pub fn win(&mut self, ms: u64) -> Option<String> {
        self.begin();
        self.finish(ms);
        self.seen().place
    }
}

impl Player<Snake> {
    pub fn seen(&self) -> snake::View<'_> {
        self.view(self.now)
    }

    pub fn field(&self) -> &snake_core::Game {
        match self.seen().play {
            snake::Play::Solo(game) => game,
            snake::Play::Match(_) => panic!("this is a match"),
        }
    }

    /// A player before a game of 12x12.
    pub fn ready() -> Self {
        let config = Config::new(12, 12).unwrap();
        let mut setup = snake::Setup::new(config, Speed::Fixed { step_ms: 100 });
        setup.burst = snake::Burst::Off;
        let mut player = Self::new();
        player.send(Command::Start(setup));
        player
    }

    /// Lets time pass up to whatever is due next.
    pub fn tick(&mut self) {
        self.now = self.due(self.now).unwrap();
        self.session.advance(moment(self.now), || true);
        self.write();
    }

    /// Steers as the autopilot would, until `is_done`.
    pub fn steer_until(&mut self, is_done: impl Fn(&snake_core::Game) -> bool) {
        let mut guide = Autopilot::new();
        while !is_done(self.field()) {
            self.send(snake::Input::Steer(guide.next_move(self.field().view())));
            let steps = self.field().steps();
            while self.field().steps() == steps {
                self.tick();
            }
        }
    }

    pub fn eat_until(&mut self, score: u32) {
        self.steer_until(|game| game.score() >= score);
    }
}
