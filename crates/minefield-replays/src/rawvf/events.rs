//! RAWVF's events: `SECONDS NAME [COLUMN ROW] (X Y)`.

use minefield_core::{Button, Config, Pos};

use super::text::Line;
use crate::MouseAction::{Move, Press, Release};
use crate::cursor::{Result, decimal_millis, number};
use crate::input::Input;
use crate::path::Sample;
use crate::{Header, MouseAction, ReadErrorKind};

pub(super) const NAMES: [(&str, MouseAction); 7] = [
    ("mv", Move),
    ("lc", Press(Button::Left)),
    ("lr", Release(Button::Left)),
    ("rc", Press(Button::Right)),
    ("rr", Release(Button::Right)),
    ("mc", Press(Button::Middle)),
    ("mr", Release(Button::Middle)),
];
const EVENT: &str = "an event, such as \"1.25 lc 3 2 (40 24)\"";

/// What a word in lower case says of the result, if anything.
pub(super) fn is_win(word: &[u8]) -> Option<bool> {
    match word {
        b"won" | b"win" => Some(true),
        b"lost" | b"loss" | b"blast" | b"boom" | b"defeat" => Some(false),
        _ => None,
    }
}

pub(super) fn read<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    cell_pixels: u8,
    config: &Config,
    header: &mut Header,
) -> Result<Input> {
    let mut input = Input::default();
    for line in lines {
        let text = line.text.to_ascii_lowercase();
        let mut words = text
            .split(u8::is_ascii_whitespace)
            .filter(|word| !word.is_empty());
        let first = words.next().unwrap_or_default();
        if matches!(first, b"board:" | b"description:" | b"reset") {
            return Err(ReadErrorKind::OtherRules("a change of board"));
        }
        // A line with no time tells of the board, which the engine works out itself.
        if first.first().is_some_and(u8::is_ascii_alphabetic) && !text.contains(&b'(') {
            header.is_won = header.is_won.or(is_win(first));
            continue;
        }
        let (Some(millis), Some(name)) = (decimal_millis(first), words.next()) else {
            // `parser_raw` adds lines such as `Cell opened (Number 3) 4 2`. In a pipe it also ends
            // with its figures, all run together.
            let points = text.iter().filter(|&&byte| byte == b'.').count();
            if first == b"cell" || first.len() == text.len() && points > 2 {
                continue;
            }
            return Err(line.should_be(EVENT));
        };
        let at = || place(line, words, millis, cell_pixels, config);
        match (
            NAMES.iter().find(|(known, _)| known.as_bytes() == name),
            name,
        ) {
            (Some(&(_, action)), _) => input.push(action, at()?)?,
            (_, b"sc") => input.press_with_shift(at()?)?,
            (_, b"cc") => input.press_both(at()?)?,
            (_, b"pf") => input.click(Button::Right, at()?)?,
            (_, b"mt") => return Err(ReadErrorKind::OtherRules("marks switched in mid-game")),
            (_, b"start" | b"sx" | b"sy" | b"nonstandard" | b"solved") => {}
            _ => {
                let is_won = is_win(name).ok_or(line.should_be(EVENT))?;
                header.is_won.get_or_insert(is_won);
            }
        }
    }
    Ok(input)
}

/// The pixels in brackets, or else the middle of the cell that is named.
fn place<'a>(
    line: Line,
    mut words: impl Iterator<Item = &'a [u8]>,
    millis: i64,
    cell_pixels: u8,
    config: &Config,
) -> Result<Sample> {
    let pair = |words: &mut dyn Iterator<Item = &[u8]>| -> Option<(i32, i32)> {
        let mut numbers = words.filter(|word| !word.is_empty()).map(number);
        Some((numbers.next()??, numbers.next()??))
    };
    let named = pair(&mut words).and_then(|(column, row)| {
        let index = |counted: i32| u16::try_from(counted).ok()?.checked_sub(1);
        Some(Pos::new(index(column)?, index(row)?))
    });
    let mut parts = line.text.split(|byte| b"()".contains(byte)).skip(1);
    let (pixels, is_closed) = (parts.next(), parts.next().is_some());
    let Some(pixels) = pixels else {
        let pos = named.ok_or(line.should_be(EVENT))?;
        return Ok(Sample::centre_of(pos, millis, cell_pixels));
    };
    let pixels = pair(&mut pixels.split(u8::is_ascii_whitespace)).filter(|_| is_closed);
    let (x, y) = pixels.ok_or(line.should_be(EVENT))?;
    let at = Sample::new(millis, x, y);
    match (
        named.filter(|&pos| config.contains(pos)),
        at.cell(cell_pixels, config),
    ) {
        (Some(named), Some(found)) if named != found => {
            Err(line.should_be("an event whose pixels lie in its cell, by the SquareSize"))
        }
        _ => Ok(at),
    }
}
