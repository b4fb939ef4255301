//! How soon the solver returns once its stop flag is set, on a board of 4096×4096.
//!
//! Each call is run whole, and then stopped at even fractions of that time. It is the worst wait
//! that matters, which criterion does not report.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use benches::positions::{lucky_game, square};
use minefield_core::Game;
use minefield_core::solver::{Bot, Position, Solver};

const STOPS: u32 = 8;

/// Longer work is stopped within its first part.
const LONGEST: Duration = Duration::from_secs(2);

/// How long `work` runs in all, if its flag is set after `delay`, and how long after that.
fn run(delay: Duration, work: &(impl Fn(&AtomicBool) + Sync)) -> (Duration, Duration) {
    let (stop, start) = (AtomicBool::new(false), Instant::now());
    thread::scope(|scope| {
        let worker = scope.spawn(|| {
            work(&stop);
            Instant::now()
        });
        while start.elapsed() < delay && !worker.is_finished() {
            thread::sleep(Duration::from_millis(1));
        }
        stop.store(true, Ordering::Relaxed);
        let stopped = Instant::now();
        let end = worker.join().expect("the solver does not panic");
        (end - start, end.saturating_duration_since(stopped))
    })
}

fn report(name: &str, work: impl Fn(&AtomicBool) + Sync) {
    let (whole, _) = run(LONGEST, &work);
    let mut waits: Vec<_> = (0..STOPS)
        .map(|part| run(whole * (2 * part + 1) / (2 * STOPS), &work).1)
        .collect();
    waits.sort_unstable();
    let (median, worst) = (waits[waits.len() / 2], waits[waits.len() - 1]);
    println!("{name:<24} ran {whole:>8.0?}, stops in {median:>8.1?}, at worst {worst:>8.1?}");
}

fn main() {
    let is_test = std::env::args().any(|argument| argument == "--test");
    let config = square(if is_test { 32 } else { 4096 });
    let recording = lucky_game(config, 0, config.cells() / 100);
    let game = recording.check().expect("a true recording");
    let position = Position::from(game.view());
    fn solver(stop: &AtomicBool) -> Solver<'_> {
        Solver::new().with_stop(stop)
    }
    report("analyze", |stop| _ = solver(stop).analyze(&position));
    report("odds", |stop| _ = solver(stop).odds(game.view()));
    report("hint", |stop| _ = solver(stop).game_hint(game.view()));
    report("review", |stop| _ = solver(stop).review(&recording));
    report("no_guess", |stop| {
        _ = solver(stop).no_guess(config, 0, config.centre())
    });
    report("bot, a move", |stop| {
        _ = Bot::new().next_move_until(game.view(), stop)
    });
    report("bot, a game", |stop| {
        let mut game = Game::from_layout(recording.layout().expect("a game in play").clone());
        Bot::new().play_until(&mut game, stop);
    });
}
