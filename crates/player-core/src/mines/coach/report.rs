//! The report on many games, as plain data and finished sentences.

use alloc::collections::BTreeMap;
use core::cmp::Reverse;
use core::time::Duration;

use serde::{Deserialize, Serialize};

use super::counts::{Cause, Count, Counts, OfWin, Step};
use super::tally::{Size, Tally};
use super::words::{self, percent, seconds};
use super::{Pause, Study, Trend, tips};
use crate::prelude::*;
use crate::text::{self, counted};

/// Adds up studies. Their order makes no difference, and its memory is bounded for each board.
#[derive(Clone, Debug, Default)]
pub struct Coach(BTreeMap<Size, Tally>);

/// How a player plays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// `120 games on 2 boards, 45 won.`
    pub summary: String,
    /// The three things that would help most, the greatest help first; fewer if the games show no
    /// more.
    pub advice: Vec<String>,
    /// Each size and number of mines, the most played first.
    pub boards: Vec<BoardReport>,
}

/// The games on one board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BoardReport {
    /// `Expert`, or `8x8, 10 mines`.
    pub title: String,
    /// The columns.
    pub width: u16,
    /// The rows.
    pub height: u16,
    /// The mines.
    pub mines: u32,
    /// All the games, including those that were given up.
    pub played: u64,
    /// The wins.
    pub won: u64,
    /// The games that hit a mine.
    pub lost: u64,
    /// The fastest win.
    pub best_ms: Option<u64>,
    /// The games, the wins and the guesses, a sentence each.
    pub figures: Vec<String>,
    /// The figures that have enough games for a chart.
    pub trends: Vec<Trend>,
    /// The causes that lost a game.
    pub losses: Vec<Losses>,
    /// The sum of the risks of all moves.
    pub expected_losses: f64,
    /// That against the real losses, unless no risk was taken.
    pub luck: Option<String>,
    /// Where the time goes, from the easiest moves to the guesses. Empty if no move took any.
    pub patterns: Vec<Pace>,
    /// The longest pauses, longest first.
    pub pauses: Vec<Pause>,
    /// Every click.
    pub clicks: u64,
    /// Those that were not effective.
    pub wasted_clicks: u64,
    /// The clicks of the wins.
    pub clicks_in_wins: u64,
    /// The ZiNi of their boards.
    pub zini_of_wins: u64,
    /// The wasted clicks, and the total against ZiNi, a sentence each.
    pub click_figures: Vec<String>,
}

/// The losses that had one cause.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Losses {
    /// `forced guess`, `needless guess`, `certain mine`, `wrong flag` or `other`.
    pub cause: String,
    /// How many.
    pub count: u64,
    /// Their part of all the losses, from 0 to 1.
    pub share: f64,
    /// `12 (40%)`.
    pub summary: String,
}

/// The time that one kind of move takes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pace {
    /// A [technique's name](minefield_core::solver::Technique::name), or `guess`.
    pub pattern: String,
    /// How many such moves opened cells.
    pub moves: u64,
    /// The mean time since cells were last opened. A wait counts as 30 s at most.
    pub mean_ms: f64,
    /// Their part of all the time, from 0 to 1.
    pub share: f64,
    /// `0.42 s each, 1200 moves, 61% of the time`.
    pub summary: String,
}

impl Coach {
    /// Adds a game.
    pub fn add(&mut self, study: &Study) {
        let info = &study.row.info;
        let size = Size(info.width, info.height, info.mines);
        self.0.entry(size).or_default().add(study);
    }

    /// The report on the games so far.
    #[must_use]
    pub fn report(&self) -> Report {
        let mut boards = Vec::from_iter(self.0.iter().map(|(&size, tally)| board(size, tally)));
        boards.sort_by_key(|board| Reverse(board.played));
        let total = |figure: fn(&BoardReport) -> u64| boards.iter().map(figure).sum::<u64>();
        Report {
            summary: match total(|board| board.played) {
                0 => "There are no games to report on.".to_owned(),
                played => format!(
                    "{} on {}, {} won.",
                    counted(played, "game"),
                    counted(boards.len() as u64, "board"),
                    total(|board| board.won)
                ),
            },
            advice: tips::best(&self.0),
            boards,
        }
    }
}

fn board(size: Size, tally: &Tally) -> BoardReport {
    let (Size(width, height, mines), counts) = (size, &tally.counts);
    let clicks = counts.get(Count::Clicks);
    let wasted_clicks = clicks.saturating_sub(counts.get(Count::EffectiveClicks));
    BoardReport {
        title: size.title(),
        width,
        height,
        mines,
        played: counts.get(Count::Played),
        won: counts.get(Count::Won),
        lost: counts.get(Count::Lost),
        best_ms: tally.best_ms,
        figures: figures(tally),
        trends: tally.trends.charts(),
        losses: losses(counts),
        expected_losses: counts.chance(Count::Risk),
        luck: luck(counts),
        patterns: patterns(counts),
        pauses: tally.pauses.clone(),
        clicks,
        wasted_clicks,
        clicks_in_wins: counts.get(Count::InWins(OfWin::Clicks)),
        zini_of_wins: counts.get(Count::InWins(OfWin::Zini)),
        click_figures: click_figures(counts, wasted_clicks),
    }
}

