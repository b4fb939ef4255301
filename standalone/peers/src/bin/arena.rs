//! Copying a position and playing a turn, beside `battlesnake-game-types`: four snakes on 11 × 11.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use battlesnake_game_types::compact_representation::StandardCellBoard4Snakes11x11 as Board;
use battlesnake_game_types::types::{
    HealthGettableGame, Move, SimulableGame, SimulatorInstruments, SnakeId, build_snake_id_map,
};
use snake_arena::battlesnake::{GameInfo, Player};
use snake_arena::{Agent, Config, Direction, Game, Level, Position, Rival};

#[derive(Debug)]
struct Unobserved;

impl SimulatorInstruments for Unobserved {
    fn observe_simulation(&self, _: Duration) {}
}

/// A position in both forms, and for each snake the moves to try in both forms.
struct Case {
    ours: Position,
    theirs: Board,
    our_moves: [Vec<Direction>; 4],
    their_moves: [Vec<Move>; 4],
}

impl Case {
    fn new(position: &Position, our_moves: [Vec<Direction>; 4]) -> Result<Self, Box<dyn Error>> {
        let players = ["a", "b", "c", "d"].map(|id| Player::new(id, id));
        let info = GameInfo::new("game", position.config(), players.into());
        let request = serde_json::from_str(&info.request(position, 0))?;
        let ids = build_snake_id_map(&request);
        let theirs =
            |&way: &Direction| [Move::Up, Move::Down, Move::Left, Move::Right][way as usize];
        Ok(Self {
            ours: position.clone(),
            theirs: Board::convert_from_game(request, &ids)?,
            their_moves: (our_moves.each_ref()).map(|moves| moves.iter().map(theirs).collect()),
            our_moves,
        })
    }

    /// Plays every combination of the moves, and sums the first snake's health.
    fn play_ours(&self, copy: &mut Position) -> u64 {
        let ([first, second, third, fourth], mut health) = (&self.our_moves, 0);
        for &a in first {
            for &b in second {
                for &c in third {
                    for &d in fourth {
                        copy.clone_from(&self.ours);
                        copy.step(&[a, b, c, d]);
                        let snake = black_box(&*copy).snakes()[0];
                        health += u64::from(snake.health()) * u64::from(snake.is_alive());
                    }
                }
            }
        }
        health
    }

    fn play_theirs(&self) -> u64 {
        let moves = (0..)
            .map(SnakeId)
            .zip(self.their_moves.iter().map(Vec::as_slice));
        let boards = self.theirs.simulate_with_moves(&Unobserved, moves);
        let health = |board: &Board| u64::from(black_box(board).get_health(&SnakeId(0)));
        boards.map(|(_, board)| health(&board)).sum()
    }
}

fn compare(title: &str, mut cases: Vec<Case>) {
    let (mut copy, all) = (cases[0].ours.clone(), cases.len());
    // Given several moves at once, theirs now and then returns other successors.
    cases.retain(|case| case.play_ours(&mut copy) == case.play_theirs());
    let count = |case: &Case| case.our_moves.iter().map(Vec::len).product::<usize>();
    let successors: usize = cases.iter().map(count).sum();
    let time = |play: &mut dyn FnMut(&Case) -> u64| {
        let started = Instant::now();
        black_box(cases.iter().map(play).sum::<u64>());
        started.elapsed().as_nanos() as f64 / successors as f64
    };
    // They take turns, and each keeps the run that other programs disturbed least.
    let (mut ours, mut theirs) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..200 {
        ours = ours.min(time(&mut |case| case.play_ours(&mut copy)));
        theirs = theirs.min(time(&mut Case::play_theirs));
    }
    let (ratio, alike) = (theirs / ours, cases.len());
    println!("{title}, from the {alike} of {all} positions that both play alike:");
    println!("  {ours:.0} ns against {theirs:.0} ns for each successor, {ratio:.1} times as fast");
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut single, mut joint) = (Vec::new(), Vec::new());
    let mut rival = Rival::new(Level::Normal);
    for seed in 0..10 {
        let mut game = Game::new(Config::new(11, 11, 4)?, seed);
        loop {
            let position = game.position();
            let safe = [0, 1, 2, 3].map(|snake| Vec::from_iter(position.safe_moves(snake)));
            if position.living().count() < 4 || safe.iter().any(Vec::is_empty) {
                break;
            }
            let moves = [0, 1, 2, 3].map(|me| rival.next_move(position, me));
            single.push(Case::new(position, moves.map(|direction| vec![direction]))?);
            joint.push(Case::new(position, safe)?);
            game.step(&moves);
        }
    }
    compare("One turn", single);
    compare("All safe joint moves", joint);
    Ok(())
}
