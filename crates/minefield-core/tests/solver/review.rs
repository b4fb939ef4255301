//! Reviews, against counting every layout before every move.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use minefield_core::solver::{Bot, Budget, Loss, Position, Solver, Verdict, review};
use minefield_core::{
    Cell, Config, Flood, Game, Layout, Move, Playback, Pos, Recorder, Recording, Rules, Status,
};
use proptest::prelude::*;

use crate::model::{Model, seeded};

fn record(layout: &str, moves: &[Move]) -> Recording {
    let mut recorder = Recorder::from_layout(layout.parse().unwrap());
    for &action in moves {
        recorder.play(action, Duration::ZERO).unwrap();
    }
    recorder.recording()
}

fn reveal(x: u16) -> Move {
    Move::Reveal(Pos::new(x, 0))
}

fn loss(layout: &str, moves: &[Move]) -> Loss {
    review(&record(layout, moves), Budget::DEFAULT)
        .loss()
        .unwrap()
        .clone()
}

/// The chance of a mine in each hidden cell.
type Chances = Vec<(Pos, f64)>;

fn by_brute_force(game: &Game) -> Chances {
    let model = Model::new(&Position::from(game.view()));
    let mut layouts = model.layouts();
    layouts.retain(|mines| mines & model.set(game.start()) == 0);
    model
        .hidden
        .iter()
        .map(|&pos| (pos, model.probability(&layouts, pos)))
        .collect()
}

fn by_analysis(game: &Game) -> Chances {
    let odds = Solver::new().odds(game.view()).unwrap();
    game.config()
        .positions()
        .filter_map(|pos| Some((pos, odds.probability(pos)?)))
        .collect()
}

/// Works out every entry afresh from the board before its move, and compares.
fn check(recording: &Recording, chances_of: fn(&Game) -> Chances) {
    let review = review(recording, Budget::DEFAULT);
    let mut entries = review.moves().iter();
    let mut playback = Playback::new(recording.clone());
    let (mut survival, mut guesses) = (1.0, 0);
    for (index, (time, action)) in recording.moves().enumerate() {
        let before = playback.game().clone();
        playback.seek(index + 1);
        let is_lost = playback.game().status() == Status::Lost;
        if before.status() == Status::Ready
            || (playback.game().revealed_count() == before.revealed_count() && !is_lost)
        {
            continue;
        }
        let chances = chances_of(&before);
        let opens = |pos| match action {
            Move::Chord(number) => {
                before.config().neighbours(number).any(|near| near == pos)
                    && before.cell(pos) != Some(Cell::Flagged)
            }
            _ => pos == action.pos(),
        };
        let risk = chances
            .iter()
            .filter(|cell| opens(cell.0))
            .fold(0.0, |most, cell| cell.1.max(most));
        let lowest = chances.iter().fold(1.0, |least, cell| cell.1.min(least));
        let verdict = match (risk, lowest) {
            (0.0, _) => Verdict::Safe,
            (1.0, _) => Verdict::CertainMine,
            (_, 0.0) => Verdict::NeedlessGuess,
            _ => Verdict::ForcedGuess,
        };
        let entry = entries.next().unwrap();
        assert_eq!(
            (entry.index(), entry.time(), entry.action(), entry.verdict()),
            (index, time, action, verdict)
        );
        assert!((entry.risk().unwrap() - risk).abs() < 1e-9);
        assert!((entry.lowest_risk().unwrap() - lowest).abs() < 1e-9);
        survival *= 1.0 - risk;
        guesses += usize::from(risk > 0.0 && risk < 1.0);
        if let (true, Some(Loss::NeedlessGuess { safe, .. })) = (is_lost, review.loss()) {
            let certain = chances.iter().filter(|cell| cell.1 == 0.0);
            assert!(certain.map(|cell| &cell.0).eq(safe));
        }
    }
    assert_eq!((entries.next(), review.guesses().count()), (None, guesses));
    assert!((review.survival().unwrap() - survival).abs() < 1e-9);
    assert_eq!(review.loss().is_some(), recording.status() == Status::Lost);
}

/// A player who mostly knows where the mines are, and so survives wild guesses.
fn lucky_game(config: Config, seed: u64, script: &[(u8, usize)]) -> Recording {
    let layout = Layout::generate(config, seed, config.centre()).unwrap();
    let layout = if seed.is_multiple_of(2) {
        layout
    } else {
        layout.without_start()
    };
    let flood = if seed.is_multiple_of(3) {
        Flood::ClearsFlags
    } else {
        Flood::KeepsFlags
    };
    let mut recorder =
        Recorder::from_layout_with_rules(layout.clone(), Rules::new().with_flood(flood));
    for (&(roll, place), millis) in script.iter().zip(0..) {
        let pos = config
            .positions()
            .nth(place % config.cells() as usize)
            .unwrap();
        let action = match roll {
            0 => Move::Reveal(pos),
            1..=2 => Move::ToggleFlag(pos),
            _ if layout.is_mine(pos) => Move::ToggleFlag(pos),
            _ if matches!(recorder.game().cell(pos), Some(Cell::Revealed(_))) => Move::Chord(pos),
            _ => Move::Reveal(pos),
        };
        recorder
            .play(action, Duration::from_millis(millis))
            .unwrap();
    }
    recorder.recording()
}

