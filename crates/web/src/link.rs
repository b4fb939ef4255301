//! Links to a game. Their parameters have the names and values of the terminal's options.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::str::FromStr;

use minefield_core::{Layout, Pos};
use player_core::Dimensions;
use player_core::mines::{Board, Extra, First, Level, Setup};
use player_core::snake::{Speed, USUAL_SIZE};
use serde::Deserialize;
use snake_core::{Config, Edges, Maze, Recording, Rules, Tail};

use crate::json::{Json, Refusal, Result, json};
use crate::mines::check_size;
use crate::work::NEVER;

/// Up to here a link holds the mines themselves, in about 2,000 characters.
const MOST_CELLS_SPELLED_OUT: u32 = 8000;
/// Browsers take links of 65,536 characters or more, and a character holds four cells.
const MOST_CELLS_IN_A_LINK: u32 = 250_000;

/// The version of the links that are written. A link that gives none has version 1.
const VERSION: &str = "1";

type Pairs = Vec<(String, String)>;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Game {
    Mines,
    Snake,
}

fn pair(name: &str, value: impl Display) -> (String, String) {
    (name.to_owned(), value.to_string())
}

/// The stored name, such as `flags-win`.
fn flag_of(extra: Extra) -> String {
    json!(extra).into_text().replace('"', "")
}

pub fn to_mines(layout: &Layout, setup: &Setup, seed: Option<u64>) -> Result<Pairs> {
    let cells = layout.config().cells();
    // A seed may give another no-guess board in a later release.
    let seed = seed.filter(|_| cells > MOST_CELLS_SPELLED_OUT && setup.first != First::NoGuess);
    let mut pairs = match seed.zip(layout.start()) {
        Some((seed, start)) => vec![
            pair("size", setup.board.size()),
            pair("mines", setup.board.mines()),
            pair("first", setup.first.name()),
            pair("seed", seed),
            pair("start", format!("{},{}", start.y + 1, start.x + 1)),
        ],
        None if cells > MOST_CELLS_IN_A_LINK => {
            return Err("this board is too large for a link, but its replay holds it".into());
        }
        None => {
            let id = layout.to_tatham_id();
            vec![pair("board", id.unwrap_or_else(|_| layout.to_string()))]
        }
    };
    pairs.extend(setup.extras.iter().map(|&extra| pair(&flag_of(extra), "")));
    pairs.push(pair("v", VERSION));
    Ok(pairs)
}

pub fn to_snake(recording: &Recording, speed: Speed) -> Pairs {
    let config = recording.config();
    let field = match config.maze() {
        Some(maze) => {
            let is_this = |name: &&str| Maze::built_in(name).as_ref() == Some(maze);
            let name = Maze::built_in_names().find(is_this);
            pair("maze", name.map_or_else(|| maze.to_string(), String::from))
        }
        None => pair("size", Dimensions::new(config.width(), config.height())),
    };
    let mut pairs = vec![
        field,
        pair("length", config.length()),
        pair("foods", config.food_count()),
        pair("speed", String::from(speed)),
        pair("seed", recording.seed()),
    ];
    pairs.extend((config.rules().edges() == Edges::Wrap).then(|| pair("wrap", "")));
    pairs.extend((config.rules().tail() == Tail::Solid).then(|| pair("solid-tail", "")));
    pairs.push(pair("v", VERSION));
    pairs
}

/// The parameters that have not been used yet.
struct Parameters(BTreeMap<String, String>);

/// Enough of a text to recognise it by.
fn quoted(text: &str) -> String {
    format!("“{:.30}”", text.escape_debug().to_string())
}

impl Parameters {
    fn read<T>(&mut self, name: &str, read: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
        let explained = |text: String| {
            let explain = |Refusal(cause)| format!("its {name} is {}: {cause}", quoted(&text));
            Ok(read(&text).map_err(explain)?)
        };
        self.0.remove(name).map(explained).transpose()
    }

    fn parse<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<Option<T>> {
        self.read(name, |text| Ok(text.parse()?))
    }

    fn number<T: FromStr>(&mut self, name: &str) -> Result<Option<T>> {
        let cause = "expected a whole number that is not too large";
        self.read(name, |text| Ok(text.parse().map_err(|_| cause)?))
    }

    fn choice<T: Copy>(
        &mut self,
        name: &str,
        all: &[T],
        name_of: fn(T) -> &'static str,
    ) -> Result<Option<T>> {
        let names = Vec::from_iter(all.iter().map(|&it| name_of(it).to_ascii_lowercase()));
        self.read(name, |text| {
            let index = names.iter().position(|it| it.eq_ignore_ascii_case(text));
            Ok(all[index.ok_or_else(|| format!("expected one of {}", names.join(", ")))?])
        })
    }

