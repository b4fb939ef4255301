//! Matches, and the viewer of several snakes.

use std::time::Duration;

use player_core::Link;
use player_core::snake::arena::{self, Replay};
use snake_core::Direction;

use super::*;
use crate::app::Viewer;
use crate::ui::{Glyphs, Theme};

const COUNT_IN: u64 = 1800;
const LOG: &str = include_str!("../../../../snake-arena/tests/data/official.log.jsonl");

pub fn start(home: &Path, look: Look, options: &str) -> Harness<Snake> {
    let Some(Ok(Link::Snake(options))) = Link::find(&format!("#snake?speed=100&{options}")) else {
        panic!("{options}");
    };
    let mut screen = open(home, look, options.setup(64).unwrap(), 1);
    screen.resize(80, 23);
    screen
}

pub fn watch(home: &Path, look: Look) -> Harness<Snake> {
    let viewer = arena::Viewer::new(vec![Replay::from_json(LOG).unwrap()], Duration::ZERO);
    Harness::new(home, look, Some(Box::new(Viewer(viewer))))
}

fn facing(screen: &Harness<Snake>) -> Vec<Direction> {
    match screen.session().view(screen.now).play {
        Play::Match(contest) => contest.board.snakes.iter().map(|it| it.facing).collect(),
        Play::Solo(_) => Vec::new(),
    }
}

/// Lets the player's snake run straight on into something.
fn lose_round(screen: &mut Harness<Snake>) {
    screen.press(" ");
    while screen.next_tick().is_some() {
        screen.wait(STEP);
    }
}

#[test]
fn a_match_from_the_menu_is_played_saved_continued_counted_and_watched() {
    let home = tempdir().unwrap();
    let mut screen = Harness::<Snake>::new(home.path(), PLAIN_LOOK, None);
    screen.resize(80, 23);
    screen.click_on("Match");
    screen.click_on("Level");
    screen.click_on("Play ");
    screen.assert_shows("First to three rounds, 1 normal rival");
    lose_round(&mut screen);
    screen.assert_shows("Computer wins round 1");
    screen.assert_shows("You ...  Computer *..");
    screen.leave();

    let mut screen = Harness::<Snake>::new(home.path(), PLAIN_LOOK, None);
    screen.click_on("Match, 0-1");
    lose_round(&mut screen);
    lose_round(&mut screen);
    screen.assert_shows("Computer wins the match, 0-3");
    screen.press("v");
    screen.assert_shows("Turn 0");
    screen.press("⎋\t");
    screen.click_on("Match");
    screen.assert_shows("Against normal: 0 won, 1 lost");
}

#[test]
fn two_players_steer_with_their_own_keys_which_can_be_rebound() {
    let home = tempdir().unwrap();
    let mut screen = Harness::<Snake>::new(home.path(), PLAIN_LOOK, None);
    for entry in ["Options", "Keys", "Second player up"] {
        screen.click_on(entry);
    }
    screen.press("8");
    screen.leave();
    for (keys, ways) in [
        ("w↓", [Direction::Up, Direction::Down]),
        ("8s", [Direction::Down, Direction::Up]),
    ] {
        let mut screen = start(home.path(), PLAIN_LOOK, "players=2");
        screen.assert_shows("Player 2: arrows");
        screen.press(" ");
        screen.wait(COUNT_IN);
        screen.press(keys);
        screen.wait(STEP);
        assert_eq!(facing(&screen), ways);
    }
}

#[test]
fn five_snakes_differ_with_no_colour_and_a_pause_is_silent() {
    let home = tempdir().unwrap();
    for (glyphs, tails) in [
        (Glyphs::Ascii, ["ss", "++", "zz", "vv"]),
        (Glyphs::Unicode, ["╬╬", "≡≡", "¥¥", "▓▓"]),
    ] {
        let look = Look {
            theme: Theme::Mono,
            glyphs,
        };
        let mut screen = start(home.path(), look, "players=2&rivals=3");
        let rows = screen.rows();
        for tail in tails {
            assert!(
                rows[0].contains(tail) && rows[1..].concat().contains(tail),
                "{tail}"
            );
        }
        screen.press(" ");
        screen.wait(COUNT_IN + STEP);
        screen.press(" ");
        screen.paint();
        screen.wait(5000);
        assert_eq!((screen.next_tick(), screen.paint()), (None, Vec::new()));
    }
}

#[test]
fn a_log_shows_its_snakes_and_goes_to_the_last_chance() {
    let home = tempdir().unwrap();
    let mut screen = watch(home.path(), PLAIN_LOOK);
    let replay = Replay::from_json(LOG).unwrap();
    for name in replay.names() {
        screen.assert_shows(name);
    }
    screen.assert_shows("health 100");
    screen.press(" ");
    screen.assert_shows("best would go");
    screen.press("c");
    screen.assert_shows("Last chance:");
    screen.assert_hides("Turn 0");
}
