//! What the menu remembers.

use serde::{Deserialize, Serialize};
use snake_core::{Maze, Rules};

use super::arena::Lineup;
use super::{Burst, Options, Setup, Speed, USUAL_SIZE};
use crate::prelude::*;
use crate::{Dimensions, SetupError};

/// How the size of the field is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FieldSize {
    /// A preset.
    Fixed(Dimensions),
    /// Whatever fills the window when the game starts.
    FitWindow,
    /// [`Choices::custom`].
    Custom,
}

/// What the menu remembers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choices {
    /// The time of a step.
    pub speed: Speed,
    /// The size of a field with no maze.
    pub size: FieldSize,
    /// The size that the player typed last.
    pub custom: Dimensions,
    /// How many foods lie on the field at once.
    pub foods: u32,
    /// The edges and the tail.
    pub rules: Rules,
    /// The name of a built-in maze, which then sets the size.
    pub maze: Option<String>,
    /// Whether holding a direction speeds the snake up.
    pub burst: Burst,
    /// Whether the tune plays.
    pub music: bool,
    /// Who plays a match.
    pub lineup: Lineup,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            speed: Speed::USUAL,
            size: FieldSize::Fixed(USUAL_SIZE),
            custom: Dimensions::new(20, 16),
            foods: 1,
            rules: Rules::default(),
            maze: None,
            burst: Burst::On,
            music: false,
            lineup: Lineup::default(),
        }
    }
}

impl Choices {
    /// The game for one. `fitting` is the size that fills the window.
    ///
    /// # Errors
    /// If the maze is unknown, or the field cannot hold the snake and its food.
    pub fn setup(&self, fitting: Dimensions) -> Result<Setup, SetupError> {
        Ok(Setup {
            burst: self.burst,
            ..self.options(fitting)?.setup(Dimensions::MAX_SIDE)?
        })
    }

    /// The match, on as much of the field as an arena can have, with at least a food a snake.
    ///
    /// # Errors
    /// As for [`Self::setup`].
    pub fn match_setup(&self, fitting: Dimensions) -> Result<Setup, SetupError> {
        let mut options = self.options(fitting)?.with_lineup(self.lineup);
        let cut = |side: u32| side.min(snake_arena::Config::MAX_SIDE.into()) as u16;
        options.size = options
            .size
            .map(|it| Dimensions::new(cut(it.width), cut(it.height)));
        options.foods = Some(self.foods.max(self.lineup.snakes() as u32));
        options.rules = Rules::default().with_edges(self.rules.edges());
        options.setup(Dimensions::MAX_SIDE)
    }

    fn options(&self, fitting: Dimensions) -> Result<Options, SetupError> {
        let size = match self.size {
            FieldSize::Fixed(size) => size,
            FieldSize::FitWindow => fitting,
            FieldSize::Custom => self.custom,
        };
        let built_in = |name: &String| {
            Maze::built_in(name).ok_or_else(|| SetupError::UnknownMaze(name.clone()))
        };
        Ok(Options {
            size: Some(size),
            maze: self.maze.as_ref().map(built_in).transpose()?,
            foods: Some(self.foods),
            speed: Some(self.speed),
            rules: self.rules,
            ..Options::default()
        })
    }
}
