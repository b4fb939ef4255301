//! The command line. The flags of `play` that `battlesnake play` has keep its names and defaults.

use std::net::IpAddr;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, value_parser};
use snake_arena::{Config, ConfigError, Level, Map, Rules, Ruleset};

/// Snake for several snakes, by Battlesnake's rules and protocol
#[derive(Debug, Parser)]
#[command(name = "arena", version)]
pub enum Command {
    /// Play a game or a match between Battlesnakes and built-in rivals
    #[command(after_help = "Example: arena play -u http://127.0.0.1:8000 --rival hard --games 400")]
    Play(PlayArgs),
    /// Offer a built-in rival as a Battlesnake
    Serve(ServeArgs),
}

#[derive(Debug, Args)]
pub struct PlayArgs {
    /// A Battlesnake's address; give one for each
    #[arg(short, long)]
    pub url: Vec<String>,
    /// A built-in snake: easy, normal, hard or best; give one for each
    #[arg(long, value_name = "LEVEL")]
    pub rival: Vec<Level>,
    /// The snakes' names: first those with a URL, then the rivals
    #[arg(short, long)]
    pub name: Vec<String>,
    /// The number of games
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    pub games: u64,
    /// The first game's seed; game i has this plus i [default: random]
    #[arg(short = 'r', long)]
    pub seed: Option<u64>,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// The time for an answer, the network included
    #[arg(short, long, value_name = "MS", default_value = "500", value_parser = positive_millis)]
    pub timeout: Duration,
    /// How long `best` thinks [default: half the timeout, or all but 100 ms if that is more]
    #[arg(long, value_name = "MS", value_parser = millis)]
    pub think: Option<Duration>,
    /// Ask the snakes one after another
    #[arg(short, long)]
    pub sequential: bool,

    /// The number of columns
    #[arg(short = 'W', long, default_value_t = 11, help_heading = "Rules")]
    width: u16,
    /// The number of rows
    #[arg(short = 'H', long, default_value_t = 11, help_heading = "Rules")]
    height: u16,
    /// standard, solo, royale, wrapped, constrictor or wrapped_constrictor
    #[arg(short, long, default_value_t = Ruleset::Standard, help_heading = "Rules")]
    gametype: Ruleset,
    /// standard or royale
    #[arg(short, long, default_value_t = Map::Standard, help_heading = "Rules")]
    map: Map,
    /// The chance of a new food on each turn, in percent
    #[arg(
        long = "foodSpawnChance",
        value_name = "N",
        default_value_t = 15,
        help_heading = "Rules"
    )]
    #[arg(value_parser = value_parser!(u8).range(..=100))]
    food_spawn_chance: u8,
    /// The least food on the field
    #[arg(
        long = "minimumFood",
        value_name = "N",
        default_value_t = 1,
        help_heading = "Rules"
    )]
    minimum_food: u16,
    /// The health that a hazard takes
    #[arg(long = "hazardDamagePerTurn", value_name = "N", default_value_t = 14)]
    #[arg(allow_negative_numbers = true, help_heading = "Rules")]
    hazard_damage: i16,
    /// The turns between two advances of a royale's hazards
    #[arg(long = "shrinkEveryNTurns", value_name = "N", default_value_t = 25)]
    #[arg(help_heading = "Rules")]
    shrink_every: u32,

    /// A file for the game's log; in a match, a folder for those that the first snake did not win
    #[arg(short, long, value_name = "PATH", help_heading = "Output")]
    pub output: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long, help_heading = "Output")]
    pub json: bool,
    /// Draw every turn, of one game at a time
    #[arg(short, long, conflicts_with = "json", help_heading = "Output")]
    pub viewmap: bool,
    /// Draw in colour
    #[arg(short, long, help_heading = "Output")]
    pub color: bool,
    /// Wait after each turn
    #[arg(short, long, value_name = "MS", default_value = "0", value_parser = millis)]
    #[arg(help_heading = "Output")]
    pub delay: Duration,
}

impl PlayArgs {
    pub fn config(&self) -> Result<Config, ConfigError> {
        let mut rules = Rules::new(self.gametype);
        rules.map = self.map;
        rules.food_spawn_chance = self.food_spawn_chance;
        rules.minimum_food = self.minimum_food;
        rules.hazard_damage = self.hazard_damage;
        rules.shrink_every = self.shrink_every;
        Config::with_rules(
            self.width,
            self.height,
            self.url.len() + self.rival.len(),
            rules,
        )
    }
}

#[derive(Debug, Args)]
pub struct ServeArgs {
    /// easy, normal, hard or best
    #[arg(long, value_name = "LEVEL", default_value_t = Level::Best)]
    pub rival: Level,
    /// The port, or 0 for any free one
    #[arg(short, long, default_value_t = 8000)]
    pub port: u16,
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, default_value = "127.0.0.1")]
    pub host: IpAddr,
    /// How long `best` thinks, within a request's timeout [default: as for `play`]
    #[arg(long, value_name = "MS", value_parser = millis)]
    pub think: Option<Duration>,
}

fn millis(text: &str) -> Result<Duration, &'static str> {
    let millis = text.parse::<u32>().or(Err("expected whole milliseconds"))?;
    Ok(Duration::from_millis(millis.into()))
}

fn positive_millis(text: &str) -> Result<Duration, &'static str> {
    Some(millis(text)?)
        .filter(|time| !time.is_zero())
        .ok_or("expected at least 1")
}
