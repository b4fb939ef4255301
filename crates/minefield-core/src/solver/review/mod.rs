//! Judges each move of a recorded game, by solving it incrementally.
//!
//! A move's *risk* is the chance of a mine in the cell that it opens, given what the player could
//! see before it. One solver board follows the game from move to move, and keeps everything that it
//! has deduced. Most moves are then already known to be safe. For the rest, the reviewer compiles
//! the components that have changed, and counts the whole frontier only if the move is still
//! uncertain.

mod report;
mod sight;
mod unavoidable;

use alloc::vec::Vec;

use self::report::Risks;
pub use self::report::{Loss, Review, ReviewedMove, Verdict};
use self::sight::Sight;
use self::unavoidable::is_unavoidable;
use super::Budget;
use super::board::{Kind, Seen};
use super::budget::{Limits, Meter};
use super::error::GaveUp;
use super::logic::Logic;
use crate::{Cell, Move, Outcome, Pos, Recording, Status, View};

/// The steps charged for each clue of the frontier when a move proves too hard for the budget.
/// Collecting the clues is otherwise free, so a game with many such moves could take unbounded
/// time.
const STEPS_PER_CLUE: u64 = 200;

/// Each count is charged this many steps times the square root of the number of unknown cells. This
/// pays for weighing the interior, which the counter does not charge for.
const INTERIOR_STEPS: u64 = 100;

/// Two risks whose relative difference is below this are treated as equal.
const ROUNDING: f64 = 1e-10;

/// Judges every move of a recording by what the player could know: the numbers shown, the mine
/// total and the game's start. Flags play no part.
///
/// The moves share `budget`, and a move that loses gets a second budget of the same size. The
/// review replays the moves, and ignores any result that the recording states.
///
/// ```
/// use core::time::Duration;
/// use minefield_core::solver::{Budget, Loss, Verdict, review};
/// use minefield_core::{Layout, Move, Pos, Recorder};
///
/// let mut recorder = Recorder::from_layout(Layout::from_mines(4, 1, [Pos::new(0, 0)])?);
/// recorder.play(Move::Reveal(Pos::new(1, 0)), Duration::ZERO)?;
/// recorder.play(Move::Reveal(Pos::new(0, 0)), Duration::from_secs(1))?;
///
/// let review = review(&recorder.recording(), Budget::DEFAULT);
/// assert_eq!(review.moves()[0].verdict(), Verdict::NeedlessGuess);
/// assert_eq!(review.survival(), Some(0.5));
/// assert!(matches!(review.loss(), Some(Loss::NeedlessGuess { safe, .. }) if safe == &[Pos::new(3, 0)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub fn review(recording: &Recording, budget: Budget) -> Review {
    of(recording, Limits::new(budget))
}

pub(super) fn of(recording: &Recording, limits: Limits) -> Review {
    let mut review = Review {
        moves: Vec::new(),
        loss: None,
        is_complete: false,
    };
    review.is_complete = play_through(recording, limits, &mut review).is_ok()
        && review.moves.iter().all(|judged| judged.risks.is_some());
    review
}

/// Fails only if the work is stopped.
fn play_through(recording: &Recording, limits: Limits, review: &mut Review) -> Result<(), GaveUp> {
    let stop = limits.stop;
    stop.check()?;
    let mut game = recording.start();
    let mut reviewer = Reviewer {
        logic: Logic::default(),
        meter: Some(limits.meter()),
        sight: Sight::new(game.config()),
        trial: Logic::default(),
        trial_meter: limits.meter(),
    };
    let (mut opened, mut flags) = (Vec::new(), Vec::new());
    for (index, (time, action)) in recording.moves().enumerate() {
        stop.check()?;
        let is_first = game.status() == Status::Ready;
        targets(game.view(), action, &mut opened, &mut flags);
        let Some(changed) = game.play(action).ok().and_then(Outcome::changed) else {
            continue;
        };
        if opened.is_empty() {
            reviewer.sight.note_flag(action.pos());
            continue;
        }
        let (view, is_lost) = (game.view(), game.status() == Status::Lost);
        if is_first {
            if is_lost {
                review.loss = Some(Loss::FirstReveal { pos: action.pos() });
            } else if !view.status().is_over() {
                reviewer.logic.board.load_seen(Seen::View(view), stop)?;
                reviewer.sight.load(view, stop)?;
            }
            continue;
        }

        if is_lost {
            (reviewer.meter, reviewer.trial_meter) = (Some(limits.meter()), limits.meter());
        }
        // A real game has no contradiction, so this fails only if the work is stopped.
        reviewer.logic.board.deduce_all(stop).map_err(|_| GaveUp)?;
        let risks = reviewer.risks(&opened);
        stop.check()?;
        let is_safe = risks.is_some_and(|risks| risks.taken == 0.0);
        let judged = ReviewedMove {
            index,
            time,
            action,
            risks,
            technique: is_safe.then(|| reviewer.sight.technique(&opened)).flatten(),
        };
        review.moves.push(judged);
        if is_lost {
            review.loss = Some(reviewer.loss(&judged, view, &flags));
        }
        if view.status().is_over() {
            break;
        }
        let board = &mut reviewer.logic.board;
        for &pos in &opened {
            board
                .read_flood(view, board.grid.index(pos), stop)
                .ok_or(GaveUp)?;
        }
        reviewer
            .sight
            .follow(view, (&opened, changed), board, stop)?;
    }
    Ok(())
}

