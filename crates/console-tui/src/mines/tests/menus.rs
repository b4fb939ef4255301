//! The menu, the custom board and the options.

use super::*;

#[test]
fn the_menu_offers_everything_and_remembers_the_level() {
    let home = tempdir().unwrap();
    let mut screen = Harness::<Mines>::new(home.path(), PLAIN_LOOK, None);
    screen.assert_picture(&[
        "| > Play                             Beginner  |",
        "|   Beginner                    9x9, 10 mines  |",
        "|   Intermediate              16x16, 40 mines  |",
        "|   Expert                    30x16, 99 mines  |",
        "|   Custom                                     |",
        "|   No guessing needed                < off >  |",
        "|   Options                                    |",
        "|   Best times                                 |",
        "|   Coach           history, report, practice  |",
        "|   Help                                       |",
        "|   Exit                                       |",
    ]);
    screen.click_on("Expert");
    screen.assert_shows("099");
    let mut screen = Harness::<Mines>::new(home.path(), PLAIN_LOOK, None);
    screen.press("\n");
    screen.assert_shows("099");
    screen.press("\t↑\n");
    assert!(screen.has_quit);
}

#[test]
fn a_custom_board_is_checked_as_it_is_typed() {
    let home = tempdir().unwrap();
    let mut screen = Harness::<Mines>::new(home.path(), PLAIN_LOOK, None);
    screen.click_on("Custom");
    screen.press("5000");
    screen.assert_shows("The width must be from 1 to 4096");
    screen.press("⌫⌫⌫⌫");
    screen.assert_shows("Width needs a number.");
    screen.press("5\t4\t20\n");
    screen.assert_shows("at most 19");
    screen.press("⌫\n");
    screen.assert_shows("Minesweeper  5x4, 2 mines");
}

#[test]
fn a_custom_board_must_have_room_for_the_chosen_first_move() {
    let home = tempdir().unwrap();
    let mut screen = Harness::<Mines>::new(home.path(), PLAIN_LOOK, None);
    screen.click_on("No guessing");
    screen.click_on("Custom");
    screen.press("5\t5\t20\n");
    screen.assert_shows("at most 16 mines");
    screen.press("⌫\n");
    screen.assert_shows("5x5, 2 mines, no-guess");
}

#[test]
fn keys_can_be_rebound_and_their_labels_follow() {
    let home = tempdir().unwrap();
    let mut screen = Harness::<Mines>::new(home.path(), PLAIN_LOOK, None);
    screen.click_on("Options");
    screen.click_on("Keys");
    screen.press("→");
    screen.assert_shows("< AZERTY >");
    screen.click_on("Flag");
    screen.press("e");
    screen.assert_shows("< your own >");
    let mut table = Table::new(home.path(), 1);
    table.assert_shows("e flag");
    table.press(" zzqqfe");
    table.assert_shows("|   . F 1   1 . .    |");
    table.click_on("e flag");
    table.assert_shows("|   . . 1   1 . .    |");
    assert!(!table.has_quit);
}

#[test]
fn options_reach_the_game_and_the_next_start() {
    let home = tempdir().unwrap();
    let mut screen = Harness::<Mines>::new(home.path(), PLAIN_LOOK, None);
    screen.click_on("Options");
    screen.press("→↓↓\n");
    screen.click_on("Theme");
    assert_eq!(
        testing::store::<Mines>(home.path())
            .session
            .settings()
            .preferences
            .theme
            .name(),
        "Classic"
    );
    let mut screen = Harness::<Mines>::new(home.path(), PLAIN_LOOK, None);
    screen.press("\nff");
    screen.assert_shows("Beginner, opening, question marks");
    screen.assert_shows(". ? .");
}
