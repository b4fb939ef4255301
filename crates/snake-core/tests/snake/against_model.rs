//! Random games, step by step beside the model.

use proptest::prelude::*;
use snake_core::{Agent, Autopilot, Cell, Config, Direction, Game, Outcome, Pos, Status};

use crate::model::Model;
use crate::support::{all_cells, any_config, any_whims, assert_same_game, seeded};

fn assert_same_state(game: &Game, model: &Model) {
    assert_eq!(game.body().collect::<Vec<_>>(), model.body);
    assert_eq!(game.foods().collect::<Vec<_>>(), model.foods);
    assert_eq!(
        (game.head(), game.heading()),
        (model.body[0], model.heading)
    );
    assert_eq!(game.length() as usize, model.body.len());
    assert_eq!(game.pending_growth(), model.to_grow);
    assert_eq!((game.score(), game.steps()), (model.score, model.steps));
    assert_eq!(game.status(), model.status);
    assert_eq!(game.field_cells() as usize, model.field.len());
    let hit = game
        .collision()
        .map(|c| (c.cause(), c.pos(), c.direction()));
    assert_eq!(hit, model.hit);
    assert_eq!(game.safe_moves().collect::<Vec<_>>(), model.safe_moves());
}

fn assert_same_cells(game: &Game, model: &Model, radius: u16) {
    let (width, height) = (game.config().width(), game.config().height());
    let mut grid = vec![99; game.config().cells() as usize];
    game.view().write_grid(&mut grid).unwrap();
    for (pos, code) in game.config().positions().zip(grid) {
        assert_eq!(game.cell(pos), Some(model.cell(pos)), "{pos}");
        assert_eq!(code, model.cell(pos).code(), "{pos}");
    }
    assert_eq!(game.cell(Pos::new(width, 0)), None);
    assert_eq!(game.cell(Pos::new(0, height)), None);

    let side = 2 * radius + 1;
    let mut window = vec![99; usize::from(side).pow(2)];
    game.view().write_window(radius, &mut window).unwrap();
    for (place, code) in all_cells(side, side).zip(window) {
        let [dx, dy] = [place.x, place.y].map(|c| i32::from(c) - i32::from(radius));
        let pos = model.offset(game.head(), dx, dy);
        let cell = pos.map_or(Cell::Wall, |pos| model.cell(pos));
        assert_eq!(code, cell.code(), "radius {radius}, {place}");
    }
}

fn step_both(game: &mut Game, model: &mut Model, direction: Direction) {
    let (was_over, score) = (model.status.is_over(), model.score);
    let outcome = game.step(direction);
    model.step(direction);
    let expected = match model.status {
        _ if was_over => Outcome::Ignored,
        Status::Won => Outcome::Won,
        Status::Lost => Outcome::Died(game.collision().unwrap()),
        Status::Playing if model.score > score => Outcome::Ate,
        Status::Playing => Outcome::Moved,
    };
    assert_eq!(outcome, expected);
    assert_same_state(game, model);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn random_games_agree(config in any_config(), seed: u64, whims in any_whims()) {
        let mut model = Model::new(&config, seed);
        let mut game = Game::new(config, seed);
        assert_same_state(&game, &model);
        for (step, whim) in (0..).zip(whims) {
            if step % 25 == 0 {
                assert_same_cells(&game, &model, (seed.wrapping_add(step) % 11) as u16);
            }
            let direction = whim.direction(&game);
            step_both(&mut game, &mut model, direction);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Whims rarely fill a field, where food is placed by counting.
    #[test]
    fn long_games_agree(config in any_config(), seed: u64) {
        let mut model = Model::new(&config, seed);
        let (mut game, mut autopilot) = (Game::new(config, seed), Autopilot::new());
        while !game.status().is_over() && game.steps() < 500 {
            let direction = autopilot.next_move(game.view());
            step_both(&mut game, &mut model, direction);
        }
        assert_same_cells(&game, &model, 5);
    }

    #[test]
    fn copies_and_restarts_play_as_the_original(
        config in any_config(),
        other in any_config(),
        seed: u64,
        (before, after) in (any_whims(), any_whims()),
    ) {
        let mut game = Game::new(config.clone(), seed);
        for whim in before.iter().take(20) {
            game.step(whim.direction(&game));
        }
        let mut copies = [game.clone(), Game::new(other, 1)];
        copies[1].clone_from(&game);
        for whim in after {
            let direction = whim.direction(&game);
            let outcome = game.step(direction);
            for copy in &mut copies {
                prop_assert_eq!(copy.step(direction), outcome);
            }
        }
        for copy in &mut copies {
            assert_same_game(copy, &game);
            copy.restart(!seed);
            assert_same_game(copy, &Game::new(config.clone(), !seed));
            assert_same_cells(copy, &Model::new(&config, !seed), 2);
        }
    }
}

#[test]
fn windows_agree_at_every_place_of_a_wrapping_board() {
    let config = Config::builder(19, 17).foods(40).length(6);
    let config = config.rules(crate::support::wrapping()).build().unwrap();
    let (mut model, mut game) = (Model::new(&config, 1), Game::new(config, 1));
    game.step(Direction::Down);
    model.step(Direction::Down);
    for step in 0..19 * 17 {
        assert_same_cells(&game, &model, step % 9);
        let direction = if step % 19 == 18 {
            Direction::Down
        } else {
            Direction::Right
        };
        step_both(&mut game, &mut model, direction);
    }
    assert_eq!(game.status(), Status::Playing);
}
