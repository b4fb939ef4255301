//! Where a board or a position comes from, and how to read it.

use std::fmt::Display;
use std::path::Path;

use anyhow::{Context, anyhow};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use minefield_core::{ParseError, ParseErrorKind, ReadOptions, Reading};

use crate::files;

#[derive(Debug, clap::Args)]
pub struct ReadArgs {
    /// Settle a text that can be read in two ways
    #[arg(long = "read", value_name = "HOW", value_delimiter = ',', ignore_case = true, value_parser = reading_parser())]
    readings: Vec<Reading>,
}

impl ReadArgs {
    pub fn options(&self) -> ReadOptions {
        let readings = self.readings.iter().copied();
        readings.fold(ReadOptions::new(), ReadOptions::with_reading)
    }
}

fn reading_parser() -> impl TypedValueParser<Value = Reading> {
    let value = |reading: &Reading| PossibleValue::new(reading.name()).help(reading.to_string());
    PossibleValuesParser::new(Reading::ALL.iter().map(value))
        .try_map(|name| Reading::from_name(&name).ok_or("no such reading"))
}

/// Parses the file that an argument names, or the argument itself if it is a link or a game ID.
pub fn read<T>(
    argument: &Path,
    parse: impl FnOnce(&[u8]) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let text = argument.to_str().filter(|_| !argument.exists());
    match text.and_then(|text| Some((text, inline_name(text)?))) {
        Some((text, name)) => parse(text.as_bytes()).context(name),
        None => files::read(argument, parse),
    }
}

/// What an error calls an argument that is meant as a board rather than as a file's name.
fn inline_name(argument: &str) -> Option<&'static str> {
    let argument = argument.trim();
    let is_pair = |word: &str| word.len() == 2 && u8::from_str_radix(word, 16).is_ok();
    if ["://", ".html#", "?b=", "&b=", "&m="]
        .iter()
        .any(|mark| argument.contains(mark))
    {
        Some("the link")
    } else if argument.starts_with(|c: char| c.is_ascii_digit()) && argument.contains([':', '#']) {
        Some("the game ID")
    } else if argument.contains(' ') && argument.split_whitespace().all(is_pair) {
        Some("the board")
    } else {
        None
    }
}

/// A reader's error, with the options that would settle its cause.
pub fn with_advice(error: impl Display, cause: Option<&ParseError>) -> anyhow::Error {
    let readings = cause.map(ParseError::readings).unwrap_or_default();
    let flags: Vec<_> = readings
        .iter()
        .map(|reading| format!("--read {}", reading.name()))
        .collect();
    match cause.map(ParseError::kind) {
        Some(ParseErrorKind::MissingMineCount) => anyhow!("{error}, and so does --mines"),
        _ if flags.is_empty() => anyhow!("{error}"),
        _ => anyhow!("{error}; settle it with {}", flags.join(" or ")),
    }
}
