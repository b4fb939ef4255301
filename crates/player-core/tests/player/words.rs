//! Hints and reviews in a player's words.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use minefield_core::{Layout, Move, Pos, Recorder};
use player_core::mines::{Debrief, Question};

static NEVER: AtomicBool = AtomicBool::new(false);

/// Plays `moves` on `board`. Each is a letter (reveal, flag or chord), then x and y.
pub fn played(board: &str, moves: &str) -> Recorder {
    let mut recorder = Recorder::from_layout(board.replace('/', "\n").parse::<Layout>().unwrap());
    for word in moves.split(' ').map(str::as_bytes) {
        let pos = Pos::new((word[1] - b'0').into(), (word[2] - b'0').into());
        let action = match word[0] {
            b'r' => Move::Reveal(pos),
            b'f' => Move::ToggleFlag(pos),
            _ => Move::Chord(pos),
        };
        recorder.play(action, Duration::ZERO).unwrap();
    }
    recorder
}

const TWO_MINES: &str = ".*...*./......./.......";

#[test]
fn a_hint_teaches_its_pattern_without_rows_and_columns() {
    let lessons = [
        (
            TWO_MINES,
            "r32",
            "The marked cell must be a mine. The highlighted 1 already touches its mine, so this cell is safe.",
        ),
        (
            TWO_MINES,
            "r32 f10 f00",
            "The highlighted 1 already touches its mine, so this cell is safe, and its flag is wrong.",
        ),
        (
            "*..*./...../.....",
            "r02",
            "A 1-1 pattern: the boxed 1 needs 1 more mine, and it must lie in the dotted cells, which completes the underlined 1, so this cell is safe.",
        ),
        (
            "*./../..",
            "r02",
            "Nothing is certain. The best guess is this cell, with a risk of 50%.",
        ),
    ];
    for (board, moves, lesson) in lessons {
        let hint = Question::about(played(board, moves).game().clone()).hint(&NEVER);
        assert_eq!(hint.lesson(), lesson);
        assert!(hint.sentence().contains(", column "), "{}", hint.sentence());
    }
}

#[test]
fn each_way_to_end_a_game_has_its_line() {
    let lines = [
        (
            TWO_MINES,
            "r32 r10",
            "That was a certain mine. Row 1, column 2 is a mine: the 1 at row 1, column 3 has no other way to get its mines.",
        ),
        (
            TWO_MINES,
            "r32 f00 c01",
            "That chord trusted a wrong flag at row 1, column 1.",
        ),
        (
            TWO_MINES,
            "r32 r00 r60",
            "No guesses: you won by logic alone.",
        ),
        (
            "*./../..",
            "r02 r00",
            "Bad luck: that 50% guess was unavoidable. No number elsewhere could have settled it.",
        ),
        (
            "*./../..",
            "r02 r10",
            "1 guess. The chance of surviving it was 50%.",
        ),
        (
            TWO_MINES,
            "r00 r10",
            "You had to guess. Your risk was 33%; the safest cell had 6%.",
        ),
        (
            "*..../.....",
            "r01 r00",
            "You guessed at 33% risk, but row 1, column 3 and row 1, column 4 and row 1, column 5 and 3 more were certainly safe. Row 1, column 3 is safe: the number of mines left would not add up otherwise.",
        ),
    ];
    for (board, moves, line) in lines {
        assert_eq!(
            Debrief::of(&played(board, moves).recording(), &NEVER).sentence(),
            line
        );
    }
}
