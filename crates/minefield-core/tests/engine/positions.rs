//! The text form of a position.

use minefield_core::solver::Position;
use minefield_core::{Cell, ParseErrorKind};
use proptest::prelude::*;

use crate::boards::as_saved;
use crate::support::{any_recorder, at, seeded};

#[test]
fn a_position_reads_the_same_however_it_is_saved() {
    let cells = [
        Cell::Revealed(0),
        Cell::Revealed(1),
        Cell::Flagged,
        Cell::Hidden,
        Cell::Questioned,
        Cell::Hidden,
    ];
    let expected = Position::new(3, 2, 1, cells).unwrap();
    for text in [
        "3x2x1\n01F\nH?H\n",
        "3 x 2 x 1\n\n0 1 F\n# a note\n.\t?\t.\n",
    ] {
        for file in as_saved(text) {
            assert_eq!(
                Position::from_bytes(&file).as_ref(),
                Ok(&expected),
                "{}",
                file.escape_ascii()
            );
        }
    }
}

#[test]
fn a_file_from_jsminesweeper_is_read_and_written_alike() {
    let text = include_str!("../data/files/beginner.mine");
    let position: Position = text.parse().unwrap();
    assert_eq!(
        (position.mine_count(), position.cell(at(3, 0))),
        (10, Some(Cell::Revealed(2)))
    );
    assert_eq!(position.to_string().trim_end(), text.trim_end());
}

#[test]
fn the_total_comes_from_the_file_or_the_caller() {
    assert_eq!(
        *Position::from_bytes(b"1H").unwrap_err().kind(),
        ParseErrorKind::MissingMineCount
    );
    let expected = "2x1x1\n1H".parse();
    assert_eq!(Position::from_bytes_with_mines(b"1H", 1), expected);
    assert_eq!(Position::from_bytes_with_mines(b"2x1x1\n1H", 1), expected);
    let refusal = |bytes| {
        Position::from_bytes_with_mines(bytes, 2)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        refusal(b"3x1x1\n1HH"),
        "line 1: the number of mines is stated as 1, but was given as 2"
    );
    assert_eq!(
        refusal(b"1H"),
        "the number of mines must be at most 1 on this board, not 2"
    );
}

#[test]
fn a_bad_position_gets_its_line_and_cause() {
    for (text, start) in [
        ("", "there is no row of cells"),
        ("2x2x1\n", "there is no row of cells"),
        (
            "2x2x1\n1H\n",
            "line 1: the size is stated as 2x2, but the rows make 2x1",
        ),
        (
            "32768x32768x1\n1H\n",
            "line 1: the size is stated as 32768x32768",
        ),
        ("99999x2x1\n1H\n", "line 1: the size is stated as 99999x2"),
        (
            "2x1x2\n1H\n",
            "line 1: the number of mines must be at most 1",
        ),
        (
            "2x1x99999999999\n1H\n",
            "line 1: the number of mines is larger than any board",
        ),
        (
            "2x2x1\n1H\nH\n",
            "line 3: the row is 1 wide, but the first is 2",
        ),
        ("2x1x1\n9H\n", "line 2: '9' is no cell"),
        ("3x1x1\nH%1\n", "line 2: '%' is no cell"),
        ("2x1x1\n1H\n\n2x1x1\n1H\n", "line 4: a second board"),
        ("\u{9}\u{9}\0\u{1}", "this is no board or position"),
    ] {
        let message = Position::from_bytes(text.as_bytes())
            .unwrap_err()
            .to_string();
        assert!(message.starts_with(start), "{text:?}: {message}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_text_gives_its_position_back(recorder in any_recorder()) {
        let position = Position::from(recorder.game().view());
        prop_assert_eq!(Position::from_bytes(position.to_string().as_bytes())?, position);
    }
}
