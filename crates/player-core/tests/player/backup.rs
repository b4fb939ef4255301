//! A backup moves everything between devices, counts no game twice, and destroys nothing.

use minefield_core::{Move, Pos};
use player_core::mines::{Input, Level, Mines, Setup, Start};
use player_core::snake::Snake;
use player_core::store::{Amounts, Filter, ReplayId, Storage};
use player_core::{Backup, Command, Session, Standing};
use proptest::prelude::*;

use crate::support::{Player, STEP, entropy, hidden};

struct Device(Player<Mines>, Player<Snake>);

impl Device {
    fn new(number: u64) -> Self {
        let mut mines = Player::new();
        mines.session = Session::open(mines.disk.clone(), entropy(100 + number));
        Self(mines, Player::new())
    }

    fn export(&mut self) -> Vec<u8> {
        let backup = Backup::of(&mut self.0.session, &mut self.1.session);
        backup.to_bytes().unwrap()
    }

    fn import(&mut self, file: &[u8]) -> Amounts {
        let backup = Backup::from_bytes(file).unwrap();
        let added = backup.merge_into(&mut self.0.session, &mut self.1.session);
        assert!(self.0.write() && self.1.write());
        added
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// The model is the set of games that each device has heard of, by their times.
    #[test]
    fn every_game_counts_once_by_whatever_way_it_arrives(
        events in prop::collection::vec((0..3_usize, prop::option::of(0..20_usize)), 1..20),
    ) {
        let mut devices = [0, 1, 2].map(|number| (Device::new(number), Vec::new()));
        let mut files = Vec::<(Vec<u8>, Vec<u64>)>::new();
        for ((number, file), ms) in events.into_iter().zip(1..) {
            let (device, times) = &mut devices[number];
            match file.and_then(|index| files.get(index % files.len().max(1))) {
                Some((file, theirs)) => {
                    device.import(file);
                    times.extend(theirs);
                }
                None => {
                    device.0.win(ms);
                    times.push(ms);
                }
            }
            times.sort_unstable();
            times.dedup();
            let (table, count) = (device.0.table(), times.len());
            let listed = table.entries().iter().map(|entry| entry.score().time_ms);
            prop_assert!(listed.eq(times.iter().copied().take(10)));
            prop_assert_eq!(&device.0.tally()[..2], [count as u32; 2]);
            prop_assert_eq!(table.mean(), Some(times.iter().sum::<u64>() / count as u64));
            let mut reopened = device.0.reopened();
            prop_assert_eq!(reopened.history().games(&Filter::default()).count(), count);
            for entry in table.entries() {
                prop_assert!(reopened.replay(ReplayId::Record(entry.game())).is_some());
            }
            files.push((device.export(), times.clone()));
        }
    }
}

#[test]
fn settings_that_were_changed_here_stay_and_the_others_arrive() {
    let (mut phone, mut desk) = (Device::new(0), Device::new(1));
    phone
        .0
        .change_settings(|it| (it.preferences.zoom, it.preferences.theme) = (1, "a".into()));
    desk.0.change_settings(|it| it.preferences.zoom = 2);
    desk.import(&phone.export());
    let preferences = desk.0.reopened().settings().preferences.clone();
    assert_eq!((preferences.zoom, &*preferences.theme), (2, "a"));
}

#[test]
fn a_saved_game_goes_there_and_back_and_is_counted_where_it_began() {
    let (mut phone, mut desk) = (Device::new(0), Device::new(1));
    phone.0.begin();
    phone.0.send(Command::Leave);
    let first = phone.export();
    assert_eq!(
        desk.import(&first).to_string(),
        "1 ranked game, 1 saved game"
    );
    desk.0 = desk.0.continued();
    assert_eq!(desk.0.standing(), Standing::Reopened);
    desk.0.now += STEP;
    desk.0.send(Command::Resume);
    desk.0
        .send(Input::Play(Move::ToggleFlag(hidden(desk.0.round()).0[0])));
    desk.0.send(Command::Leave);
    assert!(desk.import(&first).is_empty());

    let second = desk.export();
    assert_eq!(phone.import(&second).to_string(), "1 saved game");
    assert!(phone.import(&second).is_empty());
    assert_eq!(phone.0.save_count(), 2);
    desk.0 = desk.0.continued();
    desk.0.finish(10);
    assert_eq!((phone.0.tally(), desk.0.tally()), ([1, 0, 0], [1, 0, 0]));
}

#[test]
fn a_backup_brings_back_replays_that_were_lost_or_damaged() {
    let mut device = Device::new(0);
    device.0.win(5);
    let file = device.export();
    let past = device.0.disk.list("history/games").unwrap().remove(0);
    let record = format!("replays/{}.json", device.0.table().entries()[0].game());
    device
        .0
        .disk
        .remove(&format!("history/games/{past}"))
        .unwrap();
    device.0.disk.write(&record, b"{\"cut").unwrap();
    let left = Backup::of(&mut device.0.session, &mut device.1.session).amounts();
    assert!(
        left.to_string()
            .ends_with("2 replays that could not be read")
    );
    assert_eq!(
        device.import(&file).to_string(),
        "1 record, 1 history replay"
    );
    assert_eq!(device.export(), file);
}

#[test]
fn a_backup_whose_moves_do_not_give_their_result_is_refused() {
    let mut device = Device::new(0);
    device.0.win(5);
    let file = String::from_utf8(device.export()).unwrap();
    let edited = file.replace(r#""status":"won""#, r#""status":"lost""#);
    let error = Backup::from_bytes(edited.as_bytes()).unwrap_err();
    assert!(error.to_string().starts_with("it is damaged"), "{error}");
}

#[test]
fn the_save_of_an_unranked_game_that_has_ended_does_not_come_back() {
    let mut device = Device::new(0);
    let mut start = Start::fresh(Setup::new(Level::Expert.board()));
    start.seed = Some(1);
    device.0.send(Command::Start(start));
    device.0.play(Move::Reveal(Pos::new(0, 0)));
    let file = device.export();
    device.0 = device.0.reopened().continued();
    device.0.finish(5);
    assert!(device.import(&file).is_empty());
}

#[test]
fn what_the_storage_refused_is_in_the_backup_all_the_same() {
    let mut phone = Device::new(0);
    phone.0.disk.content().changes_left = Some(0);
    phone.0.win(10);
    phone.1 = Player::ready();
    phone.1.eat_until(10);
    phone.1.send(Command::Leave);
    assert_eq!(
        Device::new(1).import(&phone.export()).to_string(),
        "2 ranked games, 2 records, 1 saved game, 1 history replay"
    );
}
