//! A round of Minesweeper: its clock, its standing, undo and the no-guess start.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use minefield_core::{Cell, Layout, Move, Pos};
use player_core::mines::{Board, Extra, First, Round, Setup, Turn};
use player_core::{Dimensions, Standing};

use crate::support::hidden;

static NEVER: AtomicBool = AtomicBool::new(false);

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

#[test]
fn the_clock_runs_from_the_first_reveal_to_the_end_except_in_a_pause() {
    let mut round = Round::seeded(Setup::default(), 1, || 1);
    round
        .play(Move::ToggleFlag(Pos::new(0, 0)), seconds(5))
        .unwrap();
    round
        .play(Move::Reveal(Pos::new(4, 4)), seconds(10))
        .unwrap();
    round.pause(seconds(12));
    round.resume(seconds(50));
    round
        .play(Move::Reveal(hidden(&round).0[0]), seconds(51))
        .unwrap();
    assert_eq!(round.stopwatch().elapsed(seconds(99)), seconds(3));
    assert_eq!(round.results().unwrap().time, seconds(3));
}

#[test]
fn asking_is_what_unranks_a_game_and_only_once_there_are_mines() {
    let mut round = Round::fresh(Setup::default(), || 1);
    round
        .play(Move::ToggleFlag(Pos::new(0, 0)), seconds(0))
        .unwrap();
    assert!(round.consult().is_err() && round.undo(seconds(0)).is_some());
    round
        .play(Move::Reveal(Pos::new(4, 4)), seconds(0))
        .unwrap();
    assert!(round.has_rank_to_lose());
    round.consult().unwrap();
    round.undo(seconds(0));
    assert_eq!(
        (round.standing(), round.has_rank_to_lose()),
        (Standing::Hinted, false)
    );
}

#[test]
fn a_no_guess_board_is_searched_for_outside_and_fits_only_its_own_round() {
    let setup = Setup::default().with_first(First::NoGuess);
    let mut round = Round::fresh(setup.clone(), || 1 << 40);
    let Ok(Turn::Search(search)) = round.play(Move::Reveal(Pos::new(4, 4)), seconds(0)) else {
        panic!("no search");
    };
    assert!(search.run(&AtomicBool::new(true)).is_err());
    let found = search.run(&NEVER).unwrap();
    assert!(
        Round::fresh(setup, || 2 << 40)
            .start(found.clone(), seconds(0))
            .is_none()
    );
    round.start(found.clone(), seconds(7)).unwrap();
    assert_eq!(round.game().cell(Pos::new(4, 4)), Some(Cell::Revealed(0)));
    assert_eq!(round.stopwatch().elapsed(seconds(8)), seconds(1));
    assert!(round.start(found, seconds(9)).is_none());
}

#[test]
fn the_flag_key_on_a_number_flags_only_what_must_be_its_mines() {
    let mut setup = Setup::default();
    setup.toggle(Extra::QuestionMarks);
    let layout: Layout = ".*...*.\n.......\n.......".parse().unwrap();
    let (mut round, mine) = (Round::loaded(setup, layout, || 1).unwrap(), Pos::new(1, 0));
    for action in [
        Move::Reveal(Pos::new(3, 2)),
        Move::ToggleFlag(mine),
        Move::ToggleFlag(mine),
    ] {
        round.play(action, seconds(0)).unwrap();
    }
    assert_eq!(
        round.flag_moves(Pos::new(0, 1)),
        [Move::ToggleFlag(Pos::new(0, 1))]
    );
    for action in round.flag_moves(Pos::new(2, 0)) {
        round.play(action, seconds(0)).unwrap();
    }
    assert_eq!(round.game().cell(mine), Some(Cell::Flagged));
    assert_eq!(
        round.flag_moves(Pos::new(2, 0)),
        [Move::ToggleFlag(Pos::new(2, 0))]
    );
}

#[test]
fn an_opening_needs_room_wherever_it_is() {
    let check = |width, height, mines, first| {
        let board = Board::new(Dimensions::new(width, height), mines).unwrap();
        Setup::new(board)
            .with_first(first)
            .check()
            .map_err(|error| error.to_string())
    };
    assert_eq!(check(5, 5, 24, First::Safe), Ok(()));
    assert_eq!(check(5, 5, 16, First::Opening), Ok(()));
    assert!(
        check(5, 5, 17, First::NoGuess)
            .unwrap_err()
            .ends_with("at most 16 mines")
    );
    assert!(
        check(9, 1, 7, First::Opening)
            .unwrap_err()
            .ends_with("at most 6 mines")
    );
}
