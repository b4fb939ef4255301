//! Boards on which the number of layouts is far beyond an `f64`.

use minefield_core::solver::{Advice, Analysis, Budget, Impossible, Position, analyze, hint};
use minefield_core::{Cell, Config, Pos};
use proptest::prelude::*;

use crate::model::{Model, build, config_of, revealed, scatter, seeded, small_position};

/// The natural logarithm of the ways to choose `chosen` of `cells`.
fn ln_choose(cells: u32, chosen: i64) -> f64 {
    match u32::try_from(chosen) {
        Ok(chosen) if chosen <= cells => (0..chosen)
            .map(|i| (f64::from(cells - i) / f64::from(i + 1)).ln())
            .sum(),
        _ => f64::NEG_INFINITY,
    }
}

/// The mean of values, each given with the logarithm of its weight; `None` if nothing has weight.
fn weighted_mean(terms: impl Iterator<Item = (f64, f64)> + Clone) -> Option<f64> {
    let top = terms
        .clone()
        .map(|(ln_weight, _)| ln_weight)
        .fold(f64::NEG_INFINITY, f64::max);
    let sums = terms
        .map(|(ln_weight, value)| ((ln_weight - top).exp(), value))
        .fold((0.0, 0.0), |sums, (weight, value)| {
            (sums.0 + weight * value, sums.1 + weight)
        });
    top.is_finite().then_some(sums.0 / sums.1)
}

fn assert_chance(analysis: &Analysis, pos: Pos, expected: f64) {
    let chance = analysis.probability(pos).unwrap();
    assert!(
        (chance - expected).abs() < 1e-9,
        "{chance} against {expected} at {pos}"
    );
}

const ROWS_BELOW: u16 = 1200;

proptest! {
    #![proptest_config(seeded(300))]

    /// A small position with a long hidden strip below it, from nearly empty to nearly full.
    #[test]
    fn a_vast_interior_is_weighed_exactly(small in small_position(), percent in prop_oneof![Just(0), 0..100_u32, Just(100)], slack in 0..8_u32) {
        // With its last row hidden, no clue touches the strip.
        let last_row = small.height() - 1;
        let small = build(config_of(&small), |pos| if pos.y == last_row { Cell::Hidden } else { small.cell(pos).unwrap() });
        let model = Model::new(&small);
        prop_assume!(model.hidden.len() <= 16);
        let strip = u32::from(small.width()) * u32::from(ROWS_BELOW);
        let mines = (strip * percent / 100 + slack).min(strip + model.config.cells() - 1);
        let config = Config::new(small.width(), small.height() + ROWS_BELOW, mines).unwrap();
        let result = analyze(&build(config, |pos| small.cell(pos).unwrap_or(Cell::Hidden)), Budget::DEFAULT);

        let ln_ways: Vec<_> = (0..=16).map(|above| ln_choose(strip, i64::from(mines) - above)).collect();
        let mut choices = model.fitting(&model.clues);
        choices.retain(|choice| ln_ways[choice.count_ones() as usize].is_finite());
        if choices.is_empty() {
            assert_eq!(result.unwrap_err(), Impossible::Total);
            return Ok(());
        }
        let analysis = result.unwrap();
        for &pos in &model.hidden {
            let cell = model.set([pos]);
            let terms = choices.iter().map(|choice| (ln_ways[choice.count_ones() as usize], f64::from(choice & cell != 0)));
            assert_chance(&analysis, pos, weighted_mean(terms).unwrap());
            assert_eq!(analysis.probability(pos) == Some(0.0), choices.iter().all(|choice| choice & cell == 0));
            assert_eq!(analysis.probability(pos) == Some(1.0), choices.iter().all(|choice| choice & cell != 0));
        }
    }
}