fn figures(
    Tally {
        counts, best_ms, ..
    }: &Tally,
) -> Vec<String> {
    let [played, won, lost] = [Count::Played, Count::Won, Count::Lost].map(|it| counts.get(it));
    let unfinished = match played.saturating_sub(won + lost) {
        0 => String::new(),
        unfinished => format!(", {unfinished} unfinished"),
    };
    let rate = percent(counts.ratio(Count::Won, Count::Played));
    let games = format!(
        "{}: {won} won ({rate}), {lost} lost{unfinished}.",
        counted(played, "game")
    );
    let took_time = counts.get(Count::InWins(OfWin::Millis)) > 0;
    let wins = best_ms.filter(|_| took_time).map(|best| {
        let [millis, bbbv, clicks] = [OfWin::Millis, OfWin::Bbbv, OfWin::Clicks].map(Count::InWins);
        format!(
            "Best time {} s. On average {}, {:.2} 3BV/s and {} efficiency.",
            text::seconds(Duration::from_millis(best)),
            seconds(counts.ratio(millis, Count::Won)),
            1000.0 * counts.ratio(bbbv, millis),
            percent(counts.ratio(bbbv, clicks))
        )
    });
    let [forced, needless] =
        [Count::ForcedGuesses, Count::NeedlessGuesses].map(|it| counts.get(it));
    let guesses = format!("Guesses: {forced} forced, {needless} needless.");
    [Some(games), wins, Some(guesses)]
        .into_iter()
        .flatten()
        .collect()
}

fn losses(counts: &Counts) -> Vec<Losses> {
    let causes = [
        (Cause::ForcedGuess, "forced guess"),
        (Cause::NeedlessGuess, "needless guess"),
        (Cause::CertainMine, "certain mine"),
        (Cause::WrongFlag, "wrong flag"),
        (Cause::Other, "other"),
    ];
    let losses = causes.into_iter().map(|(cause, name)| {
        let count = counts.get(Count::LostTo(cause));
        let share = counts.ratio(Count::LostTo(cause), Count::Lost);
        Losses {
            cause: name.to_owned(),
            count,
            share,
            summary: format!("{count} ({})", percent(share)),
        }
    });
    losses.filter(|losses| losses.count > 0).collect()
}

fn luck(counts: &Counts) -> Option<String> {
    let expected = Some(counts.chance(Count::Risk)).filter(|&risk| risk > 0.0)?;
    let real = counts.get(Count::JudgedLosses);
    // Within two standard deviations, or one loss, a difference is nothing to speak of.
    let usual = (2.0 * libm::sqrt(counts.chance(Count::Variance))).max(1.0);
    let verdict = match real as f64 - expected {
        _ if real == 0 => "If these games were picked for being won, that says nothing of luck.",
        excess if excess > usual => "That is bad luck.",
        excess if excess < -usual => "That is good luck, unless lost games are missing here.",
        _ => "That is ordinary luck.",
    };
    Some(format!(
        "Your risks add up to {expected:.1} losses, and you had {real}. {verdict}"
    ))
}

fn patterns(counts: &Counts) -> Vec<Pace> {
    let pace = |step| {
        let moves = counts.get(Count::Moves(step));
        let mean_ms = counts.ratio(Count::Millis(step), Count::Moves(step));
        let share = counts.share_of_time(counts.get(Count::Millis(step)) as f64);
        Pace {
            pattern: match step {
                Step::Proved(technique) => technique.name().to_owned(),
                Step::Guess => "guess".to_owned(),
            },
            moves,
            mean_ms,
            share,
            summary: format!(
                "{} each, {}, {} of the time",
                words::seconds(mean_ms),
                counted(moves, "move"),
                percent(share)
            ),
        }
    };
    let took_time = counts
        .steps()
        .any(|step| counts.get(Count::Millis(step)) > 0);
    counts.steps().filter(|_| took_time).map(pace).collect()
}

fn click_figures(counts: &Counts, wasted: u64) -> Vec<String> {
    let all = counts.get(Count::Clicks);
    let share = percent(wasted as f64 / all.max(1) as f64);
    let mut figures = Vec::from([format!(
        "{wasted} of {} wasted ({share}).",
        counted(all, "click")
    )]);
    if counts.get(Count::Won) > 0 {
        let [clicks, zini] = [OfWin::Clicks, OfWin::Zini].map(Count::InWins);
        figures.push(format!(
            "In a win you make {:.0}, where a player who knew the mines makes {:.0} (ZiNi).",
            counts.ratio(clicks, Count::Won),
            counts.ratio(zini, Count::Won)
        ));
    }
    figures
}
