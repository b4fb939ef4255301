//! A match's result, for people and as JSON.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::referee::Played;
use crate::remote::Fault;

#[derive(Default)]
pub struct Tally {
    seed: u64,
    games: u64,
    draws: u64,
    snakes: Vec<Record>,
}

#[derive(Default)]
struct Record {
    name: String,
    wins: u64,
    turns: u64,
    timeouts: u64,
    errors: u64,
    first_error: Option<String>,
    causes: BTreeMap<&'static str, u64>,
}

impl Tally {
    pub fn new(seed: u64, names: &[String]) -> Self {
        let record = |name: &String| Record {
            name: name.clone(),
            ..Record::default()
        };
        let snakes = names.iter().map(record).collect();
        Self {
            seed,
            snakes,
            ..Self::default()
        }
    }

    pub fn add(&mut self, Played { end, faults, .. }: &Played) {
        self.games += 1;
        self.draws += u64::from(end.is_draw());
        for (number, (record, snake)) in self.snakes.iter_mut().zip(end.snakes()).enumerate() {
            record.wins += u64::from(end.winner() == Some(number));
            record.turns += u64::from(snake.elimination().map_or(end.turn(), |out| out.turn()));
            if let Some(out) = snake.elimination() {
                *record.causes.entry(out.cause().name()).or_default() += 1;
            }
        }
        for (snake, fault) in faults {
            let record = &mut self.snakes[*snake];
            match fault {
                Fault::Late => record.timeouts += 1,
                Fault::Error(message) => {
                    record.errors += 1;
                    record.first_error.get_or_insert_with(|| message.clone());
                }
            }
        }
    }

    pub fn json(&self) -> Value {
        let games = self.games as f64;
        let snakes = self.snakes.iter().map(|snake| {
            json!({
                "name": snake.name,
                "wins": snake.wins,
                "win_rate": snake.wins as f64 / games,
                "confidence_interval": wilson_interval(snake.wins, self.games),
                "mean_turns": snake.turns as f64 / games,
                "timeouts": snake.timeouts,
                "errors": snake.errors,
                "causes": snake.causes,
            })
        });
        let snakes: Value = snakes.collect();
        json!({"games": self.games, "draws": self.draws, "seed": self.seed, "snakes": snakes})
    }

    pub fn summary(&self) -> String {
        let Self {
            games, draws, seed, ..
        } = *self;
        let mut text = format!("{games} games from seed {seed}, {draws} drawn\n");
        for snake in &self.snakes {
            let Record { name, wins, .. } = snake;
            let rate = 100.0 * *wins as f64 / games as f64;
            let [low, high] = wilson_interval(*wins, games).map(|bound| 100.0 * bound);
            text += &format!(
                "\n{name}\n  won {wins}: {rate:.1} % (95 % interval: {low:.1} to {high:.1})\n"
            );
            text += &format!("  lived {} turns on average\n", snake.turns / games);
            let mut causes = Vec::from_iter(&snake.causes);
            causes.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
            for (cause, count) in causes {
                text += &format!("  {count} × {cause}\n");
            }
        }
        text
    }

    /// A line for each snake that was late, and for each that gave a bad answer.
    pub fn warnings(&self) -> String {
        let mut text = String::new();
        for Record {
            name,
            timeouts,
            errors,
            first_error,
            ..
        } in &self.snakes
        {
            if *timeouts > 0 {
                text += &format!("Late answers from {name}: {timeouts}\n");
            }
            if let Some(first) = first_error {
                text += &format!("Bad answers from {name}: {errors}. The first: {first}\n");
            }
        }
        text
    }
}

/// The 95 % interval of a win rate. Unlike the usual one, it holds near 0 and 1.
fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (rate, weight) = (wins as f64 / games as f64, Z * Z / games as f64);
    let spread = (weight * (rate * (1.0 - rate) + weight / 4.0)).sqrt();
    let bound = |spread: f64| (rate + weight / 2.0 + spread) / (1.0 + weight);
    [
        bound(-spread).clamp(0.0, rate),
        bound(spread).clamp(rate, 1.0),
    ]
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_matches_worked_examples() {
        let rounded =
            |wins, games| super::wilson_interval(wins, games).map(|bound| (bound * 1e4).round());
        assert_eq!(rounded(50, 100), [4038.0, 5962.0]);
        assert_eq!(rounded(10, 10), [7225.0, 10000.0]);
    }
}
