//! Random games, played on the engine and on the model.

use minefield_core::{Cell, Config, Game, Layout, Move, Status};
use proptest::prelude::*;

use crate::model::Model;
use crate::support::{
    Intent, Spot, any_config, any_layout, any_rules, any_script, configs, moves_for, picture,
    place, seeded,
};

fn play_both(game: &mut Game, model: &mut Model, script: &[(Intent, Spot)]) {
    let config = *game.config();
    let mut before = model.seen();
    for &step in script {
        for action in moves_for(game, step) {
            let outcome = game.play(action).unwrap();
            if let (Status::Ready, Some(layout)) = (model.status, game.layout()) {
                model.lay(&layout);
            }
            assert_eq!(outcome.ignored(), model.play(action).err(), "{action:?}");
            assert_eq!(outcome.ignored().is_none(), outcome.changed().is_some());

            let after = model.seen();
            for ((pos, old), new) in config.positions().zip(&before).zip(&after) {
                assert_eq!(game.cell(pos), Some(*new), "at {pos} after {action:?}");
                assert!(
                    old == new || outcome.changed().unwrap().contains(pos),
                    "{pos} changed unannounced"
                );
            }
            assert_summaries(game, model, &after);
            before = after;
        }
    }
    assert_eq!(
        game.solved_bbbv(),
        if model.status == Status::Ready {
            0
        } else {
            model.stats()[3]
        }
    );
}

fn assert_summaries(game: &Game, model: &Model, seen: &[Cell]) {
    let count = |wanted: fn(&&Cell) -> bool| seen.iter().filter(wanted).count() as u32;
    let flags = count(|cell| matches!(cell, Cell::Flagged | Cell::WrongFlag));
    let view = game.view();
    assert_eq!(view.status(), model.status);
    assert_eq!(
        view.revealed_count(),
        count(|cell| matches!(cell, Cell::Revealed(_)))
    );
    assert_eq!(view.flag_count(), flags);
    assert_eq!(
        view.mines_left(),
        i64::from(view.config().mine_count()) - i64::from(flags)
    );
    let mut grid = vec![u8::MAX; seen.len()];
    view.write_grid(&mut grid).unwrap();
    assert!(grid.into_iter().eq(seen.iter().map(|cell| cell.code())));
}

/// Boards on which one flood takes hundreds of steps, and so is swept.
fn large_config() -> impl Strategy<Value = Config> {
    let sizes = prop_oneof![
        (126..131_u16, 110..140_u16),
        (254..259_u16, 100..120_u16),
        (1..20_u16, 400..700_u16),
        (700..1200_u16, 12..30_u16)
    ];
    configs(sizes, 0..90_u32)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_seeded_game_follows_the_model(config in any_config(), seed: u64, script in any_script(30)) {
        play_both(&mut Game::new(config, seed), &mut Model::new(config), &script);
    }

    #[test]
    fn a_game_on_a_layout_follows_the_model(layout in any_layout(), rules in any_rules(), script in any_script(20)) {
        let mut model = Model::new(layout.config().with_rules(rules));
        model.lay(&layout);
        let mut game = Game::from_layout_with_rules(layout.clone(), rules);
        play_both(&mut game, &mut model, &script);
        prop_assert_eq!(game.layout(), Some(layout));
    }

    #[test]
    fn a_restart_leaves_no_trace(config in any_config(), old in any_script(20), new in any_script(10)) {
        let mut game = Game::new(config, 1);
        for step in old {
            for action in moves_for(&game, step) {
                game.play(action).unwrap();
            }
        }
        game.restart(2);
        prop_assert_eq!(game.layout(), None);
        play_both(&mut game, &mut Model::new(config), &new);
        if let Some(layout) = game.layout() {
            prop_assert_eq!(Layout::generate(config, 2, layout.start().unwrap()), Ok(layout));
        }
    }

    #[test]
    fn a_copy_plays_on_as_its_original(config in any_config(), other in any_config(), script in any_script(16)) {
        let (mut game, mut model) = (Game::new(config, 1), Model::new(config));
        let (early, late) = script.split_at(script.len() / 2);
        play_both(&mut game, &mut model, early);
        let mut copy = Game::new(other, 2);
        copy.reveal(other.centre()).unwrap();
        copy.clone_from(&game);
        prop_assert_eq!(picture(&game.clone()), picture(&copy));
        play_both(&mut copy, &mut model, late);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_large_flood_follows_the_model(config in large_config(), seed: u64, flags: [Spot; 12], reveals: [Spot; 3]) {
        let (mut game, mut model) = (Game::new(config, seed), Model::new(config));
        for action in flags.map(|spot| Move::ToggleFlag(place(&config, spot))) {
            game.play(action).unwrap();
            model.play(action).unwrap();
        }
        let lift_a_flag = [(Intent::Flag, flags[0]), (Intent::Knowing, flags[0])];
        let script = [&reveals.map(|spot| (Intent::Knowing, spot))[..], &lift_a_flag].concat();
        play_both(&mut game, &mut model, &script);
    }

    #[test]
    fn the_stats_of_a_large_board_match_the_model(config in large_config(), seed: u64) {
        crate::stats::assert_matches_model(&Layout::generate(config, seed, config.centre()).unwrap());
    }
}
