//! What the store needs to know of a game.

use core::fmt::{Debug, Display};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::prelude::*;

/// The types that one game stores. Only [`Mines`](crate::mines::Mines) and
/// [`Snake`](crate::snake::Snake) can implement it.
pub trait Schema: Clone + Debug + Send + Sync + 'static {
    /// The start of the names of the game's file formats: `mines` or `snake`.
    const PROGRAM: &'static str;
    /// What the menu remembers.
    type Choices: Stored + Default + PartialEq;
    /// What makes games comparable. Each category has a table of its own.
    type Category: Stored + PartialEq + Display;
    /// A result in a table.
    type Score: Stored + Copy + PartialEq + Ranking;
    /// The core's recording.
    type Recording: Stored;
    /// A round as a save holds it.
    #[doc(hidden)]
    type Progress: Stored;

    /// A category in a player's words.
    fn title(category: &Self::Category) -> String;

    /// Plays a recording through.
    ///
    /// # Errors
    /// Says why, if its moves do not give the result that it states.
    fn check(recording: &Self::Recording) -> Result<(), String>;
}

/// Whatever can be kept in a file.
pub trait Stored: Clone + Debug + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Clone + Debug + Serialize + DeserializeOwned + Send + Sync + 'static> Stored for T {}

/// How results compare. This is not public API.
#[doc(hidden)]
pub trait Ranking {
    /// The figure of a game that earned nothing, if such games count in the mean.
    const UNSCORED: Option<u64>;

    fn beats(&self, other: &Self) -> bool;
    /// The number that means and charts are made of.
    fn figure(&self) -> u64;
    /// The speed of play, in a game that has one.
    fn speed(&self) -> Option<f64>;
    fn describe(tally: Tally) -> String;
    /// A figure with its unit.
    fn spell(figure: u64) -> String;
}

/// Counts of the games that began ranked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// All of them, including those still in progress.
    pub played: u32,
    /// Those that were won while still ranked.
    pub won: u32,
    /// The wins since a game was last lost, unranked or dropped.
    pub streak: u32,
    /// The longest streak.
    pub best_streak: u32,
}
