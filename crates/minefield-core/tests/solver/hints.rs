use minefield_core::solver::{Advice, Bot, Budget, Hint, Position, Reason, analyze, hint};
use minefield_core::{Cell, Config, Game, Layout, Pos, Status};
use proptest::prelude::*;

use crate::model::{Model, doubtful_position, seeded, small_position};

fn hint_for(text: &str) -> Hint {
    hint(&text.parse().unwrap(), Budget::DEFAULT)
        .unwrap()
        .unwrap()
}

/// A player who takes the flags on certain mines for granted, and nothing else.
struct Player {
    model: Model,
    given: u32,
}

impl Player {
    fn new(position: &Position) -> Self {
        let model = Model::new(position);
        let certain = model
            .layouts()
            .into_iter()
            .fold(u32::MAX, |all, mines| all & mines);
        let flags = model.set(
            model
                .hidden
                .iter()
                .copied()
                .filter(|&pos| position.cell(pos) == Some(Cell::Flagged)),
        );
        Self {
            model,
            given: certain & flags,
        }
    }

    /// The safe cells and the new mines that follow from `clues`.
    fn deduce(&self, clues: &[Pos], reason: Reason) -> (u32, u32) {
        let mut choices = self.model.fitting(clues);
        choices.retain(|mines| mines & self.given == self.given);
        if reason == Reason::MineCount {
            choices = self.model.with_total(choices);
        }
        let open = ((1 << self.model.hidden.len()) - 1) & !self.given;
        choices.iter().fold((open, open), |(safe, mines), choice| {
            (safe & !choice, mines & choice)
        })
    }

    fn simplest(&self) -> Option<Reason> {
        let clues = &self.model.clues;
        let helps = |clues: &[Pos], reason| self.deduce(clues, reason) != (0, 0);
        let near = |a: Pos, b: Pos| a < b && a.x.abs_diff(b.x) <= 2 && a.y.abs_diff(b.y) <= 2;
        [
            Reason::OneClue,
            Reason::TwoClues,
            Reason::Group,
            Reason::MineCount,
        ]
        .into_iter()
        .find(|&reason| match reason {
            Reason::OneClue => clues.iter().any(|&a| helps(&[a], reason)),
            Reason::TwoClues => clues
                .iter()
                .any(|&a| clues.iter().any(|&b| near(a, b) && helps(&[a, b], reason))),
            _ => helps(clues, reason),
        })
    }
}

/// Checks that a hint is the simplest, that its clues prove it, and that it needs them all.
fn check(position: &Position) -> Option<Hint> {
    let player = Player::new(position);
    let model = &player.model;
    let hint = hint(position, Budget::DEFAULT).unwrap();
    assert_eq!(
        hint.is_none(),
        model.hidden.len() == position.mine_count() as usize
    );
    let hint = hint?;
    assert_eq!(hint.reason(), player.simplest(), "{position}");
    let Some(reason) = hint.reason() else {
        let Advice::Guess {
            risk: Some(risk), ..
        } = hint.advice()
        else {
            panic!("{hint:?}")
        };
        assert!((risk - model.probability(&model.layouts(), hint.pos())).abs() < 1e-12);
        assert_eq!(Bot::new().best_cell(position), Ok(Some(hint.pos())));
        return Some(hint);
    };
    let proves = |clues: &[Pos]| {
        let (safe, mines) = player.deduce(clues, reason);
        model.set([hint.pos()])
            & if hint.advice() == Advice::Safe {
                safe
            } else {
                mines
            }
            != 0
    };
    assert!(
        hint.clues().is_sorted() && proves(hint.clues()),
        "{hint:?} in\n{position}"
    );
    for place in 0..hint.clues().len() {
        let mut fewer = hint.clues().to_vec();
        fewer.remove(place);
        assert!(!proves(&fewer), "{hint:?} in\n{position}");
    }
    Some(hint)
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_hint_is_the_simplest_and_follows_from_its_clues(position in small_position()) {
        check(&position);
    }

    #[test]
    fn every_call_refuses_the_same_positions(position in doubtful_position()) {
        let cause = analyze(&position, Budget::DEFAULT).err();
        assert_eq!(hint(&position, Budget::DEFAULT).err(), cause);
        assert_eq!(Bot::new().best_cell(&position).err(), cause);
    }
}

