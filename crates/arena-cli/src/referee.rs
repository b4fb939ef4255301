//! One game: asking the snakes, and keeping the log.

use std::io::{self, Write};
use std::thread;

use snake_arena::battlesnake::{GameInfo, Player};
use snake_arena::{Config, Direction, Game, Level, Position, Rival, Snake};

use crate::args::PlayArgs;
use crate::remote::{Answer, Fault, Remote};
use crate::{map, thinking};

/// What all games of a match share. The snakes with a URL have the first numbers.
pub struct Referee<'a> {
    pub args: &'a PlayArgs,
    pub config: Config,
    pub remotes: Vec<Remote>,
    pub names: Vec<String>,
}

pub struct Played {
    pub seed: u64,
    pub end: Position,
    pub faults: Vec<(usize, Fault)>,
    /// Empty unless logs are asked for.
    pub log: Vec<String>,
}

impl Referee<'_> {
    pub fn play(&self, seed: u64, rivals: &mut [Rival]) -> io::Result<Played> {
        let mut game = Game::new(self.config.clone(), seed);
        let mut info = self.introduce();
        let (mut faults, mut log) = (Vec::new(), Vec::new());
        let keeps_log = self.args.output.is_some();
        log.extend(keeps_log.then(|| info.log_header()));
        self.tell_all("start", &info, game.position());
        loop {
            let position = game.position();
            let you = position.living().next().unwrap_or(0);
            log.extend(keeps_log.then(|| info.request(position, you)));
            if self.args.viewmap {
                writeln!(
                    io::stdout(),
                    "{}",
                    map::draw(position, &self.names, self.args.color)
                )?;
            }
            if position.is_over() {
                break;
            }
            thread::sleep(self.args.delay);

            // A snake that gives no move repeats its last.
            let mut moves: Vec<Direction> = position.snakes().iter().map(Snake::heading).collect();
            for (snake, answer) in self.ask_all(&info, position, rivals, &mut moves) {
                let player = &mut info.players[snake];
                (player.latency, player.shout) = (answer.latency, answer.shout);
                match answer.direction {
                    Ok(direction) => moves[snake] = direction,
                    Err(fault) => faults.push((snake, fault)),
                }
            }
            game.step(&moves);
        }
        let end = game.position().clone();
        self.tell_all("end", &info, &end);
        log.extend(keeps_log.then(|| info.log_result(&end)));
        Ok(Played {
            seed,
            end,
            faults,
            log,
        })
    }

    /// Every game has ids of its own, since snakes keep their state by them.
    fn introduce(&self) -> GameInfo {
        let mut players: Vec<Player> = self
            .names
            .iter()
            .map(|name| Player::new(&uuid(), name))
            .collect();
        for (player, remote) in players.iter_mut().zip(&self.remotes) {
            player.customizations = remote.customizations.clone();
        }
        GameInfo::new(&uuid(), &self.config, players).with_timeout(self.args.timeout)
    }

    fn tell_all(&self, path: &str, info: &GameInfo, position: &Position) {
        for (snake, remote) in self.remotes.iter().enumerate() {
            remote.tell(path, &info.request(position, snake));
        }
    }

    /// Puts the rivals' moves in `moves`, and returns the other snakes' answers. The rivals take
    /// turns on this thread, so that a game never needs more than one core for them.
    fn ask_all(
        &self,
        info: &GameInfo,
        position: &Position,
        rivals: &mut [Rival],
        moves: &mut [Direction],
    ) -> Vec<(usize, Answer)> {
        let first_rival = self.remotes.len();
        let remotes = position.living().filter(|&snake| snake < first_rival);
        let ask = |snake: usize| {
            (
                snake,
                self.remotes[snake].ask(&info.request(position, snake)),
            )
        };
        let time = (self.args.think).unwrap_or(thinking::usual_time(self.args.timeout));
        let mut think = || {
            for snake in position.living().filter(|&snake| snake >= first_rival) {
                moves[snake] =
                    thinking::think_for(time, &mut rivals[snake - first_rival], position, snake);
            }
        };
        // Threads pay only if there are two slow answers to wait for.
        let has_best = self.args.rival.contains(&Level::Best);
        if self.args.sequential || remotes.clone().count() + usize::from(has_best) < 2 {
            think();
            return remotes.map(ask).collect();
        }
        thread::scope(|scope| {
            let asked: Vec<_> = remotes
                .map(|snake| scope.spawn(move || ask(snake)))
                .collect();
            think();
            let answers = asked.into_iter().map(|thread| thread.join());
            answers
                .map(|answer| answer.expect("asking does not panic"))
                .collect()
        })
    }
}

fn uuid() -> String {
    let hex = format!("{:032x}", fastrand::u128(..));
    format!(
        "{}-{}-4{}-8{}-{}",
        &hex[..8],
        &hex[8..12],
        &hex[13..16],
        &hex[17..20],
        &hex[20..]
    )
}
