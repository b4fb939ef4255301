//! Writing RAWVF, revision 6.

use alloc::string::String;
use core::fmt::{self, Display, Write};

use minefield_core::{Flood, MAX_FILE_BYTES, Marks, NumberClick, Pos, Status, Win};

use super::events::NAMES;
use crate::error::Seconds;
use crate::input::CLASSIC_CELL_PIXELS;
use crate::path::Event;
use crate::{Replay, WriteError};

/// Text that refuses to grow past what can be read back.
struct Limited(String);

impl Write for Limited {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.0.len() + text.len() > MAX_FILE_BYTES {
            return Err(fmt::Error);
        }
        self.0.write_str(text)
    }
}

pub(crate) fn write(replay: &Replay) -> Result<String, WriteError> {
    // The reader takes times of up to 2³² seconds.
    let is_too_long = |event: &Event| event.at.millis.abs() / 1000 > u32::MAX.into();
    let mut out = Limited(String::new());
    let written = header(&mut out, replay)
        .and_then(|()| board(&mut out, replay))
        .and_then(|()| events(&mut out, replay));
    if written.is_err() || replay.path().events.iter().any(is_too_long) {
        return Err(WriteError::TooLarge);
    }
    Ok(out.0)
}

fn field(out: &mut Limited, key: &str, value: Option<impl Display>) -> fmt::Result {
    value.map_or(Ok(()), |value| writeln!(out, "{key}: {value}"))
}

fn header(out: &mut Limited, replay: &Replay) -> fmt::Result {
    let (header, config) = (replay.header(), replay.recording().config());
    let (width, height, mines) = (config.width(), config.height(), config.mine_count());
    let level = match (width, height, mines) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    writeln!(out, "RawVF_Version: Rev6")?;
    field(out, "Program", header.program())?;
    field(out, "Player", header.player())?;
    field(out, "Timestamp", header.timestamp())?;
    field(out, "Mode", header.mode())?;
    writeln!(
        out,
        "Level: {level}\nWidth: {width}\nHeight: {height}\nMines: {mines}"
    )?;
    writeln!(out, "SquareSize: {CLASSIC_CELL_PIXELS}")?;

    let rules = config.rules();
    let marks = if rules.marks() == Marks::Flags {
        "Off"
    } else {
        "On"
    };
    writeln!(out, "Marks: {marks}")?;
    for (key, is_on) in [
        ("SuperClick", replay.number_click == NumberClick::Chords),
        ("OpeningsClearFlags", rules.flood() == Flood::ClearsFlags),
        ("WinByFlagging", rules.win() == Win::ByRevealingOrFlagging),
    ] {
        field(out, key, is_on.then_some("On"))?;
    }

    let status = replay.recording().status();
    let is_won = (header.is_won).or(status.is_over().then_some(status == Status::Won));
    field(
        out,
        "Status",
        is_won.map(|is_won| if is_won { "Won" } else { "Lost" }),
    )?;
    writeln!(
        out,
        "Time: {}",
        Seconds::of(header.time.unwrap_or(replay.time()))
    )?;
    writeln!(
        out,
        "BBBV: {}",
        header.bbbv.unwrap_or_else(|| replay.layout().bbbv())
    )?;
    field(out, "Solved3BV", header.solved_bbbv)
}

fn board(out: &mut Limited, replay: &Replay) -> fmt::Result {
    let layout = replay.layout();
    writeln!(out, "Board:")?;
    for y in 0..layout.height() {
        for x in 0..layout.width() {
            out.write_str(if layout.is_mine(Pos::new(x, y)) {
                "*"
            } else {
                "0"
            })?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn events(out: &mut Limited, replay: &Replay) -> fmt::Result {
    let path = replay.path();
    // The community's `parser_raw` takes every cell as 16 pixels, whatever `SquareSize` says.
    let size = i64::from(CLASSIC_CELL_PIXELS);
    let scaled = |pixel: i32| {
        let scaled = (i64::from(pixel) * size).div_euclid(path.cell_pixels.into());
        scaled.clamp(i32::MIN.into(), i32::MAX.into())
    };
    let counted = |pixel: i64| pixel.div_euclid(size) + 1;
    writeln!(out, "Events:")?;
    for event in &path.events {
        let (time, x, y) = (
            Seconds(event.at.millis),
            scaled(event.at.x),
            scaled(event.at.y),
        );
        let (name, _) = NAMES
            .iter()
            .find(|&&(_, action)| action == event.action)
            .ok_or(fmt::Error)?;
        writeln!(out, "{time} {name} {} {} ({x} {y})", counted(x), counted(y))?;
    }
    Ok(())
}
