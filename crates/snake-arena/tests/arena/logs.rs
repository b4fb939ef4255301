//! Logs. The sample is the official program's, of three snakes that moved at random.

use proptest::prelude::*;
use snake_arena::battlesnake::{GameInfo, Player};
use snake_arena::{Cause, CheckError, Direction, Position, Recording, Replay, Rules};

use crate::against_model::{configs, seeded};
use crate::support::{drawn, play_on};

pub const OFFICIAL: &str = include_str!("../data/official.log.jsonl");

fn log(positions: &[Position]) -> String {
    let config = positions[0].config();
    let players = (0..config.snakes()).map(|number| Player::new(&number.to_string(), "Name"));
    let info = GameInfo::new("game", config, players.collect());
    let mut lines = vec![info.log_header()];
    lines.extend(positions.iter().map(|position| info.request(position, 0)));
    lines.push(info.log_result(positions.last().unwrap()));
    lines.join("\n")
}

#[test]
fn the_official_log_gives_the_deaths_that_its_program_printed() {
    let replay = Replay::from_json(OFFICIAL).unwrap();
    assert_eq!(replay.check(), Ok(()));
    let deaths = replay.names().iter().zip(replay.end().snakes());
    let mut deaths: Vec<_> = deaths
        .map(|(name, snake)| {
            (
                name.as_str(),
                snake.elimination().map(|out| (out.cause(), out.turn())),
            )
        })
        .collect();
    deaths.sort();
    assert_eq!(
        deaths,
        [
            ("Alpha", Some((Cause::Hazard, 13))),
            ("Beta", Some((Cause::HeadCollision, 8))),
            ("Gamma", None)
        ]
    );

    let saved_on_windows = format!("\u{feff}{}\r\n", OFFICIAL.replace('\n', "\r\n"));
    assert!(Replay::is_json(&saved_on_windows) && !Replay::is_json(r#"{"version":1}"#));
    assert_eq!(Replay::from_json(&saved_on_windows).unwrap(), replay);
}

#[test]
fn a_log_that_breaks_the_rules_opens_but_fails_its_check() {
    let check = |text: &str| Replay::from_json(text).unwrap().check();
    let healed = OFFICIAL.replacen(r#""health":99"#, r#""health":100"#, 1);
    assert_eq!(check(&healed), Err(CheckError::Turn(1)));
    let other_winner = OFFICIAL.replace(r#""winnerId":""#, r#""winnerId":"x"#);
    assert_eq!(check(&other_winner), Err(CheckError::Result));
    let drawn = OFFICIAL.replace(r#""isDraw":false"#, r#""isDraw":true"#);
    assert_eq!(check(&drawn), Err(CheckError::Result));
    let lines: Vec<&str> = OFFICIAL.lines().collect();
    assert_eq!(
        check(&lines[..4].join("\n")),
        Err(CheckError::Unfinished(2))
    );

    let error = |text: &str| Replay::from_json(text).unwrap_err().to_string();
    assert_eq!(error(lines[0]), "the log has no turns");
    assert_eq!(
        error(&[lines[2], lines[1]].join("\n\n")),
        "line 3: turn 0 comes after turn 1"
    );
    assert!(error(&OFFICIAL[..2000]).contains("line 3"));
}

#[test]
fn a_last_move_is_inferred_and_a_doubt_is_told() {
    let rows = [
        ".........", //
        ">>A.B<<<.", //
        ".........", //
        "......>>C",
    ];
    let before = drawn(Rules::default(), &rows);
    let mut after = before.clone();
    after.step(&[Direction::Right, Direction::Left, Direction::Down]);
    let replay = Replay::from_json(&log(&[before, after])).unwrap();
    let death = |snake: usize| {
        let out = replay.end().snakes()[snake].elimination().unwrap();
        (out.cause(), out.by(), replay.is_cause_in_doubt(snake))
    };
    assert_eq!(death(0), (Cause::HeadCollision, Some(1), false));
    assert_eq!(death(2), (Cause::WallCollision, None, false));

    let before = drawn(Rules::default(), &[">>A..", ">>>>B", "....."]);
    let mut after = before.clone();
    after.step(&[Direction::Down, Direction::Down]);
    assert!(
        Replay::from_json(&log(&[before, after]))
            .unwrap()
            .is_cause_in_doubt(0)
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn our_logs_read_back(config in configs().prop_filter_map("too crowded", |c| c), seed: u64) {
        let mut recording = Recording::new(config, seed);
        play_on(&mut recording, 25);
        let played = recording.replay();
        let read = Replay::from_json(&log(played.positions())).unwrap();
        prop_assert!(matches!(read.check(), Ok(()) | Err(CheckError::Unfinished(25))));
        for (read, played) in read.positions().iter().zip(played.positions()) {
            prop_assert!(read.foods().eq(played.foods()) && read.hazards().eq(played.hazards()));
            prop_assert!((0..read.snakes().len()).all(|n| read.body(n) == played.body(n)));
        }
    }
}
