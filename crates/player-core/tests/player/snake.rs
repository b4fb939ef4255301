//! A round of Snake: its start, its pauses, the autopilot and its score.

use std::time::Duration;

use player_core::snake::{Input, Phase, Snake, Speed};
use player_core::{Command, Standing, Warning};
use snake_core::Direction;

use crate::support::{Player, STEP, moment};

fn scores(player: &Player<Snake>) -> Vec<u32> {
    player
        .table()
        .entries()
        .iter()
        .map(|entry| entry.score().score)
        .collect()
}

fn hurried_autopilot() -> Player<Snake> {
    let mut player = Player::ready();
    player.send(Input::ToggleAutopilot);
    (0..30).for_each(|_| player.send(Input::Faster));
    player
}

#[test]
fn left_at_the_start_does_not_set_off_to_the_right() {
    let mut player = Player::ready();
    player.send(Input::Steer(Direction::Left));
    assert_eq!(player.seen().phase, Phase::Waiting);
    assert!(player.seen().remark.unwrap().contains("cannot turn back"));
    player.send(Input::Steer(Direction::Right));
    assert_eq!(player.seen().remark, None);
    assert_eq!(player.due(player.now), Some(STEP));
}

#[test]
fn a_pause_ends_with_a_countdown_that_keeps_the_key_pressed() {
    let mut player = Player::ready();
    player.send(Input::Steer(Direction::Right));
    player.send(Input::Proceed);
    assert_eq!(player.due(player.now), None);
    player.send(Input::Steer(Direction::Up));
    for number in [3, 2, 1] {
        assert_eq!(player.seen().phase, Phase::Countdown(number));
        player.tick();
    }
    assert_eq!(player.field().steps(), 0);
    player.tick();
    assert_eq!(player.field().heading(), Direction::Up);
}

#[test]
fn giving_up_a_continued_or_a_long_game_takes_a_second_press() {
    let mut continued = Player::ready();
    continued.eat_until(10);
    continued.send(Command::Leave);
    let mut long = Player::ready();
    long.steer_until(|game| game.steps() == 600);
    for mut player in [continued.continued(), long] {
        let game = player.game();
        player.send(Command::Restart);
        let seen = player.seen();
        assert_eq!(
            (seen.warning, seen.phase),
            (Some(Warning::GiveUp), Phase::Paused)
        );
        assert_eq!(player.reopened().only_save(), game);
        player.send(Command::Restart);
        assert_eq!(
            (player.seen().phase, player.save_count()),
            (Phase::Waiting, 0)
        );
    }
}

#[test]
fn the_last_frame_stays_for_a_moment_before_a_press_plays_again() {
    let mut player = Player::ready();
    player.send(Input::Steer(Direction::Up));
    while player.seen().ending.is_none() {
        player.tick();
    }
    player.send(Input::Proceed);
    assert!(player.seen().is_last_look);
    player.tick();
    player.send(Input::Proceed);
    assert_eq!(player.seen().phase, Phase::Waiting);
}

#[test]
fn a_crash_keeps_the_game_and_the_score_of_the_last_two_seconds() {
    let mut player = Player::ready();
    player.eat_until(100);
    let mut resumed = player.reopened().continued();
    assert!(player.field().steps() - resumed.field().steps() <= 20);
    let earned = resumed.field().score();
    assert_eq!(resumed.seen().standing, Standing::Reopened);
    resumed.eat_until(150);
    resumed.send(Command::Leave);
    assert_eq!(
        (scores(&resumed), resumed.tally()),
        (vec![earned], [1, 0, 0])
    );
}

#[test]
fn what_was_scored_before_the_autopilot_stands_and_is_still_the_best() {
    let mut player = Player::ready();
    player.eat_until(20);
    player.send(Input::ToggleAutopilot);
    while player.field().score() < 50 {
        player.tick();
    }
    assert_eq!((scores(&player), player.seen().best), (vec![20], 20));
    assert_eq!(player.table().summary(), "1 game played, 0 full boards");
}

#[test]
fn after_taking_over_the_ending_says_which_points_count() {
    let mut player = Player::ready();
    player.eat_until(20);
    player.send(Input::ToggleAutopilot);
    while player.field().score() < 50 {
        player.tick();
    }
    player.send(Input::ToggleAutopilot);
    assert_eq!(player.seen().remark, Some("Your turn to steer."));
    player.send(Input::Proceed);
    while player.seen().ending.is_none() {
        player.tick();
    }
    let ending = player.seen().ending.unwrap();
    assert_eq!(
        ending.against_record,
        "Only your 20 points from before the autopilot count."
    );
    assert_eq!(ending.place.unwrap(), "Number 1 in the high scores");
}

#[test]
fn a_game_that_was_only_watched_is_neither_saved_nor_counted() {
    let mut player = hurried_autopilot();
    player.tick();
    player.send(Command::Leave);
    assert_eq!(player.disk.content().files, Default::default());
}

#[test]
fn a_frame_of_the_autopilot_ends_when_its_time_is_up() {
    let (mut player, mut asked) = (hurried_autopilot(), 0);
    let due = moment(player.due(player.now).unwrap());
    player.advance(due, || {
        asked += 1;
        asked < 7
    });
    assert_eq!(player.field().steps(), 7);
    player.tick();
    assert!(player.field().steps() > 500);
}

#[test]
fn a_game_of_no_points_counts_in_the_mean_and_any_speed_or_time_can_be_kept() {
    for step_ms in [0, u16::MAX] {
        let mut player = Player::ready();
        let mut setup = player.seen().setup.clone();
        setup.speed = Speed::Fixed { step_ms };
        player.send(Command::Start(setup));
        player.now = Duration::MAX;
        player.send(Input::Steer(Direction::Up));
        while player.due(player.now).is_some() {
            player.tick();
        }
        player.now = Duration::ZERO;
        assert_eq!(player.table().recent(), [0]);
        assert_eq!(*player.table().category(), player.category());
    }
}
