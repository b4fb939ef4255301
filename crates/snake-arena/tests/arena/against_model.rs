//! The packed position against the rules as they are written down, on lists of cells.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snake_arena::{
    Cause, Config, Direction, Game, Hunger, Map, Maze, Pos, Position, Rules, Ruleset, Start,
};

use crate::support::careful_moves;

type Point = (i32, i32);

#[derive(Clone, Debug, PartialEq)]
struct Snake {
    body: Vec<Point>,
    health: i32,
    out: Option<(Cause, Option<usize>)>,
}

fn point(pos: Pos) -> Point {
    (pos.x.into(), pos.y.into())
}

fn snakes_of(position: &Position) -> Vec<Snake> {
    let snakes = position.snakes().iter().enumerate();
    let snakes = snakes.map(|(number, snake)| Snake {
        body: position.body(number).into_iter().map(point).collect(),
        health: snake.health().into(),
        out: snake.elimination().map(|out| (out.cause(), out.by())),
    });
    snakes.collect()
}

/// The snakes and the foods after a turn.
fn model(position: &Position, moves: &[Direction]) -> (Vec<Snake>, Vec<Point>) {
    let (config, rules) = (position.config(), position.config().rules());
    let (width, height) = (i32::from(config.width()), i32::from(config.height()));
    let mut foods: Vec<Point> = position.foods().map(point).collect();
    let mut snakes = snakes_of(position);
    let mut eaten = Vec::new();
    for number in position.living() {
        let snake = &mut snakes[number];
        let (dx, dy) = [(0, -1), (0, 1), (-1, 0), (1, 0)][moves[number] as usize];
        let mut head = (snake.body[0].0 + dx, snake.body[0].1 + dy);
        if rules.ruleset.wraps() {
            head = (head.0.rem_euclid(width), head.1.rem_euclid(height));
        }
        snake.body.insert(0, head);
        snake.body.pop();
        snake.health -= i32::from(rules.hunger == Hunger::On);
        for _ in position
            .hazards()
            .filter(|&pos| point(pos) == head && !foods.contains(&head))
        {
            snake.health = (snake.health - i32::from(rules.hazard_damage)).clamp(0, 100);
            snake.out = snake
                .out
                .or((snake.health == 0).then_some((Cause::Hazard, None)));
        }
        if foods.contains(&head) {
            snake.health = 100;
            snake.body.extend(snake.body.last().copied());
            eaten.push(head);
        }
        let pos = Pos::new(head.0 as u16, head.1 as u16);
        let is_wall = config.maze().is_some_and(|maze| maze.is_wall(pos));
        if snake.health == 0 {
            snake.out = snake.out.or(Some((Cause::OutOfHealth, None)));
        } else if is_wall || pos.x >= config.width() || pos.y >= config.height() {
            snake.out = Some((Cause::WallCollision, None));
        }
    }
    foods.retain(|food| !eaten.contains(food) && !rules.ruleset.constricts());

    let moved = snakes.clone();
    let mut standing: Vec<usize> = (0..moved.len())
        .filter(|&n| moved[n].out.is_none())
        .collect();
    standing.sort_by_key(|&n| std::cmp::Reverse(moved[n].body.len()));
    for &n in &standing {
        let body = &moved[n].body;
        let others = || standing.iter().copied().filter(|&other| other != n);
        let hit = others().find(|&other| moved[other].body[1..].contains(&body[0]));
        let met =
            others().find(|&o| moved[o].body[0] == body[0] && moved[o].body.len() >= body.len());
        if body[1..].contains(&body[0]) {
            snakes[n].out = Some((Cause::SelfCollision, None));
        } else if hit.is_some() {
            snakes[n].out = Some((Cause::SnakeCollision, hit));
        } else if met.is_some() {
            snakes[n].out = Some((Cause::HeadCollision, met));
        } else if rules.ruleset.constricts() {
            snakes[n].health = 100;
            if body[body.len() - 1] != body[body.len() - 2] {
                snakes[n].body.push(body[body.len() - 1]);
            }
        }
    }
    for snake in snakes.iter_mut().filter(|snake| snake.out.is_some()) {
        snake.body.clear();
    }
    (snakes, foods)
}

