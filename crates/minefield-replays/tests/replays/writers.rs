//! A small writer for each binary format.

use crate::sample::{Event, LC, LR, MC, MR, MV, RC, RR, Sample};

fn u16_of(value: impl TryInto<u16>) -> [u8; 2] {
    value.try_into().ok().unwrap().to_be_bytes()
}

fn u24_of(value: u32) -> [u8; 3] {
    value.to_be_bytes()[1..].try_into().unwrap()
}

fn short_string(text: &[u8]) -> Vec<u8> {
    [&[text.len() as u8], text].concat()
}

fn board(game: &Sample, origin: u8) -> Vec<u8> {
    let layout = &game.layout;
    let mut out = vec![layout.width() as u8, layout.height() as u8];
    out.extend(u16_of(layout.mine_count()));
    out.extend(
        layout
            .mines()
            .flat_map(|pos| [pos.x as u8 + origin, pos.y as u8 + origin]),
    );
    out
}

/// An event's code may be one of AVF's own, if it is above 7.
pub fn avf(game: &Sample) -> Vec<u8> {
    let layout = &game.layout;
    let mut out = vec![52, 9, 1, 30, 12];
    if (layout.width(), layout.height(), layout.mine_count()) == (8, 8, 10) {
        out.push(3);
    } else {
        out.extend([6, (layout.width() - 1) as u8, (layout.height() - 1) as u8]);
        out.extend(u16_of(layout.mine_count()));
    }
    out.extend(
        layout
            .mines()
            .flat_map(|pos| [pos.y as u8 + 1, pos.x as u8 + 1]),
    );
    let (seconds, hundredths) = (game.millis / 1000 + 1, game.millis % 1000 / 10);
    let summary = format!(
        "[0|2.3.2020.10:00:00:100|2.10:00:02:600|B{}T{seconds},{hundredths:02}]",
        game.bbbv
    );
    out.extend([b'[', 5, 8, if game.has_marks { 17 } else { 127 }]);
    out.extend(short_string(summary.as_bytes()));
    out.extend([12, 4, 9, 5, 3]);
    for &(millis, code, x, y) in &game.events {
        let code = *[0, 1, 3, 5, 9, 17, 33, 65]
            .get(usize::from(code))
            .unwrap_or(&code);
        let (x, y, seconds) = (x.to_be_bytes(), y.to_be_bytes(), u16_of(millis / 1000 + 1));
        out.extend([
            code,
            x[0],
            seconds[1],
            x[1],
            (millis % 1000 / 10) as u8,
            y[0],
            seconds[0],
            y[1],
        ]);
    }
    out.extend([0; 8]);
    out.extend(b"0100\rcs=check\rsum\r\r\r\r\r\r\r\rRealTime: 2.50\rSkin: 1\r");
    out.extend(&game.player);
    out.extend(b"\rMinesweeper Arbiter 0.52.3. Copyright \xa9 someone");
    out
}

pub fn rmv(game: &Sample, version: u8, flags: &[[u8; 2]]) -> Vec<u8> {
    let (left, top) = if version == 1 { (12, 56) } else { (0, 0) };
    let mut events = if version == 1 {
        vec![0, 1, 2, 3, 4]
    } else {
        vec![]
    };
    for (&(before, _, old_x, old_y), &(millis, code, x, y)) in
        game.events.iter().zip(&game.events[1..])
    {
        let is_short = [x - old_x, y - old_y]
            .iter()
            .all(|step| (-8..8).contains(step));
        if version == 2 && code == MV && is_short {
            events.extend([
                28,
                (millis - before) as u8,
                ((x - old_x) << 4 | (y - old_y) & 15) as u8,
            ]);
        } else {
            events.push(code);
            events.extend(u24_of(millis));
            events.push(0);
            events.extend([x + left, y + top].map(i16::to_be_bytes).concat());
            events.extend([9, 0, 0]);
        }
    }
    events.push(16);
    events.extend(u24_of(game.millis));

    let mut sections = vec![
        b"Vienna Minesweeper - Release 4 Copyright (C) someone".to_vec(),
        [&[0, 1], &short_string(&game.player)[..]].concat(),
        [&[0x60, 0, 0, 0], &board(game, 0)[..]].concat(),
        [&u16_of(flags.len()), flags.as_flattened()].concat(),
        vec![game.has_marks.into(), 0, 0, 0],
    ];
    let mut out = vec![b'*', b'r', b'm', b'v', 0, version];
    if version == 1 {
        sections.insert(0, format!("\nLEVEL:Beginner#3BV:{}#\n", game.bbbv).into());
    } else {
        out.extend([1, 5]);
        sections[4].extend([game.bbbv as u8, 0, game.cell_pixels]);
        sections.push(b"\0\x01\x01k\x01v".to_vec());
    }
    out.extend([0; 4]);
    out.extend(sections.iter().flat_map(|section| u16_of(section.len())));
    out.extend((events.len() as u32).to_be_bytes());
    [out, vec![0, 2], sections.concat(), events, vec![7, 7]].concat()
}

