//! A match: rounds until one side has taken three.

use alloc::collections::VecDeque;
use core::time::Duration;

use serde::Serialize;
use snake_arena::{Config, Direction, Level, Position, Recording};

use super::board::{Board, YOU};
use super::rivals::Rivals;
use super::{Lineup, Task};
use crate::prelude::*;
use crate::snake::music::Effect;

/// As in a game for one.
const QUEUED_TURNS: usize = 3;
/// How many turns the line about a crash stays, while the round goes on.
const NEWS_TURNS: u32 = 20;

#[derive(Debug)]
pub struct Match {
    pub lineup: Lineup,
    /// The rounds that have ended, and the one in play. The score follows from them.
    earlier: Vec<Recording>,
    current: Recording,
    /// The position before the last step.
    before: Position,
    turns: [VecDeque<Direction>; Lineup::MAX_PLAYERS as usize],
    pub rivals: Rivals,
}

/// A person, or the computer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Side {
    /// `You`, `Player 2` or `Computer`.
    pub name: String,
    /// The rounds that it has taken.
    pub wins: usize,
}

/// What is on the screen in a match.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MatchView<'a> {
    /// Who plays.
    pub lineup: Lineup,
    /// The round as it stands.
    pub board: Board<'a>,
    /// Its number, from 1.
    pub round: usize,
    /// The score.
    pub sides: Vec<Side>,
    /// The same in short: `2-1`.
    pub score: String,
    /// Who has just hit what.
    pub news: Option<String>,
    /// Who has taken the round or the match, once it has ended.
    pub verdict: Option<String>,
    /// The level to try after this win.
    pub next_level: Option<Level>,
}

impl MatchView<'_> {
    /// The rounds that win a match.
    pub const WINS_NEEDED: usize = 3;
}

/// A round in which the first player starts on the left and the second on the right, as they sit
/// at a keyboard. An arena shuffles its places, so this tries a few seeds that follow from `seed`.
fn deal(lineup: Lineup, config: &Config, seed: u64) -> Recording {
    let round = |seed| Recording::new(config.clone(), seed);
    let is_seated = |round: &Recording| {
        let is_left = |player| 2 * round.position().head(player).x < config.width();
        is_left(0) && (lineup.players == 1 || !is_left(1))
    };
    let mut rounds = (0..32_u64).map(|attempt| round(seed.wrapping_add(attempt << 32)));
    rounds.find(is_seated).unwrap_or_else(|| round(seed))
}

impl Match {
    pub fn new(lineup: Lineup, config: Config, seed: u64, pace: Duration) -> Self {
        let first = deal(lineup, &config, seed).with_names(lineup.names("Player"));
        Self::resume(lineup, Vec::new(), first.with_pace(pace))
    }

