//! Has the solver review real games of the bot, to show at which guesses they are lost.

use std::collections::BTreeMap;

use anyhow::{Context, ensure};
use benches::positions::bot_game;
use minefield_core::solver::{self, Budget, Verdict};
use minefield_core::{Recorder, Recording};

use crate::rival::Board;

/// Reviews real games of the bot, and shows at which guesses they are lost.
#[derive(clap::Args)]
pub struct Review {
    /// The board
    #[arg(long, value_enum, default_value_t = Board::Expert)]
    board: Board,
    /// The number of games
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The first seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Review {
    pub fn run(&self) -> anyhow::Result<()> {
        let mut table = Table::default();
        for seed in self.seed..self.seed.saturating_add(self.games) {
            let recording = bot_game(Recorder::new(self.board.config(), seed), usize::MAX);
            table
                .add(&recording)
                .with_context(|| format!("in the game of seed {seed}"))?;
        }
        table.print();
        Ok(())
    }
}

/// From this risk up, a guess counts as a 50/50.
const NEARLY_EVEN: f64 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum GuessKind {
    First,
    Second,
    Later,
    /// Whenever in the game it comes.
    FiftyFifty,
}

impl GuessKind {
    fn of(earlier_guesses: usize, risk: f64) -> Self {
        match earlier_guesses {
            _ if risk >= NEARLY_EVEN => Self::FiftyFifty,
            0 => Self::First,
            1 => Self::Second,
            _ => Self::Later,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
            Self::Later => "later",
            Self::FiftyFifty => "50/50",
        }
    }
}

/// The totals for one kind of guess.
#[derive(Debug, Default, PartialEq)]
struct Tally {
    guesses: u32,
    risk: f64,
    /// The guesses that were riskier than the safest cell.
    not_safest: u32,
    losses: u32,
}

#[derive(Default)]
struct Table {
    games: u32,
    tallies: BTreeMap<GuessKind, Tally>,
}

impl Table {
    /// Fails on a needless guess or a certain mine, as either would be a fault in the bot.
    fn add(&mut self, recording: &Recording) -> anyhow::Result<()> {
        let review = solver::review(recording, Budget::DEFAULT);
        let fatal = review.loss().and(review.moves().last());
        let moves = review.moves().iter();
        let risky = moves.filter(|judged| judged.verdict() != Verdict::Safe);
        for (earlier_guesses, guess) in risky.enumerate() {
            let (pos, verdict) = (guess.pos(), guess.verdict());
            ensure!(
                verdict == Verdict::ForcedGuess,
                "the verdict at {pos} is \"{verdict}\""
            );
            let risk = guess.risk().context("a forced guess has no risk")?;
            let kind = GuessKind::of(earlier_guesses, risk);
            let tally = self.tallies.entry(kind).or_default();
            tally.guesses += 1;
            tally.risk += risk;
            tally.not_safest += u32::from(guess.risk() > guess.lowest_risk());
            tally.losses += u32::from(fatal == Some(guess));
        }
        self.games += 1;
        Ok(())
    }

    fn print(&self) {
        println!("guess   a game  mean risk  not the safest  games lost");
        for (kind, tally) in &self.tallies {
            let (games, guesses) = (f64::from(self.games), f64::from(tally.guesses));
            println!(
                "{:<6} {:>7.2} {:>8.1} % {:>13.1} % {:>9.1} %",
                kind.name(),
                guesses / games,
                100.0 * tally.risk / guesses,
                100.0 * f64::from(tally.not_safest) / guesses,
                100.0 * f64::from(tally.losses) / games,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use minefield_core::{Layout, Move, Pos};

    use super::*;

    /// A game on one row of cells, which has a mine in its first.
    fn row(width: u16, reveals: &[u16]) -> Recording {
        let layout = Layout::from_mines(width, 1, [Pos::new(0, 0)]).unwrap();
        let mut recorder = Recorder::from_layout(layout);
        for &x in reveals {
            let reveal = Move::Reveal(Pos::new(x, 0));
            recorder.play(reveal, Duration::ZERO).unwrap();
        }
        recorder.recording()
    }

    #[test]
    fn only_the_guess_that_hit_a_mine_counts_as_a_loss() {
        let mut table = Table::default();
        table.add(&row(3, &[1, 0])).unwrap();
        table.add(&row(3, &[1, 2])).unwrap();
        let tally = Tally {
            guesses: 2,
            risk: 1.0,
            not_safest: 0,
            losses: 1,
        };
        assert_eq!(table.tallies, [(GuessKind::FiftyFifty, tally)].into());
    }

    #[test]
    fn a_needless_guess_is_an_error() {
        let error = Table::default().add(&row(4, &[1, 2])).unwrap_err();
        assert!(error.to_string().contains("needless guess"), "{error}");
    }
}
