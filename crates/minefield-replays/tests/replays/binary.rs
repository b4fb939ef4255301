//! AVF, RMV, EVF and MVF.

use std::time::Duration;

use minefield_core::{Button, Layout, Marks, Move, Pos, Status};
use minefield_replays::{CheckError, Format, MouseAction, Replay};

use crate::sample::{LC, LR, MV, RC, RR, Sample, assert_is_the_sample, moves, read};
use crate::writers::{RELEASES, Release, avf, every_binary, evf, mvf, rmv};

#[test]
fn every_version_gives_the_same_game_and_keeps_it_as_rawvf() {
    let mut formats = Vec::new();
    for file in every_binary(&Sample::new()) {
        let replay = read(&file);
        assert_is_the_sample(&replay);
        let copy = read(replay.to_rawvf().unwrap().as_bytes());
        assert_is_the_sample(&copy);
        assert_eq!(copy.path(), replay.path());
        assert_eq!(copy.header().player(), replay.header().player());
        formats.push(replay.format());
    }
    formats.dedup();
    assert_eq!(
        formats,
        [Format::Avf, Format::Rmv, Format::Evf, Format::Mvf]
    );
}

#[test]
fn headers_name_the_player_the_program_and_the_date() {
    let game = Sample::new();
    let cases = [
        (
            avf(&game),
            "Ada, Minesweeper Arbiter 0.52.3, , 2.3.2020.10:00:00:100",
        ),
        (
            rmv(&game, 2, &[]),
            "Ada, Vienna Minesweeper - Release 4, Classic, 1610612736",
        ),
        (evf(&game, 1), "Ada, Meta 3, Classic, 1600000000"),
        (evf(&game, 4), "Ada, Meta 3, Classic, 1600000000"),
        (
            mvf(&game, Release::V075, 1),
            ", Minesweeper Clone 0.75 or earlier, , ",
        ),
        (
            mvf(&game, Release::V076, 1),
            "Ada, Minesweeper Clone 0.76, , ",
        ),
        (
            mvf(&game, Release::V2007, 1),
            "Ada, Minesweeper Clone 2007 release 2, Classic, 2007-03-02 10:00:00",
        ),
    ];
    for (file, expected) in cases {
        let header = read(&file).header().clone();
        let names = [
            header.player(),
            header.program(),
            header.mode(),
            header.timestamp(),
        ];
        assert_eq!(
            names
                .map(|name| name.map(ToString::to_string).unwrap_or_default())
                .join(", "),
            expected
        );
    }
}

#[test]
fn cells_may_have_any_size() {
    let game = Sample::new().with_cell_pixels(24);
    for file in [rmv(&game, 2, &[]), evf(&game, 0), evf(&game, 4)] {
        assert_is_the_sample(&read(&file));
        let text = read(&file).to_rawvf().unwrap();
        assert!(text.contains("SquareSize: 16\n"), "{text}");
        assert_is_the_sample(&read(text.as_bytes()));
    }
}

#[test]
fn the_path_has_the_pointer_and_its_buttons() {
    let replay = read(&rmv(&Sample::new(), 2, &[]));
    let at = |millis| replay.path().at(Duration::from_millis(millis)).unwrap();
    assert_eq!((at(60).x, at(60).y), (95.0 / 16.0, 103.0 / 16.0));
    assert_eq!(at(700).action, MouseAction::Release(Button::Right));
    assert!(at(700).is_down(Button::Left) && !at(700).is_down(Button::Right));
    assert_eq!(replay.path().events().len(), 12);
}

#[test]
fn question_marks_are_played_where_the_game_had_them() {
    let mut game = Sample::new().with_right_clicks(3);
    game.has_marks = true;
    for file in every_binary(&game) {
        let replay = read(&file);
        assert_eq!(
            replay.recording().config().rules().marks(),
            Marks::FlagsAndQuestions
        );
        assert_eq!(replay.recording().status(), Status::Won);
    }
    game.has_marks = false;
    assert_eq!(read(&avf(&game)).recording().status(), Status::Playing);
}

