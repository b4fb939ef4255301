//! A session of Minesweeper: giving up, help, and the wait for a no-guess board.

use std::time::Duration;

use minefield_core::solver::{Advice, Reason};
use minefield_core::{Button, Cell, Move, NumberClick, Pos, Status};
use player_core::mines::{Board, First, Gesture, Input, Level, Mines, Setup, Start};
use player_core::{Answer, Command, Dimensions, Standing, Warning};

use crate::support::Player;

const CENTRE: Pos = Pos::new(4, 4);

fn no_guess() -> Player<Mines> {
    let mut player = Player::new();
    let setup = Setup::new(Level::Expert.board()).with_first(First::NoGuess);
    player.send(Input::Choose(setup));
    player
}

#[test]
fn giving_up_a_continued_or_a_long_game_takes_a_second_press() {
    let (mut continued, mut long) = (Player::<Mines>::new(), Player::<Mines>::new());
    continued.begin();
    continued.send(Command::Leave);
    long.begin();
    long.now += Duration::from_secs(60);
    for mut player in [continued.continued(), long] {
        let game = player.game();
        for interruption in [Command::Cancel, Input::Flag(player.mine()).into()] {
            player.send(Command::Restart);
            assert_eq!(player.seen().warning, Some(Warning::GiveUp));
            player.send(interruption);
        }
        player.send(Command::Restart);
        assert_eq!(player.reopened().only_save(), game);
        player.send(Command::Restart);
        assert_eq!(
            (player.seen().can_undo_restart, player.save_count()),
            (true, 0)
        );
    }
}

#[test]
fn a_game_that_was_given_up_stays_so_after_a_crash_and_counts_once() {
    let mut player = Player::<Mines>::new();
    player.win(10);
    player.begin();
    player.send(Command::Restart);
    player.send(Command::Pause);
    let mut player = player.reopened();
    assert_eq!((player.saves().len(), player.tally()), (0, [2, 1, 0]));
    player.win(10);
    assert_eq!(player.tally(), [3, 2, 1]);
}

#[test]
fn a_restart_can_be_undone_with_clock_and_rank_until_the_first_move() {
    let mut player = Player::<Mines>::new();
    player.win(10);
    let game = player.begin();
    player.now += Duration::from_secs(4);
    player.send(Command::Restart);
    player.send(Command::Restart);
    // A chord on a hidden cell does nothing, and so is no first move.
    player.play(Move::Chord(CENTRE));
    player.now += Duration::from_secs(60);
    player.send(Input::Undo);
    assert_eq!(player.reopened().only_save(), game);
    player.finish(1000);
    assert_eq!(player.seen().board.results.unwrap().time.as_secs(), 5);
    assert_eq!(player.tally(), [2, 2, 2]);

    player.begin();
    player.send(Command::Restart);
    player.play(Move::ToggleFlag(CENTRE));
    assert!(!player.seen().can_undo_restart);
    assert_eq!((player.tally(), player.save_count()), ([3, 2, 0], 1));
}

#[test]
fn a_win_stands_and_the_same_board_again_is_unranked() {
    let mut player = Player::<Mines>::new();
    player.win(10);
    let layout = player.round().game().layout();
    player.send(Input::Undo);
    assert_eq!(player.seen().board.cells.status(), Status::Won);
    player.send(Input::Repeat);
    assert_eq!(player.round().game().layout(), layout);
    player.finish(1);
    assert_eq!(
        (player.standing(), player.seen().place, player.tally()),
        (Standing::RepeatedBoard, None, [1, 1, 1])
    );
}

#[test]
fn only_help_that_was_given_unranks() {
    for help in [Input::Hint, Input::Odds] {
        let mut player = Player::<Mines>::new();
        player.begin();
        let ask = |player: &mut Player<Mines>| {
            player.ask(help.clone());
            assert!(player.seen().warning.is_some() && player.take_jobs().is_empty());
            player.ask(help.clone());
            player.take_jobs().remove(0)
        };
        let failed = ask(&mut player).id();
        player.send(Command::Answer(Answer::failed(failed, "It broke.")));
        assert_eq!(player.seen().board.message, Some("It broke."));

        let outdated = ask(&mut player);
        player.ask(Input::Flag(player.mine()));
        assert!(!player.awaits(outdated.id()));
        player.ask(Command::Answer(outdated.run()));
        assert_eq!(player.standing(), Standing::Ranked);

        // The odds are still on, and follow the move.
        if help == Input::Hint {
            player.ask(help.clone());
        }
        player.send(if help == Input::Hint {
            help.into()
        } else {
            Command::Cancel
        });
        let board = player.seen().board;
        assert!(board.hint.is_some() || board.odds.is_some());
        assert_eq!(player.standing(), Standing::Hinted);
    }
}

