//! Reads items and works on their games, a batch at a time.

use std::fmt::Display;
use std::io;
use std::iter;

use minefield_replays::evfs;
use player_core::file::{self, OpenError};
use player_core::mines::coach::{Date, Source};
use player_core::mines::{Replay, ReplayError};
use rayon::prelude::{IntoParallelIterator, ParallelIterator};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::item::{Content, Item, Skipped, extension, is_named_as_replay};

/// A batch ends once it has this many items or bytes for each thread. Its results are held until it
/// is done, and the threads wait for each other at its end.
const BATCH_ITEMS: usize = 128;
const BATCH_BYTES: u64 = 8 << 20;

/// What came of one file, or of one game in an EVFS file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<T> {
    /// It is a game, and this is what the work made of it.
    Game(T),
    /// It should be a replay, and cannot be used.
    Bad(Skipped),
    /// It is some other kind of file.
    NoReplay,
    /// It is a game from before [the date](Reader::since), or has no date.
    TooOld,
}

/// Some threads, which end when it is dropped.
#[derive(Debug)]
pub struct Reader {
    pool: ThreadPool,
    since: Option<Date>,
}

impl Reader {
    /// A reader with so many threads, or with one for each core.
    ///
    /// # Errors
    /// If the threads cannot be started.
    pub fn new(threads: Option<usize>) -> io::Result<Self> {
        let pool = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0));
        let pool = pool.build().map_err(io::Error::other)?;
        Ok(Self { pool, since: None })
    }

    /// This reader, leaving out the games from before `since`, if that is given. A game that states
    /// no date has that of its file.
    #[must_use]
    pub fn since(self, since: Option<Date>) -> Self {
        Self { since, ..self }
    }

    /// Runs `work` on every game of `items`, and gives the outcomes in their order. Nothing runs
    /// between calls of `next`, so to stop, drop the iterator.
    pub fn read<T: Send>(
        self,
        mut items: impl Iterator<Item = Item>,
        work: impl Fn(&Replay, Source) -> Result<T, ReplayError> + Sync,
    ) -> impl Iterator<Item = Outcome<T>> {
        let threads = self.pool.current_num_threads();
        let batches = iter::from_fn(move || {
            let (mut batch, mut bytes) = (Vec::new(), 0);
            while batch.len() < BATCH_ITEMS * threads
                && bytes < BATCH_BYTES * threads as u64
                && let Some(item) = items.next()
            {
                bytes = item.bytes.saturating_add(bytes);
                batch.push(item);
            }
            let batch = Some(batch).filter(|batch| !batch.is_empty())?;
            let outcomes = batch
                .into_par_iter()
                .flat_map_iter(|item| self.open(item, &work));
            Some(self.pool.install(|| outcomes.collect::<Vec<_>>()))
        });
        batches.flatten()
    }

    fn open<T: Send>(&self, item: Item, work: &impl Work<T>) -> Vec<Outcome<T>> {
        let Item {
            source, content, ..
        } = item;
        let outcome = match content {
            Content::Game(replay) => self.play(&replay, source, work),
            Content::Unreadable(cause) => bad(source, cause),
            Content::NoReplay => Outcome::NoReplay,
            Content::Stored(place) => match place.read() {
                Ok(bytes) => return self.unpack(&bytes, source, work),
                Err(cause) => bad(source, cause),
            },
        };
        vec![outcome]
    }

    fn unpack<T: Send>(
        &self,
        bytes: &[u8],
        source: Source,
        work: &impl Work<T>,
    ) -> Vec<Outcome<T>> {
        let Some(games) = evfs::games(bytes) else {
            return vec![self.parse(bytes, source, work)];
        };
        let games = Vec::from_iter(games)
            .into_par_iter()
            .map(|game| match game {
                Ok((name, bytes)) => {
                    let source = Source::new(&format!("{}/{name}", source.name), source.date);
                    match Replay::from_bytes(bytes) {
                        Ok(replay) => self.play(&replay, source, work),
                        Err(cause) => bad(source, cause),
                    }
                }
                Err(cause) => bad(source.clone(), format!("the rest of it is lost: {cause}")),
            });
        games.collect()
    }

    fn parse<T>(&self, bytes: &[u8], source: Source, work: &impl Work<T>) -> Outcome<T> {
        match file::mines_replay(bytes) {
            Ok(replay) => self.play(&replay, source, work),
            Err(cause @ OpenError::Replay(_)) => bad(source, cause),
            Err(OpenError::Other(file::Kind::Zip, _))
                if extension(&source.name).is_none_or(|it| it == "zip") =>
            {
                bad(
                    source,
                    "a zip must be a file of its own: unpack or save it first",
                )
            }
            Err(cause) if is_named_as_replay(&source.name) => bad(source, cause),
            Err(_) => Outcome::NoReplay,
        }
    }

    fn play<T>(&self, replay: &Replay, mut source: Source, work: &impl Work<T>) -> Outcome<T> {
        source.date = replay.date().or(source.date);
        if !source.is_since(self.since) {
            return Outcome::TooOld;
        }
        work(replay, source.clone()).map_or_else(|cause| bad(source, cause), Outcome::Game)
    }
}

trait Work<T>: Fn(&Replay, Source) -> Result<T, ReplayError> + Sync {}

impl<T, F: Fn(&Replay, Source) -> Result<T, ReplayError> + Sync> Work<T> for F {}

fn bad<T>(source: Source, cause: impl Display) -> Outcome<T> {
    Outcome::Bad(Skipped {
        source: source.name,
        error: cause.to_string(),
    })
}
