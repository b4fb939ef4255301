//! Boards and positions as people and other programs write them.

use minefield_core::solver::Position;
use minefield_core::{Config, Layout, ParseError, ParseErrorKind, ReadOptions, Reading};
use proptest::prelude::*;

use crate::boards::as_saved;
use crate::support::{any_layout, at, layout, seeded};

/// The rows of a position with two mines, joined by `/`.
fn rows_with(text: &str, options: ReadOptions) -> Result<String, ParseError> {
    let position = Position::from_bytes_with(text.as_bytes(), options.with_mines(2))?.to_string();
    Ok(position.lines().skip(1).collect::<Vec<_>>().join("/"))
}

fn rows(text: &str) -> Result<String, ParseError> {
    rows_with(text, ReadOptions::new())
}

#[test]
fn a_position_reads_in_other_notations() {
    for (text, expected) in [
        ("xxxx\n1221\n....\n", "HHHH/1221/0000"),
        ("# # # #\n1 2 2 1\n. . . .\n", "HHHH/1221/0000"),
        ("# Puzzle one\n####\n1221\n0000\n", "HHHH/1221/0000"),
        ("0000\n1221\n####\n", "0000/1221/HHHH"),
        ("-----\n-1-2-\n-----\n", "HHHHH/H1H2H/HHHHH"),
        ("? x ? ?\n1 2 2 1\n0 0 0 0\n", "HFHH/1221/0000"),
        (".1xx\n.1*x\n.1xx\n", "01HH/01FH/01HH"),
        ("\"H\";\"H\";\"H\"\n1;2;1\n", "HHH/121"),
        ("{\"board\": [[10, 11, 10], [1, 2, 1]]}", "HFH/121"),
        ("[[-1 -1 -1]\n [ 1  2  1]]\n", "HHH/121"),
        ("[[10. 10. 10.]\n [ 1.  2.  1.]]\n", "HHH/121"),
        ("-1.0 -1.0 -1.0\n1.0 2.0 1.0\n", "HHH/121"),
        ("a,b,c\nH,H,H\n1,2,1\n", "HHH/121"),
        ("[\"HHH\", \"121\"]", "HHH/121"),
        ("⬜🚩⬜\n1️⃣2️⃣1️⃣\n", "HFH/121"),
        ("3x2x2\nHMH\n121\nGame created by some program\n", "HFH/121"),
        ("1  . . .\n2  . 1 .\n3  . . .\n", "HHH/H1H/HHH"),
        ("  a b c\n1 | . . . | 1\n2 | . 1 . | 2\n", "HHH/H1H"),
        (
            "|   | 1 | 2 | 3 |\n|---|---|---|---|\n| 1 | H | H | H |\n",
            "HHH",
        ),
        ("2\n????\n1221\n0000\n", "HHHH/1221/0000"),
        ("?!??\n1221\n0000\n", "HFHH/1221/0000"),
        ("[[9, 10, 11], [1, 2, 9]]", "HF?/12H"),
        ("[[13, 12, 9], [14, 2, 9]]", "HHH/F2H"),
        (
            "array([[9, 9, 9],\n       [1, 2, 1]], dtype=uint8)",
            "HHH/121",
        ),
        ("[[ 9  9\n  10]\n [ 1  2\n   1]]", "HHF/121"),
        ("['HHH', '121']", "HHH/121"),
        (
            "{\"width\": 3, \"height\": 2, \"rows\": [\"HHH\", \"121\"], \"start\": [\n0,\n1\n]}",
            "HHH/121",
        ),
        ("3x3:1,1,u808", "HHH/H2H/HHH"),
        ("https://example.org/mines.html#3x3:1,1,u808", "HHH/H2H/HHH"),
    ] {
        assert_eq!(rows(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn our_own_format_keeps_its_meaning() {
    for (text, expected) in [
        ("4x2x2\n..1?\n..1?\n", "HH1?/HH1?"),
        ("????\n1221\n0000\n", "????/1221/0000"),
        ("1H.\n.H2\n", "1HH/HH2"),
        ("Easy\n----\nHHHH\n1221\n", "HHHH/1221"),
        ("####\nHHHH\n1221\n####\n", "HHHH/1221"),
        ("####\n....\n.12.\n", "HHHH/H12H"),
        ("# 1 2\n3x2x2\nH1H\n#.1.\nHHH\n", "H1H/HHH"),
        ("  01H\n  02H\n  01H\n", "01H/02H/01H"),
        ("Max\n## A\nH1H\n# # #\n", "H1H"),
        ("3x2x2\nFF1\n221\n###\n", "FF1/221"),
        ("12H\nHHH\n", "12H/HHH"),
    ] {
        assert_eq!(rows(text).as_deref(), Ok(expected), "{text}");
    }
    for (text, expected) in [
        ("Easy\n----\n..*.\n", "..*."),
        ("####\n0 1 * 1\n", "..*."),
        ("From https://example.org/#3x1:u8\n..*\n", "..*"),
        ("012345678\n*........\n", "*........"),
        ("3 2\n*.\n..\n.*\n0 0\n", "*./../.*"),
        ("[\" \", \"*\", \" \", \" \", \"*\"]", "./*/././*"),
        ("[[\"E\",\"M\"],[\"E\",\"E\"]]", ".*/.."),
        ("[[\"1\", \"\\ud83d\\udca3\"], [\"1\", \"1\"]]", ".*/.."),
    ] {
        assert_eq!(text.parse(), Ok(layout(expected)), "{text}");
    }
}

#[test]
fn a_doubt_names_both_readings_and_either_settles_it() {
    use Reading::*;
    for (text, readings, expected) in [
        (
            ". . 1 ?\n. . 1 ?\n",
            [DotIsHidden, DotIsZero],
            ["HH1?/HH1?", "001H/001H"],
        ),
        (
            "HHH\n121\n...\n",
            [DotIsHidden, DotIsZero],
            ["HHH/121/HHH", "HHH/121/000"],
        ),
        (
            ".x.\n.1.\n",
            [DotIsHidden, DotIsZero],
            ["HFH/H1H", "0H0/010"],
        ),
        (
            "  1H\n  1H\n",
            [SpaceIsGap, SpaceIsCell],
            ["1H/1H", "001H/001H"],
        ),
        (
            "2 2\nH H\nH H\n",
            [NumbersAreCells, NumbersAreLabels],
            ["22/HH/HH", "HH/HH"],
        ),
        (
            "1 H H\n2 H H\n",
            [NumbersAreCells, NumbersAreLabels],
            ["1HH/2HH", "HH/HH"],
        ),
        (
            "Game\n----\n1FF1\n1221\n0000\n",
            [RuleIsRow, RuleIsDecoration],
            ["HHHH/1FF1/1221/0000", "1FF1/1221/0000"],
        ),
    ] {
        let error = rows(text).unwrap_err();
        assert_eq!(error.readings(), readings, "{text}");
        for (reading, expected) in readings.into_iter().zip(expected) {
            assert!(
                error
                    .to_string()
                    .contains(&format!("{reading} ({})", reading.name()))
            );
            let options = ReadOptions::new().with_reading(reading);
            assert_eq!(rows_with(text, options).as_deref(), Ok(expected), "{text}");
        }
    }
    let trimmed = " *\n   *\n*\n".parse::<Layout>().unwrap_err();
    assert_eq!(trimmed.readings(), [SpaceIsCell]);
}

#[test]
fn a_damaged_row_is_never_dropped_or_shifted() {
    for (text, start) in [
        ("xxx\n1221\n....\n", "line 2: the row is 4 wide"),
        ("###\n1221\n....\n", "line 2: the row is 4 wide"),
        ("##1\n#221\n1100\n", "line 2: the row is 4 wide"),
        ("xxox\n1221\n0000\n", "line 1: 'o' is no cell"),
        ("##o#\n1221\n0000\n", "line 1: 'o' is no cell"),
        (
            "HHHH\n1221\nHHHH  <- is this row safe?\n",
            "line 3: '<' is no cell",
        ),
        (
            "HHHH  # the top row\n1221\n0000\n",
            "line 1: 't' is no cell",
        ),
        ("top: HHHH\n1221\n0000\n", "line 1: 't' is no cell"),
        ("[[1,2],[10,10],]\n1,2\n", "line 2: a second board"),
        (
            "{\"mines\": 3, \"rows\": [\"HHH\", \"121\"]}",
            "line 1: the number of mines is stated as 3",
        ),
        ("oooo\n1221\n0000\n", "line 1: 'o' is no cell"),
        ("0000\n1221\noooo\n", "line 3: 'o' is no cell"),
        ("HHH\nand then\n121\n", "line 2: 'a' is no cell"),
        ("H,H,H\n1,#VALUE!,1\n", "line 2: 'V' is no cell"),
        ("H,H,H\n1,2,1\n#VALUE!,0,0\n", "line 3: 'V' is no cell"),
        ("None,None,None\n1,2,1\n", "line 1: 'N' is no cell"),
        ("H H H H\n1 2 blank 1\n", "line 2: 'b' is no cell"),
        ("[[10,10,10", "line 1: the array that starts here"),
        ("[[null,null],[2,2]]", "line 1: 'n' is no cell"),
        ("H#H\n121\n", "line 1: '#' is no cell"),
        ("H,,H,0\nH,H,,0\n", "line 1: the row has an empty field"),
        (",H,H,0\nH,H,0,\n", "line 2: the row has an empty field"),
        ("[[10,12,10],[1,21,1]]", "line 1: '21' is no cell"),
        (
            "[[10,10,10],\n[1,2,1],\n",
            "line 1: the array that starts here",
        ),
        ("[[10,10,10]]\n[[1,2,1]]\n", "line 2: a second board"),
        (
            "  1 2 3 4\n1  H H H\n2  H H H\n",
            "line 2: the row does not have a cell",
        ),
        ("5 2\nHHH\n121\n", "line 1: the size is stated as 5x2"),
        ("3x3:u808", "this is a board with no start"),
    ] {
        let message = rows(text).unwrap_err().to_string();
        assert!(message.starts_with(start), "{text}: {message}");
    }
}

#[test]
fn the_board_of_plain_mode_gives_its_total() {
    for (text, expected) in [
        (
            "Type ? for more.\n>    1 2 3\n1  . 1 ?\n2  . 1 ?\nMines left: 1. Time: 0 s.\n> 1 1",
            "3x2x1\nH1?\nH1?\n",
        ),
        (
            "   1 2 3\n1  F F F\n2  . 1 .\nMines left: -2. Time: 3 s.\n> ",
            "3x2x1\nFFF\nH1H\n",
        ),
        (
            "   1 2 3\n1  X * !\n2  F 3 .\nMines left: 1. Time: 3 s.\nYou lose.\n",
            "3x2x3\nHHF\nF3H\n",
        ),
    ] {
        assert_eq!(text.parse::<Position>().unwrap().to_string(), expected);
    }
}

#[test]
fn a_board_reads_in_other_notations_however_it_is_saved() {
    for text in [
        "0 0 1 0 0\n1 0 0 0 0\n",
        "2 5\n..*..\n*....\n",
        "XXMXX\nMXXXX\n",
        "[[1, 2, -1, 1, 0], [-1, 2, 1, 1, 0]]\n",
        "05 02 00 02\n02 00 00 01\n",
        "0502000202000001\n",
        "5x2n2:u240\n",
        "https://example.org/mines.html#5x2%3Au240\n",
        "See <https://example.org/#/editor?b=52&m=4g>.\n",
        "b=0502&m=4g\n",
        "SAVEFILE:5:Tests\nGAME    :5:Mines\nPARAMS  :3:9x9\nCPARAMS :5:5x2n2\nDESC    :4:u240\n",
    ] {
        for file in as_saved(text) {
            let found = Layout::from_bytes(&file);
            assert_eq!(found, Ok(layout("..*../*....")), "{}", file.escape_ascii());
        }
    }
}

#[test]
fn a_game_id_may_give_one_side_and_a_start() {
    let expected = layout(".*./.../..*").with_start(at(0, 2)).unwrap();
    for id in [
        "3:0,2,u408",
        "3n2X0Y2:408",
        "3x3n2aX0Y2:u408",
        "3X1Y1:0,2,408",
    ] {
        assert_eq!(id.parse().as_ref(), Ok(&expected), "{id}");
    }
}

#[test]
fn a_link_names_the_standard_sizes_by_number() {
    for (size, width, height) in [(1, 9, 9), (2, 16, 16), (3, 30, 16_u16)] {
        let rest = "0".repeat((width * height).div_ceil(5) as usize - 1);
        let found = format!("https://example.org/?b={size}&m=h{rest}").parse();
        assert_eq!(
            found,
            Ok(Layout::from_mines(width, height, [at(0, 0), at(4, 0)]).unwrap())
        );
    }
}

#[test]
fn a_link_that_our_page_shares_gives_its_board() {
    let board = Layout::from_mines(3, 3, [at(1, 0), at(2, 2)]).unwrap();
    let started = board.clone().with_start(at(0, 1)).unwrap();
    for (query, expected) in [
        ("board=3x3:0,1,408&flags-win&v=1", &started),
        ("board=3:408&start=2,1", &started),
        ("board=%23+start+2,1%0A.*.%0A...%0A..*%0A&v=1", &started),
        ("board=.*.%0A...%0A..*", &board),
    ] {
        let found = format!("https://example.org/#mines?{query}").parse();
        assert_eq!(found.as_ref(), Ok(expected), "{query}");
    }
}

#[test]
fn a_position_is_never_taken_for_a_board() {
    for text in [
        "####\n1221\n0000\n",
        "# # # #\n1 2 2 1\n. . . .\n",
        "01..\n01..\n",
        // As hexadecimal this has the length of an MBF file with one mine.
        "####\n1221\n0001\n0101\n",
    ] {
        let error = text.parse::<Layout>().unwrap_err();
        assert!(
            error.to_string().contains("a board shows every mine"),
            "{text}: {error}"
        );
    }
}

#[test]
fn a_bad_board_in_another_notation_gets_its_cause() {
    for (text, start) in [
        (
            "1M1\n121\n",
            "line 2: the cell at row 2, column 2 does not match",
        ),
        (
            "1*..\n111.\n000.\n",
            "line 1: the cell at row 1, column 3 does not match",
        ),
        (
            "*5..\n11..\n",
            "line 1: the cell at row 1, column 2 does not match",
        ),
        (
            "# easy\n*...\n....\n# hard\n..*.\n*..*\n",
            "line 5: a second board",
        ),
        ("*...\n....\n----\n..*.\n", "line 4: a second board"),
        ("oo*o\n*ooo\n", "line 1: 'o' is no cell"),
        ("01xx\n01*x\n", "line 1: 'X' is no cell"),
        (
            "3x2x2\n.*.\n...\n",
            "line 1: the number of mines is stated as 2",
        ),
        ("04 03 00 02 01 00", "as MBF this would have 8 bytes, not 6"),
        (
            "{\n\"point\": [\n0,\n1\n]\n}",
            "this is no board or position",
        ),
        (
            "https://example.org/?board=30x16x99",
            "line 1: the link holds no board, only a size",
        ),
        (
            "https://example.org/mines.html#9x9n10",
            "line 1: the link holds no board, only a size",
        ),
        (
            "https://example.org/#mines?level=expert&seed=1",
            "line 1: the link holds no board, only a size",
        ),
        (
            "https://example.org/#mines?board=3:408&v=99",
            "line 1: the link's version",
        ),
        ("https://example.org/", "line 1: the link holds no board"),
        (
            "https://example.org/#9x9n10%23123",
            "line 1: this game ID holds a seed",
        ),
        (
            "https://example.org/?b=1&m=00",
            "line 1: the link needs a size",
        ),
        (
            "https://example.org/?b=52&m=4z",
            "line 1: the link needs a size",
        ),
        (
            "https://example.org/#3:408\nhttps://example.org/#3:800",
            "line 2: a second board",
        ),
        (
            "SAVEFILE:1:x\nGAME:3:Net\nPARAMS:1:3\nDESC:3:408",
            "the save file holds no game",
        ),
    ] {
        let message = text.parse::<Layout>().unwrap_err().to_string();
        assert!(message.starts_with(start), "{text}: {message}");
    }
}

#[test]
fn what_is_nothing_of_ours_is_called_so() {
    let pdf = "%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\n".repeat(4)
        + "xref\n0 1\n0000000000 65535 f\nstartxref\n116\n%%EOF\n";
    for file in [
        &b"PK\x03\x04\x14\0\0\0\x08\0\x9c\x7b\x21\x5a"[..],
        b"PK\x05\x06\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        pdf.as_bytes(),
        b"Dear Ada,\n\nHere are 3 boards for you.\n",
        b"Notes\n-----\nBuy milk.\n",
    ] {
        let errors = [
            Layout::from_bytes(file).err(),
            Position::from_bytes(file).err(),
        ];
        for error in errors.map(Option::unwrap) {
            assert_eq!(
                *error.kind(),
                ParseErrorKind::UnknownFormat,
                "{}",
                file.escape_ascii()
            );
        }
    }
}

#[test]
fn spoilers_are_split_into_messages_that_discord_shows_whole() {
    for (width, height, messages) in [
        (9, 9, 1),
        (11, 9, 1),
        (10, 10, 2),
        (30, 16, 6),
        (1, 200, 3),
        (250, 2, 6),
    ] {
        let config = Config::new(width, height, 20).unwrap();
        let layout = Layout::generate(config, 1, at(0, 1)).unwrap();
        let text = layout.to_discord();
        assert_eq!(text.split("\n\n").count(), messages, "{width}x{height}");
        for message in text.split("\n\n") {
            assert!(message.matches("||").count() <= 2 * 99 && message.len() <= 2000);
        }
        assert_eq!(text.replace('\n', "\r\n").parse(), Ok(layout));
    }
    let small = layout("..../..../...*/....").to_discord();
    let twice = format!("{small}\n{small}").parse::<Layout>().unwrap_err();
    assert_eq!(*twice.kind(), ParseErrorKind::SeveralBoards);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn spoilers_and_hexadecimal_give_their_board_back(layout in any_layout()) {
        prop_assume!(layout.config().cells() > 1);
        prop_assert_eq!(&layout.to_discord().parse::<Layout>()?, &layout);
        let hex: String = layout.to_mbf()?.iter().map(|byte| format!("{byte:02x} ")).collect();
        prop_assert_eq!(hex.parse::<Layout>()?, layout.without_start());
    }
}
