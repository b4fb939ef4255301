//! Battlesnake's requests, against one that the official program wrote.

use serde_json::{Value, json};
use snake_arena::battlesnake::Request;
use snake_arena::{Map, Pos, Ruleset};

use crate::logs::OFFICIAL;

fn official() -> Value {
    serde_json::from_str(OFFICIAL.lines().nth(4).unwrap()).unwrap()
}

fn read(request: &Value) -> Result<Request, String> {
    Request::from_json(request.to_string().as_bytes()).map_err(|error| error.to_string())
}

#[test]
fn a_request_is_written_as_it_was_read() {
    let mut official = official();
    let Request {
        info,
        position,
        you,
        ..
    } = read(&official).unwrap();
    let rules = position.config().rules();
    assert_eq!(
        (rules.ruleset, rules.map, rules.hazard_damage),
        (Ruleset::Royale, Map::Royale, 40)
    );
    let head = |axis: &str| official["you"]["head"][axis].as_u64().unwrap() as u16;
    assert_eq!(position.head(you), Pos::new(head("x"), 6 - head("y")));

    let mut ours: Value = serde_json::from_str(&info.request(&position, you)).unwrap();
    for request in [&mut ours, &mut official] {
        for list in ["food", "hazards"] {
            request["board"][list]
                .as_array_mut()
                .unwrap()
                .sort_by_key(Value::to_string);
        }
    }
    assert_eq!(ours, official);
}

#[test]
fn a_request_needs_only_its_board() {
    let you = json!({"id": "a", "name": "\u{1b}[2Jx", "health": 9, "body": [{"x": 0, "y": 0}]});
    let board = json!({"width": 5, "height": 4, "snakes": [you], "hazards": [{"x": 0, "y": -1}]});
    let request = read(&json!({"board": board, "you": you})).unwrap();
    assert_eq!(request.position.body(0), [Pos::new(0, 3)]);
    assert_eq!(request.info.players[0].name, " [2Jx");
    assert_eq!(request.info.timeout().as_millis(), 500);
}

#[test]
fn impossible_requests_are_refused_with_the_reason() {
    let at = |x: i32, y: i32| json!({"x": x, "y": y});
    let first = &official()["board"]["snakes"][0];
    let cases = [
        ("/board/width", json!(65), "from 3 to 64"),
        ("/board/snakes", json!([]), "from 1 to 16 snakes"),
        (
            "/board/snakes",
            json!([first, first]),
            "two snakes have the id",
        ),
        ("/board/snakes/0/body", json!([]), "length must be"),
        (
            "/board/snakes/0/body",
            json!([at(0, 0), at(2, 0)]),
            "x 2, y 0 is not next to",
        ),
        (
            "/board/snakes/1/body",
            first["body"].clone(),
            "holds two segments",
        ),
        ("/board/snakes/0/health", json!(0), "health must be"),
        ("/board/snakes/0/health", json!(356), "not 356"),
        (
            "/board/food",
            json!([at(-1, 0)]),
            "x -1, y 0 is off the board",
        ),
        (
            "/game/ruleset/name",
            json!("squad\n"),
            "the ruleset `squad ` is not one of",
        ),
        ("/turn", json!(70_000), "past the limit"),
        ("/you/id", json!("stranger"), "not among"),
    ];
    for (path, value, reason) in cases {
        let mut request = official();
        *request.pointer_mut(path).unwrap() = value;
        let error = read(&request).unwrap_err();
        assert!(error.contains(reason), "{path}: {error}");
    }
}
