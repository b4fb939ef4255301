//! Text boards, MBF files and game IDs.

use minefield_core::{Layout, MAX_FILE_BYTES, WriteError};
use proptest::prelude::*;

use crate::support::{any_layout, at, layout, seeded};

/// The same text as other editors and systems save it.
pub fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let marked = format!("\u{feff}{text}");
    let mut files = vec![
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        [b"Caf\xe9 au lait\n", text.as_bytes()].concat(),
    ];
    let texts = [
        marked,
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n  "),
        text.trim_end().to_owned(),
        text.to_uppercase(),
        text.to_lowercase(),
        format!("\n \n{text}\n\n\u{1a}"),
        format!("My game, 2 May\n=====\n\n# start here\n{text}# the end"),
    ];
    files.extend(texts.map(String::into_bytes));
    files
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    Layout::from_bytes(bytes.as_ref()).unwrap_err().to_string()
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, start: &str) {
    let message = refusal(bytes);
    assert!(message.starts_with(start), "{message}");
}

#[test]
fn a_board_reads_the_same_however_it_is_saved() {
    let expected = layout("..*./*...").with_start(at(3, 1)).unwrap();
    for text in [
        "# start 2,4\n..*.\n*...\n",
        "1 2 * 1\n*\t2\t1\t1\n#Start: 2, 4\n",
        "4x2:3,1,u28\n",
    ] {
        for file in as_saved(text) {
            assert_eq!(
                Layout::from_bytes(&file).as_ref(),
                Ok(&expected),
                "{}",
                file.escape_ascii()
            );
        }
    }
}

#[test]
fn utf16_with_no_mark_is_refused() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let file: Vec<_> = "..*.\n*...\n".encode_utf16().flat_map(unit).collect();
        assert!(refusal(file).contains("UTF-16 with a byte-order mark"));
    }
}

#[test]
fn a_title_may_look_like_a_game_id() {
    assert_eq!("9x9: an easy one\n.*\n..".parse(), Ok(layout(".*/..")));
}

#[test]
fn a_bad_text_board_gets_its_line_and_cause() {
    for (text, message) in [
        ("", "there is no row of cells"),
        (
            "Only a title\n# and a comment\n",
            "this is no board or position",
        ),
        ("...\n..\n", "line 2: the row is 2 wide, but the first is 3"),
        (".x.\n...\n", "line 1: 'X' is no cell"),
        ("x\n.\n", "line 1: 'X' is no cell"),
        ("HHH\n111\n", "line 1: 'H' is no cell"),
        ("191\n111\n", "line 1: '9' is no cell"),
        ("...\n.\u{1b}[\n", "line 2: '\\u{1b}' is no cell"),
        ("..\nThe end\n..\n", "line 2: 'T' is no cell"),
        ("**\n**\n", "the number of mines must be at most 3"),
        ("# start 0,1\n..\n", "line 1: the start must be written"),
        ("# start 1\n..\n", "line 1: the start must be written"),
        (
            "# start 2,1\n..\n",
            "line 1: the start at row 2, column 1 is off the board",
        ),
        (
            "# start 1,1\n*.\n",
            "line 1: the start at row 1, column 1 is a mine",
        ),
    ] {
        assert_refused(text, message);
    }
}

#[test]
fn several_boards_are_never_merged() {
    for (text, line) in [
        (".*\n..\n\n*.\n..\n", 4),
        ("# start 1,1\n.*\n\n# start 1,1\n.*\n", 5),
        ("# start 1,1\n.*\n# start 1,1\n.*\n", 4),
        (".*\n# start 1,1\n.*\n", 3),
        ("4x1:u8\n4x1:u4\n", 2),
        ("...*\n4x1:u4\n", 2),
    ] {
        assert_refused(text, &format!("line {line}: a second board"));
    }
    assert_refused(
        [2, 1, 0, 1, 0, 0].repeat(2),
        "as MBF this would have 6 bytes, not 12",
    );
}

#[test]
fn what_is_too_large_is_refused() {
    assert_refused(
        vec![b'.'; MAX_FILE_BYTES + 1],
        "the file is larger than 64 MiB",
    );
    assert_refused(".".repeat(32_769), "line 1: a board has at most 32768 rows");
    assert_refused(
        ".\n".repeat(32_769),
        "line 32769: a board has at most 32768 rows",
    );
    assert_refused(
        "32768x32768:u00",
        "line 1: the game ID has 2 hexadecimal digits, but its size needs 268435456",
    );
    assert_refused(
        "99999999999999999999x9:u00",
        "line 1: a board has at most 32768 rows",
    );
}