#[test]
fn after_undoing_the_first_reveal_the_hint_is_the_start() {
    let mut player = no_guess();
    for input in [Input::Open(CENTRE), Input::Undo, Input::Undo, Input::Hint] {
        player.send(input);
    }
    let seen = player.seen();
    let found = seen.board.hint.unwrap().found().unwrap();
    assert_eq!(
        (seen.focus, found.advice(), found.reason()),
        (CENTRE, Advice::Safe, Some(Reason::Start))
    );
}

#[test]
fn a_click_during_the_search_for_a_board_is_played_unless_the_view_says_to_wait() {
    let (mut player, [quick, late]) = (no_guess(), [Pos::new(29, 0), Pos::new(29, 15)]);
    player.ask(Input::Open(CENTRE));
    player.ask(Input::Flag(quick));
    player.now = player.due(player.now).unwrap();
    assert!(player.seen().board.message.unwrap().starts_with("Looking"));
    player.send(Input::Flag(late));
    let board = player.seen().board;
    assert_eq!(
        [CENTRE, quick, late].map(|pos| board.cells.cell(pos).unwrap()),
        [Cell::Revealed(0), Cell::Flagged, Cell::Hidden]
    );
    assert_eq!((board.clock, board.message), (Duration::ZERO, None));
}

#[test]
fn a_job_and_its_answer_can_cross_to_a_worker() {
    fn crossed<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
    }
    let mut player = no_guess();
    let ask = |player: &mut Player<Mines>, input| {
        player.ask(input);
        for job in player.take_jobs() {
            player.ask(Command::Answer(crossed(&crossed(&job).run())));
        }
    };
    for input in [Input::Open(CENTRE), Input::Hint, Input::Hint, Input::Odds] {
        ask(&mut player, input);
    }
    assert!(player.seen().board.hint.is_some() && player.seen().board.odds.is_some());
    let mine = player.mine();
    ask(&mut player, Input::Open(mine));
    assert!(
        player
            .seen()
            .board
            .debrief
            .unwrap()
            .review()
            .loss()
            .is_some()
    );
}

#[test]
fn on_a_number_a_flag_key_or_a_right_click_flags_and_a_flagging_tap_chords() {
    let (mine, number, safe) = (Pos::new(1, 0), Pos::new(2, 0), Pos::new(0, 0));
    let click = |gesture| Input::Mouse(gesture, Some(number), NumberClick::Chords);
    let right_click = [
        Gesture::Press(Button::Right),
        Gesture::Release(Button::Right),
    ];
    for inputs in [vec![Input::Flag(number)], right_click.map(click).into()] {
        let mut start = Start::fresh(Setup::default());
        start.layout = Some(".*...*.\n.......\n.......".parse().unwrap());
        let mut player = Player::<Mines>::new();
        player.send(Command::Start(start));
        player.send(Input::Open(Pos::new(3, 2)));
        inputs.into_iter().for_each(|input| player.send(input));
        assert_eq!(player.seen().board.cells.cell(mine), Some(Cell::Flagged));
        player.send(Input::FlagOrChord(Pos::new(0, 1)));
        assert_eq!(
            player.seen().board.cells.cell(safe),
            Some(Cell::Revealed(1))
        );
    }
}

#[test]
fn a_frontend_is_refused_with_its_own_limit() {
    let mut player = Player::<Mines>::new();
    let wide = Setup::new(Board::new(Dimensions::new(1025, 2), 9).unwrap());
    player.send(Input::Choose(wide.clone()));
    player.session = player.reopened().session.with_longest_side(1024);
    assert_eq!(*player.seen().setup, Setup::default());
    let error = player.try_to(Input::Choose(wide)).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the width must be from 1 to 1024, not 1025"
    );
}
