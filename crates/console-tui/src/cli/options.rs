//! A game's table of options, as arguments.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};
use player_core::options::{Options, Row, Scope, Value};

/// The options that set the board and the rules.
#[derive(Debug)]
pub struct RuleArgs<O>(pub Given<O>);

/// Those, and the ones that only a player has a use for.
#[derive(Debug)]
pub struct PlayerArgs<O>(pub Given<O>);

#[derive(Debug, Default, PartialEq)]
pub struct Given<O> {
    /// All but the document.
    pub options: O,
    /// What stands for the board or the maze.
    pub document: Option<PathBuf>,
}

impl<O: Options> Given<O> {
    /// The options that a document gave, with these laid over them.
    pub fn over(&self, mut found: O) -> anyhow::Result<O> {
        let table = O::table();
        for (name, value) in self.options.to_pairs() {
            let row = table.iter().find(|row| row.name == name);
            row.map_or(Ok(()), |row| row.set(&mut found, &value))
                .map_err(anyhow::Error::msg)?;
        }
        Ok(found)
    }

    fn read(rows: impl Iterator<Item = Row<O>>, matches: &ArgMatches) -> Self {
        let mut given = Self::default();
        for row in rows {
            if let Value::Document(_) = row.value {
                given.document = matches.get_one(row.name).cloned();
            } else if let Some(value) = matches.get_one::<String>(row.name) {
                // The value has passed the same test while the arguments were parsed.
                let _ = row.set(&mut given.options, value);
            }
        }
        given
    }
}

fn argument<O: Options>(row: Row<O>) -> Arg {
    let arg = Arg::new(row.name).long(row.name).help(row.help.clone());
    let arg = row.needs.into_iter().fold(arg, Arg::requires);
    let arg = arg.conflicts_with_all(row.excludes);
    match row.value.clone() {
        Value::Nothing => arg
            .action(ArgAction::Set)
            .num_args(0)
            .default_missing_value(""),
        Value::Document(name) => arg.value_name(name).value_parser(value_parser!(PathBuf)),
        Value::Text(name) => arg.value_name(name).value_parser(move |text: &str| {
            row.set(&mut O::default(), text).map(|()| text.to_owned())
        }),
        Value::OneOf(name, words) => {
            let word = |(word, meaning)| PossibleValue::new(word).help(meaning);
            let words = PossibleValuesParser::new(words.into_iter().map(word));
            arg.value_name(name).ignore_case(true).value_parser(words)
        }
    }
}

macro_rules! from_table {
    ($($args:ident: $scopes:pat),*) => {$(
        impl<O: Options> Args for $args<O> {
            fn augment_args(command: Command) -> Command {
                let rows = O::table().into_iter().filter(|row| matches!(row.scope, $scopes));
                command.args(rows.map(argument))
            }

            fn augment_args_for_update(command: Command) -> Command {
                Self::augment_args(command)
            }
        }

        impl<O: Options> FromArgMatches for $args<O> {
            fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
                let rows = O::table().into_iter().filter(|row| matches!(row.scope, $scopes));
                Ok(Self(Given::read(rows, matches)))
            }

            fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
                Self::from_arg_matches(matches).map(|new| *self = new)
            }
        }
    )*};
}
from_table!(RuleArgs: Scope::Rules, PlayerArgs: Scope::Rules | Scope::Player);
