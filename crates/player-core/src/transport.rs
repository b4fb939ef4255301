//! The controls of a replay: play, pause, step, seek and speed.

use core::time::Duration;

use serde::Deserialize;

use crate::prelude::*;

const SPEEDS: [f64; 10] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 256.0];
const NORMAL_SPEED: usize = 2;
const SHORTEST_FRAME: Duration = Duration::from_millis(16);
/// A long seek goes forward by about this many moves at each tick, so that no frame waits for it.
const STRIDE: f64 = 500_000.0;

/// A core's `Playback`.
pub trait Tape {
    /// The moves played so far, and all of them.
    fn moves(&self) -> (usize, usize);
    /// The times of the last move played, of the next, and of the last of all.
    fn times(&self) -> (Duration, Option<Duration>, Duration);
    /// Goes to just after this many moves.
    fn seek(&mut self, moves: usize);
    /// Goes to just after the moves made by this time.
    fn seek_time(&mut self, time: Duration);
}

macro_rules! impl_tape {
    ($($playback:ty),*) => {$(
        impl Tape for $playback {
            fn moves(&self) -> (usize, usize) {
                (self.played(), self.recording().len())
            }
            fn times(&self) -> (Duration, Option<Duration>, Duration) {
                (self.time(), self.next_time(), self.recording().duration())
            }
            fn seek(&mut self, moves: usize) {
                self.seek(moves);
            }
            fn seek_time(&mut self, time: Duration) {
                self.seek_time(time);
            }
        }
    )*};
}
impl_tape!(minefield_core::Playback, snake_core::Playback);

/// What a viewer's controls do.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Control {
    /// Moves the clock on, if it runs.
    Tick,
    /// Plays or pauses. At the end it plays from the start.
    Toggle,
    /// Pauses.
    Pause,
    /// Pauses this many moves ahead, or back.
    Step(isize),
    /// Pauses after this many moves.
    Move(usize),
    /// Goes to this share of the game's time, from 0 to 1.
    Seek(f64),
    /// Doubles the speed, up to a limit.
    Faster,
    /// Halves it.
    Slower,
    /// Pauses at the next bookmark, or after the last at the first.
    NextBookmark,
    /// Pauses at the one before.
    PreviousBookmark,
}

/// A move that is worth stopping before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bookmark {
    /// The number of moves before it.
    pub played: usize,
    /// Its time.
    pub time: Duration,
    /// Whether the player could have done better.
    pub is_mistake: bool,
}

/// Where a replay stands.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The moves played so far.
    pub played: usize,
    /// All the moves.
    pub moves: usize,
    /// The time in the game, which runs on between its moves.
    pub clock: Duration,
    /// The time of the whole game.
    pub duration: Duration,
    /// The clock as a share of that, from 0 to 1.
    pub share: f64,
    /// How far the clock is from the last move to the next, from 0 to 1, while it runs.
    pub share_of_move: Option<f64>,
    /// Whether the clock runs.
    pub is_playing: bool,
    /// How many times faster than the game it runs.
    pub speed: f64,
    /// In order of time.
    pub bookmarks: &'a [Bookmark],
    /// When to send [`Control::Tick`]: at the next move or whole second.
    pub due: Option<Duration>,
}

/// A recording that is being watched.
#[derive(Debug)]
pub struct Transport<T> {
    tape: T,
    clock: Duration,
    /// `None` in a pause.
    last_tick: Option<Duration>,
    speed: usize,
    pub(crate) bookmarks: Vec<Bookmark>,
}

impl<T: Tape> Transport<T> {
    /// Starts to play.
    pub fn new(tape: T, now: Duration) -> Self {
        let mut transport = Self {
            tape,
            clock: Duration::ZERO,
            last_tick: Some(now),
            speed: NORMAL_SPEED,
            bookmarks: Vec::new(),
        };
        transport.jump_to(Duration::ZERO);
        transport
    }

    /// The playback, with the game as it stands.
    pub fn tape(&self) -> &T {
        &self.tape
    }