/// Real play reaches the deeper reasons far more often than random positions do.
#[test]
fn hints_late_in_small_games_match_the_model() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..40 {
        let mut game = Game::new(Config::new(5, 4, 5).unwrap(), seed);
        game.reveal(Pos::new(0, 0)).unwrap();
        while !game.status().is_over() {
            let position = Position::from(game.view());
            let hint = if game.revealed_count() >= 7 {
                check(&position)
            } else {
                hint(&position, Budget::DEFAULT).unwrap()
            }
            .unwrap();
            if game.revealed_count() >= 7 {
                seen.insert(hint.reason());
            }
            follow(&mut game, &hint);
        }
    }
    assert_eq!(seen.len(), 5, "{seen:?}");
}

fn follow(game: &mut Game, hint: &Hint) {
    let is_flagged = game.cell(hint.pos()) == Some(Cell::Flagged);
    if hint.advice() == Advice::Mine {
        assert!(!is_flagged);
        game.toggle_flag(hint.pos()).unwrap();
        return;
    }
    if is_flagged {
        game.toggle_flag(hint.pos()).unwrap();
    }
    assert!(game.reveal(hint.pos()).unwrap().changed().is_some());
    assert!(game.status() != Status::Lost || matches!(hint.advice(), Advice::Guess { .. }));
}

#[test]
fn following_hints_ends_the_game_whatever_the_flags_and_budget() {
    let budgets = [
        Budget::DEFAULT,
        Budget::new(0),
        Budget::new(30_000),
        Budget::new(100_000),
    ];
    let mut wins = 0;
    for (seed, budget) in (0..60).zip(budgets.into_iter().cycle()) {
        let start = Pos::new(8, 8);
        let layout = Layout::generate(Config::INTERMEDIATE, seed, start).unwrap();
        let mut game = Game::from_layout(layout.clone());
        for flag in Layout::generate(Config::INTERMEDIATE, !seed, start)
            .unwrap()
            .mines()
        {
            game.toggle_flag(flag).unwrap();
        }
        game.reveal(start).unwrap();
        for _ in 0..Config::INTERMEDIATE.cells() {
            if !game.status().is_over() {
                let hint = hint(&Position::from(game.view()), budget).unwrap().unwrap();
                assert!(hint.advice() != Advice::Mine || layout.is_mine(hint.pos()));
                follow(&mut game, &hint);
            }
        }
        assert!(game.status().is_over());
        wins += u32::from(game.status() == Status::Won);
    }
    assert!(wins > 25, "{wins}");
}

#[test]
fn a_mine_is_flagged_before_it_is_relied_on() {
    let first = hint_for("5x1x2\n1.1..");
    assert_eq!(
        (first.pos(), first.advice()),
        (Pos::new(1, 0), Advice::Mine)
    );
    let second = hint_for("5x1x2\n1F1..");
    assert_eq!(
        (second.pos(), second.advice()),
        (Pos::new(3, 0), Advice::Safe)
    );
}

#[test]
fn the_count_alone_lights_no_clue() {
    let hint = hint_for("4x1x1\n1F..");
    assert_eq!(
        (hint.advice(), hint.reason(), hint.clues()),
        (Advice::Safe, Some(Reason::MineCount), &[][..])
    );
}

#[test]
fn a_guess_past_the_budget_states_no_risk() {
    let hint = hint(&"4x1x2\n.1..".parse().unwrap(), Budget::new(0))
        .unwrap()
        .unwrap();
    assert!(matches!(hint.advice(), Advice::Guess { risk: None, .. }));
    assert_eq!(hint.reason(), None);
}
