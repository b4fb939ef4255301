//! The report and practice, on the screen.

use player_core::mines::coach::{Practice, Puzzle};

use super::*;
use crate::mines::screens::PracticeScreen;

#[test]
fn a_long_pause_and_a_needless_guess_reach_the_report_and_practice() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    table.reveal(3, 2);
    table.wait(9000);
    table.reveal(1, 0);
    table.press("\t");
    table.click_on("Coach");
    table.click_on("Report");
    table.await_text("What would help you most");
    table.press("\t");
    table.assert_shows("9.00 s at 0:00");
    table.press("\n");
    table.assert_shows("move 1/2");
    table.assert_shows("this cell is safe");
    table.press("qq");
    table.click_on("Practice");
    table.await_text("You stopped here for 9.00 s.");
    table.reveal(0, 0);
    table.assert_shows("That was the last: 1 of 1 right.");
}

#[test]
fn a_move_that_cannot_be_proved_gets_the_proof_with_its_numbers_told_apart() {
    let home = tempdir().unwrap();
    let puzzles = vec![Puzzle::of_course(1, 2), Puzzle::of_course(1, 0)];
    let (config, safe) = (*puzzles[0].game().config(), puzzles[0].safe()[0]);
    let pattern = puzzles[0]
        .hint()
        .found()
        .unwrap()
        .pattern()
        .unwrap()
        .clone();
    let screen = PracticeScreen::new(Practice::new(puzzles).unwrap());
    let screen = Harness::new(home.path(), PLAIN_LOOK, Some(Box::new(screen)));
    let mut table = Table { screen, config };
    table.press("-");
    table.flag(safe.x, safe.y);
    table.assert_shows("The numbers do not prove that move.");
    let emphases = pattern.numbers().map(|pos| table.emphasis(pos.x, pos.y));
    assert_eq!(emphases, [Modifier::UNDERLINED, Modifier::REVERSED]);
    let shared = pattern.shared()[0];
    assert_eq!(table.frame()[table.at(shared.x, shared.y)].symbol(), ":");
    table.press(" ");
    table.assert_shows("Puzzle 2 of 2, 0 right");
}
