//! Many seeded games on many threads.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use player_core::fresh_seed;

use super::BatchArgs;

/// How many results may wait for a slow reader, before the threads wait too.
const BACKLOG: usize = 256;

/// A bar on standard error, drawn only where that is a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    bar(length, "[{bar:40}] {pos}/{len}, {eta} left")
}

/// The same, for work whose units would mean nothing to the user.
pub fn percent_bar(length: u64) -> ProgressBar {
    bar(length, "[{bar:40}] {percent}%, {eta} left")
}

fn bar(length: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template)
        .unwrap_or_else(|_| ProgressStyle::default_bar())
        .progress_chars("=> ");
    ProgressBar::new(length)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}

#[derive(Clone, Copy, Debug)]
pub struct Batch {
    pub first_seed: u64,
    pub games: u64,
    threads: Option<u16>,
}

impl Batch {
    pub fn new(args: &BatchArgs, seed: Option<u64>, usual_games: u64) -> Self {
        Self {
            first_seed: seed.unwrap_or_else(|| fresh_seed(rand::random())),
            games: args.games.unwrap_or(usual_games),
            threads: args.threads,
        }
    }

    /// Plays game `i` from seed + `i`, and gives each result to `take` in that order, as soon as
    /// it and those before it are known.
    pub fn run<Player, T: Send>(
        self,
        new_player: impl Fn() -> Player + Send + Sync,
        play: impl Fn(&mut Player, u64) -> anyhow::Result<T> + Send + Sync,
        mut take: impl FnMut(T, &ProgressBar) -> anyhow::Result<()>,
    ) -> anyhow::Result<Duration> {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = self.threads.map_or_else(cores, usize::from);
        let bar = progress_bar(self.games);
        bar.tick();
        let (started, next_game) = (Instant::now(), AtomicU64::new(0));
        let work = |results: mpsc::SyncSender<_>| {
            let mut player = new_player();
            loop {
                let game = next_game.fetch_add(1, Ordering::Relaxed);
                let mut play_it = || play(&mut player, self.first_seed.wrapping_add(game));
                if game >= self.games || results.send((game, play_it())).is_err() {
                    break;
                }
            }
        };
        thread::scope(|scope| {
            let (sender, results) = mpsc::sync_channel(BACKLOG);
            for sender in vec![sender; threads] {
                let spawned = thread::Builder::new().spawn_scoped(scope, || work(sender));
                spawned.context("cannot start the threads")?;
            }
            let mut early = BTreeMap::new();
            for (game, result) in results {
                early.insert(game, result);
                while let Some(result) = early.remove(&bar.position()) {
                    take(result?, &bar)?;
                    bar.inc(1);
                }
            }
            Ok(started.elapsed())
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;

    #[test]
    fn a_result_is_handed_over_before_the_next_game_has_to_end() {
        let batch = Batch {
            first_seed: 0,
            games: 3,
            threads: Some(1),
        };
        let (sender, taken) = mpsc::channel();
        let taken = Mutex::new(taken);
        // Each game but the first waits until the one before it has been taken.
        let play = |(): &mut (), seed| match seed {
            0 => Ok(seed),
            _ => Ok(taken
                .lock()
                .unwrap()
                .recv_timeout(Duration::from_secs(60))?
                + 1),
        };
        let mut results = Vec::new();
        let take = |result, _: &ProgressBar| {
            results.push(result);
            Ok(sender.send(result)?)
        };
        batch.run(|| (), play, take).unwrap();
        assert_eq!(results, [0, 1, 2]);
    }
}
