//! What would help a player most.
//!
//! Each tip says what to do, and then gives the evidence. Its *worth* is roughly the games that it
//! would save. Time and clicks are put on that scale by the weights below, which are a judgement.

use alloc::collections::BTreeMap;

use minefield_core::solver::Technique;

use super::counts::{Cause, Count, Counts, OfWin, Step};
use super::tally::{Size, Tally};
use super::words::{self, percent, seconds};
use crate::prelude::*;
use crate::text::counted;

/// The worth of saving all of one game's time, or all its clicks.
const TIME: f64 = 0.5;
const CLICKS: f64 = 0.25;
/// A share of the games, the time or the clicks that is smaller than this is not worth a tip.
const NOTICEABLE: f64 = 0.03;
/// An average over fewer moves says too little.
const FEWEST_MOVES: u64 = 3;

const TIPS: [fn(&Evidence) -> Option<Tip>; 10] = [
    needless_guesses,
    certain_mines,
    wrong_flags,
    risky_guesses,
    slow_pattern,
    stalls,
    wasted_clicks,
    too_many_clicks,
    slow_easy_moves,
    forced_guesses,
];

/// A worth and its sentences.
type Tip = (f64, String);

struct Evidence<'a> {
    counts: &'a Counts,
    board: String,
    played: f64,
}

/// The three best tips, each for the board on which it is worth most.
pub fn best(boards: &BTreeMap<Size, Tally>) -> Vec<String> {
    let boards = Vec::from_iter(boards.iter().map(|(size, Tally { counts, .. })| Evidence {
        counts,
        board: size.short_name(),
        played: counts.get(Count::Played) as f64,
    }));
    let by_worth = |one: &Tip, other: &Tip| other.0.total_cmp(&one.0);
    let tips = TIPS.map(|tip| boards.iter().filter_map(tip).min_by(by_worth));
    let mut tips = Vec::from_iter(tips.into_iter().flatten());
    tips.sort_by(by_worth);
    tips.into_iter().take(3).map(|(_, words)| words).collect()
}

impl Evidence<'_> {
    /// A tip that is worth the losses that `count` counts, if there are any.
    fn losses(&self, count: Count, what_to_do: &str, cause: &str) -> Option<Tip> {
        let count = self.counts.get(count);
        let losses = match self.counts.get(Count::Lost) {
            1 => "Your one loss".to_owned(),
            all => format!("{count} of your {all} losses"),
        };
        let words = format!(
            "{what_to_do}. {losses} on {} came from {cause}.",
            self.board
        );
        (count > 0).then_some((count as f64, words))
    }

    /// A tip that is worth a share of each game, if that share is noticeable.
    fn share(&self, share: f64, weight: f64, words: String) -> Option<Tip> {
        (share >= NOTICEABLE).then_some((share * weight * self.played, words))
    }

    /// A tip that is worth a sum of risks. However many a game has, it is lost only once.
    fn risk(&self, sum: f64, words: String) -> Option<Tip> {
        self.share(1.0 - libm::exp(-sum / self.played), 1.0, words)
    }

    /// The mean time of a technique.
    fn pace(&self, technique: Technique) -> Option<f64> {
        let step = Step::Proved(technique);
        let pace = self.counts.ratio(Count::Millis(step), Count::Moves(step));
        (self.counts.get(Count::Moves(step)) >= FEWEST_MOVES).then_some(pace)
    }
}

fn needless_guesses(it: &Evidence) -> Option<Tip> {
    const WHAT_TO_DO: &str = "Look for a safe cell before you guess";
    let cause = match it.counts.most_overlooked().map(words::proof) {
        Some(proof) if it.counts.get(Count::LostTo(Cause::NeedlessGuess)) == 1 => {
            format!("a guess while {proof} proved a cell safe")
        }
        Some(proof) => format!("a guess while a cell was provably safe, most often by {proof}"),
        None => "a guess while a cell was provably safe".to_owned(),
    };
    it.losses(Count::LostTo(Cause::NeedlessGuess), WHAT_TO_DO, &cause)
        .or_else(|| {
            let risk = it.counts.chance(Count::NeedlessRisk);
            let guesses = it.counts.get(Count::NeedlessGuesses);
            let words = format!(
                "{WHAT_TO_DO}. In {} on {} you made {}, at {} risk on average.",
                counted(it.played as u64, "game"),
                it.board,
                words::counted(guesses, "needless guess"),
                percent(risk / guesses.max(1) as f64)
            );
            it.risk(risk, words)
        })
}

fn certain_mines(it: &Evidence) -> Option<Tip> {
    let cause = "opening a cell that the numbers proved to be a mine";
    it.losses(
        Count::LostTo(Cause::CertainMine),
        "Check each cell before you click",
        cause,
    )
}

