//! The maze format, and the built-in mazes.

use proptest::prelude::*;
use proptest::sample::select;
use snake_core::{Config, Direction, Game, MAX_FILE_BYTES, Maze, MazeError, ParseErrorKind, Pos};

use crate::support::{all_cells, any_maze, cells, damaged, maze, seeded};

const YARD: &str = include_str!("../data/yard.nsnake");

fn yard() -> Maze {
    let walls = cells(&[(6, 0), (6, 1), (7, 1), (1, 2), (2, 2), (5, 3)]);
    Maze::from_walls(8, 4, Pos::new(2, 0), walls)
        .unwrap()
        .with_name("Café yard")
}

#[test]
fn the_sample_reads_as_drawn() {
    assert_eq!(YARD.parse(), Ok(yard()));
}

#[test]
fn the_sample_reads_the_same_however_it_was_saved() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{YARD}");
    let shouted = ["start", "end", "name"]
        .iter()
        .fold(YARD.to_owned(), |text, word| {
            text.replace(
                &format!("\n{word}"),
                &format!("\n  {}", word.to_uppercase()),
            )
        });
    let files: [Vec<u8>; 17] = [
        YARD.replace('\n', "\n    ").into(),
        YARD.replace('\n', "\n\t").into(),
        YARD.replace('\n', "\n\n").into(),
        YARD.replace('\n', "\r\n  \r\n  ").into(),
        format!("{YARD}\x1a").into(),
        format!("{}\x1a", YARD.trim_end()).into(),
        YARD.replace('\n', "\r\n").into(),
        YARD.replace('\n', "\r\r\n").into(),
        YARD.replace('\n', "\r").into(),
        YARD.replace('\n', " \t \n").into(),
        YARD.trim_end().into(),
        format!("\n\nMy level\n\n{YARD}\n\n").into(),
        shouted.into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        YARD.replace("...", "···").into(),
    ];
    for (number, file) in files.iter().enumerate() {
        assert_eq!(Maze::from_bytes(file), Ok(yard()), "file {number}");
    }
}

#[test]
fn with_no_head_the_snake_starts_on_the_first_open_cell() {
    assert_eq!(maze(&["###", "#.."]).start(), Pos::new(1, 1));
    let short_row: Maze = "start\n#####\n##\n#\n#####\nend".parse().unwrap();
    assert_eq!(short_row.start(), Pos::new(1, 0));
}

#[test]
fn spaces_that_are_part_of_the_map_stay() {
    let open_sides: Maze = "start\n  #####\n   @#\n       \n  #####\nend"
        .parse()
        .unwrap();
    let expected = Maze::from_walls(3, 2, Pos::new(0, 0), [Pos::new(1, 0)]);
    assert_eq!(open_sides, expected.unwrap());
}

#[test]
fn a_bad_file_gets_its_line_and_cause() {
    let wide = format!("start\n{0}\n#\n#\n{0}\nend", "#".repeat(4099));
    let tall = format!("start\n{}end", "####\n".repeat(70_000));
    for (text, message) in [
        ("", "there is no map"),
        ("xxxx\nx11x\nx..x\nxxxx", "there is no map"),
        ("####\n####\n####\n####", "there is no map"),
        (
            "Notes\n####\nAsk ada@example.org\nby May\n...",
            "there is no map",
        ),
        (
            "....\n.@#.\n....\n....",
            "line 1: a map with no line `start` needs a ring",
        ),
        ("#### <- top\n#@ #\n#  #\n####", "line 1: '<' is no cell"),
        (
            "start\n#### <- top\n#@ #\n#  #\n####\nend",
            "line 2: the row is 11 wide, but the map is 4",
        ),
        (
            "start\n###\n#@  #\n#   #\n#####\nend",
            "line 2: the row is 3 wide, but the map is 5",
        ),
        (
            "start\n****\n*@**\n*  *\n****\nend",
            "line 3: '*' is no cell",
        ),
        (
            "start\n####\n#@ #\n#  #\n#  #\nend\n####",
            "line 7: a second map",
        ),
        (
            "####\n#@ #\n#  #\n####\n\n####\n#  #\n#  #\n####",
            "line 6: a second map",
        ),
        (
            "\nstart\n####\n#@ #",
            "line 2: the map that starts here has no line `end`",
        ),
        ("start\nend", "line 1: the map's first row sets its width"),
        ("start\n\n \nend", "line 1: the map's first row"),
        (
            "start\n####\n#@ #\n####\nend",
            "line 2: inside its outer ring the map is 2x1",
        ),
        (&wide, "line 2: inside its outer ring the map is 4097x2"),
        (&tall, "line 2: inside its outer ring the map is 2x69998"),
        (
            "start\n####\n#@ #\n;\n# @#\n####\nend",
            "line 5: a second head",
        ),
        (
            "start\n#@##\n#  #\n#  #\n####\nend",
            "line 2: the head `@` must be inside",
        ),
        (
            "start\n####\n#  # @\n#  #\n####\nend",
            "line 3: the row is 6 wide, but the map is 4",
        ),
        (
            "start\n####\n####\n####\n####\nend",
            "line 2: the map that starts here has only",
        ),
        (
            "start\n####\n#@ #\n#  #\n####\nend\nstart",
            "line 7: a second map",
        ),
    ] {
        let found = text.parse::<Maze>().unwrap_err().to_string();
        assert!(found.starts_with(message), "{found}");
    }
}

