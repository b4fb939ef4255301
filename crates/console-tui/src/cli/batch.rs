//! Many seeded games on many threads.

use std::time::{Duration, Instant};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use super::BatchArgs;
use crate::store::fresh_seed;

/// Results are handed over in order, after this many games for each thread.
const ROUND: u64 = 256;

/// A bar on standard error, drawn only where that is a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:40}] {pos}/{len}, {eta} left");
    let style = style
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

    /// Plays game `i` from seed + `i`, and gives each result to `take` in that order.
    pub fn run<Player, T: Send>(
        self,
        new_player: impl Fn() -> Player + Send + Sync,
        play: impl Fn(&mut Player, u64) -> anyhow::Result<T> + Send + Sync,
        mut take: impl FnMut(T) -> anyhow::Result<()>,
    ) -> anyhow::Result<Duration> {
        let threads =
            rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        let pool = threads.build().context("cannot start the threads")?;
        let round = ROUND * pool.current_num_threads() as u64;
        let bar = progress_bar(self.games);
        bar.tick();
        let started = Instant::now();
        for first in (0..self.games).step_by(round as usize) {
            let count = round.min(self.games - first) as usize;
            let play_one = |player: &mut Player, offset: usize| {
                let result = play(player, self.first_seed.wrapping_add(first + offset as u64));
                bar.inc(1);
                result
            };
            let results: anyhow::Result<Vec<T>> = pool.install(|| {
                (0..count)
                    .into_par_iter()
                    .map_init(&new_player, play_one)
                    .collect()
            });
            bar.suspend(|| results?.into_iter().try_for_each(&mut take))?;
        }
        Ok(started.elapsed())
    }
}