pub fn evf(game: &Sample, version: u8) -> Vec<u8> {
    let layout = &game.layout;
    let mut out = vec![version, if version == 4 { 0x88 } else { 0x80 }];
    if version >= 3 {
        out.push(0);
    }
    out.extend([layout.height() as u8, layout.width() as u8]);
    out.extend(u16_of(layout.mine_count()));
    out.extend([game.cell_pixels, 0, 0]);
    out.extend(u16_of(game.bbbv));
    if version == 4 {
        out.extend(game.millis.to_be_bytes());
        out.extend(b"XX");
        out.extend([1_600_000_000_000_000_u64.to_be_bytes(); 2].concat());
        out.extend(
            [
                b"Meta 3\0transcoder\0gbk\0",
                &game.player[..],
                b"\0race\0id\0\0\x02\0\0",
            ]
            .concat(),
        );
    } else {
        out.extend(u24_of(game.millis));
        out.extend(
            [
                b"Meta 3\0",
                &game.player[..],
                b"\0race\0id\x001600000000000000\0end\0XX\0",
            ]
            .concat(),
        );
        out.extend(if version >= 2 { &b"device\0"[..] } else { b"" });
    }
    let cells: Vec<bool> = layout
        .config()
        .positions()
        .map(|pos| layout.is_mine(pos))
        .collect();
    for eight in cells.chunks(8) {
        out.push(
            (0..)
                .zip(eight)
                .map(|(bit, &is_mine)| u8::from(is_mine) << (7 - bit))
                .sum(),
        );
    }
    if version == 4 {
        out.extend(evf_changes(&game.events));
        return out;
    }
    for &(millis, code, x, y) in &game.events {
        out.extend(
            [
                &[code][..],
                &u24_of(millis),
                &x.to_be_bytes(),
                &y.to_be_bytes(),
            ]
            .concat(),
        );
    }
    out.push(255);
    out
}

/// Version 4's events, after one each of the kinds that are no mouse input.
fn evf_changes(events: &[Event]) -> Vec<u8> {
    let mut out = b"\0\x01metric\0".to_vec();
    out.extend([
        92, 0, 110, 0, 1, 2, 200, 0, 39, 16, 1, 2, 3, 4, 5, 6, 7, 8, 201, 0, 39, 16, b'a', 0,
    ]);
    let mut last = (0, 0, 0);
    for &(millis, code, x, y) in events {
        let mut wait = millis - last.0;
        if wait > 255 {
            out.push(255);
            out.extend(u16_of(wait - 7));
            wait = 7;
        }
        out.extend(
            [
                [code, wait as u8],
                (x - last.1).to_be_bytes(),
                (y - last.2).to_be_bytes(),
            ]
            .concat(),
        );
        last = (millis, x, y);
    }
    out.extend([82, 0, 0, 0, 1, 9]);
    out
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    V075,
    V076,
    V096,
    V097,
    FunnyMode,
    Bannerless,
    V2006,
    V2007,
}

pub const RELEASES: [Release; 8] = {
    use Release::*;
    [V075, V076, V096, V097, FunnyMode, Bannerless, V2006, V2007]
};

/// The events, each with the left, middle and right buttons as bits 0, 1 and 2.
fn snapshots(game: &Sample) -> impl Iterator<Item = Event> {
    game.events.iter().scan(0, |down, &(millis, code, x, y)| {
        *down ^= match code {
            LC | LR => 1,
            MC | MR => 2,
            RC | RR => 4,
            _ => 0,
        };
        Some((millis, *down, x, y))
    })
}

