//! Files and links, told apart by content.

use std::time::Duration;

use minefield_core::{Config, Layout, Pos, ReadOptions, Recorder, Status};
use player_core::mines::{Extra, Replay, Setup};
use player_core::{Link, file};

/// A reveal, a flag, a right click on a number, a chord, and a last move of the mouse.
const GAME: &str = "Width: 4\nHeight: 1\nTime: 9\nBoard:\n*000\nEvents:\n\
    1 lc 2 1\n1 lr 2 1\n2 rc 1 1\n2 rr 1 1\n3 rc 2 1\n3 rr 2 1\n4 mc 3 1\n4 mr 3 1\n5 mv 4 1\n";

#[test]
fn the_figures_come_from_play_and_the_check_from_the_header() {
    let theirs = Replay::from_bytes(GAME.as_bytes()).unwrap();
    let results = theirs.results();
    assert_eq!(
        (results.status, results.time, results.clicks),
        (Status::Playing, Duration::from_secs(4), 4)
    );
    assert!(
        theirs
            .check()
            .unwrap_err()
            .to_string()
            .contains("a time of 9.000 s")
    );

    let ours = Replay::from_bytes(&theirs.to_stored_file().unwrap()).unwrap();
    let clicks = ours.clicks();
    assert_eq!((clicks.left, clicks.right, clicks.double), (1, 1, 1));
    assert_eq!(ours.check(), Ok(()));
    let again = Replay::from_bytes(ours.to_rawvf().unwrap().as_bytes()).unwrap();
    assert_eq!(again.recording(), theirs.recording());
}

#[test]
fn a_false_result_in_our_own_file_is_not_believed() {
    let file = Replay::from_bytes(GAME.as_bytes())
        .unwrap()
        .to_stored_file()
        .unwrap();
    let forged = String::from_utf8(file).unwrap().replace("playing", "won");
    let replay = Replay::from_bytes(forged.as_bytes()).unwrap();
    assert_eq!(replay.results().status, Status::Playing);
    assert!(replay.check().is_err());
}

#[test]
fn a_file_gets_the_error_of_what_it_looks_like() {
    let board = |bytes: &[u8]| file::board(bytes, ReadOptions::new());
    // An MBF board of this width begins with a brace.
    let wide = Layout::from_mines(123, 2, [Pos::new(1, 1)]).unwrap();
    assert_eq!(board(&wide.to_mbf().unwrap()), Ok((wide, None)));

    let unbegun = Replay::from(Recorder::new(Config::BEGINNER, 1).recording());
    for (bytes, cause) in [
        (&b"*rmv\0\x01"[..], "RMV"),
        (
            br#"{"format": "snake-replay", "ver"#,
            "a replay of Snake, not a board",
        ),
        (br#"{"format": "mines-replay", "ver"#, "EOF"),
        (br#"{"version": 2, "format": "mines-settings"}"#, "settings"),
        (b"*..\n..\n", "line 2"),
        (b"PK\x03\x04\x14\0\0\0\x08\0", "a zip archive, not a board"),
        (
            b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
            "this is no board, position",
        ),
        (b"#mines?level=expert", "holds no board"),
        (&unbegun.to_stored_file().unwrap(), "before any mine"),
    ] {
        let error = board(bytes).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let error = file::mines_replay(b"*..\n").unwrap_err();
    assert_eq!(
        error.to_string(),
        "this is a board, not a replay of Minesweeper"
    );
}

#[test]
fn a_link_keeps_its_rules_and_its_seed() {
    let start = |link: &str| {
        let game = file::mines_game(link.as_bytes(), ReadOptions::new()).unwrap();
        game.start(4096, &Default::default()).unwrap()
    };
    let ruled = start("See (https://example.org/#mines?board=*.*.%0A....&flags-win)");
    assert_eq!(ruled.setup.extras, [Extra::FlagsWin].into());
    assert_eq!(ruled.layout.unwrap().mine_count(), 2);
    let dealt = Layout::generate(Setup::default().config(), 42, Pos::new(6, 3));
    assert_eq!(start("#mines?seed=42&start=4,7").layout, dealt.ok());
}

#[test]
fn a_link_that_is_not_understood_is_refused_in_both_games() {
    for game in ["mines", "snake"] {
        for (query, cause) in [
            ("seed=1&v=99", "its v is '99'"),
            ("sed=1", "'sed' has no place"),
            ("seed=1&seed=2", "seed twice"),
            ("seed=-1", "its seed is '-1'"),
            ("%1B[2J", r"'\u{1b}[2J' has no place"),
        ] {
            let link = Link::find(&format!("#{game}?{query}"));
            let error = link.unwrap().unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
    for link in [
        "#mines?size=9x9",
        "#mines?start=1,1",
        "#mines?board=*.&seed=1",
        "#snake?wrap=no",
    ] {
        assert!(Link::find(link).unwrap().is_err(), "{link}");
    }
}

#[test]
fn every_link_of_version_1_opens_and_is_written_back_to_the_same_game() {
    let samples = include_str!("../samples/links-v1.json");
    let samples: Vec<serde_json::Value> = serde_json::from_str(samples).unwrap();
    assert_eq!(samples.len(), 6);
    for sample in samples {
        let link = Link::find(sample["link"].as_str().unwrap())
            .unwrap()
            .unwrap();
        assert_eq!(Link::find(&link.to_string()), Some(Ok(link.clone())));
        let (title, cells): (_, Vec<u32>) = match link {
            Link::Mines(options) => {
                let start = options.start(4096, &Default::default()).unwrap();
                let layout = start.layout.unwrap();
                let index = |pos: Pos| u32::from(pos.y * layout.width() + pos.x);
                (start.setup.title(), layout.mines().map(index).collect())
            }
            Link::Snake(options) => {
                let setup = options.setup(4096).unwrap();
                let game = snake_core::Game::new(setup.config.clone(), setup.seed.unwrap());
                let index = |pos: snake_core::Pos| u32::from(pos.y * setup.config.width() + pos.x);
                (setup.category().title(), game.foods().map(index).collect())
            }
            _ => unreachable!(),
        };
        assert_eq!(
            serde_json::json!([title, cells]),
            serde_json::json!([sample["title"], sample["cells"]])
        );
    }
}

#[test]
fn a_replay_that_could_not_be_read_back_is_not_written() {
    let recording = Recorder::new(Config::new(5000, 5000, 10).unwrap(), 1).recording();
    let error = Replay::from(recording).to_stored_file().unwrap_err();
    assert!(error.to_string().contains("over the limit"), "{error}");
}
