//! A board in words, for a screen reader: what changed, a row, or a cell's neighbours.

use minefield_core::{Cell, Pos, View};
use player_core::mines::{Odds, Risk, spoken};

use crate::text;

/// More cells than this are too many to listen to.
const MOST_CELLS: usize = 40;
const MOST_RISKS: usize = 10;

/// Cells in reading order, as a line for each row.
fn by_rows(game: View, cells: &[Pos]) -> Vec<String> {
    let line = |row: &[Pos]| {
        let cell = |pos: &Pos| format!("column {}: {}", pos.x + 1, spoken(game.cell(*pos)));
        format!(
            "Row {}, {}.",
            row[0].y + 1,
            Vec::from_iter(row.iter().map(cell)).join("; ")
        )
    };
    cells
        .chunk_by(|one, other| one.y == other.y)
        .map(line)
        .collect()
}

/// Remembers the board that the player last heard of.
#[derive(Default)]
pub struct Reader {
    heard: Vec<u8>,
}

impl Reader {
    /// Starts on a new board, and says how large it is.
    pub fn introduce(&mut self, game: View) -> String {
        let config = game.config();
        self.heard = vec![Cell::Hidden.code(); config.cells() as usize];
        let (rows, columns) = (
            text::counted(config.height(), "row"),
            text::counted(config.width(), "column"),
        );
        format!("The board has {rows} and {columns}.")
    }

    /// What has changed since the last call.
    pub fn changes(&mut self, game: View) -> Vec<String> {
        let (mut opened, mut closed, mut notable) = (0_u64, 0_u64, Vec::new());
        for (pos, heard) in game.config().positions().zip(&mut self.heard) {
            let cell = game.cell(pos).unwrap_or(Cell::Hidden);
            match (Cell::from_code(std::mem::replace(heard, cell.code())), cell) {
                (before, _) if before == Some(cell) => {}
                (_, Cell::Revealed(count)) => {
                    opened += 1;
                    notable.extend((count > 0).then_some(pos));
                }
                (Some(Cell::Revealed(_)), _) => closed += 1,
                // The end of a game shows every mine, which is no news worth a list.
                (Some(Cell::Mine), _) | (_, Cell::Mine) => {}
                (_, Cell::Flagged) if game.status().is_over() => {}
                _ => notable.push(pos),
            }
        }
        let mut lines = Vec::new();
        lines.extend((closed > 0).then(|| format!("Hid {} again.", text::counted(closed, "cell"))));
        lines.extend(
            (opened > notable.len() as u64 || opened > 1)
                .then(|| format!("Opened {}.", text::counted(opened, "cell"))),
        );
        lines.extend(by_rows(game, &notable[..notable.len().min(MOST_CELLS)]));
        if let Some(next) = notable.get(MOST_CELLS) {
            let (more, row) = (notable.len() - MOST_CELLS, next.y + 1);
            lines.push(format!(
                "And {more} more from row {row} on. Type row {row} to hear it."
            ));
        }
        lines
    }
}

/// A row, with runs of like cells said once.
pub fn row(game: View, y: u16) -> String {
    let config = game.config();
    if y >= config.height() {
        return format!(
            "The board has only {}.",
            text::counted(config.height(), "row")
        );
    }
    let cells = Vec::from_iter((0..config.width()).map(|x| (x + 1, game.cell(Pos::new(x, y)))));
    let run = |run: &[(u16, Option<Cell>)]| match run {
        [(first, cell), .., (last, _)] => format!("columns {first} to {last}: {}", spoken(*cell)),
        _ => format!("column {}: {}", run[0].0, spoken(run[0].1)),
    };
    let runs = Vec::from_iter(cells.chunk_by(|one, other| one.1 == other.1).map(run));
    format!("Row {}, {}.", y + 1, runs.join("; "))
}

/// A cell, and then its neighbours.
pub fn around(game: View, pos: Pos) -> Vec<String> {
    if !game.config().contains(pos) {
        return vec![text::sentence(format!("{pos} is off the board"))];
    }
    let mut neighbours = Vec::from_iter(game.config().neighbours(pos));
    neighbours.sort_by_key(|near| (near.y, near.x));
    let own = format!(
        "{} Around it:",
        text::sentence(format!("{pos}: {}", spoken(game.cell(pos))))
    );
    [own]
        .into_iter()
        .chain(by_rows(game, &neighbours))
        .collect()
}

/// The safest hidden cells, safest first.
pub fn safest(game: View, odds: &Odds) -> Vec<String> {
    let mut cells = Vec::from_iter(odds.codes().iter().zip(game.config().positions()));
    cells.sort_by_key(|(code, _)| *code);
    let line = |&(_, pos): &(&u8, Pos)| {
        let risk = odds.risk(pos).filter(|&risk| risk != Risk::Mine)?;
        Some(text::sentence(format!("{pos}: {risk}")))
    };
    let heading = match odds.note().is_none() {
        true => "The safest cells:",
        false => "This position is too hard for exact odds. These cells are certain:",
    };
    [heading.to_owned()]
        .into_iter()
        .chain(cells.iter().take(MOST_RISKS).filter_map(line))
        .collect()
}
