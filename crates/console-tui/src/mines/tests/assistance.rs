//! Hints, odds, undo, no-guess boards and the bot.

use player_core::mines::First;

use super::*;
use crate::mines::screens::WatchScreen;
use crate::shell::Program;
use crate::ui::Mouse;

#[test]
fn a_hint_lights_its_clue_says_why_and_unranks() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    table.press(" ii");
    table
        .assert_shows("The marked cell must be a mine. The highlighted 1 already touches its mine");
    table.assert_shows("|   . ! 1   1 . .    |");
    table.assert_cursor(0, 0);
    assert_eq!(table.emphasis(0, 1), Modifier::UNDERLINED);
    table.win(0);
    table.assert_shows("unranked: hint");
    let tally = kept(home.path()).tally();
    assert_eq!((tally.played, tally.won), (1, 0));
}

#[test]
fn odds_are_printed_beside_the_numbers_and_follow_the_game_and_the_pointer() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    table.reveal(0, 0);
    assert!(!table.app.follows_pointer());
    table.press("oo");
    table.assert_shows("|   1 33. . . . .    |");
    assert!(table.app.follows_pointer());
    let far = table.at(5, 3);
    table.mouse(Mouse::Move, far);
    table.assert_shows("This cell:   3%");
    table.reveal(3, 2);
    table.assert_shows("|   1 ! 1   1 ! o    |");
    table.press("o");
    table.assert_shows("|   1 . 1   1 . .    |");
}

#[test]
fn a_key_that_would_unrank_the_game_needs_a_second_press() {
    for (key, question) in [
        ("i", "i again for a hint"),
        ("o", "o again for the odds"),
        ("u", "u again to undo"),
    ] {
        let home = tempdir().unwrap();
        let mut table = Table::new(home.path(), 1);
        table.press(&format!(" {key}→{key}"));
        table.assert_shows(question);
        table.assert_hides("unranked");
        table.press(key);
        table.assert_shows("unranked");
    }
}

#[test]
fn undo_brings_back_the_game_that_a_slip_of_r_replaced() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    table.press(" ");
    table.wait(2000);
    table.press("r");
    table.assert_shows("Press r again to give up this game.");
    table.press("r");
    table.assert_shows("Press u to get the last game back.");
    table.wait(9000);
    table.press("u");
    table.win(500);
    table.assert_shows("7x5, 2 mines in 2.500 s");
}

#[test]
fn undo_takes_back_a_loss_which_still_counts() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    table.reveal(3, 2);
    table.reveal(1, 0);
    table.press("u");
    table.assert_shows("|   . . 1   1 . .    |");
    table.assert_cursor(1, 0);
    table.win(100);
    table.assert_shows("You win!");
    table.assert_shows("unranked: undo");
    let kept = kept(home.path());
    assert_eq!(
        (kept.tally().played, kept.tally().won, kept.entries().len()),
        (1, 0, 0)
    );
}

fn no_guess(home: &Path, board: Board) -> Table {
    let mut start = seeded(board);
    start.setup.first = First::NoGuess;
    Table::with(home, PLAIN_LOOK, start)
}

#[test]
fn hints_alone_win_a_no_guess_game() {
    let home = tempdir().unwrap();
    let mut table = no_guess(home.path(), Level::Beginner.board());
    table.press(" ");
    table.assert_shows(" 1 ");
    while table.find("You win!").is_none() {
        table.press("i");
        table.assert_shows("safe.");
        table.press(" ");
    }
}

#[test]
fn a_no_guess_board_that_cannot_be_found_is_explained() {
    let home = tempdir().unwrap();
    let mut table = no_guess(home.path(), custom(5, 5, 20));
    table.press(" ");
    table.assert_shows("leaves room for 16 mines");
    table.assert_shows(". . . . .");
}

#[test]
fn the_bot_can_be_watched_to_its_last_game() {
    let home = tempdir().unwrap();
    let setup = Setup::default().with_first(First::NoGuess);
    let mut screen = Harness::<Mines>::new(
        home.path(),
        PLAIN_LOOK,
        Some(Box::new(WatchScreen::new(setup, 5, 2))),
    );
    screen.press("++++");
    screen.await_text("The bot has won 2 of 2 games.");
    screen.assert_shows("bot, seed 6");
    assert_eq!(screen.next_tick(), None);
}
