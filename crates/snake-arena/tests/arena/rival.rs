//! The rival, and the last chance of a lost game.

use proptest::prelude::*;
use snake_arena::{
    Agent, Config, Direction, Escape, Game, Hunger, LastChance, Level, Maze, Position, Rival,
    Rules, play,
};

use crate::against_model::{configs, seeded};
use crate::support::drawn;

#[test]
fn each_level_beats_the_one_below() {
    let config = Config::new(11, 11, 2).unwrap();
    let mut rivals: Vec<Rival> = Level::ALL.iter().copied().map(Rival::new).collect();
    for (level, games, least) in [(1, 40, 32), (2, 8, 6)] {
        let [lower, higher] = rivals.get_disjoint_mut([level - 1, level]).unwrap();
        let ends = (0..games).map(|seed| play(&mut [higher, lower], config.clone(), seed));
        let wins = ends.filter(|end| end.winner() == Some(0)).count();
        assert!(wins >= least, "{higher:?} won {wins} of {games}");
    }
}

#[test]
fn it_eats_in_a_maze_with_no_hunger() {
    let mut rules = Rules::default();
    (rules.hunger, rules.food_spawn_chance, rules.minimum_food) = (Hunger::Off, 0, 2);
    for name in Maze::built_in_names() {
        let config = Config::with_maze(Maze::built_in(name).unwrap(), 2, rules).unwrap();
        let (mut game, mut rival) = (
            Game::new(config, 0),
            Rival::new(Level::Best).with_budget(200),
        );
        for _ in 0..200 {
            game.step(&[0, 1].map(|me| rival.next_move(game.position(), me)));
        }
        let lengths = game.position().snakes().iter().map(|snake| snake.length());
        assert!(lengths.sum::<u16>() >= 14, "{name}: {game:?}");
    }
}

#[test]
fn it_shuts_in_a_snake_that_runs_along_a_wall() {
    let rows = [
        ">>>>B..", //
        ">>>>>A.", //
        ".......", //
        ".......",
    ];
    let mut position = drawn(Rules::default(), &rows);
    let mut rival = Rival::new(Level::Hard);
    for _ in 0..3 {
        position.step(&[0, 1].map(|me| rival.next_move(&position, me)));
    }
    assert_eq!(position.winner(), Some(0));
}

#[test]
fn best_searches_until_it_is_stopped_and_no_further() {
    let game = Game::new(Config::new(11, 11, 4).unwrap(), 0);
    let mut asked = 0;
    Rival::new(Level::Best).search(game.position(), 0, || {
        asked += 1;
        asked >= 500
    });
    assert_eq!(asked, 500);
}

#[test]
fn the_last_chance_is_the_turn_before_a_dead_end() {
    let maze: Maze = "start\n#########\n#       #\n#   #####\n#       #\n#       #\n#########\nend"
        .parse()
        .unwrap();
    let open = drawn(
        Rules::default(),
        &[">>A....", ".......", ".......", "....B<<"],
    );
    let config = Config::with_maze(maze, 2, Rules::default()).unwrap();
    let mut positions = vec![Position::new(config, &open.setup()).unwrap()];
    let circling = [
        Direction::Up,
        Direction::Right,
        Direction::Down,
        Direction::Left,
    ];
    for theirs in circling.into_iter().cycle().take(5) {
        let mut next = positions.last().unwrap().clone();
        next.step(&[Direction::Right, theirs]);
        positions.push(next);
    }
    assert_eq!(positions[5].winner(), Some(1));

    let chance = LastChance::find(&positions, 0, || false).unwrap();
    assert_eq!(
        (chance.index, chance.direction, chance.escape),
        (0, Direction::Down, Escape::Proven)
    );
    assert_eq!(LastChance::find(&positions[1..], 0, || false), None);
    assert_eq!(LastChance::find(&positions, 1, || false), None);
    assert_eq!(LastChance::find(&positions, 0, || true), None);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn on_any_field_a_move_is_safe_and_repeats(config in configs().prop_filter_map("too crowded", |c| c), seed: u64) {
        let fresh = || Rival::new(Level::Hard).with_budget(100);
        let (mut game, mut rival) = (Game::new(config, seed), fresh());
        while !game.position().is_over() && game.position().turn() < 8 {
            let position = game.position();
            let moves: Vec<Direction> = (0..position.snakes().len()).map(|me| rival.next_move(position, me)).collect();
            for me in position.living() {
                let safe: Vec<Direction> = position.safe_moves(me).collect();
                prop_assert!(safe.is_empty() || safe.contains(&moves[me]));
            }
            prop_assert_eq!(fresh().next_move(position, 0), moves[0]);
            game.step(&moves);
        }
    }
}
