//! Proofs and their marks, the figures of a game, and no-guess boards by difficulty.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use minefield_core::solver::Solver;
use minefield_core::{Move, Pos, Recorder};
use player_core::mines::{
    Debrief, Difficulty, First, Level, Options, Question, Replay, Results, Role, Round, Setup, Turn,
};
use player_core::options::Options as _;
use player_core::{Dimensions, SetupError};
use serde_json::json;

use crate::words::played;

static NEVER: AtomicBool = AtomicBool::new(false);
const WALL: &str = "*..**..*/......../........";

fn results(recorder: &Recorder) -> Results {
    Replay::from(recorder.recording()).results()
}

#[test]
fn a_pattern_marks_its_two_numbers_and_their_shared_cells() {
    let hint = Question::about(played("*..*./...../.....", "r02").game().clone()).hint(&NEVER);
    let expected = [
        (2, 0, Role::Target),
        (1, 1, Role::FirstNumber),
        (0, 1, Role::SecondNumber),
        (0, 0, Role::Shared),
        (1, 0, Role::Shared),
    ];
    assert_eq!(
        hint.marks(),
        expected.map(|(x, y, role)| (Pos::new(x, y), role))
    );
}

#[test]
fn a_loss_that_could_be_foreseen_has_its_proof() {
    let debrief = |board, moves| Debrief::of(&played(board, moves).recording(), &NEVER);
    let certain = debrief(WALL, "r02 r40");
    assert_eq!(certain.proof().unwrap().marks()[0].0, Pos::new(4, 0));
    assert_eq!(
        certain.lesson(),
        "That was a certain mine. A 1-2 pattern: the boxed 2 needs 2 more mines, but the \
         underlined 1 allows only 1 in the dotted cells, so this cell is a mine."
    );
    let needless = debrief("*..../.....", "r01 r00");
    assert!(
        needless
            .safe_cells()
            .contains(&needless.proof().unwrap().marks()[0].0)
    );
    assert!(needless.lesson().ends_with("so the circled cell is safe."));
    assert!(debrief("*./../..", "r02 r00").proof().is_none());
}

#[test]
fn only_a_click_that_helps_is_effective() {
    // A flag that is put back, a wrong flag, and a reveal and a chord that open nothing.
    let flagged = results(&played(WALL, "r02 f00 f00 f00 f20 f20 r02 c41 c01"));
    assert_eq!(
        (flagged.clicks, flagged.effective_clicks, flagged.no_flags),
        (9, 3, false)
    );
    let lost = results(&played(WALL, "r02 f01 r00"));
    assert_eq!(
        (lost.clicks, lost.effective_clicks, lost.no_flags),
        (3, 1, true)
    );
}

#[test]
fn a_loss_has_an_estimated_time_and_fits_one_line() {
    let mut lost = results(&played(WALL, "r02 r00"));
    assert_eq!(lost.estimated_time(), None, "it took no time");
    (lost.time, lost.solved_bbbv, lost.bbbv) = (Duration::from_secs(3600), 100, 250);
    lost.clicks = 100;
    let line = "Time 3600.000 s   3BV 100/250   3BV/s 0.03   Efficiency 100%   Est. 9000.0 s";
    assert_eq!((lost.to_string().as_str(), line.len() <= 78), (line, true));
    assert_eq!(results(&played("*.", "r10")).figures().len(), 4);
}

#[test]
fn a_difficulty_counts_only_on_a_no_guess_board() {
    let any = Setup::new(Level::Expert.board()).with_first(First::NoGuess);
    let hard = any.clone().with_difficulty(Some(Difficulty::Hard));
    assert!(hard > any);
    assert_eq!(hard.title(), "Expert, no-guess, hard");
    let mut stored =
        json!({"width": 30, "height": 16, "mines": 99, "first": "no-guess", "extras": []});
    assert_eq!(json!(any), stored);
    assert_eq!(
        serde_json::from_value::<Setup>(stored.clone()).unwrap(),
        any
    );
    stored["difficulty"] = json!("hard");
    assert_eq!(json!(hard), stored);
    assert_eq!(serde_json::from_value::<Setup>(stored).unwrap(), hard);

    let (classic, turned_off) = (Setup::new(any.board), hard.with_first(First::Safe));
    assert_eq!((json!(turned_off), turned_off), (json!(classic), classic));
}

#[test]
fn a_round_and_its_link_give_a_board_of_the_difficulty() {
    for &difficulty in Difficulty::ALL {
        let setup = Setup::default().with_first(First::NoGuess);
        let mut round = Round::seeded(setup.with_difficulty(Some(difficulty)), 7, || 1);
        let Ok(Turn::Search(search)) = round.play(Move::Reveal(Pos::new(2, 2)), Duration::ZERO)
        else {
            panic!("a no-guess board is searched for");
        };
        round
            .start(search.run(&NEVER).unwrap(), Duration::ZERO)
            .unwrap();
        let layout = round.game().layout().unwrap();
        assert_eq!(Solver::new().difficulty(&layout), Some(difficulty));

        let pairs = Options::with_seed_of(&round)
            .unwrap()
            .to_pairs()
            .into_iter();
        let pairs = Vec::from_iter(pairs.map(|(name, value)| (name.to_owned(), value)));
        let mut linked = Options::from_pairs(&pairs).unwrap();
        let start = linked.start(Dimensions::MAX_SIDE, &NEVER).unwrap();
        assert_eq!(start.layout, Some(layout));
        linked.first = Some(First::Opening);
        assert_eq!(linked.setup(100), Err(SetupError::DifficultyNeedsNoGuess));
    }
}
