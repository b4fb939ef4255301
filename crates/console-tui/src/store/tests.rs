//! The store's promises, on real files.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use tempfile::tempdir;

use super::saves::MOST_SAVES;
use super::*;
use crate::app::testing;

/// The smallest game there can be: all of it is a number.
#[derive(Clone)]
struct Toy;

#[derive(Clone, Serialize, Deserialize)]
struct Points {
    points: u64,
}

impl Score for Points {
    const HEADING: &'static str = "Points";

    fn beats(&self, other: &Self) -> bool {
        self.points > other.points
    }

    fn columns(&self) -> String {
        self.points.to_string()
    }
}

impl Schema for Toy {
    const PROGRAM: &'static str = "toy";
    type Choices = u8;
    type Category = u8;
    type Score = Points;
    type Progress = u64;
    type Recording = u64;

    fn describe_tally(tally: Tally) -> String {
        tally.played.to_string()
    }
}

fn open(home: &Path) -> Profile<Toy> {
    Profile::open(Folder::new(Toy::PROGRAM, Some(home)))
}

fn result(game: u64, ending: Ending, points: u64) -> Report<Toy> {
    let score = Some(Points { points });
    Report {
        game: GameId(game),
        standing: Standing::Ranked,
        category: 0,
        ending,
        score,
        recording: game,
    }
}

fn save(game: u64) -> Save<Toy> {
    Save {
        game: GameId(game),
        standing: Standing::Ranked,
        summary: format!("game {game}"),
        played_ms: game,
        progress: game,
    }
}

fn standing_on_resume(profile: &mut Profile<Toy>, game: u64) -> Option<Standing> {
    profile.resume(GameId(game), |save| Ok(save.standing))
}

fn ranking(profile: &Profile<Toy>) -> Vec<u64> {
    profile.records().tables[0]
        .entries
        .iter()
        .map(|entry| entry.game.0)
        .collect()
}

#[test]
fn ten_results_are_kept_in_order_each_with_its_replay() {
    let home = tempdir().unwrap();
    let mut profile = open(home.path());
    for game in 1..=13 {
        profile.report(&result(game, Ending::Won, game / 2));
    }
    assert_eq!(profile.report(&result(14, Ending::Won, 2)).place, None);
    assert_eq!(
        ranking(&open(home.path())),
        [12, 13, 10, 11, 8, 9, 6, 7, 4, 5]
    );
    assert_eq!(
        fs::read_dir(home.path().join("toy/replays"))
            .unwrap()
            .count(),
        11
    );
    assert_eq!(profile.replay(ReplayId::Record(GameId(4))), Some(4));
    assert_eq!(profile.replay(ReplayId::Last), Some(14));
}

#[test]
fn two_open_copies_both_keep_their_record() {
    let home = tempdir().unwrap();
    let (mut one, mut other) = (open(home.path()), open(home.path()));
    one.report(&result(1, Ending::Won, 5));
    other.report(&result(2, Ending::Won, 9));
    one.name_record(GameId(1), Name::from("Ann".to_owned()));
    assert_eq!(ranking(&open(home.path())), [2, 1]);
}

#[test]
fn a_damaged_file_is_moved_aside_each_time() {
    let home = tempdir().unwrap();
    let path = home.path().join("toy/records.json");
    open(home.path()).report(&result(1, Ending::Won, 5));
    let whole = fs::read(&path).unwrap();
    let damaged = [
        &whole[..whole.len() / 2],
        b"",
        b"\xff\x00",
        br#"{"format":"toy-records","version":1,"data":7}"#,
    ];
    for (bytes, number) in damaged.into_iter().zip(1..) {
        fs::write(&path, bytes).unwrap();
        let mut profile = open(home.path());
        assert!(profile.take_notices()[0].starts_with("A damaged file was moved to"));
        profile.report(&result(2, Ending::Won, 5));
        assert_eq!(
            fs::read(path.with_extension(format!("json.damaged-{number}"))).unwrap(),
            bytes
        );
    }
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let home = tempdir().unwrap();
    let files = [
        ("settings.json", "settings"),
        ("records.json", "records"),
        ("tickets.json", "tickets"),
        ("replays/last.json", "replay"),
        ("saves/0000000000000009.json", "save"),
    ];
    let newer = |format| format!(r#"{{"format":"toy-{format}","version":2,"news":[]}}"#);
    for (name, format) in files {
        let path = home.path().join("toy").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, newer(format)).unwrap();
    }
    let mut profile = open(home.path());
    profile.change_settings(|settings| settings.choices = 3);
    assert_eq!(profile.report(&result(1, Ending::Won, 5)).place, Some(1));
    profile.save(save(2)).unwrap();
    assert_eq!(profile.saves().len(), 1);
    assert_eq!(
        profile
            .take_notices()
            .iter()
            .filter(|notice| notice.contains("newer version"))
            .count(),
        files.len()
    );
    for (name, format) in files {
        assert_eq!(
            fs::read_to_string(home.path().join("toy").join(name)).unwrap(),
            newer(format)
        );
    }
}

