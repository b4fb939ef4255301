//! RAWVF, read and written.

use std::time::Duration;

use minefield_core::{Config, Flood, Marks, Move, Pos, Recorder, Rules, Win};
use minefield_replays::{Replay, WriteError};
use proptest::prelude::*;

use crate::sample::{assert_is_the_sample, moves, read, seeded};

/// The sample game, with every form of line that programs write.
pub const TEXT: &str = "\
RawVF_Version: Rev5
Program: Sweeper
Version: 2
Player: Zoë
Width: 8
Height: 8
Mines: 10
Skin:
--- settings ---
Marks: off
Time: 2.50
Board:
*0**0***
0000****
00000000
00000000
00000000
00000000
00000000
00000000

Events:
-0.12 lc 7 7 (100 100) (l)
0.000 start
0.000 lr 7 7 (100 100)
number0 7 7
0.05 mv (95 103)
0.4 mv 0 2 (-3 20)
0.60 rc 1 1
flag 1 1
0.65 lc (3 20)
0.70 rr (3 20)
0.75 lr (3 20)
1.20 sc (40 20)
1.30 lr (40 20)
2.40 lc (70 8)
2.50 lr (70 8)
2.50 won
";

#[test]
fn it_is_read_however_an_editor_saved_it() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let marked = format!("\u{feff}{TEXT}");
    let files: [Vec<u8>; 9] = [
        TEXT.into(),
        TEXT.replace('\n', " \r\n").into(),
        TEXT.replace('\n', "\r").into(),
        TEXT.replace(' ', "\t ").replace('.', ",").into(),
        TEXT.replace("Events:\n", "")
            .replace("RawVF_Version", "Note")
            .into(),
        format!("{}\x1a", TEXT.to_uppercase().replace("ZOË", "Zoë")).into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into(),
    ];
    for file in files {
        let replay = read(&file);
        assert_is_the_sample(&replay);
        assert_eq!(replay.header().player().unwrap().to_string(), "Zoë");
        assert_eq!(replay.header().is_won(), Some(true));
    }
}

#[test]
fn what_parser_raw_writes_is_read() {
    let text = TEXT
        .replace("Board:\n", "RAW_Time: 2.500     \nRAW_3BV/s:           \n")
        .replace(
            "number0 7 7",
            "Cell opened (Number 0) 7 7\n0.000 Solved 3BV: 1 of 3",
        )
        .replace(
            "flag 1 1",
            "Flag 1 1\nCell pressed (it is a Questionmark) 1 2",
        );
    let piped = format!("{text}2.500331.200-nan0.000");
    let unversioned = text.replace("RawVF_Version: Rev5\n", "");
    for file in [text, piped, unversioned] {
        assert_is_the_sample(&read(file.as_bytes()));
    }
}

#[test]
fn a_file_with_no_version_line_that_is_cut_in_its_board_is_named_as_damaged() {
    let error = Replay::from_bytes(b"Width: 4\nHeight: 3\nMines: 1\nBoard:\n00").unwrap_err();
    assert!(error.to_string().contains("RAWVF"), "{error}");
    assert_ne!(
        error.kind(),
        &minefield_replays::ReadErrorKind::UnknownFormat
    );
}

#[test]
fn what_cannot_be_read_right_is_named() {
    for (from, to, cause) in [
        ("Width: 8", "Width: 9", "line 13 should be a row"),
        ("Height: 8", "Height: 7", "line 20 should be an event"),
        ("Height: 8", "", "its height is missing"),
        ("Mines: 10", "Mines: 11", "count of mines"),
        ("Marks: off", "Marks: maybe", "line 10 should be a setting"),
        ("Marks: off", "SquareSize: 0", "line 10 should be a size"),
        (
            "Marks: off",
            "SquareSize: 24",
            "line 23 should be an event whose pixels",
        ),
        ("Marks: off", "Autoflag: on", "a cheat setting"),
        (
            "2.50 lr (70 8)",
            "2.50 lr (70 8",
            "line 37 should be an event",
        ),
        ("2.50 lr", "2.50 xy", "line 37 should be an event"),
        ("2.50 lr", "lr", "line 37 should be an event"),
        ("2.50 won", "Board:", "a change of board"),
    ] {
        let error = Replay::from_bytes(TEXT.replace(from, to).as_bytes()).unwrap_err();
        assert!(error.to_string().contains(cause), "{to}: {error}");
    }
}

#[test]
fn super_click_chords_on_a_number_and_is_written_again() {
    let text = TEXT.replace("Skin:", "SuperClick: On").replace("sc", "lc");
    let copy = read(read(text.as_bytes()).to_rawvf().unwrap().as_bytes());
    assert_eq!(moves(&copy)[3], (1300, Move::Chord(Pos::new(2, 1))));
}

#[test]
fn a_recording_is_written_as_clicks() {
    let mut recorder = Recorder::from_layout("*.\n..".parse().unwrap());
    recorder
        .play(Move::Reveal(Pos::new(1, 1)), Duration::ZERO)
        .unwrap();
    recorder
        .play(Move::Reveal(Pos::new(0, 0)), Duration::from_millis(1005))
        .unwrap();
    let text = Replay::from_recording(&recorder.recording())
        .unwrap()
        .to_rawvf()
        .unwrap();
    let expected = "RawVF_Version: Rev6\nLevel: Custom\nWidth: 2\nHeight: 2\nMines: 1\n\
        SquareSize: 16\nMarks: Off\nStatus: Lost\nTime: 1.005\nBBBV: 3\nBoard:\n*0\n00\nEvents:\n\
        0.000 lc 2 2 (24 24)\n0.000 lr 2 2 (24 24)\n1.005 lc 1 1 (8 8)\n1.005 lr 1 1 (8 8)\n";
    assert_eq!(text, expected);

    let unbegun = Recorder::new(Config::BEGINNER, 1).recording();
    assert_eq!(Replay::from_recording(&unbegun), Err(WriteError::NoMines));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_recording_comes_back_whole(
        seed: u64,
        options: [bool; 3],
        steps in proptest::collection::vec((0..3, 0..6_u16, 0..5_u16, 0..2000_u64), 0..40),
    ) {
        let rules = Rules::new()
            .with_marks([Marks::Flags, Marks::FlagsAndQuestions][usize::from(options[0])])
            .with_flood([Flood::KeepsFlags, Flood::ClearsFlags][usize::from(options[1])])
            .with_win([Win::ByRevealing, Win::ByRevealingOrFlagging][usize::from(options[2])]);
        let mut recorder = Recorder::new(Config::new(6, 5, 4).unwrap().with_rules(rules), seed);
        let mut time = Duration::ZERO;
        recorder.play(Move::Reveal(Pos::new(2, 2)), time).unwrap();
        for (kind, x, y, wait) in steps {
            let action = [Move::Reveal, Move::ToggleFlag, Move::Chord][kind as usize](Pos::new(x, y));
            // A right click on a number is no move to the mouse.
            let is_number = recorder.game().cell(action.pos()).is_some_and(|cell| cell.code() < 9);
            if !(kind == 1 && is_number) {
                time += Duration::from_millis(wait);
                recorder.play(action, time).unwrap();
            }
        }
        let text = Replay::from_recording(&recorder.recording()).unwrap().to_rawvf().unwrap();
        let replay = read(text.as_bytes());
        prop_assert_eq!(replay.recording(), &recorder.recording());
        prop_assert_eq!(replay.check(), Ok(()));
    }
}
