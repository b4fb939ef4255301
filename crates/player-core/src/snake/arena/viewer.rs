//! Games of several snakes that are being watched, with what the best rival makes of them.

use alloc::vec;
use core::time::Duration;

use snake_arena::battlesnake::move_name;
use snake_arena::{Direction, LastChance, Level, Position, Replay};

use super::board::{self, Board};
use super::task::{Chance, Output, Task, TaskKind};
use crate::job::Jobs;
use crate::prelude::*;
use crate::{Answer, Control, Job, JobId, Progress, Tape, Transport, text};

/// The time of a turn in a log, which gives none.
const USUAL_PACE: Duration = Duration::from_millis(150);
/// How long the end of a round stays before the next.
const INTERLUDE: Duration = Duration::from_millis(1500);
/// About what `best` searches within Battlesnake's timeout.
const ADVICE_BUDGET: u64 = 1_000_000;

/// Rounds, one after another.
#[derive(Debug)]
struct Rounds {
    replays: Vec<Replay>,
    frames: Vec<Frame>,
    played: usize,
}

#[derive(Clone, Copy, Debug)]
struct Frame {
    round: usize,
    index: usize,
    time: Duration,
}

impl Rounds {
    fn new(replays: Vec<Replay>) -> Self {
        let (mut frames, mut time) = (Vec::new(), Duration::ZERO);
        for (round, replay) in replays.iter().enumerate() {
            let pace = replay.pace().filter(|pace| !pace.is_zero());
            for index in 0..replay.positions().len() {
                frames.push(Frame { round, index, time });
                time += pace.unwrap_or(USUAL_PACE);
            }
            time += INTERLUDE;
        }
        Self {
            replays,
            frames,
            played: 0,
        }
    }

    fn frame(&self) -> Frame {
        self.frames[self.played]
    }

    fn replay(&self) -> &Replay {
        &self.replays[self.frame().round]
    }

    fn position(&self) -> &Position {
        &self.replay().positions()[self.frame().index]
    }
}

impl Tape for Rounds {
    fn moves(&self) -> (usize, usize) {
        (self.played, self.frames.len() - 1)
    }

    fn times(&self) -> (Duration, Option<Duration>, Duration) {
        let next = self.frames.get(self.played + 1).map(|next| next.time);
        (self.frame().time, next, self.frames[self.moves().1].time)
    }

    fn seek(&mut self, moves: usize) {
        self.played = moves.min(self.moves().1);
    }

    fn seek_time(&mut self, time: Duration) {
        self.played = self.frames.partition_point(|frame| frame.time <= time) - 1;
    }
}

/// A recording or a log of several snakes, with its controls.
#[derive(Debug)]
pub struct Viewer {
    transport: Transport<Rounds>,
    /// The snake that the player has chosen to follow.
    chosen: Option<usize>,
    /// The frame and the snake that the comment is about. There is none while the replay plays.
    subject: Option<(usize, usize)>,
    advice: Option<Direction>,
    comment: Option<String>,
    jobs: Jobs<Task>,
}

/// All that is on the screen in a replay of several snakes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReplayView<'a> {
    /// The field and the snakes.
    pub board: Board<'a>,
    /// Where the replay stands.
    pub progress: Progress<'a>,
    /// The size and the ruleset, and the round if there are several.
    pub title: String,
    /// The round in view, from 0.
    pub round: usize,
    /// `Turn 12`.
    pub turn: String,
    /// How the round ends, and how its log breaks the rules if it does.
    pub result: String,
    /// The snake that the advice is for: the last to go out, unless another was chosen.
    pub followed: usize,
    /// The move that it should make.
    pub advice: Option<Direction>,
    /// In a pause, that move in words; otherwise who has just hit what.
    pub comment: Option<String>,
}

impl Viewer {
    /// Starts to play the rounds of a match, or one game.
    ///
    /// # Panics
    /// If there is no round.
    #[must_use]
    pub fn new(rounds: Vec<Replay>, now: Duration) -> Self {
        assert!(!rounds.is_empty(), "a replay has a round");
        Self {
            transport: Transport::new(Rounds::new(rounds), now),
            chosen: None,
            subject: None,
            advice: None,
            comment: None,
            jobs: Jobs::default(),
        }
    }

    /// Works a control.
    pub fn handle(&mut self, control: Control, now: Duration) {
        self.transport.handle(control, now);
        self.keep_up(now);
    }

    /// Pauses, and gives advice for this snake. After the last snake comes the first.
    pub fn follow(&mut self, snake: usize, now: Duration) {
        self.chosen = Some(snake % self.tape().replay().names().len());
        self.handle(Control::Pause, now);
    }

