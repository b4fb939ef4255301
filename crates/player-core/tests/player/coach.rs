//! The report on many games, and the puzzles.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use minefield_core::solver::{Budget, Position, Technique, analyze};
use minefield_core::{Cell, Layout, Move, Pos, Recorder};
use player_core::mines::Replay;
use player_core::mines::coach::{Coach, Date, Drill, Origin, Puzzle, Report, Source, Study};

static NEVER: AtomicBool = AtomicBool::new(false);

/// The top row is hidden after `r02`. Columns 2 and 5 are safe by a 1-1, and 1 and 6 by a 1-2.
const WALL: &str = "*..**..*/......../........";
/// After `r01`, three cells share the only mine, and all the others are safe.
const OPEN: &str = "*..../.....";

/// Each move is a letter (reveal, flag or chord), x, y, and the tenths of a second before it.
fn game(board: &str, moves: &str) -> Replay {
    let mut recorder = Recorder::from_layout(board.replace('/', "\n").parse::<Layout>().unwrap());
    let mut time = Duration::ZERO;
    for word in moves.split(' ') {
        let pos = Pos::new(word[1..2].parse().unwrap(), word[2..3].parse().unwrap());
        let action = match &word[..1] {
            "r" => Move::Reveal(pos),
            "f" => Move::ToggleFlag(pos),
            _ => Move::Chord(pos),
        };
        time += Duration::from_millis(100) * word.get(4..).map_or(0, |it| it.parse().unwrap());
        recorder.play(action, time).unwrap();
    }
    recorder.recording().into()
}

fn study(replay: &Replay, day: u64) -> Study {
    let date = Date::from_unix(Duration::from_secs(86_400 * day), 0);
    Study::of(replay, Source::new(&format!("game {day}"), date), &NEVER).unwrap()
}

fn report<'a>(studies: impl IntoIterator<Item = &'a Study>) -> Report {
    let mut coach = Coach::default();
    studies.into_iter().for_each(|study| coach.add(study));
    coach.report()
}

fn report_on(board: &str, games: &[&str]) -> Report {
    let studies = games
        .iter()
        .zip(0..)
        .map(|(moves, day)| study(&game(board, moves), day));
    report(&Vec::from_iter(studies))
}

#[test]
fn losses_are_counted_by_cause_and_the_commonest_leads_the_advice() {
    let (mine, flag) = ("r02 r40", "r02 f10 c01");
    let report = report_on(
        WALL,
        &[mine, mine, flag, "r02 r20 r50 r10 r60", "r02", "r00"],
    );
    let board = &report.boards[0];
    assert_eq!(
        board.figures[0],
        "6 games: 1 won (17%), 4 lost, 1 unfinished."
    );
    let losses = Vec::from_iter(board.losses.iter().map(|it| (it.cause.as_str(), it.count)));
    assert_eq!(
        losses,
        [("certain mine", 2), ("wrong flag", 1), ("other", 1)]
    );
    assert_eq!(
        report.advice[0],
        "Check each cell before you click. 2 of your 4 losses on 8x3/4 came from opening a cell \
         that the numbers proved to be a mine."
    );
    assert!(report.advice[1].starts_with("Flag only the mines that you can prove. 1 of your 4"));
}

#[test]
fn luck_is_the_losses_against_the_sum_of_the_risks() {
    let luck = |lost, won| {
        let games = [vec!["r02 r00"; lost], vec!["r02 r10"; won]].concat();
        report_on("*./../..", &games).boards.remove(0).luck.unwrap()
    };
    assert_eq!(
        luck(18, 2),
        "Your risks add up to 10.0 losses, and you had 18. That is bad luck."
    );
    assert!(luck(12, 8).ends_with("That is ordinary luck."));
    assert!(luck(2, 18).contains("That is good luck"));
    assert!(luck(0, 20).ends_with("that says nothing of luck."));
}

#[test]
fn time_goes_to_the_pattern_that_a_move_needed() {
    // The flag's time belongs to the move that follows it.
    let moves = "r02 f30+40 r10+5 r20+2 r50+2 r60+2";
    let report = report_on(WALL, &[moves; 3]);
    let board = &report.boards[0];
    let paces = Vec::from_iter(
        board
            .patterns
            .iter()
            .map(|it| (it.pattern.as_str(), it.moves, it.mean_ms)),
    );
    assert_eq!(paces, [("one number", 9, 200.0), ("1-2", 3, 4500.0)]);
    assert!(report.advice[0].starts_with("Practise the moves that need a 1-2 pattern."));
    let pause = &board.pauses[0];
    assert_eq!(
        (board.pauses.len(), pause.index, pause.safe),
        (3, 1, Pos::new(2, 0))
    );
    assert_eq!(
        pause.sentence,
        "4.00 s at 0:00, while a 1-1 pattern proved row 1, column 3 safe."
    );
}

#[test]
fn a_wait_before_a_forced_guess_is_no_pause() {
    let report = report_on("*./../..", &["r02 r10+200"]);
    assert_eq!(report.boards[0].pauses, []);
}

