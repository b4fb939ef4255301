//! `mines` through pipes, which also shows how processes share the store.

use std::fs;
use std::io::{BufRead, BufReader};

use tempfile::tempdir;

use super::*;

const BOARD: &str = ".*...*.\n.......\n.......\n";
/// Its first reveal wins.
const INSTANT_WIN: &str = "--size 2x1 --mines 1";

fn play(home: &Path, options: &str, input: &str) -> String {
    fs::write(home.join("board"), BOARD).unwrap();
    run_at(home, MINES, &format!("--board board {options}"), input).ok()
}

#[test]
fn a_game_is_won_through_typos_and_odd_spacing() {
    let home = tempdir().unwrap();
    let input = "\u{feff}3 , 4\r\nnonsense\x1b[2J\n\n9 9\nF 1,2\r\n1 2\nC 2 1\n1 7";
    let out = play(home.path(), "", input);
    assert_has(
        &out,
        "   1 2 3 4 5 6 7\n1  . F 1 0 1 . .\n2  1 1 1 0 1 1 1\n",
    );
    for line in [
        "That is no command.",
        "Row 9, column 9 is off the board",
        "That cell is flagged.",
        "\nYou win",
    ] {
        assert_has(&out, line);
    }
    assert!(!out.contains('\x1b'));
}

#[test]
fn a_loss_shows_the_mines_and_its_replay_checks() {
    let home = tempdir().unwrap();
    let out = play(
        home.path(),
        "--start 3,4 --question-marks",
        "f 1 1\nf 1 7\nf 1 7\n1 2\n",
    );
    for line in ["1  F . 1 0 1 . ?\n", "1  ! X 1 0 1 * ", "\nYou lose"] {
        assert_has(&out, line);
    }
    let replay = fs::read_to_string(home.path().join("mines/replays/last.json")).unwrap();
    assert_has(
        &run(MINES, "replay - --check", &replay).ok(),
        "Lost: 7x3, 2 mines.",
    );
    assert_eq!(run(MINES, "info - --json", &replay).json()["bbbv"], 3);
    run(MINES, "replay - --check", replay.replace("lost", "won")).assert_fails(1, "standard input");
    run(SNAKE, "replay - --check", &replay).assert_fails(1, "not a replay of Snake");
}

#[test]
fn the_command_after_a_game_gives_the_same_board() {
    let every_cell = (1..=9).flat_map(|row| (1..=9).map(move |column| format!("{row} {column}\n")));
    let input: String = every_cell.collect();
    let last_board = |out: &str| {
        out.rsplit("   1 2 3")
            .next()
            .unwrap()
            .split("Mines left")
            .next()
            .unwrap()
            .to_owned()
    };
    let first = run(MINES, "--first opening", &input).ok();
    let options = first
        .split("again: mines ")
        .nth(1)
        .unwrap()
        .lines()
        .next()
        .unwrap();
    assert_eq!(
        last_board(&run(MINES, options, &input).ok()),
        last_board(&first)
    );
}

#[test]
fn hints_odds_and_undo_are_there_too() {
    let home = tempdir().unwrap();
    let out = play(home.path(), "", "3 4\nh\no\nu\nu\n");
    for line in [
        "is safe: the 1 at row 2, column 1 has all its mines, since row 1, column 2 must be",
        "1     S    *    1    0    1    *    S\n",
        "Nothing to undo.",
    ] {
        assert_has(&out, line);
    }
}

#[test]
fn the_end_of_a_game_says_why_and_the_help_explains_the_symbols() {
    let home = tempdir().unwrap();
    let out = play(home.path(), "--start 3,4", "?\n1 2\n");
    assert_has(&out, "X is the mine that you hit");
    assert_has(&out, "\nThat was a certain mine. Row ");
}

#[test]
fn a_screen_reader_hears_what_changed_and_can_ask_for_a_row_or_a_cell() {
    let home = tempdir().unwrap();
    let out = play(
        home.path(),
        "--screen-reader",
        "3 4\nf 1 2\nrow 1\nnear 1 1\nrow 4\no\nu\nu\n",
    );
    for line in [
        "The board has 3 rows and 7 columns.\n",
        "Opened 17 cells.\nRow 1, column 3: 1; column 5: 1.\nRow 2, column 1: 1; column 2: 1;",
        "> \nRow 1, column 2: flag.\nMines left: 1.",
        "Row 1, column 1: hidden; column 2: flag; column 3: 1; column 4: empty; column 5: 1; columns 6 to 7: hidden.\n",
        "Row 1, column 1: hidden. Around it:\nRow 1, column 2: flag.\nRow 2, column 1: 1; column 2: 1.\n",
        "The board has only 3 rows.\n",
        "The safest cells:\nRow 1, column 1: safe.\nRow 1, column 7: safe.\n>",
        "Hid 17 cells again.\n",
    ] {
        assert_has(&out, line);
    }
    assert!(!out.contains(". ."));
}

