//! Records, saves and replays, as the screens reach them.

use super::*;

fn menu(home: &Path) -> Harness<Mines> {
    Harness::new(home, PLAIN_LOOK, None)
}

#[test]
fn records_are_named_sorted_and_replayed() {
    let home = tempdir().unwrap();
    let mut slow = Table::new(home.path(), 1);
    slow.win(5000);
    slow.assert_shows("New best time!");
    slow.press("名前 t\x1b\u{9b}qx⌫\n");
    let mut quick = Table::new(home.path(), 2);
    quick.win(1500);
    quick.assert_shows("New best time!   Name: ?? tq (n to change)");
    quick.press("nBo\n");
    let mut quick = Harness::<Mines>::new(home.path(), Look::default(), None);
    quick.click_on("Best times");
    quick.assert_shows("Played 2, won 2 (100%), streak 2");
    quick.assert_shows(" 1  Bo                        1.500     3   2.00  20");
    quick.assert_shows(" 2  名前 tq                   5.000     3   0.60  20");
    quick.assert_shows("Average 3.250 s, best 3BV/s 2.00");
    quick.assert_shows("no flags");
    quick.click_on("5.000");
    quick.wait(4999);
    quick.assert_shows("move 1/3");
    quick.wait(20);
    quick.assert_shows("You win!");
}

#[test]
fn a_board_won_by_its_start_cell_is_recorded_like_any_other() {
    let home = tempdir().unwrap();
    let start = Command::Start(Start::fresh(Setup::new(custom(2, 1, 1))));
    let commands = vec![
        start,
        player_core::mines::Input::Open(Pos::new(0, 0)).into(),
    ];
    Table::after(home.path(), PLAIN_LOOK, commands).assert_shows("Name  Anonymous_");
}

#[test]
fn the_habitual_r_is_not_taken_as_a_name_and_a_skipped_name_is_not_asked_again() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    table.win(10);
    table.press("r \n");
    table.assert_shows("Type your name, or press Esc to skip.");
    table.press("r⎋");
    assert_eq!(kept(home.path()).entries()[0].name().as_str(), "Anonymous");
    let mut table = Table::new(home.path(), 2);
    table.assert_shows("best 0.010 s");
    table.win(20);
    table.press("r");
    table.assert_shows("|   . . . . . . .    |");
}

#[test]
fn tables_come_in_the_order_of_the_levels_and_can_be_reset() {
    let home = tempdir().unwrap();
    let mut screen = menu(home.path());
    for level in ["Expert", "Beginner  ", "Intermediate"] {
        screen.click_on(level);
        screen.press(" \t");
    }
    screen.click_on("Best times");
    screen.assert_shows("table 2 of 3");
    screen.press("x⎋→");
    screen.assert_shows("Expert");
    screen.press("xy");
    screen.assert_shows("table 2 of 2");
    screen.assert_shows("Intermediate");
}

#[test]
fn a_name_with_half_width_marks_does_not_shift_its_row() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    table.win(1000);
    table.press("ｶﾞﾝﾀﾞﾑ\n");
    let mut table = Table::new(home.path(), 2);
    table.win(2000);
    table.press("nAnn\n");
    let mut screen = Harness::<Mines>::new(home.path(), Look::default(), None);
    screen.click_on("Best times");
    let column = |time| screen.find(time).unwrap().x;
    assert_eq!(column("1.000  "), column("2.000   "));
}

#[test]
fn leaving_at_the_name_prompt_keeps_the_record() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    table.win(10);
    table.screen.leave();
    assert_eq!(kept(home.path()).entries()[0].name().as_str(), "Anonymous");
}

#[test]
fn a_repeated_board_is_the_same_and_unranked() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    table.press(" g");
    table.assert_shows("1 1 1");
    table.reveal(1, 0);
    table.press("g");
    table.win(10);
    table.assert_shows("You win!");
    table.assert_shows("unranked: repeated board");
}