/// Lists the cells that `action` would open directly, and for a chord the flags that it relies on.
fn targets(view: View<'_>, action: Move, opened: &mut Vec<Pos>, flags: &mut Vec<Pos>) {
    opened.clear();
    flags.clear();
    match action {
        Move::Reveal(pos) => opened.push(pos),
        Move::ToggleFlag(_) => {}
        Move::Chord(pos) => {
            for near in view.config().neighbours(pos) {
                match view.cell(near) {
                    Some(Cell::Hidden | Cell::Questioned) => opened.push(near),
                    Some(Cell::Flagged) => flags.push(near),
                    _ => {}
                }
            }
        }
    }
}

/// Holds the solver's board as it was just before the move that is being judged.
struct Reviewer<'a> {
    logic: Logic,
    /// `None` once the budget is spent. Propagation is free, and still judges most moves after
    /// that.
    meter: Option<Meter<'a>>,
    sight: Sight,
    /// The working memory and the budget for asking whether a guess is unavoidable. The budget is
    /// its own, so that this never leaves a move unjudged.
    trial: Logic,
    trial_meter: Meter<'a>,
}

impl Reviewer<'_> {
    /// The risks of opening `cells`, by the cheapest reasoning that finds them. `None` if the
    /// budget is not enough.
    fn risks(&mut self, cells: &[Pos]) -> Option<Risks> {
        if let Some(risks) = self.certain_risks(cells) {
            return Some(risks);
        }
        let is_compiled = self.logic.settle_changed(self.meter.as_mut()?).ok()?;
        let risks = self.certain_risks(cells).or_else(|| self.count(cells));
        if risks.is_none() || !is_compiled {
            let wasted = STEPS_PER_CLUE * self.logic.board.frontier_len() as u64;
            self.meter.take_if(|meter| meter.spend(wasted).is_err());
        }
        risks
    }

    /// The risks, if they need no counting: some cell is known to be safe, and the move is known
    /// either to be safe or to hit a mine.
    fn certain_risks(&mut self, cells: &[Pos]) -> Option<Risks> {
        let board = &mut self.logic.board;
        board.peek_safe()?;
        let kind = |pos: Pos| board.kind(board.grid.index(pos));
        let mine = cells.iter().find(|&&pos| kind(pos) == Kind::Mine);
        let is_certain = mine.is_some() || cells.iter().all(|&pos| kind(pos) == Kind::Safe);
        is_certain.then(|| Risks {
            taken: f64::from(mine.is_some()),
            lowest: 0.0,
            riskiest: *mine.unwrap_or(&cells[0]),
            is_unavoidable: false,
        })
    }

    /// The risks, by counting the layouts of the whole board.
    fn count(&mut self, cells: &[Pos]) -> Option<Risks> {
        let meter = self.meter.as_mut()?;
        let interior = INTERIOR_STEPS * u64::from(self.logic.board.unknown_count().isqrt());
        if meter.spend(interior).is_err() {
            self.meter = None;
            return None;
        }
        let known_safe = self.logic.board.safe_cells().count();
        if self.logic.solve(meter) != Ok(true) {
            return None;
        }
        for cell in self.logic.board.safe_cells().skip(known_safe) {
            self.sight.note_counted(cell);
        }
        let chances = self.logic.chances(meter.stop).ok()?;
        let board = &mut self.logic.board;
        let risk = |&pos: &Pos| match board.kind(board.grid.index(pos)) {
            Kind::Unknown => chances.of(board.grid.index(pos)),
            Kind::Mine => 1.0,
            _ => 0.0,
        };
        let risks = cells.iter().rev().map(|pos| (risk(pos), *pos));
        let (taken, riskiest) = risks.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let (trial, trial_meter) = (&mut self.trial, &mut self.trial_meter);
        let is_unavoidable = taken > 0.0
            && taken < 1.0
            && cells.iter().filter(|&pos| risk(pos) > 0.0).all(|&pos| {
                is_unavoidable(board, &chances, board.grid.index(pos), trial, trial_meter)
            });
        let frontier = chances.frontier.iter().map(|&(_, chance)| chance);
        let lowest = match board.peek_safe() {
            Some(_) => 0.0,
            None => frontier.fold(chances.interior, f64::min),
        };
        // Rounding must not make an equally safe cell look safer than the one that the player
        // chose.
        let is_tie = taken < 1.0 && lowest > taken * (1.0 - ROUNDING);
        Some(Risks {
            taken,
            lowest: if is_tie { taken } else { lowest },
            riskiest,
            is_unavoidable,
        })
    }

    /// Why the move `judged` lost. `view` shows the game after it, and `flags` are the flags that
    /// it relied on if it was a chord.
    fn loss(&self, judged: &ReviewedMove, view: View<'_>, flags: &[Pos]) -> Loss {
        let pos = judged.pos();
        if matches!(judged.action, Move::Chord(_)) {
            // After a loss, only a correct flag still shows as `Flagged`. A wrong one shows as
            // `WrongFlag`, or is gone because the chord's own flood removed it.
            let is_wrong = |&flag: &Pos| view.cell(flag) != Some(Cell::Flagged);
            let flags = flags.iter().copied().filter(is_wrong).collect();
            return Loss::WrongFlag { pos, flags };
        }
        match (judged.verdict(), judged.risks) {
            (Verdict::CertainMine, _) => Loss::CertainMine { pos },
            (Verdict::NeedlessGuess, Some(risks)) => {
                let board = &self.logic.board;
                let mut safe: Vec<_> = board
                    .safe_cells()
                    .map(|cell| board.grid.pos(cell))
                    .collect();
                safe.sort_unstable();
                Loss::NeedlessGuess {
                    pos,
                    risk: risks.taken,
                    safe,
                }
            }
            (_, Some(risks)) => Loss::ForcedGuess {
                pos,
                risk: risks.taken,
                lowest_risk: risks.lowest,
                is_unavoidable: risks.is_unavoidable,
            },
            (_, None) => Loss::Unknown { pos },
        }
    }
}
