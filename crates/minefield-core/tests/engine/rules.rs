//! Single rules, and the faults that other implementations are known for.

use minefield_core::{
    Cell, Config, ConfigError, FirstMove, Flood, Game, Ignored, Layout, LayoutError, Marks, Move,
    Pos, Rules, SetLayoutError, Status, Win,
};

use crate::support::{at, layout, picture};

fn played(rows: &str, rules: Rules, moves: &[Move]) -> Game {
    let mut game = Game::from_layout_with_rules(layout(rows), rules);
    for &action in moves {
        assert_eq!(game.play(action).unwrap().ignored(), None, "{action:?}");
    }
    game
}

fn assert_ignored(game: &mut Game, action: Move, why: Ignored) {
    let before = (picture(game), game.status());
    assert_eq!(game.play(action).unwrap().ignored(), Some(why));
    assert_eq!((picture(game), game.status()), before);
}

fn reveal(x: u16, y: u16) -> Move {
    Move::Reveal(at(x, y))
}

fn flag(x: u16, y: u16) -> Move {
    Move::ToggleFlag(at(x, y))
}

fn chord(x: u16, y: u16) -> Move {
    Move::Chord(at(x, y))
}

#[test]
fn a_huge_flood_and_its_3bv_fit_a_small_stack() {
    let work = || {
        let layout = Layout::from_mines(4096, 4096, [at(2000, 2000)]).unwrap();
        let bbbv = layout.bbbv();
        let mut game = Game::from_layout(layout);
        game.reveal(at(0, 0)).unwrap();
        (bbbv, game.status(), game.revealed_count())
    };
    let thread = std::thread::Builder::new().stack_size(64 << 10).spawn(work);
    assert_eq!(
        thread.unwrap().join().unwrap(),
        (1, Status::Won, 4096 * 4096 - 1)
    );
}

