//! Single turns, with what Battlesnake's own engine (BattlesnakeOfficial/rules at 87e094e) made of
//! them before new food and hazards. In the file, `y` counts up.

use serde_json::Value;
use snake_arena::{Cause, Config, Direction, Pos, Position, Rules, Setup, SnakeSetup};

use crate::support::drawn;

#[test]
fn turns_give_the_official_results() {
    let lines: Vec<&str> = include_str!("../data/official-turns.jsonl")
        .lines()
        .collect();
    assert_eq!(lines.len(), 64);
    for line in lines {
        let turn: Value = serde_json::from_str(line).unwrap();
        let number = |value: &Value| value.as_i64().unwrap();
        let side = number(&turn["size"]) as u16;
        let cells = |list: &Value| -> Vec<Pos> {
            let pos = |p: &Value| Pos::new(number(&p[0]) as u16, side - 1 - number(&p[1]) as u16);
            list.as_array().unwrap().iter().map(pos).collect()
        };
        let snakes = turn["snakes"].as_array().unwrap();
        let mut rules = Rules::new(turn["ruleset"].as_str().unwrap().parse().unwrap());
        rules.hazard_damage = number(&turn["hazard_damage"]) as i16;
        let mut setup = Setup {
            foods: cells(&turn["food"]),
            hazards: cells(&turn["hazards"]),
            ..Setup::default()
        };
        let mut moves = Vec::new();
        for snake in snakes {
            setup.snakes.push(SnakeSetup::new(cells(&snake["body"])));
            setup.snakes[moves.len()].health = number(&snake["health"]) as u8;
            let names = ["up", "down", "left", "right"];
            moves.push(
                Direction::ALL[names
                    .iter()
                    .position(|name| snake["move"] == *name)
                    .unwrap()],
            );
        }
        let config = Config::with_rules(side, side, snakes.len(), rules).unwrap();
        let mut position = Position::new(config, &setup).unwrap();

        position.step(&moves);

        for (index, (snake, ours)) in snakes.iter().zip(position.snakes()).enumerate() {
            let after = &turn["after"][snake["id"].as_str().unwrap()];
            let cause = ours.elimination().map(|out| out.cause().name());
            assert_eq!(cause, after["cause"].as_str(), "{line}");
            if ours.is_alive() {
                assert_eq!(position.body(index), cells(&after["body"]), "{line}");
                assert_eq!(after["health"], ours.health(), "{line}");
            }
        }
        let mut foods = cells(&turn["food_after"]);
        foods.sort();
        assert_eq!(position.foods().collect::<Vec<_>>(), foods, "{line}");
    }
}

#[test]
fn an_elimination_says_who_hit_what() {
    let rows = [
        ">>A.B<<<", //
        "C<<.....", //
        "........", //
        ">>D.....",
    ];
    let mut position = drawn(Rules::default(), &rows);
    position.step(&[Direction::Right, Direction::Left, Direction::Up]);
    let out = |snake: usize| {
        position.snakes()[snake]
            .elimination()
            .map(|e| (e.cause(), e.by()))
    };
    assert_eq!(out(0), Some((Cause::HeadCollision, Some(1))));
    assert_eq!(
        [out(1), out(2), out(3)],
        [None; 3],
        "C takes the cell of A's tail"
    );
    assert_eq!(position.head(3), Pos::new(3, 3), "D repeats its last move");
}