prop_compose! {
    pub fn configs()(
        (width, height) in prop_oneof![9 => (3..13u16, 3..13u16), 1 => (60..=64u16, 3..=64u16)],
        snakes in prop_oneof![1..5usize, 1..=16usize],
        ruleset in prop::sample::select(Ruleset::ALL),
        (map, hunger, start) in (0..2usize, 0..2usize, 0..2usize),
        hazard_damage in prop::sample::select(&[14, 0, 100, -10][..]),
        minimum_food in 0..9u16,
        shrink_every in 0..6u32,
        walls in prop::option::weighted(0.3, prop::collection::vec((1..64u16, 0..64u16), 0..20)),
    ) -> Option<Config> {
        let mut rules = Rules::new(ruleset);
        (rules.map, rules.hunger, rules.start) = (Map::ALL[map], Hunger::ALL[hunger], Start::ALL[start]);
        (rules.hazard_damage, rules.minimum_food) = (hazard_damage, minimum_food);
        rules.shrink_every = shrink_every;
        let Some(walls) = walls else {
            return Config::with_rules(width, height, snakes, rules).ok();
        };
        let walls = walls.into_iter().map(|(x, y)| Pos::new(1 + x % (width - 1), y % height));
        let maze = Maze::from_walls(width, height, Pos::new(0, 0), walls).unwrap();
        Config::with_maze(maze, snakes, rules).ok()
    }
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn games_follow_the_model(
        config in configs().prop_filter_map("too crowded", |config| config),
        seed: u64,
        choices in prop::collection::vec(0..1u64 << 32, 130),
    ) {
        let mut game = Game::new(config.clone(), seed);
        let mut stepped = game.position().clone();
        for choice in choices {
            let before = game.position().clone();
            if before.is_over() {
                break;
            }
            let mut moves = careful_moves(&before, choice);
            if choice % 12 == 0 {
                moves[(choice >> 8) as usize % config.snakes()] = Direction::ALL[(choice >> 20) as usize % 4];
            }
            stepped.clone_from(&before);
            stepped.step(&moves);
            let foods: Vec<Point> = stepped.foods().map(point).collect();
            prop_assert_eq!((snakes_of(&stepped), foods), model(&before, &moves));
            prop_assert_eq!(&Position::new(config.clone(), &stepped.setup()).unwrap(), &stepped);

            for snake in before.living() {
                let cause = stepped.snakes()[snake].elimination().map(|out| out.cause());
                let crashes = [Cause::WallCollision, Cause::SelfCollision, Cause::SnakeCollision];
                let was_safe = before.safe_moves(snake).any(|safe| safe == moves[snake]);
                prop_assert!(!(was_safe && cause.is_some_and(|cause| crashes.contains(&cause))));
            }

            game.step(&moves);
            for food in game.position().foods().filter(|&food| !stepped.foods().any(|old| old == food)) {
                prop_assert!(stepped.is_free(food));
                prop_assert!(stepped.living().all(|snake| config.distance(stepped.head(snake), food) > 1));
            }
        }
    }
}

#[test]
fn copying_a_position_and_playing_a_turn_do_not_allocate() {
    let mut rules = Rules::new(Ruleset::Royale);
    rules.shrink_every = 1;
    let mut game = Game::new(Config::with_rules(11, 11, 4, rules).unwrap(), 1);
    let mut copy = game.position().clone();
    while !game.position().is_over() {
        let moves = careful_moves(game.position(), 0);
        let counted = allocation_counter::measure(|| {
            copy.clone_from(game.position());
            copy.step(&moves);
        });
        assert_eq!(counted.count_total, 0);
        game.step(&moves);
    }
}
