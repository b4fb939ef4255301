//! Saves and checkpoints, and files that cannot be used.

use std::time::Duration;

use minefield_core::{Move, Pos, Status};
use player_core::mines::{Input, Mines};
use player_core::store::Storage;
use player_core::{Clock, Command, Standing};

use crate::support::{Player, hidden};

#[test]
fn every_move_is_saved_and_an_idle_game_writes_nothing() {
    let mut player = Player::<Mines>::new();
    player.begin();
    player.play(Move::ToggleFlag(player.mine()));
    let resumed = player.reopened().continued();
    assert_eq!(resumed.round().recording(), player.round().recording());
    player.now += Duration::from_secs(600);
    player.disk.content().changes_left = Some(0);
    player.send(Command::Cancel);
    assert_eq!(player.take_notices(), [""; 0]);
}

#[test]
fn a_crash_in_a_pause_keeps_the_rank_and_one_in_play_does_not() {
    let mut player = Player::<Mines>::new();
    player.begin();
    let after_crash = |player: &Player<Mines>| player.reopened().continued().standing();
    assert_eq!(after_crash(&player), Standing::Reopened);
    player.send(Command::Pause);
    assert_eq!(after_crash(&player), Standing::Ranked);
    player.send(Command::Resume);
    assert_eq!(after_crash(&player), Standing::Reopened);
}

#[test]
fn a_finished_game_leaves_no_save_and_a_restored_copy_is_unranked() {
    let mut player = Player::<Mines>::new();
    let name = format!("saves/{}.json", player.begin());
    player.send(Command::Leave);
    let copy = player.disk.text(&name).unwrap();
    let mut player = player.continued();
    player.send(Command::Resume);
    player.play(Move::Reveal(player.mine()));
    assert_eq!(player.save_count(), 0);
    player.disk.write(&name, copy.as_bytes()).unwrap();
    let mut player = player.reopened().continued();
    assert_eq!(player.standing(), Standing::Reopened);
    player.finish(1);
    assert_eq!(player.tally(), [1, 0, 0]);
}

#[test]
fn an_undone_move_does_not_come_back() {
    let mut player = Player::<Mines>::new();
    player.begin();
    player.send(Input::Undo);
    player.send(Input::Undo);
    let resumed = player.reopened().continued();
    assert_eq!(resumed.seen().board.cells.status(), Status::Ready);
}

#[test]
fn no_save_is_dropped_for_room() {
    let mut player = Player::<Mines>::new();
    player.send(Input::Choose(player_core::mines::Setup::default()));
    for _ in 0..120 {
        player.play(Move::ToggleFlag(Pos::new(0, 0)));
        player.send(Command::Leave);
    }
    assert_eq!((player.saves().len(), player.take_notices()), (120, vec![]));
}

#[test]
fn a_clock_that_keeps_running_counts_the_time_between_runs() {
    let reopen = |player: &Player<Mines>| {
        let mut player = player.reopened();
        player.session = player.session.with_clock(Clock::KeepsRunning);
        player
    };
    let mut player = reopen(&Player::new());
    player.begin();
    let mut messages = 0;
    while player.seen().board.results.is_none() {
        player.send(Command::Pause);
        player.now += Duration::from_millis(4900);
        player = reopen(&player).continued();
        player.play(Move::Reveal(hidden(player.round()).1[0]));
        messages += 1;
    }
    assert!(messages > 1);
    let best = player.table().entries()[0].score().time();
    assert_eq!(best, Duration::from_secs(5) * messages);
}

#[test]
fn a_damaged_file_is_moved_aside_each_time() {
    let mut player = Player::<Mines>::new();
    player.win(10);
    let whole = player.disk.text("records.json").unwrap();
    let wrong = br#"{"format":"mines-records","version":1,"data":7}"#;
    for (bytes, number) in [
        &whole.as_bytes()[..whole.len() / 2],
        b"",
        b"\xff\x00",
        wrong,
    ]
    .into_iter()
    .zip(1..)
    {
        player.disk.write("records.json", bytes).unwrap();
        player = player.reopened();
        player.win(10);
        assert!(
            player.take_notices()[0]
                .starts_with("A damaged file was moved to disk/records.json.damaged-")
        );
        assert_eq!(
            player
                .disk
                .read(&format!("records.json.damaged-{number}"))
                .unwrap()
                .unwrap(),
            bytes
        );
        assert_eq!(player.tally(), [1, 1, 1]);
    }
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let files = [
        ("settings.json", "settings"),
        ("records.json", "records"),
        ("tickets.json", "tickets"),
        ("replays/last.json", "replay"),
        ("saves/0000000000000009.json", "save"),
    ];
    let newer = |format| format!(r#"{{"format":"mines-{format}","version":99,"news":[]}}"#);
    let mut player = Player::<Mines>::new();
    for (name, format) in files {
        player.disk.write(name, newer(format).as_bytes()).unwrap();
    }
    let mut player = player.reopened();
    player.change_settings(|settings| settings.preferences.zoom = 3);
    assert!(player.win(10).is_some());
    player.begin();
    player.send(Command::Leave);
    assert_eq!(player.saves().len(), 1);
    let notices = player.take_notices();
    for (name, format) in files {
        assert_eq!(player.disk.text(name), Some(newer(format)));
        assert!(
            notices
                .iter()
                .any(|it| it.contains(name) && it.contains("newer version")),
            "{name}"
        );
    }
}