fn coarse_time(millis: u32) -> Vec<u8> {
    [&u16_of(millis / 1000)[..], &[(millis % 1000 / 10) as u8]].concat()
}

fn early_mvf(game: &Sample, release: Release) -> Vec<u8> {
    let mut out = board(game, 0);
    out.extend([game.has_marks.into(), 0]);
    for (millis, down, x, y) in snapshots(game) {
        out.extend(
            [
                &coarse_time(millis)[1..],
                &[down],
                &x.to_be_bytes(),
                &y.to_be_bytes(),
                &[0],
            ]
            .concat(),
        );
    }
    out.extend([0, 5, 0, 1, 9, 0]);
    out.extend(coarse_time(game.millis));
    if release != Release::V075 {
        out.extend(game.player.iter().chain([&b' '; 100]).take(100));
    }
    out.extend(if release == Release::V096 {
        &b"\0twenty bytes of hash\0"[..]
    } else {
        b"0123456789"
    });
    out
}

pub fn mvf(game: &Sample, release: Release, key: u16) -> Vec<u8> {
    let banner = |year, version: &str| {
        let version = short_string(version.as_bytes());
        let start = format!("\x11Minesweeper Clone\t2004-{year}\x18{:24}", "");
        [start.as_bytes(), &version, &[1, 2, 3]].concat()
    };
    let (mut out, size) = match release {
        Release::V075 | Release::V076 | Release::V096 => return early_mvf(game, release),
        Release::V097 => (banner(2005, "version 0.97 beta"), 5),
        Release::FunnyMode => (banner(2008, "version 0.97 beta"), 5),
        Release::Bannerless => (vec![0, 0, 8, 8, 0, 9, 16], 5),
        Release::V2006 => (banner(2006, "2006 release 1"), 6),
        Release::V2007 => (banner(2007, "2007 release 2"), 6),
    };
    out.extend([3, 2, 7, 215, 10, 0, 0, 1, 1]);
    if size == 5 {
        out.extend(coarse_time(game.millis));
        out.extend(
            [game.bbbv, game.bbbv, 2, 2, 1]
                .map(u16::to_be_bytes)
                .concat(),
        );
    } else {
        out.extend(u24_of(game.millis));
    }
    out.push(game.has_marks.into());
    out.extend([board(game, 1), short_string(&game.player)].concat());
    out.extend([&key.to_be_bytes()[..], &u24_of(game.events.len() as u32)].concat());

    let places = shuffled_places(key.into(), size);
    for (millis, down, x, y) in snapshots(game) {
        let (millis, x, y) = (u64::from(millis), x as u64, y as u64);
        let place = match size {
            5 => y | x << 9 | (millis % 1000 / 10) << 18 | (millis / 1000) << 25,
            _ => (y + 32) | (x + 32) << 11 | millis << 22,
        };
        let plain = place << 3 | u64::from(down.reverse_bits() >> 5);
        let stored: u64 = (0..)
            .zip(&places)
            .map(|(bit, place)| (plain >> bit & 1) << place)
            .sum();
        out.extend(&stored.to_le_bytes()[..size]);
    }
    out
}

fn shuffled_places(key: f64, size: usize) -> Vec<usize> {
    let root = |value: f64| (value + 1000.0).sqrt();
    let waves = [
        (root(key.sqrt()) + 1000.0).cos(),
        root(key).sqrt().sin(),
        root(key.sqrt()).cos(),
        (key.sqrt().sqrt() + 1000.0).sin(),
        root(root(key)).cos(),
        root(root(key)).sin(),
    ];
    let digits = waves.map(|wave| format!("{:08.0}", wave.abs() * 1e8));
    let mut places: Vec<usize> = (0..8 * size).collect();
    places.sort_by_key(|place| digits[place / 8].as_bytes()[place % 8]);
    places
}

/// The game in every version of every binary format.
pub fn every_binary(game: &Sample) -> Vec<Vec<u8>> {
    let mut files = vec![avf(game), rmv(game, 1, &[]), rmv(game, 2, &[])];
    files.extend((0..=4).map(|version| evf(game, version)));
    files.extend(RELEASES.map(|release| mvf(game, release, 12_345)));
    files
}
