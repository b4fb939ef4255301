//! What counts as played and as won, and what the tables keep.

use minefield_core::Move;
use player_core::mines::{Input, Mines, Setup};
use player_core::store::{PLACES, ReplayId, Storage};
use player_core::{Command, Name};

use crate::support::Player;

fn times(player: &Player<Mines>) -> Vec<u64> {
    player
        .table()
        .entries()
        .iter()
        .map(|entry| entry.score().time_ms)
        .collect()
}

#[test]
fn ten_results_are_kept_in_order_each_with_its_replay() {
    let mut player = Player::<Mines>::new();
    let places = [50, 40, 40, 90, 10, 20, 30, 60, 70, 80, 45, 85]
        .map(|ms| player.win(ms).unwrap_or_default());
    assert_eq!(
        places[1..3],
        ["New best time!", "Number 2 in the best times"]
    );
    assert_eq!(places[10..], ["Number 6 in the best times", ""]);
    assert_eq!(times(&player), [10, 20, 30, 40, 40, 45, 50, 60, 70, 80]);
    assert_eq!(player.disk.list("replays").unwrap().len(), PLACES + 1);
    for entry in player.table().entries() {
        let replay = player.replay(ReplayId::Record(entry.game()));
        assert_eq!(replay.unwrap().duration(), entry.score().time());
    }
    let table = player.table();
    assert_eq!(
        (table.mean(), table.recent().len(), table.recent()[11]),
        (Some(51), 12, 85)
    );
    assert!(table.best_speed() >= table.entries()[0].score().speed());
}

#[test]
fn nothing_shields_a_streak() {
    let escapes: [fn(&mut Player<Mines>); 8] = [
        |player| {
            player.send(Input::Hint);
            player.send(Input::Hint);
            player.finish(1);
        },
        |player| {
            player.send(Input::Odds);
            player.send(Input::Odds);
            player.send(Command::Leave);
        },
        |player| {
            player.play(Move::Reveal(player.mine()));
            player.send(Input::Undo);
            player.finish(1);
        },
        |player| {
            player.send(Command::Restart);
            player.send(Command::Leave);
        },
        |player| {
            let game = player.game();
            player.send(Command::Leave);
            player.send(Command::Discard(game));
        },
        |player| {
            let game = player.game();
            player.send(Command::Discard(game));
        },
        |player| {
            let name = format!("saves/{}.json", player.game());
            player.send(Command::Leave);
            player.disk.remove(&name).unwrap();
        },
        |player| {
            *player = player.reopened().continued();
            player.finish(1);
        },
    ];
    for (index, escape) in escapes.into_iter().enumerate() {
        let mut player = Player::<Mines>::new();
        player.win(10);
        player.begin();
        escape(&mut player);
        assert_eq!(
            (player.tally(), times(&player)),
            ([2, 1, 0], vec![10]),
            "escape {index}"
        );
    }
}

#[test]
fn a_saved_game_counts_as_played_and_can_still_extend_the_streak() {
    let mut player = Player::<Mines>::new();
    player.win(10);
    player.begin();
    player.send(Command::Leave);
    assert_eq!(player.tally(), [2, 1, 1]);
    let mut player = player.reopened().continued();
    player.finish(1);
    assert_eq!(player.tally(), [2, 2, 2]);
}

#[test]
fn two_open_copies_both_keep_their_record_and_its_name() {
    let mut one = Player::<Mines>::new();
    let mut other = one.twin();
    one.win(50);
    other.win(20);
    one.send(Command::Name(Name::from("Ann".to_owned())));
    let table = one.table();
    let names = Vec::from_iter(table.entries().iter().map(|entry| entry.name().as_str()));
    assert_eq!((names, one.tally()), (vec!["Anonymous", "Ann"], [2, 2, 2]));
}

#[test]
fn a_win_without_flags_is_marked() {
    let mut player = Player::<Mines>::new();
    player.win(10);
    player.begin();
    player.play(Move::ToggleFlag(player.mine()));
    player.finish(20);
    assert_eq!(
        Vec::from_iter(
            player
                .table()
                .entries()
                .iter()
                .map(|entry| entry.score().no_flags)
        ),
        [true, false]
    );
}

#[test]
fn a_reset_forgets_the_table_and_its_replays() {
    let mut player = Player::<Mines>::new();
    player.win(10);
    player.send(Command::Reset(Setup::default()));
    assert!(player.reopened().records().tables().is_empty());
    assert_eq!(player.disk.list("replays").unwrap(), ["last.json"]);
}

#[test]
fn names_keep_any_script_but_no_control_codes() {
    let name = |typed: &str| Name::from(typed.to_owned()).as_str().to_owned();
    assert_eq!(name(" Zoë\x1b[31m\u{9b}\u{202e} "), "Zoë[31m");
    assert_eq!(name(&"名".repeat(30)), "名".repeat(10));
    assert_eq!(name("\t\r\n"), "Anonymous");
}
