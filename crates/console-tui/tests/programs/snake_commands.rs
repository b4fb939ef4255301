//! The subcommands of `snake`, and its errors.

use snake_core::{Config, Direction, Game, Status};

use super::*;

#[test]
fn bad_input_exits_1_and_a_wrong_call_2() {
    let calls = [
        ("", 1, "needs a terminal"),
        ("--size 1x9", 1, "width must be from 2 to 4096, not 1"),
        ("bot --size 4x4 --length 16", 1, "length"),
        ("bot --foods 0", 1, "foods"),
        ("--maze nowhere", 1, "the built-in mazes are pillars"),
        ("--maze no/such.nsnake", 1, "cannot read no/such.nsnake"),
        ("--speed 0", 2, "milliseconds"),
        ("--maze cross --size 9x9", 2, "cannot be used with"),
    ];
    for (arguments, code, cause) in calls {
        run(SNAKE, arguments, "").assert_fails(code, cause);
    }
    run(
        SNAKE,
        "bot --maze -",
        "start\n####\n#@@#\n#  #\n####\nend\n",
    )
    .assert_fails(1, "line 3");
}

#[test]
fn the_bot_fills_the_field_alike_on_any_number_of_threads() {
    let bot = |threads| {
        run(
            SNAKE,
            &format!("bot --size 6x6 --seed 3 --games 20 --json --threads {threads}"),
            "",
        )
        .json()
    };
    let summary = bot(1);
    assert_eq!(
        [
            &summary["games"],
            &summary["wins"],
            &summary["deaths"],
            &summary["stalls"]
        ],
        [20, 20, 0, 0]
    );
    assert_eq!(
        bot(3)["mean_steps"].as_f64().unwrap(),
        summary["mean_steps"]
    );
}

#[test]
fn a_maze_that_cannot_be_filled_has_no_mean() {
    let dead_ends = "start\n#######\n#  @  #\n### ###\n### ###\n#######\nend\n";
    let summary = run(SNAKE, "bot --maze - --games 3 --json", dead_ends).json();
    assert_eq!(
        (&summary["wins"], &summary["mean_steps"]),
        (&0.into(), &Value::Null)
    );
}

#[test]
fn a_trace_holds_every_food_and_the_moves_that_win() {
    let out = run(
        SNAKE,
        "bot --size 6x4 --foods 3 --seed 7 --games 3 --trace",
        "",
    )
    .ok();
    assert_eq!(out.lines().count(), 3);
    for (line, seed) in out.lines().zip(7..) {
        let trace: Value = serde_json::from_str(line).unwrap();
        assert_eq!(trace["start"], serde_json::json!([[3, 2], [2, 2], [1, 2]]));
        let mut game = Game::new(Config::builder(6, 4).foods(3).build().unwrap(), seed);
        let mut foods: Vec<_> = game.foods().map(|pos| [pos.x, pos.y]).collect();
        for letter in trace["moves"].as_str().unwrap().chars() {
            let before: Vec<_> = game.foods().collect();
            game.step(
                Direction::ALL
                    .into_iter()
                    .find(|way| way.letter() == letter)
                    .unwrap(),
            );
            foods.extend(
                game.foods()
                    .filter(|pos| !before.contains(pos))
                    .map(|pos| [pos.x, pos.y]),
            );
        }
        assert_eq!(
            (game.status(), &trace["foods"]),
            (Status::Won, &serde_json::json!(foods))
        );
    }
}

#[test]
fn a_battlesnake_log_is_checked_against_the_rules() {
    let home = tempfile::tempdir().unwrap();
    let log = include_str!("../../../snake-arena/tests/data/official.log.jsonl");
    let check = |log: &str| run_at(home.path(), SNAKE, "replay - --check", log);
    assert_has(&check(log).ok(), " won after ");
    let forged = check(&log.replacen("\"health\":98", "\"health\":97", 9));
    assert_eq!(forged.code, Some(1));
    assert_has(&forged.err, "turn 2 does not follow");
}
