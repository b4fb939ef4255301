//! The Minesweeper engine against ms_toollib and the plain fill.

use std::hint::black_box;

use benches::floods::{ByteGrid, FloodInput, Winding, square};
use minefield_core::{Cell, Config, Game, Layout, Move, Pos, Rules, Status};
use ms_toollib::{cal_bbbv, cal_board_numbers, laymine, refresh_board};

use crate::report::{Report, Target};
use crate::timing::{fastest, fastest_on};

const PEER: &str = "ms_toollib";
const PLAIN: &str = "plain fill";
const SIDE: u16 = 4096;
const HUGE_SIDE: u16 = 16_384;

/// ms_toollib's board: rows of numbers.
type Rows = Vec<Vec<i32>>;
const PEER_MINE: i32 = -1;
const PEER_HIDDEN: i32 = 10;

fn filled_rows(config: &Config, value: i32) -> Rows {
    vec![vec![value; config.width().into()]; config.height().into()]
}

fn at(rows: &Rows, pos: Pos) -> i32 {
    rows[usize::from(pos.y)][usize::from(pos.x)]
}

fn peer_board(layout: &Layout) -> Rows {
    let mut board = filled_rows(layout.config(), 0);
    for pos in layout.mines() {
        board[usize::from(pos.y)][usize::from(pos.x)] = PEER_MINE;
    }
    cal_board_numbers(&mut board);
    board
}

fn peer_reveal(board: &Rows, seen: &mut Rows, pos: Pos) {
    refresh_board(board, seen, vec![(pos.y.into(), pos.x.into())]);
}

fn peer_number(seen: &Rows, pos: Pos) -> Option<u8> {
    Some(at(seen, pos))
        .filter(|&value| value != PEER_HIDDEN)
        .map(|value| value as u8)
}

fn assert_same_numbers(game: &Game, other: &str, number: impl Fn(Pos) -> Option<u8>) {
    let mut revealed = 0;
    for pos in game.config().positions() {
        let ours = match game.cell(pos) {
            Some(Cell::Revealed(number)) => Some(number),
            _ => None,
        };
        assert_eq!(ours, number(pos), "we and {other} differ at {pos}");
        revealed += u32::from(ours.is_some());
    }
    assert_eq!(game.revealed_count(), revealed);
}

fn our_flood(input: &FloodInput, runs: u32) -> (f64, Game) {
    fastest_on(runs, || input.game(), |game| game.reveal(input.start))
}

fn plain_flood(input: &FloodInput, ours: &Game) -> f64 {
    let grid = ByteGrid::new(&input.layout);
    let (time, grid) = fastest_on(5, || grid.clone(), |grid| grid.flood(input.start));
    assert_same_numbers(ours, PLAIN, |pos| grid.number(pos));
    time
}

pub fn floods(report: &mut Report) {
    let plane = vec![u64::MAX; usize::from(SIDE).pow(2) / 64];
    let (copy, _) = fastest_on(40, || plane.clone(), |copy| copy.copy_from_slice(&plane));
    for percent in [0, 1, 5] {
        let input = FloodInput::random(SIDE, percent);
        let (ours, game) = our_flood(&input, 40);
        let board = peer_board(&input.layout);
        let hidden = || filled_rows(game.config(), PEER_HIDDEN);
        let (theirs, seen) = fastest_on(3, hidden, |seen| peer_reveal(&board, seen, input.start));
        assert_same_numbers(&game, PEER, |pos| peer_number(&seen, pos));

        let work = format!("flood, {SIDE}², {percent} %");
        report.faster(&work, ours, PEER, theirs, Target::AtLeast(250.0));
        report.faster(
            &work,
            ours,
            PLAIN,
            plain_flood(&input, &game),
            Target::AtLeast(25.0),
        );
        report.within(&work, ours, "copying a bit plane", copy, Target::None);
    }
}

