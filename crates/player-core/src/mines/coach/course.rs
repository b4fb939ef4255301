//! Puzzles for a player who has no games yet. They are found by playing small random boards.

use minefield_core::solver::{Solver, Technique};
use minefield_core::{Cell, Config, FirstMove, Game, Pos, Rules};

use super::{Origin, Puzzle};
use crate::fingerprint::fingerprint;

/// Each has two puzzles in a row.
const LESSONS: [Technique; 5] = [
    Technique::OneNumber,
    Technique::OneOne,
    Technique::OneTwo,
    Technique::OneTwoOne,
    Technique::MineCount,
];

/// After the lessons these take turns, and a pattern's numbers may have known mines beside them.
const REVISION: [Technique; 5] = [
    Technique::OneOne,
    Technique::OneTwo,
    Technique::OneTwoOne,
    Technique::Group,
    Technique::MineCount,
];

const BOARD: Config = match Config::new(8, 6, 9) {
    Ok(config) => config.with_rules(Rules::new().with_first_move(FirstMove::Opening)),
    Err(_) => panic!("the mines fit"),
};

/// The one puzzle in which the player has to find the obvious mines, too.
const UNFLAGGED: usize = 1;
/// A proof with more numbers is too long for a beginner.
const MOST_CLUES: usize = 3;

impl Puzzle {
    /// The puzzle with this number, from 0, in the course that `seed` gives. The first ten teach
    /// single numbers, 1-1, 1-2, 1-2-1 and the count of mines, and the rest revise them.
    ///
    /// ```
    /// use player_core::mines::coach::Puzzle;
    ///
    /// assert_eq!(Puzzle::of_course(42, 6).technique().name(), "1-2-1");
    /// ```
    #[must_use]
    pub fn of_course(seed: u64, number: usize) -> Self {
        let lesson = LESSONS.get(number / 2);
        let technique = *lesson.unwrap_or(&REVISION[number % REVISION.len()]);
        let is_fit = |puzzle: &Self| {
            let clues = puzzle.hint().found().map_or(0, |hint| hint.clues().len());
            puzzle.technique() == technique
                && clues <= MOST_CLUES
                && (lesson.is_none() || puzzle.is_textbook())
        };
        let bytes = [seed, number as u64].map(u64::to_le_bytes);
        let mut board = fingerprint(bytes.into_iter().flatten());
        loop {
            board = board.wrapping_add(1);
            if let Some(puzzle) = puzzles_on(board, number != UNFLAGGED).find(is_fit) {
                return puzzle;
            }
        }
    }

    /// Whether the puzzle looks as its teaching says.
    fn is_textbook(&self) -> bool {
        let shows = |pos, number| self.game.cell(pos) == Some(Cell::Revealed(number));
        let Some(hint) = self.hint().found() else {
            return false;
        };
        let numbers = hint.pattern().map(|pattern| pattern.numbers());
        match (self.technique(), numbers) {
            (Technique::OneNumber, _) => hint.clues().iter().all(|&clue| shows(clue, 1)),
            (Technique::OneOne, Some([first, second])) => shows(first, 1) && shows(second, 1),
            (Technique::OneTwo, Some([first, second])) => shows(first, 1) && shows(second, 2),
            (Technique::OneTwoOne, Some([first, second])) => {
                let third = Pos::new(2 * second.x - first.x, 2 * second.y - first.y);
                shows(first, 1) && shows(second, 2) && shows(third, 1)
            }
            // The numbers need all the mines that are left, so a cell that touches none is safe.
            (Technique::MineCount, _) => {
                let is_number = |pos| matches!(self.game.cell(pos), Some(Cell::Revealed(_)));
                !hint.clues().is_empty() && !BOARD.neighbours(hint.pos()).any(is_number)
            }
            _ => false,
        }
    }
}

/// Each position of a game that follows the simplest hints, until it is won or needs a guess.
fn puzzles_on(seed: u64, flags_obvious_mines: bool) -> impl Iterator<Item = Puzzle> {
    let (mut game, mut next) = (Game::new(BOARD, seed), BOARD.centre());
    core::iter::from_fn(move || {
        game.reveal(next).ok()?;
        for pos in BOARD.positions().filter(|_| flags_obvious_mines) {
            for mine in game.view().forced_mines(pos) {
                game.toggle_flag(mine).ok()?;
            }
        }
        let puzzle = Puzzle::at(game.clone(), Origin::Course, Solver::new())?;
        next = puzzle.hint().found()?.pos();
        Some(puzzle)
    })
}
