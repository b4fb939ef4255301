//! The stored forms. The samples are as the first release wrote them.

use std::time::Duration;

use snake_arena::{Cause, Config, Game, Hunger, Map, Maze, Pos, Recording, Replay, Rules, Ruleset};

use crate::support::play_on;

const RECORDING: &str = include_str!("../data/recording-v1.json");
const GAME: &str = include_str!("../data/game-v1.json");

fn sample() -> Recording {
    let mut rules = Rules::new(Ruleset::Wrapped);
    (rules.map, rules.hunger, rules.shrink_every) = (Map::Royale, Hunger::Off, 9);
    let maze = Maze::from_walls(9, 6, Pos::new(0, 0), [Pos::new(4, 2), Pos::new(4, 3)]).unwrap();
    let recording = Recording::new(Config::with_maze(maze, 4, rules).unwrap(), 42);
    let mut recording = recording
        .with_names(["You", "Hard"])
        .with_pace(Duration::from_millis(120));
    play_on(&mut recording, 12);
    recording
}

#[test]
fn a_stored_game_plays_on_as_the_original_does() {
    let (mut original, mut read) = (
        sample(),
        serde_json::from_str::<Recording>(RECORDING).unwrap(),
    );
    assert_eq!(serde_json::to_string(&original).unwrap(), RECORDING.trim());
    assert_eq!(serde_json::to_string(original.game()).unwrap(), GAME.trim());
    assert_eq!(
        &serde_json::from_str::<Game>(GAME).unwrap(),
        original.game()
    );
    assert!(Replay::is_json(RECORDING) && Replay::is_json(&RECORDING[..500]));
    assert_eq!(Replay::from_json(RECORDING).unwrap(), original.replay());
    let causes = read
        .position()
        .snakes()
        .iter()
        .flat_map(|snake| snake.elimination());
    assert!(causes.map(|out| out.cause()).eq([Cause::HeadCollision]));

    play_on(&mut original, 500);
    play_on(&mut read, 500);
    assert!(read.position().turn() > 12);
    assert_eq!(read, original);
}

#[test]
fn damaged_forms_are_refused_with_the_reason() {
    let cases = [
        (
            r#"{"version":1"#,
            r#"{"version":2"#,
            "version 2 is from a newer release",
        ),
        (
            r#""width":9"#,
            r#""width":99"#,
            "each side must be from 3 to 64",
        ),
        (r#""width":9"#, r#""width":10"#, "differs from its maze's"),
        (
            r#""snakes":4"#,
            r#""snakes":3"#,
            "there are 4 snakes in a game for 3",
        ),
        (
            r#""moves":""#,
            r#""moves":"X"#,
            "a move is U, D, L or R, not 'X'",
        ),
        (
            r#""moves":""#,
            r#""moves":"UD"#,
            "do not give the stated result",
        ),
        (
            r#""length":"#,
            r#""length":1"#,
            "do not give the stated result",
        ),
    ];
    for (from, to, reason) in cases {
        let error = Replay::from_json(&RECORDING.replacen(from, to, 1)).unwrap_err();
        assert!(error.to_string().contains(reason), "{to}: {error}");
    }
}
