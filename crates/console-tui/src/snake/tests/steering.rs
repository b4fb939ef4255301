//! Keys, time and pauses.

use ratatui::layout::Position;

use super::*;
use crate::shell::{Message, Program};
use crate::sound::{Effect, Music};

/// A field whose food, with this entropy, is out of the tests' way.
fn roomy(home: &Path, burst: Burst) -> Harness<Snake> {
    open(home, PLAIN_LOOK, with_burst(field(38, 20), burst), 1)
}

/// The head's cell.
fn head(screen: &Harness<Snake>) -> (u16, u16) {
    let Position { x, y } = screen.find("@@").unwrap();
    (x / 2 - 1, y - 2)
}

#[test]
fn the_snake_waits_for_the_first_direction_key() {
    let home = tempdir().unwrap();
    let mut screen = roomy(home.path(), Burst::On);
    screen.press("x ");
    assert_eq!(screen.next_tick(), None);
    screen.press("W");
    screen.wait(3 * STEP);
    assert_eq!(head(&screen), (19, 7));
}

#[test]
fn left_at_the_start_does_not_set_off_to_the_right() {
    let home = tempdir().unwrap();
    let mut screen = roomy(home.path(), Burst::On);
    screen.press("←");
    screen.wait(3 * STEP);
    assert_eq!((head(&screen), screen.next_tick()), ((19, 10), None));
    screen.assert_shows("The snake cannot turn back");
}

#[test]
fn a_u_turn_within_one_tick_takes_two_ticks() {
    let home = tempdir().unwrap();
    let mut screen = roomy(home.path(), Burst::On);
    screen.press("↓←");
    screen.wait(STEP);
    assert_eq!(head(&screen), (19, 11));
    screen.wait(STEP);
    assert_eq!(head(&screen), (18, 11));
}

#[test]
fn ten_keys_in_one_tick_leave_no_lag() {
    let home = tempdir().unwrap();
    let mut screen = roomy(home.path(), Burst::On);
    screen.press("↓→↓→↓→↓→↓→");
    screen.wait(3 * STEP);
    screen.press("←");
    screen.wait(STEP);
    assert_eq!(head(&screen), (19, 12));
}

#[test]
fn holding_the_heading_doubles_the_speed_unless_turned_off() {
    for (burst, steps) in [(Burst::On, 10), (Burst::Off, 5)] {
        let home = tempdir().unwrap();
        let mut screen = roomy(home.path(), burst);
        for _ in 0..50 {
            screen.press("→");
            screen.wait(STEP / 10);
        }
        assert_eq!(head(&screen), (19 + steps, 10), "{burst:?}");
    }
}

#[test]
fn a_pause_sleeps_and_any_key_resumes_without_a_rush() {
    let pauses: [fn(&mut Harness<Snake>); 4] = [
        |screen| screen.press(" "),
        |screen| screen.send(Message::Away),
        |screen| screen.resize(80, 24),
        |screen| {
            screen.resize(1, 1);
            screen.resize(80, 24);
        },
    ];
    for pause in pauses {
        let home = tempdir().unwrap();
        let mut screen = roomy(home.path(), Burst::On);
        screen.resize(90, 24);
        screen.press("→");
        screen.wait(STEP);
        pause(&mut screen);
        screen.resize(80, 24);
        screen.assert_shows("Paused");
        assert_eq!(screen.next_tick(), None);
        screen.wait(5000);
        screen.press("x");
        screen.assert_shows("Get ready: 3");
        screen.assert_shows("%%%%%%%%%%%%");
        screen.wait(COUNTDOWN + 2 * STEP - 1);
        assert_eq!(head(&screen), (21, 10));
    }
}

#[test]
fn the_last_frame_stays_a_second_and_keys_then_answer_nothing() {
    let home = tempdir().unwrap();
    let mut screen = roomy(home.path(), Burst::On);
    screen.press("→");
    screen.wait(19 * STEP);
    screen.assert_shows("<===@@XX");
    screen.assert_shows("Game over: you hit a wall");
    screen.press("ny\n");
    screen.wait(999);
    screen.assert_hides("Another game?");
    screen.wait(1);
    screen.assert_shows("Another game?");
    assert_eq!((screen.has_quit, screen.next_tick()), (false, None));
    screen.press("Y");
    screen.assert_shows("Press an arrow key");
}

#[test]
fn the_rising_speed_rises_to_a_limit() {
    let ms = |score| Speed::Rising.interval(score).as_millis();
    assert_eq!([ms(0), ms(100), ms(600), ms(9000)], [200, 175, 50, 50]);
}

#[test]
fn the_autopilot_can_be_hurried_through_a_game_that_is_not_ranked() {
    let home = tempdir().unwrap();
    let mut screen = open(home.path(), PLAIN_LOOK, setup(field(10, 10)), 1);
    screen.press("o++++++++++++++++++");
    screen.wait(1500);
    screen.assert_shows("The autopilot has filled the field");
    screen.assert_shows("unranked: autopilot");
    assert!(
        testing::store::<Snake>(home.path())
            .session
            .records()
            .tables()
            .is_empty()
    );
}

#[test]
fn a_frame_of_the_autopilot_ends_at_its_deadline() {
    let home = tempdir().unwrap();
    let mut screen = open(home.path(), PLAIN_LOOK, setup(field(10, 10)), 1);
    screen.hurry();
    screen.press("o++++++++++++++++++");
    // With time for one step a frame, the game that the last test finishes is far from done.
    screen.wait(1500);
    screen.assert_shows("take over");
}

#[test]
fn music_is_off_until_asked_for_rests_in_a_pause_and_is_remembered() {
    let home = tempdir().unwrap();
    let mut arena = Arena::new(home.path(), PLAIN_LOOK, field(8, 8), 1);
    assert_eq!(arena.screen.app.take_soundtrack().music, Music::Off);
    arena.screen.press("m");
    arena.screen.assert_shows("music on");
    arena.eat_until(10);
    let heard = arena.screen.app.take_soundtrack();
    assert_eq!(
        (heard.music, heard.effects),
        (Music::Playing, vec![Effect::Eat])
    );
    arena.screen.press(" ");
    assert_eq!(arena.screen.app.take_soundtrack().music, Music::Resting);

    let mut screen = roomy(home.path(), Burst::On);
    screen.assert_shows("music on");
    screen.send(Message::NoSound);
    screen.assert_shows("No sound:");
    screen.wait(5000);
    screen.press("x");
    screen.send(Message::NoSound);
    screen.assert_hides("No sound:");
    assert_eq!(screen.app.take_soundtrack().music, Music::Off);
}
