//! The arena: a turn, a whole game, and a rival's move.

use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, Throughput};
use snake_arena::{Agent, Config, Direction, Game, Level, Maze, Position, Rival, Rules};

/// A game after 40 turns, with every snake alive.
fn middle_game(config: &Config) -> Position {
    let mut rival = Rival::new(Level::Normal);
    let played = (0..).map(|seed| {
        let mut game = Game::new(config.clone(), seed);
        for _ in 0..40 {
            game.step(&[0, 1, 2, 3].map(|me| rival.next_move(game.position(), me)));
        }
        game.position().clone()
    });
    let mut whole = played.filter(|position| position.living().count() == 4);
    whole.next().expect("there is no end of seeds")
}

fn first_safe_moves(position: &Position) -> [Direction; 4] {
    [0, 1, 2, 3].map(|snake| position.safe_moves(snake).next().unwrap_or(Direction::Up))
}

fn turns(criterion: &mut Criterion, config: &Config) {
    let mut group = criterion.benchmark_group("arena/11x11");
    let position = middle_game(config);
    let (moves, mut copy) = (first_safe_moves(&position), position.clone());
    group.bench_function("copy and step", |b| {
        b.iter(|| {
            copy.clone_from(black_box(&position));
            copy.step(black_box(&moves));
        });
    });
    let play = || {
        let mut game = Game::new(config.clone(), black_box(1));
        while !game.position().is_over() {
            game.step(&first_safe_moves(game.position()));
        }
        game.position().turn()
    };
    group.throughput(Throughput::Elements(play().into()));
    group.bench_function("turns of a whole game", |b| b.iter(play));
}

fn rivals(criterion: &mut Criterion, field: &str, config: &Config) {
    let mut group = criterion.benchmark_group("arena/rival");
    let position = middle_game(config);
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let mut rival = Rival::new(level);
        group.bench_function(
            BenchmarkId::new(format!("four {level} moves"), field),
            |b| {
                b.iter(|| [0, 1, 2, 3].map(|me| rival.next_move(black_box(&position), me)));
            },
        );
    }
}

fn main() -> Result<(), snake_arena::ConfigError> {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .sample_size(20)
        .configure_from_args();
    let standard = Config::new(11, 11, 4)?;
    let maze = Maze::built_in("fortress").expect("a built-in maze");
    turns(&mut criterion, &standard);
    rivals(&mut criterion, "11x11", &standard);
    rivals(
        &mut criterion,
        "maze",
        &Config::with_maze(maze, 4, Rules::default())?,
    );
    rivals(&mut criterion, "64x64", &Config::new(64, 64, 4)?);
    criterion.final_summary();
    Ok(())
}
