//! A position as a frontend draws it, and its eliminations in words.

use snake_arena::{Cause, CheckError, Direction, Hunger, Pos, Position, Replay};

use crate::prelude::*;
use crate::text;

/// What a person who plays alone is called while the match goes on.
pub(super) const YOU: &str = "You";

/// Several snakes on their field.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Board<'a> {
    /// The field, the foods and the hazards.
    pub position: &'a Position,
    /// Every snake, in order, those that are out included.
    pub snakes: Vec<Contender>,
}

/// One snake of a [`Board`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contender {
    /// Its name, free of control codes.
    pub name: String,
    /// Its cells from the head on. A snake that is out keeps them for that one turn.
    pub body: Vec<Pos>,
    /// Its last move, the fatal one included.
    pub facing: Direction,
    /// Its segments, which decide a meeting of heads.
    pub length: u16,
    /// Whether it is longer than every other snake in the game.
    pub is_longest: bool,
    /// From 0 to 100, where anything can cost health.
    pub health: Option<u8>,
    /// How it went out, as words to follow its name: `hit a wall`.
    pub fate: Option<String>,
    /// Whether its last move ran into something.
    pub has_collided: bool,
}

impl<'a> Board<'a> {
    /// `before` is the position a turn earlier, which still has the snakes that just went out.
    pub(super) fn new(position: &'a Position, before: &Position, names: &[String]) -> Self {
        let (snakes, rules) = (position.snakes(), position.config().rules());
        let shows_health = rules.hunger == Hunger::On || position.hazards().next().is_some();
        let contender = |number: usize| {
            let snake = snakes[number];
            let mut body = if snake.is_alive() { position } else { before }.body(number);
            body.dedup();
            let mut others = position.living().filter(|&other| other != number);
            let is_longer = others.all(|other| snakes[other].length() < snake.length());
            let cause = snake.elimination().map(|it| it.cause());
            Contender {
                name: names[number].clone(),
                body,
                facing: snake.heading(),
                length: snake.length(),
                is_longest: snake.is_alive() && is_longer,
                health: shows_health.then_some(snake.health()),
                fate: fate(position, number, names),
                has_collided: !matches!(
                    cause,
                    None | Some(Cause::Hazard | Cause::OutOfHealth | Cause::Unknown)
                ),
            }
        };
        let snakes = (0..snakes.len()).map(contender).collect();
        Self { position, snakes }
    }

    /// A turn of a replay, which says where a log leaves a cause in doubt.
    pub(super) fn of_replay(replay: &'a Replay, index: usize) -> Self {
        let positions = replay.positions();
        let before = &positions[index.saturating_sub(1)];
        let mut board = Self::new(&positions[index], before, replay.names());
        for (number, snake) in board.snakes.iter_mut().enumerate() {
            if let Some(fate) = snake
                .fate
                .as_mut()
                .filter(|_| replay.is_cause_in_doubt(number))
            {
                fate.insert_str(0, "probably ");
            }
        }
        board
    }

    /// Who hit what in the last `turns` turns, as sentences, the latest first.
    pub(super) fn news(&self, turns: u32) -> Option<String> {
        let is_told = |&snake: &usize| tie(self.position, snake).is_none_or(|other| snake < other);
        let out = (0..self.snakes.len()).filter(is_told).filter_map(|number| {
            let (snake, shown) = (self.position.snakes()[number], &self.snakes[number]);
            let ago = self
                .position
                .turn()
                .saturating_sub(snake.elimination()?.turn());
            let fate = shown.fate.as_ref().filter(|_| ago < turns)?;
            Some((ago, format!("{} {fate}.", shown.name)))
        });
        let mut lines = Vec::from_iter(out);
        lines.sort_by_key(|line| line.0);
        let lines = lines.into_iter().map(|line| line.1);
        lines.reduce(|all, line| format!("{all} {line}"))
    }
}

/// The snake that went out with this one, in a meeting of two heads.
fn tie(position: &Position, snake: usize) -> Option<usize> {
    let by = |snake: usize| {
        let elimination = position.snakes()[snake].elimination()?;
        elimination
            .by()
            .filter(|_| elimination.cause() == Cause::HeadCollision)
    };
    by(snake).filter(|&other| by(other) == Some(snake))
}

fn fate(position: &Position, snake: usize, names: &[String]) -> Option<String> {
    let elimination = position.snakes()[snake].elimination()?;
    let other = match elimination.by().map(|other| names[other].as_str()) {
        Some(YOU) => "you",
        name => name.unwrap_or("another snake"),
    };
    Some(match elimination.cause() {
        Cause::Hazard => "died in a hazard".to_owned(),
        Cause::OutOfHealth => "starved".to_owned(),
        Cause::WallCollision => "hit a wall".to_owned(),
        Cause::SelfCollision if names[snake] == YOU => "bit yourself".to_owned(),
        Cause::SelfCollision => "bit itself".to_owned(),
        Cause::SnakeCollision => format!("ran into {other}"),
        Cause::HeadCollision if tie(position, snake).is_some() => format!("met {other} head-on"),
        Cause::HeadCollision => format!("lost head-on to {other}"),
        _ => "vanished".to_owned(),
    })
}

/// `11x11, royale`.
pub(super) fn title(replay: &Replay) -> String {
    let config = replay.end().config();
    let (width, height) = (config.width(), config.height());
    format!("{width}x{height}, {}", config.rules().ruleset)
}

/// `Alpha won after 80 turns.`
pub(super) fn result(replay: &Replay) -> String {
    let end = replay.end();
    let outcome = match end.winner() {
        Some(snake) => format!("{} won", replay.names()[snake]),
        None if end.is_draw() => "A draw".to_owned(),
        None => format!(
            "{} left",
            text::counted(end.living().count() as u64, "snake")
        ),
    };
    format!("{outcome} after {}.", text::counted(end.turn(), "turn"))
}

/// The field, the result and every cause of death of a game, on one line.
///
/// # Errors
/// If a turn does not follow from the one before by the rules, or the result is not as stated.
pub fn summary(replay: &Replay) -> Result<String, CheckError> {
    replay.check()?;
    let board = Board::of_replay(replay, replay.positions().len() - 1);
    let mut line = format!("{}: {}", title(replay), result(replay));
    for (snake, shown) in replay.end().snakes().iter().zip(board.snakes) {
        if let Some((elimination, fate)) = snake.elimination().zip(shown.fate) {
            line += &format!(" {} {fate} on turn {}.", shown.name, elimination.turn());
        }
    }
    Ok(line)
}