#[test]
fn a_bad_settings_file_does_not_trouble_the_scores() {
    let home = tempdir().unwrap();
    run_at(home.path(), MINES, INSTANT_WIN, "1 1\nAnn\n").ok();
    fs::write(home.path().join("mines/settings.json"), "{").unwrap();
    assert_has(&run_at(home.path(), MINES, "scores", "").ok(), "Ann");
}

#[test]
fn the_menu_returns_after_a_game_and_remembers() {
    let home = tempdir().unwrap();
    let out = run_at(
        home.path(),
        MINES,
        "",
        "x\n5\n2 1 2\n2x1 1\n1 1\nZoë\x1b\n7\n0\n",
    )
    .ok();
    for line in [
        "1 Play (Beginner)",
        "Type one of the numbers",
        "at most 1",
        "You win",
        " 1  Zoë  ",
        "1 Play (2x1, 1 mine)",
    ] {
        assert_has(&out, line);
    }
    assert_has(
        &run_at(home.path(), MINES, "", "6\n1\n4\n0\n").ok(),
        "1 Play (2x1, 1 mine, opening, flags win)",
    );
}

#[test]
fn the_end_of_input_saves_and_a_new_game_leaves_the_save_alone() {
    let home = tempdir().unwrap();
    assert_has(&play(home.path(), "", "3 4\n"), "Game saved.");
    run_at(home.path(), MINES, INSTANT_WIN, "1 1\n").ok();
    let out = run_at(home.path(), MINES, "", "9\n\n1 2\n11\n1 1\n1 7\n").ok();
    for line in ["Paused.", "1  . . 1 0 1 . .\n", "You lose", "You win"] {
        assert_has(&out, line);
    }
}

#[test]
fn rules_rank_apart_and_a_chosen_seed_not_at_all() {
    let home = tempdir().unwrap();
    for options in ["", "", "--first opening", "--flags-win", "--seed 1"] {
        run_at(
            home.path(),
            MINES,
            &format!("{INSTANT_WIN} {options}"),
            "1 1\n",
        )
        .ok();
    }
    let scores = scores(home.path(), MINES);
    let played: Vec<_> = scores["tables"]
        .as_array()
        .unwrap()
        .iter()
        .map(|table| &table["played"])
        .collect();
    assert_eq!(played, [1, 1, 2]);
}

#[test]
fn games_that_finish_at_once_all_keep_their_record() {
    let home = tempdir().unwrap();
    let mut players: Vec<_> = (0..6)
        .map(|_| spawn(MINES, INSTANT_WIN, home.path()))
        .collect();
    for (player, name) in players.iter_mut().zip('a'..) {
        write!(player.stdin.take().unwrap(), "1 1\n{name}\n").unwrap();
    }
    players
        .into_iter()
        .for_each(|player| assert_eq!(player.wait_with_output().unwrap().stderr, b""));
    let scores = scores(home.path(), MINES);
    let mut names: Vec<_> = scores["tables"][0]["entries"]
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| entry["name"].as_str().unwrap())
        .collect();
    names.sort_unstable();
    assert_eq!(names, ["a", "b", "c", "d", "e", "f"]);
}

#[test]
fn being_killed_while_writing_never_damages_the_store() {
    let home = tempdir().unwrap();
    let mut won = 0;
    for delay in 0..15 {
        let mut player = spawn(MINES, "", home.path());
        let endless_wins = format!("5\n2 1 1\n{}", "1 1\n\n1\n".repeat(200));
        player
            .stdin
            .take()
            .unwrap()
            .write_all(endless_wins.as_bytes())
            .unwrap();
        let mut lines = BufReader::new(player.stdout.take().unwrap()).lines();
        lines
            .find(|line| line.as_ref().unwrap().contains("You win"))
            .unwrap()
            .unwrap();
        std::thread::sleep(std::time::Duration::from_micros(500 * delay));
        player.kill().unwrap();
        player.wait().unwrap();
        let before = std::mem::replace(
            &mut won,
            scores(home.path(), MINES)["tables"][0]["won"]
                .as_u64()
                .unwrap(),
        );
        assert!(won > before);
    }
}