#[test]
fn with_no_home_results_last_for_the_run() {
    let mut profile = Profile::<Toy>::open(Folder::new(Toy::PROGRAM, None));
    profile.report(&result(1, Ending::Won, 5));
    profile.report(&result(2, Ending::Won, 9));
    assert_eq!(ranking(&profile), [2, 1]);
    assert_eq!(
        profile.take_notices(),
        ["Cannot save: there is no home folder. Set CONSOLE_TUI_HOME."]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_leaves_the_old_file_and_the_result_waits_for_room() {
    let home = tempdir().unwrap();
    let mut profile = open(home.path());
    profile.report(&result(1, Ending::Won, 5));
    std::os::unix::fs::symlink("/dev/full", home.path().join("toy/draft")).unwrap();
    profile.report(&result(2, Ending::Won, 9));
    assert!(profile.take_notices()[0].starts_with("Cannot save in"));
    assert_eq!(ranking(&open(home.path())), [1]);
    open(home.path()).report(&result(3, Ending::Won, 7));
    profile.reload_records();
    assert_eq!(ranking(&profile), [2, 3, 1]);
    profile.report(&result(4, Ending::Won, 1));
    let reopened = open(home.path());
    assert_eq!(
        (
            ranking(&reopened),
            reopened.records().tables[0].tally.played
        ),
        (vec![2, 3, 1, 4], 4)
    );
}

#[test]
fn a_save_in_play_is_hidden_from_a_second_copy() {
    let home = tempdir().unwrap();
    let (mut one, mut other) = (open(home.path()), open(home.path()));
    one.save(save(1)).unwrap();
    assert_eq!(standing_on_resume(&mut one, 1), Some(Standing::Ranked));
    assert!(other.saves().is_empty());
    assert_eq!(standing_on_resume(&mut other, 1), None);
    other.save(save(2)).unwrap();
    one.save(save(1)).unwrap();
    assert_eq!(other.saves().len(), 2);
}

#[test]
fn a_save_that_comes_back_after_a_loss_or_a_crash_is_unranked() {
    let home = tempdir().unwrap();
    let path = home.path().join("toy/saves/0000000000000001.json");
    let mut profile = open(home.path());
    profile.save(save(1)).unwrap();
    let copy = fs::read(&path).unwrap();
    standing_on_resume(&mut profile, 1);
    profile.report(&result(1, Ending::Lost, 0));
    assert!(!path.exists());
    fs::write(&path, copy).unwrap();
    assert_eq!(
        standing_on_resume(&mut profile, 1),
        Some(Standing::Reopened)
    );

    profile.save(save(2)).unwrap();
    standing_on_resume(&mut open(home.path()), 2);
    assert_eq!(
        standing_on_resume(&mut open(home.path()), 2),
        Some(Standing::Reopened)
    );
}

#[test]
fn past_the_limit_the_shortest_save_makes_room() {
    let home = tempdir().unwrap();
    let mut profile = open(home.path());
    for game in (1..=MOST_SAVES as u64 + 1).rev() {
        profile.save(save(game)).unwrap();
    }
    assert_eq!(profile.saves().len(), MOST_SAVES);
    assert_eq!(
        profile.take_notices(),
        ["Only 100 saves are kept, so the shortest was dropped: game 2."]
    );
}

#[test]
fn names_keep_any_script_but_no_control_codes() {
    let name = |typed: &str| Name::from(typed.to_owned()).as_str().to_owned();
    assert_eq!(name(" Zoë\x1b[31m\u{9b}\u{202e} "), "Zoë[31m");
    assert_eq!(name(&"名".repeat(30)), "名".repeat(10));
    assert_eq!(name("\t\r\n"), "Anonymous");
}

#[test]
fn a_file_opens_however_an_editor_saved_it() {
    let text = "\u{feff}\r\n{\"format\": \"toy-replay\",\r\n\"version\": 1, \"data\": 7}  ";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(
            decode::<u64>(Toy::PROGRAM, Format::Replay, bytes).unwrap(),
            7
        );
    }
}

proptest! {
    #![proptest_config(testing::seeded(200))]

    #[test]
    fn what_is_encoded_decodes(data: (u64, String)) {
        let bytes = envelope::encode(Toy::PROGRAM, Format::Save, &data).unwrap();
        prop_assert_eq!(decode::<(u64, String)>(Toy::PROGRAM, Format::Save, &bytes).unwrap(), data);
        prop_assert!(decode::<(u64, String)>(Toy::PROGRAM, Format::Replay, &bytes).is_err());
    }
}