fn script(len: usize) -> impl Strategy<Value = Vec<(u8, usize)>> {
    prop::collection::vec((0..20_u8, 0..10_000_usize), len)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_review_matches_brute_force((width, height) in (3..=4_u16, 2..=3_u16), mines in 1..5_u32, seed: u64, script in script(30)) {
        check(&lucky_game(Config::new(width, height, mines).unwrap(), seed, &script), by_brute_force);
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    /// The larger board has over 1,000 unknown cells, which are counted another way.
    #[test]
    fn a_review_matches_a_fresh_analysis_of_each_move(side in prop::sample::select(&[16_u16, 36][..]), seed: u64, script in script(200)) {
        let config = Config::new(side, side, u32::from(side * side) / 6).unwrap();
        check(&lucky_game(config, seed, &script), by_analysis);
    }
}

fn bot_game(config: Config, seed: u64) -> Recording {
    let (mut bot, mut recorder) = (Bot::new(), Recorder::new(config, seed));
    while let Some(action) = bot.next_move(recorder.game().view()) {
        recorder.play(action, Duration::ZERO).unwrap();
    }
    recorder.recording()
}

#[test]
fn the_bot_guesses_only_when_it_must() {
    for seed in 0..6 {
        let recording = bot_game(Config::EXPERT, seed);
        check(&recording, by_analysis);
        let review = review(&recording, Budget::DEFAULT);
        assert!(
            review
                .guesses()
                .all(|guess| guess.verdict() == Verdict::ForcedGuess)
        );
    }
}

#[test]
fn each_loss_has_its_cause() {
    let first = Pos::new(0, 0);
    let flag = |x| Move::ToggleFlag(Pos::new(x, 0));
    assert!(
        matches!(loss("*...", &[flag(2), reveal(0)]), Loss::FirstReveal { pos, .. } if pos == first)
    );
    assert!(
        matches!(loss("*.*.", &[reveal(1), reveal(0)]), Loss::CertainMine { pos, .. } if pos == first)
    );
    assert!(matches!(
        loss("*....", &[reveal(1), reveal(0)]),
        Loss::NeedlessGuess { risk: 0.5, safe, .. } if safe == [Pos::new(3, 0), Pos::new(4, 0)]
    ));
    assert!(matches!(
        loss("*.....*", &[reveal(1), reveal(0)]),
        Loss::ForcedGuess {
            risk: 0.5,
            lowest_risk: 0.25,
            ..
        }
    ));
    assert!(matches!(
        loss("*...", &[reveal(1), flag(2), Move::Chord(Pos::new(1, 0))]),
        Loss::WrongFlag { flags, .. } if flags == [Pos::new(2, 0)]
    ));
}

#[test]
fn past_the_budget_a_move_is_unknown_but_plain_ones_are_still_judged() {
    let recording = record("*.....*", &[reveal(1), reveal(0)]);
    let review = review(&recording, Budget::new(0));
    let verdicts: Vec<_> = review
        .moves()
        .iter()
        .map(|judged| judged.verdict())
        .collect();
    assert_eq!(verdicts[0], Verdict::Unknown);
    assert_eq!(
        (review.moves()[0].risk(), review.moves()[0].lowest_risk()),
        (None, None)
    );
    assert_eq!((review.is_complete(), review.survival()), (false, None));
    assert!(matches!(review.loss(), Some(Loss::Unknown { .. })));

    let mut games = (0..).map(|seed| bot_game(Config::EXPERT, seed));
    let recording = games.find(|game| game.status() == Status::Won).unwrap();
    let [hasty, whole] = [Budget::new(0), Budget::DEFAULT]
        .map(|budget| Solver::with_budget(budget).review(&recording));
    let known = hasty
        .moves()
        .iter()
        .zip(whole.moves())
        .filter(|(judged, _)| judged.risk().is_some());
    assert!(
        known
            .inspect(|(hasty, whole)| assert_eq!(hasty, whole))
            .count()
            > whole.moves().len() / 2
    );
}

#[test]
fn a_stopped_review_is_incomplete() {
    let stop = AtomicBool::new(true);
    let review = Solver::new()
        .with_stop(&stop)
        .review(&record("*...", &[reveal(1), reveal(3)]));
    assert!(!review.is_complete());
}

/// The budget is far less than the moves times the cells.
#[test]
fn a_long_game_on_a_huge_board_is_reviewed_whole() {
    let config = Config::new(500, 500, 45_000).unwrap();
    let layout = Solver::new().no_guess(config, 1, config.centre()).unwrap();
    let (mut bot, mut recorder) = (Bot::new(), Recorder::from_layout(layout));
    while recorder.len() < 20_000 {
        let action = bot.next_move(recorder.game().view()).unwrap();
        recorder.play(action, Duration::ZERO).unwrap();
    }
    let review = review(&recorder.recording(), Budget::new(10_000_000));
    assert_eq!(
        (review.moves().len(), review.survival()),
        (19_999, Some(1.0))
    );
}
