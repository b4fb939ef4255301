//! A position in which a cell is provably safe.

use alloc::collections::BTreeMap;
use core::sync::atomic::AtomicBool;

use minefield_core::solver::{Position, Solver, Technique, Verdict};
use minefield_core::{Cell, Game, Move, Playback, Pos, Status};
use serde::{Deserialize, Serialize};

use super::{Source, pauses, words};
use crate::mines::{Hint, Replay};
use crate::prelude::*;
use crate::text;

/// A larger board makes no puzzle: nobody could find the place.
const MOST_CELLS: u32 = 10_000;
const MOST_OF_A_GAME: usize = 100;
/// The simplest proof is looked for among this many of the safe cells.
const MOST_PROOFS: usize = 64;

/// Where a puzzle came from. An `index` is the move before which the position stood.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", tag = "kind")]
#[non_exhaustive]
#[expect(missing_docs, reason = "a source is a game's name")]
pub enum Origin {
    /// It was made for the [course](Puzzle::of_course).
    Course,
    /// The player guessed needlessly.
    Guess { source: String, index: usize },
    /// The player stalled for so many milliseconds.
    Stall {
        source: String,
        index: usize,
        millis: u64,
    },
}

/// A position, and the moves that can be proved in it. All its flags are on certain mines.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Puzzle {
    pub(super) game: Game,
    safe: Vec<Pos>,
    certain_mines: Vec<Pos>,
    technique: Technique,
    origin: Origin,
    hint: Hint,
}

impl Puzzle {
    /// The positions in which a game's player guessed needlessly or stalled, in the game's order.
    /// It returns early once `stop` is set.
    #[must_use]
    pub fn of_replay(replay: &Replay, source: &Source, stop: &AtomicBool) -> Vec<Self> {
        let (recording, solver) = (replay.recording(), Solver::new().with_stop(stop));
        if recording.config().cells() > MOST_CELLS {
            return Vec::new();
        }
        let review = solver.review(recording);
        // A position has the same numbers until a cell is opened, and makes only one puzzle.
        let mut found = BTreeMap::new();
        for wait in pauses::waits(recording, &review)
            .iter()
            .filter(|it| it.is_stall)
        {
            let (source, index, millis) =
                (source.name.clone(), wait.index, text::millis(wait.length));
            let next = review.moves().partition_point(|it| it.index() < index);
            found.entry(next).or_insert((
                index,
                Origin::Stall {
                    source,
                    index,
                    millis,
                },
            ));
        }
        for (next, judged) in review.moves().iter().enumerate() {
            if judged.verdict() == Verdict::NeedlessGuess {
                let (source, index) = (source.name.clone(), judged.index());
                found.insert(next, (index, Origin::Guess { source, index }));
            }
        }
        let mut playback = Playback::new(recording.clone());
        let puzzles = found
            .into_values()
            .take(MOST_OF_A_GAME)
            .filter_map(|(index, origin)| {
                playback.seek(index);
                Self::at(playback.game().clone(), origin, solver)
            });
        puzzles.collect()
    }

    /// The puzzle that a game's position makes, if a cell is provably safe.
    pub(super) fn at(mut game: Game, origin: Origin, solver: Solver<'_>) -> Option<Self> {
        let analysis = solver.analyze(&Position::from(game.view())).ok()?;
        for pos in game.config().positions() {
            let is_mine = analysis.probability(pos) == Some(1.0);
            while game.status() == Status::Playing
                && (game.cell(pos) == Some(Cell::Questioned)
                    || (game.cell(pos) == Some(Cell::Flagged) && !is_mine))
            {
                game.toggle_flag(pos).ok()?;
            }
        }
        let view = game.view();
        let mut hint = solver.game_hint(view).ok()??;
        if hint.technique()? > Technique::OneNumber {
            let proofs = analysis
                .safe()
                .take(MOST_PROOFS)
                .filter_map(|pos| solver.proof(view, pos));
            hint = proofs.min_by_key(|proof| (proof.technique(), proof.clues().len()))?;
        }
        let safe = Vec::from_iter(analysis.safe());
        let is_sound = analysis.is_complete() && safe.contains(&hint.pos());
        Some(Self {
            safe,
            certain_mines: analysis.mines().collect(),
            technique: hint.technique().filter(|_| is_sound)?,
            origin,
            hint: Hint::explain(hint, view, "this cell"),
            game,
        })
    }

    /// The game as it stands. A frontend shows its view, and can make the player's move on a copy.
    #[must_use]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The position as text: a digit is revealed, `.` is hidden, and `F` is a flag.
    #[must_use]
    pub fn rows(&self) -> Vec<String> {
        let symbol = |x, y| match self.game.cell(Pos::new(x, y)) {
            Some(Cell::Revealed(number)) => char::from(b'0' + number),
            Some(Cell::Flagged) => 'F',
            _ => '.',
        };
        let config = self.game.config();
        let row = |y| (0..config.width()).map(|x| symbol(x, y)).collect();
        (0..config.height()).map(row).collect()
    }

    /// The mines on the whole board, flagged or not.
    #[must_use]
    pub fn mines(&self) -> u32 {
        self.game.config().mine_count()
    }

    /// Every provably safe cell, in reading order.
    #[must_use]
    pub fn safe(&self) -> &[Pos] {
        &self.safe
    }

    /// The simplest reasoning that proves any cell safe. Its name is the puzzle's pattern.
    #[must_use]
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// Where it came from.
    #[must_use]
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// The proof of one safe cell, by the puzzle's technique.
    #[must_use]
    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    /// Whether a move can be proved: the reveal of a safe cell, a new flag on a certain mine, or a
    /// chord that opens cells. `None` for one that is no answer, since it would open and flag nothing.
    #[must_use]
    pub fn is_right(&self, action: Move) -> Option<bool> {
        self.game.clone().play(action).ok()?.changed()?;
        match action {
            Move::ToggleFlag(pos) if self.game.cell(pos) == Some(Cell::Flagged) => None,
            Move::ToggleFlag(pos) => Some(self.certain_mines.contains(&pos)),
            Move::Reveal(pos) => Some(self.safe.contains(&pos)),
            // Every flag is certain, so every chord is too.
            _ => Some(true),
        }
    }

    /// What to do. In the course it begins with the [teaching](Self::teaching).
    #[must_use]
    pub fn prompt(&self) -> String {
        let why = match self.origin {
            Origin::Course => self.teaching().to_owned(),
            Origin::Guess { .. } => "You guessed here, but there was no need.".to_owned(),
            Origin::Stall { millis, .. } => {
                format!("You stopped here for {}.", words::seconds(millis as f64))
            }
        };
        format!("{why} Find a safe cell.")
    }

    /// The rule behind its technique, for someone who does not know it yet.
    #[must_use]
    pub fn teaching(&self) -> &'static str {
        words::teaching(self.technique)
    }
}
