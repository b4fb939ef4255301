//! From a seed to the mines: frozen, uniform, and true to the first move.

use std::collections::HashMap;

use minefield_core::{Config, FirstMove, Layout, Pos, Rules};
use proptest::prelude::*;

use crate::support::{Spot, any_config, at, layout, place, records, seeded};

fn config(width: u16, height: u16, mines: u32, first_move: FirstMove) -> Config {
    let rules = Rules::new().with_first_move(first_move);
    Config::builder(width, height, mines)
        .rules(rules)
        .build()
        .unwrap()
}

#[test]
fn a_seed_keeps_its_beginner_board() {
    let board = Layout::generate(Config::BEGINNER, 42, at(4, 4)).unwrap();
    let rows =
        "......***/........./.....*.../.**.*..../...*...../..*....../........./...*...../.........";
    assert_eq!(board.without_start(), layout(rows));
}

#[test]
fn seeds_keep_their_mines_through_every_step_of_the_definition() {
    let cases: Vec<_> = records(include_str!("../data/seeds.txt")).collect();
    assert_eq!(cases.len(), 20);
    for case in cases {
        let number = |field: usize| case[field].parse::<u64>().unwrap();
        let first_move = if case[6] == "opening" {
            FirstMove::Opening
        } else {
            FirstMove::Safe
        };
        let config = config(
            number(0) as u16,
            number(1) as u16,
            number(2) as u32,
            first_move,
        );
        let layout =
            Layout::generate(config, number(3), at(number(4) as u16, number(5) as u16)).unwrap();
        let places = layout
            .mines()
            .map(|pos| u64::from(pos.y) * number(0) + u64::from(pos.x));
        let checksum = places.fold(0_u64, |sum, place| {
            sum.wrapping_mul(1_000_003).wrapping_add(place + 1)
        });
        assert_eq!(checksum, number(7), "{case:?}");
    }
}

/// Asserts that the counts scatter as chance would have it: neither more nor less.
fn assert_chi_square(counts: &[u32], variance_over_mean: f64) {
    let bins = counts.len() as f64;
    let mean = counts.iter().copied().map(f64::from).sum::<f64>() / bins;
    let squares: f64 = counts
        .iter()
        .map(|&count| (f64::from(count) - mean).powi(2))
        .sum();
    let (chi_square, freedom) = (squares / (mean * variance_over_mean), bins - 1.0);
    let deviations = (chi_square - freedom) / (2.0 * freedom).sqrt();
    assert!(
        deviations.abs() < 4.0,
        "chi-square is {chi_square} with {freedom} degrees of freedom"
    );
}

#[test]
fn every_allowed_layout_is_equally_likely() {
    // 3 of 11 cells, 3 of 8, and 6 of 8.
    for (mines, first_move, layouts) in [
        (3, FirstMove::Safe, 165),
        (3, FirstMove::Opening, 56),
        (6, FirstMove::Opening, 28),
    ] {
        let mut counts = HashMap::new();
        for seed in 0..20_000 {
            let layout = Layout::generate(config(4, 3, mines, first_move), seed, at(0, 0));
            *counts.entry(layout).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), layouts);
        assert_chi_square(&Vec::from_iter(counts.into_values()), 1.0);
    }
}

#[test]
fn every_allowed_cell_is_equally_likely_to_be_a_mine() {
    // Single draws; 64 cells at a time, with some to add or to take away; bands.
    for (width, height, mines, seeds) in [
        (30, 16, 99, 2000),
        (70, 60, 900, 300),
        (70, 60, 1050, 300),
        (330, 301, 6000, 100),
    ] {
        let config = config(width, height, mines, FirstMove::Safe);
        let mut counts = vec![0; config.cells() as usize];
        for seed in 0..seeds {
            for pos in Layout::generate(config, seed, at(0, 0)).unwrap().mines() {
                counts[usize::from(pos.y) * usize::from(width) + usize::from(pos.x)] += 1;
            }
        }
        assert_eq!(counts[0], 0);
        let safe_share = 1.0 - f64::from(mines) / f64::from(config.cells() - 1);
        assert_chi_square(&counts[1..], safe_share);
        let rows = counts
            .chunks(width.into())
            .skip(1)
            .map(|row| row.iter().sum());
        assert_chi_square(&Vec::from_iter(rows), safe_share);
    }
}

#[test]
fn a_large_board_with_one_safe_cell_is_laid() {
    let layout =
        Layout::generate(config(1000, 1000, 999_999, FirstMove::Opening), 1, at(7, 7)).unwrap();
    assert_eq!(
        (layout.mines().count(), layout.is_mine(at(7, 7))),
        (999_999, false)
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_first_move_is_spared_and_no_mine_is_lost(config in any_config(), seed: u64, spot: Spot) {
        let start = place(&config, spot);
        let layout = Layout::generate(config, seed, start)?;
        prop_assert_eq!(layout.mines().filter(|&pos| config.contains(pos)).count() as u32, config.mine_count());
        prop_assert!(!layout.is_mine(start));
        let has_room = (config.neighbours(start).count() as u32) < config.cells() - config.mine_count();
        if config.rules().first_move() == FirstMove::Opening && has_room {
            prop_assert!(!config.neighbours(start).any(|pos| layout.is_mine(pos)));
        }
    }

    #[test]
    fn another_start_gives_nearly_the_same_board(seed: u64, spots: [Spot; 2]) {
        let [a, b] = spots.map(|spot| Layout::generate(Config::EXPERT, seed, place(&Config::EXPERT, spot)).unwrap());
        let moved: Vec<Pos> = a.mines().filter(|&pos| !b.is_mine(pos)).collect();
        prop_assert!(moved.len() <= 2, "{:?}", moved);
    }
}
