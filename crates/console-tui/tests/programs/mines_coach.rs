//! `stats`, `practice`, and boards by difficulty.

use std::fs;

use serde_json::json;
use tempfile::{TempDir, tempdir};

use super::*;

/// On `*...`: the 1, and then `column` after 1.25 s. Only the last column was certainly safe.
fn game(player: &str, date: &str, column: u8) -> String {
    format!(
        "Player: {player}\nTimestamp: {date}\nWidth: 4\nHeight: 1\nBoard:\n*000\nEvents:\n\
         0.0 lc 2 1\n0.0 lr 2 1\n1.2 lc {column} 1\n1.25 lr {column} 1\n"
    )
}

fn archive() -> TempDir {
    let home = tempdir().unwrap();
    fs::create_dir_all(home.path().join("games/old")).unwrap();
    for (name, text) in [
        (
            "games/old/lost.rawvf",
            game("=cmd|'/c calc'!A1", "2020-01-01T10:00:00", 1),
        ),
        (
            "games/won.rawvf",
            game("Ada;@SUM(1)", "2024-01-01T10:00:00", 4),
        ),
        ("games/cut.rmv", "*rmv\0\x02".to_owned()),
        ("games/rules.txt", "Three games each.".to_owned()),
    ] {
        fs::write(home.path().join(name), text).unwrap();
    }
    home
}

#[test]
fn stats_gives_each_game_each_board_and_each_bad_file() {
    let home = archive();
    let stats = |arguments: &str| run_at(home.path(), MINES, &format!("stats {arguments}"), "");
    let found = stats("games --json").json();
    assert_eq!(stats("games --json --threads 1").json(), found);
    let mut lost = run_at(home.path(), MINES, "info games/old/lost.rawvf --json", "").json();
    let added = json!({
        "source": Path::new("games").join("old").join("lost.rawvf"), "date": "2020-01-01T10:00:00",
        "needless_guesses": 1, "forced_guesses": 0, "survival": 0.5,
    });
    lost.as_object_mut()
        .unwrap()
        .extend(added.as_object().unwrap().clone());
    assert_eq!(found["games"][0], lost);
    assert_has(found["skipped"][0]["error"].as_str().unwrap(), "cut short");
    assert_eq!(found["passed_over"], 1);
    let figures = ["width", "height", "mines", "played", "won", "best_ms"];
    assert_eq!(
        figures.map(|name| &found["boards"][0][name]),
        [4, 1, 1, 2, 1, 1250]
    );
    assert_eq!(
        stats("games --json --since 2024-01-01").json()["boards"][0]["played"],
        1
    );

    let text = stats("games").ok();
    assert!(
        text.starts_with("What would help you most\n  1. Look for a safe cell"),
        "{text}"
    );
    assert_has(
        &text,
        "cut.rmv: cannot read this RMV replay: it is cut short\nPassed over 1 file",
    );
    stats("games --since yesterday").assert_fails(2, "such as 2024-03-09");
    stats("gmaes").assert_fails(1, "cannot read gmaes");
    stats("games/cut.rmv").assert_fails(1, "no replay could be read");
}

#[test]
fn no_name_becomes_a_formula_in_csv() {
    let run = run_at(archive().path(), MINES, "stats games --csv", "");
    let lines = Vec::from_iter(run.out.lines());
    assert_eq!((run.code, lines.len()), (Some(0), 3));
    assert!(lines[0].starts_with("source,date,player,program,width,height,mines,won,time_ms,"));
    assert_has(lines[1], ",'=cmd|'/c calc'!A1,,4,1,1,false,1250,");
    assert_has(lines[2], ",Ada;'@SUM(1),");
    assert_has(&run.err, "cut.rmv");
}

#[test]
fn with_no_path_both_commands_use_the_history() {
    let home = tempdir().unwrap();
    let call = |arguments: &str, input: &str| run_at(home.path(), MINES, arguments, input);
    assert_eq!(call("stats --json", "").json()["games"], json!([]));
    let course = call("practice --json --seed 1 --count 3", "").json();
    assert_eq!(course["puzzles"][2]["pattern"], "1-1");
    assert_eq!(
        call("practice --json --seed 1 --count 3", "").json(),
        course
    );

    fs::write(home.path().join("board"), "*...").unwrap();
    assert_has(
        &call("--plain --board board", "1 2\n1 1\n").ok(),
        "You lose",
    );
    let stats = call("stats --json", "").json();
    assert_eq!(stats["games"][0]["needless_guesses"], 1);
    assert!(Path::new(stats["games"][0]["source"].as_str().unwrap()).is_file());
    assert_eq!(
        call("stats --json --since 9000-01-01", "").json()["games"],
        json!([])
    );
    let puzzle = &call("practice --json", "").json()["puzzles"][0];
    let fields = ["rows", "mines", "safe", "pattern"].map(|name| &puzzle[name]);
    assert_eq!(json!(fields), json!([[".1.."], 1, [[3, 0]], "mine count"]));
}

#[test]
fn practice_takes_its_puzzles_from_the_paths_alone() {
    let home = archive();
    let puzzles = |path| {
        let sheet = run_at(home.path(), MINES, &format!("practice --json {path}"), "").json();
        sheet["puzzles"].as_array().unwrap().len()
    };
    assert_eq!((puzzles("games/old"), puzzles("games/won.rawvf")), (1, 0));
}

#[test]
fn a_difficulty_needs_a_no_guess_board_that_can_have_it() {
    let board = |rest: &str| run(MINES, &format!("generate --seed 1 --first {rest}"), "");
    assert_ne!(
        board("no-guess --difficulty easy").ok(),
        board("no-guess --difficulty hard").ok()
    );
    board("safe --difficulty easy").assert_fails(1, "only a no-guess board has a difficulty");
    board("no-guess --difficulty hard --size 5x5 --mines 1")
        .assert_fails(1, "no hard no-guess board");
}
