//! The Minesweeper solver against ms_toollib.

use std::time::Instant;
use std::{env, fs};

use benches::positions::{expert, half_played, positions, scattered};
use minefield_core::solver::{Analyzer, Bot, Budget, Position, analyze, no_guess};
use minefield_core::{Cell, Config, Game, Layout, Pos, Status};
use ms_toollib::{
    cal_board_numbers, cal_probability_onboard, laymine_solvable, laymine_solvable_adjust,
    mark_board, refresh_board,
};

use crate::report::{Report, Target};
use crate::timing::{fastest, fastest_on};

const PEER: &str = "ms_toollib";
const THEIR_HIDDEN: i32 = 10;
const THEIR_SAFE: i32 = 12;
const THEIR_MINE: i32 = -1;

/// Names a file of positions to time in place of the built-in ones, in the same form.
const POSITIONS_VARIABLE: &str = "PEERS_POSITIONS";

pub fn run(report: &mut Report) {
    middle_games(report);
    for (number, position) in (1..).zip(scattered()) {
        let (ours, theirs) = time_both(&position, 2);
        report.faster(
            &format!("probabilities, scattered {number}"),
            ours,
            PEER,
            theirs,
            Target::AtLeast(5.0),
        );
    }
    let huge = half_played(1000);
    let time = fastest(3, || {
        assert!(analyze(&huge, Budget::DEFAULT).unwrap().is_complete())
    });
    report.figure(
        "probabilities, 1000² half played",
        time * 1e3,
        "ms",
        Target::None,
    );
    no_guess_boards(report);
}

fn middle_games(report: &mut Report) {
    let positions = match env::var_os(POSITIONS_VARIABLE) {
        Some(path) => positions(
            &fs::read_to_string(&path)
                .unwrap_or_else(|error| panic!("cannot read {path:?}: {error}")),
        ),
        None => expert(),
    };
    let (mut ours, mut theirs): (Vec<_>, Vec<_>) = positions
        .iter()
        .map(|position| time_both(position, 3))
        .unzip();
    ours.sort_by(f64::total_cmp);
    theirs.sort_by(f64::total_cmp);
    let rank = |percent: usize| (positions.len() * percent).div_ceil(100) - 1;
    for (name, rank) in [("median", rank(50)), ("p99", rank(99))] {
        report.faster(
            &format!("probabilities, expert {name}"),
            ours[rank],
            PEER,
            theirs[rank],
            Target::AtLeast(60.0),
        );
    }

    let mut analyzer = Analyzer::new();
    let time = |position: &Position| {
        let mut chances = vec![0.0; usize::from(position.width()) * usize::from(position.height())];
        fastest(3, || {
            assert_eq!(
                analyzer.write_probabilities(position, &mut chances),
                Ok(true)
            )
        })
    };
    let mut reused: Vec<_> = positions.iter().map(time).collect();
    reused.sort_by(f64::total_cmp);
    report.faster(
        "the median with an Analyzer",
        reused[rank(50)],
        PEER,
        theirs[rank(50)],
        Target::AtLeast(60.0),
    );
}

/// Our time and theirs for one position's probabilities, which must agree.
fn time_both(position: &Position, runs: u32) -> (f64, f64) {
    let cell = |x, y| match position.cell(Pos::new(x, y)) {
        Some(Cell::Revealed(number)) => number.into(),
        _ => THEIR_HIDDEN,
    };
    let rows: Vec<Vec<i32>> = (0..position.height())
        .map(|y| (0..position.width()).map(|x| cell(x, y)).collect())
        .collect();
    let (theirs, (_, chances)) = fastest_on(
        runs,
        || (rows.clone(), Vec::new()),
        |(rows, chances)| {
            mark_board(rows, false).unwrap();
            *chances = cal_probability_onboard(rows, position.mine_count().into())
                .unwrap()
                .0;
        },
    );

    let analysis = analyze(position, Budget::DEFAULT).unwrap();
    for (y, row) in (0..).zip(chances) {
        for (x, expected) in (0..).zip(row).filter(|&(x, _)| cell(x, y) == THEIR_HIDDEN) {
            let chance = analysis.probability(Pos::new(x, y)).unwrap();
            assert!(
                (chance - expected).abs() < 1e-9,
                "{chance} against {expected} at ({x}, {y}) in\n{position}"
            );
        }
    }
    (fastest(runs, || analyze(position, Budget::DEFAULT)), theirs)
}