/// There are more games than a trend's sample holds.
#[test]
fn the_order_of_the_games_and_a_trip_to_a_worker_change_nothing() {
    let replays =
        Vec::from_iter((0..30).map(|age| game(OPEN, &format!("r01 r10+{} r40+5 r11", 40 - age))));
    let studies = Vec::from_iter((0..3000).map(|day| study(&replays[day as usize / 100], day)));
    let forwards = report(&studies);
    assert_eq!(report(studies.iter().rev()), forwards);
    let sent = serde_json::to_string(&studies[0]).unwrap();
    let back: Study = serde_json::from_str(&sent).unwrap();
    assert_eq!(report([&back]), report(&studies[..1]));

    let board = &forwards.boards[0];
    assert_eq!((board.played, board.best_ms), (3000, Some(1600)));
    let time = &board.trends[0];
    assert_eq!((time.label.as_str(), time.points.len()), ("Time", 30));
    assert!(time.points.is_sorted_by(|older, newer| older > newer));
}

#[test]
fn other_programs_dates_are_understood() {
    for stated in [
        "9.3.2024.18:30:05:5503",
        "2024-03-09 18:30:05",
        "1710009005",
    ] {
        let file = format!("Timestamp: {stated}\nWidth: 2\nHeight: 1\nBoard:\n0*\nEvents:\n");
        let date = Replay::from_bytes(file.as_bytes()).unwrap().date();
        assert_eq!(
            date,
            Some("2024-03-09T18:30:05".parse().unwrap()),
            "{stated}"
        );
    }
}

fn puzzles(board: &str, moves: &str) -> Vec<Puzzle> {
    Puzzle::of_replay(&game(board, moves), &Source::new("it", None), &NEVER)
}

#[test]
fn a_needless_guess_and_a_stall_each_make_one_puzzle() {
    let source = "it".to_owned();
    let guessed = puzzles(OPEN, "r01 f40+1 r00+200");
    let origins = Vec::from_iter(guessed.iter().map(Puzzle::origin));
    assert_eq!(
        origins,
        [&Origin::Guess {
            source: source.clone(),
            index: 2
        }]
    );
    assert_eq!(
        guessed[0].rows(),
        [".....", "1...."],
        "the wrong flag is gone"
    );

    let stalled = puzzles(WALL, "r02 f00+1 r20+90 r10+1 r50+1");
    let [puzzle] = &stalled[..] else {
        panic!("{stalled:?}")
    };
    assert_eq!(
        puzzle.origin(),
        &Origin::Stall {
            source,
            index: 2,
            millis: 9000
        }
    );
    assert_eq!((puzzle.rows()[0].as_str(), puzzle.mines()), ("F.......", 4));
    assert_eq!(puzzle.safe(), [1, 2, 5, 6].map(|x| Pos::new(x, 0)));
    let [flag, mine, safe] = [0, 3, 6].map(|x| Pos::new(x, 0));
    for (action, verdict) in [
        (Move::Reveal(safe), Some(true)),
        (Move::ToggleFlag(mine), Some(true)),
        (Move::Chord(Pos::new(0, 1)), Some(true)),
        (Move::Reveal(mine), Some(false)),
        (Move::ToggleFlag(safe), Some(false)),
        (Move::Reveal(flag), None),
        (Move::ToggleFlag(flag), None),
    ] {
        assert_eq!(puzzle.is_right(action), verdict, "{action:?}");
    }
    assert!(puzzles("*./../..", "r02 r00+200").is_empty());
}

#[test]
fn the_course_climbs_and_each_puzzle_needs_its_pattern() {
    for seed in 0..3 {
        let course = Drill::new(15, seed).puzzles_or_course();
        let names = Vec::from_iter(
            course
                .iter()
                .step_by(2)
                .take(5)
                .map(|it| it.technique().name()),
        );
        assert_eq!(names, ["one number", "1-1", "1-2", "1-2-1", "mine count"]);
        for puzzle in course {
            let text = format!("8x6x{}\n{}", puzzle.mines(), puzzle.rows().join("\n"));
            let position: Position = text.parse().unwrap();
            let analysis = analyze(&position, Budget::DEFAULT).unwrap();
            assert_eq!(Vec::from_iter(analysis.safe()), puzzle.safe());
            let (view, config) = (puzzle.game().view(), puzzle.game().config());
            let count = |pos, cell| {
                config
                    .neighbours(pos)
                    .filter(|&it| view.cell(it) == Some(cell))
                    .count()
            };
            let is_obvious = config.positions().any(|pos| {
                let is_met =
                    view.cell(pos) == Some(Cell::Revealed(count(pos, Cell::Flagged) as u8));
                (is_met && count(pos, Cell::Hidden) > 0) || view.forced_mines(pos).count() > 0
            });
            assert_eq!(
                is_obvious,
                puzzle.technique() == Technique::OneNumber,
                "{text}"
            );
        }
    }
}

#[test]
fn a_drill_chooses_by_its_seed_alone() {
    let all = Vec::from_iter((0..12).map(|seed| Puzzle::of_course(seed, seed as usize % 3)));
    let chosen = |seed, puzzles: Vec<Puzzle>| {
        let mut drill = Drill::new(4, seed);
        drill.extend(puzzles);
        Vec::from_iter(drill.puzzles_or_course().iter().map(Puzzle::rows))
    };
    let twice_backwards = all.iter().chain(&all).rev().cloned().collect();
    assert_eq!(chosen(1, all.clone()).len(), 4);
    assert_eq!(chosen(1, all.clone()), chosen(1, twice_backwards));
    assert_ne!(chosen(1, all.clone()), chosen(2, all));
}