fn wrong_flags(it: &Evidence) -> Option<Tip> {
    let cause = "a chord that trusted a wrong flag, when there was no need to guess";
    it.losses(
        Count::CarelessFlags,
        "Flag only the mines that you can prove",
        cause,
    )
}

fn risky_guesses(it: &Evidence) -> Option<Tip> {
    let choices = Some(it.counts.get(Count::Choices)).filter(|&it| it >= FEWEST_MOVES)? as f64;
    let [chosen, lowest] = [Count::ChosenRisk, Count::LowestRisk].map(|sum| it.counts.chance(sum));
    let words = format!(
        "When you must guess, pick a safer cell. On {} you took {} risk on average, where the \
         safest cell had {}.",
        it.board,
        percent(chosen / choices),
        percent(lowest / choices)
    );
    let excess = chosen - lowest;
    it.risk(excess, words)
        .filter(|_| excess / choices >= NOTICEABLE)
}

fn slow_pattern(it: &Evidence) -> Option<Tip> {
    let easy = it.pace(Technique::OneNumber)?;
    let tips = it.counts.steps().filter_map(|step| {
        let Step::Proved(technique) = step else {
            return None;
        };
        let pace = it.pace(technique).filter(|&pace| pace >= 1.5 * easy)?;
        let extra = (pace - easy) * it.counts.get(Count::Moves(step)) as f64;
        let share = it.counts.share_of_time(extra);
        let words = format!(
            "Practise the moves that need {}. On {} they take you {} each, against {} for a single \
             number, and the difference is {} of your time.",
            words::proof(technique),
            it.board,
            seconds(pace),
            seconds(easy),
            percent(share)
        );
        it.share(share, TIME, words)
    });
    tips.max_by(|one, other| one.0.total_cmp(&other.0))
}

fn stalls(it: &Evidence) -> Option<Tip> {
    let stalled = it.counts.get(Count::StalledMillis) as f64;
    let share = it.counts.share_of_time(stalled).min(1.0);
    let words = format!(
        "When you are stuck, look around the board. Long pauses, while a safe move was there, took \
         {} of your time on {}.",
        percent(share),
        it.board
    );
    // Some of a pause is thought that any player needs.
    it.share(share, TIME / 2.0, words)
}

fn wasted_clicks(it: &Evidence) -> Option<Tip> {
    let [all, effective, lost, lost_chords] = [
        Count::Clicks,
        Count::EffectiveClicks,
        Count::Lost,
        Count::LostTo(Cause::WrongFlag),
    ]
    .map(|count| it.counts.get(count) as f64);
    // The reveal of a mine is not effective, but it is no habit to unlearn either.
    let share = (all - effective - (lost - lost_chords)) / all;
    let words = format!(
        "Waste fewer clicks. On {}, {} of them opened nothing and flagged no new mine.",
        it.board,
        percent(share)
    );
    it.share(share, CLICKS, words)
}

fn too_many_clicks(it: &Evidence) -> Option<Tip> {
    let [useful, zini, flags] = [OfWin::EffectiveClicks, OfWin::Zini, OfWin::RightClicks]
        .map(|figure| it.counts.ratio(Count::InWins(figure), Count::Won));
    let what_to_do = match flags < 1.0 {
        true => "Try flags and chords, where one flag opens several cells",
        false => "Chord where it opens the most, and flag only for a chord",
    };
    let words = format!(
        "{what_to_do}. A win on {} takes you {useful:.0} useful clicks, where a player who knew the \
         mines would need {zini:.0}.",
        it.board
    );
    // ZiNi knows the mines. So a player has to take more, and saving these clicks costs thought.
    it.share(1.0 - 1.2 * zini / useful, CLICKS / 2.0, words)
}

fn slow_easy_moves(it: &Evidence) -> Option<Tip> {
    let millis = it
        .counts
        .get(Count::Millis(Step::Proved(Technique::OneNumber)));
    let share = it.counts.share_of_time(millis as f64);
    let words = format!(
        "Speed up the easy moves. On {}, those that a single number proves take you {} each, and \
         {} of your time.",
        it.board,
        seconds(it.pace(Technique::OneNumber)?),
        percent(share)
    );
    // This holds for nearly every player, so it should not push out a tip that is their own.
    it.share(share, TIME / 50.0, words)
}

fn forced_guesses(it: &Evidence) -> Option<Tip> {
    let what_to_do = "Play no-guess boards, to take luck out of the game";
    let count = Count::LostTo(Cause::ForcedGuess);
    let (losses, words) = it.losses(count, what_to_do, "a guess that you had to make")?;
    // It changes the game and not the player, so it comes last.
    Some((losses / 100.0, words))
}
