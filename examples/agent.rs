//! A Snake agent of your own, scored against the autopilot on the same seeds.

use snake_core::{Agent, Autopilot, Config, Direction, Ending, View, play};

/// Takes the safe step that ends nearest to a food.
struct Greedy;

impl Agent for Greedy {
    fn next_move(&mut self, view: View<'_>) -> Direction {
        let distance_after = |direction| {
            let next = view.config().adjacent(view.head(), direction)?;
            let distances = view
                .foods()
                .map(|f| f.x.abs_diff(next.x) + f.y.abs_diff(next.y));
            distances.min()
        };
        let best = view.safe_moves().min_by_key(|&way| distance_after(way));
        best.unwrap_or(view.heading())
    }
}

fn score(name: &str, agent: &mut impl Agent, config: &Config) {
    const GAMES: u64 = 100;
    let (mut wins, mut points, mut steps) = (0, 0, 0);
    for seed in 0..GAMES {
        let report = play(agent, config.clone(), seed);
        wins += u32::from(report.ending() == Ending::Won);
        points += u64::from(report.score());
        steps += report.steps();
    }
    let (points, steps) = (points / GAMES, steps / GAMES);
    println!("{name:<9} won {wins:>3} of {GAMES}, with {points} points in {steps} steps a game");
}

fn main() -> Result<(), snake_core::ConfigError> {
    let config = Config::new(10, 10)?;
    score("greedy", &mut Greedy, &config);
    score("autopilot", &mut Autopilot::new(), &config);
    Ok(())
}