#[test]
fn a_false_header_fails_the_check() {
    let mut game = Sample::new();
    game.millis = 2510;
    assert_eq!(read(&avf(&game)).check(), Ok(()));
    game.millis = 1500;
    let replay = read(&avf(&game));
    assert_eq!(replay.time(), Duration::from_millis(2500));
    let error = replay.check().unwrap_err();
    assert_eq!(
        error.to_string(),
        "the file states a time of 1.500 s, but its clicks give 2.500 s"
    );
    assert_eq!(
        read(replay.to_rawvf().unwrap().as_bytes()).check(),
        Err(error)
    );

    game.bbbv = 30;
    assert!(matches!(
        read(&rmv(&game, 1, &[])).check(),
        Err(CheckError::Bbbv {
            stated: 30,
            found: 3,
            ..
        })
    ));

    let mut game = Sample::new();
    game.events[11].2 = 90;
    let error = read(&evf(&game, 3)).check().unwrap_err();
    assert_eq!(
        error.to_string(),
        "the file states a win, but its clicks give a loss"
    );
    let error = read(&mvf(&game, Release::V097, 7)).check().unwrap_err();
    assert!(matches!(
        error,
        CheckError::SolvedBbbv {
            stated: 3,
            found: 2,
            ..
        }
    ));
}

#[test]
fn the_clock_starts_at_the_first_reveal_and_stops_at_the_end() {
    let mut game = Sample::new();
    for event in &mut game.events[1..] {
        event.0 += 300;
    }
    game.events.extend([(5000, MV, 1, 1), (5000, RC, 40, 1)]);
    assert_is_the_sample(&read(&evf(&game, 2)));
}

#[test]
fn flags_from_before_the_start_are_right_clicks() {
    let mut game = Sample::new();
    let from_rmv = read(&rmv(&game, 2, &[[7, 0]]));
    game.events.insert(0, (0, 8, 112, 0));
    for replay in [from_rmv, read(&evf(&game, 3))] {
        assert_eq!(moves(&replay)[0], (0, Move::ToggleFlag(Pos::new(7, 0))));
        assert_eq!((replay.clicks().right, replay.check()), (2, Ok(())));
    }
}

#[test]
fn shorthands_are_spelled_out() {
    let mut game = Sample::new();
    for (index, event) in game.events.iter_mut().enumerate() {
        event.1 = match event.1 {
            MV => MV,
            _ if index == 5 => 9,
            LC | LR => 10,
            RC | RR => 11,
            _ => 12,
        };
    }
    assert_is_the_sample(&read(&evf(&game, 3)));

    let mut game = Sample::new();
    (game.events[8].1, game.events[9].1) = (11, 21);
    assert_is_the_sample(&read(&avf(&game)));
}

#[test]
fn an_avf_may_begin_anywhere_on_a_wide_board() {
    let mut game = Sample::new();
    game.layout = Layout::from_mines(100, 2, [Pos::new(0, 0)]).unwrap();
    for x in (32..1600).step_by(7).chain([257, 513, 769]) {
        game.events = vec![(0, LC, x, 3), (0, LR, x, 3)];
        assert_eq!(
            moves(&read(&avf(&game))),
            [(0, Move::Reveal(Pos::new(x as u16 / 16, 0)))]
        );
    }
}

#[test]
fn an_mvf_is_unscrambled_with_any_key() {
    for key in (0..=u16::MAX).step_by(257) {
        assert_is_the_sample(&read(&mvf(&Sample::new(), Release::V097, key)));
        assert_is_the_sample(&read(&mvf(&Sample::new(), Release::V2006, key)));
    }
}

#[test]
fn an_mvf_may_last_over_256_seconds() {
    let mut game = Sample::new();
    (game.events[10].0, game.events[11].0, game.millis) = (200_000, 300_000, 300_000);
    for release in RELEASES {
        assert_eq!(
            read(&mvf(&game, release, 5)).time(),
            Duration::from_secs(300)
        );
    }
}

#[test]
fn other_rules_and_newer_versions_are_named() {
    let mut file = evf(&Sample::new(), 4);
    file[9] = 11;
    assert!(
        Replay::from_bytes(&file)
            .unwrap_err()
            .to_string()
            .contains("recursive chords")
    );
    for file in [evf(&Sample::new(), 5), rmv(&Sample::new(), 3, &[])] {
        assert!(
            Replay::from_bytes(&file)
                .unwrap_err()
                .to_string()
                .ends_with("version is unknown")
        );
    }
}
