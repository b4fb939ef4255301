//! `mines` in a real terminal, which also tests the shell that both games share.

use std::fs;

use rustix::process::{Signal, WaitOptions, waitpid};
use tempfile::{TempDir, tempdir};

use super::pty::{self, Terminal};
use super::*;

const BOARD: &str = ".*...*.\n.......\n.......\n";

/// A game with its top row still hidden.
fn start() -> (Terminal, TempDir) {
    let home = tempdir().unwrap();
    let board = home.path().join("board");
    fs::write(&board, BOARD).unwrap();
    let arguments = [
        "--ascii",
        "--board",
        board.to_str().unwrap(),
        "--start",
        "3,4",
    ];
    let terminal = Terminal::start(pty::command(MINES, &arguments, home.path()));
    terminal.expect("q quit");
    (terminal, home)
}

#[track_caller]
fn assert_saved(home: &Path) {
    let mut terminal = Terminal::start(pty::command(MINES, &["--ascii"], home));
    terminal.expect("Continue");
    terminal.send("\r");
    terminal.expect("Paused");
    terminal.send(" ");
    terminal.expect(". . 1   1 . .");
}

#[test]
fn a_game_is_won_by_keyboard() {
    let (mut terminal, _home) = start();
    terminal.send("\x1b[Akaaf\x1b[B\rWLLLLd ");
    terminal.expect("You win!");
    terminal.expect("1 F 1   1 F 1");
    assert!(terminal.output().is_ascii());
}

#[test]
fn a_game_is_won_by_mouse() {
    let (mut terminal, _home) = start();
    let (left, top) = terminal.expect(". . 1   1 . .");
    terminal.click(2, (left + 2, top));
    terminal.click(1, (left, top + 1));
    terminal.expect("1 F 1   1 . .");
    terminal.click(0, (left + 13, top));
    terminal.expect("You win!");
    let quit = terminal.expect("q quit");
    terminal.click(0, quit);
    assert_eq!(terminal.exit_code(), 0);
}

#[test]
fn every_way_out_saves_and_restores_the_terminal() {
    let keys = ["q", "\x1b", "\x03"].map(Ok);
    let signals = [Signal::TERM, Signal::HUP, Signal::INT].map(Err);
    for way in keys.into_iter().chain(signals) {
        let (mut terminal, home) = start();
        match way {
            Ok(key) => terminal.send(key),
            Err(signal) => terminal.signal(signal),
        }
        assert_eq!(terminal.exit_code(), 0, "{way:?}");
        terminal.expect_restored();
        assert_saved(home.path());
    }
}

#[test]
fn a_closed_terminal_saves_and_exits() {
    let (terminal, home) = start();
    assert_eq!(terminal.hang_up().exit_code(), 0);
    assert_saved(home.path());
}

#[test]
fn a_closed_terminal_is_noticed_with_no_signal() {
    let home = tempdir().unwrap();
    // The shell takes the signal and ignores it, so the game gets none.
    let script = [
        "-c",
        r#"trap "" HUP; "$0" --level expert --start 1,1; exit $?"#,
        MINES,
    ];
    let terminal = Terminal::start(pty::command("sh", &script, home.path()));
    terminal.expect("q quit");
    assert_eq!(terminal.hang_up().exit_code(), 0);
}

#[test]
fn suspending_restores_the_terminal_and_resuming_repaints_paused() {
    let (mut terminal, home) = start();
    for by_key in [true, false] {
        match by_key {
            true => terminal.send("\x1a"),
            false => terminal.signal(Signal::TSTP),
        }
        terminal.expect_restored();
        let (_, status) = waitpid(Some(terminal.pid()), WaitOptions::UNTRACED)
            .unwrap()
            .unwrap();
        assert!(status.stopped());
        // The stopped game must not be holding the store's lock.
        run_at(home.path(), MINES, "--size 2x1 --mines 1", "1 1\n").ok();
        terminal.signal(Signal::CONT);
        terminal.expect("Paused");
        terminal.send(" ");
        terminal.expect(". . 1   1 . .");
    }
}

#[test]
fn a_job_in_the_background_stops_again_and_saves_when_killed() {
    for (mode, ready) in [("--ascii", "q quit"), ("--plain", "Mines left")] {
        let home = tempdir().unwrap();
        fs::write(home.path().join("board"), BOARD).unwrap();
        let mut shell = pty::command("bash", &["--norc", "-b"], home.path());
        shell.cwd(home.path());
        shell.env("HISTFILE", "");
        shell.env("LC_ALL", "C");
        let mut terminal = Terminal::start(shell);
        let await_stops = |terminal: &Terminal, count| {
            let has_stopped =
                || (terminal.output().matches("Stopped").count() >= count).then_some(());
            pty::eventually(has_stopped, || terminal.output());
        };
        terminal.send(&format!("'{MINES}' {mode} --board board --start 3,4\r"));
        terminal.expect(ready);
        terminal.send("\x1a");
        await_stops(&terminal, 1);
        terminal.send("bg\r");
        await_stops(&terminal, 2);
        terminal.send("kill %1\r");
        terminal.expect("Done");
        terminal.send("exit\r");
        assert_saved(home.path());
    }
}

#[test]
fn shrinking_to_one_cell_and_back_pauses_and_recovers() {
    let (mut terminal, _home) = start();
    terminal.resize(20, 6);
    terminal.expect("Window too small");
    terminal.resize(1, 1);
    pty::eventually(
        || terminal.output().ends_with("W\x1b[?2026l").then_some(()),
        || terminal.output(),
    );
    terminal.resize(80, 24);
    terminal.expect("Paused");
    terminal.send("p");
    terminal.expect(". . 1   1 . .");
}

