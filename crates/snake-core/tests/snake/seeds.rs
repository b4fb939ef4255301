//! The frozen way from a seed to the food. The golden values come from a separate program, written
//! from the definition in `src/game/food.rs` with a ChaCha of its own.

use std::collections::BTreeMap;

use snake_core::{Config, Direction, Game, Pos};

use crate::support::{cells, maze};

/// A snake that winds over a whole square board, but for the first `free` cells of the top row.
fn nearly_full(side: u16, free: usize, foods: u32, seed: u64) -> Game {
    let column = |x, y| if y % 2 == 0 { x } else { side - 1 - x };
    let winding = (0..side).flat_map(|y| (0..side).map(move |x| Pos::new(column(x, y), y)));
    let config = Config::builder(side, side).foods(foods).build().unwrap();
    Game::from_position(config, winding.skip(free), Direction::Left, [], seed).unwrap()
}

#[test]
fn seeds_give_their_golden_foods() {
    let lines = include_str!("../data/seeds.txt").lines();
    let cases: Vec<_> = lines.filter(|line| !line.starts_with('#')).collect();
    assert_eq!(cases.len(), 5);
    for case in cases {
        let numbers: Vec<u64> = case.split(' ').map(|word| word.parse().unwrap()).collect();
        let config = Config::builder(numbers[0] as u16, numbers[1] as u16).foods(4);
        let game = Game::new(config.build().unwrap(), numbers[2]);
        let foods = game.foods().flat_map(|pos| [pos.x, pos.y].map(u64::from));
        assert_eq!(foods.collect::<Vec<_>>(), numbers[3..], "{case}");
    }
}

#[test]
fn a_nearly_full_board_gives_its_golden_foods() {
    let foods: Vec<Pos> = nearly_full(40, 12, 4, 3).foods().collect();
    assert_eq!(foods, cells(&[(6, 0), (9, 0), (11, 0), (5, 0)]));
}

fn assert_uniform(places: usize, mut food_of: impl FnMut(u64) -> Pos) {
    const EXPECTED: f64 = 400.0;
    let mut counts = BTreeMap::new();
    for seed in 0..places as u64 * EXPECTED as u64 {
        *counts.entry(food_of(seed)).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), places);
    let chi_square: f64 = counts
        .values()
        .map(|n| (n - EXPECTED).powi(2) / EXPECTED)
        .sum();
    // Its mean is the degrees of freedom, and its variance twice that: allow four deviations.
    let freedom = places as f64 - 1.0;
    assert!(
        chi_square < freedom + 4.0 * (2.0 * freedom).sqrt(),
        "{chi_square}"
    );
}

#[test]
fn food_is_uniform_over_the_empty_cells() {
    let first_food = |game: Game| game.foods().next().unwrap();
    let open = Config::new(9, 7).unwrap();
    assert_uniform(60, |seed| first_food(Game::new(open.clone(), seed)));
    let walled = Config::maze_builder(maze(&["..@.#.", ".#..##", "......"]))
        .build()
        .unwrap();
    assert_uniform(10, |seed| first_food(Game::new(walled.clone(), seed)));
    // Here about half of the foods are drawn and half are counted off.
    assert_uniform(8, |seed| first_food(nearly_full(20, 8, 1, seed)));
}

#[test]
fn reseeding_keeps_the_position_and_changes_the_coming_food() {
    let config = Config::new(30, 30).unwrap();
    let (head, food) = ([Pos::new(0, 0)], [Pos::new(1, 0)]);
    let from = |seed| Game::from_position(config.clone(), head, Direction::Right, food, seed);
    let next_food = |mut game: Game| {
        game.step(Direction::Right);
        game.foods().next().unwrap()
    };
    let (original, mut reseeded) = (from(1).unwrap(), from(1).unwrap());
    reseeded.reseed(2);
    assert_eq!(format!("{reseeded:?}"), format!("{original:?}"));
    let expected = next_food(from(2).unwrap());
    assert_eq!(next_food(reseeded), expected);
    assert_eq!(next_food(original.view().to_game(2)), expected);
    assert_ne!(next_food(original), expected);
}
