//! Hints and odds for a game, which know more than those for a position.

use std::collections::BTreeSet;
use std::time::Duration;

use minefield_core::solver::{Advice, Bot, Hint, Position, Reason, Solver};
use minefield_core::{Cell, Config, Game, Layout, Move, Pos, Recorder, Status};

use crate::model::{Model, number};

fn hint(game: &Game) -> Hint {
    Solver::new().game_hint(game.view()).unwrap().unwrap()
}

fn assert_safe(game: &Game, pos: Pos, reason: Reason) {
    let hint = hint(game);
    assert_eq!(
        (hint.pos(), hint.advice(), hint.reason()),
        (pos, Advice::Safe, Some(reason))
    );
    let odds = Solver::new().odds(game.view()).unwrap();
    assert_eq!(odds.probability(pos), Some(0.0));
    assert_eq!(Bot::new().next_move(game.view()), Some(Move::Reveal(pos)));
}

#[test]
fn the_start_is_safe_after_its_reveal_is_undone() {
    let start = Pos::new(14, 7);
    let mut recorder = Recorder::new(Config::EXPERT, 5);
    recorder.play(Move::Reveal(start), Duration::ZERO).unwrap();
    recorder.undo();
    assert_safe(recorder.game(), start, Reason::Start);
    let odds = Solver::new().odds(recorder.game().view()).unwrap();
    assert!((odds.probability(Pos::new(0, 0)).unwrap() - 99.0 / 479.0).abs() < 1e-12);
}

#[test]
fn the_start_is_safe_when_play_began_elsewhere() {
    let (mine, start) = (Pos::new(0, 0), Pos::new(2, 0));
    let layout = Layout::from_mines(3, 1, [mine]).unwrap();
    let mut game = Game::from_layout(layout.with_start(start).unwrap());
    game.reveal(Pos::new(1, 0)).unwrap();
    assert_safe(&game, start, Reason::Start);
    let odds = Solver::new().odds(game.view()).unwrap();
    assert_eq!(odds.probability(mine), Some(1.0));
    assert_eq!(Bot::new().play(&mut game), Status::Won);
}

#[test]
fn a_first_reveal_is_safe_only_if_it_lays_the_mines() {
    let game = Game::new(Config::BEGINNER, 1);
    assert_safe(&game, Pos::new(0, 0), Reason::FirstMove);
    let odds = Solver::new().odds(game.view()).unwrap();
    assert!(odds.is_complete() && odds.safe().eq(Config::BEGINNER.positions()));

    let fixed = Game::from_layout(Layout::from_mines(4, 1, [Pos::new(1, 0)]).unwrap());
    assert!(matches!(
        hint(&fixed).advice(),
        Advice::Guess {
            risk: Some(0.25),
            ..
        }
    ));
}

#[test]
fn a_finished_game_has_no_hint() {
    for x in [0, 2] {
        let mut game = Game::from_layout(Layout::from_mines(3, 1, [Pos::new(0, 0)]).unwrap());
        game.reveal(Pos::new(x, 0)).unwrap();
        assert_eq!(Solver::new().game_hint(game.view()), Ok(None));
    }
}

/// Checks that a safe cell comes first, and follows from no more than what the hint shows.
fn check(game: &Game, hint: &Hint) {
    let position = Position::from(game.view());
    let model = Model::new(&position);
    let layouts = model.layouts();
    let has_safe = model
        .hidden
        .iter()
        .any(|&pos| model.probability(&layouts, pos) == 0.0);
    assert_eq!(hint.advice() == Advice::Safe, has_safe, "{position}");
    if !has_safe {
        assert!(hint.mines().is_empty());
        return;
    }
    let hidden_around = |pos| model.set(model.config.neighbours(pos));
    for &mine in hint.mines() {
        let is_full =
            |clue| number(&position, clue) == Some(hidden_around(clue).count_ones() as u8);
        assert!(model.config.neighbours(mine).any(is_full), "{position}");
        assert_ne!(game.cell(mine), Some(Cell::Flagged));
    }
    let is_right_flag = |&pos: &Pos| {
        game.cell(pos) == Some(Cell::Flagged) && model.probability(&layouts, pos) == 1.0
    };
    let given = model.set(model.hidden.iter().copied().filter(is_right_flag))
        | model.set(hint.mines().iter().copied());
    let mut choices = model.fitting(hint.clues());
    choices.retain(|mines| mines & given == given);
    if hint.reason() == Some(Reason::MineCount) {
        choices = model.with_total(choices);
    }
    assert_eq!(
        model.probability(&choices, hint.pos()),
        0.0,
        "{hint:?} in\n{position}"
    );

    assert_eq!(
        hint.pattern().is_some(),
        hint.reason() == Some(Reason::TwoClues)
    );
    if let Some(pattern) = hint.pattern() {
        let [first, second] = pattern.numbers().map(|pos| hidden_around(pos) & !given);
        let needs = pattern.numbers().map(|pos| {
            number(&position, pos).unwrap() - (hidden_around(pos) & given).count_ones() as u8
        });
        assert_eq!(pattern.needs(), needs);
        assert_eq!(model.set(pattern.shared().iter().copied()), first & second);
        assert_ne!(model.set([hint.pos()]) & first & !second, 0);
        assert_eq!(
            u32::from(needs[1] - needs[0]),
            (second & !first).count_ones()
        );
    }
}

#[test]
fn a_safe_cell_comes_first_and_rests_only_on_plain_mines() {
    let config = Config::new(5, 4, 5).unwrap();
    let (mut reasons, mut resting) = (BTreeSet::new(), 0);
    for seed in 0..120 {
        let mut game = Game::new(config, seed);
        game.reveal(Pos::new(0, 0)).unwrap();
        for pos in config.positions().skip(seed as usize % 20).step_by(7) {
            game.toggle_flag(pos).unwrap();
        }
        while !game.status().is_over() {
            let hint = hint(&game);
            if game.revealed_count() >= 7 {
                check(&game, &hint);
                reasons.insert(hint.reason());
                resting += hint.mines().len();
            }
            if hint.advice() == Advice::Mine || game.cell(hint.pos()) == Some(Cell::Flagged) {
                game.toggle_flag(hint.pos()).unwrap();
            }
            if hint.advice() != Advice::Mine {
                game.reveal(hint.pos()).unwrap();
            }
        }
    }
    assert!(reasons.len() == 5 && resting > 50, "{reasons:?} {resting}");
}

#[test]
fn hints_win_a_no_guess_board_without_a_flag() {
    let solver = Solver::new();
    for seed in 0..5 {
        let mut game = Game::from_layout(
            solver
                .no_guess(Config::EXPERT, seed, Pos::new(14, 7))
                .unwrap(),
        );
        while let Some(hint) = solver.game_hint(game.view()).unwrap() {
            assert_eq!(hint.advice(), Advice::Safe);
            game.reveal(hint.pos()).unwrap();
        }
        assert_eq!(game.status(), Status::Won);
    }
}
