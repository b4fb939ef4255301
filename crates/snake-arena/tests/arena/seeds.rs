//! Starts, new food and hazards.

use std::collections::BTreeSet;

use snake_arena::{
    Config, Game, Hunger, Map, Maze, Pos, Position, Recording, Rules, Ruleset, Start,
};

use crate::support::{careful_moves, play_on};

fn lanes() -> Rules {
    let mut rules = Rules::default();
    rules.start = Start::Lanes;
    rules
}

/// The figures are what the first release gave. They may never change.
#[test]
fn seeds_give_the_same_games_for_ever() {
    let configs = [
        Config::new(11, 11, 4),
        Config::with_rules(19, 19, 8, Rules::new(Ruleset::Royale)),
        Config::with_rules(25, 14, 16, Rules::new(Ruleset::Wrapped)),
        Config::with_rules(38, 20, 3, lanes()),
        Config::with_maze(Maze::built_in("fortress").unwrap(), 4, Rules::default()),
    ];
    let digests = configs.map(|config| {
        let mut digest = 0u32;
        for seed in [0, 1, u64::MAX] {
            let mut recording = Recording::new(config.clone().unwrap(), seed);
            play_on(&mut recording, 200);
            for position in recording.replay().positions() {
                let heads = position.living().map(|snake| position.head(snake));
                for Pos { x, y } in heads.chain(position.foods()).chain(position.hazards()) {
                    digest = digest.wrapping_mul(31).wrapping_add(u32::from(y * 64 + x));
                }
            }
        }
        digest
    });
    assert_eq!(
        digests,
        [1199339954, 4056788532, 10194393, 1313603223, 3047932871]
    );
}

#[test]
fn the_official_start_has_its_points_and_foods() {
    let mut first_heads = BTreeSet::new();
    for seed in 0..100 {
        let game = Game::new(Config::new(11, 11, 4).unwrap(), seed);
        let position = game.position();
        let off_centre = |pos| position.config().distance(pos, Pos::new(5, 5));
        assert_eq!(position.foods().count(), 5);
        assert!(position.foods().any(|food| off_centre(food) == 0));
        for snake in 0..4 {
            let head = position.head(snake);
            assert_eq!(position.body(snake), [head; 3]);
            assert_eq!(off_centre(head), off_centre(position.head(0)), "one group");
            let is_diagonal =
                |food: &Pos| (food.x.abs_diff(head.x), food.y.abs_diff(head.y)) == (1, 1);
            let food = position.foods().find(is_diagonal).unwrap();
            assert!(
                [6, 8].contains(&off_centre(food)),
                "outwards, and no corner"
            );
        }
        first_heads.insert(position.head(0));
    }
    assert_eq!(first_heads.len(), 8);
    let crowded = Game::new(Config::new(7, 7, 5).unwrap(), 0);
    assert!(crowded.position().foods().eq([Pos::new(3, 3)]));
}

#[test]
fn in_lanes_everybody_runs_straight_to_a_food_from_mirrored_places() {
    let mazes = Maze::built_in_names().map(|name| Maze::built_in(name).unwrap());
    for maze in mazes.map(Some).chain([None]) {
        for count in 2..=5 {
            let config = match maze.clone() {
                Some(maze) => Config::with_maze(maze, count, Rules::default()),
                None => Config::with_rules(38, 20, count, lanes()),
            };
            let mut position = Game::new(config.unwrap(), 7).position().clone();
            let heads: Vec<Pos> = (0..count).map(|snake| position.head(snake)).collect();
            let has_twin = |head: &&Pos| heads.contains(&Pos::new(37 - head.x, 19 - head.y));
            assert_eq!(
                heads.iter().filter(has_twin).count(),
                count / 2 * 2,
                "{position:?}"
            );
            (0..9).for_each(|_| position.step(&[]));
            let has_fed = |snake: &snake_arena::Snake| snake.is_alive() && snake.length() == 4;
            assert!(position.snakes().iter().all(has_fed), "{position:?}");
        }
    }
}

#[test]
fn food_comes_at_the_official_rate() {
    let (mut turns, mut foods) = (0, 0);
    for seed in 0..20_000 {
        let mut game = Game::new(Config::new(11, 11, 2).unwrap(), seed);
        game.step(&[]);
        (turns, foods) = (turns + 1, foods + game.position().foods().count() - 3);
    }
    assert!(
        (foods as f64 / f64::from(turns) - 0.14).abs() < 0.005,
        "{foods}"
    );
}

#[test]
fn a_royale_closes_in_by_one_line_at_a_time() {
    let mut rules = Rules::new(Ruleset::Solo);
    (rules.map, rules.shrink_every, rules.hazard_damage) = (Map::Royale, 2, 0);
    let mut game = Game::new(Config::with_rules(11, 11, 1, rules).unwrap(), 3);
    for turn in 1..=20 {
        game.step(&careful_moves(game.position(), 0));
        let hazards: BTreeSet<Pos> = game.position().hazards().collect();
        let cells = (0..121).map(|cell| Pos::new(cell % 11, cell / 11));
        let safe: Vec<Pos> = cells.filter(|pos| !hazards.contains(pos)).collect();
        let (first, last) = (safe[0], safe[safe.len() - 1]);
        let (width, height) = (last.x - first.x + 1, last.y - first.y + 1);
        assert_eq!(
            (safe.len(), width + height),
            (usize::from(width * height), 22 - turn / 2)
        );
    }
}

#[test]
fn a_game_that_nobody_loses_ends_in_a_draw() {
    let mut rules = Rules::new(Ruleset::Wrapped);
    (rules.hunger, rules.start) = (Hunger::Off, Start::Lanes);
    (rules.minimum_food, rules.food_spawn_chance) = (0, 0);
    let mut game = Game::new(Config::with_rules(12, 8, 2, rules).unwrap(), 0);
    (0..Position::MAX_TURNS + 5).for_each(|_| game.step(&[]));
    let end = game.position();
    assert_eq!((end.turn(), end.living().count()), (Position::MAX_TURNS, 2));
    assert!(end.is_draw());
}
