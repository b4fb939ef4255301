//! What the commands share: the rivals, the boards and the statistics.

use anyhow::{Context, bail};
use minefield_core::Config;
use minefield_core::solver::tuning::Strategy;

use crate::{file, games};

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Board {
    Beginner,
    Intermediate,
    Expert,
    /// Expert, with an opening at the first click
    ExpertOpening,
    /// 50 by 50 with 480 mines
    Large,
    /// 150 by 150 with 3,500 mines
    Huge,
}

impl Board {
    pub fn config(self) -> Config {
        match self {
            Self::Beginner => Config::BEGINNER,
            Self::Intermediate => Config::INTERMEDIATE,
            Self::Expert => Config::EXPERT,
            Self::ExpertOpening => games::expert_opening(),
            Self::Huge => Config::new(150, 150, 3500).expect("fewer mines than cells"),
            Self::Large => Config::new(50, 50, 480).expect("fewer mines than cells"),
        }
    }
}

#[derive(Clone)]
pub struct Rival {
    pub name: String,
    pub strategy: Strategy,
}

/// Reads changes to the bot's strategy: `field=value`, joined by commas.
pub fn rival(changes: &str) -> Result<Rival, String> {
    let mut strategy = Strategy::default();
    for change in changes.split(',').filter(|&change| change != "bot") {
        apply(&mut strategy, change).map_err(|error| format!("{change:?}: {error:#}"))?;
    }
    let name = changes.to_owned();
    Ok(Rival { name, strategy })
}

fn apply(strategy: &mut Strategy, change: &str) -> anyhow::Result<()> {
    let (field, value) = change.split_once('=').context("expected field=value")?;
    match field {
        "weights" => {
            let weights = file::read(&std::fs::read_to_string(value)?)?;
            strategy.weights = Box::leak(Box::new(weights));
        }
        // The endgame search numbers its layouts in 16 bits.
        "endgame_layouts" => strategy.endgame_layouts = value.parse::<u16>()?.into(),
        "candidates.near_safest" => strategy.candidates.near_safest = value.parse()?,
        "candidates.near_best" => strategy.candidates.near_best = value.parse()?,
        "candidates.limit" => strategy.candidates.limit = value.parse::<u8>()?.into(),
        "replies.near_safest" => strategy.replies.near_safest = value.parse()?,
        "replies.near_best" => strategy.replies.near_best = value.parse()?,
        "replies.limit" => strategy.replies.limit = value.parse::<u8>()?.into(),
        "heuristic.share" => strategy.heuristic.share = value.parse()?,
        "heuristic.no_opening" => strategy.heuristic.no_opening = value.parse()?,
        "heuristic.overlap" => strategy.heuristic.overlap = value.parse()?,
        "heuristic.risks" => strategy.heuristic.risks = list(value)?,
        "heuristic.threats" => strategy.heuristic.threats = list(value)?,
        "rounds" => strategy.rounds = value.parse()?,
        "margin" => strategy.margin = value.parse()?,
        "margin_decay" => strategy.margin_decay = value.parse()?,
        "finalists" => strategy.finalists = value.parse::<u8>()?.into(),
        "cutoff" => strategy.cutoff = value.parse()?,
        "cutoff_decay" => strategy.cutoff_decay = value.parse()?,
        "guess_gain" => strategy.guess_gain = value.parse()?,
        "safe_gain" => strategy.safe_gain = value.parse()?,
        "search_weight" => strategy.search_weight = value.parse()?,
        _ => bail!("not a field of the strategy"),
    }
    Ok(())
}

/// Reads numbers that are joined by colons.
fn list<const N: usize>(text: &str) -> anyhow::Result<[f32; N]> {
    let numbers: Vec<f32> = text.split(':').map(str::parse).collect::<Result<_, _>>()?;
    numbers
        .try_into()
        .ok()
        .with_context(|| format!("expected {N} numbers, joined by colons"))
}

/// The mean and its standard error.
pub fn percent(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    let error = (squares / (count - 1.0) / count).sqrt();
    format!("{:.3} ± {:.3} %", 100.0 * mean, 100.0 * error)
}
