//! Games from a given position.

use snake_core::Direction::{Left, Right, Up};
use snake_core::{Config, Game, Pos};

use crate::support::{assert_same_game, cells, maze, wrapping};

type Cells = &'static [(u16, u16)];

#[test]
fn impossible_positions_are_refused() {
    let config = Config::maze_builder(maze(&["@..#.", "...#."]))
        .build()
        .unwrap();
    let full: Cells = &[(2, 0), (1, 0), (0, 0), (0, 1), (1, 1), (2, 1)];
    let cases: [(Cells, Cells, &str); 11] = [
        (&[], &[], "the snake needs at least a head"),
        (full, &[], "the snake already fills the field"),
        (&[(5, 0)], &[], "row 1, column 6 is not in the field"),
        (&[(3, 0)], &[], "row 1, column 4 is not in the field"),
        (&[(0, 0)], &[(4, 1)], "row 2, column 5 is not in the field"),
        (
            &[(1, 0), (0, 0), (1, 0)],
            &[],
            "row 1, column 2 is used twice",
        ),
        (&[(0, 0)], &[(0, 0)], "row 1, column 1 is used twice"),
        (
            &[(0, 0)],
            &[(1, 1), (1, 1)],
            "row 2, column 2 is used twice",
        ),
        (&[(1, 0), (0, 1)], &[], "at row 2, column 1 does not touch"),
        (&[(0, 0), (1, 0)], &[], "the heading must lead"),
        (
            &[(0, 0)],
            &[(1, 1), (2, 1)],
            "more foods than the configured 1",
        ),
    ];
    for (body, foods, cause) in cases {
        let game = Game::from_position(config.clone(), cells(body), Right, cells(foods), 0);
        let message = game.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn an_endless_body_is_refused() {
    let body = std::iter::repeat(Pos::new(0, 0));
    assert!(Game::from_position(Config::new(5, 5).unwrap(), body, Up, [], 0).is_err());
}

#[test]
fn a_body_may_cross_an_edge_only_if_it_wraps() {
    let body = cells(&[(4, 0), (0, 0), (0, 4)]);
    let walled = Config::new(5, 5).unwrap();
    let open = walled.clone().with_rules(wrapping()).unwrap();
    assert!(Game::from_position(walled, body.clone(), Left, [], 0).is_err());
    let game = Game::from_position(open, body.clone(), Left, [], 0).unwrap();
    assert!(game.body().eq(body));
}

#[test]
fn missing_foods_come_from_the_seed() {
    let config = Config::builder(12, 9).foods(4).build().unwrap();
    let new = Game::new(config.clone(), 5);
    let built = Game::from_position(config.clone(), new.body(), Right, [], 5).unwrap();
    assert_same_game(&built, &new);
    let topped_up = Game::from_position(config, new.body(), Right, [Pos::new(0, 0)], 5).unwrap();
    assert_eq!(topped_up.foods().next(), Some(Pos::new(0, 0)));
    assert_eq!(topped_up.foods().len(), 4);
}