#[test]
fn a_flood_follows_a_long_corridor_into_a_hall() {
    // Walls every fourth column, open at the top and the bottom in turn; none from column 200 on.
    let board = Config::new(400, 300, 0).unwrap();
    let is_wall =
        |pos: &Pos| pos.x < 200 && (pos.x % 8 == 3 && pos.y < 297 || pos.x % 8 == 7 && pos.y > 2);
    let mut game =
        Game::from_layout(Layout::from_mines(400, 300, board.positions().filter(is_wall)).unwrap());
    game.reveal(at(1, 1)).unwrap();
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_small_flood_on_a_huge_board_reports_a_small_region() {
    let square = (1000..=1008).flat_map(|y| (1020..=1028).map(move |x| at(x, y)));
    let ring = square.filter(|pos| [1020, 1028].contains(&pos.x) || [1000, 1008].contains(&pos.y));
    let mut game = Game::from_layout(Layout::from_mines(4096, 4096, ring).unwrap());
    let changed = game.reveal(at(1024, 1004)).unwrap().changed().unwrap();
    assert_eq!(
        (changed.top_left(), changed.bottom_right()),
        (at(1021, 1001), at(1027, 1007))
    );
    assert_eq!(
        (changed.positions().count(), game.revealed_count()),
        (49, 49)
    );
}

#[test]
fn the_longest_sides_play_to_their_last_cell() {
    for (width, height) in [
        (Config::MAX_SIDE, 1),
        (1, Config::MAX_SIDE),
        (Config::MAX_SIDE, 3),
    ] {
        let last = at(width - 1, height - 1);
        let mut game = Game::from_layout(Layout::from_mines(width, height, [at(0, 0)]).unwrap());
        game.reveal(last).unwrap();
        assert_eq!(
            (game.status(), game.cell(last)),
            (Status::Won, Some(Cell::Revealed(0)))
        );
    }
}

#[test]
fn a_board_too_dense_for_an_opening_spares_the_cell() {
    let rules = Rules::new().with_first_move(FirstMove::Opening);
    for seed in 0..100 {
        let mut game = Game::new(
            Config::builder(5, 5, 20).rules(rules).build().unwrap(),
            seed,
        );
        game.reveal(at(2, 2)).unwrap();
        assert!(matches!(game.cell(at(2, 2)), Some(Cell::Revealed(4..))));
    }
}

#[test]
fn an_impossible_board_names_its_limit() {
    let message = |width, height, mines| Config::new(width, height, mines).unwrap_err().to_string();
    assert_eq!(
        message(9, 9, 81),
        "the number of mines must be at most 80 on this board, not 81"
    );
    assert_eq!(message(0, 9, 0), "the width must be from 1 to 32768, not 0");
    assert_eq!(
        message(9, 0, 0),
        "the height must be from 1 to 32768, not 0"
    );
    assert_eq!(
        message(32_769, 1, 0),
        "the width must be from 1 to 32768, not 32769"
    );
    assert_eq!(
        message(1, u16::MAX, 0),
        "the height must be from 1 to 32768, not 65535"
    );
    assert!(Config::new(1, 1, 0).is_ok() && Config::new(32_768, 32_768, (1 << 30) - 1).is_ok());
}

#[test]
fn an_impossible_layout_names_its_fault() {
    let error = |mines: &[Pos]| Layout::from_mines(2, 1, mines.iter().copied()).unwrap_err();
    assert_eq!(
        error(&[at(1, 0), at(1, 0)]),
        LayoutError::DuplicateMine(at(1, 0))
    );
    assert!(matches!(
        error(&[at(0, 0), at(1, 0)]),
        LayoutError::Config(ConfigError::TooManyMines { max: 1, .. })
    ));
    assert_eq!(
        error(&[at(2, 0)]).to_string(),
        "the mine at row 1, column 3 is off the board, whose last cell is row 1, column 2"
    );
    assert_eq!(
        layout("*.").with_start(at(0, 0)),
        Err(LayoutError::StartOnMine(at(0, 0)))
    );
    assert!(matches!(
        layout("*.").with_start(at(0, 1)),
        Err(LayoutError::StartOffBoard(_))
    ));
}

#[test]
fn a_move_off_the_board_is_an_error_and_changes_nothing() {
    let mut game = Game::new(Config::BEGINNER, 1);
    for pos in [at(9, 0), at(0, 9), at(u16::MAX, u16::MAX)] {
        for action in [Move::Reveal(pos), Move::ToggleFlag(pos), Move::Chord(pos)] {
            assert_eq!(game.play(action).unwrap_err().pos(), pos);
        }
        assert_eq!(
            (game.cell(pos), Config::BEGINNER.neighbours(pos).count()),
            (None, 0)
        );
        assert!(Layout::generate(Config::BEGINNER, 1, pos).is_err());
    }
    assert_eq!(
        (game.status(), game.flag_count(), game.layout()),
        (Status::Ready, 0, None)
    );
}

#[test]
fn a_flagged_mine_cannot_be_revealed() {
    let mut game = played("*..", Rules::new(), &[reveal(1, 0), flag(0, 0)]);
    assert_ignored(&mut game, reveal(0, 0), Ignored::Flagged);
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags() {
    let mut game = played("*.*/.../...", Rules::new(), &[reveal(1, 1), flag(0, 0)]);
    assert_ignored(&mut game, chord(1, 1), Ignored::TooFewFlags);
    game.play(flag(2, 0)).unwrap();
    game.play(flag(1, 0)).unwrap();
    assert_ignored(&mut game, chord(1, 1), Ignored::TooManyFlags);
    game.play(flag(1, 0)).unwrap();
    game.play(chord(1, 1)).unwrap();
    assert_eq!(
        (picture(&game).as_str(), game.status()),
        ("F2F/121/000", Status::Won)
    );
}

#[test]
fn a_loss_tells_the_mines_and_the_flags_apart() {
    let moves = [reveal(1, 1), flag(0, 0), flag(1, 0), chord(1, 1)];
    let mut game = played("*.*../...../....*", Rules::new(), &moves);
    assert_eq!(
        (picture(&game).as_str(), game.status()),
        ("F!X../1212./0001*", Status::Lost)
    );
    assert_ignored(&mut game, reveal(3, 0), Ignored::GameOver);
}

#[test]
fn a_cell_that_a_flood_left_shut_can_be_revealed_later() {
    let mut game = played("..../..../...*", Rules::new(), &[flag(1, 0), reveal(0, 2)]);
    assert_eq!(picture(&game), "0F00/0011/001.");
    game.play(flag(1, 0)).unwrap();
    game.play(reveal(1, 0)).unwrap();
    assert_eq!((game.status(), game.mines_left()), (Status::Won, 0));
}

#[test]
fn a_flood_does_not_pass_through_cells_revealed_earlier() {
    let moves = [
        flag(1, 0),
        flag(3, 0),
        reveal(2, 0),
        flag(1, 0),
        flag(3, 0),
        reveal(0, 0),
    ];
    assert_eq!(picture(&played("......*", Rules::new(), &moves)), "000....");
}

#[test]
fn a_flood_can_clear_flags() {
    let rules = Rules::new().with_flood(Flood::ClearsFlags);
    let game = played(
        "....*.",
        rules,
        &[flag(1, 0), flag(3, 0), flag(5, 0), reveal(0, 0)],
    );
    assert_eq!((picture(&game).as_str(), game.flag_count()), ("0001.F", 1));
}

#[test]
fn a_question_mark_protects_nothing() {
    let rules = Rules::new().with_marks(Marks::FlagsAndQuestions);
    let mut game = played("*.", rules, &[flag(0, 0), flag(0, 0)]);
    assert_eq!((picture(&game).as_str(), game.mines_left()), ("?.", 1));
    game.play(reveal(0, 0)).unwrap();
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn flags_win_only_on_exactly_the_mines() {
    let rules = Rules::new().with_win(Win::ByRevealingOrFlagging);
    let mut game = played("*...", rules, &[reveal(1, 0), flag(3, 0), flag(0, 0)]);
    assert_eq!((game.status(), game.mines_left()), (Status::Playing, -1));
    game.play(flag(3, 0)).unwrap();
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_ready_game_takes_a_layout_and_keeps_its_flags() {
    let mut game = Game::new(Config::new(5, 1, 1).unwrap(), 1);
    game.play(flag(1, 0)).unwrap();
    assert!(matches!(
        game.set_layout(layout("...**")),
        Err(SetLayoutError::DifferentBoard { .. })
    ));
    game.set_layout(layout("....*")).unwrap();
    game.play(reveal(2, 0)).unwrap();
    assert_eq!(picture(&game), ".F01.");
    assert_eq!(
        game.set_layout(layout("*....")),
        Err(SetLayoutError::AlreadyStarted)
    );
}

#[test]
fn a_view_gives_away_neither_mines_nor_seed() {
    let [a, b] = [".*.*.", ".*..*"].map(|rows| played(rows, Rules::new(), &[reveal(0, 0)]));
    assert_eq!(format!("{:?}", a.view()), format!("{:?}", b.view()));
    let [a, b] = [1, 2].map(|seed| Game::new(Config::EXPERT, seed));
    assert_eq!(format!("{:?}", a.view()), format!("{:?}", b.view()));
}

#[test]
fn a_grid_of_the_wrong_length_is_refused() {
    let game = Game::new(Config::BEGINNER, 1);
    for length in [0, 80, 82] {
        assert_eq!(
            game.view()
                .write_grid(&mut vec![0; length])
                .unwrap_err()
                .expected(),
            81
        );
    }
}

#[test]
fn the_grid_codes_are_fixed() {
    let cells = [
        Cell::Revealed(8),
        Cell::Hidden,
        Cell::Flagged,
        Cell::Questioned,
        Cell::Mine,
        Cell::Exploded,
        Cell::WrongFlag,
    ];
    assert_eq!(cells.map(Cell::code), [8, 9, 10, 11, 12, 13, 14]);
}
