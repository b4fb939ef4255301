//! Positions whose best guess is not the safest. Each has too many layouts for the bot's endgame
//! search, so the look-ahead must choose. A test can afford that search, and uses it as the judge.

use super::Bot;
use super::endgame::Endgame;
use super::guess::{ENDGAME_LAYOUTS, safest_guess};
use crate::solver::board::Seen;
use crate::solver::budget::Meter;
use crate::solver::logic::{Logic, Next};
use crate::solver::stop::StopFlag;
use crate::solver::{Budget, Position};

/// Asserts that the bot's guess wins at least 2 % more of the layouts than every safest cell does.
fn assert_beats_the_safest_cells(text: &str) {
    let position: Position = text.parse().unwrap();
    let meter = &mut Meter::new(Budget::DEFAULT, StopFlag::never());
    let mut logic = Logic::default();
    logic
        .board
        .load_seen(Seen::Position(&position), meter.stop)
        .unwrap();
    assert!(matches!(logic.advance(meter), Ok(Next::Guess(_))));
    let board = &logic.board;
    let layouts = logic.counter.layouts(board, 60_000, meter.stop).unwrap();
    let count = layouts.mines.len();
    assert!(count > ENDGAME_LAYOUTS);

    let places = 0..layouts.cells.len();
    let mines = |place: usize| {
        layouts
            .mines
            .iter()
            .filter(|&mines| mines >> place & 1 == 1)
            .count()
    };
    let fewest = places.clone().map(mines).min().unwrap();
    let plain = safest_guess(&logic, meter.stop).unwrap();
    assert!(
        places
            .clone()
            .any(|place| layouts.cells[place] == plain && mines(place) == fewest)
    );
    let mut wins = |place| {
        Endgame::default()
            .wins_by_opening(board, &layouts, place, meter)
            .unwrap()
    };
    let guess = Bot::new().best_cell(&position).unwrap().unwrap();
    let is_guess = |&cell: &_| cell == board.grid.index(guess);
    let won = wins(layouts.cells.iter().position(is_guess).unwrap());
    for safest in places.filter(|&place| mines(place) == fewest) {
        let rival = wins(safest);
        assert!(
            won > rival + count / 50,
            "{guess} wins {won} of {count}, against {rival}"
        );
    }
}

/// A risk of 14.9 % at (0, 3) wins 61.0 % of the layouts. The lowest risk, 12.6 %, wins 58.1 %.
#[test]
fn a_slightly_riskier_guess_can_win_more() {
    assert_beats_the_safest_cells(
        "8x7x13
0001111H
1101H22H
H3222HH2
HHHH1HHH
HHH223HH
HHHHHHHH
HHHHHHHH",
    );
}

/// A risk of 20.2 % at (7, 3) wins 53.8 % of the layouts. The lowest risk, 14.0 %, wins 49.4 %.
#[test]
fn a_much_riskier_guess_can_win_more() {
    assert_beats_the_safest_cells(
        "8x7x13
001H2100
012HH100
02H42211
13HHH3HH
HH3HHHHH
HHHHHHHH
HH2HHHHH",
    );
}
