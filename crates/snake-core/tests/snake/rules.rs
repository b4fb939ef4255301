//! Single rules, and faults known from other implementations.

use snake_core::Direction::{Down, Left, Right, Up};
use snake_core::{Cause, Cell, Config, ConfigError, Game, Outcome, Pos, Rules, Status};

use crate::support::{cells, directions, game_with, maze, solid, wrapping};

const SQUARE: [(u16, u16); 4] = [(1, 2), (2, 2), (2, 1), (1, 1)];

fn cause(outcome: Outcome) -> Option<Cause> {
    match outcome {
        Outcome::Died(collision) => Some(collision.cause()),
        _ => None,
    }
}

#[test]
fn a_snake_of_four_circles_a_square() {
    let mut game = game_with(Rules::default(), &SQUARE, Left);
    for direction in directions("URDLURDL") {
        assert_eq!(game.step(direction), Outcome::Moved);
    }
}

#[test]
fn a_solid_tail_or_a_fifth_segment_ends_the_circling() {
    let longer = [&SQUARE[..], &[(0, 1)]].concat();
    for (rules, body) in [(solid(), &SQUARE[..]), (Rules::default(), &longer)] {
        let mut game = game_with(rules, body, Left);
        assert_eq!(cause(game.step(Up)), Some(Cause::Body));
        assert_eq!(game.collision().unwrap().pos(), Some(Pos::new(1, 1)));
        assert_eq!(game.body().collect::<Vec<_>>(), cells(body));
        assert_eq!((game.heading(), game.status()), (Left, Status::Lost));
    }
}

#[test]
fn the_last_free_cell_gets_the_food_and_wins() {
    let body = cells(&[(2, 1), (2, 0), (1, 0), (0, 0)]);
    let config = Config::new(3, 2).unwrap();
    for seed in 0..50 {
        let food = [Pos::new(1, 1)];
        let mut game = Game::from_position(config.clone(), body.clone(), Down, food, seed).unwrap();
        assert_eq!(game.step(Left), Outcome::Ate);
        assert!(game.foods().eq([Pos::new(0, 1)]));
        assert_eq!(game.step(Left), Outcome::Won);
        assert_eq!((game.foods().len(), game.score()), (0, 20));
        assert_eq!((game.step(Up), game.steps()), (Outcome::Ignored, 2));
    }
}

#[test]
fn a_step_back_is_a_step_on_unless_the_snake_is_one_long() {
    let mut long = game_with(Rules::default(), &[(4, 4), (3, 4)], Right);
    long.step(Left);
    assert_eq!((long.head(), long.heading()), (Pos::new(5, 4), Right));
    let mut short = game_with(Rules::default(), &[(4, 4)], Right);
    short.step(Left);
    assert_eq!((short.head(), short.heading()), (Pos::new(3, 4), Left));
}

#[test]
fn an_edge_kills_or_wraps() {
    for (direction, from, to) in [
        (Up, (3, 0), (3, 9)),
        (Down, (3, 9), (3, 0)),
        (Left, (0, 3), (9, 3)),
        (Right, (9, 3), (0, 3)),
    ] {
        let mut walled = game_with(Rules::default(), &[from], direction);
        assert_eq!(cause(walled.step(direction)), Some(Cause::Edge));
        assert_eq!(walled.collision().unwrap().pos(), None);
        let mut open = game_with(wrapping(), &[from], direction);
        open.step(direction);
        assert_eq!(open.head(), Pos::new(to.0, to.1));
    }
}

#[test]
fn a_snake_with_no_room_starts_short_and_grows_for_no_points() {
    let config = Config::maze_builder(maze(&[".#@....#", "........"])).build();
    let mut games = (0..).map(|seed| Game::new(config.clone().unwrap(), seed));
    let mut game = games.find(|game| game.foods().all(|f| f.y == 1)).unwrap();
    assert_eq!((game.length(), game.pending_growth()), (1, 2));
    let lengths = [(); 4].map(|()| {
        game.step(Right);
        game.length()
    });
    assert_eq!((lengths, game.score()), ([2, 3, 3, 3], 0));
    assert_eq!(cause(game.step(Right)), Some(Cause::Wall));
}

#[test]
fn a_pocket_is_no_part_of_the_field_unless_wrapping_opens_it() {
    let builder = Config::maze_builder(maze(&["..@#.", "...#."])).foods(100);
    let sealed = Game::new(builder.clone().build().unwrap(), 0);
    assert_eq!((sealed.field_cells(), sealed.foods().len()), (6, 3));
    assert_eq!(sealed.cell(Pos::new(4, 0)), Some(Cell::Wall));
    let open = Game::new(builder.rules(wrapping()).build().unwrap(), 0);
    assert_eq!(open.field_cells(), 8);
    assert_eq!(open.cell(Pos::new(4, 0)), Some(Cell::Food));
}

#[test]
fn an_impossible_configuration_names_its_limit() {
    let sides = "must be from 2 to 4096";
    let length = "at least 1 and less than the field's size (16)";
    for (builder, limit) in [
        (Config::builder(0, 5), sides),
        (Config::builder(5, 1), sides),
        (Config::builder(1, 5), sides),
        (Config::builder(4097, 5), sides),
        (Config::builder(4, 4).length(0), length),
        (Config::builder(4, 4).length(16), length),
        (Config::builder(4, 4).length(u32::MAX), length),
        (Config::builder(4, 4).foods(0), "from 1 to 10000"),
        (Config::builder(4, 4).foods(10_001), "from 1 to 10000"),
    ] {
        let message = builder.build().unwrap_err().to_string();
        assert!(message.contains(limit), "{message}");
    }
    assert!(Config::builder(4, 4).length(15).build().is_ok());
}

#[test]
fn other_rules_can_make_a_maze_too_small() {
    let builder = Config::maze_builder(maze(&["@#.", ".#."])).rules(wrapping());
    let error = builder.build().unwrap().with_rules(Rules::default());
    assert!(matches!(
        error,
        Err(ConfigError::Length { field_cells: 2, .. })
    ));
}

#[test]
fn a_game_stalls_after_four_tours_with_no_meal() {
    let mut game = game_with(Rules::default(), &SQUARE, Left);
    for direction in directions(&"URDL".repeat(100)) {
        assert!(!game.is_stalled());
        game.step(direction);
    }
    assert!(game.is_stalled() && game.view().is_stalled());
    assert_eq!(game.status(), Status::Playing);
    directions("DDDDDDDRRRRRRRR").for_each(|direction| _ = game.step(direction));
    assert_eq!((game.score(), game.is_stalled()), (10, false));
}

#[test]
fn a_wrong_buffer_is_refused_and_left_alone() {
    let game = Game::new(Config::new(4, 3).unwrap(), 0);
    let mut buffer = [99; 13];
    assert_eq!(
        game.view().write_grid(&mut buffer).unwrap_err().expected(),
        12
    );
    let error = game.view().write_window(20_000, &mut buffer).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the buffer must be 1600080001 bytes long, not 13"
    );
    assert_eq!(buffer, [99; 13]);
}

#[test]
fn observation_codes_are_fixed() {
    let cells = [Cell::Empty, Cell::Food, Cell::Head, Cell::Body, Cell::Wall];
    assert_eq!(cells.map(Cell::code), [0, 1, 2, 3, 4]);
}

#[test]
fn a_view_does_not_tell_the_coming_food() {
    let mut game = Game::new(Config::new(9, 9).unwrap(), 1);
    let before = format!("{:?}", game.view());
    game.reseed(2);
    assert_eq!(format!("{:?}", game.view()), before);
}
