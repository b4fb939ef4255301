//! A disk that stops at any write: after a crash, or until there is room again.

use minefield_core::Move;
use player_core::mines::Mines;
use player_core::snake::Snake;
use player_core::store::ReplayId;
use player_core::{Command, Playable};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{Player, STEP};

fn assert_records_have_replays<G: Playable>(player: &mut Player<G>) {
    let tables = player.records().tables().to_vec();
    for entry in tables.iter().flat_map(|table| table.entries()) {
        assert!(player.replay(ReplayId::Record(entry.game())).is_some());
    }
}

#[test]
fn at_every_point_of_a_win_it_is_either_recorded_with_its_replay_or_can_be_resumed() {
    let mut outcomes = Vec::new();
    for changes in 0..11 {
        let mut player = Player::<Mines>::new();
        player.begin();
        player.disk.content().changes_left = Some(changes);
        player.finish(10);
        let mut player = player.reopened();
        assert_records_have_replays(&mut player);
        let past = player.history().games(&Default::default()).count();
        assert!(past >= player.table().entries().len());
        outcomes.push((player.table().entries().len(), player.saves().len()));
    }
    outcomes.dedup();
    assert_eq!(outcomes, [(0, 1), (1, 0)]);
}

#[test]
fn a_save_stays_until_its_result_is_written() {
    let mut player = Player::<Mines>::new();
    player.begin();
    player.disk.content().refused = "records.json";
    player.finish(10);
    assert_eq!(player.save_count(), 1);
    player.disk.content().refused = "";
    player.write();
    assert_eq!((player.save_count(), player.tally()), (0, [1, 1, 1]));
}

#[test]
fn opening_a_save_and_leaving_it_unplayed_writes_nothing() {
    let mut player = Player::<Mines>::new();
    player.begin();
    player.send(Command::Leave);
    let player = player.reopened();
    player.disk.content().changes_left = Some(0);
    let mut player = player.continued();
    player.send(Command::Leave);
    assert_eq!(player.take_notices(), [""; 0]);
    assert!(player.reopened().continued().standing().is_ranked());
}

#[test]
fn at_every_point_of_a_snake_game_the_score_has_its_replay() {
    for changes in 0..16 {
        let mut player = Player::<Snake>::ready();
        player.disk.content().changes_left = Some(changes);
        player.eat_until(60);
        assert_records_have_replays(&mut player.reopened());
    }
}

/// Plays a game for each of `endings`. The disk takes as many changes as `room` says in each.
fn played(endings: &[u8], room: &[Option<usize>]) -> Player<Mines> {
    let mut player = Player::<Mines>::new();
    for (index, ending) in endings.iter().enumerate() {
        player.disk.content().changes_left = room.get(index).copied().flatten();
        player.begin();
        player.now += STEP;
        match ending % 5 {
            0 => player.play(Move::Reveal(player.mine())),
            1 => player.send(Command::Leave),
            _ => player.finish((*ending).into()),
        }
        player.send(Command::Reload);
    }
    player
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn once_there_is_room_again_nothing_is_lost_or_counted_twice(
        games in prop::collection::vec((any::<u8>(), prop::option::of(0..12_usize)), 1..16),
    ) {
        let (endings, room): (Vec<_>, Vec<_>) = games.into_iter().unzip();
        let (untroubled, mut troubled) = (played(&endings, &[]), played(&endings, &room));
        let shown = format!("{:?}", troubled.records());
        troubled.disk.content().changes_left = None;
        prop_assert!(troubled.write());
        prop_assert_eq!(shown, format!("{:?}", untroubled.records()));
        prop_assert_eq!(&troubled.disk.content().files, &untroubled.disk.content().files);
    }
}
