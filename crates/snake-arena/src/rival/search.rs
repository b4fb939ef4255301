//! Alpha-beta with iterative deepening. Moves are simultaneous, but the search is cautious: the
//! others choose theirs knowing mine. No new food comes in it.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use snake_core::Direction;

use super::score::{Aim, SURE, Score, Scorer, scorer};
use super::table::{Table, key, mix};
use crate::config::Config;
use crate::position::Position;

/// Less the turns until it happens.
const WIN: Score = 30_000;
/// Far below an even game, so that it is taken only to escape a loss.
const DRAW: Score = -3_000;
const MAX_DEPTH: i32 = 60;
/// For each turn since a meal. A meal that is sure would otherwise be put off for ever.
const HASTE: Score = 30;
/// The work between two questions to the caller, which may read a clock.
const POLL_INTERVAL: u64 = 128;

struct Stopped;

/// The move that a search chose.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub direction: Direction,
    pub score: Score,
    /// The turns that were searched to the end.
    pub depth: i32,
}

impl Choice {
    pub const fn is_lost(self) -> bool {
        self.score < -SURE
    }

    pub const fn is_won(self) -> bool {
        self.score > SURE
    }
}

/// Up to four moves of one snake, the most promising first.
#[derive(Clone, Copy)]
struct Moves([Direction; 4], usize);

pub(super) struct Search<'a> {
    me: usize,
    /// The position at each ply.
    line: Vec<Position>,
    scorer: Box<dyn Scorer>,
    table: &'a mut Table,
    /// How well each move from each cell has done, for me and for the others.
    history: Vec<[[u32; 4]; 2]>,
    stop: &'a mut dyn FnMut() -> bool,
    budget: u64,
    spent: u64,
    next_poll: u64,
    choice: Choice,
    pub aim: Aim,
    /// The score of going out together with the last other snake.
    pub draw: Score,
    /// A first move that is not to be considered.
    pub barred: Option<Direction>,
    /// Whether some replies were left out.
    pub is_narrowed: bool,
}

impl<'a> Search<'a> {
    pub const LOSS: Score = -WIN;

    pub fn new(
        position: &Position,
        me: usize,
        budget: u64,
        table: &'a mut Table,
        stop: &'a mut dyn FnMut() -> bool,
    ) -> Self {
        table.clear(budget);
        let direction = position
            .safe_moves(me)
            .next()
            .unwrap_or(position.snakes[me].heading);
        Self {
            me,
            line: vec![position.clone()],
            scorer: scorer(position),
            table,
            history: vec![[[0; 4]; 2]; position.config.field().cells().len()],
            stop,
            budget,
            spent: 0,
            next_poll: POLL_INTERVAL,
            choice: Choice {
                direction,
                score: 0,
                depth: 0,
            },
            aim: Aim::Win,
            draw: DRAW,
            barred: None,
            is_narrowed: false,
        }
    }

    /// Searches a turn deeper each time, until the result is sure or the budget is spent.
    pub fn deepen(&mut self) -> Choice {
        while self.choice.depth < MAX_DEPTH && self.choice.score.abs() <= SURE {
            let depth = self.choice.depth + 1;
            let Ok(score) = self.my_turn(0, depth, -WIN, WIN) else {
                break;
            };
            (self.choice.score, self.choice.depth) = (score, depth);
        }
        self.choice
    }

    fn my_turn(
        &mut self,
        ply: usize,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        // 1. The end of the game, or of the search.
        let position = &self.line[ply];
        if !position.snakes[self.me].is_alive() {
            return Ok(if position.is_draw() {
                self.draw
            } else {
                ply as Score - WIN
            });
        } else if position.is_over() {
            return Ok(WIN - ply as Score);
        } else if depth == 0 {
            return Ok(self.estimate(ply));
        }

        // 2. What an earlier visit found.
        let key = key(position);
        let known = self.table.get(key);
        if let Some(score) = known
            .and_then(|entry| entry.settles(depth, alpha, beta))
            .filter(|_| ply > 0)
        {
            return Ok(score);
        }
        let hint = if ply == 0 {
            Some(self.choice.direction)
        } else {
            known.map(|entry| entry.direction())
        };

        // 3. Each move, until one is more than the others would allow.
        let Moves(moves, count) = self.moves(position, self.me, hint);
        let (mut best, mut best_move) = (-WIN, moves[0]);
        for &mine in &moves[..count] {
            if ply == 0 && self.barred == Some(mine) {
                continue;
            }
            let key = mix(key, mine as u64);
            let score = self.their_turn(ply, mine, key, depth, alpha.max(best), beta)?;
            if score > best {
                best = score;
                if score > alpha {
                    best_move = mine;
                }
                if ply == 0 {
                    self.choice.direction = mine;
                }
            }
            if best >= beta {
                break;
            }
        }

        // 4. Remember it.
        if best > alpha {
            self.reward(ply, self.me, best_move, depth);
        }
        self.table
            .put(key, depth, alpha, beta, best, (self.me as u8, best_move));
        Ok(best)
    }

