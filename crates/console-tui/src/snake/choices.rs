//! What the welcome screen remembers.

use anyhow::Context;
use serde::{Deserialize, Serialize};
use snake_core::{Config, Maze, Rules};

use super::setup::{Burst, Setup, Speed, USUAL_SIZE};
use crate::dimensions::Dimensions;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FieldSize {
    Fixed(Dimensions),
    FitWindow,
    Custom,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub speed: Speed,
    pub size: FieldSize,
    pub custom: Dimensions,
    pub rules: Rules,
    /// The name of a built-in maze, which then sets the size.
    pub maze: Option<String>,
    pub burst: Burst,
    pub music: bool,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            speed: Speed::USUAL,
            size: FieldSize::Fixed(USUAL_SIZE),
            custom: Dimensions::new(20, 16),
            rules: Rules::default(),
            maze: None,
            burst: Burst::On,
            music: false,
        }
    }
}

impl Choices {
    /// `fitting` is the size that fills the window.
    pub fn setup(&self, fitting: Dimensions) -> anyhow::Result<Setup> {
        let size = match self.size {
            FieldSize::Fixed(size) => size,
            FieldSize::FitWindow => fitting,
            FieldSize::Custom => self.custom,
        };
        let builder = match &self.maze {
            Some(name) => Config::maze_builder(
                Maze::built_in(name).with_context(|| format!("there is no maze {name}"))?,
            ),
            None => {
                let (width, height) = size.sides(Config::MIN_SIDE)?;
                Config::builder(width, height)
            }
        };
        Ok(Setup {
            config: builder.rules(self.rules).build()?,
            speed: self.speed,
            burst: self.burst,
            seed: None,
        })
    }
}
