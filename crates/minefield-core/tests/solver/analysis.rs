use minefield_core::solver::{Budget, Impossible, Position, analyze};
use minefield_core::{Config, Pos};
use proptest::prelude::*;

use crate::model::{Model, config_of, doubtful_position, scatter, seeded, small_position};

/// Positions with every probability worked out in big integers.
const KNOWN_ANSWERS: &str = include_str!("known-answers.jsonl");

#[test]
fn known_answers_are_met() {
    assert_eq!(KNOWN_ANSWERS.lines().count(), 16);
    for line in KNOWN_ANSWERS.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows: Vec<String> = serde_json::from_value(case["rows"].clone()).unwrap();
        let mines = case["mines"].as_u64().unwrap() as u32;
        let position = Position::from_bytes_with_mines(rows.join("\n").as_bytes(), mines).unwrap();
        let analysis = analyze(&position, Budget::DEFAULT).unwrap();
        for (place, pos) in config_of(&position).positions().enumerate() {
            match (analysis.probability(pos), case["p"][place].as_f64()) {
                (Some(ours), Some(known)) => {
                    assert!((ours - known).abs() < 1e-11, "{pos} in\n{position}")
                }
                (ours, known) => assert_eq!(ours, known, "{pos} in\n{position}"),
            }
        }
    }
}

fn check_against_brute_force(position: &Position) {
    let model = Model::new(position);
    let layouts = model.layouts();
    let analysis = match analyze(position, Budget::DEFAULT) {
        Ok(analysis) => analysis,
        Err(Impossible::Clue(clue)) => {
            return assert!(model.clues.contains(&clue) && model.fitting(&model.clues).is_empty());
        }
        Err(_) => return assert!(layouts.is_empty() && !model.fitting(&model.clues).is_empty()),
    };
    assert!(analysis.is_complete() && !layouts.is_empty());
    for &pos in &model.hidden {
        assert!(
            (analysis.probability(pos).unwrap() - model.probability(&layouts, pos)).abs() < 1e-12
        );
    }
    let with = |chance| {
        model
            .hidden
            .iter()
            .copied()
            .filter(|&pos| model.probability(&layouts, pos) == chance)
            .collect::<Vec<_>>()
    };
    assert_eq!(analysis.safe().collect::<Vec<_>>(), with(0.0));
    assert_eq!(analysis.mines().collect::<Vec<_>>(), with(1.0));
    assert!(
        model
            .clues
            .iter()
            .all(|&clue| analysis.probability(clue).is_none())
    );
    assert_eq!(analysis.probability(Pos::new(position.width(), 0)), None);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn possible_positions_match_brute_force(position in small_position()) {
        check_against_brute_force(&position);
    }

    #[test]
    fn doubtful_positions_match_brute_force(position in doubtful_position()) {
        check_against_brute_force(&position);
    }
}

#[test]
fn an_impossible_position_names_a_clue_or_the_total() {
    let message = |text: &str| {
        analyze(&text.parse().unwrap(), Budget::DEFAULT)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        message("3x1x2\n..2"),
        "no layout of mines fits the number at row 1, column 3 and the numbers around it"
    );
    assert_eq!(
        message("3x1x2\n.1."),
        "no layout fits both the numbers and the total of mines"
    );
}

#[test]
fn any_budget_gives_only_true_answers() {
    let mut partial_answers = 0;
    for seed in 0..20 {
        let (_, position) = scatter(Config::EXPERT, seed, 40);
        let full = analyze(&position, Budget::DEFAULT).unwrap();
        assert!(full.is_complete());
        let simple = analyze(&position, Budget::new(0)).unwrap();
        assert!(!simple.is_complete());
        for steps in (0..40).map(|step| step * 25_000) {
            let analysis = analyze(&position, Budget::new(steps)).unwrap();
            for pos in Config::EXPERT.positions() {
                let chance = analysis.probability(pos);
                assert!(
                    chance == full.probability(pos)
                        || (chance.is_none() && !analysis.is_complete())
                );
            }
            partial_answers += u32::from(
                !analysis.is_complete() && analysis.safe().count() > simple.safe().count(),
            );
        }
    }
    assert!(
        partial_answers > 0,
        "an incomplete analysis keeps the parts that it finished"
    );
}