    /// The same steps for the others' reply to `mine`.
    fn their_turn(
        &mut self,
        ply: usize,
        mine: Direction,
        key: u64,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let known = self.table.get(key);
        if let Some(score) = known.and_then(|entry| entry.settles(depth, alpha, beta)) {
            return Ok(score);
        }
        let (usual, replies) = self.replies(ply, mine, depth, known.map(|entry| entry.reply()));
        let (mut worst, mut worst_reply) = (WIN, replies.list[0]);
        for &reply @ (snake, direction) in &replies.list[..replies.len] {
            let mut moves = usual;
            moves[usize::from(snake)] = direction;
            self.play(ply, &moves)?;
            let score = self.my_turn(ply + 1, depth - 1, alpha, beta.min(worst))?;
            if score < worst {
                worst = score;
                if score < beta {
                    worst_reply = reply;
                }
            }
            if worst <= alpha {
                break;
            }
        }
        if worst < beta {
            self.reward(ply, worst_reply.0.into(), worst_reply.1, depth);
        }
        self.table.put(key, depth, alpha, beta, worst, worst_reply);
        Ok(worst)
    }

    fn estimate(&mut self, ply: usize) -> Score {
        let (score, work) = self.scorer.score(&self.line[ply], self.me, self.aim);
        self.spent += u64::from(work);
        let lengths = self.line[..=ply].iter().map(|at| at.snakes[self.me].length);
        let fed = lengths.filter(|&length| length > self.line[0].snakes[self.me].length);
        (score + HASTE * fed.count() as Score).min(SURE)
    }

    /// Sets the position of the next ply. The first turn is searched whatever the budget.
    fn play(&mut self, ply: usize, moves: &[Direction]) -> Result<(), Stopped> {
        self.spent += 1;
        if self.choice.depth > 0 {
            let is_due = self.spent >= self.next_poll;
            if self.spent > self.budget || is_due && (self.stop)() {
                return Err(Stopped);
            } else if is_due {
                self.next_poll = self.spent + POLL_INTERVAL;
            }
        }
        if self.line.len() == ply + 1 {
            self.line.push(self.line[0].clone());
        }
        let (before, after) = self.line.split_at_mut(ply + 1);
        after[0].clone_from(&before[ply]);
        after[0].step(moves);
        Ok(())
    }

    /// A snake's safe moves; with none, the move that keeps its body in my way for the turn.
    #[inline]
    fn moves(&self, position: &Position, snake: usize, hint: Option<Direction>) -> Moves {
        let state = &position.snakes[snake];
        let history = &self.history[usize::from(state.head)][usize::from(snake != self.me)];
        let promise = |way: Direction| {
            if hint == Some(way) {
                u32::MAX
            } else {
                history[way as usize]
            }
        };
        let (mut moves, mut count) = ([state.heading.opposite(); 4], 0);
        for direction in position.safe_moves(snake) {
            let mut place = count;
            while place > 0 && promise(moves[place - 1]) < promise(direction) {
                moves[place] = moves[place - 1];
                place -= 1;
            }
            (moves[place], count) = (direction, count + 1);
        }
        Moves(moves, count.max(1))
    }

    /// Best-reply search: each snake's likeliest move, and the ways in which one of those near
    /// enough to matter can depart from it. In a duel on a small field that is every reply.
    #[inline]
    fn replies(
        &mut self,
        ply: usize,
        mine: Direction,
        depth: i32,
        hint: Option<(u8, Direction)>,
    ) -> ([Direction; Config::MAX_SNAKES], Replies) {
        let position = &self.line[ply];
        let reach = if position.living == 2 {
            20.max(2 * depth)
        } else {
            2 * depth + 2
        };
        let mut usual = [mine; Config::MAX_SNAKES];
        let mut replies = Replies {
            list: [(self.me as u8, mine); 48],
            len: 1,
        };
        for snake in position.living().filter(|&snake| snake != self.me) {
            let hint = hint.filter(|hint| usize::from(hint.0) == snake);
            let Moves(moves, count) = self.moves(position, snake, hint.map(|hint| hint.1));
            usual[snake] = moves[0];
            if hint.is_some() || usize::from(replies.list[0].0) == self.me {
                replies.list[0] = (snake as u8, moves[0]);
            }
            let distance = (position.config).distance(position.head(self.me), position.head(snake));
            let is_near = i32::from(distance) <= reach;
            self.is_narrowed |= !is_near || position.living > 2;
            for &direction in moves[1..count].iter().filter(|_| is_near) {
                replies.list[replies.len] = (snake as u8, direction);
                replies.len += 1;
            }
        }
        (usual, replies)
    }

    fn reward(&mut self, ply: usize, snake: usize, direction: Direction, depth: i32) {
        let head = usize::from(self.line[ply].snakes[snake].head);
        let merit = &mut self.history[head][usize::from(snake != self.me)][direction as usize];
        *merit = merit.saturating_add((depth * depth) as u32);
    }
}

/// Each a snake and its move.
struct Replies {
    list: [(u8, Direction); 3 * Config::MAX_SNAKES],
    len: usize,
}
