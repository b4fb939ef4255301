use std::collections::HashMap;

use minefield_core::solver::{Bot, Budget, NoGuessError, Position, analyze, no_guess};
use minefield_core::{Cell, Config, Game, Layout, Pos, Status};
use proptest::prelude::*;

use crate::model::seeded;

/// Whether revealing only certain cells wins.
fn needs_no_guess(layout: &Layout, start: Pos) -> bool {
    let mut game = Game::from_layout(layout.clone());
    let mut safe = vec![start];
    while !safe.is_empty() {
        for pos in safe {
            game.reveal(pos).unwrap();
        }
        safe = analyze(&Position::from(game.view()), Budget::DEFAULT)
            .unwrap()
            .safe()
            .collect();
    }
    game.status() == Status::Won
}

fn check(config: Config, seed: u64, start: Pos) {
    let layout = no_guess(config, seed, start, Budget::DEFAULT).unwrap();
    assert_eq!((layout.config(), layout.start()), (&config, Some(start)));
    assert_eq!(layout.mines().count() as u32, config.mine_count());
    assert!(needs_no_guess(&layout, start));
    let mut game = Game::from_layout(layout);
    game.reveal(start).unwrap();
    assert_eq!(game.cell(start), Some(Cell::Revealed(0)));
    assert_eq!(Bot::new().play(&mut game), Status::Won);
}

/// The sums are those of the released generator's boards, both drawn and repaired.
#[test]
fn a_seed_gives_the_same_board_for_ever() {
    for (width, height, mines, sum) in [
        (9, 9, 10, 214_749),
        (9, 9, 30, 591_553),
        (16, 16, 40, 8_637_753),
        (16, 16, 80, 16_960_776),
        (30, 16, 99, 76_776_007),
        (30, 16, 170, 126_827_045),
        (60, 40, 600, 11_395_522_437),
    ] {
        let config = Config::new(width, height, mines).unwrap();
        let square = |pos: Pos| (u64::from(pos.y) * u64::from(width) + u64::from(pos.x)).pow(2);
        let sums = (0..10).map(|seed| {
            let layout = no_guess(config, seed, config.centre(), Budget::DEFAULT).unwrap();
            layout.mines().map(square).sum::<u64>()
        });
        assert_eq!(sums.sum::<u64>(), sum, "{config:?}");
    }
}

#[test]
fn the_levels_and_the_dense_boards_need_no_guess() {
    let custom = [
        (30, 16, 170),
        (16, 16, 76),
        (9, 9, 35),
        (4, 4, 7),
        (5, 5, 0),
        (1, 1, 0),
        (20, 1, 3),
    ];
    let custom = custom.map(|(width, height, mines)| Config::new(width, height, mines).unwrap());
    for config in [Config::BEGINNER, Config::INTERMEDIATE, Config::EXPERT]
        .into_iter()
        .chain(custom)
    {
        for seed in 0..20 {
            check(
                config,
                seed,
                if seed % 2 == 0 {
                    config.centre()
                } else {
                    Pos::new(0, 0)
                },
            );
        }
    }
    check(Config::new(100, 100, 2000).unwrap(), 0, Pos::new(50, 50));
    check(Config::new(300, 16, 1440).unwrap(), 0, Pos::new(0, 0));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn boards_from_16_by_16_succeed_up_to_30_percent(width in 16..50_u16, height in 16..50_u16, percent in 0..=30_u32, seed: u64, x: u16, y: u16) {
        let config = Config::new(width, height, u32::from(width * height) * percent / 100).unwrap();
        check(config, seed, Pos::new(x % width, y % height));
    }
}

/// Small boards are drawn as the levels are, and here every solvable layout can be listed.
#[test]
fn drawn_boards_are_uniform_over_the_solvable_ones() {
    let (config, start) = (Config::new(4, 4, 3).unwrap(), Pos::new(0, 0));
    let cells: Vec<_> = config
        .positions()
        .filter(|pos| pos.x > 1 || pos.y > 1)
        .collect();
    let mut counts = HashMap::new();
    for chosen in (0_u32..1 << cells.len()).filter(|chosen| chosen.count_ones() == 3) {
        let mines: Vec<_> = (0..cells.len())
            .filter(|bit| chosen >> bit & 1 == 1)
            .map(|bit| cells[bit])
            .collect();
        if needs_no_guess(&Layout::from_mines(4, 4, mines.clone()).unwrap(), start) {
            counts.insert(mines, 0.0);
        }
    }
    let kinds = counts.len() as f64;
    assert!((50.0..200.0).contains(&kinds), "{kinds}");
    for seed in 0..100 * counts.len() as u64 {
        let mines: Vec<_> = no_guess(config, seed, start, Budget::DEFAULT)
            .unwrap()
            .mines()
            .collect();
        *counts.get_mut(&mines).expect("a solvable layout") += 1.0;
    }
    let chi_squared: f64 = counts
        .values()
        .map(|count: &f64| (count - 100.0).powi(2) / 100.0)
        .sum();
    assert!(
        chi_squared < kinds + 4.0 * (2.0 * kinds).sqrt(),
        "{chi_squared} for {kinds} layouts"
    );
}

#[test]
fn a_budget_changes_whether_a_board_is_found_but_not_which() {
    for config in [Config::EXPERT, Config::new(30, 16, 170).unwrap()] {
        let make = |seed, budget| no_guess(config, seed, config.centre(), budget);
        assert_ne!(make(0, Budget::DEFAULT), make(1, Budget::DEFAULT));
        for seed in 0..10 {
            let full = make(seed, Budget::DEFAULT);
            for steps in (10..28).map(|power| 1 << power) {
                let result = make(seed, Budget::new(steps));
                assert!(result == full || matches!(result, Err(NoGuessError::NotFound { .. })));
            }
            assert_eq!(make(seed, Budget::new(1 << 28)), full);
        }
    }
}

#[test]
fn failure_is_an_error_with_its_cause() {
    let make = |width, height, mines, start| {
        no_guess(
            Config::new(width, height, mines).unwrap(),
            0,
            start,
            Budget::new(10_000_000),
        )
    };
    assert!(matches!(
        make(9, 9, 10, Pos::new(9, 0)),
        Err(NoGuessError::OffBoard(_))
    ));
    assert_eq!(
        make(4, 4, 8, Pos::new(1, 1)).unwrap_err().to_string(),
        "a no-guess board starts with an opening, which leaves room for 7 mines, not 8"
    );
    // In two rows, nothing tells the cells of a column apart, so an odd total cannot be solved.
    assert!(matches!(
        make(10, 2, 3, Pos::new(0, 0)),
        Err(NoGuessError::NotFound { .. })
    ));
    assert!(matches!(
        make(32_768, 32_768, 1, Pos::new(0, 0)),
        Err(NoGuessError::NotFound { .. })
    ));
}

#[test]
fn the_bot_begins_a_no_guess_board_at_its_start_and_wins() {
    use minefield_core::solver::Bot;
    use minefield_core::{Game, Move, Status};

    let (config, mut bot) = (Config::INTERMEDIATE, Bot::new());
    for seed in 0..20 {
        let layout = no_guess(config, seed, config.centre(), Budget::DEFAULT).unwrap();
        let mut game = Game::from_layout(layout);
        assert_eq!(
            bot.next_move(game.view()),
            Some(Move::Reveal(config.centre()))
        );
        assert_eq!(bot.play(&mut game), Status::Won);
    }
}
