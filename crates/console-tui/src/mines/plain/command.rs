//! What can be typed during a game.

use minefield_core::{Move, Pos};
use player_core::mines::{Input, parse_cell};

pub const GOAL: &str = "Reveal every cell that holds no mine. A number counts the mines around it. \
    Once that many are flagged, a chord reveals the other neighbours.";
pub const HELP: [&str; 6] = [
    "ROW COL reveals, f ROW COL flags, c ROW COL chords, q saves and quits.",
    "h gives a hint, o the odds, u undoes a move; each makes the game unranked.",
    "p pauses, r takes a new board, b prints the board, ? repeats this help.",
    "row ROW reads out one row, and near ROW COL a cell with its neighbours.",
    "On the board, . is hidden, F a flag, ? a question mark, and a digit counts the mines around it.",
    "After a loss, X is the mine that you hit, * another mine, and ! a wrong flag.",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Play(Input),
    Hint,
    Odds,
    Undo,
    Pause,
    Restart,
    Board,
    /// Counted from 0.
    Row(u16),
    Near(Pos),
    Help,
    Quit,
}

/// The words of a line, between commas and spaces.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c == ',' || c.is_whitespace())
        .filter(|word| !word.is_empty())
}

pub fn parse(line: &str) -> Result<Command, &'static str> {
    let line = line.to_lowercase();
    let (word, rest) = line.split_at(
        line.find(|c: char| !c.is_alphabetic() && c != '?')
            .unwrap_or(line.len()),
    );
    let has_cell = words(rest).next().is_some();
    Ok(match word {
        "" => Command::Play(Input::Play(Move::Reveal(parse_cell(rest)?))),
        "f" | "flag" => Command::Play(Input::Flag(parse_cell(rest)?)),
        "c" | "chord" => Command::Play(Input::Play(Move::Chord(parse_cell(rest)?))),
        "near" | "n" => Command::Near(parse_cell(rest)?),
        "row" => Command::Row(
            parse_cell(&format!("{rest} 1"))
                .map_err(|_| "expected a row, a number from 1")?
                .y,
        ),
        // `r 3 4` must not throw the game away.
        "r" | "reveal" | "o" | "open" if has_cell => {
            return Err("to reveal a cell, type just its row and column");
        }
        _ if has_cell => return Err("that is no command"),
        "h" | "i" | "hint" => Command::Hint,
        "o" | "odds" => Command::Odds,
        "u" | "undo" => Command::Undo,
        "p" | "pause" => Command::Pause,
        "r" | "restart" => Command::Restart,
        "b" | "board" => Command::Board,
        "?" | "help" => Command::Help,
        "q" | "quit" | "exit" => Command::Quit,
        _ => return Err("that is no command"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_row_comes_first_however_it_is_spaced() {
        let cell = Pos::new(3, 1);
        for line in ["2 4", "2,4", "2 ,  4", "2\t4"] {
            assert_eq!(
                parse(line),
                Ok(Command::Play(Input::Play(Move::Reveal(cell)))),
                "{line}"
            );
        }
        for line in ["f 2 4", "F2,4", "f, 2, 4", "FLAG 2 4"] {
            assert_eq!(parse(line), Ok(Command::Play(Input::Flag(cell))), "{line}");
        }
    }

    #[test]
    fn near_misses_are_refused() {
        for line in [
            "",
            "0 1",
            "1",
            "1 2 3",
            "-1 2",
            "1 99999999",
            "r 3 4",
            "f",
            "x",
            "1.5 2",
        ] {
            assert!(parse(line).is_err(), "{line}");
        }
    }
}
