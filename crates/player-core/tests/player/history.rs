//! Every finished game is kept, once, with all its clicks.

use std::time::Duration;

use minefield_core::{Button, Move, NumberClick, Pos, Status};
use player_core::mines::{Gesture, Input, Level, Mines, Setup, Start, Viewer};
use player_core::store::{Ending, Filter, PastGame, Storage};
use player_core::{Command, Control, Standing};

use crate::support::{Player, STEP};

/// The history as the disk has it, which must be what the session shows too.
fn kept(player: &mut Player<Mines>, filter: &Filter) -> Vec<PastGame> {
    let games = Vec::from_iter(player.reopened().history().games(filter).cloned());
    assert!(player.history().games(filter).eq(&games));
    games
}

fn endings(player: &mut Player<Mines>) -> Vec<Ending> {
    let games = kept(player, &Filter::default());
    games.iter().map(|past| past.ending).collect()
}

fn lose(player: &mut Player<Mines>) {
    player.begin();
    player.now += STEP;
    player.play(Move::Reveal(player.mine()));
}

#[test]
fn games_that_are_won_lost_or_given_up_are_listed_filtered_and_deleted() {
    let mut player = Player::<Mines>::new();
    player.win(10);
    lose(&mut player);
    player.begin();
    player.now += STEP;
    player.send(Command::Restart);
    assert_eq!(
        endings(&mut player),
        [Ending::GivenUp, Ending::Lost, Ending::Won]
    );
    player.send(Input::Undo);
    assert_eq!(endings(&mut player), [Ending::Lost, Ending::Won]);

    let board = Some(player.history().boards()[0].to_owned());
    let ending = Some(Ending::Lost);
    let [lost] = &kept(&mut player, &Filter { board, ending })[..] else {
        panic!("expected one loss");
    };
    assert_eq!(player.replay(lost.replay()).unwrap().status(), Status::Lost);
    player.send(Command::Forget(lost.game));
    assert_eq!(endings(&mut player), [Ending::Won]);
    assert_eq!(player.disk.list("history/games").unwrap().len(), 1);
    player.send(Command::ForgetAll);
    assert_eq!((endings(&mut player), player.tally()), (vec![], [3, 1, 0]));
}

#[test]
fn two_games_that_are_played_alike_are_both_kept() {
    let mut player = Player::<Mines>::new();
    let mut start = Start::fresh(Setup::new(Level::Expert.board()));
    start.seed = Some(1);
    for _ in 0..2 {
        player.send(Command::Start(start.clone()));
        player.play(Move::Reveal(Pos::new(0, 0)));
        player.play(Move::Reveal(player.mine()));
    }
    assert_eq!(endings(&mut player), [Ending::Lost; 2]);
}

#[test]
fn a_loss_that_is_undone_stays_in_the_history_and_counts_once() {
    let mut player = Player::<Mines>::new();
    lose(&mut player);
    let loss = player.seen().replay.unwrap();
    player.send(Input::Undo);
    player.finish(10);
    assert_eq!(endings(&mut player), [Ending::Lost]);
    assert_eq!(player.replay(loss).unwrap().status(), Status::Lost);
}

#[test]
fn the_replays_of_a_store_with_no_history_join_it_once() {
    let mut player = Player::<Mines>::new();
    player.win(10);
    player.win(20);
    for expected in [2, 3] {
        player.disk.remove_all("history").unwrap();
        player.disk.remove("joined.json").unwrap();
        player = player.reopened();
        assert_eq!(endings(&mut player).len(), expected);
        lose(&mut player);
    }
    player.send(Command::ForgetAll);
    assert_eq!(endings(&mut player), []);
}

#[test]
fn a_click_that_does_nothing_is_counted_and_a_chord_of_two_buttons_once() {
    let mut player = Player::<Mines>::new();
    player.begin();
    let (left, right) = (Button::Left, Button::Right);
    let [press, release] = [Gesture::Press, Gesture::Release];
    for gestures in [
        &[press(right), release(right)][..],
        &[press(right), press(left), release(left), release(right)],
        &[press(left), press(right), Gesture::ReleaseAll],
    ] {
        let before = player.round().recording().len();
        for &gesture in gestures {
            player.send(Input::Mouse(
                gesture,
                Some(Pos::new(4, 4)),
                NumberClick::DoesNothing,
            ));
        }
        assert_eq!(player.round().recording().len(), before + 1, "{gestures:?}");
    }
}

#[test]
fn a_replay_can_be_played_on_from_any_move_for_practice() {
    let mut player = Player::<Mines>::new();
    lose(&mut player);
    let mut viewer = Viewer::of_own(player.recording().unwrap(), Duration::ZERO);
    for control in [Control::Move(1), Control::Seek(1.0)] {
        viewer.handle(control, Duration::ZERO);
        player.send(Command::Start(viewer.play_on().unwrap()));
        assert_eq!(
            (player.standing(), player.round().recording().len()),
            (Standing::Practice, 1)
        );
        player.finish(10);
    }
    assert_eq!(
        (endings(&mut player), player.tally()),
        (vec![Ending::Lost], [1, 0, 0])
    );
}
