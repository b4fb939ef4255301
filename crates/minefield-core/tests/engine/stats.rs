//! 3BV, openings, islands and ZiNi.

use minefield_core::{Game, Layout};
use proptest::prelude::*;

use crate::model::Model;
use crate::support::{any_layout, at, layout, records, seeded};

fn figures(layout: &Layout) -> [u32; 3] {
    let stats = layout.stats();
    assert_eq!(layout.bbbv(), stats.bbbv());
    [stats.bbbv(), stats.openings(), stats.islands()]
}

pub fn assert_matches_model(layout: &Layout) {
    let mut model = Model::new(*layout.config());
    model.lay(layout);
    assert_eq!(figures(layout), model.stats()[..3], "on\n{layout}");
}

#[test]
fn known_boards_have_their_known_figures() {
    let boards: Vec<_> = records(include_str!("../data/boards.txt")).collect();
    assert!(boards.len() > 50);
    for board in boards {
        let expected = [0, 1, 2].map(|field| board[field].parse::<u32>().unwrap());
        assert_eq!(figures(&layout(board[3])), expected, "on {}", board[3]);
        assert_eq!(layout(board[3]).zini().to_string(), board[4]);
    }
}

#[test]
fn an_opening_inside_a_ring_of_mines_inside_an_opening_counts() {
    let ring = (2..=8).flat_map(|y| (2..=8).map(move |x| at(x, y)));
    let ring = ring.filter(|pos| [pos.x, pos.y].iter().any(|side| [2, 8].contains(side)));
    assert_eq!(
        figures(&Layout::from_mines(11, 11, ring).unwrap()),
        [2, 2, 0]
    );
}

#[test]
fn the_solved_part_counts_whole_openings_and_lone_numbers() {
    let mut game = Game::from_layout(layout("..*.*..."));
    assert_eq!(game.solved_bbbv(), 0);
    game.toggle_flag(at(7, 0)).unwrap();
    for (x, solved) in [(1, 0), (0, 1), (3, 2), (6, 2), (2, 2)] {
        game.reveal(at(x, 0)).unwrap();
        assert_eq!(game.solved_bbbv(), solved, "after column {x}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_board_matches_the_model(layout in any_layout()) {
        assert_matches_model(&layout);
    }
}
