//! Reviews, against counting every layout before every move.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use minefield_core::solver::{
    Advice, Bot, Budget, Loss, Position, Solver, Technique, Verdict, review,
};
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

/// Tries every set of cells around `pos`, for one in which no cell's risk changes, whatever is
/// revealed outside it.
fn is_unavoidable(game: &Game, pos: Pos) -> bool {
    let model = Model::new(&Position::from(game.view()));
    let mut layouts = model.layouts();
    layouts.retain(|mines| mines & model.set(game.start()) == 0);
    let uncertain = (layouts.iter()).fold(0, |cells, mines| cells | (mines ^ layouts[0]));
    let around = |pos| model.set(model.config.neighbours(pos));
    let clues = Vec::from_iter(model.clues.iter().map(|&clue| around(clue) & uncertain));
    let (cell, frontier) = (model.set([pos]), clues.iter().fold(0, |all, it| all | it));
    let mut linked = match cell & frontier {
        0 => cell | (around(pos) & uncertain & !frontier),
        _ => cell,
    };
    for cells in clues.repeat(clues.len()) {
        linked |= if cells & linked == 0 { 0 } else { cells };
    }
    let mut sets = (1..=linked).filter(|set| set & !linked == 0 && set & cell != 0);
    sets.any(|set| {
        let (inside, outside): (Vec<_>, _) =
            (model.hidden.iter()).partition(|&&pos| model.set([pos]) & set != 0);
        let mut alike = BTreeMap::<_, Vec<u32>>::new();
        for &mines in &layouts {
            let shown = |&&pos: &&Pos| {
                (mines & model.set([pos]) == 0).then(|| (mines & around(pos)).count_ones())
            };
            let seen = Vec::from_iter(outside.iter().map(shown));
            alike.entry(seen).or_default().push(mines);
        }
        alike.values().all(|some| {
            (inside.iter())
                .all(|&&pos| model.probability(some, pos) == model.probability(&layouts, pos))
        })
    })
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
        let entry = entries.next().unwrap();
        let risked = entry
            .risked()
            .map(|pos| chances.iter().find(|cell| cell.0 == pos));
        assert!((risked.map_or(0.0, |cell| cell.unwrap().1) - risk).abs() < 1e-9);
        assert!(entry.risked().is_none_or(opens));
        if before.config().cells() <= 16 {
            let mut risky = chances.iter().filter(|cell| opens(cell.0) && cell.1 > 0.0);
            let is_guess = risk > 0.0 && risk < 1.0;
            let is_sealed = is_guess && risky.all(|cell| is_unavoidable(&before, cell.0));
            assert_eq!(
                entry.is_unavoidable(),
                is_sealed,
                "{action:?} on\n{}",
                Position::from(before.view())
            );
        }
        let verdict = match (risk, lowest) {
            (0.0, _) => Verdict::Safe,
            (1.0, _) => Verdict::CertainMine,
            (_, 0.0) if !entry.is_unavoidable() => Verdict::NeedlessGuess,
            _ => Verdict::ForcedGuess,
        };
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

proptest! {
    #![proptest_config(seeded(300))]

    /// Long, crowded boards have many walls.
    #[test]
    fn guesses_between_walls_match_brute_force((width, height) in prop::sample::select(&[(6_u16, 2_u16), (2, 7), (4, 3), (9, 1)][..]), mines in 3..7_u32, seed: u64, script in script(40)) {
        check(&lucky_game(Config::new(width, height, mines).unwrap(), seed, &script), by_brute_force);
    }
}

fn reveals(layout: &str, cells: &[(u16, u16)]) -> Recording {
    let moves = cells.iter().map(|&(x, y)| Move::Reveal(Pos::new(x, y)));
    record(&layout.replace('/', "\n"), &Vec::from_iter(moves))
}

#[test]
fn a_fifty_fifty_is_forced_even_while_cells_are_safe() {
    let board = "*.*....../..*....../........./........./......*../.......*.";
    let review = review(&reveals(board, &[(4, 2), (0, 0)]), Budget::DEFAULT);
    let guess = review.moves()[0];
    assert_eq!((guess.risk(), guess.lowest_risk()), (Some(0.5), Some(0.0)));
    assert_eq!(guess.verdict(), Verdict::ForcedGuess);
    assert!(matches!(
        review.loss(),
        Some(Loss::ForcedGuess {
            is_unavoidable: true,
            ..
        })
    ));
}

#[test]
fn a_safe_move_has_the_technique_that_it_needed() {
    for (board, cells, technique) in [
        (
            ".*...*./......./.......",
            [(3, 2), (0, 0)],
            Technique::OneNumber,
        ),
        ("*..*./...../.....", [(0, 2), (2, 0)], Technique::OneOne),
        (
            "*..**..*/......../........",
            [(0, 2), (1, 0)],
            Technique::OneTwo,
        ),
        (
            "*..*.*..*/........./.........",
            [(0, 2), (4, 0)],
            Technique::OneTwoOne,
        ),
        ("..*..", [(0, 0), (4, 0)], Technique::MineCount),
    ] {
        let recording = reveals(board, &cells);
        let judged = review(&recording, Budget::DEFAULT).moves()[0];
        assert_eq!(judged.technique(), Some(technique), "on {board}");
        let mut playback = Playback::new(recording);
        playback.seek(1);
        let proof = Solver::new().proof(playback.game().view(), judged.pos());
        assert_eq!(proof.unwrap().technique(), Some(technique), "on {board}");
    }
}

/// The review keeps up with the game, while a proof starts afresh.
#[test]
fn every_certain_cell_has_a_proof_and_the_review_names_it_alike() {
    let recording = bot_game(Config::EXPERT, 3);
    let mut playback = Playback::new(recording.clone());
    assert!(recording.len() > 100);
    for judged in review(&recording, Budget::DEFAULT).moves() {
        playback.seek(judged.index());
        let proof = |pos| Solver::new().proof(playback.game().view(), pos);
        let named = proof(judged.pos()).and_then(|proof| proof.technique());
        assert_eq!(named, judged.technique(), "move {}", judged.index());
        for (pos, chance) in by_analysis(playback.game()).into_iter().step_by(37) {
            let advice = proof(pos).map(|proof| (proof.pos(), proof.advice()));
            let certain = [(0.0, Advice::Safe), (1.0, Advice::Mine)].into_iter();
            let expected = certain.filter(|it| it.0 == chance).map(|it| (pos, it.1));
            assert!(expected.eq(advice));
        }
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