/// One row of `.1.1.` repeated: each copy holds one mine, in its middle, or two, at its ends.
#[test]
fn thousands_of_parts_are_joined_exactly() {
    let (parts, interior) = (3000, 5000);
    for mines in [3000, 3001, 3400, 7000, 10_999, 11_000] {
        let config = Config::new((5 * parts + interior) as u16, 1, mines).unwrap();
        let is_clue = |x: u16| u32::from(x) < 5 * parts && [1, 3].contains(&(x % 5));
        let position = build(config, |pos| {
            if is_clue(pos.x) {
                Cell::Revealed(1)
            } else {
                Cell::Hidden
            }
        });
        let analysis = analyze(&position, Budget::DEFAULT).unwrap();

        let term = |doubles: u32| {
            let ln_ways = ln_choose(parts, doubles.into())
                + ln_choose(interior, i64::from(mines) - i64::from(parts + doubles));
            (ln_ways, f64::from(doubles))
        };
        let terms: Vec<_> = (0..=parts).map(term).collect();
        let doubles = weighted_mean(terms.into_iter()).unwrap();
        assert_chance(&analysis, Pos::new(0, 0), doubles / f64::from(parts));
        assert_chance(
            &analysis,
            Pos::new(config.width() - 1, 0),
            (f64::from(mines - parts) - doubles) / f64::from(interior),
        );
        let is_forced = mines == 3000 || mines == 11_000;
        assert_eq!(
            analysis.safe().count() + analysis.mines().count(),
            if is_forced { 14_000 } else { 0 }
        );
    }
}

/// Clues of 1 in every other cell of the middle of three rows, with their own cells above and below.
/// Two neighbours can share one mine, so the total says how many pairs do.
fn chain(clues: u16, mines: u32) -> Position {
    let config = Config::new(2 * clues + 1, 3, mines).unwrap();
    build(config, |pos| {
        if pos.y == 1 && pos.x % 2 == 1 {
            Cell::Revealed(1)
        } else {
            Cell::Hidden
        }
    })
}

#[test]
fn a_total_at_either_extreme_settles_a_long_chain() {
    let shared = |mines| {
        let analysis = analyze(&chain(800, mines), Budget::DEFAULT)?;
        Ok([2, 4].map(|x| {
            analysis
                .probability(Pos::new(x, 0))
                .map(|chance| (chance * 3e9).round() / 1e9)
        }))
    };
    assert_eq!(shared(399), Err(Impossible::Total));
    assert_eq!(shared(400), Ok([Some(1.0), Some(0.0)]));
    assert_eq!(shared(800), Ok([Some(0.0), Some(0.0)]));
    assert_eq!(shared(801), Err(Impossible::Total));
}

/// Two rows, with columns of 2s between hidden columns. Those hold 1, 1, … 1 in 2^2001 ways, or
/// 0, 2, … 0 in one way, which alone leaves a mine over for a last column that touches no clue.
#[test]
fn a_chance_that_underflows_is_not_called_certain() {
    let config = Config::new(2 * 2001, 2, 2001).unwrap();
    let last = Pos::new(config.width() - 1, 0);
    let position = build(config, |pos| {
        if pos.x % 2 == 1 && pos.x < last.x {
            Cell::Revealed(2)
        } else {
            Cell::Hidden
        }
    });
    let analysis = analyze(&position, Budget::DEFAULT).unwrap();
    assert_eq!(analysis.probability(last), Some(f64::MIN_POSITIVE));
    assert_eq!(analysis.safe().count(), 0);
}

#[test]
fn a_game_on_a_million_cells_is_analyzed_in_full() {
    let config = Config::new(1000, 1000, 200_000).unwrap();
    let (layout, strewn) = scatter(config, 1, 5);
    let position = build(config, |pos| {
        if pos.x < 400 && !layout.is_mine(pos) {
            revealed(&layout, pos)
        } else {
            strewn.cell(pos).unwrap()
        }
    });
    let analysis = analyze(&position, Budget::DEFAULT).unwrap();
    assert!(analysis.is_complete());
    let expected_mines: f64 = config
        .positions()
        .filter_map(|pos| analysis.probability(pos))
        .sum();
    assert!(
        (expected_mines - 200_000.0).abs() < 1e-4,
        "{expected_mines}"
    );
    assert!(analysis.safe().count() > 1000 && analysis.safe().all(|pos| !layout.is_mine(pos)));
    assert!(analysis.mines().all(|pos| layout.is_mine(pos)));
}

#[test]
fn a_hopeless_position_keeps_its_certain_cells() {
    let (layout, position) = scatter(Config::new(200, 200, 12_000).unwrap(), 1, 35);
    let budget = Budget::new(100_000_000);
    let analysis = analyze(&position, budget).unwrap();
    assert!(!analysis.is_complete());
    assert!(analysis.safe().count() > 100 && analysis.safe().all(|pos| !layout.is_mine(pos)));
    assert!(analysis.mines().all(|pos| layout.is_mine(pos)));
    assert_eq!(
        hint(&position, budget).unwrap().unwrap().advice(),
        Advice::Safe
    );
}
