//! What an argument names: a file, standard input, or a link or a board that it spells out.

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, anyhow};
use minefield_core::ParseErrorKind;
use player_core::file::{Kind, OpenError};
use player_core::store::read_whole;

/// Reads and parses what `argument` names. Any error names it too.
pub fn read<T>(
    argument: &Path,
    parse: impl FnOnce(&[u8]) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let text = argument.to_str().filter(|_| !argument.exists());
    let (name, bytes) = match (text, text.and_then(inline_name)) {
        (Some("-"), _) => ("standard input".into(), read_whole(io::stdin())),
        (Some(text), Some(name)) => (name.into(), Ok(text.into())),
        _ => (
            argument.display().to_string(),
            File::open(argument).and_then(read_whole),
        ),
    };
    let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
    parse(&bytes).map_err(with_advice).context(name)
}

/// What an error calls an argument that is meant as itself rather than as a file's name.
fn inline_name(argument: &str) -> Option<&'static str> {
    const LINKS: [&str; 7] = ["://", ".html#", "#mines?", "#snake?", "?b=", "&b=", "&m="];
    let argument = argument.trim();
    let is_pair = |word: &str| word.len() == 2 && u8::from_str_radix(word, 16).is_ok();
    if LINKS.iter().any(|mark| argument.contains(mark)) {
        Some("the link")
    } else if argument.starts_with(|c: char| c.is_ascii_digit()) && argument.contains([':', '#']) {
        Some("the game ID")
    } else if argument.contains(' ') && argument.split_whitespace().all(is_pair) {
        Some("the board")
    } else {
        None
    }
}

/// Adds the command or the options that would settle an error.
fn with_advice(error: anyhow::Error) -> anyhow::Error {
    let command = match error.downcast_ref() {
        Some(OpenError::Other(Kind::Board, _)) => "mines info",
        Some(OpenError::Other(Kind::Position, _)) => "mines analyze",
        Some(OpenError::Other(Kind::MinesReplay, _)) => "mines review",
        Some(OpenError::Other(Kind::MinesLink, _)) => "mines --board",
        Some(OpenError::Other(Kind::SnakeReplay | Kind::ArenaReplay, _)) => "snake replay",
        Some(OpenError::Other(Kind::Maze | Kind::SnakeLink, _)) => "snake --maze",
        Some(OpenError::Other(Kind::Backup, _)) => "mines import",
        Some(OpenError::Grid(cause)) if *cause.kind() == ParseErrorKind::MissingMineCount => {
            return anyhow!("{error}, and so does --mines");
        }
        Some(OpenError::Grid(cause)) if !cause.readings().is_empty() => {
            let flags = cause.readings().iter();
            let flags = Vec::from_iter(flags.map(|reading| format!("--read {}", reading.name())));
            return anyhow!("{error}; settle it with {}", flags.join(" or "));
        }
        _ => return error,
    };
    anyhow!("{error}; try `{command}`")
}
