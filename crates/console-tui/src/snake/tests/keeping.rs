//! High scores, saves and replays, as the screens reach them.

use super::*;

fn arena(home: &Path, id: u64) -> Arena {
    Arena::new(home, PLAIN_LOOK, field(12, 12), id)
}

/// Each table's games played, and its scores.
fn tables(home: &Path) -> Vec<(u32, Vec<u32>)> {
    let store = testing::store::<Snake>(home);
    let tables = store.session.records().tables().iter();
    tables
        .map(|table| {
            (
                table.tally().played,
                table
                    .entries()
                    .iter()
                    .map(|entry| entry.score().score)
                    .collect(),
            )
        })
        .collect()
}

#[test]
fn a_score_is_a_record_level_with_it_or_short_of_it() {
    let home = tempdir().unwrap();
    let verdicts = [
        (30, "A new record: 30 points!"),
        (30, "Level with the record"),
        (10, "20 points short of the record"),
    ];
    for ((score, verdict), id) in verdicts.into_iter().zip(1..) {
        let mut arena = arena(home.path(), id);
        arena.eat_until(score);
        arena.die();
        arena.screen.assert_shows("Game over: you");
        if id == 1 {
            arena.screen.press("Ann\n");
        }
        assert_eq!(arena.screen.find("Another game?").is_some(), id > 1);
        arena.screen.assert_shows(verdict);
        arena
            .screen
            .assert_shows(&format!("Number {id} in the high scores: Ann"));
        arena.screen.press("q");
        assert!(arena.screen.has_quit);
    }
    assert_eq!(tables(home.path()), [(3, vec![30, 30, 10])]);
    arena(home.path(), 4).screen.assert_shows("Best 30");
    open(home.path(), PLAIN_LOOK, setup(field(12, 14)), 5).assert_shows("Best 0");
    let faster = Setup::new(field(12, 12), Speed::Rising);
    open(home.path(), PLAIN_LOOK, faster, 5).assert_shows("Best 0");
}

#[test]
fn n_changes_the_name_of_the_record_just_set() {
    let home = tempdir().unwrap();
    let mut arena = arena(home.path(), 1);
    arena.eat_until(10);
    arena.die();
    arena.screen.press("Ann\nnBo\n");
    arena.screen.assert_shows("high scores: Bo");
}

#[test]
fn restarting_keeps_the_score() {
    let home = tempdir().unwrap();
    let mut arena = arena(home.path(), 1);
    arena.eat_until(20);
    arena.screen.press("r");
    arena.screen.assert_shows("Score 0    Best 20");
    assert_eq!(tables(home.path()), [(1, vec![20])]);
}

#[test]
fn quitting_keeps_the_score_and_the_coming_food_and_the_game_ranks_once() {
    let home = tempdir().unwrap();
    let mut arena = arena(home.path(), 1);
    arena.eat_until(20);
    arena.screen.leave();
    assert_eq!(tables(home.path()), [(1, vec![20])]);
    arena.screen = Harness::new(home.path(), PLAIN_LOOK, None);
    arena.screen.press("\n");
    arena.screen.assert_shows("Paused");
    arena.screen.press(" ");
    arena.screen.wait(COUNTDOWN);
    arena.eat_until(50);
    arena.die();
    arena.screen.assert_shows("A new record: 50 points!");
    assert_eq!(tables(home.path()), [(1, vec![50])]);
}

#[test]
fn handing_over_to_the_autopilot_keeps_the_score_until_then() {
    let home = tempdir().unwrap();
    let mut arena = arena(home.path(), 1);
    arena.eat_until(20);
    arena.screen.press("o");
    arena.screen.wait(200 * STEP);
    arena.screen.assert_shows("Best 20");
    assert_eq!(arena.screen.leave().len(), 1);
    assert_eq!(tables(home.path()), [(1, vec![20])]);
}

#[test]
fn a_game_that_was_only_watched_is_not_saved() {
    let home = tempdir().unwrap();
    let mut arena = arena(home.path(), 1);
    arena.screen.press("o");
    arena.screen.wait(20 * STEP);
    assert!(arena.screen.leave().is_empty());
}

#[test]
fn a_chosen_seed_is_not_ranked() {
    let home = tempdir().unwrap();
    let config = Config::builder(4, 2).foods(5).build().unwrap();
    let mut setup = setup(config);
    setup.seed = Some(1);
    let mut screen = open(home.path(), PLAIN_LOOK, setup, 1);
    screen.press("↑");
    screen.wait(2000);
    screen.assert_shows("unranked: chosen seed");
    assert_eq!(tables(home.path()), []);
}

#[test]
fn a_record_replays_from_the_high_scores() {
    let home = tempdir().unwrap();
    let mut arena = Arena::new(home.path(), PLAIN_LOOK, field(38, 20), 1);
    arena.eat_until(20);
    arena.die();
    arena.screen.resize(80, 23);
    arena.screen.press("\n\t");
    arena.screen.click_on("High scores");
    arena.screen.press("\n");
    arena.screen.assert_shows("Esc: back  Score 0");
    assert_eq!(arena.screen.rows()[22], "#".repeat(80));
    arena.screen.wait(STEP * 200);
    arena.screen.assert_shows("Esc: back  Score 20");
    arena.screen.assert_shows("XX");
    arena.screen.press("←");
    arena.screen.assert_hides("XX");
}