    fn flag(&mut self, name: &str) -> Result<bool> {
        let empty = |text: &str| Ok(text.is_empty().then_some(()).ok_or("it takes no value")?);
        Ok(self.read(name, empty)?.is_some())
    }

    /// A parameter that is left would change the game if it were understood, so it is an error.
    fn finish(self) -> Result<()> {
        match self.0.keys().next() {
            Some(name) => Err(format!("{} has no place in this link", quoted(name)).into()),
            None => Ok(()),
        }
    }
}

/// The game of a link, as a command for its session.
pub fn follow(game: Game, pairs: Pairs) -> Result<Json> {
    let mut parameters = Parameters(BTreeMap::new());
    for (name, value) in pairs {
        if parameters.0.insert(name.clone(), value).is_some() {
            return Err(format!("it gives {} twice", quoted(&name)).into());
        }
    }
    let cause = "this page does not know that version";
    parameters.read("v", |text| {
        Ok((text == VERSION).then_some(()).ok_or(cause)?)
    })?;
    let opened = match game {
        Game::Mines => json!({ "kind": "mines", "command": mines(&mut parameters)? }),
        Game::Snake => json!({ "kind": "snake", "command": snake(&mut parameters)? }),
    };
    parameters.finish()?;
    Ok(opened)
}

fn row_and_column(text: &str) -> Result<Pos> {
    let index = |count: &str| count.trim().parse::<u16>().ok()?.checked_sub(1);
    let cell = text.split_once(',');
    let pos = cell.and_then(|(row, column)| Some(Pos::new(index(column)?, index(row)?)));
    Ok(pos.ok_or("expected a row and a column from 1, such as 4,7")?)
}

fn mines(parameters: &mut Parameters) -> Result<Json> {
    let mut extras = BTreeSet::new();
    for &extra in Extra::ALL {
        extras.extend(parameters.flag(&flag_of(extra))?.then_some(extra));
    }
    let start = parameters.read("start", row_and_column)?;
    if let Some(mut layout) = parameters.parse::<Layout>("board")? {
        if let Some(start) = start {
            layout = layout.with_start(start)?;
        }
        return Ok(json!({ "load": json!([layout, extras]) }));
    }
    let board = match (parameters.parse("size")?, parameters.number("mines")?) {
        (Some(size), Some(mines)) => {
            check_size(size).and_then(|()| Ok(Board::new(size, mines)?))?
        }
        (None, None) => {
            let level = parameters.choice("level", Level::ALL, Level::name)?;
            level.unwrap_or(Level::Beginner).board()
        }
        _ => return Err("it needs both a size and a number of mines".into()),
    };
    let first = parameters.choice("first", First::ALL, First::name)?;
    let mut setup = Setup::new(board).with_first(first.unwrap_or_default());
    setup.extras = extras;
    Ok(match (parameters.number::<u64>("seed")?, start) {
        (Some(seed), Some(start)) => {
            let layout = match setup.search(seed, start) {
                Some(search) => search.run(&NEVER)?.into_layout(),
                None => Layout::generate(setup.config(), seed, start)?,
            };
            json!({ "load": json!([layout, setup.extras]) })
        }
        (Some(seed), None) => json!({ "seed": json!([setup, seed.to_string()]) }),
        (None, Some(_)) => return Err("its start needs a seed or a board".into()),
        (None, None) => json!({ "choose": setup }),
    })
}

fn snake(parameters: &mut Parameters) -> Result<Json> {
    let maze = |text: &str| match Maze::built_in(text) {
        Some(maze) => Ok(maze),
        None if text.contains('\n') => Ok(text.parse()?),
        None => Err("there is no such maze".into()),
    };
    let mut builder = match parameters.read("maze", maze)? {
        Some(maze) => Config::maze_builder(maze),
        None => {
            let size = parameters.parse("size")?.unwrap_or(USUAL_SIZE);
            let (width, height) = size.sides(Config::MIN_SIDE)?;
            Config::builder(width, height)
        }
    };
    if let Some(length) = parameters.number("length")? {
        builder = builder.length(length);
    }
    if let Some(foods) = parameters.number("foods")? {
        builder = builder.foods(foods);
    }
    let mut rules = Rules::new();
    if parameters.flag("wrap")? {
        rules = rules.with_edges(Edges::Wrap);
    }
    if parameters.flag("solid-tail")? {
        rules = rules.with_tail(Tail::Solid);
    }
    let speed = parameters.parse::<Speed>("speed")?.unwrap_or(Speed::USUAL);
    let seed = parameters.number::<u64>("seed")?.map(|it| it.to_string());
    Ok(json!({ "load": json!([builder.rules(rules).build()?, speed, seed]) }))
}
