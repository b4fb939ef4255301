//! The whole game line by line, for pipes and screen readers.

mod command;
mod console;
mod game;
mod menu;

use minefield_core::Pos;

pub use self::command::parse_cell;
use self::console::Console;
use super::Mines;
use super::round::Round;
use crate::store::Profile;

struct Plain {
    console: Console,
    profile: Profile<Mines>,
}

/// Plays `round` and returns, or without one runs the menu.
pub fn run(profile: Profile<Mines>, round: Option<Round>) -> anyhow::Result<()> {
    let mut plain = Plain {
        console: Console::open()?,
        profile,
    };
    plain.tell_troubles();
    let result = match round {
        Some(mut round) => plain.play(&mut round),
        None => plain.menu(),
    };
    plain.tell_troubles();
    Ok(result?)
}

impl Plain {
    fn tell_troubles(&mut self) {
        self.profile
            .take_notices()
            .iter()
            .for_each(|notice| Console::warn(notice));
    }
}

/// A grid under its column numbers, with each row's number before it.
pub fn numbered_rows(
    width: u16,
    height: u16,
    label_width: usize,
    label: impl Fn(Pos) -> String,
) -> impl Iterator<Item = String> {
    let margin = height.to_string().len();
    let column = width.to_string().len().max(label_width) + 1;
    let line = move |start: String, cells: &mut dyn Iterator<Item = String>| {
        cells.fold(format!("{start:>margin$} "), |line, cell| {
            line + &format!("{cell:>column$}")
        })
    };
    let heading = line(
        String::new(),
        &mut (1..=width).map(|number| number.to_string()),
    );
    let row = move |y: u16| {
        line(
            (y + 1).to_string(),
            &mut (0..width).map(|x| label(Pos::new(x, y))),
        )
    };
    [heading].into_iter().chain((0..height).map(row))
}
