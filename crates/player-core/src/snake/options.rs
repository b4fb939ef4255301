//! The options of a game of Snake, as a command line or a link gives them.

use snake_core::{Config, Edges, Maze, Rules, Tail};

use super::arena::{Hunger, Level, Lineup};
use super::{Recording, Setup, Speed, USUAL_SIZE};
use crate::error::maze_names;
use crate::options::{Row, Scope, Value, number, parse, set, shown};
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
    pub players: Option<u8>,
    pub rivals: Option<u8>,
    pub level: Option<Level>,
    pub hunger: Option<Hunger>,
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

fn count(option: &mut Option<u8>, text: &str, most: u8) -> Result<(), String> {
    let count = text.parse().ok().filter(|it| (1..=most).contains(it));
    set(
        option,
        count.ok_or(format!("expected a number from 1 to {most}")),
    )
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
                "How many foods lie on the field at once [default: one a snake]",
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
            Row::new(
                "rivals",
                Value::Text("N"),
                "Play a match against 1 to 3 of the computer's snakes",
                |it: &mut Self, text| count(&mut it.rivals, text, Lineup::MAX_RIVALS),
                |it| shown(it.rivals),
            )
            .scoped(Scope::Player),
            Row::new(
                "level",
                Value::Text("LEVEL"),
                "How well the rivals play: easy, normal, hard or best [default: easy]",
                |it: &mut Self, text| parse(&mut it.level, text),
                |it| shown(it.level),
            )
            .scoped(Scope::Player),
            Row::new(
                "players",
                Value::Text("N"),
                "With 2, play a match against a friend, on WASD and the arrows",
                |it: &mut Self, text| count(&mut it.players, text, Lineup::MAX_PLAYERS),
                |it| shown(it.players),
            )
            .scoped(Scope::Player),
            Row::new(
                "hunger",
                Value::Nothing,
                "In a match, a snake starves after 100 steps with no food",
                |it: &mut Self, _| {
                    it.hunger = Some(Hunger::On);
                    Ok(())
                },
                |it| (it.hunger == Some(Hunger::On)).then(String::new),
            )
            .scoped(Scope::Player),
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

    /// The options of a link to the field and the food of a game. Those of a match lack its lineup.
    #[must_use]
    pub fn linking(recording: &Recording, speed: Option<Speed>) -> Self {
        let field = |maze: Option<&Maze>, width: u16, height: u16| Self {
            size: maze.is_none().then(|| Dimensions::new(width, height)),
            maze: maze.cloned(),
            speed,
            ..Self::default()
        };
        match recording {
            Recording::Solo(recording) => {
                let config = recording.config();
                Self {
                    length: Some(config.length()),
                    foods: Some(config.food_count()),
                    seed: Some(recording.seed()),
                    rules: config.rules(),
                    ..field(config.maze(), config.width(), config.height())
                }
            }
            Recording::Match(rounds) => rounds.first().map_or_else(Self::default, |first| {
                let (config, rules) = (first.position().config(), Rules::default());
                Self {
                    foods: Some(config.rules().minimum_food.into()),
                    seed: Some(first.game().seed()),
                    rules: match config.rules().ruleset.wraps() {
                        true => rules.with_edges(Edges::Wrap),
                        false => rules,
                    },
                    ..field(config.maze(), config.width(), config.height())
                }
            }),
        }
    }

    /// These options, for a match between these snakes.
    #[must_use]
    pub fn with_lineup(self, lineup: Lineup) -> Self {
        let has_rivals = lineup.rivals > 0 || lineup.players == 1;
        Self {
            players: Some(lineup.players),
            rivals: Some(lineup.rivals).filter(|&rivals| rivals > 0),
            level: has_rivals.then_some(lineup.level),
            hunger: Some(lineup.hunger),
            ..self
        }
    }

    /// Who plays, if these are the options of a match. A level alone asks for one rival.
    #[must_use]
    pub fn lineup(&self) -> Option<Lineup> {
        let (usual, players) = (Lineup::default(), self.players.unwrap_or(1));
        let wants_rival = self.level.is_some() || (players == 1 && self.hunger.is_some());
        let lineup = Lineup {
            players,
            rivals: self.rivals.unwrap_or(wants_rival.into()),
            level: self.level.unwrap_or(usual.level),
            hunger: self.hunger.unwrap_or(usual.hunger),
        };
        (lineup.snakes() != 1).then_some(lineup)
    }

    /// The game, for a frontend that takes at most `longest_side` cells a side.
    ///
    /// # Errors
    /// If the field is too large, or cannot hold the snakes and their food.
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
        let lineup = self.lineup();
        let snakes = lineup.map_or(1, |lineup| lineup.snakes() as u32);
        let builder = builder
            .foods(self.foods.unwrap_or(snakes))
            .rules(self.rules);
        let mut setup = Setup::new(builder.build()?, self.speed.unwrap_or(Speed::USUAL));
        (setup.seed, setup.lineup) = (self.seed, lineup);
        match lineup {
            None => Ok(setup),
            Some(_) if self.length.is_some() => Err(SetupError::OnlyAlone("a length")),
            Some(_) if self.rules.tail() == Tail::Solid => {
                Err(SetupError::OnlyAlone("a solid tail"))
            }
            Some(lineup) => lineup.arena(&setup.config).map(|_| setup),
        }
    }
}