pub fn corridors(report: &mut Report) {
    for (winding, name) in Winding::ALL {
        let input = FloodInput::corridor(SIDE, winding);
        let (ours, game) = our_flood(&input, 5);
        assert_eq!(
            game.status(),
            Status::Won,
            "the flood follows the whole corridor"
        );
        let work = format!("flood, {SIDE}², {name} corridor");
        report.faster(
            &work,
            ours,
            PLAIN,
            plain_flood(&input, &game),
            Target::AtLeast(6.0),
        );
    }
}

fn our_new_game(config: Config, seed: u64) -> Game {
    let mut game = Game::new(black_box(config), seed);
    game.reveal(config.centre())
        .expect("the centre is on the board");
    game
}

/// The board and what is seen of it. ms_toollib takes no seed.
fn peer_new_game(config: Config) -> (Rows, Rows) {
    let (rows, columns, start) = (
        config.height().into(),
        config.width().into(),
        config.centre(),
    );
    let board = laymine(
        rows,
        columns,
        config.mine_count() as usize,
        start.y.into(),
        start.x.into(),
    );
    let mut seen = filled_rows(&config, PEER_HIDDEN);
    peer_reveal(&board, &mut seen, start);
    (board, seen)
}

/// The two draw different boards, so this plays our first reveal on the peer's.
fn assert_same_first_reveal(config: Config, (board, seen): &(Rows, Rows)) {
    let mines = config
        .positions()
        .filter(|&pos| at(board, pos) == PEER_MINE);
    let layout = Layout::from_mines(config.width(), config.height(), mines).expect("a valid board");
    assert_eq!(layout.mine_count(), config.mine_count());
    let mut game = Game::from_layout(layout);
    game.reveal(config.centre())
        .expect("the centre is on the board");
    assert_same_numbers(&game, PEER, |pos| peer_number(seen, pos));
}

pub fn set_up(report: &mut Report) {
    const GAMES: u32 = 2000;
    let expert = Config::EXPERT;
    let ours = fastest(40, || {
        (0..GAMES).for_each(|seed| drop(black_box(our_new_game(expert, seed.into()))))
    });
    let theirs = fastest(20, || {
        (0..GAMES).for_each(|_| drop(black_box(peer_new_game(expert))))
    });
    (0..GAMES).for_each(|_| assert_same_first_reveal(expert, &peer_new_game(expert)));
    let each = |time| time / f64::from(GAMES);
    report.faster(
        "new game and reveal, expert",
        each(ours),
        PEER,
        each(theirs),
        Target::AtLeast(10.0),
    );

    for percent in [1, 20] {
        let config = square(SIDE, percent).with_rules(Rules::new());
        // At 1 % most first reveals flood the board. Time only such games, on both sides.
        let floods = percent == 1;
        let is_typical = |revealed: usize| floods == (revealed > config.cells() as usize / 2);
        let seed =
            (0..).find(|&seed| is_typical(our_new_game(config, seed).revealed_count() as usize));
        let ours = fastest(20, || our_new_game(config, seed.unwrap_or_default()));
        let peer_runs = (0..).filter_map(|_| {
            let (time, game) = fastest_on(
                1,
                || (Rows::new(), Rows::new()),
                |game| *game = peer_new_game(config),
            );
            assert_same_first_reveal(config, &game);
            is_typical(
                game.1
                    .iter()
                    .flatten()
                    .filter(|&&cell| cell != PEER_HIDDEN)
                    .count(),
            )
            .then_some(time)
        });
        let theirs = peer_runs.take(3).fold(f64::INFINITY, f64::min);
        let work = format!("new game and reveal, {SIDE}², {percent} %");
        report.faster(&work, ours, PEER, theirs, Target::AtLeast(25.0));
    }
}

fn expert_layouts(count: u64) -> Vec<Layout> {
    (0..count)
        .flat_map(|seed| Layout::generate(Config::EXPERT, seed, Pos::new(0, 0)))
        .collect()
}

