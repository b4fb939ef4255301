//! A first bot for the arena, and its win rate against the `easy` rival.

use snake_arena::{Agent, Config, Direction, Level, Position, Rival, play};

/// Keeps away from heads that would beat it, and otherwise goes for the nearest food.
struct Greedy;

impl Agent for Greedy {
    fn next_move(&mut self, position: &Position, me: usize) -> Direction {
        let (config, snakes) = (position.config(), position.snakes());
        let cost = |direction| {
            let next = config.adjacent(position.head(me), direction)?;
            let is_risky = position.living().any(|other| {
                let is_beside = config.distance(position.head(other), next) == 1;
                other != me && is_beside && snakes[other].length() >= snakes[me].length()
            });
            let to_foods = position.foods().map(|food| config.distance(food, next));
            Some((is_risky, to_foods.min()))
        };
        let best = position.safe_moves(me).min_by_key(|&way| cost(way));
        best.unwrap_or(Direction::Up)
    }
}

fn main() -> Result<(), snake_arena::ConfigError> {
    const GAMES: u64 = 1000;
    let config = Config::new(11, 11, 2)?;
    let mut easy = Rival::new(Level::Easy);
    let mut wins = 0;
    for seed in 0..GAMES {
        let end = play(&mut [&mut Greedy, &mut easy], config.clone(), seed);
        wins += u64::from(end.winner() == Some(0));
    }
    let rate = 100 * wins / GAMES;
    println!("greedy won {wins} of {GAMES} games against easy: {rate} %");
    Ok(())
}