#[test]
fn utf16_with_no_mark_is_refused() {
    let file: Vec<_> = YARD.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let message = Maze::from_bytes(&file).unwrap_err().to_string();
    assert!(
        message.contains("UTF-16 with a byte-order mark"),
        "{message}"
    );
}

#[test]
fn an_oversized_file_is_refused() {
    let error = Maze::from_bytes(&vec![0; MAX_FILE_BYTES + 1]).unwrap_err();
    assert_eq!(
        (error.line(), error.kind()),
        (None, &ParseErrorKind::FileTooLarge)
    );
}

#[test]
fn a_name_is_safe_to_print() {
    let named = |name: &str| yard().with_name(name).name().map(String::from);
    assert_eq!(
        named("\x1b[2Ja\nb\u{202e}\u{9b}").as_deref(),
        Some("[2Ja b")
    );
    assert_eq!(named(&"é".repeat(100)), Some("é".repeat(64)));
    assert_eq!(named(" \x07 "), None);
}

#[test]
fn impossible_walls_are_refused() {
    let (origin, beyond) = (Pos::new(0, 0), Pos::new(3, 0));
    assert!(matches!(
        Maze::from_walls(1, 3, origin, []),
        Err(MazeError::Size { .. })
    ));
    assert!(matches!(
        Maze::from_walls(3, 3, beyond, []),
        Err(MazeError::OffBoard { .. })
    ));
    assert!(matches!(
        Maze::from_walls(3, 3, origin, [beyond]),
        Err(MazeError::OffBoard { .. })
    ));
    assert!(matches!(
        Maze::from_walls(3, 3, origin, [origin]),
        Err(MazeError::StartOnWall { .. })
    ));
}

#[test]
fn the_built_in_mazes_are_fair() {
    assert!(Maze::built_in_names().count() >= 5);
    for name in Maze::built_in_names() {
        let maze = Maze::built_in(&name.to_uppercase()).unwrap();
        assert_eq!(
            (maze.name(), maze.width(), maze.height()),
            (Some(name), 38, 20)
        );
        let config = Config::maze_builder(maze.clone()).build().unwrap();
        let mut game = Game::new(config.clone(), 0);
        assert_eq!(
            game.field_cells() as usize,
            760 - maze.walls().count(),
            "{name}"
        );
        for pos in all_cells(38, 20).filter(|&pos| !maze.is_wall(pos)) {
            let around = Direction::ALL
                .into_iter()
                .filter_map(|way| config.adjacent(pos, way));
            assert!(
                around.filter(|&next| !maze.is_wall(next)).count() >= 2,
                "{name}, {pos}"
            );
        }
        assert_eq!((game.length(), game.safe_moves().count()), (3, 3), "{name}");
        (0..10).for_each(|_| _ = game.step(Direction::Right));
        assert!(!game.status().is_over(), "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_maze_survives_its_text(maze in any_maze(), name in "(?s).{0,80}") {
        let maze = maze.with_name(&name);
        prop_assert_eq!(Maze::from_bytes(maze.to_string().as_bytes()), Ok(maze));
    }

    #[test]
    fn a_maze_reads_as_people_draw_it(
        maze in any_maze(),
        wall in "[#Xx█]",
        floor in "[ .]",
        (above, below) in select(&[("start\n", "end"), ("", ""), ("# My maze\n", "\nHave fun!")][..]),
    ) {
        let text = maze.clone().with_name("").to_string();
        let map = text.replace("start\n", "").replace("end\n", "");
        let drawn = [above, &map.replace('#', &wall).replace(' ', &floor), below].concat();
        prop_assert_eq!(drawn.parse(), Ok(maze.with_name("")), "{}", drawn);
    }

    #[test]
    fn a_short_first_row_never_cuts_the_field(maze in any_maze(), cut in 1..4_usize) {
        let text = maze.with_name("").to_string().replacen(&"#".repeat(cut), "", 1);
        prop_assert_eq!(text.parse::<Maze>().unwrap_err().line(), Some(2));
    }

    #[test]
    fn a_damaged_file_is_a_maze_or_a_printable_error(bytes in damaged(YARD.into())) {
        match Maze::from_bytes(&bytes) {
            Ok(maze) => prop_assert_eq!(maze.to_string().parse(), Ok(maze)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
