//! A player's session on disk. It is read when asked for, and written on a thread of its own.

mod preferences;
mod writer;

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use player_core::store::{Folder, ReplayId};
use player_core::{Command, CommandError, Moment, Playable};

pub use preferences::Preferences;
use writer::Writer;

/// Overrides the platform's folder.
const HOME_VARIABLE: &str = "CONSOLE_TUI_HOME";
/// Stands in for a missing home. Nothing can be made under it, and the games play on.
const NOWHERE: &str = if cfg!(windows) { "NUL" } else { "/dev/null" };

pub type Session<G> = player_core::Session<G, Folder, Preferences>;

/// The folder that holds both games' folders.
pub fn home() -> PathBuf {
    let chosen = std::env::var_os(HOME_VARIABLE).filter(|path| !path.is_empty());
    let usual = || {
        let strategy = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(strategy.data_dir().join(env!("CARGO_PKG_NAME"))).filter(|it| it.is_absolute())
    };
    chosen
        .map(PathBuf::from)
        .or_else(usual)
        .unwrap_or(NOWHERE.into())
}

pub struct Store<G: Playable> {
    pub session: Session<G>,
    writer: Writer<G>,
    /// Every notice so far, each once.
    notices: Vec<String>,
}

impl<G: Playable> Store<G> {
    pub fn of_user() -> Self {
        Self::open(&home(), rand::random)
    }

    pub fn open(home: &Path, entropy: impl FnMut() -> u64 + Send + 'static) -> Self {
        let folder = Folder::new(home.join(G::PROGRAM));
        Self {
            session: Session::open(folder.clone(), entropy),
            writer: Writer::new(folder),
            notices: Vec::new(),
        }
    }

    pub fn handle(
        &mut self,
        command: impl Into<Command<G>>,
        now: Duration,
    ) -> Result<(), CommandError> {
        self.session.handle(command, moment(now))
    }

    /// Calls `wake`, from another thread, whenever writing has given a new notice.
    pub fn on_notice(&mut self, wake: impl Fn() + Send + Sync + 'static) {
        self.writer.on_notice(Box::new(wake));
    }

    /// Hands what has changed to the writer, and returns the troubles that are new. It never waits.
    pub fn write(&mut self) -> Vec<String> {
        if let Some(writes) = self.session.take_writes() {
            self.writer.send(writes);
        }
        let known = self.notices.len();
        for mut notice in self
            .session
            .take_notices()
            .into_iter()
            .chain(self.writer.notices())
        {
            if self.session.storage().path("").starts_with(NOWHERE) {
                notice = format!("Cannot save: there is no home folder. Set {HOME_VARIABLE}.");
            }
            if !self.notices.contains(&notice) {
                self.notices.push(notice);
            }
        }
        self.notices[known..].to_vec()
    }

    /// Every notice of this run.
    pub fn all_notices(&mut self) -> Vec<String> {
        self.write();
        self.notices.clone()
    }

    /// Tries once more to write everything, and waits for that. The error says what is not saved.
    pub fn flush(&mut self) -> Result<(), String> {
        if let Some(writes) = self.session.take_writes() {
            self.writer.send(writes);
        }
        self.writer.flush()
    }
}

/// A replay's file, if there is one.
pub fn replay_path(folder: &Folder, id: ReplayId) -> Option<PathBuf> {
    Some(folder.path(&id.name())).filter(|path| path.is_file())
}

/// The date and the time at `now` on the program's own clock, which must be the present.
pub fn moment(now: Duration) -> Moment {
    let unix_time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let offset = TimeZone::system().to_offset(timestamp(unix_time));
    Moment::new(now, unix_time).with_utc_offset(offset.seconds())
}

/// An instant in local time.
pub fn when(unix_time: Duration) -> String {
    let local = TimeZone::system().to_datetime(timestamp(unix_time));
    local.strftime("%Y-%m-%d %H:%M").to_string()
}

fn timestamp(unix_time: Duration) -> Timestamp {
    Timestamp::UNIX_EPOCH
        .checked_add(unix_time)
        .unwrap_or(Timestamp::MAX)
}
