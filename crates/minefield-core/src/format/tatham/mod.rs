//! The game IDs of Simon Tatham's Mines.

#[cfg(feature = "tatham")]
mod masked;

use alloc::{format, vec::Vec};

use super::ParseErrorKind::SeveralBoards;
use super::error::{Result, invalid, side_too_long};
use super::line::{Line, after_word, is_number, number};
use crate::{Config, Layout, Pos};

const BAD_ID: &str = "a game ID must be WIDTHxHEIGHT:X,Y,m followed by hexadecimal digits";
const SEED_ONLY: &str = "this game ID holds a seed and no mines; reveal a cell in Tatham's Mines, then copy the ID under Game, Specific";

/// The board of the game ID in a text, or `None` if no line is meant as one.
pub(super) fn find(lines: &[Line<'_>]) -> Option<Result<Layout>> {
    let rows = Vec::from_iter(lines.iter().filter(|line| line.is_row()));
    let other_row = |line: usize| rows.iter().map(|row| row.number).find(|&row| row != line);
    let mut ids = lines.iter().filter_map(|line| {
        let id = GameId::split(line.text.trim())?;
        // A title may start as an ID does. So may a row such as `1:01*` or `12#`, as a square's.
        let is_title = id.rest[1..].trim().contains(' ') && !id.rest.contains(',');
        let is_square = || !line.is_row() || id.read().is_ok() && id.size != "1";
        let is_id = !is_number(id.size) || other_row(line.number).is_none() && is_square();
        (is_id && !is_title).then_some((line.number, id))
    });
    let (line, id) = ids.next()?;
    Some(match ids.next().map(|it| it.0).or(other_row(line)) {
        Some(other) => Err(SeveralBoards.at(other.max(line))),
        None => id.read().map_err(|error| error.at(line)),
    })
}

/// The board of a game ID, or `None` if this does not start like one.
pub(super) fn read(id: &str) -> Option<Result<Layout>> {
    Some(GameId::split(id)?.read())
}

/// The board of a save file, whose lines are `KEY:LENGTH:VALUE`, or `None` if this is none.
pub(super) fn find_save(lines: &[Line<'_>]) -> Option<Result<Layout>> {
    let values = |key: &'static str| {
        lines.iter().filter_map(move |line| {
            let (length, value) = after_word(after_word(&line.text, key)?, ":")?.split_once(':')?;
            is_number(length).then_some((line.number, value.trim()))
        })
    };
    let value = |key| values(key).next();
    value("SAVEFILE")?;
    if let Some((second, _)) = values("SAVEFILE").nth(1) {
        return Some(Err(SeveralBoards.at(second)));
    }
    let board = || {
        value("GAME").filter(|(_, game)| game.eq_ignore_ascii_case("Mines"))?;
        let ((_, size), (line, rest)) = (value("CPARAMS").or(value("PARAMS"))?, value("DESC")?);
        Some(read(&[size, ":", rest].concat())?.map_err(|error| error.at(line)))
    };
    Some(board().unwrap_or(Err(invalid("the save file holds no game of Mines"))))
}

struct GameId<'a> {
    /// All before the `:` or `#`.
    size: &'a str,
    sides: (&'a str, &'a str),
    /// The column and row of an `XnYn` after the sides.
    start: Option<(&'a str, &'a str)>,
    /// From the `:` or `#` on.
    rest: &'a str,
}

impl<'a> GameId<'a> {
    /// Splits a line that starts `W[xH][nN][a][XnYn]` and goes on with `:` or `#`.
    fn split(line: &'a str) -> Option<Self> {
        let (size, rest) = line.split_at(line.bytes().take(80).position(|it| b":#".contains(&it))?);
        let (sides, start) = match size.split_once(['y', 'Y']) {
            Some((before, y)) => {
                let (sides, x) = before.rsplit_once(['x', 'X'])?;
                (sides, Some((x, y.trim_end_matches(['a', 'A']))))
            }
            None => (size, None),
        };
        let sides = sides.strip_suffix(['a', 'A']).unwrap_or(sides);
        let (sides, mines) = sides.split_once(['n', 'N']).unwrap_or((sides, "0"));
        let sides = sides.split_once(['x', 'X']).unwrap_or((sides, sides));
        let (x, y) = start.unwrap_or(("0", "0"));
        let is_id = [sides.0, sides.1, mines, x, y].into_iter().all(is_number);
        is_id.then_some(Self {
            size,
            sides,
            start,
            rest,
        })
    }

    fn read(&self) -> Result<Layout> {
        let rest = after_word(self.rest, ":").filter(|it| !it.starts_with(['r', 'R']));
        let rest = rest.ok_or(invalid(SEED_ONLY))?;
        let side = |digits| number(digits).ok_or(side_too_long());
        let board = Config::new(side(self.sides.0)?, side(self.sides.1)?, 0).map_err(invalid)?;
        let (start, bitmap) = match rest.rsplit_once(',') {
            Some((start, bitmap)) => (Some(start.split_once(',').unwrap_or_default()), bitmap),
            None => (self.start, rest),
        };
        let bytes = read_bitmap(bitmap.trim_start(), board.cells())?;
        let mines = (0..board.cells()).filter(|&i| bytes[i as usize / 8] & 0x80 >> (i % 8) != 0);
        let mines = mines.map(|index| board.pos_at(index));
        let layout = Layout::from_mines(board.width(), board.height(), mines).map_err(invalid)?;
        let Some((x, y)) = start else {
            return Ok(layout);
        };
        let (x, y) = number(x.trim())
            .zip(number(y.trim()))
            .ok_or(invalid(BAD_ID))?;
        layout.with_start(Pos::new(x, y)).map_err(invalid)
    }
}

/// One bit a cell, the first in the top bit of the first byte.
fn read_bitmap(text: &str, cells: u32) -> Result<Vec<u8>> {
    let hex = text.strip_prefix(['m', 'M', 'u', 'U']).unwrap_or(text);
    let (expected, found) = (cells.div_ceil(4) as usize, hex.len());
    if !hex.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Err(invalid(BAD_ID));
    } else if found != expected {
        let cause =
            format!("the game ID has {found} hexadecimal digits, but its size needs {expected}");
        return Err(invalid(cause));
    }
    let digit = |at| {
        hex.get(at..=at)
            .and_then(|it| u8::from_str_radix(it, 16).ok())
    };
    let pairs = (0..found)
        .step_by(2)
        .map(|at| [at, at + 1].map(|at| digit(at).unwrap_or(0)));
    let bytes = pairs.map(|[high, low]| high << 4 | low).collect();
    match text.starts_with(['m', 'M']) {
        #[cfg(feature = "tatham")]
        true => Ok(masked::unmask(bytes, cells)),
        #[cfg(not(feature = "tatham"))]
        true => Err(invalid(
            "reading a masked game ID needs the feature `tatham` of minefield-core",
        )),
        false => Ok(bytes),
    }
}
