//! Difficulties, against a player who tries every way to fill one number, or two.

use std::collections::BTreeSet;

use minefield_core::solver::{Bot, Budget, Difficulty, NoGuessError, Solver};
use minefield_core::{Cell, Config, FirstMove, Game, Layout, Pos, Rules, Status};
use proptest::prelude::*;

use crate::model::seeded;

/// Whether it wins, looking only at numbers that are at most `reach` apart, two at a time.
fn is_solved_within(layout: &Layout, reach: u16) -> bool {
    let (config, mut game) = (*layout.config(), Game::from_layout(layout.clone()));
    game.reveal(layout.start().unwrap()).unwrap();
    let around = |game: &Game, pos, cell| {
        Vec::from_iter((config.neighbours(pos)).filter(|&near| game.cell(near) == Some(cell)))
    };
    while game.status() == Status::Playing {
        let clue = |pos| match (game.cell(pos), around(&game, pos, Cell::Hidden)) {
            (Some(Cell::Revealed(number)), hidden) if !hidden.is_empty() => {
                let flags = around(&game, pos, Cell::Flagged).len();
                Some((pos, usize::from(number) - flags, hidden))
            }
            _ => None,
        };
        let clues = Vec::from_iter(config.positions().filter_map(clue));
        let mut certain = BTreeSet::new();
        for pair in (clues.iter()).flat_map(|one| clues.iter().map(move |other| [one, other])) {
            let [one, other] = pair.map(|clue| clue.0);
            if one.x.abs_diff(other.x).max(one.y.abs_diff(other.y)) > reach {
                continue;
            }
            let cells = BTreeSet::from_iter(pair.iter().flat_map(|clue| &clue.2));
            let bit = |pos| 1_u32 << cells.iter().position(|&cell| cell == pos).unwrap();
            let rules = pair.map(|(_, need, hidden)| (*need, hidden.iter().map(bit).sum::<u32>()));
            let fits = |mines: &u32| {
                (rules.iter()).all(|(need, cells)| (mines & cells).count_ones() as usize == *need)
            };
            let ways = Vec::from_iter((0..1 << cells.len()).filter(fits));
            let doubtful = ways.iter().fold(0, |all, way| all | (way ^ ways[0]));
            certain.extend(
                cells
                    .iter()
                    .filter(|pos| bit(pos) & doubtful == 0)
                    .map(|&&pos| pos),
            );
        }
        if certain.is_empty() {
            return false;
        }
        for pos in certain {
            match layout.is_mine(pos) {
                true => game.toggle_flag(pos).unwrap(),
                false => game.reveal(pos).unwrap(),
            };
        }
    }
    true
}

fn by_model(layout: &Layout) -> Option<Difficulty> {
    let mut game = Game::from_layout(layout.clone());
    while let Some(pos) = Solver::new().odds(game.view()).unwrap().safe().next() {
        game.reveal(pos).unwrap();
    }
    (game.status() == Status::Won).then(|| match () {
        () if is_solved_within(layout, 0) => Difficulty::Easy,
        () if is_solved_within(layout, 2) => Difficulty::Medium,
        () => Difficulty::Hard,
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_layout_is_graded_as_the_model_grades_it(width in 4..9_u16, mines in 2..9_u32, seed: u64) {
        let opening = Rules::new().with_first_move(FirstMove::Opening);
        let config = Config::new(width, 6, mines).unwrap().with_rules(opening);
        let layout = Layout::generate(config, seed, config.centre()).unwrap();
        prop_assert_eq!(Solver::new().difficulty(&layout), by_model(&layout));
    }
}

#[test]
fn drawn_and_repaired_boards_have_the_difficulty_that_was_asked_for() {
    let dense = Config::new(16, 16, 70).unwrap();
    for config in [Config::BEGINNER, Config::EXPERT, dense] {
        for (seed, &difficulty) in (0..6).zip(Difficulty::ALL.iter().cycle()) {
            let layout = Solver::new().graded_no_guess(config, seed, config.centre(), difficulty);
            let layout = layout.unwrap();
            assert_eq!(by_model(&layout), Some(difficulty), "on\n{layout}");
            assert_eq!(layout.mines().count() as u32, config.mine_count());
            assert_eq!(Bot::new().play(&mut Game::from_layout(layout)), Status::Won);
        }
    }
}

#[test]
fn a_board_that_cannot_be_hard_says_so() {
    let (config, solver) = (
        Config::new(9, 9, 0).unwrap(),
        Solver::with_budget(Budget::new(10_000_000)),
    );
    let error = solver.graded_no_guess(config, 0, Pos::new(0, 0), Difficulty::Hard);
    assert!(matches!(error, Err(NoGuessError::NoSuchDifficulty { .. })));
}
