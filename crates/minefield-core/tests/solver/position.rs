use minefield_core::solver::{
    Analysis, Bot, Hint, Impossible, NoGuessError, Position, PositionError,
};
use minefield_core::{Cell, Game, Layout, Pos};

#[test]
fn bad_cells_are_refused_with_their_cause() {
    let message = |width, mines, cells: &[Cell]| {
        Position::new(width, 1, mines, cells.iter().copied())
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        message(2, 1, &[Cell::Hidden]),
        "the board has 2 cells, but only 1 were given"
    );
    assert_eq!(
        message(2, 1, &[Cell::Hidden, Cell::Revealed(9)]),
        "the number at row 1, column 2 is 9, but a cell has at most 8 neighbours"
    );
    assert!(matches!(
        Position::new(0, 1, 0, []),
        Err(PositionError::Config(_))
    ));
    assert!(matches!(
        Position::new(2, 1, 2, [Cell::Hidden; 2]),
        Err(PositionError::Config(_))
    ));
    assert!(matches!(
        Position::new(2, 1, 1, std::iter::repeat(Cell::Hidden)),
        Err(PositionError::TooManyCells { .. })
    ));
}

#[test]
fn a_lost_game_gives_the_position_before_the_fatal_move() {
    let mut game =
        Game::from_layout(Layout::from_mines(6, 1, [Pos::new(1, 0), Pos::new(5, 0)]).unwrap());
    game.reveal(Pos::new(0, 0)).unwrap();
    game.toggle_flag(Pos::new(3, 0)).unwrap();
    let before = Position::from(game.view());
    game.reveal(Pos::new(1, 0)).unwrap();
    assert_eq!(Position::from(game.view()), before);
    let cells = game.config().positions().filter_map(|pos| game.cell(pos));
    assert_eq!(Position::new(6, 1, 2, cells), Ok(before));
}

/// Compiles only if a frontend can hand these to a thread.
const _: fn() = || {
    fn sendable<T: Send + Sync + 'static>() {}
    sendable::<(Position, Analysis, Hint, Bot, Impossible, NoGuessError)>();
};