#[test]
fn losing_focus_pauses() {
    let (mut terminal, _home) = start();
    terminal.send("\x1b[O");
    terminal.expect("Paused");
}

#[test]
fn odd_input_neither_stalls_nor_kills_the_game() {
    let (mut terminal, _home) = start();
    terminal.send("\x1b[<0;0;0M\x1b[<0;0;0m");
    terminal.send(&"ad".repeat(1500));
    terminal.send("wwaaf");
    terminal.expect(". F 1");
    terminal.send("\x1b[");
    terminal.signal(Signal::TERM);
    assert_eq!(terminal.exit_code(), 0);
}

#[test]
fn no_color_sets_no_colour_and_keeps_the_cursor() {
    let home = tempdir().unwrap();
    let mut command = pty::command(MINES, &["--level", "expert"], home.path());
    command.env("NO_COLOR", "1");
    let mut terminal = Terminal::start(command);
    terminal.expect("q quit");
    terminal.send("t");
    terminal.expect("Colour is off");
    let output = terminal.output();
    assert_has(&output, "\x1b[7m▪ ");
    for colour in ["8;5;", "\x1b[;m", "\x1b[m"] {
        assert!(!output.contains(colour), "{colour:?}");
    }
}

#[test]
fn the_environment_chooses_colours_and_glyphs_and_a_theme_wins_over_no_color() {
    let cases = [
        (("NO_COLOR", "1"), "--theme=dark", "48;5;", "■"),
        (("TERM", "linux"), "--seed=1", "■", "8;5;"),
        (("TERM", "vt100"), "--seed=1", ". .", "47m"),
        (("LC_ALL", "C"), "--seed=1", "48;5;", "▪"),
    ];
    for ((name, value), option, sent, never_sent) in cases {
        let home = tempdir().unwrap();
        let mut command = pty::command(MINES, &["--level=beginner", option], home.path());
        command.env(name, value);
        let terminal = Terminal::start(command);
        terminal.expect("q quit");
        let output = terminal.output();
        assert!(
            output.contains(sent) || terminal.text().contains(sent),
            "{value}"
        );
        assert!(!output.contains(never_sent), "{value}");
    }
}

#[test]
fn a_click_with_ctrl_or_alt_flags_and_a_paste_is_not_obeyed() {
    let (mut terminal, _home) = start();
    let (left, top) = terminal.expect(". . 1   1 . .");
    terminal.send("\x1b[200~rq\x1b[201~");
    terminal.click(16, (left + 2, top));
    terminal.click(8, (left + 10, top));
    terminal.expect(". F 1   1 F .");
}

#[test]
fn leaving_clears_the_screen_for_a_terminal_with_no_alternate_one() {
    let (mut terminal, _home) = start();
    terminal.send("q");
    terminal.expect("Game saved");
    assert_has(&terminal.output(), "\x1b[2J\x1b[1;1H\x1b[?1049l");
}

#[test]
fn q_or_a_signal_saves_and_ends_the_game_though_the_terminal_takes_no_output() {
    for (mode, ready, keys, quit) in [
        ("--ascii", "q quit", "wwf", None),
        ("--ascii", "q quit", "wwf", Some("q")),
        ("--plain", "Mines left", "b\r", None),
        ("--plain", "Mines left", "b\r", Some("q\r")),
    ] {
        let home = tempdir().unwrap();
        let arguments = [mode, "--level=expert", "--start=8,8"];
        let mut terminal = Terminal::start(pty::command(MINES, &arguments, home.path()));
        terminal.expect(ready);
        terminal.stall();
        terminal.send(keys);
        std::thread::sleep(std::time::Duration::from_millis(200));
        match quit {
            Some(keys) => terminal.send(keys),
            None => terminal.signal(Signal::TERM),
        }
        assert_eq!(terminal.exit_code(), 0, "{mode}");
        // Only a game that was left in good order comes back ranked.
        let resumed = run_at(home.path(), MINES, "", "9\n\n").ok();
        assert!(
            resumed.contains("Mines left") && !resumed.contains("Unranked"),
            "{resumed}"
        );
    }
}

#[test]
fn a_game_that_is_killed_comes_back_from_its_checkpoint() {
    let (terminal, home) = start();
    let saves = || fs::read_dir(home.path().join("mines/saves")).ok()?.next();
    pty::eventually(saves, || "no checkpoint".to_owned()).unwrap();
    terminal.signal(Signal::KILL);
    waitpid(Some(terminal.pid()), WaitOptions::empty()).unwrap();
    assert_saved(home.path());
}

#[test]
fn a_limit_on_file_size_restores_the_terminal_and_says_what_is_lost() {
    let home = tempdir().unwrap();
    let script = [
        "-c",
        r#"ulimit -f 0; exec "$0" --level expert --start 8,8"#,
        MINES,
    ];
    let mut terminal = Terminal::start(pty::command("sh", &script, home.path()));
    terminal.expect("Cannot save");
    terminal.send("q");
    assert_eq!(terminal.exit_code(), 0);
    terminal.expect_restored();
    terminal.expect("Could not be saved: the game in progress");
}

#[test]
fn plain_mode_saves_on_ctrl_c() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(pty::command(
        MINES,
        &["--plain", "--level", "beginner"],
        home.path(),
    ));
    terminal.send("f 1 1\r");
    terminal.expect("Mines left: 9");
    terminal.send("\x03");
    assert_eq!(terminal.exit_code(), 0);
    terminal.expect("Game saved.");
    assert!(!terminal.output().contains('\x1b'));
}
