//! The subcommands of `mines`, and its errors.

use serde_json::json;

use super::*;

#[test]
fn bad_input_exits_1_and_a_wrong_call_2() {
    let calls = [
        ("--size 9x9 --mines 81", 1, "at most 80"),
        (
            "--size 0x5 --mines 1",
            1,
            "width must be from 1 to 4096, not 0",
        ),
        (
            "--size 5x70000 --mines 1",
            1,
            "height must be from 1 to 4096",
        ),
        ("--start 10,1", 1, "row 10, column 1 is off the board"),
        ("--board no\x1b[2Jfile", 1, r"cannot read no\u{1b}[2Jfile"),
        ("info 9x9#123", 1, "game ID"),
        ("generate --size 300x2 --mines 1 --format mbf", 1, "255"),
        ("generate --count 2 --format mbf", 1, "one board"),
        (
            "generate --size 5x5 --mines 20 --first no-guess --seed 4",
            1,
            "seed 4",
        ),
        ("bot --watch", 1, "needs a terminal"),
        ("--size 9x9", 2, "--mines"),
        ("--size nine --mines 1", 2, "such as 30x16"),
        ("--level \u{9b}\x07", 2, "possible values"),
        ("--level expert --mines 5", 2, "cannot be used with"),
        ("bot --games 0", 2, "--games"),
        ("--read dot-zero", 2, "--board"),
    ];
    for (arguments, code, cause) in calls {
        run(MINES, arguments, "").assert_fails(code, cause);
    }
    run(MINES, "info -", "..*\n..\n").assert_fails(1, "standard input: line 2");
    run(MINES, "analyze -", "1.\n..\n").assert_fails(1, "--mines");
    run(MINES, "analyze - --mines 1", "..\n.5\n").assert_fails(1, "row 2, column 2");
    run(MINES, "analyze -", "\x03\x01\0\0").assert_fails(1, "a board, not a position");
    let replay = "Width: 2\nHeight: 1\nBoard:\n*0\nEvents:\n1 lc 2 1\n1 lr 2 1\n";
    run(MINES, "analyze -", replay).assert_fails(1, "a replay of Minesweeper, not a position");
    run(MINES, "replay - --check", "").assert_fails(1, "empty");
}

#[test]
fn a_file_over_64_mib_is_refused() {
    let home = tempfile::tempdir().unwrap();
    std::fs::File::create(home.path().join("huge"))
        .unwrap()
        .set_len((64 << 20) + 1)
        .unwrap();
    run_at(home.path(), MINES, "info huge", "").assert_fails(1, "larger than 64 MiB");
}

#[test]
fn board_i_uses_seed_plus_i() {
    let board = |seed| run(MINES, &format!("generate --seed {seed}"), "").ok();
    assert_eq!(
        run(MINES, "generate --seed 8 --count 2", "").ok(),
        format!("{}\n{}", board(8), board(9))
    );
    assert_has(
        &run(MINES, "generate --first no-guess --start 2,3", "").ok(),
        "# start 2,3\n",
    );
}

#[test]
fn a_board_is_the_same_in_every_format() {
    let generate = |format| {
        run(
            MINES,
            &format!("generate --level expert --seed 1 --format {format}"),
            "",
        )
    };
    let info = run(MINES, "info - --json", generate("text").bytes).json();
    assert_eq!(info["mines"], 99);
    assert_eq!(
        run(MINES, "info - --json", generate("mbf").bytes).json(),
        info
    );
    assert_eq!(
        run(
            MINES,
            &format!("info {} --json", generate("tatham").ok().trim()),
            ""
        )
        .json(),
        info
    );
}

#[test]
fn info_counts_3bv_openings_and_islands() {
    let expected = json!({"width": 5, "height": 1, "mines": 1, "bbbv": 2, "openings": 1, "islands": 1, "zini": 2});
    assert_eq!(run(MINES, "info - --json", ".*...").json(), expected);
}

#[test]
fn analyze_gives_a_map_or_json() {
    let position = "5x1x2\nH1HHH\n";
    assert_eq!(
        run(MINES, "analyze - --mines 1 --json", ".1..").json(),
        json!({"probabilities": [[0.5, null, 0.5, 0.0]], "safe": [[3, 0]], "mines": [], "best": [3, 0], "complete": true})
    );
    assert_has(
        &run(MINES, "analyze -", position).ok(),
        "1   50%    1  50%  50%  50%\n",
    );
}

#[test]
fn the_bot_plays_the_same_games_on_any_number_of_threads() {
    let wins = |options: &str| {
        run(MINES, &format!("bot --json {options}"), "").json()["wins"]
            .as_u64()
            .unwrap()
    };
    let whole = wins("--seed 5 --games 600 --threads 1");
    assert!((500..600).contains(&whole));
    assert_eq!(
        wins("--seed 5 --games 100 --threads 3") + wins("--seed 105 --games 500"),
        whole
    );
    assert_eq!(
        wins("--seed 5 --games 20 --level expert --first no-guess"),
        20
    );
    assert_has(
        &run(MINES, "bot --games 5", "").ok(),
        "95% confidence interval",
    );
}

#[test]
fn a_link_is_played_with_its_rules_and_its_seed_or_refused() {
    let link = "--board https://example.org/#mines?board=*.*.%0A....&flags-win";
    assert_has(&run(MINES, link, "2 1\nf 1 1\nf 1 3\n").ok(), "You win!");
    let by_options = run(MINES, "--level expert --seed 42 --start 4,4", "").ok();
    assert_eq!(
        run(MINES, "--board #mines?level=expert&seed=42&start=4,4", "").ok(),
        by_options
    );
    run(MINES, &format!("{link}&v=99"), "").assert_fails(1, "its v is '99'");
    run(MINES, &format!("{link}s"), "").assert_fails(1, "'flags-wins' has no place");
    run(MINES, "--board #snake?wrap", "").assert_fails(1, "try `snake --maze`");
}
