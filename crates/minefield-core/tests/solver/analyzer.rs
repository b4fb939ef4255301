//! Probabilities into a buffer.

use minefield_core::solver::{Analysis, Analyzer, AnalyzerError, Budget, Position, Solver};
use minefield_core::{Config, Game, Pos};
use proptest::prelude::*;

use crate::model::{config_of, doubtful_position, seeded};

fn assert_same(config: Config, chances: &[f64], analysis: &Analysis) {
    for (pos, &chance) in config.positions().zip(chances) {
        assert_eq!(
            (!chance.is_nan()).then_some(chance),
            analysis.probability(pos)
        );
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_used_analyzer_agrees_with_a_fresh_analysis(
        positions in prop::collection::vec(doubtful_position(), 4),
        steps in prop_oneof![0..30_000_u64, Just(u64::MAX)],
    ) {
        let mut analyzer = Analyzer::with_budget(Budget::new(steps));
        for position in positions {
            let config = config_of(&position);
            let mut chances = vec![7.0; config.cells() as usize];
            let written = analyzer.write_probabilities(&position, &mut chances);
            let analysis = Solver::with_budget(Budget::new(steps)).analyze(&position);
            prop_assert_eq!(written, analysis.as_ref().map(Analysis::is_complete).map_err(|&cause| cause.into()));
            if let Ok(analysis) = analysis {
                assert_same(config, &chances, &analysis);
            }
        }
    }
}

#[test]
fn odds_are_those_of_the_solver_at_every_stage() {
    let config = Config::INTERMEDIATE;
    let (mut analyzer, mut chances) = (Analyzer::new(), [0.0; 256]);
    let mut game = Game::new(config, 3);
    for pos in config.positions().step_by(5) {
        assert_eq!(analyzer.write_odds(game.view(), &mut chances), Ok(true));
        assert_same(config, &chances, &Solver::new().odds(game.view()).unwrap());
        game.reveal(pos).unwrap();
    }
    assert!(matches!(
        analyzer.write_odds(game.view(), &mut [0.0; 3]),
        Err(AnalyzerError::Buffer {
            expected: 256,
            found: 3,
            ..
        })
    ));
}

#[test]
fn a_position_is_read_from_the_grid_that_a_view_writes() {
    let mut game = Game::new(Config::BEGINNER, 1);
    game.toggle_flag(Pos::new(8, 8)).unwrap();
    let mut grid = [0; 81];
    for pos in Config::BEGINNER.positions() {
        game.reveal(pos).unwrap();
        game.view().write_grid(&mut grid).unwrap();
        assert_eq!(
            Position::from_codes(9, 9, 10, &grid),
            Ok(game.view().into())
        );
    }
    for (codes, cause) in [
        (
            &[9, 15][..],
            "the code at row 1, column 2 is 15, but the codes of cells run from 0 to 14",
        ),
        (&[9], "the board has 2 cells, but only 1 were given"),
        (&[9, 9, 9], "the board has 2 cells, but more were given"),
    ] {
        assert_eq!(
            Position::from_codes(2, 1, 1, codes)
                .unwrap_err()
                .to_string(),
            cause
        );
    }
}