    /// Works a control.
    pub fn handle(&mut self, control: Control, now: Duration) {
        let ((played, moves), (.., duration)) = (self.tape.moves(), self.tape.times());
        let bookmarks = self.bookmarks.iter();
        match (control, self.last_tick) {
            (Control::Tick, Some(last_tick)) => {
                self.last_tick = Some(now);
                let passed = now.saturating_sub(last_tick).mul_f64(SPEEDS[self.speed]);
                self.jump_to(self.clock.saturating_add(passed));
            }
            (Control::Tick, None) if self.is_behind() => self.jump_to(self.clock),
            (Control::Tick, None) => {}
            (Control::Pause, _) | (Control::Toggle, Some(_)) => self.last_tick = None,
            (Control::Toggle, None) => {
                if played == moves {
                    self.stop_at(0);
                }
                self.last_tick = Some(now);
                self.jump_to(self.clock);
            }
            (Control::Step(by), _) => self.stop_at(played.saturating_add_signed(by)),
            (Control::Move(moves), _) => self.stop_at(moves),
            (Control::Seek(1.0..), _) => self.jump_to(duration),
            (Control::Seek(share), _) => self.jump_to(duration.mul_f64(share.max(0.0))),
            (Control::Faster, _) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (Control::Slower, _) => self.speed = self.speed.saturating_sub(1),
            (Control::NextBookmark, _) => {
                let later = bookmarks.clone().filter(|it| it.played > played);
                self.visit(later.chain(bookmarks).next().copied());
            }
            (Control::PreviousBookmark, _) => {
                let earlier = bookmarks.clone().filter(|it| it.played < played);
                self.visit(bookmarks.chain(earlier).next_back().copied());
            }
        }
    }

    /// Where it stands.
    pub fn progress(&self) -> Progress<'_> {
        let ((played, moves), (last, next, duration)) = (self.tape.moves(), self.tape.times());
        let (clock, speed) = (self.clock, SPEEDS[self.speed]);
        let share_of_move = |next: Duration| {
            let since = clock.saturating_sub(last);
            since.div_duration_f64(next - last).min(1.0)
        };
        let due = |(last_tick, next): (Duration, Duration)| {
            let next = next.min(Duration::from_secs(clock.as_secs().saturating_add(1)));
            last_tick
                + next
                    .saturating_sub(clock)
                    .div_f64(speed)
                    .max(SHORTEST_FRAME)
        };
        Progress {
            played,
            moves,
            clock,
            duration,
            share: next.map_or(1.0, |_| clock.div_duration_f64(duration).max(0.0)),
            share_of_move: self.last_tick.and(next).map(share_of_move),
            is_playing: self.last_tick.is_some(),
            speed,
            bookmarks: &self.bookmarks,
            due: match self.is_behind() {
                true => Some(Duration::ZERO),
                false => self.last_tick.zip(next).map(due),
            },
        }
    }

    /// Whether a long seek has yet to catch up with the clock.
    fn is_behind(&self) -> bool {
        let (_, next, _) = self.tape.times();
        next.is_some_and(|next| next < self.clock)
    }

    fn visit(&mut self, bookmark: Option<Bookmark>) {
        if let Some(bookmark) = bookmark {
            self.stop_at(bookmark.played);
            self.clock = bookmark.time;
        }
    }

    fn stop_at(&mut self, moves: usize) {
        self.tape.seek(moves);
        (self.clock, self.last_tick) = (self.tape.times().0, None);
    }

    fn jump_to(&mut self, clock: Duration) {
        let ((_, moves), (_, next, duration)) = (self.tape.moves(), self.tape.times());
        self.clock = clock.min(duration);
        let stride = duration.mul_f64((STRIDE / moves as f64).min(1.0));
        let reach = next.unwrap_or(duration).saturating_add(stride);
        self.tape.seek_time(self.clock.min(reach));
        if self.tape.times().1.is_none() {
            self.last_tick = None;
        }
    }
}