pub fn bbbv(report: &mut Report) {
    let layouts = expert_layouts(2000);
    let boards: Vec<_> = layouts.iter().map(peer_board).collect();
    for (layout, board) in layouts.iter().zip(&boards) {
        assert_eq!(
            layout.bbbv() as usize,
            cal_bbbv(board),
            "the 3BV differs on\n{layout}"
        );
    }
    let ours = fastest(40, || {
        black_box(&layouts).iter().map(Layout::bbbv).sum::<u32>()
    });
    let theirs = fastest(20, || {
        black_box(&boards).iter().map(cal_bbbv).sum::<usize>()
    });
    let each = |time| time / layouts.len() as f64;
    report.faster(
        "3BV, expert",
        each(ours),
        PEER,
        each(theirs),
        Target::AtLeast(10.0),
    );
}

/// A game just begun, and hidden numbered cells in a corner as large as an expert board.
struct Corner {
    game: Game,
    cells: Vec<Pos>,
}

impl Corner {
    fn of(config: Config) -> Self {
        let game = our_new_game(config, 0);
        let layout = game.layout().expect("the mines are laid");
        let is_number = |&pos: &Pos| {
            !layout.is_mine(pos) && config.neighbours(pos).any(|near| layout.is_mine(near))
        };
        let is_hidden = |&pos: &Pos| game.cell(pos) == Some(Cell::Hidden);
        let cells = Config::EXPERT
            .positions()
            .filter(is_number)
            .filter(is_hidden)
            .take(250)
            .collect();
        Self { game, cells }
    }

    fn play_all(&self, game: &mut Game, action: fn(Pos) -> Move) {
        for &pos in &self.cells {
            black_box(game.play(action(pos))).expect("on the board");
        }
    }

    /// The time of a flag and of a reveal, each with its win check. The flags go first, and so
    /// bring the cells into the cache.
    fn move_times(&self) -> [f64; 2] {
        let mut game = self.game.clone();
        let flags = fastest(50, || {
            (0..2).for_each(|_| self.play_all(&mut game, Move::ToggleFlag))
        });
        let reveals = fastest(1, || self.play_all(&mut game, Move::Reveal));
        assert_eq!(
            game.revealed_count(),
            self.game.revealed_count() + self.cells.len() as u32
        );
        [flags / 2.0, reveals].map(|time| time / self.cells.len() as f64)
    }
}

pub fn moves(report: &mut Report) {
    let corners = [square(HUGE_SIDE, 20), Config::EXPERT].map(Corner::of);
    // The two take turns, so that a busy spell of the machine slows both.
    let rounds: Vec<_> = (0..30)
        .map(|_| corners.each_ref().map(Corner::move_times))
        .collect();
    for (kind, name) in ["flag", "one-cell reveal"].into_iter().enumerate() {
        let [huge, expert] = [0, 1].map(|board| {
            rounds
                .iter()
                .map(|round| round[board][kind])
                .fold(f64::INFINITY, f64::min)
        });
        // The same cost, give or take the noise of timing a few nanoseconds.
        report.within(
            &format!("{name}, {HUGE_SIDE}²"),
            huge,
            "on expert",
            expert,
            Target::AtMost(1.5),
        );
    }
}

pub fn scale(report: &mut Report) {
    let small = format!("on {SIDE}²");
    let mut compare = |work: &str, target, time: &dyn Fn(u16) -> f64| {
        let [huge, base] = [HUGE_SIDE, SIDE].map(|side| time(side) / f64::from(side).powi(2));
        report.within(
            &format!("{work}, a cell of {HUGE_SIDE}²"),
            huge,
            &small,
            base,
            target,
        );
    };
    for percent in [0, 1, 5] {
        let flood = |side| our_flood(&FloodInput::random(side, percent), 7).0;
        compare(&format!("flood, {percent} %"), Target::AtMost(2.0), &flood);
    }
    for percent in [1, 5, 20] {
        let restart = |side| {
            let mut game = Game::new(square(side, percent), 0);
            fastest(7, || {
                game.restart(0);
                game.reveal(game.config().centre())
            })
        };
        compare(
            &format!("restart, {percent} %"),
            Target::AtMost(2.0),
            &restart,
        );
        // Not like for like: the allocator recycles the small board's memory between runs, but
        // gets the large board's from the kernel each time.
        let new_game = |side| fastest(7, || our_new_game(square(side, percent), 0));
        compare(&format!("new game, {percent} %"), Target::None, &new_game);
    }
}
