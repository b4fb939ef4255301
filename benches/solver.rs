//! The Minesweeper solver: probabilities, hints, reviews, no-guess boards and the bot.

use std::cell::LazyCell;
use std::time::Duration;

use benches::positions::{bot_game, expert, half_played, lucky_game, scattered, square};
use criterion::{Criterion, SamplingMode};
use minefield_core::solver::{
    Analyzer, Bot, Budget, Difficulty, Solver, analyze, hint, no_guess, review,
};
use minefield_core::{Config, ConfigError, FirstMove, Game, Recorder, Rules, Status};

/// Each iteration takes the next position, so a time is the mean over them all.
fn positions(criterion: &mut Criterion) {
    for (name, positions) in [("expert", expert()), ("scattered", scattered())] {
        let mut positions = positions.iter().cycle();
        criterion.bench_function(&format!("analyze/{name}"), |b| {
            b.iter(|| {
                positions
                    .next()
                    .map(|position| analyze(position, Budget::DEFAULT))
            });
        });
        let (mut analyzer, mut chances) = (Analyzer::new(), [0.0; 480]);
        criterion.bench_function(&format!("analyzer/{name}"), |b| {
            b.iter(|| {
                positions
                    .next()
                    .map(|position| analyzer.write_probabilities(position, &mut chances))
            });
        });
        criterion.bench_function(&format!("hint/{name}"), |b| {
            b.iter(|| {
                positions
                    .next()
                    .map(|position| hint(position, Budget::DEFAULT))
            });
        });
    }
    let huge = LazyCell::new(|| half_played(1000));
    let mut group = criterion.benchmark_group("analyze");
    group.sampling_mode(SamplingMode::Flat);
    group.bench_function("1000x1000", |b| {
        let position = &*huge;
        b.iter(|| analyze(position, Budget::DEFAULT));
    });
}

fn reviews(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("review");
    group.sampling_mode(SamplingMode::Flat);
    let bot_games = (0..).map(|seed| bot_game(Recorder::new(Config::EXPERT, seed), usize::MAX));
    let won = bot_games.filter(|game| game.status() == Status::Won);
    let lucky = (0..).map(|seed| lucky_game(Config::EXPERT, seed, 100));
    for (name, games) in [
        ("expert, won by the bot", won.take(20).collect::<Vec<_>>()),
        ("expert, 80 wild guesses", lucky.take(20).collect()),
    ] {
        let mut games = games.iter().cycle();
        group.bench_function(name, |b| {
            b.iter(|| games.next().map(|game| review(game, Budget::DEFAULT)));
        });
    }
    let huge = LazyCell::new(|| {
        let config = square(1000);
        let layout = no_guess(config, 0, config.centre(), Budget::DEFAULT).expect("a layout");
        bot_game(Recorder::from_layout(layout), 100_000)
    });
    group.bench_function("1000x1000, 100,000 moves", |b| {
        let game = &*huge;
        b.iter(|| review(game, Budget::DEFAULT));
    });
}

fn no_guess_boards(criterion: &mut Criterion) -> Result<(), ConfigError> {
    let mut group = criterion.benchmark_group("no_guess");
    group.sampling_mode(SamplingMode::Flat);
    for (name, config) in [
        ("expert", Config::EXPERT),
        ("30x16, 170 mines", Config::new(30, 16, 170)?),
        ("100x100, 2000 mines", Config::new(100, 100, 2000)?),
    ] {
        let mut seed = 0;
        group.bench_function(name, |b| {
            b.iter(|| {
                seed += 1;
                no_guess(config, seed, config.centre(), Budget::DEFAULT)
            });
        });
    }
    for &difficulty in Difficulty::ALL {
        let (config, mut seed) = (Config::EXPERT, 0);
        group.bench_function(format!("expert, {difficulty}"), |b| {
            b.iter(|| {
                seed += 1;
                Solver::new().graded_no_guess(config, seed, config.centre(), difficulty)
            });
        });
    }
    Ok(())
}

fn bot_games(criterion: &mut Criterion) {
    let opening = Rules::new().with_first_move(FirstMove::Opening);
    let mut group = criterion.benchmark_group("bot");
    group.sampling_mode(SamplingMode::Flat);
    group.measurement_time(Duration::from_secs(2));
    for (name, config) in [
        ("beginner", Config::BEGINNER),
        ("intermediate", Config::INTERMEDIATE),
        ("expert", Config::EXPERT),
        ("expert, opening", Config::EXPERT.with_rules(opening)),
    ] {
        let (mut bot, mut game, mut seed) = (Bot::new(), Game::new(config, 0), 0);
        group.bench_function(name, |b| {
            b.iter(|| {
                seed += 1;
                game.restart(seed);
                bot.play(&mut game)
            });
        });
    }
}

fn main() -> Result<(), ConfigError> {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .sample_size(20)
        .configure_from_args();
    positions(&mut criterion);
    reviews(&mut criterion);
    no_guess_boards(&mut criterion)?;
    bot_games(&mut criterion);
    criterion.final_summary();
    Ok(())
}
