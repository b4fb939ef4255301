//! RAWVF, the community's text format: `Key: value` lines, a board, and an event on each line.

mod events;
mod text;
mod write;

use alloc::vec::Vec;
use core::time::Duration;

use minefield_core::{Flood, Layout, Marks, NumberClick, Pos, Rules, Win};

use crate::cursor::{Result, decimal_millis, number};
use crate::input::{CLASSIC_CELL_PIXELS, Contents};
use crate::{Header, Name, ReadErrorKind};
use text::{Line, lines, to_bytewise};
pub(crate) use write::write;

/// How far into a file its header is looked for.
const HEADER_BYTES: usize = 1 << 16;

/// The version line is optional. Without it there must be events too, or a row that spells safe
/// cells as zeros, since a text board may have titles like these.
pub(crate) fn is_plausible(bytes: &[u8]) -> bool {
    let start = to_bytewise(&bytes[..bytes.len().min(HEADER_BYTES)]);
    let mut lines = lines(&start);
    let has_key =
        |line: Line, key: &str| line.field().is_some_and(|(name, _)| name == key.as_bytes());
    let is_event = |line: Line| has_key(line, "events") || line.text.ends_with(b")");
    let is_row = |line: Line| line.text.contains(&b'0') && is_classic_row(line);
    lines.clone().any(|line| has_key(line, "rawvf_version"))
        || (lines.any(|line| has_key(line, "width"))
            && lines.any(|line| has_key(line, "board") || has_key(line, "raw_time"))
            && lines.any(|line| is_event(line) || is_row(line)))
}

fn is_classic_row(line: Line) -> bool {
    line.text.iter().all(|cell| b"0*".contains(cell))
}

/// The values of the lines above the board.
#[derive(Default)]
struct Fields<'a> {
    header: Header,
    program: &'a [u8],
    version: &'a [u8],
    width: Option<u16>,
    height: Option<u16>,
    mines: Option<u32>,
    cell_pixels: Option<u8>,
    rules: Rules,
    number_click: NumberClick,
}

impl<'a> Fields<'a> {
    /// Notes one line. An unknown key is skipped, as every program adds its own.
    fn note(&mut self, line: Line, key: &[u8], value: &'a [u8]) -> Result<()> {
        let is_on = || match value.to_ascii_lowercase().as_slice() {
            b"on" => Ok(true),
            b"off" => Ok(false),
            _ => Err(line.should_be("a setting that is On or Off")),
        };
        let (header, rules) = (&mut self.header, self.rules);
        match key {
            b"width" => self.width = Some(line.whole(value)?),
            b"height" => self.height = Some(line.whole(value)?),
            b"mines" => self.mines = Some(line.whole(value)?),
            b"squaresize" => {
                let pixels = number(value).filter(|&pixels| pixels > 0);
                self.cell_pixels = Some(pixels.ok_or(line.should_be("a size from 1 to 255"))?);
            }
            b"player" => header.player = Name::new(value),
            b"program" => self.program = value,
            b"version" => self.version = value,
            b"mode" => header.mode = Name::new(value),
            b"timestamp" => header.timestamp = Name::new(value),
            b"status" => header.is_won = events::is_win(&value.to_ascii_lowercase()),
            b"bbbv" | b"3bv" => header.bbbv = Some(line.whole(value)?),
            b"solved3bv" => header.solved_bbbv = Some(line.whole(value)?),
            b"time" => {
                let millis = decimal_millis(value).and_then(|millis| millis.try_into().ok());
                let millis = millis.ok_or(line.should_be("a time in seconds"))?;
                header.time = Some(Duration::from_millis(millis));
            }
            b"marks" | b"questionmarks" if is_on()? => {
                self.rules = rules.with_marks(Marks::FlagsAndQuestions);
            }
            b"openingsclearflags" if is_on()? => self.rules = rules.with_flood(Flood::ClearsFlags),
            b"winbyflagging" if is_on()? => self.rules = rules.with_win(Win::ByRevealingOrFlagging),
            b"superclick" if is_on()? => self.number_click = NumberClick::Chords,
            b"superflag" | b"elmartechnique" | b"nonomouse" | b"autoflag" | b"lawnmower"
                if is_on()? =>
            {
                return Err(ReadErrorKind::OtherRules("a cheat setting"));
            }
            b"lives" if line.whole::<u32>(value)? > 1 => {
                return Err(ReadErrorKind::OtherRules("extra lives"));
            }
            _ => {}
        }
        Ok(())
    }
}

pub(crate) fn read(bytes: &[u8]) -> Result<Contents> {
    let text = to_bytewise(bytes);
    let mut lines = lines(&text).peekable();
    let mut fields = Fields::default();
    // `parser_raw` writes no line `Board:` above the rows.
    let is_first_row = |line: Line, width: Option<u16>| {
        width.map(usize::from) == Some(line.text.len()) && is_classic_row(line)
    };
    while let Some(line) = lines.next_if(|&line| !is_first_row(line, fields.width)) {
        match line.field() {
            Some((key, _)) if key == b"board" => break,
            Some((key, value)) if !value.is_empty() => fields.note(line, &key, value)?,
            _ => {}
        }
    }
    lines.peek().ok_or(ReadErrorKind::Damaged("board"))?;
    let layout = board(&mut lines, &fields)?;
    let cell_pixels = fields.cell_pixels.unwrap_or(CLASSIC_CELL_PIXELS);
    let mut header = fields.header;
    header.program = Name::new(&[fields.program, b" ", fields.version].concat());
    let input = events::read(lines, cell_pixels, layout.config(), &mut header)?;
    Ok(Contents {
        layout,
        rules: fields.rules,
        number_click: fields.number_click,
        cell_pixels,
        header,
        input,
    })
}

fn board<'a>(lines: &mut impl Iterator<Item = Line<'a>>, fields: &Fields) -> Result<Layout> {
    let width = fields.width.ok_or(ReadErrorKind::Damaged("width"))?;
    let height = fields.height.ok_or(ReadErrorKind::Damaged("height"))?;
    let is_cell = |cell: &u8| matches!(cell, b'*' | b'.' | b'0'..=b'8');
    let mut rows = Vec::new();
    for _ in 0..height {
        let line = lines.next().ok_or(ReadErrorKind::CutShort)?;
        if line.text.len() != usize::from(width) || !line.text.iter().all(is_cell) {
            return Err(line.should_be("a row of * and 0, as wide as the board"));
        }
        rows.push(line.text);
    }
    let mines = (0..height).zip(rows).flat_map(|(y, row)| {
        let mines = (0..width).zip(row).filter(|&(_, &cell)| cell == b'*');
        mines.map(move |(x, _)| Pos::new(x, y))
    });
    let layout = Layout::from_mines(width, height, mines)?;
    if fields
        .mines
        .is_some_and(|mines| mines != layout.mine_count())
    {
        return Err(ReadErrorKind::Damaged("count of mines"));
    }
    Ok(layout)
}