#[test]
fn giving_a_game_up_breaks_the_streak_but_a_new_board_before_it_begins_does_not() {
    let home = tempdir().unwrap();
    let tally = || kept(home.path()).tally();
    let mut table = Table::new(home.path(), 1);
    table.win(10);
    table.press("\nrfr");
    assert_eq!((tally().played, tally().streak), (1, 1));
    Table::new(home.path(), 2).press(" rrf");
    assert_eq!(
        (tally().played, tally().streak, tally().best_streak),
        (2, 0, 1)
    );
}

#[test]
fn a_game_continues_paused_with_its_board_and_clock_and_ranks_once() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    table.reveal(3, 2);
    table.wait(1250);
    let config = table.config;
    assert_eq!(
        table.screen.leave(),
        ["Game saved. Run mines and choose Continue."]
    );
    for _ in 0..2 {
        let mut screen = menu(home.path());
        screen.press("\n");
        screen.assert_shows("Paused");
        screen.wait(9000);
        screen.leave();
    }
    let mut table = Table {
        screen: menu(home.path()),
        config,
    };
    table.press("\n ");
    table.assert_shows("|   . . 1   1 . .    |");
    table.win(1000);
    table.assert_shows("7x5, 2 mines in 2.250 s");
    menu(home.path()).assert_hides("Continue");
    assert_eq!(kept(home.path()).tally().played, 1);
}

#[test]
fn several_saves_are_listed_and_can_be_deleted() {
    let home = tempdir().unwrap();
    for id in 1..=3 {
        let mut table = Table::new(home.path(), id);
        table.press(" ");
        table.wait(id * 1000);
        table.screen.leave();
    }
    let mut screen = menu(home.path());
    screen.click_on("3 saved games");
    screen.press("xn↓xy");
    screen.assert_hides("0:02");
    screen.click_on("0:01");
    screen.assert_shows(":)    001");
}

#[test]
fn the_viewer_steps_seeks_and_changes_speed() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    table.reveal(3, 2);
    table.wait(4000);
    table.reveal(0, 0);
    table.wait(6000);
    table.reveal(1, 0);
    table.press("v→");
    table.assert_shows("|   1 . 1   1 . .    |");
    table.press("←");
    table.assert_shows("move 1/3");
    assert_eq!(table.next_tick(), None);
    table.press("5");
    table.assert_shows("0:05/0:10 paused");
    table.press("0+ ");
    table.wait(2100);
    table.assert_shows("move 2/3");
    table.wait(3000);
    table.assert_shows("You lose.");
    table.press("⎋");
    table.assert_shows("same again");
}

#[test]
fn a_store_that_cannot_be_written_is_announced_and_the_game_goes_on() {
    let home = tempdir().unwrap();
    let not_a_folder = home.path().join("file");
    std::fs::write(&not_a_folder, "").unwrap();
    let mut table = Table::with(
        &not_a_folder,
        PLAIN_LOOK,
        Start::fresh(Setup::new(custom(2, 1, 1))),
    );
    table.press("f\t");
    table.assert_shows("Cannot save");
    table.press("\n f ");
    table.assert_shows("New best time!");
    assert!(table.screen.leave()[0].starts_with("Cannot save"));
}

#[test]
fn the_history_lists_filters_and_deletes_games_and_one_can_be_played_on() {
    let home = tempdir().unwrap();
    Table::new(home.path(), 1).win(1500);
    let mut lost = Table::new(home.path(), 2);
    lost.reveal(3, 2);
    lost.wait(700);
    lost.reveal(1, 0);
    lost.press("b");
    lost.assert_shows("history/games/");
    lost.press("⎋\t");
    lost.click_on("Coach");
    lost.click_on("History");
    lost.assert_shows("2 games, 1 won");
    lost.press("\t");
    lost.assert_shows("Won          1.500 s    100%");
    lost.assert_hides("0.700 s");
    lost.press("xy\t");
    lost.click_on("0.700 s");
    lost.press("?");
    lost.assert_shows("play on from this move");
    lost.press("⎋c");
    lost.assert_shows("unranked: practice");
    lost.press("\t");
    lost.click_on("Coach");
    lost.click_on("History");
    lost.assert_shows("1 game, 0 won");
    lost.press("ey");
    lost.assert_shows("0 games");
}
