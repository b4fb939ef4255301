//! The options of a game as a table, which command lines and links both follow.

use core::fmt::{Debug, Display};
use core::str::FromStr;

use crate::prelude::*;

/// One game's options: [`mines::Options`](crate::mines::Options) or
/// [`snake::Options`](crate::snake::Options).
pub trait Options: Clone + Debug + Default + PartialEq + Send + Sync + 'static {
    /// Every option, in the order of a help text.
    fn table() -> Vec<Row<Self>>;

    /// The options with these names and values. A flag's value is empty.
    ///
    /// # Errors
    /// If a name is unknown or comes twice, a value is wrong, or the options do not go together.
    fn from_pairs(pairs: &[(String, String)]) -> Result<Self, OptionError> {
        let (table, mut options) = (Self::table(), Self::default());
        for (index, (name, value)) in pairs.iter().enumerate() {
            let row = table.iter().find(|row| row.name == name);
            let row = row.ok_or_else(|| OptionError::Unknown(quoted(name)))?;
            if pairs[..index].iter().any(|earlier| earlier.0 == *name) {
                return Err(OptionError::Twice(row.name));
            }
            let refuse = |cause| OptionError::Value(row.name, quoted(value), cause);
            row.set(&mut options, value).map_err(refuse)?;
        }
        let is_given = |name: &str| pairs.iter().any(|pair| pair.0 == name);
        for row in table.iter().filter(|row| is_given(row.name)) {
            if let Some(other) = row.excludes.iter().find(|other| is_given(other)) {
                return Err(OptionError::Together(row.name, other));
            }
            if let Some(other) = row.needs.filter(|other| !is_given(other)) {
                return Err(OptionError::Alone(row.name, other));
            }
        }
        Ok(options)
    }

    /// The names and values of the options that are given.
    fn to_pairs(&self) -> Vec<(&'static str, String)> {
        let pair = |row: Row<Self>| Some((row.name, (row.get)(self)?));
        Self::table().into_iter().filter_map(pair).collect()
    }
}

/// What an option takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// Nothing: it is a flag.
    Nothing,
    /// A text, which a help text calls by this name, such as `WxH`.
    Text(&'static str),
    /// One of these words, each with its meaning. Case does not matter.
    OneOf(&'static str, Vec<(String, String)>),
    /// A board or a maze. A link spells it out, and a command line names its file.
    Document(&'static str),
}

/// Whom an option is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// It sets the board or the rules, for a player and for a bot.
    Rules,
    /// Only a player has a use for it.
    Player,
}

/// One option.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row<O> {
    /// Its name, such as `flags-win`.
    pub name: &'static str,
    /// What it takes.
    pub value: Value,
    /// What it does, with its limits and its default.
    pub help: String,
    /// Whom it is for.
    pub scope: Scope,
    /// The options that it cannot go with.
    pub excludes: &'static [&'static str],
    /// The option that it cannot go without.
    pub needs: Option<&'static str>,
    read: fn(&mut O, &str) -> Result<(), String>,
    get: fn(&O) -> Option<String>,
}

impl<O> Row<O> {
    pub(crate) fn new(
        name: &'static str,
        value: Value,
        help: impl Display,
        read: fn(&mut O, &str) -> Result<(), String>,
        get: fn(&O) -> Option<String>,
    ) -> Self {
        Self {
            name,
            value,
            help: help.to_string(),
            scope: Scope::Rules,
            excludes: &[],
            needs: None,
            read,
            get,
        }
    }

    pub(crate) fn excluding(self, excludes: &'static [&'static str]) -> Self {
        Self { excludes, ..self }
    }

    pub(crate) fn needing(self, other: &'static str) -> Self {
        let needs = Some(other);
        Self { needs, ..self }
    }

    pub(crate) fn scoped(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    /// Gives this option its value.
    ///
    /// # Errors
    /// With what was expected instead.
    pub fn set(&self, options: &mut O, value: &str) -> Result<(), String> {
        if self.value == Value::Nothing && !value.is_empty() {
            return Err("it takes no value".to_owned());
        }
        (self.read)(options, value)
    }
}

/// Why options cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    /// No option has this name.
    #[error("{0} has no place in it")]
    Unknown(String),
    /// The option is given twice.
    #[error("it gives its {0} twice")]
    Twice(&'static str),
    /// The option, its value, and what is wrong with that.
    #[error("its {0} is {1}: {2}")]
    Value(&'static str, String, String),
    /// The two options exclude each other.
    #[error("it cannot give both {0} and {1}")]
    Together(&'static str, &'static str),
    /// The first option needs the second.
    #[error("it gives {0} without {1}")]
    Alone(&'static str, &'static str),
}

/// Enough of a text to recognise it by.
pub(crate) fn quoted(text: &str) -> String {
    format!("'{}'", String::from_iter(text.escape_debug().take(30)))
}

/// Sets an option to a value that was read, if it could be.
pub(crate) fn set<T>(option: &mut Option<T>, value: Result<T, impl Display>) -> Result<(), String> {
    *option = Some(value.map_err(|cause| cause.to_string())?);
    Ok(())
}

pub(crate) fn parse<T: FromStr<Err: Display>>(
    option: &mut Option<T>,
    text: &str,
) -> Result<(), String> {
    set(option, text.parse())
}

pub(crate) fn number<T: FromStr<Err: Display>>(
    option: &mut Option<T>,
    text: &str,
) -> Result<(), String> {
    parse(option, text).map_err(|_| "expected a whole number that is not too large".to_owned())
}

/// The one of `all` that is called `text`.
pub(crate) fn choice<T: Copy>(
    all: &[T],
    name: fn(T) -> &'static str,
    text: &str,
) -> Result<T, String> {
    let is_it = |choice: &T| name(*choice).eq_ignore_ascii_case(text);
    all.iter().copied().find(is_it).ok_or_else(|| {
        let names = Vec::from_iter(all.iter().map(|&it| name(it).to_ascii_lowercase()));
        format!("expected one of {}", names.join(", "))
    })
}

pub(crate) fn shown(option: Option<impl Display>) -> Option<String> {
    option.map(|value| value.to_string())
}
