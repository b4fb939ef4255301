//! Replays and boards, told apart by content.

use std::time::Duration;

use minefield_core::{Config, Layout, Pos, Recorder, Status};
use player_core::mines::{BoardFile, Replay};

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
fn a_board_file_gets_the_error_of_what_it_looks_like() {
    let wide = Layout::from_mines(123, 2, [Pos::new(1, 1)]).unwrap();
    assert_eq!(
        BoardFile::from_bytes(&wide.to_mbf().unwrap()),
        Ok(BoardFile::Board(wide))
    );

    let error = |bytes: &[u8]| BoardFile::from_bytes(bytes).unwrap_err().to_string();
    assert!(error(b"*rmv\0\x01").contains("RMV"));
    assert!(error(b"{\"format\": \"snake-replay\", \"version\": 1}").contains("snake-replay"));
    assert!(error(b"*..\n..\n").contains("line 2"));
    assert!(
        Replay::from_bytes(b"*..\n")
            .unwrap_err()
            .to_string()
            .contains("AVF")
    );

    let unbegun = Replay::from(Recorder::new(Config::BEGINNER, 1).recording());
    let file = BoardFile::from_bytes(&unbegun.to_stored_file().unwrap()).unwrap();
    assert!(
        file.layout()
            .unwrap_err()
            .to_string()
            .contains("before any mine")
    );
}

#[test]
fn a_replay_that_could_not_be_read_back_is_not_written() {
    let recording = Recorder::new(Config::new(5000, 5000, 10).unwrap(), 1).recording();
    let error = Replay::from(recording).to_stored_file().unwrap_err();
    assert!(error.to_string().contains("over the limit"), "{error}");
}
