//! Moves as one string, such as `0r3,3 1250f0,0 400c3,3`.

use alloc::{string::String, vec::Vec};
use core::fmt::Write as _;

use super::error::Invalid;
use crate::format::number;
use crate::recording::TimedMove;
use crate::{Config, Move, Pos};

pub(super) fn write(moves: &[TimedMove]) -> String {
    let (mut text, mut before) = (String::new(), 0);
    for &TimedMove { millis, action } in moves {
        let (letter, Pos { x, y }) = match action {
            Move::Reveal(pos) => ('r', pos),
            Move::ToggleFlag(pos) => ('f', pos),
            Move::Chord(pos) => ('c', pos),
        };
        // Writing to a string cannot fail.
        let _ = write!(text, "{}{letter}{x},{y} ", millis - before);
        before = millis;
    }
    text.pop();
    text
}

pub(super) fn read(text: &str, config: &Config) -> Result<Vec<TimedMove>, Invalid> {
    let mut millis = 0_u64;
    let read_next = |(word, place)| {
        let (delay, action) = read_move(word).ok_or(Invalid::MoveSyntax(place))?;
        config
            .check(action.pos())
            .map_err(|error| Invalid::MoveOffBoard(place, error))?;
        millis = millis.checked_add(delay).ok_or(Invalid::MoveTime(place))?;
        Ok(TimedMove { millis, action })
    };
    text.split_ascii_whitespace()
        .zip(1..)
        .map(read_next)
        .collect()
}

fn read_move(word: &str) -> Option<(u64, Move)> {
    let (delay, rest) = word.split_at(word.find(|c: char| !c.is_ascii_digit())?);
    let (letter, place) = rest.split_at_checked(1)?;
    let (x, y) = place.split_once(',')?;
    let pos = Pos::new(number(x)?, number(y)?);
    let action = match letter {
        "r" => Move::Reveal(pos),
        "f" => Move::ToggleFlag(pos),
        "c" => Move::Chord(pos),
        _ => return None,
    };
    Some((number(delay)?, action))
}
