//! Stores that earlier versions wrote. Never change a sample: add a folder for each new version.

use std::fs;

use tempfile::{TempDir, tempdir};

use super::*;

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let to = to.join(entry.file_name());
        match entry.path() {
            folder if folder.is_dir() => copy(&folder, &to),
            file => drop(fs::copy(file, to).unwrap()),
        }
    }
}

fn sample(version: &str) -> TempDir {
    let home = tempdir().unwrap();
    copy(
        &Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/samples")
            .join(version),
        home.path(),
    );
    home
}

#[test]
fn version_1_records_open() {
    let home = sample("v1");
    assert_has(
        &run_at(home.path(), MINES, "scores", "").ok(),
        "3x1, 1 mine, opening, question marks, flags win
Played 1, won 1 (100%), streak 1, best streak 1
    Name                    Seconds   3BV  3BV/s  Date        Replay
 1  Zoë 名                    0.000     1      -  2026-12-25  321634ce0768184f",
    );
    assert_has(
        &run_at(home.path(), SNAKE, "scores", "").ok(),
        "38x20, rooms maze, wrapping, solid tail, length 4, 400 foods, rising speed
1 game played, 0 full boards
    Name                   Score  Length    Time  Date        Replay
 1  Ann                       30       7    0:00  2026-12-25  5190a272a8136019

5x2, 200 ms
3 games played",
    );
}

#[test]
fn version_1_replays_give_their_results() {
    let home = sample("v1");
    let replays = [
        (
            MINES,
            "mines/replays/321634ce0768184f.json",
            "Won: 3x1, 1 mine.",
        ),
        (
            SNAKE,
            "snake/replays/last.json",
            "Lost: 5x2. Score 10, length 4, 4 steps in 0.800 s",
        ),
        (
            SNAKE,
            "snake/replays/5190a272a8136019.json",
            "Score 30, length 7, 3 steps in 0.593 s",
        ),
    ];
    for (program, file, result) in replays {
        assert_has(
            &run_at(home.path(), program, &format!("replay {file} --check"), "").ok(),
            result,
        );
    }
}

#[test]
fn version_1_minesweeper_settings_and_save_open_and_the_save_still_ranks() {
    let home = sample("v1");
    let out = run_at(home.path(), MINES, "", "9\n\nr\n").ok();
    assert_has(
        &out,
        "1 Play (3x1, 1 mine, opening, question marks, flags win)",
    );
    assert_has(&out, "\n 1   F  .  .");
    assert_has(&out, "\n10   .  .  .  .  4  2  1  1  2  .");
    assert_eq!(
        scores(home.path(), MINES)["tables"][0]["title"],
        "Intermediate, no-guess"
    );
}

#[cfg(unix)]
#[test]
fn version_1_snake_settings_and_save_open_and_the_save_keeps_its_table() {
    let home = sample("v1");
    let mut command = super::pty::command(SNAKE, &[], home.path());
    // The sample has music on, and no player must be found.
    command.env("PATH", home.path());
    let mut terminal = super::pty::Terminal::start(command);
    for choice in ["< easy >", "< custom 5x2 >", "< Light >", "38x20, score 30"] {
        terminal.expect(choice);
    }
    terminal.send("\r");
    terminal.expect("Score 30   Best 30");
    terminal.send("rq");
    assert_eq!(terminal.exit_code(), 0);
    let tables = &scores(home.path(), SNAKE)["tables"];
    assert_eq!(
        (tables.as_array().unwrap().len(), &tables[0]["played"]),
        (2, &1.into())
    );
}

#[test]
fn version_2_records_open_and_the_saved_game_is_counted_once() {
    let home = sample("v2");
    let out = run_at(home.path(), MINES, "", "9\n\nr\n").ok();
    assert!(
        out.contains("Mines left: 99.") && !out.contains("Unranked"),
        "{out}"
    );
    let tables = &scores(home.path(), MINES)["tables"];
    assert_eq!(
        (&tables[0]["title"], &tables[0]["played"]),
        (&"Expert".into(), &1.into())
    );
    let best = &tables[1]["entries"][0];
    assert_eq!(
        (&best["name"], &best["no_flags"]),
        (&"Zoë 名".into(), &true.into())
    );
    assert_eq!(
        scores(home.path(), SNAKE)["tables"][0]["entries"][0]["score"],
        10
    );
}

#[cfg(unix)]
#[test]
fn version_2_settings_and_statistics_open() {
    let home = sample("v2");
    let mut terminal = super::pty::Terminal::start(super::pty::command(MINES, &[], home.path()));
    terminal.click(0, terminal.expect("Options"));
    for setting in ["< on >", "< Dark >", "ZQSD", "Zoë"] {
        terminal.expect(setting);
    }
    terminal.send(";");
    terminal.click(0, terminal.expect("Best times"));
    terminal.expect("Played 1");
    terminal.send("d");
    terminal.expect("Last 2");
    terminal.send(";");
    terminal.click(0, terminal.expect("Continue"));
    terminal.send(" ");
    // Only cells that are zoomed in have this edge.
    terminal.expect("▂▂▂▌");
}

