//! The commands that take a replay, whichever program made it.

use serde_json::json;

use super::*;

/// On `*.*.`: the 2, a flag, a wasted chord, and the last cell, which wins.
const WON: &str = "RawVF_Version: Rev6\nProgram: Sweeper\nPlayer: Zoë\x1b[2J\nWidth: 4\nHeight: 1\n\
    Time: 2.5\nBoard:\n*0*0\nEvents:\n\
    0.0 lc 2 1\n0.0 lr 2 1\n1.0 rc 1 1\n1.0 rr 1 1\n1.5 mc 2 1\n1.5 mr 2 1\n2.4 lc 4 1\n2.5 lr 4 1\n";

/// On `*...`: the 1, and then its left side, though the last cell was safe.
const LOST: &str = "Width: 4\nHeight: 1\nBoard:\n*000\nEvents:\n\
    0.0 lc 2 1\n0.0 lr 2 1\n1.2 lc 1 1\n1.25 lr 1 1\n";

/// The same loss as Viennasweeper writes it, in version 2 of RMV, by a player with a GBK name.
fn lost_rmv() -> Vec<u8> {
    let sizes = b"*rmv\0\x02\x01\x05\0\0\0\0\0\0\0\x07\0\x0a\0\0\0\x07\0\0\0\0\0\x1f\0\0";
    let sections = b"\0\x01\x04\xcd\xf5\xce\xb0\0\0\0\0\x04\x01\0\x01\0\0\0\0\0\x03\x01\0\x10";
    let event = |code: u8, millis: u16, x: u8| {
        let [high, low] = millis.to_be_bytes();
        [code, 0, high, low, 0, 0, x, 0, 8]
    };
    let events = [event(3, 0, 24), event(2, 1200, 8), event(3, 1250, 8)];
    [
        &sizes[..],
        sections,
        events.as_flattened(),
        b"\x0f\0\x04\xe2",
    ]
    .concat()
}

#[test]
fn info_adds_the_game_to_the_board() {
    let expected = json!({
        "width": 4, "height": 1, "mines": 2, "bbbv": 2, "openings": 0, "islands": 2, "zini": 2,
        "time_ms": 2500, "won": true, "solved_bbbv": 2, "left": 2, "right": 1, "double": 1, "effective": 3,
        "player": "Zoë\u{fffd}[2J", "program": "Sweeper",
    });
    assert_eq!(run(MINES, "info - --json", WON).json(), expected);
    assert_has(
        &run(MINES, "info -", WON).ok(),
        "Won. Time 2.500 s   3BV 2   3BV/s 0.80   Efficiency 50%\n\
         Clicks: 2 left, 1 right, 1 double; 3 effective\nPlayer: Zoë\u{fffd}[2J\nProgram: Sweeper\n",
    );
    let info = run(MINES, "info - --json", lost_rmv()).json();
    assert_eq!(
        (&info["won"], &info["player"]),
        (&json!(false), &json!("王伟"))
    );
    assert_eq!(info.get("program"), None);
    assert_eq!(run(MINES, "info - --json", "*.*.").json().get("won"), None);
}

#[test]
fn a_false_header_fails_the_check_and_nothing_else() {
    assert_has(
        &run(MINES, "replay - --check", WON).ok(),
        "Won: 4x1, 2 mines. Time 2.500 s",
    );
    assert_has(
        &run(MINES, "replay - --check", lost_rmv()).ok(),
        "Lost: 4x1, 1 mine.",
    );
    let forged = WON.replace("Time: 2.5", "Time: 1.5");
    run(MINES, "replay - --check", &forged).assert_fails(1, "states a time of 1.500 s");
    assert_eq!(run(MINES, "info - --json", &forged).json()["time_ms"], 2500);
    assert_has(
        &run(MINES, "info -", &forged).ok(),
        "The file states a time",
    );
    run(MINES, "review -", &forged).ok();
    run(MINES, "replay -", &forged).assert_fails(1, "needs a terminal");
}

#[test]
fn a_damaged_replay_names_its_format_to_every_command() {
    for command in [
        "info -",
        "replay - --check",
        "review -",
        "convert - --format text",
        "--board -",
    ] {
        run(MINES, command, &lost_rmv()[..60]).assert_fails(1, "RMV replay: it is cut short");
    }
    run(MINES, "review -", "*.*.").assert_fails(1, "a board, not a replay");
}

#[test]
fn review_judges_each_move() {
    let guess = json!({
        "cell": [0, 0], "time_ms": 1250, "risk": 0.5, "lowest_risk": 0.0, "verdict": "needless_guess",
        "unavoidable": false,
    });
    let expected = json!({"moves": [guess], "survival": 0.5, "complete": true});
    assert_eq!(run(MINES, "review - --json", LOST).json(), expected);
    assert_eq!(run(MINES, "review - --json", lost_rmv()).json(), expected);
    let words = run(MINES, "review -", LOST).ok();
    assert_has(
        &words,
        "1 move after the first, 0 safe.\n  1.250 s  row 1, column 1  A needless guess",
    );
    assert_has(&words, "row 1, column 4");

    assert_eq!(run(MINES, "review - --json", WON).json()["survival"], 1.0);
    let lines = |arguments| run(MINES, arguments, WON).ok().lines().count();
    assert_eq!((lines("review -"), lines("review - --all")), (3, 4));
}

#[test]
fn convert_keeps_the_game_or_its_board() {
    let convert = |format: &str, file: &[u8]| {
        let run = run(MINES, &format!("convert - --format {format}"), file);
        assert_eq!(run.code, Some(0), "{run:?}");
        run.bytes
    };
    let ours = convert("replay", WON.as_bytes());
    assert_eq!(convert("replay", &convert("rawvf", &ours)), ours);
    let info = |file: &[u8]| run(MINES, "info - --json", file).json();
    assert_eq!(info(&convert("rawvf", &lost_rmv())), info(&lost_rmv()));
    assert_eq!(info(&ours)["double"], 1);

    assert_eq!(convert("text", &ours), b"# start 1,2\n*.*.\n");
    assert_eq!(convert("mbf", WON.as_bytes()), [4, 1, 0, 2, 0, 0, 2, 0]);
    let board = b"# start 1,1\n...\n...\n..*\n";
    for format in ["tatham", "discord"] {
        assert_eq!(convert("text", &convert(format, board)), board);
    }
    run(MINES, "convert - --format rawvf", board).assert_fails(1, "no moves");
    run(MINES, "convert -", board).assert_fails(2, "--format");
}

#[test]
fn a_replays_board_is_played_from_its_first_reveal() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("game"), lost_rmv()).unwrap();
    assert_has(
        &run_at(home.path(), MINES, "--board game", "1 4\n").ok(),
        "You win",
    );
}