    /// Every round must have the snakes of `lineup`.
    pub fn resume(lineup: Lineup, earlier: Vec<Recording>, current: Recording) -> Self {
        let replay = current.replay();
        let before = replay.positions().iter().nth_back(1);
        Self {
            lineup,
            earlier,
            before: before.unwrap_or(current.position()).clone(),
            current,
            turns: Default::default(),
            rivals: Rivals::new(lineup),
        }
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Recording> {
        self.earlier.iter().chain([&self.current])
    }

    pub fn position(&self) -> &Position {
        self.current.position()
    }

    pub fn has_round_ended(&self) -> bool {
        self.lineup.has_ended(self.position())
    }

    /// The side that has won the match.
    pub fn winner(&self) -> Option<usize> {
        let is_winner = |&side: &usize| self.wins(side) >= MatchView::WINS_NEEDED;
        self.lineup.winner(self.position()).filter(is_winner)
    }

    /// The level above, once a person has beaten this one.
    pub fn next_level(&self) -> Option<Level> {
        let beaten = self
            .lineup
            .counted_level()
            .filter(|_| self.winner() == Some(0))?;
        Level::ALL.iter().copied().find(|&level| level > beaten)
    }

    pub fn begin_next_round(&mut self) {
        let seed = self.current.game().seed().wrapping_add(1);
        let next = deal(self.lineup, self.position().config(), seed)
            .with_names(self.current.names())
            .with_pace(self.current.pace().unwrap_or_default());
        self.before = next.position().clone();
        self.earlier
            .push(core::mem::replace(&mut self.current, next));
        self.forget_turns();
    }

    /// Queues a turn. A key that is held, or that would reverse the snake, takes no place.
    pub fn steer(&mut self, player: usize, direction: Direction) {
        let player = player.min(usize::from(self.lineup.players) - 1);
        let heading = self.position().snakes()[player].heading();
        let turns = &mut self.turns[player];
        let last = turns.back().copied().unwrap_or(heading);
        if direction != last && direction != last.opposite() && turns.len() < QUEUED_TURNS {
            turns.push_back(direction);
        }
    }

    pub fn forget_turns(&mut self) {
        self.turns = Default::default();
    }

    pub fn ask_rivals(&mut self, step: Duration, now: Duration) -> Option<Task> {
        self.rivals.ask(self.current.position(), step, now)
    }

    /// Plays a turn, and returns the sound of what it did to the people.
    pub fn step(&mut self) -> Option<Effect> {
        self.before.clone_from(self.current.position());
        let mut moves = Vec::from_iter(self.before.snakes().iter().map(|it| it.heading()));
        for (way, turns) in moves.iter_mut().zip(&mut self.turns) {
            *way = turns.pop_front().unwrap_or(*way);
        }
        for (snake, way) in self.rivals.take_moves(&self.before) {
            moves[snake] = way;
        }
        self.current.step(&moves);

        let (lineup, after) = (self.lineup, self.position());
        let mut people = self
            .before
            .living()
            .filter(|&snake| lineup.is_person(snake));
        let length = |position: &Position, snake: usize| position.snakes()[snake].length();
        if lineup
            .winner(after)
            .is_some_and(|side| lineup.is_person(side))
        {
            Some(Effect::Win)
        } else if people
            .clone()
            .any(|snake| !after.snakes()[snake].is_alive())
        {
            Some(Effect::Die)
        } else {
            let has_eaten = people.any(|snake| length(after, snake) > length(&self.before, snake));
            has_eaten.then_some(Effect::Eat)
        }
    }

    pub fn view(&self) -> MatchView<'_> {
        let board = Board::new(self.position(), &self.before, &self.lineup.names(YOU));
        let (sides, round) = (self.sides(), self.earlier.len() + 1);
        let has_ended = self.has_round_ended();
        let taker = self.lineup.winner(self.position());
        let verdict = match taker.map(|side| sides[side].name.as_str()) {
            _ if !has_ended => None,
            None => Some(format!("Round {round} is a draw")),
            Some(name) => {
                let verb = if name == YOU { "win" } else { "wins" };
                Some(match self.winner() {
                    Some(_) => format!("{name} {verb} the match"),
                    None => format!("{name} {verb} round {round}"),
                })
            }
        };
        MatchView {
            lineup: self.lineup,
            news: board.news(if has_ended { 1 } else { NEWS_TURNS }),
            board,
            round,
            score: self.score(),
            sides,
            verdict,
            next_level: self.next_level(),
        }
    }

    /// Each side's rounds, in order: `2-1`.
    pub fn score(&self) -> String {
        Vec::from_iter(self.sides().iter().map(|side| side.wins.to_string())).join("-")
    }

    fn sides(&self) -> Vec<Side> {
        let mut names = self.lineup.names(YOU);
        names.truncate(self.lineup.players.into());
        names.extend((self.lineup.rivals > 0).then(|| "Computer".to_owned()));
        let side = |(side, name)| Side {
            name,
            wins: self.wins(side),
        };
        names.into_iter().enumerate().map(side).collect()
    }

    fn wins(&self, side: usize) -> usize {
        let is_won = |round: &&Recording| self.lineup.winner(round.position()) == Some(side);
        self.rounds().filter(is_won).count()
    }
}
