//! The `bot` command.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use anyhow::Context;
use minefield_core::Status;
use minefield_core::solver::Bot;
use player_core::Dimensions;
use player_core::mines::Mines;
use serde::Serialize;

use super::args::BotArgs;
use crate::cli::{self, Batch};
use crate::mines::screens::WatchScreen;
use crate::store::Store;
use crate::text;

const USUAL_GAMES: u64 = 1000;

#[derive(Serialize)]
struct Summary {
    games: u64,
    wins: u64,
    win_rate: f64,
    seconds: f64,
    confidence_interval: [f64; 2],
    seed: u64,
}

pub fn run(args: &BotArgs) -> anyhow::Result<()> {
    let setup = args.rules.0.options.setup(Dimensions::MAX_SIDE)?;
    let batch = Batch::new(&args.batch, args.rules.0.options.seed, USUAL_GAMES);
    let (games, seed) = (batch.games, batch.first_seed);
    if args.watch {
        let screen = WatchScreen::new(setup, seed, args.batch.games.unwrap_or(u64::MAX));
        return cli::run_screens(
            Store::<Mines>::of_user(),
            &args.look,
            Some(Box::new(screen)),
        );
    }
    let mut wins = 0;
    let play = |bot: &mut Bot, seed| {
        let game = setup.bot_game(seed, &AtomicBool::new(false));
        anyhow::Ok(bot.play(&mut game.with_context(|| format!("seed {seed}"))?))
    };
    let time = batch.run(Bot::new, play, |status, _| {
        wins += u64::from(status == Status::Won);
        Ok(())
    })?;
    let (win_rate, seconds) = (wins as f64 / games as f64, time.as_secs_f64());
    let confidence_interval = wilson_interval(wins, games);
    if args.batch.json {
        return cli::print_json(&Summary {
            games,
            wins,
            win_rate,
            seconds,
            confidence_interval,
            seed,
        });
    }
    let [low, high] = confidence_interval.map(|rate| 100.0 * rate);
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "{setup}: {} from seed {seed} in {seconds:.2} s",
        text::counted(games, "game")
    )?;
    writeln!(
        out,
        "Won {wins}: {:.2}% (95% confidence interval {low:.2}% to {high:.2}%)",
        100.0 * win_rate
    )?;
    Ok(())
}

/// The 95 % interval of a win rate. Unlike the usual one, it holds near 0 and 1.
fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (wins, games) = (wins as f64, games as f64);
    let middle = wins + Z * Z / 2.0;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [middle - spread, middle + spread].map(|bound| (bound / (games + Z * Z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_matches_worked_examples() {
        let rounded = |wins, games| wilson_interval(wins, games).map(|bound| (bound * 1e4).round());
        assert_eq!(rounded(50, 100), [4038.0, 5962.0]);
        assert_eq!(rounded(10, 10), [7225.0, 10000.0]);
    }
}
