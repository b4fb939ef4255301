//! Boards and positions in other notations, and links, on the command line.

use serde_json::json;

use super::*;

const LINK: &str = "https://example.org/#/editor?b=0403&m=860";

#[test]
fn a_doubt_names_the_options_and_each_settles_it() {
    let text = ". . 1 ?\n. . 1 ?\n";
    run(MINES, "analyze - --mines 1", text).assert_fails(1, "--read dot-hidden or --read dot-zero");
    let first_row = |how: &str| {
        let arguments = format!("analyze - --mines 1 --json --read {how}");
        run(MINES, &arguments, text).json()["probabilities"][0].clone()
    };
    assert_eq!(first_row("dot-zero"), json!([null, null, null, 0.5]));
    assert_eq!(
        first_row("space-gap,Dot-Hidden"),
        json!([0.0, 0.25, null, 0.25])
    );
    run(MINES, "analyze - --read dots", text).assert_fails(2, "possible values");
}

#[test]
fn every_command_that_takes_a_board_takes_a_reading() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("trimmed"), " *\n   *\n*\n").unwrap();
    for (command, expected) in [
        ("info trimmed", "4x3, 3 mines"),
        ("convert trimmed --format text", ".*..\n...*\n*...\n"),
        ("--board trimmed", "Mines left: 3."),
    ] {
        run_at(home.path(), MINES, command, "").assert_fails(1, "--read space-cell");
        let settled = format!("{command} --read space-cell");
        assert_has(&run_at(home.path(), MINES, &settled, "").ok(), expected);
    }
}

#[test]
fn a_link_is_an_argument() {
    assert_has(
        &run(MINES, &format!("info {LINK}"), "").ok(),
        "4x3, 3 mines",
    );
    assert_has(
        &run(MINES, &format!("--board {LINK}"), "").ok(),
        "Mines left: 3.",
    );
    assert_eq!(
        run(MINES, &format!("convert {LINK} --format text"), "").ok(),
        ".*..\n...*\n*...\n"
    );
    let analysis = run(
        MINES,
        "analyze --json https://example.org/#3%3A0,0,u008",
        "",
    )
    .json();
    assert_eq!(analysis["mines"], json!([[2, 2]]));
    run(MINES, &format!("analyze {LINK}"), "").assert_fails(1, "no start");
    run(MINES, "info https://example.org/", "").assert_fails(1, "holds no board");
}

#[test]
fn spoilers_hold_the_board_that_text_does() {
    for options in ["--seed 3", "--seed 3 --first no-guess"] {
        let text = run(MINES, &format!("generate {options}"), "").ok();
        let spoilers = run(MINES, &format!("generate {options} --format discord"), "").ok();
        assert_eq!(spoilers.matches("||:bomb:||").count(), 10);
        assert_eq!(
            run(MINES, "convert - --format discord", &text).ok(),
            spoilers
        );
        assert_eq!(run(MINES, "convert - --format text", &spoilers).ok(), text);
    }
}

#[test]
fn an_expert_board_goes_to_discord_in_six_messages() {
    let options = "generate --level expert --seed 3";
    let spoilers = run(MINES, &format!("{options} --format discord"), "").ok();
    assert_eq!(spoilers.split("\n\n").count(), 6);
    assert_eq!(
        run(MINES, "convert - --format text", &spoilers).ok(),
        run(MINES, options, "").ok()
    );
}

#[test]
fn analyze_reads_what_plain_mode_prints_at_any_size() {
    for (width, height, mines) in [
        (2, 2, 1),
        (1, 7, 2),
        (9, 9, 10),
        (30, 16, 99),
        (101, 11, 200),
    ] {
        let game = format!("--size {width}x{height} --mines {mines} --seed 1");
        let session = run(MINES, &game, "f 2 1\n1 1\n").ok();
        let lines: Vec<_> = session.lines().collect();
        let status = lines
            .iter()
            .rposition(|line| line.starts_with("Mines left"));
        let last_board = lines[status.unwrap() - height - 1..].join("\n");

        let analysis = run(MINES, "analyze - --json", &last_board).json();
        let rows = analysis["probabilities"].as_array().unwrap();
        let cells: Vec<_> = rows
            .iter()
            .flat_map(|row| row.as_array().unwrap())
            .collect();
        let total: f64 = cells.iter().filter_map(|cell| cell.as_f64()).sum();
        assert_eq!((rows.len(), cells.len()), (height, width * height));
        assert!(
            cells[0].is_null() && (total - f64::from(mines)).abs() < 1e-6,
            "{last_board}"
        );
    }
}
