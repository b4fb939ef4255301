//! The options of a game of Snake, as a command line or a link gives them.

use snake_core::{Config, Edges, Maze, Recording, Rules, Tail};

use super::{Setup, Speed, USUAL_SIZE};
use crate::error::maze_names;
use crate::options::{Row, Scope, Value, number, parse, shown};
use crate::prelude::*;
use crate::{Dimensions, SetupError};

/// The options that were given. [The table](crate::options::Options::table) explains each.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the table has their help")]
pub struct Options {
    pub size: Option<Dimensions>,
    pub maze: Option<Maze>,
    pub length: Option<u32>,
    pub foods: Option<u32>,
    pub speed: Option<Speed>,
    pub seed: Option<u64>,
    pub rules: Rules,
}

/// A built-in maze by its name, or any maze by its text.
fn read_maze(options: &mut Options, text: &str) -> Result<(), String> {
    if text.contains('\n') {
        return parse(&mut options.maze, text);
    }
    let unknown = || SetupError::UnknownMaze(text.to_owned()).to_string();
    options.maze = Some(Maze::built_in(text).ok_or_else(unknown)?);
    Ok(())
}

fn spell_maze(maze: &Maze) -> String {
    let is_this = |name: &&str| Maze::built_in(name).as_ref() == Some(maze);
    let name = Maze::built_in_names().find(is_this);
    name.map_or_else(|| maze.to_string(), String::from)
}

impl crate::options::Options for Options {
    fn table() -> Vec<Row<Self>> {
        let (shortest, longest) = (Config::MIN_SIDE, Dimensions::MAX_SIDE);
        Vec::from([
            Row::new(
                "size",
                Value::Text("WxH"),
                format!("The field, {shortest} to {longest} a side [default: {USUAL_SIZE}]"),
                |it: &mut Self, text| parse(&mut it.size, text),
                |it| shown(it.size),
            )
            .excluding(&["maze"]),
            Row::new(
                "maze",
                Value::Document("MAZE"),
                format!("A maze file, a link, or one of: {}", maze_names()),
                read_maze,
                |it| it.maze.as_ref().map(spell_maze),
            ),
            Row::new(
                "length",
                Value::Text("N"),
                "The snake's length at the start [default: 3]",
                |it, text| number(&mut it.length, text),
                |it| shown(it.length),
            ),
            Row::new(
                "foods",
                Value::Text("N"),
                "How many foods lie on the field at once [default: 1]",
                |it, text| number(&mut it.foods, text),
                |it| shown(it.foods),
            ),
            Row::new(
                "speed",
                Value::Text("MS"),
                "Milliseconds a step, or 'rising' [default: 120]",
                |it: &mut Self, text| parse(&mut it.speed, text),
                |it| it.speed.map(String::from),
            )
            .scoped(Scope::Player),
            Row::new(
                "seed",
                Value::Text("N"),
                "The same seed and moves give the same food [default: a fresh one]",
                |it, text| number(&mut it.seed, text),
                |it| shown(it.seed),
            ),
            Row::new(
                "wrap",
                Value::Nothing,
                "Leave at one edge and come back at the other",
                |it, _| {
                    it.rules = it.rules.with_edges(Edges::Wrap);
                    Ok(())
                },
                |it| (it.rules.edges() == Edges::Wrap).then(String::new),
            ),
            Row::new(
                "solid-tail",
                Value::Nothing,
                "The head may not enter the cell that the tail is leaving",
                |it, _| {
                    it.rules = it.rules.with_tail(Tail::Solid);
                    Ok(())
                },
                |it| (it.rules.tail() == Tail::Solid).then(String::new),
            ),
        ])
    }
}

impl Options {
    /// This maze, under the usual rules.
    #[must_use]
    pub fn playing(maze: Maze) -> Self {
        Self {
            maze: Some(maze),
            ..Self::default()
        }
    }

    /// The options of a link to the field and the food of a game.
    #[must_use]
    pub fn linking(recording: &Recording, speed: Option<Speed>) -> Self {
        let (config, maze) = (recording.config(), recording.config().maze().cloned());
        Self {
            size: maze
                .is_none()
                .then(|| Dimensions::new(config.width(), config.height())),
            maze,
            length: Some(config.length()),
            foods: Some(config.food_count()),
            speed,
            seed: Some(recording.seed()),
            rules: config.rules(),
        }
    }

    /// The game, for a frontend that takes at most `longest_side` cells a side.
    ///
    /// # Errors
    /// If the field is too large, or cannot hold the snake and its food.
    pub fn setup(&self, longest_side: u16) -> Result<Setup, SetupError> {
        let walled = self
            .maze
            .as_ref()
            .map(|it| Dimensions::new(it.width(), it.height()));
        let size = walled.or(self.size).unwrap_or(USUAL_SIZE);
        let (width, height) = size.sides(Config::MIN_SIDE..=longest_side)?;
        let mut builder = match &self.maze {
            Some(maze) => Config::maze_builder(maze.clone()),
            None => Config::builder(width, height),
        };
        if let Some(length) = self.length {
            builder = builder.length(length);
        }
        let builder = builder.foods(self.foods.unwrap_or(1)).rules(self.rules);
        let mut setup = Setup::new(builder.build()?, self.speed.unwrap_or(Speed::USUAL));
        setup.seed = self.seed;
        Ok(setup)
    }
}
