//! The review, at the end of a game and in the viewer.

use super::*;
use crate::app::Viewer;

/// Lost by a guess at 2 s, while all of the right side was safe.
fn needless_loss(home: &Path) -> Table {
    let mut table = Table::ranked(home, PLAIN_LOOK, "*....\n.....", 1);
    table.reveal(0, 1);
    table.wait(1000);
    table.flag(1, 1);
    table.wait(1000);
    table.reveal(0, 0);
    table
}

#[test]
fn a_loss_says_why_and_shows_the_cells_that_were_safe() {
    let home = tempdir().unwrap();
    let table = needless_loss(home.path());
    table.assert_shows("You guessed at 33% risk, but the 6 highlighted cells were certainly safe.");
    table.assert_picture(&["X . O o o", "1 ! o o o"]);
    table.assert_shows("so the circled cell is safe.");
    table.assert_shows("Efficiency is 3BV");
}

#[test]
fn the_viewer_marks_guesses_jumps_to_them_and_gives_odds_and_hints() {
    let home = tempdir().unwrap();
    let mut table = needless_loss(home.path());
    table.press("v ");
    table.assert_shows("-!");
    table.press("n");
    table.assert_shows("move 2/3");
    table.assert_shows("A needless guess: 33% risk");
    table.assert_cursor(0, 0);
    table.press("o");
    table.assert_shows("3333o o o");
    table.press("i");
    table.assert_shows("so this cell is safe.");
    table.press("←←");
    table.assert_hides("33");
}

#[test]
fn a_tournament_replay_shows_its_pointer() {
    let file = "Width: 3\nHeight: 1\nBoard:\n0*0\nEvents:\n0.0 lc (8 8)\n0.0 lr (8 8)\n\
        1.0 mv (28 8)\n2.0 lc (40 8)\n2.0 lr (40 8)\n";
    let replay = player_core::mines::Replay::from_bytes(file.as_bytes()).unwrap();
    let home = tempdir().unwrap();
    let viewer = Viewer(player_core::mines::Viewer::new(replay, Default::default()));
    let mut screen = Harness::new(home.path(), PLAIN_LOOK, Some(Box::new(viewer)));
    screen.assert_shows("1^. .");
    screen.wait(1100);
    screen.assert_shows("1 .^.");
}