#[test]
fn mutated_replays_and_records_are_read_or_refused_but_never_crash() {
    let home = sample("v1");
    let files = [
        (
            MINES,
            "mines/replays/last.json",
            "replay mines/replays/last.json --check",
        ),
        (MINES, "mines/records.json", "scores"),
        (
            SNAKE,
            "snake/replays/last.json",
            "replay snake/replays/last.json --check",
        ),
        (SNAKE, "snake/records.json", "scores"),
    ];
    for (program, file, arguments) in files {
        let path = home.path().join(file);
        let whole = fs::read(&path).unwrap();
        let mut refused = 0;
        for (at, byte) in (0..whole.len())
            .step_by(13)
            .zip(b"09\x1b\"x".iter().cycle())
        {
            let mut bytes = whole.clone();
            bytes[at] = *byte;
            fs::write(&path, bytes).unwrap();
            let run = run_at(home.path(), program, arguments, "");
            assert!(matches!(run.code, Some(0 | 1)), "{run:?}");
            assert!(
                !run.out.contains('\x1b') && !run.err.contains('\x1b'),
                "{run:?}"
            );
            refused += usize::from(run.code == Some(1));
        }
        assert!(refused > 10, "{file}");
    }
}

#[test]
fn version_3_save_opens_and_still_ranks() {
    let out = run_at(sample("v3").path(), MINES, "", "9\n\n").ok();
    assert!(
        out.contains("\n 1   F") && !out.contains("Unranked"),
        "{out}"
    );
}

#[cfg(unix)]
#[test]
fn version_3_settings_records_and_history_open() {
    let home = sample("v3");
    let table = &scores(home.path(), MINES)["tables"][0];
    assert_eq!(
        (&table["title"], &table["played"]),
        (&"9x9, 60 mines".into(), &1.into())
    );
    let mut terminal = super::pty::Terminal::start(super::pty::command(MINES, &[], home.path()));
    terminal.click(0, terminal.expect("Options"));
    terminal.expect("< Dark >");
    terminal.send("q");
    terminal.click(0, terminal.expect("Coach"));
    terminal.click(0, terminal.expect("History"));
    terminal.expect("1 game, 0 won");
    terminal.send("\r");
    terminal.expect("move ");
}

#[test]
fn stores_of_every_version_merge_through_backups_and_count_once() {
    let (first, second, home) = (sample("v1"), sample("v2"), tempdir().unwrap());
    for (store, program) in [(&first, MINES), (&second, SNAKE), (&first, SNAKE)] {
        let file = run_at(store.path(), program, "export -", "").ok();
        run_at(home.path(), program, "import -", file).ok();
    }
    for program in [MINES, SNAKE] {
        let played = |home: &TempDir| {
            let scores = scores(home.path(), program);
            let tables = scores["tables"].as_array().unwrap().iter();
            tables.map(|it| it["played"].as_u64().unwrap()).sum::<u64>()
        };
        assert_eq!(played(&home), played(&first) + played(&second));
    }
}

#[test]
fn a_bad_backup_changes_nothing_and_an_export_overwrites_nothing_of_value() {
    let (store, home) = (sample("v2"), tempdir().unwrap());
    let (file, home) = (
        run_at(store.path(), MINES, "export -", "").ok(),
        home.path(),
    );
    for (bad, cause) in [
        (&file[..file.len() - 9], "it is damaged"),
        (
            &file.replace("\"version\":1", "\"version\":9"),
            "newer version",
        ),
        (&file.replace("\"snake\":", "\"adder\":"), "it is damaged"),
        ("*..", "not a minesnake-backup file"),
    ] {
        run_at(home, MINES, "import -", bad).assert_fails(1, cause);
        assert_eq!(fs::read_dir(home).unwrap().count(), 0);
    }
    fs::write(home.join("notes"), "mine").unwrap();
    run_at(home, MINES, "export notes", "").assert_fails(1, "there already");
    fs::write(home.join("phone"), &file).unwrap();
    run_at(home, MINES, "export phone", "").assert_fails(1, "import it first");
    assert_has(&run_at(home, SNAKE, "import phone", "").ok(), "saved game");
    assert_has(&run_at(home, SNAKE, "export phone", "").ok(), "Exported");
    assert_has(&run_at(home, SNAKE, "import phone", "").ok(), "no games");
}

#[cfg(unix)]
#[test]
fn version_3_matches_open_with_their_save_their_replay_and_the_second_players_key() {
    let home = sample("v3");
    assert_eq!(
        scores(home.path(), SNAKE)["matches"],
        serde_json::json!([{ "level": "normal", "won": 0, "lost": 1 }])
    );
    let check = "replay snake/replays/last.json --check";
    assert_eq!(
        run_at(home.path(), SNAKE, check, "").ok().lines().count(),
        3
    );
    let mut terminal = super::pty::Terminal::start(super::pty::command(SNAKE, &[], home.path()));
    terminal.click(0, terminal.expect("Options"));
    // The menu has a panel of keys too.
    terminal.expect("Your name");
    terminal.click(0, terminal.expect("Keys"));
    terminal.expect("Second player up                            8");
    terminal.send("qq");
    terminal.click(0, terminal.expect("Match, 0-1"));
    terminal.expect("Computer wins round 1");
}