    /// Pauses, and looks for the last turn at which the followed snake could still have survived.
    /// The viewer goes there once the answer comes.
    pub fn find_last_chance(&mut self, now: Duration) {
        self.handle(Control::Pause, now);
        self.jobs.stop(TaskKind::Moves);
        let (positions, snake) = (self.tape().replay().positions(), self.followed());
        let end = positions
            .iter()
            .position(|it| !it.snakes()[snake].is_alive());
        let task = end.map(|end| Task::LastChance {
            positions: positions[end.saturating_sub(LastChance::MAX_TURNS_BACK)..=end].to_vec(),
            snake,
        });
        self.comment = Some(match task {
            Some(_) => format!("Looking for the last chance of {}...", self.name()),
            None => format!("{} survives. Choose a snake that does not.", self.name()),
        });
        task.into_iter().for_each(|task| self.jobs.start(task, now));
    }

    /// The slow work that has come up since the last call.
    pub fn take_jobs(&mut self) -> Vec<Job<Task>> {
        self.jobs.take()
    }

    /// Whether the answer to a job is still wanted.
    #[must_use]
    pub fn awaits(&self, job: JobId) -> bool {
        self.jobs.awaits(job)
    }

    /// Takes what a job found.
    pub fn answer(&mut self, answer: Answer<Task>) {
        self.comment = Some(match self.jobs.accept(answer) {
            None => return,
            Some(Err(failure)) => failure,
            Some(Ok(Output::Moves(moves))) => {
                self.advice = moves.first().map(|&(_, way)| way);
                let way = self.advice.map_or("on", move_name);
                format!("For {}, best would go {way}.{}", self.name(), self.played())
            }
            Some(Ok(Output::LastChance(Some(chance)))) => self.visit(chance),
            Some(Ok(Output::LastChance(None))) => {
                let turns = text::counted(LastChance::MAX_TURNS_BACK as u64, "turn");
                format!("{} had no way out in its last {turns}.", self.name())
            }
        });
    }

    /// All that is on the screen.
    #[must_use]
    pub fn view(&self) -> ReplayView<'_> {
        let (tape, Frame { round, index, .. }) = (self.tape(), self.tape().frame());
        let (replay, turn) = (tape.replay(), tape.position().turn());
        let board = Board::of_replay(replay, index);
        let mut result = board::result(replay);
        if let Err(fault) = replay.check() {
            result += &format!(" {}", text::sentence(fault));
        }
        ReplayView {
            progress: self.transport.progress(),
            title: match tape.replays.len() {
                1 => board::title(replay),
                rounds => format!("{}, round {} of {rounds}", board::title(replay), round + 1),
            },
            round,
            turn: format!("Turn {turn}"),
            result,
            followed: self.followed(),
            advice: self.advice,
            comment: self.comment.clone().or_else(|| board.news(10)),
            board,
        }
    }

    fn tape(&self) -> &Rounds {
        self.transport.tape()
    }

    fn followed(&self) -> usize {
        let snakes = self.tape().replay().end().snakes();
        let out_at = |&snake: &usize| snakes[snake].elimination().map(|it| it.turn());
        let loser = (0..snakes.len()).rev().max_by_key(out_at);
        let chosen = self.chosen.filter(|&snake| snake < snakes.len());
        chosen.or(loser).unwrap_or(0)
    }

    fn name(&self) -> &str {
        &self.tape().replay().names()[self.followed()]
    }

    /// What the followed snake did next, as a sentence after a space.
    fn played(&self) -> String {
        let (replay, snake) = (self.tape().replay(), self.followed());
        let Some(next) = replay.positions().get(self.tape().frame().index + 1) else {
            return String::new();
        };
        let after = next.snakes()[snake];
        let is_guess = !after.is_alive() && replay.is_cause_in_doubt(snake);
        let verb = if is_guess { "probably went" } else { "went" };
        format!(" It {verb} {}.", move_name(after.heading()))
    }

    /// Drops what was said of another frame or snake, and in a pause asks for advice.
    fn keep_up(&mut self, now: Duration) {
        let snake = self.followed();
        let is_paused = !self.transport.progress().is_playing;
        let subject = is_paused.then_some((self.tape().played, snake));
        if core::mem::replace(&mut self.subject, subject) == subject {
            return;
        }
        (self.advice, self.comment, self.jobs) = Default::default();
        let position = self.transport.tape().position();
        if is_paused && position.snakes()[snake].is_alive() && !position.is_over() {
            let task = Task::Moves {
                position: position.clone(),
                snakes: vec![snake],
                level: Level::Best,
                budget: ADVICE_BUDGET,
            };
            self.jobs.start(task, now);
            self.comment = Some(format!("For {}, best is thinking...", self.name()));
        }
    }

    fn visit(&mut self, chance: Chance) -> String {
        let (tape, positions) = (self.tape(), self.tape().replay().positions());
        let index = positions.partition_point(|it| it.turn() < chance.turn);
        let frame = tape.played - tape.frame().index + index;
        self.transport.handle(Control::Move(frame), Duration::ZERO);
        (self.subject, self.advice) = (Some((frame, self.followed())), Some(chance.direction));
        let outlook = if chance.is_proven {
            "survives"
        } else {
            "may survive"
        };
        let (name, way) = (self.name(), move_name(chance.direction));
        format!(
            "Last chance: {name} {outlook} by going {way}.{}",
            self.played()
        )
    }
}
