//! EVF, the format of Metasweeper. Versions 0 to 3 hold whole events, and version 4 their changes.

use alloc::string::ToString;
use core::time::Duration;

use minefield_core::{Button, Layout, Marks, Pos};

use crate::cursor::{Cursor, Result, number};
use crate::header::mode_of;
use crate::input::{Contents, Input, action_of};
use crate::path::Sample;
use crate::{Header, Name, ReadErrorKind};

const LATEST_VERSION: u8 = 4;
const WON: u8 = 0x80;
const TRANSCODED: u8 = 0x08;

/// The fields that every version begins with.
struct Start {
    version: u8,
    summary: u8,
    rows: u8,
    columns: u8,
    mines: u16,
    cell_pixels: u8,
    mode: u16,
}

fn start(file: &mut Cursor) -> Result<Start> {
    let [version, summary] = file.array()?;
    if version >= 3 {
        let _settings = file.u8()?;
    }
    Ok(Start {
        version,
        summary,
        rows: file.u8()?,
        columns: file.u8()?,
        mines: file.u16()?,
        cell_pixels: file.u8()?,
        mode: file.u16()?,
    })
}

/// There is no magic number. A few later versions are let through, so that the error can name them.
pub(crate) fn is_plausible(bytes: &[u8]) -> bool {
    start(&mut Cursor::new(bytes)).is_ok_and(|start| {
        start.version <= LATEST_VERSION + 3
            && start.summary & 0x07 == 0
            && start.mines < u16::from(start.rows) * u16::from(start.columns)
            && start.cell_pixels >= 5
            && matches!(start.mode, 0..=255 | u16::MAX)
    })
}

pub(crate) fn read(bytes: &[u8]) -> Result<Contents> {
    let mut file = Cursor::new(bytes);
    let start = start(&mut file)?;
    let bbbv = file.u16()?;
    let header = match start.version {
        0..LATEST_VERSION => early_header(&mut file, &start)?,
        LATEST_VERSION => v4_header(&mut file, &start)?,
        _ => return Err(ReadErrorKind::UnknownVersion),
    };
    let header = Header {
        mode: mode_of(start.mode)?,
        is_won: Some(start.summary & WON != 0),
        bbbv: Some(bbbv.into()),
        ..header
    };
    let layout = board(&mut file, &start)?;
    let input = match start.version {
        LATEST_VERSION => v4_events(&mut file)?,
        _ => early_events(&mut file)?,
    };
    Ok(Contents {
        cell_pixels: start.cell_pixels,
        ..Contents::new(layout, Marks::Flags, header, input)
    })
}

fn timestamp(micros: u64) -> Option<Name> {
    Name::new((micros / 1_000_000).to_string().as_bytes())
}

fn skip_strings(file: &mut Cursor, count: u16) -> Result<()> {
    (0..count).try_for_each(|_| file.c_string().map(drop))
}

/// Skips a length of two bytes and what it measures.
fn skip_blob(file: &mut Cursor) -> Result<()> {
    let len = file.u16()?;
    file.take(len.into()).map(drop)
}

fn early_header(file: &mut Cursor, start: &Start) -> Result<Header> {
    let time = Duration::from_millis(file.u24()?.into());
    let (program, player) = (file.c_string()?, file.c_string()?);
    let (_race, _unique_id, began) = (file.c_string()?, file.c_string()?, file.c_string()?);
    let (_ended, _country) = (file.c_string()?, file.c_string()?);
    if start.version >= 2 {
        let _device = file.c_string()?;
    }
    Ok(Header {
        player: Name::new(player),
        program: Name::new(program),
        timestamp: number(began).map_or(Name::new(began), timestamp),
        time: Some(time),
        ..Header::default()
    })
}

fn v4_header(file: &mut Cursor, start: &Start) -> Result<Header> {
    let time = Duration::from_millis(file.u32()?.into());
    let (_country, began, _ended) = (file.u16()?, file.array()?, file.take(8)?);
    let program = file.c_string()?;
    if start.summary & TRANSCODED != 0 {
        let (_transcoder, _encoding) = (file.c_string()?, file.c_string()?);
    }
    let (player, _race, _unique_id) = (file.c_string()?, file.c_string()?, file.c_string()?);
    // The device's ID.
    skip_blob(file)?;
    Ok(Header {
        player: Name::new(player),
        program: Name::new(program),
        timestamp: timestamp(u64::from_be_bytes(began)),
        time: Some(time),
        ..Header::default()
    })
}

/// A bit for each cell in reading order, with the highest bit first.
fn board(file: &mut Cursor, start: &Start) -> Result<Layout> {
    let (width, height) = (u16::from(start.columns), u16::from(start.rows));
    let bits = file.take((width * height).div_ceil(8).into())?;
    let mines = (0..width * height)
        .filter(|&index| bits[usize::from(index / 8)] & (0x80 >> (index % 8)) != 0)
        .map(|index| Pos::new(index % width, index / width));
    let layout = Layout::from_mines(width, height, mines)?;
    if layout.mine_count() != start.mines.into() {
        return Err(ReadErrorKind::Damaged("board"));
    }
    Ok(layout)
}

fn push(input: &mut Input, code: u8, at: Sample, offset: usize) -> Result<()> {
    match (action_of(code), code) {
        (Some(action), _) => input.push(action, at),
        // A flag from before the start.
        (_, 8) => input.click(Button::Right, at),
        (_, 9) => input.press_both(at),
        (_, 10) => input.toggle(Button::Left, at),
        (_, 11) => input.toggle(Button::Right, at),
        (_, 12) => input.toggle(Button::Middle, at),
        _ => Err(ReadErrorKind::Event { offset }),
    }
}

fn early_events(file: &mut Cursor) -> Result<Input> {
    let mut input = Input::with_capacity(file.rest().len() / 8);
    loop {
        let (offset, code) = (file.offset(), file.u8()?);
        if matches!(code, 0 | 255) {
            return Ok(input);
        }
        let at = Sample::new(file.u24()?, file.u16()?, file.u16()?);
        push(&mut input, code, at, offset)?;
    }
}

fn v4_events(file: &mut Cursor) -> Result<Input> {
    let metric_names = file.u16()?;
    skip_strings(file, metric_names)?;
    let mut input = Input::with_capacity(file.rest().len() / 6);
    let (mut millis, mut x, mut y) = (0_i64, 0_i16, 0_i16);
    loop {
        let (offset, code) = (file.offset(), file.u8()?);
        millis += match code {
            0 => return skip_blob(file).map(|()| input),
            255 => i64::from(file.u16()?),
            _ => i64::from(file.u8()?),
        };
        if millis > u32::MAX.into() {
            return Err(ReadErrorKind::Event { offset });
        }
        match code {
            // A change of the game's state, and a pause.
            81..=99 | 255 => {}
            // A change to the cell at a row and column, a numeric metric, and a textual one.
            100..=121 => _ = file.take(2)?,
            200 => _ = file.take(10)?,
            201 => _ = (file.u16()?, file.c_string()?),
            _ => {
                (x, y) = (x.wrapping_add(file.i16()?), y.wrapping_add(file.i16()?));
                push(&mut input, code, Sample::new(millis, x, y), offset)?;
            }
        }
    }
}
