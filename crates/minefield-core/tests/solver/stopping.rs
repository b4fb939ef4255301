//! Work that is stopped ends, and says nothing false. The benchmarks time how soon.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use minefield_core::solver::{Bot, Budget, NoGuessError, Position, Solver};
use minefield_core::{Config, Game, Pos, Status};

use crate::model::scatter;

const ENDLESS: Budget = Budget::new(u64::MAX);

/// Runs `work` with a flag that another thread sets after `micros`.
fn stopped_after<T>(micros: u64, work: impl FnOnce(&AtomicBool) -> T) -> T {
    let stop = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            thread::sleep(Duration::from_micros(micros));
            stop.store(true, Ordering::Relaxed);
        });
        work(&stop)
    })
}

#[test]
fn a_flag_that_is_already_set_is_a_spent_budget() {
    let stop = AtomicBool::new(true);
    let solver = Solver::new().with_stop(&stop);
    let mut game = Game::new(Config::EXPERT, 1);
    game.reveal(Pos::new(0, 0)).unwrap();

    let position = Position::from(game.view());
    for analysis in [solver.analyze(&position), solver.odds(game.view())] {
        let analysis = analysis.unwrap();
        assert!(!analysis.is_complete());
        assert_eq!(analysis.probability(Pos::new(29, 15)), None);
    }
    assert_eq!(solver.game_hint(game.view()), Ok(None));
    assert_eq!(Bot::new().next_move_until(game.view(), &stop), None);
    assert_eq!(Bot::new().play_until(&mut game, &stop), Status::Playing);
}

/// In two rows an odd total always needs a guess, so only the flag can end this search.
#[test]
fn an_endless_search_ends() {
    let config = Config::new(20, 2, 9).unwrap();
    let found = stopped_after(5000, |stop| {
        Solver::with_budget(ENDLESS)
            .with_stop(stop)
            .no_guess(config, 1, Pos::new(0, 0))
    });
    assert!(matches!(found, Err(NoGuessError::NotFound { .. })));
}

#[test]
fn what_a_stopped_analysis_says_is_true() {
    let config = Config::new(200, 200, 8000).unwrap();
    let (_, position) = scatter(config, 1, 10);
    let whole = Solver::new().analyze(&position).unwrap();
    assert!(whole.is_complete());
    for micros in (0..20_000).step_by(500) {
        let part = stopped_after(micros, |stop| {
            Solver::new().with_stop(stop).analyze(&position)
        })
        .unwrap();
        for pos in config.positions() {
            let chance = part.probability(pos);
            assert!(chance == whole.probability(pos) || (chance.is_none() && !part.is_complete()));
        }
    }
}

#[test]
fn a_bot_that_was_stopped_plays_the_same_game() {
    let mut bot = Bot::new();
    for seed in 0..20 {
        let (mut whole, mut resumed) = (
            Game::new(Config::EXPERT, seed),
            Game::new(Config::EXPERT, seed),
        );
        Bot::new().play(&mut whole);
        stopped_after(100 * seed, |stop| bot.play_until(&mut resumed, stop));
        assert_eq!(bot.play(&mut resumed), whole.status());
        assert_eq!(resumed.revealed_count(), whole.revealed_count());
    }
}

#[test]
fn a_bot_with_no_budget_finishes_its_games_but_wins_fewer() {
    let wins = |mut bot: Bot| {
        let ends = (0..150).map(|seed| bot.play(&mut Game::new(Config::EXPERT, seed)));
        ends.inspect(|end| assert!(end.is_over()))
            .filter(|&end| end == Status::Won)
            .count()
    };
    assert!(wins(Bot::with_budget(Budget::new(0))) < wins(Bot::new()));
}