fn no_guess_boards(report: &mut Report) {
    let (ours, theirs) = time_generators(Config::EXPERT, 500, |x, y| {
        laymine_solvable(16, 30, 99, y, x, 1_000_000)
    });
    report.faster("no-guess expert", ours, PEER, theirs, Target::AtLeast(5.0));

    let dense = Config::new(30, 16, 170).unwrap();
    let (ours, theirs) = time_generators(dense, 200, |x, y| {
        laymine_solvable_adjust(16, 30, 170, y, x)
    });
    report.faster(
        "no-guess 30×16/170",
        ours,
        PEER,
        theirs,
        Target::AtLeast(1.0),
    );

    let large = Config::new(100, 100, 2000).unwrap();
    let time = |seed| {
        fastest(2, || {
            no_guess(large, seed, large.centre(), Budget::DEFAULT).unwrap()
        })
    };
    let slowest = (0..50).map(time).fold(0.0, f64::max);
    report.figure(
        "no-guess 100×100/2,000, slowest of 50",
        slowest * 1e3,
        "ms",
        Target::AtMost(100.0),
    );
}

/// Our mean time for a board and theirs. Each side's solver must clear the other's boards.
fn time_generators(
    config: Config,
    boards: u32,
    generate: impl Fn(usize, usize) -> (Vec<Vec<i32>>, bool),
) -> (f64, f64) {
    let start = config.centre();
    let (x, y) = (start.x.into(), start.y.into());
    let (mut ours, mut theirs) = (0.0, 0.0);
    for seed in 0..boards {
        // Their boards take no seed and cannot be timed twice, so neither side gets a second run.
        let started = Instant::now();
        let layout = no_guess(config, seed.into(), start, Budget::DEFAULT).unwrap();
        ours += started.elapsed().as_secs_f64();
        let started = Instant::now();
        let (their_rows, succeeded) = generate(x, y);
        theirs += started.elapsed().as_secs_f64();

        let mut rows = vec![vec![0; config.width().into()]; config.height().into()];
        layout
            .mines()
            .for_each(|mine| rows[usize::from(mine.y)][usize::from(mine.x)] = THEIR_MINE);
        cal_board_numbers(&mut rows);
        assert!(
            they_solve(&rows, y, x),
            "{PEER} cannot solve our board of seed {seed}"
        );

        if succeeded {
            let mines = config
                .positions()
                .filter(|pos| their_rows[usize::from(pos.y)][usize::from(pos.x)] == THEIR_MINE);
            let mut game = Game::from_layout(
                Layout::from_mines(config.width(), config.height(), mines).unwrap(),
            );
            game.reveal(start).unwrap();
            assert_eq!(
                Bot::new().play(&mut game),
                Status::Won,
                "our bot lost {their_rows:?}"
            );
        }
    }
    (ours / f64::from(boards), theirs / f64::from(boards))
}

/// Whether ms_toollib clears a board with no guess. Its own `is_solvable` does not use the mine
/// total, which our boards may need, so this asks for its probabilities instead.
fn they_solve(board: &Vec<Vec<i32>>, row: usize, column: usize) -> bool {
    let mines = board
        .iter()
        .flatten()
        .filter(|&&cell| cell == THEIR_MINE)
        .count();
    let cells: Vec<_> = (0..board.len())
        .flat_map(|y| (0..board[0].len()).map(move |x| (y, x)))
        .collect();
    let mut seen = vec![vec![THEIR_HIDDEN; board[0].len()]; board.len()];
    let mut safe = vec![(row, column)];
    while !safe.is_empty() {
        refresh_board(board, &mut seen, safe);
        if cells
            .iter()
            .all(|&(y, x)| board[y][x] == THEIR_MINE || board[y][x] == seen[y][x])
        {
            return true;
        }
        mark_board(&mut seen, false).unwrap();
        safe = cells
            .iter()
            .copied()
            .filter(|&(y, x)| seen[y][x] == THEIR_SAFE)
            .collect();
        if safe.is_empty() {
            let (chances, _) = cal_probability_onboard(&seen, mines as f64).unwrap();
            safe.extend(
                cells
                    .iter()
                    .filter(|&&(y, x)| seen[y][x] == THEIR_HIDDEN && chances[y][x] == 0.0),
            );
        }
    }
    false
}
