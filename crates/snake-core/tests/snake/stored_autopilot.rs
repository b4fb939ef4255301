//! The stored form of an `Autopilot`.

use proptest::prelude::*;
use serde_json::{Value, json};
use snake_core::{Agent, Autopilot, Config, Game};

use crate::support::{any_config, maze, seeded};

/// An autopilot on a tour of [`yard`]. It must open in every later release.
const JSON: &str = include_str!("../data/autopilot-v1.json");

fn yard() -> Game {
    let maze = maze(&["......", "..#...", "...@..", "......"]);
    Game::new(Config::maze_builder(maze).build().unwrap(), 1)
}

#[test]
fn the_sample_plays_on() {
    let (mut game, mut autopilot) = (yard(), serde_json::from_str::<Autopilot>(JSON).unwrap());
    while game.score() < 100 {
        game.step(autopilot.next_move(game.view()));
        assert!(!game.status().is_over() && !game.is_stalled());
    }
}

#[test]
fn a_tour_that_is_no_cycle_is_refused() {
    for cells in [
        json!([[0, 0], [1, 0]]),
        json!([[0, 0], [1, 0], [2, 0]]),
        json!([[0, 0], [1, 0], [0, 0], [1, 0]]),
        json!([[1, 0], [2, 0], [2, 1], [1, 1]]),
        json!([[5, 0], [6, 0], [6, 1], [5, 1]]),
    ] {
        let mut stored: Value = serde_json::from_str(JSON).unwrap();
        stored["plan"][1]["tour"][0] = cells;
        let error = serde_json::from_value::<Autopilot>(stored).unwrap_err();
        assert!(error.to_string().contains("no cycle"), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn one_that_is_stored_before_each_move_plays_alike(config in any_config(), seed: u64) {
        let mut game = Game::new(config, seed);
        let (mut original, mut stored) = (Autopilot::new(), Autopilot::new());
        while !game.status().is_over() && game.steps() < 200 {
            stored = serde_json::from_value(json!(stored)).unwrap();
            let direction = original.next_move(game.view());
            prop_assert_eq!(stored.next_move(game.view()), direction);
            game.step(direction);
        }
    }
}
