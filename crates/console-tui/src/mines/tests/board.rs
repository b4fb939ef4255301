//! Playing on the board, by keys and by mouse.

use std::time::Duration;

use super::*;
use crate::shell::Message;
use crate::ui::{Arrow, Glyphs, Input, Key, Mouse, Theme};

#[test]
fn a_reveal_floods_and_the_header_counts() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    table.press(" ↑↑←←F");
    table.wait(2500);
    table.assert_picture(&[
        "   001    :)    002   ",
        "+--------------------+",
        "|   . F 1   1 . .    |",
        "|   1 1 1   1 1 1    |",
        "|                    |",
    ]);
}

#[test]
fn expert_fits_80_by_23_whole() {
    let home = tempdir().unwrap();
    let mut table = Table::with(home.path(), PLAIN_LOOK, seeded(Level::Expert.board()));
    table.resize(80, 23);
    let rows = table.rows();
    let full_rows = rows
        .iter()
        .filter(|row| row.contains('|') && row.matches('.').count() == 30);
    assert_eq!(full_rows.count(), 16);
}

#[test]
fn the_left_button_reveals_on_release_and_dragging_off_cancels() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    let (mine, safe) = (table.at(1, 0), table.at(0, 0));
    table.mouse(Mouse::Press(Button::Left), mine);
    table.assert_shows(":O");
    table.assert_shows("|   .   . . . . .    |");
    table.mouse(Mouse::Move, Position::ORIGIN);
    table.mouse(Mouse::Release, Position::ORIGIN);
    table.assert_shows(":)");
    table.mouse(Mouse::Press(Button::Left), mine);
    table.mouse(Mouse::Move, safe);
    table.mouse(Mouse::Release, safe);
    table.assert_shows("|   1 . . . . . .    |");
}

#[test]
fn every_way_to_chord_works() {
    let (left, right) = (Mouse::Press(Button::Left), Mouse::Press(Button::Right));
    for presses in [
        &[left][..],
        &[Mouse::Press(Button::Middle)],
        &[left, right],
        &[right, left],
    ] {
        let home = tempdir().unwrap();
        let mut table = Table::new(home.path(), 1);
        table.reveal(3, 2);
        table.flag(1, 0);
        let number = table.at(0, 1);
        presses.iter().for_each(|&press| table.mouse(press, number));
        table.assert_shows("|     F 1   1 . .    |");
        presses
            .iter()
            .for_each(|_| table.mouse(Mouse::Release, number));
        table.assert_shows("|   1 F 1   1 . .    |");
    }
}

#[test]
fn n_finds_the_next_unfinished_number_and_f_or_a_right_click_flags_its_mines() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    table.press(" n");
    table.assert_cursor(2, 0);
    table.press("f");
    table.flag(4, 0);
    table.flag(6, 1);
    table.assert_shows("|   . F 1   1 F .    |");
}

#[test]
fn f2_takes_a_new_board_and_pasted_text_does_nothing() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    table.press(" ");
    let before = table.rows();
    "rf q\n"
        .chars()
        .for_each(|letter| table.send(Message::Input(Input::Paste(letter))));
    assert_eq!((table.rows(), table.has_quit), (before, false));
    (0..2).for_each(|_| table.send(Message::Input(Input::Key(Key::F2))));
    table.assert_shows("|   . . . . . . .    |");
    table.click_on("Tab menu");
    table.assert_shows("Intermediate");
}

#[test]
fn a_loss_tells_the_hit_mine_the_others_and_wrong_flags_apart() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    table.reveal(3, 2);
    table.flag(0, 0);
    table.wait(2000);
    table.reveal(1, 0);
    table.assert_picture(&[
        "   001    X(   2.000  ",
        "+--------------------+",
        "|   ! X 1   1 * .    |",
    ]);
    table.assert_shows("Time 2.000 s   3BV 1/3   3BV/s 0.50   Efficiency 33%   Est. 6.0 s");
    table.assert_shows("That was a certain mine. The highlighted 1 touches only 1 closed cell");
    table.click_on("X(");
    table.assert_shows("|   . . . . . . .    |");
}

#[test]
fn a_win_flags_the_rest_and_the_clock_passes_999() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    table.wait(5000);
    table.win(1_200_045);
    table.press("\n");
    table.assert_picture(&[
        "   000    B)   1200   ",
        "+--------------------+",
        "|   1 F 1   1 F 1    |",
    ]);
    table.assert_shows("Time 1200.045 s   3BV 3   3BV/s 0.00   Efficiency 100%");
}

#[test]
fn pausing_hides_the_board_and_stops_the_clock() {
    let pauses: [fn(&mut Table); 4] = [
        |table| table.press("P"),
        |table| table.send(Message::Away),
        |table| table.press("?⎋"),
        |table| {
            table.resize(20, 6);
            table.assert_shows("Window too small");
            table.resize(80, 24);
        },
    ];
    for pause in pauses {
        let home = tempdir().unwrap();
        let mut table = Table::new(home.path(), 1);
        table.press(" ");
        table.wait(1500);
        pause(&mut table);
        table.assert_shows("Paused");
        table.assert_hides("1 1 1");
        assert_eq!(table.next_tick(), None);
        table.wait(60_000);
        table.reveal(1, 0);
        table.wait(600);
        table.assert_shows(":)    002");
    }
}

#[test]
fn pausing_never_revives_a_finished_game() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    table.reveal(1, 0);
    let lost = table.rows();
    table.send(Message::Away);
    table.press("pp f");
    table.wait(5000);
    assert_eq!((table.rows(), table.next_tick()), (lost, None));
}

#[test]
fn only_a_running_clock_wakes_the_game_and_once_a_second() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    assert_eq!(table.next_tick(), None);
    table.wait(300);
    table.press(" ");
    assert_eq!(table.next_tick(), Some(Duration::from_millis(1300)));
    table.wait(1000);
    assert_eq!(table.next_tick(), Some(Duration::from_millis(2300)));
}

#[test]
fn a_large_board_scrolls_with_the_cursor_and_the_wheel() {
    let home = tempdir().unwrap();
    let mut table = Table::with(home.path(), PLAIN_LOOK, seeded(custom(4096, 4096, 1)));
    table.assert_shows("row 2049 col 2049");
    table.press("f");
    table.press(&"→".repeat(60));
    table.assert_shows("row 2049 col 2109");
    table.assert_hides("F");
    table.press(&"←".repeat(60));
    table.assert_shows("F");
    (0..1000).for_each(|_| table.mouse(Mouse::Wheel(Arrow::Down), Position::ORIGIN));
    table.assert_shows("row 4080 col 2049");
}

#[test]
fn a_cursor_move_or_a_tick_takes_at_most_120_bytes() {
    for theme in Theme::ALL {
        let home = tempdir().unwrap();
        let look = Look {
            theme,
            glyphs: Glyphs::Unicode,
        };
        let mut table = Table::with(home.path(), look, seeded(Level::Expert.board()));
        table.press(" ←f");
        table.paint();
        assert_eq!(table.paint(), b"");
        for key in "←←↑↑→→→→↓↓↓←←←↑→".chars() {
            table.press(&key.to_string());
            assert!((1..=120).contains(&table.paint().len()), "{theme:?}");
            table.wait(1000);
            assert!((1..=120).contains(&table.paint().len()), "{theme:?}");
        }
    }
}
