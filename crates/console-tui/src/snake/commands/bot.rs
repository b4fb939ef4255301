//! The `bot` command.

use std::io::{self, Write};

use player_core::snake::Field;
use serde::Serialize;
use snake_core::{Agent, Autopilot, Config, Ending, Game, Outcome, Pos};

use super::args::{self, BotArgs};
use crate::cli::{self, Batch};
use crate::text;

const USUAL_GAMES: u64 = 100;

#[derive(Default, Serialize)]
struct Summary {
    games: u64,
    wins: u64,
    deaths: u64,
    stalls: u64,
    /// Of the games won.
    mean_steps: Option<f64>,
    seconds: f64,
    mean_score: f64,
    seed: u64,
}

#[derive(Serialize)]
struct Trace {
    start: Vec<[u16; 2]>,
    foods: Vec<[u16; 2]>,
    moves: String,
}

pub fn run(args: &BotArgs) -> anyhow::Result<()> {
    let config = args::setup(&args.rules.0)?.config;
    let batch = Batch::new(&args.batch, args.rules.0.options.seed, USUAL_GAMES);
    if args.trace {
        let play = |autopilot: &mut Autopilot, seed| Ok(trace(autopilot, config.clone(), seed));
        return batch
            .run(Autopilot::new, play, |trace, bar| {
                bar.suspend(|| cli::print_json(&trace))
            })
            .map(drop);
    }
    let summary = summarise(batch, &config)?;
    if args.batch.json {
        return cli::print_json(&summary);
    }
    let Summary {
        games,
        wins,
        deaths,
        stalls,
        mean_steps,
        seconds,
        mean_score,
        seed,
    } = summary;
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "{}: {} from seed {seed} in {seconds:.2} s",
        Field::of(&config),
        text::counted(games, "game")
    )?;
    writeln!(
        out,
        "Won {wins}, died {deaths}, stalled {stalls}; mean score {mean_score:.1}"
    )?;
    if let Some(steps) = mean_steps {
        writeln!(out, "Mean steps to fill the field: {steps:.1}")?;
    }
    Ok(())
}

fn summarise(batch: Batch, config: &Config) -> anyhow::Result<Summary> {
    let mut summary = Summary {
        games: batch.games,
        seed: batch.first_seed,
        ..Summary::default()
    };
    let (mut winning_steps, mut points) = (0, 0);
    let play =
        |autopilot: &mut Autopilot, seed| Ok(snake_core::play(autopilot, config.clone(), seed));
    let time = batch.run(Autopilot::new, play, |report, _| {
        points += u64::from(report.score());
        match report.ending() {
            Ending::Won => {
                summary.wins += 1;
                winning_steps += report.steps();
            }
            Ending::Died(_) => summary.deaths += 1,
            _ => summary.stalls += 1,
        }
        Ok(())
    })?;
    Ok(Summary {
        mean_steps: (summary.wins > 0).then(|| winning_steps as f64 / summary.wins as f64),
        mean_score: points as f64 / summary.games as f64,
        seconds: time.as_secs_f64(),
        ..summary
    })
}

fn trace(autopilot: &mut Autopilot, config: Config, seed: u64) -> Trace {
    let pair = |pos: Pos| [pos.x, pos.y];
    let mut game = Game::new(config, seed);
    let mut trace = Trace {
        start: game.body().map(pair).collect(),
        foods: game.foods().map(pair).collect(),
        moves: String::new(),
    };
    while !game.status().is_over() && !game.is_stalled() {
        let (direction, foods_before) = (autopilot.next_move(game.view()), game.foods().len());
        trace.moves.push(direction.letter());
        if game.step(direction) == Outcome::Ate {
            // Foods come oldest first, so whatever follows the uneaten ones is new.
            trace
                .foods
                .extend(game.foods().skip(foods_before - 1).map(pair));
        }
    }
    trace
}