#[test]
fn an_mbf_file_from_jsminesweeper_reads_as_its_board() {
    let read = Layout::from_bytes(include_bytes!("../data/files/beginner.mbf")).unwrap();
    assert_eq!(read.to_string(), include_str!("../data/files/beginner.txt"));
}

#[test]
fn a_bad_mbf_file_gets_its_cause() {
    assert_refused(
        [9, 9, 0, 2, 1, 1, 2],
        "as MBF this would have 8 bytes, not 7",
    );
    assert_refused(
        [9, 9, 0, 1, 9, 0],
        "the mine at row 1, column 10 is off the board",
    );
    assert_refused(
        [9, 9, 0, 2, 1, 2, 1, 2],
        "the mine at row 3, column 2 is listed twice",
    );
    assert_refused([0, 9, 0, 0], "the width must be from 1");
}

#[test]
fn a_text_board_may_pass_the_length_rule_of_mbf() {
    let text = format!("{}\n", ".".repeat(31)).repeat(739);
    assert_eq!(text.len(), 4 + 2 * usize::from(u16::from_be_bytes(*b"..")));
    assert_eq!(
        Layout::from_bytes(text.as_bytes()),
        Ok(Layout::from_mines(31, 739, []).unwrap())
    );
}

#[test]
fn mbf_holds_sides_to_255() {
    let full = Layout::generate(
        minefield_core::Config::new(255, 255, 65_024).unwrap(),
        1,
        at(0, 0),
    )
    .unwrap();
    assert_eq!(
        Layout::from_bytes(&full.to_mbf().unwrap()),
        Ok(full.without_start())
    );
    let error = Layout::from_mines(256, 1, []).unwrap().to_mbf();
    assert!(matches!(
        error,
        Err(WriteError::SideTooLong { max: 255, .. })
    ));
}

#[test]
fn a_plain_game_id_reads_in_all_its_forms() {
    for id in [
        "3x3:u408",
        "3x3:408",
        "3x3n2:408",
        "3x3n2a:u408",
        "3x3a:408",
    ] {
        assert_eq!(id.parse(), Ok(layout(".*./.../..*")), "{id}");
    }
}

#[test]
fn a_bad_game_id_gets_its_cause() {
    for (id, message) in [
        ("9x9n10#123456", "this game ID holds a seed and no mines"),
        (
            "9x9:r10,u,0123abc",
            "this game ID holds a seed and no mines",
        ),
        (
            "3x3:u40",
            "the game ID has 2 hexadecimal digits, but its size needs 3",
        ),
        ("3x3:u40g", "a game ID must be"),
        ("3x3:1,u408", "a game ID must be"),
        (
            "3x3:3,0,u408",
            "the start at row 1, column 4 is off the board",
        ),
        ("3x3:1,0,u408", "the start at row 1, column 2 is a mine"),
        ("0x3:u", "the width must be from 1"),
    ] {
        assert_refused(id, &format!("line 1: {message}"));
    }
}

#[cfg(not(feature = "tatham"))]
#[test]
fn a_masked_game_id_asks_for_its_feature() {
    assert_refused(
        "3x3:m408",
        "line 1: reading a masked game ID needs the feature `tatham`",
    );
}

#[cfg(feature = "tatham")]
#[test]
fn tathams_own_ids_are_read_and_written_exactly() {
    let games: Vec<_> = crate::support::records(include_str!("../data/game-ids.txt")).collect();
    assert_eq!(games.len(), 10);
    for game in games {
        let start = at(game[1].parse().unwrap(), game[2].parse().unwrap());
        let expected = layout(game[3]).with_start(start).unwrap();
        assert_eq!(expected.to_tatham_id().unwrap(), game[0]);
        assert_eq!(game[0].parse(), Ok(expected));
    }
}

#[cfg(feature = "tatham")]
#[test]
fn no_id_is_written_that_tathams_program_refuses() {
    let id = |width, height| {
        Layout::from_mines(width, height, [])
            .unwrap()
            .to_tatham_id()
    };
    assert!(matches!(
        id(2, 4),
        Err(WriteError::TooFewCells { min: 9, .. })
    ));
    assert!(matches!(id(32_768, 1), Err(WriteError::SideTooLong { .. })));
    assert!(id(3, 3).is_ok() && id(32_767, 1).is_ok());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_format_gives_its_board_back(layout in any_layout()) {
        prop_assert_eq!(&layout.to_string().parse::<Layout>()?, &layout);
        prop_assert_eq!(&Layout::from_bytes(layout.to_string().as_bytes())?, &layout);
        #[cfg(feature = "tatham")]
        if layout.config().cells() >= 9 {
            prop_assert_eq!(&layout.to_tatham_id()?.parse::<Layout>()?, &layout);
        }
        prop_assert_eq!(Layout::from_bytes(&layout.to_mbf()?)?, layout.without_start());
    }
}
